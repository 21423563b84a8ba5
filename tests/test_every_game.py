"""What surrounds the games works for each, and for one with nothing to teach with."""

from random import Random
from shutil import copyfile, copytree

import pytest

import bios_notebook as bios
from bios_notebook import games
from bios_notebook.cli import app_pages
from bios_notebook.core.tutoring.tutor import Tutor
from bios_notebook.teaching import lesson_files, proofing
from bios_notebook.widgets.practice import Practice
from tests.test_cli import invoke
from tests.widgets.test_table import View

every_game = pytest.mark.parametrize("name", games.NAMES)


def alone_against_bots(name):
    ruleset = games.find(name)
    rivals = ["random"] * (ruleset.players[0] - 1)
    return bios.new_game(name, len(rivals) + 1, seed=3, bots=[None, *rivals])


@every_game
def test_the_table_is_played_answers_every_question_and_keeps_the_game(name, tmp_path):
    view, dice = View(bios.table(alone_against_bots(name))), Random(1)
    guide = bios.rulebook(name)
    for move in range(40):
        if question := view.moment["question"]:
            view.do("choose", dice.choice(question["options"])["name"])
        else:
            view.do("tick")
        assert view.notice is None
        for asked in view.box["questions"] if move % 10 == 0 else ():
            lines = view.request("ask", asked)["value"]["lines"]
            assert lines and all(line["text"] for line in lines), asked
            assert {line["rule"] for line in lines} <= {"", *guide}, asked
    assert view.game.seats[0] in view.request("text")["value"]
    assert view.table._repr_mimebundle_()["image/png"]
    view.game.save(tmp_path / "game.json")
    for again in (bios.resume(view.request("code")["value"]), bios.load(tmp_path / "game.json")):
        assert (again.position(), again.log) == (view.game.position(), view.game.log)


@every_game
def test_a_new_games_code_is_short_enough_to_paste(name):
    assert len(alone_against_bots(name).code()) < 750


@every_game
def test_a_game_with_replies_of_its_own_has_ten_questions(name):
    questions = View(bios.table(alone_against_bots(name))).box["questions"]
    assert len(questions) == (10 if games.find(name).tutor().replies else 5)


@every_game
def test_any_table_starts_any_game_from_its_form_and_can_go_back(name):
    view = View(bios.table(bios.new_game(seed=1)))
    before = view.game.position()
    offer = next(each for each in view.request("games")["value"] if each["name"] == name)
    bots = [None] * offer["usual"][0]
    view.request("start", {"game": name, "seed": "1", "bots": bots, "variants": []})
    assert view.game.position()["game"] == name
    assert view.box["title"] == offer["title"] == view.box["offers"]["game"]["title"]
    view.do("restore")
    assert view.game.position() == before


@every_game
def test_a_position_becomes_a_lesson_that_is_printed_handed_in_and_marked(name, tmp_path):
    game = bios.new_game(name, seed=2, bots=games.find(name).best_bot, turn_cap=6)
    game.step("game")
    path = tmp_path / "own.toml"
    lesson = bios.new_lesson(game, path, turn=3)
    assert proofing.faults(lesson_files.read(path), path.name) == []
    invoke("handouts", tmp_path / "printed", "--lessons", path)
    assert "<svg" in (tmp_path / "printed/handouts/own.html").read_text(encoding="utf-8")
    lesson.solve()
    report = bios.class_report(lesson.code(alias="table 4"), lessons=path)
    assert (report.game[0], report.lesson[0], report.passed[0]) == (name, "own", True)


@pytest.fixture
def untaught(monkeypatch, tmp_path):
    """A game with no lessons, examples, drills or replies, and only the random bot."""
    ruleset = games.find("origins")
    (tmp_path / "data").mkdir()
    for part in (ruleset.folder / "data").iterdir():
        if part.name in ("guide", "aid.md", "book.toml"):
            (copytree if part.is_dir() else copyfile)(part, tmp_path / "data" / part.name)
    monkeypatch.setattr(type(ruleset), "folder", tmp_path)
    monkeypatch.setattr(type(ruleset), "tutor", lambda _ruleset: Tutor())
    monkeypatch.setattr(type(ruleset), "bots", {"random": ruleset.bots["random"]})
    return ruleset.name


def test_a_game_with_nothing_to_teach_with_is_still_played_and_asked_about(untaught):
    view = View(bios.table(alone_against_bots(untaught)))
    assert len(view.box["questions"]) == 5
    now = view.request("ask", "What can I do now?")["value"]["lines"]
    assert view.moment["headline"] in now[-1]["text"]
    assert bios.progress(untaught).next_drill is None
    assert '"next":null' in Practice(bios.progress(untaught)._ledger)._card.record
    pages = {path for path in app_pages.pages() if path.startswith(f"{untaught}/")}
    assert pages == {f"{untaught}/{page}" for page in ("index", "play", "rules")}


def test_what_a_game_lacks_is_said(untaught, tmp_path):
    for attempt in (
        lambda: bios.course(untaught)[0],
        lambda: bios.drill(untaught, "D2"),
        lambda: invoke("handouts", tmp_path / "printed", "--game", untaught),
        lambda: invoke("link", "ann/class", "v1", "--game", untaught),
        lambda: invoke("site", tmp_path / "site", "--game", untaught),
    ):
        with pytest.raises(bios.BiosError, match=r"no (lessons|drills) on Bios: Origins"):
            attempt()
