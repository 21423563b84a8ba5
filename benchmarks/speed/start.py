"""The first moments of a fresh Python."""

import json
import subprocess
import sys
from statistics import median

from figures import PLAYERS, Figure

from bios_notebook.games import NAMES

RUNS = 3
IMPORT_MS, GAME_S, TABLE_S = 50, 0.5, 2
SCRIPT = """from time import perf_counter as now
start = now()
import bios_notebook as bios
imported = now() - start
game = bios.new_game({name!r}, {players}, 1)
game.decision
dealt = now() - start
game._repr_mimebundle_()
print([imported, dealt, now() - start])"""


def fresh(name):
    script = SCRIPT.format(name=name, players=PLAYERS)
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    return json.loads(printed.splitlines()[-1])


def measure():
    runs = {name: [fresh(name) for _ in range(RUNS)] for name in NAMES}
    imported = 1000 * median(run[0] for each in runs.values() for run in each)
    what = "`import bios_notebook`"
    yield Figure(what, f"{imported:.0f} ms", f"{IMPORT_MS} ms", imported < IMPORT_MS)
    for index, what, most in ((1, "game", GAME_S), (2, "table", TABLE_S)):
        for name in NAMES:
            seconds = median(run[index] for run in runs[name])
            yield Figure(
                f"A first {what}, `{name}`", f"{seconds:.2f} s", f"{most} s", seconds < most
            )
