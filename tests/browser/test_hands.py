"""Hot-seat play with hidden cards, in JupyterLab."""

from pathlib import Path

from playwright.sync_api import expect

NEW_GAME = f"""import sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from tests.hands.magpie import magpie
game = magpie(hands={{"Ash": ["onyx", "flint"], "Elm": ["coral"]}})"""


def test_the_table_is_passed_with_no_card_lingering_and_then_takes_another_game(notebook):
    page = notebook(NEW_GAME, "game")
    table = page.locator(".bios-table")

    def click(name):
        table.get_by_role("button", name=name).click()

    def in_the_page():
        markup = table.inner_html()
        return [card for card in ("onyx", "flint", "coral") if card in markup]

    expect(table.locator(".bios-prompt")).to_contain_text("Pass the table to Ash.")
    assert in_the_page() == []
    click("I am Ash")
    table.locator('[data-option="rest"]').click()
    expect(table.locator(".bios-greyed")).to_contain_text("does not shine")
    assert in_the_page() == ["onyx", "flint"]
    table.locator('[data-option="keep"]').click()
    expect(table.locator(".bios-prompt")).to_contain_text("Pass the table to Elm.")
    assert in_the_page() == []

    click("Lay all open")
    expect(table.locator(".bios-hands")).to_contain_text("Every hidden card is shown.")
    expect(table.locator('[data-option="rest"]')).to_be_visible()
    table.get_by_role("tab", name="Ash").click()
    expect(table.get_by_text("onyx", exact=True)).to_be_visible()
    click("Game")
    table.get_by_role("tab", name="Save and load").click()
    expect(table.locator(".bios-dialog")).to_contain_text("reveal every player's hidden cards")

    table.get_by_role("tab", name="New game").click()
    table.locator("[name=game]").select_option("origins2007")
    click("Start the game")
    expect(table.locator(".bios-hands")).to_contain_text("You see only your own cards.")
    table.evaluate("(table) => table.scrollIntoView({block: 'center'})")
    for part in (".bios-header", ".bios-prompt", ".bios-map", ".bios-guide", ".bios-hands"):
        expect(table.locator(part)).to_be_in_viewport(ratio=0.99)
    assert table.locator(".bios-header").bounding_box()["height"] < 50, "it takes one line"
