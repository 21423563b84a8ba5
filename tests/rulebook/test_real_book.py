"""The printed rulebook of Bios: Origins, in every form. Nothing here quotes it."""

import re
from pathlib import Path

import pytest

import bios_notebook as bios
from tests.rulebook.forms import FORMS, letters

BOOKS = Path(__file__).parents[3] / "shared" / "rulebooks"
pytestmark = pytest.mark.skipif(
    not BOOKS.exists(), reason="the rulebooks are copyrighted, so they are not part of the project"
)


@pytest.fixture(scope="module")
def text():
    # The PDF's font lacks these two letters, which are in contributors' names.
    return (BOOKS / "origins.txt").read_text(encoding="utf-8").replace("ł", "l")


def expected(text):
    """The sections by a simpler method, which needs each paragraph on one line."""
    book, found, heading, name = bios.rulebook("origins"), {}, "", None
    terms = {book[key].title.casefold(): key for key in book if key.startswith("glossary:")}
    unlettered = {book[key].title: key for key in ("A0a", "A1a", "A1b", "A1c")}
    rules, glossary = text[text.rindex("\nA. ") :].split("\nGlossary\n")
    for line in rules.split("\n"):
        opening = re.split(r"[.?]| \(", line)[0]
        if re.match(r"[A-Z]\d?\. ", line):
            name = heading = opening
        elif re.match(r"[a-z]\. ", line):
            name = heading.ljust(2, "0") + opening
        elif heading.startswith("A"):
            name = unlettered.get(opening, name)
        found[name] = found.get(name, "") + line
    for line in glossary.split("\n"):
        if line and not line.startswith("- "):
            name = terms.get(re.split(r"\.| \([A-Z]\d| is ", line)[0].casefold())
        found[name] = found.get(name, "") + line
    return {name: letters(each) for name, each in found.items() if name in book}


@pytest.mark.parametrize("form", FORMS)
def test_each_section_gets_its_own_text(text, form, tmp_path):
    book, wanted = bios.rulebook("origins"), expected(text)
    (tmp_path / "book").write_bytes(FORMS[form](text))
    report = book.attach(tmp_path / "book")
    wrong = [name for name in wanted if letters(book[name].original) != wanted[name]]
    print(f"{form}: {report.found} found and {len(wanted) - len(wrong)} exact of {report.total}")
    assert report.total == len(wanted)
    assert report.found >= 0.99 * report.total, report
    assert len(wrong) <= (0 if form == "plain" else 0.03 * report.total), wrong


@pytest.mark.parametrize("form", ["plain", "pdf"])
@pytest.mark.parametrize("other", ["megafauna", "origins2007"])
def test_another_games_book_is_refused(other, form, tmp_path):
    path = tmp_path / "book"
    path.write_bytes(FORMS[form]((BOOKS / f"{other}.txt").read_text(encoding="utf-8")))
    with pytest.raises(bios.BiosError, match="not look like the rulebook of Bios: Origins"):
        bios.rulebook("origins").attach(path)
    assert bios.rulebook("origins")["A1"].original is None
