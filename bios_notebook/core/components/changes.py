"""What an owner's rows of one sheet change: which are theirs, and which of ours leave."""

from collections.abc import Mapping
from typing import Any

from ..card_files import YES_NO, YOURS, Cells, Sheet, folded, one_of
from ..errors import BiosError, suggest, unknown
from .headers import DROP, REPLACES, SOURCE
from .typed import Transcript, Typed

EVERY_ROW = "*"
_CLAIMS = ("mine", YOURS)
_ONLY_READ = "meaning"


class Changes:
    def __init__(self, sheet: Sheet[Any], ours: Mapping[str, Cells], transcript: Transcript):
        self._sheet, self._ours, self._slip = sheet, ours, transcript.slip
        self._our_names = {folded(name): name for name in ours}
        self._facts = [name for name in sheet.by_name if name != _ONLY_READ]
        # Ours that leave, unless the owner lists them too.
        self._displaced: set[str] = set()
        self.rows: list[dict[str, str]] = []
        self.dropped: list[str] = []
        self.typed: dict[str, Typed] = {}
        for typed in transcript.rows.get(sheet, ()):
            self._take(typed)
        taken = {self._place(row) for row in self.rows if sheet.place}
        self.dropped += [
            name
            for name, cells in ours.items()
            if folded(name) not in self.typed
            and (name in self._displaced or self._place(cells) in taken)
        ]

    def _place(self, cells: Cells) -> tuple[str, ...]:
        return tuple(cells.get(column, "") for column in self._sheet.place)

    def _same(self, column: str, one: str, other: str) -> bool:
        if self._sheet.by_name[column].choices == YES_NO:
            return (one or "no") == (other or "no")
        # Lists and decimals are written with commas too.
        marks = str.maketrans(",.", ";;")
        return folded(one).translate(marks) == folded(other).translate(marks)

    def _name(self, typed: Typed) -> str:
        """Our spelling, if the row is ours in another letter case or with its ends swapped."""
        key = [typed.cells.get(column, "") for column in self._sheet.key]
        for spelling in (key, key[::-1]):
            if name := self._our_names.get(folded(" / ".join(spelling))):
                typed.cells |= {column: self._ours[name][column] for column in self._sheet.key}
                return name
        return " / ".join(key)

    def _take(self, typed: Typed) -> None:
        sheet, name, drops = self._sheet, self._name(typed), self._drops(typed)
        key = [typed.cells.get(column) for column in sheet.key]
        if None in key:
            return  # The cell could not be read, which has been reported.
        if EVERY_ROW in key and not sheet.fixed:
            self._sweep(typed, drops)
        elif "" in key:
            self._check_alone(typed)
        elif (first := self.typed.setdefault(folded(name), typed)) is not typed:
            why = f"{name!r} is also in row {first.row} of {first.file}. Keep or rename one."
            self._slip(typed, sheet.key[-1], why)
            self._check_alone(typed)
        elif drops:
            self.dropped.append(name)
        else:
            replaced = self._replaced(typed)
            self._change(typed, self._ours.get(name, replaced))

    def _drops(self, typed: Typed) -> bool:
        try:
            drops = one_of(YES_NO)(typed.cells.get(DROP.name) or "no") == "yes"
        except BiosError as error:
            self._slip(typed, DROP.name, str(error))
            return False
        if drops and self._sheet.fixed:
            self._slip(typed, DROP.name, "A row of this sheet can be changed, but not dropped.")
        return drops and not self._sheet.fixed

    def _replaced(self, typed: Typed) -> Cells | None:
        if not (text := typed.cells.get(REPLACES.name)):
            return None
        if not (name := self._our_names.get(folded(text))):
            why = unknown(f"{self._sheet.noun} of ours called", text, self._ours)
            self._slip(typed, REPLACES.name, str(why))
            return None
        self._displaced.add(name)
        return self._ours[name]

    def _sweep(self, typed: Typed, drops: bool) -> None:
        """A * stands for all of ours that agree with the cells filled in beside it."""
        if not drops:
            self._slip(typed, DROP.name, "A * stands for all of ours, and needs yes here.")
            return
        found = dict(self._ours)
        for column in self._facts:
            if (text := typed.cells.get(column, "")) in ("", EVERY_ROW):
                continue
            cells = {name: row.get(column, "") for name, row in found.items()}
            found = {n: found[n] for n in found if self._same(column, cells[n], text)}
            if not found:
                near = suggest(text, filter(None, cells.values()))
                self._slip(typed, column, f"None of ours has {text!r} here. {near}")
                return
        self._displaced.update(found)

    def _change(self, typed: Typed, ours: Cells | None) -> None:
        """A row is the owner's if it is new, differs from ours or is claimed."""
        kept = {column: (ours or {}).get(column, "") for column in self._facts}
        changes = {
            column: text
            for column, text in typed.cells.items()
            if column in kept and not self._same(column, text, kept[column])
        }
        if changes or typed.cells.get(SOURCE.name, "").casefold() in _CLAIMS:
            whole = {column: text for column, text in (kept | changes).items() if text}
            self.rows.append(whole | {SOURCE.name: YOURS})

    def _check_alone(self, typed: Typed) -> None:
        """A row that cannot join the set may have other mistakes too."""
        ours = self._ours.get(self._sheet.name_of(typed.cells), {})
        for fault in self._sheet.check({**ours, **typed.cells}):
            if fault.column in typed.cells:
                self._slip(typed, *fault)
