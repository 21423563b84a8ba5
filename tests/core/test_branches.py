"""Branches and comments through the game object."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games import NAMES


def texts(game):
    return [step.text for step in game.log]


def names(game):
    return [branch.name for branch in game.branches]


def play(game, moves):
    for _ in range(moves):
        game.choose(game.decision.options[0])


def forked(name="origins"):
    """Two branches, with the game on the second, and the decision at which they part."""
    game = bios.new_game(name, 2, seed=3)
    play(game, 4)
    decision, step = game.decision, len(game.log)
    play(game, 6)
    game.branches[0].switch(step)
    game.choose(decision.options[1])
    return game, decision


@pytest.mark.parametrize("name", NAMES)
def test_branches_keep_their_order_comments_and_cursor_in_a_save(name, tmp_path):
    game, decision = forked(name)
    game.laid_open = True
    game.comment = "<b>bold?</b>"
    assert names(game)[0] == "First line"
    assert names(game)[1].endswith(f"{decision.seat}: {decision.options[1].name}")
    assert f"instead of {decision.options[0].name}" in repr(game.branches)
    game.back("rule")
    game.save(tmp_path / "game.json")
    again = bios.load(tmp_path / "game.json")
    again.laid_open = True
    assert repr(again.branches) == repr(game.branches)
    assert texts(again) == texts(game)
    again.branches[1].switch()
    assert again.comment == "<b>bold?</b>"
    again.branches[0].switch()
    assert again.comment == ""
    assert "They part in" in repr(again.branches[0].compare(again.branches[1]))


def test_a_branch_stays_valid_as_it_grows_and_repeating_a_choice_makes_none():
    game, _ = forked()
    first, second = game.branches
    play(game, 2)
    log = texts(game)
    first.switch()
    game.undo()
    game.undo()
    play(game, 1)
    assert (first.is_current, second.is_current, len(game.branches)) == (True, False, 2)
    second.switch()
    assert texts(game) == log


def test_deleting_keeps_what_another_branch_shares(tmp_path):
    game, decision = forked()
    first, second = game.branches
    log = texts(game)
    game.undo()
    game.comment = "shared"
    first.switch()
    game.comment = "doomed"
    first.delete()
    assert (game.decision.prompt, game.comment) == (decision.prompt, "shared")
    second.switch()
    assert (texts(game), names(game)) == (log, ["First line"])
    game.save(tmp_path / "game.json")
    assert "doomed" not in (tmp_path / "game.json").read_text(encoding="utf-8")
    with pytest.raises(bios.BiosError, match="no longer in this game"):
        first.switch()
    with pytest.raises(bios.BiosError, match="only branch"):
        second.delete()


def test_undo_keeps_the_deck_and_only_a_reshuffle_changes_it(tmp_path):
    game = bios.new_game("origins", 2, seed=3, bots="greedy")
    game.step("game")
    log = texts(game)
    game.branches[0].switch(150)
    game.step("game")
    assert (texts(game), len(game.branches)) == (log, 1)
    game.branches[0].switch(150)
    game.reshuffle(4)
    assert texts(game) == log[:150]
    for _ in range(12):
        game.step("turn")
    assert len(game.branches) == 2 and texts(game) != log[: len(game.log)]
    game.save(tmp_path / "game.json")
    again = bios.load(tmp_path / "game.json")
    again.branches[0].switch()
    assert (texts(again), again.differs) == (log, [])
    assert texts(bios.resume(again.code())) == log


def test_a_comparison_is_made_where_the_shorter_branch_has_got_to():
    game, _ = forked()
    first, second = game.branches
    first.switch()
    play(game, 40)

    def turns(comparison):
        return [
            line.split(". Turn ")[1].split(",")[0] for line in repr(comparison).split("\n")[1:3]
        ]

    assert len(set(turns(first.compare(second)))) == 1
    assert len(set(turns(first.compare(second, ends=True)))) == 2
    swapped = {
        row._replace(left=row.right, right=row.left) for row in second.compare(first).differences
    }
    assert swapped == set(first.compare(second).differences) != set()
    assert first.is_current


def test_a_secret_choice_does_not_name_its_branch():
    game = bios.new_game("origins2007", 2, seed=3)
    session = session_of(game)
    while not (session.ask.knowers and len(session.ask.options) > 1):
        game.choose(session.advice(session.node, "greedy"))
    options = game.decision.options
    game.choose(options[0])
    game.undo()
    game.choose(options[1])
    assert names(game)[1].endswith(": a secret choice")
    game.laid_open = True
    assert names(game)[1].endswith(options[1].name)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda game: game.branches[0].switch(10**6), "steps 1 to"),
        (lambda game: game.branches[0].compare(game.branches[0]), "same branch twice"),
        (lambda game: game.branches[0].compare(1), "another of the same game"),
        (lambda game: setattr(game, "comment", 5), "A comment is text"),
        (lambda game: game.reshuffle("soon"), "seed"),
        (lambda game: game.export("unwritten.html", hands="Gren"), "choice of hands"),
    ],
)
def test_a_slip_is_explained(slip, words):
    with pytest.raises(bios.BiosError, match=words):
        slip(forked()[0])
