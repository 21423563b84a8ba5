"""Every shipped lesson: untouched, answered wrongly, and solved in each way that it lists."""

import pytest

import bios_notebook as bios
from bios_notebook.core.guide import links
from bios_notebook.games import NAMES
from bios_notebook.teaching import checks, parts
from bios_notebook.teaching.course import files_of, lesson_called
from bios_notebook.teaching.lessons import study_of

FILES = {
    f"{game}/{name}": file for game in NAMES for name, file in files_of(bios.course(game)).items()
}
PARTS = [(name, index) for name, file in FILES.items() for index in range(len(file.part))]
GOALS = [(name, index) for name, index in PARTS if FILES[name].part[index].goal]


def fresh(name):
    game, lesson = name.split("/")
    return bios.course(game)[lesson]


def at_part(name, index):
    study = study_of(fresh(name))
    study.go_to(index)
    return study, FILES[name].part[index]


def predict(study):
    while not study.work.has_predicted:
        study.answer(study.work.question.answer)


@pytest.mark.parametrize("name", FILES)
def test_untouched_is_not_tried_and_solved_passes(name):
    lesson = fresh(name)
    assert (lesson.check().status, lesson.check().passed) == ("not tried", False)
    lesson.solve()
    assert lesson.check().passed
    assert fresh(name).check().status == "not tried"


@pytest.mark.parametrize(("name", "index"), GOALS)
def test_every_listed_solution_meets_the_goal(name, index):
    for solution in FILES[name].part[index].solutions:
        study, _ = at_part(name, index)
        predict(study)
        parts.play(study.session, solution)
        assert study.session.is_over, f"{solution} stops at {study.session.decision}"
        assert study.work.met_goal, study.work.missed


@pytest.mark.parametrize(("name", "index"), GOALS)
def test_a_legal_mistake_plays_out_is_explained_and_can_be_undone(name, index):
    entry = FILES[name].part[index]
    assert entry.mistakes or entry.coach, "a goal that cannot be missed teaches nothing"
    assert all(check.miss for check in entry.check)
    for mistake in entry.mistakes:
        study, _ = at_part(name, index)
        predict(study)
        parts.play(study.session, mistake)
        assert study.work.verdict.status == "wrong", study.session.decision
        assert any(check.miss in study.work.verdict.text for check in entry.check)
        while study.session.undo_target():
            study.session.undo()
        parts.play(study.session, entry.solutions[0])
        assert study.work.met_goal


@pytest.mark.parametrize(("name", "index"), PARTS)
def test_a_wrong_answer_fails_until_it_is_put_right(name, index):
    study, entry = at_part(name, index)
    work = study.work
    asked = 0
    while not work.has_predicted:
        study.answer(next(c for c in work.question.choices if c != work.question.answer))
    if entry.goal:
        parts.play(study.session, entry.solutions[0])
    while question := work.question:
        study.answer(next(c for c in question.choices if c != question.answer))
        assert work.verdict.status == "wrong"
        study.answer(question.answer)
        asked += 1
    assert asked == len(entry.question)
    assert work.verdict.passed


@pytest.mark.parametrize(("name", "index"), PARTS)
def test_the_engine_bears_out_each_answer(name, index):
    study, entry = at_part(name, index)
    study.solve_part()
    for question in entry.question:
        assert question.because or not question.predict, f"nothing checks {question.prompt!r}"
        assert checks.unmet(study.session, question.because) == [], question.prompt


@pytest.mark.parametrize(("name", "index"), PARTS)
def test_panels_and_marks_exist_on_the_table(name, index):
    study, entry = at_part(name, index)
    engine = study.session.engine
    scene = engine.ruleset.scene(engine.kit, study.session.state, None, entry.seats[0])
    ids = {name for panel in scene.panels for name in (panel.id, panel.id.partition(":")[0])}
    assert set(entry.panels or ()) <= ids
    marks = [*entry.marks, *(mark for question in entry.question for mark in question.marks)]
    assert [mark for mark in marks if not scene.find(mark)] == []


@pytest.mark.parametrize("name", FILES)
def test_every_section_named_is_in_the_guide(name):
    file = FILES[name]
    questions = [question for part in file.part for question in part.question]
    prose = [text for p in file.part for text in (p.text, p.goal, p.afterword, *p.hints)]
    named = [*file.rules, *(question.rule for question in questions)]
    named += links(" ".join([*prose, *(question.why for question in questions)]))
    assert [rule for rule in named if rule not in bios.rulebook(file.game)] == []


@pytest.mark.parametrize("name", FILES)
def test_a_lesson_teaches_what_it_lists(name):
    assert set(FILES[name].rules) - taught(name) == set()


def taught(name):
    """The sections that fire in a lesson's solution or that it asks about."""
    found = set()
    for index in range(len(FILES[name].part)):
        study, entry = at_part(name, index)
        study.solve_part()
        found |= {question.rule for question in entry.question}
        # A whole game between bots meets rules by luck, which is no teaching.
        if not entry.coach:
            found |= {step.rule for step in study.session.log()}
    return found


def test_the_origins_course_covers_every_basic_and_advanced_rule():
    book = bios.rulebook("origins")
    covered = set().union(*(taught(name) for name in FILES if FILES[name].game == "origins"))
    rules = {name for name, section in book.items() if section.kind in ("rule", "setup")}
    reading_a_card = {"B2a", "B2b"}
    playing_well = {name for name in book if name[0] == "L" and len(name) == 3}
    assert sorted((rules | reading_a_card | playing_well) - covered) == []


@pytest.mark.parametrize("name", ["cities", "Cities", "06-CITIES", " 6 cities ", "09-cities"])
def test_a_lesson_is_found_however_its_name_is_typed(name):
    assert study_of(bios.course("origins")[name]).name == "06-cities"


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("citys", "Did you mean '06-cities'"),
        ("playing", "'15-playing-well' or '23-playing-well-advanced'"),
        ("zzz", "Choose from '01-winning'"),
        (None, "no lesson None"),
    ],
)
def test_a_mistyped_lesson_gets_the_nearest_names(name, told):
    with pytest.raises(bios.BiosError, match=told):
        bios.course("origins")[name]


@pytest.mark.parametrize("game", NAMES)
def test_no_two_lessons_differ_only_in_their_number(game):
    names = list(files_of(bios.course(game)))
    assert [lesson_called(name, names) for name in names] == names
