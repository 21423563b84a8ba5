"""Warnings before a choice that would starve a token or start a revolution."""

import pytest

from bios_notebook.core.game import session_of
from bios_notebook.games.origins.warnings import option_warnings, standing_warnings
from tests.origins.rules.support import acting, city, revealed, table

FULL = {"dissidents": ["Crown"]}
CROWDED = {"migrants": ["Zimbabwe", "Natal"]}


def _ask(function, game):
    session = session_of(game.game)
    return function(session.engine.kit, session.state, session.ask)


def warned(game):
    return {
        name: reason.rule for name, reason in _ask(option_warnings, game).items() if reason.text
    }


def test_a_new_migrant_is_warned_off_its_parents_hexes():
    game = acting("spread").choose("spread", "create a new Migrant")
    assert game.options - warned(game).keys() == {"Upper Nile", "Central Africa"}
    assert set(warned(game).values()) == {"H1a"}


def test_a_moving_migrant_does_not_crowd_itself():
    assert warned(acting("spread").choose("spread", "move this Migrant")) == {}


@pytest.mark.parametrize(("black", "count"), [(CROWDED, 1), (CROWDED | {"footprint": 2}, 0)])
def test_standing_starvation_is_announced(black, count):
    assert [reason.rule for reason in _ask(standing_warnings, acting("art", black))] == [
        "H1a"
    ] * count


def test_only_skipping_the_last_row_warns_of_starvation():
    game = table(CROWDED, phase="activities")
    assert warned(game) == {}
    assert warned(game.choose("skip")) == {"skip": "H1a"}


@pytest.mark.parametrize("black", [FULL, {}])
def test_chaos_is_warned_of_only_when_it_would_revolt(black):
    expected = ["D2d"] if black else []
    assert list(warned(acting("abstraction > chaos", black)).values()) == expected
    assert list(warned(table(black, challenges_left=0)).values()) == expected
    war = acting("war", black, {"migrants": ["Serengeti"]}, philosophy="Unity")
    assert list(warned(war).values()) == expected


def test_the_last_comet_brings_no_warning():
    assert warned(table(FULL, epoch=4, challenges_left=0)) == {}


def test_an_election_warns_of_its_quells():
    assert warned(table(FULL | {"elders": ["c1"]}, phase="activities")) == {"elect": "G4"}


def test_a_war_warns_of_defeat():
    white, orange = {"migrants": ["Natal"], "metallurgy": 2}, {"migrants": ["Congo"]}
    game = acting("war", {"metallurgy": 2, "footprint": 3}, white, orange).choose("war")
    assert warned(game) == {"White Migrant on Natal": "J3c"}


def test_bombing_a_city_risks_no_migrant():
    white = {"metallurgy": 6, "cities": [city("Zambezi", "cowpea"), city("Kalahari", "melon")]}
    game = acting("war", {"energy": 8}, white | {"migrants": ["Chile"]}).choose("war")
    assert (len(game.options), warned(game)) == (2, {})


def test_a_card_warns_of_a_quiet_revolution():
    assert warned(revealed({"sides": "culture industry"})) == {"bid 1": "E2i"}
    game = revealed({})
    assert warned(game) == {}
    assert warned(game.choose("bid 1")) == {"culture": "E2i"}


def test_crossing_to_the_other_realm_is_warned_of():
    black = {"merfolk": False, "migrants": ["Volga"], "maritime": 1}
    white = {"merfolk": True, "migrants": ["Bay of Biscay"]}
    game = acting("spread", black, white, variants="yrr", tiles=[])
    assert warned(game.choose("spread", "move this Migrant"))["Black Sea"] == "C4c"
