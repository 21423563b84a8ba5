"""What a seat is shown of a game with secrets, from Python."""

from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.cli.transcript import transcript
from bios_notebook.core import scenarios
from bios_notebook.core.game import session_of
from bios_notebook.core.playout import play_out
from bios_notebook.core.steps import step_seen_by
from bios_notebook.teaching import stages
from bios_notebook.teaching.lesson_files import PartEntry
from tests.hands import twins
from tests.hands.magpie import BACK, RULESET, magpie

ALONE = [None, "random", "random"]


def texts(log):
    return [step.text for step in log]


def test_a_confided_step_gives_others_only_its_cover_and_the_facts_in_it():
    game = magpie(hands={"Elm": ["onyx"]})
    game.choose("steal")
    for knower in ("Ash", "Elm"):
        step = game.seen_by(knower).log[-2]
        assert step.text == 'Ash steals "onyx" from Elm.'
        assert "card:onyx" in step.things
    for other in ("Oak", None):
        reaching, step, _ = game.seen_by(other).log[-3:]
        assert (step.text, step.facts) == ("Ash steals from Elm.", {"victim": "Elm"})
        assert step.parent is reaching


def test_the_cause_of_a_step_is_covered_too():
    game = magpie(hands={"Ash": ["onyx"]})
    game.choose("rest")
    session = session_of(game)
    play = session.engine._waiting_run(session.node).play
    play.confide("Ash", "Ash", "{seat} has {card}.", "{seat} has a card.", card="onyx")
    play.say("Ash", "So it is.")
    cause, effect = (step_seen_by(step, "Elm") for step in play.steps[-2:])
    assert effect.parent is cause
    assert cause.text == "Ash has a card."


def test_a_secret_choice_hides_its_options_refusals_and_answer():
    game = magpie(hands={"Ash": ["onyx", "flint"]})
    game.choose("rest")
    assert game.decision.options == ["onyx", "keep"]
    assert [each.option for each in game.decision.refusals] == ["flint"]
    theirs = game.seen_by("Elm").decision
    assert (theirs.seat, theirs.options, theirs.refusals) == ("Ash", [], [])
    game.choose("keep")
    assert 'Ash chooses "keep".' in texts(game.seen_by("Ash").log)
    assert "Ash chooses in secret." in texts(game.log)


def test_a_lone_secret_option_is_still_asked():
    game = magpie(hands={"Ash": ["flint"]})
    game.choose("rest")
    assert game.decision.options == ["keep"]


def test_guessing_at_a_bots_secret_choice_tells_nothing():
    game = magpie(bots=["random", None, "random"], hands={"Ash": ["onyx", "flint"]})
    game.choose("rest")
    errors = set()
    for guess in ("onyx", "flint", "topaz"):
        for attempt in (game.choose, game.preview):
            with pytest.raises(bios.IllegalChoice, match="Ash's secret") as caught:
                attempt(guess)
            errors.add(str(caught.value))
    assert len(errors) == 1
    game.laid_open = True
    game.choose("onyx")
    assert 'Ash plays "onyx".' in texts(game.log)


@pytest.mark.parametrize(
    ("option", "position", "foreseen"),
    [
        ("draw", {"deck": ["onyx"]}, []),
        ("steal", {"hands": {"Elm": ["onyx"]}}, ["Ash reaches for a card."]),
        ("ransack", {"piles": {"Elm": ["onyx", "coral"]}}, ['Ash takes "coral".']),
    ],
)
def test_a_preview_stops_before_a_card_comes_to_light(option, position, foreseen):
    game = magpie(bots=ALONE, **position)
    assert texts(game.preview(option)) == foreseen
    game.laid_open = True
    assert "onyx" in repr(game.preview(option))


def test_a_preview_does_not_run_into_another_seats_phase():
    assert texts(magpie(bots=ALONE).preview("rest")) == ['Ash chooses "rest".']


def test_one_person_keeps_their_own_view_while_bots_move():
    game = magpie(bots=ALONE, deck=["onyx"])
    game.choose("rest")
    session_of(game).choose("draw")
    assert game.log[-1].text == "Elm draws a card."
    assert game.seen_by("Elm").log[-1].text == 'Elm draws "onyx".'


def test_among_several_people_the_log_is_the_asked_ones_and_the_repr_nobodys():
    game = magpie(deck=["onyx"])
    game.choose("draw")
    assert game.log[-1].text == 'Ash draws "onyx".'
    game.choose("keep")
    assert "onyx" not in repr(game.log)
    game.back()
    game.back()
    assert "onyx" not in repr(game)


def test_bots_alone_and_dictated_draws_start_laid_open():
    assert magpie(bots="random").laid_open
    assert magpie(chance="ask").laid_open
    assert not magpie(bots=ALONE).laid_open
    assert any('draws "' in line for line in transcript(magpie(bots="random")))


def test_a_fork_stays_as_open_as_its_game():
    game = magpie()
    assert not game.fork().laid_open
    game.laid_open = True
    assert game.fork().laid_open


def test_bad_arguments_are_explained():
    with pytest.raises(bios.BiosError, match="Ash"):
        magpie().seen_by("Ahs")
    with pytest.raises(bios.BiosError, match="True or False"):
        bios.table(magpie(), laid_open="no")


def test_a_bot_gets_its_seats_view_even_when_all_is_laid_open(monkeypatch):
    shown = []
    monkeypatch.setitem(RULESET.bots, "hoarder", lambda s: shown.append(s.state) or "rest")
    session = session_of(magpie(bots="hoarder", hands={"Ash": ["onyx"], "Elm": ["coral"]}))
    session.answer_for_bot()
    assert shown[0].hands == {"Ash": ["onyx"], "Elm": [BACK], "Oak": []}


def test_no_view_is_made_for_a_bot_that_never_looks(monkeypatch):
    monkeypatch.setattr(RULESET, "seen_by", None)
    assert play_out(session_of(magpie(bots="random")).engine).turn > RULESET.turn_cap


def test_a_playout_matches_a_session():
    game = magpie(bots="hoarder")
    game.step("game")
    assert play_out(session_of(game).engine) == session_of(game).state


@pytest.mark.parametrize(
    ("rivals", "stated", "shown"),
    [({"Elm": "random"}, None, False), ({"Elm": "random"}, True, True), ({}, None, True)],
)
def test_a_lesson_hides_only_its_rivals_cards_unless_told(rivals, stated, shown):
    question = {"prompt": "?", "choices": ["a", "b"], "answer": "a", "why": "", "rule": "1"}
    part = PartEntry(
        title="",
        text="",
        seats=["Ash", "Elm"],
        rivals=rivals,
        laid_open=stated,
        question=[question],
    )
    session = stages.prepared(RULESET, part, {})
    assert session.laid_open is stages.still(session, 1).laid_open is shown


def test_a_scenario_is_laid_open_unless_told(tmp_path):
    entry = '[[scenario]]\ntitle = ""\ntext = ""\nrules = ["1"]\nseats = ["Ash", "Elm"]\n'
    text = f'format = 1\n{entry}name = "a"\n{entry}name = "b"\nlaid_open = false\n'
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    assert [each.game().laid_open for each in scenarios.read(RULESET, tmp_path)] == [True, False]


def where(state, card):
    """The hiding place of a card that Ash cannot see."""
    places = {"deck": state.deck}
    for seat in ("Elm", "Oak"):
        places |= {f"{seat}'s hand": state.hands[seat], f"{seat}'s pile": state.piles[seat][:-1]}
    return next((name for name, cards in places.items() if card in cards), None)


def test_changing_a_hidden_card_changes_nothing_that_another_seat_sees():
    compared = 0
    for seed in range(30):
        dice = Random(seed)
        pair = dice.sample(["onyx", "flint", "topaz"], 2)
        games = []
        for card in pair:
            hidden = {"hands": {"Elm": [card]}, "piles": {"Oak": ["beryl"]}}
            if seed % 2:
                hidden = {"hands": {"Oak": ["beryl"]}, "piles": {"Elm": [card, "coral"]}}
            games.append(magpie(seed=seed, bots=ALONE, **hidden))
        places = {where(session_of(games[0]).state, card) for card in pair}

        def still_hidden(state, pair=pair, places=places):
            return {where(state, card) for card in pair} == places

        compared += twins.compare(games, "Ash", pair, still_hidden, dice, 20, tables=seed < 8)
    assert compared > 100
