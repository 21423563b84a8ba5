"""The app view, from its command to a lesson's move and the next lesson."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.servers import laptop, serving
from tests.browser.ways_in import FILES, LESSON, play_a_move

COMMAND = [sys.executable, "-m", "bios_notebook", "app", "--no-browser", "--Voila.ip=127.0.0.1"]
CODE = re.compile(r"Run All|Python|import |bios\.")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serving([*COMMAND, "--port=PORT"], tmp_path_factory.mktemp("app")) as address:
        yield address


@pytest.fixture
def page(app, chromium):
    with laptop(chromium) as opened:
        opened.goto(app)
        opened.get_by_role("link", name="Bios: Origins").click()
        yield opened


def test_a_lesson_is_played_and_leads_to_the_next_with_no_code_in_sight(page):
    following = list(FILES)[2]
    expect(page.get_by_role("heading", name="Learn Bios: Origins")).to_be_visible()
    assert not CODE.search(page.inner_text("body"))
    page.get_by_role("link", name=FILES[LESSON].title, exact=True).click()
    play_a_move(page)
    assert not CODE.search(page.inner_text("body"))
    page.get_by_role("link", name=FILES[following].title).click()
    expect(page.locator(".bios-lesson")).to_contain_text(FILES[following].part[0].title)


def test_the_table_and_the_self_check_open_from_the_front_page(page):
    page.get_by_role("link", name="Play a game").click()
    expect(page.locator(".bios-prompt")).to_have_attribute("data-asks", "person")
    page.get_by_role("link", name="All lessons").click()
    page.get_by_role("link", name="All games").click()
    page.get_by_role("link", name="Check this computer").click()
    expect(page.locator(".bios-doctor")).to_contain_text("All is well.")
