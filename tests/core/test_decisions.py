"""Choosing, previewing, being refused, and chance."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bios_notebook as bios
from bios_notebook.core.engine import Engine
from bios_notebook.core.game import session_of
from bios_notebook.core.playout import play_out
from tests.core.helpers import RULESET, after_phase, board, moment, people, play, texts, tree


def draws(game):
    return [n for n in session_of(game).line if n.answer and n.answer.seat is None]


@given(st.integers(0, 50), st.integers(0, 60))
def test_a_preview_changes_nothing_and_is_what_then_happens(seed, answers):
    game = play(people(seed), answers, seed)
    before = moment(game), tree(game)
    previews = {option: texts(game.preview(option)) for option in game.decision.options[:4]}
    assert (moment(game), tree(game)) == before
    for option, preview in previews.items():
        twin = game.fork()
        twin.choose(option)
        caused = texts(twin.log[len(game.log) :])
        assert preview == caused[: len(preview)] != []
        new_draws = draws(twin)[len(draws(game)) :]
        stop = new_draws[0].parent.end if new_draws else len(twin.log)
        assert len(game.log) + len(preview) == stop


def test_refusals_read_later_are_those_of_their_own_decision():
    game, unread, read = people(), [], []
    for answer in range(40):
        unread.append(game.decision)
        read.append([repr(refusal) for refusal in game.fork().decision.refusals])
        play(game, 1, answer)
    tip = moment(game)
    assert any(read)
    assert [[repr(refusal) for refusal in each.refusals] for each in unread] == read
    assert moment(game) == tip


def test_every_refusal_is_raised_with_its_section_and_changes_nothing():
    game, book, tried = people(), bios.rulebook("origins"), 0
    for answer in range(30):
        before, decision = moment(game), game.decision
        assert len(set(decision.options)) == len(decision.options) > 1
        for refusal in decision.refusals[:3]:
            with pytest.raises(bios.IllegalChoice) as refused:
                game.choose(refusal.option)
            assert refused.value.rule == refusal.rule
            assert refusal.rule in book
            assert refusal.rule in str(refused.value) and refusal.text in str(refused.value)
            tried += 1
        assert moment(game) == before
        play(game, 1, answer)
    assert tried > 10


@pytest.mark.parametrize("typed", ["skip", " Skip\n", "SKIP"])
def test_a_name_may_be_typed_in_any_case(typed):
    game, twin = people(), people()
    game.choose(typed)
    twin.choose(next(option for option in twin.decision.options if str(option) == "skip"))
    assert moment(game) == moment(twin)


@pytest.mark.parametrize("wanted", [None, 0, "", ["skip"]])
def test_anything_else_is_answered_with_the_options(wanted):
    game = people()
    with pytest.raises(bios.IllegalChoice, match=r"not an option here.*'skip'") as refused:
        game.choose(wanted)
    assert refused.value.rule == game.decision.rule


@pytest.mark.parametrize(
    ("mistake", "meant"),
    [
        (lambda: bios.new_game("orgins"), "origins"),
        (lambda: people(variants=["Advansed"]), "advanced"),
        (lambda: people(bots="randon"), "random"),
        (lambda: people(players=["Gren", "Black"]), "Green"),
        (lambda: people(chance="asks"), "ask"),
        (lambda: people().step("turns"), "turn"),
        (lambda: people().back("Phase"), "phase"),
        (lambda: people().choose("skipp"), "skip"),
        (lambda: people(position={"epok": 2}), "epoch"),
    ],
)
def test_a_near_miss_gets_the_nearest_name(mistake, meant):
    with pytest.raises(bios.BiosError, match=f"Did you mean '{meant}'"):
        mistake()


@pytest.mark.parametrize(
    ("setup", "told"),
    [
        ({"players": 5}, "2, 3 or 4 players"),
        ({"players": 0}, "not 0"),
        ({"players": 1}, "solitaire"),
        ({"players": "two"}, "number or a list"),
        ({"players": ["Green", "Green"]}, "twice"),
        ({"seed": "7"}, "whole number"),
        ({"turn_cap": 0}, "above 0"),
        ({"variants": 3}, "list of names"),
        ({"variants": ["yrr", "merfolk"]}, "Leave one out"),
        ({"bots": ["random"]}, "does not fit 2 seats"),
        ({"bots": {"Purple": "random"}}, "not playing"),
    ],
)
def test_a_wrong_setup_says_what_would_be_right(setup, told):
    with pytest.raises(bios.BiosError, match=told):
        people(**setup)


def test_a_variant_switches_on_those_that_it_needs():
    assert people(variants=["first-dispersal"]).position()["variants"] == [
        "advanced",
        "first-dispersal",
    ]


def test_undo_keeps_the_next_card_whatever_is_played_instead():
    game = people()
    dealt, start = len(draws(game)), len(game.log)
    cards, lines = set(), set()
    for taste in range(3):
        while len(draws(game)) == dealt:
            options = game.decision.options
            eager = [option for option in options if option in ("challenge the gods", "specialize")]
            game.choose(eager[0] if eager else options[taste % len(options)])
        cards.add(draws(game)[dealt].answer)
        lines.add(repr(game.log))
        while len(game.log) > start:
            game.undo()
        game = game.fork()
    assert len(cards) == 1 < len(lines)


def test_two_rule_sets_on_one_seed_meet_the_same_cards():
    assert board(people())["market"] == board(people(variants=["advanced"]))["market"]


def test_asked_chance_is_a_decision_with_no_seat():
    game, named = people(chance="ask", bots="random"), []
    game.step("game")
    while game.decision.seat is None:
        named.append(game.decision.options[-1].name)
        game.choose(named[-1])
    dealt = [card for column in board(game)["market"].values() for card in column]
    assert dealt == named[-9:]
    game.undo()
    assert game.decision.seat is None and named[-1] in game.decision.options


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize("move", ["choose", "preview"])
def test_a_failing_rule_rolls_back_to_the_last_decision(monkeypatch, error, move):
    failing = []

    def fail(play, turn, phase):
        if failing:
            play.state.active.chits["culture"] = 99
            raise error

    after_phase(monkeypatch, fail)
    game, untouched = people(), people()
    failing.append(True)
    with pytest.raises(error):
        while True:
            before = moment(game), tree(game)
            if move == "preview":
                game.preview("skip")
            game.choose("skip")
    assert (moment(game), tree(game)) == before
    failing.clear()
    while len(untouched.log) < len(game.log):
        untouched.choose("skip")
    assert moment(play(game, 10)) == moment(play(untouched, 10))


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_a_failing_bot_leaves_the_game_as_it_was(monkeypatch, error):
    def clumsy(situation):
        situation.state.active.chits["culture"] = 99
        raise error

    game, untouched = people(bots="random", turn_cap=3), people(bots="random", turn_cap=3)
    with monkeypatch.context() as patch, pytest.raises(error):
        patch.setitem(RULESET.bots, "random", clumsy)
        game.step("game")
    assert moment(game) == moment(untouched)
    game.step("game")
    untouched.step("game")
    assert moment(game) == moment(untouched)


def test_a_bot_that_gives_no_option_is_named(monkeypatch):
    monkeypatch.setitem(RULESET.bots, "random", lambda situation: None)
    with pytest.raises(bios.BiosError, match="bot 'random' chose None"):
        people(bots="random").step()


@pytest.mark.parametrize("bot", RULESET.bots)
@pytest.mark.parametrize(("players", "variants"), [(2, []), (3, ["advanced"])])
def test_a_game_with_no_history_is_the_same_game(bot, players, variants):
    game = people(3, players, bots=bot, variants=variants, turn_cap=30)
    game.step("game")
    engine = Engine(RULESET, session_of(game).engine.setup)
    state = play_out(engine)
    assert RULESET.describe(engine.kit, state).items() <= game.position().items()
    assert RULESET.result(engine.kit, state) == game.result
