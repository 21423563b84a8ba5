"""Phase 3: the hand, Idea cards and auctions."""

import pytest

from tests.origins2007.rules.support import (
    cities,
    holding,
    idea,
    pool,
    public,
    table,
    tracks,
    using,
)

RICH = {"era": 2, "producers": 2, "metropolises": cities(1)}


def test_the_hand_must_come_down_to_its_size_and_lose_its_public_cards():
    assert table({"hand": ["Raft", "Twine"]}, phase="cards").refusal("done") == "9.0"
    assert table({"hand": ["culture 1"]}, phase="cards").refusal("done") == "9.0"
    red = {"hand": ["Raft", "Twine", "information 1"]}
    assert "done" in table(red, phase="cards").choose("information 1").options


def test_a_barred_left_side_forces_the_right_and_its_elder_loss():
    card = idea("smog", "energy 3", "elder loss", requirement="energy 2")
    game = holding(card, {"producers": 1})
    assert (pool(game.red), game.red["discards"], game.red["energy"]) == ((0, 0), ["smog"], 0)


def test_encephalization_is_compulsory_and_a_fecundity_decrease_is_not():
    game = using("encephalize language + fecundity decrease")
    assert game.refusal("done") == "9.3"
    game.choose("encephalize language", "Broca's area")
    assert (game.red["brain"], tracks(game.red)) == (["neocortex", "wernicke"], (7, 9))
    assert tracks(game.choose("fecundity decrease").red) == (6, 10)


def test_an_arrow_stops_at_its_bound():
    game = using("maritime 3 + metallurgy 3", {"maritime": 3, "metallurgy": 1})
    assert game.refusal("maritime 3") == "9.3C"
    assert game.choose("metallurgy 3").red["metallurgy"] == 2


def test_an_elder_gain_takes_from_innovation():
    game = using("elder gain").choose("elder gain")
    assert (pool(game.red), tracks(game.red)) == ((1, 0), (5, 9))


def test_the_railroad_gives_one_free_advance():
    game = using("energy 3", {"energy": 2, "footprint": 3}).choose("energy 3", "Footprint")
    assert (game.red["energy"], game.red["footprint"]) == (3, 4)


@pytest.mark.parametrize(
    ("red", "stage"), [({"producers": 1}, 1), ({"master": "Green"}, 1), ({}, 0)]
)
def test_era_iv_advances_cost_free_players_an_elder(red, stage):
    game = using("maritime 4 + utopia", red, era="IV", variants="era-iv")
    if stage:
        game.choose("maritime 4")
    else:
        assert game.refusal("maritime 4") == "9.3D"
    assert (game.red["maritime"], game.red["producers"]) == (stage, [])


def test_utopia_lowers_stability_and_a_discovery_draws_a_card():
    red = {"population": 8, "producers": 1}
    game = using("utopia + discovery", red, stacked=["Raft"], dice=[2]).choose("all, in order")
    assert game.red["hand"] == ["Raft"]
    assert game.choose("done").seats_of("10.0D") == ["Red"]


def test_a_barbarian_raid_takes_the_victims_choice_and_both_cards_leave_the_game():
    green = {"migrants": ["Tyre"], "producers": 1, "repertoire": ["culture 1"]}
    game = using("barbarian raid", {}, green, {})
    assert game.refusal("Blue") == "3.0I"
    assert game.choose("Green").asked == ("Green", "9.3J")
    assert game.choose("culture 1").now["gone"] == ["culture 1", "deed"]


def test_a_tie_goes_to_the_higher_letter_and_only_the_winner_pays():
    card = public("prize", "administration", order="PACHN", icons="elder loss")
    game = holding(card, {"producers": 1}, {"producers": 1})
    assert game.refusal("bid 2") == "9.2A"
    game.choose("bid 1", "bid 1")
    assert (game.green["repertoire"], pool(game.green)) == (["prize"], (0, 0))
    assert pool(game.red) == (1, 0)


def test_a_pass_is_not_final():
    game = holding(public("prize"), RICH, {"producers": 1}).choose("pass", "bid 1", "bid 1")
    assert (game.red["repertoire"], pool(game.red)) == (["prize"], (1, 1))


@pytest.mark.parametrize("discards", [[], ["eye"]])
def test_bidding_needs_the_cards_era_or_an_eye(discards):
    green = {"producers": 1, "discards": discards}
    game = holding(public("prize", era="II"), {}, green, cards=[idea("eye", eye="yes")])
    assert (game.asked == ("Green", "9.2A")) == bool(discards)


def test_foreign_aid_adds_to_a_bid_and_is_paid_on_a_win():
    game = holding(public("prize"), {"producers": 1}, RICH, {"era": 2, "producers": 1})
    game.choose("bid 1", "bid 2", "support Red")
    assert game.red["repertoire"] == ["prize"]
    assert [pool(each) for each in (game.red, game.green, game.blue)] == [(0, 1), (2, 0), (0, 1)]


def test_under_the_option_a_public_card_can_be_held_and_an_unbid_one_goes():
    game = table({"hand": ["culture 1"]}, phase="cards", variants="voluntary-public-cards")
    assert "done" in game.options
    assert game.choose("culture 1").now["gone"] == ["culture 1"]


@pytest.mark.parametrize(("era", "kept"), [(3, True), (4, False)])
def test_a_black_square_bites_only_in_era_iv(era, kept):
    red = {"era": era, "suppressed": ["culture 1"]}
    game = holding(public("prize", black="A"), red, variants="era-iv")
    assert ("prize" in game.red["repertoire"], "prize" in game.now["gone"]) == (kept, not kept)


@pytest.mark.parametrize("era", [1, 2])
def test_a_bid_below_the_highest_is_open_to_whoever_could_be_supported(era):
    game = holding(
        public("prize", order="PACHN"), RICH, {"producers": 1}, {"era": era, "producers": 1}
    )
    game.choose("bid 2")
    if era == 2:
        game.choose("bid 1", "support Green")
    winner = game.green if era == 2 else game.red
    assert winner["repertoire"] == ["prize"]
