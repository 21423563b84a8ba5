"""Pointy-top hexes on an integer lattice, which holds their centres and their corners.

A unit across is half a hex's width; a unit down is half its side.
"""

from collections.abc import Mapping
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


def meeting(
    centres: Mapping[str, Point], spot_at: Mapping[Point, str]
) -> tuple[dict[str, tuple[str, ...]], dict[str, list[str]]]:
    """By name: each hex's spots, clockwise from the top, and the hexes that each spot touches.

    A spot on the seam of a map that wraps has two points.
    """
    spots = {name: tuple(spot_at[point] for point in corners(at)) for name, at in centres.items()}
    touching: dict[str, list[str]] = {name: [] for name in spot_at.values()}
    for name, around in spots.items():
        for spot in around:
            touching[spot].append(name)
    return spots, touching
