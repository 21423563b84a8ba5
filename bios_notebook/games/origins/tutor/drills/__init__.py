"""The drills for Bios: Origins."""

from .....core.tutoring.drilling import drills_in
from . import actions, advanced, auction, chaos, events, revolution, scoring, spread, starvation

DRILLS = drills_in(
    chaos, revolution, events, auction, actions, spread, starvation, scoring, advanced
)
