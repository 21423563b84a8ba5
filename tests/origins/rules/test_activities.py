"""The rows of the activities phase (F), and advancements (G9)."""

import pytest

from tests.origins.rules.support import acting, brain, foundation, idea, table

KNOWLEDGE = {"specialize", "invent", "library", "elect"}


def test_rows_run_from_the_newest_foundation_to_the_newest_idea():
    black = {
        "foundations": {"politics": ["old", "new"], "culture": ["idle"]},
        "ideas": ["first", "second"],
        "information": 2,
        "elders": ["c1", "c1"],
        "free_will": 1,
    }
    cards = [foundation("old", "energy"), foundation("new", "maritime"), foundation("idle")]
    cards += [idea("first", "footprint"), idea("second", "metallurgy")]
    game, offered = table(black, phase="activities", cards=cards), []
    while game.now["seat"] == "Black":
        offered.append(game.options - {"skip"})
        game.choose("skip")
    assert offered == [
        {"maritime"},
        {"energy"},
        KNOWLEDGE,
        {"spread"},
        {"footprint"},
        {"metallurgy"},
    ]


@pytest.mark.parametrize(("dissent", "offered"), [("old", "specialize"), ("Crown", "energy")])
def test_a_dissident_shuts_down_only_the_foundation_under_it(dissent, offered):
    black = {"foundations": {"politics": ["old"]}, "dissidents": [dissent]}
    game = table(black, phase="activities", cards=[foundation("old", "energy", dissent="yes")])
    assert game.options == {offered, "skip"}


def test_a_row_gives_one_option_with_its_own_consequent():
    row = "encephalize / abstraction > energy"
    plain, both = acting(row).choose("encephalize"), acting(row).choose("abstraction > energy")
    assert (brain(plain.black), plain.black["energy"]) == ((3, 3, 1, 0), 3)
    assert (brain(both.black), both.black["energy"]) == ((4, 1, 2, 0), 4)
    assert "specialize" in plain.options


@pytest.mark.parametrize(("action", "section"), [("art", "G9c"), ("cull I", "G9f")])
def test_an_action_that_would_do_nothing_earns_no_consequent(action, section):
    assert acting(f"{action} > energy").refusal(f"{action} > energy") == section


def test_an_impossible_consequent_lapses():
    game = acting("encephalize > art").choose("encephalize > art")
    assert brain(game.black) == (3, 3, 1, 0)
    assert "lapses" in game.said("G9c")[0]


@pytest.mark.parametrize("option", ["trade", "artisan", "cull I", "invent", "library"])
def test_the_basic_game_leaves_out_the_advanced_options_of_a_card(option):
    assert acting(option, {"elders": ["c1"]}, variants="").refusal(option) == "C1a"


def test_the_basic_game_drops_an_advanced_consequent():
    game = acting("abstraction > artisan", variants="").choose("abstraction")
    assert (brain(game.black), game.black["elders"]) == ((4, 1, 2, 0), [])


@pytest.mark.parametrize(
    ("option", "after"),
    [("encephalize", (2, 3, 1, 1)), ("abstraction", (3, 1, 2, 1)), ("art", (3, 2, 2, 0))],
)
def test_a_brain_advancement_moves_one_pawn(option, after):
    game = acting(option, {"vocabulary": 2, "free_will": 1, "mysticism": 1}).choose(option)
    assert brain(game.black) == after
    assert ("glossary:menopause" in game.sections) == (option == "encephalize")


@pytest.mark.parametrize(
    ("option", "section"), [("encephalize", "G9a"), ("abstraction", "G9b"), ("prayer", "G9d")]
)
def test_a_brain_advancement_needs_a_pawn_to_move(option, section):
    assert acting(option, {"mysticism": 7}).refusal(option) == section


def test_prayer_takes_a_pawn_from_any_domain():
    game = acting("prayer").choose("prayer")
    assert game.options == {"emotions", "vocabulary", "Free Will"}
    assert brain(game.choose("vocabulary").black) == (4, 1, 1, 1)


@pytest.mark.parametrize(
    ("option", "before", "after"),
    [("metallurgy 3", 1, 2), ("metallurgy 3", 2, 3), ("maritime 4", 2, 4), ("immunology", 7, 10)],
)
def test_a_technology_moves_one_box(option, before, after):
    track = option.split()[0]
    assert acting(option, {track: before}).choose(option).black[track] == after


@pytest.mark.parametrize(
    ("option", "stage"), [("metallurgy 3", 3), ("maritime 3", 2), ("information", 6)]
)
def test_a_technology_stops_at_its_cap_and_at_the_top(option, stage):
    assert acting(option, {option.split()[0]: stage}).refusal(option) == "G9e"


@pytest.mark.parametrize(("track", "before"), [("maritime", 2), ("immunology", 4)])
def test_consecutive_stages_skip_no_number(track, before):
    game = acting(track, {track: before}, variants="consecutive-stages").choose(track)
    assert game.black[track] == before + 1


@pytest.mark.parametrize(("before", "bonus"), [(4, False), (5, True), (6, True), (7, False)])
def test_energy_six_and_seven_give_a_step_on_another_track(before, bonus):
    game = acting("energy", {"energy": before}).choose("energy")
    assert (game.asked == ("Black", "G9e")) == bonus
    if bonus:
        assert "energy" not in game.options
        assert game.choose("maritime").black["maritime"] == 1


def test_a_demagogue_moves_the_philosophy_at_most_one_space():
    game = acting("art", philosophy="Natural Law").choose("demagogue")
    assert game.options == {"Start", "Natural Law", "Abolitionist"}
    assert game.refusal("Freedom") == "G9h"
    assert game.choose("Abolitionist").now["philosophy"] == "Abolitionist"
