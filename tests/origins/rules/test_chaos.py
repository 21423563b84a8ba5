"""Chaos (D2), revolution (D3) and diaspora (D4)."""

import pytest

from tests.origins.rules.support import acting, cities, city, foundation, idea, table

CHAOS = "abstraction > chaos"
FULL = {"dissidents": ["Crown"]}
OLD = foundation("old", dissent="yes")
ICED_IN = {"ice": ["Yukon", "West Canada"]}


def test_chaos_takes_a_migrant_of_the_owners_choice_and_never_a_city():
    game = acting(CHAOS, {"migrants": ["Zimbabwe", "Egypt"], "cities": cities(1)}).choose(CHAOS)
    assert (game.asked, game.options) == (("Black", "D2b"), {"Zimbabwe", "Egypt"})
    game.choose("Egypt")
    assert (game.black["migrants"], game.black["dissidents"]) == (["Zimbabwe"], ["Crown"])


def test_chaos_spares_an_only_migrant_even_beside_a_city():
    game = acting(CHAOS, {"cities": cities(1)}).choose(CHAOS)
    assert (game.black["migrants"], game.black["dissidents"]) == (["Zimbabwe"], ["Crown"])
    assert "D4a" in game.sections


def test_only_dissents_of_the_ruling_class_take_a_dissident():
    black = {"foundations": {"politics": ["old"], "culture": ["idle"]}}
    game = acting(CHAOS, black, cards=[OLD, foundation("idle", dissent="yes")]).choose(CHAOS)
    assert (game.asked, game.options) == (("Black", "D2c"), {"Crown", "old"})


def test_filling_the_last_dissent_is_safe():
    black = FULL | {"foundations": {"politics": ["old"]}}
    game = acting(CHAOS, black, cards=[OLD]).choose(CHAOS)
    assert (game.black["dissidents"], game.black["ruling"]) == (["Crown", "old"], "politics")


def test_one_chaos_too_many_turns_only_the_lowest_foundation():
    black = FULL | {"foundations": {"politics": ["plain"], "culture": ["idle"]}}
    cards = [foundation("plain", sides="politics industry"), foundation("idle")]
    game = acting(CHAOS, black, cards=cards).choose(CHAOS)
    assert (game.black["ruling"], game.black["dissidents"]) == ("culture", [])
    assert game.black["foundations"]["culture"] == ["idle", "deed"]
    assert game.black["foundations"]["politics"] == ["plain"]


def test_surplus_chaos_costs_no_figure_and_no_loss():
    black = FULL | {"migrants": ["Zimbabwe", "Egypt", "Lena"]}
    game = acting(CHAOS, black).choose(CHAOS, "Egypt")
    assert game.black["migrants"] == ["Lena", "Zimbabwe"]


def test_a_revolution_ends_the_activities_but_not_the_turn():
    game = acting(CHAOS, FULL).choose(CHAOS)
    after = game.sections[game.sections.index("D3f") :]
    assert after[:3] == ["D3f", "F0e", "A3"]


def test_a_revolution_in_the_challenge_phase_costs_no_activities():
    game = table(FULL, challenges_left=0).choose("claim the Comet", "culture")
    assert (game.asked, game.black["ruling"]) == (("Black", "F"), "culture")


def test_with_no_foundation_the_victim_picks_another_class():
    game = table(FULL, challenges_left=0).choose("claim the Comet")
    assert (game.asked, game.options) == (("Black", "D3b"), {"culture", "industry"})


def test_the_crown_stays_switch_quells_and_keeps_the_class():
    game = table(FULL, challenges_left=0, variants="crown-stays").choose("claim the Comet")
    assert (game.black["ruling"], game.black["dissidents"]) == ("politics", [])


def test_pawns_and_cities_are_quelled_before_migrants():
    black = FULL | {"migrants": ["Zimbabwe", "Egypt"], "cities": cities(1), "emissaries": ["tool"]}
    game = acting(CHAOS, black, {"ideas": ["tool"]}, cards=[idea("tool")]).choose(CHAOS)
    assert game.options == {"Emissary on tool", "City in Pechora"}
    assert game.refusal("Egypt") == "D3a"
    game.choose("City in Pechora", "Ural")
    assert game.black["migrants"] == ["Egypt", "Ural", "Zimbabwe"]
    assert game.sections.count("D2") == 1


def test_ideas_follow_the_crown_in_order_or_go_to_lore():
    names = ["one", "red", "two", "rust"]
    cards = [idea(n, sides="politics " + ("industry" if n[0] == "r" else "culture")) for n in names]
    black = FULL | {"ideas": names, "information": 4}
    game = acting(CHAOS, black, {"emissaries": ["two", "red"]}, cards=cards).choose(CHAOS)
    assert game.asked == ("Black", "D3e")
    game.choose("red")
    assert (game.black["ideas"], game.now["lore"]) == (["one", "two"], ["rust", "red"])
    assert (game.white["emissaries"], game.white["free_will"]) == (["two"], 1)


def driven_out(white=None, **more):
    """Black has just converted White's last token, on Natal."""
    black = {"mysticism": 1}
    game = acting("preach", black, {"migrants": ["Natal"], **(white or {})}, **more)
    return game.choose("preach", "move this Migrant")


def test_a_last_token_flees_over_water_to_a_spot_that_feeds_it():
    game = driven_out()
    assert game.asked == ("White", "D4b")
    # The other Spots in reach share a Hex with Natal. Congo shares one with Zimbabwe, now empty.
    assert game.options == {"Congo", "Mauritius"}
    game.choose("Mauritius")
    assert (game.white["migrants"], game.black["migrants"]) == (["Mauritius"], ["Natal"])
    assert "F0g" in game.sections


@pytest.mark.parametrize(("switch", "immunology"), [("", 1), ("diaspora-immunity", 2)])
def test_diaspora_raises_immunology_only_with_the_switch(switch, immunology):
    game = driven_out(variants=f"advanced {switch}").choose("Congo")
    assert game.white["immunology"] == immunology


def test_a_last_migrant_dies_as_usual_if_a_city_remains():
    black, white = {"mysticism": 1}, {"migrants": ["Natal"], "cities": cities(1)}
    game = acting("preach", black, white).choose("preach", "move this Migrant")
    assert game.white["migrants"] == []


def test_a_last_city_leaves_an_ordinary_refugee():
    white = {"migrants": [], "cities": [city("Zambezi", "cowpea")]}
    game = acting("preach", {"mysticism": 1}, white).choose("preach", "move this Migrant")
    assert game.asked == ("White", "glossary:refugee")
    assert game.options == {"Zimbabwe", "Zambia", "Serengeti", "Natal"}


def test_an_emigrant_has_moved_for_the_rest_of_the_turn():
    white = {"migrants": ["Spain", "Natal"], "metallurgy": 2}
    game = acting("war", {}, white).choose("war", "move this Migrant", "Congo", "skip")
    assert game.black["migrants"] == ["Congo"]
    assert any("has moved this turn" in text for text in game.said("G6c"))


def test_a_trapped_player_may_spread_by_diaspora():
    game = acting("spread", {"migrants": ["Rockies"]}, climate=ICED_IN).choose("spread")
    assert "G6g" in game.sections
    assert game.choose("Dakota").black["migrants"] == ["Dakota"]


def test_one_free_token_rules_diaspora_out():
    black = {"migrants": ["Rockies", "Egypt", "Zimbabwe"]}
    game = acting("spread", black, climate=ICED_IN).choose("spread")
    assert (game.refusal("diaspora"), game.refusal("Rockies")) == ("D4", "G6g")


def test_a_city_with_no_free_corner_leaves_no_refugee_but_its_chaos_is_owed():
    black = {"metallurgy": 2, "migrants": ["Zimbabwe", "Zambia", "Natal", "Serengeti"]}
    white = {"migrants": ["Spain", "Lena"], "cities": [city("Zambezi", "cowpea")]}
    game = acting("war", black, white).choose("war", "Natal", "create a new Migrant")
    assert (game.asked, game.options) == (("White", "D2b"), {"Spain", "Lena"})


def test_with_no_haven_in_reach_an_emigrant_takes_the_nearest_beyond():
    game = acting("spread", {"migrants": ["Tahiti"]}).choose("spread")
    # By way of Marquesas Fracture and East Pacific Rise, Easter Island is the third Spot.
    assert game.black["migrants"] == ["Easter Island"]
    crowded = acting("spread", {"migrants": ["Tahiti"]}, {"migrants": ["Easter Island"]})
    assert crowded.choose("spread").black["migrants"] == ["Hawaii"]
