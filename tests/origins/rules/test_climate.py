"""Climate events (E1c to E1f) and Milankovitch cycles (J1)."""

import pytest

from bios_notebook.core.game import session_of
from tests.origins.rules.support import city, event, foundation, table

EVENTS = [
    ("cooling", "E1c", "sea", "Caspian", "ice", "Alps", "aurochs", "Italy"),
    ("warming", "E1d", "ice", "Alps", "sea", "Caspian", "caviar", "Aral"),
    ("deforestation", "E1e", "jungle", "Congo", "desert", "Gobi", "wild ass", "Sayan"),
    ("forestation", "E1f", "desert", "Gobi", "jungle", "Congo", "okoumé", "Benin"),
]
SEAS = ["Aegean", "Caspian"]


def drawing(name, unused, climate, **more):
    """A three-player challenge, where the next unused card shows the events `unused`."""
    extra = foundation("extra", event1=unused[0], event2=unused[1])
    return event(name, {}, {}, {}, climate=climate, cards=[extra], stacked=["extra"], **more)


@pytest.mark.parametrize("case", EVENTS, ids=lambda case: case[0])
def test_a_flipped_chit_destroys_a_city_but_no_migrant(case):
    name, section, face, source, other, target, resource, corner = case
    white = {"cities": [city(target, resource)], "migrants": [corner]}
    game = event(name, {}, white, climate={face: [source]})
    assert game.asked == ("Black", section)
    assert game.refusal("France") == section
    game.choose(target)
    refuge = min(game.options)
    game.choose(refuge)
    assert (game.now["climate"][face], game.now["climate"][other]) == ([], [target])
    assert (game.white["cities"], game.white["dissidents"]) == ([], [])
    assert set(game.white["migrants"]) == {corner, refuge}


def test_the_challenger_picks_the_chit_and_an_empty_ring():
    game = event("cooling", climate={"sea": SEAS, "ice": ["Alps"]})
    assert game.options == set(SEAS)
    assert game.choose("Aegean").refusal("Alps") == "E1c"


@pytest.mark.parametrize(
    ("name", "section", "climate", "target", "face"),
    [
        ("cooling", "J1d", {"jungle": ["Congo"]}, "Gobi", "desert"),
        ("warming", "J1e", {"desert": ["Gobi"]}, "Congo", "jungle"),
    ],
)
def test_with_no_chit_the_event_falls_back_even_in_the_basic_game(
    name, section, climate, target, face
):
    game = event(name, variants="", climate=climate).choose(target)
    assert game.now["climate"][face] == [target]
    assert section in game.sections


@pytest.mark.parametrize(("name", "section"), [("deforestation", "J1d"), ("forestation", "J1e")])
def test_an_impossible_change_of_vegetation_does_nothing(name, section):
    game = event(name)
    assert "nothing happens" in game.said(section)[0]
    assert game.asked == ("Black", "E2a")


def test_with_no_free_ring_the_chit_stays():
    forests = ["India", "Maya", "Deccan", "Amazon", "Pará", "Guinea", "Congo", "Great Rift"]
    forests += ["East Africa", "Papua New Guinea", "Cerrado", "Madagascar"]
    for name in ("forestation", "catastrophe (Mazama)"):
        game = event(name, climate={"jungle": forests, "desert": ["California"]})
        assert (game.asked, game.now["climate"]["desert"]) == (("Black", "E2a"), ["California"])


def test_a_second_cooling_on_either_icon_freezes_every_sea():
    game = drawing("cooling", ("famine", "cooling"), {"sea": SEAS}).choose("Alps", "Yukon")
    assert (game.now["climate"]["sea"], game.now["climate"]["ice"]) == ([], ["Alps", "Yukon"])
    assert "J1a" in game.sections
    assert "E1h" not in game.sections


def test_a_second_warming_melts_all_the_ice():
    game = drawing("warming", ("warming", "famine"), {"ice": ["Alps", "Yukon"]}).choose(*SEAS)
    assert (game.now["climate"]["sea"], game.now["climate"]["ice"]) == (SEAS, [])
    assert "J1b" in game.sections


def test_an_unmatched_draw_flips_one_chit_and_leaves_the_deck_alone():
    game = drawing("cooling", ("warming", "famine"), {"sea": SEAS}, challenges_left=3)
    now = game.choose("Aegean", "Alps").now
    assert (now["climate"]["sea"], now["climate"]["ice"]) == (["Caspian"], ["Alps"])
    assert (now["glimpsed"], now["challenges_left"]) == (["extra"], 2)


def test_no_card_is_drawn_when_no_chit_could_flip():
    game = drawing("cooling", ("cooling", "famine"), {})
    assert "J1c" in game.sections
    assert game.now["glimpsed"] == []


def test_milankovitch_needs_the_advanced_game_and_three_players():
    assert "J1" not in drawing("cooling", ("cooling", ""), {"sea": SEAS}, variants="").sections
    assert "J1" not in event("cooling", climate={"sea": SEAS}).sections


def test_an_icehouse_that_fills_every_ring_asks_nothing():
    ice = ["Alaska", "Yukon", "Nunavut", "Baffin", "Greenland", "Scandinavia", "Lapland", "Yamal"]
    ice += ["Putorana", "Verkhoyansk", "West Canada", "Labrador", "East Europe", "Himalaya"]
    game = drawing("cooling", ("cooling", ""), {"sea": SEAS, "ice": ice})
    assert (game.now["climate"]["sea"], game.asked) == ([], ("Black", "E2a"))
    assert set(game.now["climate"]["ice"]) == {*ice, "Alps", "Patagonia"}


def test_with_every_unused_card_shown_the_oldest_shows_again():
    unseen = list(session_of(table().game).state.piles["challenge I"])
    cards = [foundation("older", event1="cooling"), foundation("newer")]
    more = {"cards": cards, "climate": {"sea": SEAS}, "challenges_left": 1}
    game = event("cooling", {}, {}, {}, gone=unseen, glimpsed=["older", "newer"], **more)
    assert (game.now["glimpsed"], "J1a" in game.sections) == (["newer", "older"], True)


def test_with_no_unused_card_there_is_no_match():
    unseen = list(session_of(table().game).state.piles["challenge I"])
    game = event("cooling", {}, {}, {}, gone=unseen, climate={"sea": SEAS}, challenges_left=1)
    assert game.asked == ("Black", "E1c")
