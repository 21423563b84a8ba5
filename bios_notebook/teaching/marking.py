"""Marking hand-ins by replaying them. Nothing that a code claims of its result is believed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..core.engine import Node
from ..core.errors import BiosError
from ..core.guide import guide_of, plain
from . import handins
from .inbox import Found
from .lessons import Study
from .parts import LOST_ANSWER, Work

_SHOWN = "(solution shown)"


class FirstTry(NamedTuple):
    """A question's first answer, or a goal's first attempt. `right` is None if there is none."""

    part: str
    question: str
    section: str
    section_title: str
    given: str
    expected: str
    right: bool | None
    is_goal: bool = False


@dataclass
class Mark:
    """One row of a report. A hand-in that was not marked has None for each result."""

    source: str
    code: str = ""
    alias: str = ""
    game: str = ""
    lesson: str = ""
    passed: bool | None = None
    parts_passed: int | None = None
    parts: int | None = None
    first_answers_right: int | None = None
    questions: int | None = None
    attempts: int | None = None
    hints: int | None = None
    solution_shown: bool | None = None
    problem: str = ""
    first_tries: list[FirstTry] = field(default_factory=list)


def _is_fair(work: Work, end: Node) -> bool:
    """Whether an attempt has the lesson's own opening and its own rivals' moves."""
    session = work.part.open()
    opening = [node.answer for node in session.line if node.answer]
    nodes = [node for node in end.ancestry() if node.answer][::-1]
    if [node.answer for node in nodes[: len(opening)]] != opening:
        return False
    for node in nodes[len(opening) :]:
        assert node.parent and node.answer
        bot = session.engine.setup.bots.get(node.answer.seat or "")
        if bot and session.advice(node.parent, bot).name != node.answer.name:
            return False
    return True


def _strike_unfair(work: Work) -> Iterator[str]:
    unfair = [end for end, missed in work.attempts.items() if not (missed or _is_fair(work, end))]
    for end in unfair:
        work.attempts[end] = ["The other players' moves are not the lesson's."]
    if unfair and not work.met_goal:
        yield (
            f"In \"{work.part.title}\", the other players' moves are not the lesson's: they were "
            "chosen by hand, or by another version of the kit."
        )


def _first_attempt(work: Work | None) -> tuple[str, bool | None]:
    if not work or not work.attempts or work.lost_attempts:
        return "", None
    if work.solved_for and len(work.attempts) == 1:
        return _SHOWN, False
    missed = next(iter(work.attempts.values()))
    return plain(" ".join(missed)) or "met", not missed


def _first_tries(study: Study) -> Iterator[FirstTry]:
    guide = guide_of(study.ruleset)
    for index, part in enumerate(study.parts):
        work = study.works.get(index)
        if part.goal:
            given, right = _first_attempt(work)
            yield FirstTry(
                part.title, f"Goal: {plain(part.goal)}", "", "", given, "met", right, True
            )
        for question in (*part.predictions, *part.questions):
            given = work.answers.get(question, [""])[0] if work else ""
            given = _SHOWN if work and question in work.given_away else given
            right = None if given in ("", LOST_ANSWER) else given == question.answer
            title = guide[question.rule].title if question.rule in guide else question.rule
            prompt = plain(question.prompt)
            yield FirstTry(part.title, prompt, question.rule, title, given, question.answer, right)


def _fill(mark: Mark, study: Study) -> None:
    works = study.works.values()
    unfair = [note for work in works for note in _strike_unfair(work)]
    mark.game, mark.lesson = study.ruleset.name, study.name
    mark.problem = " ".join([*study.differs, *unfair])
    mark.first_tries = list(_first_tries(study))
    asked = [each for each in mark.first_tries if not each.is_goal]
    mark.first_answers_right, mark.questions = sum(bool(each.right) for each in asked), len(asked)
    mark.parts_passed, mark.parts = sum(work.verdict.passed for work in works), len(study.parts)
    mark.attempts = sum(max(len(w.attempts) + w.lost_attempts - w.solved_for, 0) for w in works)
    mark.hints = sum(work.hints for work in works)
    mark.solution_shown = any(work.shown_solution for work in works)
    mark.passed = study.verdict.passed


def marked(found: Iterable[Found], files: Sequence[Path]) -> list[Mark]:
    """A row for everything found. Teachers' own lessons come from `files` and nowhere else."""
    marks: list[Mark] = []
    seen: dict[str, str] = {}
    for each in found:
        mark = Mark(handins.one_line(each.source, 300), problem=handins.one_line(each.problem, 500))
        marks.append(mark)
        if each.problem:
            continue
        try:
            record = handins.read(each.code)
            mark.alias = handins.tidy_alias(record.alias)
            mark.game = handins.one_line(record.game, 100)
            mark.lesson = handins.one_line(record.lesson, 100)
            work = record.model_dump_json()
            # Two learners with no alias may well have done exactly the same.
            if mark.alias and work in seen:
                raise BiosError(f"A duplicate of {seen[work]}, so it is counted once.")
            seen[work] = mark.source
            _fill(mark, handins.replayed(record, files))
            mark.code = each.code
        except BiosError as error:
            mark.problem = handins.one_line(str(error), 500)
        except Exception as error:
            mark.problem = handins.one_line(f"The kit failed to replay it: {error!r}", 500)
    _note_namesakes([mark for mark in marks if mark.code])
    return sorted(marks, key=lambda mark: (not mark.code, *_whose(mark)))


def _whose(mark: Mark) -> tuple[str, str, str]:
    return mark.game, mark.lesson, mark.alias.casefold()


def spans_games(marks: Iterable[Mark]) -> bool:
    """Whether lessons and sections need their game's name, to be told apart."""
    return len({mark.game for mark in marks if mark.code}) > 1


def _note_namesakes(marks: Sequence[Mark]) -> None:
    counts = Counter(map(_whose, marks))
    for mark in marks:
        count = counts[_whose(mark)]
        if not mark.alias:
            mark.problem = f"{mark.problem} It has no alias, so go by its source.".strip()
        elif count > 1:
            note = f"This alias has {count} different hand-ins for the lesson, and each is marked."
            mark.problem = f"{mark.problem} {note}".strip()


class Missed(NamedTuple):
    game: str
    section: str
    title: str
    wrong: int
    answered: int


def most_missed(marks: Iterable[Mark]) -> list[Missed]:
    """The sections with any wrong first answer, those with the most first."""
    # Two games may well have a section of the same id.
    tries = [
        ((mark.game, each.section, each.section_title), each.right)
        for mark in marks
        for each in mark.first_tries
        if each.right is not None and not each.is_goal
    ]
    answered = Counter(section for section, _ in tries)
    wrong = Counter(section for section, right in tries if not right)
    rows = (Missed(*key, count, answered[key]) for key, count in wrong.items())
    return sorted(rows, key=lambda row: (-row.wrong, row.answered, row.game, row.section))
