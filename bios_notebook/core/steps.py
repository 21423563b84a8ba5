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
    secret: Secret | None = None
    # The names of the house rules that change this section, if any do.
    house_rule: str = ""
    _seen: "dict[str | None, Step] | None" = field(default=None, init=False, compare=False)

    def seen_by(self, viewer: str | None) -> "Step":
        """This step and its causes as a seat, or a bystander, may read them.

        A viewer always gets the same object, because effects find their cause by identity.
        """
        parent = self.parent and self.parent.seen_by(viewer)
        if parent is self.parent and not self.secret:
            return self
        self._seen = self._seen or {}
        if viewer not in self._seen:
            template, facts = self._template, self.facts
            if self.secret and viewer not in self.secret.knowers:
                template = self.secret.cover
                facts = {key: facts[key] for key in facts if key in fields(template)}
            self._seen[viewer] = Step(self.rule, self.seat, template, facts, parent)
            self._seen[viewer].house_rule = self.house_rule
        return self._seen[viewer]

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

    @property
    def outlined(self) -> str:
        return "  " * self.depth + repr(self)

    def __repr__(self) -> str:
        return f"[{self.rule}] {self.text}"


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
        return "\n".join(step.outlined for step in self)
