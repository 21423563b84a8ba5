"""I1 to I3: flight, recovery, burial and extinction."""

import pytest

from tests.megafauna.rules.support import dome, kind, mutation, table

PEAK = "Siberia centre"
CARDS = [mutation("wing", "flyer"), mutation("bone", "fossil"), mutation("shell", "", "fossil")]


def bury(*black, **position):
    return table(mutations=CARDS, phase="burial", Black=list(black), **position)


def hunter_on(biome):
    return {"biome": biome, "level": "carnivore"}


def test_an_endangered_creeple_with_no_place_is_buried():
    t = bury(dome("Siberia 6", endangered=[PEAK], size=5))
    assert (t.fallen, t.species("Black archetype")["herbivores"]) == (set(), ["Siberia 6"])


@pytest.mark.parametrize("warmth", [{"basal": ["white"]}, {"size": 6}])
def test_an_endotherm_may_flee(warmth):
    t = bury(dome(endangered=[PEAK], **warmth))
    assert t.asked == ("Black", "I1")
    assert t.choose("Siberia 2").species("Black archetype")["herbivores"] == ["Siberia 2"]


def test_it_flees_within_its_dp_to_a_free_level_and_starts_no_contest():
    t = bury(
        dome(endangered=[PEAK], basal=["white", "green"]),
        White=[kind("armored", "Siberia 2"), dome("Siberia 5")],
    )
    assert (t.refusal("Siberia 2"), t.refusal("Siberia 3")) == ("I1", "F2a")
    assert t.choose("Siberia 5").at("Siberia 5")["carnivore"] == "Black archetype"


def test_endotherms_flee_in_player_order():
    warm = dome(endangered=[PEAK], basal=["white"])
    t = bury(warm, White=[warm], order=["White", "Black"])
    assert t.asked == ("White", "I1")
    assert t.choose("Siberia 2").asked == ("Black", "I1")


def test_a_herbivore_stands_up_in_a_free_place_and_then_its_predator():
    t = bury(dome(endangered=["Siberia 6"]), White=[dome(endangered=[hunter_on("Siberia 6")])])
    assert t.at("Siberia 6") == {"herbivore": "Black archetype", "carnivore": "White archetype"}


def test_a_carnivore_with_no_prey_is_buried():
    t = bury(dome("Siberia 6", endangered=[hunter_on("Siberia 5")]))
    assert (t.at("Siberia 5"), t.fallen) == ({}, set())


def test_a_trophic_shift_can_still_save_it():
    t = bury(dome(endangered=["Siberia 6"]), White=[dome("Siberia 6")]).choose("shift")
    assert t.at("Siberia 6")["carnivore"] == "Black archetype"


def test_extinction_keeps_the_genotype_tools_and_cards_with_an_upright_fossil_icon():
    flyer = kind("flyer", endangered=[PEAK], genotype="wing", tools=["spear"])
    t = bury(dome("Siberia 6"), flyer | {"mutations": ["bone 1", "shell 1"]})
    assert t.species("Black flyer") is None
    assert t.player("Black")["fossils"] == ["bone", "hammerstone / spear", "wing"]
    assert (t.now["gone"], "I3c" in t.sections) == (["shell"], False)


def test_losing_the_last_species_makes_a_lazarus():
    t = bury(dome(endangered=[PEAK]))
    assert (t.player("Black")["fossils"], t.seats_of("I3c")) == (["Archetype"], ["Black"])
    assert "resurrect" in t.options
