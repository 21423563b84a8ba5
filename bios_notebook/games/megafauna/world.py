"""Where the cratons lie, and what follows from that: neighbours, coasts and shelves."""

from collections.abc import Iterable, Iterator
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


def cells(landmass: Landmass) -> Iterator[tuple[str, Cell]]:
    for craton, latitude, east in landmass:
        for face, (across, down) in HEX_CELLS.items():
            yield f"{craton} {face}", (east + across, latitude + down)


def rows(landmass: Landmass) -> set[int]:
    return {cell[1] for _, cell in cells(landmass)}


def joined(mover: Landmass, struck: Landmass, way: str) -> Landmass:
    """The Continent made when `mover` slides that way until it touches `struck`."""
    sign = WAYS[way]
    gap = min(
        sign * (theirs[0] - ours[0])
        for _, ours in cells(mover)
        for _, theirs in cells(struck)
        if ours[1] == theirs[1]
    )
    return (*mover, *moved(struck, east=sign * (2 - gap)))


class World:
    """The geometry of landmasses that lie west to east. A covered shelf is not part of it."""

    def __init__(self, landmasses: tuple[Landmass, ...]) -> None:
        self.landmasses = landmasses
        # For each Biome, the index of its landmass and its cell there.
        self.places: dict[str, tuple[int, Cell]] = {
            name: (index, cell)
            for index, landmass in enumerate(landmasses)
            for name, cell in cells(landmass)
        }
        self.hexes = tuple(sorted(self.places))
        self._at = {place: name for name, place in self.places.items()}
        # For each shelf, the hex that it adjoins, and the other way about.
        self.shores = dict(sorted(self._open_shelves()))
        self.shelves = {shore: shelf for shelf, shore in self.shores.items()}
        for shelf, shore in self.shores.items():
            index, (east, row) = self.places[shore]
            self.places[shelf] = (index, (east + 2, row))
        self.biomes = (*self.hexes, *self.shores)
        self.latitude = {name: cell[1] for name, (_, cell) in self.places.items()}

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return {name: self._around(name) for name in self.hexes}

    def beside(self, name: str, way: str) -> str | None:
        """The next hex of the same landmass and latitude, or None at a Coast."""
        index, (east, row) = self.places[name]
        return self._at.get((index, (east + 2 * WAYS[way], row)))

    def _around(self, name: str) -> tuple[str, ...]:
        index, (east, row) = self.places[name]
        near = [self._at.get((index, (east + across, row + down))) for across, down in _AROUND]
        return tuple(sorted(filter(None, near)))

    def _open_shelves(self) -> Iterator[tuple[str, str]]:
        for landmass in self.landmasses:
            for placed in landmass:
                for shelf, face in SHELVES.items():
                    if not self.beside(f"{placed.craton} {face}", "east"):
                        yield f"{placed.craton} {shelf}", f"{placed.craton} {face}"

    @cached_property
    def landings(self) -> dict[tuple[str, str], str]:
        """For a Coast hex and a way to leave it, the first hex across the ocean."""
        landings = {}
        for row in {self.latitude[name] for name in self.hexes}:
            line = sorted(
                (n for n in self.hexes if self.latitude[n] == row), key=self.places.__getitem__
            )
            for index, name in enumerate(line):
                for way, sign in WAYS.items():
                    if not self.beside(name, way):
                        landings[name, way] = line[(index + sign) % len(line)]
        return landings

    def next_shelves(self, shelf: str) -> list[str]:
        """The shelves just north and south of this one, along its own landmass's coast."""
        row = self.latitude[shelf]
        near = (self.shelves.get(name) for name in self.neighbours[self.shores[shelf]])
        return [each for each in near if each and self.latitude[each] != row]

    def adjoining(self, biome: str) -> tuple[str, ...]:
        """The hexes and shelves that are one step from a hex or a shelf."""
        if biome in self.shores:
            return (self.shores[biome], *self.next_shelves(biome))
        shelf = self.shelves.get(biome)
        return (*self.neighbours[biome], shelf) if shelf else self.neighbours[biome]

    def landmass_of(self, craton: str) -> int:
        return self.places[f"{craton} 1"][0]


@lru_cache(maxsize=256)
def world_of(landmasses: tuple[Landmass, ...]) -> World:
    return World(landmasses)


def craton_of(biome: str) -> str:
    return biome.partition(" ")[0]
