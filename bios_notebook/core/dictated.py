"""Cards and dice that a position dictates. They come before any that chance would give.

A state keeps such cards in `stacked`, whichever decks they belong to.
"""

from collections.abc import Sequence
from typing import Any

from .play import Flow, Knowers, Play
from .steps import Fact

_FACES = ("1", "2", "3", "4", "5", "6")


def unstack(state: Any, card: str) -> None:
    if state.stacked:
        state.stacked = tuple(each for each in state.stacked if each != card)


def turn_up(
    play: Play[Any, Any],
    stream: str,
    prompt: str,
    pool: Sequence[str],
    knowers: Knowers | None = None,
) -> Flow[str]:
    """The top card of a deck or pile. The caller takes it out, and gives it a place."""
    card = yield from play.draw_card(stream, prompt, pool, play.state.stacked, knowers)
    unstack(play.state, card)
    return card


def roll_die(
    play: Play[Any, Any], stream: str, prompt: str, dictated: Sequence[int], /, **facts: Fact
) -> Flow[int]:
    """What a die shows: the first of `dictated`, if there is one, which the caller then drops."""
    faces = (str(dictated[0]),) if dictated else _FACES
    return int((yield from play.draw(stream, prompt, faces, **facts)))
