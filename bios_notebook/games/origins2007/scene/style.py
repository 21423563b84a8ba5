"""The colours, icons and pieces that every part of the scene shares."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ....core.drawing.props import BLACK, WHITE, Paint, load_glyphs
from ....core.drawing.scene import Piece
from ..terms import NEUTRAL

GLYPHS = load_glyphs(Path(__file__).with_name("glyphs.toml"))

PAINT = {
    "Red": Paint("#d3302b", WHITE),
    "Green": Paint("#3fc463", "#10200f"),
    "Blue": Paint("#2456d6", WHITE),
    "Black": Paint("#24262b", WHITE),
    "Orange": Paint("#ff9420", BLACK),
    NEUTRAL: Paint("#c9c9c9", BLACK),
}
# Blue has the B, so Black takes the printers' K.
LETTER = {seat: seat[0].upper() for seat in PAINT} | {"Black": "K"}

ERA = {1: "#7d5a36", 2: "#4d7030", 3: "#2b5674", 4: "#5a4a66"}
SLOT = {"information": "#14708a", "culture": "#96700f", "administration": "#a8382a"}
SLOT_GLYPH = {"information": "information", "culture": "star", "administration": "administration"}
LAVENDER, INNOVATION, POPULATION = "#8a63d2", "#17786a", "#a5622a"
GOOD, BAD, PLAIN, GOLDEN = "#25834a", "#bb3f2c", "#6b6f76", "#c08a00"


@lru_cache(maxsize=256)
def piece(shape: str, seat: str, noun: str, rule: str, tip: str = "") -> Piece:
    return replace(PAINT[seat].piece(shape, seat, noun, rule, tip), letter=LETTER[seat])
