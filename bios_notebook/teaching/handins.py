"""A lesson's code, which resumes it and is also the hand-in."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from ..core.errors import BiosError
from ..core.stored.packing import pack, prefix_of, unpack
from ..core.stored.schemas import validated
from . import drills, own_lessons, tags
from .course import course
from .lessons import Study, study_of
from .parts import LOST_ANSWER, Work
from .records import PREFIX, VERSION, PartRecord, Record
from .restoring import restore

_LONGEST_ALIAS = 60
_DRILL = re.compile(r"drill (\S+) (-?\d{1,30})")
# Control characters and halves of characters, which no spreadsheet can hold.
_UNPRINTABLE = ("Cc", "Cs", "Cn")
# These would reverse the text that follows an alias.
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def one_line(text: str, longest: int) -> str:
    kept = (" " if unicodedata.category(each) in _UNPRINTABLE else each for each in text[:2000])
    words = _REORDERING.sub("", unicodedata.normalize("NFC", "".join(kept))).split()
    return " ".join(words)[:longest].strip()


def tidy_alias(alias: object) -> str:
    if isinstance(alias, bool) or not isinstance(alias, str | int):
        raise BiosError(f"An alias is a short text, such as 'table 4', not {alias!r}.")
    return one_line(str(alias), _LONGEST_ALIAS)


def _part_record(work: Work) -> PartRecord:
    session, tip = work.session, work.session.line[-1]
    record = PartRecord(
        tags=tags.part_tags(work.part),
        attempts=[tags.moves(session, end.line()) for end in work.attempts],
        lost=work.lost_attempts,
        behind=tip.end - session.cursor,
        hints=work.hints,
        shown=work.shown_solution,
        given=[place for place, each in enumerate(work.answers) if each in work.given_away],
        played=work.solved_for,
        passed=work.verdict.passed,
    )
    for question, given in work.answers.items():
        chosen = (
            "?" if each == LOST_ANSWER else tags.tag(each, question.choices) for each in given
        )
        record.answers.append(" ".join([*tags.question_tags(question), *chosen]))
    if tip in work.attempts:
        record.line = list(work.attempts).index(tip)
    elif work.part.goal:
        record.line = tags.moves(session, session.line)
    elif tip is not work.shown:
        shown = set(work.shown.ancestry())
        branch = [node for node in session.line if node not in shown]
        if branch[0].parent:
            record.after, record.line = branch[0].parent.answers, tags.moves(session, branch)
    return record


def record_of(study: Study, alias: str = "") -> Record:
    places = sorted(study.works)
    return Record(
        game=study.ruleset.name,
        lesson=study.name,
        title=study.title if study.path else None,
        deal=tags.deal_tag(study.parts[0]) if study.again else "",
        alias=tidy_alias(alias) or study.alias,
        index=places.index(study.index),
        parts=[_part_record(study.works[place]) for place in places],
    )


def encode(study: Study, alias: str = "") -> str:
    """The study as one line of text, under this alias or else its own."""
    return pack(PREFIX, VERSION, record_of(study, alias).model_dump(exclude_defaults=True))


def is_lesson_code(code: object) -> bool:
    return prefix_of(code) == PREFIX


def read(code: object) -> Record:
    if prefix_of(code) == "bios":
        raise BiosError("That is a game's code, not a lesson's. Open it with bios.resume(code).")
    return validated(Record, unpack(PREFIX, VERSION, code), "The code")


def _fresh(record: Record, files: Sequence[Path] | None) -> Study:
    if record.title is not None:
        return study_of(own_lessons.named(record.lesson, record.title, files))
    if drill := _DRILL.fullmatch(record.lesson):
        return study_of(drills.drill(record.game, drill[1], int(drill[2])))
    return study_of(course(record.game)[record.lesson])


def replayed(record: Record, files: Sequence[Path] | None = None) -> Study:
    """A teacher's own lesson is taken from `files`; without, from wherever it can be found."""
    study = _fresh(record, files)
    study.alias = tidy_alias(record.alias)
    restore(study, record)
    return study


def decode(code: object) -> Study:
    """The study that a code holds. Its `differs` says what no longer applies."""
    return replayed(read(code))


def file_text(study: Study, alias: str = "") -> str:
    """The hand-in as a text file. Only its code is ever read back."""
    alias = tidy_alias(alias) or study.alias
    head = [f"Hand-in: {one_line(study.title, 200)}", f"Alias: {alias or '(none)'}"]
    how = "Give this file to your teacher. To carry on, paste the code below into the lesson."
    return "\n".join([*head, how, "", *textwrap.wrap(encode(study, alias), 76), ""])


def file_name(study: Study, alias: str = "") -> str:
    """A name that every system accepts."""
    words = re.findall(r"\w+", f"{study.name[:50]} {(tidy_alias(alias) or study.alias)[:40]}")
    return "-".join(["handin", *words]) + ".txt"
