"""The New game form's colours and numbers, and what the menu says while it works."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.views import common_view
from bios_notebook.widgets import export

from .test_table import View

FORM = {"seed": "1", "bots": [None, "greedy"], "variants": []}


@pytest.fixture
def view() -> View:
    return View(bios.table(bios.new_game("origins", 2, seed=7)))


@pytest.mark.parametrize("game", ["origins", "megafauna", "origins2007"])
def test_a_seat_gets_the_colour_that_it_asks_for(view, game):
    for colour in ("Green", "Black"):
        assert "error" not in view.request("start", FORM | {"game": game, "colours": [colour, ""]})
        assert view.game.seats[0] == colour != view.game.seats[1]


def test_any_colour_leaves_the_deal_to_the_seed(view):
    view.request("start", FORM | {"colours": ["", ""]})
    assert view.game.seats == bios.new_game("origins", 2, seed=1).seats


def test_the_rival_offered_first_is_the_quick_one(view):
    assert [each["rival"] for each in view.request("games")["value"]] == ["greedy"] * 3


def test_a_named_number_is_a_house_rule_and_is_offered_again(view):
    form = FORM | {"game": "megafauna"}
    assert "4 to 12" in view.request("check", form | {"numbers": {"creeples": 99}})["error"]
    view.request("start", form | {"numbers": {"creeples": 9}})
    assert view.moment["houseRules"] == [["creeples is 9, not 7", "B3"]]
    assert view.moment["setup"]["numbers"] == {"creeples": 9}


def test_an_export_goes_by_slices_and_holds_the_game_as_it_was_asked_for(view, monkeypatch):
    monkeypatch.setattr(export, "SLICE_SECONDS", 0)
    whole, steps = export.page(common_view(session_of(view.game))), len(view.game.log)
    cancelled = view.request("export", {"job": "one", "hands": "none"})["value"]
    assert 0 < cancelled["done"] < cancelled["total"] == steps

    again = {"job": "two", "hands": "none"}
    assert view.request("export", again)["value"] == cancelled
    view.play_on()
    while "page" not in (reply := view.request("export", again)["value"]):
        assert reply["total"] == steps
    assert reply["page"] == whole


def test_a_conversion_is_told_from_a_look_at_the_past():
    last = {"turn": 10, "phase": "burial"}
    view = View(bios.table(bios.new_game("megafauna", ["Black", "White"], seed=1, position=last)))
    view.request("carry", 0)
    assert view.moment["converting"]
    view.do("end")
    view.do("choose", view.game.decision.options[0].name)
    view.do("back", "game")
    assert not view.moment["converting"]


def test_a_seat_that_must_change_colour_is_told():
    last = {"turn": 15, "phase": "burial"}
    game = bios.new_game(
        "megafauna", ["Black", "White"], seed=1, variants="long-game", position=last
    )
    view = View(bios.table(game))
    view.request("carry", 3)
    assert "White plays Red" in view.notice["reasons"][0]["text"]
