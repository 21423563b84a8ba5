"""The printed map: land and sea, Hexes, rings, resources, catastrophes and Spots."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import sin, tau

from ....core import hexes
from ....core.drawing import atlas
from ....core.drawing.atlas import DEEP, SEA, SIDE, on_page
from ....core.drawing.outlines import between, disc, stamped, star
from ....core.drawing.scene import XY, Drawing, Ground, Icon, Label, Outline, Shape, Slot, Thing
from ....core.sentences import capital, listed
from ..board import Board, Face, Hex, Resource
from ..cratons import latitude
from ..terms import ANIMALS, EPOCHS, PLANTS, RESOURCES
from . import cratons
from .style import GLYPHS, PAINT

_LAND_SPOT, _WATER_SPOT, _CATASTROPHE = "#a9793d", "#3f83ab", "#ffd23e"
_PLANT_INK = "#4d7f35"
RINGS = {"ice": "#ffffff", "sea": "#2472b8", "desert": "#e39a2d", "jungle": "#3f9a4b"}
_RESOURCE_SIZE = SIDE * 0.5
# Each ring has a shape of its own, so that colour is not its only mark.
_RING_SHAPES = {"ice": "round", "sea": "wavy", "desert": "spiky", "jungle": "six-sided"}
RING_RADIUS = SIDE * 0.66


def _outline(each: Hex) -> Outline:
    return atlas.hexagon(each.at)


def _ink(kind: str) -> str:
    return _PLANT_INK if kind in PLANTS else "#8a4f22" if kind in ANIMALS else "#434955"


def resource_places(each: Hex, centre: XY) -> dict[str, XY]:
    """Where each resource is printed, and so where a City on it stands."""
    gap, first = SIDE * 0.58, (1 - len(each.resources)) / 2
    y = centre[1] + (SIDE * 0.12 if each.catastrophe else 0)
    return {r.name: (centre[0] + (first + i) * gap, y) for i, r in enumerate(each.resources)}


def _tile_land(each: Hex, centre: XY, corners: Outline, land: Sequence[bool]) -> list[Outline]:
    """A chit's land reaches its land Spots, and draws back from its water Spots."""
    outlines = [
        disc(at, SIDE * (0.34 if each.ocean else 0.22))
        for at, dry in zip(corners, land, strict=True)
        if dry
    ]
    if not each.ocean:
        shore: list[XY] = []
        for index, corner in enumerate(corners):
            after = (index + 1) % 6
            middle = between(corner, corners[after], 0.5)
            reach = (0.74, 0.9, 1.0)[land[index] + land[after]]
            shore += [between(centre, corner, 1 if land[index] else 0.62)]
            shore += [between(centre, middle, reach)]
        outlines.append(tuple(shore))
    return outlines


def _terrain(board: Board, width: float) -> Iterator[Shape]:
    yield Shape(tuple(_outline(each) for each in board.hexes.values() if each.ocean), DEEP)
    yield from atlas.continents(board.coast, board.lakes)
    tiles = [board.hexes[tile.face] for tile in board.tiles]
    yield Shape(tuple(_outline(each) for each in tiles), SEA)
    dry = {t.name: [board.spots[spot].land for spot in board.corners[t.name]] for t in tiles}
    yield from atlas.land(
        [part for t in tiles for part in _tile_land(t, on_page(t.at), _outline(t), dry[t.name])]
    )
    yield atlas.polar_ice(board.spot_at, width)
    yield from cratons.terrain(board)


def _ring(kind: str, at: XY) -> Outline:
    if kind == "sea":
        round_about = enumerate(disc(at, RING_RADIUS, 48))
        return tuple(between(at, point, 1 + 0.07 * sin(n * tau / 6)) for n, point in round_about)
    if kind == "desert":
        return star(at, RING_RADIUS * 1.08, RING_RADIUS * 0.9, 18)
    return disc(at, RING_RADIUS * 1.1, 6) if kind == "jungle" else disc(at, RING_RADIUS, 28)


def _printing(placed: Sequence[tuple[Hex, XY]], *, marine: bool) -> Iterator[Shape | Label]:
    """What is printed inside Hexes. The deep sea's resources are faint if nobody can use them."""
    for ring, colour in RINGS.items():
        rings = tuple(_ring(ring, at) for each, at in placed if each.ring == ring)
        yield Shape(rings, "", colour + "b3", 2.2)
    icons: dict[tuple[str, str], list[XY]] = defaultdict(list)
    for each, centre in placed:
        places = resource_places(each, centre)
        for resource in each.resources:
            colour = "#4c87a8" if each.ocean and not marine else _ink(resource.kind)
            icons[resource.kind, colour].append(places[resource.name])
    for (kind, colour), centres in icons.items():
        shapes = stamped(GLYPHS[kind], centres, _RESOURCE_SIZE, colour)
        if colour == _PLANT_INK:
            # The rules call plants white, which needs an edge to show on the land.
            edges = [replace(s, fill="", stroke=colour, width=s.width + 1.8) for s in shapes]
            shapes = edges + stamped(GLYPHS[kind], centres, _RESOURCE_SIZE, "#ffffff")
        yield from shapes
    yield from catastrophes([(each, at) for each, at in placed if each.catastrophe])


def catastrophes(placed: Sequence[tuple[Hex, XY]]) -> Iterator[Shape | Label]:
    sites = [(each, (x, y - SIDE * 0.46)) for each, (x, y) in placed]
    yield Shape(tuple(star(at, 12, 8, 10) for _, at in sites), _CATASTROPHE, "#9a5b00", 1)
    for each, at in sites:
        yield Label(EPOCHS[each.catastrophe_epoch], at, 10, "#4a2a00")


def _spots(land: Sequence[XY], water: Sequence[XY]) -> Iterator[Shape]:
    yield Shape(tuple(disc(at, 3.8, 10) for at in water), _WATER_SPOT, "#cfe8f2b3", 1.2)
    yield Shape(tuple(disc(at, 5.6, 12) for at in land), _LAND_SPOT, "#fff8e2", 1.8)


def _resource_text(resource: Resource) -> str:
    needs = f", needs {resource.needs}" if resource.needs else ""
    return f"{resource.name} ({resource.kind}{needs})"


def hex_text(each: Hex) -> str:
    lines = [capital(listed([_resource_text(r) for r in each.resources])) + "."]
    lines = lines if each.resources else []
    if each.ocean:
        lines.append("Permanent ocean.")
    if each.craton:
        lines.append(f"{capital(each.biome)}, in latitude {latitude(each.at)}.")
    if each.ring:
        lines.append(f"Its ring can take a chit of {each.ring}.")
    if each.catastrophe:
        lines.append(f"{each.catastrophe} may strike in Epoch {EPOCHS[each.catastrophe_epoch]}.")
    return " ".join(lines)


def _slots(board: Board) -> Iterator[Slot]:
    for name, each in board.hexes.items():
        yield Slot(
            name,
            id=f"hex:{name}",
            tip=hex_text(each),
            rule="B3a",
            source=each.source,
            centres=(on_page(each.at),),
            radius=SIDE * 0.72,
            outline=_outline(each),
        )
    for name, spot in board.spots.items():
        tip = f"A {'land' if spot.land else 'water'} Spot on {listed(board.touching[name])}."
        wraps = len(spot.points) > 1
        yield Slot(
            name,
            id=f"spot:{name}",
            tip=f"{tip} It lies on both edges of the map." if wraps else tip,
            rule="G6e" if wraps else "B3b",
            source="" if spot.source == "stand-in" else spot.source,
            centres=tuple(on_page(point) for point in spot.points),
            radius=SIDE * 0.32,
            touches=tuple(f"hex:{each}" for each in board.touching[name]),
        )


def _legend() -> tuple[Thing, ...]:
    printed = {kind: "#ffffff" if kind in PLANTS else _ink(kind) for kind in RESOURCES}
    return (
        *(Icon(kind, glyph=kind, colour=printed[kind], rule="B3e") for kind in RESOURCES),
        *(Icon(f"{n} chit", glyph=n, rule="B8a") for n in RINGS),
        *(
            Icon(f"{n} ring ({_RING_SHAPES[n]})", glyph="ring", colour=c, rule="B3d")
            for n, c in RINGS.items()
        ),
        Icon("land Spot", glyph="spot", colour=_LAND_SPOT, rule="B3b"),
        Icon("water Spot", glyph="spot", colour=_WATER_SPOT, rule="B3b"),
        Icon("catastrophe", glyph="chaos", colour="#d19a00", rule="B3c"),
        Icon("the map wraps", glyph="wrap", rule="G6e"),
        Icon("Migrant", glyph="migrant", rule="glossary:migrant"),
        Icon("City", glyph="city", rule="glossary:city"),
    )


@lru_cache(maxsize=8)
def ground(board: Board, marine: bool, strip: str) -> Ground:
    points = [(on_page(p), spot.land) for spot in board.spots.values() for p in spot.points]
    width, height = atlas.page_size(board.spot_at)
    drawing = (
        *_terrain(board, width + cratons.STRIP_WIDTH * bool(strip)),
        Shape(tuple(_outline(h) for h in board.hexes.values() if h.ocean), "", "#ffffff24", 1.6),
        Shape(tuple(_outline(h) for h in board.hexes.values() if not h.ocean), "", "#6b532e42", 2),
        *_printing([(each, on_page(each.at)) for each in board.hexes.values()], marine=marine),
        *cratons.lettering(board),
        *(cratons.strip_drawing(strip, width) if strip else ()),
        *atlas.wraps(spot.points for spot in board.spots.values()),
        *_spots([at for at, land in points if land], [at for at, land in points if not land]),
    )
    slots, legend = tuple(_slots(board)), _legend() + cratons.legend(board)
    if strip:
        slots, width = (*slots, cratons.strip_slot(strip, width)), width + cratons.STRIP_WIDTH
    return Ground(
        board.name, width, height, SEA, drawing, slots, legend, board.source, board.credit
    )


@lru_cache(maxsize=128)
def chit_drawing(face: Face, turn: int) -> Drawing:
    """A hex chit that is not yet laid, about the origin and turned clockwise by sixths."""
    upright = [hexes.on_page(corner, SIDE) for corner in hexes.corners((0, 0))]
    corners = tuple(upright[turn:] + upright[:turn])
    spots = list(zip(corners, face.corners, strict=True))
    start: Drawing = ()
    if face.start:
        seat, at = face.start[0], corners[face.start[1]]
        paint, ink = PAINT[seat]
        start = Shape((disc(at, 11),), paint, ink, 1.5), Label(seat[0], at, 14, ink)
    return (
        Shape((corners,), SEA),
        *atlas.land(_tile_land(face.hex, (0, 0), corners, face.corners))[1:],
        *_printing([(face.hex, (0, 0))], marine=True),
        *_spots([at for at, land in spots if land], [at for at, land in spots if not land]),
        *start,
    )
