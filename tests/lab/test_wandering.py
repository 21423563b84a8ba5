"""A seeded sample of `bios-notebook long-soak`."""

import pytest

from bios_notebook.games import NAMES
from bios_notebook.lab.wandering import wander_all


@pytest.mark.parametrize("game", NAMES)
def test_games_survive_random_undo_fork_save_and_load(game):
    assert [each.failure for each in wander_all(game, range(3, 6))] == [""] * 3
