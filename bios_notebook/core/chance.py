"""Chance as a pure function of the seed, so that undo never changes the next card."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from .decisions import Ask, Option


class _Lots(dict[str, bytes]):
    """By name, the lots of one stream. A deck is drawn from many times, so they are kept."""

    def __init__(self, seed: int, stream: str) -> None:
        self._prefix = f"{seed}|{stream}|"

    def __missing__(self, name: str) -> bytes:
        self[name] = lot = blake2b(f"{self._prefix}{name}".encode(), digest_size=8).digest()
        return lot


_lots = lru_cache(maxsize=64)(_Lots)


def shuffled(seed: int, stream: str, names: Iterable[str]) -> list[str]:
    return sorted(names, key=_lots(seed, stream).__getitem__)


def outcome(seed: int, ask: Ask) -> Option[Any]:
    """The top of a deck that `shuffled` ordered, whichever cards have left it."""
    names = [option.name for option in ask.options]
    top = min(ask.lots or names, key=_lots(seed, ask.topic).__getitem__)
    return ask.options[names.index(ask.lots[top] if ask.lots else top)]
