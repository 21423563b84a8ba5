"""The rows that an owner typed, by sheet and column, and the slips met on the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .. import limits
from ..card_files import Column, Sheet
from ..errors import BiosError, suggest
from ..sentences import counted
from .grids import Grid, Line
from .headers import Header, Headers, columns_of, word

# Any other unknown column may be one of ours misspelt, whose cells would be lost unseen.
_REMARKS = ("remark", "remarks", "comment", "comments")


class Slip(NamedTuple):
    """A mistake, where its maker will find it. `row` counts as a spreadsheet does."""

    file: str
    row: int
    column: str
    text: str

    def __str__(self) -> str:
        row = [f"row {self.row}"] if self.row else []
        column = [f"column {self.column!r}"] if self.column else []
        return f"{', '.join([self.file, *row, *column])}: {self.text}"


class MistakesError(BiosError):
    """Its message has a line for each slip."""

    @classmethod
    def of(cls, slips: Sequence[Slip]) -> "MistakesError":
        count = counted(len(slips), "mistake")
        return cls("\n".join([f"The components have {count}.", *map(str, slips)]))


@dataclass
class Typed:
    """It has a cell for each column of its file that could be read, even an empty one."""

    file: str
    row: int
    cells: dict[str, str]


class Transcript:
    def __init__(self, headers: Headers) -> None:
        self._headers = headers
        self.rows: dict[Sheet[Any], list[Typed]] = {}
        self.files: dict[Sheet[Any], str] = {}
        self.slips: list[Slip] = []

    def slip(self, typed: Typed, column: str, text: str) -> None:
        self.slips.append(Slip(typed.file, typed.row, column, text))

    def add(self, grid: Grid) -> None:
        try:
            header = self._headers.find(grid)
        except BiosError as error:
            if word(grid.title) not in (*_REMARKS, "note", "notes", "readme"):
                fix = "If it holds only your own notes, call it Notes."
                self.slips.append(Slip(grid.label, 0, "", f"{error} {fix}"))
            return
        self.files.setdefault(header.sheet, grid.label)
        if columns := self._columns(grid.label, header):
            rows = self.rows.setdefault(header.sheet, [])
            rows += filter(None, (self._row(grid.label, header, columns, n) for n in header.below))
            if len(rows) > limits.ROWS:
                raise BiosError(f"{grid.label} has over {limits.ROWS} rows, which is the limit.")

    def _columns(self, file: str, header: Header) -> dict[int, Column]:
        """Each known column by its place, or none if the rows cannot be told apart."""
        known, found = columns_of(header.sheet), dict[int, Column]()
        at = Typed(file, header.line.number, {})
        for index, text in enumerate(header.line.cells):
            if not text or text.startswith("#") or word(text) in _REMARKS:
                continue
            if word(text) not in known:
                near = suggest(text, [each.name for each in known.values()])
                self.slip(at, text, f"There is no such column. {near} Put # before your own.")
            elif known[word(text)] in found.values():
                self.slip(at, text, "The header has this column twice. Keep one.")
            else:
                found[index] = known[word(text)]
        lacking = [name for name in header.sheet.key if known[word(name)] not in found.values()]
        for name in lacking:
            self.slip(at, name, f"The header needs the column {name!r}. Add it.")
        return {} if lacking else found

    def _row(
        self, file: str, header: Header, columns: dict[int, Column], line: Line
    ) -> Typed | None:
        titles, filled = header.line.cells, [cell for cell in line.cells if cell]
        is_header = list(map(word, filled)) == [word(title) for title in titles if title]
        if is_header or (len(filled) == 1 and filled[0].startswith("#")):
            return None
        cells, typed = dict(enumerate(line.cells)), Typed(file, line.number, {})
        for index, column in columns.items():
            if index in line.spoilt:
                self.slip(typed, column.name, line.spoilt[index])
            else:
                typed.cells[column.name] = column.spelled(cells.get(index, ""))
        for index, text in cells.items():
            if text and not any(titles[index : index + 1]):
                fix = "Give the column one, or quote a cell that holds the file's separator."
                self.slip(typed, str(index + 1), f"{text!r} is under no header. {fix}")
        return typed if any(typed.cells.values()) else None
