"""Whole games between bots, keeping no history. They match a `Session` move for move."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from . import chance
from .engine import Engine
from .play import Play
from .ruleset import Situation


def play_out(
    engine: Engine, state: Any = None, watch: Callable[[str, Any], None] | None = None
) -> Any:
    """Play from a phase's start, by default setup, and return the last state.

    Every seat needs a bot. `watch` is given the section and the state after each step.
    """
    state = engine.ruleset.unboxed(engine.kit) if state is None else state.copy()
    play = Play(state, engine.kit, record=False)
    if watch:
        play.watch = lambda section: watch(section, state)
    for _ in phases(engine, play):
        pass
    return state


def phases(engine: Engine, play: Play[Any, Any], given: Iterable[str] = ()) -> Iterator[None]:
    """Play on to the end, pausing before each phase. The first answers are those `given`."""
    ruleset, setup, kit, state = engine.ruleset, engine.setup, engine.kit, play.state
    bots = {seat: engine.bot(name) for seat, name in setup.bots.items()}
    seed, answers, names = setup.seed, 0, iter(given)
    # Only a bot that looks ahead needs each phase's start, and copying it takes time.
    looks_ahead = not ruleset.bots.keys() >= set(setup.bots.values())
    start, in_phase = state, list[str]()

    def so_far() -> tuple[Engine, Any, list[str]]:
        return engine, start, in_phase

    while not engine.stops_at(state):
        yield
        start = state.copy() if looks_ahead else state
        in_phase.clear()
        flow = ruleset.phase(play)
        ask = next(flow, None)
        while ask:
            if (name := next(names, None)) is not None:
                option = ask.find(name)
                assert option, f"{name!r} is not an option here"
            elif ask.seat is None:
                option = chance.outcome(seed, ask)
            else:
                option = bots[ask.seat](Situation(ruleset, ask, state, kit, seed, answers, so_far))
            in_phase.append(option.name)
            answers += 1
            try:
                ask = flow.send(option)
            except StopIteration:
                break
