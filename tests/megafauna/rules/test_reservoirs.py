"""D10 to D14: reservoir events, and Medea's powers. Black holds the card unless Green plays."""

import pytest

from tests.megafauna.rules.support import BLACK, BLOOMS, WHITE, dome, et, kind, table

HEXES = [f"{craton} {face}" for craton in ("Laurentia", "Baltica") for face in range(1, 7)]


def event(text, seats=("Black", "White"), **position):
    return table(seats, events=[et(text)], **position)


def test_one_disk_moves_between_two_reservoirs():
    t = event("white clouds > atmosphere")
    assert (t.now["clouds"], t.now["vapour"]) == (5, 4)


def test_medea_picks_the_hex_and_a_forest_needs_an_empty_one():
    t = event("green oxygen > continent", medea="White")
    assert t.asked == ("White", "D12")
    assert (t.refusal("Siberia centre"), t.refusal("Siberia middle shelf")) == ("D10f", "D10")
    t.choose("Siberia 6")
    assert (t.disks("Siberia 6"), t.now["oxygen"], t.fallen) == (["green"], 13, set())


def test_white_displaces_only_green_and_endangers_those_below():
    t = event("white clouds > continent", disks={"green": [*BLOOMS, "Gondwana 3"]})
    assert {t.refusal("Siberia centre"), t.refusal("Baltica centre")} == {"D12d"}
    t.choose("Gondwana 3")
    assert (t.disks("Gondwana 3"), t.now["oxygen"]) == (["white"], 14)
    assert t.fallen == {("White archetype", "Gondwana 3")}


def test_black_displaces_white_which_medea_sends_where_she_likes():
    t = event("black atmosphere > continent").choose("Baltica centre")
    assert (t.asked, t.options) == (("Black", "D13"), {"Clouds", "Atmosphere"})
    assert (t.choose("Clouds").disks("Baltica centre"), t.now["clouds"]) == (["black"], 7)


def test_a_card_that_names_one_reservoir_overrides_cloud_seeding():
    t = event("white continent > atmosphere").choose("Baltica centre")
    assert (t.now["vapour"], t.asked, len(t.said("intro-b"))) == (4, ("Black", "A2c"), 1)


def test_a_shelf_holds_one_black_disk():
    t = event("black atmosphere > offshore")
    assert t.refusal("Siberia north shelf") == "D10g"
    assert t.choose("Siberia middle shelf").disks("Siberia middle shelf") == ["black"]


def test_a_bloom_needs_a_bare_black_disk():
    t = event("green oxygen > offshore")
    assert (t.refusal("Siberia middle shelf"), t.refusal("Siberia south shelf")) == ("D12c", "D10g")
    assert t.choose("Siberia north shelf").disks("Siberia north shelf") == ["black", "green"]


def test_with_no_bare_black_disk_the_bloom_is_cancelled():
    t = event("green oxygen > offshore", disks={"black": BLOOMS})
    assert (t.now["oxygen"], len(t.said("D12c"))) == (14, 1)


@pytest.mark.parametrize(
    ("text", "left"), [("black offshore > atmosphere", []), ("green offshore > oxygen", ["black"])]
)
def test_a_bloom_dies_with_either_disk_and_endangers_its_swimmer(text, left):
    t = event(text, White=[kind("swimmer", BLOOMS[0])]).choose(BLOOMS[0])
    assert (t.disks(BLOOMS[0]), t.now["oxygen"]) == (left, 15)
    assert t.fallen == {("White swimmer", BLOOMS[0])}


@pytest.mark.parametrize(
    ("condition", "position", "happens"),
    [
        ("microbe", {"disks": {"green": HEXES[:11]}}, True),
        ("microbe", {"disks": {"green": HEXES}}, False),
        ("conflagration", {"disks": {"green": HEXES}}, True),
        ("conflagration", {}, False),
        ("precipitation", {}, True),
        ("precipitation", {"clouds": 3}, False),
        ("cloud-covered", {"clouds": 10, "disks": {"white": []}}, True),
        ("cloud-covered", {}, False),
    ],
)
def test_a_condition_gates_the_event(condition, position, happens):
    t = event(f"black continent > atmosphere + {condition}", **position)
    assert t.disks("Siberia centre") == ([] if happens else ["black"])


def test_a_rain_shadow_is_a_centre_or_the_hex_downwind_of_a_mountain():
    disks = {"black": [*BLACK, "Baltica 3"], "white": WHITE[1:]}
    t = event("white clouds > continent + rain-shadow", disks=disks)
    assert t.options == {"Laurentia centre", "Siberia 5"}
    assert {t.refusal("Siberia 2"), t.refusal("Baltica 4")} == {"D12a"}


def test_with_every_rain_shadow_covered_the_event_is_cancelled():
    t = event("white clouds > continent + rain-shadow", disks={"white": [*WHITE, "Siberia 5"]})
    assert (len(t.now["disks"]["white"]), t.asked) == (4, ("Black", "A2c"))


GUN = "green offshore > oxygen + gun"


def test_an_unfired_gun_moves_one_disk_and_does_not_ricochet():
    t = event(GUN, ("Green", "White")).choose("hold fire", BLOOMS[0])
    assert (t.now["oxygen"], t.now["medea"]) == (15, "Green")


def test_a_fired_gun_moves_every_disk_and_medea_hands_on_the_card():
    t = event(GUN, ("Green", "Black", "White")).choose("fire")
    assert (t.now["oxygen"], t.asked, t.options) == (18, ("Green", "D10b"), {"Black", "White"})
    assert t.choose("White").now["medea"] == "White"


def test_without_green_there_is_no_ricochet():
    t = event(GUN).choose("fire")
    assert (t.now["oxygen"], t.now["medea"]) == (18, "Black")


def test_medea_may_make_up_a_shortage_from_anywhere():
    t = event("white atmosphere > continent", clouds=9, White=[dome("Gondwana 3")])
    assert (t.asked, t.options) == (("Black", "D14"), {"Clouds", *WHITE, "take none"})
    t.choose("Baltica centre", "Gondwana 3")
    assert (t.disks("Baltica centre"), t.disks("Gondwana 3")) == ([], ["white"])


def test_no_shortage_is_made_up_for_a_gun():
    t = event("white atmosphere > continent + gun", clouds=9)
    assert (set(t.now["disks"]["white"]), t.asked) == (set(WHITE), ("Black", "A2c"))
