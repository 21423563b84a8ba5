"""The table's kernel side, driven by the messages that a page sends."""

import json
import sys
from base64 import b64encode
from typing import Any

import pytest
from ipywidgets import Box
from ipywidgets.widgets import widget

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.widgets import reading
from bios_notebook.widgets.lesson import lesson_view
from bios_notebook.widgets.overlay import SHELVES
from bios_notebook.widgets.table import Table


class View:
    """What a page sees of a table, and says to it."""

    def __init__(self, table: Table) -> None:
        self.table, self.game = table, table.game
        self.replies: list[dict[str, Any]] = []
        table._overlay.send = self.replies.append

    def __getattr__(self, trait: str) -> Any:
        return json.loads(getattr(self.table._overlay, trait))

    @property
    def panels(self) -> list[Any]:
        return [panel for name in SHELVES for panel in getattr(self, name)]

    def do(self, verb: str, value: object = None, stamp: int | None = None) -> None:
        stamp = stamp or self.moment["stamp"]
        self.table._receive({"do": verb, "value": value, "stamp": stamp, "ticket": "t"})

    def request(self, verb: str, value: object = None) -> dict[str, Any]:
        self.do(verb, value)
        return self.replies.pop()

    def play_on(self) -> None:
        session = session_of(self.game)
        if self.moment["bot"]:
            self.do("tick")
        else:
            self.do("choose", session.advice(session.node, "greedy").name)
        assert self.notice is None


@pytest.fixture
def view() -> View:
    return View(bios.table(bios.new_game("origins", 2, seed=7, bots=[None, "greedy"])))


def test_a_whole_game_adds_no_widgets_and_sends_only_a_window_of_the_log(view):
    models = len(widget._instances)
    while not view.game.is_over:
        view.play_on()
    assert view.moment["result"]["winners"] == view.game.result.winners
    assert view.moment["focus"] == "scores"
    assert len(widget._instances) == models
    assert len(view.story["steps"]) == reading.WINDOW < len(view.game.log)
    start = view.story["start"]
    view.do("page", -1)
    assert view.story["start"] < start


def test_code_and_clicks_drive_the_same_game(view):
    view.do("choose", "specialize")
    assert view.moment["question"]["prompt"] == view.game.decision.prompt
    assert view.moment["focus"] == "market"
    view.game.undo()
    assert view.moment["question"]["before"] == "specialize"


def test_a_move_sends_only_the_panels_that_it_changed_and_a_new_page_gets_them_all(view):
    view.do("choose", "specialize")
    before, sent = view.panels, []
    view.table._overlay.observe(lambda change: sent.extend(json.loads(change.new)), SHELVES)
    view.play_on()
    assert sent == [panel for panel in view.panels if panel not in before]
    assert 0 < len(sent) < len(before)
    assert view.panels == View(Table(view.game.fork())).panels


def test_a_table_adds_only_its_game_to_the_names_of_a_widget(view):
    for table in (view.table, lesson_view(bios.course("origins")[0])):
        assert {name for name in set(dir(table)) - set(dir(Box())) if name[0] != "_"} == {"game"}


def test_showing_a_game_again_gives_the_same_table(view):
    assert bios.table(view.game) is view.table


def test_a_repeated_or_stale_click_makes_no_second_move(view):
    stamp = view.moment["stamp"]
    view.do("choose", "skip", stamp)
    log = view.game.log
    assert "skip" in [option.name for option in view.game.decision.options]
    view.do("choose", "skip", stamp)
    assert view.game.log == log


@pytest.mark.parametrize(("verb", "value"), [("undo", None), ("back", "rule"), ("step", "rule")])
def test_a_stale_click_does_not_move_the_cursor_twice(view, verb, value):
    for _ in range(4):
        view.play_on()
    view.do("back", "rule")
    stamp, before = view.moment["stamp"], view.game.log
    view.do(verb, value, stamp)
    once = view.game.log
    view.do(verb, value, stamp)
    assert before != once == view.game.log


def test_a_click_from_a_page_that_has_missed_moves_gets_everything_again(view):
    stamp, resent = view.moment["stamp"], []
    view.table._overlay.resend = lambda: resent.append(view.moment["stamp"])
    for _ in range(2):
        view.play_on()
        view.do("undo", stamp=stamp)
    assert resent == [stamp + 2]


def test_two_views_ticking_move_a_bot_once(view):
    while not view.moment["bot"]:
        view.play_on()
    stamp = view.moment["stamp"]
    view.do("tick", stamp=stamp)
    log = view.game.log
    view.do("tick", stamp=stamp)
    assert view.game.log == log


def test_bots_wait_when_no_person_has_a_seat(view):
    assert view.moment["playing"]
    assert not View(Table(bios.new_game("origins", 2, seed=7, bots="random"))).moment["playing"]


def test_selecting_a_step_shows_its_moment_its_changes_and_its_section(view):
    view.do("choose", "specialize")
    card = view.game.decision.options[0]
    view.do("choose", card.name)
    number, step = next(
        (n, s)
        for n, s in enumerate(view.game.log, 1)
        if "an Elder" in s.text and card.name in s.text
    )
    view.do("select", number)
    assert view.game.log[-1] is step
    assert card.thing in view.moment["marked"]
    assert view.section["id"] == step.rule


def test_a_click_on_a_place_that_cannot_be_chosen_says_why(view):
    for option in ("skip", "spread", "move this Migrant"):
        view.do("choose", option)
    refusal = next(each for each in view.game.decision.refusals if each.thing == "spot:Zimbabwe")
    view.do("explain", {"thing": refusal.thing, "rule": "B3b"})
    assert view.notice["reasons"][0]["text"] == refusal.reasons[0].text
    assert view.section["id"] == refusal.rule


def test_an_option_that_would_starve_a_token_carries_a_warning(view):
    for option in ("skip", "spread", "create a new Migrant"):
        view.do("choose", option)
    warnings = [w for option in view.moment["question"]["options"] for w in option["warnings"]]
    assert {warning["rule"] for warning in warnings} == {"H1a"}


def test_an_illegal_choice_is_explained_and_changes_nothing(view):
    log = view.game.log
    view.do("choose", "invent")
    assert view.notice["kind"] == "refusal"
    assert view.game.log == log


def test_a_failing_bot_shows_its_fault_and_is_not_asked_again(view, monkeypatch):
    while not view.moment["bot"]:
        view.play_on()
    monkeypatch.setitem(session_of(view.game).engine.ruleset.bots, "greedy", lambda _: 1 / 0)
    view.do("tick")
    assert view.notice["kind"] == "fault"
    assert "ZeroDivisionError" in view.notice["details"]
    assert not view.moment["playing"]


def test_a_new_game_replaces_the_one_that_code_holds_and_can_be_taken_back(view):
    log = view.game.log
    form = {"seed": " 3 ", "bots": [None, "random", None], "variants": ["first-dispersal"]}
    assert "advanced" in view.request("check", form)["value"]
    view.request("start", form)
    assert len(view.game.seats) == len(view.moment["seats"]) == 3
    view.do("restore")
    assert view.game.log == log


@pytest.mark.parametrize(
    ("change", "words"),
    [({"variants": ["yrr", "merfolk"]}, "C1c"), ({"seed": "seven"}, "whole number")],
)
def test_a_bad_form_is_refused_with_its_reason(view, change, words):
    log = view.game.log
    reply = view.request("start", {"seed": "", "bots": [None, None], "variants": [], **change})
    assert words in reply["error"]
    assert view.game.log == log


def test_a_download_and_a_code_each_bring_the_game_back(view):
    for _ in range(12):
        view.play_on()
    position = view.game.position()
    file = {"name": "a.json", "base64": b64encode(view.request("save")["value"].encode()).decode()}
    for verb, value in (("load", file), ("resume", view.request("code")["value"])):
        view.request("start", {"seed": "1", "bots": [None, None], "variants": []})
        assert "error" not in view.request(verb, value)
        assert view.game.position() == position
    assert "b.json" in view.request("load", {"name": "b.json", "base64": "AAAA"})["error"]


def test_looking_at_examples_keeps_the_players_own_game(view):
    log = view.game.log
    for example in view.box["offers"]["scenarios"][:2]:
        view.do("example", example["name"])
        assert view.moment["example"]["title"] == example["title"]
    view.do("restore")
    assert view.game.log == log
    assert view.moment["example"] is None


def test_a_comment_is_shown_at_its_step(view):
    view.do("choose", "specialize")
    session_of(view.game).comment("a good start")
    assert list(view.story["comments"].values()) == ["a good start"]


def test_a_table_without_a_menu_offers_no_other_game_and_closes_cleanly():
    game = bios.new_game("origins", 2, seed=7)
    view = View(Table(game, menu=False))
    assert view.box["offers"] is None
    view.table.close()
    assert not session_of(game).listeners


def test_the_repr_states_the_position_and_the_picture_is_optional(view, monkeypatch):
    first = repr(view.table)
    assert view.game.decision.prompt in first
    assert view.game._repr_mimebundle_()["image/png"].startswith(b"\x89PNG")
    view.do("choose", "specialize")
    monkeypatch.setitem(sys.modules, "bios_notebook.widgets.picture", None)
    bundle = view.game._repr_mimebundle_()
    assert "image/png" not in bundle
    assert bundle["text/plain"] == repr(view.table) != first
