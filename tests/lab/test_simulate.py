"""An experiment's rows and totals agree with the same games played one by one."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook.core.intervals import student
from bios_notebook.core.measures import measures_of
from bios_notebook.games import NAMES, find

FROZEN = Path(__file__).parents[1] / "frozen" / "experiment-1.csv"
# Random players of the 2007 game would wander on for hundreds of turns.
SHORT = {"origins": {}, "megafauna": {}, "origins2007": {"turn_cap": 30}}


def simulate(game="origins", games=3, **options):
    return bios.simulate(game, games, **{"bots": "random", "progress": False} | options)


def causes_of(step):
    return [*causes_of(step.parent), step.parent.rule] if step.parent else []


@pytest.fixture(scope="module")
def run():
    return simulate(games=6, players=3, count={"hunger": "H1a > D2"})


@pytest.fixture(scope="module")
def games(run):
    return [run.game(seed) for seed in run.table["seed"]]


@pytest.mark.parametrize("name", NAMES)
def test_a_row_is_the_game_that_its_seed_gives(name):
    run = simulate(name, 2, players=3, seed=5, **SHORT[name])
    assert list(run.table["seed"]) == [5, 6]
    for row in run.table.itertuples():
        game = bios.new_game(name, 3, row.seed, bots="random", **SHORT[name])
        game.step("game")
        result = game.result
        assert (row.finished, row.winners) == (result.finished, result.winners)
        assert (row.seats, row.scores) == (game.seats, result.scores)
        assert row.score_2 == result.scores[game.seats[1]]
    assert run.game(6).position() == game.position()


@pytest.mark.parametrize("name", NAMES)
def test_every_sign_is_in_the_words_of_a_rule(name):
    ruleset = find(name)
    source = "".join(path.read_text("utf-8") for path in (ruleset.folder / "rules").glob("*.py"))
    signs = measures_of(ruleset).signs
    assert signs
    assert [sign.phrase for sign in signs if sign.phrase not in source] == []


def test_counts_have_the_causes_that_the_log_shows(run, games):
    chaos = [s for game in games for s in game.log if s.rule == "D2" and " suffers " in s.text]
    counts = run.counts[run.counts["rule"] == "D2"]
    logged = Counter(" > ".join(causes_of(step)) for step in chaos)
    assert dict(zip(counts["causes"], counts["times"], strict=True)) == logged
    hunger = sum("H1a" in causes_of(step) for step in chaos)
    assert 0 < hunger < len(chaos) == run.count("d2")
    assert run.count("H1a > D2") == run.count("hunger") == run.table["hunger"].sum() == hunger
    assert run.causes("D2")["times"]["H1a > D2a"] == hunger
    assert run.count("H1a > A3 > D2") == 0
    assert run.count("D2|H1a") == len(chaos) + run.count("H1a")


def test_happenings_are_placed_where_the_log_puts_them(run, games):
    steps = (s for game in games for s in game.log if "Migrant on" in s.text)
    lost = Counter(f"spot:{s.facts['spot']}" for s in steps if s.text.endswith("is destroyed."))
    assert lost
    assert (run.places("Migrant destroyed") * 6).round().to_dict() == lost


def test_tracks_and_pieces_are_sampled_as_each_round_begins():
    players = {
        "Black": {"energy": 5, "cities": [{"hex": "South Africa", "resource": "gold"}]},
        "Green": {"energy": 4},
    }
    run = simulate(position={"seats": ["Black", "Green"], "players": players}, turn_cap=2)
    assert run.track("energy")[["turn", "seat", "games", "mean"]].to_numpy().tolist() == [
        [1, 1, 3, 5],
        [1, 2, 3, 4],
    ]
    assert run.places("Cities").to_dict() == {"hex:South Africa": 1}


def test_wins_are_shares_of_all_games(run, games):
    seconds = sum(g.result.winners.count(g.seats[1]) / len(g.result.winners) for g in games)
    wins = run.wins()
    assert wins["wins"]["seat 2"] == pytest.approx(seconds)
    assert (wins["low"] <= wins["share"]).all() and (wins["share"] <= wins["high"]).all()
    for by in ("seat", "colour", "bot", "Discipline"):
        assert run.wins(by)["wins"].sum() == pytest.approx(6)
    assert run.wins("colour")["games"]["Black"] == sum("Black" in game.seats for game in games)


def test_a_game_at_the_turn_cap_is_unfinished_and_nobodys_win():
    run = simulate("origins2007", players=2, turn_cap=4)
    assert (run.unfinished, list(run.table["turns"])) == (3, [4, 4, 4])
    assert run.wins()["share"].to_dict() == {"seat 1": 0, "seat 2": 0, "unfinished": 1}
    assert "3 unfinished" in run.basis


@pytest.mark.parametrize("name", NAMES)
def test_play_goes_on_from_inside_a_phase_with_new_draws(name):
    game = bios.new_game(name, 3, seed=3, bots="random", **SHORT[name])
    for _ in range(4):
        game.step("turn")
    while not (game.decision and game.position().get("within", {}).get("answers")):
        game.step()
    before = game.position()
    run = simulate(game)
    assert game.position() == before
    assert run.track()["turn"].min() == before["turn"]
    again = [run.game(seed) for seed in (1, 2, 3)]
    assert [each.result.scores for each in again] == list(run.table["scores"])
    assert len({json.dumps(each.position()) for each in again}) == 3


def test_what_came_before_a_position_is_not_counted():
    game = bios.new_game("origins", 2, seed=1)
    game.choose("specialize")
    assert game.position()["within"]["answers"]
    assert simulate(game, turn_cap=1).count("A2") == 0
    assert simulate(game, turn_cap=2).count("A2") == 3


def test_a_position_file_brings_its_game_and_its_answers(tmp_path):
    game = bios.new_game("megafauna", 2, seed=1, position={"phase": "actions"})
    answer = str(game.decision.options[0])
    position = {"game": "megafauna", "seats": game.seats, "phase": "actions", "since": [answer]}
    (tmp_path / "here.json").write_text(json.dumps(position), encoding="utf-8")
    run = simulate(None, position=tmp_path / "here.json")
    assert run.basis.startswith("Bios: Megafauna")
    assert [run.game(seed).result.scores for seed in (1, 2, 3)] == list(run.table["scores"])


def test_bots_move_round_the_seats_and_greedy_takes_an_empty_one():
    run = simulate(bots=["random", None], rotate=True, turn_cap=2)
    odd, even = ["greedy", "random"], ["random", "greedy"]
    assert list(run.table["bots"]) == [odd, even, odd]


def test_a_failing_game_keeps_its_row_and_stays_out_of_the_figures():
    def fussy(question):
        if question.seat == "Black":
            raise ValueError("not Black")
        return question.options[0]

    run = simulate(games=6, bots=fussy, turn_cap=2)
    failed = run.table[run.table["error"] != ""]
    assert 0 < len(failed) == sum("Black" in seats for seats in run.table["seats"]) < 6
    assert run.unfinished == run.wins()["games"].max() == 6 - len(failed)
    assert "ValueError: not Black" in str(run)
    with pytest.raises(ValueError, match="not Black"):
        run.game(failed["seed"].iloc[0])
    with pytest.raises(bios.BiosError, match=r"Every game failed\. Seed 1 gave ValueError"):
        simulate(bots=fussy, players=["Black", "Green"])


def test_a_house_rule_that_invents_a_piece_is_caught():
    def generous(call):
        call._play.state.active.pool += 1

    with pytest.raises(bios.BiosError, match="made the position impossible"):
        simulate(house_rules=[bios.house_rule("origins", "H1a", generous)], turn_cap=2)


def test_a_saved_table_keeps_the_columns_of_format_1(tmp_path):
    simulate(games=2, players=2).save(tmp_path / "games.csv")
    saved, frozen = (
        list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
        for path in (tmp_path / "games.csv", FROZEN)
    )
    assert set(frozen[0]) <= set(saved[0])
    assert [(row["seed"], row["format"]) for row in saved] == [("1", "1"), ("2", "1")]
    assert list(json.loads(saved[0]["scores"])) == json.loads(saved[0]["seats"])
    assert "stand-in" in saved[0]["components"]


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (11, 2.228), (121, 1.980)])
def test_a_means_interval_follows_students_table(count, t):
    # Figures of mean 0 and variance `count`, whose standard error is therefore 1.
    assert student(0, count * (count - 1), count) == pytest.approx((-t, t), abs=0.01)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"games": 0}, "games must be a whole number above 0"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"seed": "one"}, "seed must be a whole number"),
        ({"workers": 0}, "workers must be"),
        ({"time_limit": -1}, "time_limit is a number of seconds"),
        ({"executor": 4}, "concurrent.futures executor"),
        ({"variant": "advanced"}, "Did you mean 'variants'"),
        ({"chance": "ask"}, "no option 'chance'"),
        ({"bots": "gredy"}, "Did you mean 'greedy'"),
        ({"count": "City destoyed"}, "Did you mean 'City destroyed'"),
        ({"count": 3}, "count is a list"),
        ({"count": {"seed": "D2"}}, "already has a column 'seed'"),
    ],
)
def test_a_bad_request_is_explained(options, told):
    with pytest.raises(bios.BiosError, match=told):
        simulate(**options)


@pytest.mark.parametrize(
    ("method", "argument", "told"),
    [
        ("game", 99, "They run from 1 to 6"),
        ("wins", "color", "Did you mean 'colour'"),
        ("track", "enrgy", "Did you mean 'energy'"),
        ("places", "D2", "has no place on the map"),
        ("places", "Citys", "Did you mean 'Cities'"),
    ],
)
def test_a_bad_question_is_explained(run, method, argument, told):
    with pytest.raises(bios.BiosError, match=told):
        getattr(run, method)(argument)
