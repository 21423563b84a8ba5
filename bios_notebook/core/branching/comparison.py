"""Two branches of a game side by side."""

from itertools import groupby
from typing import Any, NamedTuple

from ..drawing.scene import Scene
from ..engine import Node
from ..errors import BiosError
from ..showing import presenter
from ..views import View
from .contrasts import differences, places_that_differ
from .lanes import choice_at, lanes_of, names_of, owner, when


class Side(NamedTuple):
    """A branch's name, its answer where the two part, and the moment compared."""

    name: str
    choice: str
    moment: str
    scene: Scene


def _phases(tip: Node) -> dict[Node, tuple[int, str, str]]:
    """Each node of a line in order, with the turn, seat and phase that it is in."""
    found, phase = {}, (0, "", "")
    for node in tip.line():
        if node.start:
            phase = (node.turn, node.start.seat, node.start.phase)
        found[node] = phase
    return found


def _progress(tip: Node) -> tuple[int, int, int]:
    phases = sum(1 for node in tip.ancestry() if node.start and node.turn == tip.turn)
    return tip.turn, phases, tip.answers


def _level_with(short: Node, long: Node) -> Node:
    """The node of the longer line that is nearest in play to the shorter one's tip.

    That is the same question in the same phase, or else the end of that phase or turn.
    """
    shorter, longer = _phases(short), _phases(long)
    own = [node for node in longer if node not in shorter]

    def question(node: Node, phases: dict[Node, tuple[int, str, str]]) -> object:
        return phases[node], node.ask and (node.ask.seat, node.ask.topic)

    wanted = question(short, shorter)
    if alike := [node for node in own if question(node, longer) == wanted]:
        times = sum(question(node, shorter) == wanted for node in shorter if node not in longer)
        return alike[min(times, len(alike)) - 1]
    in_phase = [node for node in own if longer[node] == shorter[short]]
    return (in_phase or [node for node in own if node.turn <= short.turn] or own)[-1]


def _side(view: View, name: str, node: Node, parting: Node) -> Side:
    engine = view.session.engine
    state = engine.state(node).copy()
    scene = view.scene(state)
    if engine.is_last(node) and (result := engine.result(state)):
        moment = result.text
    else:
        phases = (each.name for each in scene.phases if each.look == "current")
        moment = ", ".join([when(state.turn), scene.headline, *phases])
    return Side(name, choice_at(view, parting), moment, scene)


class Comparison:
    """`differences` has a row for each: `.area`, `.subject`, `.left` and `.right`.

    Left last in a cell, it shows both maps, with a ring round each place that differs.
    """

    def __init__(self, view: View, left: object, right: object, ends: bool) -> None:
        lanes = lanes_of(view.session)
        pair = [owner(lanes, serial)[0] for serial in (left, right)]
        if pair[0] is pair[1]:
            raise BiosError("That is the same branch twice. Choose two to compare.")
        nodes = [lane.tip for lane in pair]
        lines = [node.line() for node in nodes]
        parting = next(two for two in zip(*lines, strict=False) if two[0] is not two[1])
        short, long = sorted(nodes, key=_progress)
        if not (ends or view.session.engine.is_last(short)):
            nodes[nodes.index(long)] = _level_with(short, long)
        names = names_of(view, lanes)
        self._sides = [
            _side(view, names[lane], node, first)
            for lane, node, first in zip(pair, nodes, parting, strict=True)
        ]
        fork = parting[0].parent
        ask = fork and fork.ask and (fork.ask if view.whole else fork.ask.seen_by(view.viewer))
        self._parting = f"They part in {when(parting[0].turn).lower()}"
        self._parting += f', at the question "{ask.prompt}"' if ask else "."
        scenes = [side.scene for side in self._sides]
        self._places = places_that_differ(*scenes)
        self.differences = differences(*scenes)

    def __repr__(self) -> str:
        lines = [self._parting]
        for label, side in zip(("Left", "Right"), self._sides, strict=True):
            lines.append(f'{label}: {side.name}, after "{side.choice}". {side.moment}')
        for area, rows in groupby(self.differences, lambda each: each.area):
            lines.append(area)
            for row in rows:
                lines.append(f"  {row.subject or area}: {row.left} | {row.right}")
        return "\n".join(lines if self.differences else [*lines, "The two tables look the same."])

    def _repr_html_(self) -> Any:
        return presenter("comparing").as_html(self)
