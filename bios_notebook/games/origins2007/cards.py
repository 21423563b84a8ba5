"""Idea cards and Public cards, read from rows of the card files."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ...core.errors import BiosError, unknown
from . import notation
from .notation import IDENTIFIERS, PUBLIC_TYPES, Catastrophe, Icon, Requirement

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


def _card(cells: Mapping[str, str], public: bool) -> Card:
    def cell(column: str) -> str:
        return str(cells.get(column) or "").strip()

    if not cell("name"):
        raise BiosError("It needs a name.")
    name, era, note = cell("name"), notation.era(cell("era")), cell("note")
    sources = {c: source for source in ("ruling", "printed") for c in cell(source).split()}
    if not public:
        return Card(
            name,
            era,
            IDEA,
            note,
            sources,
            requirements=notation.requirements(cell("requirement")),
            left=notation.icons(cell("left")),
            right=notation.icons(cell("right")),
            eye=cell("eye").casefold() == "yes",
        )
    kind, order = cell("type").casefold(), notation.identifiers(cell("order"))
    if kind not in PUBLIC_TYPES:
        raise unknown("type of Public card", kind, PUBLIC_TYPES)
    if sorted(order) != sorted(IDENTIFIERS):
        raise BiosError("Its order should name each identifier once, as in 'N C A H P'.")
    return Card(
        name,
        era,
        kind,
        note,
        sources,
        rank=notation.number(cell("rank"), "Its rank", "2"),
        order=order,
        black=notation.identifiers(cell("black")),
        icons=notation.icons(cell("icons")),
        facilitates=notation.actions(cell("facilitates")),
        catastrophes=notation.catastrophes(cell("catastrophe")),
    )


def from_rows(rows: Iterable[Mapping[str, str]]) -> dict[str, Card]:
    """Cards by name. A row with a `type` column is a Public card."""
    cards = {}
    for row in rows:
        try:
            card = _card(row, "type" in row)
        except BiosError as error:
            raise BiosError(f"The card {row.get('name')!r} is not valid. {error}") from None
        cards[card.name] = card
    return cards


def read(folder: Path) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for name in ("ideas.csv", "public.csv"):
        with (folder / name).open(encoding="utf-8", newline="") as file:
            cards |= from_rows(csv.DictReader(file))
    return cards
