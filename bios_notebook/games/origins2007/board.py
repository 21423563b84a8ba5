"""The map: hexes with their sites and symbols, the spots at their corners, and the hexsides."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ...core import hexes
from ...core.drawing import atlas
from ...core.hexes import Point
from ...core.ruleset import Json

# The colours of spots and sites (8.3). A shelf is half gray and half blue; no site is sea.
LAND, SEA, SHELF, WHITE, YELLOW, GREEN = "land", "sea", "shelf", "white", "yellow", "green"
TERRAINS = (LAND, SEA, SHELF, WHITE, YELLOW, GREEN)
PLANT, ANIMAL, RESOURCE = "plant", "animal", "resource"
RESOURCES = ("gold", "silver", "tin", "biofuel", "oil", "uranium")


@dataclass(frozen=True, slots=True)
class Symbol:
    """What a hex offers for Domestication (9.5). Only a `RESOURCE` names one of `RESOURCES`."""

    name: str
    kind: str
    resource: str | None
    modifier: int
    source: str


@dataclass(frozen=True, slots=True)
class Hex:
    """`site` is the terrain of its Metropolis site, if it has one, drawn at `site_at`."""

    name: str
    at: Point
    site: str | None
    site_at: tuple[float, float]
    symbol: Symbol | None
    source: str = "stand-in"


@dataclass(frozen=True, slots=True)
class Spot:
    """`points` has two entries on the map's seam. Only the sea is on no continent (20.0.4)."""

    name: str
    points: tuple[Point, ...]
    terrain: str
    continent: str | None
    source: str = "stand-in"


class Hexside(NamedTuple):
    """One step, to the spot `to`."""

    to: str
    strait: bool


@dataclass(eq=False)
class Board:
    """Never changed once built. Hexes and spots are referred to by name."""

    name: str
    geography: atlas.Geography
    hexes: Mapping[str, Hex]
    spots: Mapping[str, Spot]
    straits: frozenset[frozenset[str]]
    # Identifier (A, C, H, N, P) -> the spot that bears its species' name.
    homes: Mapping[str, str]
    source: str = "stand-in"
    # Hex -> its six spots, clockwise from the top; spot -> the hexes that it occupies.
    corners: dict[str, tuple[str, ...]] = field(init=False)
    touching: dict[str, list[str]] = field(init=False)
    # Spot -> the steps from it; hex -> the other hexes that share a corner with it.
    hexsides: dict[str, tuple[Hexside, ...]] = field(init=False)
    adjacent: dict[str, tuple[str, ...]] = field(init=False)
    # A symbol's name, such as "Wheat" -> its hex.
    hex_of: dict[str, str] = field(init=False)
    # The hexes that have oil.
    oil: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        spot_at = {point: spot.name for spot in self.spots.values() for point in spot.points}
        centres = {name: each.at for name, each in self.hexes.items()}
        self.corners, self.touching = hexes.meeting(centres, spot_at)
        self.hexsides = {name: self._hexsides(name) for name in self.spots}
        self.adjacent = {
            name: tuple(dict.fromkeys(h for s in spots for h in self.touching[s] if h != name))
            for name, spots in self.corners.items()
        }
        symbols = {name: each.symbol for name, each in self.hexes.items() if each.symbol}
        self.hex_of = {symbol.name: name for name, symbol in symbols.items()}
        self.oil = frozenset(name for name, symbol in symbols.items() if symbol.resource == "oil")

    def _hexsides(self, spot: str) -> tuple[Hexside, ...]:
        rings = (self.corners[name] for name in self.touching[spot])
        ends = {ring[(ring.index(spot) + way) % 6] for ring in rings for way in (-1, 1)}
        return tuple(Hexside(to, frozenset((spot, to)) in self.straits) for to in sorted(ends))

    def below(self, name: str) -> str:
        """The spot at the foot of this hex."""
        return self.corners[name][3]


def _symbol(data: Json) -> Symbol:
    kind = data["kind"]
    return Symbol(
        name=data["name"],
        kind=RESOURCE if kind in RESOURCES else kind,
        resource=kind if kind in RESOURCES else None,
        modifier=data.get("modifier", 0),
        source=data.get("source", "stand-in"),
    )


def _hex(data: Json) -> Hex:
    x, y = data["at"]
    across, down = data.get("nudge", (0, 0))
    return Hex(
        name=data["name"],
        at=(x, y),
        site=data.get("site"),
        site_at=(x + across, y + down),
        symbol=_symbol(data["symbol"]) if "symbol" in data else None,
    )


def _spot(data: Json) -> Spot:
    return Spot(
        name=data["name"],
        points=atlas.spot_points(data),
        terrain=data["terrain"],
        continent=data.get("continent"),
    )


def read(path: Path) -> Board:
    data = json.loads(path.read_text(encoding="utf-8"))
    return Board(
        name=data["name"],
        geography=atlas.geography(data),
        hexes={each["name"]: _hex(each) for each in data["hexes"]},
        spots={each["name"]: _spot(each) for each in data["spots"]},
        straits=frozenset(frozenset(ends) for ends in data["straits"]),
        homes=data["homes"],
    )
