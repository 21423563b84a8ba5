"""The class report as a DataFrame. Importing this loads pandas."""

from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from ..core.files import PathLike
from ..core.showing import shown
from . import inbox, marking, own_lessons
from .marking import Mark

_COLUMNS = {
    "alias": "string",
    "game": "string",
    "lesson": "string",
    "passed": "boolean",
    "parts_passed": "Int64",
    "parts": "Int64",
    "first_answers_right": "Int64",
    "questions": "Int64",
    "attempts": "Int64",
    "hints": "Int64",
    "solution_shown": "boolean",
    "source": "string",
    "problem": "string",
    "code": "string",
}


class Report(pd.DataFrame):
    """A DataFrame that shows itself with the chart and a chooser. Its slices are plain ones."""

    _metadata = ["_marks"]  # noqa: RUF012 (pandas declares it so)
    _marks: Sequence[Mark] = ()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return shown("report", "ReportView", self, **kwargs)


def marks_of(report: Report) -> Sequence[Mark]:
    return report._marks


def class_report(folder: PathLike, lessons: PathLike | Iterable[PathLike] | None = None) -> Report:
    files = [] if lessons is None else own_lessons.files_in(lessons)
    marks = marking.marked(inbox.collect(folder), files)
    columns = {
        name: pd.Series([getattr(mark, name) for mark in marks], dtype=kind)
        for name, kind in _COLUMNS.items()
    }
    report = Report.__new__(Report)
    pd.DataFrame.__init__(report, columns)  # type: ignore[call-arg]
    report._marks = marks
    return report
