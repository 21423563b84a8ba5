"""The static site, in a browser that can reach nothing else."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.servers import serving
from tests.browser.ways_in import FIRST, LESSON, play_a_move, run_all

pytestmark = pytest.mark.hosted
# Python starts in the browser, which on a busy machine takes minutes.
PATIENCE_MS = 400_000
KEPT = """async () => {
    const folder = await jupyterapp.serviceManager.contents.get("my-progress", { content: true });
    return folder.content.map((each) => each.name);
}"""
PRINTED = """async (code) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const run = kernel.requestExecute({ code });
    let said = "";
    run.onIOPub = ({ content }) => (said += content.text ?? content.evalue ?? "");
    await run.done;
    return said;
}"""


@pytest.fixture
def site(tmp_path):
    """Served below the host's root, as GitHub Pages does. .ci/run builds it ahead of time."""
    folder = Path(os.environ.get("BIOS_BUILT_SITE") or tmp_path / "class")
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "bios_notebook", "site", folder], check=True)
    command = [sys.executable, "-m", "http.server", "--bind=127.0.0.1", "PORT"]
    with serving(command, tmp_path, folder.parent) as address:
        yield f"{address}{folder.name}/"


def test_it_opens_on_the_course_and_plays_a_lesson_offline(site, page):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.set_default_timeout(PATIENCE_MS)
    page.goto(site)
    run_all(page, FIRST)
    page.locator(".bios-lesson, .jp-RenderedText[data-mime-type$=stderr]").first.wait_for()
    play_a_move(page, FIRST)
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    kept, report = page.evaluate(KEPT), page.evaluate(PRINTED, "print(bios.doctor().report())")
    assert (kept, report.count("ok  ")) == (["progress-origins.json"], 6), report
    page.locator(f'.jp-RenderedMarkdown a[href*="{LESSON}"]').click()
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_contain_text(LESSON)
    assert {urlsplit(url).hostname for url in asked if url.startswith("http")} == {"127.0.0.1"}
