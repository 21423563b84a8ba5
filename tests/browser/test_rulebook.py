"""The rulebook browser in JupyterLab, used as a reader would use it."""

from io import BytesIO

import pytest
from playwright.sync_api import Page, expect
from pypdf import PdfReader

import bios_notebook as bios
from bios_notebook.games import NAMES
from bios_notebook.teaching import drills
from bios_notebook.widgets.rulebook_pages import printable_aid
from tests.rulebook import made_up

COLOUR = "(element) => getComputedStyle(element).backgroundColor"


@pytest.fixture
def page(notebook, tmp_path) -> Page:
    opened: Page = notebook(
        f"import os; os.environ['BIOS_NOTEBOOK_HOME'] = {str(tmp_path)!r}",
        "import bios_notebook as bios\nbios.rulebook('origins')",
    )
    expect_page(opened, "Player aid")
    return opened


def expect_page(page: Page, title: str) -> None:
    expect(page.locator(".bios-book-heading h3")).to_have_text(title)


def look_up(page: Page, query: str, title: str) -> None:
    page.get_by_label("Search the rules").fill(query)
    page.keyboard.press("Enter")
    expect_page(page, title)


def upload(page: Page, text: str) -> None:
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Attach your rulebook").click()
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": text.encode()})


def test_reading_by_keyboard_in_both_themes_and_after_a_reload(page):
    page.locator(".bios-book-page").focus()
    page.keyboard.press("/")
    page.keyboard.type("starving cities\n")
    expect_page(page, "Starvation")
    expect(page.locator(".bios-book-entry mark").first).to_contain_text("starv")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect_page(page, "Starvation Losses")
    page.locator(".bios-book-ours [data-rule='glossary:chaos']").first.press("Enter")
    expect_page(page, "Chaos")
    page.keyboard.press("Alt+ArrowLeft")
    expect_page(page, "Starvation Losses")

    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.reload()
    expect_page(page, "Starvation Losses")
    page.get_by_role("button", name="Forward", exact=True).click()
    expect_page(page, "Chaos")
    page.get_by_role("button", name="Rulings", exact=True).click()
    page.locator(".bios-book-entry").first.click()
    expect(page.locator(".bios-book-chosen")).to_be_in_viewport()

    frame = page.locator(".bios-book-frame")
    light = frame.evaluate(COLOUR)
    # Changing the theme itself would change it for the other tests, which share this server.
    page.evaluate("document.body.dataset.jpThemeLight = 'false'")
    assert frame.evaluate(COLOUR) != light


def test_an_example_and_a_drill_open_underneath(page):
    look_up(page, "H1a", "Starvation")
    page.get_by_text("The code that applies it").click()
    expect(page.locator(".bios-book-page pre")).to_contain_text("def ")
    page.locator(".bios-book-offer", has_text="Example").first.click()
    expect(page.locator(".bios-book-stage .bios-map")).to_be_in_viewport()
    page.get_by_role("button", name="Close and return to the rule").click()
    expect(page.locator(".bios-table")).to_have_count(0)

    drilled = drills.sections("origins")[0]
    look_up(page, drilled, bios.rulebook("origins")[drilled].title)
    page.locator(".bios-book-offer", has_text="Drill").first.click()
    expect(page.locator(".bios-book-caption")).to_contain_text("Another question")
    expect(page.locator(".bios-book-stage .bios-map")).to_be_in_viewport()


def test_an_uploaded_rulebook_shows_as_text_in_the_browser_and_on_the_table(page):
    look_up(page, "H1a", "Starvation")
    page.locator(".bios-book-offer", has_text="Example").first.click()
    expect(page.locator(".bios-guide h3")).to_be_visible()
    upload(page, made_up.TEXT)
    expect(page.locator(".bios-book-notice")).to_contain_text("not look like the rulebook")

    # The padding makes it two pieces.
    upload(page, "\n" * 1_100_000 + made_up.like_origins())
    expect(page.locator(".bios-book-notice")).to_contain_text("sections in mine.txt")
    expect(page.locator(".bios-book-original")).to_contain_text(f"{made_up.SECRET} in H1a.")
    expect(page.locator(".bios-guide blockquote")).to_contain_text(made_up.SECRET)
    expect(page.locator(".bios-book img")).to_have_count(0)

    page.get_by_role("button", name="Detach your rulebook").click()
    expect(page.locator(".bios-book")).not_to_contain_text("Zugzwang")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", NAMES)
def test_the_aid_prints_on_one_page(chromium, game, paper):
    with chromium.new_context() as context:
        sheet = context.new_page()
        sheet.set_content(printable_aid(bios.rulebook(game)))
        assert len(PdfReader(BytesIO(sheet.pdf(format=paper))).pages) == 1
