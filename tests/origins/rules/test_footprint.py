"""Starvation (H1) and restoring the Market (H2)."""

import pytest

from bios_notebook.core.game import session_of
from tests.origins.rules.support import MARKET, city, foundation, idea, table

ZAMBEZI = [city("Zambezi", "cowpea")]


def check(*players, **more):
    return table(*players, phase="footprint", **more)


@pytest.mark.parametrize(("footprint", "left"), [(1, ["Egypt"]), (2, ["Egypt", "Zimbabwe"])])
def test_every_colour_counts_but_only_the_active_player_starves(footprint, left):
    black = {"migrants": ["Zimbabwe", "Egypt"], "footprint": footprint}
    game = check(black, {"migrants": ["Serengeti"]})
    assert (game.black["migrants"], game.white["migrants"]) == (left, ["Serengeti"])
    assert game.black["dissidents"] == ["Crown"] * (2 - len(left))


def test_a_city_counts_only_in_its_own_hex():
    assert "H1b" not in check({"migrants": ["Congo"], "cities": ZAMBEZI}).sections


def test_an_ocean_hex_is_crowded_like_any_other():
    assert check({"migrants": ["Tunu", "Iceland"]}).asked == ("Black", "H1b")


def test_only_a_token_in_a_crowded_hex_can_starve():
    game = check({"migrants": ["Zimbabwe", "Egypt"], "cities": ZAMBEZI})
    assert (game.options, game.refusal("Egypt")) == ({"Zimbabwe", "City in Zambezi"}, "H1a")


def test_one_loss_can_cure_two_hexes():
    game = check({"migrants": ["Zimbabwe", "Serengeti", "Cape of Good Hope"]}).choose("Zimbabwe")
    assert game.black["migrants"] == ["Cape of Good Hope", "Serengeti"]


def test_the_refugee_of_a_starved_city_becomes_the_dissident():
    game = check({"cities": ZAMBEZI}).choose("City in Zambezi", "Natal")
    assert (game.black["migrants"], game.black["dissidents"]) == (["Zimbabwe"], ["Crown"])


def test_a_refugee_with_no_dissent_stays_and_does_not_starve_this_turn():
    black = {"cities": ZAMBEZI, "dissidents": ["Crown"], "elders": ["c1"]}
    game = check(black).choose("City in Zambezi", "Natal", "culture")
    assert game.black["migrants"] == ["Natal", "Zimbabwe"]


def test_all_the_chaos_of_a_check_causes_one_revolution():
    black = {
        "migrants": ["Zimbabwe", "Natal", "Zambia", "Serengeti"],
        "foundations": {"politics": ["old"]},
    }
    game = check(black, cards=[foundation("old")]).choose("Natal", "Zambia", "Serengeti")
    assert (game.sections.count("D3"), game.black["ruling"]) == (1, "culture")


def test_a_starving_last_token_flees_and_the_pool_pays_its_chaos():
    game = check({}, {"migrants": ["Natal"]}).choose("Congo")
    assert (game.black["migrants"], game.black["dissidents"]) == (["Congo"], ["Crown"])


def test_with_an_empty_pool_a_refugee_comes_from_the_map():
    far = ["Yukon", "Texas", "Peru", "Bahia", "Chile", "Uluru", "Lena", "Ural", "Tibet", "Egypt"]
    game = check({"migrants": ["Zimbabwe", "Mali", *far], "cities": ZAMBEZI})
    game.choose("City in Zambezi", "Natal", "Mali")
    assert set(game.black["migrants"]) == {"Zimbabwe", *far}


def test_cards_slide_down_with_their_elders_and_the_first_dealt_lies_lowest():
    cards = [idea(name, deck="culture") for name in ("next", "last")]
    market = MARKET | {"culture": ["", "", "c3"]}
    more = {"market": market, "gone": ["c1", "c2"], "stacked": ["next", "last"]}
    game = check({"elders": ["c3"]}, cards=cards, **more)
    assert game.now["market"] == MARKET | {"culture": ["c3", "next", "last"]}
    assert game.black["elders"] == ["c3"]


def test_an_empty_deck_leaves_its_column_short():
    unseen = list(session_of(table().game).state.piles["culture I"])
    game = check(market=MARKET | {"culture": ["", "c2", "c3"]}, gone=[*unseen, "c1"])
    assert game.now["market"]["culture"] == ["c2", "c3", ""]
    assert "B9b" in game.sections


def test_a_refugee_on_a_spot_just_vacated_does_not_starve():
    far = ["Yukon", "Texas", "Peru", "Bahia", "Chile", "Uluru", "Lena", "Ural", "Tibet", "Egypt"]
    towns = [*ZAMBEZI, city("South Africa", "eland")]
    game = check({"migrants": ["Zimbabwe", "Natal", *far], "cities": towns})
    game.choose("City in Zambezi", "Zambia", "Natal", "City in South Africa", "Natal", "Egypt")
    assert "suffers 2 Chaos" in game.said("D2")[0]
