"""The doctor's cell in JupyterLab."""

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_S

CELL = "import bios_notebook as bios\nbios.doctor()"
NO_PAINT = "CanvasRenderingContext2D.prototype.fillRect = () => {}"


def test_the_page_passes_only_while_canvases_really_draw(notebook):
    page = notebook(CELL)
    report = page.locator(".bios-doctor")
    expect(report).to_contain_text("All is well.", timeout=PATIENCE_S * 1000)
    expect(report).to_contain_text("✓ This page talks to Python")

    page.add_init_script(NO_PAINT)
    notebook(CELL)
    expect(report).to_contain_text("Fault: This page draws maps", timeout=PATIENCE_S * 1000)
