"""Transactions (J3), Negotiation and morality (J4). Black starts in Zimbabwe."""

import pytest

from tests.origins.rules.support import acting, brain, cities, city, hexes

MOVE, CREATE = "move this Migrant", "create a new Migrant"
NEAR = {"migrants": ["Spain", "Serengeti"]}
TOWN = {"cities": [city("Zambezi", "cowpea")]}
ELEVEN = [
    "Yukon",
    "Texas",
    "Peru",
    "Bahia",
    "Chile",
    "Uluru",
    "Lena",
    "Ural",
    "Tibet",
    "Siam",
    "Yana",
]
# For each attack: its section, what gives Black the lead, and the victim's Dissidents.
ATTACKS = {
    "preach": ("J3b", {"mysticism": 1}, []),
    "war": ("J3c", {"metallurgy": 2}, ["Crown"]),
    "enslave": ("J3d", {"cities": cities(2)}, ["Crown"]),
}


def test_a_trade_spends_the_trader_and_both_sides_negotiate_before_the_consequent():
    game = acting("trade > maritime", {}, NEAR).choose("trade > maritime")
    assert game.asked == ("Black", "glossary:negotiation")
    game.choose("free a pawn from emotions")
    assert game.refusal("learn maritime") == "glossary:negotiation"
    game.choose("free a pawn from vocabulary")
    assert (brain(game.black), brain(game.white)) == ((3, 2, 2, 0), (4, 1, 2, 0))
    assert (game.black["migrants"], game.black["maritime"]) == (["Zimbabwe"], 1)
    assert "D4a" in game.sections


def test_negotiation_learns_one_step_or_clears_a_dissident_for_free():
    white = NEAR | {"metallurgy": 4, "dissidents": ["Crown"], "elders": ["c1"]}
    game = acting("trade", {}, white)
    game.choose("trade", "learn metallurgy", "clear the Dissident on the Crown")
    assert game.black["metallurgy"] == 2
    assert (game.white["dissidents"], game.white["elders"]) == ([], ["c1"])


def test_a_city_can_be_traded_with_from_afar():
    game = acting("trade", {"migrants": ["Sudan", "Lena"]}, TOWN).choose("trade", MOVE)
    assert (game.black["migrants"], game.asked) == (["Lena"], ("Black", "glossary:negotiation"))


@pytest.mark.parametrize(("spot", "legal"), [("Upper Nile", True), ("Sudan", False)])
def test_a_transaction_has_the_reach_of_a_spread(spot, legal):
    game = acting("trade", {}, {"migrants": [spot]})
    assert "trade" in game.options if legal else game.refusal("trade") == "J3"


@pytest.mark.parametrize("verb", ATTACKS)
def test_a_beaten_migrant_gives_up_its_spot(verb):
    _, lead, dissidents = ATTACKS[verb]
    game = acting(verb, lead, NEAR).choose(verb, CREATE)
    assert game.black["migrants"] == ["Serengeti", "Zimbabwe"]
    assert (game.white["migrants"], game.white["dissidents"]) == (["Spain"], dissidents)


@pytest.mark.parametrize("verb", ATTACKS)
def test_a_siege_spends_a_migrant_and_takes_the_city(verb):
    _, lead, dissidents = ATTACKS[verb]
    game = acting(verb, lead | {"footprint": 2}, TOWN).choose(verb, MOVE, "Zimbabwe")
    assert city("Zambezi", "cowpea") in game.black["cities"]
    assert (game.black["migrants"], game.white["cities"]) == ([], [])
    assert game.white["dissidents"] == dissidents
    assert game.white["migrants"] == (["Spain"] if dissidents else ["Spain", "Zimbabwe"])


@pytest.mark.parametrize("verb", ATTACKS)
def test_a_tie_is_not_enough_to_take_a_city(verb):
    assert acting(verb, {"cities": cities(1)}, TOWN).refusal(verb) == ATTACKS[verb][0]


@pytest.mark.parametrize("verb", ["preach", "enslave"])
def test_a_tie_is_not_enough_to_convert_a_migrant(verb):
    assert acting(verb, {}, NEAR).refusal(verb) == ATTACKS[verb][0]


@pytest.mark.parametrize("verb", ATTACKS)
def test_a_siege_starts_on_the_citys_hex_even_with_blitzkrieg(verb):
    section, lead, _ = ATTACKS[verb]
    black = lead | {"migrants": ["Congo"], "cities": [*cities(1), city("Altai", "horse")]}
    assert acting(verb, black, TOWN).refusal(verb) == section


def test_a_distant_siege_is_not_blamed_on_blitzkrieg():
    black = {"metallurgy": 2, "migrants": ["Sudan", "Ural"]}
    game = acting("spread", black, TOWN).choose("spread", "Sudan", MOVE, "Darfur", "skip")
    assert game.reasons("war") == ["J3c", "J3"]


def test_a_siege_needs_a_cuboid():
    assert acting("enslave", {"cities": cities(10)}, TOWN).refusal("enslave") == "B9c"


@pytest.mark.parametrize(("theirs", "left"), [(1, ["Spain"]), (2, ["Serengeti", "Spain"])])
def test_a_war_that_is_tied_or_lost_still_gives_its_consequent(theirs, left):
    black = {"migrants": ["Zimbabwe", "Lena"]}
    game = acting("war > energy", black, NEAR | {"metallurgy": theirs}).choose("war > energy", MOVE)
    assert (game.black["migrants"], game.black["dissidents"]) == (["Lena"], ["Crown"])
    assert (game.white["migrants"], game.black["energy"]) == (left, 4)
    assert game.seats_of("D2") == ["Black", "White"][: 3 - theirs]


def test_a_winner_from_an_empty_pool_leaves_the_spot_empty():
    black = {"migrants": ["Zimbabwe", *ELEVEN], "metallurgy": 2}
    game = acting("war", black, NEAR).choose("war", CREATE)
    assert (len(game.black["migrants"]), game.white["migrants"]) == (12, ["Spain"])
    assert "B9a" in game.sections


def test_a_refused_attacker_need_not_turn_on_another_target():
    game = acting("war", {}, NEAR, {"migrants": ["China", "Zambia"], "metallurgy": 6})
    game.choose("war", "White Migrant on Serengeti", CREATE)
    assert game.asked == ("Orange", "G6d")
    game.choose("refuse", "give up")
    assert (game.black["dissidents"], "J3c" in game.sections) == ([], False)


@pytest.mark.parametrize(
    ("black", "targets"),
    [
        ({"maritime": 6, "energy": 7, "metallurgy": 3}, set()),
        ({"maritime": 8, "metallurgy": 2}, set()),
        ({"maritime": 8, "metallurgy": 3}, {"White City in Pampas", "White Migrant on Chile"}),
        ({"maritime": 8, "energy": 8}, {"White City in Pampas", "White Migrant on Chile"}),
    ],
)
def test_missiles_reach_anywhere_with_a_lead_or_a_warhead(black, targets):
    white = {"metallurgy": 2, "migrants": ["Chile"], "cities": [city("Pampas", "guanaco")]}
    game = acting("war", black | {"migrants": ["Tibet"]}, white)
    assert (game.choose("war").options if "war" in game.options else set()) == targets


def test_a_nuclear_bomb_destroys_a_neighbour_at_any_metallurgy_and_takes_nothing():
    white = {"metallurgy": 6, "migrants": ["Chile"], "cities": [*TOWN["cities"], *cities(1)]}
    game = acting("war", {"energy": 8}, white).choose("war", "Natal")
    assert (hexes(game.white), game.white["dissidents"]) == ({"Pechora"}, ["Crown"])
    assert (game.black["cities"], game.black["migrants"]) == ([], ["Zimbabwe"])


@pytest.mark.parametrize(
    ("verb", "section", "spaces"),
    [
        ("enslave", "J4a", {"Abolitionist", "Freedom"}),
        ("preach", "J4b", {"Agnostic", "Equality"}),
        ("war", "J4c", {"Pacifist", "Unity"}),
    ],
)
def test_morality_condemns_each_attack_on_two_spaces(verb, section, spaces):
    for space in (*spaces, "Start", "Tradition", "Unity" if verb != "war" else "Freedom"):
        game = acting(f"{verb} > energy", ATTACKS[verb][1], NEAR, philosophy=space)
        game.choose(f"{verb} > energy", MOVE)
        assert game.black["dissidents"] == ["Crown"] * (space in spaces)
        if space in spaces:
            assert game.sections.index("G9e") < game.sections.index(section)


@pytest.mark.parametrize(
    ("start", "end", "dissidents"),
    [("Pacifist", "Tradition", ["Crown"]), ("Tradition", "Pacifist", [])],
)
def test_morality_is_judged_before_a_demagogue_consequent(start, end, dissidents):
    game = acting("war > demagogue", {"metallurgy": 2}, NEAR, philosophy=start)
    assert game.choose("war > demagogue", MOVE, end).black["dissidents"] == dissidents
