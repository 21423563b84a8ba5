"""What is done only for speed must give what the long way gives."""

from copy import deepcopy
from dataclasses import fields, is_dataclass

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games import NAMES
from bios_notebook.games.megafauna.rules import outlook


def played(name):
    game = bios.new_game(name, 3, 1, bots="random", turn_cap=30)
    game.step("game")
    return session_of(game)


def starts(session):
    return [node.start for node in session.line[1:] if node.start and node.start.turn]


def changeable(value):
    """The ids of all that a rule could change in place. A board never changes."""
    if is_dataclass(value):
        parts = [getattr(value, each.name) for each in fields(value) if each.name != "board"]
    elif isinstance(value, dict | list | set):
        parts = value.values() if isinstance(value, dict) else value
    else:
        return set()
    frozen = is_dataclass(value) and value.__dataclass_params__.frozen
    return set() if frozen else {id(value)}.union(*map(changeable, parts))


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_of_a_state_is_the_same_and_shares_nothing_changeable(name):
    state = played(name).state
    twin = state.copy()
    assert repr(twin) == repr(state)
    assert changeable(twin).isdisjoint(changeable(state))


@pytest.mark.parametrize("name", ["origins", "origins2007"])
def test_players_that_a_history_shares_stay_as_they_were(name):
    game = bios.new_game(name, 3, 1, bots="random", turn_cap=30)
    session, seen = session_of(game), []
    while not game.is_over:
        game.step("phase")
        if start := session.node.start:
            seen.append((start.players, deepcopy(start.players)))
    assert all(kept == then for kept, then in seen)
    assert len({id(each) for kept, _ in seen for each in kept.values()}) < 2 * len(seen)


def test_the_quick_outlook_agrees_with_the_whole_ladder():
    session = played("megafauna")
    kit, contests = session.engine.kit, set()
    for state in starts(session)[::6]:
        for species in state.species.values():
            for biome in state.world.biomes:
                for whole in outlook.outlooks(kit, state, species, biome):
                    quick = outlook.survives(kit, state, species, biome, whole.level)
                    assert quick == whole.survives
                    contests |= {quick} if whole.contest else set()
    assert contests == {True, False}
