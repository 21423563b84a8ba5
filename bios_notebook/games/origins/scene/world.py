"""What lies on the map: climate chits, Cities and Migrants."""

from functools import lru_cache

from ....core.drawing.atlas import SIDE, on_page
from ....core.drawing.outlines import disc, stamped
from ....core.drawing.scene import XY, Drawing, Label, Map, Shape
from ....core.sentences import capital
from ..board import Board
from ..kit import Kit
from ..rules.footprint import starving_hexes
from ..state import State
from .cratons import STRIP
from .ground import RING_RADIUS, catastrophes, ground, resource_places
from .style import GLYPHS, PAINT

# A chit's face, its rim, and the ink of its icon.
_CHITS = {
    "ice": ("#f4fafd", "#b5d0de", "#a9cbdd"),
    "sea": ("#62a8d6", "#3b82b5", "#b5dcf3"),
    "desert": ("#efcb86", "#d5a552", "#d3a04e"),
    "jungle": ("#86b873", "#5c964f", "#548c48"),
}


@lru_cache(maxsize=4)
def _chits(board: Board, climate: tuple[tuple[str, str], ...]) -> Drawing:
    shapes: list[Shape | Label] = []
    for kind, (face, rim, ink) in _CHITS.items():
        centres = [on_page(board.hexes[name].at) for name, chit in climate if chit == kind]
        shapes.append(Shape(tuple(disc(at, RING_RADIUS, 28) for at in centres), face, rim, 2))
        shapes += stamped(GLYPHS[kind], centres, SIDE * 0.8, ink)
    # A catastrophe strikes through a chit, so its star stays in view.
    covered = [board.hexes[name] for name, _ in climate]
    return (*shapes, *catastrophes([(h, on_page(h.at)) for h in covered if h.catastrophe]))


def _contents(state: State) -> dict[str, str]:
    contents = {
        f"hex:{name}": f"{capital(chit)} covers it." for name, chit in state.climate.items()
    }
    for name, city in state.cities.items():
        chit = contents.get(f"hex:{name}", "")
        contents[f"hex:{name}"] = f"{city.owner} has a City on its {city.resource}. {chit}".strip()
    for spot, owner in state.migrants.items():
        contents[f"spot:{spot}"] = f"{owner} has a Migrant here."
    if state.strip:
        contents[STRIP] = f"The {state.strip} strip is in force."
    return contents


def _city_place(state: State, name: str) -> XY:
    each = state.board.hexes[name]
    return resource_places(each, on_page(each.at))[state.cities[name].resource]


def world(kit: Kit, state: State) -> Map:
    board = state.board
    pieces = list(_chits(board, tuple(sorted(state.climate.items()))))
    for seat, player in state.players.items():
        cities = [_city_place(state, name) for name in state.cities_of(player)]
        spots = [on_page(p) for name in state.migrants_of(player) for p in board.spots[name].points]
        pieces += PAINT[seat].figures(GLYPHS["city"], seat[0], cities, SIDE * 0.84)
        standing = [(x, y - 2) for x, y in spots]
        pieces += PAINT[seat].figures(GLYPHS["migrant"], seat[0], standing, SIDE * 0.94)
    marine = kit.yrr or any(player.merfolk for player in state.players.values())
    crowded = starving_hexes(state, state.active) if state.phase == "activities" else ()
    alerts = tuple(f"hex:{name}" for name in crowded)
    return Map(ground(board, marine, state.strip), tuple(pieces), _contents(state), alerts)
