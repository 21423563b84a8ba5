"""The greedy bot's sense, on a seeded sample."""

import pytest

import bios_notebook as bios


def played(seed, bots, variants=()):
    game = bios.new_game("origins2007", len(bots), seed, bots=bots, variants=variants)
    game.step("game")
    return game


def test_greedy_beats_random_from_either_seat():
    games = [played(seed, ["greedy", "random"][:: 1 if seed % 2 else -1]) for seed in range(6)]
    assert all(game.result.winners == [game.seats[1 - n % 2]] for n, game in enumerate(games))


@pytest.mark.parametrize(("players", "variants"), [(3, []), (2, ["era-iv", "recommended"])])
def test_greedy_games_end_by_the_rules(players, variants):
    game = played(1, ["greedy"] * players, variants)
    assert game.result.finished
    # Domestication, an auction, a golden age, and Chaos that leads on.
    assert {"9.5E", "9.2A", "7.2.5", "10.0E"} <= {step.rule for step in game.log}
