"""Building Cities (G7, G8)."""

import pytest

from tests.origins.rules.support import acting, cities, city, hexes, table

# Nejd touches oil and sheep, wheat and turquoise, coffee and frankincense.
NEJD = {"migrants": ["Nejd"], "metallurgy": 4, "footprint": 2}
LUXURIES = {"turquoise in Iran", "frankincense in Red Sea"}


@pytest.mark.parametrize(
    ("action", "section", "sites"),
    [
        ("cultivate", "G7b", {"wheat in Iran", "coffee in Red Sea"}),
        ("prospect", "G7c", {"oil in Middle East", *LUXURIES}),
        ("prospect luxury", "G7d", LUXURIES),
    ],
)
def test_each_action_reaches_its_own_kinds(action, section, sites):
    game = acting(action, NEJD).choose(action)
    assert (game.options, game.refusal("sheep in Middle East")) == (sites, section)


@pytest.mark.parametrize(
    ("action", "resource"), [("domesticate", "sheep"), ("prospect metal", "oil")]
)
def test_the_migrant_becomes_the_city(action, resource):
    black = acting(action, NEJD).choose(action).black
    assert (black["cities"], black["migrants"]) == ([city("Middle East", resource)], [])


def test_a_city_needs_a_migrant_on_its_hex():
    assert acting("cultivate", NEJD).choose("cultivate").refusal("oats in France") == "G5c"
    assert acting("cultivate", {"migrants": ["Taymyr"]}).refusal("cultivate") == "G7b"


def test_a_consequent_comes_too_late_for_the_resources_requirement():
    option = "prospect metal > metallurgy"
    assert acting(option, NEJD | {"metallurgy": 3}).refusal(option) == "B3f"


def test_technology_that_opens_terrain_builds_no_city_there():
    black = {"migrants": ["Hoggar"], "footprint": 3}
    game = acting("cultivate", black, climate={"desert": ["Atlas", "Sahel"]})
    assert game.refusal("cultivate") == "glossary:habitable"


def test_landfolk_cannot_build_in_the_ocean():
    assert acting("domesticate", {"migrants": ["Tunu"]}).refusal("domesticate") == "B3i"


def test_a_rival_city_closes_a_hex_and_a_rival_migrant_does_not():
    closed = acting("domesticate", NEJD, {"cities": [city("Middle East", "oil")]})
    assert closed.refusal("domesticate") == "G7"
    assert "domesticate" in acting("domesticate", NEJD, {"migrants": ["Egypt"]}).options


@pytest.mark.parametrize(
    ("action", "resource"), [("domesticate", "sheep"), ("prospect metal", "oil")]
)
def test_an_own_city_is_urbanized_again_for_the_consequent_with_no_migrant(action, resource):
    black = {"migrants": [], "cities": [city("Middle East", "sheep")], "metallurgy": 4}
    game = acting(f"{action} > energy", black).choose(f"{action} > energy")
    assert game.black["cities"] == [city("Middle East", resource)]
    assert (game.black["energy"], game.black["migrants"]) == (4, [])


def test_an_eleventh_city_takes_the_cuboid_of_another():
    game = acting("domesticate", {"cities": cities(10)})
    game.choose("domesticate", "eland in South Africa", "City in Baltic", "Finland")
    assert hexes(game.black) == hexes({"cities": cities(10)}) - {"Baltic"} | {"South Africa"}
    assert (game.black["migrants"], game.black["dissidents"]) == (["Finland"], [])


def upper_row(ruling, footprint, variants=""):
    black = NEJD | {"ruling": ruling, "footprint": footprint}
    return table(black, phase="activities", variants=variants).choose("skip")


@pytest.mark.parametrize(
    ("ruling", "action", "section", "footprint"),
    [
        ("culture", "domesticate", "G8a", 2),
        ("politics", "cultivate", "G8b", 3),
        ("industry", "prospect", "G8c", 1),
    ],
)
def test_the_basic_placard_urbanizes_with_enough_environment(ruling, action, section, footprint):
    assert section in upper_row(ruling, footprint).choose(action).sections
    assert action not in upper_row(ruling, footprint, "advanced").options
    if footprint > 1:
        assert upper_row(ruling, footprint - 1).refusal(action) == section
