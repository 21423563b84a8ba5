"""Scenarios as such: fresh games, mistyped names, and mistakes in their files."""

import pytest

import bios_notebook as bios
from bios_notebook.core import scenarios
from bios_notebook.games import find
from tests.origins.walks import Walk

SCENARIOS = bios.scenarios("origins")


def test_leaving_the_line_spoils_no_later_game():
    game = SCENARIOS["library"].game()
    game.redo()
    game.choose("skip")
    assert game.position()["players"]["Black"]["information"] == 3
    assert Walk("library").end.stage("Black", "information") == 4


def test_a_mistyped_name_gets_the_nearest():
    with pytest.raises(bios.BiosError, match="Did you mean 'blitzkrieg'"):
        SCENARIOS["blitzkreig"]


ENTRY = """
[[scenario]]
name = "opening"
title = "An opening"
text = "Black begins."
rules = ["A"]
seats = ["Black", "Green"]
"""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = ", "not valid TOML"),
        (ENTRY, "no valid format version"),
        ("format = 2" + ENTRY, "Upgrade"),
        ("format = 1" + ENTRY + "anwsers = []", "Did you mean 'answers'"),
        ("format = 1" + ENTRY * 2, "name of an earlier one"),
        ("format = 1" + ENTRY + "part_of = 'other'", "no scenario 'other'"),
        ("format = 1" + ENTRY + "position.epoch = 9", "'opening' fails at its position"),
        ("format = 1" + ENTRY + "answers = ['skip', 'fly']", "'opening' fails at answer 2"),
    ],
)
def test_a_faulty_file_is_explained(tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    with pytest.raises(bios.BiosError, match=message):
        scenarios.read(find("origins"), tmp_path)[0].game()
