"""The greedy bot's sense, on a seeded sample."""

from collections import Counter

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from tests.megafauna.rules.support import et, mutation, table


def played(seed, bots):
    game = bios.new_game("megafauna", players=len(bots), seed=seed, bots=bots)
    game.step("game")
    return game


def advice(game):
    session = session_of(game)
    return str(session.advice(session.node, "greedy"))


def test_greedy_beats_random_from_either_seat():
    wins = 0
    for seed in range(8):
        game = played(seed, ["greedy", "random"][:: 1 if seed % 2 else -1])
        wins += game.result.winners == [game.seats[1 - seed % 2]]
    assert wins >= 7


def test_greedy_games_are_lively_and_mostly_last():
    games = [played(seed, ["greedy"] * 3) for seed in range(5)]
    seen = Counter(step.rule for game in games for step in game.log)
    # Speciation, carnivores, collisions, extinctions and Emotions.
    assert all(seen[section] for section in ("E3a", "F6a", "D3a", "I3", "J6b"))
    assert sum(game.position()["turn"] == 10 for game in games) >= 4


@pytest.mark.parametrize(("green", "invades"), [(["green"], True), ([], False)])
def test_greedy_invades_as_herbivore_only_when_it_would_win(green, invades):
    white = {"basal": green, "herbivores": ["Siberia 6"], "newborn": 1}
    black = {"herbivores": ["Siberia 1"]}
    game = table(phase="dispersal", seat="White", White=[white], Black=[black])
    game.choose("Siberia 1")
    assert (advice(game.game) == "herbivore") == invades


def test_greedy_sheds_basal_organs_that_a_mutagen_would_punish():
    black = {"basal": ["red"] * 5, "herbivores": ["Siberia 6"]}
    assert advice(table(Black=[black]).game) == "neoteny"


def test_greedy_gives_up_a_spare_cube_before_a_whole_card():
    cards = [mutation("pair", "red + red"), mutation("single", "red")]
    black = {"mutations": ["single 1", "pair 1"], "herbivores": ["Siberia 6"]}
    game = table(mutations=cards, events=[et("metabolism radiation")], Black=[black])
    assert advice(game.game) == "red cube from pair 1"
