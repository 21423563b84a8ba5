"""A rule's function as house rules know it: by a lasting name, and in plain values only.

The engine's own objects never reach a user's function, so the rules stay free to change them.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from inspect import isgeneratorfunction, signature
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from .errors import BiosError, is_whole, spelled, unknown
from .play import Play, rules_in
from .sentences import listed

if TYPE_CHECKING:
    from .ruleset import Ruleset

_PLAIN = {int: "a whole number", bool: "True or False", str: "a text"}


class Roster(NamedTuple):
    """Objects of one class that a house rule knows by name. `held` takes the kit and the state."""

    noun: str
    name_of: Callable[[Any], str]
    held: Callable[[Any, Any], Mapping[str, object]]


PLAYER = Roster("player", lambda player: str(player.colour), lambda _, state: state.players)


class Kind(NamedTuple):
    """What an argument or a result is: a number, a flag, a text, or one of a `roster`."""

    base: type
    optional: bool
    roster: Roster | None

    def __str__(self) -> str:
        told = f"a {self.roster.noun}'s name" if self.roster else _PLAIN[self.base]
        return f"{told} or None" if self.optional else told

    def shown(self, value: object) -> object:
        return self.roster.name_of(value) if self.roster and value is not None else value

    def taken(self, play: Play[Any, Any], value: Any, what: str) -> object:
        """The engine's form of a value that a user's function gave."""
        if self.roster and isinstance(value, str):
            held = self.roster.held(play.kit, play.state)
            if (name := spelled(value, held)) not in held:
                raise unknown(self.roster.noun, value, held)
            return held[name]
        if self.base is int and is_whole(value):
            return int(value)
        if type(value) is self.base or (value is None and self.optional):
            return value
        raise BiosError(f"{what} must be {self}, not {value!r}.")


@dataclass(frozen=True)
class Target:
    """`kinds` has the arguments that house rules see, and `gives` the result if they see that."""

    name: str
    function: Callable[..., Any]
    kinds: Mapping[str, Kind]
    gives: Kind | None
    # The arguments that have no default, seen or not.
    required: tuple[str, ...]
    # Whether the rule that calls it can do without a result.
    may_be_skipped: bool

    @property
    def section(self) -> str:
        return self.name.split()[0]

    @property
    def stands_alone(self) -> bool:
        """Whether a house rule can apply it: it is not a whole phase, and needs nothing unseen."""
        return not self.name.endswith("_phase") and all(n in self.kinds for n in self.required)

    def taken(self, play: Play[Any, Any], given: Mapping[str, object]) -> dict[str, object]:
        for name in given:
            if name not in self.kinds:
                raise unknown(f"argument of {self.name} called", name, self.kinds)
        return {
            name: self.kinds[name].taken(play, value, f"{name!r} of {self.name}")
            for name, value in given.items()
        }


def _choices(annotation: Any) -> set[Any]:
    choices = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return {NoneType if each is None else each for each in choices}


def _kind(annotation: Any, rosters: Mapping[type, Roster]) -> Kind | None:
    choices = _choices(annotation)
    base, *others = choices - {NoneType} or {NoneType}
    if others or (base not in _PLAIN and base not in rosters):
        return None
    return Kind(base, NoneType in choices, rosters.get(base))


def _target(name: str, function: Callable[..., Any], rosters: Mapping[type, Roster]) -> Target:
    declared = signature(function)
    _play, *arguments = declared.parameters.values()
    result = declared.return_annotation
    if isgeneratorfunction(function):
        result = get_args(result)[-1]
    kinds = {each.name: _kind(each.annotation, rosters) for each in arguments}
    return Target(
        name,
        function,
        {key: kind for key, kind in kinds.items() if kind and not key.startswith("_")},
        _kind(result, rosters),
        tuple(each.name for each in arguments if each.default is each.empty),
        not _choices(result).isdisjoint((NoneType, bool)),
    )


@cache
def _targets(package: str, *rosters: tuple[type, Roster]) -> dict[str, Target]:
    found = sorted(rules_in(package).items())
    return {name: _target(name, function, dict(rosters)) for name, function in found}


def targets_of(ruleset: "Ruleset[Any, Any]") -> dict[str, Target]:
    # Not cached by ruleset, since a worker is sent a new copy of one with every batch.
    return _targets(ruleset.package, *ruleset.rosters.items())


def target_called(ruleset: "Ruleset[Any, Any]", called: object) -> Target:
    """By its whole name, or by its section if that has no other."""
    targets = targets_of(ruleset)
    name = spelled(str(called), targets)
    if name in targets:
        return targets[name]
    section = name.strip().partition(" ")[0]
    under = [each for each in targets.values() if each.section.casefold() == section.casefold()]
    if under and section != name.strip():
        raise unknown("function", name, [each.name for each in under])
    if len(under) == 1:
        return under[0]
    if under:
        names = listed([repr(each.name) for each in under], "or")
        raise BiosError(f"Section {section} has {len(under)} functions. Name one: {names}.")
    raise _no_function(ruleset, section, name)


def section_called(ruleset: "Ruleset[Any, Any]", called: object) -> str:
    """The id of a section that has a function, as the rulebook spells it."""
    sections = {each.section for each in targets_of(ruleset).values()}
    section = str(called)
    if section not in sections and (section := spelled(section, sections)) not in sections:
        raise _no_function(ruleset, section, called)
    return section


def _no_function(ruleset: "Ruleset[Any, Any]", section: str, typed: object) -> BiosError:
    from .guide import guide_of

    if section in guide_of(ruleset):
        return BiosError(
            f"Section {section} has no function of its own. Its `.source` in bios.rulebook() "
            "shows which rule applies it: name that one."
        )
    sections = dict.fromkeys(each.section for each in targets_of(ruleset).values())
    return unknown("section", typed, sections)
