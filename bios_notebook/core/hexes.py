"""Pointy-top hexes on an integer lattice, which holds their centres and their corners.

A unit across is half a hex's width; a unit down is half its side.
"""

from math import sqrt

Point = tuple[int, int]

_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_ACROSS = ((1, -3), (2, 0), (1, 3), (-1, 3), (-2, 0), (-1, -3))


def corners(centre: Point) -> list[Point]:
    """Clockwise from the top."""
    return [(centre[0] + dx, centre[1] + dy) for dx, dy in _CORNERS]


def neighbours(centre: Point) -> list[Point]:
    """The nth lies across the side from the nth corner to the next."""
    return [(centre[0] + dx, centre[1] + dy) for dx, dy in _ACROSS]


def on_page(point: tuple[float, float], side: float) -> tuple[float, float]:
    return point[0] * side * sqrt(3) / 2, point[1] * side / 2
