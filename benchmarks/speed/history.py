"""Moving about in a game's history, and what a long history costs."""

import os
import tracemalloc
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from figures import PLAYERS, Figure, timed

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games import NAMES

MOST_MS, ALIKE_MS = 5, 0.05
SAMPLES, REPEATS, ROUNDS = 150, 3, 4
SHORT_TURNS, LONG_TURNS, MOST_TIMES = 100, 1000, 12
# Windows counts CPU time in ticks far longer than a move.
CLOCK = perf_counter if os.name == "nt" else process_time
PASSES = ("skip", "done")


def jump(session, cursor):
    session.seek(cursor)
    return session


def undo(session, _cursor):
    session.undo()
    return session


def fork(session, _cursor):
    return session.fork()


def milliseconds(session, move, cursor):
    """The move, with the replay that gives its state. No run is left live to spare it that."""
    times = []
    for _ in range(REPEATS):
        session.seek(cursor)
        session.engine._live = None
        start = CLOCK()
        _ = move(session, cursor).state
        times.append(CLOCK() - start)
    return 1000 * min(times)


def sampled(session, move):
    """The medians of the first and last quarters of a game, and the worst time of all."""
    end = session.line[-1].end
    first = next(node.end for node in session.line if node.answer and node.answer.seat)
    cursors = range(first, end, max((end - first) // SAMPLES, 1))
    times = [milliseconds(session, move, cursor) for cursor in cursors]
    quarter = len(times) // 4
    return median(times[:quarter]), median(times[-quarter:]), max(times)


def moves():
    for name in NAMES:
        game = bios.new_game(name, PLAYERS, 1, bots="greedy")
        game.step("game")
        for move in (undo, fork, jump):
            early, late, worst = sampled(session_of(game), move)
            measured = f"{early:.2f} ms early, {late:.2f} late, {worst:.2f} at worst"
            what = f"{move.__name__.title()}, `{name}`"
            yield Figure(what, measured, f"{MOST_MS} ms", worst < MOST_MS)
    # Here every turn is alike, so only the length of the history differs.
    session = session_of(passing("origins", LONG_TURNS))
    for move in (undo, fork, jump):
        early, late, _ = sampled(session, move)
        yield Figure(
            f"{move.__name__.title()} in {LONG_TURNS:,} turns of passing, `origins`",
            f"{early:.3f} ms early, {late:.3f} late",
            f"within {ALIKE_MS} ms",
            late < early + ALIKE_MS,
        )


def passing(name, turns):
    game = bios.new_game(name, PLAYERS, 1, turn_cap=turns)
    while decision := game.decision:
        game.choose(next((o for o in decision.options if o in PASSES), decision.options[0]))
    assert not game.result.finished
    return game


def peak_bytes(work, *arguments):
    tracemalloc.start()
    try:
        work(*arguments)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def jobs(name, turns, folder):
    game, path = passing(name, turns), Path(folder, f"{turns}.json")
    return {"Play": (passing, name, turns), "Save": (game.save, path), "Load": (bios.load, path)}


def growth(what, short, long):
    """The two take turns, and for equally long, so that the machine's moods touch both alike."""
    times = LONG_TURNS // SHORT_TURNS
    rounds = [
        (mean(timed(*short)[0] for _ in range(times)), timed(*long)[0]) for _ in range(ROUNDS)
    ]
    brief, seconds = map(min, zip(*rounds, strict=True))
    size = peak_bytes(*long)
    time, memory = seconds / brief, size / peak_bytes(*short)
    measured = (
        f"{time:.1f} times the time ({seconds:.2f} s), "
        f"{memory:.1f} the memory ({size / 1e6:.1f} MB)"
    )
    return Figure(what, measured, f"{MOST_TIMES}", max(time, memory) <= MOST_TIMES)


def length():
    # Megafauna ends after a fixed number of turns, whatever its seats do.
    for name in ("origins", "origins2007"):
        with TemporaryDirectory() as folder:
            short, long = jobs(name, SHORT_TURNS, folder), jobs(name, LONG_TURNS, folder)
            for verb in short:
                what = f"{verb} {LONG_TURNS:,} turns against {SHORT_TURNS}, `{name}`"
                yield growth(what, short[verb], long[verb])
