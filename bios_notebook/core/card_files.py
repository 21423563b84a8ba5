"""Reading cards from rows of CSV, whose cells hold a game's short notation."""

import csv
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from .errors import BiosError, unknown


class _Named(Protocol):
    @property
    def name(self) -> str: ...


C = TypeVar("C", bound=_Named)


class Row:
    """One card's cells. Calling it gives a column's text, or "" if there is none."""

    def __init__(self, cells: Mapping[str, object]) -> None:
        self._cells = cells

    def __call__(self, column: str) -> str:
        return str(self._cells.get(column) or "").strip()

    def yes(self, column: str) -> bool:
        text = self(column)
        if text.casefold() not in ("", "yes", "no"):
            raise BiosError(f"{text!r} should be 'yes' or 'no'.")
        return text.casefold() == "yes"

    @property
    def sources(self) -> dict[str, str]:
        """The columns that are "printed" or a "ruling". All others are stand-ins."""
        return {column: each for each in ("ruling", "printed") for column in self(each).split()}


def parts(text: str, separator: str) -> list[str]:
    """A cell's parts, in lower case and with single spaces."""
    return [" ".join(part.casefold().split()) for part in text.split(separator) if part.strip()]


def rows_in(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def cards_in(rows: Iterable[Mapping[str, object]], make: Callable[[Row], C]) -> dict[str, C]:
    """A card for each row, by name. An error names the card that caused it."""
    cards = {}
    for cells in rows:
        try:
            card = make(Row(cells))
        except BiosError as error:
            raise BiosError(f"The card {cells.get('name')!r} is not valid. {error}") from None
        cards[card.name] = card
    return cards


def own_rows(components: object, kinds: Sequence[str]) -> dict[str, list[dict[str, str]]]:
    """By kind, the rows of the cards that a setup adds to the shipped set."""
    if not isinstance(components, dict):
        raise BiosError(f"Components are a dict with a list of cards under any of {list(kinds)}.")
    for kind, rows in components.items():
        if kind not in kinds:
            raise unknown("kind of component", kind, kinds)
        if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
            raise BiosError(f"{kind!r} must be a list of cards, each a dict of its columns.")
    return {kind: components.get(kind, []) for kind in kinds}
