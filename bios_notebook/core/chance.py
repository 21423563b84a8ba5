"""Chance as a pure function of the seed, so that undo never changes the next card."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from .decisions import Ask, Option


def _lot(seed: int, stream: str, name: str) -> bytes:
    return blake2b(f"{seed}|{stream}|{name}".encode(), digest_size=8).digest()


def shuffled(seed: int, stream: str, names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: _lot(seed, stream, name))


def outcome(seed: int, ask: Ask) -> Option[Any]:
    """The top of a deck that `shuffled` ordered, whichever cards have left it."""
    if ask.lots:
        name = ask.lots[shuffled(seed, ask.topic, ask.lots)[0]]
        return next(option for option in ask.options if option.name == name)
    return min(ask.options, key=lambda option: _lot(seed, ask.topic, option.name))
