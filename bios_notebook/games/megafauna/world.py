"""Where the cratons lie, and what follows from that: neighbours, coasts and shelves."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...core.cratons import HEX_CELLS, Cell

# Each shelf lies just east of one hex.
SHELVES = {"north shelf": "1", "middle shelf": "2", "south shelf": "3"}
WAYS = {"east": 1, "west": -1}
_AROUND = tuple(cell for cell in HEX_CELLS.values() if cell != (0, 0))


class Placed(NamedTuple):
    """A craton's centre: its latitude, and how far east it is within its landmass."""

    craton: str
    latitude: int
    east: int = 0


# A craton or a Continent. Its first craton holds the Latitude Dice.
Landmass = tuple[Placed, ...]


def moved(landmass: Iterable[Placed], south: int = 0, east: int = 0) -> Landmass:
    return tuple(Placed(each.craton, each.latitude + south, each.east + east) for each in landmass)


@lru_cache(maxsize=256)
def cells(landmass: Landmass) -> tuple[tuple[str, Cell], ...]:
    return tuple(
        (f"{craton} {face}", (east + across, latitude + down))
        for craton, latitude, east in landmass
        for face, (across, down) in HEX_CELLS.items()
    )


def rows(landmass: Landmass) -> set[int]:
    return {placed.latitude + down for placed in landmass for down in (-1, 0, 1)}


def joined(mover: Landmass, struck: Landmass, way: str) -> Landmass:
    """The Continent made when `mover` slides that way until it touches `struck`."""
    sign, ahead = WAYS[way], [cell for _, cell in cells(struck)]
    gap = min(
        sign * (theirs[0] - ours[0])
        for _, ours in cells(mover)
        for theirs in ahead
        if ours[1] == theirs[1]
    )
    return (*mover, *moved(struck, east=sign * (2 - gap)))


class _Outline:
    """What holds for one landmass wherever it drifts. Its first craton is at latitude 0."""

    def __init__(self, landmass: Landmass) -> None:
        self.hexes = dict(cells(landmass))
        self._at = {cell: name for name, cell in self.hexes.items()}
        self.beside = {
            (name, way): near
            for name, (east, row) in self.hexes.items()
            for way, sign in WAYS.items()
            if (near := self._at.get((east + 2 * sign, row)))
        }
        self.shores = {
            f"{placed.craton} {shelf}": shore
            for placed in landmass
            for shelf, face in SHELVES.items()
            if (shore := f"{placed.craton} {face}", "east") not in self.beside
        }
        self._shelves = {shore: shelf for shelf, shore in self.shores.items()}
        self.cells = self.hexes.copy()
        for shelf, shore in self.shores.items():
            self.cells[shelf] = (self.hexes[shore][0] + 2, self.hexes[shore][1])
        self.neighbours = {name: self._around(*cell) for name, cell in self.hexes.items()}
        self.adjoining = self.neighbours.copy()
        for shelf, shore in self.shores.items():
            self.adjoining[shore] += (shelf,)
            self.adjoining[shelf] = (shore, *self._next_shelves(shore))

    def _around(self, east: int, row: int) -> tuple[str, ...]:
        near = [self._at.get((east + across, row + down)) for across, down in _AROUND]
        return tuple(sorted(filter(None, near)))

    def _next_shelves(self, shore: str) -> list[str]:
        """The shelves just north and south of this shore's, along the coast."""
        near = [n for n in self.neighbours[shore] if self.hexes[n][1] != self.hexes[shore][1]]
        return [self._shelves[name] for name in near if name in self._shelves]


_outline = lru_cache(maxsize=256)(_Outline)


@lru_cache(maxsize=256)
def _lying(landmass: Landmass) -> tuple[_Outline, dict[str, int]]:
    """Its outline, and the latitude of each of its Biomes."""
    south = landmass[0].latitude
    outline = _outline(moved(landmass, south=-south))
    return outline, {name: row + south for name, (_, row) in outline.cells.items()}


class World:
    """The geometry of landmasses that lie west to east. A covered shelf is not part of it."""

    def __init__(self, landmasses: tuple[Landmass, ...]) -> None:
        self.landmasses = landmasses
        self.latitude: dict[str, int] = {}
        # By hex, the hexes around it. By hex or shelf, all that is one step away.
        self.neighbours: dict[str, tuple[str, ...]] = {}
        self.adjoining: dict[str, tuple[str, ...]] = {}
        # By hex and way, the next hex of the same landmass and latitude. A Coast has none.
        self.beside: dict[tuple[str, str], str] = {}
        shores: dict[str, str] = {}
        for outline, latitudes in map(_lying, landmasses):
            self.latitude |= latitudes
            self.neighbours |= outline.neighbours
            self.adjoining |= outline.adjoining
            self.beside |= outline.beside
            shores |= outline.shores
        self.hexes = tuple(sorted(self.neighbours))
        # For each shelf, the hex that it adjoins, and the other way about.
        self.shores = dict(sorted(shores.items()))
        self.shelves = {shore: shelf for shelf, shore in self.shores.items()}
        self.biomes = (*self.hexes, *self.shores)

    def __repr__(self) -> str:
        return f"World({self.landmasses})"

    @cached_property
    def places(self) -> dict[str, tuple[int, Cell]]:
        """For each Biome, the index of its landmass and its cell there."""
        return {
            name: (index, (east, self.latitude[name]))
            for index, (outline, _) in enumerate(map(_lying, self.landmasses))
            for name, (east, _) in outline.cells.items()
        }

    @cached_property
    def landings(self) -> dict[tuple[str, str], str]:
        """For a Coast hex and a way to leave it, the first hex across the ocean."""
        lines: dict[int, list[str]] = {}
        for name in sorted(self.hexes, key=self.places.__getitem__):
            lines.setdefault(self.latitude[name], []).append(name)
        return {
            (name, way): line[(index + sign) % len(line)]
            for line in lines.values()
            for index, name in enumerate(line)
            for way, sign in WAYS.items()
            if (name, way) not in self.beside
        }

    def landmass_of(self, craton: str) -> int:
        holds = (i for i, each in enumerate(self.landmasses) for p in each if p.craton == craton)
        return next(holds)


@lru_cache(maxsize=256)
def world_of(landmasses: tuple[Landmass, ...]) -> World:
    return World(landmasses)


def craton_of(biome: str) -> str:
    return biome.partition(" ")[0]
