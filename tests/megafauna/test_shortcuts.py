"""What Megafauna's rules skip, or keep, for speed must give what the long way gives."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.games.megafauna import invariants
from bios_notebook.games.megafauna.rules import ecology
from bios_notebook.games.megafauna.terms import SHAPES
from bios_notebook.games.megafauna.world import Placed, World, moved


def moments(players, variants, seed):
    """The kit, the state and the question at each decision of a random game."""
    session = session_of(bios.new_game("megafauna", players, seed, variants=variants))
    engine = session.engine
    while not session.is_over:
        node = session.node
        yield engine.kit, engine.state(node), node.ask
        session.choose(engine.advice(node, "random").name)


@pytest.mark.parametrize(("players", "variants"), [(4, ["apomorphies"]), (3, ["venus-animals"])])
def test_no_action_leaves_a_creeple_upright_where_it_cannot_live(players, variants):
    checked = 0
    for seed in range(3):
        for kit, state, ask in moments(players, variants, seed):
            if ask.topic == "action":
                for place, name in state.standing.items():
                    assert not ecology.why_unfit(kit, state, state.species[name], *place)
                    checked += 1
    assert checked > 100


def test_a_colours_species_are_the_states_own_in_the_order_of_their_shapes():
    most = 0
    for kit, state, _ in moments(4, [], 2):
        for each in (state, state.copy()):
            for colour in kit.colours:
                alive = (each.species.get(f"{colour} {shape}") for shape in SHAPES)
                assert each.species_of(colour) == tuple(filter(None, alive))
                most = max(most, len(each.species_of(colour)))
    assert most > 1


def test_a_species_that_bypasses_its_colour_is_a_fault():
    kit, state, _ = next(moments(2, [], 1))
    name, species = next(iter(state.species.items()))
    assert invariants.faults(kit, state) == []
    state.species[name] = species.copy()
    assert f"The {name} came or went" in invariants.faults(kit, state)[0]


def test_a_continent_keeps_its_outline_wherever_it_drifts():
    continent = (Placed("Baltica", 2), Placed("Siberia", 3, east=5))
    north, south = World((continent,)), World((moved(continent, south=3),))
    assert "Siberia 6" in north.neighbours["Baltica 2"]
    assert (south.adjoining, south.landings) == (north.adjoining, north.landings)
    assert (north.latitude["Siberia 4"], south.latitude["Siberia 4"]) == (4, 7)
    assert south.places["Siberia middle shelf"] == (0, (9, 6))
