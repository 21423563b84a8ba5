"""A game's lessons, read from its data."""

import json
import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from ..core.errors import BiosError, suggest, unknown
from ..core.ruleset import Json, Ruleset
from ..core.sentences import listed
from ..core.session import Session
from ..core.tutoring.tutor import Question
from ..games import find
from . import stages
from .lessons import Lesson, Study
from .parts import Part, play, replay_move

if TYPE_CHECKING:
    from .lesson_files import LessonFile, PartEntry, QuestionEntry


def _question(entry: "QuestionEntry") -> Question:
    choices, why = tuple(entry.choices), entry.why.strip()
    return Question(entry.prompt, choices, entry.answer, why, entry.rule, tuple(entry.marks))


def staged(ruleset: Ruleset[Any, Any], entry: "PartEntry", components: Json) -> Session:
    """A part's game after its opening, which is nobody's move to undo."""
    session = stages.prepared(ruleset, entry, components)
    for number, name in enumerate(entry.opening, 1):
        if not (session.ask and session.ask.find(name)):
            options = [option.name for option in session.ask.options] if session.ask else []
            hint = suggest(name, options)
            raise BiosError(f"Move {number} of the opening, {name!r}, is no option there. {hint}")
        replay_move(session, name, by_bot=True)
    return session


def _part(ruleset: Ruleset[Any, Any], file: "LessonFile", entry: "PartEntry") -> Part:
    prepare = partial(staged, ruleset, entry, file.components)
    predictions = [_question(each) for each in entry.question if each.predict]

    def played() -> Session:
        session = prepare()
        play(session, entry.solutions[0] if entry.solutions else ())
        return stages.still(session, session.cursor)

    def unplayed() -> Session:
        session = prepare()
        return stages.still(session, session.cursor if entry.opening else 1)

    watched = bool(predictions or not entry.solutions)
    return Part(
        title=entry.title,
        text=entry.text.strip(),
        open=prepare if entry.goal else unplayed if watched else played,
        reveal=None if entry.goal else played,
        panels=entry.panels,
        marks=entry.marks,
        predictions=predictions,
        questions=[_question(each) for each in entry.question if not each.predict],
        goal=entry.goal.strip(),
        checks=entry.check,
        hints=entry.hints,
        coach=entry.coach,
        solutions=entry.solutions,
        afterword=entry.afterword.strip(),
        basis=json.dumps([entry.seats, entry.position, entry.until], sort_keys=True, default=str),
    )


def parts_of(file: "LessonFile") -> list[Part]:
    return [_part(find(file.game), file, entry) for entry in file.part]


def lesson_from(name: str, file: "LessonFile") -> Lesson:
    return Lesson(Study(find(file.game), name, file.title, file.rules, parts_of(file)))


@cache
def shipped(path: Path) -> "LessonFile":
    from .lesson_files import read

    return read(path)


class Course(Sequence[Lesson]):
    """A game's lessons in order, by place or by name. Each look-up gives a fresh one."""

    def __init__(self, ruleset: Ruleset[Any, Any]) -> None:
        folder = ruleset.folder / "data" / "lessons"
        self._none = f"The kit has no lessons on {ruleset.title}."
        self._paths = {path.stem: path for path in sorted(folder.glob("*.toml"))}

    @overload
    def __getitem__(self, which: int | str) -> Lesson: ...

    @overload
    def __getitem__(self, which: slice) -> list[Lesson]: ...

    def __getitem__(self, which: int | str | slice) -> Lesson | list[Lesson]:
        names = list(self._paths)
        if isinstance(which, slice):
            return [self[name] for name in names[which]]
        if not names:
            raise _NoSuchLesson(self._none)
        if isinstance(which, SupportsIndex):
            which = which.__index__()
            if not -len(names) <= which < len(names):
                raise _NoSuchLesson(f"There is no lesson [{which}]. Give 0 to {len(names) - 1}.")
            which = names[which]
        name = lesson_called(which, names)
        return lesson_from(name, shipped(self._paths[name]))

    def __len__(self) -> int:
        return len(self._paths)

    def __repr__(self) -> str:
        files = files_of(self).items()
        lines = (f"{name}: {file.title} ({file.minutes} min)" for name, file in files)
        return "\n".join(lines) or self._none


class _NoSuchLesson(BiosError, IndexError):
    """Also an IndexError, since that is how a loop over a sequence knows its end."""


def _topic(name: object) -> str:
    """A lesson's name without its number, which changes as the course grows."""
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"^\W*\d+", "", str(name).casefold())))


def lesson_called(wanted: object, names: Sequence[str]) -> str:
    """The name that is meant, in any letter case, with or without its number and hyphens."""
    by_topic = {_topic(name): name for name in names}
    topic = _topic(wanted)
    if topic in by_topic:
        return by_topic[topic]
    # Somebody who remembers one word of a name is offered each that has it.
    near = [each for each in by_topic if topic and topic in each] or get_close_matches(
        topic, by_topic
    )
    if not near:
        raise unknown("lesson", wanted, names)
    meant = listed([repr(by_topic[each]) for each in near], "or")
    raise BiosError(f"There is no lesson {wanted!r}. Did you mean {meant}?")


def files_of(course: Course) -> "dict[str, LessonFile]":
    return {name: shipped(path) for name, path in course._paths.items()}


def taught(game: str) -> "dict[str, LessonFile]":
    """A game's lesson files by name, for a caller that can do nothing without any."""
    lessons = course(game)
    if not lessons:
        raise BiosError(f"{lessons._none} Name another game.")
    return files_of(lessons)


def course(game: str = "origins") -> Course:
    """A game's lessons. `course(game)[0]`, or a lesson's name, gives a fresh one."""
    return Course(find(game))
