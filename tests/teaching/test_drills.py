"""Drills: every section works as a lesson, and its answers are the rulebook's."""

import re
from collections import Counter

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.guide import guide_of
from bios_notebook.games import NAMES, find
from bios_notebook.teaching.drills import sections
from bios_notebook.teaching.lessons import study_of

SECTIONS = sections("origins")
HARDEST = "D2 D2b D2d D3 D3a D3b D4 E1a E1b E1g E1h E1i E1j E2a E2b E3d F0b G1 G2a G2c G6 G6a"
HARDEST += " G6c G6f G7 G9e H1a I I0b J2 J3c"
# Sections whose games are quick to play. A game that names none has its first tried.
QUICK = {"origins": ("G2c", "G6a", "H1a"), "megafauna": ("D5", "E1a")}
SAMPLED = [(game, each) for game in NAMES for each in QUICK.get(game, sections(game)[:1])]


def posed(section, seeds):
    """Each seed's question, with the kit, the state on the table and the player it names first."""
    for seed in range(seeds):
        lesson = bios.drill("origins", section, seed)
        session, question = session_of(lesson.game), lesson.question
        state = session.state
        named = re.search("|".join(state.players), question.prompt)
        yield question, session.engine.kit, state, named and state.players[named[0]]


def figures(question):
    return [int(each) for each in re.findall(r"\d+", question.prompt)]


def test_the_hardest_sections_are_covered():
    assert set(HARDEST.split()) <= set(SECTIONS)


@pytest.mark.parametrize(("game", "section"), [(g, s) for g in NAMES for s in sections(g)])
def test_untouched_wrong_and_solved(game, section):
    lesson, ruleset = bios.drill(game, section, seed=1), find(game)
    question, session, part = lesson.question, session_of(lesson.game), study_of(lesson).parts[0]
    assert lesson.check().status == "not tried"
    assert question.answer in question.choices and len(set(question.choices)) > 1
    guide = guide_of(ruleset)
    assert [guide[link] for link in re.findall(r"\]\((.+?)\)", question.why)]

    scene = ruleset.scene(session.engine.kit, session.state, session.ask, None)
    shown = repr(scene)
    assert all(f"id={name!r}" in shown for name in part.marks)
    assert all(any(p.id.startswith(name) for p in scene.panels) for name in part.panels or ())
    assert not scene.warnings
    assert all(each in question.choices for each in re.findall(r"Not \*\*(.+?)\*\*", question.why))

    # Nothing lies beyond the moment, however the learner steps.
    before = list(lesson.game.log)
    lesson.game.step("game")
    assert list(lesson.game.log) == before and lesson.game.decision is None

    lesson.answer(next(each for each in question.choices if each != question.answer))
    assert lesson.check().status == "wrong"
    assert list(lesson.game.log)[: len(before)] == before
    lesson.solve()
    assert lesson.check().passed


@pytest.mark.parametrize("section", ["D2", "E1a", "G9e"])
def test_the_outcome_enters_the_log_only_with_the_answer(section):
    lesson = bios.drill("origins", section, seed=2)
    shown, why = len(lesson.game.log), lesson.question.why
    lesson.solve()
    assert any(step.text in why for step in lesson.game.log[shown:])


@pytest.mark.parametrize(("game", "section"), SAMPLED)
def test_seeds_vary_the_question_and_the_answer_and_each_repeats_itself(game, section):
    lessons = [bios.drill(game, section, seed) for seed in range(12)]
    questions, again = [each.question for each in lessons], bios.drill(game, section, seed=5)
    assert len({(each.prompt, each.marks, each.why) for each in questions}) >= 11
    assert max(Counter(each.answer for each in questions).values()) <= 8
    assert again.question == questions[5]
    assert repr(again.game.log) == repr(lessons[5].game.log)


def test_chaos_is_stored_until_it_overflows():
    for question, kit, _, player in posed("D2", 6):
        dissents = 1 + sum(kit.cards[card].dissent for card in player.columns[player.ruling])
        total = len(player.dissidents) + figures(question)[1]
        assert question.answer == str(total if total <= dissents else 0)


def test_famine_takes_half_from_those_with_more_cities_than_footprint():
    for question, _, state, player in posed("E1h", 5):
        cities = sum(city.owner == player.colour for city in state.cities.values())
        elders = sum(each.count(player.colour) for each in state.elders.values())
        halves = [n for n in (cities // 2, elders // 2) if n]
        lost = [int(each) for each in re.findall(r"\d+", question.answer)]
        assert lost == (halves if cities > player.stages["footprint"] else [])


def test_specializing_is_limited_by_information_and_free_will():
    for question, _, _, player in posed("G1", 5):
        assert question.answer == str(min(player.stages["information"], player.free_will))


def test_inventing_takes_as_many_elders_as_the_row_and_one_of_your_own():
    for question, _, state, _ in posed("G2a", 6):
        card = question.marks[0].removeprefix("card:")
        row = next(column.index(card) + 1 for column in state.market.values() if card in column)
        elders = state.elders[card]
        assert (question.answer == "Yes") == (len(elders) >= row and state.seat in elders)


def test_a_capped_icon_gives_one_box_within_its_cap():
    for question, kit, _, player in posed("G9e", 5):
        track, cap = question.marks[0].removeprefix("track:"), figures(question)[1]
        now = player.stages[track]
        higher = [box for box in kit.tracks[track] if now < box <= cap]
        assert question.answer == str(min(higher, default=now))


def test_war_is_decided_by_metallurgy():
    for question, _, state, attacker in posed("J3c", 3):
        defender = state.players[state.migrants[question.marks[0].removeprefix("spot:")]]
        lead = attacker.stages["metallurgy"] - defender.stages["metallurgy"]
        expected = "Both" if not lead else "The defender's" if lead > 0 else "The attacker's"
        assert question.answer == expected


def test_a_section_is_found_by_any_case_or_by_its_heading():
    assert bios.drill("origins", "g7", seed=0).rules == ["G7"]
    assert bios.drill("origins", "H1", seed=0).rules == ["H1a"]


@pytest.mark.parametrize(("section", "told"), [("C2b", "There are drills for D2"), ("Z99", "Z99")])
def test_a_section_without_a_drill_gets_a_helpful_error(section, told):
    with pytest.raises(bios.BiosError, match=told):
        bios.drill("origins", section)
