"""The colours, icons and pieces that every part of the scene shares."""

import tomllib
from pathlib import Path

from ....core.outlines import glyph
from ....core.scene import Glyph, Piece


def _glyphs() -> dict[str, Glyph]:
    data = tomllib.loads(Path(__file__).with_name("glyphs.toml").read_text(encoding="utf-8"))
    drawn = {
        name: glyph(paths.get("areas", ""), paths.get("lines", ""))
        for name, paths in data["drawn"].items()
    }
    return drawn | {name: drawn[other] for name, other in data["borrowed"].items()}


GLYPHS = _glyphs()

# A seat's paint, and the ink of its letter and outline.
PAINT = {
    "Black": ("#24262b", "#ffffff"),
    "White": ("#ffffff", "#1b1d22"),
    "Orange": ("#ff9420", "#1b1d22"),
    "Green": ("#3fc463", "#10200f"),
}
DISCIPLINE = {"culture": "#96700f", "politics": "#7549b0", "industry": "#bb3f2c"}
CHALLENGE = "#2b5674"
PLACARD = "#6b6f76"
EUREKA = "#17786a"
COMET = "#1a1f3d"
PHILOSOPHY = "#8e44ad"


def piece(shape: str, seat: str, noun: str, rule: str, tip: str = "") -> Piece:
    colour, ink = PAINT[seat]
    name = f"{seat} {noun}".strip()
    return Piece(name, glyph=shape, colour=colour, ink=ink, letter=seat[0], rule=rule, tip=tip)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
