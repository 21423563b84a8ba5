"""Challenge Cards and Ideas, and their sheets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from ...core.card_files import NOTE, NUMBER, Column, Row, Sheet, card_file, flag, parts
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


def piles_of(cards: Iterable[Card]) -> dict[str, tuple[str, ...]]:
    names = defaultdict(list)
    for card in cards:
        names[card.deck, card.epoch].append(card.name)
    return {pile(*key): tuple(each) for key, each in names.items()}


def _icons_of(side: str) -> Iterator[str]:
    for option in parts(side, "/"):
        action, *consequents = option.split(">")
        yield from (action, *(f"spread > {each}" for each in consequents))


def _sides(row: Row) -> dict[str, tuple[Activity, ...]]:
    sides = {d: row.read(d, notation.side, (), _icons_of) for d in DISCIPLINES if row(d)}
    if len(sides) != 2:
        why = f"A card has exactly two of culture, politics and industry, not {len(sides)}."
        row.refuse(next((d for d in DISCIPLINES if d not in sides), DISCIPLINES[-1]), why)
    for discipline, side in sides.items():
        if not side and row.sound(discipline):
            row.refuse(discipline, "It names no Action. Give one, as in 'spread'.")
    return sides


def _card(row: Row, challenge: bool) -> Card:
    sides = _sides(row)
    events = (row.read(c, notation.event, None) for c in ("event1", "event2") if challenge)
    return Card(
        name=row("name"),
        number=row("number"),
        epoch=row.read("epoch", notation.epoch, 1),
        deck=CHALLENGE if challenge else row("deck") or next(iter(sides), ""),
        eureka=row.read("eureka", notation.eureka, (), partial(parts, separator="+")),
        requirements=row.read(
            "requirement", notation.requirements, (), partial(parts, separator="/")
        ),
        sides=sides,
        events=tuple(filter(None, events)),
        religious=row.yes("religious"),
        dissent=row.yes("dissent"),
        note=row("note"),
        sources=row.sources,
    )


_HEAD = (
    Column("name", "The card's title.", "fire hardening", required=True),
    NUMBER,
    Column("epoch", "Its Epoch: I, II, III or IV.", "II", required=True),
)
_FACE = (
    Column("eureka", "Its eureka's icons, joined by +.", "encephalize + energy 4"),
    Column("requirement", "What it needs. A / divides alternatives.", "maritime 2 / oil city"),
    *(
        Column(
            discipline,
            f"Its {discipline} side, if any. A / divides options, and > leads to a Consequent.",
            "spread / trade > maritime 2",
        )
        for discipline in DISCIPLINES
    ),
    NOTE,
)
CHALLENGES = Sheet(
    "challenges",
    "Challenge Card",
    (
        *_HEAD,
        flag("religious", "Whether it is religious."),
        flag("dissent", "Whether it brings a Dissent."),
        Column("event1", "Its first event.", "cooling", mentions=True),
        Column("event2", "Its second event.", "catastrophe (Toba)", mentions=True),
        *_FACE,
    ),
    partial(_card, challenge=True),
    card_file("challenges"),
)
IDEAS = Sheet(
    "ideas",
    "Idea",
    (
        *_HEAD,
        Column("deck", "Its deck. By default, its first side.", "culture", DISCIPLINES),
        *_FACE,
    ),
    partial(_card, challenge=False),
    card_file("ideas"),
)
