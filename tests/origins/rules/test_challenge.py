"""The challenge phase: what may be done (E0), Comets (E3) and globalization (E4)."""

import pytest

from tests.origins.rules.support import cities, foundation, idea, revealed, table


def test_free_will_does_not_let_a_player_challenge():
    assert table({"bellwethers": 1}).refusal("challenge the gods") == "E0a"


def test_an_emissary_is_enough_to_challenge():
    game = table({"emissaries": ["tool"]}, {"ideas": ["tool"]}, cards=[idea("tool")])
    assert game.options == {"challenge the gods", "skip"}


def test_a_player_who_can_only_skip_is_told_why_once():
    game = table()
    assert game.sections[:3] == ["A1", "E0a", "A2"]
    assert "no Elder" in game.said("E0a")[0]


def test_a_comet_needs_no_elder_but_must_be_on_top():
    assert table({"elders": ["c1"]}, challenges_left=1).refusal("claim the Comet") == "E0b"
    assert table(challenges_left=0).options == {"claim the Comet", "skip"}


def test_no_card_can_be_challenged_under_a_comet():
    assert table({"elders": ["c1"]}, challenges_left=0).refusal("challenge the gods") == "E0a"


def test_a_challenge_uses_up_one_card():
    game = revealed({}, challenges_left=2)
    assert (game.now["challenges_left"], game.now["in_hand"]) == (1, "prize")


def test_globalizing_takes_a_bellwether():
    assert table({"elders": ["c1"]}).refusal("globalize") == "E0c"


def test_globalizing_moves_one_or_two_spaces_and_ends_the_phase():
    game = table({"bellwethers": 2, "elders": ["c1"]}, philosophy="Natural Law").choose("globalize")
    assert game.options == {"Abolitionist", "Freedom", "Start", "Tradition", "Social Contract"}
    assert game.refusal("Natural Law") == game.refusal("Pacifist") == "E4"
    game.choose("Tradition")
    assert (game.now["philosophy"], game.black["bellwethers"]) == ("Tradition", 1)
    assert game.now["phase"] == "activities"


def test_a_comet_shocks_everyone_from_the_claimant_and_becomes_a_bellwether():
    game = table({}, {}, {}, challenges_left=0, seat="White").choose("claim the Comet")
    assert game.seats_of("D2") == ["White", "Orange", "Black"]
    assert [p["dissidents"] for p in game.now["players"].values()] == [["Crown"]] * 3
    assert [p["bellwethers"] for p in game.now["players"].values()] == [0, 1, 0]
    assert (game.now["epoch"], game.now["challenges_left"]) == (2, 3)
    assert (game.now["seat"], game.now["phase"]) == ("White", "activities")


def test_renovation_keeps_only_ideas_with_an_elder_and_feeds_no_lore():
    later = idea("later", epoch="II", deck="politics")
    game = table({}, {"elders": ["p3"]}, challenges_left=0, cards=[later], stacked=["later"])
    now = game.choose("claim the Comet").now
    assert now["market"]["politics"][:2] == ["p3", "later"]
    assert set(now["gone"]) == {"c1", "c2", "c3", "p1", "p2", "i1", "i2", "i3"}
    assert now["lore"] == []
    assert all(all(column) for column in now["market"].values())
    assert game.white["elders"] == ["p3"]


@pytest.mark.parametrize(
    ("epoch", "lead", "discipline"),
    [
        (1, {"mysticism": 1}, "culture"),
        (2, {"cities": cities(1)}, "politics"),
        (3, {"foundations": {"culture": ["old"]}}, "industry"),
    ],
)
def test_each_comet_pays_a_chit_for_each_rival_strictly_behind(epoch, lead, discipline):
    game = table({}, lead, {}, epoch=epoch, challenges_left=0, cards=[foundation("old")])
    game.choose("claim the Comet")
    none = {"culture": 0, "politics": 0, "industry": 0}
    assert game.white["chits"] == none | {discipline: 2}
    assert game.black["chits"] == game.orange["chits"] == none


def test_a_revolution_from_future_shock_changes_the_scoring():
    white = {"cities": cities(1), "dissidents": ["Crown"]}
    game = table({}, white, epoch=2, challenges_left=0).choose("claim the Comet", "Ural", "culture")
    assert game.white["cities"] == []
    assert game.white["chits"]["politics"] == 0
