"""What the replies share: whom they are about, and what to say when nothing is being played."""

from .....core.tutoring.replying import idle_replies
from ...kit import Kit
from ...state import State, decider

IDLE = idle_replies("C1", "A6")


def colour_of(kit: Kit, state: State, seat: str) -> str:
    """The asker's own colour, unless they are now playing one that has no seat."""
    plays_it = state.phase in ("actions", "dispersal") and decider(kit, state, state.seat) == seat
    return state.seat if plays_it else seat
