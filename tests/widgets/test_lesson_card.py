"""What a lesson keeps open beside its card."""

import bios_notebook as bios
from bios_notebook.widgets.lesson import lesson_view
from tests.widgets.test_table import View


def part_of(name, index):
    view = View(lesson_view(bios.course("origins")[name]))
    view.do("part", index)
    return view


def test_a_lone_question_opens_no_rule_until_it_is_explained():
    view = part_of("14-setup-and-endgame", 0)
    assert view.section is None
    view.do("answer", "Orange")
    assert view.section is None
    view.do("answer", "White")
    assert view.section["id"] == "C2j"


def test_after_the_play_the_rule_and_the_log_stand_at_the_point_of_the_part():
    view = part_of("13-disasters", 1)
    view.do("choose", "challenge the gods")
    assert view.lesson["step"] is None
    view.do("choose", "Elder on knife")
    assert view.game.log[view.lesson["step"] - 1].rule == "E1g"
    # The section would give away the answer to the question that follows.
    assert view.section is None
    view.do("answer", "5")
    assert view.section["id"] == "E1g"


def test_a_hint_for_the_play_is_gone_when_a_question_follows():
    view = part_of("13-disasters", 1)
    view.do("hint")
    view.do("choose", "challenge the gods")
    assert view.lesson["hint"]
    view.do("choose", "Elder on knife")
    assert view.lesson["question"] and not view.lesson["hint"]


def test_a_prediction_opens_its_own_first_tab():
    view = View(lesson_view(bios.course("megafauna")["01-one-turn"]))
    view.do("part", 3)
    assert (view.lesson["stage"], view.moment["focus"]) == ("predict", "events")


def test_only_a_rule_that_the_reader_opened_is_wanted():
    view = part_of("13-disasters", 1)
    assert not view.section["wanted"]
    view.do("read", "E1g")
    assert view.section["wanted"]
    view.do("choose", "challenge the gods")
    assert not view.section["wanted"]


def test_a_part_ends_on_the_tab_where_its_outcome_shows():
    view = part_of("09-revolution", 1)
    for choice in ("Two", "Politics"):
        view.do("answer", choice)
    for option in ("Natal", "Elder on tally sticks", "Elder on tally sticks"):
        view.do("choose", option)
    assert view.lesson["stage"] == "done"
    assert view.moment["focus"] == "tableau:Black"


def test_a_hint_names_a_term_in_words_and_opens_it():
    view = part_of("11-whole-game", 3)
    view.do("hint")
    assert ">Spot</a>" in view.lesson["hint"]
    assert view.section["id"] == "glossary:spot"
