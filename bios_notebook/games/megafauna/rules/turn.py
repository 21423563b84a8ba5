"""The order of phases and turns."""

from ....core.play import Flow
from ..kit import Kit
from ..state import Play, Progress, State
from ..terms import GREEN, TURNS_IN_AN_ERA
from . import scoring
from .actions import actions_phase
from .burial import burial_phase
from .dispersal import dispersal_phase
from .events import LAST_ERA, events_phase
from .setup import setup_phase

PHASES = {
    "setup": setup_phase,
    "events": events_phase,
    "actions": actions_phase,
    "dispersal": dispersal_phase,
    "burial": burial_phase,
}


def _protagonist_is_lost(kit: Kit, state: State) -> bool:
    seat = kit.seats[0]
    if not kit.solitaire or state.species_of(seat):
        return False
    return state.players[seat].has_lived or not state.species_of(GREEN)


def _ends_at_once(kit: Kit, state: State) -> bool:
    if state.phase == "events" and state.era == LAST_ERA and state.event == kit.comet:
        return True
    return state.ending in ("dry", "extinct") or (kit.alien and state.ending == "runaway")


def _begin_turn(state: State) -> None:
    state.turn += 1
    state.phase, state.seat = "events", state.order[0]
    state.windy = state.rained = False
    state.former = state.landmasses
    for player in state.players.values():
        player.metamorphosed = False


def _end_turn(play: Play) -> None:
    state = play.state
    if state.ending or state.turn >= play.kit.last_era * TURNS_IN_AN_ERA:
        scoring.end_game(play)
        return
    if state.ends_era:
        scoring.fossil_awards(play)
    _begin_turn(state)


def _next_phase(state: State) -> None:
    """Each colour acts, and then each that has Newborns disperses them."""
    later = state.order[state.order.index(state.seat) + 1 :]
    if state.phase == "events":
        state.phase, state.seat = "actions", state.order[0]
    elif state.phase == "actions" and later:
        state.seat = later[0]
    else:
        colours = state.order if state.phase == "actions" else later
        parents = [c for c in colours for species in state.species_of(c) if species.newborn]
        state.phase, state.seat = (
            ("dispersal", parents[0]) if parents else ("burial", state.order[0])
        )


def play_phase(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    yield from PHASES[state.phase](play)
    state.progress = Progress()
    if _protagonist_is_lost(kit, state) and state.ending not in ("dry", "runaway"):
        state.ending = "extinct"
    if _ends_at_once(kit, state):
        scoring.end_game(play)
    elif state.phase == "setup":
        _begin_turn(state)
    elif state.phase == "burial":
        _end_turn(play)
    else:
        _next_phase(state)
