"""E4 to E8: populate, neoteny, resize, resurrect and Medea."""

import pytest

from tests.megafauna.rules.support import dome, kind, mutation, table

CARDS = [
    mutation("wing", "max 1 + flyer"),
    mutation("small", "max 1 + red"),
    mutation("fur", "white"),
    mutation("eggs", colour="blue"),
    mutation("brood", "blue monster"),
    mutation("head", "anger head"),
    mutation("tail", "anger tail"),
]
FIVE = ("Siberia 6", "Siberia 5", "Siberia 2", "Siberia 1", "Baltica 3")
LAZARUS = {"Black": {"fossils": ["Archetype"]}}


def play(*species, **position):
    return table(mutations=CARDS, Black=list(species), **position)


@pytest.mark.parametrize(
    ("species", "most"),
    [
        (dome("Siberia 6", basal=["blue"], mutations=["eggs"]), 3),
        (dome("Siberia 6", size=3, mutations=["brood 1"]), 4),
        (dome(*FIVE, basal=["blue"] * 3), 2),
    ],
)
def test_populate_gives_one_newborn_and_up_to_one_for_each_blue_organ(species, most):
    t = play(species).choose("populate")
    assert t.options == {str(count) for count in range(1, most + 1)}
    assert t.refusal(str(most + 1)) == "E4"
    assert t.choose(str(most)).species("Black archetype")["newborn"] == most


def test_a_species_has_only_seven_creeples():
    assert play(dome(*FIVE, "Baltica 4", "Baltica 5")).refusal("populate") == "E4"


def test_neoteny_safely_takes_up_to_one_basal_organ_from_each_species():
    t = play(
        dome("Siberia 6", basal=["red", "blue"]),
        kind("armored", "Siberia 5", basal=["red"]),
        kind("flyer", "Siberia 2", basal=["red"]),
    ).choose("neoteny", "blue", "red", "keep them all")
    assert [each["basal"] for each in t.player("Black")["species"]] == [["red"], [], ["red"]]


def test_one_resize_moves_each_species_a_step_either_way():
    t = play(dome("Siberia 6", size=6), kind("armored", "Siberia 5")).choose("resize")
    assert t.refusal("grow") == "E6"
    assert t.choose("shrink").refusal("shrink") == "E6"
    assert [each["size"] for each in t.choose("grow").player("Black")["species"]] == [5, 2]


def test_an_outgrown_mutation_is_discarded_but_an_unpromoted_one_has_no_limit():
    t = play(dome("Siberia 6", mutations=["small 1", "wing"])).choose("resize")
    assert 'outgrow "small 1"' in t.prompt
    assert (list(t.choose("grow").cards("Black archetype")), t.now["gone"]) == (["wing"], ["small"])


def test_a_monster_grows_with_its_species():
    t = play(dome("Siberia 6", mutations=["brood 1"])).choose("resize", "grow", "populate")
    assert (t.options, len(t.said("J4"))) == ({"1", "2", "3"}, 1)


def test_an_outgrown_genotype_becomes_a_kiwi_with_all_that_it_had():
    flyer = kind("flyer", "Siberia 6", "Siberia 3", genotype="wing", newborn=1)
    t = play(flyer | {"basal": ["red"], "mutations": ["fur 1"]}, others=LAZARUS).choose("resize")
    assert "a kiwi" in t.prompt
    kiwi = t.choose("grow").species("Black archetype")
    assert (kiwi["size"], kiwi["basal"], kiwi["newborn"]) == (2, ["red"], 1)
    assert (t.cards("Black archetype"), t.player("Black")["fossils"]) == (
        {"fur": ["white"]},
        ["wing"],
    )
    assert (t.species("Black flyer"), t.fallen) == (None, {("Black archetype", "Siberia 3")})


def test_with_the_archetype_alive_an_outgrown_genotype_dies():
    t = play(dome("Siberia 6"), kind("flyer", "Siberia 5", genotype="wing"))
    assert "extinct" in t.choose("resize", "keep its size").prompt
    assert (t.choose("grow").species("Black flyer"), t.player("Black")["fossils"]) == (
        None,
        ["wing"],
    )


def test_only_a_lazarus_resurrects_and_a_lazarus_can_do_little_else():
    assert table().refusal("resurrect") == "E7"
    t = play(medea="White")
    assert (t.options, t.refusal("mutate")) == (
        {"resurrect", "claim Medea", "pass"},
        "glossary:lazarus",
    )


def test_resurrection_puts_a_plain_dome_on_any_habitable_hex():
    t = play(others=LAZARUS).choose("resurrect")
    assert {t.refusal("Siberia 3"), t.refusal("Siberia centre")} == {"F3c"}
    species = t.choose("Laurentia 1").species("Black archetype")
    assert (species["herbivores"], species["size"], species["basal"]) == (["Laurentia 1"], 1, [])
    assert (t.player("Black")["fossils"], "populate" in t.options) == ([], True)


@pytest.mark.parametrize(
    ("variants", "kept"), [([], []), (["lasting-personality"], ["head", "tail"])]
)
def test_a_personality_outlasts_extinction_only_in_the_variant(variants, kept):
    angry = dome(
        endangered=["Siberia centre"], mutations=["head 1", "tail 1"], personality=["head", "tail"]
    )
    t = play(angry, phase="burial", variants=variants).choose("resurrect", "Siberia 6")
    assert t.species("Black archetype")["personality"] == kept


def test_claiming_medea_takes_the_whole_action_phase():
    t = table(medea="White").choose("claim Medea")
    assert (t.now["medea"], t.asked) == ("Black", ("White", "A2c"))
    assert t.choose("populate").refusal("claim Medea") == "E8"
