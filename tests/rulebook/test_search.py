"""Searching the guide."""

import pytest

import bios_notebook as bios

BOOK = bios.rulebook("origins")


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("g6f", "G6f"),
        ("starving cities", "H1a"),
        ("Blitz", "G6c"),
        ("how do I win?", "I0a"),
        ("revolutions", "D3"),
        ("famine xyzzy", "E1h"),
    ],
)
def test_the_likeliest_section_comes_first(query, first):
    assert BOOK.search(query)[0].id == first


def test_a_snippet_marks_the_words_that_matched():
    hit = BOOK.search("starving cities")[0]
    assert {"starve", "Cities"} <= set(hit._pieces[1::2])
    assert "](" not in hit.snippet


def test_rulings_are_searched_too():
    assert "A" in [hit.id for hit in BOOK.search(BOOK["A"].rulings[0].title)]


@pytest.mark.parametrize("query", ["", "  ", "(*[", "xyzzy"])
def test_nonsense_finds_nothing(query):
    assert BOOK.search(query) == []
