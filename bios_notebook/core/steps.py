"""The record of one rule application."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, SupportsIndex, overload

from .sentences import fields, sentence

Fact = str | int | tuple[str, ...]


def things_in(facts: Mapping[str, Fact]) -> frozenset[str]:
    """The scene ids that facts name: `spot_from="Egypt"` names `spot:Egypt`."""
    return frozenset(
        f"{key.partition('_')[0]}:{name}"
        for key, fact in facts.items()
        if not isinstance(fact, int)
        for name in (fact if isinstance(fact, tuple) else (fact,))
    )


class Secret(NamedTuple):
    """Who may read a step, and the template that everybody else reads instead."""

    knowers: tuple[str, ...]
    cover: str


@dataclass(slots=True, repr=False)
class Step:
    """One thing that happened, under the section `rule`, caused by the step `parent`."""

    rule: str
    seat: str | None
    _template: str
    facts: Mapping[str, Fact]
    parent: "Step | None" = None
    _secret: Secret | None = None
    # The names of the house rules that change this section, if any do.
    house_rule: str = ""
    _seen: "dict[str | None, Step] | None" = field(default=None, init=False, compare=False)

    @property
    def text(self) -> str:
        text = sentence(self._template, {"seat": self.seat, **self.facts})
        return f"{text} (House rule: {self.house_rule}.)" if self.house_rule else text

    @property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0

    @property
    def things(self) -> frozenset[str]:
        return things_in(self.facts)

    def __dir__(self) -> list[str]:
        """What users are offered. The facts' keys are the rules' own, and may change."""
        return ["depth", "house_rule", "parent", "rule", "seat", "text"]

    def __repr__(self) -> str:
        return f"[{self.rule}] {self.text}"


def step_seen_by(step: Step, viewer: str | None) -> Step:
    """The step and its causes as a seat, or a bystander, may read them.

    A viewer always gets the same object, because effects find their cause by identity.
    """
    parent, secret = step.parent and step_seen_by(step.parent, viewer), step._secret
    if parent is step.parent and not secret:
        return step
    seen = step._seen = step._seen or {}
    if viewer not in seen:
        template, facts = step._template, step.facts
        if secret and viewer not in secret.knowers:
            template = secret.cover
            facts = {key: facts[key] for key in facts if key in fields(template)}
        seen[viewer] = Step(step.rule, step.seat, template, facts, parent, None, step.house_rule)
    return seen[viewer]


def outlined(step: Step) -> str:
    return "  " * step.depth + repr(step)


class Log(list[Step]):
    """Steps in order. It prints as an outline of causes and their effects."""

    @overload
    def __getitem__(self, index: SupportsIndex) -> Step: ...

    @overload
    def __getitem__(self, index: slice) -> "Log": ...

    def __getitem__(self, index: SupportsIndex | slice) -> "Step | Log":
        if isinstance(index, slice):
            return Log(super().__getitem__(index))
        return super().__getitem__(index)

    def __repr__(self) -> str:
        return "\n".join(map(outlined, self))
