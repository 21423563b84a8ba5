"""What the rules do only for speed must give what the long way gives."""

from itertools import pairwise

import pytest

import bios_notebook as bios
from bios_notebook.core.decisions import allowed
from bios_notebook.core.game import session_of
from bios_notebook.core.play import Play
from bios_notebook.games.origins.rules import challenge, departures, routes, scoring
from bios_notebook.games.origins.rules.footprint import starving_hexes
from bios_notebook.games.origins.rules.urbanize import occupied


@pytest.fixture(scope="module", params=["advanced", "yrr", "cooperative", "campaign"])
def moments(request):
    """Each player, at the start of some phases of a game between random bots."""
    game = bios.new_game("origins", 3, 1, variants=[request.param], bots="random", turn_cap=60)
    game.step("game")
    session = session_of(game)
    states = [node.start for node in session.line if node.start and node.start.turn]
    plays = [Play(state, session.engine.kit, record=False) for state in states[::4]]
    return [(play, player) for play in plays for player in play.state.players.values()]


def test_the_scores_are_the_sums_of_their_parts(moments):
    for play, player in moments:
        parts = scoring.parts(play.state, player)
        sums = {name: sum(points for _, _, points in each) for name, each in parts.items()}
        assert scoring.scores(play.state, player) == sums


def test_a_hex_starves_just_when_its_population_exceeds_the_footprint(moments):
    for play, player in moments:
        state, footprint = play.state, player.stages["footprint"]
        over = [name for name in occupied(state, player) if state.population(name) > footprint]
        assert starving_hexes(state, player) == over


def test_a_challenge_phase_is_idle_just_when_only_skipping_is_allowed(moments):
    for play, player in moments:
        choices = ("challenge", "comet", "globalize")
        has_choice = any(allowed(challenge.why_not(play, player, each)) for each in choices)
        assert (challenge._why_idle(play, player) is None) == has_choice


def test_a_migrant_stops_just_where_nothing_is_against_it(moments):
    for play, player in moments[::10]:
        for spot in play.state.board.spots:
            can_stop = allowed(departures.why_not_stop(play, player, spot))
            assert departures._can_stop(play, player, spot) == can_stop


def test_a_route_has_passed_a_barrier_just_when_the_terrain_says_so(moments):
    for play, player in moments[::5]:
        state, who = play.state, routes.mover(play.kit, player)
        for spot in state.migrants_of(player):
            for route in routes.explore(state, who, routes.Origin(spot)):
                flanks = [
                    {state.terrain(edge.left), state.terrain(edge.right)}
                    for here, there in pairwise((spot, *route.path))
                    for edge in state.board.edges[here]
                    if edge.to == there
                ]
                assert route.barrier == any(map(who.passes.isdisjoint, flanks))


def test_the_search_finds_every_step_that_is_allowed_without_it(moments):
    steps = 0
    for play, player in moments:
        state, who = play.state, routes.mover(play.kit, player)
        for spot in state.migrants_of(player):
            if departures._has_step_out(state, player, spot):
                found = departures.destinations(play, player, who, routes.Origin(spot))
                assert any(len(route.path) == 1 for route in found.values())
                steps += 1
    assert steps


def test_a_simple_move_is_a_spread_that_nothing_is_against(moments):
    for play, player in moments:
        play = Play(play.state.copy(), play.kit, record=False)
        state, who = play.state, routes.mover(play.kit, player)
        spots = state.migrants_of(player)
        for moved in range(len(spots) + 1):
            state.progress.moved = set(spots[:moved])
            checks = (departures.why_not_origin(play, player, who, routes.Origin(s)) for s in spots)
            assert any(map(allowed, checks)) or not departures.can_simply_move(state, player)
