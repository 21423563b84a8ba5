"""Trying a rule on a copy of the state, so that no reply or drill has to restate one."""

from collections.abc import Callable
from typing import Any

from ....core.decisions import Ask, Option
from ....core.play import Flow
from ....core.steps import Step
from ..kit import Kit
from ..state import Play, State


class Trial:
    """A copy of the game in which it is `seat`'s turn."""

    def __init__(self, kit: Kit, state: State, seat: str) -> None:
        self.state = state.copy()
        # What a position has put on top of a deck is as secret as any other draw.
        self.state.seat, self.state.stacked = seat, ()
        self.player = self.state.active
        self.play = Play(self.state, kit)

    @property
    def steps(self) -> list[Step]:
        return self.play.steps or []

    def start(self, flow: Flow[Any]) -> Ask | None:
        """Run a rule until somebody has to decide."""
        return next(flow, None)

    def finish(self, flow: Flow[Any], pick: Callable[[Ask], Option[Any]] | None = None) -> None:
        """Run a rule to its end, by default taking every first option."""
        try:
            ask = next(flow)
            while True:
                ask = flow.send(pick(ask) if pick else ask.options[0])
        except StopIteration:
            return
