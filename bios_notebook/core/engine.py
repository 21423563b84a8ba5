"""Running rules into an immutable history, and replaying any moment of it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple

from .decisions import Ask, Decision, Option
from .errors import BiosError, unknown
from .house_rules import marks_of
from .play import Play
from .ruleset import SEARCH, Bot, GameState, Json, Result, Ruleset, Setup, Situation
from .steps import Step

By = Literal["person", "bot", "chance"]


class Answer(NamedTuple):
    by: By
    seat: str | None
    name: str


class Kept(NamedTuple):
    """Stored turns that no longer replay, with the position stored for their start."""

    turns: Sequence[int] = ()
    answers: Sequence[Answer] = ()
    position: Json | None = None


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A phase's `start` or an `answer`, with its steps up to an `ask` or the phase's end.

    A node never changes, so forks share it. It has at least one step, so a count of
    steps is a cursor. One with `kept` is read-only text, which no rule stands behind.
    """

    parent: "Node | None"
    start: GameState | None
    answer: Answer | None
    steps: Sequence[Step]
    ask: Ask | None
    after: GameState | None
    kept: Kept | None = None
    # How many of its steps a preview may show, if something hidden comes to light in the rest.
    foreseeable: int | None = None
    end: int = 0
    answers: int = 0
    opens_turn: bool = False
    turn: int = 0
    # Later nodes have higher numbers, which keeps branches in the order played.
    serial: int = field(default_factory=count().__next__)

    def __post_init__(self) -> None:
        parent = self.parent
        self.end = (parent.end if parent else 0) + len(self.steps)
        self.answers = (parent.answers if parent else 0) + len(self.given)
        self.turn = self.start.turn if self.start else parent.turn if parent else 0
        self.opens_turn = not parent or parent.turn != self.turn or bool(parent.kept or self.kept)

    @property
    def given(self) -> Sequence[Answer]:
        return (self.answer,) if self.answer else self.kept.answers if self.kept else ()

    @property
    def first_step(self) -> int:
        """The cursor just after its first step."""
        return self.end - len(self.steps) + 1

    def line(self) -> list["Node"]:
        """The nodes from the root down to this one."""
        return list(self.ancestry())[::-1]

    def ancestry(self) -> Iterator["Node"]:
        node: Node | None = self
        while node:
            yield node
            node = node.parent


class Run:
    """A phase's live generator, waiting at `ask` or finished."""

    def __init__(self, ruleset: Ruleset[Any, Any], play: Play[Any, Any]) -> None:
        self.play = play
        self.ask: Ask | None = None
        self._flow = ruleset.phase(play)

    def resume(self, option: Option[Any] | None = None) -> None:
        try:
            self.ask = next(self._flow) if option is None else self._flow.send(option)
        except StopIteration:
            self.ask = None

    def give(self, name: str) -> None:
        option = self.ask.find(name) if self.ask else None
        if not option and self.play.house:
            told = "A house rule did something else when this phase was replayed."
            raise BiosError(f"{told} It cannot keep counts, or use random numbers of its own.")
        assert option, f"{name!r} is not an option here"
        self.resume(option)


class _Reached(Exception):
    """Stops a replay just after the wanted step."""


class Engine:
    """Grows nodes. It keeps the last live run, so that playing on needs no replay."""

    def __init__(self, ruleset: Ruleset[Any, Any], setup: Setup, kit: object = None) -> None:
        self.ruleset = ruleset
        self.setup = setup
        self.kit: Any = ruleset.kit(setup) if kit is None else kit
        self.house_marks = marks_of(setup.house_rules)
        # An engine made to go on with the same game, with another card in the box, shares this.
        self.identity = object()
        self._live: tuple[Node, Run] | None = None

    def play(self, start: GameState, record: bool = True) -> Play[Any, Any]:
        """For playing a phase, on a copy of the state at its start."""
        return Play(start.copy(), self.kit, record=record, refereed=self.setup.chance == "ask")

    def stops_at(self, state: GameState) -> bool:
        return self.ruleset.is_over(state) or state.turn > self.setup.turn_cap

    def is_last(self, node: Node) -> bool:
        return node.after is not None and self.stops_at(node.after)

    def result(self, state: GameState) -> Result | None:
        return self.ruleset.result(self.kit, state)

    def begin(self, parent: Node | None, state: GameState) -> Node:
        """Open the phase that `state` is at the start of."""
        if self.stops_at(state):
            step = Step(self.ruleset.setup_rule, None, "This game is already over.", {})
            return Node(parent, state, None, [step], None, state, kept=Kept())
        run = Run(self.ruleset, self.play(state))
        run.resume()
        return self._node(parent, run, state, None)

    def answer(self, node: Node, answer: Answer) -> Node:
        run = self._waiting_run(node)
        # Should the rule fail, its half-changed state must not be used again.
        self._live = None
        assert node.ask
        run.play.steps, run.play.foreseeable = [], None
        run.give(answer.name)
        # Its refusals are out of date, and would keep all of the rule's working alive.
        node.ask.refuse = tuple
        if not run.play.steps:
            run.play.steps = [run.play.bare_answer(node.ask, answer.name)]
        return self._node(node, run, None, answer)

    def _node(
        self, parent: Node | None, run: Run, start: GameState | None, answer: Answer | None
    ) -> Node:
        assert run.play.steps, "a phase must say something before it asks"
        if self.house_marks:
            self._vet_house_rules(run)
        after = None if run.ask else run.play.state
        node = Node(
            parent, start, answer, run.play.steps, run.ask, after, foreseeable=run.play.foreseeable
        )
        if after:
            self.ruleset.share(after, start or phase_so_far(node)[0].start)
        self._live = (node, run)
        return node

    def _vet_house_rules(self, run: Run) -> None:
        """Mark the steps that they touch, and refuse a state that a user's function has broken."""
        for step in run.play.steps or ():
            step.house_rule = self.house_marks.get(step.rule, "")
        if not run.play.house:
            return
        try:
            faults = list(self.ruleset.faults(self.kit, run.play.state))
        except LookupError as error:
            faults = [f"It names {error}, which is not known there."]
        if run.ask and not run.ask.options:
            faults.append(f"Section {run.ask.rule} is left with nothing to draw or choose.")
        if faults:
            told = "A house rule made the position impossible, so the game stays as it was."
            raise BiosError(" ".join([told, *faults]))

    def _waiting_run(self, node: Node) -> Run:
        if not self._live or self._live[0] is not node:
            self._live = (node, self._replay(node))
        return self._live[1]

    def _replay(self, node: Node, steps: int | None = None) -> Run:
        """Replay from the phase's start to the node's end, or only its first `steps`."""
        chain = phase_so_far(node)
        assert chain[0].start
        run = Run(self.ruleset, self.play(chain[0].start))

        def stop_there(_section: str) -> None:
            if len(run.play.steps or ()) == steps:
                raise _Reached

        with suppress(_Reached):
            for link in chain:
                run.play.steps = []
                if link is node and steps is not None:
                    run.play.watch = stop_there
                if link.answer:
                    run.give(link.answer.name)
                else:
                    run.resume()
        return run

    def state(self, node: Node, steps: int | None = None) -> Any:
        """The state after the node's first `steps`, or at its end. Read it; never change it."""
        at_end = steps in (None, len(node.steps))
        if at_end and node.ask:
            return self._waiting_run(node).play.state
        if steps is None or (at_end and self.is_last(node)):
            return node.after
        return node.start if node.kept is not None else self._replay(node, steps).play.state

    def bot(self, name: str) -> Bot:
        if name in self.ruleset.bots:
            return self.ruleset.bots[name]
        if name != SEARCH and name not in self.setup.own_bots:
            raise unknown("bot", name, self.ruleset.bot_names)
        from .foresight import bots

        return bots.search if name == SEARCH else bots.own(name, self.setup.own_bots[name])

    def advice(self, node: Node, bot: str) -> Option[Any]:
        """What a bot would answer at the end of a node."""
        # The node's own options may point into a state that play has since moved on.
        run = self._waiting_run(node)
        assert run.ask
        # Should the bot fail, a state that it left half-changed must not be used again.
        live, self._live = self._live, None
        seed = self.setup.seed

        def so_far() -> "tuple[Engine, Any, list[str]]":
            phase = phase_so_far(node)
            return self, phase[0].start, [each.answer.name for each in phase if each.answer]

        state = run.play.state
        seen = Situation(self.ruleset, run.ask, state, self.kit, seed, node.answers, so_far)
        answer = self.bot(bot)(seen)
        option = run.ask.find(str(answer))
        if option is None:
            raise BiosError(f"The bot {bot!r} chose {answer!r}, which is not an option here.")
        self._live = live
        return option

    def decision(self, node: Node) -> Decision:
        assert node.ask

        def refusals() -> Any:
            ask = self._waiting_run(node).ask
            assert ask
            return ask.refuse()

        return Decision(node.ask, refusals)


def phase_so_far(node: Node) -> list[Node]:
    """The nodes from the start of this node's phase down to it."""
    chain = [node]
    while chain[-1].start is None:
        assert chain[-1].parent
        chain.append(chain[-1].parent)
    return chain[::-1]
