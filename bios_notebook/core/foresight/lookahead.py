"""Playing on from a decision without knowing what is hidden, to see who tends to win."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from .. import chance
from ..engine import Engine, Run
from ..ruleset import Situation
from . import prospects


class Outcome(NamedTuple):
    """Each seat's share of the win. One that the turn cap stopped is not `finished`."""

    shares: dict[str, float]
    finished: bool = True


class Lookahead:
    """One moment: a phase's start and the answers since, as the seat `viewer` may know it.

    With `sees_all`, hands stay as they are. The decks and dice are redrawn either way.
    """

    def __init__(
        self,
        engine: Engine,
        start: Any,
        answers: Sequence[str],
        viewer: str | None,
        sees_all: bool = False,
    ) -> None:
        self.engine = engine
        self._start, self._answers = start, tuple(answers)
        self._viewer, self._sees_all = viewer, sees_all

    @property
    def has_formula(self) -> bool:
        """Whether a playout can stop early, and be judged by `prospects`."""
        engine = self.engine
        return bool(engine.ruleset.features(engine.kit, self._start, engine.setup.seats[0]))

    def _resumed(self, seed: int) -> Run:
        ruleset, kit = self.engine.ruleset, self.engine.kit
        run = Run(ruleset, self.engine.play(self._start, record=False))
        run.resume()
        for name in self._answers:
            run.give(name)
        knowers = self.engine.setup.seats if self._sees_all else (self._viewer,)
        ruleset.redeal(kit, run.play.state, knowers, Random(seed))
        return run

    def playout(self, option: str | None, seed: int, turns: int | None = None) -> Outcome:
        """Take the option, and let the game's best quick bot play every seat from there.

        It stops after so many turns, counting this one, or else at the end of the game.
        """
        engine, ruleset = self.engine, self.engine.ruleset
        run, bot = self._resumed(seed), ruleset.bots[ruleset.best_bot]
        state, answers = run.play.state, 0
        last = self._start.turn + turns - 1 if turns and self.has_formula else None
        if option is not None:
            run.give(option)
        while True:
            while ask := run.ask:
                answers += 1
                if ask.seat is None:
                    run.resume(chance.outcome(seed, ask))
                else:
                    run.resume(bot(Situation(ruleset, ask, state, engine.kit, seed, answers)))
            if engine.stops_at(state):
                result = ruleset.result(engine.kit, state)
                winners = result.winners if result.finished else []
                # Allies all win, where rivals split a shared win.
                share = 1 / max(len(winners), 1) if self.has_formula else 1.0
                return Outcome({s: share * (s in winners) for s in result.scores}, result.finished)
            if last is not None and state.turn > last:
                return Outcome(prospects.chances(ruleset, engine.kit, state))
            run = Run(ruleset, run.play)
            run.resume()
