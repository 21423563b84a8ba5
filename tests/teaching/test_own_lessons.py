"""Teachers' own lessons: starting one from a game, checking it, and printing it."""

import html
import re
from pathlib import Path

import nbformat
import pytest
from typer.testing import CliRunner

import bios_notebook as bios
from bios_notebook.cli import app
from bios_notebook.teaching import handins, lesson_files, proofing
from bios_notebook.teaching.course import files_of
from bios_notebook.teaching.lessons import study_of
from tests.teaching.learners import HUNGER, SOLUTION, snapshot, write_lesson

pytestmark = pytest.mark.usefixtures("alone")


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def faults(path):
    return proofing.faults(lesson_files.read(Path(path)), Path(path).name)


def spreading(undone):
    position = {"phase": "activities", "players": {"Black": {"ruling": "culture", "free_will": 0}}}
    game = bios.new_game("origins", ["Black", "Green"], 1, position=position)
    for move in SOLUTION:
        game.choose(move)
    for _ in range(undone):
        game.undo()
    return game


@pytest.mark.parametrize("undone", [1, 2, 3])
def test_the_moves_after_the_cursor_are_the_solution(undone):
    game = spreading(undone)
    before = game.code()
    lesson = bios.new_lesson(game, "mine")
    assert game.code() == before
    assert lesson.game.decision.prompt == game.decision.prompt
    assert lesson.check().status == "not tried"
    with pytest.raises(bios.BiosError, match="nothing to undo"):
        lesson.game.undo()
    assert lesson_files.read(Path("mine.toml")).part[0].solutions == [SOLUTION[-undone:]]
    assert faults("mine.toml") == []
    for move in SOLUTION[-undone:]:
        assert snapshot(handins.decode(lesson.code())) == snapshot(study_of(lesson))
        lesson.game.choose(move)
    assert list(bios.class_report(lesson.code("a"), "mine.toml").passed) == [True]


@pytest.mark.parametrize("variants", [[], ["advanced"]])
@pytest.mark.parametrize("steps", [0, 40, 173, 390])
def test_any_moment_of_a_game_gives_a_lesson_that_passes_its_check(variants, steps):
    game = bios.new_game("origins", 3, steps, variants=variants, bots="greedy")
    for _ in range(steps):
        game.step()
    lesson = bios.new_lesson(game, "mine.toml")
    assert faults("mine.toml") == []
    lesson.solve()
    assert bios.resume(lesson.code()).check().passed


def test_every_commented_suggestion_works_once_uncommented():
    bios.new_lesson(spreading(3), "mine")
    text = Path("mine.toml").read_text(encoding="utf-8")
    Path("mine.toml").write_text(re.sub(r"(?m)^# (?=\[\[|\w+ = )", "", text), encoding="utf-8")
    assert faults("mine.toml") == []
    assert lesson_files.read(Path("mine.toml")).part[0].question


def test_the_command_takes_a_save_or_a_code_and_replaces_nothing():
    game = spreading(3)
    game.save("game.json")
    run("new-lesson", "game.json", "a.toml")
    run("new-lesson", game.code(), "b", "--turn", 1)
    assert lesson_files.read(Path("a.toml")).part == lesson_files.read(Path("b.toml")).part
    assert run("check", ".").exit_code == 0
    with pytest.raises(bios.BiosError, match="exists already"):
        run("new-lesson", "game.json", "a.toml")
    with pytest.raises(bios.BiosError, match="no turn 9"):
        run("new-lesson", "game.json", "c.toml", "--turn", 9)


def test_the_notebook_opens_the_file(tmp_path):
    run("check", write_lesson(tmp_path), "--notebook")
    notebook = nbformat.read("hunger.ipynb", as_version=4)
    nbformat.validate(notebook)
    sources = [cell.source for cell in notebook.cells]
    assert sources[0].startswith("# Hunger")
    assert any('bios.lesson("hunger.toml")' in source for source in sources)
    assert not any("bios.course" in source or ".ipynb" in source for source in sources)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('title = "Try"', "title = “Try”", r"line \d+.*curly quotes"),
        ("format = 1", "", "format = 1"),
        ('"origins"', '"origin"', "game: .*'origins'"),
        ("hints =", "hint =", "part 2 > hint: unknown key.*'hints'"),
        ('why = "Spreading is free."', "", "part 2 > question 1 > why: it is missing"),
        ("free_will = 0", "free_will = 0, migrants = ['Kongo']", "part 1 .*'Congo'"),
        ("Black.migrants", "Black.migrant", "part 2 .*check 1: .*'migrants'"),
        ('Black.migrants"\nequals', 'Black.ruling"\nat_least', "check 1: .*does not suit"),
        ('"Upper Nile"]]', '"Uper Nile"]]', "solution 1: Move 3: .*'Upper Nile'"),
        (', "Upper Nile"]]', "]]", "solution 1: It stops early"),
        ('"Upper Nile"]]', '"Upper Nile", "skip"]]', "over before move 4"),
        ("equals = 2", "equals = 3", "solution 1: It fails the check"),
        ("equals = 2", "at_least = 1", "mistake 1: It meets the goal"),
        ("spot:Zimbabwe", "spot:Zimbabwee", "no mark.*spot:Zimbabwe'"),
        ('rule = "G5a"', 'rule = "G55a"', "question 1: There is no section"),
        ('{ fired = "H1b" }', '{ fired = "H1b", never = true }', "Check the answer"),
        ('title = "Try"', 'title = "Try"\nopening = ["sprad"]', "opening.*'spread'"),
    ],
)
def test_a_mistake_is_told_with_its_place_and_fix(tmp_path, old, new, told):
    result = run("check", write_lesson(tmp_path, (old, new)))
    assert result.exit_code == 1
    assert re.search(f"hunger.toml.*{told}", result.output), result.output


def test_a_fault_in_a_later_part_stops_the_teacher_and_not_the_class(tmp_path):
    with pytest.raises(bios.BiosError, match="part 2"):
        bios.lesson(write_lesson(tmp_path, ("Black.migrants", "Blue.migrants")))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_as_windows_saves_it(encoding):
    Path("a.toml").write_bytes(
        HUNGER.replace("Hunger", "Été").replace("\n", "\r\n").encode(encoding)
    )
    assert bios.lesson("a.toml").title == "Été"


def test_a_handout_asks_and_only_the_key_answers(tmp_path):
    path = write_lesson(tmp_path, ('title = "Try"', 'title = "<script>"'))
    run("handouts", "out", "--lessons", path)
    handout, key = (Path(f"out/{d}/hunger.html").read_text("utf-8") for d in ("handouts", "keys"))
    assert handout.count('class="map"') == 2
    assert "Who starves?" in handout
    for secret in ("They share a Hex", "Upper Nile", "Go north"):
        assert (secret in handout, secret in key) == (False, True)
    assert "<script>" not in handout + key


def test_the_whole_course_prints():
    run("handouts", "out")
    key = html.unescape(Path("out/answer-key.html").read_text("utf-8"))
    for name, file in files_of(bios.course()).items():
        handout = html.unescape(Path(f"out/handouts/{name}.html").read_text("utf-8"))
        for question in (question for part in file.part for question in part.question):
            assert question.prompt in handout
            assert question.answer in key


@pytest.mark.parametrize("bots", [[None, "greedy"], None])
def test_a_solution_may_span_turns_and_rivals_moves(bots):
    game = bios.new_game("origins", 2, 5, bots=bots)
    learner = game.seats[0]
    while game.position()["turn"] < 6:
        game.choose(game.decision.options[0])
        game.step("game")
    bios.new_lesson(game, "mine", turn=1)
    (part,) = lesson_files.read(Path("mine.toml")).part
    assert part.turns >= 3
    assert learner not in part.rivals
    assert faults("mine.toml") == []
