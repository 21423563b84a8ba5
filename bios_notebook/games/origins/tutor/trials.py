"""A trial of a rule, with the player whose turn it is."""

from ....core.tutoring import trials
from ..kit import Kit
from ..state import State


class Trial(trials.Trial[State, Kit]):
    def __init__(self, kit: Kit, state: State, seat: str) -> None:
        super().__init__(kit, state, seat)
        # What a position has put on top of a deck is as secret as any other draw.
        self.state.stacked = ()
        self.player = self.state.active
