"""The other Population Actions, and deals."""

import pytest

from tests.origins2007.rules.support import acting, cities, idea, pool, public, table

NEAR = {"migrants": ["Ethiopia"]}
BESIEGED = {"metropolises": ["Nubia"]}


def facilitated(action, red, *others):
    red = {**red, "repertoire": ["charter"]}
    return acting(red, *others, cards=[public("charter", facilitates=action)]).choose(action)


def test_acculturation_takes_the_elder_that_a_lesser_culture_picks():
    red, green = {"repertoire": ["culture 2"]}, {"producers": 1, "consumers": 1}
    assert acting(red, green | {"repertoire": ["culture 3"]}).refusal("acculturation") == "11.0.1"
    assert acting(red | {"producers": 1}, green).refusal("acculturation") == "11.0.1"
    game = acting(red, green).choose("acculturation", "Green consumer")
    assert (game.red["consumers"], pool(game.green)) == (["Green"], (1, 0))


def test_a_trade_gives_a_stage_for_an_elder_and_a_refusal_costs_nothing():
    game = acting({"era": 3, "footprint": 2}, NEAR | {"footprint": 4, "energy": 1})
    game.choose("trade", "Energy", "refuse", "trade", "accept")
    assert (game.red["footprint"], game.red["energy"], pool(game.green)) == (3, 0, (1, 0))


def test_free_trade_ignores_the_elder_cap():
    game = facilitated("free trade", {"footprint": 2}, NEAR).choose("3 Elders", "accept")
    assert (pool(game.red), game.green["footprint"]) == ((3, 0), 2)


def test_tourism_compares_face_up_cards():
    game = facilitated("tourism", {}, {"producers": 1, "suppressed": ["culture 3"]})
    assert game.red["producers"] == ["Green"]


def test_terrorism_is_a_raid_for_an_elder():
    game = facilitated("terrorism", {"producers": 1, "footprint": 2}, NEAR | {"producers": 1})
    assert (pool(game.red), pool(game.green)) == ((0, 1), (0, 0))
    assert game.red["repertoire"] == ["charter"]


def test_urbanization_takes_three_actions_of_which_some_may_be_bought():
    game = acting({"era": 3, "producers": 2})
    assert game.choose("expend an Elder").refusal("urbanization") == "11.0.3"
    game.choose("expend an Elder", "urbanization")
    assert game.refusal("India") == "3.0H"
    assert game.choose("Nubia").red["metropolises"] == ["Nubia"]


def test_a_siege_allows_one_sabine_raid_which_may_uncover_an_eye():
    red = {"producers": 1, "discards": ["Twine"]}
    green = BESIEGED | {"discards": ["eye", "Raft"]}
    game = acting(red, green, cards=[idea("eye", eye="yes")]).choose("sabine raid", "ransack")
    assert (game.red["hand"], game.green["hand"]) == (["Raft"], ["Twine"])
    assert game.choose("expend an Elder").refusal("sabine raid") == "11.0.4"


def test_a_livestock_raid_needs_a_fight_unless_it_is_peaceful():
    red, green = {"era": 2, "footprint": 2}, {"energy": 1}
    barred = acting(red, green | NEAR, variants="livestock-raid")
    assert barred.refusal("livestock raid") == "18.2A"
    for where, variants in ((BESIEGED, "livestock-raid"), (NEAR, "peaceful-livestock-raid")):
        game = acting(red, green | where, variants=variants).choose("livestock raid")
        assert game.red["energy"] == 1


def test_missiles_lower_maritime_for_master_and_slave():
    game = acting({"maritime": 5}, {"maritime": 2}, {"master": "Green", "maritime": 1})
    game.choose("missile strike", "Green")
    assert (game.green["maritime"], game.blue["maritime"]) == (1, 0)


def test_bombs_need_range_invite_an_answer_and_bring_winter():
    red = {"energy": 5, "metropolises": ["Chad"], "footprint": 2}
    assert acting(red, {"metropolises": cities(1)}).refusal("A-bomb") == "15.0H"
    game = acting(red, BESIEGED | {"energy": 5}, bombed=1, dice=[1]).choose("A-bomb", "Chad")
    assert (game.red["metropolises"], game.green["metropolises"]) == ([], [])
    assert (game.now["bombed"], game.now["climate"][0]) == (0, "Desert")


@pytest.mark.parametrize("answer", ["accept", "refuse"])
def test_foreign_aid_pays_for_an_action(answer):
    game = acting({"era": 2}, {"era": 2, "producers": 1}).choose("deal", answer)
    if answer == "accept":
        assert pool(game.choose("expend an Elder").green) == (0, 1)
    else:
        assert (game.refusal("expend an Elder"), game.refusal("deal")) == ("9.3E", "14.1")


@pytest.mark.parametrize(("answer", "after"), [("keep", (0, 1)), ("break", (1, 0))])
def test_a_promise_is_never_enforced(answer, after):
    game = table({"era": 2, "producers": 1}).choose("deal", "accept", "done", "done", "done")
    assert game.choose("expend an Elder").asked == ("Red", "14.1C")
    game.choose(f"{answer} the promise")
    assert (pool(game.red), game.red["promised"]) == (after, [])


def test_oil_rights_are_granted_and_withdrawn_on_ones_own_turn():
    game = acting({"era": 2, "metropolises": ["Sahara"]}, {"era": 2}).choose("deal")
    game.choose("offer Green oil rights for a promise of aid", "accept")
    assert (game.red["oil_rights"], game.green["promised"]) == (["Green"], ["Red"])
    assert game.choose("deal").red["oil_rights"] == []


def test_an_era_i_player_receives_aid_but_gives_none():
    red = {"era": 2, "producers": 1, "metropolises": ["Sahara"]}
    game = acting(red, {"producers": 1}).choose("deal")
    assert game.options == {"promise Foreign Aid to Green", "grant oil rights to Green"}
    assert game.refusal("ask Green for Foreign Aid") == "14.1"


def test_a_player_out_of_actions_is_told_why_the_phase_goes_on():
    game = acting({"producers": 1}).choose("migration", "Tyre")
    assert game.options == {"expend an Elder", "done"}
    assert "can expend an Elder" in game.game.decision.prompt
