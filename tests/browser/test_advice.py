"""Asking the table for a move, and playing it."""

from playwright.sync_api import expect

from tests.browser.test_playing import Player


def test_a_suggested_move_shows_its_interval_and_can_be_played(notebook):
    new_game = 'import bios_notebook as bios\ngame = bios.new_game("origins", players=2, seed=1)'
    player = Player(notebook(new_game, "game"))
    player.table.get_by_role("button", name="? Ask").click()
    player.table.get_by_role("button", name="Suggest a move").click()
    expect(player(".bios-method")).to_contain_text("95% intervals", timeout=20_000)
    expect(player(".bios-asking .bios-page")).to_have_attribute(
        "aria-busy", "false", timeout=20_000
    )
    player.move(player(".bios-estimates .bios-link").first.click)
    expect(player(".bios-asking")).to_be_hidden()
