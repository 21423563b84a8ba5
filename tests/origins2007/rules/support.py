"""Small positions, with made-up cards where a test depends on what a card says."""

from collections.abc import Sequence
from typing import Any

import bios_notebook as bios
from tests.games import tables

Json = dict[str, Any]

# Their homes share no hex, and no two of them are Neighbors.
SPECIES = {"Red": "A", "Green": "P", "Blue": "H"}
# Hexes in the Americas whose sites no climate changes, far from every home.
_SITES = ("Great Plains", "Jalisco", "Appalachia", "Andes", "Cerrado", "Pampas", "Mexico")


def cities(count: int, skip: int = 0) -> list[str]:
    return list(_SITES[skip : skip + count])


def idea(name: str, left: str = "", right: str = "", **cells: str) -> Json:
    return {"name": name, "era": "I", "left": left, "right": right or left, **cells}


def public(name: str, kind: str = "culture", rank: int = 1, **cells: str) -> Json:
    return {"name": name, "era": "I", "type": kind, "rank": str(rank), "order": "ACHNP", **cells}


# Plain Public cards that any test may name, such as "culture 2".
RANKED = [
    public(f"{kind} {rank}", kind, rank)
    for kind in ("information", "culture", "administration")
    for rank in (1, 2, 3)
]


class Table(tables.Table):
    @property
    def red(self) -> Json:
        return self.now["players"]["Red"]

    @property
    def green(self) -> Json:
        return self.now["players"]["Green"]

    @property
    def blue(self) -> Json:
        return self.now["players"]["Blue"]


def tracks(player: Json) -> tuple[int, int]:
    """The units on the Innovation and Population tracks."""
    return player["innovation"], player["population"]


def pool(player: Json) -> tuple[int, int]:
    return len(player["producers"]), len(player["consumers"])


def new(players: Any = None, variants: str = "", **more: Any) -> Table:
    return Table(bios.new_game("origins2007", players, seed=1, variants=variants.split(), **more))


def table(
    red: Json | None = None,
    green: Json | None = None,
    blue: Json | None = None,
    *,
    variants: str = "",
    cards: Sequence[Json] = (),
    **position: Any,
) -> Table:
    """Red's turn as A, against Green as P. Blue plays H if given."""
    stated = [red] if "solitaire" in variants else [red, green]
    stated += [] if blue is None else [blue]
    players = {
        seat: {"species": letter, **(entry or {})}
        for (seat, letter), entry in zip(SPECIES.items(), stated, strict=False)
    }
    whole = {
        "seats": list(players),
        "variants": variants.split(),
        "components": {"cards": [*RANKED, *cards]},
        "players": players,
        "seat": "Red",
        "turn": 9,
        **position,
    }
    return Table(bios.new_game("origins2007", seed=1, position=whole))


def holding(card: Json, red: Json | None = None, *others: Json, **more: Any) -> Table:
    """Red's Phase 3, just after playing this card."""
    red = {"hand": [card["name"]], **(red or {})}
    cards = [card, *more.pop("cards", ())]
    return table(red, *others, phase="cards", cards=cards, **more).choose(card["name"])


def using(icons: str, red: Json | None = None, *others: Json, era: str = "I", **more: Any) -> Table:
    """Red has played the card "deed", and taken a side with these icons."""
    return holding(idea("deed", icons, era=era), red, *others, **more).choose("left side")


def struck(catastrophe: str, red: Json | None = None, *others: Json, **more: Any) -> Table:
    """Red's Phase 2, after drawing the card "omen"."""
    cards = [public("omen", catastrophe=catastrophe), *more.pop("cards", ())]
    drawn = {"drawn": ["omen"]}
    return table(red, *others, phase="catastrophes", this_turn=drawn, cards=cards, **more)


def acting(red: Json | None = None, *others: Json, **more: Any) -> Table:
    """Red's Phase 5."""
    return table(red, *others, phase="population", **more)
