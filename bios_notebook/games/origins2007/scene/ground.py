"""The printed map, washed with the present climate: spots, sites, symbols and straits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ....core.drawing import atlas
from ....core.drawing.atlas import SIDE, on_page
from ....core.drawing.outlines import between, disc, placed, stamped
from ....core.drawing.scene import XY, Ground, Icon, Label, Outline, Shape, Slot, Thing
from ....core.sentences import listed
from ..board import ANIMAL, GREEN, LAND, PLANT, SEA, SHELF, WHITE, YELLOW, Board, Hex, Spot, Symbol
from ..kit import Kit
from .style import GLYPHS

# What each printed colour is under the present climate, as `terrain.ground` names it.
Grounds = tuple[tuple[str, str], ...]


class _Marking(NamedTuple):
    """How a colour is printed. Each has a shape of its own, so that colour is not its only mark."""

    name: str
    fill: str
    glyph: str
    barred: str


_MARKINGS = {
    LAND: _Marking("land", "#8d857a", "spot", ""),
    SEA: _Marking("sea", "#3f83ab", "spot", ""),
    SHELF: _Marking("shelf", "#8d857a", "shelf", "in a Tropical Age"),
    WHITE: _Marking("white", "#ffffff", "cube", "in an Ice Age, and without hay otherwise"),
    YELLOW: _Marking("yellow", "#f7c81e", "discovery", "in a Desert climate"),
    GREEN: _Marking("green", "#35a04a", "triangle", "in a Jungle climate"),
}
_WASHES = {
    "ice": "#f3f9fc",
    "tundra": "#ccd6c6",
    "desert": "#f0b763",
    "jungle": "#8cbd76",
    "flooded shelf": "#79b7d6",
}
_INKS = {
    ANIMAL: "#8a4f22",
    PLANT: "#3b7426",
    "gold": "#b07f00",
    "silver": "#77808c",
    "biofuel": "#1f6f63",
}
_MINERAL, _EDGE, _STRAIT = "#383d48", "#453b2a", "#123f78"
_APART = SIDE * 0.31
SYMBOL_SIZE = SIDE * 0.55


def kind_of(symbol: Symbol) -> str:
    return symbol.resource or symbol.kind


def _inland(each: Hex) -> float:
    """A site is nudged towards the land, so it takes that side of its hex."""
    return _APART if each.site_at[0] > each.at[0] else -_APART


def site_place(each: Hex) -> XY:
    """Where the site is printed, and so where a Metropolis stands."""
    x, y = on_page(each.site_at)
    return (on_page(each.at)[0] + _inland(each) if each.symbol else x), y


def symbol_place(each: Hex) -> XY:
    return on_page(each.at)[0] - _inland(each), on_page(each.site_at)[1]


def _places(board: Board, terrain: str) -> tuple[list[XY], list[XY]]:
    """The spots and the sites of one colour."""
    spots = (spot for spot in board.spots.values() if spot.terrain == terrain)
    sites = [site_place(each) for each in board.hexes.values() if each.site == terrain]
    return [on_page(point) for spot in spots for point in spot.points], sites


def _terrain(board: Board, now: dict[str, str], width: float) -> Iterator[Shape]:
    def patches(terrain: str, radius: float) -> tuple[Outline, ...]:
        spots, sites = _places(board, terrain)
        return tuple(disc(at, SIDE * radius) for at in (*spots, *sites))

    if now[SHELF] == LAND:
        yield from atlas.land(patches(SHELF, 0.5))[:2]
        yield Shape(patches(SHELF, 0.5), "#d9d8b4")
    yield from atlas.continents(board.geography.coast, board.geography.lakes)
    yield atlas.polar_ice((point for spot in board.spots.values() for point in spot.points), width)
    for terrain, ground_now in now.items():
        if wash := _WASHES.get(ground_now):
            yield Shape(patches(terrain, 0.66), wash + "59")
            yield Shape(patches(terrain, 0.54), wash + "e6")


def _straits(board: Board) -> Iterator[Shape]:
    sides, ties = [], []
    for ends in sorted(map(sorted, board.straits)):
        one, other = ([on_page(point) for point in board.spots[end].points] for end in ends)
        a, b = min(((a, b) for a in one for b in other), key=lambda p: abs(p[0][0] - p[1][0]))
        across, down = (a[1] - b[1]) * 0.13, (b[0] - a[0]) * 0.13
        sides.append((a, b))
        for x, y in (between(a, b, part) for part in (0.36, 0.5, 0.64)):
            ties.append(((x - across, y - down), (x + across, y + down)))
    yield Shape((*sides, *ties), "", "#ffffffb3", 4.6, closed=False)
    yield Shape((*sides, *ties), "", _STRAIT, 2.2, closed=False)


def _markers(terrain: str, centres: list[XY], size: float, edge: float) -> Iterator[Shape]:
    marking = _MARKINGS[terrain]
    if terrain == SHELF:
        yield Shape(tuple(disc(at, size * 0.42) for at in centres), "#49b1f0", _EDGE, edge)
        yield Shape(placed(GLYPHS["shelf"].areas, centres, size), marking.fill)
    elif terrain == LAND:
        yield Shape(tuple(disc(at, size * 0.38, 14) for at in centres), marking.fill, _EDGE, edge)
    else:
        size *= 0.88 if terrain == WHITE else 1
        yield Shape(placed(GLYPHS[marking.glyph].areas, centres, size), marking.fill, _EDGE, edge)


def _spots_and_sites(board: Board) -> Iterator[Shape | Label]:
    for terrain, marking in _MARKINGS.items():
        spots, sites = _places(board, terrain)
        if terrain == SEA:
            yield Shape(tuple(disc(at, 3.4, 10) for at in spots), marking.fill, "#cfe8f2b3", 1.2)
            continue
        yield from _markers(terrain, spots, 15, 1.2)
        walls = placed(GLYPHS["city"].areas, sites, SIDE * 0.42)
        yield Shape(walls, "#fffaf080", "#6d6048", 1.2)
        if terrain != LAND:
            yield from _markers(terrain, [(x, y + 2) for x, y in sites], 10, 0.7)
    for letter, name in board.homes.items():
        at = on_page(board.spots[name].points[0])
        yield Shape((disc(at, 9),), "#fff8e2", _EDGE, 1.4)
        yield Label(letter, (at[0], at[1] + 0.8), 12, _EDGE)


def _symbols(hexes: Iterable[Hex]) -> Iterator[Shape | Label]:
    centres: dict[str, list[XY]] = defaultdict(list)
    labels = []
    for each in hexes:
        if symbol := each.symbol:
            x, y = symbol_place(each)
            centres[kind_of(symbol)].append((x, y))
            if symbol.modifier:
                labels.append(Label(f"{symbol.modifier:+}", (x, y - SIDE * 0.44), 13, "#2a2418"))
    # The pale disc keeps a symbol legible over sea and jungle.
    every = [at for places in centres.values() for at in places]
    yield Shape(tuple(disc(at, SYMBOL_SIZE * 0.62) for at in every), "#fff8e2a6")
    for kind, places in centres.items():
        yield from stamped(GLYPHS[kind], places, SYMBOL_SIZE * 0.92, _INKS.get(kind, _MINERAL))
    yield from labels


def _conditions(terrain: str, now: str, noun: str) -> str:
    marking = _MARKINGS[terrain]
    if not marking.barred:
        return f"A {marking.name} {noun}."
    present = "habitable" if now == LAND else now
    return f"A {marking.name} {noun}, uninhabitable {marking.barred}. It is {present} now."


def _hex_slot(each: Hex, now: dict[str, str]) -> Slot:
    site = each.site and _conditions(each.site, now[each.site], "site for a Metropolis")
    lines, source = [site or "No site for a Metropolis."], "stand-in"
    if symbol := each.symbol:
        roll = f", {symbol.modifier:+} to the roll" if symbol.modifier else ""
        lines.insert(0, f"{symbol.name} ({kind_of(symbol)}{roll}).")
        if symbol.source != source:
            source = f"{symbol.source}: its modifier; the rest is stand-in"
    return Slot(
        each.name,
        id=f"hex:{each.name}",
        tip=" ".join(lines),
        rule="9.5" if each.symbol else "3.0H",
        source=each.source if each.source == "yours" else source,
        centres=(on_page(each.at),),
        radius=SIDE * 0.72,
        outline=atlas.hexagon(each.at),
    )


def _spot_slot(kit: Kit, spot: Spot, now: dict[str, str]) -> Slot:
    board = kit.map
    hexes = board.touching[spot.name]
    lines = [_conditions(spot.terrain, now[spot.terrain], "spot"), f"It is in {listed(hexes)}."]
    if straits := [side.to for side in board.hexsides[spot.name] if side.strait]:
        lines.append(f"The way to {listed(straits, 'or')} crosses a strait.")
    if kit.solitaire and spot.continent:
        lines.append(f"Its continent is {spot.continent}.")
    if len(spot.points) > 1:
        lines.append("It lies on both edges of the map.")
    return Slot(
        spot.name,
        id=f"spot:{spot.name}",
        tip=" ".join(lines),
        rule="glossary:spot" if spot.terrain == LAND else "8.3",
        source=spot.source,
        centres=tuple(on_page(point) for point in spot.points),
        radius=SIDE * 0.3,
        touches=tuple(f"hex:{name}" for name in hexes),
    )


def _legend(board: Board) -> Iterator[Thing]:
    for each in _MARKINGS.values():
        tip = f"Uninhabitable {each.barred}." if each.barred else ""
        yield Icon(f"{each.name} spot", glyph=each.glyph, colour=each.fill, tip=tip, rule="8.3")
    yield Icon(
        "strait", glyph="strait", colour=_STRAIT, tip="It needs rafts.", rule="glossary:strait"
    )
    yield Icon("the map wraps", glyph="wrap", rule="11.0.6")
    for name, wash in _WASHES.items():
        yield Icon(f"{name} now", glyph="utopia", colour=wash, rule="8.3")
    for kind in sorted({kind_of(each.symbol) for each in board.hexes.values() if each.symbol}):
        yield Icon(kind, glyph=kind, colour=_INKS.get(kind, _MINERAL), rule="9.5")
    yield Icon("site", glyph="city", colour="#fffaf0", rule="glossary:site")
    yield Icon("Migrant", glyph="migrant", tip="K stands for Black.", rule="3.0H")
    yield Icon("Metropolis", glyph="city", tip="K stands for Black.", rule="3.0H")
    yield Icon("+1, -1: to the roll", rule="9.5")
    yield Icon("A C H N P: homes", rule="5.0.5")


@lru_cache(maxsize=16)
def ground(kit: Kit, grounds: Grounds) -> Ground:
    board, now = kit.map, dict(grounds)
    width, height = atlas.page_size(p for spot in board.spots.values() for p in spot.points)
    hexes, spots = board.hexes.values(), board.spots.values()
    drawing = (
        *_terrain(board, now, width),
        Shape(tuple(atlas.hexagon(h.at) for h in hexes if not h.site), "", "#ffffff2e", 1.6),
        Shape(tuple(atlas.hexagon(h.at) for h in hexes if h.site), "", "#6b532e42", 2),
        *_straits(board),
        *_symbols(hexes),
        *atlas.wraps(spot.points for spot in spots),
        *_spots_and_sites(board),
    )
    slots = (*(_hex_slot(h, now) for h in hexes), *(_spot_slot(kit, s, now) for s in spots))
    legend, credit = tuple(_legend(board)), board.geography.credit
    return Ground(
        board.name, width, height, atlas.SEA, drawing, slots, legend, board.source, credit
    )
