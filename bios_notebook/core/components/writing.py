"""Exporting what is in the box, as one workbook or a folder of CSV files."""

import csv
import io
import re
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from ..card_files import STAND_IN, YOURS, Column, Row, Sheet
from ..drawing.props import provenance
from ..errors import BiosError
from ..files import PathLike, as_path, write_atomically
from .contents import Contents, shipped_rows
from .grids import FORMULA
from .headers import ABOUT, DROP, REPLACES, SOURCE
from .reading import VERSION

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,8})")
_WIDEST = 46
_ADVICE = {
    "to change a row": "Type over it, even its name. What you delete stays as ours.",
    "to add a card": "Add a row with a new name.",
    "to drop one of ours": "Type yes in its drop column.",
    "to replace a whole deck": "Delete our rows and type yours. Add a row named * with drop = yes.",
    "to check": "bios-notebook check PATH, or choose the file on the table's New game form.",
}


class _Table(NamedTuple):
    name: str
    columns: tuple[Column, ...]
    rows: list[list[str]]


def _table(contents: Contents, sheet: Sheet[Any]) -> _Table:
    ours, rows = shipped_rows(sheet, contents.folder), contents.rows(sheet)
    found = []
    for name, cells in rows.items():
        # A setting's meaning is not stored with an owner's value.
        shown = {"meaning": ours.get(name, {}).get("meaning", ""), **cells}
        source = cells.get(SOURCE.name) or provenance(Row(sheet, cells).sources) or STAND_IN
        shown[REPLACES.name] = name if name in ours else ""
        found.append(shown | {SOURCE.name: "mine" if source == YOURS else source})
    gone = (cells for name, cells in ours.items() if name not in rows)
    found += [
        {**{column: cells[column] for column in sheet.key}, DROP.name: "yes"} for cells in gone
    ]
    columns = (*sheet.columns, SOURCE, *(() if sheet.fixed else (REPLACES, DROP)))
    return _Table(sheet.name, columns, [[row.get(c.name, "") for c in columns] for row in found])


def _tables(game: str, contents: Contents) -> list[_Table]:
    about = [["game", game], ["format", str(VERSION)], *map(list, _ADVICE.items())]
    sheets = contents.catalogue.sheets.values()
    return [_Table(ABOUT.name, ABOUT.columns, about), *(_table(contents, each) for each in sheets)]


def _guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text. Reading takes it off again."""
    return f"'{text}" if FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _csv(table: _Table) -> bytes:
    text = io.StringIO()
    # Where semicolons separate, an unquoted `a;=b` would start a cell with a formula.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(column.name for column in table.columns)
    writer.writerows(map(_guarded, row) for row in table.rows)
    # Without the mark, Excel takes UTF-8 for the local encoding.
    return text.getvalue().encode("utf-8-sig")


def changes_as_csv(game: str, contents: Contents, sheets: list[Sheet[Any]]) -> dict[str, str]:
    """By file name, only the rows of these sheets that are an owner's or are dropped."""
    tables = [_Table(ABOUT.name, ABOUT.columns, [["game", game], ["format", str(VERSION)]])]
    for table in (_table(contents, sheet) for sheet in sheets):
        sheet = contents.catalogue.sheets[table.name]
        ours, now = shipped_rows(sheet, contents.folder), contents.rows(sheet)
        rows = [row for row in table.rows if ours.get(row[0]) is not now.get(row[0])]
        tables.append(table._replace(rows=rows))
    return {f"{table.name}.csv": _csv(table).decode() for table in tables}


def _fill(page: Any, table: _Table) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    page.freeze_panes = "B2"
    for index, column in enumerate(table.columns, 1):
        letter, texts = get_column_letter(index), [row[index - 1] for row in table.rows]
        page.cell(1, index, column.name).font = Font(bold=True)
        for number, text in enumerate(texts, 2):
            cell = page.cell(number, index, int(text) if _NUMBER.fullmatch(text) else text or None)
            if not isinstance(cell.value, int):
                cell.number_format = "@"
            if isinstance(cell.value, str):
                cell.data_type = "s"
        page.column_dimensions[letter].width = min(
            max(map(len, [column.name, *texts])) + 3, _WIDEST
        )
        # The help pops up in every cell of the column, with a list if it has choices.
        listed = f'"{",".join(column.choices)}"' if column.choices else None
        help = DataValidation("list" if listed else None, listed, allow_blank=True)
        help.promptTitle, help.prompt = column.name, f"{column.help} For example: {column.example}"
        help.showInputMessage = True
        help.add(f"{letter}1:{letter}{len(texts) + 300}")
        page.add_data_validation(help)


def workbook(game: str, contents: Contents) -> bytes:
    try:
        from openpyxl import Workbook
    except ModuleNotFoundError:
        raise BiosError("Workbooks need openpyxl, which is missing. Export a folder.") from None

    book, packed = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for table in _tables(game, contents):
        _fill(book.create_sheet(table.name), table)
    book.save(packed)
    return packed.getvalue()


def export(game: str, contents: Contents, path: PathLike) -> Path:
    """Nothing is ever overwritten, since the files may hold hours of typing."""
    target = as_path(path)
    if target.suffix.casefold() in (".csv", ".xls", ".ods", ".zip", ".json"):
        raise BiosError(f"Name a folder or an .xlsx workbook to export to, not {target.name!r}.")
    try:
        # Making a workbook can fail too, since openpyxl uses temporary files.
        if target.suffix.casefold() == ".xlsx":
            files = {target: workbook(game, contents)}
        else:
            files = {target / f"{table.name}.csv": _csv(table) for table in _tables(game, contents)}
        if taken := next((each for each in files if each.exists()), None):
            raise BiosError(f"{taken} is already there. Export under another name, or delete it.")
        # Half of an export would be in the way of the next try.
        with ExitStack() as undoing:
            for file, data in files.items():
                file.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(file, data)
                undoing.callback(file.unlink)
            undoing.pop_all()
    except OSError as error:
        fix = "Name a place that you may write to."
        raise BiosError(f"Could not write {path}: {error.strerror}. {fix}") from None
    return target
