"""Numbers that follow from a position, for lessons to check."""

from ....core.ruleset import Json
from .. import odds
from ..kit import Kit
from ..rules.scoring import score
from ..rules.starvation import starving_hexes
from ..state import Player, State
from ..terms import SLOTS


def _of_player(kit: Kit, state: State, player: Player) -> Json:
    roll = odds.stability(kit, state, player)
    return {
        "score": score(kit, player),
        "innovation_number": player.innovation_number(kit),
        "population_number": player.population_number(kit),
        "threshold": player.threshold(kit),
        # The faces of the die that would fail a Stability Roll.
        "chaos_faces": len(roll.faces) - roll.good if roll else 0,
        "hand_size": player.hand_size(kit),
        "ranks": {slot: player.rank(kit, slot) for slot in SLOTS},
        "elders": player.elders,
        "elder_room": state.elder_room(player),
        "map_units": len(state.units_of(player)),
        "hexes": sorted(state.hexes_of(kit, player)),
        "starving_hexes": starving_hexes(kit, state, player),
    }


def figures(kit: Kit, state: State) -> Json:
    return {"players": {seat: _of_player(kit, state, each) for seat, each in state.players.items()}}
