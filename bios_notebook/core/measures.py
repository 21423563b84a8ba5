"""What a game provides for experiments: the figures, places and happenings worth following."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from .ruleset import Ruleset
from .steps import Fact


class Sign(NamedTuple):
    """A `phrase` in a step's template that shows a happening, which is one of `names`.

    Where there are several, `which(kit, facts)` tells them apart. `place` is the fact that says
    where on the map it happened, and is also the kind of that place's id, such as "hex".
    """

    phrase: str
    names: tuple[str, ...]
    which: Callable[[Any, Mapping[str, Fact]], Iterable[str]] | None = None
    place: str = ""


@dataclass(frozen=True)
class Measures:
    """Every game also gets its score followed, and its sections counted."""

    # By name, a seat's whole number, given the state and the seat.
    tracks: Mapping[str, Callable[[Any, str], int]] = field(default_factory=dict)
    # By kind of piece, the scene id of each one's place, given the state.
    pieces: Mapping[str, Callable[[Any], Iterable[str]]] = field(default_factory=dict)
    signs: Sequence[Sign] = ()
    # Ways to sort the wins. Given the kit, the last state and a winner, each names what won.
    wins_by: Mapping[str, Callable[[Any, Any, str], Sequence[str]]] = field(default_factory=dict)

    @property
    def happenings(self) -> list[str]:
        return [name for sign in self.signs for name in sign.names]


@cache
def measures_of(ruleset: Ruleset[Any, Any]) -> Measures:
    """The `MEASURES` of the game's `measures` module, if it has one."""
    return module.MEASURES if (module := ruleset.module("measures")) else Measures()
