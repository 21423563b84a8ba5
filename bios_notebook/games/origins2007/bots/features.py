"""The figures from which `prospects` judges a seat's chances."""

from ..kit import Kit
from ..rules.scoring import score
from ..state import State
from ..terms import SLOTS


def features(kit: Kit, state: State, seat: str) -> dict[str, float]:
    if kit.solitaire:
        return {}
    player = state.players[seat]
    ages = max(2 * each.era + each.golden for each in state.players.values())
    return {
        "progress": (ages - 2) / (2 * kit.final_era - 2),
        "score": score(kit, player),
        "age": 2 * player.era + player.golden,
        "Brain Units": len(player.brain),
        "Innovation units": player.innovation,
        "Population units": player.population,
        "producers": len(player.producers),
        "consumers": len(player.consumers),
        "Metropolises": len(state.metropolises_of(player)),
        "Migrants": len(state.migrants_of(player)),
        "hand": len(player.hand),
        "enslaved": bool(player.master),
        **player.stages,
        **{slot: player.rank(kit, slot) for slot in SLOTS},
    }
