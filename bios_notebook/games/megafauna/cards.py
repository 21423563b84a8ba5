"""Mutation and event cards, read from rows of the card files."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...core.card_files import Row
from ...core.errors import BiosError, unknown
from . import notation
from .notation import Event, Orientation
from .terms import COLOURS, ET, EVENT_DECKS, ROWS

_ROW_OF = {colour: row for row, colours in ROWS.items() for colour in colours}
_DECKS = {deck.casefold(): deck for deck in EVENT_DECKS}


@dataclass(frozen=True, slots=True, eq=False)
class MutationCard:
    """`organs` are on its unpromoted side, and `orientations` are by name."""

    name: str
    number: str
    colour: str
    organs: tuple[str, ...]
    horror: bool
    orientations: Mapping[str, Orientation]
    note: str
    sources: Mapping[str, str]

    @property
    def row(self) -> str:
        return _ROW_OF[self.colour]


@dataclass(frozen=True, slots=True, eq=False)
class EventCard:
    """An ET card has an `order` and may be `stable`. A biosphere card has a `craton` icon."""

    name: str
    number: str
    deck: str
    order: tuple[str, ...]
    stable: bool
    craton: str
    events: tuple[Event, ...]
    note: str
    sources: Mapping[str, str]


def mutation_card(row: Row) -> MutationCard:
    colour = row("colour").casefold()
    if colour not in _ROW_OF:
        raise unknown("colour", row("colour"), _ROW_OF)
    if row("organs") not in ("", "1", "2"):
        raise BiosError(f"Its organs should be 1 or 2, not {row('organs')!r}.")
    sides = [notation.orientation(row(f"promotion{n}"), row(f"icons{n}")) for n in (1, 2)]
    if not row("name") or len({side.name for side in sides if side.name}) != 2:
        raise BiosError("It needs a name, and two promotions with different names.")
    return MutationCard(
        name=row("name"),
        number=row("number"),
        colour=colour,
        organs=(colour,) * int(row("organs") or 1),
        horror=row.yes("horror"),
        orientations={side.name: side for side in sides},
        note=row("note"),
        sources=row.sources,
    )


def event_card(row: Row) -> EventCard:
    if not row("name"):
        raise BiosError("It needs a name.")
    if row("deck").casefold() not in _DECKS:
        raise unknown("deck", row("deck"), EVENT_DECKS)
    deck = _DECKS[row("deck").casefold()]
    order = tuple(row("order").title().split())
    if deck == ET and not len(order) == len(set(order) & set(COLOURS)) == 3:
        raise BiosError("Its order should be three player colours, such as 'Green Black White'.")
    return EventCard(
        name=row("name"),
        number=row("number"),
        deck=deck,
        order=order,
        stable=row.yes("stable"),
        craton="" if deck == ET else notation.craton_icon(row("craton")),
        events=notation.events(row("events")),
        note=row("note"),
        sources=row.sources,
    )
