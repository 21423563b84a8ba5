"""Lesson codes: what they keep, and what they make of damage and of lessons that change."""

import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bios_notebook as bios
from bios_notebook.core.stored.packing import pack, unpack
from bios_notebook.teaching import drills, handins, parts
from bios_notebook.teaching.course import files_of
from bios_notebook.teaching.lessons import Lesson, study_of
from tests.teaching.learners import MISTAKE, SOLUTION, snapshot, struggle, worked, write_lesson

pytestmark = pytest.mark.usefixtures("alone")

COURSE = bios.course("origins")
FILES = files_of(COURSE)
FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.fixture
def path(tmp_path):
    return write_lesson(tmp_path)


def comes_back(study):
    code = handins.encode(study)
    again = handins.decode(code)
    assert again.differs == []
    assert snapshot(again) == snapshot(study)
    assert handins.encode(again) == code
    return code


@pytest.mark.parametrize("name", FILES)
def test_every_lesson_comes_back_from_a_short_code_after_many_tries(name):
    study = study_of(COURSE[name])
    study.alias = "table 4"
    struggle(study, FILES[name])
    assert len(comes_back(study)) < 2000 or any(part.coach for part in study.parts)


def test_a_drill_comes_back_and_leads_to_the_same_next_one():
    lesson = bios.drill("origins", drills.sections("origins")[0], seed=3)
    comes_back(study_of(lesson))
    lesson.answer(lesson.question.choices[0])
    again = handins.decode(comes_back(study_of(lesson)))
    assert again.again().name == study_of(lesson).again().name


def test_a_drill_that_now_deals_another_position_starts_afresh():
    lesson = bios.drill("origins", drills.sections("origins")[0], seed=3)
    lesson.solve()
    data = unpack("bioslesson", 1, lesson.code())
    again = bios.resume(pack("bioslesson", 1, data | {"deal": "..."}))
    assert again.check().status == "not tried"
    assert "afresh" in again.differs[0]


ACTS = st.tuples(st.sampled_from("aaccccubnrhsf"), st.integers(0, 50))


@given(acts=st.lists(ACTS, max_size=25))
def test_any_clicks_come_back(acts):
    study = study_of(bios.lesson(Path(__file__).parent / "data" / "hunger.toml"))
    session = study.session
    for act, number in acts:
        question, ask = study.work.question, session.ask
        if act == "a" and question:
            study.answer(question.choices[number % len(question.choices)])
        elif act == "c" and ask:
            session.choose(ask.options[number % len(ask.options)].name)
        elif act == "u" and session.undo_target():
            session.undo()
        elif act == "b":
            session.back("rule")
        elif act == "n":
            study.go_to(number % 2)
        elif act in "rhsf":
            verbs = (study.restart, study.hint, study.solve_part, session.answer_for_bot)
            verbs["rhsf".index(act)]()
    comes_back(study)


def test_resume_gives_a_lesson_or_a_game_and_the_alias_stays(path):
    lesson = worked(path, finish=False)
    lesson.code(alias=" table\n4 ")
    again = bios.resume(lesson.code())
    assert isinstance(again, Lesson)
    assert study_of(again).alias == "table 4"
    assert bios.resume(bios.new_game(seed=1).code()).log == bios.new_game(seed=1).log
    with pytest.raises(bios.BiosError, match="game's code"):
        handins.decode(bios.new_game(seed=1).code())
    with pytest.raises(bios.BiosError, match="alias is a short text"):
        lesson.code(alias=["a"])


def test_a_table_takes_over_without_marking_again_and_plays_on(path):
    lesson = worked(path, mistakes=1, finish=False)
    parts.play(study_of(lesson).session, MISTAKE)
    study, marks = study_of(COURSE[0]), []
    study.markers.append(lambda *mark: marks.append(mark))
    study.take_over(handins.decode(lesson.code("x")))
    assert snapshot(study) == snapshot(study_of(lesson))
    assert handins.encode(study) == lesson.code()
    assert marks == []
    study.session.undo()
    study.session.undo()
    study.session.choose(SOLUTION[-1])
    assert study.work.met_goal
    assert len(study.work.attempts) == 3


def test_wrapping_and_quoting_do_no_harm_and_damage_is_named(path):
    code = worked(path).code("Zoë")
    quoted = "She wrote:\r\n" + "".join(f"> {line}\r\n" for line in textwrap.wrap(code, 30))
    assert bios.resume(quoted).code() == code
    with pytest.raises(bios.BiosError, match="cut short"):
        bios.resume(code[:-20])
    with pytest.raises(bios.BiosError, match="mistyped"):
        bios.resume(code[:30] + code[31:])
    with pytest.raises(bios.BiosError, match="Upgrade"):
        bios.resume(code.replace("bioslesson1", "bioslesson2"))


@pytest.mark.parametrize("alias", ["", "../../x", "CON:<b>?", "机" * 500, "a\0\ud800\u202eb"])
def test_the_file_has_a_safe_name_and_resumes(path, tmp_path, alias):
    study = study_of(worked(path))
    file = tmp_path / handins.file_name(study, alias)
    file.write_text(handins.file_text(study, alias), encoding="utf-8")
    assert file.parent == tmp_path
    assert not set(file.name) & set('<>:"/\\|?* ')
    assert bios.resume(file.read_text(encoding="utf-8")).code() == handins.encode(study, alias)


def changed(path, *changes, **work):
    code = worked(path, **work).code()
    write_lesson(path.parent, *changes)
    return bios.resume(code)


@pytest.mark.parametrize(
    "change",
    [
        ("Who starves?", "Who goes hungry?"),
        ('["Nobody", "One", "Both"]', '["Both", "Three", "One", "Nobody"]'),
        ('title = "Try"', 'title = "Your turn"'),
        ('title = "Hunger"', 'title = "Famine"'),
    ],
)
def test_rewording_loses_nothing(path, change):
    again = changed(path, change, first="Both", mistakes=2)
    assert again.differs == []
    assert again.check().passed
    assert list(study_of(again).works[0].answers.values()) == [["Both", "One"]]


def test_a_choice_that_has_gone_keeps_its_place_as_the_first_answer(path):
    again = changed(path, ('"Both"', '"All"'), first="Both")
    assert list(study_of(again).works[0].answers.values()) == [[parts.LOST_ANSWER, "One"]]
    assert "no longer among its choices" in again.differs[0]
    assert snapshot(handins.decode(again.code())) == snapshot(study_of(again))


def test_a_replaced_question_is_asked_afresh(path):
    again = changed(path, ("What does a new Migrant cost?", "Its price?"), ("A card", "A chit"))
    assert "no longer asked" in again.differs[0]
    assert (again.question.prompt, study_of(again).status(0)) == ("Its price?", "passed")


def test_moves_that_are_no_longer_legal_are_counted_and_the_rest_kept(path):
    blocked = 'position.players.Green.migrants = ["Upper Nile"]\n'
    again = changed(path, ("position.phase", blocked + "position.phase"), mistakes=1)
    work = study_of(again).work
    assert len(work.attempts) + work.lost_attempts == 2
    assert "can no longer be played" in again.differs[0]
    assert [node.answer.name for node in work.session.line if node.answer] == SOLUTION[:2]
    assert not again.check().passed


def test_a_teachers_lesson_is_found_beside_the_notebook_even_renamed(path):
    code = worked(path).code()
    path.rename("hunger (1).toml")
    assert bios.resume(code).check().passed
    Path("hunger (1).toml").unlink()
    with pytest.raises(bios.BiosError, match=r"hunger\.toml, which is not here"):
        bios.resume(code)


def test_the_first_format_still_opens(path):
    lesson = bios.resume((FROZEN / "lesson-code-1.txt").read_text(encoding="utf-8"))
    expected = worked(path, first="Both", mistakes=2, hints=1)
    expected.code("table 4")
    assert snapshot(study_of(lesson))[:3] == snapshot(study_of(expected))[:3]
    assert (lesson.code(), lesson.differs) == (expected.code(), [])
