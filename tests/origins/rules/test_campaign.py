"""The start and the end of a campaign (C6, C8), and its maps in Part K."""

import pytest

import bios_notebook as bios
from bios_notebook.core.cratons import CRATONS
from bios_notebook.core.game import session_of
from bios_notebook.core.stored.differences import merged
from bios_notebook.games.origins.cratons import latitude
from bios_notebook.games.origins.rules.routes import Origin, distances
from tests.origins import legacies
from tests.origins.rules.support import Table, acting, board, brain, chits, city, new, table

MOVE, NEW = "move this Migrant", "create a new Migrant"
EARTH = [name for name, craton in CRATONS.items() if craton.planet == "Earth"]


def species(shape, emotions=0, **more):
    return {"shape": shape, "emotions": emotions, **more}


def legacy(black=None, white=None, **changes):
    plain = {"actions": 3, "species": [species("archetype")]}
    players = {
        "Black": {**plain, "score": 9, "hexes": ["Siberia 6"], **(black or {})},
        "White": {**plain, "score": 5, "hexes": ["Gondwana 3"], **(white or {})},
    }
    landmasses = [
        [{"craton": "Laurentia", "latitude": 3}],
        [{"craton": "Siberia", "latitude": 2}, {"craton": "Gondwana", "latitude": 3, "east": 5}],
        [{"craton": "Baltica", "latitude": 6}],
    ]
    return {"landmasses": landmasses, "strip": "Cool", "players": players, **changes}


def start(*players, variants="", seats=None, **changes):
    return Table(legacies.start(legacy(*players, **changes), variants, seats=seats))


def playing(row, black, white=None, variants="advanced", before=(), **more):
    """Black's activities in a campaign, at a Foundation that offers the row."""
    black = {"migrants": ["Siberia 6 north"], "shape": "archetype", **black}
    white = {"migrants": ["Gondwana 3 south"], "shape": "archetype", **(white or {})}
    return acting(
        row, black, white, variants=f"campaign {variants}", legacy=legacy(*before), **more
    )


def reach(game):
    away = distances(session_of(game.game).state, Origin("Siberia 6 north"))
    return max(away[spot] for spot in game.options)


def test_with_no_legacy_the_stand_in_is_used_and_said_to_be():
    assert any("stand-in" in text for text in new(2, "campaign").said("C6"))
    assert not any("stand-in" in text for text in start().said("C6"))


def test_players_keep_their_colours_and_the_strip():
    game = start()
    assert game.said("C6a")[0] == "Black's chitinous animals become the Sapiens."
    assert game.now["strip"] == "Cool"
    assert start(strip="").asked == ("Black", "C5a")


def test_cratons_keep_their_order_latitudes_and_joins():
    at = {name: board(start()).hexes[f"{name} centre"].at for name in EARTH}
    order = sorted(at, key=at.__getitem__)
    assert order == ["Laurentia", "Siberia", "Gondwana", "Baltica"]
    assert [latitude(at[name]) for name in order] == [3, 2, 3, 6]
    assert at["Gondwana"][0] - at["Siberia"][0] == 5
    assert min(at["Siberia"][0] - at["Laurentia"][0], at["Baltica"][0] - at["Gondwana"][0]) >= 10


@pytest.mark.parametrize(
    ("rows", "fitted"), [((0, 2, 4, 2), [1, 3, 5, 3]), ((1, 3, 5, 7), [1, 3, 5, 6])]
)
def test_a_continent_past_a_pole_is_brought_onto_the_map(rows, fitted):
    continent = [
        {"craton": name, "latitude": row, "east": east}
        for name, row, east in zip(EARTH, rows, (0, 4, 8, 12), strict=True)
    ]
    laid = board(start(landmasses=[continent]))
    assert [latitude(laid.hexes[f"{name} centre"].at) for name in EARTH] == fitted
    assert sum(bool(each.craton) for each in laid.hexes.values()) == 28


def test_disks_and_open_seas_become_chits():
    disks = {"Siberia 1": "white", "Siberia 2": "black", "Siberia 4": "green"}
    siberia = {name: face for name, face in chits(start(disks=disks)).items() if "Siberia" in name}
    assert siberia == {
        "Siberia 1": "ice",
        "Siberia 2": "desert",
        "Siberia 3": "sea",
        "Siberia 4": "jungle",
    }


def test_no_more_chits_are_laid_than_the_box_has():
    forests = [name for craton in EARTH for name in CRATONS[craton].terrain][:18]
    game = start(disks=dict.fromkeys(forests, "green"))
    assert (len(game.now["climate"]["jungle"]), len(game.said("B9"))) == (16, 1)


@pytest.mark.parametrize(
    ("actions", "energy", "spots"), [(1, 3, 1), (2, 3, 2), (4, 3, 4), (1, 4, 4)]
)
def test_reach_is_the_old_action_limit_until_energy_4(actions, energy, spots):
    game = playing("spread", {"energy": energy}, before=[{"actions": actions}])
    assert reach(game.choose("spread", MOVE)) == spots
    assert game.refusal("Gondwana 2 south-east") == ("C6e" if energy == 3 else "G6a")


@pytest.mark.parametrize(("emotions", "pawns"), [(0, (6, 0, 1)), (2, (4, 2, 1)), (7, (0, 6, 1))])
def test_each_emotion_moves_a_pawn_to_vocabulary(emotions, pawns):
    assert brain(start({"species": [species("flyer", emotions)]}).black)[:3] == pawns


@pytest.mark.parametrize(
    ("living", "stages"),
    [
        (species("archetype"), [1, 0, 1]),
        (species("armored"), [1, 0, 1]),
        (species("burrower"), [2, 0, 1]),
        (species("flyer"), [1, 2, 1]),
        (species("flyer", 1, tool=True), [1, 2, 2]),
    ],
)
def test_a_shape_brings_its_perk_and_seven_figures(living, stages):
    game = start({"species": [living]}).choose("Siberia 6 north")
    assert [game.black[track] for track in ("immunology", "maritime", "information")] == stages
    assert session_of(game.game).state.players["Black"].pool == 6


def test_language_picks_the_shape_and_then_emotions_and_then_the_player():
    living = [species("flyer", 3), species("burrower", 4), species("armored", 4)]
    assert start({"species": living, "language": "flyer"}).black["shape"] == "flyer"
    assert start({"species": living[:2]}).black["shape"] == "burrower"
    game = start({"species": living})
    assert (game.options, game.refusal("flyer")) == ({"burrower", "armored"}, "C6g")
    assert game.choose("armored").black["shape"] == "armored"


@pytest.mark.parametrize(("choice", "result"), [("merfolk", (True, 0)), ("maritime 2", (False, 2))])
def test_a_swimmer_is_merfolk_or_has_maritime_2(choice, result):
    game = start({"species": [species("swimmer")], "hexes": ["Siberia 4"]}).choose(choice)
    assert (game.black["merfolk"], game.black["maritime"]) == result
    assert {board(game).spots[spot].land for spot in game.options} == {choice != "merfolk"}


@pytest.mark.parametrize(
    ("attacker", "defender", "epoch", "losers"),
    [
        ("armored", "flyer", 1, (0, 1)),
        ("flyer", "armored", 1, (1, 0)),
        ("armored", "armored", 1, (1, 1)),
        ("armored", "flyer", 2, (1, 1)),
    ],
)
def test_armor_wins_a_tied_war_in_epoch_one(attacker, defender, epoch, losers):
    white = {"shape": defender, "migrants": ["Siberia 1 north", "Baltica 4 south"]}
    game = playing("war", {"shape": attacker}, white, epoch=epoch).choose("war", NEW)
    assert (len(game.black["dissidents"]), len(game.white["dissidents"])) == losers


def test_armor_lets_an_equal_lay_siege():
    white = {"cities": [city("Siberia 6", "grain")]}
    assert playing("war", {}, white).refusal("war") == "J3c"
    game = playing("war", {"shape": "armored"}, white).choose("war", NEW)
    assert game.black["cities"] == [city("Siberia 6", "grain")]


def test_the_winner_places_first_in_a_held_hex_and_nobody_is_crowded():
    game = start({"hexes": ["Siberia 6", "Siberia 2"]}, {"score": 12, "hexes": ["Siberia 6"]})
    assert (game.asked, game.options) == (("White", "C6h"), set(board(game).corners["Siberia 6"]))
    game.choose("Siberia 6 north")
    assert game.options == set(board(game).corners["Siberia 2"])
    assert game.refusal("Siberia 6 north-west") == "C6h"


def test_a_player_with_no_room_starts_next_door_and_a_lazarus_anywhere():
    crowded = start(None, {"hexes": ["Siberia 6"]}).choose("Siberia 6 north")
    away = distances(session_of(crowded.game).state, Origin("Siberia 6", is_city=True))
    assert {away[spot] for spot in crowded.options} == {2}
    lazarus = start(None, {"species": [], "hexes": []}).choose("Siberia 6 north")
    assert lazarus.white["shape"] == "archetype"
    assert {spot.split()[0] for spot in lazarus.options} == set(EARTH)


@pytest.mark.parametrize(("maritime", "mixed"), [(2, True), (1, True), (2, False)])
def test_in_mixed_realms_maritime_2_may_stay_in_the_other(maritime, mixed):
    black = {"maritime": maritime, "migrants": ["Siberia 4 north"]}
    white = {"shape": "swimmer", "merfolk": True, "migrants": ["Southern Passage"]}
    game = playing("spread", black, white if mixed else None).choose("spread", MOVE)
    water = "Siberia 3 south-west"
    if mixed and maritime == 2:
        assert game.choose(water, "skip", "skip").black["migrants"] == [water]
    else:
        assert game.reasons(water) == ["G6a", "C6i"][: 1 + mixed]


def test_yrr_rules_leave_a_campaign_no_climate_and_only_swamps_and_seas_to_build_in():
    game = start(variants="yrr", disks={"Siberia 1": "white"})
    assert (chits(game), game.now["strip"], game.now["tiles"]) == ({}, "", [])
    assert playing("cultivate", {}, variants="yrr").refusal("cultivate") == "C4b"
    swamp = playing("cultivate", {"migrants": ["Siberia 1 north"]}, variants="yrr")
    assert swamp.choose("cultivate").black["cities"] == [city("Siberia 1", "peat")]


def finish(black, white, *before, variants="campaign"):
    last = {"epoch": 4, "challenges_left": 0, "legacy": legacy(*before)}
    game = table(black, white, variants=variants, **last)
    game = game if game.game.is_over else game.choose("claim the Comet")
    return game, game.game.result


@pytest.mark.parametrize(
    ("white_energy", "earlier", "winners", "scores"),
    [
        # Black has culture 4, for 2, and a chit for outscoring White.
        (4, 0, ["Black"], [3, 2.5]),
        (5, 0, ["Black", "White"], [3, 3]),
        (6, 0, ["White"], [3, 3.5]),
        (3, 2, ["White"], [3, 4]),
    ],
)
def test_the_campaign_goes_to_half_the_score_plus_chits(white_energy, earlier, winners, scores):
    _, result = finish({}, {"energy": white_energy}, None, {"chits": earlier})
    assert (result.winners, list(result.scores.values())) == (winners, scores)
    assert repr(result).endswith(f"Scores: Black {scores[0]}, White {scores[1]}.")


@pytest.mark.parametrize(("maritime", "winners"), [(6, ["Black"]), (4, [])])
def test_a_solo_campaign_is_won_as_solitaire_is(maritime, winners):
    stages = {"footprint": 6, "energy": 7, "metallurgy": 3, "immunology": 10, "information": 6}
    black = stages | {"maritime": maritime}
    game, result = finish(black, None, {"chits": 9}, variants="campaign solitaire")
    assert (result.winners, len(game.said("C8a"))) == (winners, 1)


def test_a_solo_campaign_keeps_its_colour_and_its_emotions():
    game = start(None, {"species": [species("flyer", 2)]}, variants="solitaire", seats=["White"])
    assert (brain(game.white), len(game.said("C8"))) == ((4, 2, 1, 0), 1)


def tiled(variants, **changes):
    """The game on its converted map, and by craton Hex what now lies in its place."""
    game = start(variants=variants, **changes)
    session = session_of(game.game)
    laid, end = board(game), session.cursor
    session.seek(max(n for n, step in enumerate(game.game.log, 1) if step.rule == "C6c"))
    cratons = {name: each.at for name, each in session.state.board.hexes.items() if each.craton}
    session.seek(end)
    return game, {name: laid.hexes[laid.hex_at[at]] for name, at in cratons.items()}


def test_hex_chits_copy_the_terrain_and_two_seas_go_without():
    disks = {"Siberia 5": "green", "Siberia 2": "black"}
    game, now = tiled("campaign-tiles", disks=disks, strip="Icehouse")
    assert [now[name].ring for name in ("Siberia 5", "Siberia 2")] == ["jungle", "desert"]
    assert now["Laurentia 1"].ring is None
    assert all(now[name].ocean for name in ("Siberia 3", "Siberia 4", "Laurentia 5"))
    assert (len(game.now["tiles"]), len(game.said("K1a"))) == (26, 2)


@pytest.mark.parametrize(
    ("strip", "face", "rows"), [("Hothouse", "ice", ()), ("Icehouse", "sea", (3, 4))]
)
def test_the_strip_melts_or_freezes_the_first_chits_and_is_then_put_away(strip, face, rows):
    game = start(variants="campaign-tiles", strip=strip)
    while game.asked[1] == "K1":
        game.choose(min(game.options))
    assert any(text.startswith(f"The {face} on") for text in game.said("K1"))
    assert {latitude(board(game).hexes[n].at) for n in game.now["climate"][face]} <= set(rows)
    assert (game.now["strip"], game.now["cratons"], len(game.said("K1b"))) == ("", [], 1)


def test_on_the_real_earth_chits_make_the_cratons_land_and_sea():
    game, now = tiled("campaign-earth", disks={"Siberia 6": "green"})
    terrain = {name: kind for craton in EARTH for name, kind in CRATONS[craton].terrain.items()}
    assert not any(now[name].ocean for name in terrain if terrain[name] != "sea")
    seas = [now[name] for name in terrain if terrain[name] == "sea"]
    assert all(each.ocean or (each.littoral and chits(game)[each.name] == "sea") for each in seas)
    assert chits(game)[now["Siberia 6"].name] == "jungle"
    assert (board(game).name, game.now["cratons"], game.now["strip"]) == ("Earth", [], "")
    assert game.options <= set(board(game).corners[now["Siberia 6"].name])


MARS = {
    "landmasses": [[{"craton": "Tharsis", "latitude": 4}], [{"craton": "Arabia", "latitude": 4}]],
    "raindance": True,
    "disks": {"Tharsis 3": "white", "Tharsis 6": "black"},
    "plants": {"Tharsis 2": "archetype", "Tharsis 5": "burrower", "Tharsis 1": "armored"},
}
MARTIANS = ({"hexes": ["Tharsis 2"]}, {"hexes": ["Arabia 2"]})


def test_plants_and_disks_make_the_map_of_mars():
    game = start(*MARTIANS, **MARS)
    laid, faces = board(game), range(1, 7)
    kinds = [laid.hexes[f"Tharsis {face}"].resources[0].kind for face in faces]
    assert kinds == ["horticulture", "biofuel", "metal", "metal", "horticulture", "horticulture"]
    covers = [chits(game).get(f"Tharsis {face}") for face in faces]
    assert covers == [None, None, "sea", "ice", "jungle", "desert"]
    assert len(laid.tiles) == 14
    assert max(laid.hexes[tile.face].at for tile in laid.tiles) < laid.hexes["Tharsis 5"].at


def test_a_raindance_earth_has_no_america():
    game = start(raindance=True, disks={"Siberia 3": "white"}, plants={"Siberia 6": "archetype"})
    assert (game.now["tiles"], chits(game)["Siberia 3"]) == ([], "sea")


@pytest.mark.parametrize(
    ("players", "changes", "section"),
    [
        ((), {"runaway": True}, "C6"),
        (({"species": []}, {"species": []}), {}, "C6"),
        (MARTIANS, MARS | {"variants": "campaign-tiles"}, "K5"),
    ],
)
def test_a_world_that_cannot_go_on_is_refused_with_its_section(players, changes, section):
    with pytest.raises(bios.IllegalChoice) as caught:
        start(*players, **changes)
    assert caught.value.rule == section


def pair(east):
    gondwana = {"craton": "Gondwana", "latitude": 3, "east": east}
    return {"landmasses": [[{"craton": "Siberia", "latitude": 3}, gondwana]]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"stripe": "Eden"}, "Did you mean 'strip'"),
        ({"strip": "Edan"}, "Did you mean 'Eden'"),
        ({"disks": {"Siberia 7": "green"}}, "Did you mean 'Siberia"),
        ({"disks": {"Siberia 1": "blue"}}, "disks > Siberia 1"),
        ({"players": {"Black": {"actions": 0}}}, "Black > actions"),
        ({"players": {"Black": {"species": [species("flyer")] * 2}}}, "each Shape once"),
        ({"plants": {"Siberia 1": "armored"}}, "raindance"),
        (pair(2), "overlap"),
        (pair(7), "off the grid"),
        (pair(12), "too far apart"),
    ],
)
def test_a_mistake_in_a_legacy_is_explained(change, message):
    with pytest.raises(bios.BiosError, match=message):
        legacies.start(merged(legacy(), change))


def test_a_legacy_needs_a_campaign_and_its_own_players():
    with pytest.raises(bios.BiosError, match="Green did not play"):
        start(seats=["Black", "Green"])
    with pytest.raises(bios.BiosError, match="Add the variant 'campaign'"):
        table(legacy=legacy())
