"""Many `greedy` games, on one core and on two."""

from functools import partial
from time import perf_counter

from figures import PLAYERS, Figure, timed

import bios_notebook as bios

GAMES, SECONDS, SPEED_UP = 400, 60, 1.7
FEW_GAMES = 15


def play(name, games, workers=None):
    bios.simulate(name, games, players=PLAYERS, bots="greedy", workers=workers, progress=False)


def measure():
    play("origins", 1)
    by_the_wall = partial(timed, play, "origins", GAMES, clock=perf_counter)
    (one, _), (two, _) = by_the_wall(1), by_the_wall(2)
    what = f"{GAMES} `greedy` games of `origins`"
    yield Figure(f"{what}, one core", f"{one:.1f} s", f"{SECONDS} s", one <= SECONDS)
    measured = f"{two:.1f} s, {one / two:.2f} times as fast"
    yield Figure(f"{what}, two workers", measured, f"{SPEED_UP:.2f}", one / two >= SPEED_UP)
    for name in ("megafauna", "origins2007"):
        play(name, 1)
        seconds, _ = timed(play, name, FEW_GAMES)
        yield Figure(f"A `greedy` game of `{name}`", f"{seconds / FEW_GAMES:.2f} s")
