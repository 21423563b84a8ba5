"""The record of one rule application."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import SupportsIndex, overload

from .sentences import sentence

Fact = str | int | tuple[str, ...]


def things_in(facts: Mapping[str, Fact]) -> frozenset[str]:
    """The scene ids that facts name: `spot_from="Egypt"` names `spot:Egypt`."""
    return frozenset(
        f"{key.partition('_')[0]}:{name}"
        for key, fact in facts.items()
        if not isinstance(fact, int)
        for name in (fact if isinstance(fact, tuple) else (fact,))
    )


@dataclass(slots=True, repr=False)
class Step:
    """One thing that happened, under the section `rule`, caused by the step `parent`."""

    rule: str
    seat: str | None
    _template: str
    facts: Mapping[str, Fact]
    parent: "Step | None" = None

    @property
    def text(self) -> str:
        return sentence(self._template, {"seat": self.seat, **self.facts})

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
