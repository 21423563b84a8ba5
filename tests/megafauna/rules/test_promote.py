"""E2 and E3: promotion and speciation."""

from tests.megafauna.rules.support import dome, kind, mutation, table

CARDS = [
    mutation("fang", "max 2 + yellow + white", "max 6", organs="2"),
    mutation("bulk", "green monster"),
    mutation("wing", "max 2 + flyer", "max 6"),
    mutation("fin", "swimmer + blue recession"),
    mutation("sting", "yellow + venom"),
]
TWO = ("Siberia 6", "Siberia 1")


def play(*species, **position):
    return table(mutations=CARDS, Black=list(species), **position)


def test_promotion_makes_the_old_cubes_basal_and_adds_new_plus_organs():
    t = play(dome(*TWO, mutations=["fang"])).choose("promote", "fang 1")
    assert t.species("Black archetype")["basal"] == ["red", "red"]
    assert t.cards("Black archetype") == {"fang": ["white", "yellow"]}
    assert t.refusal("promote") == "E2"


def test_an_orientation_must_allow_the_species_size():
    t = play(dome(*TWO, size=3, mutations=["fang"])).choose("promote")
    assert t.species("Black archetype")["mutations"][0]["promoted"] == "fang 2"
    assert "fang 1" in t.said("E2b")[0]


def test_a_monster_counts_as_many_organs_as_the_size():
    t = play(dome(*TWO, size=3, mutations=["bulk"]), White=[dome("Gondwana 3")])
    t.choose("promote", "bulk 1")
    assert t.species("Black archetype")["mutations"][0]["monster"] == "green"
    assert "3" in t.said("E2d")[0]


def test_a_daughter_copies_size_and_basal_organs_but_no_plus_organ_or_trait():
    t = play(dome(*TWO, size=2, basal=["green"], mutations=["wing", "sting 1"]))
    t.choose("speciate", "Siberia 1 herbivore")
    mother, daughter = t.species("Black archetype"), t.species("Black flyer")
    assert mother["basal"] == daughter["basal"] == ["green", "red"]
    assert (daughter["genotype"], daughter["size"], daughter["mutations"]) == ("wing", 2, [])
    assert (mother["herbivores"], daughter["herbivores"]) == (["Siberia 6"], ["Siberia 1"])
    assert t.cards("Black archetype") == {"sting": ["yellow"]}


def test_a_monster_is_inherited_as_one_basal_cube():
    t = play(dome(*TWO, size=2, mutations=["wing", "bulk 1"]))
    t.choose("speciate", "Siberia 1 herbivore")
    assert t.species("Black flyer")["basal"] == ["green", "red"]
    assert t.species("Black archetype")["basal"] == ["red"]


def test_recession_takes_one_cube_from_the_daughter_alone():
    t = play(dome(*TWO, basal=["blue", "blue"], mutations=["fin"]))
    t.choose("speciate", "Siberia 1 herbivore")
    assert t.species("Black swimmer")["basal"] == ["blue", "red"]
    assert t.species("Black archetype")["basal"] == ["blue", "blue", "red"]


def test_replacing_her_last_creeple_kills_the_mother():
    t = play(dome("Siberia 6", mutations=["wing"])).choose("speciate")
    assert (t.species("Black archetype"), t.player("Black")["fossils"]) == (None, ["Archetype"])
    assert t.species("Black flyer")["basal"] == ["red"]


def test_a_daughter_born_where_she_cannot_live_is_endangered_with_her_predator():
    t = play(dome(*TWO, mutations=["fin"]), White=[dome(carnivores=["Siberia 6"])])
    t.choose("speciate", "Siberia 6 herbivore")
    assert t.fallen == {("Black swimmer", "Siberia 6"), ("White archetype", "Siberia 6")}


def test_a_shape_that_lives_even_endangered_cannot_be_founded_again():
    t = play(dome(*TWO, mutations=["wing"]), kind("flyer", endangered=["Siberia 2"]))
    assert t.refusal("speciate") == "E2i"


def test_an_oversized_daughter_is_refused_while_the_archetype_lives():
    assert play(dome(*TWO, size=3, mutations=["wing"])).refusal("speciate") == "E2e"


def test_an_oversized_daughter_is_otherwise_a_kiwi():
    t = play(
        kind("armored", *TWO, size=3, mutations=["wing"]),
        others={"Black": {"fossils": ["Archetype"]}},
    ).choose("speciate", "Siberia 1 herbivore")
    kiwi = t.species("Black archetype")
    assert (kiwi["size"], kiwi["basal"], kiwi["herbivores"]) == (3, ["red"], ["Siberia 1"])
    assert (t.species("Black flyer"), t.player("Black")["fossils"]) == (None, ["wing"])
