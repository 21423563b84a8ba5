"""Spreading (G5, G6). In Africa, Zimbabwe leads to Zambia, Natal and Namaqualand."""

import pytest

from tests.origins.rules.support import acting, city

MOVE, CREATE = "move this Migrant", "create a new Migrant"
FAR_OFF = ["Yukon", "Texas", "Peru", "Bahia", "Chile", "Uluru", "Lena", "Ural", "Tibet", "Siam"]
IN_THE_WAY = {"migrants": ["Spain", "Zambia"]}


def moving(start="Zimbabwe", black=None, *others, **more):
    game = acting("spread", {"migrants": [start], **(black or {})}, *others, **more)
    return game.choose("spread", MOVE)


@pytest.mark.parametrize(("figure", "after"), [(MOVE, ["Congo"]), (CREATE, ["Congo", "Zimbabwe"])])
def test_a_spread_moves_a_migrant_or_creates_one(figure, after):
    assert acting("spread").choose("spread", figure, "Congo").black["migrants"] == after


def test_energy_is_the_number_of_spots_entered():
    game = moving()
    assert "Upper Nile" in game.options
    assert game.refusal("Sudan") == "G6a"
    assert "Sudan" in moving(black={"energy": 4}).options


def test_a_citys_corner_is_the_first_spot():
    game = acting("spread", {"migrants": [], "cities": [city("South Africa", "eland")]})
    assert {"Natal", "Serengeti"} <= game.choose("spread").options
    assert game.refusal("Upper Nile") == "G6a"


def test_maritime_crosses_water_but_never_stops_on_it():
    assert moving().refusal("Madagascar") == "G6b"
    game = moving(black={"maritime": 1})
    assert game.refusal("Mozambique Channel") == "G6a"
    assert game.choose("Madagascar").black["migrants"] == ["Madagascar"]


def test_maritime_limits_the_water_of_the_whole_route():
    assert moving("Victoria", {"maritime": 1}).refusal("New Zealand") == "G6b"
    assert "New Zealand" in moving("Victoria", {"maritime": 2}).options


def test_own_migrants_may_be_passed_but_not_joined():
    game = acting("spread", {"migrants": ["Zimbabwe", "Zambia"]}).choose("spread", "Zimbabwe", MOVE)
    assert game.refusal("Zambia") == game.refusal("Zimbabwe") == "B3b"
    assert game.choose("Congo").black["migrants"] == ["Congo", "Zambia"]


@pytest.mark.parametrize(
    ("start", "end", "climate", "track", "closed", "opened"),
    [
        ("Zambia", "Congo", {"desert": ["Kalahari"], "jungle": ["Great Rift"]}, "footprint", 2, 3),
        ("Zambia", "Congo", {"desert": ["Kalahari"], "jungle": ["Great Rift"]}, "immunology", 3, 4),
        ("Malaysia", "Sumatra", {"sea": ["Andaman", "Sunda"]}, "maritime", 1, 2),
        ("Cascadia", "Rockies", {"ice": ["West Canada"]}, "energy", 4, 5),
    ],
)
def test_a_barrier_opens_at_its_stage(start, end, climate, track, closed, opened):
    assert moving(start, {track: closed}, climate=climate).refusal(end) == "G6f"
    assert end in moving(start, {track: opened}, climate=climate).options


def test_one_habitable_side_keeps_an_edge_open():
    assert "Congo" in moving("Zambia", climate={"desert": ["Kalahari"]}).options


def test_the_far_north_is_permanent_ice():
    assert "Taymyr" in moving("Anabar").options
    assert moving("Anabar", climate={"ice": ["Putorana"]}).reasons("Taymyr") == ["G6f", "B3h"]


def test_the_map_wraps_at_beringia():
    game = moving("Kamchatka").choose("Alaska")
    assert (game.black["migrants"], "G6e" in game.sections) == (["Alaska"], True)


def test_passing_a_rival_takes_consent_and_stopping_there_is_never_allowed():
    game = moving("Zimbabwe", {}, IN_THE_WAY)
    assert game.refusal("Zambia") == "G6d"
    assert game.choose("Congo").asked == ("White", "G6d")
    assert game.choose("allow").black["migrants"] == ["Congo"]


def test_a_refusal_binds_for_the_action():
    game = moving("Zimbabwe", {}, IN_THE_WAY).choose("Congo", "refuse", "plan again", MOVE)
    assert game.refusal("Serengeti") == "G6d"
    assert game.choose("Natal").black["migrants"] == ["Natal"]


def test_a_refused_spread_may_be_given_up_with_its_consequent():
    game = acting("spread > energy", {}, IN_THE_WAY)
    game.choose("spread > energy", MOVE, "Congo", "refuse", "give up")
    assert (game.black["migrants"], game.black["energy"]) == (["Zimbabwe"], 3)
    assert "specialize" in game.options


def second_spread(*resource):
    """Black has moved to Congo, and is picking the origin of another spread."""
    black = {"migrants": ["Zimbabwe", "Egypt"], "cities": [city(*resource)]}
    return acting("spread", black).choose("spread", "Zimbabwe", MOVE, "Congo", "skip", "spread")


def test_a_fresh_migrant_cannot_be_an_origin_without_blitzkrieg():
    assert second_spread("Pampas", "guanaco").refusal("Congo") == "G6c"


@pytest.mark.parametrize(
    "resource", [("Altai", "horse"), ("Middle East", "oil"), ("Yukon", "pitchblende")]
)
def test_blitzkrieg_sends_out_a_new_migrant_but_moves_none_twice(resource):
    game = second_spread(*resource).choose("Congo", "Benin")
    assert game.black["migrants"] == ["Benin", "Congo", "Egypt"]
    assert any("already moved" in text for text in game.said("G5b"))


def test_a_new_city_cannot_be_an_origin_without_blitzkrieg():
    game = acting("cultivate", {"migrants": ["Natal", "Egypt", "Lena"]})
    game.choose("cultivate", "cowpea in Zambezi", "skip", "spread")
    assert game.refusal("City in Zambezi") == "G6c"


def test_an_empty_pool_only_lets_a_migrant_move():
    black = {"migrants": ["Zimbabwe", "Egypt", *FAR_OFF], "cities": [city("Baltic", "oak")]}
    game = acting("spread", black).choose("spread")
    assert game.refusal("City in Baltic") == "B9"
    assert "Zimbabwe" not in game.choose("Zimbabwe", "Natal").black["migrants"]
