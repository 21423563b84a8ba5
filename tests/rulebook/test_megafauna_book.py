"""The printed rulebook of Bios: Megafauna, whose glossary has terms within terms."""

import re
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook.core.guide import Guide
from tests.rulebook.forms import FORMS, letters

BOOKS = Path(__file__).parents[3] / "shared" / "rulebooks"
needs_the_books = pytest.mark.skipif(
    not BOOKS.exists(), reason="the rulebooks are copyrighted, so they are not part of the project"
)


@pytest.fixture
def book():
    """A guide of its own, so that nothing stays attached."""
    return Guide("Bios: Megafauna", Path(bios.__file__).parent / "games" / "megafauna")


def expected(book, text):
    """The sections by a simpler method, which needs each paragraph on one line."""
    found, stem, name = {}, "intro-", "intro"
    terms = {book[key].title.casefold(): key for key in book if key.startswith("glossary:")}
    rules, glossary = text[text.rindex("\nThe Bios Trilogy\n") :].split("\nGlossary and Index\n")
    for line in rules.split("\n"):
        if re.match(r"[A-Z]\d*\. ", line):
            name = line.partition(".")[0]
            stem = name.ljust(2, "0")
        elif re.match(r"[a-z]\. ", line):
            name = stem + line[0]
        found[name] = found.get(name, "") + line
    for line in glossary.split("\n"):
        # The entry on Latitude Strips ends with a pointer to Wind, which is not Wind's entry.
        if line.startswith("Wind. Some"):
            name = None
        elif line and not re.match(r"Size \d", line):
            name = terms.get(re.split(r"\.| \(", line)[0].casefold())
        found[name] = found.get(name, "") + line
    return {name: letters(each) for name, each in found.items() if name in book}


def test_every_entry_is_found_under_the_labels_that_the_book_uses(book, tmp_path):
    lines = []
    for name, entry in book.items():
        if name.startswith("glossary:"):
            lines += ["Glossary and Index"] * (name == "glossary:archetype")
            label = f"{entry.title} (A1)."
        elif name == "intro":
            label = f"{entry.title}\n\n"
        else:
            label = f"{name[-1] if name[-1].islower() else name}. {entry.title}."
        lines.append(f"{label} Made-up wording for <{name}>.")
    (tmp_path / "book.txt").write_text("\n\n".join(lines), encoding="utf-8")
    assert book.attach(tmp_path / "book.txt").missing == ()
    printed = book.keys() - {"glossary:stand-in"}
    assert [name for name in printed if f"<{name}>" not in book[name].original] == []


@needs_the_books
@pytest.mark.parametrize("form", ["plain", "wrapped-72", "pdf"])
def test_each_section_gets_its_own_text(book, form, tmp_path):
    # The PDF's font has no subscripts or superscripts.
    text = re.sub("[₂¹²]", "", (BOOKS / "megafauna.txt").read_text(encoding="utf-8"))
    wanted = expected(book, text)
    (tmp_path / "book").write_bytes(FORMS[form](text))
    report = book.attach(tmp_path / "book")
    assert (report.total, report.missing) == (len(wanted), ())
    assert [name for name in wanted if letters(book[name].original) != wanted[name]] == []


@needs_the_books
@pytest.mark.parametrize("other", ["origins", "origins2007"])
def test_another_games_book_is_refused(book, other):
    with pytest.raises(bios.BiosError, match="not look like the rulebook of Bios: Megafauna"):
        book.attach(BOOKS / f"{other}.txt")
