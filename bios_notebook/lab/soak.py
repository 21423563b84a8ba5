"""Many seeded games between bots, with the invariants checked after every step."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..core.engine import Engine
from ..core.errors import BiosError
from ..core.playout import play_out
from ..core.sentences import counted
from ..core.setups import new_setup
from ..games import find

_FAILURES_SHOWN = 5


@dataclass(frozen=True)
class Batch:
    """Games that differ only in their seed."""

    game: str
    players: int
    bot: str
    variants: tuple[str, ...] = ()

    def __str__(self) -> str:
        rules = " + ".join(self.variants) or "basic"
        return f"{rules}, {counted(self.players, 'player')}, {self.bot}"


@dataclass(frozen=True)
class Outcome:
    seed: int
    finished: bool = False
    failure: str = ""


@dataclass(frozen=True)
class Report:
    batch: Batch
    outcomes: Sequence[Outcome]

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.failure]

    @property
    def finished(self) -> float:
        """The share of games that ended by the rules, and not at the turn cap."""
        return sum(outcome.finished for outcome in self.outcomes) / len(self.outcomes)

    def __str__(self) -> str:
        games, failures = counted(len(self.outcomes), "game"), self.failures
        lines = [f"{self.batch}: {games}, {self.finished:.1%} finished, {len(failures)} failed"]
        lines += [f"  seed {each.seed}: {each.failure}" for each in failures[:_FAILURES_SHOWN]]
        if rest := failures[_FAILURES_SHOWN:]:
            lines.append("  and seeds " + ", ".join(str(each.seed) for each in rest))
        return "\n".join(lines)


class _Broken(Exception):
    """Stops a game at the step that broke an invariant."""


def batches(
    game: str,
    rule_sets: Iterable[Sequence[str]] = ((),),
    bots: Sequence[str] = (),
    players: Sequence[int] = (),
) -> list[Batch]:
    """A batch for each list of variants, each player count that it allows, and each bot."""
    ruleset = find(game)
    counts = players or range(1, len(ruleset.seat_names) + 1)
    found: list[Batch] = []
    refusals: list[BiosError] = []
    for variants in rule_sets:
        for count in counts:
            try:
                new_setup(ruleset, count, variants=variants)
            except BiosError as refusal:
                refusals.append(refusal)
                continue
            for bot in bots or ruleset.bots:
                new_setup(ruleset, count, variants=variants, bots=bot)
                found.append(Batch(game, count, bot, tuple(variants)))
    if refusals and not found:
        raise refusals[-1]
    return found


def play_checked(batch: Batch, seed: int) -> Outcome:
    ruleset = find(batch.game)
    engine = Engine(ruleset, new_setup(ruleset, batch.players, seed, batch.variants, batch.bot))
    return play_watched(engine)


def play_watched(engine: Engine) -> Outcome:
    ruleset, seed = engine.ruleset, engine.setup.seed

    def check(section: str, state: Any) -> None:
        if faults := ruleset.faults(engine.kit, state):
            raise _Broken(f"turn {state.turn}, after {section}: {' '.join(faults)}")

    try:
        return Outcome(seed, finished=ruleset.is_over(play_out(engine, watch=check)))
    except _Broken as broken:
        return Outcome(seed, failure=str(broken))
    except Exception as error:  # A crash is a finding, and must not hide the other seeds.
        return Outcome(seed, failure=f"{type(error).__name__}: {error}")


def soak(plan: Iterable[Batch], seeds: Sequence[int], workers: int = 1) -> Iterator[Report]:
    """Each batch's report, as soon as its games are played."""
    with ExitStack() as stack:
        pool = ProcessPoolExecutor(workers) if workers > 1 else None
        if pool:
            stack.callback(pool.shutdown, cancel_futures=True)
        for batch in plan:
            play = partial(play_checked, batch)
            yield Report(batch, list(pool.map(play, seeds) if pool else map(play, seeds)))
