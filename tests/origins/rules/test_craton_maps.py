"""Craton maps (C5), and the worlds of Part K that need no campaign."""

import pytest

import bios_notebook as bios
from bios_notebook.core.cratons import CRATONS
from bios_notebook.core.game import session_of
from bios_notebook.games.origins.cratons import centre_at, latitude
from bios_notebook.games.origins.rules.routes import Origin, distances
from tests.origins.rules.support import (
    SEATS,
    Table,
    acting,
    board,
    chits,
    city,
    event,
    foundation,
    new,
)

MOVE = "move this Migrant"
FIELD = session_of(bios.new_game("origins", variants=["cratons"])).state.board


def field(east, row):
    """The printed Hex so many half hexes from the west edge, in that latitude."""
    return FIELD.hex_at[centre_at(east, row)]


# Siberia spans latitudes 1 to 3, with its seas, 3 and 4, in the last. Gondwana spans 4 to 6.
WORLD = {
    "variants": "advanced random-cratons",
    "cratons": [
        {"craton": "Siberia", "on": field(19, 2), "luxury": 3, "war": "Siberia 6"},
        {"craton": "Gondwana", "on": field(18, 5)},
    ],
}
BLACK, WHITE = {"migrants": ["Siberia 6 north"]}, {"migrants": ["Gondwana 3 south"]}
ORANGE = {"migrants": ["Gondwana 5 south-west"]}


def set_up(players, variants, seed=1):
    game = bios.new_game(
        "origins", players, seed, variants=variants.split(), bots="random", turn_cap=1
    )
    while game.position()["phase"] == "setup":
        game.step("phase")
    return Table(game)


def arranged():
    """Siberia and Gondwana side by side in the east, and White yet to move one."""
    places = (field(25, 2), field(31, 2), field(5, 2), field(6, 5))
    return new(["Black", "White"], "cratons").choose(*places)


def with_dice(variants, **rolls):
    """A random world up to its first start Spot, with each stream's rolls dictated."""
    names = ["random-cratons", *variants.split()]
    game = bios.new_game("origins", ["Black", "White"], variants=names, chance="ask")
    while game.decision.seat is None:
        topic = session_of(game).ask.topic.replace(" ", "_")
        game.choose(rolls.get(topic, game.decision.options[0].name))
    return Table(game)


def resources(game, name):
    return [(r.kind, r.needs and str(r.needs)) for r in board(game).hexes[name].resources]


def test_the_first_player_joins_the_home_cratons_in_the_east():
    game = new(["Black", "White"], "cratons")
    assert game.refusal(field(25, 0)) == "K3d"
    assert game.refusal(field(35, 2)) == "K3d"
    assert game.refusal(field(9, 2)) == "K3a"
    game.choose(field(25, 2))
    assert game.asked == ("Black", "C5")
    assert "overlap Siberia" in next(
        each.text for each in game.game.decision.refusals if each.option == field(29, 2)
    )
    assert game.refusal(field(31, 6)) == "C5"
    assert game.choose(field(31, 2)).refusal(field(26, 5)) == "K3a"


def test_each_other_player_may_move_one_craton_within_its_continent():
    game = arranged()
    assert game.asked == ("White", "C5")
    assert game.choose("Gondwana").refusal(field(12, 5)) == "K3a"
    game.choose(field(26, 5))
    assert latitude(board(game).hexes["Gondwana centre"].at) == 5
    assert game.asked == ("Black", "C5a")


@pytest.mark.parametrize("count", [1, 2, 3])
def test_unplayed_cratons_make_an_empty_america_three_water_spots_away(count):
    game = set_up(list(SEATS[:count]), "random-cratons" + " solitaire" * (count == 1))
    laid, homes = board(game), {c.name for c in CRATONS.values() if c.home in SEATS[:count]}
    land = [each for each in laid.hexes.values() if each.craton]
    america = [each for each in land if each.craton not in homes]
    old_world = [each for each in land if each.craton in homes]
    assert (len(old_world), len(america)) == (7 * count, 28 - 7 * count)
    # Centres six half hexes apart leave two whole Hexes, and so three Spots, between two shores.
    assert min(each.at[0] for each in old_world) - max(each.at[0] for each in america) >= 6
    assert chits(game).keys().isdisjoint(each.name for each in america)


def test_the_printed_strip_is_cold_and_each_player_starts_in_their_own_hex():
    game = arranged().choose("move none", "use the printed strip")
    assert game.now["strip"] == "Ice Age"
    assert game.options == set(board(game).corners["Siberia 6"])
    assert game.refusal("Siberia 2 south") == "C5"


def test_merfolk_start_on_the_water_nearest_their_hex():
    game = with_dice("merfolk")
    home = {"Black": "Siberia 6", "White": "Gondwana 3"}[game.asked[0]]
    away = distances(session_of(game.game).state, Origin(home, is_city=True))
    water = {spot: far for spot, far in away.items() if not board(game).spots[spot].land}
    assert game.options == {spot for spot in water if water[spot] == min(water.values())}


def test_each_player_puts_two_chits_on_their_own_craton_by_latitude():
    game = arranged().choose("move none", "use the printed strip", "Siberia 6 north")
    game.choose(min(game.options))
    # On this strip, latitude 1 is white, and 2 and 3 are green.
    assert game.choose("ice").options == {"Siberia 1", "Siberia 6"}
    assert game.refusal("Gondwana 1") == "C5b"
    game.choose("Siberia 1", "desert")
    assert game.options == {"Siberia 2", "Siberia 5", "Siberia centre"}
    game.choose("Siberia 2", "sea")
    assert (game.asked[0], game.options) == ("White", {"Gondwana 1", "Gondwana 6"})
    assert game.choose("Gondwana 1", "jungle").refusal("Gondwana 6") == "C5b"
    assert len(chits(game.choose("Gondwana 3"))) == 4
    assert game.now["turn"] == 1


def test_terrain_and_dice_give_the_resources():
    game = with_dice(
        "",
        luxury_Siberia="3",
        luxury_Gondwana="4",
        reroll_Gondwana="6",
        war_Siberia="2",
        work_Siberia="5",
    )
    assert resources(game, "Siberia 1") == [("biofuel", None)]
    assert resources(game, "Siberia 3") == [("metal", "metallurgy 2")]
    assert resources(game, "Siberia 2") == [("horticulture", None), ("war animal", None)]
    assert resources(game, "Siberia 5")[1] == ("work animal", None)
    assert resources(game, "Siberia centre")[1] == ("luxury", "metallurgy 3")
    assert resources(game, "Gondwana centre")[1] == ("luxury", "metallurgy 6")


def test_only_a_corner_wholly_in_the_sea_is_water():
    laid = board(acting("spread", BLACK, WHITE, **WORLD, strip="Eden"))
    corners = [laid.spots[spot].land for spot in laid.corners["Siberia 3"]]
    # Clockwise from the top. Gondwana's two seas meet it in the south.
    assert corners == [True, True, False, False, False, True]
    assert all(laid.spots[spot].land for spot in laid.corners["Siberia 6"])


def test_cooling_turns_the_strip_first_and_puts_ice_on_white_land():
    game = event("cooling", BLACK, WHITE, **WORLD, strip="Eden", climate={"sea": ["Siberia 3"]})
    assert game.now["strip"] == "Cool"
    rows = (f"{craton} {face}" for craton in ("Siberia", "Gondwana") for face in (2, 5, "centre"))
    assert game.options == set(rows)
    assert game.refusal("Siberia 1") == "C5g"
    assert game.refusal("Tamsey Isle") == "C5g"
    assert chits(game.choose("Siberia 2")) == {"Siberia 2": "ice"}


def test_with_no_white_land_the_ice_goes_on_a_shelf():
    game = event("cooling", BLACK, WHITE, **WORLD, strip="Warm", climate={"sea": ["Siberia 3"]})
    assert game.now["strip"] == "Eden"
    assert game.options == {"Tamsey Isle", "Halvik Isle", "Velka Isle", "Sumeri Isle"}


def test_warming_floods_an_island_or_a_cratons_sea_and_the_strips_have_an_end():
    game = event("warming", BLACK, WHITE, **WORLD, strip="Hothouse", climate={"ice": ["Siberia 1"]})
    assert game.now["strip"] == "Hothouse"
    seas = {name for name in game.options if not name.endswith("Isle")}
    assert seas == {"Siberia 3", "Siberia 4", "Gondwana 1", "Gondwana 6"}
    assert len(game.options - seas) == 6


def test_a_desert_goes_to_latitude_2_or_5_and_wrecks_a_city():
    white = WHITE | {"cities": [city("Gondwana 5", "grain")]}
    jungle = {"jungle": ["Siberia 1"]}
    game = event("deforestation", BLACK, white, **WORLD, strip="Eden", climate=jungle)
    assert {latitude(board(game).hexes[name].at) for name in game.options} == {2, 5}
    assert (game.choose("Gondwana 5").white["cities"], game.now["strip"]) == ([], "Eden")


def test_a_milankovitch_cycle_moves_the_strip_two_steps_and_flips_one_chit():
    more = {"cards": [foundation("again", event1="cooling")], "stacked": ["again"]}
    seas = {"sea": ["Siberia 3", "Siberia 4"]}
    game = event("cooling", BLACK, WHITE, ORANGE, **WORLD, strip="Eden", climate=seas, **more)
    game.choose("Siberia 3", "Siberia 1")
    assert game.now["strip"] == "Ice Age"
    assert chits(game) == {"Siberia 4": "sea", "Siberia 1": "ice"}


def test_dice_find_the_swamps_of_mars_but_not_in_a_basin():
    game = with_dice("mars", swamp_1_Tharsis="1", swamp_2_Tharsis="3")
    kinds = [resources(game, f"Tharsis {face}")[0][0] for face in (1, 2, 3)]
    assert kinds == ["biofuel", "horticulture", "metal"]
    assert {"Tharsis", "Arabia"} <= {spot.split()[0] for spot in game.options}


@pytest.mark.parametrize("planet", ["Mars", "Venus"])
def test_an_alien_world_has_an_america_of_hex_chits_and_one_chit_a_player(planet):
    game = set_up(4, planet.lower())
    laid = board(game)
    assert [CRATONS[each.craton].planet for each in laid.cratons] == [planet] * 2
    assert len(laid.tiles) == 14
    assert sum(bool(laid.hexes[name].craton) for name in chits(game)) == 4
    starred = {tile.face for tile in laid.tiles if laid.hexes[tile.face].stars == 4}
    assert {name for name in chits(game) if not laid.hexes[name].craton} == starred


def test_an_archipelago_adds_hex_chits_beside_the_cratons():
    places = (field(25, 2), field(31, 2), field(5, 2), field(6, 5))
    game = new(["Black", "White"], "archipelago").choose(*places, "move none", "Salt Pan")
    assert game.refusal("Siberia 1") == "C1b"
    game.choose(field(17, 2))
    assert (game.asked, game.now["tiles"][0]["face"]) == (("White", "K4a"), "Salt Pan")


def test_the_fast_setup_covers_all_but_two_hexes_and_needs_no_strip():
    game = set_up(2, "fast-setup")
    assert (len(game.now["tiles"]), game.now["cratons"], game.now["strip"]) == (26, [], "")
    assert sum("lake or gulf" in text for text in game.said("K4b")) == 2


def test_a_chimeraworld_mixes_three_planets_and_hex_chits():
    laid = board(set_up(2, "chimera random-cratons"))
    assert {CRATONS[each.craton].planet for each in laid.cratons} == {"Earth", "Mars", "Venus"}
    assert laid.tiles


@pytest.mark.parametrize(("energy", "maritime", "reach"), [(3, 1, 3), (4, 2, 5), (3, 8, 7)])
def test_reach_in_a_waterworld_adds_half_of_maritime(energy, maritime, reach):
    black = {"energy": energy, "maritime": maritime, "migrants": ["Drilmis Shoal"]}
    game = acting("spread", black, variants="waterworld").choose("spread", MOVE)
    away = distances(session_of(game.game).state, Origin("Drilmis Shoal"))
    assert max(away[spot] for spot in game.options) == reach
    assert game.refusal(next(spot for spot in away if away[spot] == reach + 1)) == "K4c"


def test_a_waterworld_has_no_land_and_no_change_of_climate():
    game = new(2, "waterworld")
    assert not any(spot.land for spot in board(game).spots.values())
    seas = game.now["climate"]["sea"]
    assert len(seas) == 6
    cooled = event("cooling", variants="waterworld", climate={"sea": seas})
    assert (cooled.now["climate"]["sea"], cooled.asked) == (seas, ("Black", "E2a"))


def test_a_random_world_comes_from_the_seed():
    worlds = [set_up(2, "random-cratons", seed).now["cratons"] for seed in (1, 1, 2)]
    assert worlds[0] == worlds[1] != worlds[2]


@pytest.mark.parametrize(
    ("variants", "section"),
    [("mars venus", "K4"), ("cratons custom-map", "C1b"), ("campaign merfolk", "C6g")],
)
def test_a_world_is_built_in_one_way(variants, section):
    with pytest.raises(bios.IllegalChoice) as caught:
        new(2, variants)
    assert caught.value.rule == section


SIBERIA = WORLD["cratons"][0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cratons": [SIBERIA | {"craton": "Syberia"}]}, "Did you mean 'Siberia'"),
        ({"cratons": [SIBERIA, SIBERIA]}, "laid twice"),
        ({"cratons": [SIBERIA, {"craton": "Baltica", "on": field(21, 2)}]}, "overlaps"),
        ({"cratons": [SIBERIA | {"on": field(19, 0)}]}, "edge of the map"),
        ({"cratons": [SIBERIA | {"work": "Siberia centre"}]}, "no outer Hex"),
        ({"cratons": [SIBERIA | {"work": "Siberia 6"}]}, "C5e"),
        ({"strip": "Edan"}, "Did you mean 'Eden'"),
        ({"strip": ""}, "C5a"),
        ({"climate": {"ice": [field(3, 4)]}}, "B3d"),
    ],
)
def test_an_impossible_craton_position_is_explained(change, message):
    with pytest.raises(bios.BiosError, match=message):
        acting("spread", BLACK, WHITE, **(WORLD | {"strip": "Eden"} | change))
