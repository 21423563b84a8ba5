"""The class report in JupyterLab."""

from playwright.sync_api import expect

import bios_notebook as bios
from bios_notebook.teaching.lessons import study_of

ALIAS = "<img src=x onerror=alert(1)> $x^2$"


def test_an_alias_stays_text_and_the_chooser_opens_a_position(lab, notebook):
    first, second = bios.course()[:2]
    first.solve()
    folder = lab.root / "hand-ins"
    folder.mkdir()
    (folder / "codes.txt").write_text(f"{first.code(ALIAS)}\n{second.code('b')}", encoding="utf-8")
    (folder / "photo.jpg").write_bytes(b"\xff\xd8")
    page = notebook("import bios_notebook as bios\nbios.class_report('hand-ins')")
    page.locator(".bios-report").wait_for()
    expect(page.locator(".bios-report td").first).to_have_text(ALIAS)
    expect(page.locator(".bios-report img, .bios-report mjx-container")).to_have_count(0)
    expect(page.get_by_alt_text("Wrong first answers")).to_be_visible()
    for place, lesson in enumerate((first, second), 1):
        page.get_by_label("Open on the table").select_option(index=place)
        page.locator(".bios-table", has_text=study_of(lesson).work.part.title).wait_for()
