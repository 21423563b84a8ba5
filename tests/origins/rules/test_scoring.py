"""The end of the game (I)."""

import pytest

from bios_notebook.core.game import session_of
from tests.origins.rules.support import cities, foundation, table

LAST = {"epoch": 4, "challenges_left": 0}
# Culture 1 + 2 + 3 + 6 = 12, politics 2 + 3 + 2 + 4 = 11, industry 1 + 2 + 4 + 3 = 10.
RICH = {
    "chits": {"culture": 1, "politics": 2, "industry": 1},
    "mysticism": 2,
    "footprint": 3,
    "energy": 6,
    "cities": cities(3),
    "metallurgy": 2,
    "immunology": 4,
    "foundations": {"politics": ["old"], "culture": ["idle"]},
    "dissidents": ["old"],
    "maritime": 4,
    "information": 3,
}
CARDS = [foundation("old", dissent="yes"), foundation("idle")]


def ended(*players, **more):
    return table(*players, cards=CARDS, **LAST, **more).choose("claim the Comet")


def test_each_discipline_adds_its_own_three_sources():
    game = ended(RICH)
    assert "culture 12, politics 11 and industry 10" in game.said("I")[1]
    assert game.game.result.scores == {"Black": 12, "White": 4}
    assert game.game.result.winners == ["Black"]


def test_the_last_comet_does_nothing_else():
    assert {"E3a", "E3b", "E3d", "E3e", "A2"}.isdisjoint(ended().sections)


@pytest.mark.parametrize(
    ("space", "score"), [("Social Contract", 12), ("Agnostic", 11), ("Equality", 11)]
)
def test_the_outer_spaces_bar_culture(space, score):
    assert ended(RICH, philosophy=space).game.result.scores["Black"] == score


@pytest.mark.parametrize(
    ("spaces", "strong"),
    [(("Abolitionist", "Freedom"), {"immunology": 10}), (("Pacifist", "Unity"), {"maritime": 8})],
)
def test_the_outer_spaces_bar_politics_and_industry(spaces, strong):
    assert [ended(strong, philosophy=s).game.result.scores["Black"] for s in spaces] == [4, 4]


def test_a_tie_goes_to_the_greater_sum_and_is_then_shared():
    assert ended({}, {"maritime": 1}).game.result.winners == ["White"]
    assert ended().game.result.winners == ["Black", "White"]


def test_an_unclaimed_last_comet_gives_everyone_two_chances_and_then_two_events():
    last = foundation("last", epoch="IV", event1="zoonotic disease", event2="rightist dictator")
    game = table({"footprint": 2}, {}, {}, cards=[last], stacked=["last"], **LAST)
    chances = []
    while not game.game.is_over:
        chances += [game.asked[0]] * ("claim the Comet" in game.options)
        game.choose("skip")
    assert chances == ["Black", "White", "Orange"] * 2
    assert (game.black["immunology"], game.now["gone"]) == (2, ["last"])


def test_the_comet_can_still_be_claimed_during_the_countdown():
    game = table(**LAST).choose("skip", "skip", "skip", "claim the Comet")
    assert game.game.is_over
    assert "E1" not in game.sections


def test_with_no_unused_card_the_countdown_ends_in_scoring_alone():
    unseen = list(session_of(table().game).state.piles["challenge IV"])
    assert table(phase="last events", gone=unseen, **LAST).game.result.finished
