"""Merfolk (C3), the Yrr variant (C4) and custom maps (C1b)."""

from itertools import permutations

import pytest

from bios_notebook.core.game import session_of
from bios_notebook.games.origins.rules.routes import Origin, distances
from tests.origins.rules.support import SEATS, acting, board, city, event, new

MOVE = "move this Migrant"
YRR = {"variants": "advanced yrr", "tiles": []}
SEA_RIVAL = {"merfolk": True, "migrants": ["Bay of Biscay"]}


def swimming(start, maritime=0, **more):
    black = {"migrants": [start], "maritime": maritime}
    return acting("spread", black, variants="merfolk", **more).choose("spread", MOVE)


def ashore(start, **more):
    return {"merfolk": False, "migrants": [start], **more}


def play_while(game, section):
    while game.asked[1] == section:
        game.choose(min(game.options))
    return game


def test_merfolk_start_on_water():
    game = new(["Black", "White"], "merfolk")
    assert (game.black["migrants"], game.white["migrants"]) == (["Comoro Basin"], ["Bay of Biscay"])


def test_merfolk_cross_land_by_maritime_and_stop_on_water():
    assert swimming("Drake Passage").refusal("Scotia Sea") == "C3b"
    game = swimming("Drake Passage", maritime=1)
    assert game.refusal("Tierra del Fuego") == "C3"
    assert game.choose("Scotia Sea").black["migrants"] == ["Scotia Sea"]


def test_barriers_stop_merfolk_only_on_a_route_over_land():
    game = swimming("Drake Passage", maritime=1, climate={"ice": ["Patagonia"]})
    assert game.reasons("Scotia Sea") == ["C3c", "G6h"]
    assert game.choose("Mornington Plain").black["migrants"] == ["Mornington Plain"]


@pytest.mark.parametrize(("seas", "sites"), [([], 2), (["Tasmania"], 2), (["Zealandia"], 3)])
def test_merfolk_build_in_ocean_or_under_a_sea_chit(seas, sites):
    black = {"migrants": ["East Tasman Rise"], "cities": [city("Crozet", "orca")]}
    game = acting("domesticate", black, variants="merfolk", climate={"sea": seas})
    assert len(game.choose("domesticate").options) == sites
    if "Zealandia" not in seas:
        assert game.refusal("moa in Zealandia") == "C3d"


def test_a_merfolk_city_dies_with_its_sea_and_its_refugee_swims():
    white = {"cities": [city("Zealandia", "moa")]}
    game = event("cooling", {}, white, variants="merfolk", climate={"sea": ["Zealandia"]})
    game.choose("Alps")
    assert game.white["cities"] == []
    assert "Tasman Sea" in game.options
    assert "New Zealand" not in game.options


def test_yrr_needs_both_realms_and_lays_five_coasts_merfolk_first():
    game = new(list(SEATS[:3]), "yrr").choose("landfolk", "landfolk")
    assert (game.orange["merfolk"], game.asked) == (True, ("Orange", "C4"))
    assert "Amber Shoals" in game.options
    assert "Amber Downs" not in game.options
    assert game.choose("Amber Shoals").refusal("France") == "C4"
    play_while(game, "C4")
    assert game.seats_of("B8d") == ["Orange", "Black", "White", "Orange", "Black"]
    assert not any(game.now["climate"].values())


@pytest.mark.parametrize("name", ["cooling", "warming", "deforestation", "forestation"])
def test_the_yrr_climate_never_changes(name):
    game = event(name, ashore("Zimbabwe"), SEA_RIVAL, **YRR)
    assert (len(game.said("C4a")), game.asked) == (1, ("Black", "E2a"))


def test_yrr_cities_stand_only_on_shelves_and_arctic_hexes():
    game = acting("cultivate", ashore("Volga"), SEA_RIVAL, **YRR).choose("cultivate")
    assert game.options == {"rye in East Europe", "peat in Ice-dam Lake"}
    inland = acting("cultivate", ashore("Zimbabwe"), SEA_RIVAL, **YRR)
    assert inland.refusal("cultivate") == "C4b"


def test_a_winner_in_the_other_realm_is_lost_without_chaos():
    white = {"merfolk": True, "migrants": ["Bay of Biscay", "Mozambique Channel"]}
    assert acting("war", ashore("Natal"), white, **YRR).refusal("war") == "J3"
    game = acting("war", ashore("Natal", maritime=1, metallurgy=2), white, **YRR)
    game.choose("war", "create a new Migrant")
    assert (game.black["migrants"], game.black["dissidents"]) == (["Natal"], [])
    assert game.white["migrants"] == ["Bay of Biscay"]


def test_a_migrant_that_crosses_over_and_builds_nothing_is_lost():
    game = acting("spread", ashore("Volga", maritime=1), SEA_RIVAL, **YRR)
    game.choose("spread", "create a new Migrant", "Black Sea")
    assert game.black["migrants"] == ["Black Sea", "Volga"]
    game.choose("skip", "skip")
    assert (game.black["migrants"], game.black["dissidents"]) == (["Volga"], [])


def test_players_lay_all_the_chits_in_turn_and_then_pick_any_start():
    game = new(["Black", "White"], "custom-map").choose("Amber Downs", "Tana Sea", "not turned")
    assert "Amber Shoals" not in game.options
    assert game.choose("Elk Hills").refusal("Amber Downs") == "C1b"
    play_while(game, "C1b")
    assert game.seats_of("B8d") == ["Black", "White"] * 13
    starts = game.options
    assert starts == {start["land"] for start in board(game).starts.values()}
    assert game.choose(min(starts)).options == starts - {min(starts)}


def test_a_corner_is_land_if_any_chit_says_so():
    game = new(2, "random-map")
    faces, laid = session_of(game.game).engine.kit.faces, board(game)
    shown = {}
    for tile in laid.tiles:
        for corner, land in enumerate(faces[tile.face].corners):
            shown.setdefault(laid.corners[tile.face][(corner + tile.turn) % 6], set()).add(land)
    disputed = [spot for spot, kinds in shown.items() if len(kinds) == 2]
    assert len(laid.tiles) == 26
    assert disputed
    assert all(laid.spots[spot].land == any(kinds) for spot, kinds in shown.items())


def test_merfolk_on_a_custom_map_each_take_the_water_nearest_a_different_start():
    game = play_while(new(4, "random-map merfolk"), "C2c")
    state, shores = session_of(game.game).state, []
    for start in state.board.starts.values():
        away = distances(state, Origin(start["land"]))
        water = {spot: far for spot, far in away.items() if not state.board.spots[spot].land}
        shores.append({spot for spot, far in water.items() if far == min(water.values())})
    assert any(
        all(spot in shore for spot, shore in zip(spots, shores, strict=True))
        for spots in permutations(state.migrants)
    )
