"""Phase 4, and Phases 6 and 7."""

import pytest

from tests.origins2007.rules.support import acting, cities, pool, public, table

SHAKY = {"population": 8, "metropolises": cities(2)}
CITY = {"footprint": 2, "metropolises": ["Babylon"]}


def test_chaos_halves_the_map_suppresses_cards_and_ends_the_turn():
    game = table(SHAKY | {"repertoire": ["culture 1"]}, phase="stability", dice=[1])
    game.choose("Migrant on Archaic Homo Sapiens")
    assert (game.red["migrants"], len(game.red["metropolises"])) == ([], 2)
    assert (game.red["suppressed"], game.now["seat"]) == (["culture 1"], "Green")


@pytest.mark.parametrize(("golden", "era"), [(True, 3), (False, 2)])
def test_only_a_golden_age_leads_to_the_next_era(golden, era):
    game = table(SHAKY | {"era": 2, "golden": golden}, phase="stability", dice=[1])
    game.choose("Metropolis in Jalisco", *["Era III Dark Age"] * golden)
    assert (game.red["era"], game.red["golden"]) == (era, False)


def test_no_final_chaos_spares_the_player_who_ends_the_game():
    red = SHAKY | {"era": 3, "golden": True}
    game = table(red, phase="stability", dice=[1], variants="no-final-chaos")
    assert game.choose("Era IV Dark Age").game.is_over
    assert (len(game.red["migrants"]), len(game.red["metropolises"])) == (1, 2)


def test_a_siege_takes_the_metropolis_and_a_guest_and_then_the_besiegers_starve():
    red = {"footprint": 2, "metallurgy": 1, "migrants": ["Colchis", "Persepolis", "Tyre"]}
    game = table(red, CITY | {"migrants": ["Volga"], "consumers": 1}, phase="sieges")
    game.choose("Babylon", "Tyre")
    assert game.red["consumers"] == ["Green"]
    game.choose("Migrant on Colchis", "Migrant on Persepolis")
    assert (game.red["metropolises"], game.red["migrants"]) == (["Babylon"], [])
    assert game.green["migrants"] == ["Volga"]


def test_artillery_counts_the_footprint_as_one_and_germs_infect_the_loser():
    red = {"metallurgy": 4, "immunology": 3, "migrants": ["Tyre"]}
    game = table(red, CITY | {"footprint": 5}, phase="sieges").choose("Babylon")
    assert (game.red["metropolises"], game.green["immunology"]) == (["Babylon"], 1)


def test_elections_add_two_once():
    red = {"migrants": ["Tyre"], "repertoire": ["vote"], "producers": 1, "footprint": 2}
    game = acting(red, CITY, cards=[public("vote", facilitates="elections")])
    game.choose("elections", "expend an Elder")
    assert game.refusal("elections") == "19.1.10"
    assert game.choose("done", "Babylon").red["metropolises"] == ["Babylon"]


def test_a_full_pool_takes_no_guest():
    red = {"metallurgy": 4, "migrants": ["Tyre"], "producers": 2}
    game = table(red, CITY | {"producers": 1}, phase="sieges").choose("Babylon")
    assert (pool(game.red), pool(game.green)) == ((2, 0), (1, 0))


def test_only_the_current_player_starves_and_only_in_crowded_hexes():
    red = {"migrants": ["Tyre", "Natal"]}
    game = table(red, {"migrants": ["Memphis"]}, phase="starvation")
    assert (game.red["migrants"], game.green["migrants"]) == (["Natal"], ["Memphis"])
