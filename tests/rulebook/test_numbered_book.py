"""Origins: How We Became Human, whose ids are numbers such as 9.3B. Nothing here quotes it."""

import re
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook.widgets import rulebook_pages
from tests.rulebook.forms import FORMS, letters

BOOKS = Path(__file__).parents[3] / "shared" / "rulebooks"
needs_books = pytest.mark.skipif(
    not BOOKS.exists(), reason="the rulebooks are copyrighted, so they are not part of the project"
)


@pytest.fixture
def book():
    yield bios.rulebook("origins2007")
    bios.rulebook("origins2007").detach()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("9.3b", "9.3B"), ("[9.5]", "9.5"), (10, "10.0"), (7.2, "7.2"), ("FAQ 19", "faq:19")],
)
def test_an_id_is_understood_as_people_type_it(book, typed, meant):
    assert book[typed].id == book.search(typed)[0].id == meant


def test_searching_for_an_id_finds_its_mentions_and_not_its_digits(book):
    found = [hit.id for hit in book.search("19.3")]
    assert (found[0], set(found[1:])) == ("19.3", {"19.0", "19.4"})


def test_clauses_and_questions_nest_under_their_chapters(book):
    tree = rulebook_pages.parents(book)
    wanted = {"7.1.2": "7.1", "9.3B": "9.3", "19.1.10": "19.1", "faq:22": "22.0", "23.0": ""}
    assert {name: tree[name] for name in wanted} == wanted


def test_a_section_cited_by_a_method_or_a_table_has_that_as_its_source(book):
    assert book["faq:18"].source.startswith("def ")
    assert '"9.5C"' in book["9.5C"].source
    assert book["1.0"].source == ""


def test_entries_that_rest_on_the_missing_part_of_11_0_say_so(book):
    names = ["8.3", "11.0", "11.0.4", "11.0.5", "11.0.6", "14.2C", "15.0B", "15.0D", "16.0"]
    for name in [*names, "21.0D", "21.0E", "faq:5", "faq:6", "faq:19", "glossary:strait"]:
        assert "11.0 is cut short" in book[name]._repr_markdown_(), name


def test_a_paragraph_with_no_label_is_found_by_its_opening(book, tmp_path):
    chapters = [f"[{n}] {each.title}" for n, each in book.items() if re.fullmatch(r"\d+\.\d", n)]
    questions = ["Q: Can Slave ships fly? A: No.", "Q. What is a siege for? A. Fun."]
    (tmp_path / "book").write_text(
        "\n\n".join([*chapters[:-1], *questions, chapters[-1]]), encoding="utf-8"
    )
    report = book.attach(tmp_path / "book")
    assert [book["faq:7"].original, book["faq:20"].original] == questions
    assert "faq:8" in report.missing


def attached(book, folder, form, text):
    (folder / "book").write_bytes(FORMS[form](text))
    report = book.attach(folder / "book")
    assert (report.found, report.total) == (207, 207)
    return {name: each.original for name, each in book.items() if each.original}


@needs_books
def test_the_sections_divide_the_whole_book_at_their_labels(book, tmp_path):
    text = (BOOKS / "origins2007.txt").read_text(encoding="utf-8")
    passages = attached(book, tmp_path, "plain", text)
    assert letters("".join(passages.values())) == letters(text[text.rindex("[1.0]") :])
    for name, passage in passages.items():
        if name.startswith("faq:"):
            assert re.findall(r"^Q[:.]", passage, re.MULTILINE) == [passage[:2]], name
        elif name[-1].isdigit():
            assert passage.startswith((f"[{name}] ", f"{name.rpartition('.')[2]}. ")), name


@needs_books
@pytest.mark.parametrize("form", ["wrapped-40", "refilled", "pdf", "no brackets"])
def test_other_forms_give_the_same_sections(book, tmp_path, form):
    text = (BOOKS / "origins2007.txt").read_text(encoding="utf-8")
    wanted = attached(book, tmp_path, "plain", text)
    if form == "no brackets":
        form, text = "wrapped-72", re.sub(r"\[(\d+\.\d)\]", r"\1", text)
    found = attached(book, tmp_path, form, text)
    assert [name for name in wanted if letters(found[name]) != letters(wanted[name])] == []


@needs_books
@pytest.mark.parametrize("other", ["origins", "megafauna"])
def test_another_games_book_is_refused(book, other):
    with pytest.raises(bios.BiosError, match="not look like the rulebook of Origins: How"):
        book.attach(BOOKS / f"{other}.txt")
