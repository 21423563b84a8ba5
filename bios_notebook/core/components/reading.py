"""From an owner's files to a setup's `components`, or else to every mistake in them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..card_files import YES_NO, YOURS, Cells, Sheet, folded, one_of
from ..errors import BiosError, suggest
from ..files import check_version
from ..ruleset import Json, Ruleset
from ..sentences import counted
from .contents import DROPPED, MOST_ROWS, Contents, shipped_rows
from .grids import File, Grid, Line, UnreadableError, check_size, grids_in
from .headers import ABOUT, DROP, SOURCE, Header, Headers, columns_of, word

VERSION = 1
EVERY_ROW = "*"
_CLAIMS = ("mine", YOURS)
_ONLY_READ = (SOURCE.name, DROP.name, "meaning")
_NOT_COPIED = (*_ONLY_READ, "printed", "ruling")


class Slip(NamedTuple):
    """A mistake, where its maker will find it. `row` counts as a spreadsheet does."""

    file: str
    row: int
    column: str
    text: str

    def __str__(self) -> str:
        row, column = self.row and f"row {self.row}", self.column and f"column {self.column!r}"
        return f"{', '.join(filter(None, (self.file, row or '', column)))}: {self.text}"


class MistakesError(BiosError):
    def __init__(self, slips: Sequence[Slip]) -> None:
        count = counted(len(slips), "mistake")
        super().__init__("\n".join([f"The components have {count}.", *map(str, slips)]))
        self.slips = slips

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.slips,)


@dataclass
class _Typed:
    """A row as it was typed. It has a cell for each column of its file, even an empty one."""

    file: str
    row: int
    cells: dict[str, str]


def _speller(names: Iterable[str]) -> Callable[[str], str]:
    """Respells these names wherever a text has them as whole words."""
    spelled = {name.casefold(): name for name in names if name}
    if not spelled:
        return str
    choices = "|".join(map(re.escape, sorted(spelled.values(), key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{choices})(?!\w)", re.IGNORECASE)
    return lambda text: pattern.sub(lambda m: spelled.get(m[0].casefold(), m[0]), text)


def _same(sheet: Sheet[Any], column: str, one: str, other: str) -> bool:
    if sheet.by_name[column].choices == YES_NO:
        return (one or "no") == (other or "no")
    one, other = (folded(text).replace(",", ";").replace(".", ";") for text in (one, other))
    return one == other


class _Reader:
    def __init__(self, ruleset: Ruleset[Any, Any]) -> None:
        self.ruleset, self.catalogue = ruleset, ruleset.catalogue
        self.folder = ruleset.folder / "data"
        self.headers = Headers(self.catalogue.sheets.values(), self.folder)
        self.slips: list[Slip] = []
        self.typed: dict[Sheet[Any], list[_Typed]] = {}
        # Where each sheet, and each row, was typed.
        self.files: dict[Sheet[Any], str] = {}
        self.places: dict[tuple[Sheet[Any], str], _Typed] = {}

    def _slip(self, typed: _Typed, column: str, text: str) -> None:
        self.slips.append(Slip(typed.file, typed.row, column, text))

    def open(self, grid: Grid) -> None:
        try:
            header = self.headers.find(grid)
        except BiosError as error:
            self.slips.append(Slip(grid.label, 0, "", str(error)))
            return
        self.files.setdefault(header.sheet, grid.label)
        if columns := self._columns(grid.label, header):
            rows = (self._row(grid.label, header, columns, line) for line in header.below)
            self.typed.setdefault(header.sheet, []).extend(filter(None, rows))
            if len(self.typed[header.sheet]) > MOST_ROWS:
                raise BiosError(f"{grid.label} has over {MOST_ROWS} rows, which is the limit.")

    def _columns(self, file: str, header: Header) -> dict[int, str]:
        """Each known column by its place, or none if the rows cannot be told apart."""
        known, found = columns_of(header.sheet), dict[int, str]()
        at = _Typed(file, header.line.number, {})
        for index, text in enumerate(header.line.cells):
            if not text or text.startswith("#"):
                continue
            if word(text) not in known:
                near = suggest(text, [each.name for each in known.values()])
                self._slip(at, text, f"There is no such column. {near} Put # before your own.")
            elif known[word(text)].name in found.values():
                self._slip(at, text, "The header has this column twice. Keep one.")
            else:
                found[index] = known[word(text)].name
        lacking = [name for name in header.sheet.key if name not in found.values()]
        for name in lacking:
            self._slip(at, name, f"The header needs the column {name!r}. Add it.")
        return {} if lacking else found

    def _row(self, file: str, header: Header, columns: dict[int, str], line: Line) -> _Typed | None:
        titles, filled = header.line.cells, [cell for cell in line.cells if cell]
        is_header = list(map(word, filled)) == [word(title) for title in titles if title]
        is_remark = len(filled) == 1 and filled[0].startswith("#") and line.cells[0]
        if is_header or is_remark:
            return None
        cells = dict(enumerate(line.cells))
        typed = _Typed(file, line.number, {})
        for index, name in columns.items():
            if index in line.spoilt:
                self._slip(typed, name, line.spoilt[index])
            else:
                typed.cells[name] = columns_of(header.sheet)[word(name)].spelled(
                    cells.get(index, "")
                )
        for index, text in cells.items():
            if text and not any(titles[index : index + 1]):
                why = f"{text!r} is under no header. Quote a cell that holds the file's separator."
                self._slip(typed, str(index + 1), why)
        return typed if any(typed.cells.values()) else None

    def check_about(self) -> None:
        for typed in self.typed.pop(ABOUT, ()):
            entry, says = word(typed.cells.get("entry", "")), typed.cells.get("says", "")
            if entry == "format":
                check_version(int(says) if says.isdecimal() else says, VERSION, typed.file)
            elif entry == "game" and says.casefold() != self.ruleset.name:
                raise BiosError(f"These components are for {says!r}, not {self.ruleset.name!r}.")

    def _respell(self, sheet: Sheet[Any], typed: _Typed, known: dict[str, Cells]) -> str:
        """Give the row our name, if it is ours in another letter case."""
        name = folded(sheet.name_of(typed.cells))
        swapped = folded(" / ".join(typed.cells.get(column, "") for column in reversed(sheet.key)))
        if ours := known.get(name) or known.get(swapped):
            typed.cells |= {column: ours[column] for column in sheet.key}
        return sheet.name_of(typed.cells)

    def _swept(self, sheet: Sheet[Any], typed: _Typed, ours: dict[str, Cells]) -> list[str]:
        """Our rows that agree with each cell that is filled in beside a *."""
        wanted = {c: t for c, t in typed.cells.items() if t not in ("", EVERY_ROW)}
        found = list(ours)
        for column in (each for each in wanted if each in sheet.by_name):
            found = [
                n for n in found if _same(sheet, column, ours[n].get(column, ""), wanted[column])
            ]
            if not found:
                near = suggest(wanted[column], {row.get(column, ""): 0 for row in ours.values()})
                self._slip(typed, column, f"None of ours has {wanted[column]!r} here. {near}")
                break
        return found

    def _drops(self, sheet: Sheet[Any], typed: _Typed) -> bool:
        answer = typed.cells.get(DROP.name) or "no"
        try:
            drops = one_of(YES_NO)(answer) == "yes"
        except BiosError as error:
            self._slip(typed, DROP.name, str(error))
            return False
        if drops and sheet.fixed:
            self._slip(typed, DROP.name, f"A {sheet.noun} can be changed, but not dropped.")
        return drops and not sheet.fixed

    def _changed(self, sheet: Sheet[Any], typed: _Typed, ours: Cells | None) -> dict[str, str]:
        """The whole row, if it is new, differs from ours or is claimed. Otherwise nothing."""
        kept = {c: text for c, text in (ours or {}).items() if c in sheet.by_name}
        changes = {
            column: text
            for column, text in typed.cells.items()
            if column not in _ONLY_READ and not _same(sheet, column, text, kept.get(column, ""))
        }
        if ours and not changes and typed.cells.get(SOURCE.name, "").casefold() not in _CLAIMS:
            return {}
        whole = {c: text for c, text in (kept | changes).items() if text and c not in _NOT_COPIED}
        return whole | {SOURCE.name: YOURS}

    def gather(self, sheet: Sheet[Any]) -> tuple[list[dict[str, str]], list[str]]:
        """The sheet's changed rows, and the names of ours that leave."""
        ours = shipped_rows(sheet, self.folder)
        known = {folded(name): cells for name, cells in ours.items()}
        rows, listed, dropped, swept = [], dict[str, _Typed](), [], set[str]()
        for typed in self.typed[sheet]:
            name, drops = self._respell(sheet, typed, known), self._drops(sheet, typed)
            if EVERY_ROW in (typed.cells.get(column) for column in sheet.key):
                if drops:
                    swept.update(self._swept(sheet, typed, ours))
                elif not sheet.fixed or typed.cells.get(DROP.name) != "yes":
                    self._slip(
                        typed, DROP.name, "A * stands for all of ours, and needs drop = yes."
                    )
            elif lacking := [column for column in sheet.key if not typed.cells.get(column)]:
                self._nameless(sheet, typed, lacking)
            elif (first := listed.setdefault(folded(name), typed)) is not typed:
                why = f"{name!r} is also in row {first.row} of {first.file}. Keep or rename one."
                self._slip(typed, sheet.key[-1], why)
                self._alone(sheet, typed, {**ours.get(name, {}), **typed.cells})
            else:
                self.places[sheet, name] = typed
                if drops:
                    dropped.append(name)
                elif row := self._changed(sheet, typed, ours.get(name)):
                    rows.append(row)
        taken = {_place(sheet, row) for row in rows if sheet.place}
        unlisted = (name for name in ours if folded(name) not in listed)
        dropped += [n for n in unlisted if n in swept or _place(sheet, ours[n]) in taken]
        return rows, dropped

    def _nameless(self, sheet: Sheet[Any], typed: _Typed, lacking: list[str]) -> None:
        # A cell that could not be read is missing, and has been reported.
        if all(column in typed.cells for column in lacking):
            self._alone(sheet, typed, typed.cells)

    def _alone(self, sheet: Sheet[Any], typed: _Typed, cells: Cells) -> None:
        """A row that cannot join the set may have other mistakes too."""
        for fault in sheet.check(cells):
            if fault.column in typed.cells:
                self._slip(typed, *fault)

    def components(self) -> Json:
        found: Json = {}
        for name, sheet in self.catalogue.sheets.items():
            rows, dropped = self.gather(sheet) if sheet in self.typed else ([], [])
            if rows:
                found[name] = rows
            if dropped:
                found.setdefault(DROPPED, {})[name] = dropped
        self._respell_mentions(found)
        spoilt = {slip[:3] for slip in self.slips}
        self.slips += [slip for slip in self._located(found) if slip[:3] not in spoilt]
        return found

    def _respell_mentions(self, components: Json) -> None:
        contents = Contents(self.catalogue, self.folder, components)
        respell = _speller(self.catalogue.names(contents))
        for name, sheet in self.catalogue.sheets.items():
            for column in (c for c in sheet.columns if c.refers or c.mentions):
                target = self.catalogue.sheets.get(column.refers)
                names = {folded(each): each for each in (contents.rows(target) if target else ())}
                for row in (each for each in components.get(name, ()) if column.name in each):
                    text, place = row[column.name], self.places[sheet, sheet.name_of(row)]
                    row[column.name] = names.get(folded(text), text) if target else respell(text)
                    self.places[sheet, sheet.name_of(row)] = place

    def _located(self, components: Json) -> Iterator[Slip]:
        for sheet, name, column, text in Contents(
            self.catalogue, self.folder, components
        ).mistakes():
            if typed := self.places.get((sheet, name)):
                if column in sheet.by_name and column not in typed.cells:
                    ours = shipped_rows(sheet, self.folder)
                    if name not in ours and text.startswith("It is empty"):
                        text += f" None of ours is called {name!r}. {suggest(name, ours)}"
                yield Slip(typed.file, typed.row, column, text)
            elif name:
                fix = f"Give it a row in {sheet.name!r}."
                yield Slip(f"Our {sheet.noun} {name!r}", 0, column, f"{text} {fix}")
            else:
                yield Slip(self.files.get(sheet, sheet.name), 0, column, text)


def _place(sheet: Sheet[Any], cells: Cells) -> tuple[str, ...]:
    return tuple(cells.get(column, "") for column in sheet.place)


def _opened(
    files: Sequence[File], likeness: Callable[[list[str]], int]
) -> tuple[list[Grid], list[Slip]]:
    check_size([len(each.data) for each in files])
    grids, slips = [], []
    for file in files:
        try:
            grids += grids_in(file, likeness)
        except UnreadableError as error:
            slips.append(Slip(file.name, 0, "", str(error)))
        check_size([0] * len(grids))
    grids = [grid for grid in grids if grid.lines]
    if not grids and not slips:
        slips = [Slip(file.name, 0, "", "It is empty. Start from an export.") for file in files]
    return grids, slips


def _game_of(grids: Sequence[Grid], readers: Sequence[_Reader]) -> _Reader:
    """The game that the files name, or else the one whose sheets they fit best."""

    def fit(reader: _Reader) -> tuple[int, ...]:
        scores = [(0, 0, 0)]
        for grid in grids:
            try:
                header = reader.headers.find(grid)
            except BiosError:
                continue
            cells = (cell.casefold() for line in header.below for cell in line.cells)
            named = header.sheet is ABOUT and reader.ruleset.name in cells
            scores.append((named, *reader.headers.fit(header)))
        return tuple(map(sum, zip(*scores, strict=True)))

    fits = [fit(reader) for reader in readers]
    if fits.count(max(fits)) > 1 and any(max(fits)):
        raise BiosError(
            "These files could be for several games. Say which, as with --game origins."
        )
    return readers[fits.index(max(fits))]


def read(files: Sequence[File], *rulesets: Ruleset[Any, Any]) -> tuple[Ruleset[Any, Any], Json]:
    """Which of these games the files are for, and only what they change in its set."""
    readers = [_Reader(ruleset) for ruleset in rulesets]
    grids, slips = _opened(files, lambda cells: max(r.headers.likeness(cells) for r in readers))
    reader = _game_of(grids, readers) if readers[1:] else readers[0]
    for grid in grids:
        reader.open(grid)
    reader.check_about()
    components = reader.components()
    if slips := [*slips, *reader.slips]:
        order = {grid.label: index for index, grid in enumerate(grids)}
        slips.sort(key=lambda slip: (order.get(slip.file, len(order)), slip.row))
        raise MistakesError(slips)
    return reader.ruleset, components


def summary(ruleset: Ruleset[Any, Any], components: Json) -> list[str]:
    """A line for each sheet that the components change."""
    lines = []
    for name, sheet in ruleset.catalogue.sheets.items():
        ours, rows = shipped_rows(sheet, ruleset.folder / "data"), components.get(name, ())
        changed = sum(sheet.name_of(row) in ours for row in rows)
        dropped = len(components.get(DROPPED, {}).get(name, ()))
        counts = {"new": len(rows) - changed, "changed": changed, "of ours dropped": dropped}
        if said := [f"{count} {what}" for what, count in counts.items() if count]:
            lines.append(f"{name}: {', '.join(said)}")
    return lines or ["Nothing differs from our set."]
