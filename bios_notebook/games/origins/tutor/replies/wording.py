"""The replies for when nothing is being played."""

from .....core.decisions import Reason
from .....core.tutoring.tutor import Reply
from ...state import State

SETTING_UP = Reply([Reason("C2", "The game is still being set up. Ask again once play begins.")])
OVER = Reply([Reason("I", "The game is over, so nothing on the table will change.")])


def idle(state: State) -> Reply | None:
    """The reply to a question about play, when there is no play."""
    return {"setup": SETTING_UP, "over": OVER}.get(state.phase)
