"""The figures from which `prospects` judges a seat's chances."""

from ..kit import Kit
from ..rules.scoring import campaign_points, scorable, scores
from ..state import State
from ..terms import DISCIPLINES
from .appraisal import Appraisal


def features(kit: Kit, state: State, seat: str) -> dict[str, float]:
    if kit.allied:
        return {}
    player = state.players[seat]
    value, points = Appraisal(kit, state, player), scores(state, player)
    ranked = sorted(points.values(), reverse=True)
    counting: float = max(scorable(kit, state, player).values())
    counting = 2 * campaign_points(kit, state, player) if kit.legacy else counting
    cities, room = state.urbanization(player), len(player.free_dissents(kit))
    progress, ruling = 1 - value.time_left, player.columns[player.ruling]
    return {
        "progress": progress,
        "score": counting,
        "final score": counting * progress**4,
        "best Discipline": ranked[0],
        "second Discipline": ranked[1],
        **{name: points[name] for name in DISCIPLINES},
        **player.stages,
        "chits": sum(player.chits.values()),
        "Bellwethers": player.bellwethers,
        "Mysticism": player.mysticism,
        "Cities": cities,
        "first Cities": min(cities, 2),
        "Migrants": min(len(state.migrants_of(player)), 4),
        "Foundations": len(player.foundations),
        "inventions": len(player.ideas),
        "Dissidents": len(player.dissidents),
        "empty Dissents": min(room, 2),
        "no empty Dissent": not room,
        "Free Will": player.free_will,
        "vocabulary": player.vocabulary,
        "Elders": state.pawns_out(player),
        "first working pawns": min(value.working_pawns, 2),
        "ruling rows": len(ruling),
        "ruling worth": sum(value.row(card, player.ruling) for card in player.rows),
        "Ideas in hand": sum(value.idea(card) for card in set(state.elders_of(player))),
        "to move": seat == state.seat,
    }
