"""Everyone can play: by keyboard alone, by touch alone, and with a screen reader."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.learner import FILES, Learner, cell

ADVANCED_GAME = """import bios_notebook as bios
game = bios.new_game("origins", 2, seed=7, bots="greedy", variants="advanced")
for _ in range(20): game.step("turn")
game"""
HAS_FOCUS = "(element) => element === document.activeElement"
FOCUS_IS_IN = "(selector) => Boolean(document.activeElement.closest(selector))"
# The dark theme changes only colours, so only the rules about colour are run again.
AUDIT = """async (part) => {
    const found = [];
    for (const runOnly of [undefined, ["color-contrast", "link-in-text-block"]]) {
        document.body.dataset.jpThemeLight = !runOnly;
        const { violations } = await axe.run(part, { runOnly, resultTypes: ["violations"] });
        for (const { id, impact, nodes } of violations) {
            if (impact !== "serious" && impact !== "critical") continue;
            const theme = runOnly ? "dark" : "light";
            found.push(...nodes.map((n) => `${id} (${theme}): ${n.target} ${n.failureSummary}`));
        }
    }
    return found;
}"""
MOST_TABS = 70


def tab_until(page, arrived, key="Tab"):
    for _ in range(MOST_TABS):
        if arrived():
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} got no further than {page.evaluate('document.activeElement.outerHTML')}")


def test_a_lesson_is_finished_by_keyboard_alone(notebook):
    page = notebook(cell("03-spread"))
    keyboard = page.keyboard

    def press(control):
        expect(control).to_be_visible()
        # Every move must leave the focus where the next one is made.
        assert page.evaluate(FOCUS_IS_IN, ".bios-lesson, .bios-prompt")
        tab_until(page, lambda: control.evaluate(HAS_FOCUS))
        keyboard.press("Enter")

    learner, parts = Learner(page, press), FILES["03-spread"].part
    tab_until(page, lambda: page.evaluate(FOCUS_IS_IN, ".bios-table"))
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(learner.table.locator(".bios-text-board")).to_be_focused()
    expect(learner.table.locator(".bios-text-board")).to_contain_text("Migrant")
    keyboard.press("Escape")
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")

    learner.play(parts[0].solutions[0][:2])
    tab_until(page, lambda: page.evaluate(FOCUS_IS_IN, ".bios-surface"), "Shift+Tab")
    expect(
        learner.table.get_by_role("button", name=re.compile("^Zimbabwe: .*Migrant"))
    ).to_be_attached()
    keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("can be chosen"))
    goal = learner.table.locator('[data-thing="spot:Upper Nile"]')
    for _ in range(MOST_TABS):
        here, there = page.locator(":focus").bounding_box(), goal.bounding_box()
        across, down = (
            there[at] + there[size] / 2 - here[at] - here[size] / 2
            for at, size in (("x", "width"), ("y", "height"))
        )
        if goal.evaluate(HAS_FOCUS):
            break
        sideways = "ArrowRight" if across > 0 else "ArrowLeft"
        keyboard.press(
            sideways if abs(across) > abs(down) else "ArrowDown" if down > 0 else "ArrowUp"
        )
    keyboard.press("Enter")
    learner.at("ask")
    expect(learner.table.locator(".bios-announcer")).to_contain_text("Upper Nile")
    learner.answer(parts[0].question[0].answer)
    for part in parts[1:]:
        learner.do("part")
        learner.finish_part(part)
    expect(learner.card.locator(".bios-finished")).to_be_focused()
    tab_until(page, lambda: not page.evaluate(FOCUS_IS_IN, ".bios-table"))


def test_a_lesson_is_finished_by_touch_alone_in_large_print(notebook):
    page, parts = notebook(cell("03-spread")), FILES["03-spread"].part

    def tap(control):
        # Two quick taps in one place would be a double tap, which makes only one move.
        page.locator(".bios-headline").tap()
        control.tap()

    learner = Learner(page, tap)
    height = learner.card.locator("h3").bounding_box()["height"]
    learner.table.get_by_role("button", name="Large print").tap()
    page.wait_for_function("document.fullscreenElement")
    assert learner.card.locator("h3").bounding_box()["height"] > height * 1.3

    learner.play(parts[0].solutions[0][:2])
    learner.table.locator('[data-thing="hex:Guinea"]').tap()
    expect(learner.table.locator(".bios-tip")).to_contain_text("Guinea")
    learner.press(learner.table.locator('[data-thing="spot:Upper Nile"]'))
    learner.answer(parts[0].question[0].answer)
    for part in parts[1:]:
        learner.do("part")
        learner.finish_part(part)
    expect(learner.card).to_contain_text("Lesson complete")
    learner.table.get_by_role("button", name="Large print").tap()
    page.wait_for_function("!document.fullscreenElement")


def test_axe_finds_nothing_serious_in_either_theme(notebook):
    page = notebook(
        ADVANCED_GAME, cell("01-winning"), "bios.progress()", "bios.rulebook('origins')"
    )
    page.wait_for_selector(".bios-book-heading h3", state="attached")
    page.evaluate(Axe().axe_script)
    found = []

    def audit(part):
        # Contrast is judged only for what is in the window.
        part.scroll_into_view_if_needed()
        found.extend(part.evaluate(AUDIT))

    table, lesson = page.locator(".bios-table").first, page.locator(".bios-teaching")
    audit(table)
    for tab in table.locator("[data-panel]").all():
        tab.click()
        audit(table.locator(".bios-panels"))
    table.get_by_role("button", name="Game", exact=True).click()
    for tab in table.get_by_role("dialog").get_by_role("tab").all():
        tab.click()
        audit(table.get_by_role("dialog"))

    lesson.locator("[data-choice]").first.click()
    expect(lesson.locator(".bios-lesson")).to_have_attribute("data-stage", "ask")
    audit(lesson)
    lesson.get_by_role("button", name="Hand in").click()
    page.keyboard.type("table 4\n")
    expect(lesson.get_by_label("Hand-in code")).to_be_visible()
    audit(lesson.get_by_role("dialog"))
    audit(page.locator(".bios-practice"))
    audit(page.locator(".bios-book-reader"))
    assert not found, "\n".join(found)
