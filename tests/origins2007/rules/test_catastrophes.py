"""Phase 2."""

import pytest

from tests.origins2007.rules.support import cities, pool, struck, tracks


def test_a_volcano_takes_the_metropolis_and_every_corner():
    red = {"migrants": ["Pella", "Tyre"], "metropolises": ["Greece"]}
    game = struck("volcano in Greece", red, {"migrants": ["Danube", "Peking Man"]})
    assert (game.red["migrants"], game.red["metropolises"]) == (["Tyre"], [])
    assert game.green["migrants"] == ["Peking Man"]


@pytest.mark.parametrize(
    ("die", "face", "lost"),
    [(3, "Desert", "Darfur"), (4, "Jungle", "Congo"), (6, "Tropical Age", "Florida")],
)
def test_a_climate_change_strands_units(die, face, lost):
    spots = {"Darfur", "Congo", "Florida"}
    game = struck("climate", {"migrants": sorted(spots)}, dice=[die])
    assert face in game.now["climate"]
    assert set(game.red["migrants"]) == spots - {lost}


def test_pesticide_saves_a_metropolis_but_no_migrant():
    red = {"immunology": 5, "migrants": ["Congo"], "metropolises": ["Guinea"]}
    game = struck("climate", red, dice=[5])
    assert (game.red["migrants"], game.red["metropolises"]) == ([], ["Guinea"])


def test_the_drawer_orders_the_catastrophes_and_picks_the_neighbor():
    red = {"producers": 1, "metropolises": cities(1), "innovation": 4}
    game = struck("climate + disease 3", red, {"migrants": ["Tyre"]}, {"migrants": ["Sudan"]})
    game.choose("disease 3")
    assert (game.red["immunology"], pool(game.red), tracks(game.red)) == (1, (0, 0), (7, 7))
    game.choose("Blue")
    assert (game.green["immunology"], game.blue["immunology"]) == (0, 1)


def test_toba_erupts_in_place_of_yellowstone():
    red = {"migrants": ["India", "Wyoming"]}
    game = struck("volcano in Yellowstone (Yellowstone)", red, variants="toba", dice=[6])
    assert (game.red["migrants"], game.now["climate"][2]) == (["Wyoming"], "Tropical Age")


@pytest.mark.parametrize("variants", ["", "voluntary-public-cards"])
def test_a_card_that_may_be_held_is_not_shown_with_its_catastrophe(variants):
    seen = repr(struck("climate", variants=variants).game.seen_by("Green").log)
    assert ("climate" in seen, "omen" in seen) == (True, not variants)
