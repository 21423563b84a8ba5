"""Doing a lesson in the browser, by whichever means `press` stands for."""

from playwright.sync_api import expect

import bios_notebook as bios
from bios_notebook.teaching.course import files_of

FILES = files_of(bios.course("origins"))


def cell(name):
    return f'import bios_notebook as bios\nbios.course("origins")["{name}"]'


class Learner:
    def __init__(self, page, press=lambda control: control.click()):
        self.page, self._press = page, press
        self.table = page.locator(".bios-table").first
        self.card = self.table.locator(".bios-lesson")
        self.prompt = self.table.locator(".bios-prompt")
        expect(self.card).to_be_visible()

    def press(self, control):
        stamp = self.prompt.get_attribute("data-stamp")
        self._press(control)
        expect(self.prompt).not_to_have_attribute("data-stamp", stamp)

    def at(self, stage):
        expect(self.card).to_have_attribute("data-stage", stage)

    def answer(self, choice):
        self.press(self.card.get_by_role("button", name=choice, exact=True))

    def do(self, verb):
        self.press(self.card.locator(f'[data-verb="{verb}"]'))

    def play(self, options):
        for option in options:
            expect(self.prompt).to_have_attribute("data-asks", "person")
            control = self.prompt.locator(f'[data-option="{option}"]')
            if "bios-risky" in control.get_attribute("class"):
                self._press(control)
                control = self.prompt.get_by_role("button", name="Do it anyway")
            self.press(control)

    def predict(self, part):
        for question in part.question:
            if question.predict:
                self.answer(question.answer)

    def finish_part(self, part):
        self.predict(part)
        if part.goal:
            self.play(part.solutions[0])
        for question in part.question:
            if not question.predict:
                self.at("ask")
                self.answer(question.answer)
        self.at("done")

    def finish(self, name):
        for index, part in enumerate(FILES[name].part):
            if index:
                self.do("part")
            self.finish_part(part)
        expect(self.card).to_contain_text("Lesson complete")
