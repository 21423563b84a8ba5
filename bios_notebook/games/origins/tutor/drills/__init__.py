"""The drills for Bios: Origins, in the rulebook's order."""

from .....core.tutor import Drill
from . import actions, advanced, auction, chaos, events, revolution, scoring, spread, starvation
from .making import Kind

_TOPICS = (chaos, revolution, events, auction, actions, spread, starvation, scoring, advanced)
_KINDS = (each for topic in _TOPICS for each in vars(topic).values() if isinstance(each, Kind))

DRILLS: tuple[Drill, ...] = tuple(
    sorted((drill for kind in _KINDS for drill in kind.drills), key=lambda drill: drill.rule)
)
