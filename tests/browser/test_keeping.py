"""No work is lost when the server or the kernel dies."""

import json
import os
import signal
from contextlib import suppress

from playwright.sync_api import expect

from bios_notebook.teaching import handins
from tests.browser.conftest import LAPTOP, PATIENCE_S, running_lab
from tests.browser.learner import FILES, Learner, cell

KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
NO_ASYNC_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"
NOTE_THE_KERNEL = "import os, pathlib\npathlib.Path('kernel-id').write_text(str(os.getpid()));"


def close_complaints(page):
    """JupyterLab has its own dialog about a lost server, which a learner closes."""
    page.add_locator_handler(
        page.locator(".jp-Dialog").first,
        lambda box: box.get_by_role("button").last.click(),
        no_wait_after=True,
    )


def pull_the_plug(home):
    """End the test's own server and kernel, with no time for either to say goodbye."""
    (record,) = (home / "runtime").glob("jpserver-*.json")
    server = json.loads(record.read_text(encoding="utf-8"))["pid"]
    for process in (server, int((home / "notebooks" / "kernel-id").read_text(encoding="utf-8"))):
        with suppress(OSError):
            os.kill(process, getattr(signal, "SIGKILL", signal.SIGTERM))


def test_a_lesson_outlives_its_server_and_is_handed_in_from_another(chromium, lab, tmp_path):
    first, second = FILES["02-one-turn"].part[:2]
    with chromium.new_context(viewport=LAPTOP) as context, running_lab(tmp_path) as doomed:
        context.set_default_timeout(PATIENCE_S * 1000)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        close_complaints(page)
        doomed.open(page, NOTE_THE_KERNEL, cell("02-one-turn"))
        learner = Learner(page)
        learner.finish_part(first)
        learner.do("part")
        learner.predict(second)
        learner.do("hint")
        learner.play(second.solutions[0][:1])
        question = learner.table.locator(".bios-question").text_content()
        learner.table.get_by_role("button", name="Text board").click()
        expect(learner.table.locator(".bios-text-board")).to_contain_text("Map")
        page.keyboard.press("Escape")

        pull_the_plug(tmp_path)
        banner = learner.table.locator(".bios-dead")
        expect(banner).to_contain_text("Python has stopped")
        with page.expect_download() as download:
            banner.get_by_role("button", name="Download the code").click()
        code = download.value.path().read_text(encoding="utf-8").strip()
        page.evaluate(NO_ASYNC_CLIPBOARD)
        banner.get_by_role("button", name="Copy the code").click()
        expect(banner).to_contain_text("Copied")

        lab.open(page, cell("04-inventing"))
        learner = Learner(page)
        learner.table.get_by_role("button", name="Game", exact=True).click()
        learner.table.get_by_label("A code to resume").press("ControlOrMeta+v")
        expect(learner.table.get_by_label("A code to resume")).to_have_value(code)
        learner.press(learner.table.get_by_role("button", name="Resume from the code"))
        expect(learner.table.locator(".bios-question")).to_have_text(question)
        learner.play(second.solutions[0][1:])

        learner.table.get_by_role("button", name="Hand in").click()
        page.keyboard.type("<b>table 4\n")
        with page.expect_download() as download:
            learner.table.get_by_role("button", name="Download the file").click()
        study = handins.decode(download.value.path().read_text(encoding="utf-8"))
    assert (study.name, study.alias, study.status(0)) == ("02-one-turn", "<b>table 4", "passed")
    assert study.works[1].met_goal
    assert study.works[1].hints == 1


def test_a_busy_kernel_is_not_a_dead_one_and_a_restarted_one_offers_the_work(notebook, tmp_path):
    home = f"import os; os.environ['BIOS_NOTEBOOK_HOME'] = {str(tmp_path)!r}"
    page, part = notebook(home, cell("05-the-column")), FILES["05-the-column"].part[0]
    close_complaints(page)
    learner = Learner(page)
    overlay = learner.table.locator(".bios-overlay")
    learner.play(part.solutions[0][:1])
    question = learner.table.locator(".bios-question").text_content()

    gate = tmp_path / "gate"
    waiting = f"import time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.1)"
    page.evaluate(f"(code) => void {KERNEL}.requestExecute({{code}})", waiting)
    learner.card.locator('[data-verb="hint"]').click()
    # Some versions of JupyterLab let clicks overtake a running cell.
    expect(learner.table.locator('[data-python="busy"], .bios-hint').first).to_be_attached()
    gate.touch()
    expect(learner.card.locator(".bios-hint")).to_be_visible()
    expect(learner.table.locator(".bios-banner")).to_have_count(0)

    page.context.set_offline(True)
    page.evaluate(f"void {KERNEL}.reconnect().catch(() => {{}})")
    expect(overlay).to_have_attribute("data-python", "dead")
    page.context.set_offline(False)
    page.evaluate(f"void {KERNEL}.reconnect().catch(() => {{}})")
    expect(overlay).to_have_attribute("data-python", "alive")

    page.evaluate(f"{KERNEL}.restart()")
    expect(learner.table.locator(".bios-dead")).to_be_visible()
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
    learner.table.get_by_role("button", name="Resume", exact=True).click()
    expect(learner.table.locator(".bios-question")).to_have_text(question)
    expect(learner.table.locator(".bios-banner")).to_have_count(0)
