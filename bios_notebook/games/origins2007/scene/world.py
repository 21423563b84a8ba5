"""What lies on the map: Migrants, Metropolises and the marks on extinct animals."""

from ....core.drawing.atlas import SIDE, on_page
from ....core.drawing.outlines import stamped
from ....core.drawing.props import WHITE
from ....core.drawing.scene import Label, Map, Shape
from ..board import TERRAINS
from ..kit import Kit
from ..rules import terrain
from ..rules.starvation import starving_hexes
from ..state import State
from .ground import SYMBOL_SIZE, ground, site_place, symbol_place
from .style import BAD, GLYPHS, LETTER, PAINT


def _contents(state: State) -> dict[str, str]:
    contents = {f"hex:{name}": "Its animal is extinct." for name in state.extinct}
    for name, owner in state.metropolises.items():
        extinct = contents.get(f"hex:{name}", "")
        contents[f"hex:{name}"] = f"{owner} has a Metropolis here. {extinct}".strip()
    for spot, owner in state.migrants.items():
        enslaved = "an enslaved" if state.players[owner].master else "a"
        contents[f"spot:{spot}"] = f"{owner} has {enslaved} Migrant here."
    return contents


def world(kit: Kit, state: State) -> Map:
    board = kit.map
    extinct = [symbol_place(board.hexes[name]) for name in state.extinct]
    pieces: list[Shape | Label] = [*stamped(GLYPHS["no"], extinct, SYMBOL_SIZE * 1.5, BAD)]
    printed = ground(kit, tuple((colour, terrain.ground(state, colour)) for colour in TERRAINS))
    southern_ocean = (printed.width * 0.68, printed.height - SIDE * 1.1)
    pieces.append(Label(", ".join(state.climate), southern_ocean, SIDE * 0.6, WHITE))
    for seat, player in state.players.items():
        sites = [site_place(board.hexes[name]) for name in state.metropolises_of(player)]
        spots = [on_page(p) for name in state.migrants_of(player) for p in board.spots[name].points]
        pieces += PAINT[seat].figures(GLYPHS["city"], LETTER[seat], sites, SIDE * 0.76)
        pieces += PAINT[seat].figures(GLYPHS["migrant"], LETTER[seat], spots, SIDE * 0.88)
    late = state.phase in ("population", "sieges", "starvation")
    alerts = tuple(f"hex:{name}" for name in starving_hexes(kit, state, state.active) if late)
    return Map(printed, tuple(pieces), _contents(state), alerts)
