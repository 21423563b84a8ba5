"""The one-click answers: right in known positions, and sound at every cursor."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.guide import guide_to
from bios_notebook.games import find

RULESET = find("origins")
REPLIES = RULESET.tutor().replies
TURN, HUNGER, JOURNEYS, GROWTH, THREATS, STANDINGS = REPLIES
GAMES = [
    (3, ()),
    (4, ("advanced",)),
    (2, ("advanced", "yrr")),
    (2, ("merfolk", "custom-map", "random-map")),
    (1, ("advanced", "solitaire")),
    (2, ("advanced", "cooperative")),
]


def played(players, variants=(), seed=1, bot="random", turns=400):
    game = bios.new_game(
        "origins", players, seed=seed, variants=variants, bots=[bot] * players, turn_cap=turns
    )
    game.step("game")
    return session_of(game)


def reply(session, question, seat=None):
    state = session.state
    return REPLIES[question](session.engine.kit, state, session.ask, seat or state.seat)


def text(answer):
    return " ".join(line.text for line in answer.lines)


def waiting(session, topic):
    """Put the cursor on each decision of a topic in turn, and give the node that answered it."""
    for node, answered in zip(session.line, session.line[1:], strict=False):
        if node.ask and node.ask.topic == topic:
            session.seek(node.end)
            yield answered


@pytest.mark.parametrize(("players", "variants"), GAMES)
def test_every_reply_is_short_and_changes_nothing(players, variants):
    session = played(players, variants)
    guide, kit, end = guide_to(RULESET.title, RULESET.folder), session.engine.kit, session.cursor
    for cursor in [1, 2, 12, *range(20, end, end // 25), end - 1, end]:
        session.seek(cursor)
        before, seat = RULESET.describe(kit, session.state), kit.seats[cursor % players]
        for question in REPLIES:
            answer = reply(session, question, seat)
            assert 1 <= len(answer.lines) <= 11
            for line in answer.lines:
                assert guide[line.rule] and line.text.endswith((".", "?", ")"))
        assert RULESET.describe(kit, session.state) == before
