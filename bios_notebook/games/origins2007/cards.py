"""Idea cards and Public cards, and their sheets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from ...core.card_files import NOTE, Column, Row, Sheet, card_file, flag
from . import notation
from .notation import IDENTIFIERS, PUBLIC_TYPES, Catastrophe, Icon, Requirement
from .terms import BACKS

T = TypeVar("T")

IDEA = "idea"


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """`type` is "idea", or one of PUBLIC_TYPES. The other sort's fields are empty."""

    name: str
    era: int
    type: str
    note: str
    # The columns of its row that are "printed" or a "ruling"; all others are stand-ins.
    sources: Mapping[str, str]

    # An Idea card. The requirements guard its left side; the eye is Cultural Diffusion.
    requirements: tuple[Requirement, ...] = ()
    left: tuple[Icon, ...] = ()
    right: tuple[Icon, ...] = ()
    eye: bool = False

    # A Public card. `order` has every identifier, the winner of tied bids first.
    rank: int = 0
    order: tuple[str, ...] = ()
    black: tuple[str, ...] = ()
    icons: tuple[Icon, ...] = ()
    facilitates: tuple[str, ...] = ()
    catastrophes: tuple[Catastrophe, ...] = ()

    @property
    def public(self) -> bool:
        return self.type != IDEA


def _sum(row: Row, column: str, parse: Callable[[str], tuple[T, ...]]) -> tuple[T, ...]:
    return row.read(column, parse, (), notation.terms)


def _name(row: Row) -> str:
    if row("name") in BACKS.values():
        row.refuse("name", f"{row('name')!r} stands for a face-down card. Choose another name.")
    return row("name")


def _idea(row: Row) -> Card:
    return Card(
        _name(row),
        row.read("era", notation.era, 1),
        IDEA,
        row("note"),
        row.sources,
        requirements=_sum(row, "requirement", notation.requirements),
        left=_sum(row, "left", notation.icons),
        right=_sum(row, "right", notation.icons),
        eye=row.yes("eye"),
    )


def _public(row: Row) -> Card:
    order = row.read("order", notation.identifiers, IDENTIFIERS, list)
    if sorted(order) != sorted(IDENTIFIERS):
        row.refuse("order", "It should name each identifier once, as in 'N C A H P'.")
    return Card(
        _name(row),
        row.read("era", notation.era, 1),
        row("type"),
        row("note"),
        row.sources,
        rank=row.whole("rank", 1, 9),
        order=order,
        black=row.read("black", notation.identifiers, (), list),
        icons=_sum(row, "icons", notation.icons),
        facilitates=_sum(row, "facilitates", notation.actions),
        catastrophes=_sum(row, "catastrophe", notation.catastrophes),
    )


_HEAD = (
    Column("name", "The card's title.", "Harpoon", required=True),
    Column("era", "Its era: I, II, III or IV.", "II", required=True),
)
IDEAS = Sheet(
    "ideas",
    "Idea card",
    (
        *_HEAD,
        Column("requirement", "All that its left side needs, joined by +.", "social + energy 2"),
        Column("left", "The icons of its left side, joined by +.", "maritime 3 + animal -1"),
        Column("right", "The icons of its right side, joined by +.", "fecundity decrease x2"),
        flag("eye", "Whether it has the eye of Cultural Diffusion."),
        NOTE,
    ),
    _idea,
    card_file("ideas"),
)
PUBLIC = Sheet(
    "public",
    "Public card",
    (
        *_HEAD,
        Column("type", "Its type.", "culture", tuple(PUBLIC_TYPES), required=True),
        Column("rank", "Its rank.", "2", required=True),
        Column("order", "The five identifiers, the winner of ties first.", "N C A H P", (), True),
        Column("black", "The identifiers that are printed in black.", "P"),
        Column("icons", "Its icons, joined by +.", "elder loss"),
        Column("facilitates", "The actions that it facilitates, joined by +.", "trade"),
        Column("catastrophe", "Its catastrophes, joined by +.", "disease 3", mentions=True),
        NOTE,
    ),
    _public,
    card_file("public"),
)
