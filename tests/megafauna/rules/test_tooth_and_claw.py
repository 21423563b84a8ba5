"""A8: the game without the climate."""

import pytest

from tests.megafauna.rules.support import CRATONS, dome, et, kind, mutation, table


def simple(seats=("Black", "White"), **position):
    return table(seats, ["tooth-and-claw"], **position)


def test_everyone_has_two_actions_and_no_resize_or_medea():
    t = simple()
    assert (t.refusal("resize"), t.refusal("claim Medea")) == ("A8a", "A8g")
    assert t.choose("populate", "populate").asked == ("White", "A2c")


def test_only_mutagens_radiation_and_disease_happen():
    card = et("collision Siberia east; climax 3; crater; crowd disease", stable="no")
    t = simple(events=[card], Black=[dome("Siberia 5", "Siberia 2")]).choose("Siberia 2 herbivore")
    assert t.map == [{craton: 4} for craton in CRATONS[2:]]
    assert (t.now["biosphere"], len(t.said("A8d")), len(t.said("A8b"))) == ("", 1, 2)
    assert t.species("Black archetype")["herbivores"] == ["Siberia 5"]


@pytest.mark.parametrize(
    ("turn", "rolls", "survives"),
    [(2, [1, 3], True), (2, [2, 2, 6], False), (6, [2, 2, 3], True), (6, [2, 2, 2, 6], False)],
)
def test_the_limit_is_the_highest_of_one_die_more_than_the_era(turn, rolls, survives):
    three = dome("Siberia 6", basal=["red"] * 3)
    t = simple(events=[et("mutagen")], turn=turn, rolls=rolls, Black=[three])
    assert bool(t.species("Black archetype")) == survives
    assert "D7a" in t.sections


def test_green_may_take_any_card():
    t = simple(("Green", "White"), mutations=[mutation("fang")], display={"metabolic": ["fang"]})
    assert t.choose("mutate", "fang").cards("Green archetype") == {"fang": ["red"]}
    assert "A8h" in t.sections


def test_a_monster_icon_gives_one_plain_cube():
    cards = [mutation("bulk", "green monster")]
    t = simple(mutations=cards, Black=[dome("Siberia 6", mutations=["bulk"])])
    [card] = t.choose("promote", "bulk 1").species("Black archetype")["mutations"]
    assert (card["organs"], card["monster"]) == (["green"], "")


def test_venom_protects_nobody():
    t = simple(
        mutations=[mutation("sting", "venom")],
        Black=[dome("Siberia 6", mutations=["sting"])],
        White=[dome(carnivores=["Siberia 6"])],
    )
    assert t.choose("promote", "sting 1").at("Siberia 6")["carnivore"] == "White archetype"


def test_the_humidity_niche_is_always_green():
    t = simple(
        phase="dispersal",
        Black=[dome("Siberia 6", basal=["white", "white"], newborn=1)],
        White=[dome("Siberia 5", basal=["green"])],
    )
    t.choose("Siberia 5", "herbivore")
    assert t.at("Siberia 5") == {"herbivore": "White archetype"}
    assert "G5a" in t.sections


def test_the_wind_blows_west_in_every_latitude():
    t = simple(
        ("Orange", "Green", "Black"),
        phase="dispersal",
        Orange=[kind("flyer", "Baltica 4", basal=["blue"], newborn=1)],
        Green=[dome("Baltica 2")],
    )
    assert "Siberia 4" not in t.options
    assert t.choose("Laurentia 3").at("Laurentia 3") == {"herbivore": "Orange flyer"}
    assert "F5a" in t.sections
