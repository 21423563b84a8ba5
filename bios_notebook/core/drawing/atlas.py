"""What world maps share: Earth's coastlines, and how land and sea are drawn under the hexes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .. import hexes
from ..hexes import Point
from ..ruleset import Json
from .scene import XY, Label, Outline, Shape

SIDE = 40.0
MARGIN = 22.0
SEA, DEEP, SHALLOWS = "#5f9dbd", "#16507a24", "#a9dbe866"
LAND, SHORE, POLAR = "#ecdfb4", "#8c8058", "#eef6f9"

Rings = Sequence[Sequence[Sequence[float]]]


class Geography(NamedTuple):
    """Outlines in the lattice's units."""

    coast: Rings
    lakes: Rings
    credit: str


@cache
def _earth() -> Geography:
    return Geography(**json.loads(Path(__file__).with_name("earth.json").read_text("utf-8")))


def geography(data: Json) -> Geography:
    """A map file's own outlines, added to Earth's if it says `"geography": "earth"`."""
    base = _earth() if data.get("geography") == "earth" else Geography((), (), "")
    return Geography(
        (*base.coast, *data.get("coast", ())),
        (*base.lakes, *data.get("lakes", ())),
        data.get("credit", base.credit),
    )


def spot_points(data: Json) -> tuple[Point, ...]:
    """Where a map file puts a spot: `at`, and `also` if it lies on both edges."""
    return tuple((data[key][0], data[key][1]) for key in ("at", "also") if data.get(key))


def on_page(point: Sequence[float]) -> XY:
    x, y = hexes.on_page((point[0], point[1]), SIDE)
    return round(x + MARGIN, 1), round(y + MARGIN, 1)


def hexagon(centre: Point) -> Outline:
    return tuple(on_page(corner) for corner in hexes.corners(centre))


def page_size(points: Iterable[Point]) -> XY:
    across, down = zip(*map(on_page, points), strict=True)
    return max(across) + MARGIN, max(down) + MARGIN


def land(outlines: Sequence[Outline]) -> list[Shape]:
    # Stroking before filling leaves one shore round shapes that overlap.
    dry = tuple(outlines)
    return [Shape(dry, "", SHALLOWS, 11), Shape(dry, "", SHORE, 2.6), Shape(dry, LAND)]


def continents(coast: Rings, lakes: Rings) -> list[Shape]:
    waters = tuple(tuple(map(on_page, ring)) for ring in lakes)
    return [*land([tuple(map(on_page, ring)) for ring in coast]), Shape(waters, SEA, SHORE, 1.2)]


def polar_ice(points: Iterable[Point], width: float) -> Shape:
    """Fills the page above the top row of hexes."""
    edge = [on_page(point) for point in sorted({point for point in points if point[1] <= 1})]
    return Shape((((0, 0), (0, edge[0][1]), *edge, (width, edge[-1][1]), (width, 0)),), POLAR)


def wraps(spots: Iterable[Sequence[Point]]) -> Iterator[Shape | Label]:
    """A pair of numbered arrows for each spot that lies on both edges of the map."""
    for number, points in enumerate((each for each in spots if len(each) > 1), 1):
        for point, outward in zip(sorted(points), (-1, 1), strict=True):
            x, y = on_page(point)
            arrow = ((x + outward * 5, y - 12), (x + outward * 22, y), (x + outward * 5, y + 12))
            yield Shape((arrow,), "#17405c")
            yield Label(str(number), (x + outward * 11, y), 11, "#ffffff")
