"""Lessons, drills and the standing questions in JupyterLab, by clicks alone."""

from playwright.sync_api import expect

from tests.browser.learner import FILES, Learner, cell


def test_the_first_lesson_is_finished_by_clicks(notebook):
    learner = Learner(notebook(cell("01-winning")))
    learner.at("predict")
    expect(learner.table.locator("[data-option]")).to_have_count(0)
    learner.finish("01-winning")


def test_a_mistake_plays_out_and_the_lesson_is_finished_after_a_reload(notebook):
    page, part = notebook(cell("03-spread")), FILES["03-spread"].part[0]
    learner = Learner(page)
    expect(learner.table.locator(".bios-captions span")).to_have_text(["Nubia", "Zimbabwe"])
    learner.predict(part)
    learner.play(part.mistakes[0])
    learner.at("missed")
    expect(learner.card).to_contain_text("Not yet")
    learner.do("hint")
    expect(learner.card.locator(".bios-hint")).to_be_visible()
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.reload()
    learner.at("missed")
    learner.do("restart")
    learner.finish("03-spread")


def test_a_question_is_answered_on_an_ordinary_table(notebook):
    page = notebook('import bios_notebook as bios\nbios.new_game("origins", 2, seed=7)')
    page.get_by_role("button", name="? Ask").click()
    # The ten questions, and the two that ask for advice.
    expect(page.locator(".bios-ask")).to_have_count(12)
    page.get_by_role("button", name="Where can my Migrants go?").click()
    expect(page.locator(".bios-asking")).to_contain_text("energy 3")
    expect(page.locator(".bios-lit-pointed").first).to_be_attached()


def test_the_progress_view_opens_a_drill_and_records_the_answer(notebook):
    page = notebook('import bios_notebook as bios\nbios.progress("origins")')
    page.locator('[data-drill="G1"]').click()
    learner = Learner(page)
    learner.press(learner.card.locator("[data-choice]").first)
    expect(page.locator('[data-drill="G1"]')).not_to_have_attribute("data-status", "new")
    expect(learner.card).to_contain_text("You predicted")
