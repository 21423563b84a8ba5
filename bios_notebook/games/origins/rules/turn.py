"""The order of phases and turns."""

from ....core.play import Flow
from ..state import Play, Progress
from .activities import activities_phase
from .challenge import challenge_phase, last_events
from .footprint import footprint_phase
from .setup import setup_phase

PHASES = {
    "setup": setup_phase,
    "challenge": challenge_phase,
    "activities": activities_phase,
    "footprint": footprint_phase,
    "last events": last_events,
}
_NEXT = {"challenge": "activities", "activities": "footprint"}


def play_phase(play: Play) -> Flow[None]:
    state = play.state
    yield from PHASES[state.phase](play)
    if state.phase in _NEXT:
        state.phase = _NEXT[state.phase]
    elif state.phase != "over":
        begin_next_turn(play)
    state.progress = Progress()


def begin_next_turn(play: Play) -> None:
    state = play.state
    if state.phase == "setup":
        play.cite("A0a", state.seat, "{seat} holds Crown 1 and takes the first turn.")
    else:
        seats = list(state.players)
        following = seats[(seats.index(state.seat) + 1) % len(seats)]
        play.cite("A0a", following, "The next turn is {seat}'s.")
        state.seat = following
    state.turn += 1
    state.phase = "last events" if state.countdown == 1 else "challenge"
    state.countdown = max(state.countdown - 1, 0)
