"""Whatever a user names or writes stays text, wherever it is shown or written."""

import csv
import json
from random import Random

import pytest
from markdown_it import MarkdownIt

import bios_notebook as bios
from bios_notebook.core.components.contents import shipped_rows
from bios_notebook.core.game import session_of
from bios_notebook.core.guide import as_html, literal
from bios_notebook.games import NAMES, find
from bios_notebook.teaching import starter_files
from bios_notebook.widgets.text import text_board
from tests.teaching.learners import write_lesson

ODD = ' {0}{x}{ <b>|:,"\\ %s'
MARKUP = "<img src=x> *a* [b](c) ![d](e) `f` &amp;"


def renamed_cards(game):
    """Every card under an odd name, but for the Comets, which the rules know by theirs."""
    ruleset, components = find(game), {"dropped": {}}
    for sheet in ruleset.catalogue.cards:
        ours = shipped_rows(sheet, ruleset.folder / "data")
        names = [name for name, row in ours.items() if "comet" not in str(row).casefold()]
        columns = ("name", "promotion1", "promotion2")
        components["dropped"][sheet.name] = names
        components[sheet.name] = [
            {key: cell + ODD * (key in columns) for key, cell in ours[name].items()}
            for name in names
        ]
    return components


@pytest.mark.parametrize("name", NAMES)
def test_braces_in_a_name_break_no_sentence(name):
    game, dice = bios.new_game(name, 2, 1, components=renamed_cards(name)), Random(1)
    told = []
    while game.decision and len(told) < 120:
        decision = game.decision
        told.append(" ".join([decision.prompt, *(each.text for each in decision.refusals)]))
        game.choose(dice.choice(decision.options))
    assert ODD in repr(game.log) and ODD in text_board(session_of(game))
    assert bios.resume(game.code()).position() == game.position()


def test_a_name_set_in_markdown_reads_as_it_was():
    shown = "&lt;img src=x&gt; *a* [b](c) ![d](e) `f` &amp;amp;"
    assert as_html(literal(MARKUP)) == f"<p>{shown}</p>\n"


def test_a_lesson_shows_no_html_and_fetches_no_picture(tmp_path):
    changes = [(text, MARKUP) for text in ("Hunger", "Watch", "Bands that crowd together starve.")]
    notebook = json.loads(
        starter_files.write_notebook(write_lesson(tmp_path, *changes)).read_bytes()
    )
    # Jupyter, unlike the table, lets HTML through.
    page = MarkdownIt("commonmark").render(notebook["cells"][0]["source"])
    assert "<img" not in page + as_html(MARKUP)
    assert "<h1>&lt;img src=x&gt; *a*" in page and "<em>a</em>" in page


def test_no_name_is_a_formula_in_an_experiments_file(tmp_path):
    results = bios.compare("origins", {"=1+1": {}, "@x": {}}, games=1, players=2, turn_cap=1)
    results.save(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = {cell for row in csv.reader(file) for cell in row}
    assert cells >= {"'=1+1", "'@x"} and cells.isdisjoint({"=1+1", "@x"})
