"""The ten standing questions, and the record of a learner's progress."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.teaching import asking
from bios_notebook.teaching.progress import Ledger
from bios_notebook.widgets import moments


def replies(game, section="D2", thing=""):
    session = session_of(game)
    asker = asking.Asker(session, moments.scene_of(session), game.seats[0], section, thing)
    return {question: reply(asker).lines for question, reply in asking.questions(session).items()}


def said(game, opening, **looking):
    lines = next(each for q, each in replies(game, **looking).items() if q.startswith(opening))
    return [(line.rule, line.text) for line in lines]


@pytest.mark.parametrize("variants", [[], ["yrr", "advanced"], ["solitaire"], ["custom-map"]])
def test_all_ten_are_answered_at_any_moment(variants):
    game = bios.new_game("origins", seed=3, variants=variants, bots="random", turn_cap=12)
    game.step("game")
    session = session_of(game)
    for cursor in [*range(1, session.cursor, 47), session.cursor]:
        session.seek(cursor)
        answers = replies(game)
        assert len(answers) == 10
        assert all(lines and all(line.text for line in lines) for lines in answers.values())


def test_why_not_lists_every_unmet_condition_and_the_place_last_clicked():
    game = bios.new_game("origins", ["Black", "Green"], seed=1)
    assert [rule for rule, _ in said(game, "Why can't")][:3] == ["G2a", "G3", "G4"]
    for option in ("skip", "spread", "move this Migrant"):
        game.choose(option)
    rule, text = said(game, "Why can't", thing="spot:Egypt")[0]
    assert rule == "G6a"
    assert "energy 3" in text


def test_what_happened_gives_the_steps_since_the_last_choice():
    game = bios.new_game("origins", ["Black", "Green"], seed=1)
    game.choose("skip")
    assert ("F", "Black skips the lower placard row.") in said(game, "What just happened")


def test_a_clicked_card_has_its_icons_explained_and_its_source_told():
    game = bios.new_game("origins", seed=1, position={"market": {"industry": ["knife"]}})
    assert "G9a" in [rule for rule, _ in said(game, "What does this", thing="card:knife")]
    told = " ".join(text for _, text in said(game, "Is this printed", section="J3c"))
    assert "advanced game only" in told
    assert "stand-in" in told


def test_a_missed_rule_is_offered_until_it_is_right_twice():
    ledger, progress = Ledger("origins"), bios.progress("origins")
    assert (progress.met, progress.missed) == ([], [])
    ledger.mark(["E1a"], right=False)
    ledger.mark(["E1a"], right=True)
    assert (progress.missed, progress.next_drill) == (["E1a"], "E1a")
    ledger.mark(["E1a"], right=True)
    assert (progress.met, progress.missed) == (["E1a"], [])
    assert progress.next_drill != "E1a"


def test_a_damaged_record_is_reported_and_left_as_it_is():
    ledger = Ledger("origins")
    ledger.path.write_text("{cut", encoding="utf-8")
    with pytest.raises(bios.BiosError, match="move that file away"):
        ledger.mark(["E1a"], right=True)
    assert ledger.path.read_text(encoding="utf-8") == "{cut"


def test_a_record_in_format_1_opens(pytestconfig):
    frozen = pytestconfig.rootpath / "tests" / "frozen" / "progress-1.json"
    Ledger("origins").path.write_bytes(frozen.read_bytes())
    progress = bios.progress("origins")
    assert (progress.met, progress.missed) == (["G1", "H1a"], ["H1a"])
