"""What the replies share: whom they are about, and what to say when nothing is being played."""

from .....core.decisions import Reason
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...state import State, decider

SETTING_UP = Reply([Reason("C1", "The game is still being set up. Ask again once play begins.")])
OVER = Reply([Reason("A6", "The game is over, so nothing on the table will change.")])


def idle(state: State) -> Reply | None:
    return {"setup": SETTING_UP, "over": OVER}.get(state.phase)


def colour_of(kit: Kit, state: State, seat: str) -> str:
    """The asker's own colour, unless they are now playing one that has no seat."""
    plays_it = state.phase in ("actions", "dispersal") and decider(kit, state, state.seat) == seat
    return state.seat if plays_it else seat
