"""What an experiment adds to bare playouts: `python benchmarks/experiments.py`."""

from time import process_time

import bios_notebook as bios
from bios_notebook.core.engine import Engine
from bios_notebook.core.playout import play_out
from bios_notebook.core.setups import new_setup
from bios_notebook.games import NAMES, find


def bare(game, bot, games):
    ruleset = find(game)
    for seed in range(1, games + 1):
        play_out(Engine(ruleset, new_setup(ruleset, 3, seed, bots=bot)))


def simulated(game, bot, games):
    bios.simulate(game, games, players=3, bots=bot, progress=False)


def seconds(play, *arguments):
    start = process_time()
    play(*arguments)
    return process_time() - start


if __name__ == "__main__":
    for game, bot, games in [*((name, "greedy", 5) for name in NAMES), ("origins", "random", 30)]:
        # The best of three leaves out the first run's imports, and some of a busy machine's noise.
        runs = [[seconds(play, game, bot, games) for play in (bare, simulated)] for _ in range(3)]
        plain, counted = map(min, zip(*runs, strict=True))
        print(f"{game}, {bot}: {games / counted:.1f} games a second, {counted / plain - 1:+.0%}")
