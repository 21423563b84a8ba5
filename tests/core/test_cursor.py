"""Stepping, undoing and branching."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bios_notebook as bios
from bios_notebook.core.game import session_of
from tests.core.helpers import board, bots_game, moment, people, play, seek, texts, tree


def stops(game, move, unit):
    found = [len(game.log)]
    while True:
        move(unit)
        if len(game.log) == found[-1]:
            return found
        found.append(len(game.log))


@pytest.mark.parametrize("unit", ["rule", "phase", "turn", "game"])
def test_back_visits_the_moments_that_step_visited(unit):
    game = people(bots="random", turn_cap=4)
    game.back("game")
    forward = stops(game, game.step, unit)
    assert game.is_over
    assert stops(game, game.back, unit) == forward[::-1]
    assert stops(game, game.step, unit) == forward


def test_a_rule_is_one_step_and_the_log_follows_the_cursor():
    game = bots_game(2)
    whole = texts(game.log)
    game.back("game")
    for count in range(1, len(whole) + 1):
        assert texts(game.log) == whole[:count]
        assert game.is_over == (game.result is not None) == (count == len(whole))
        game.step("rule")


def test_phases_and_turns_stop_on_their_first_step():
    game = seek(bots_game(3), 1)
    seen = []
    for unit in ("phase", "phase", "phase", "phase", "turn"):
        game.step(unit)
        seen.append((game.position()["turn"], game.position()["phase"], game.log[-1].depth))
    phases = [(1, "challenge"), (1, "activities"), (1, "footprint"), (2, "challenge")]
    assert seen == [(*phase, 0) for phase in [*phases, (3, "challenge")]]


def test_between_decisions_nobody_is_asked_and_nobody_can_choose():
    game = people()
    option = game.decision.options[0]
    game.back("rule")
    before = moment(game)
    assert game.decision is None
    for move in (game.choose, game.preview):
        with pytest.raises(bios.IllegalChoice, match=r"between decisions.*step\(\)"):
            move(option)
    assert moment(game) == before


def test_nobody_can_choose_after_the_end():
    game = bots_game(2)
    assert (game.decision, game.result.finished, game.result.winners) == (None, False, [])
    with pytest.raises(bios.IllegalChoice, match="game is over"):
        game.choose("skip")


@pytest.mark.parametrize("unit", ["rule", "phase", "turn", "game"])
def test_a_persons_decision_stops_stepping(unit):
    game = people()
    before = moment(game)
    game.step(unit)
    assert moment(game) == before


def test_bots_decide_only_when_stepped():
    game = people(bots=["random", None])
    assert game.decision.seat == game.seats[0]
    game.step("game")
    assert game.decision.seat == game.seats[1]


def test_undo_and_redo_pass_over_bots_answers():
    game = people(bots=[None, "random"])
    moments = []
    for answer in range(12):
        game.step("game")
        moments.append(moment(game))
        play(game, 1, answer)
    tip = moment(game)
    for expected in reversed(moments):
        game.undo()
        assert moment(game) == expected
    with pytest.raises(bios.BiosError, match="nothing to undo"):
        game.undo()
    for expected in [*moments[1:], tip]:
        game.redo()
        assert moment(game) == expected
    with pytest.raises(bios.BiosError, match="nothing to redo"):
        game.redo()


def test_among_bots_undo_takes_back_the_last_decision_of_all():
    game = bots_game(3)
    tip = moment(game)
    answered = [n for n in session_of(game).line if n.answer and n.answer.seat]
    game.undo()
    assert len(game.log) == answered[-1].parent.end
    assert answered[-1].answer.name in game.decision.options
    game.redo()
    assert moment(game) == tip


def test_another_answer_starts_a_branch_and_the_old_one_stays():
    game = people()
    session = session_of(game)
    first, second = game.decision.options[:2]
    game.choose(first)
    session.comment("the obvious move")
    play(game, 5)
    old = moment(game)
    game.back("game")
    game.redo()
    game.choose(second)
    assert len(tree(game)) == 2
    assert "the obvious move" not in [comment for _, comment in tree(game)[0]]
    session.switch(session.other_tips[0])
    assert moment(game) == old
    assert (("person", game.seats[0], first.name), "the obvious move") in tree(game)[0]


def test_the_same_answer_again_starts_no_branch():
    game = people()
    option = game.decision.options[0]
    game.choose(option)
    before = tree(game)
    game.undo()
    game.choose(option)
    assert tree(game) == before


def test_an_empty_comment_removes_the_old_one():
    session = session_of(play(people(), 2))
    session.comment("why?")
    assert list(session.comments.values()) == ["why?"]
    session.comment("")
    assert session.comments == {}


@given(st.integers(1, 150))
def test_a_fork_starts_at_the_cursor_and_leaves_its_parent_alone(cursor):
    whole = texts(bots_game().log)
    game = seek(bots_game(), cursor)
    before = moment(game)
    twin = game.fork()
    assert moment(twin) == before
    twin.step("game")
    assert texts(twin.log) == whole
    assert moment(game) == before


def test_forks_share_their_past():
    game = play(people(), 5)
    assert all(a is b for a, b in zip(game.log, game.fork(seed=1).log, strict=True))


def test_a_seeded_fork_keeps_the_past_and_redraws_the_future():
    game = seek(bots_game(), 3)
    markets = []
    for seed in (1, 2, 1):
        twin = game.fork(seed=seed)
        assert moment(twin) == moment(game)
        twin.step("turn")
        markets.append(board(twin)["market"])
    assert markets[0] == markets[2] != markets[1]


@pytest.mark.parametrize("seed", ["7", 1.5, True])
def test_a_forks_seed_is_a_whole_number(seed):
    with pytest.raises(bios.BiosError, match="whole number"):
        people().fork(seed=seed)
