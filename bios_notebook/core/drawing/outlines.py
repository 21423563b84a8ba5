"""Geometry for scenes. Curves become polygons, which every kind of view can draw."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, sin, tau

from .scene import XY, Glyph, Outline, Shape

_GRID = 24
_CURVE_STEPS = 5
LINE_WIDTH = 2.2 / _GRID


@cache
def _unit_disc(sides: int) -> Outline:
    turns = (tau * index / sides for index in range(sides))
    return tuple((sin(t), -cos(t)) for t in turns)


@lru_cache(maxsize=1024)
def disc(centre: XY, radius: float, sides: int = 20) -> Outline:
    cx, cy = centre
    return tuple([(cx + radius * x, cy + radius * y) for x, y in _unit_disc(sides)])


def star(centre: XY, outer: float, inner: float, points: int) -> Outline:
    tips, dips = disc(centre, outer, points * 2), disc(centre, inner, points * 2)
    return tuple((dips if index % 2 else tips)[index] for index in range(points * 2))


def between(start: XY, end: XY, part: float) -> XY:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def _traced(path: str) -> tuple[Outline, ...]:
    outlines: list[list[XY]] = []
    for command, text in re.findall(r"([MLQOZ])([^MLQOZ]*)", path):
        numbers = [float(each) for each in text.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        if command == "O":
            ring = disc(points[0], numbers[2], 14)
            outlines.append([*ring, ring[0]])
        elif command == "M":
            outlines.append(points)
        elif command == "L":
            outlines[-1] += points
        elif command == "Z":
            outlines[-1].append(outlines[-1][0])
        else:
            for pull, end in zip(points[::2], points[1::2], strict=True):
                start = outlines[-1][-1]
                parts = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
                outlines[-1] += [
                    between(between(start, pull, t), between(pull, end, t), t) for t in parts
                ]
    return tuple(
        tuple((round(x / _GRID - 0.5, 3), round(y / _GRID - 0.5, 3)) for x, y in outline)
        for outline in outlines
    )


def glyph(areas: str, lines: str) -> Glyph:
    """From paths on a grid of 24: SVG's M, L, Q and Z, and `O x y radius` for a circle."""
    return Glyph(_traced(areas), _traced(lines))


def placed(outlines: Iterable[Outline], centres: Iterable[XY], size: float) -> tuple[Outline, ...]:
    return _placed(tuple(outlines), tuple(centres), size)


# Most pieces stay where they were in the last scene.
@lru_cache(maxsize=256)
def _placed(
    outlines: tuple[Outline, ...], centres: tuple[XY, ...], size: float
) -> tuple[Outline, ...]:
    scaled = [[(x * size, y * size) for x, y in outline] for outline in outlines]
    return tuple(
        tuple([(cx + x, cy + y) for x, y in outline]) for cx, cy in centres for outline in scaled
    )


def stamped(icon: Glyph, centres: list[XY], size: float, colour: str) -> list[Shape]:
    """The shapes that print an icon at each of the centres."""
    areas, lines = placed(icon.areas, centres, size), placed(icon.lines, centres, size)
    shapes = Shape(areas, colour), Shape(lines, "", colour, size * LINE_WIDTH, closed=False)
    return [shape for shape in shapes if shape.outlines]
