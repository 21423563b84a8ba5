"""The colours, icons and pieces that every part of the scene shares."""

from pathlib import Path

from ....core.drawing.props import SEATS, load_glyphs
from ....core.drawing.scene import Piece

GLYPHS = load_glyphs(Path(__file__).with_name("glyphs.toml"))

PAINT = SEATS
DISCIPLINE = {"culture": "#96700f", "politics": "#7549b0", "industry": "#bb3f2c"}
CHALLENGE = "#2b5674"
PLACARD = "#6b6f76"
EUREKA = "#17786a"
COMET = "#1a1f3d"
PHILOSOPHY = "#8e44ad"


def piece(shape: str, seat: str, noun: str, rule: str, tip: str = "") -> Piece:
    return PAINT[seat].piece(shape, seat, noun, rule, tip)
