"""Small pieces of wording that the replies share."""

from collections.abc import Iterable

from .....core.decisions import Reason
from .....core.tutor import Reply
from ...state import State

SETTING_UP = Reply([Reason("C2", "The game is still being set up. Ask again once play begins.")])
OVER = Reply([Reason("I", "The game is over, so nothing on the table will change.")])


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
