"""Saves and codes give back the same game, or as much of it as today's rules allow."""

import json
import os
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.stored.differences import agrees
from bios_notebook.games.origins import invariants
from tests.core.helpers import (
    RULESET,
    board,
    bots_game,
    gift_in_turn,
    moment,
    people,
    play,
    reloaded,
    seek,
    texts,
    tree,
)

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saves")


@pytest.fixture(scope="module", params=["save", "code"])
def stored(request, folder):
    """Stores a game now, and gives the function that opens it later."""

    def store(game):
        if request.param == "code":
            code = game.code()
            return lambda: bios.resume(code)
        game.save(folder / "stored.json")
        return lambda: bios.load(folder / "stored.json")

    return store


def test_each_decision_of_the_first_turns_comes_back(stored):
    game = people(bots=[None, "random"], chance="ask")
    for answer in range(40):
        twin = stored(game)()
        assert (moment(twin), tree(twin), twin.differs) == (moment(game), tree(game), [])
        assert moment(play(twin, 1, answer)) == moment(play(game, 1, answer))


@pytest.mark.parametrize("variants", [(), ("advanced", "random-map")])
@settings(max_examples=10)
@given(share=st.integers(0, 100), cut=st.booleans())
def test_any_moment_comes_back_with_the_same_future(stored, variants, share, cut):
    whole = bots_game(20, variants=variants)
    game = seek(whole.fork(), len(whole.log) * share // 100)
    twin = stored(game.fork() if cut else game)()
    assert moment(twin) == moment(game)
    twin.step("game")
    assert moment(twin) == moment(whole)


def test_a_finished_game_comes_back_with_its_result(stored):
    game = bots_game(None)
    assert game.result.finished
    assert moment(stored(game)()) == moment(game)


def test_a_reseeded_fork_with_a_bot_overruled_comes_back(stored):
    game = people(bots="random", turn_cap=12)
    game.choose(game.decision.options[0])
    for _ in range(6):
        game.step("turn")
    game = game.fork(seed=1)
    twin = stored(game)()
    assert tree(twin) == tree(game)
    game.step("game")
    twin.step("game")
    assert moment(twin) == moment(game)


def test_a_game_begun_from_a_position_comes_back(stored):
    game = bios.new_game("origins", seed=2, position=play(people(), 21).position())
    for answers in (0, 30):
        assert moment(stored(play(game, answers))()) == moment(game)


@given(st.lists(st.sampled_from(["play", "play", "undo", "phase", "rule", "comment"]), max_size=20))
def test_a_save_keeps_every_branch_and_comment(folder, moves):
    game = play(people(bots=[None, "random"]), 6)
    session = session_of(game)
    for number, move in enumerate(moves):
        if move == "play":
            if game.decision:
                game.choose(game.decision.options[number % len(game.decision.options)])
            play(game, 3, number)
        elif move == "comment":
            session.comment(f'<b>"Wów"</b>\n{number}')
        elif move != "undo":
            game.back(move)
        elif session.undo_target():
            game.undo()
    twin = reloaded(game, folder)
    assert (moment(twin), tree(twin)) == (moment(game), tree(game))
    twin.save(folder / "again.json")
    assert (folder / "again.json").read_bytes() == (folder / "game.json").read_bytes()


def test_a_changed_turn_of_a_save_is_read_only_and_the_rest_replays(monkeypatch, folder):
    game = play(people(), 30)
    session_of(game).comment("mine")
    game.save(folder / "old.json")
    gift_in_turn(monkeypatch, 2)
    twin = bios.load(folder / "old.json")
    assert twin.differs == [2]
    assert (board(twin), twin.decision) == (board(game), game.decision)
    assert list(session_of(twin).comments.values()) == ["mine"]
    assert texts(twin.log[-5:]) == texts(game.log[-5:])

    twin.back("game")
    twin.step("turn")
    twin.step("turn")
    assert "Turn 2 was played under rules or cards that have since changed" in twin.log[-1].text
    old = [node.answer.name for node in session_of(game).line if node.answer and node.turn == 2]
    for name in old:
        twin.step("rule")
        assert twin.log[-1].text.endswith(name)
        assert (twin.decision, twin.position()["turn"]) == (None, 2)
    with pytest.raises(bios.IllegalChoice):
        twin.choose(old[0])


def test_a_code_falls_back_on_its_latest_turn(monkeypatch):
    game = play(people(), 30)
    code = game.code()
    gift_in_turn(monkeypatch, 2)
    twin = bios.resume(code)
    assert twin.differs == list(range(board(game)["turn"]))
    assert (board(twin), twin.decision) == (board(game), game.decision)


def test_a_changed_last_turn_is_played_again_from_its_start(monkeypatch, stored):
    reopen = stored(bots_game(4))
    gift_in_turn(monkeypatch, 4)
    twin = reopen()
    assert twin.differs == [4]
    assert (twin.is_over, board(twin)["turn"]) == (False, 4)
    twin.step("game")
    assert "A chit falls from the sky." in [step.text for step in twin.log]


@pytest.mark.parametrize("turn", [2, 4])
def test_a_game_that_differs_can_be_stored_again_either_way(monkeypatch, stored, folder, turn):
    reopen = stored(bots_game(4))
    gift_in_turn(monkeypatch, turn)
    game = reopen()
    game.back("rule")
    again = reloaded(game, folder)
    assert (moment(again), again.differs) == (moment(game), game.differs)
    again = bios.resume(game.code())
    assert (board(again), again.differs) == (board(game), game.differs)
    game.step("game")
    again.step("game")
    assert board(again) == board(game)


def change_cards(monkeypatch, change):
    """Give each new game's kit other cards: `change(card)` is a card's new form."""
    make_kit = type(RULESET).kit

    def changed(ruleset, setup):
        kit = make_kit(ruleset, setup)
        kit.cards = {name: change(card) for name, card in kit.cards.items()}
        return kit

    monkeypatch.setattr(type(RULESET), "kit", changed)


def test_a_save_keeps_its_positions_after_the_cards_have_lost_their_events(monkeypatch, folder):
    game = bots_game(None)
    game.save(folder / "old.json")
    change_cards(monkeypatch, lambda card: replace(card, events=()))
    twin = bios.load(folder / "old.json")
    assert twin.differs
    assert starts(twin).items() >= starts(game).items()


def starts(game):
    session = session_of(game)
    describe = partial(RULESET.describe, session.engine.kit)
    return {node.turn: describe(node.start) for node in session.line if node.opens_turn}


@pytest.mark.parametrize(
    ("banned", "differs", "turn"), [({3}, [2, 3], 6), ({3, 4, 5}, [2, 3, 4, 5], 2)]
)
def test_a_position_that_has_become_impossible_is_kept_and_passed_over(
    monkeypatch, folder, banned, differs, turn
):
    bots_game(5).save(folder / "old.json")
    gift_in_turn(monkeypatch, 2)
    monkeypatch.setattr(invariants, "unrest", lambda kit, state: ["No."] * (state.turn in banned))
    twin = bios.load(folder / "old.json")
    assert (twin.differs, board(twin)["turn"]) == (differs, turn)
    assert moment(reloaded(twin, folder)) == moment(twin)
    old, new = (json.loads((folder / name).read_bytes()) for name in ("old.json", "game.json"))
    assert [t["position"] for t in new["turns"][:6]] == [t["position"] for t in old["turns"]]


@pytest.mark.parametrize(
    ("error", "raised"),
    [(OSError(28, "No space left"), bios.BiosError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_save_leaves_the_old_file_whole(monkeypatch, tmp_path, error, raised):
    def fail(descriptor):
        raise error

    game, path = people(), tmp_path / "game.json"
    game.save(path)
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        play(game, 3).save(path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_short_games_code_is_short():
    game = people(bots="greedy", turn_cap=20)
    game.step("game")
    assert len(game.code()) < 2000
    assert game.code().replace(".", "").isalnum()


# The samples stay as they are. Cards and rules may move on, so their turns need not replay alike.


def frozen_position():
    return json.loads((FROZEN / "position-1.json").read_bytes())


def test_the_frozen_save_opens_whole():
    game = bios.load(FROZEN / "save-1.json")
    session, saved = session_of(game), json.loads((FROZEN / "save-1.json").read_bytes())
    nodes = [node for tip in (session.line[-1], *session.other_tips) for node in tip.ancestry()]
    given = {answer for node in nodes for answer in node.given}
    assert given >= {tuple(answer) for turn in saved["turns"] for answer in turn["answers"]}
    assert (len(session.other_tips), list(session.comments.values())) == (1, ["Café or cave?"])
    assert_goes_on_from_the_frozen_position(game)


def test_the_frozen_code_opens_whole():
    assert_goes_on_from_the_frozen_position(bios.resume((FROZEN / "code-1.txt").read_text("ascii")))


def test_the_frozen_position_opens_whole():
    position = frozen_position()
    game = bios.new_game("origins", position=position)
    assert agrees(position, game.position())
    assert_goes_on_from_the_frozen_position(game)


def assert_goes_on_from_the_frozen_position(game):
    position = frozen_position()
    start = starts(game)[position["turn"]]
    assert game.seats == position["seats"]
    assert agrees({key: position[key] for key in position.keys() & start.keys()}, start)
    assert board(play(game, 20))["turn"] > position["turn"]


@pytest.mark.skipif(os.name == "nt", reason="Windows allows such names, and few users any links")
def test_odd_paths_give_a_save_or_a_clear_error(tmp_path):
    with pytest.raises(bios.BiosError, match="Type its name afresh"):
        people().save(tmp_path / "half \ud800.json")
    (loop := tmp_path / "loop.json").symlink_to(loop)
    people().save(loop)
    assert bios.load(loop).position() == people().position()
