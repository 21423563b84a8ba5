"""Retakes the manual's pictures of the table: `python -m tests.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.conftest import LAPTOP, PATIENCE_S, running_chromium, running_lab

DOCS = Path(__file__).parents[1] / "docs"
# By file: the game, its seed, and the first turn and the topic of the question shown.
MOMENTS = {
    "table.png": ("origins", 7, 9, "destination"),
    "table-megafauna.png": ("megafauna", 3, 4, "destination"),
    "table-origins2007.png": ("origins2007", 2, 25, "card"),
}
CELL = """import bios_notebook as bios
from bios_notebook.core.game import session_of
game = bios.new_game({0!r}, 3, {1}, bots=[None, "greedy", "greedy"])
session = session_of(game)
game.step("game")
while session.state.turn < {2} or session.ask.topic != {3!r} or len(session.ask.options) < 4:
    game.choose(session.advice(session.node, "greedy"))
    game.step("game")
game"""


def main():
    with (
        TemporaryDirectory() as home,
        running_lab(Path(home)) as lab,
        running_chromium() as browser,
    ):
        for name, moment in MOMENTS.items():
            with browser.new_context(viewport=LAPTOP) as context:
                page = context.new_page()
                page.set_default_timeout(PATIENCE_S * 1000)
                lab.open(page, CELL.format(*moment))
                page.locator(".bios-option").first.wait_for()
                page.evaluate("jupyterapp.shell.collapseLeft()")
                # Nothing in the page tells when the canvases are drawn.
                page.wait_for_timeout(4000)
                page.locator(".bios-table").screenshot(path=DOCS / name)


if __name__ == "__main__":
    main()
