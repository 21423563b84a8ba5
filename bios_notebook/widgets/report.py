"""A class report: the marks, the chart, and a chooser that opens any learner's position."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from typing import Any

from ipywidgets import HTML, Dropdown, VBox

from ..core.errors import BiosError
from ..teaching import chart, handins
from ..teaching.lessons import Lesson
from ..teaching.marking import most_missed, spans_games
from ..teaching.reports import Report, marks_of
from .lesson import LessonTable
from .paper import LOCK
from .wording import Worded

_STYLE = """<style>
.bios-report table { border-collapse: collapse; line-height: 1.35 }
.bios-report td, .bios-report th { padding: 3px 8px; text-align: left; vertical-align: top;
  border-top: 1px solid #8885 }
.bios-report .problem td { border-top: 0; padding-left: 2em; font-style: italic }
.bios-report td:nth-child(n+12) { overflow-wrap: anywhere; min-width: 8em }
.bios-report td:nth-child(-n+3) { min-width: 7em }
</style>"""


def _table(report: Report) -> str:
    frame = report.drop(columns=["code", "problem"], errors="ignore").astype(object)
    head = "".join(f"<th>{escape(str(name).replace('_', ' '))}</th>" for name in frame.columns)

    def cell(value: object) -> str:
        told = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        return f"<td>{escape(told)}</td>"

    rows = frame.where(frame.notna(), "").itertuples(index=False)
    body = ""
    # As a last column, a problem would be out of sight on a laptop.
    for row, problem in zip(rows, report.get("problem", [""] * len(frame)), strict=True):
        body += f"<tr>{''.join(map(cell, row))}</tr>"
        if isinstance(problem, str) and problem:
            body += f'<tr class="problem"><td colspan="{len(row)}">{escape(problem)}</td></tr>'
    return (
        f'{_STYLE}<div class="bios-report tex2jax_ignore mathjax_ignore" tabindex="0" '
        'role="region" aria-label="Hand-ins" style="max-height: 32em; overflow: auto">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _chart(report: Report) -> str:
    marks = marks_of(report)
    rows, mixed = most_missed(marks), spans_games(marks)
    told = "; ".join(f"{chart.label(row, mixed)}, {row.wrong} of {row.answered}" for row in rows)
    alt = escape(f"Wrong first answers by rule: {told or 'none'}")
    data = b64encode(chart.png(marks)).decode()
    return (
        f'<img alt="{alt}" style="max-width: min(100%, 720px)" src="data:image/png;base64,{data}">'
    )


class _Onlooker(LessonTable):
    """A learner's work is no part of the teacher's own record of progress."""

    def _remember(self, write: object) -> None:
        pass


class ReportView(Worded, VBox):  # type: ignore[misc]
    """Every learner's position takes over the same table."""

    def __init__(self, report: Report) -> None:
        self._text = repr(report.drop(columns="code", errors="ignore"))
        self._marks = [mark for mark in marks_of(report) if mark.code]
        mixed = spans_games(self._marks)
        names = [
            f"{mark.alias or mark.source}: {mark.lesson}" + f" ({mark.game})" * mixed
            for mark in self._marks
        ]
        self.chooser = Dropdown(
            options=[("Choose a hand-in", -1), *((name, at) for at, name in enumerate(names))],
            description="Open on the table",
            style={"description_width": "initial"},
            layout={"width": "min(32em, 95%)"},
        )
        self.table: LessonTable | None = None
        self._problem = HTML()
        self._fixed: Sequence[Any] = (
            HTML(_table(report)),
            HTML(_chart(report)),
            self.chooser,
            self._problem,
        )
        super().__init__(self._fixed)
        self.chooser.observe(lambda change: self._open(change["new"]), "value")

    def _open(self, index: int) -> None:
        if index < 0:
            return
        with LOCK:
            try:
                study = handins.decode(self._marks[index].code)
            except BiosError as error:
                self._problem.value = f'<p role="alert">{escape(str(error))}</p>'
                return
            self._problem.value = ""
            if self.table:
                shown = self.table._study
                shown.alias = ""
                shown.take_over(study)
            else:
                self.table = _Onlooker(Lesson(study))
                self.children = (*self._fixed, self.table)

    def __repr__(self) -> str:
        return self._text
