"""Whole games between bots, keeping no history. They match a `Session` move for move."""

from collections.abc import Callable
from typing import Any

from . import chance
from .engine import Engine, Run
from .play import Play
from .ruleset import Situation


def play_out(
    engine: Engine, state: Any = None, watch: Callable[[str, Any], None] | None = None
) -> Any:
    """Play from a phase's start, by default setup, and return the last state.

    Every seat needs a bot. `watch` is given the section and the state after each step.
    """
    ruleset, setup, kit = engine.ruleset, engine.setup, engine.kit
    state = ruleset.unboxed(kit) if state is None else state.copy()
    bots = {seat: ruleset.bots[name] for seat, name in setup.bots.items()}
    play = Play(state, kit, record=False)
    if watch:
        play.watch = lambda section: watch(section, state)
    answers = 0
    while not engine.stops_at(state):
        run = Run(ruleset, play)
        run.resume()
        while ask := run.ask:
            if ask.seat is None:
                run.resume(chance.outcome(setup.seed, ask))
            else:
                situation = Situation(ruleset, ask, state, kit, setup.seed, answers)
                run.resume(bots[ask.seat](situation))
            answers += 1
    return state
