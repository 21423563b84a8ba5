"""D5, D6 and the greenhouse. At setup, hexes 6 and 1 are in Latitude 3, and 4 and 3 in 5."""

from tests.megafauna.rules.support import BLACK, BLOOMS, WHITE, dome, et, kind, lands, table

# With so many disks in the Clouds, the Atmosphere reads Cool (5 is arid), or Ice Age.
COOL, ICE_AGE = 8, 9


def test_a_humid_climax_forests_the_weeds_of_that_latitude_and_harms_nobody():
    t = table(events=[et("climax 3")])
    assert set(t.now["disks"]["green"]) == {*BLOOMS, "Laurentia 1", "Siberia 6"}
    assert (t.now["oxygen"], t.fallen) == (12, set())


def test_a_humid_climax_first_melts_ice_on_weeds_but_leaves_mountains():
    t = table(events=[et("climax 4")]).choose("Clouds", "Clouds", "Atmosphere")
    assert (t.now["disks"]["white"], t.now["clouds"], t.now["vapour"]) == ([], 8, 4)
    assert (t.disks("Baltica centre"), t.disks("Siberia centre")) == (["green"], ["black"])


def arid(**position):
    """Only Laurentia (weeds 4, swamp 3) reaches Latitude 5."""
    position |= {"landmasses": lands(4, 2, 2, 2), "disks": {"green": [*BLOOMS, "Laurentia 4"]}}
    return table(events=[et("climax 5")], clouds=COOL, Black=[dome("Laurentia 4")], **position)


def test_an_arid_climax_turns_forest_on_weeds_to_ice_and_spares_swamps():
    t = arid().choose("Clouds")
    assert (t.disks("Laurentia 4"), t.disks("Laurentia 3"), t.now["oxygen"]) == (["white"], [], 14)
    assert t.fallen == {("Black archetype", "Laurentia 4")}


def test_the_other_reading_ices_swamps_too():
    t = arid(variants=["ice-everywhere"]).choose("Clouds", "Clouds")
    assert t.disks("Laurentia 3") == ["white"]


def test_rising_seas_clear_black_and_green_from_sea_hexes_only():
    disks = {
        "black": [*BLACK, "Siberia 3"],
        "green": [*BLOOMS, "Siberia 4", "Gondwana 1", "Siberia 6"],
        "white": [*WHITE, "Baltica 1"],
    }
    t = table(
        events=[et("deluge")], disks=disks, White=[dome("Siberia 4"), kind("flyer", "Gondwana 1")]
    )
    assert set(t.now["disks"]["black"]) == set(BLACK)
    assert set(t.now["disks"]["green"]) == {*BLOOMS, "Siberia 6"}
    assert (t.disks("Baltica 1"), t.fallen) == (["white"], {("White archetype", "Siberia 4")})


def test_falling_seas_become_forest_where_humid_and_ice_where_arid():
    t = table(
        events=[et("deluge")],
        clouds=ICE_AGE,
        landmasses=lands(4, 4, 5, 4),
        White=[kind("swimmer", "Gondwana 1"), kind("flyer", "Gondwana 6", "Siberia 3")],
    )
    assert [t.disks(sea) for sea in ("Gondwana 1", "Siberia 3")] == [["green"], ["white"]]
    assert t.fallen == {("White swimmer", "Gondwana 1"), ("White flyer", "Siberia 3")}


def test_a_new_strip_holds_for_the_very_next_event():
    cooling = "white atmosphere > clouds; climax 5"
    t = table(events=[et(cooling)], landmasses=lands(4, 2, 2, 2)).choose("Clouds")
    assert "Cool" in t.said("D10h")[0]
    assert t.disks("Laurentia 4") == ["white"]


def nearly_full(events):
    """Eleven disks are in the Atmosphere, which has room for twelve."""
    return table(events=[et(events)], clouds=1)


def test_a_full_atmosphere_makes_this_turn_the_last():
    t = nearly_full("white clouds > atmosphere")
    assert not t.game.is_over
    assert t.choose("pass", "pass").game.is_over
    assert (t.now["turn"], t.now["ending"]) == (2, "runaway")


def test_an_atmosphere_that_fills_and_drains_in_one_phase_does_no_harm():
    t = nearly_full("white clouds > atmosphere; white atmosphere > clouds")
    assert t.choose("pass", "pass").now["turn"] == 3


def test_black_entering_a_full_atmosphere_pushes_white_to_the_clouds():
    t = nearly_full("white clouds > atmosphere; black continent > atmosphere")
    assert [t.now[each] for each in ("carbon", "vapour", "clouds")] == [4, 8, 1]
