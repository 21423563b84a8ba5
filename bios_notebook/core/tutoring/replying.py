"""Small pieces of wording for a game's replies."""

from collections.abc import Iterable

from ..decisions import Ask, Reason
from .tutor import Reply


def line(rule: str, *sentences: str) -> Reason:
    """A line of finished sentences, in which a card's name may hold any character."""
    return Reason(rule, "{text}", text=" ".join(filter(None, sentences)))


def few(names: Iterable[object], most: int = 4) -> tuple[str, ...]:
    """Names to list in a sentence, with any beyond `most` only counted."""
    every = tuple(dict.fromkeys(map(str, names)))
    return every if len(every) <= most + 1 else (*every[:most], f"{len(every) - most} more")


def ids(kind: str, names: Iterable[str]) -> list[str]:
    return [f"{kind}:{name}" for name in dict.fromkeys(names)]


def idle_replies(setup_rule: str, end_rule: str) -> dict[str, Reply]:
    """By phase, the reply to a question about play when there is no play."""
    early = line(setup_rule, "The game is still being set up. Ask again once play begins.")
    late = line(end_rule, "The game is over, so nothing on the table will change.")
    return {"setup": Reply([early]), "over": Reply([late])}


def waiting(ask: Ask, seat: str) -> Reason:
    """The decision in hand, with its options if they are this seat's."""
    choices = Reason("", "The options are {names}.", names=few(ask.options, 5))
    return line(ask.rule, ask.prompt, choices.text if ask.seat == seat else "")
