"""What is in the box: a shipped set, with the changes that a setup's `components` make.

`components` has a list of rows under each sheet's name, which add to ours or replace them by name.
Under "dropped" it lists, by sheet, the names of ours that leave. A campaign adds its "legacy".
"""

import tomllib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from .. import limits
from ..card_files import STAND_IN, YOURS, Cells, Sheet, folded
from ..errors import BiosError, suggest, unknown
from ..sentences import counted

T = TypeVar("T")
Json = dict[str, Any]

DROPPED, LEGACY = "dropped", "legacy"
PARTLY_YOURS = f"partly {YOURS}"
_ABOUT_A_ROW = ("source", "printed", "ruling")


class Mistake(NamedTuple):
    """`name` is the row's. It is empty if the sheet as a whole is at fault."""

    sheet: Sheet[Any]
    name: str
    column: str
    text: str

    def __str__(self) -> str:
        row = f"The {self.sheet.noun} {self.name!r}" if self.name else f"In {self.sheet.name!r}"
        return f"{row}{f', column {self.column!r}' if self.column else ''}: {self.text}"


@dataclass(frozen=True)
class Catalogue:
    """A game's sheets. `check` finds the mistakes that no single row shows.

    `names` gives the proper names that a cell may mention, in any letter case.
    """

    cards: tuple[Sheet[Any], ...]
    others: tuple[Sheet[Any], ...]
    check: "Callable[[Contents], Iterable[Mistake]]"
    names: "Callable[[Contents], Iterable[str]]"
    takes_legacy: bool = False
    # Spells out any shorthand that the game allows in a setup's components.
    prepare: Callable[[Json], Json] = dict

    @cached_property
    def sheets(self) -> dict[str, Sheet[Any]]:
        return {sheet.name: sheet for sheet in (*self.cards, *self.others)}


@cache
def printed_tables(folder: Path) -> Json:
    return tomllib.loads((folder / "tables.toml").read_text(encoding="utf-8"))


@cache
def shipped_rows(sheet: Sheet[Any], folder: Path) -> dict[str, Cells]:
    return {sheet.name_of(cells): cells for cells in map(sheet.tidy, sheet.shipped(folder))}


@cache
def _shipped(sheet: Sheet[Any], folder: Path) -> dict[str, Any]:
    made = {}
    for name, cells in shipped_rows(sheet, folder).items():
        made[name], faults = sheet.read(cells)
        assert not faults, (sheet.name, name, faults)
    return made


def _list_of(kind: type, value: object, complaint: str) -> list[Any]:
    if not (isinstance(value, list) and all(isinstance(each, kind) for each in value)):
        raise BiosError(complaint)
    if len(value) > limits.ROWS:
        raise BiosError(f"A sheet of components holds up to {limits.ROWS} rows, not {len(value)}.")
    return value


class Contents:
    """It is fit for play only if `mistakes()` finds none."""

    def __init__(self, catalogue: Catalogue, folder: Path, components: Json) -> None:
        self.catalogue, self.folder = catalogue, folder
        self._own: dict[Sheet[Any], dict[str, Cells]] = {}
        self._made: dict[Sheet[Any], dict[str, Any]] = {}
        self._dropped: dict[Sheet[Any], frozenset[str]] = {}
        self._faults: list[Mistake] = []
        for kind, rows in catalogue.prepare(components).items():
            if kind == DROPPED:
                self._drop(rows)
            elif kind != LEGACY or not catalogue.takes_legacy:
                complaint = f"{kind!r} must be a list of cards or rows, each a dict of its columns."
                self._add(self._sheet(kind), _list_of(dict, rows, complaint))

    def _sheet(self, kind: str) -> Sheet[Any]:
        if kind not in self.catalogue.sheets:
            raise unknown("kind of component", kind, self.catalogue.sheets)
        return self.catalogue.sheets[kind]

    def _drop(self, dropped: object) -> None:
        complaint = f"{DROPPED!r} must be a dict with a list of names for each kind of component."
        if not isinstance(dropped, dict):
            raise BiosError(complaint)
        for kind, names in dropped.items():
            sheet = self._sheet(kind)
            self._dropped[sheet] = frozenset(_list_of(str, names, complaint))
            ours = shipped_rows(sheet, self.folder)
            for name in names:
                if sheet.fixed:
                    self._faults.append(Mistake(sheet, name, "drop", "It cannot be dropped."))
                elif name not in ours:
                    why = f"Our set has none of that name to drop. {suggest(name, ours)}"
                    self._faults.append(Mistake(sheet, name, sheet.key[0], why))

    def _add(self, sheet: Sheet[Any], rows: list[Json]) -> None:
        # A card may carry the columns of the game's other cards, which mean nothing on it.
        kin = (sheet, *self.catalogue.cards)
        known = {*_ABOUT_A_ROW, *(name for each in kin for name in each.by_name)}
        for cells in map(sheet.tidy, rows):
            name = sheet.name_of(cells)
            made, faults = sheet.read(cells)
            found = [Mistake(sheet, name, *fault) for fault in faults]
            if sheet.fixed and name not in (ours := shipped_rows(sheet, self.folder)):
                why = f"There is no {sheet.noun} {name!r}. {suggest(name, ours)}"
                self._faults.append(Mistake(sheet, name, sheet.key[0], why))
                continue
            for column in (each for each in cells if each not in known):
                why = f"There is no such column. {suggest(column, sheet.by_name)}"
                found.append(Mistake(sheet, name, str(column), why))
            self._faults += found
            self._own.setdefault(sheet, {})[name] = cells
            # Ours stays in a faulty row's place, so that one mistake does not breed others.
            ours_stays = faults and name in shipped_rows(sheet, self.folder)
            if not ours_stays:
                self._made.setdefault(sheet, {})[name] = made

    def changes(self, *sheets: Sheet[Any]) -> bool:
        return any(self._own.get(sheet) or self._dropped.get(sheet) for sheet in sheets)

    def _kept(self, sheet: Sheet[Any], ours: Mapping[str, T]) -> dict[str, T]:
        dropped = () if sheet.fixed else self._dropped.get(sheet, ())
        return {name: each for name, each in ours.items() if name not in dropped}

    def rows(self, sheet: Sheet[Any]) -> dict[str, Cells]:
        return self._kept(sheet, shipped_rows(sheet, self.folder)) | self._own.get(sheet, {})

    def made(self, *sheets: Sheet[T]) -> dict[str, T]:
        """What the rows of these sheets make, by name."""
        found: dict[str, T] = {}
        for sheet in sheets:
            found |= self._kept(sheet, _shipped(sheet, self.folder))
        for sheet in sheets:
            found |= self._made.get(sheet, {})
        return found

    def yours(self, sheet: Sheet[Any]) -> list[str]:
        """The rows that an owner typed. A lesson's own cards are stand-ins like the rest."""
        return [n for n, cells in self._own.get(sheet, {}).items() if cells.get("source") == YOURS]

    def source(self, *sheets: Sheet[Any], ours: str = STAND_IN) -> str:
        """Whose these sheets are, for a thing on the table that shows them whole."""
        yours = sum(len(self.yours(sheet)) for sheet in sheets)
        if not yours:
            return ours
        return YOURS if yours == sum(len(self.rows(each)) for each in sheets) else PARTLY_YOURS

    def source_of(self, sheet: Sheet[Any], name: object, ours: str = STAND_IN) -> str:
        own = self._own.get(sheet, {}).get(str(name), {})
        return YOURS if own.get("source") == YOURS else ours

    def is_sound(self, *sheets: Sheet[Any], columns: Iterable[str]) -> bool:
        wanted = set(columns)
        return not any(each.sheet in sheets and each.column in wanted for each in self._faults)

    @cached_property
    def tables(self) -> Json:
        changed = [each for each in self.catalogue.others if each.store and self.changes(each)]
        tables = deepcopy(printed_tables(self.folder)) if changed else printed_tables(self.folder)
        for sheet in changed:
            assert sheet.store
            sheet.store(tables, list(self.made(sheet).values()))
        return tables

    def mistakes(self) -> list[Mistake]:
        if not (self._own or self._dropped):
            return self._faults
        faulty = {(each.sheet, each.name, each.column) for each in self._faults}
        across = (*self._references(), *self._namesakes(), *self.catalogue.check(self))
        return [*self._faults, *(each for each in across if each[:3] not in faulty)]

    def checked(self) -> Self:
        if mistakes := self.mistakes():
            raise BiosError("\n".join(["The components are not valid.", *map(str, mistakes)]))
        return self

    def _references(self) -> Iterator[Mistake]:
        for sheet in self.catalogue.sheets.values():
            for column in (each for each in sheet.columns if each.refers):
                target = self.catalogue.sheets[column.refers]
                if not self.changes(sheet, target):
                    continue
                known = self.rows(target)
                for name, cells in self.rows(sheet).items():
                    if (text := cells.get(column.name)) and text not in known:
                        why = str(unknown(target.noun, text, known))
                        yield Mistake(sheet, name, column.name, why)

    def _namesakes(self) -> Iterator[Mistake]:
        """Saves and positions know a card by its name alone."""
        for sheet in (each for each in self.catalogue.cards if self.yours(each)):
            others = (each for each in self.catalogue.cards if each is not sheet)
            taken = {folded(name): each for each in others for name in self.rows(each)}
            for name in self.yours(sheet):
                if other := taken.get(folded(name)):
                    why = f"A card in {other.name!r} has this name too. Drop or rename one."
                    yield Mistake(sheet, name, "name", why)


def has_yours(components: Json) -> bool:
    """Whether a setup's components hold a row that an owner typed."""
    sheets = (rows for rows in components.values() if isinstance(rows, list))
    return any(row.get("source") == YOURS for rows in sheets for row in rows)


def is_owners(components: Json) -> bool:
    """Whether an owner has typed or dropped any row."""
    return has_yours(components) or DROPPED in components


def combined(first: object, second: Json) -> Json:
    """Two setups' components as one. The second's rows win."""
    both = dict(first) if isinstance(first, dict) else {}
    for kind, rows in second.items():
        earlier = both.get(kind)
        if isinstance(earlier, list) and isinstance(rows, list):
            both[kind] = [*earlier, *rows]
        else:
            both[kind] = combined(earlier, rows) if kind == DROPPED and earlier else rows
    return both


def short_decks(
    sheet: Sheet[Any], decks: Iterable[str], needed: Mapping[str, int]
) -> Iterator[Mistake]:
    """`decks` has each card's deck."""
    sizes = Counter(decks)
    for deck, least in needed.items():
        if sizes[deck] < least:
            has = f"The deck {deck!r} has {counted(sizes[deck], 'card')}, and play needs {least}."
            yield Mistake(sheet, "", "", f"{has} Add more, or drop fewer of ours.")
