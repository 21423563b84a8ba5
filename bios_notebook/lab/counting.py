"""Counting rule applications by their causes, with no history kept."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..core.errors import BiosError, unknown
from ..core.guide import guide_of
from ..core.measures import Sign, measures_of
from ..core.play import Knowers, Play
from ..core.ruleset import Ruleset
from ..core.steps import Fact

# A section or a happening, after the sections that caused it, outermost first.
Chain = tuple[str, ...]


class _Cause(dict[str, "_Cause"]):
    """The count of one chain, and by name the longer chains that it caused."""

    __slots__ = ("chain", "times")

    def __init__(self, chain: Chain) -> None:
        self.chain, self.times = chain, 0

    def __missing__(self, name: str) -> "_Cause":
        self[name] = effect = _Cause((*self.chain, name))
        return effect

    def effects(self) -> Iterator["_Cause"]:
        for effect in self.values():
            yield effect
            yield from effect.effects()


class Signs(dict[str, list[Sign]]):
    """By a step's template, the signs in it. Each template is searched once."""

    def __init__(self, signs: Sequence[Sign]) -> None:
        self._all = signs

    def __missing__(self, template: str) -> list[Sign]:
        self[template] = found = [sign for sign in self._all if sign.phrase in template]
        return found


@cache
def signs_of(ruleset: Ruleset[Any, Any]) -> Signs:
    return Signs(measures_of(ruleset).signs)


class CountingPlay(Play[Any, Any]):
    """Where a recorded game nests steps, this nests counts, so the causes are the log's own.

    A function's first step is one application of its section, and so is each cited clause.
    """

    __slots__ = ("_root", "_signs", "sites")
    _cause: Any

    def __init__(self, state: Any, kit: Any, signs: Signs) -> None:
        super().__init__(state, kit, record=False)
        self._root, self._signs = _Cause(()), signs
        self.sites: Counter[tuple[Chain, str]] = Counter()

    def open_phase(self) -> None:
        self._cause, self._opened = self._root, False

    def forget(self) -> None:
        self.sites.clear()
        for each in self._root.effects():
            each.times = 0

    def chains(self) -> Counter[Chain]:
        return Counter({each.chain: each.times for each in self._root.effects() if each.times})

    def say(self, seat: str | None, template: str, /, **facts: Fact) -> None:
        if not self._opened:
            self._cause, self._opened = self._cause[self.section], True
            self._cause.times += 1
        if self._signs[template]:
            self._notice(self._cause, template, facts)

    def confide(
        self, knowers: Knowers, seat: str | None, template: str, cover: str, /, **facts: Fact
    ) -> None:
        self.say(seat, template, **facts)

    def cite(self, section: str, seat: str | None, template: str, /, **facts: Fact) -> None:
        cited = self._cause[section]
        cited.times += 1
        if self._signs[template]:
            self._notice(cited, template, facts)

    def _notice(self, cause: _Cause, template: str, facts: Mapping[str, Fact]) -> None:
        for sign in self._signs[template]:
            for name in sign.which(self.kit, facts) if sign.which else sign.names:
                cause[name].times += 1
                places = facts.get(sign.place, ())
                for place in places if isinstance(places, tuple) else (places,):
                    self.sites[cause[name].chain, f"{sign.place}:{place}"] += 1


class Pattern(NamedTuple):
    """Such as "H1a > D2": the last name, caused however indirectly by those before it."""

    parts: tuple[frozenset[str], ...]

    def fits(self, chain: Chain) -> bool:
        if chain[-1] not in self.parts[-1]:
            return False
        causes = iter(chain[:-1])
        return all(any(cause in part for cause in causes) for part in self.parts[:-1])

    def total(self, chains: Mapping[Chain, int]) -> int:
        return sum(times for chain, times in chains.items() if self.fits(chain))


def pattern(ruleset: Ruleset[Any, Any], text: object, others: Iterable[str] = ()) -> Pattern:
    """`others` are further names to suggest in place of a mistyped one."""
    if not isinstance(text, str):
        raise BiosError(f"What to count is a text, such as 'D2' or 'H1a > D2', not {text!r}.")
    valid = [*measures_of(ruleset).happenings, *guide_of(ruleset)]
    by_folded = {name.casefold(): name for name in valid}

    def known(name: str) -> str:
        if (found := by_folded.get(" ".join(name.split()).casefold())) is None:
            raise unknown("section or happening", name.strip(), [*others, *valid])
        return found

    return Pattern(tuple(frozenset(map(known, part.split("|"))) for part in text.split(">")))
