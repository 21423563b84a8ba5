"""Rebuilding history from stored answers, when the rules may have been corrected since."""

from collections.abc import Iterator, Sequence

from ..engine import Answer, Engine, Kept, Node
from ..ruleset import GameState, Json
from ..sentences import counted
from ..steps import Step
from .differences import agrees


def turns_of(tip: Node) -> list[list[Node]]:
    """The line that ends at `tip`, split into turns."""
    turns: list[list[Node]] = []
    for node in tip.line():
        if node.opens_turn:
            turns.append([])
        turns[-1].append(node)
    return turns


def answers_in(nodes: Sequence[Node]) -> list[Answer]:
    return [answer for node in nodes for answer in node.given]


class Replayer:
    """Replays turns, sharing the nodes that branches have in common."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._known: dict[tuple[Node | None, Answer | None], Node] = {}

    def describe(self, state: GameState) -> Json:
        return self.engine.ruleset.describe(self.engine.kit, state)

    def build(self, position: Json) -> GameState:
        ruleset, kit = self.engine.ruleset, self.engine.kit
        state: GameState = ruleset.build(kit, position, ruleset.unboxed(kit))
        return state

    def _begin(self, parent: Node | None, state: GameState) -> Node:
        if (parent, None) not in self._known:
            self._known[parent, None] = self.engine.begin(parent, state)
        return self._known[parent, None]

    def _answer(self, parent: Node, answer: Answer) -> Node:
        if (parent, answer) not in self._known:
            self._known[parent, answer] = self.engine.answer(parent, answer)
        return self._known[parent, answer]

    def _turn_goes_on(self, node: Node) -> bool:
        return bool(node.after and node.after.turn == node.turn and not self.engine.is_last(node))

    def _nodes(
        self, parent: Node | None, start: GameState, answers: Sequence[Answer]
    ) -> Iterator[Node]:
        waiting = list(reversed(answers))
        node = self._begin(parent, start)
        while True:
            yield node
            if node.after and self._turn_goes_on(node):
                node = self._begin(node, node.after)
            elif waiting and node.ask and _fits(waiting[-1], node):
                node = self._answer(node, waiting.pop())
            else:
                return

    def turn(
        self, parent: Node | None, start: GameState, answers: Sequence[Answer], end: Json | None
    ) -> list[Node] | None:
        """The turn's nodes, or None unless every answer fits and it leads to `end`."""
        nodes = list(self._nodes(parent, start, answers))
        if len(answers_in(nodes)) < len(answers):
            return None
        if end is None or agrees(end, self.describe(self.engine.state(nodes[-1]))):
            return nodes
        return None

    def kept(self, parent: Node | None, start: GameState, kept: Kept, after: GameState) -> Node:
        """Turns that replay differently, as read-only text between two positions."""
        rule, (first, *later) = self.engine.ruleset.setup_rule, kept.turns
        which = f"{counted(len(kept.turns), 'turn')} from turn {first} were"
        told = "{which} played under rules or cards that have since changed."
        told += " The choices made were:" if kept.answers else ""
        head = Step(rule, None, told, {"which": which if later else f"Turn {first} was"})
        steps = [
            Step(
                rule, a.seat, "{who}: {option}", {"who": a.seat or "Chance", "option": a.name}, head
            )
            for a in kept.answers
        ]
        return Node(parent, start, None, [head, *steps], None, after, kept=kept)


def _fits(answer: Answer, node: Node) -> bool:
    return bool(node.ask and node.ask.seat == answer.seat and node.ask.find(answer.name))
