"""Estimates for a person: how good each option is, and who wins from here."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import sqrt
from statistics import fmean, variance
from time import monotonic
from typing import NamedTuple, Self

from ..engine import phase_so_far
from ..errors import BiosError
from ..intervals import Z95, wilson
from ..sentences import counted
from ..views import View
from .lookahead import Lookahead

SECONDS = 3.0
# Far more options than this could not each be tried in the time.
_MOST_OPTIONS = 12
_HORIZON = 2
# A few playouts may agree by luck, so every interval starts out this unsure.
_PRIOR_VARIANCE = 0.02


class Estimate(NamedTuple):
    """An option's or a seat's chance of winning, with its 95% interval."""

    name: str
    chance: float
    low: float
    high: float
    playouts: int

    def __str__(self) -> str:
        return f"{self.name}: {self.chance:.0%} ({self.low:.0%} to {self.high:.0%})"


class Estimates(Sequence[Estimate]):
    """Best first. `sharpen` plays more, and `method` says what the figures rest on."""

    def __init__(self, view: View) -> None:
        session = view.session
        if session.is_over or session.node.kept:
            raise BiosError("There is no play to look ahead from here. Go back to a decision.")
        phase = phase_so_far(session.node)
        answers = [node.answer.name for node in phase if node.answer]
        self._ahead = Lookahead(session.engine, phase[0].start, answers, view.viewer, view.whole)
        self._samples: dict[str, list[float]] = {}
        self._work = self._playouts()
        self.unfinished = 0

    def _playouts(self) -> Iterator[None]:
        raise NotImplementedError

    def _interval(self, samples: list[float]) -> tuple[float, float]:
        return wilson(sum(samples), len(samples))

    @property
    def method(self) -> str:
        raise NotImplementedError

    def sharpen(self, seconds: float = SECONDS, *, playouts: int | None = None) -> Self:
        """Play on for about so long, or else for exactly so many playouts."""
        amount = seconds if playouts is None else playouts
        if isinstance(amount, bool) or not isinstance(amount, int | float) or not amount > 0:
            raise BiosError(f"Give a number of seconds or of playouts above 0, not {amount!r}.")
        deadline = monotonic() + amount
        for done, _ in enumerate(self._work, 1):
            if monotonic() >= deadline if playouts is None else done >= playouts:
                break
        return self

    def _estimates(self) -> list[Estimate]:
        tried = {name: each for name, each in self._samples.items() if each}
        found = (Estimate(n, fmean(s), *self._interval(s), len(s)) for n, s in tried.items())
        return sorted(found, key=lambda each: -each.chance)

    def __len__(self) -> int:
        return len(self._estimates())

    def __getitem__(self, index: int) -> Estimate:  # type: ignore[override]
        return self._estimates()[index]

    def __repr__(self) -> str:
        return "\n".join([*map(str, self._estimates()), self.method])


class Chances(Estimates):
    """For each seat."""

    def _playouts(self) -> Iterator[None]:
        for seed in count():
            outcome = self._ahead.playout(None, seed)
            self.unfinished += not outcome.finished
            for seat, share in outcome.shares.items():
                self._samples.setdefault(seat, []).append(share)
            yield

    @property
    def method(self) -> str:
        games = counted(self[0].playouts, "game")
        bot = self._ahead.engine.ruleset.best_bot
        return (
            f"From {games} that {bot} bots played to the end, with the unseen cards reshuffled; "
            f"{self.unfinished} unfinished. The ranges are 95% intervals."
        )


def _may_see(view: View) -> bool:
    return view.whole or bool(view.ask and view.ask.seat == view.viewer)


class Advice(Estimates):
    """For each option of the decision, the asked seat's chance after it."""

    def __init__(self, view: View) -> None:
        ask, session = view.ask, view.session
        if not (ask and ask.seat) or (session.engine.ruleset.has_secrets and not _may_see(view)):
            raise BiosError("No choice of yours is waiting. Step on to a decision, or undo.")
        super().__init__(view)
        self._seat, engine = ask.seat, session.engine
        usual = session.advice(session.node, engine.ruleset.best_bot).name
        self._waiting = list(dict.fromkeys([usual, *(option.name for option in ask.options)]))
        self._turns = _HORIZON * engine.ruleset.turns_in_a_round(engine.kit)

    def _playouts(self) -> Iterator[None]:
        """The least tried goes next, on the same draws as the others had. Laggards drop out."""
        while True:
            field = self._waiting
            if all(len(self._samples.get(name, ())) > 1 for name in field):
                field = [each.name for each in self._estimates()[:_MOST_OPTIONS]]
            name = min(field, key=lambda each: len(self._samples.get(each, ())))
            samples = self._samples.setdefault(name, [])
            outcome = self._ahead.playout(name, len(samples), self._turns)
            self.unfinished += not outcome.finished
            samples.append(outcome.shares[self._seat])
            yield

    def _interval(self, samples: list[float]) -> tuple[float, float]:
        if len(samples) < 2 or not self._ahead.has_formula:
            return super()._interval(samples)
        mean, number = fmean(samples), len(samples)
        margin = Z95 * sqrt((variance(samples) + _PRIOR_VARIANCE / number) / number)
        return max(mean - margin, 0.0), min(mean + margin, 1.0)

    @property
    def method(self) -> str:
        total = counted(sum(map(len, self._samples.values())), "playout")
        bot = self._ahead.engine.ruleset.best_bot
        how = f"to the end, {self.unfinished} unfinished"
        if self._ahead.has_formula:
            how = f"for {_HORIZON} rounds, then judged by a formula fitted to their games"
        untried = len(self._waiting) - len(self)
        return (
            f"{self._seat}'s chance of winning, from {total} by {bot} bots {how}. "
            "The ranges are 95% intervals for the luck of the draw."
            + (f" {counted(untried, 'option')} not yet tried." if untried else "")
        )
