"""Copying a state, which a game with a history does for every phase."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _values(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))


def shallow(original: T) -> T:
    """`dataclasses.replace` with no change, but far quicker. It needs two fields or more."""
    kind: Any = type(original)
    twin: T = kind(*_values(kind)(original))
    return twin


def share_equal(later: dict[str, T], earlier: dict[str, T]) -> None:
    """Have `later` hold the very values of `earlier` that it only repeats."""
    for key, value in earlier.items():
        if later.get(key) == value:
            later[key] = value


def share_fields(later: T, earlier: T, *names: str) -> None:
    """The same, for the fields of these names."""
    for name in names:
        now, value = getattr(later, name), getattr(earlier, name)
        # Equal dicts may differ in order, and options follow that order.
        if now == value and (type(now) is not dict or list(now) == list(value)):
            setattr(later, name, value)
