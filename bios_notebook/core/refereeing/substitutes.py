"""Putting an owner's card in the box, in the place of one of our stand-ins."""

from collections.abc import Container, Iterable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from ..card_files import YOURS, Cells, Sheet
from ..components.contents import DROPPED, Contents, shipped_rows
from ..ruleset import Json

# Ours takes this after its name when the owner's card of that name is in another deck.
_DISPLACED = " (stand-in)"


def cards_of(contents: Contents) -> dict[str, tuple[Sheet[Any], Cells]]:
    """Every card's sheet and row, by name."""
    sheets = contents.catalogue.cards
    return {name: (sheet, row) for sheet in sheets for name, row in contents.rows(sheet).items()}


def spares(contents: Contents, names: Iterable[str], sheet: Sheet[Any]) -> list[str]:
    """The stand-ins among these, with the least likely to be in a real box first."""
    cards = cards_of(contents)

    def likeness(name: str) -> tuple[bool, bool, int]:
        own_sheet, row = cards[name]
        printed = row.get("printed", "").split()
        return "name" in printed, own_sheet is not sheet, len(printed)

    ours = (n for n in names if cards[n][1].get("source") != YOURS or n.endswith(_DISPLACED))
    return sorted(ours, key=likeness)


@dataclass(frozen=True)
class Substitution:
    """The card `row` came from a deck that holds the cards `deck`, of which `spares` can go."""

    sheet: Sheet[Any]
    row: Cells
    deck: Container[str]
    spares: list[str]

    @property
    def name(self) -> str:
        return self.row["name"]

    def leaver(self, contents: Contents) -> str:
        """The card whose place it takes, which is its namesake if the deck has one, or else ""."""
        cards = cards_of(contents)
        if self.name in cards and self.name in self.deck:
            return self.name
        return next((name for name in self.spares if name in cards), "")

    def applied(self, contents: Contents, components: Json) -> Json:
        """The components of `contents`, with this card in them and each deck the same size."""
        cards, leaver, changed = cards_of(contents), self.leaver(contents), deepcopy(components)

        def remove(name: str) -> None:
            sheet = cards[name][0]
            changed[sheet.name] = [r for r in changed.get(sheet.name, ()) if r.get("name") != name]
            if name in shipped_rows(sheet, contents.folder):
                changed.setdefault(DROPPED, {}).setdefault(sheet.name, []).append(name)

        def add(sheet: Sheet[Any], row: Cells) -> None:
            changed.setdefault(sheet.name, []).append(dict(row))
            if row["name"] in (dropped := changed.get(DROPPED, {}).get(sheet.name, [])):
                dropped.remove(row["name"])

        if self.name in cards and leaver != self.name:
            sheet, ours = cards[self.name]
            remove(self.name)
            facts = {column: text for column, text in ours.items() if column in sheet.by_name}
            add(sheet, facts | {"name": self.name + _DISPLACED})
        if leaver:
            remove(leaver)
        add(self.sheet, self.row)
        changed[DROPPED] = {kind: n for kind, n in changed.get(DROPPED, {}).items() if n}
        return {kind: rows for kind, rows in changed.items() if rows}
