"""Refereeing a real table by clicks and keys, with a card that our set lacks."""

from playwright.sync_api import expect

GAME = "import bios_notebook as bios\ngame = bios.new_game(seed=1)"


def test_a_table_names_its_cards_and_types_in_a_new_one(notebook):
    page = notebook(GAME, "game")
    table = page.locator(".bios-table")
    question = table.locator(".bios-prompt .bios-question")
    table.get_by_role("button", name="Game", exact=True).click()
    table.get_by_label("Referee a real table").check()
    table.get_by_label("Colour of player 1", exact=True).select_option("Green")
    table.get_by_role("button", name="Start the game").click()
    expect(question).to_contain_text("row 1", timeout=30_000)
    expect(table).to_contain_text("Green gets Crown 1")
    table.get_by_label("Find what was drawn").fill("tot")
    page.keyboard.press("Enter")
    expect(question).to_contain_text("row 2", timeout=30_000)
    page.keyboard.type("bone whistle\n")
    for column, text in {"eureka": "encefalize", "culture": "art", "politics": "spread"}.items():
        table.locator(f"input[name={column}]").fill(text)
    table.get_by_label("Keep it for later games").uncheck()
    table.get_by_role("button", name="Play on with this card").click()
    expect(table.locator(".bios-card-form")).to_contain_text("'encephalize'?", timeout=30_000)
    table.locator("input[name=eureka]").fill("encephalize")
    page.keyboard.press("Enter")
    expect(question).to_contain_text("row 3", timeout=30_000)
    expect(table).to_contain_text('deals "bone whistle" to row 2')
    table.get_by_role("button", name="Draw it for me").click()
    expect(question).to_contain_text("politics deck", timeout=30_000)
    expect(table.locator(".bios-fault")).to_have_count(0)
