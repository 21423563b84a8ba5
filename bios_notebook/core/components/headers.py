"""Finding a grid's header, and which of a game's sheets it is."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..card_files import Column, Sheet, flag, folded
from ..errors import BiosError, suggest
from ..sentences import listed
from .contents import shipped_rows
from .grids import HEADING, Grid, Line

SOURCE = Column("source", "Whose facts these are. Type 'mine' to claim a row as it stands.", "mine")
DROP = flag("drop", "Whether to take our row of this name out of the game.")
REPLACES = Column("replaces", "Our row that leaves when you type over its name.", "totems")
# The sheet that says what the files are.
ABOUT: Sheet[None] = Sheet(
    "about",
    "entry",
    (Column("entry", "What it is about.", "game"), Column("says", "What it says.", "origins")),
    lambda _: None,
    lambda _: (),
    key=("entry",),
)
_AMERICAN = {"color": "colour", "center": "centre"}


def word(text: str) -> str:
    """A column's or sheet's name, however it is spaced, cased or punctuated."""
    plain = re.sub(r"[\W_]", "", text.casefold())
    return _AMERICAN.get(plain, plain)


def columns_of(sheet: Sheet[Any]) -> dict[str, Column]:
    """A file's columns, by `word`."""
    return {word(each.name): each for each in (*sheet.columns, SOURCE, DROP, REPLACES)}


class Header(NamedTuple):
    sheet: Sheet[Any]
    line: Line
    below: list[Line]


class Headers:
    def __init__(self, sheets: Iterable[Sheet[Any]], folder: Path) -> None:
        self._columns = {sheet: columns_of(sheet) for sheet in (*sheets, ABOUT)}
        self._folder = folder

    def _matches(self, sheet: Sheet[Any], cells: Sequence[str]) -> int:
        return len(self._columns[sheet].keys() & map(word, cells))

    def likeness(self, cells: Sequence[str]) -> int:
        """How many of these cells name the columns of one sheet."""
        words = set(map(word, cells))
        return max(len(columns.keys() & words) for columns in self._columns.values())

    def _header(self, sheet: Sheet[Any], grid: Grid) -> Header:
        top = grid.lines[:HEADING]
        index = max(range(len(top)), key=lambda n: self._matches(sheet, top[n].cells))
        return Header(sheet, top[index], grid.lines[index + 1 :])

    def fit(self, header: Header) -> tuple[int, int]:
        """Its known columns, and then its rows that are named as ours are."""
        ours = set(map(folded, shipped_rows(header.sheet, self._folder)))
        named = sum(not ours.isdisjoint(map(folded, line.cells)) for line in header.below)
        return self._matches(header.sheet, header.line.cells), named

    def find(self, grid: Grid) -> Header:
        """Its title decides if that is a sheet's name, and otherwise what it holds."""
        title = word(grid.title)
        if exact := [sheet for sheet in self._columns if word(sheet.name) == title]:
            return self._header(exact[0], grid)
        headers = [self._header(sheet, grid) for sheet in self._columns]
        ranks = []
        for each in headers:
            columns, rows = self.fit(each)
            ranks.append((columns, word(each.sheet.name) in title, rows))
        best = [each for each, rank in zip(headers, ranks, strict=True) if rank == max(ranks)]
        if max(ranks)[0] < 2:
            hint = suggest(grid.title, [sheet.name for sheet in self._columns])
            raise BiosError(f"Neither its name nor its header says what it holds. {hint}")
        if len(best) > 1:
            names = listed([repr(each.sheet.name) for each in best], "or")
            raise BiosError(f"It could hold {names}. Give it one of those names.")
        return best[0]
