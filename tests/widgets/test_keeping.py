"""Codes in the page, work that saves itself, and hand-ins, driven by a page's messages."""

from base64 import b64encode

import pytest
from ipywidgets.widgets import widget

import bios_notebook as bios
from bios_notebook.core import home
from bios_notebook.core.game import session_of
from bios_notebook.core.stored import saves
from bios_notebook.teaching import handins
from bios_notebook.widgets import autosaves
from bios_notebook.widgets.lesson import lesson_view
from tests.widgets.test_table import View


def game_view(seed=7):
    return View(bios.table(bios.new_game("origins", 2, seed=seed, bots=[None, "greedy"])))


def lesson(name="01-winning"):
    return View(lesson_view(bios.course("origins")[name]))


def begun():
    view = lesson()
    view.do("answer", view.lesson["question"]["choices"][0])
    view.do("hint")
    return view


def files():
    return sorted(home.folder().glob("autosaves/*/*"))


def offers(view):
    return view.request("kept")["value"]


def test_the_page_holds_the_current_code_whether_clicks_or_code_move_the_game():
    view = game_view()
    for move in (lambda: None, view.play_on, view.game.undo, lambda: view.game.choose("skip")):
        move()
        assert view.resume["code"] == view.game.code()


def test_what_is_kept_move_by_move_is_what_a_fresh_save_and_code_would_be():
    view = game_view()
    session = session_of(view.game)

    def branch():
        for _ in range(4):
            view.do("undo")
        others = [each for each in view.game.decision.options if each.name != before()]
        view.do("choose", others[0].name)

    def before():
        return view.moment["question"]["before"]

    def comment():
        view.do("comment", {"id": session.line[1].serial, "text": "early"})

    def prune():
        view.do("prune", session.other_tips[0].serial)

    play = [view.play_on] * 20
    for change in (*play, branch, *play, comment, branch, prune):
        change()
        assert view.resume["code"] == view.game.code()
        assert view.table._keepsake().text() == saves.dumps(session)
    assert view.moment["branches"] == len(view.game.branches) == 2
    assert "early" in autosaves.read(*files()).text


def test_a_code_with_hidden_cards_follows_a_click_as_a_message_and_not_as_state():
    view = View(bios.table(bios.new_game("origins2007", 2, seed=7, bots=[None, "greedy"])))
    view.play_on()
    assert view.resume["code"] == ""
    assert view.replies == [{"withheld": view.resume["withheld"], "value": view.game.code()}]


def test_the_code_stays_the_players_own_while_an_example_is_shown():
    view = game_view()
    view.play_on()
    code = view.resume["code"]
    view.do("example", view.box["offers"]["scenarios"][0]["name"])
    assert view.resume["code"] == code


def test_a_lessons_code_resumes_on_any_lesson_which_can_be_brought_back():
    first, other = begun(), lesson("03-spread")
    other.do("hint")
    code = other.resume["code"]
    assert "error" not in other.request("resume", f"> {first.resume['code']}\n")
    assert other.resume["code"] == first.resume["code"]
    assert other.lesson["stage"] == first.lesson["stage"]
    other.do("restore")
    assert other.resume["code"] == code


@pytest.mark.parametrize("make", [game_view, lesson])
def test_a_bad_code_is_reported_and_changes_nothing(make):
    view = make()
    before = view.resume
    for code in (begun().resume["code"], game_view().resume["code"]):
        assert "cut short" in view.request("resume", code[:-20])["error"]
    assert "starts with" in view.request("resume", "hello")["error"]
    assert view.resume == before
    assert len(view.table.children) == 1


@pytest.mark.parametrize(("host", "guest"), [(game_view, begun), (lesson, game_view)])
def test_a_code_of_the_other_kind_gets_one_more_table_and_no_more(host, guest):
    view, code = host(), guest().resume["code"]
    view.request("resume", code)
    models = len(widget._instances)
    view.request("resume", code)
    assert View(view.table.children[1]).resume["code"] == code
    assert len(widget._instances) == models


def test_a_hand_in_needs_an_alias_and_its_file_resumes_the_lesson():
    view = begun()
    assert "alias" in view.request("handin", "  ")["error"]
    made = view.request("handin", "{=table 4}")["value"]
    assert made["code"] == view.resume["code"]
    assert handins.decode(made["text"]).alias == view.lesson["alias"] == "{=table 4}"
    other = lesson("03-spread")
    other.request("load", {"name": made["name"], "base64": b64encode(made["text"].encode())})
    assert other.resume["code"] == made["code"]
    other.request("resume", begun().resume["code"])
    assert other.lesson["alias"] == ""


def test_nothing_is_saved_until_a_person_moves_and_no_output_shows_what_is():
    def stored(view):
        view.do("ready")
        offers(view)
        state = view.table._overlay.get_state()
        return repr(view.table), {key: each for key, each in state.items() if key != "layout"}

    view = game_view()
    before = stored(view)
    view.game.choose("skip")
    view.do("undo")
    assert not files()
    view.play_on()
    assert len(files()) == 1
    assert stored(game_view()) == before


@pytest.mark.parametrize("make", [game_view, lesson])
def test_saved_work_is_offered_resumed_and_then_kept_in_one_file(make):
    def move(view):
        view.do("hint") if view.lesson else view.play_on()

    first = make()
    move(first)
    move(first)
    assert not offers(first)
    second = make()
    (offer,) = offers(second)
    second.request("reopen", offer["id"])
    assert second.resume["code"] == first.resume["code"]
    move(second)
    assert [each["code"] for each in offers(make())] == [second.resume["code"]]
    assert "gone" in make().request("reopen", offer["id"])["error"]


def test_resuming_leaves_the_file_of_a_table_that_has_played_on():
    first, second = begun(), lesson()
    second.request("reopen", offers(second)[0]["id"])
    first.do("hint")
    second.do("hint")
    assert len(files()) == 2


def test_old_work_makes_room_only_once_it_has_been_offered(monkeypatch):
    monkeypatch.setattr(autosaves, "MOST_KEPT", 2)
    for seed in range(4):
        game_view(seed).play_on()
    assert len(files()) == 4
    view = game_view()
    offers(view)
    view.play_on()
    assert len(files()) == 2
    assert view.resume["code"] in [each["code"] for each in offers(game_view())]


def offered_unasked(view):
    return [each["code"] for each in offers(view) if each["opening"] == view.resume["opening"]]


def test_work_is_listed_on_every_table_but_offered_only_where_it_was_begun():
    view = game_view()
    view.request("start", {"game": "megafauna", "seed": "1", "bots": [None, None], "variants": []})
    view.play_on()
    assert offered_unasked(game_view(seed=None)) == [view.resume["code"]]
    others = (bios.scenarios("origins")["diaspora"].game(), bios.new_game("origins", 2, seed=7))
    for other in (View(bios.table(game)) for game in others):
        assert (len(offers(other)), offered_unasked(other)) == (1, [])


def test_trying_examples_never_displaces_a_players_game(monkeypatch):
    monkeypatch.setattr(autosaves, "MOST_KEPT", 1)
    view = game_view()
    view.play_on()
    for _ in range(2):
        example = View(bios.table(bios.gallery("origins")["third-city"].game()))
        offers(example)
        example.play_on()
    assert len(files()) == 2
    assert offered_unasked(game_view()) == [view.resume["code"]]


def test_a_new_game_does_not_overwrite_the_one_before():
    view = game_view()
    view.play_on()
    code = view.resume["code"]
    view.request("start", {"seed": "1", "bots": [None, None], "variants": []})
    view.play_on()
    assert [each["code"] for each in offers(view)] == [code]


def test_a_damaged_autosave_is_passed_over():
    begun()
    files()[0].write_text('{"format": 1', encoding="utf-8")
    assert offers(lesson()) == []


def test_a_home_that_cannot_be_written_is_reported_once_and_play_goes_on(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BIOS_NOTEBOOK_HOME", str(tmp_path / "file"))
    view = game_view()
    view.do("choose", "skip")
    assert "cannot save itself" in view.notice["reasons"][0]["text"]
    view.play_on()
    assert view.resume["code"] == view.game.code()
    assert offers(view) == []


@pytest.mark.parametrize("form", [{"variants": ["yrr", "merfolk"]}, {"bots": [None]}])
def test_the_forms_refusals_hold_no_python(form):
    whole = {"seed": "", "bots": [None, None], "variants": [], **form}
    refusal = game_view().request("check", whole)["error"]
    assert not any(each in refusal for each in ("'yrr'", "variants=", "["))
