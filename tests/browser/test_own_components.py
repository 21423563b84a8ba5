"""An owner downloads the set, types in a card and plays with it, with no Python."""

from openpyxl import load_workbook
from playwright.sync_api import expect

NEW = "import bios_notebook as bios\ngame = bios.new_game(seed=1)"


def test_the_new_game_form_takes_an_owners_workbook(notebook, tmp_path):
    table = notebook(NEW, "game").locator(".bios-table")
    table.get_by_role("button", name="Game", exact=True).click()
    with table.page.expect_download(timeout=60_000) as download:
        table.get_by_role("button", name="Download the set").click()
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)

    def upload(ring):
        book = load_workbook(path)
        book["hexes"]["A2"], book["hexes"]["E2"] = "Tundra", ring
        book.save(path)
        table.get_by_label("Your workbook or CSV files").set_input_files(path)

    status, start = table.locator(".bios-own-status"), table.get_by_text("Start the game")
    upload("ise")
    expect(status).to_contain_text("row 2, column 'ring'", timeout=60_000)
    start.click()
    expect(table.locator(".bios-dialog")).to_contain_text("Mend your components")
    upload("ice")
    expect(status).to_contain_text("hexes: 1 new", timeout=60_000)
    start.click()
    expect(table.locator(".bios-small-print")).to_contain_text("your own", timeout=30_000)
    table.get_by_role("button", name="Game", exact=True).click()
    expect(status).to_contain_text("as in the game on the table")
    expect(table.locator(".bios-fault")).to_have_count(0)
