"""The rows of a save: one for each turn of each branch."""

import json
import zlib
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..branching.lanes import lanes_of
from ..engine import Node
from ..ruleset import Json
from ..session import Session
from .differences import difference
from .replay import Replayer, answers_in


class Row(NamedTuple):
    """A turn's line in the file, and what the checksum covers of it."""

    text: str
    played: str


class _Turn(NamedTuple):
    """All that a row depends on. `after` numbers the row of the turn before."""

    nodes: tuple[Node, ...]
    after: int | None
    ends_branch: bool
    comments: tuple[tuple[str, str], ...]


def played_in(turn: Json) -> str:
    """Comments are left out, since they may be edited."""
    fields = [turn.get(key) for key in ("after", "position", "answers", "end")]
    return json.dumps(fields, sort_keys=True)


def checksum(played: Iterable[str]) -> str:
    """Tells a damaged save from one that today's rules disagree with."""
    whole = f"[{', '.join(played)}]"
    return f"{zlib.crc32(whole.encode()):08x}"


def _turns_back(last: Node | None, known: Container[Node] = ()) -> Iterator[tuple[Node, ...]]:
    """The nodes of each turn, latest first, as far back as one that ends in a known node."""
    while last and last not in known:
        nodes = [last]
        while not last.opens_turn and last.parent:
            nodes.append(last := last.parent)
        yield tuple(reversed(nodes))
        last = last.parent


def _comments(session: Session, nodes: tuple[Node, ...]) -> Iterator[tuple[str, str]]:
    for index, node in enumerate(nodes if session.comments else ()):
        if node in session.comments:
            yield str(len(answers_in(nodes[: index + 1]))), session.comments[node]


def _row(session: Session, turn: _Turn, position_at: Callable[[Node], Json]) -> Row:
    first, last = turn.nodes[0], turn.nodes[-1]
    earlier = next(_turns_back(first.parent), None)
    before = position_at(earlier[0]) if earlier else {}
    position = position_at(first)
    fields: Json = {
        "after": turn.after,
        "position": difference(before, position),
        "answers": answers_in(turn.nodes),
    }
    if first.kept and first.kept.turns:
        fields["differs"] = list(first.kept.turns)
    if turn.comments:
        fields["comments"] = dict(turn.comments)
    if turn.ends_branch:
        end = Replayer(session.engine).describe(session.engine.state(last))
        fields["end"] = difference(position, end)
    return Row(json.dumps(fields), played_in(fields))


class TurnRows:
    """Nodes never change, so whoever saves one game after every move writes each row only once."""

    def __init__(self) -> None:
        self._written: dict[_Turn, Row] = {}
        self._earlier: TurnRows | None = None

    @property
    def earlier(self) -> "TurnRows":
        """For the game before this one in a campaign."""
        self._earlier = self._earlier or TurnRows()
        return self._earlier

    def of(self, session: Session) -> tuple[list[Row], dict[Node, int]]:
        """The rows, and the number of each by its turn's last node."""

        @lru_cache(maxsize=2)
        def position_at(first: Node) -> Json:
            assert first.start
            stored = first.kept and first.kept.position
            return stored or Replayer(session.engine).describe(first.start)

        # Loading replays them in this order, so the branches keep theirs.
        lanes = lanes_of(session) if session.other_tips else ()
        tips = dict.fromkeys([*(lane.tip for lane in lanes), session.line[-1]])
        rows: dict[_Turn, Row] = {}
        numbers: dict[Node, int] = {}
        for tip in tips:
            for nodes in reversed(list(_turns_back(tip, numbers))):
                after = numbers[nodes[0].parent] if nodes[0].parent else None
                turn = _Turn(nodes, after, nodes[-1] in tips, tuple(_comments(session, nodes)))
                numbers[nodes[-1]] = len(rows)
                rows[turn] = self._written.get(turn) or _row(session, turn, position_at)
        self._written = rows
        return list(rows.values()), numbers
