"""Resume codes: the current line's answers, and the latest turn's start to fall back on."""

from .differences import agrees, difference, merged
from .engine import Answer, Engine, Node
from .packing import pack, unpack
from .replay import Replayer, answers_in, turns_of
from .ruleset import GameState, Json
from .saves import FindRuleset
from .session import Session
from .setups import describe_setup, restore_setup

PREFIX = "bios"
VERSION = 1


def encode(session: Session) -> str:
    describe = Replayer(session.engine).describe
    turns = turns_of(session.line[-1])
    assert turns[0][0].start and turns[-1][0].start
    first = describe(turns[0][0].start)
    code = {
        "setup": describe_setup(session.engine.setup),
        "first": first,
        "latest": difference(first, describe(turns[-1][0].start)),
        "answers": [answers_in(nodes) for nodes in turns],
        "behind": session.line[-1].end - session.cursor,
    }
    return pack(PREFIX, VERSION, code)


def _replay_past(
    replayer: Replayer, start: GameState, turns: list[list[Answer]], latest: Json
) -> Node | None:
    """The last node before the latest turn; all read-only if it no longer leads there."""
    node: Node | None = None
    state: GameState | None = start
    for answers in turns:
        nodes = replayer.turn(node, state, answers, None) if state else None
        if nodes is None:
            break
        node, state = nodes[-1], nodes[-1].after
    else:
        if state and agrees(latest, replayer.describe(state)):
            return node
    past = [answer for answers in turns for answer in answers]
    return replayer.kept(None, start, past, replayer.build(latest))


def decode(text: object, find: FindRuleset) -> Session:
    from .schemas import Code, validated

    code = validated(Code, unpack(PREFIX, VERSION, text), "The code")
    ruleset = find(code.setup.get("game"))
    replayer = Replayer(Engine(ruleset, restore_setup(ruleset, code.setup)))
    *past, last = ([Answer(*answer) for answer in turn] for turn in code.answers)
    first = replayer.build(code.first)
    parent = _replay_past(replayer, first, past, merged(code.first, code.latest))
    start = parent.after if parent and parent.after else first
    nodes = replayer.turn(parent, start, last, None) or [replayer.kept(parent, start, last, start)]
    session = Session(replayer.engine, nodes[-1])
    if not session.differs:
        session.seek(session.cursor - code.behind)
    return session
