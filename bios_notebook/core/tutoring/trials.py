"""Trying a rule on a copy of the state, so that no reply or drill has to restate one."""

from collections.abc import Callable, Sequence
from itertools import chain, combinations, islice
from typing import Any, Generic, TypeVar

from ..decisions import Ask, Option
from ..play import Flow, Play
from ..ruleset import GameState
from ..steps import Step

S = TypeVar("S", bound=GameState)
K = TypeVar("K")
V = TypeVar("V")

# Only an edited position is crowded enough to need more.
_MOST_SETS = 4000


class Trial(Generic[S, K]):
    """A copy of the game in which it is `seat`'s turn."""

    def __init__(self, kit: K, state: S, seat: str) -> None:
        self.state = state.copy()
        self.state.seat = seat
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


def fewest(things: Sequence[V], enough: Callable[[tuple[V, ...]], bool]) -> tuple[V, ...]:
    """The smallest set of them that is enough, preferring earlier ones. Failing that, all."""
    sets = chain.from_iterable(combinations(things, n + 1) for n in range(len(things)))
    return next(filter(enough, islice(sets, _MOST_SETS)), tuple(things))
