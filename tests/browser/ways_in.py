"""What a learner must be able to do, whichever way they came in."""

from tests.browser.learner import FILES, Learner

FIRST, LESSON = list(FILES)[:2]
_HAS_PAINT = """(canvas) => canvas.height > 1 &&
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""
_KERNEL_IS_IDLE = """(name) => {
    const panel = window.jupyterapp?.shell.currentWidget;
    const kernel = panel?.sessionContext?.session?.kernel;
    return panel?.context?.path.endsWith(name) && kernel?.status === "idle";
}"""


def run_all(page, name):
    page.wait_for_function(_KERNEL_IS_IDLE, arg=f"{name}.ipynb")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()


def play_a_move(page, name=LESSON):
    """Do the lesson as far as its first goal, on a map that is really painted."""
    learner = Learner(page)
    for canvas in learner.table.locator("canvas").element_handles():
        page.wait_for_function(_HAS_PAINT, arg=canvas, polling=200)
    assert learner.table.locator("canvas").count() == 2
    for part in FILES[name].part:
        learner.finish_part(part)
        if part.goal:
            return
        learner.do("part")
    raise AssertionError(f"{name} has no move to play.")
