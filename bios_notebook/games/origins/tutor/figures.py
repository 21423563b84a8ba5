"""Numbers that follow from a position, for lessons to check."""

from ....core.ruleset import Json
from ..kit import Kit
from ..rules.footprint import starving_hexes
from ..rules.scoring import final_score, scores
from ..state import State


def figures(kit: Kit, state: State) -> Json:
    return {
        "players": {
            colour: {
                "scores": scores(state, player),
                "final_score": final_score(kit, state, player),
                "diversity": player.diversity,
                "pool": player.pool,
                "city_hexes": state.cities_of(player),
                "city_kinds": sorted(state.city_kinds(player)),
                "starving_hexes": starving_hexes(state, player),
            }
            for colour, player in state.players.items()
        },
        "market_cards": state.market_cards,
        "shut_down": kit.philosophy[state.philosophy].shuts_down or "",
    }
