"""The drills for Bios: Megafauna."""

from .....core.tutoring.drilling import drills_in
from . import actions, atrophy, burial, contests, dispersal, emotions, planet, scoring

DRILLS = drills_in(planet, atrophy, actions, dispersal, contests, burial, scoring, emotions)
