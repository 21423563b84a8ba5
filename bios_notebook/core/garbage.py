"""Sparing long stretches of play from Python's cycle collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# New objects between two collections. Python's own figure is 700 or 2,000.
_SELDOM = 100_000


@contextmanager
def seldom_collected() -> Iterator[None]:
    """A history and the rules' caches stay alive, so it would only walk them over and over.

    The collector is slowed rather than stopped, since a user's bot may leave cycles behind.
    """
    usual, *older = gc.get_threshold()
    # Zero means that it is switched off. Another caller who has slowed it will also restore it.
    if not 0 < usual < _SELDOM:
        yield
        return
    try:
        gc.set_threshold(_SELDOM, *older)
        yield
    finally:
        gc.set_threshold(usual, *older)
