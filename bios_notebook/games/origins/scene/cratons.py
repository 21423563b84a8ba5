"""How cratons and the latitude strip look on the map."""

from collections.abc import Iterator, Mapping
from functools import cache

from ....core import hexes
from ....core.cratons import CENTRE, CRATONS, HUMID_LATITUDES, NORTH_POLE, SOUTH_POLE
from ....core.drawing import atlas
from ....core.drawing.atlas import SHALLOWS, SIDE, on_page
from ....core.drawing.outlines import disc, placed
from ....core.drawing.scene import XY, Icon, Label, Outline, Shape, Sketch, Slot, Thing
from ....core.hexes import Point
from ..board import Board, Laid
from ..cratons import biome, centre_at, footprint
from ..rules.latitudes import DESERT_LATITUDES

STRIP = "strip:latitudes"
STRIP_WIDTH = 76.0
_BIOMES = {"weeds": "#d3dc9b", "swamp": "#bda878", "sea": "#a5d2e4"}
_ALIEN = {
    "Mars": {"weeds": "#e8b391", "swamp": "#c48d6c"},
    "Venus": {"weeds": "#eed98a", "swamp": "#c9ab5e"},
}
_RIM, _INK, _GREEN, _DESERT = "#5a4727", "#3d3018", "#2f8a40", "#e39a2d"
_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


def _colour(craton: str, kind: str) -> str:
    return (_BIOMES | _ALIEN.get(CRATONS[craton].planet, {}))[kind]


def _rim(centre: Point) -> Iterator[tuple[Point, Point]]:
    inside = footprint(centre)
    for at in inside:
        corners = hexes.corners(at)
        for side, beyond in enumerate(hexes.neighbours(at)):
            if beyond not in inside:
                yield corners[side], corners[(side + 1) % 6]


def _filled(outlines: Mapping[Outline, str]) -> Iterator[Shape]:
    for colour in dict.fromkeys(outlines.values()):
        yield Shape(tuple(each for each, fill in outlines.items() if fill == colour), colour)


def terrain(board: Board) -> Iterator[Shape]:
    shown = {
        atlas.hexagon(h.at): _colour(h.craton, h.biome) for h in board.hexes.values() if h.craton
    }
    if not shown:
        return
    yield Shape(tuple(shown), "", SHALLOWS, 12)
    yield from _filled(shown)
    # A hex chit may already cover a centre, and then the craton is about to leave.
    centres = (board.hexes.get(f"{laid.craton} {CENTRE}") for laid in board.cratons)
    rims = (tuple(map(on_page, side)) for each in centres if each for side in _rim(each.at))
    yield Shape(tuple(rims), "", _RIM, 3.2, closed=False)


def lettering(board: Board) -> Iterator[Label]:
    """Each craton's name, and the die face of each outer Hex, clear of any climate chit."""
    for each in board.hexes.values():
        if each.craton and not each.name.endswith(CENTRE):
            x, y = on_page(each.at)
            yield Label(each.name[-1], (x, y + SIDE * 0.5), 12, _INK)
    for laid in board.cratons:
        if centre := board.hexes.get(f"{laid.craton} {CENTRE}"):
            x, y = on_page(centre.at)
            yield Label(laid.craton, (x, y + SIDE * 0.44), 13, _INK)
            if laid.luxury:
                die = (x + SIDE * 0.29, y - SIDE * 0.46)
                yield Label(str(laid.luxury), die, 13, _INK)


def _dice(left: float) -> dict[int, XY]:
    rows = range(NORTH_POLE, SOUTH_POLE + 1)
    return {row: (left + STRIP_WIDTH / 2, on_page(centre_at(0, row))[1]) for row in rows}


def _strip_outline(left: float) -> Outline:
    right, bottom = left + STRIP_WIDTH - 3, _dice(left)[SOUTH_POLE][1] + SIDE
    return (left + 3, 3), (right, 3), (right, bottom), (left + 3, bottom)


def strip_drawing(strip: str, left: float) -> Iterator[Shape | Label]:
    """Green latitudes are round and white ones square, so that colour is not their only mark."""
    yield Shape((_strip_outline(left),), "#17405c")
    yield Label(strip, (left + STRIP_WIDTH / 2, 22), 15, "#ffffff")
    for row, (x, y) in _dice(left).items():
        green = row in HUMID_LATITUDES[strip]
        outlines = (disc((x, y), 18),) if green else placed((_SQUARE,), [(x, y)], 32)
        rim = _DESERT if row in DESERT_LATITUDES else ""
        yield Shape(outlines, _GREEN if green else "#ffffff", rim, 4)
        yield Label(str(row), (x, y), 20, "#ffffff" if green else "#17405c")
        if rim:
            yield Label("desert", (x, y + 28), 13, _DESERT)


def strip_slot(strip: str, left: float) -> Slot:
    return Slot(
        f"{strip} strip",
        id=STRIP,
        tip="Ice goes in the white latitudes, jungle in the green, and desert in 2 and 5.",
        rule="C5g",
        source="stand-in",
        centres=((left + STRIP_WIDTH / 2, 22),),
        radius=SIDE * 0.72,
        outline=_strip_outline(left),
    )


def legend(board: Board) -> tuple[Thing, ...]:
    kinds = {
        (CRATONS[each.craton].planet, each.biome): _colour(each.craton, each.biome)
        for each in board.hexes.values()
        if each.craton
    }
    return tuple(
        Icon(f"{kind} of {planet}", glyph="spot", colour=colour, rule="C5d")
        for (planet, kind), colour in sorted(kinds.items())
    )


@cache
def craton_sketch(name: str) -> Sketch:
    """A craton that is not yet laid, about the origin."""
    craton = CRATONS[name]
    kinds = {
        tuple(hexes.on_page(corner, SIDE) for corner in hexes.corners(at)): biome(Laid(name, ""), h)
        for h, at in zip(craton.terrain, footprint((0, 0)), strict=True)
    }
    drawing = (
        *_filled({outline: _colour(name, kind) for outline, kind in kinds.items()}),
        Shape(tuple(kinds), "", _RIM, 2),
    )
    tip = f"A craton of {craton.planet}." + f" {craton.home} starts in {craton.start}." * bool(
        craton.home
    )
    return Sketch(name, tip=tip, rule="C5", source=craton.source, size=SIDE * 5.6, drawing=drawing)
