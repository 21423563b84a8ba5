"""Saves: the tree of turns, each with its starting position and its named answers."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from ..engine import Answer, Engine, Kept, Node
from ..errors import BiosError
from ..files import check_version, parsed
from ..garbage import seldom_collected
from ..ruleset import GameState, Json, Ruleset
from ..session import Session
from ..setups import describe_setup, restore_setup
from .differences import merged
from .packing import prefix_of
from .replay import Replayer, turns_of
from .turn_rows import TurnRows, checksum, played_in

if TYPE_CHECKING:
    from .schemas import Save, Turn

KIND = "bios-notebook save"
VERSION = 1
FindRuleset = Callable[[Any], Ruleset[Any, Any]]


def dumps(session: Session, written: TurnRows | None = None) -> str:
    """Give the same `written` each time to a game that is saved again and again."""
    engine, written = session.engine, written or TurnRows()
    rows, numbers = written.of(session)
    last = session.line[-1]
    result = engine.ruleset.result(engine.kit, last.after) if engine.is_last(last) else None
    head = {
        "kind": KIND,
        "format": VERSION,
        "setup": describe_setup(engine.setup),
        "cursor": _describe_cursor(session, numbers),
        "result": result and asdict(result),
        "checksum": checksum(row.played for row in rows),
    }
    # One turn a line keeps the file small, and still readable in an editor.
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in head.items()]
    if session.earlier:
        lines.append(f'"earlier": {dumps(session.earlier, written.earlier).strip()}')
    turns = ",\n".join(row.text for row in rows)
    return "{\n" + ",\n".join([*lines, f'"turns": [\n{turns}\n]']) + "\n}\n"


def _describe_cursor(session: Session, numbers: dict[Node, int]) -> Json:
    so_far, line = turns_of(session.node), turns_of(session.line[-1])
    anchor = next(node for node in reversed(so_far[-1]) if node.answer or node.opens_turn)
    return {
        "tip": numbers[session.line[-1]],
        "turn": numbers[line[len(so_far) - 1][-1]],
        "answers": sum(1 for node in so_far[-1] if node.answer),
        "steps": session.cursor - (anchor.end - len(anchor.steps)),
        "at_tip": session.at_tip,
    }


def _anchor(nodes: list[Node], answers: int) -> Node:
    """The node of a turn's nth answer, or the turn's first."""
    anchors = [nodes[0], *(node for node in nodes if node.answer)]
    return anchors[min(max(answers, 0), len(anchors) - 1)]


def _stored_positions(turns: "list[Turn]") -> tuple[list[Json], dict[int, Json]]:
    """Each turn's whole starting position, and the end of each turn that another follows."""
    starts: list[Json] = []
    ends: dict[int, Json] = {}
    for number, turn in enumerate(turns):
        if turn.after is not None and turn.after >= number:
            raise BiosError("Its turns are out of order.")
        starts.append(merged({} if turn.after is None else starts[turn.after], turn.position))
        if turn.after is not None:
            ends[turn.after] = starts[-1]
    return starts, ends


def _replay_turns(replayer: Replayer, turns: "list[Turn]", intact: bool) -> list[list[Node]]:
    def possible(position: Json) -> GameState | None:
        try:
            return replayer.build(position)
        except BiosError:
            if intact:
                return None
            raise

    starts, ends = _stored_positions(turns)
    played: list[list[Node]] = []
    # Turns that end where today's cards cannot stand. The last position that could stays up.
    stranded: set[int] = set()
    for number, turn in enumerate(turns):
        parent = None if turn.after is None else played[turn.after][-1]
        start = parent.after if parent and parent.after else replayer.build(starts[number])
        answers = [Answer(*answer) for answer in turn.answers]
        end = ends.get(number) or merged(starts[number], turn.end or {})
        nodes = None if turn.after in stranded else replayer.turn(parent, start, answers, end)
        if nodes is None or (number in ends and nodes[-1].ask):
            after = possible(end) if number in ends else None
            if after is None:
                stranded.add(number)
            kept = Kept(turn.differs or [int(starts[number]["turn"])], answers, starts[number])
            nodes = [replayer.kept(parent, start, kept, after or start)]
        played.append(nodes)
    return played


def _restore_cursor(session: Session, played: list[list[Node]], save: "Save") -> None:
    cursor = save.cursor
    number = min(cursor.turn, len(played) - 1)
    nodes = played[number]
    # A turn that has only now become read-only has lost the step that the cursor was on.
    if (not nodes[0].kept or save.turns[number].differs) and not cursor.at_tip:
        anchor = _anchor(nodes, cursor.answers)
        session.seek(anchor.end - len(anchor.steps) + cursor.steps)


def loads(
    text: str, find: FindRuleset, what: str = "The save", house_rules: object = None
) -> Session:
    if "{" not in text and prefix_of(text):
        raise BiosError(f"{what} holds a resume code, not a save. Give its text to bios.resume().")
    data = parsed(text, what)
    session = _load(data, find, what, house_rules)
    if "earlier" in data:
        session.earlier = _load(data["earlier"], find, f"{what}'s earlier game", house_rules)
    return session


def _load(data: object, find: FindRuleset, what: str, house_rules: object) -> Session:
    from .schemas import Save, validated

    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise BiosError(f"{what} is not a saved game. Open a file that game.save() wrote.")
    check_version(data.get("format"), VERSION, what)
    save = validated(Save, data, what)
    ruleset = find(save.setup.get("game"))
    engine = Engine(ruleset, restore_setup(ruleset, save.setup, house_rules))
    intact = data.get("checksum") == checksum(map(played_in, data["turns"]))
    try:
        with seldom_collected():
            played = _replay_turns(Replayer(engine), save.turns, intact)
        return _session(engine, save, played)
    except Exception as error:
        # Rules assume a position that play can reach, so an edited one may fail anywhere.
        if intact:
            raise
        cause = error if isinstance(error, BiosError) else "Its positions cannot be played."
        raise BiosError(f"{what} is damaged or edited. {cause} Try another copy.") from None


def _session(engine: Engine, save: "Save", played: list[list[Node]]) -> Session:
    tip = min(save.cursor.tip, len(played) - 1)
    session = Session(engine, played[tip][-1])
    for number, (turn, nodes) in enumerate(zip(save.turns, played, strict=True)):
        if turn.end is not None and number != tip:
            session.other_tips.append(Session(engine, nodes[-1]).line[-1])
        for answers, comment in turn.comments.items():
            node = _anchor(nodes, answers)
            # In a read-only turn, several comments can fall on one node.
            earlier = session.comments.get(node, "") if node.kept is not None else ""
            session.comments[node] = f"{earlier}\n{comment}".strip() if earlier else comment
    _restore_cursor(session, played, save)
    return session
