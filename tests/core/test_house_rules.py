"""Changed numbers and replaced sections: how they play, are marked, and are stored."""

import asyncio
import json

import pytest

import bios_notebook as bios
from bios_notebook import games
from bios_notebook.core.engine import Engine
from bios_notebook.core.play import rule, rules_in
from bios_notebook.core.playout import play_out
from bios_notebook.core.setups import new_setup
from bios_notebook.core.targets import targets_of

CROWDED = {
    "seats": ["Black", "Green"],
    "phase": "footprint",
    "players": {"Black": {"migrants": ["Zimbabwe", "Natal"]}},
}


def starvation_causes_no_chaos(call):
    if call.within("H1a"):
        call.say("The <hungry> go {quietly}.")
        return None
    return call.original()


def starve(*house_rules):
    game = bios.new_game("origins", seed=1, position=CROWDED, house_rules=house_rules)
    game.choose(game.decision.options[0])
    return game


def dissidents(game):
    return game.position()["players"]["Black"]["dissidents"]


@pytest.fixture
def gentle():
    return bios.house_rule("origins", "D2", starvation_causes_no_chaos)


def test_a_function_replaces_its_section_and_is_marked(gentle):
    assert dissidents(starve()) == ["Crown"]
    game = starve(gentle)
    assert dissidents(game) == []
    assert [step.text for step in game.log if step.rule == "D2"] == [
        "The <hungry> go {quietly}. (House rule: starvation causes no chaos.)"
    ]


def test_a_function_can_change_an_argument_and_ask():
    def mercy(call):
        answer = yield from call.choose(call.seat, "Be spared?", ["yes", "no"])
        yield from call.original(amount=0 if answer == "yes" else 1)

    game = starve(bios.house_rule("origins", "D2", mercy))
    assert (game.decision.prompt, game.decision.options) == ("Be spared?", ["yes", "no"])
    game.choose("yes")
    assert dissidents(game) == []


def test_a_function_sees_names_numbers_and_the_position():
    seen = []

    def watching(call):
        seen.append((call.arguments, len(call.position["players"]["Black"]["migrants"])))
        call.position["players"].clear()
        return call.original()

    assert dissidents(starve(bios.house_rule("origins", "D2", watching))) == ["Crown"]
    assert seen[0] == ({"player": "Black", "amount": 1}, 1)


def test_a_function_can_turn_a_rule_on_another_player():
    game = starve(bios.house_rule("origins", "D2", lambda call: call.original(player="green")))
    assert dissidents(game) == []
    assert next(step.seat for step in game.log if step.rule == "D2") == "Green"


def test_a_function_can_apply_another_section():
    def necessity(call):
        yield from call.original()
        yield from call.apply("G9e", player=call.arguments["player"], track="maritime")

    before = starve().position()["players"]["Black"]["maritime"]
    game = starve(bios.house_rule("origins", "D2", necessity))
    assert game.position()["players"]["Black"]["maritime"] == before + 1
    assert "G9e" in [step.rule for step in game.log]


@pytest.mark.parametrize("name", games.NAMES)
def test_functions_that_only_look_change_no_game(name):
    """None of them returns anything, so each printed rule's own result must stand."""

    def looking(call):
        json.dumps([call.arguments, call.position["turn"], (yield from call.original())])

    def played(rules):
        game = bios.new_game(name, 3, 1, bots="random", turn_cap=4, house_rules=rules)
        game.step("game")
        return game.position()

    every = [bios.house_rule(name, t, looking, name=t) for t in targets_of(games.find(name))]
    assert played(every) == played([])


def test_a_renamed_function_can_keep_its_target():
    @rule("X1", target="old_name")
    def _new_name(play):
        pass

    @rule("X1", target=None)
    def _helper(play):
        pass

    found = rules_in(__package__ or "tests")
    assert [name for name in found if "X1" in name] == ["X1 old_name"]
    assert found["X1 old_name"] is _new_name


def test_a_silent_function_is_still_explained():
    game = starve(bios.house_rule("origins", "D2", lambda call: None, name="calm"))
    assert "The printed rule is skipped. (House rule: calm.)" in [step.text for step in game.log]


def test_a_save_names_the_function_and_asks_for_it(gentle, tmp_path):
    game, path = starve(gentle), tmp_path / "game.json"
    game.save(path)
    stored = json.loads(path.read_text(encoding="utf-8"))["setup"]["house_rules"]
    assert stored == [{"name": "starvation causes no chaos", "target": "D2 chaos"}]
    for reopen, source in ((bios.load, path), (bios.resume, game.code())):
        with pytest.raises(bios.BiosError, match="needs the house rule 'starvation causes no"):
            reopen(source)
        again = reopen(source, house_rules=[gentle])
        assert (again.position(), again.differs) == (game.position(), [])


def test_a_number_is_stored_whole():
    game = bios.new_game("megafauna", seed=1, house_rules={"Creeples": 9})
    game.choose("populate")
    assert any("(House rule: creeples is 9, not 7.)" in step.text for step in game.log)
    for again in (bios.resume(game.code()), bios.new_game("megafauna", position=game.position())):
        assert again.position() == game.position()
    game.undo()
    game.choose("mutate")
    # Eight Unborn afford the fifth slot, which six do not.
    assert not [refusal for refusal in game.decision.refusals if refusal.rule == "E1a"]


def forgetful(call):
    call.original()


def bare(call):
    yield call.original()


def endless(call):
    while True:
        yield from call.original(amount=0)


def piece_thief(call):
    call._play.state.migrants.clear()


@pytest.mark.parametrize(
    ("target", "harm", "message"),
    [
        ("D2", lambda call: 1 / 0, "division by zero"),
        ("D2", piece_thief, "made the position impossible"),
        ("D2", forgetful, "leaves a step out. Put `yield from`"),
        ("D2", bare, "bare `yield`"),
        ("D2", lambda call: call.original(amuont=1), "Did you mean 'amount'"),
        ("D2", lambda call: call.original(losses=None), "no argument of D2 chaos called 'losses'"),
        ("D2", lambda call: call.original(amount="1"), "must be a whole number"),
        ("D2", lambda call: call.original(player="Grean"), "Did you mean 'Green'"),
        ("D2", lambda call: call.apply("D2"), "Use call.original"),
        ("D2", lambda call: call.apply("G9e", player="Black"), "needs track=, which is a text"),
        ("D2", lambda call: call.apply("G9e", player="Black", track="x"), "cannot be applied here"),
        ("D2", lambda call: call.apply("D2a", player="Black"), "only inside another rule"),
        ("D2", lambda call: call.apply("A3"), "is a phase"),
        ("D2", lambda call: call.original, "Add the brackets"),
        ("D2", endless, "'faulty' never ends"),
        ("D2", lambda call: call.within("H1aa"), "Did you mean 'H1a'"),
        ("D2", lambda call: call.within("D2d"), "no function of its own"),
        ("D2", lambda call: call.choose("Black", "Well?", "yes"), "a list of options"),
        ("D2", lambda call: call.apply("G9g", player="Black", card="x"), "cannot be applied here"),
        ("D2", lambda call: call.apply("D3c move_crown", player="Black", discipline="x"), "'x'"),
        ("D2b", lambda call: "yes", "must be True or False"),
    ],
)
def test_a_faulty_function_leaves_the_game_as_it_was(target, harm, message):
    faulty = bios.house_rule("origins", target, harm, name="faulty")
    game = bios.new_game("origins", seed=1, position=CROWDED, house_rules=faulty)
    before = game.position()
    with pytest.raises((bios.BiosError, ZeroDivisionError), match=message):
        game.choose(game.decision.options[0])
    assert game.position() == before


def test_a_cause_may_be_named_in_any_letter_case():
    def gentle(call):
        return None if call.within("h1a") else call.original()

    assert dissidents(starve(bios.house_rule("origins", "D2", gentle))) == []


def test_an_option_with_a_loose_accent_replays_from_a_save(tmp_path):
    rule = bios.house_rule("origins", "D2", lambda c: c.choose("Black", "?", ["e\u0301", "o"]))
    game = starve(rule)
    game.choose(game.decision.options[0])
    game.save(tmp_path / "game.json")
    assert bios.load(tmp_path / "game.json", house_rules=rule).differs == []


def test_a_function_that_keeps_a_count_is_told_so_when_it_is_replayed():
    calls = []

    def counting(call):
        calls.append(call)
        yield from call.choose("Black", "First?", [f"call {len(calls)}", "no"])
        yield from call.choose("Black", "Second?", ["yes", "no"])

    game = starve(bios.house_rule("origins", "D2", counting))
    game.choose(game.decision.options[0])
    game.choose("yes")
    game.undo()
    with pytest.raises(bios.BiosError, match="cannot keep counts"):
        game.choose("no")


def test_a_function_cannot_draw_from_an_empty_hand():
    def spying(call):
        yield from call.original()
        yield from call.apply("7.2.7 spy_on", player="Green", victim="Black")

    rule = bios.house_rule("origins2007", "7.0 innovation_phase", spying)
    game = bios.new_game("origins2007", ["Green", "Black"], 1, bots="greedy", house_rules=rule)
    with pytest.raises(bios.BiosError, match="nothing to draw"):
        game.step("game")


def test_a_function_that_would_loop_for_ever_is_stopped():
    """Dispersal goes on until no Newborn is left."""
    idle = bios.house_rule("megafauna", "F2", lambda call: None, name="idle")
    game = bios.new_game("megafauna", 2, 1, bots="greedy", house_rules=[idle])
    with pytest.raises(bios.BiosError, match="'idle', section A3a never ends"):
        game.step("game")


def test_a_rule_whose_result_is_needed_cannot_be_skipped():
    with pytest.raises(bios.BiosError, match=r"must apply call\.original\(\): other rules need"):
        starve(bios.house_rule("origins", "H1b starve", lambda call: None))


@pytest.mark.parametrize(
    ("target", "change", "message"),
    [
        ("migrant", 8, "Did you mean 'migrants'"),
        ("migrants", 99, "from 6 to 24"),
        ("migrants", "8", "whole number"),
        ("migrants", print, "is a number"),
        ("H1b", print, "Name one: 'H1b starve' or 'H1b starves'"),
        ("H1b strave", print, "Did you mean 'H1b starve'"),
        ("D2d", print, "no function of its own"),
        ("Z9", print, "no section 'Z9'"),
        ("D2", lambda: None, "must take one argument"),
        ("D2", asyncio.sleep, "cannot be async"),
    ],
)
def test_a_mistake_names_its_fix(target, change, message):
    with pytest.raises(bios.BiosError, match=message):
        bios.house_rule("origins", target, change)


def test_house_rules_must_fit_the_game(gentle):
    with pytest.raises(bios.BiosError, match="is for origins"):
        bios.new_game("megafauna", house_rules=[gentle])
    with pytest.raises(bios.BiosError, match="both change D2 chaos"):
        bios.new_game("origins", house_rules=[gentle, gentle])
    with pytest.raises(bios.BiosError, match="not a house rule"):
        bios.new_game("origins", house_rules=[starvation_causes_no_chaos])


@pytest.mark.parametrize("name", games.NAMES)
@pytest.mark.parametrize("end", ["least", "most"])
def test_every_number_plays_at_both_ends_of_its_range(name, end):
    ruleset, numbers, guide = games.find(name), bios.numbers(name), bios.rulebook(name)
    assert all(section in guide for each in numbers.values() for section in each.rules)
    changed = {key: getattr(each, end) for key, each in numbers.items()}
    setup = new_setup(ruleset, 3, 1, bots="random", turn_cap=30, house_rules=changed)
    engine = Engine(ruleset, setup)
    assert ruleset.faults(engine.kit, play_out(engine)) == []


def test_a_rule_that_needed_a_skipped_one_names_the_house_rule():
    skip = bios.house_rule("origins2007", "5.0.2 deal_species", lambda call: None, name="no deal")
    with pytest.raises(bios.BiosError, match="cannot go on after the house rule 'no deal'"):
        bios.new_game("origins2007", 3, 1, house_rules=[skip])
