"""The drills for Origins: How We Became Human."""

from .....core.tutoring.drilling import drills_in
from . import actions, cards, catastrophes, domestication, movement, scoring, stability, territory

DRILLS = drills_in(
    actions, catastrophes, cards, domestication, stability, movement, territory, scoring
)
