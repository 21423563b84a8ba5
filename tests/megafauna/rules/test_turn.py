"""Part A: the cards of a turn, the order of play and the length of a game."""

import pytest

from bios_notebook.core.game import session_of
from tests.megafauna.rules.support import BLOOMS, biosphere, dome, et, table

COMET = "Chicxulub Class Comet"
FOUR = ("Green", "Orange", "Black", "White")
FORESTS = ["Laurentia 1", "Laurentia 4", "Baltica 3", "Baltica 5", "Gondwana 4"]


def test_a_stable_card_draws_no_biosphere_card():
    t = table(events=[et(), biosphere("windy")])
    assert (t.now["biosphere"], t.now["windy"]) == ("", False)
    assert "A1b" in t.sections


@pytest.mark.parametrize(("clouds", "deck"), [(9, "too cold"), (6, "goldilocks"), (4, "too hot")])
def test_the_biosphere_deck_follows_the_atmosphere(clouds, deck):
    cards = [biosphere(name=each, deck=each) for each in ("too hot", "goldilocks", "too cold")]
    assert table(events=[et(stable="no"), *cards], clouds=clouds).now["biosphere"] == deck


def test_an_exhausted_biosphere_deck_is_reshuffled_whole():
    cards = [et(stable="no"), biosphere()]
    deck = session_of(table(events=cards).game).engine.kit.decks["goldilocks"]
    t = table(events=cards, drawn=list(deck))
    assert t.now["drawn"] == ["ET card", "biosphere card"]


def test_the_deck_is_chosen_before_the_et_card_changes_the_climate():
    warming = et("white clouds > atmosphere; white clouds > atmosphere", stable="no")
    t = table(events=[warming, biosphere(name="hot", deck="too hot"), biosphere(name="mild")])
    assert t.now["biosphere"] == "mild"
    assert "Warm" in t.said("A1g")[0]


def test_the_et_card_is_resolved_first_and_each_card_in_order():
    t = table(events=[et("rift; crowd disease", stable="no"), biosphere("windy")])
    assert [each for each in t.sections if each in ("D4", "D9", "D11")] == ["D4", "D9", "D11"]


def test_the_icons_set_the_order_and_the_colour_not_shown_goes_last():
    t = table(FOUR, events=[et(order="White Green Black")])
    assert t.now["order"] == ["White", "Green", "Black", "Orange"]
    assert t.asked == ("White", "A2c")


def test_a_colour_that_is_not_playing_is_skipped():
    assert table(events=[et(order="Green White Black")]).now["order"] == ["White", "Black"]


def test_the_fifth_card_returns_every_et_card_to_the_deck():
    assert "ET card" in table(events=[et()], turn=4).now["drawn"]
    t = table(events=[et()], turn=5)
    assert t.now["drawn"] == []
    assert "Era II" in t.said("A1f")[0]


@pytest.mark.parametrize(
    ("green", "percent", "actions"), [(BLOOMS[:2], 5, 1), (BLOOMS, 7, 2), (BLOOMS + FORESTS, 12, 3)]
)
def test_oxygen_sets_an_animals_actions(green, percent, actions):
    t = table(disks={"green": green})
    assert f"{percent}%" in t.said("A2a")[1]
    for _ in range(actions):
        assert t.asked == ("Black", "A2c")
        t.choose("populate")
    assert t.asked == ("White", "A2c")


def test_green_has_two_actions_in_eden_whatever_the_oxygen():
    t = table(("Green", "White"), disks={"green": []}).choose("populate")
    assert t.asked == ("Green", "A2c")
    assert t.choose("populate").asked == ("White", "A2c")
    assert "Eden" in t.said("A2b")[0]


def test_all_act_before_any_disperses_and_each_disperses_all_before_the_next():
    t = table().choose("populate", "populate", "populate", "pass")
    assert t.asked == ("Black", "F2")
    assert t.choose("Siberia 5").asked == ("Black", "F2")
    assert t.choose("Siberia 1").asked == ("White", "F2")


def test_the_game_ends_after_the_tenth_turn():
    assert not table(turn=9, phase="burial").game.is_over
    t = table(turn=10, phase="burial")
    assert t.game.is_over
    assert "I4b" not in t.sections


def test_the_game_goes_on_when_everyone_is_a_lazarus():
    t = table(phase="burial", Black=[], White=[])
    assert (t.now["turn"], t.options) == (3, {"resurrect", "pass"})


def test_the_long_game_has_awards_after_era_ii_and_goes_on():
    t = table(
        variants=["long-game"], turn=10, phase="burial", Black=[dome("Siberia 6", "Siberia 5")]
    )
    assert (t.now["turn"], t.player("Black")["fossil_tokens"]) == (11, 1)


@pytest.mark.parametrize(("turn", "ends"), [(7, False), (11, True)])
def test_the_comet_ends_the_game_after_its_events_but_only_in_era_iii(turn, ends):
    t = table(variants=["long-game"], turn=turn, events=[et("windy", name=COMET)])
    assert (t.game.is_over, t.now["windy"], "A2a" in t.sections) == (ends, True, not ends)


def test_the_fifteenth_card_can_only_be_the_comet():
    t = table(variants=["long-game"], turn=15, events=[et(), et(name=COMET)])
    assert (t.now["event"], t.game.is_over) == (COMET, True)
