"""What every game's scene is furnished with: icons, pieces, and the common ways to show cards."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .outlines import glyph, placed
from .scene import XY, Card, Glyph, Label, Piece, Shape, Text, Thing

WHITE, BLACK = "#ffffff", "#1b1d22"


def load_glyphs(path: Path) -> dict[str, Glyph]:
    """The common icons, with those that a game's file has `drawn` or `borrowed` by name."""
    glyphs: dict[str, Glyph] = {}
    for file in (Path(__file__).with_name("glyphs.toml"), path):
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        for name, paths in data.get("drawn", {}).items():
            glyphs[name] = glyph(paths.get("areas", ""), paths.get("lines", ""))
        glyphs |= {name: glyphs[other] for name, other in data.get("borrowed", {}).items()}
    return glyphs


class Paint(NamedTuple):
    """A seat's colour, and the ink of its pieces' letter and outline."""

    colour: str
    ink: str

    def piece(self, shape: str, seat: str, noun: str, rule: str, tip: str = "") -> Piece:
        name, (colour, ink) = f"{seat} {noun}".strip(), self
        return Piece(name, glyph=shape, colour=colour, ink=ink, letter=seat[0], rule=rule, tip=tip)

    def figures(
        self, shape: Glyph, letter: str, centres: Sequence[XY], size: float
    ) -> Iterator[Shape | Label]:
        """A lettered piece standing at each of the centres on a map."""
        if not centres:
            return
        shadows = placed(shape.areas, [(x + 1.5, y + 3) for x, y in centres], size)
        yield Shape(shadows, "", "#00000052", 9)
        yield Shape(placed(shape.areas, centres, size), self.colour, self.ink, 3)
        for x, y in centres:
            yield Label(letter, (x, y + size * 0.15), size * 0.46, self.ink)


# The players' colours in the Bios games.
SEATS = {
    "Black": Paint("#24262b", WHITE),
    "White": Paint(WHITE, BLACK),
    "Orange": Paint("#ff9420", BLACK),
    "Green": Paint("#3fc463", "#10200f"),
}


def joined(things: Iterable[Thing], word: str) -> tuple[Thing, ...]:
    return tuple(each for thing in things for each in (Text(word), thing))[1:]


def edge_of(card: Card) -> Card:
    """Only the card's name, as it shows in a pile, with its face kept for a closer look."""
    return replace(card, size="strip", parts=(), face=card.face or card.parts)


def provenance(sources: Mapping[str, str], spoken: Mapping[str, str] | None = None) -> str:
    """A card's `source`, from where each column's fact is from. `spoken` renames columns."""
    if not sources:
        return "stand-in"
    if "yours" in sources.values():
        return "yours"
    parts = []
    for source in ("printed", "ruling"):
        columns = [(spoken or {}).get(name, name) for name, its in sources.items() if its == source]
        if columns:
            parts.append(f"{source}: {', '.join(dict.fromkeys(columns))}")
    return "; ".join([*parts, "the rest is stand-in"])
