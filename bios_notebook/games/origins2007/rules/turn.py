"""The order of phases and turns."""

from collections.abc import Callable
from itertools import pairwise

from ....core.play import Flow
from ..state import Play, Progress, ThisTurn
from ..terms import TURN
from .catastrophes import catastrophes_phase
from .hand import cards_phase
from .innovation import innovation_phase
from .population import population_phase
from .scoring import end_game
from .setup import setup_phase
from .sieges import sieges_phase
from .solitaire import offer_public_cards
from .stability import stability_phase
from .starvation import starvation_phase

# A phase that gives True has cut the turn short.
PHASES: dict[str, Callable[[Play], Flow[bool | None]]] = {
    "setup": setup_phase,
    "innovation": innovation_phase,
    "catastrophes": catastrophes_phase,
    "cards": cards_phase,
    "stability": stability_phase,
    "population": population_phase,
    "sieges": sieges_phase,
    "starvation": starvation_phase,
}
_NEXT = dict(pairwise(TURN))


def play_phase(play: Play) -> Flow[None]:
    state = play.state
    cut_short = yield from PHASES[state.phase](play)
    if state.progress.offers:
        yield from offer_public_cards(play)
    if state.ended:
        end_game(play)
    elif cut_short or state.phase not in _NEXT:
        _begin_next_turn(play)
    else:
        state.phase = _NEXT[state.phase]
    state.progress = Progress()


def _begin_next_turn(play: Play) -> None:
    state = play.state
    if state.phase != "setup":
        following = (state.rival_seats(state.active) or [state.seat])[0]
        play.cite("6.0", following, "The next turn is {seat}'s.")
        state.seat = following
    state.turn, state.phase, state.this_turn = state.turn + 1, TURN[0], ThisTurn()
