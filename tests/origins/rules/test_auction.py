"""Auctions (E2), dictators (E1j) and purges (G9g)."""

import pytest

from tests.origins.rules.support import brain, foundation, idea, revealed

TWO = {"elders": ["p1", "p1"]}
RIGHTIST = {"event1": "rightist dictator", "event2": "famine", "eureka": "purge"}


def test_a_bid_is_limited_to_the_pawns_held():
    game = revealed({}, TWO)
    assert game.options == {"bid 1", "bid 2", "pass"}
    assert game.refusal("bid 3") == "E2a"


def test_each_bid_must_beat_the_last_and_only_the_winner_pays():
    game = revealed({}, {"elders": ["c1"] * 3}, TWO).choose("bid 1")
    assert game.refusal("bid 1") == "E2a"
    game.choose("bid 2", "politics")
    assert game.white["foundations"]["politics"] == ["prize"]
    assert (game.white["elders"], game.white["free_will"]) == ([], 2)
    assert game.black["elders"] == ["c1"] * 3


def test_an_unwanted_card_leaves_the_game():
    game = revealed({"eureka": "encephalize"}).choose("pass")
    assert (game.now["gone"], game.black["emotions"]) == (["prize"], 4)
    assert game.said("E2a")[1] == "White has no Elder or Emissary to bid, and must pass."


@pytest.mark.parametrize(("religious", "bids"), [("yes", {"bid 1", "bid 2"}), ("no", {"bid 2"})])
def test_mysticism_adds_only_on_a_religious_card(religious, bids):
    game = revealed({"religious": religious}, {}, TWO | {"mysticism": 1}).choose("bid 1")
    assert game.options == bids | {"pass"}
    game.choose(min(bids))
    assert ("E2b" in game.sections) == (religious == "yes")
    assert game.white["mysticism"] == 1


@pytest.mark.parametrize(
    ("space", "bids"),
    [("Tradition", {"bid 1", "bid 2"}), ("Start", {"bid 2"}), ("Natural Law", {"bid 2"})],
)
def test_the_philosophy_adds_one_for_the_favoured_class(space, bids):
    game = revealed({}, {}, TWO | {"ruling": "culture"}, philosophy=space).choose("bid 1")
    assert game.options == bids | {"pass"}
    assert ("E2c" in game.choose(min(bids)).sections) == (space == "Tradition")


def test_the_winner_picks_which_pawns_pay():
    black = {"elders": ["c1"], "emissaries": ["tool"]}
    game = revealed({}, black, {"ideas": ["tool"]}, cards=[idea("tool")]).choose("bid 1")
    game.choose("Emissary on tool")
    assert (game.black["elders"], game.black["emissaries"]) == (["c1"], [])


def test_the_eureka_follows_the_payment_and_is_compulsory():
    black = {"emotions": 0, "vocabulary": 0, "mysticism": 6}
    assert brain(revealed({"eureka": "prayer"}, black).choose("bid 1").black) == (0, 0, 0, 7)


def test_an_unmet_requirement_costs_the_card_but_not_its_eureka():
    game = revealed({"eureka": "energy 4", "requirement": "energy 5"}).choose("bid 1")
    assert (game.now["gone"], game.black["energy"]) == (["prize"], 4)
    assert "E2f" in game.sections


@pytest.mark.parametrize(("variants", "needs"), [("advanced", "energy 4"), ("", "energy 5")])
def test_a_card_is_kept_if_its_eureka_qualifies_or_the_game_is_basic(variants, needs):
    game = revealed({"eureka": "energy 4", "requirement": needs}, variants=variants).choose("bid 1")
    assert (game.asked, game.options) == (("Black", "E2g"), {"politics", "culture"})


def test_propping_up_keeps_dissidents_and_adds_the_first_row():
    black = {"dissidents": ["Crown"], "foundations": {"politics": ["old"]}}
    game = revealed({"row": "encephalize"}, black, cards=[foundation("old")])
    game.choose("bid 1", "politics")
    assert game.black["foundations"]["politics"] == ["old", "prize"]
    assert game.black["dissidents"] == ["Crown"]
    assert game.options == {"encephalize", "skip"}


def test_a_quiet_revolution_quells_but_turns_no_foundation():
    black = {
        "dissidents": ["Crown"],
        "foundations": {"politics": ["old"]},
        "migrants": ["Zimbabwe", "Egypt"],
    }
    game = revealed({}, black, cards=[foundation("old")]).choose("bid 1", "culture", "Egypt")
    assert game.black["foundations"] == {"culture": ["prize"], "politics": ["old"], "industry": []}
    assert (game.black["ruling"], game.black["dissidents"]) == ("culture", [])
    assert game.black["migrants"] == ["Zimbabwe"]


@pytest.mark.parametrize(
    ("kind", "white", "orange", "winner"),
    [
        ("rightist", {}, {}, "Black"),
        ("rightist", {"dissidents": ["Crown"]}, {"mysticism": 1}, "Orange"),
        ("leftist", {"dissidents": ["Crown"]}, {"mysticism": 1}, "White"),
        ("rightist", {"mysticism": 1}, {"mysticism": 1}, "White"),
    ],
)
def test_a_dictator_falls_to_the_first_leader_from_the_challenger(kind, white, orange, winner):
    game = revealed(RIGHTIST | {"event1": f"{kind} dictator"}, {}, white, orange)
    assert game.asked == (winner, "E2g")
    assert game.sections.index("E1h") < game.sections.index("E1j")
    assert game.black["elders"] == ["c1"]


@pytest.mark.parametrize(("side", "lost"), [("politics", "old"), ("culture", "idle")])
def test_a_dictator_purges_only_the_column_that_it_enters(side, lost):
    black = {"foundations": {"politics": ["old"], "culture": ["idle"]}}
    game = revealed(RIGHTIST, black, cards=[foundation("old"), foundation("idle")]).choose(side)
    assert (game.now["gone"], game.black["foundations"][side]) == ([lost], ["prize"])
