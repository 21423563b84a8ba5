"""What a game's drills are made with.

A kind of question sorts what it finds into named cases, and a seed picks a case before any
game is played. Left to chance, the dull answer ("nothing happens") would nearly always win.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from types import ModuleType
from typing import Any, TypeAlias

from ..decisions import Reason
from ..steps import Step
from .tutor import Drill, Moment, Question

Cases: TypeAlias = Iterator[tuple[str, Question]]
Why: TypeAlias = list[Step | Reason]
Finder: TypeAlias = Callable[[Moment[Any, Any]], Cases]

MIXED = ("greedy", "random", "greedy")
CAREFUL = ("greedy",) * 3
CARELESS = ("random",) * 4
YES_NO = ("Yes", "No")
_LINES_TOLD = 8


def _make(find: Finder, case: str, moment: Moment[Any, Any]) -> Question | None:
    found = [question for name, question in find(moment) if name == case]
    return moment.dice.choice(found) if found else None


@dataclass(frozen=True)
class Kind:
    """A finder, with a drill for each case that it is asked for."""

    find: Finder
    drills: tuple[Drill, ...]


def asks(
    rule: str,
    cases: Sequence[str],
    hint: str,
    panels: tuple[str, ...],
    *,
    at: str = "",
    topic: str = "",
    variants: tuple[str, ...] = (),
    bots: tuple[str, ...] = MIXED,
    announced: bool = False,
) -> Callable[[Finder | Kind], Kind]:
    """Make drills of a finder. A case named twice comes twice as often, and these stack."""

    def decorate(inner: Finder | Kind) -> Kind:
        find, made = (inner.find, inner.drills) if isinstance(inner, Kind) else (inner, ())
        makers = (partial(_make, find, case) for case in cases)
        terms = hint, panels, at, topic, variants, bots, announced
        drills = (Drill(rule, make, *terms) for make in makers)
        return Kind(find, (*made, *drills))

    return decorate


def drills_in(*modules: ModuleType) -> tuple[Drill, ...]:
    """Those of every finder in these modules, in the rulebook's order."""
    kinds = (each for module in modules for each in vars(module).values() if isinstance(each, Kind))
    drills = (drill for kind in kinds for drill in kind.drills)
    return tuple(sorted(drills, key=_place_in_book))


def _place_in_book(drill: Drill) -> str:
    """D10 follows D9."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(3), drill.rule)


def question(
    prompt: str,
    choices: Iterable[object],
    answer: object,
    why: Iterable[Step | Reason],
    *marks: str,
    slips: Mapping[Any, str] | None = None,
) -> Question:
    """`slips` says, for a wrong choice, which misreading leads to it."""
    lines = [
        f"- {each.text} ([{each.rule.removeprefix('glossary:')}]({each.rule}))" for each in why
    ]
    # The first lines set the scene, and the last gives the outcome.
    told = lines if len(lines) <= _LINES_TOLD else [*lines[: _LINES_TOLD - 1], lines[-1]]
    names = tuple(dict.fromkeys(map(str, choices)))
    told += [
        f"- Not **{wrong}**: {how}." for wrong, how in (slips or {}).items() if wrong != answer
    ]
    return Question(prompt, names, str(answer), "\n".join(told), marks=marks)


def yes_no(prompt: str, yes: bool, why: Iterable[Step | Reason], *marks: str) -> Question:
    return question(prompt, YES_NO, YES_NO[not yes], why, *marks)


def numbers(moment: Moment[Any, Any], answer: int, *mistakes: int) -> list[int]:
    """The answer and what misreadings give, padded at random so that its place tells nothing."""
    found = {answer, *(each for each in mistakes if each >= 0)}
    while len(found) < 3:
        found.add(max(1, moment.dice.choice((min(found) - 1, max(found) + 1))))
    return sorted(found)


def how_many(
    moment: Moment[Any, Any],
    prompt: str,
    answer: int,
    slips: Mapping[int, str],
    why: Iterable[Step | Reason],
    *marks: str,
) -> Question:
    """A question whose wrong choices are the figures that misreadings give."""
    possible = {wrong: slips[wrong] for wrong in sorted(slips) if wrong >= 0}
    return question(prompt, numbers(moment, answer, *slips), answer, why, *marks, slips=possible)


def number(step: Step, fact: str) -> int:
    value = step.facts[fact]
    assert isinstance(value, int)
    return value


def under(steps: Iterable[Step], *rules: str) -> list[Step]:
    return [step for step in steps if step.rule in rules]


def having(steps: Iterable[Step], fact: str) -> list[Step]:
    return [step for step in steps if fact in step.facts]


def effects(moment: Moment[Any, Any], cause: Step) -> list[Step]:
    """The steps that one of the moment's steps led to."""

    def follows(step: Step | None) -> bool:
        return step is not None and (step.parent is cause or follows(step.parent))

    return [step for step in moment.steps if follows(step)]
