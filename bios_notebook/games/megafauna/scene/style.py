"""The colours, icons and pieces that every part of the scene shares."""

from pathlib import Path

from ....core.drawing.props import BLACK, SEATS, WHITE, Paint, load_glyphs
from ....core.drawing.scene import Piece

GLYPHS = load_glyphs(Path(__file__).with_name("glyphs.toml"))

PAINT = SEATS
# A colour as a card is printed in it, dark enough for white words.
PRINT = {
    "red": "#b93527",
    "yellow": "#8f6d00",
    "green": "#2c7a3a",
    "blue": "#2763ad",
    "white": "#66707c",
    "purple": "#7549b0",
    "black": "#24262b",
}
# A colour as a cube or disk is painted in it.
WOOD = {
    "red": Paint("#f2796b", BLACK),
    "yellow": Paint("#ffd93b", BLACK),
    "green": Paint("#6fd083", BLACK),
    "blue": Paint("#7db8f5", BLACK),
    "white": Paint(WHITE, BLACK),
    "black": Paint("#24262b", WHITE),
}
DECK = {"ET": "#2a2f55", "too hot": "#a8432c", "goldilocks": "#37773f", "too cold": "#2b6a9b"}
PLACARD = "#6b6f76"

_USES = {
    "red": "The nervous system. It wins contests by ambush, in forest and swamp.",
    "yellow": "The circulatory system. It wins contests by pursuit, in weeds and water.",
    "green": "The digestive system. It wins herbivore contests in humid latitudes.",
    "blue": "The reproductive system. Each gives one more Newborn and one more dispersal point.",
    "white": "It wins herbivore contests in arid latitudes, raises the heart limit by 2, "
    "and lets Endangered Creeples flee.",
}


def creeple(species: str, rule: str = "glossary:creeple", tip: str = "") -> Piece:
    colour, shape = species.split()
    return PAINT[colour].piece(shape, colour, shape, rule, tip)


def _wooden(
    glyph: str, colour: str, noun: str, letter: str = "", rule: str = "", tip: str = ""
) -> Piece:
    paint, ink = WOOD[colour]
    letter = letter or colour[0].upper()
    name = f"{colour} {noun}"
    return Piece(name, glyph=glyph, colour=paint, ink=ink, letter=letter, rule=rule, tip=tip)


def cube(colour: str, kind: str = "") -> Piece:
    """An Organ, of the kind "Basal" or "Plus" if that matters."""
    rule = f"glossary:{kind.lower()}-organ" if kind else "glossary:organ"
    return _wooden("cube", colour, f"{kind} Organ".strip(), rule=rule, tip=_USES[colour])


def monster(colour: str, name: str) -> Piece:
    tip = f"{name}: it counts as one {colour} Organ for each size. {_USES[colour]}"
    return _wooden("monster", colour, "monster", rule="J4", tip=tip)


def disk(colour: str, letter: str = "") -> Piece:
    return _wooden("disk", colour, "disk", letter)
