"""Births, moves and attacks."""

import pytest

from tests.origins2007.rules.support import acting, cities, idea, tracks

SAFE = {"metropolises": cities(1)}


def moving(spot, red=None, *others, **more):
    return acting({"migrants": [spot], **(red or {})}, *others, **more).choose("migration")


def test_a_newborn_must_leave_an_occupied_spot_and_growth_can_chain():
    game = acting({"producers": 1}).choose("population increase")
    assert "Archaic Homo Sapiens" not in game.options
    game.choose("Nicaea", "expend an Elder", "population increase", "Nicaea", "Malwa")
    assert game.red["migrants"] == ["Archaic Homo Sapiens", "Malwa", "Nicaea"]
    assert tracks(game.red)[1] == 7


def test_a_migrant_moves_five_spots_once_and_never_stacks():
    red = {"migrants": ["Archaic Homo Sapiens", "Tyre"], "producers": 1}
    game = acting(red).choose("migration", "Archaic Homo Sapiens")
    assert (game.refusal("Tyre"), game.refusal("Irtysh")) == ("faq:18", "11.0.6")
    game.choose("Nicaea", "expend an Elder", "migration")
    assert "The Migrant on Nicaea has moved" in game.said("11.0.6")[-1]


@pytest.mark.parametrize(
    ("start", "end", "climate", "power", "section"),
    [
        ("Natal", "Comoros", [], {"maritime": 1}, "21.0D"),
        ("Memphis", "Sudan", ["Desert"], {"energy": 1}, "faq:5"),
        ("Siam", "Malwa", ["Jungle"], {"metallurgy": 2}, "21.0E"),
        ("Scythia", "Ural", ["Tropical Age"], {"immunology": 2}, "21.0E"),
    ],
)
def test_technology_opens_terrain(start, end, climate, power, section):
    barred = moving(start, climate=climate)
    assert end not in barred.options
    assert barred.refusal(end) == section
    assert moving(start, power, climate=climate).choose(end).red["migrants"] == [end]


def test_the_sea_costs_double_until_a_blockade_which_then_sinks():
    game = moving("Chile", {"maritime": 2})
    assert game.refusal("Mornington Plain") == "8.3"
    assert game.refusal("Hawaii") == "11.0.6"
    game = moving("Chile", SAFE | {"maritime": 3}).choose("Mornington Plain")
    assert (game.red["migrants"], len(game.said("15.0C"))) == ([], 2)


def test_an_air_force_needs_oil_and_missiles_have_any_range():
    assert "Peking Man" not in moving("Tyre", {"maritime": 4}, {"migrants": ["Natal"]}).options
    game = moving("Tyre", {"maritime": 4, "metropolises": ["Sahara"]}, {"migrants": ["Natal"]})
    assert game.choose("Peking Man").said("15.0D")
    assert moving("Tyre", {"maritime": 5}).choose("Chile").red["migrants"] == ["Chile"]


@pytest.mark.parametrize("answer", ["allow", "refuse"])
def test_leapfrogging_needs_permission_and_a_refusal_costs_nothing(answer):
    game = moving("Natal", {"maritime": 1, "footprint": 2}, {"migrants": ["Comoros"]})
    assert game.choose("Madagascar, passing Comoros").asked == ("Green", "faq:19")
    game.choose(answer)
    if answer == "refuse":
        assert game.refusal("Madagascar") == "faq:19"
        assert "migration" in game.choose("call it off").options
    assert game.red["migrants"] == ["Madagascar" if answer == "allow" else "Natal"]


def test_an_even_attack_over_a_strait_loses():
    game = moving("Natal", SAFE | {"maritime": 1}, {"migrants": ["Comoros"]})
    game.choose("attack Comoros")
    assert (game.red["migrants"], game.green["migrants"]) == ([], ["Comoros"])


def test_an_attacked_player_with_an_eye_ransacks_for_free():
    green = SAFE | {"migrants": ["Memphis"], "discards": ["eye"]}
    red = {"metallurgy": 1, "discards": ["Stirrups"]}
    game = moving("Tyre", red, green, cards=[idea("eye", eye="yes")])
    assert game.choose("attack Memphis", "ransack").green["hand"] == ["Stirrups"]


def test_a_refused_raid_says_whether_a_fight_is_missing_or_used_up():
    def why(game):
        return next(r.text for r in game.game.decision.refusals if r.option == "sabine raid")

    green = {"discards": ["Twine", "Raft"]}
    assert "has not attacked Green" in why(acting({}, green))
    game = acting({"producers": 1}, green | {"metropolises": ["Nubia"]})
    assert "already" in why(game.choose("sabine raid", "expend an Elder"))
