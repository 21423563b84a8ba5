"""The greedy bot's sense, and a seeded sample of what `bios-notebook balance` measures."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.lab.balance import balance


def advice(position, *answers, variants=()):
    """What greedy would choose for Black, after these answers."""
    stated = {"seats": ["Black", "Green"], "variants": list(variants), **position}
    game = bios.new_game("origins", seed=1, position=stated)
    for answer in answers:
        game.choose(answer)
    session = session_of(game)
    return str(session.advice(session.node, "greedy"))


def test_greedy_beats_random_from_either_seat():
    report = balance(["greedy", "random"], [], range(20))
    assert report.share("greedy") >= 0.9
    assert report.finished == 20


def test_greedy_games_build_cities_and_climb_tracks():
    report = balance(["greedy"] * 3, [], range(12))
    players = 3 * report.games
    assert report.finished == report.games
    assert report.standings["Cities"] / players > 2
    assert report.standings["energy"] / players > 4
    assert all(report.share(each) > 0 for each in ("culture", "politics", "industry"))


def test_advanced_greedy_games_use_trade_war_and_inventions():
    report = balance(["greedy"] * 4, ["advanced"], range(3))
    assert report.happened["trade"] and report.happened["war"]
    assert report.standings["inventions"] >= 4 * report.games
    assert "Wins by seat: seat 1" in str(report)


def test_the_figures_do_not_depend_on_how_the_work_is_split():
    alone, shared = (balance(["greedy", "random"], [], range(3), workers) for workers in (1, 2))
    assert alone == shared


@pytest.mark.parametrize(("metallurgy", "fights"), [(3, True), (1, False)])
def test_greedy_besieges_a_city_only_when_it_would_win(metallurgy, fights):
    black = {"ruling": "politics", "metallurgy": metallurgy, "footprint": 3, "migrants": ["Natal"]}
    green = {"metallurgy": 2, "cities": [{"hex": "South Africa", "resource": "gold"}]}
    position = {"phase": "activities", "players": {"Black": black, "Green": green}}
    assert (advice(position, "skip", variants=["advanced"]) == "war") == fights


@pytest.mark.parametrize(("mysticism", "claims"), [(4, True), (0, False)])
def test_greedy_ends_the_game_only_while_it_leads(mysticism, claims):
    players = {"Black": {"mysticism": mysticism}, "Green": {"mysticism": 2}}
    position = {"epoch": 4, "challenges_left": 0, "players": players}
    assert (advice(position) == "claim the Comet") == claims


def test_greedy_moves_a_starving_migrant():
    black = {"migrants": ["Zimbabwe", "Natal"]}
    position = {"seats": ["Black", "Green"], "phase": "activities", "players": {"Black": black}}
    game = bios.new_game("origins", seed=1, position=position, bots="greedy")
    game.step("turn")
    assert "H1b" not in [step.rule for step in game.log]
