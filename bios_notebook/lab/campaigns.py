"""Seeded campaigns between bots, with the invariants checked after every step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..core.errors import IllegalChoice
from ..core.game import session_of
from ..games.campaign import CAMPAIGN
from ..games.library import new_game
from .soak import Outcome, play_watched

# The games that a campaign starts with, in rotation: player count and variants.
_STARTS = (
    (2, ()),
    (3, ()),
    (4, ("apomorphies",)),
    (3, ("tooth-and-claw",)),
    (1, ("solitaire-earth",)),
    (2, ("from-genesis",)),
    (2, ("venus-plant-vs-animal",)),
    (1, ("mars",)),
    (3, ("venus-animals",)),
)


@dataclass
class Report:
    to: str
    outcomes: list[Outcome] = field(default_factory=list)
    refusals: Counter[str] = field(default_factory=Counter)

    @property
    def failures(self) -> list[Outcome]:
        return [each for each in self.outcomes if each.failure or not each.finished]

    def __str__(self) -> str:
        ended = len(self.outcomes) - len(self.failures)
        lines = [f"Into {self.to}: {ended} played to the end, {self.refusals.total()} refused"]
        lines += [f"  {count} refused. {why}" for why, count in self.refusals.most_common()]
        lines += [f"  seed {e.seed}: {e.failure or 'met the turn cap'}" for e in self.failures]
        return "\n".join(lines)


def soak_campaigns(to: str, seeds: Sequence[int]) -> Report:
    report, ways = Report(to), [way for way in CAMPAIGN.ways if way.to == to]
    for seed in seeds:
        players, variants = _STARTS[seed % len(_STARTS)]
        # Half of those into Bios: Origins are short games, which only that one accepts.
        long = ["long-game"] * (to != "origins" or seed % 2)
        first = new_game("megafauna", players, seed, variants=[*variants, *long], bots="greedy")
        first.step("game")
        way = ways[seed // len(_STARTS) % len(ways)]
        try:
            engine = CAMPAIGN.next_engine(session_of(first), to, variants=way.variants)
        except IllegalChoice as refusal:
            report.refusals[str(refusal)] += 1
        else:
            report.outcomes.append(play_watched(engine))
    return report
