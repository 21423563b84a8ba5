"""What is particular to this course: its hands are hidden. tests/teaching solves every lesson."""

import re

import pytest

import bios_notebook as bios
from bios_notebook.teaching.course import files_of
from bios_notebook.teaching.lessons import study_of
from bios_notebook.widgets.lesson import LessonTable
from tests.widgets.test_table import View

FILES = files_of(bios.course("origins2007"))


@pytest.mark.parametrize("name", FILES)
def test_the_learner_has_one_seat_and_nothing_is_laid_open(name):
    for part in study_of(bios.course("origins2007")[name]).parts:
        session = part.open()
        assert (list(session.people), session.laid_open) == (["Red"], False), part.title


def named_on(view, cards):
    overlay = view.table._overlay
    sent = " ".join(str(value) for value in overlay.get_state().values())
    return [card for card in cards if re.search(rf"\b{card}\b", sent)]


def test_a_lesson_shows_the_learners_hand_and_a_rivals_top_discard_only():
    name = "05-idea-cards"
    index = [part.title for part in FILES[name].part].index("Copy your rival")
    green = FILES[name].part[index].position["players"]["Green"]
    (held,), (buried, top) = green["hand"], green["discards"]
    (drawn,) = FILES[name].part[index].position["stacked"]
    lesson = bios.course("origins2007")[name]
    study_of(lesson).go_to(index)
    view, cards = View(LessonTable(lesson)), [held, buried, top, drawn]
    assert named_on(view, cards) == [top]
    view.do("choose", "novel behavior")
    assert named_on(view, cards) == [top, drawn]


def view_of(name, title):
    lesson = bios.course("origins2007")[name]
    study_of(lesson).go_to([part.title for part in FILES[name].part].index(title))
    return View(LessonTable(lesson))


def test_a_part_that_ends_with_the_turn_does_not_turn_to_the_rivals_mat():
    view = view_of("05-idea-cards", "Copy your rival")
    (part,) = (each for each in FILES["05-idea-cards"].part if each.title == "Copy your rival")
    for option in part.solutions[0]:
        view.do("choose", option)
    assert not view.game.decision
    assert view.moment["focus"] != "mat:Green"


def test_a_part_with_only_questions_opens_on_its_first_panel():
    assert view_of("07-domestication", "Count the faces").moment["focus"] == "tables"


def test_the_option_to_take_a_metropolis_shows_both_strengths():
    view = view_of("11-sieges-and-deals", "Lay siege")
    view.do("answer", "Green's Elder")
    for option in ("migration", "Darfur", "Persepolis"):
        view.do("choose", option)
    told = "A strength of 3 (2 Migrants + 1 for Metallurgy) beats 2 (Footprint 2)."
    assert told in str(view.moment["question"])
