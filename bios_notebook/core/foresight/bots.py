"""The bots that every game has beside its own: `search`, and those that users write."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any

from ..decisions import Option
from ..errors import BiosError, unknown
from ..ruleset import Json, Situation
from .lookahead import Lookahead

# The playouts for one decision, and the gain in winning chances that is worth a change of mind.
BUDGET = 24
_MARGIN = 0.01


def _lookahead(situation: Situation[Any, Any]) -> Lookahead:
    assert situation.so_far, "only an engine's own bots can look ahead"
    return Lookahead(*situation.so_far(), situation.ask.seat)


def search(situation: Situation[Any, Any]) -> Option[Any]:
    """Try the options on the same few draws, halving the field, and by default follow `greedy`."""
    ahead, ask, dice = _lookahead(situation), situation.ask, situation.random
    ruleset = ahead.engine.ruleset
    usual = ruleset.bots[ruleset.best_bot](situation)
    if situation.state.turn == 0:
        return usual
    others = [option for option in ask.options if option is not usual]
    field = [usual, *dice.sample(others, min(len(others), BUDGET // 3))]
    totals, spent, rounds = dict.fromkeys(field, 0.0), 0, 0
    while len(field) > 1 and spent + len(field) <= BUDGET:
        seed, spent, rounds = dice.getrandbits(32), spent + len(field), rounds + 1
        for option in field:
            totals[option] += ahead.playout(option.name, seed, turns=1).shares[str(ask.seat)]
        rivals = sorted(field[1:], key=totals.__getitem__, reverse=True)
        hopeful = [each for each in rivals if totals[each] > totals[usual] + _MARGIN * rounds]
        field = [usual, *hopeful[: max(len(rivals) // 2, 1)]]
    return field[1] if len(field) > 1 else usual


class Question:
    """What a user's bot is given. It holds only what the seat may know."""

    def __init__(self, situation: Situation[Any, Any]) -> None:
        self._situation, ask = situation, situation.ask
        self.seat = str(ask.seat)
        self.rule = ask.rule
        self.prompt = ask.prompt
        self.options = [option.name for option in ask.options]

    @cached_property
    def _ahead(self) -> Lookahead:
        return _lookahead(self._situation)

    @property
    def random(self) -> Random:
        """Dice that give the same numbers whenever this game reaches this moment."""
        return self._situation.random

    @cached_property
    def position(self) -> Json:
        situation = self._situation
        return self._ahead.engine.ruleset.describe(situation.kit, situation.state)

    def advice(self, bot: str = "greedy") -> str:
        """What one of the kit's bots would choose."""
        bots = {**self._ahead.engine.ruleset.bots, "search": search}
        if not isinstance(bot, str) or bot not in bots:
            raise unknown("bot", bot, bots)
        return bots[bot](self._situation).name

    def chance(self, option: str, *, playouts: int = 4) -> float:
        """The seat's chance of winning after this option, as `search` would judge it."""
        if option not in self.options:
            raise unknown("option", option, self.options)
        if not (isinstance(playouts, int) and playouts > 0):
            raise BiosError(f"playouts must be a whole number above 0, not {playouts!r}.")
        # Every option meets the same draws, so that luck does not pick among them.
        seeds = range(self._first_seed, self._first_seed + playouts)
        return sum(self._ahead.playout(option, s, 1).shares[self.seat] for s in seeds) / playouts

    @cached_property
    def _first_seed(self) -> int:
        return self.random.getrandbits(32)


def own(name: str, function: Callable[[Question], object]) -> Callable[..., Option[Any]]:
    """A user's function, as a bot."""

    def bot(situation: Situation[Any, Any]) -> Option[Any]:
        answer, ask = function(Question(situation)), situation.ask
        if option := ask.find(str(answer)):
            return option
        told = f"The bot {name!r} chose {answer!r}, which is not an option here. {ask.prompt}"
        raise BiosError(f"{told} It must return one of question.options.")

    return bot
