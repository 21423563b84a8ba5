"""Every worked example opens, and can be stepped through."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games import NAMES


@pytest.mark.parametrize("game", NAMES)
def test_a_game_has_worked_examples(game):
    assert bios.scenarios(game)


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in NAMES for name in bios.scenarios(game)]
)
def test_a_scenario_opens_at_its_start_and_steps_to_its_end(game, name):
    scenario = bios.scenarios(game)[name]
    assert set(scenario.rules) <= set(bios.rulebook(game))
    played = scenario.game()
    assert len(played.log) == 1
    played.step("game")
    assert played.decision or played.is_over
    session = session_of(played)
    assert not session.engine.ruleset.faults(session.engine.kit, session.state)
