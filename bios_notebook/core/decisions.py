"""Options, the reasons against them, and the questions that rules ask."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from .errors import IllegalChoice, suggest
from .sentences import counted, sentence
from .steps import Fact

V_co = TypeVar("V_co", covariant=True)


@dataclass(slots=True, repr=False, eq=False)
class Option(Generic[V_co]):
    """One answer to a decision. Its name is stored in saves, so it never changes.

    `thing` is the scene id of what stands for it on the table, and `rule` the
    section that explains it, where that differs from the decision's.
    """

    name: str
    value: V_co
    thing: str = ""
    rule: str = ""

    def __eq__(self, other: object) -> bool:
        """An option equals its name, so that `"skip" in decision.options` works."""
        return self.name == (other.name if isinstance(other, Option) else other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __dir__(self) -> list[str]:
        """What users are offered. `value` is the rules' own."""
        return ["name", "rule", "thing"]

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return repr(self.name)


@lru_cache(maxsize=8192)
def plain(name: str, kind: str = "") -> Option[str]:
    """The option whose value is its name. Options never change, so decisions share these."""
    return Option(name, name, kind and f"{kind}:{name}")


def named(kind: str, names: Iterable[str]) -> list[Option[str]]:
    """An option for each thing of one kind, called by the thing's own name."""
    return [plain(name, kind) for name in names]


class Pool(Sequence[Option[str]]):
    """What a draw may give. Chance reads only the `names`, so each option is made when read."""

    __slots__ = ("names",)

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)

    def __len__(self) -> int:
        return len(self.names)

    def __iter__(self) -> Iterator[Option[str]]:
        return map(plain, self.names)

    def __getitem__(self, index: Any) -> Any:
        return Pool(self.names[index]) if isinstance(index, slice) else plain(self.names[index])


class Reason:
    """An unmet condition: its section, the numbers compared, and what would meet it."""

    __slots__ = ("_template", "facts", "rule")

    def __init__(self, rule: str, template: str, /, **facts: Fact) -> None:
        self.rule = rule
        self._template = template
        self.facts = facts

    @property
    def text(self) -> str:
        return sentence(self._template, self.facts)

    def __dir__(self) -> list[str]:
        return ["rule", "text"]

    def __repr__(self) -> str:
        return f"[{self.rule}] {self.text}"


def allowed(reasons: Iterable[Reason]) -> bool:
    """Whether a check finds nothing, without running it past its first finding."""
    for _ in reasons:
        return False
    return True


@dataclass(frozen=True, repr=False)
class Refusal:
    """An option that the rules forbid just now, with every reason.

    One that is not `listed` is too remote to show unless somebody tries it.
    """

    option: str
    reasons: tuple[Reason, ...] = field(compare=False)
    thing: str = ""
    listed: bool = True

    @property
    def rule(self) -> str:
        return self.reasons[0].rule

    @property
    def text(self) -> str:
        return " ".join(reason.text for reason in self.reasons)

    def __repr__(self) -> str:
        return f"{self.option}: [{self.rule}] {self.text}"


class Refusals(list[Refusal]):
    """They print one to a line, with the remote ones only counted."""

    def __repr__(self) -> str:
        lines = [repr(refusal) for refusal in self if refusal.listed]
        if remote := len(self) - len(lines):
            lines.append(f"({counted(remote, 'far-fetched option')} not shown.)")
        return "\n".join(lines) or "Nothing is refused here."


@dataclass(slots=True)
class Ask:
    """What a rule yields. With no seat it asks chance, and `topic` names the stream.

    `refuse` reads the live state, so it is only right while the rule is waiting.
    `knowers` are the seats that learn the answer to a secret question; None means everybody.
    `lots` is what the kit draws from, if not the options, with the option that each lot means.
    A draw `from_deck` may turn up a card that the set lacks.
    """

    seat: str | None
    rule: str
    topic: str
    template: str
    facts: Mapping[str, Fact]
    options: Sequence[Option[Any]]
    refuse: Callable[[], Iterable[Refusal]] = tuple
    knowers: tuple[str, ...] | None = None
    lots: Mapping[str, str] | None = None
    from_deck: bool = False

    def seen_by(self, viewer: str | None) -> "Ask":
        """Another seat's secret question has no options, no refusals and no facts.

        A draw is left whole: it is shown only to somebody who dictates chance.
        """
        if self.knowers is None or self.seat is None or viewer in self.knowers:
            return self
        template = "{seat} is choosing in secret." if self.facts else self.template
        return Ask(self.seat, self.rule, self.topic, template, {}, (), tuple, self.knowers)

    @property
    def prompt(self) -> str:
        return sentence(self.template, {"seat": self.seat, **self.facts})

    def find(self, name: str) -> Option[Any] | None:
        if type(self.options) is Pool:
            return plain(name) if name in self.options.names else None
        for option in self.options:
            if option.name == name:
                return option
        return None


class Decision:
    """A question waiting for `seat`, or for chance when `seat` is None."""

    def __init__(self, ask: Ask, refusals: Callable[[], Iterable[Refusal]]) -> None:
        self.seat = ask.seat
        self.rule = ask.rule
        self.prompt = ask.prompt
        self.options = list(ask.options)
        self._refusals = refusals

    @cached_property
    def refusals(self) -> Refusals:
        return Refusals(self._refusals())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return "\n".join([f"[{self.rule}] {self.prompt}", *(f"- {o}" for o in self.options)])


def option_named(decision: Decision, wanted: object) -> Option[Any]:
    """The legal option of that name, in any letter case, or else an `IllegalChoice` saying why."""
    if wanted in decision.options:
        return next(option for option in decision.options if option == wanted)
    name = " ".join(str(wanted).split()).casefold()
    for option in decision.options:
        if option.name.casefold() == name:
            return option
    for refusal in decision.refusals:
        if refusal.option.casefold() == name:
            message = f"{refusal.option!r} is not allowed ({refusal.rule}). {refusal.text}"
            raise IllegalChoice(message, refusal.rule)
    names = [option.name for option in decision.options]
    message = f"{str(wanted)!r} is not an option here ({decision.rule}). {decision.prompt}"
    raise IllegalChoice(f"{message} {suggest(wanted, names)}", decision.rule)
