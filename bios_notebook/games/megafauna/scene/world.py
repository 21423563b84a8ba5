"""What lies on the map: disks and Creeples, and what would become of a Creeple that moved."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from ....core.drawing.outlines import disc, placed, stamped
from ....core.drawing.props import BLACK, WHITE
from ....core.drawing.scene import XY, Glyph, Label, Map, Shape
from ....core.sentences import capital
from ..kit import Kit
from ..rules import ecology, readings
from ..state import Creeple, State
from ..terms import CARNIVORE, HERBIVORE, PLANT
from . import gauges
from .climate import reservoirs
from .ground import Latitude, Marks, face_of, ground
from .layout import SHELF, WIDE, Layout, layout_of
from .style import GLYPHS, PAINT, WOOD

# What a disk makes of its Biome: its face, its rim, and the ink of its icon.
_DISKS = {
    "forest": ("#5cab66", "#256b35", "#1c5a2b"),
    "mountain": ("#41434b", "#17181c", "#b9bcc6"),
    "crater": ("#41434b", "#17181c", "#ffc58a"),
    "ice": ("#fbfdff", "#a9c3d2", "#86b3cc"),
    "sea": ("#d9f0ff", WHITE, "#3c86b8"),
    "offshore": ("#41434b", "#17181c", ""),
    "volcano": ("#41434b", "#17181c", "#ff9a6b"),
    "bloom": ("#6fd0a0", "#17181c", "#1c6b4a"),
}
_SAID = {
    "forest": "A green disk makes it forest.",
    "mountain": "A black disk makes it a mountain.",
    "crater": "Its black disk is a crater, which counts as a mountain.",
    "ice": "A white disk makes it ice or desert.",
    "sea": "A white disk fills it with water.",
    "offshore": "It holds a black disk of carbon.",
    "volcano": "Only a collision can remove its black disk.",
    "bloom": "A green disk on its carbon makes a bloom.",
}
_DANGER = "#d3202a"


def _covers(kit: Kit, state: State) -> dict[str, str]:
    """By Biome, what its disk makes of it."""
    covers = {name: ecology.terrain(kit, state, name) for name in state.disks}
    covers |= dict.fromkeys(state.craters, "crater")
    # With plants, bare carbon counts as a bloom, though it has no green disk.
    covers |= {n: "offshore" for n in state.world.shores if kit.alien and n in covers}
    return covers | ({kit.olympus_mons: "volcano"} if kit.olympus_mons in covers else {})


def _disks(state: State, layout: Layout, covers: Mapping[str, str]) -> Marks:
    lived_in = {layout.at[biome] for biome, _ in state.standing}
    for kind, (face, rim, ink) in _DISKS.items():
        centres = [layout.at[name] for name in sorted(covers) if covers[name] == kind]
        radius = SHELF - 5 if kind in ("offshore", "volcano", "bloom") else WIDE * 0.43
        yield Shape(tuple(disc(at, radius, 28) for at in centres), face, rim, 3.5)
        if ink:
            # Behind a Creeple a large icon would blur its Shape, so it moves up out of the way.
            empty = [at for at in centres if at not in lived_in]
            yield from stamped(GLYPHS[kind], empty, radius * 1.15, ink)
            aside = [(x, y - radius * 0.55) for x, y in centres if (x, y) in lived_in]
            yield from stamped(GLYPHS[kind], aside, radius * 0.6, ink)


def _printing(kit: Kit, state: State, layout: Layout, covers: Mapping[str, str]) -> Marks:
    """Each hex's die face, predator triangle and roadrunner, which a disk can change."""
    arrows: dict[str, list[XY]] = defaultdict(list)
    for name in state.world.hexes:
        x, y = layout.at[name]
        dark = covers.get(name) in ("mountain", "crater", "forest")
        if face := face_of(name):
            yield Label(face, (x - 33, y + 1), 20, WHITE if dark else "#2d2a22")
        if colour := ecology.roadrunner(kit, state, name):
            arrows[colour].append((x + 33, y))
    bare = [(x, y - 20) for n, (x, y) in layout.at.items() if n in kit.printed and n not in covers]
    yield from stamped(GLYPHS["carnivore"], bare, 28, "#00000030")
    for colour, centres in sorted(arrows.items()):
        slim = [[(x * 0.85, y) for x, y in GLYPHS["roadrunner"].areas[0]]]
        yield Shape(placed(map(tuple, slim), centres, 26), WOOD[colour].colour, "#00000099", 1.2)
        yield from (Label(colour[0].upper(), (x, y + 1), 13, BLACK) for x, y in centres)


def _stance(kit: Kit, layout: Layout, creeple: Creeple) -> tuple[XY, float]:
    """Where a Creeple stands in its Biome, and how large it is drawn."""
    x, y = layout.at[creeple.biome]
    if kit.alien:
        across, down = {PLANT: (-6, 27), HERBIVORE: (8, -2), CARNIVORE: (-6, -31)}[creeple.level]
        return (x + across, y + down), 35
    return (x, y + (-26 if creeple.level == CARNIVORE else 15)), 44


def _toppled(shape: Glyph) -> Glyph:
    return Glyph(tuple(tuple((x, 0.3 - y) for x, y in area) for area in shape.areas), ())


def _creeples(kit: Kit, state: State, layout: Layout) -> Marks:
    upright: dict[tuple[str, float], list[XY]] = defaultdict(list)
    for (biome, level), species in sorted(state.standing.items()):
        at, size = _stance(kit, layout, Creeple(biome, level, species))
        upright[species, size].append(at)
    for (species, size), centres in sorted(upright.items()):
        colour, shape = species.split()
        yield from PAINT[colour].figures(GLYPHS[shape], colour[0], centres, size)


def _fallen(kit: Kit, state: State, layout: Layout) -> Marks:
    taken = dict.fromkeys(state.standing, 1)
    for each in state.endangered:
        (x, y), size = _stance(kit, layout, each)
        # Those that have lost their place lie beside it, to the left and right by turns.
        crowd = taken.get((each.biome, each.level), 0)
        taken[each.biome, each.level] = crowd + 1
        x += (-1) ** crowd * min(crowd, 1) * (25 + 3 * crowd)
        size *= 0.7 if crowd else 0.85
        colour, shape = each.species.split()
        yield from PAINT[colour].figures(_toppled(GLYPHS[shape]), colour[0], [(x, y)], size)
        yield from _badge("endangered", [(x - size * 0.38, y + size * 0.55)], _DANGER, 9)


def _badge(glyph: str, centres: list[XY], colour: str, radius: float) -> Marks:
    yield Shape(tuple(disc(at, radius) for at in centres), colour, WHITE, 1.8)
    lines = placed(GLYPHS[glyph].lines, centres, radius * 1.25)
    yield Shape(lines, "", WHITE, radius / 3.4, closed=False)


def _forecast(layout: Layout, fates: Mapping[str, bool]) -> Marks:
    for lives, glyph, colour in ((True, "survives", "#17783a"), (False, "endangered", _DANGER)):
        places = (layout.at[name] for name in sorted(fates) if fates[name] == lives)
        yield from _badge(glyph, [(x + 22, y - 16) for x, y in places], colour, 11)


def _inhabitants(creeples: list[Creeple]) -> Iterator[str]:
    for each in sorted(creeples, key=lambda one: (one.endangered, one.level == CARNIVORE)):
        level = f"Endangered {each.level}" if each.endangered else capital(each.level)
        yield f"{level}: {each.species}."


def _contents(state: State, covers: Mapping[str, str]) -> dict[str, str]:
    here: dict[str, list[Creeple]] = defaultdict(list)
    for each in state.creeples():
        here[each.biome].append(each)
    said = {name: [_SAID[kind]] for name, kind in covers.items()}
    for name, creeples in here.items():
        said.setdefault(name, []).extend(_inhabitants(creeples))
    return {f"biome:{name}": " ".join(words) for name, words in said.items()}


def world(kit: Kit, state: State, fates: Mapping[str, bool]) -> Map:
    """`fates` says, by Biome, whether the Creeple in hand would survive there."""
    layout = layout_of(state.landmasses, state.former, len(kit.cratons), kit.tooth_and_claw)
    covers = _covers(kit, state)
    pieces = [
        *_disks(state, layout, covers),
        *_printing(kit, state, layout, covers),
        *_fallen(kit, state, layout),
        *_creeples(kit, state, layout),
        *_forecast(layout, fates),
    ]
    contents = _contents(state, covers)
    if not kit.tooth_and_claw:
        held = reservoirs(kit, state)
        pieces += gauges.drawing(held, layout)
        contents |= gauges.contents(held)
    climate = tuple(
        Latitude(n, readings.is_humid(kit, state, n), readings.winds(kit, state, n))
        for n in layout.latitudes
    )
    terrain = tuple(ecology.terrain(kit, state, name) for name in state.world.biomes)
    return Map(ground(kit, layout, climate, terrain), tuple(pieces), contents)
