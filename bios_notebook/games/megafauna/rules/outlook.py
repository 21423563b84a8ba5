"""Whether a Creeple would survive somewhere, worked out before it moves."""

from typing import NamedTuple

from ..kit import Kit
from ..species import Species
from ..state import Contest, State
from . import ecology, ladders
from .reasons import Reasons


class Outlook(NamedTuple):
    """At one Trophic Level: the `reasons` that bar it, or else its `contest`, if it has one."""

    biome: str
    level: str
    reasons: Reasons = ()
    contest: Contest | None = None

    @property
    def survives(self) -> bool:
        """A tie between one owner's Species counts, since the owner picks the winner."""
        if self.reasons:
            return False
        rung = self.contest and self.contest.decider
        return not (rung and self.contest and rung.loser == self.contest.invader)

    @property
    def rule(self) -> str:
        if self.reasons:
            return self.reasons[0].rule
        if not self.contest:
            return "F6"
        rung = self.contest.decider
        return rung.rule if rung else f"{self.contest.rungs[-1].rule}a"

    @property
    def text(self) -> str:
        if self.reasons:
            return f"Not as {self.level}: {self.reasons[0].text}"
        if not self.contest:
            return f"As {self.level} it would live here, with no contest."
        rung, rival = self.contest.decider, self.contest.resident
        if not rung:
            return f"As {self.level} it would tie with the {rival}, and their owner would choose."
        verb = "beat" if self.survives else "lose to"
        figures = f"{rung.title}, {rung.invader} against {rung.resident}"
        if rung.rule == "G3":
            figures = f"only {'the rival' if self.survives else 'this one'} can be eaten there"
        return f"As {self.level} it would {verb} the {rival} ({figures})."


def outlook(kit: Kit, state: State, species: Species, biome: str, level: str) -> Outlook:
    if reasons := ecology.why_barred(kit, state, species, biome, level):
        return Outlook(biome, level, reasons)
    resident = state.at(biome, level)
    contest = ladders.ladder(kit, state, biome, level, resident, species) if resident else None
    return Outlook(biome, level, (), contest)


def survives(kit: Kit, state: State, species: Species, biome: str, level: str) -> bool:
    """`outlook(...).survives`, working out no more than decides it."""
    if ecology.why_barred(kit, state, species, biome, level):
        return False
    resident = state.at(biome, level)
    return (
        not resident or ladders.loser(kit, state, biome, level, resident, species) != species.name
    )


def outlooks(kit: Kit, state: State, species: Species, biome: str) -> list[Outlook]:
    return [outlook(kit, state, species, biome, level) for level in kit.levels]
