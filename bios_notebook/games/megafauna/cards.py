"""Mutation and event cards, and their sheets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from ...core.card_files import NOTE, NUMBER, Column, Row, Sheet, card_file, flag, one_of, parts
from . import notation
from .notation import Event, Orientation
from .terms import COLOURS, ET, EVENT_DECKS, ROWS

_ROW_OF = {colour: row for row, colours in ROWS.items() for colour in colours}


@dataclass(frozen=True, slots=True, eq=False)
class MutationCard:
    """`organs` are on its unpromoted side, and `orientations` are by name."""

    name: str
    number: str
    colour: str
    row: str
    organs: tuple[str, ...]
    horror: bool
    orientations: Mapping[str, Orientation]
    note: str
    sources: Mapping[str, str]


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


def _icons_of(side: str) -> Iterator[str]:
    # A recession is refused unless it goes with a Shape.
    return (f"flyer + {each}" if "recession" in each else each for each in parts(side, "+"))


def _icons_in(events: str) -> Iterator[str]:
    for event in parts(events, ";"):
        move, *conditions = event.split("+")
        yield from (move, *(f"white clouds > continent + {each}" for each in conditions))


def _orientation(row: Row, number: int) -> Orientation:
    name = row(f"promotion{number}")
    read = partial(notation.orientation, name)
    return row.read(f"icons{number}", read, Orientation(name), _icons_of)


def _mutation_card(row: Row) -> MutationCard:
    sides = [_orientation(row, number) for number in (1, 2)]
    if row("promotion1") and row("promotion1") == row("promotion2"):
        row.refuse("promotion2", "A card's two promotions need different names.")
    return MutationCard(
        name=row("name"),
        number=row("number"),
        colour=row("colour"),
        row=_ROW_OF.get(row("colour"), ""),
        organs=(row("colour"),) * (2 if row("organs") == "2" else 1),
        horror=row.yes("horror"),
        orientations={side.name: side for side in sides},
        note=row("note"),
        sources=row.sources,
    )


def _order(row: Row) -> tuple[str, ...]:
    order = tuple(_words(row("order").title()))
    row.read("order", lambda text: [one_of(COLOURS)(w) for w in _words(text)], [], _words)
    if row("deck") == ET and not len(order) == len(set(order)) == 3:
        row.refuse("order", "An ET card has three player colours, as in 'Green Black White'.")
    return order


def _words(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def _event_card(row: Row) -> EventCard:
    biosphere = row("deck") in EVENT_DECKS[1:]
    if biosphere and not row("craton"):
        row.refuse("craton", "A biosphere card has a craton's icon, as in 'Siberia'.")
    return EventCard(
        name=row("name"),
        number=row("number"),
        deck=row("deck"),
        order=_order(row),
        stable=row.yes("stable"),
        craton=row("craton") if biosphere else "",
        events=row.read("events", notation.events, (), _icons_in),
        note=row("note"),
        sources=row.sources,
    )


MUTATIONS = Sheet(
    "mutations",
    "Mutation",
    (
        Column("name", "The title of its unpromoted side.", "whiskers", required=True),
        NUMBER,
        Column("colour", "Its colour.", "red", tuple(_ROW_OF), required=True),
        Column("organs", "The Organs on its unpromoted side. By default, 1.", "1", ("1", "2")),
        flag("horror", "Whether it has the horror-plant icon."),
        Column("promotion1", "The title of one orientation.", "night vision", required=True),
        Column("icons1", "That orientation's icons, joined by +.", "max 4 + red + anger head"),
        Column("promotion2", "The title of the other orientation.", "tunnels", required=True),
        Column("icons2", "That orientation's icons, joined by +.", "max 3 + burrower"),
        NOTE,
    ),
    _mutation_card,
    card_file("mutations"),
)
EVENTS = Sheet(
    "events",
    "event card",
    (
        Column("name", "The card's title.", "flood basalt", required=True),
        NUMBER,
        Column("deck", "Its deck.", ET, EVENT_DECKS, required=True),
        Column("order", "On an ET card, its three colours in order.", "Green Black White"),
        flag("stable", "On an ET card, whether the climate is stable."),
        Column("craton", "On a biosphere card, its craton's icon.", "Siberia", notation.ICONS),
        Column(
            "events",
            "Its events in order, with ; between them.",
            "crater; black continent > atmosphere + gun",
        ),
        NOTE,
    ),
    _event_card,
    card_file("events"),
)
