"""Small pieces of wording for a game's replies."""

from collections.abc import Iterable

from ..decisions import Ask, Reason


def line(rule: str, *sentences: str) -> Reason:
    """A line of finished sentences, in which a card's name may hold any character."""
    return Reason(rule, "{text}", text=" ".join(filter(None, sentences)))


def few(names: Iterable[object], most: int = 4) -> tuple[str, ...]:
    """Names to list in a sentence, with any beyond `most` only counted."""
    every = tuple(dict.fromkeys(map(str, names)))
    return every if len(every) <= most + 1 else (*every[:most], f"{len(every) - most} more")


def ids(kind: str, names: Iterable[str]) -> list[str]:
    return [f"{kind}:{name}" for name in dict.fromkeys(names)]


def waiting(ask: Ask, seat: str) -> Reason:
    """The decision in hand, with its options if they are this seat's."""
    choices = Reason("", "The options are {names}.", names=few(ask.options, 5))
    return line(ask.rule, ask.prompt, choices.text if ask.seat == seat else "")
