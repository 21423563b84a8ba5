"""From a click to the repainted table, in JupyterLab and Chromium: `python benchmarks/repaint.py`.

It needs what the browser tests need. docs/performance.md gives the method.
"""

import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bios_notebook.games import NAMES

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.conftest import LAPTOP, PATIENCE_S, running_chromium, running_lab

CLICKS, MOVES = 40, 500
PROBE = Path(__file__).with_suffix(".js")
NEW_GAME = """import bios_notebook as bios
game = bios.new_game({name!r}, 3, seed=1)
game.laid_open = True
game"""
# The table draws every one of these moves. A game that ends too soon goes on in a new branch.
PLAY_ON = f"""from random import Random
random = Random(1)
def take_back():
    for _ in range({CLICKS}):
        game.undo()
for _ in range({MOVES}):
    game.choose(random.choice(game.decision.options))
    if game.is_over:
        take_back()
take_back()
import json, pathlib
pathlib.Path("late.json").write_text(json.dumps(game.position()), encoding="utf-8")"""
# The same late position with no history, which tells a full table's cost from a long game's.
AFRESH = """import bios_notebook as bios
game = bios.new_game({name!r}, seed=1, position="late.json")
game.laid_open = True
game"""


class Clicks(NamedTuple):
    """Milliseconds: the median, the 95th percentile, and the page's mean CPU time for a click."""

    median: float
    p95: float
    cpu: float

    def __str__(self):
        return f"median {self.median:.0f} ms, 95% {self.p95:.0f} ms, page CPU {self.cpu:.0f} ms"


class Repaints(NamedTuple):
    first_table_s: float
    early: Clicks
    late: Clicks
    afresh: Clicks


def click(page, random):
    """Make a move with the mouse, and give the milliseconds until it was painted."""
    x, y = page.evaluate("(draw) => probe.aim(draw)", random.random())
    page.mouse.click(x, y)
    return page.evaluate("probe.painted()")


def clicks(page):
    tools, random = page.context.new_cdp_session(page), Random(1)
    tools.send("Performance.enable")

    def thread_time():
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    start = thread_time()
    times = [click(page, random) for _ in range(CLICKS)]
    cpu = (thread_time() - start) / CLICKS
    return Clicks(median(times), quantiles(times, n=20, method="inclusive")[-1], cpu)


def first_table(lab, page, cell):
    """The seconds from running a fresh kernel's first cell to its painted table."""
    page.set_default_timeout(PATIENCE_S * 1000)
    page.add_init_script(path=PROBE)
    lab.open(page, "")
    return page.evaluate("(code) => probe.runCell(code)", cell) / 1000


def repaints(lab, browser, name):
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        seconds = first_table(lab, page, NEW_GAME.format(name=name))
        early = clicks(page)
        page.evaluate("(code) => probe.runUnseen(code)", PLAY_ON)
        late = clicks(page)
    with browser.new_context(viewport=LAPTOP) as context:
        page = context.new_page()
        first_table(lab, page, AFRESH.format(name=name))
        return Repaints(seconds, early, late, clicks(page))


def measure(names=NAMES):
    """The `Repaints` of each game, by its name."""
    with (
        TemporaryDirectory() as home,
        running_lab(Path(home)) as lab,
        running_chromium() as browser,
    ):
        return {name: repaints(lab, browser, name) for name in names}


if __name__ == "__main__":
    for name, found in measure(sys.argv[1:] or NAMES).items():
        print(f"{name}\n  first table: {found.first_table_s:.2f} s")
        print(f"  early: {found.early}\n  after {MOVES} moves: {found.late}")
        print(f"  the same position with no history: {found.afresh}")
