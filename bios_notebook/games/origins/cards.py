"""Challenge Cards and Ideas, read from rows of the card files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ...core.card_files import Row, cards_in, rows_in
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


def _card(cell: Row, challenge: bool) -> Card:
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
        religious=cell.yes("religious"),
        dissent=cell.yes("dissent"),
        note=cell("note"),
        sources=cell.sources,
    )


def from_rows(rows: Iterable[Mapping[str, str]], challenge: bool) -> dict[str, Card]:
    return cards_in(rows, partial(_card, challenge=challenge))


def read(folder: Path) -> dict[str, Card]:
    challenges = from_rows(rows_in(folder / "challenges.csv"), challenge=True)
    return challenges | from_rows(rows_in(folder / "ideas.csv"), challenge=False)
