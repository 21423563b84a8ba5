"""Opening an owner's files: each CSV file, and each sheet of a workbook, is a grid of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from .. import limits
from ..card_files import tidied
from ..errors import BiosError
from ..files import PathLike, as_path, decoded

# Rows for a title, above the header.
HEADING = 30
_LAST_ROW = 1_048_576
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
# A character that is no text, put after a CSV file's last row.
_END = "\uffff"
_SAVE_AS = "Save it as .xlsx or as CSV."
_DATE = "The spreadsheet made a date of it. Format the cell as text, and type it again."
_FORMULA = "It is a formula with no stored result. Type the value itself."
# What a spreadsheet would run, or such a text that already has apostrophes before it.
FORMULA = re.compile(r"'*[=+@-]")


class Line(NamedTuple):
    """A row that holds something. `spoilt` says, by column, why a cell cannot be read."""

    number: int
    cells: list[str]
    spoilt: dict[int, str]


class Grid(NamedTuple):
    """`label` names it in a message, and `title` may say what it holds."""

    label: str
    title: str
    lines: list[Line]


class File(NamedTuple):
    name: str
    data: bytes


class UnreadableError(BiosError):
    """One file is at fault, and the others can still be checked."""


def check_size(sizes: Sequence[int]) -> None:
    if len(sizes) > limits.SHEETS:
        raise BiosError(f"A set of components has at most {limits.SHEETS} files or sheets.")
    if sum(sizes) > limits.COMPONENT_BYTES:
        limit = f"{limits.COMPONENT_BYTES // limits.MB} MB"
        raise BiosError(f"A set of components is at most {limit}. Leave out any pictures.")


def _is_a_table(path: Path) -> bool:
    # An open workbook has a lock file beside it, and macOS adds hidden twins.
    hidden = path.name.startswith((".", "~$"))
    return path.suffix.casefold() in _SUFFIXES and not hidden and path.is_file()


def holds_tables(path: Path) -> bool:
    """Whether it is named as a spreadsheet is, or is a folder with any in it."""
    return path.suffix.casefold() in _SUFFIXES or any(map(_is_a_table, path.glob("*")))


def files_at(path: PathLike) -> list[File]:
    """The file, or the folder's spreadsheets."""
    place = as_path(path)
    try:
        paths = sorted(filter(_is_a_table, place.iterdir())) if place.is_dir() else [place]
        check_size([each.stat().st_size for each in paths])
        if not paths or not paths[0].is_file():
            raise BiosError(f"There is no CSV file or .xlsx workbook in {path}. Check the name.")
        return [File(each.name, each.read_bytes()) for each in paths]
    except OSError as error:
        raise BiosError(f"Could not read {path}: {error.strerror}. Check the name.") from None


def _bounded(lines: Iterable[Line], label: str) -> list[Line]:
    found = []
    for line in (each for each in lines if any(each.cells) or each.spoilt):
        found.append(line)
        if any(line.cells[limits.COLUMNS :]):
            raise BiosError(f"{label} has over {limits.COLUMNS} columns, which is the limit.")
        if len(found) > limits.ROWS + HEADING:
            raise BiosError(f"{label} has over {limits.ROWS} rows, which is the limit.")
    return found


def _unguarded(cell: str) -> str:
    text = tidied(cell)
    return tidied(text[1:]) if text.startswith("'") and FORMULA.match(text) else text


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _lines(text: str, delimiter: str) -> Iterator[Line]:
    """A quotation mark that is not closed swallows the rows below it, or the file's end."""
    width = 0
    for number, record in enumerate(_records(f"{text}\n{_END}", delimiter), 1):
        if not any(record) or record == [_END]:
            continue
        width, spoilt = max(width, len(record)), {}
        for index, cell in enumerate(record):
            swallowed = max((each.count(delimiter) for each in cell.splitlines()[1:]), default=0)
            if cell.endswith(_END) or swallowed >= max(width - 1, 4):
                spoilt[index] = "Its opening quotation mark is not closed. Close it, or remove it."
        yield Line(number, [_unguarded(cell) for cell in record], spoilt)


def _csv(file: File, likeness: Callable[[list[str]], int]) -> Grid:
    text = decoded(file.data)
    if "\0" in text:
        raise UnreadableError(f"It is not a CSV file or a workbook. {_SAVE_AS}")

    def fit(delimiter: str) -> int:
        records = islice((each for each in _records(text, delimiter) if any(each)), HEADING)
        return max(
            (likeness([tidied(c) for c in each[: limits.COLUMNS]]) for each in records), default=0
        )

    try:
        lines = _bounded(_lines(text, max(",;\t|", key=fit)), file.name)
    except csv.Error:
        raise UnreadableError("A cell runs on without end. Look for an unclosed quote.") from None
    return Grid(file.name, Path(file.name).stem, lines)


def _cell(cell: Any) -> str:
    if isinstance(cell.value, int | float) and "%" in cell.number_format:
        return tidied(round(cell.value * 100, 6))
    return tidied(cell.value)


def _sheet_lines(values: Any, formulas: Any) -> Iterator[Line]:
    for sheet in (values, formulas):
        # What a sheet says of its own extent is often wrong.
        sheet.reset_dimensions()
    rows = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for number, (row, typed) in enumerate(islice(rows, _LAST_ROW), 1):
        if typed.count(None) == len(typed):
            continue
        cells, spoilt = row[: limits.COLUMNS + 1], {}
        for index, cell in enumerate(cells):
            if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
                spoilt[index] = _DATE
            elif cell.data_type == "e":
                spoilt[index] = f"It shows the error {cell.value}. Type the value itself."
            elif cell.value is None and typed[index] is not None and cell.data_type != "str":
                spoilt[index] = _FORMULA
        yield Line(number, [_cell(cell) for cell in cells], spoilt)


def _check_packing(file: File) -> None:
    """zipfile never unpacks more than a part declares, so the declared sizes bound the work."""
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        parts = archive.infolist()
    # Other methods unpack whole blocks at once, whatever a part declares.
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in parts):
        raise UnreadableError(f"It is packed as no spreadsheet packs a workbook. {_SAVE_AS}")
    size, most = sum(each.file_size for each in parts), limits.UNPACKED_WORKBOOK_BYTES
    if len(parts) > limits.WORKBOOK_PARTS or size > most:
        limit = f"{most // limits.MB} MB or {limits.WORKBOOK_PARTS} parts"
        raise BiosError(f"{file.name} unpacks to over {limit}, which is the limit.")


def _workbook(file: File) -> list[Grid]:
    try:
        from openpyxl import load_workbook
    except ModuleNotFoundError:
        raise UnreadableError("Workbooks need openpyxl, which is missing. Use CSV.") from None
    try:
        _check_packing(file)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                load_workbook(io.BytesIO(file.data), True, data_only=only, keep_links=False)
                for only in (True, False)
            )
            check_size([0] * len(values.worksheets))
            grids = []
            for sheet, typed in zip(values.worksheets, formulas.worksheets, strict=True):
                label = f"{file.name}, sheet {sheet.title!r}"
                grids.append(Grid(label, sheet.title, _bounded(_sheet_lines(sheet, typed), label)))
            return grids
    except BiosError:
        raise
    except Exception:
        # openpyxl lets out whatever its zip and XML parsers raise.
        raise UnreadableError(f"It is damaged, or not an Excel workbook. {_SAVE_AS}") from None


def grids_in(file: File, likeness: Callable[[list[str]], int]) -> list[Grid]:
    """`likeness` scores a row as a header, which is how a CSV file's separator is found."""
    if file.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnreadableError(f"It is an old .xls workbook, or has a password. {_SAVE_AS}")
    return _workbook(file) if file.data.startswith(b"PK\x03\x04") else [_csv(file, likeness)]
