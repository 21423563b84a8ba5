"""Trying a rule on a copy of the state, so that no reply has to restate one."""

from collections.abc import Callable, Iterable
from typing import Any

from .....core.decisions import Ask, Option, Reason
from .....core.play import Flow
from .....core.steps import Step
from .....core.tutor import Reply
from ...kit import Kit
from ...state import Play, State

SETTING_UP = Reply([Reason("C2", "The game is still being set up. Ask again once play begins.")])
OVER = Reply([Reason("I", "The game is over, so nothing on the table will change.")])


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


def idle(state: State) -> Reply | None:
    """The reply to a question about play, when there is no play."""
    return {"setup": SETTING_UP, "over": OVER}.get(state.phase)


def line(rule: str, *sentences: str) -> Reason:
    """A line of finished sentences, in which a card's name may hold any character."""
    return Reason(rule, "{text}", text=" ".join(filter(None, sentences)))


def few(names: Iterable[object], most: int = 4) -> tuple[str, ...]:
    """Names to list in a sentence, with any beyond `most` only counted."""
    every = tuple(dict.fromkeys(map(str, names)))
    return every if len(every) <= most + 1 else (*every[:most], f"{len(every) - most} more")


def ids(kind: str, names: Iterable[str]) -> list[str]:
    return [f"{kind}:{name}" for name in dict.fromkeys(names)]
