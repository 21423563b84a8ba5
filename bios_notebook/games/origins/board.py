"""The map: Hexes, the Spots at their corners, and the edges between Spots."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...core import hexes
from ...core.drawing import atlas
from ...core.hexes import Point
from ...core.ruleset import Json
from . import notation
from .notation import Requirement

_TOP_ROW = 2


@dataclass(frozen=True, slots=True)
class Resource:
    name: str
    kind: str
    needs: Requirement | None
    source: str


@dataclass(frozen=True, slots=True)
class Hex:
    name: str
    at: Point
    ocean: bool
    ring: str | None
    stars: int
    resources: tuple[Resource, ...]
    catastrophe: str | None
    catastrophe_epoch: int
    source: str
    # On a craton: its name, and "weeds", "swamp" or "sea".
    craton: str = ""
    biome: str = ""

    @property
    def littoral(self) -> bool:
        """Whether it is a shelf or arctic Hex (C4b). A swamp counts as arctic, as in K1."""
        return self.ring in ("sea", "ice") or self.biome == "swamp"

    def resource(self, name: str) -> Resource:
        return next(resource for resource in self.resources if resource.name == name)


@dataclass(frozen=True, slots=True)
class Spot:
    """`points` has two entries for a Spot on both edges of the map (G6e)."""

    name: str
    points: tuple[Point, ...]
    land: bool
    source: str = "stand-in"


class Edge(NamedTuple):
    """A way to the Spot `to`. Its flanks are Hexes' names, or `ICE` or `OCEAN` off the map."""

    to: str
    left: str
    right: str


ICE = "the permanent ice"
OCEAN = "the open ocean"


@dataclass(frozen=True, slots=True)
class Face:
    """One side of a hex chit. `corners` says which are land, clockwise from the top."""

    chit: int
    hex: Hex
    corners: tuple[bool, ...]
    start: tuple[str, int] | None


class Tile(NamedTuple):
    """A hex chit's face, laid over the printed Hex `on`, turned clockwise by sixths."""

    face: str
    on: str
    turn: int


class Laid(NamedTuple):
    """A craton with its centre `on` a printed Hex, and what the dice have put on it so far."""

    craton: str
    on: str
    swamps: tuple[str, ...] = ()
    luxury: int = 0
    war: str = ""
    work: str = ""


@dataclass(eq=False)
class Board:
    """Never changed once built. Hexes and Spots are referred to by name."""

    name: str
    credit: str
    hexes: Mapping[str, Hex]
    spots: Mapping[str, Spot]
    # By colour, then by "land" or "water".
    starts: Mapping[str, Mapping[str, str]]
    coast: atlas.Rings
    lakes: atlas.Rings
    tiles: tuple[Tile, ...] = ()
    cratons: tuple[Laid, ...] = ()
    source: str = "stand-in"
    hex_at: dict[Point, str] = field(init=False)
    spot_at: dict[Point, str] = field(init=False)
    corners: dict[str, tuple[str, ...]] = field(init=False)
    touching: dict[str, list[str]] = field(init=False)
    permanent: dict[str, str] = field(init=False)

    def __post_init__(self) -> None:
        self.spot_at = {point: spot.name for spot in self.spots.values() for point in spot.points}
        centres = {name: each.at for name, each in self.hexes.items()}
        self.hex_at = {at: name for name, at in centres.items()}
        self.corners, self.touching = hexes.meeting(centres, self.spot_at)
        oceans = {name: "ocean" for name, each in self.hexes.items() if each.ocean}
        self.permanent = {ICE: "ice", OCEAN: "ocean", **oceans}

    @cached_property
    def edges(self) -> dict[str, list[Edge]]:
        """Worked out on first use, since setup builds many boards that nobody walks on."""
        found: dict[str, dict[str, Edge]] = {name: {} for name in self.spots}
        for name, each in self.hexes.items():
            spots = self.corners[name]
            for side, beyond in enumerate(hexes.neighbours(each.at)):
                flank = self.hex_at.get(beyond, ICE if beyond[1] < _TOP_ROW else OCEAN)
                one, other = spots[side], spots[(side + 1) % 6]
                # A side met twice is on the seam, between Hexes at the two edges of the map.
                flank = found[one][other].left if other in found[one] else flank
                found[one][other] = Edge(other, name, flank)
                found[other][one] = Edge(one, name, flank)
        return {name: list(edges.values()) for name, edges in found.items()}

    @cached_property
    def rings(self) -> dict[str | None, list[str]]:
        """By the face of a climate chit, the Hexes that have its ring, sorted."""
        found: dict[str | None, list[str]] = {}
        for name in sorted(self.hexes):
            found.setdefault(self.hexes[name].ring, []).append(name)
        return found

    def with_tiles(self, tiles: Iterable[Tile], faces: Mapping[str, Face]) -> "Board":
        """This printed map with hex chits on it. Where chits disagree, a Spot is land (B8d)."""
        laid = {tile.on: tile for tile in tiles}
        land: dict[str, bool] = {}
        starts = dict(self.starts)
        for tile in laid.values():
            face, under = faces[tile.face], self.corners[tile.on]
            for corner, is_land in enumerate(face.corners):
                spot = under[(corner + tile.turn) % 6]
                land[spot] = is_land or land.get(spot, False)
            if face.start and not self.starts:
                starts[face.start[0]] = {"land": under[(face.start[1] + tile.turn) % 6]}
        shown = [
            replace(faces[laid[name].face].hex, at=each.at) if name in laid else each
            for name, each in self.hexes.items()
        ]
        spots = {n: replace(s, land=land[n]) if n in land else s for n, s in self.spots.items()}
        return replace(
            self,
            hexes={each.name: each for each in shown},
            spots=spots,
            starts=starts,
            tiles=tuple(laid.values()),
        )

    def flooded(self) -> "Board":
        """This map with no land at all (K4c)."""
        spots = {name: replace(spot, land=False) for name, spot in self.spots.items()}
        return replace(self, name="Waterworld", spots=spots, coast=())


def _resource(data: Json) -> Resource:
    needs = notation.requirements(data.get("needs") or "")
    source = data.get("source", "stand-in")
    return Resource(data["name"], data["kind"], needs[0] if needs else None, source)


def _hex(data: Json) -> Hex:
    x, y = data["at"]
    catastrophe = data.get("catastrophe") or {}
    return Hex(
        name=data["name"],
        at=(x, y),
        ocean=data.get("ocean", False),
        ring=data.get("ring"),
        stars=data.get("stars", 0),
        resources=tuple(_resource(each) for each in data["resources"]),
        catastrophe=catastrophe.get("name"),
        catastrophe_epoch=catastrophe.get("epoch", 0),
        source=data.get("source", "stand-in"),
    )


def _spot(data: Json) -> Spot:
    return Spot(data["name"], atlas.spot_points(data), data.get("land", False))


def read(path: Path) -> Board:
    data = json.loads(path.read_text(encoding="utf-8"))
    geography = atlas.geography(data)
    return Board(
        name=data["name"],
        credit=geography.credit,
        hexes={each["name"]: _hex(each) for each in data["hexes"]},
        spots={each["name"]: _spot(each) for each in data["spots"]},
        starts=data["starts"],
        coast=geography.coast,
        lakes=geography.lakes,
    )
