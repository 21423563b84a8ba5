"""The scene agrees with the rules at every kind of moment."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.session import Session
from bios_notebook.widgets import moments
from bios_notebook.widgets.picture import picture
from bios_notebook.widgets.text import text_board
from tests.games.scenes import things_of

GUIDE = bios.rulebook("origins")
SETUPS = [([], 2), ([], 4), (["advanced"], 4), (["advanced", "yrr"], 3)] + [
    ([name], min(variant.players)) for name, variant in bios.variants("origins").items()
]


def decisions(variants: list[str], players: int, most: int) -> Iterator[Session]:
    """A game that is mostly sensible, so that it gets far, and partly random, so that it varies."""
    session = session_of(bios.new_game("origins", players, seed=5, variants=variants))
    dice = Random(5)
    for _ in range(most):
        if not session.ask:
            return
        yield session
        wild = dice.random() < 0.25
        session.choose(
            dice.choice(session.ask.options) if wild else session.advice(session.node, "greedy")
        )


@pytest.mark.parametrize(("variants", "players"), SETUPS, ids=str)
def test_every_option_and_refusal_points_at_something_on_the_table(variants, players):
    for session in decisions(variants, players, most=250 if players > 2 else 100):
        scene, decision = moments.scene_of(session), session.decision
        assert decision
        for each in (*decision.options, *(r for r in decision.refusals if r.listed)):
            assert not each.thing or scene.find(each.thing), (decision.prompt, each.thing)
        assert {*scene.option_warnings, *scene.meanings} <= {o.name for o in decision.options}


@pytest.mark.parametrize("variants", [[], ["advanced"], ["custom-map"]], ids=str)
def test_things_have_glyphs_and_sections_that_exist_and_cards_lie_in_one_place(variants):
    for session in islice(decisions(variants, 3, most=400), 0, None, 5):
        scene = moments.scene_of(session)
        things = [*things_of(scene), *scene.map.ground.legend, *scene.meanings.values()]
        assert {thing.glyph for thing in things} <= {"", *scene.glyphs}
        assert {thing.rule for thing in things} <= {"", *GUIDE}
        cards = Counter(t.id for t in things_of(scene) if t.id.startswith("card:"))
        assert max(cards.values(), default=1) == 1


def test_each_icon_of_the_current_row_can_be_chosen_or_says_why_not():
    for session in decisions([], 3, most=400):
        assert session.ask and session.decision
        if session.ask.topic == "row":
            prefix = f"activity:{session.state.progress.row}:"
            icons = {name for name in moments.scene_of(session).homes if name.startswith(prefix)}
            known = (*session.decision.options, *session.decision.refusals)
            assert icons <= {each.thing for each in known}


def test_the_worked_examples_have_scenes_between_their_decisions_too():
    ruleset = session_of(bios.new_game("origins", seed=1)).engine.ruleset
    for scenario in ruleset.scenarios():
        session = session_of(scenario.game())
        for cursor in range(1, session.line[-1].end + 1, 7):
            session.seek(cursor)
            assert moments.scene_of(session).panels


def test_comparing_scenes_finds_only_what_a_step_changed():
    game = bios.new_game("origins", ["Black", "Green"], seed=7)
    session = session_of(game)
    seat = session.state.seat
    game.choose("specialize")
    before, card = moments.scene_of(session), game.decision.options[0]
    game.choose(card)
    changed = moments.scene_of(session).changed_since(before)
    assert changed == {card.thing, f"domain:{seat}:free_will", f"domain:{seat}:elders"}


def test_ids_are_found_as_sentences_spell_them():
    scene = moments.scene_of(session_of(bios.new_game("origins", ["Black", "Green"], seed=1)))
    assert scene.find("track:Footprint") == "track:footprint"
    assert scene.find("domain:Black:Free Will") == "domain:Black:free_will"
    assert scene.find("row:anything") == scene.find("") == ""


@pytest.mark.parametrize(("variants", "look"), [([], "dim"), (["advanced"], "")])
def test_advanced_icons_are_dimmed_in_the_basic_game(variants, look):
    scene = moments.scene_of(session_of(bios.new_game("origins", 2, seed=7, variants=variants)))
    assert {thing.look for thing in things_of(scene) if thing.glyph in ("trade", "war")} == {look}


def test_the_text_board_and_the_picture_follow_the_position():
    session = session_of(bios.new_game("origins", ["Black", "Green"], seed=7, bots="greedy"))
    first = text_board(session), picture(session).tobytes()
    assert "Zimbabwe: Black has a Migrant here." in first[0]
    assert all(card.casefold() in first[0].casefold() for card in session.state.market_cards)
    session.step("game")
    assert session.result and session.result.text in text_board(session)
    assert picture(session).tobytes() != first[1]
