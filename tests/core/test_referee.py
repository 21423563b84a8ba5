"""Refereeing a real table: what is asked, and cards that our set lacks."""

import json

import pytest

import bios_notebook as bios
from bios_notebook.core import home
from bios_notebook.core.game import session_of
from bios_notebook.core.refereeing.substitutes import cards_of
from bios_notebook.widgets.table import Table

SIDES = {"culture": "art / prayer", "politics": "spread"}
PROMOTIONS = {"promotion1": "bat ears", "icons1": "max 3 + red", "promotion2": "owl ears"}
CARDS = {
    "origins": {"eureka": "encephalize", **SIDES},
    "megafauna": {"colour": "red", "icons2": "max 2 + red", **PROMOTIONS},
    "origins2007": {"left": "elder gain", "right": "fecundity decrease"},
}


def refereed(name="origins", players=2, **more):
    return bios.new_game(name, players, seed=1, chance="ask", **more)


def names(game):
    return [option.name for option in game.decision.options]


def play_until(game, wanted):
    """The kit draws and the greedy bot moves, until the question is as wanted."""
    session = session_of(game)
    while not wanted(session.ask):
        if session.ask.seat:
            game.choose(session.advice(session.node, "greedy"))
        else:
            game.draw_for_me()
    return game


def at_deck(game):
    return play_until(game, lambda ask: ask.from_deck)


def box(game):
    return cards_of(session_of(game).engine.kit.contents)


@pytest.mark.parametrize("name", CARDS)
def test_drawing_for_me_gives_the_seeded_game(name):
    seeded = bios.new_game(name, 2, seed=1)
    game = play_until(refereed(name), lambda ask: ask.seat)
    assert game.position() == seeded.position()


@pytest.mark.parametrize("name", CARDS)
def test_a_card_that_the_set_lacks_joins_the_game_and_stays(name, tmp_path):
    game = at_deck(refereed(name))
    game.draw_for_me()
    deck, size = names(at_deck(game)), len(box(game))
    assert "takes the place of our stand-in" in game.enter_card("Ear Trumpet", **CARDS[name])
    assert any("Ear Trumpet" in step.text for step in game.log)
    assert len(box(game)) == size
    game.save(tmp_path / "game.json")
    for copy in (bios.load(tmp_path / "game.json"), bios.resume(game.code())):
        assert (copy.position(), copy.differs) == (game.position(), [])
    game.undo()
    assert len(names(game)) == len(deck)
    assert set(names(game)) - set(deck) == {"Ear Trumpet"}
    assert box(refereed(name)).keys() == box(game).keys()
    assert "Ear Trumpet" not in {*box(refereed(name, components={})), *box(bios.new_game(name))}
    kept = home.folder() / "cards" / name
    assert box(bios.new_game(name, components=kept))["Ear Trumpet"] == box(game)["Ear Trumpet"]


def test_every_mistake_is_named_and_nothing_changes():
    game = refereed()
    seen = game.draw_for_me()
    before = game.code()
    with pytest.raises(bios.BiosError) as error:
        game.enter_card(seen.upper(), epoch="III", eureka="encefalize", eurka="x", **SIDES)
    for told in ("already been in this game", "has I here", "'encephalize'", "mean 'eureka'"):
        assert told in str(error.value)
    assert game.code() == before
    assert not (home.folder() / "cards").exists()


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda: bios.new_game(seed=1), 'chance="ask"'),
        (lambda: refereed("megafauna"), "No card is coming off a deck"),
        (lambda: play_until(refereed(), lambda ask: ask.seat), "Nothing is being drawn"),
    ],
)
def test_a_card_is_entered_only_when_one_is_drawn(make, told):
    with pytest.raises(bios.BiosError, match=told):
        make().enter_card("flute")


def test_our_version_is_corrected_and_other_branches_and_comments_stay():
    game = refereed()
    first, second, third = names(game)[:3]
    game.choose(first)
    game.comment = "A good start"
    for tried in (second, third):
        game.choose(tried)
        game.undo()
    game.enter_card(third, eureka="prayer", keep=False)
    assert box(game)[third][1]["eureka"] == "prayer"
    assert box(game).keys() == box(refereed()).keys()
    assert len(game.branches) == 2
    game.undo()
    assert game.comment == "A good start"


def test_a_card_that_we_put_in_another_deck_leaves_both_decks_whole():
    game = refereed()
    sizes = {pile: len(cards) for pile, cards in session_of(game).engine.kit.piles.items()}
    game.enter_card(session_of(game).engine.kit.piles["industry II"][0], **SIDES)
    for each in (game, refereed()):
        assert {p: len(cards) for p, cards in session_of(each).engine.kit.piles.items()} == sizes


def test_two_tables_keep_their_cards_in_one_box_of_the_same_size():
    one, other = refereed(), refereed()
    one.enter_card("flute", **SIDES)
    other.enter_card("=drum", **SIDES)
    assert {"flute", "=drum"} <= set(names(refereed()))
    assert len(box(refereed())) == len(box(one))


def test_damaged_kept_cards_are_reported_and_left_alone():
    game = refereed()
    game.enter_card("flute", **SIDES)
    file = home.folder() / "cards" / "origins" / "ideas.csv"
    file.write_bytes(damaged := file.read_bytes().replace(b"art / prayer", b"arts"))
    assert "could not be kept" in game.enter_card("drum", **SIDES)
    assert file.read_bytes() == damaged
    with pytest.raises(bios.BiosError, match=r"(?s)cannot be used.*ideas\.csv, row"):
        refereed()


def test_a_card_that_would_spoil_the_kept_files_is_only_played():
    assert "could not be kept" in refereed().enter_card("*", **SIDES)
    assert "*" not in names(refereed())


def two_thousand_seven(deck, variants=()):
    seats = ["Red"] if variants else ["Red", "Green"]
    position = {"seats": seats, "variants": list(variants), "decks": {"I": deck}}
    return at_deck(refereed("origins2007", None, position=position))


def test_the_last_card_of_a_deck_is_asked_for_and_may_be_another():
    game = two_thousand_seven(["Verbs"])
    assert names(game) == ["Verbs"]
    game.enter_card("Ear Trumpet", **CARDS["origins2007"])
    assert "Verbs" not in box(game)


def test_a_card_that_left_unseen_is_not_asked_for_and_any_may_come_next():
    cards = ["Fire-Bearers", "Raft", "Verbs"]
    game = two_thousand_seven(cards, ["solitaire"])
    game.choose("Raft")
    assert sorted(names(at_deck(game))) == ["Fire-Bearers", "Verbs"]
    assert "draw" in game.decision.prompt
    (guessed,) = game.position()["burnt"]
    game.choose(guessed)
    assert {guessed, *game.position()["burnt"]} == {"Fire-Bearers", "Verbs"}


def test_any_free_brain_map_may_have_been_dealt():
    game = refereed("origins2007")
    assert len(names(game)) == 5
    game.choose(next(name for name in names(game) if name.endswith("(C)")))
    assert len(names(game)) == 4


def test_the_comet_is_one_of_two_answers_and_keeps_its_odds():
    position = {"turn": 11, "phase": "events"}
    game = refereed("megafauna", variants=["long-game"], position=position)
    assert names(game) == ["the comet", "another card"]
    comets = sum(game.fork(seed).draw_for_me() == "the comet" for seed in range(200))
    assert 25 <= comets <= 55  # One card in five (A6a).


def test_the_table_covers_a_secret_draw_and_refuses_a_stale_form():
    game = at_deck(refereed("origins2007"))
    table, sent = Table(game), []
    table._overlay.send = sent.append
    stale = {"stamp": table._stamp, "sheet": "ideas", "cells": {}, "keep": True}
    game.laid_open = False
    drawn = game.draw_for_me()
    game.undo()
    question = json.loads(table._overlay.moment)["question"]
    assert question["draw"]["secret"]
    assert question["before"] != drawn
    table._receive({"do": "enter card", "value": stale, "ticket": 1})
    assert "has moved" in sent[-1]["error"]
