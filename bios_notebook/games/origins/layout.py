"""Where cratons fit on a map. Nothing here changes the state."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core import hexes
from ...core.cratons import NORTH_POLE, SOUTH_POLE
from ...core.hexes import Point
from .board import Board
from .cratons import centre_at, footprint, latitude

# All in half hexes. A strait of 4 has three water Spots (K3a), and one of 2 has one.
_HALF_CRATON = 3
_OCEAN, _STRAIT = 4, 2


class Span(NamedTuple):
    """The columns within which a craton's rim must stay."""

    west: int
    east: int

    def holds(self, centre: Point) -> bool:
        return self.west <= centre[0] - _HALF_CRATON and centre[0] + _HALF_CRATON <= self.east


@lru_cache(maxsize=8)
def inland(printed: Board) -> Span:
    """What every latitude has room for, clear of the map's east and west edges (K3d)."""
    rows = [
        [each.at[0] for each in printed.hexes.values() if latitude(each.at) == row]
        for row in range(NORTH_POLE, SOUTH_POLE + 1)
    ]
    return Span(max(map(min, rows)), min(map(max, rows)) + 1)


def hemispheres(printed: Board, western: int, eastern: int) -> tuple[Span, Span]:
    """Room for America and for the Old World, by their numbers of cratons."""
    west, east = whole = inland(printed)
    if not western:
        return Span(west, west), whole
    shore = west + (east - west - _OCEAN) * western // (western + eastern)
    return Span(west, shore), Span(shore + _OCEAN, east)


def is_between_poles(centre: Point) -> bool:
    return NORTH_POLE < latitude(centre) < SOUTH_POLE


def overlap(one: Point, other: Point) -> bool:
    return not set(footprint(one)).isdisjoint(footprint(other))


def _touch(one: Point, other: Point) -> bool:
    around = {near for at in footprint(one) for near in hexes.neighbours(at)}
    return not around.isdisjoint(footprint(other))


def is_continent(centres: Iterable[Point]) -> bool:
    first, *apart = centres
    joined = [first]
    for centre in joined:
        joined += [each for each in apart if _touch(centre, each)]
        apart = [each for each in apart if each not in joined]
    return not apart


def _within_poles(cells: Sequence[tuple[int, int]]) -> list[Point]:
    """A landmass's centres, moved as one off a pole. One too long for the map is also bent."""
    rows = [row for _, row in cells]
    first, last = NORTH_POLE + 1, SOUTH_POLE - 1
    south = max(first - min(rows), min(last - max(rows), 0))
    # A Hex's column is odd in an even latitude.
    shift = (cells[0][0] + cells[0][1] + south + 1) % 2
    centres: dict[int, Point] = {}
    for index in sorted(range(len(cells)), key=rows.__getitem__):
        east, row = cells[index][0] + shift, rows[index] + south
        squeezed = max(row - last, 0)
        spots = (centre_at(east + squeezed % 2 + by, row - squeezed) for by in _sideways())
        centres[index] = next(s for s in spots if not any(overlap(s, c) for c in centres.values()))
    return [centres[index] for index in range(len(cells))]


def _sideways() -> list[int]:
    return sorted(range(-24, 25, 2), key=abs)


def _packed(landmasses: list[list[Point]], west: int, gap: int) -> list[list[Point]]:
    packed = []
    for centres in landmasses:
        shift = west + _HALF_CRATON - min(centres)[0]
        packed.append([(x + shift + shift % 2, y) for x, y in centres])
        west = max(packed[-1])[0] + _HALF_CRATON + gap
    return packed


def spread_out(
    printed: Board, landmasses: Sequence[Sequence[tuple[int, int]]]
) -> list[list[Point]]:
    """Centres for landmasses of (east, latitude) cells, in order and evenly far apart (C6c)."""
    west, east = inland(printed)
    shapes = [_within_poles(cells) for cells in landmasses]
    for gap in (_OCEAN, _STRAIT, 0):
        packed = _packed(shapes, west, gap)
        spare = (east - max(packed[-1])[0] - _HALF_CRATON) // 2
        if spare >= 0:
            break
    # The world is round, so the two margins together count as one more ocean.
    return [
        [(x + 2 * round(spare * (index + 0.5) / len(packed)), y) for x, y in centres]
        for index, centres in enumerate(packed)
    ]
