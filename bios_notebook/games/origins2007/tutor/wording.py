"""Sentences that several replies and drills share."""

from ....core.decisions import Reason
from ....core.tutoring.replying import idle_replies

IDLE = idle_replies("5.0", "17.0")
CUT_SHORT = Reason(
    "11.0", "Our copy of 11.0 is cut short, so terrain, straits and attacks follow our rulings."
)
