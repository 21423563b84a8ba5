"""A game's history with the cursor that moves over it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from .decisions import Ask, Decision, Option, option_named
from .engine import Answer, Engine, Node
from .errors import BiosError, IllegalChoice, unknown
from .garbage import seldom_collected
from .ruleset import GameState, Result
from .setups import checked_seed
from .steps import Log
from .tree import Tree

UNITS = ("rule", "phase", "turn", "game")


class Session(Tree):
    """`cursor` counts the steps of the line that are shown.

    Widgets and lessons use this class; users get the narrower `Game`. It hides no secret:
    a `View` does, unless `laid_open` is set.
    """

    def __init__(self, engine: Engine, tip: Node, line: list[Node] | None = None) -> None:
        super().__init__(engine, tip, line)
        self.comments: dict[Node, str] = {}
        # In a campaign, the finished game that this one goes on from.
        self.earlier: Session | None = None
        self.listeners: list[Callable[[], None]] = []
        # Among bots nobody is cheated, and whoever dictates the draws knows them anyway.
        self.laid_open = not self.people or engine.setup.chance == "ask"
        self.cursor = self.line[-1].end

    @staticmethod
    def begun(engine: Engine, state: GameState | None = None) -> "Session":
        """A game from the start of a phase, by default setup, run on to its first decision."""
        start = engine.ruleset.unboxed(engine.kit) if state is None else state
        return Session(engine, engine.begin(None, start))

    # Where the cursor is

    @property
    def node(self) -> Node:
        """The node that holds the last step shown."""
        return self.line[self._index(self.cursor)]

    @property
    def steps_into_node(self) -> int:
        node = self.node
        return len(node.steps) - (node.end - self.cursor)

    @property
    def state(self) -> Any:
        return self.engine.state(self.node, self.steps_into_node)

    @property
    def ask(self) -> Ask | None:
        node = self.node
        return node.ask if node.end == self.cursor and self._waits(node) else None

    @property
    def decision(self) -> Decision | None:
        return self.engine.decision(self.node) if self.ask else None

    @property
    def at_tip(self) -> bool:
        return self.cursor == self.line[-1].end

    @property
    def is_over(self) -> bool:
        return self.at_tip and self.engine.is_last(self.line[-1])

    @property
    def result(self) -> Result | None:
        return self.engine.result(self.state) if self.is_over else None

    def log(self, start: int = 0, stop: int | None = None) -> Log:
        """The steps between two cursors; by default, all those shown."""
        stop = self.cursor if stop is None else stop
        nodes = self.line[self._index(start) : self._index(stop) + 1]
        first = nodes[0].end - len(nodes[0].steps)
        return Log([step for node in nodes for step in node.steps][start - first : stop - first])

    def _option(self, wanted: object) -> Option[Any]:
        """The legal option of that name at the cursor, or the reason why there is none."""
        decision = self.decision
        if not decision:
            fix = "undo() or back()" if self.is_over else "step() on to a decision, or undo()"
            where = "The game is over" if self.is_over else "The game is between decisions"
            rule = self.node.steps[self.steps_into_node - 1].rule
            raise IllegalChoice(f"{where}, so nobody can choose. Use {fix}.", rule)
        return option_named(decision, wanted)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            yield
        finally:
            for listener in list(self.listeners):
                listener()

    # Moves

    def choose(self, wanted: object) -> None:
        option, node = self._option(wanted), self.node
        assert node.ask
        nodes = self._run_on(self._child(node, Answer("person", node.ask.seat, option.name)))
        with self._changing():
            self._graft(nodes)
            self.cursor = self.line[-1].end

    def answer_for_bot(self) -> None:
        """If a bot is asked at the cursor and has not answered yet, play its one answer."""
        if self.at_tip and self.is_bots(self.ask):
            with self._changing():
                self._bot_answers()
                self.cursor = self.line[-1].end

    def become(self, other: "Session") -> None:
        """Take over another game, keeping this one's listeners."""
        with self._changing():
            self.engine, self.cursor = other.engine, other.cursor
            self.line, self.other_tips = list(other.line), list(other.other_tips)
            self.comments, self.laid_open = dict(other.comments), other.laid_open
            self.earlier = other.earlier

    def copy(self) -> "Session":
        """A separate game with the same branches, comments and cursor."""
        twin = self.fork()
        engine = twin.engine
        twin.become(self)
        twin.engine = engine
        return twin

    def lay_open(self, wanted: object) -> None:
        if not isinstance(wanted, bool):
            raise BiosError(f"laid_open must be True or False, not {wanted!r}.")
        with self._changing():
            self.laid_open = wanted

    def preview(self, wanted: object, discreet: bool = False) -> Log:
        return self._foreseen(self.node, self._option(wanted), discreet)

    @staticmethod
    def _opening(node: Node, unit: str) -> int | None:
        """The cursor just after the first step of a phase or turn that this node opens."""
        opens = node.opens_turn if unit == "turn" else unit == "phase" and node.start
        return node.first_step if opens else None

    def step(self, unit: str) -> None:
        """Go on along the line, and past its tip for as long as bots are asked."""
        _check_unit(unit)
        origin, index = self.cursor, self._index(self.cursor)
        with self._changing(), seldom_collected():
            while True:
                node = self.line[index]
                stop = origin + 1 if unit == "rule" else self._opening(node, unit)
                if stop and origin < stop <= node.end:
                    self.cursor = stop
                    return
                self.cursor = node.end
                if node is self.line[-1]:
                    if not self.is_bots(node.ask):
                        return
                    self._bot_answers()
                index += 1

    def back(self, unit: str) -> None:
        _check_unit(unit)
        if unit == "rule":
            self.seek(self.cursor - 1)
            return
        stops = (self._opening(node, unit) for node in self.node.ancestry())
        self.seek(next((stop for stop in stops if stop and stop < self.cursor), 1))

    def seek(self, cursor: int) -> None:
        with self._changing():
            self.cursor = max(1, min(cursor, self.line[-1].end))

    def _undoable(self, node: Node) -> bool:
        setup = self.engine.setup
        if not node.answer or node.answer.by == "chance":
            return False
        return node.answer.by == "person" or len(setup.bots) == len(setup.seats)

    def undo_target(self) -> int | None:
        answered = next((node for node in self.node.ancestry() if self._undoable(node)), None)
        return answered.parent.end if answered and answered.parent else None

    def redo_target(self) -> int | None:
        later = self.line[self._index(self.cursor) + 1 :]
        asked = (node.end - len(node.steps) for node in later if self._undoable(node))
        tip = None if self.at_tip else self.line[-1].end
        return next((cursor for cursor in asked if cursor > self.cursor), tip)

    def undo(self) -> None:
        target = self.undo_target()
        if target is None:
            raise BiosError("There is nothing to undo: no choice has been made yet.")
        self.seek(target)

    def redo(self) -> None:
        target = self.redo_target()
        if target is None:
            raise BiosError("There is nothing to redo: this is the latest moment of the game.")
        self.seek(target)

    def switch(self, tip: Node) -> None:
        """Make another branch the line, and go to its tip."""
        tips = [*self.other_tips, self.line[-1]]
        with self._changing():
            self.line = tip.line()
            self.other_tips = [each for each in tips if not self._is_on_line(each)]
            self.cursor = tip.end

    @property
    def commented(self) -> Node:
        """Where a comment on this moment goes: the latest answer shown, or the turn's start."""
        return next(node for node in self.node.ancestry() if node.answer or node.opens_turn)

    def comment(self, text: str, node: Node | None = None) -> None:
        node = node or self.commented
        with self._changing():
            self.comments.pop(node, None)
            if text:
                self.comments[node] = text

    def reseed(self, seed: int) -> None:
        """Draw by another seed from the cursor on. What had followed stays as a branch."""
        cursor = self.cursor
        self.engine.setup = replace(self.engine.setup, seed=checked_seed(seed))
        self.switch(self._run_on(self.node)[-1])
        self.seek(cursor)

    def fork(self, seed: int | None = None) -> "Session":
        """A game with this one's past. A new seed redraws everything not yet seen."""
        engine = self.engine
        setup = engine.setup if seed is None else replace(engine.setup, seed=checked_seed(seed))
        line = self.line[: self._index(self.cursor) + 1]
        twin = Session(Engine(engine.ruleset, setup, engine.kit), self.node, line)
        twin.cursor, twin.laid_open = self.cursor, self.laid_open
        twin.earlier = self.earlier
        twin.comments = {n: text for n, text in self.comments.items() if twin._is_on_line(n)}
        return twin


def _check_unit(unit: str) -> None:
    if unit not in UNITS:
        raise unknown("unit", unit, UNITS)
