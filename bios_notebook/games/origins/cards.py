"""Challenge Cards and Ideas, read from rows of the card files."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ...core.errors import BiosError, unknown
from . import notation
from .notation import Activity, Event, Icon, Requirement
from .terms import DISCIPLINES, EPOCHS

CHALLENGE = "challenge"


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """`deck` is "challenge", or an Idea's Discipline. `sides` has two of the Disciplines."""

    name: str
    number: str
    epoch: int
    deck: str
    eureka: tuple[Icon, ...]
    requirements: tuple[Requirement, ...]
    sides: Mapping[str, tuple[Activity, ...]]
    events: tuple[Event, ...]
    religious: bool
    dissent: bool
    note: str
    # The columns of its row that are "printed" or a "ruling"; all others are stand-ins.
    sources: Mapping[str, str]

    @property
    def pile(self) -> str:
        return pile(self.deck, self.epoch)

    @property
    def dictator(self) -> str | None:
        return next((e.kind for e in self.events if e.kind.endswith("dictator")), None)

    def other_side(self, discipline: str) -> str:
        return next(side for side in self.sides if side != discipline)


def pile(deck: str, epoch: int) -> str:
    return f"{deck} {EPOCHS[epoch]}"


def _yes(text: str) -> bool:
    if text.casefold() not in ("", "yes", "no"):
        raise BiosError(f"{text!r} should be 'yes' or 'no'.")
    return text.casefold() == "yes"


def _card(cells: Mapping[str, str], challenge: bool) -> Card:
    def cell(column: str) -> str:
        return str(cells.get(column) or "").strip()

    sides = {d: notation.side(cell(d)) for d in DISCIPLINES if cell(d)}
    if not cell("name") or len(sides) != 2:
        raise BiosError("It needs a name, and exactly two of culture, politics and industry.")
    deck = CHALLENGE if challenge else cell("deck").casefold() or next(iter(sides))
    if not challenge and deck not in DISCIPLINES:
        raise unknown("deck", deck, DISCIPLINES)
    return Card(
        name=cell("name"),
        number=cell("number"),
        epoch=notation.epoch(cell("epoch")),
        deck=deck,
        eureka=notation.eureka(cell("eureka")),
        requirements=notation.requirements(cell("requirement")),
        sides=sides,
        events=tuple(notation.event(cell(c)) for c in ("event1", "event2") if cell(c)),
        religious=_yes(cell("religious")),
        dissent=_yes(cell("dissent")),
        note=cell("note"),
        sources={c: source for source in ("ruling", "printed") for c in cell(source).split()},
    )


def from_rows(rows: Iterable[Mapping[str, str]], challenge: bool) -> dict[str, Card]:
    cards = {}
    for row in rows:
        try:
            card = _card(row, challenge)
        except BiosError as error:
            raise BiosError(f"The card {row.get('name')!r} is not valid. {error}") from None
        cards[card.name] = card
    return cards


def read(folder: Path) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for name, challenge in (("challenges.csv", True), ("ideas.csv", False)):
        with (folder / name).open(encoding="utf-8", newline="") as file:
            cards |= from_rows(csv.DictReader(file), challenge)
    return cards
