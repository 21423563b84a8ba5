"""Where things lie on the page. Each craton has a column of ocean to drift in."""

from collections.abc import Iterable
from functools import lru_cache

from ....core.cratons import HEX_CELLS, NORTH_POLE, SOUTH_POLE
from ....core.drawing.scene import XY, Outline
from ..world import Landmass, rows, world_of

# A hex's width, and the distance between latitudes.
WIDE, PITCH = 92, 79
SHELF = 29
# The latitude strip is on the right, since the map's buttons would cover it on the left.
STRIP, GAUGES = 84, 44
# The share of the map's width that is kept clear for those buttons.
_WEST = 0.07
_COLUMN = WIDE * 3.75
# The map's height over its width, at which a laptop has room for the log beside the rule.
_SHAPE = 0.48
_TIP = PITCH * 2 / 3
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


def hexagon(centre: XY, scale: float = 1) -> Outline:
    across, down = WIDE / 2 * scale, _TIP / 2 * scale
    return tuple((centre[0] + x * across, centre[1] + y * down) for x, y in _CORNERS)


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def coastline(centre: XY) -> Outline:
    """A craton's edge: three corners of each outer hex, clockwise."""
    points: list[XY] = []
    for turn, (east, south) in enumerate(list(HEX_CELLS.values())[:6]):
        corners = hexagon((centre[0] + east * WIDE / 2, centre[1] + south * PITCH))
        points += [corners[(turn + step) % 6] for step in (-1, 0, 1)]
    return tuple(points)


def _latitudes(used: set[int], room: int) -> range:
    """The rows in use, and as many more toward the poles as there is room for."""
    first, last = min(used), max(used)
    for _ in range(room - (last - first + 1)):
        north, south = first - NORTH_POLE, SOUTH_POLE - last
        if max(north, south) > 0:
            first, last = (first - 1, last) if north >= south else (first, last + 1)
    return range(first, last + 1)


class Layout:
    """`former` is where the cratons lay before this turn. A `still` world has no climate."""

    def __init__(
        self,
        landmasses: tuple[Landmass, ...],
        former: tuple[Landmass, ...],
        cratons: int,
        still: bool,
    ) -> None:
        self.world = world_of(landmasses)
        self.still = still
        used = {row for each in (*landmasses, *former) for row in rows(each)} or {3, 4, 5}
        self.top = 0 if still else GAUGES
        self.width = (STRIP + cratons * _COLUMN) / (1 - _WEST)
        # Names need room above the cratons, which only a map from pole to pole can do without.
        margin = PITCH / 3 + (8 if cratons > 2 and not still else 66)
        room = 0 if still else int((self.width * _SHAPE - self.top - margin) / PITCH)
        self.latitudes = _latitudes(used, room)
        needed = self.top + len(self.latitudes) * PITCH + margin
        self.width = max(self.width, needed / _SHAPE)
        self.height = self.width * _SHAPE
        self._first = (self.top + self.height - (len(self.latitudes) - 1) * PITCH) / 2
        self._column = (self.width * (1 - _WEST) - STRIP) / cratons
        self.cratons = dict(self._centres(landmasses))
        self.former = dict(self._centres(former))
        self.at: dict[str, XY] = {
            f"{craton} {face}": (x + east * WIDE / 2, y + south * PITCH)
            for craton, (x, y) in self.cratons.items()
            for face, (east, south) in HEX_CELLS.items()
        }
        for shelf, shore in self.world.shores.items():
            self.at[shelf] = (self.at[shore][0] + WIDE / 2 + SHELF, self.at[shore][1])

    def y(self, latitude: float) -> float:
        return self._first + (latitude - self.latitudes[0]) * PITCH

    def _centres(self, landmasses: tuple[Landmass, ...]) -> Iterable[tuple[str, XY]]:
        left = self.width * _WEST
        for landmass in landmasses:
            easts = [each.east for each in landmass]
            span, middle = len(landmass) * self._column, (min(easts) + max(easts)) / 2
            for craton, latitude, east in landmass:
                x = left + span / 2 - (0 if self.still else SHELF) + (east - middle) * WIDE / 2
                yield craton, (x, self.y(latitude))
            left += span

    def name_place(self, craton: str) -> XY:
        """Open water by the craton's north or south coast, as far as there is any."""
        x, y = self.cratons[craton]
        reach = PITCH + _TIP + 15

        def crowding(place: XY) -> int:
            gaps = ((abs(u - place[0]), abs(v - place[1])) for u, v in self.at.values())
            outside = not self.top + 8 < place[1] < self.height - 8
            # An arrow shows where a craton came from, and the name keeps out of its way.
            behind = (self.former.get(craton, (x, y))[1] - y) * (place[1] - y) > 0
            return (
                9 * outside
                + (behind and place[0] == x)
                + sum(u < WIDE * 1.1 and v < _TIP for u, v in gaps)
            )

        asides = (0, -WIDE * 1.15, WIDE * 1.15)
        return min(((x + u, y + v) for u in asides for v in (-reach, reach)), key=crowding)


layout_of = lru_cache(maxsize=16)(Layout)
