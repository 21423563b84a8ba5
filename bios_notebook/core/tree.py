"""One game's history: the line of play, its other branches, and how they grow."""

from bisect import bisect_left
from operator import attrgetter
from typing import Any

from . import chance
from .decisions import Ask, Option
from .engine import Answer, Engine, Node
from .steps import Log, step_seen_by

_END = attrgetter("end")


class Tree:
    """`line` runs from the root to a tip. Every other branch is remembered by its tip.

    A tip is always a decision or the game's end, since whatever needs nobody is played at once.
    """

    def __init__(self, engine: Engine, tip: Node, line: list[Node] | None = None) -> None:
        """`line` is a list of its own from the root to `tip`. Giving it saves the walk."""
        self.engine = engine
        self.line = line or tip.line()
        self.other_tips: list[Node] = []
        self._graft(self._run_on(self.line[-1])[1:])

    @property
    def people(self) -> list[str]:
        """The seats that no bot plays."""
        setup = self.engine.setup
        return [seat for seat in setup.seats if seat not in setup.bots]

    @property
    def differs(self) -> list[int]:
        return sorted({turn for node in self.line if node.kept for turn in node.kept.turns})

    def is_bots(self, ask: Ask | None) -> bool:
        return bool(ask and ask.seat in self.engine.setup.bots)

    def _index(self, cursor: int) -> int:
        return bisect_left(self.line, cursor, key=_END)

    def _waits(self, node: Node) -> bool:
        """Whether play stops at the end of this node for somebody to decide."""
        return bool(node.ask and (node.ask.seat or self.engine.setup.chance == "ask"))

    # Growing the tree

    def _run_on(self, node: Node) -> list[Node]:
        """The node, and those that follow with nobody deciding."""
        nodes = [node]
        while not (self._waits(node) if node.ask else self.engine.is_last(node)):
            if node.ask:
                drawn = chance.outcome(self.engine.setup.seed, node.ask)
                node = self._child(node, Answer("chance", None, drawn.name))
            else:
                node = self._child(node, None)
            nodes.append(node)
        return nodes

    def _child(self, node: Node, answer: Answer | None) -> Node:
        """The node that follows, taken from a known branch if there is one."""
        for known in (self.line[-1], *self.other_tips):
            while known.parent and known.parent.end > node.end:
                known = known.parent
            if known.parent is node and known.answer == answer:
                return known
        if answer:
            return self.engine.answer(node, answer)
        assert node.after
        return self.engine.begin(node, node.after)

    def _graft(self, nodes: list[Node]) -> None:
        """Make the line end with these nodes, keeping what it drops as a branch."""
        if not nodes:
            return
        assert nodes[0].parent
        if nodes[0].parent is self.line[-1] and not self.other_tips:
            self.line += nodes
            return
        keep = self._index(nodes[0].parent.end) + 1
        tips = [*self.other_tips, self.line[-1]] if keep < len(self.line) else self.other_tips
        self.line[keep:] = nodes
        self.other_tips = [tip for tip in tips if not self._is_on_line(tip)]

    def _is_on_line(self, node: Node) -> bool:
        index = self._index(node.end)
        return index < len(self.line) and self.line[index] is node

    def _bot_answers(self) -> None:
        node = self.line[-1]
        assert node.ask and node.ask.seat
        option = self.advice(node, self.engine.setup.bots[node.ask.seat])
        self._graft(self._run_on(self._child(node, Answer("bot", node.ask.seat, option.name))))

    def advice(self, node: Node, bot: str) -> Option[Any]:
        """What a bot would answer at the end of a node."""
        return self.engine.advice(node, bot)

    def _foreseen(self, node: Node, option: Option[Any], discreet: bool) -> Log:
        """The steps that an answer would add, up to the next question. The tree stays as it is.

        If `discreet`, they stop where something is exposed, and before another seat's phase.
        Each secret step is then given by its cover, since its knowers do not know it yet.
        """
        assert node.ask
        seat = node.ask.seat
        nodes = [self.engine.answer(node, Answer("person", seat, option.name))]
        while (last := nodes[-1]).after and not self.engine.is_last(last):
            if discreet and (last.foreseeable is not None or last.after.seat != seat):
                break
            nodes.append(self.engine.begin(last, last.after))
        if discreet:
            foreseen = (step for each in nodes for step in each.steps[: each.foreseeable])
            return Log(step_seen_by(step, None) for step in foreseen)
        return Log(step for each in nodes for step in each.steps)
