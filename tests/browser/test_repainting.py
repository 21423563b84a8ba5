"""A move sends only what it changed, yet the page ends up as if all had been sent."""

from playwright.sync_api import expect

from tests.browser.test_playing import Player

NEW_GAME = """import bios_notebook as bios
from random import Random
game, random = bios.new_game("megafauna", 3, seed=1), Random(1)
def play(moves):
    for _ in range(moves):
        game.choose(random.choice(game.decision.options))
table = bios.table(game)
table"""
RUN = """async (code) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const { content } = await kernel.requestExecute({ code }).done;
    if (content.status !== "ok") throw new Error(content.evalue);
    await new Promise(requestAnimationFrame);
}"""
# How many pixels differ visibly from when this was last called.
CHANGED = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const old = window.old ?? data;
    window.old = data;
    const seen = (pixels, i) => (i % 4 === 3 ? pixels[i] : (pixels[i] * pixels[i | 3]) / 255);
    return data.filter((_, i) => Math.abs(seen(data, i) - seen(old, i)) > 24).length;
}"""
DROPPED = """comms = table._overlay.comm, table._paper._pieces._canvas_manager.comm
for comm in comms:
    comm.send = lambda *_, **__: None
play(20)
for comm in comms:
    del comm.send
game.laid_open = True"""


def test_patched_and_dropped_moves_leave_the_table_as_a_fresh_one(notebook):
    player = Player(notebook(NEW_GAME))
    page, pieces = player.page, player("canvas").nth(1)
    player.pixels(1, "p.painted > 1000")
    pieces.evaluate(CHANGED)
    page.evaluate(RUN, "play(40)")
    assert pieces.evaluate(CHANGED) > 1000
    page.evaluate(RUN, "table._paper.repaint()")
    assert pieces.evaluate(CHANGED) == 0

    page.evaluate(RUN, DROPPED)
    # The page's request for what it missed goes before this.
    page.evaluate(RUN, "")
    assert pieces.evaluate(CHANGED) > 1000
    page.evaluate(RUN, "table._paper.repaint()")
    assert pieces.evaluate(CHANGED) == 0
    question = player(".bios-question").text_content()
    page.evaluate(RUN, f"assert game.decision.prompt in {question!r}")
    expect(player(".bios-fault")).to_have_count(0)
