"""What a game provides for teaching it: drills, and answers to a learner's questions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Generic, TypeVar

from ..decisions import Ask, Reason, Refusal
from ..steps import Step

S = TypeVar("S")
K = TypeVar("K")


@dataclass(frozen=True)
class Question:
    """A multiple choice. `why` is Markdown, and `marks` are scene ids to point at."""

    prompt: str
    choices: tuple[str, ...]
    answer: str = field(repr=False)
    why: str = field(default="", repr=False)
    rule: str = field(default="", repr=False)
    marks: tuple[str, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return "\n".join([self.prompt, *(f"- {choice}" for choice in self.choices)])

    def __repr__(self) -> str:
        return str(self)


class Moment(Generic[S, K]):
    """A point in a game between bots, from which a drill may make a question.

    At a step, `steps` are that step and all that it causes, with the states `before` and
    `after` them. At a decision there are no steps, and `ask` and `refusals` are its own.
    """

    def __init__(
        self,
        kit: K,
        steps: Sequence[Step],
        states: tuple[Callable[[], S], Callable[[], S]],
        dice: Random,
        ask: Ask | None = None,
        refusals: Callable[[], Iterable[Refusal]] = tuple,
    ) -> None:
        self.kit, self.steps, self.dice, self.ask = kit, steps, dice, ask
        self._states, self._refusals = states, refusals

    @cached_property
    def before(self) -> S:
        return self._states[0]()

    @cached_property
    def after(self) -> S:
        return self._states[1]()

    @property
    def seat(self) -> str | None:
        """Whose step or decision this is, if anybody's."""
        return self.ask.seat if self.ask else self.steps[0].seat

    @cached_property
    def refusals(self) -> list[Refusal]:
        return list(self._refusals())


@dataclass(frozen=True)
class Drill:
    """A source of questions on `rule`. `make` returns None to wait for a better moment.

    It is offered the decisions on `topic` if it has one. Otherwise it is offered each step
    of the section `at` (by default `rule`) that no step of that same section caused.
    """

    rule: str
    make: Callable[[Moment[Any, Any]], Question | None]
    hint: str
    panels: tuple[str, ...] = ()
    at: str = ""
    topic: str = ""
    variants: tuple[str, ...] = ()
    # A bot for each seat. Careless play meets some rules much sooner.
    bots: tuple[str, ...] = ("greedy", "random", "greedy")
    # Whether the rule's first step only says what is coming, so that the table may show it.
    announced: bool = False


@dataclass(frozen=True)
class Reply:
    """The answer to one of the learner's standing questions. `marks` are scene ids."""

    lines: Sequence[Reason]
    marks: Sequence[str] = ()


@dataclass(frozen=True)
class Tutor:
    """`replies` maps a question to a function of the kit, state, ask and the asker's seat.

    The first says where the turn stands, and is joined to "What can I do now?". The rest come
    most asked first: five of them make up the ten questions, with those that every game shares.
    `figures` gives numbers, beyond those of a position, that a lesson may check.
    """

    drills: Sequence[Drill] = ()
    replies: Mapping[str, Callable[[Any, Any, Ask | None, str], Reply]] = field(
        default_factory=dict
    )
    figures: Callable[[Any, Any], dict[str, Any]] = lambda _kit, _state: {}
