"""The greedy bot's sense, and a seeded sample of what `bios-notebook simulate` measures."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of


def advice(position, *answers, variants=()):
    """What greedy would choose for Black, after these answers."""
    stated = {"seats": ["Black", "Green"], "variants": list(variants), **position}
    game = bios.new_game("origins", seed=1, position=stated)
    for answer in answers:
        game.choose(answer)
    session = session_of(game)
    return str(session.advice(session.node, "greedy"))


def test_greedy_beats_random_from_either_seat():
    run = bios.simulate("origins", 20, seed=0, bots=["greedy", "random"], rotate=True)
    assert run.wins("bot")["share"]["greedy"] >= 0.9
    assert run.table["finished"].all()


def test_greedy_games_build_cities_and_climb_tracks():
    run = bios.simulate("origins", 12, seed=0, players=3)
    assert run.table["finished"].all()
    assert run.table["Cities"].mean() > 2
    assert run.table["energy"].mean() > 4
    assert all(run.wins("Discipline")["share"][["culture", "politics", "industry"]] > 0)


def test_advanced_greedy_games_use_trade_war_and_inventions():
    run = bios.simulate("origins", 3, seed=0, players=4, variants=["advanced"])
    assert run.count("trade") and run.count("war")
    assert run.table["inventions"].mean() >= 1
    assert "Wins by seat: seat 1" in str(run)


def test_the_figures_do_not_depend_on_how_the_work_is_split():
    asked = {"bots": ["greedy", "random"], "rotate": True}
    alone, shared = (bios.simulate("origins", 3, workers=n, **asked) for n in (1, 2))
    assert alone.table.equals(shared.table)
    assert str(alone) == str(shared)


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
