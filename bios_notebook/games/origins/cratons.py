"""Cratons on the board: their Hexes, Resources and Spots (C5d to C5f)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...core import hexes
from ...core.cratons import CENTRE, CRATONS, HEX_CELLS
from ...core.hexes import Point
from .board import Board, Hex, Laid, Resource, Spot
from .notation import Requirement

_ROW = 3
_CORNER_NAMES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_BY_BIOME = {
    "swamp": Resource("peat", "biofuel", None, "printed"),
    "weeds": Resource("grain", "horticulture", None, "printed"),
    "sea": Resource("ore", "metal", Requirement("metallurgy", 2), "printed"),
}
_WAR_ANIMAL = Resource("armored herd", "war animal", None, "printed")
_WORK_ANIMAL = Resource("archetype herd", "work animal", None, "printed")


def latitude(at: Point) -> int:
    return at[1] // _ROW


def centre_at(east: int, row: int) -> Point:
    return east, row * _ROW + 2


def footprint(centre: Point) -> list[Point]:
    """The seven Hexes of a craton, in the order of its die faces and then its centre."""
    return [(centre[0] + across, centre[1] + down * _ROW) for across, down in HEX_CELLS.values()]


def places(printed: Board, laid: Laid) -> dict[str, Point]:
    """Where each Hex of the craton lies, by name."""
    points = footprint(printed.hexes[laid.on].at)
    return dict(zip(CRATONS[laid.craton].terrain, points, strict=True))


def biome(laid: Laid, name: str) -> str:
    """A Hex's terrain, with that of Mars and Venus read as Earth's (K5a)."""
    printed = CRATONS[laid.craton].terrain[name]
    if printed == "highland":
        return "swamp" if name in laid.swamps else "weeds"
    return "sea" if printed == "basin" else printed


def _resources(laid: Laid, name: str) -> Iterator[Resource]:
    yield _BY_BIOME[biome(laid, name)]
    if laid.luxury and name.endswith(CENTRE):
        yield Resource("gems", "luxury", Requirement("metallurgy", laid.luxury), "printed")
    if name in (laid.war, laid.work):
        yield _WAR_ANIMAL if name == laid.war else _WORK_ANIMAL


def _hexes(printed: Board, laid: Laid) -> Iterator[Hex]:
    for name, at in places(printed, laid).items():
        kind = biome(laid, name)
        yield Hex(
            name,
            at,
            ocean=False,
            # A craton's sea floods and dries like a shelf (C5b).
            ring="sea" if kind == "sea" else None,
            stars=0,
            resources=tuple(_resources(laid, name)),
            catastrophe=None,
            catastrophe_epoch=0,
            source=CRATONS[laid.craton].source,
            craton=laid.craton,
            biome=kind,
        )


def _spots(board: Board, added: dict[Point, Hex]) -> Iterator[Spot]:
    """A craton's corner takes its name from the craton, and is land unless wholly in the sea."""
    names: dict[Point, str] = {}
    dry: set[Point] = set()
    for each in added.values():
        for point, side in zip(hexes.corners(each.at), _CORNER_NAMES, strict=True):
            names.setdefault(point, f"{each.name} {side}")
            if each.biome != "sea":
                dry.add(point)
    tiles = {tile.face for tile in board.tiles}
    for name, spot in board.spots.items():
        point = spot.points[0]
        if point not in names or len(spot.points) > 1:
            yield spot
            continue
        showing = (board.hexes[h] for h in board.touching[name] if board.hexes[h].at not in added)
        ashore = spot.land and any(each.name in tiles or not each.ocean for each in showing)
        yield Spot(names[point], spot.points, point in dry or ashore)


def with_cratons(printed: Board, tiled: Board, cratons: Iterable[Laid]) -> Board:
    """`tiled` is the printed map with its hex chits, which lie on top of any craton."""
    cratons = tuple(cratons)
    covered = {printed.hexes[tile.on].at for tile in tiled.tiles}
    added = {h.at: h for laid in cratons for h in _hexes(printed, laid) if h.at not in covered}
    shown = (added.get(each.at, each) for each in tiled.hexes.values())
    return replace(
        tiled,
        hexes={each.name: each for each in shown},
        spots={spot.name: spot for spot in _spots(tiled, added)},
        starts={},
        cratons=cratons,
    )
