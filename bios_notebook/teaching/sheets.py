"""A class report as files for a spreadsheet, in which no learner's text can act as a formula."""

import csv
from collections.abc import Sequence
from dataclasses import fields
from io import BytesIO, StringIO
from pathlib import Path

from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from ..core.errors import BiosError
from ..core.files import FORMULA_SIGNS, write_atomically
from . import chart
from .handins import one_line
from .inbox import REPORT
from .marking import Mark, most_missed

Rows = list[list[str | int | bool | None]]
_WIDEST = 50


def _hand_ins(marks: Sequence[Mark]) -> Rows:
    last = ("source", "problem", "code")
    names = [each.name for each in fields(Mark) if each.name not in (*last, "first_tries")]
    names += last
    return [[*names], *([getattr(mark, name) for name in names] for mark in marks)]


def _first_answers(marks: Sequence[Mark]) -> Rows:
    head = "alias game lesson part question section first_answer right_answer right source"
    rows: Rows = [[*head.split()]]
    for mark in marks:
        for each in mark.first_tries:
            texts = (each.part, each.question, each.section, each.given, each.expected)
            tidy = [one_line(text, 1000) for text in texts]
            rows.append([mark.alias, mark.game, mark.lesson, *tidy, each.right, mark.source])
    return rows


def _csv(rows: Rows) -> bytes:
    file = StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if str(cell).startswith(FORMULA_SIGNS) else cell for cell in row]
        for row in rows
    )
    # Without the mark, Excel takes the file for its region's old encoding.
    return file.getvalue().encode("utf-8-sig")


def _sheet(book: Workbook, title: str, rows: Rows) -> Worksheet:
    sheet: Worksheet = book.create_sheet(title)
    for row in rows:
        sheet.append([None if cell == "" else cell for cell in row])
    for number, column in enumerate(sheet.iter_cols(), 1):
        for cell in column:
            if isinstance(cell.value, str):
                # The prefix keeps it text even if the teacher edits the cell.
                cell.data_type, cell.quotePrefix = "s", cell.value.startswith(FORMULA_SIGNS)
        column[0].font = Font(bold=True)
        longest = max(len(str(cell.value)) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 3, _WIDEST)
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions
    return sheet


def _xlsx(marks: Sequence[Mark], picture: bytes) -> bytes:
    book, file = Workbook(), BytesIO()
    book.remove(book.worksheets[0])
    _sheet(book, "Hand-ins", _hand_ins(marks))
    _sheet(book, "First answers", _first_answers(marks))
    missed: Rows = [["game", "section", "title", "wrong_first_answers", "first_answers"]]
    missed += [[*row] for row in most_missed(marks)]
    _sheet(book, "Rules most missed", missed).add_image(Image(BytesIO(picture)), "G2")
    book.save(file)
    return file.getvalue()


def write(marks: Sequence[Mark], folder: Path) -> list[Path]:
    """Write the CSV, xlsx and chart, under a new name if a teacher may have added to the last."""
    picture = chart.png(marks)
    stem, number = REPORT, 1
    try:
        contents = {"csv": _csv(_hand_ins(marks)), "xlsx": _xlsx(marks, picture), "png": picture}
        folder.mkdir(parents=True, exist_ok=True)
        while any((folder / f"{stem}.{kind}").exists() for kind in contents):
            number += 1
            stem = f"{REPORT}-{number}"
        paths = {folder / f"{stem}.{kind}": data for kind, data in contents.items()}
        for path, data in paths.items():
            write_atomically(path, data)
    except OSError as error:
        fix = "Name a folder that you may write to, with --out."
        raise BiosError(f"Could not write to {folder}: {error.strerror}. {fix}") from None
    return list(paths)
