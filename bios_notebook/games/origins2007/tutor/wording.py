"""Sentences that several replies and drills share."""

from ....core.decisions import Reason
from ....core.tutoring.tutor import Reply
from ..state import State

SETTING_UP = Reply([Reason("5.0", "The game is still being set up. Ask again once play begins.")])
OVER = Reply([Reason("17.0", "The game is over, so nothing on the table will change.")])
CUT_SHORT = Reason(
    "11.0", "Our copy of 11.0 is cut short, so terrain, straits and attacks follow our rulings."
)


def idle(state: State) -> Reply | None:
    """The reply to a question about play, when there is no play."""
    return {"setup": SETTING_UP, "over": OVER}.get(state.phase)
