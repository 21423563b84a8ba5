"""Attaching a copy, on books that we made up."""

import json

import pytest

import bios_notebook as bios
from bios_notebook.core import limits
from bios_notebook.core.guide import Guide, folder_of, shelf_of
from tests.rulebook import forms, made_up
from tests.rulebook.made_up import SECTIONS, TEXT


@pytest.fixture
def book(tmp_path):
    return made_up.guide(tmp_path / "ferries")


@pytest.fixture
def saved(tmp_path):
    def save(data, name="book.txt"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / name

    return save


def originals(book):
    return {name: each.original for name, each in book.items() if each.original}


def words(passages):
    return {name: text.split() for name, text in passages.items()}


def test_each_section_gets_its_paragraphs_and_the_report_counts_them(book, saved):
    assert book.attachment is None
    assert repr(book.attach(saved(TEXT))) == "Found 12 of 12 sections in book.txt."
    assert originals(book) == SECTIONS


@pytest.mark.parametrize("form", [name for name in forms.FORMS if "pdf" not in name])
def test_the_way_a_text_was_saved_makes_no_difference(book, saved, form):
    book.attach(saved(forms.FORMS[form](TEXT)))
    assert words(originals(book)) == words(SECTIONS)


def test_a_reference_that_wraps_to_the_start_of_a_line_opens_no_section(book, saved):
    for width in range(30, 100):
        book.attach(saved(forms.wrapped(TEXT, width)))
        assert words(originals(book)) == words(SECTIONS), width


@pytest.mark.parametrize("layout", [{}, {"across": True}, {"chapters": True}], ids=str)
def test_a_pdf_loses_its_headers_and_page_numbers(book, saved, layout):
    book.attach(saved(forms.pdf(TEXT, rows=7, **layout), "book.pdf"))
    assert words(originals(book)) == words(SECTIONS)


def test_a_pdf_that_only_forbids_editing_is_read(book, saved):
    assert book.attach(saved(forms.pdf(TEXT, encrypt=""))).found == 12


def test_a_printers_hyphens_and_ligatures_are_undone(book, saved):
    text = forms.wrapped(TEXT, 60).replace("Whoever", "Who\xad\never").replace("fi", "\ufb01")
    book.attach(saved(text.replace("ferry & two", "fer-\nry & two").replace("fore-", "fore-\n")))
    assert words(originals(book)) == words(SECTIONS)


def test_a_missing_clause_is_reported_and_the_others_keep_their_text(book, saved):
    report = book.attach(saved(TEXT.replace(SECTIONS["A1a"], "")))
    assert repr(report).endswith("11 of 12 sections in book.txt. Not found: A1a.")
    assert originals(book) == {name: SECTIONS[name] for name in SECTIONS if name != "A1a"}


def test_a_book_numbered_in_another_way_needs_only_other_data(tmp_path, saved):
    titles = {"1.0": "Tides", "1.0A": "Ebb", "1.1": "Moon Phases", "1.1.1": "New", "11.0": "Scores"}
    labels = r"""
    format = 1
    label = [
        { ids = '\d+\.\d', role = "heading", starts = '\[<id>\]' },
        { ids = '.+\.(\d+)', role = "clause", starts = '<1>\. ' },
        { ids = '.+[A-Z]', role = "clause", starts = '<title>[.:]' },
    ]"""
    texts = ["[1.0] Tides", "Ebb: low.", "[1.1] Moon Phases", "1. Dark.", "[11.0] Scores"]
    book = made_up.guide(tmp_path / "tides", titles, labels)
    book.attach(saved("\n\n".join(["• [1.0] Tides\n• [1.1] Moon Phases\n• [11.0] Scores", *texts])))
    assert originals(book) == dict(zip(titles, texts, strict=True))


REFUSED = {
    "another game": ("Moles\n\nA. Digging\n\nA1. Tunnels\n\na. Go.\n\nB. Worms", 'begins "Moles"'),
    "a scrap": ("A. Setting Sail", "only 1 of the 12"),
    "a scan": (forms.scan(), "may be a scan"),
    "a photo": (b"\xff\xd8\xff\xe0" + bytes(99), "is a picture"),
    "encrypted": (forms.pdf(TEXT, encrypt="secret"), "is encrypted"),
    "cut short": (forms.pdf(TEXT)[:900], "damaged PDF"),
    "not really a PDF": (b"%PDF-1.7 and no more", "damaged PDF"),
    "a word processor's": (b"PK\x03\x04" + bytes(range(256)), "neither plain text nor a PDF"),
    "a web page": ("<!DOCTYPE html>" + TEXT, "neither plain text nor a PDF"),
    "empty": (" \n", "is empty"),
    "endless": ("A. " * 700_000, "far longer than a rulebook"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_used_says_why_and_changes_nothing(book, saved, home, case, caplog):
    data, message = REFUSED[case]
    before = book.attach(saved(TEXT))
    with pytest.raises(bios.BiosError, match=message):
        book.attach(saved(data, "other"), remember=True)
    assert (originals(book), book.attachment) == (SECTIONS, before)
    assert not home.exists()
    assert not caplog.records


def test_a_folder_a_missing_file_and_a_huge_one_are_refused(book, saved, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    paths = {"is a folder": tmp_path, "Could not read": tmp_path / "no", "is over": saved(TEXT)}
    for message, path in {**paths, "named by text": None}.items():
        with pytest.raises(bios.BiosError, match=message):
            book.attach(path)


def later(book):
    """The same guide in another kernel."""
    return Guide(book.title, folder_of(book))


def test_only_the_path_is_remembered_and_only_on_request(book, saved, home):
    path = saved(TEXT)
    book.attach(path)
    assert not originals(later(book))
    book.attach(path, remember=True)
    assert originals(later(book)) == SECTIONS
    assert [json.loads(each.read_text(encoding="utf-8")) for each in home.iterdir()] == [
        {"format": 1, "path": str(path)}
    ]
    book.detach()
    assert not originals(book)
    assert not originals(later(book))


def test_a_remembered_file_that_has_gone_stops_nothing(book, saved, home):
    book.attach(path := saved(TEXT), remember=True)
    path.unlink()
    again = later(book)
    assert again["A"].original is None
    assert "not available" in shelf_of(again).trouble
    next(home.iterdir()).write_text("[1", encoding="utf-8")
    assert later(book).attachment is None


def test_a_section_alone_shows_both_wordings_and_the_original_stays_text(book, saved):
    assert book["A"]._repr_html_() is None
    book.attach(saved(TEXT))
    shown = book["A"]._repr_html_()
    assert "Our words." in shown
    assert "ferry &amp; two &lt;b&gt;crates" in shown
    assert "crates" not in repr(book["A"])
