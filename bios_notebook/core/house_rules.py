"""House rules: a named number changed, or a section's function replaced by a user's own."""

import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import limits
from .errors import BiosError, check_function, is_whole, unknown
from .sentences import listed
from .targets import target_called

if TYPE_CHECKING:
    from .calls import Call
    from .ruleset import Json, Ruleset

Replacement = Callable[["Call"], Any]


@dataclass(frozen=True)
class Number:
    """A figure that a house rule may change. `_at` is its path in the game's tables."""

    name: str
    means: str
    value: int
    least: int
    most: int
    rules: tuple[str, ...]
    _at: tuple[str | int, ...]

    def __repr__(self) -> str:
        span = f"{self.least} to {self.most}"
        return f"<{self.value}: {self.means} ({', '.join(self.rules)}; {span})>"


@dataclass(frozen=True)
class HouseRule:
    """`target` is a number's name, with its `value`, or a section and its function's name."""

    game: str
    name: str
    target: str
    rules: tuple[str, ...]
    value: int | None = None
    function: Replacement | None = None
    _ruleset: "Ruleset[Any, Any]" = field(kw_only=True, compare=False)

    def __repr__(self) -> str:
        return f"<House rule on {listed(self.rules)}: {self.name}>"


@cache
def numbers_in(folder: Path) -> dict[str, Number]:
    """The named numbers of the game whose data is in this folder."""
    if not (folder / "numbers.toml").exists():
        return {}
    entries, tables = (
        tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))
        for name in ("numbers", "tables")
    )
    found = {}
    for name, entry in entries.items():
        value: Any = tables
        for key in entry["at"]:
            value = value[key]
        least, most = entry["range"]
        rules, at = tuple(entry["rules"]), tuple(entry["at"])
        found[name] = Number(name, entry["means"], value, least, most, rules, at)
    return found


def numbers_of(ruleset: "Ruleset[Any, Any]") -> dict[str, Number]:
    return dict(numbers_in(ruleset.folder / "data"))


def _checked_name(name: object) -> str:
    if not (isinstance(name, str) and 0 < len(name.strip()) <= limits.NAME):
        raise BiosError(f"A house rule's name is a text of 1 to {limits.NAME} characters.")
    return unicodedata.normalize("NFC", " ".join(name.split()))


def _for_number(
    ruleset: "Ruleset[Any, Any]", number: Number, value: object, name: str | None
) -> HouseRule:
    if not (is_whole(value) and number.least <= (figure := int(value)) <= number.most):
        span = f"a whole number from {number.least} to {number.most}"
        raise BiosError(f"{number.name!r} must be {span}, not {value!r}.")
    name = f"{number.name} is {figure}, not {number.value}" if name is None else name
    return HouseRule(
        ruleset.name, _checked_name(name), number.name, number.rules, figure, _ruleset=ruleset
    )


def house_rule(
    ruleset: "Ruleset[Any, Any]", target: object, change: object, name: str | None
) -> HouseRule:
    target, numbers = " ".join(str(target).split()), numbers_of(ruleset)
    if not callable(change):
        by_folded = {each.casefold(): number for each, number in numbers.items()}
        if target.casefold() not in by_folded:
            raise unknown("named number", target, numbers)
        return _for_number(ruleset, by_folded[target.casefold()], change, name)
    if target in numbers:
        raise BiosError(f"{target!r} is a number, so give its new value and not a function.")
    found = target_called(ruleset, target)
    check_function(change, "A house rule's", "call")
    if name is None:
        name = getattr(change, "__name__", "").replace("_", " ").strip("<> ") or found.name
    name, rules = _checked_name(name), (found.section,)
    return HouseRule(ruleset.name, name, found.name, rules, function=change, _ruleset=ruleset)


def checked_house_rules(ruleset: "Ruleset[Any, Any]", given: object) -> tuple[HouseRule, ...]:
    """One house rule, a list of them, or `{number's name: value}`."""
    if isinstance(given, Mapping):
        given = [house_rule(ruleset, target, change, None) for target, change in given.items()]
    rules = tuple(given) if isinstance(given, list | tuple) else () if given is None else (given,)
    for index, each in enumerate(rules):
        if not isinstance(each, HouseRule):
            raise BiosError(f"{each!r} is not a house rule. Make one with bios.house_rule().")
        if each.game != ruleset.name:
            raise BiosError(f"The house rule {each.name!r} is for {each.game}, not {ruleset.name}.")
        for other in rules[:index]:
            if other.target == each.target or other.name == each.name:
                clash = f"change {each.target}" if other.target == each.target else "have one name"
                raise BiosError(f"{other.name!r} and {each.name!r} both {clash}. Leave one out.")
    return rules


def describe_house_rules(rules: Iterable[HouseRule]) -> "list[Json]":
    """A number is stored with its value. A function is only named, since code is never stored."""
    return [
        {
            "name": each.name,
            "target": each.target,
            **({} if each.function else {"value": each.value}),
        }
        for each in rules
    ]


def restore_house_rules(
    ruleset: "Ruleset[Any, Any]", stored: object, given: object = None
) -> tuple[HouseRule, ...]:
    """Those that were stored, taking each function from the `given` rule of the same name."""
    from .stored.schemas import HouseRules, validated

    entries = validated(HouseRules, {"house_rules": stored}, "The setup").house_rules
    functions = [each for each in entries if each.value is None]
    if isinstance(given, list | tuple):
        # A campaign's save holds two games, which are both given the one list.
        given = [each for each in given if getattr(each, "game", ruleset.name) == ruleset.name]
    supplied = {
        each.name: each for each in checked_house_rules(ruleset, given if functions else ())
    }
    if missing := [f"{e.name!r} (on {e.target})" for e in functions if e.name not in supplied]:
        raise BiosError(
            f"This game needs the house rule {listed(missing)}. Its code is not stored: make it "
            "again with bios.house_rule() under that name, and pass it as house_rules=[...]."
        )
    for each in functions:
        if supplied[each.name].target != each.target:
            raise BiosError(f"In this game, the house rule {each.name!r} replaces {each.target}.")
    return tuple(
        supplied[e.name] if e.value is None else house_rule(ruleset, e.target, e.value, e.name)
        for e in entries
    )


def _with_value(table: Any, at: tuple[str | int, ...], value: int) -> Any:
    """A copy of only what lies on the path, since the printed tables are shared."""
    if not at:
        return value
    changed = table.copy()
    changed[at[0]] = _with_value(table[at[0]], at[1:], value)
    return changed


def with_numbers(tables: "Json", folder: Path, rules: Iterable[HouseRule]) -> "Json":
    for each in rules:
        if each.value is not None:
            tables = _with_value(tables, numbers_in(folder)[each.target]._at, each.value)
    return tables


def marks_of(rules: Iterable[HouseRule]) -> dict[str, str]:
    """For each section that they change, their names."""
    names: dict[str, list[str]] = {}
    for each in rules:
        for section in each.rules:
            names.setdefault(section, []).append(each.name)
    return {section: "; ".join(each) for section, each in names.items()}
