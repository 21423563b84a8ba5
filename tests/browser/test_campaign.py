"""Carrying a finished planet over, by clicks."""

from playwright.sync_api import expect

FINISHED = """import bios_notebook as bios
last = {"turn": 10, "phase": "burial"}
game = bios.new_game("megafauna", ["Black", "White"], seed=1, position=last)"""


def test_a_finished_table_carries_its_planet_over(notebook):
    table = notebook(FINISHED, "game").locator(".bios-table")
    table.get_by_role("button", name="Carry this planet over").click()
    ways = table.locator(".bios-dialog .bios-option")
    expect(ways.last).to_contain_text("only from the end of Era III")
    ways.first.click()
    expect(table.locator(".bios-where")).to_contain_text("Setting up", timeout=30_000)
    table.get_by_role("button", name="Game", exact=True).click()
    table.get_by_role("tab", name="Campaign").click()
    table.get_by_role("button", name="Look at the earlier game").click()
    expect(table.locator(".bios-podium")).to_be_visible()
    expect(table.locator(".bios-fault")).to_have_count(0)
