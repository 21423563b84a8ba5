"""The tree of branches by clicks and keys, and the exported page opened from disk."""

from playwright.sync_api import expect

FORKED = """import bios_notebook as bios
game = bios.new_game("origins", 2, seed=3)
for _ in range(6):
    game.choose(game.decision.options[0])
game.undo()
game.choose(game.decision.options[1])"""
MARKUP = "</script><b>bold?</b>"


def test_a_branch_is_commented_compared_exported_and_deleted(notebook, tmp_path):
    page = notebook(FORKED, "game")
    table = page.locator(".bios-table")
    # JupyterLab moves the focus when Run All ends, which could take it from the comment.
    expect(page.locator(".jp-InputPrompt", has_text="[2]")).to_be_visible()
    table.get_by_role("button", name="Branches", exact=True).click()
    branches, note = table.locator(".bios-branch"), table.get_by_label("Comment on")
    expect(branches.last).to_be_focused(timeout=30_000)
    note.fill(MARKUP)
    note.press("Enter")
    expect(table.locator(".bios-story .bios-comment")).to_have_text(MARKUP)
    branches.last.press("ArrowUp")
    expect(branches.first).to_have_attribute("aria-selected", "true")
    expect(note).to_have_value("")

    table.get_by_role("button", name="Compare").click()
    expect(table.locator(".bios-still")).to_have_count(2, timeout=30_000)
    expect(table.locator(".bios-differences tbody td").first).to_be_visible()
    table.get_by_role("tab", name="Export").click()
    with page.expect_download() as download:
        table.get_by_role("button", name="Download the page").click()
    download.value.save_as(tmp_path / "game.html")
    page.keyboard.press("Escape")
    table.get_by_role("button", name="Delete", exact=True).click()
    table.get_by_role("button", name="Delete it").click()
    expect(branches).to_have_count(1)

    page.goto((tmp_path / "game.html").as_uri())
    expect(page.locator(".bios-count")).to_contain_text("Step 1 of", timeout=30_000)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".bios-count")).to_contain_text("Step 2 of")
    page.locator(".bios-lane-note").click()
    expect(page.locator(".bios-prompt .bios-comment")).to_have_text(MARKUP)
    expect(page.locator(".bios-guide .bios-prose").first).not_to_be_empty()
    page.locator(".bios-seats .bios-icon").first.click()
    expect(page.locator(".bios-tip")).to_be_visible()
