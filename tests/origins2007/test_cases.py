"""Rules that are easy to get wrong. The expected outcomes are model-labelled, from the rulebook."""

import pytest

from tests.origins2007.rules.support import (
    acting,
    cities,
    holding,
    idea,
    pool,
    public,
    struck,
    table,
    tracks,
    using,
)


def test_losses_refill_innovation_before_population():
    red = {"migrants": ["Danube", "Pella", "Natal"], "innovation": 6, "population": 8}
    game = struck("volcano in Greece", red | {"brain": ["broca", "wernicke"]})
    assert (game.red["migrants"], tracks(game.red)) == (["Natal"], (7, 9))


def test_the_elder_cap_is_metropolises_plus_one_and_counts_guests():
    red = {"metropolises": cities(2), "consumers": 1, "producers": ["Green"]}
    game = using("elder gain x2", red | {"suppressed": ["culture 1"]})
    game.choose("all, in order", "gain an Elder")
    assert pool(game.red) == (2, 1)
    assert game.refusal("gain an Elder") == "9.3G"
    assert game.options == {"reset an Elder", "restore culture 1"}


def test_the_last_brain_unit_skips_the_track_and_locution_still_brings_chaos():
    game = table({"brain": ["wernicke"], "producers": 1, "innovation": 5})
    assert tracks(game.red) == (5, 11)
    game.choose("locution")
    assert (game.red["era"], tracks(game.red)) == (2, (5, 11))
    assert "invention" in game.options
    assert game.refusal("novel behavior") == "7.2"
    game.choose("done")
    assert (game.seats_of("10.0D"), game.red["era"]) == (["Red"], 2)


def test_an_unbid_public_card_sticks_to_whoever_played_it():
    game = holding(public("burden", icons="elder loss"), {"consumers": 1})
    assert (game.red["repertoire"], game.red["suppressed"]) == (["burden"], [])
    assert pool(game.red) == (0, 0)


def test_immunity_does_not_stop_contagion():
    green = {"migrants": ["Tyre"], "producers": 1, "innovation": 4, "population": 9}
    game = struck("disease 2", {"immunology": 2, "producers": 1, "innovation": 5}, green)
    assert (game.red["immunology"], pool(game.red), tracks(game.red)) == (2, (1, 0), (5, 9))
    assert (game.green["immunology"], pool(game.green), tracks(game.green)) == (1, (0, 0), (7, 7))


@pytest.mark.parametrize(("die", "chaos"), [(2, False), (1, True)])
def test_stability_uses_one_face_up_card_and_a_strict_test(die, chaos):
    red = {
        "population": 6,
        "metropolises": cities(2),
        "repertoire": ["administration 1", "administration 2"],
        "suppressed": ["administration 3"],
    }
    game = table(red, phase="stability", dice=[die])
    assert "total of 4" in game.said("10.0")[0]
    assert ("10.0A" in game.sections) == chaos


def test_suppressed_cards_are_inert_but_still_score():
    cards = ["information 1", "information 3", "culture 2"]
    red = {"identity": "C", "era": 2, "energy": 1, "suppressed": cards}
    assert "Hand Size of 1" in table(red, phase="cards").said("9.0")[0]
    assert acting(red, {"producers": 1}).refusal("acculturation") == "11.0.1"
    # The cards give 6, and the two numbers 1 each.
    assert table(red, phase="over").game.result.scores["Red"] == 6 + 1 + 1
    game = table(red).choose("enter golden age", "information 3")
    assert game.red["suppressed"] == ["information 1"]


@pytest.mark.parametrize(
    ("start", "target", "survives"), [("Tyre", "Persepolis", True), ("Natal", "Madagascar", False)]
)
def test_attacks_use_no_dice_and_ties_kill_both(start, target, survives):
    red = {"metallurgy": 2, "maritime": 1, "migrants": [start], "metropolises": cities(1)}
    green = {"metallurgy": 1, "migrants": [target, "Peking Man"]}
    game = acting(red, green, dice=[1]).choose("migration", f"attack {target}")
    assert (game.red["migrants"], game.green["migrants"]) == ([target] * survives, ["Peking Man"])
    assert game.now["dice"] == [1]


def test_sieges_need_a_strict_win_and_are_recounted():
    red = {"metallurgy": 3, "footprint": 3, "migrants": ["Tyre", "Persepolis"]}
    green = {"footprint": 2, "metropolises": ["Arabia", "Babylon"]}
    game = table(red, green, phase="sieges")
    assert game.options == {"Arabia", "Babylon", "done"}
    game.choose("Babylon", "Tyre")
    assert (game.red["metropolises"], game.green["metropolises"]) == (["Babylon"], ["Arabia"])
    assert "The siege of Arabia fails" in game.said("12.0A")[-1]


def test_master_and_slave_share_steps_not_levels():
    cards = [idea("raft", "maritime 2"), idea("ship", "maritime 3")]
    red = {"era": 2, "footprint": 3, "maritime": 2, "metallurgy": 1, "hand": ["ship"]}
    game = acting(red, {"migrants": ["Tyre"], "hand": ["raft"]}, cards=cards)
    game.choose("migration", "attack Tyre")
    assert (game.green["master"], game.green["footprint"], game.green["maritime"]) == ("Red", 3, 0)
    game.choose("done", "raft", "left side", "maritime 2")
    assert (game.green["maritime"], game.red["maritime"]) == (1, 2)
    while game.asked != ("Red", "9.0"):
        game.choose("done")
    game.choose("ship", "left side", "maritime 3")
    assert (game.green["maritime"], game.red["maritime"]) == (2, 3)
