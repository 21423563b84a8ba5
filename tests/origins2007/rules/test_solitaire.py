"""The solitaire game."""

from functools import partial

import pytest

from tests.origins2007.rules.support import acting, cities, idea, new, pool, public, table, using

solo = partial(table, variants="solitaire")
RAIDS = [idea("horde", "barbarian raid"), idea("host", "barbarian raid")]


def test_the_public_cards_are_set_apart():
    assert "26 for Era I" in new(1, "solitaire").said("5.0.8")[0]


@pytest.mark.parametrize(("order", "cost"), [("ACHNP", 1), ("CHNPA", 2)])
def test_an_advance_offers_a_card_for_the_lesser_of_era_and_place(order, cost):
    red, cards = {"era": 2, "producers": 2}, [public("prize", order=order)]
    game = using("maritime 1", red, variants="solitaire", cards=cards, stacked=["prize"])
    game.choose("maritime 1", "Era I", "buy")
    assert (game.red["repertoire"], pool(game.red)) == (["prize"], (2 - cost, cost))


def test_a_culture_card_brings_neutral_elders_once():
    red = {"era": 2, "metropolises": cities(3), "repertoire": ["myth"]}
    game = acting(red, variants="solitaire", cards=[public("myth", era="II")])
    assert game.choose("acculturation").red["producers"] == ["neutral"] * 2
    assert game.choose("expend an Elder").refusal("acculturation") == "20.0.3"


@pytest.mark.parametrize(("die", "migrants"), [(1, ["Nicaea"]), (2, [])])
def test_changing_continent_is_rolled_against_metallurgy(die, migrants):
    game = acting({"metallurgy": 1}, variants="solitaire", dice=[die]).choose("migration", "Nicaea")
    assert (game.red["migrants"], game.game.is_over) == (migrants, not migrants)
    assert migrants or game.game.result.winners == []


def test_each_draw_burns_a_card_and_barbarians_attack():
    red = {"repertoire": ["culture 1"]}
    game = solo(red, cards=RAIDS, stacked=["horde", "Raft"], dice=[1]).choose("novel behavior")
    assert game.now["burnt"] == ["Raft"]
    assert game.choose("suppress culture 1").red["suppressed"] == ["culture 1"]


def test_winning_a_world_war_advances_two_tracks():
    red = {"metallurgy": 2, "innovation": 5}
    game = solo(red, cards=RAIDS, stacked=["horde", "Raft", "host"], dice=[2])
    game.choose("novel behavior", "novel behavior")
    assert (game.red["metallurgy"], game.red["immunology"]) == (3, 1)


def test_an_idle_turn_with_no_cards_costs_units_by_era():
    game = solo({"era": 2, "metropolises": cities(2)}, decks={"I": [], "II": []})
    game.choose("Metropolis in Jalisco", "Metropolis in Great Plains")
    assert (len(game.red["migrants"]), game.red["metropolises"]) == (1, [])


def test_the_optional_card_loss_starts_with_era_iv():
    red = {"era": 3, "golden": True, "population": 8, "producers": 2}
    game = table(red, variants="solitaire solo-card-loss", phase="stability", dice=[1])
    assert len(game.choose("Era IV Dark Age").now["burnt"]) == 1
