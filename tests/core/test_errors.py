"""What a mistyped name, or an argument of the wrong kind, is told."""

import numpy as np
import pytest

import bios_notebook as bios
from bios_notebook.core.errors import suggest


@pytest.mark.parametrize(
    ("typed", "valid", "told"),
    [
        ("ise", ["sea", "ice", "desert"], "Did you mean 'ice' or 'sea'?"),
        (" ISE ", ["Ice", "Sea"], "Did you mean 'Ice' or 'Sea'?"),
        ("abc", ["xab", "yab", "zab", "abd"], "Did you mean 'abd' or 'zab' or 'yab'?"),
        ("jungle", ["sea", "ice"], "Choose from 'sea', 'ice'."),
        ("jungle", [], "There is none to choose from."),
    ],
)
def test_the_nearest_spelling_comes_first(typed, valid, told):
    assert suggest(typed, valid) == told


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda: bios.table("origins"), "table takes a game"),
        (lambda: bios.variants("origins")["advansed"], "Did you mean 'advanced'"),
        (lambda: bios.numbers("origins")["migrant"], "Did you mean 'migrants'"),
        (lambda: bios.scenarios("origins")[["diaspora"]], "Did you mean 'diaspora'"),
        (lambda: bios.drill("origins", ["D2", "D3"]), "There is no section"),
        (lambda: bios.new_game(bots=lambda: "skip"), "must take one argument"),
        (lambda: bios.new_lesson(bios.new_game(), ""), "Give the lesson's file a name"),
        (lambda: bios.class_report(".", lessons="x" * 300), "no lesson file"),
        (lambda: bios.new_game(turn_cap=10**200), "over 100 digits"),
        (lambda: bios.new_game().export("game.JSON"), "could replace a save"),
    ],
)
def test_a_slip_names_its_fix(slip, told, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hand-in.txt").touch()
    with pytest.raises(bios.BiosError, match=told):
        slip()


def test_numpys_integers_and_an_unused_time_are_taken():
    game = bios.new_game(players=np.int64(3), seed=1, turn_cap=np.int64(5))
    assert len(bios.resume(game.code()).seats) == 3
    assert game.chances(seconds=None, playouts=1)[0].playouts == 1
