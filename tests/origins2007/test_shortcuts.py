"""What the rules keep or skip for speed must give what the long way gives."""

from functools import partial
from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.core.decisions import allowed
from bios_notebook.core.game import session_of
from bios_notebook.core.play import Play
from bios_notebook.games.origins2007.rules import (
    actions,
    deals,
    innovation,
    migration,
    options,
    population,
    raids,
)
from bios_notebook.games.origins2007.rules.routes import Traveller
from bios_notebook.games.origins2007.rules.terrain import ground_of
from bios_notebook.games.origins2007.rules.ways import plain_paths


def scrambled(kit, state, dice):
    """Any stages, climate and promises, with Migrants crowded round one spot."""
    state = state.copy()
    seats, near = list(state.players), list(plain_paths(kit.map, dice.choice(list(kit.map.spots))))
    state.climate = tuple(dice.choice(card.faces) for card in kit.climate.values())
    state.migrants = {spot: dice.choice(seats) for spot in dice.sample(near[:25], 10)}
    sites = [dice.choice(sorted(kit.map.oil)), *kit.map.touching[near[0]]]
    state.metropolises = {name: dice.choice(seats) for name in sites if dice.random() < 0.5}
    state.progress.refused = frozenset(("leapfrog", s) for s in near[:25] if dice.random() < 0.3)
    state.progress.actions = dice.randrange(4)
    public = [name for name, card in kit.cards.items() if card.facilitates]
    for seat, player in state.players.items():
        player.stages = {n: dice.randint(t.start, t.top) for n, t in kit.tracks.items()}
        player.era = dice.randint(1, 4)
        player.producers, player.consumers = ([seat] * dice.randrange(2) for _ in range(2))
        player.promised = [each for each in seats if each != seat and dice.random() < 0.5]
        player.repertoire = dice.sample(public, dice.randrange(3))
    state.players[seats[0]].master = dice.choice(["", "", seats[1]])
    return state


@pytest.fixture(scope="module")
def moments():
    session = session_of(bios.new_game("origins2007", 3, 1, variants=["era-iv"]))
    kit, dice = session.engine.kit, Random(1)
    plays = [Play(scrambled(kit, session.state, dice), kit) for _ in range(40)]
    return [(play, player) for play in plays for player in play.state.players.values()]


def ends_by_the_checks(traveller, start):
    kit, state, costs, queue = traveller.kit, traveller.state, {start: 0}, [start]
    for here in queue:
        if traveller.flies or allowed(traveller._why_no_passing(here)):
            for to, strait in kit.map.hexsides[here]:
                now = ground_of(kit, state, to)
                cost = costs[here] + traveller._cost(now)
                if cost < costs.get(to, traveller.range + 1) and allowed(
                    traveller._why_no_step(to, strait, now)
                ):
                    costs[to] = cost
                    queue.append(to)
    return {spot for spot in costs if allowed(traveller.why_no_stop(spot))}


def test_a_migrant_goes_just_where_nothing_is_against_it(moments):
    stuck = set()
    for play, player in moments:
        traveller = Traveller(play.kit, play.state, player)
        for start in list(play.state.migrants)[:2]:
            ends = ends_by_the_checks(traveller, start)
            assert {route.end for route in traveller.routes(start)} == ends
            assert traveller.can_move(start) == bool(ends)
            stuck.add(not ends)
    assert stuck == {True, False}


def test_a_menu_offers_and_refuses_as_the_whole_check_does(moments):
    for play, player in moments:
        for menu in (innovation.MENU, population.MENU):
            whole = {
                each.name: repr(tuple(actions.why_not(play, player, each)))
                for each in (*menu, actions.DEAL)
            }
            ask = next(actions._choose(play, player, menu, player.facilitated(play.kit)), None)
            quick = dict.fromkeys(whole, "()")
            if ask:
                quick |= {each.option: repr(each.reasons) for each in ask.refuse()}
                assert quick == whole
            else:
                assert "()" not in whole.values()


def test_no_deal_that_is_passed_over_could_be_made(moments):
    passed_over = [
        deals._why_not(play, player, deal)
        for play, player in moments
        for deal in set(deals._deals(play, player)).difference(deals._likely_deals(play, player))
    ]
    assert passed_over
    assert not any(map(allowed, passed_over))


def test_a_sabine_raid_is_refused_for_what_is_against_each_rival(moments):
    for play, player in moments:
        each = partial(raids._why_not_sabine, play, player)
        whole = options.why_no_rival(play, player, "11.0.4", each)
        assert repr(list(raids.why_no_sabine_raid(play, player))) == repr(whole)


def test_a_birth_is_allowed_just_when_some_spot_allows_it(moments):
    possible = set()
    for play, player in moments:
        traveller = Traveller(play.kit, play.state, player)
        spots = migration.birth_spots(play, player)
        whole = any(allowed(migration._why_not_born(traveller, spots, spot)) for spot in spots)
        assert allowed(migration.why_no_birth(play, player)) == whole
        possible.add(whole)
    assert possible == {True, False}


def test_all_the_crowds_are_each_hexs_crowd(moments):
    for play, _ in moments[::3]:
        each = {name: play.state.crowd(play.kit, name) for name in play.kit.map.hexes}
        assert play.state.crowds(play.kit) == {name: n for name, n in each.items() if n}
