"""Plants, animals and resources."""

import pytest

from tests.origins2007.rules.support import acting, pool, table, using


def attempt(icon, name, die, red, *others, **more):
    return using(icon, {"producers": 1, **red}, *others, dice=[die], **more).choose(name)


def test_a_naturalist_tames_a_work_animal():
    game = table({"brain": ["broca"], "producers": 1, "migrants": ["India"]}, dice=[2])
    game.choose("naturalist", "India")
    assert (game.red["energy"], game.red["footprint"], pool(game.red)) == (1, 2, (0, 1))
    assert (game.red["metropolises"], game.red["migrants"]) == (["India"], [])


def test_the_odds_are_given_before_the_roll_and_declining_is_free():
    game = using("animal", {"producers": 1, "migrants": ["India"]})
    odds = game.game.preview("India")[-1].text
    assert "1: ferocious" in odds
    assert "2-3: work animal" in odds
    assert pool(game.choose("decline").red) == (1, 0)


@pytest.mark.parametrize("energy", [0, 1])
def test_cavalry_needs_energy(energy):
    game = attempt("animal -1", "Appalachia", 2, {"migrants": ["Tennessee"], "energy": energy})
    assert (game.red["metallurgy"], game.red["footprint"]) == (energy, 1 + energy)
    assert (game.now["extinct"], pool(game.red)) == ([], (0, 1))


@pytest.mark.parametrize(("variants", "extinct"), [("", ["India"]), ("no-extinction", [])])
def test_a_ferocious_animal_dies_out(variants, extinct):
    game = attempt("animal", "India", 1, {"migrants": ["India"]}, variants=variants)
    assert (game.now["extinct"], game.red["metropolises"]) == (extinct, [])


@pytest.mark.parametrize(("variants", "stage"), [("", 1), ("swine-flu", 2)])
def test_a_six_brings_a_disease(variants, stage):
    red = {"migrants": ["India"], "era": 2, "immunology": 1}
    game = attempt("animal", "India", 4, red, {"migrants": ["Kashmir"]}, variants=variants)
    assert (game.red["energy"], game.red["immunology"], game.green["immunology"]) == (1, stage, 1)


@pytest.mark.parametrize(("die", "footprint"), [(1, 2), (3, 3)])
def test_nuts_need_energy_2_and_a_staple_gives_footprint_3(die, footprint):
    red = {"migrants": ["Coconut Palm Island"], "energy": 1, "footprint": 2}
    assert attempt("crop", "Coconut Palm Island", die, red).red["footprint"] == footprint


@pytest.mark.parametrize(("die", "energy"), [(5, 1), (6, 2)])
def test_spanish_biofuel_needs_a_six(die, energy):
    game = attempt("resource", "Spain", die, {"migrants": ["Spain"], "energy": 1})
    assert game.red["energy"] == energy
    told = "That result needs Energy 1, and advances no further than Energy 2."
    assert game.said("21.0A") == [told] * (die == 6)


def test_mining_adds_one_under_an_own_metropolis():
    red = {"era": 3, "energy": 1, "producers": 1, "metropolises": ["Senegal"]}
    assert acting(red).refusal("mining") == "18.2B"
    game = acting(red, variants="mining", dice=[5]).choose("mining", "Senegal", "gain an Elder")
    assert pool(game.red) == (1, 1)


def test_an_uninhabitable_site_needs_the_option_and_gets_no_metropolis():
    red = {"migrants": ["East Alaska"], "energy": 1, "metallurgy": 4}
    assert using("resource", red | {"producers": 1}).said("8.3")
    game = attempt("resource", "East Alaska", 6, red, variants="uninhabitable-domestication")
    assert (game.red["energy"], game.red["metropolises"]) == (2, [])
