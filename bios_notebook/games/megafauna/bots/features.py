"""The figures from which `prospects` judges a seat's chances."""

from ..kit import Kit
from ..rules.tally import tally
from ..state import State
from ..terms import GREEN, ORGANS, TURNS_IN_AN_ERA
from .appraisal import Appraisal


def features(kit: Kit, state: State, seat: str) -> dict[str, float]:
    # With a plant, everybody can lose together, which the formula cannot say.
    if kit.alien:
        return {}
    own, value, points = state.species_of(seat), Appraisal(kit, state, seat), tally(state, seat)
    progress = min(state.turn / (kit.last_era * TURNS_IN_AN_ERA), 1.0)
    sizes = [(each, len(state.creeples_of(each))) for each in own]
    creeples = max(points.population, 1)
    return {
        "progress": progress,
        "VP": points.total,
        "Creeples": points.population,
        "Species": len(own),
        "Unborn": min(sum(each.unborn for each in own), 6),
        "size": sum(each.size * count for each, count in sizes) / creeples,
        **{c: sum(each.organs(c) * count for each, count in sizes) / creeples for c in ORGANS},
        "unpromoted": sum(not card.side for each in own for card in each.mutations),
        "over the limit": sum(count for each, count in sizes if value.headroom(each) < 0),
        "Skeletal Number": kit.skeletal[seat],
        "Horror-plant": seat == GREEN and not kit.tooth_and_claw,
    }
