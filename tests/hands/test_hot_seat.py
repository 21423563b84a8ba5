"""The table of a game with secrets, driven by the messages that a page sends."""

import json

import pytest

from bios_notebook.core.game import session_of
from tests.hands.magpie import magpie
from tests.hands.twins import on_the_page, page_of

HANDS = {"Ash": ["onyx", "flint"], "Elm": ["coral"], "Oak": ["topaz"]}
CARDS = [card for hand in HANDS.values() for card in hand]


def dealt(**more):
    return magpie(hands={seat: list(hand) for seat, hand in HANDS.items()}, **more)


def sent(page):
    """The dealt cards that the page has been sent, or can ask for."""
    everything = json.dumps(on_the_page(page))
    return [card for card in CARDS if card in everything]


def play(page, *moves):
    for move in moves:
        page.do(*(("take",) if move == "take" else ("choose", move)))
        assert page.notice is None


@pytest.fixture
def page():
    return page_of(dealt())


def test_the_table_is_covered_until_its_player_takes_it(page):
    assert page.moment["hands"]["pass"] == "Ash"
    assert page.moment["question"] is None
    assert sent(page) == []
    play(page, "take")
    assert page.moment["question"]["seat"] == "Ash"
    assert sent(page) == ["onyx", "flint"]
    play(page, "rest", "keep")
    assert page.moment["hands"]["pass"] == "Elm"
    assert sent(page) == []
    play(page, "take")
    assert sent(page) == ["coral"]


def test_a_change_of_viewer_marks_nothing_as_new(page):
    play(page, "take")
    assert page.moment["marked"] == []


def test_a_yes_or_no_is_asked_on_the_common_table(page):
    play(page, "take", "rest", "onyx")
    assert page.moment["question"]["seat"] == "Elm"
    assert page.moment["hands"] == {"open": False, "holder": None, "pass": None, "look": "Elm"}
    assert sent(page) == ["onyx"]
    play(page, "take")
    assert sent(page) == ["onyx", "coral"]


def test_nobody_is_stopped_who_has_nothing_to_hide_and_they_see_what_they_draw():
    page = page_of(magpie(deck=["onyx"]))
    play(page, "rest")
    assert page.moment["question"]["seat"] == "Elm"
    play(page, "draw")
    assert page.moment["hands"]["holder"] == "Elm"
    assert sent(page) == ["onyx"]


def test_a_player_can_cover_their_cards_and_is_stopped_again_only_for_a_secret(page):
    play(page, "take")
    page.do("cover")
    assert sent(page) == []
    play(page, "rest")
    assert page.moment["hands"]["pass"] == "Ash"


def test_a_secret_question_cannot_be_answered_or_probed_while_covered(page):
    page.game.choose("rest")
    page.do("explain", {"thing": "card:flint"})
    assert page.notice is None
    page.do("choose", "flint")
    assert "Ash's secret" in page.notice["reasons"][0]["text"]
    assert sent(page) == []


def test_undoing_into_another_persons_turn_shows_neither_hand(page):
    play(page, "take", "rest", "keep", "take")
    page.do("undo")
    assert page.moment["hands"]["pass"] == "Ash"
    assert sent(page) == []


def test_a_repeated_click_does_not_take_the_table_for_the_next_player(page):
    stamp = page.moment["stamp"]
    play(page, "take", "rest", "keep")
    page.do("take", stamp=stamp)
    assert sent(page) == []


def test_a_notebook_keeps_no_hand_and_no_code(page):
    covered = page.table._repr_mimebundle_()
    play(page, "take")
    assert page.table._repr_mimebundle_() == covered
    assert page.resume["code"] == ""
    assert page.request("code")["value"] == page.game.code()


def test_one_person_sees_only_their_own_cards_at_every_step():
    page = page_of(dealt(bots=[None, "random", "random"]))
    for answer in ("rest", "keep") * 3:
        session_of(page.game).choose(answer)
    for cursor in range(len(page.game.log), 0, -1):
        page.do("select", cursor)
        assert page.moment["hands"]["pass"] is None
        assert sent(page) == ["onyx", "flint"]


def test_one_control_or_one_argument_lays_everything_open(page):
    page.do("open", True)
    assert page.game.laid_open
    assert page.moment["question"]
    assert sent(page) == CARDS
    page.do("open", False)
    assert sent(page) == []
    assert sent(page_of(dealt(), laid_open=True)) == CARDS


def test_a_new_game_is_not_shown_to_the_last_games_player(page):
    play(page, "take")
    session_of(page.game).become(session_of(dealt()))
    assert sent(page) == []
