"""Sheets: rows of text, whose cells hold a game's short notation, and what each row makes.

Cards, places and the lines of printed tables are all read this way, whether they are ours, a
lesson's or an owner's.
"""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from . import limits
from .errors import BiosError, suggest, unknown

T = TypeVar("T")
Default = TypeVar("Default")
Cells = Mapping[str, str]

STAND_IN, YOURS = "stand-in", "yours"
EMPTY = "It is empty."
YES_NO = ("yes", "no")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "x", "1", "ja", "wahr", "oui", "vrai"), "yes"),
    **dict.fromkeys(("no", "n", "false", "0", "nein", "falsch", "non", "faux"), "no"),
}
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_WHOLE = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]00?)?")


def tidied(cell: object) -> str:
    """A cell without what typing and spreadsheets add: stray spaces, and 2.0 for 2."""
    if isinstance(cell, bool):
        return YES_NO[not cell]
    text = "" if cell is None else str(cell).replace("\N{MINUS SIGN}", "-")
    text = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))
    return str(int(found[1])) if (found := _WHOLE.fullmatch(text)) else text


def folded(text: str) -> str:
    """What two spellings of one thing share."""
    return "".join(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def parts(text: str, separator: str) -> list[str]:
    """A cell's parts, in lower case and with single spaces."""
    return [" ".join(part.casefold().split()) for part in text.split(separator) if part.strip()]


def items(text: str) -> list[str]:
    """A list's items. We write semicolons, since a spreadsheet takes `1, 2` for a number."""
    return [tidied(item) for item in re.split("[;,]", text) if item.strip()]


def cell_of(value: object) -> str:
    return "; ".join(map(tidied, value)) if isinstance(value, list | tuple) else tidied(value)


def whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (re.fullmatch("-?[0-9]{1,9}", text) and least <= int(text) <= most):
            raise BiosError(f"It should be a whole number from {least} to {most}, not {text!r}.")
        return int(text)

    return parse


def numeral(kind: str, text: str, numerals: Mapping[int, str]) -> int:
    """The number of an Epoch or Era, typed as its Roman numeral or in figures."""
    for number, roman in numerals.items():
        if text.strip().upper() in (roman, str(number)):
            return number
    raise unknown(kind, text, numerals.values())


def one_of(choices: Iterable[str]) -> Callable[[str], str]:
    spelled = {folded(each): each for each in choices}

    def parse(text: str) -> str:
        if folded(text) not in spelled:
            raise BiosError(f"{text!r} is not known here. {suggest(text, spelled.values())}")
        return spelled[folded(text)]

    return parse


def list_of(parse: Callable[[str], T], least: int = 0, most: int = 40) -> Callable[[str], list[T]]:
    def parse_all(text: str) -> list[T]:
        # Numbers need nothing but spaces between them.
        found = items(text.replace(" ", ";") if re.fullmatch("[0-9 ]+", text) else text)
        made, faults = [], []
        for item in found:
            try:
                made.append(parse(item))
            except BiosError as error:
                faults.append(str(error))
        if not least <= len(found) <= most:
            count = least if least == most else f"{least} to {most}"
            faults.append(f"It should list {count} with ';' between them, not {len(found)}.")
        if faults:
            raise BiosError(" ".join(faults))
        return made

    return parse_all


@dataclass(frozen=True)
class Column:
    """If it has `choices`, a cell is one of them.

    One that `refers` names a row of that sheet. One that `mentions` may hold such names among
    other words.
    """

    name: str
    help: str
    example: str
    choices: tuple[str, ...] = ()
    required: bool = False
    refers: str = ""
    mentions: bool = False

    def spelled(self, text: str) -> str:
        """A tidied cell, in our spelling if it is one of the choices."""
        if self.choices == YES_NO:
            return _ANSWERS.get(text.casefold(), text)
        return next((each for each in self.choices if folded(each) == folded(text)), text)


def flag(name: str, help: str) -> Column:
    return Column(name, help, "yes", YES_NO)


NUMBER = Column("number", "The number printed on the card, if any.", "17")
NOTE = Column("note", "Any words to show with the card.", "Its flavour text.")


class Fault(NamedTuple):
    """What is wrong with a cell, and how to mend it."""

    column: str
    text: str


class Row:
    """One row being read. A bad cell is noted in `faults` and reading goes on, to find the rest."""

    def __init__(self, sheet: "Sheet[Any]", cells: Mapping[str, object]) -> None:
        self.cells = sheet.tidy(cells)
        self.faults: list[Fault] = []
        for column in sheet.columns:
            text = self(column.name)
            longest = limits.NAME if column.name in sheet.key else limits.CELL
            if len(text) > longest:
                self.refuse(column.name, f"It has {len(text)} characters. Cut it to {longest}.")
            elif not text and column.required:
                self.refuse(column.name, f"{EMPTY} Fill it in, as in {column.example!r}.")
            elif text and column.choices:
                self.read(column.name, one_of(column.choices), "")

    def __call__(self, column: str) -> str:
        return self.cells.get(column, "")

    def refuse(self, column: str, why: str) -> None:
        self.faults.append(Fault(column, why))

    def sound(self, *columns: str) -> bool:
        return all(fault.column not in columns for fault in self.faults)

    def read(
        self,
        column: str,
        parse: Callable[[str], T],
        otherwise: Default,
        pieces: Callable[[str], Iterable[str]] = lambda _: (),
    ) -> T | Default:
        """The cell's meaning, or `otherwise` if it is empty or bad.

        A parser stops at its first fault, so a bad cell's `pieces` are each tried alone.
        """
        if not (self(column) and self.sound(column)):
            return otherwise
        try:
            return parse(self(column))
        except BiosError as error:
            found = [str(error)]
        for piece in pieces(self(column)):
            try:
                parse(piece)
            except BiosError as error:
                found.append(str(error))
        self.faults += [Fault(column, text) for text in dict.fromkeys(found)]
        return otherwise

    def whole(self, column: str, least: int, most: int) -> int:
        return self.read(column, whole(least, most), 0)

    def yes(self, column: str) -> bool:
        return self(column) == "yes"

    @property
    def source(self) -> str:
        return self("source") or STAND_IN

    @property
    def sources(self) -> dict[str, str]:
        """The columns that are "printed", a "ruling" or "yours". All others are stand-ins."""
        if self.source == YOURS:
            return dict.fromkeys(self.cells, YOURS)
        return {column: each for each in ("ruling", "printed") for column in self(each).split()}


@dataclass(frozen=True, eq=False)
class Sheet(Generic[T]):
    """One kind of component. `noun` is what a row is called, and `key` tells rows apart.

    `shipped` gives our rows, from a set's folder. Rows that share a `place` cannot both stay. A
    `fixed` sheet takes no new rows and loses none. `store` writes what all the rows made into a
    copy of the game's tables.
    """

    name: str
    noun: str
    columns: tuple[Column, ...]
    make: Callable[[Row], T]
    shipped: Callable[[Path], Sequence[Mapping[str, object]]]
    key: tuple[str, ...] = ("name",)
    place: tuple[str, ...] = ()
    fixed: bool = False
    store: Callable[[dict[str, Any], list[T]], None] | None = field(default=None, repr=False)

    @cached_property
    def by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def tidy(self, cells: Mapping[str, object]) -> dict[str, str]:
        """The cells that hold something, in our spelling."""
        texts = {name: text for name, cell in cells.items() if (text := tidied(cell))}
        return {n: self.by_name[n].spelled(t) if n in self.by_name else t for n, t in texts.items()}

    def name_of(self, cells: Cells) -> str:
        return " / ".join(cells.get(column, "") for column in self.key)

    def read(self, cells: Mapping[str, object]) -> tuple[T, list[Fault]]:
        """What the row makes, which is fit for play only if there is no fault."""
        row = Row(self, cells)
        made = self.make(row)
        order = {name: index for index, name in enumerate(self.by_name)}
        return made, sorted(row.faults, key=lambda fault: order[fault.column])

    def check(self, cells: Mapping[str, object]) -> list[Fault]:
        """Every fault of one row, taken alone."""
        return self.read(cells)[1]


def card_file(name: str) -> Callable[[Path], list[dict[str, str]]]:
    """The `shipped` of a sheet whose rows are in a set's `cards` folder."""

    def rows(folder: Path) -> list[dict[str, str]]:
        with (folder / "cards" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return rows
