"""Chance as a pure function of the seed, so that undo never changes the next card."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from .decisions import Ask, Option, Pool, plain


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
    lot = _lots(seed, ask.topic).__getitem__
    if type(ask.options) is Pool:
        return plain(min(ask.options.names, key=lot))
    assert ask.lots
    option = ask.find(ask.lots[min(ask.lots, key=lot)])
    assert option
    return option
