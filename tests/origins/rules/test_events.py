"""Events other than climate (E1)."""

import pytest

from tests.origins.rules.support import cities, city, event, foundation, hexes, idea, revealed

OLD = [foundation("old", dissent="yes"), foundation("idle")]


def test_the_left_event_is_finished_for_everyone_before_the_right():
    game = revealed({"event1": "famine", "event2": "pollution"}, {}, {}, {})
    order = [(step.rule, step.seat) for step in game.game.log if step.rule in ("E1g", "E1h")]
    seats = ("Black", "White", "Orange")
    assert order == [(section, seat) for section in ("E1h", "E1g") for seat in seats]


@pytest.mark.parametrize(
    ("disease", "exposure", "immunology"),
    [
        ("crowd disease", {"cities": cities(1), "footprint": 3}, 1),
        ("crowd disease", {"cities": cities(2), "immunology": 2}, 2),
        ("zoonotic disease", {"cities": cities(3)}, 1),
        ("zoonotic disease", {"footprint": 2}, 2),
        ("zoonotic disease", {"footprint": 5, "immunology": 4}, 7),
    ],
)
def test_infection_needs_more_than_immunology_and_raises_it(disease, exposure, immunology):
    game = event(disease, {}, exposure)
    assert game.white["immunology"] == immunology
    assert len(game.white["cities"]) == len(exposure.get("cities", ()))


@pytest.mark.parametrize(("name", "immunology"), [("crowd disease", 2), ("famine", 1)])
def test_half_is_rounded_down_and_brings_no_chaos(name, immunology):
    game = event(name, {}, {"cities": cities(3), "elders": ["c2", "c3", "p1"]})
    game.choose("City in Baltic", "Finland", "Elder on c3")
    assert hexes(game.white) == {"Pechora", "Anatolia"}
    assert (game.white["elders"], game.white["free_will"]) == (["c2", "p1"], 1)
    assert (game.white["migrants"], game.white["dissidents"]) == (["Finland", "Spain"], [])
    assert (game.white["immunology"], game.white["footprint"]) == (immunology, 1)


def test_famine_spares_cities_equal_to_footprint():
    assert len(event("famine", {}, {"cities": cities(2), "footprint": 2}).white["cities"]) == 2


def test_pollution_spares_cities_equal_to_energy():
    assert event("pollution", {}, {"cities": cities(3)}).white["dissidents"] == []


def test_pollution_brings_chaos_and_then_takes_an_elder_or_a_city():
    white = {"cities": cities(4), "elders": ["c2"], "emissaries": ["tool"]}
    game = event("pollution", {"ideas": ["tool"]}, white, cards=[idea("tool")])
    assert game.white["dissidents"] == ["Crown"]
    assert game.options == {"Elder on c2", *(f"City in {c['hex']}" for c in cities(4))}
    game.choose("City in Iran", "Nejd")
    assert (len(game.white["cities"]), game.white["dissidents"]) == (3, ["Crown"])
    assert "D3" not in game.sections


def test_a_catastrophe_clears_its_hex_but_spares_the_new_refugee():
    white = {"migrants": ["Spain", "Amur"], "cities": [city("Manchuria", "soybean")]}
    game = event("catastrophe (Paektu)", {"migrants": ["Zimbabwe", "Lena", "Yana"]}, white)
    game.choose("Lena")
    assert game.black["migrants"] == ["Yana", "Zimbabwe"]
    assert (game.white["migrants"], game.white["cities"]) == (["Lena", "Spain"], [])
    assert "D2" not in game.sections


def test_the_owner_picks_which_of_the_last_migrants_survives_a_catastrophe():
    game = event("catastrophe (Paektu)", {}, {"migrants": ["Amur", "Lena"]})
    assert (game.asked, game.options) == (("White", "E1b"), {"Amur", "Lena"})
    assert game.choose("Amur", "China").white["migrants"] == ["China"]


def test_a_catastrophe_flips_its_chit_onto_another_ring():
    white = {"cities": [city("Alps", "aurochs")]}
    game = event("catastrophe (Toba)", {}, white, climate={"sea": ["Andaman"]})
    game.choose("Alps", "Italy")
    assert (game.now["climate"]["sea"], game.now["climate"]["ice"]) == ([], ["Alps"])
    assert game.white["cities"] == []


def test_a_catastrophe_with_no_hex_misses():
    game = event("catastrophe (Atlantis)")
    assert "misses" in game.said("E1b")[0]
    assert game.asked == ("Black", "E2a")


def test_a_catastrophe_strikes_both_hexes_of_its_name():
    tiles = [{"face": "Caldera Sound", "on": "Agulhas", "turn": 0}]
    black, white = ({"merfolk": False, "migrants": [spot]} for spot in ("Zimbabwe", "Spain"))
    game = event("catastrophe (Toba)", black, white, variants="yrr", tiles=tiles)
    assert {name for name in ("Andaman", "Caldera Sound") if name in str(game.said("E1b"))} == {
        "Andaman",
        "Caldera Sound",
    }


@pytest.mark.parametrize(("mysticism", "left"), [(1, ["idle"]), (0, [])])
def test_genocide_needs_more_dissidents_than_mysticism(mysticism, left):
    white = {"mysticism": mysticism, "dissidents": ["Crown"], "foundations": {"culture": ["idle"]}}
    game = event("crisis", {}, white, philosophy="Tradition", cards=OLD)
    assert game.white["foundations"]["culture"] == left
    assert (game.white["dissidents"], game.white["ruling"]) == (["Crown"], "politics")


def test_genocide_quells_only_the_dissident_on_the_lost_card():
    white = {
        "dissidents": ["Crown", "old"],
        "foundations": {"politics": ["old"], "culture": ["idle"]},
        "elders": ["c2"],
    }
    game = event("crisis", {}, white, philosophy="Unity", cards=OLD).choose("old")
    assert (game.white["dissidents"], game.white["elders"]) == (["Crown"], [])
    assert game.now["gone"] == ["old"]


@pytest.mark.parametrize(("idle", "struck"), [([], True), (["idle"], False)])
def test_civil_war_strikes_when_dissidents_equal_diversity(idle, struck):
    white = {"dissidents": ["Crown"], "foundations": {"politics": ["old"], "culture": idle}}
    game = event("crisis", {}, white, cards=OLD)
    assert ["suffers 2 Chaos" in text for text in game.said("D2")] == [True] * struck


@pytest.mark.parametrize(("count", "struck"), [(1, True), (2, False)])
def test_an_economic_crisis_needs_dissidents_and_mysticism_above_cities(count, struck):
    white = {"dissidents": ["Crown"], "mysticism": 1, "cities": cities(count)}
    game = event("crisis", {}, white, philosophy="Natural Law")
    assert ["suffers 2 Chaos" in text for text in game.said("D2")] == [True] * struck
