"""Resume codes: the current line's answers, and the latest turn's start to fall back on."""

from typing import TYPE_CHECKING

from ..engine import Answer, Engine, Kept, Node
from ..errors import BiosError
from ..ruleset import GameState, Json
from ..session import Session
from ..setups import describe_setup, restore_setup
from .differences import agrees, difference, merged
from .marks import Marks, read_mark
from .packing import pack, unpack
from .replay import Replayer, answers_in, turns_of
from .saves import FindRuleset

if TYPE_CHECKING:
    from .schemas import Code

PREFIX = "bios"
VERSION = 1


def encode(session: Session, marks: Marks | None = None) -> str:
    """Give the same `marks` each time to a game that is encoded again and again."""
    engine, line = session.engine, session.line
    describe = Replayer(engine).describe
    last = turns_of(line[-1])[-1]
    earlier = line[: -len(last)]
    # Marks are read by replaying, so whatever leads up to a read-only turn goes by name.
    named = max((index + 1 for index, node in enumerate(earlier) if node.kept), default=0)
    opening = line[named].start
    assert opening and last[0].start
    first, latest = describe(opening), describe(last[0].start)
    code = {
        "setup": {key: value for key, value in describe_setup(engine.setup).items() if value != {}},
        "differs": session.differs,
        "kept": answers_in(earlier[:named]),
        "past": (marks or Marks()).of(engine.setup, earlier[named:]),
        "latest": latest,
        "answers": answers_in(last),
        "end": difference(latest, describe(engine.state(line[-1]))),
        "behind": line[-1].end - session.cursor,
    }
    code = {key: value for key, value in code.items() if value}
    if first != describe(engine.ruleset.unboxed(engine.kit)):
        code["first"] = difference(latest, first)
    return pack(PREFIX, VERSION, code)


def _replay_marks(
    engine: Engine, parent: Node | None, start: GameState, past: str, latest: Json
) -> Node | None:
    """The last node before the latest turn, or None if the marks no longer lead there."""
    marks, turn = iter(past), latest.get("turn")
    node = engine.begin(parent, start)
    while not (node.after and node.after.turn == turn):
        if node.ask and (answer := read_mark(engine.setup, node.ask, marks)):
            node = engine.answer(node, answer)
        elif node.after and not engine.is_last(node):
            node = engine.begin(node, node.after)
        else:
            return None
    arrived = agrees(latest, engine.ruleset.describe(engine.kit, node.after))
    return node if arrived and next(marks, None) is None else None


def _fallback(replayer: Replayer, position: Json) -> GameState:
    try:
        return replayer.build(position)
    except BiosError as error:
        raise BiosError(
            f"The code was made under rules or cards that have since changed. {error} "
            "Resume it with the version of bios-notebook that made it, or load a save."
        ) from None


def _past(replayer: Replayer, code: "Code") -> tuple[Node | None, GameState]:
    """What comes before the latest turn, and that turn's start."""
    engine = replayer.engine
    if code.first is None:
        first = engine.ruleset.unboxed(engine.kit)
    else:
        first = _fallback(replayer, merged(code.latest, code.first))
    parent = None
    if code.differs:
        kept = Kept(code.differs, [Answer(*answer) for answer in code.kept])
        parent = replayer.kept(None, first, kept, first)
    if first.turn == code.latest.get("turn"):
        return parent, _fallback(replayer, code.latest)
    node = _replay_marks(engine, parent, first, code.past, code.latest)
    if node and node.after:
        return node, node.after
    latest = _fallback(replayer, code.latest)
    lost = Kept(range(first.turn, latest.turn) or [first.turn])
    return replayer.kept(parent, first, lost, latest), latest


def decode(text: object, find: FindRuleset, house_rules: object = None) -> Session:
    from .schemas import Code, validated

    code = validated(Code, unpack(PREFIX, VERSION, text), "The code")
    ruleset = find(code.setup.get("game"))
    replayer = Replayer(Engine(ruleset, restore_setup(ruleset, code.setup, house_rules)))
    parent, start = _past(replayer, code)
    answers = [Answer(*answer) for answer in code.answers]
    nodes = replayer.turn(parent, start, answers, merged(code.latest, code.end))
    tip = nodes[-1] if nodes else replayer.kept(parent, start, Kept([start.turn], answers), start)
    session = Session(replayer.engine, tip)
    if nodes and session.differs == code.differs:
        session.seek(session.cursor - code.behind)
    return session
