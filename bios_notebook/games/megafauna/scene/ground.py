"""The printed map: the latitude strip, the cratons where they now lie, and where they came from."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import dist
from typing import NamedTuple

from ....core.cratons import CENTRE
from ....core.drawing.outlines import between, disc, stamped
from ....core.drawing.props import BLACK, WHITE
from ....core.drawing.scene import XY, Ground, Icon, Label, Shape, Slot, Thing
from ....core.sentences import listed
from ..catalogue import CRATON_SHEET, STRIPS
from ..kit import Kit
from ..terms import SHAPES
from ..world import craton_of
from . import gauges
from .layout import PITCH, SHELF, STRIP, WIDE, Layout, box, coastline, hexagon
from .style import GLYPHS, PRINT

Marks = Iterator[Shape | Label]

_OCEAN = {"Earth": "#2c6488", "Mars": "#6b3a2b", "Venus": "#7a6231"}
# Each printed terrain's face, and the ink of its icon.
TERRAIN = {
    "weeds": ("#c3da8b", "#6f9340"),
    "swamp": ("#b99a6b", "#6f5228"),
    "sea": ("#86c5ea", "#3c86b8"),
    "highland": ("#e2b184", "#a8703f"),
    "basin": ("#c4957b", "#85563d"),
}
_HUMID, _ARID, _TRAIL = "#7fd18b", "#f6f1e3", "#ffe19a"
# A view this wide shows every piece clearly.
_CLOSE_VIEW = 840
_STRIP_SOURCE = "the Wind's direction is a ruling, and the humidity is stand-in"


class Latitude(NamedTuple):
    number: int
    humid: bool
    winds: tuple[str, ...]


def _strip(layout: Layout, climate: tuple[Latitude, ...]) -> Marks:
    left = layout.width - STRIP
    yield Shape((box(left, 0, layout.width, layout.height),), "#00000038")
    for number, humid, winds in climate:
        y = layout.y(number)
        band = box(0, y - PITCH / 2 + 1, left, y + PITCH / 2 - 1)
        yield Shape((band,), "#ffffff0d" if humid else "#ffd9874a")
        # A humid latitude's die is round and an arid one's is square.
        die = disc((left + 24, y - 8), 17) if humid else box(left + 8, y - 24, left + 40, y + 8)
        yield Shape((die,), _HUMID if humid else _ARID, BLACK, 1.5)
        yield Label(str(number), (left + 24, y - 7), 23, BLACK)
        yield Label("humid" if humid else "arid", (left + STRIP / 2, y + 21), 17, "#ffffffd9")
        if winds:
            arrow = GLYPHS[winds[0] if len(winds) == 1 else "wrap"]
            yield from stamped(arrow, [(left + 63, y - 8)], 28, WHITE)
            across = range(30, int(left) - 10, WIDE)
            yield from stamped(arrow, [(x, y) for x in across], 20, "#ffffff52")


def _latitude_slots(kit: Kit, layout: Layout, climate: tuple[Latitude, ...]) -> Iterator[Slot]:
    source = kit.contents.source(STRIPS, ours=_STRIP_SOURCE)
    for number, humid, winds in climate:
        y, niche = layout.y(number), "Humid: green" if humid else "Arid: white"
        rafts = f"Rafts go {listed(winds, 'or')}." if winds else "No Wind blows, so no raft sails."
        yield Slot(
            f"Latitude {number}",
            id=f"latitude:{number}",
            tip=f"{niche} Organs count when herbivores compete here. {rafts}",
            rule="glossary:latitude-strips",
            source="printed" if layout.still else "ruling" if kit.alien else source,
            centres=((layout.width - STRIP / 2, y),),
            radius=PITCH / 2,
            outline=box(layout.width - STRIP, y - PITCH / 2, layout.width, y + PITCH / 2),
            captioned=False,
        )


def _dashes(outline: tuple[XY, ...]) -> tuple[tuple[XY, ...], ...]:
    sides = zip(outline, (*outline[1:], outline[0]), strict=True)
    return tuple(
        (between(start, end, part), between(start, end, part + 0.24))
        for start, end in sides
        for part in (0.13, 0.63)
    )


def _moves(layout: Layout) -> dict[str, tuple[XY, XY]]:
    return {
        craton: (start, layout.cratons[craton])
        for craton, start in layout.former.items()
        if dist(start, layout.cratons[craton]) > WIDE / 4
    }


def _arrow(start: XY, end: XY) -> tuple[XY, ...]:
    length = dist(start, end)
    u, v = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    half = ((-length, 5), (-24, 5), (-24, 16))
    points = (*half, (0, 0), *((along, -aside) for along, aside in reversed(half)))
    return tuple((end[0] + a * u - b * v, end[1] + a * v + b * u) for a, b in points)


def _wakes(layout: Layout) -> Marks:
    """A craton that moved this turn leaves its outline behind, and an arrow to its coast."""
    for start, end in _moves(layout).values():
        yield Shape((coastline(start),), "#ffffff17")
        yield Shape(_dashes(coastline(start)), "", _TRAIL + "b3", 3, closed=False)
        length = dist(start, end)
        reach = WIDE * 1.35 + abs(start[0] - end[0]) / length * WIDE * 0.3
        tail, head = (between(end, start, (reach + more) / length) for more in (52, 0))
        yield Shape((_arrow(tail, head),), _TRAIL, BLACK, 1.5)


def _cratons(kit: Kit, layout: Layout) -> Marks:
    world, at = layout.world, layout.at
    if not layout.still:
        shelves = [at[name] for name in world.shores]
        # The east half of a disc, drawn back to the shore.
        bays = (
            (*disc((x, y), SHELF)[:11], (x - SHELF - 9, y + SHELF), (x - SHELF - 9, y - SHELF))
            for x, y in shelves
        )
        yield Shape(tuple(bays), "#d6ecf547")
    coasts = tuple(coastline(centre) for centre in layout.cratons.values())
    yield Shape(coasts, "", "#00000040", 13)
    for kind, (face, ink) in TERRAIN.items():
        centres = [at[name] for name in world.hexes if kit.printed[name] == kind]
        yield Shape(tuple(hexagon(each) for each in centres), face, "#ffffffb3", 2)
        yield from stamped(GLYPHS[kind], [(x, y + 18) for x, y in centres], 28, ink)
    yield Shape(coasts, "", "#33291c", 3.5)
    for landmass in world.landmasses:
        for craton, latitude, _ in landmass:
            x, y = layout.name_place(craton)
            die = not layout.still and craton == landmass[0].craton
            yield Label(craton, (x - 14 * die, y), 22, WHITE)
            if die:
                x += len(craton) * 6.2 + 12
                yield Shape((box(x - 12, y - 13, x + 12, y + 11),), "#8a5a2b", WHITE, 1.5)
                yield Label(str(latitude), (x, y), 20, WHITE)


def terrain_text(kit: Kit, kind: str) -> str:
    terrain = kit.terrain[kind]
    by_cost: dict[int, list[str]] = {}
    for shape, cost in terrain.entry.items():
        by_cost.setdefault(cost, []).append(shape)
    costs = "; ".join(f"{cost} for {listed(by_cost[cost])}" for cost in sorted(by_cost))
    homes = f"Home to {listed(terrain.habitable)}." if terrain.habitable else "Nothing lives here."
    # Where there are plants, each brings its own roadrunner.
    arrow = f" Roadrunner: {terrain.roadrunner}." if terrain.roadrunner and not kit.alien else ""
    return f"{homes} Entry costs {costs}.{arrow}"


def _biome_slots(kit: Kit, layout: Layout, terrain: Mapping[str, str]) -> Iterator[Slot]:
    world = layout.world
    for name in world.hexes if layout.still else world.biomes:
        shelf, where = name in world.shores, ""
        if not layout.still:
            where = f" at latitude {world.latitude[name]}"
        if name == kit.olympus_mons:
            tip, rule = "Olympus Mons. Nothing can live here, and craters fall beside it.", "K5g"
        elif shelf:
            needed = "black disk" if kit.alien else "bloom"
            tip = f"An Offshore shelf{where}. Life needs a {needed} here."
            rule = "glossary:offshore"
        else:
            tip, rule = f"Printed as {kit.printed[name]}{where}.", "K7" if kit.alien else "F3"
        if kit.terrain[terrain[name]].entry:
            tip += f" {terrain_text(kit, terrain[name])}"
        yield Slot(
            name,
            id=f"biome:{name}",
            tip=tip,
            rule=rule,
            source="printed" if shelf else kit.cratons[craton_of(name)].source,
            centres=(layout.at[name],),
            radius=SHELF + 2 if shelf else WIDE * 0.46,
            outline=disc(layout.at[name], SHELF) if shelf else hexagon(layout.at[name]),
            captioned=False,
        )


def _craton_slots(kit: Kit, layout: Layout) -> Iterator[Slot]:
    for holder, *others in layout.world.landmasses:
        for each in (holder, *others):
            x, y = layout.name_place(each.craton)
            tip = f"Its centre is at latitude {each.latitude}."
            if layout.still:
                tip = "In this game the cratons never move."
            if others:
                names = listed([placed.craton for placed in (holder, *others)])
                tip += f" {names} are one Continent, whose Latitude Dice is on {holder.craton}."
            if each.craton in _moves(layout):
                tip += " The dashed outline shows where it lay before this turn."
            if kit.planet != "Earth":
                tip += f" Events that name {kit.cratons[each.craton].icon} strike it."
            yield Slot(
                each.craton,
                id=f"craton:{each.craton}",
                tip=tip,
                rule="glossary:craton",
                centres=(layout.cratons[each.craton],),
                radius=WIDE * 1.43,
                outline=box(x - 70, y - 13, x + 70, y + 13),
                touches=tuple(f"biome:{name}" for name in kit.cratons[each.craton].terrain),
                captioned=False,
            )


def _legend(kit: Kit) -> Iterator[Thing]:
    for kind in dict.fromkeys(kit.printed.values()):
        tip = "" if kit.alien else terrain_text(kit, kind)
        yield Icon(kind, glyph=kind, colour=TERRAIN[kind][1], tip=tip, rule="F3")
    if kit.alien:
        yield Icon("water (white disk)", glyph="sea", rule="K7a")
        yield Icon("mountain (black disk)", glyph="mountain", rule="K7a")
    elif not kit.tooth_and_claw:
        names = {"forest": "forest", "mountain": "mountain", "ice": "ice or desert"}
        for kind, name in (names | {"bloom": "bloom"}).items():
            yield Icon(name, glyph=kind, tip=terrain_text(kit, kind), rule="F3")
    if not kit.tooth_and_claw:
        yield Icon("crater", glyph="crater", tip="It counts as a mountain.", rule="D2")
    for shape in SHAPES:
        plant = f"As a plant: {kit.plants[shape].name}." if shape in kit.plants else ""
        yield Icon(shape, glyph=shape, tip=plant if kit.alien else "", rule="glossary:shape")
    yield Icon("carnivore: on top", glyph="carnivore", rule="glossary:carnivore")
    yield Icon("herbivore: below it", glyph="herbivore", rule="glossary:herbivore")
    if kit.alien:
        yield Icon("plant: lowest", glyph="plant", rule="K2")
    yield Icon("Endangered", glyph="endangered", rule="glossary:endangered-creeple")
    for colour, name in (("red", "R: ambush"), ("yellow", "Y: pursuit")):
        yield Icon(name, glyph="roadrunner", colour=PRINT[colour], rule="glossary:roadrunner")
    yield Icon("wind", glyph="west", rule="glossary:wind")
    yield Icon("a move would survive", glyph="survives", rule="F6")


def face_of(name: str) -> str:
    """The die face printed on a hex. A centre has none."""
    return name.partition(" ")[2].replace(CENTRE, "")


@lru_cache(maxsize=16)
def ground(
    kit: Kit, layout: Layout, climate: tuple[Latitude, ...], terrain: tuple[str, ...]
) -> Ground:
    """`terrain` is what each Biome now is, in the world's order."""
    return Ground(
        kit.planet,
        layout.width,
        layout.height,
        _OCEAN[kit.planet],
        (*_strip(layout, climate), *_wakes(layout), *_cratons(kit, layout)),
        (
            *_craton_slots(kit, layout),
            *_biome_slots(kit, layout, dict(zip(layout.world.biomes, terrain, strict=True))),
            *_latitude_slots(kit, layout, climate),
            *(() if layout.still else gauges.slots(layout)),
        ),
        tuple(_legend(kit)),
        kit.contents.source(CRATON_SHEET),
        "The rulebook gives only Siberia's terrain." if kit.planet == "Earth" else "",
        closest=max(1, layout.width / _CLOSE_VIEW),
    )
