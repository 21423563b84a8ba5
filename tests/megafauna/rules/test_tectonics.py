"""D1 to D4: drift, craters, collisions and rifts."""

import pytest

from tests.megafauna.rules.support import BLOOMS, biosphere, dome, et, kind, lands, table

PAIR = [{"craton": "Baltica"}, {"craton": "Siberia", "east": 6}]


def strike(events, craton="Siberia", **position):
    return table(events=[et(events, stable="no"), biosphere(craton=craton)], **position)


@pytest.mark.parametrize(
    ("start", "move", "end"),
    [(4, "north 1", 3), (4, "south 2", 6), (2, "north 2", 1), (6, "south 1", 6)],
)
def test_a_drift_moves_the_biosphere_cards_craton_between_1_and_6(start, move, end):
    t = strike(f"drift {move}", landmasses=lands(4, 4, start, 4))
    assert t.map == [{"Laurentia": 4}, {"Baltica": 4}, {"Siberia": end}, {"Gondwana": 4}]


@pytest.mark.parametrize(("craton", "latitude"), [("Baltica", 3), ("Siberia", 4)])
def test_a_continent_drifts_whole_but_only_by_the_craton_with_the_die(craton, latitude):
    t = strike("drift north 1", craton, landmasses=["Laurentia", PAIR, "Gondwana"])
    assert t.map[1] == {"Baltica": latitude, "Siberia": latitude}


def test_with_no_biosphere_card_there_is_no_craton_to_strike():
    t = table(events=[et("drift north 1; crater")], rolls=[6])
    assert (t.map[2], t.disks("Siberia 6"), len(t.said("A1d"))) == ({"Siberia": 4}, [], 2)


def test_a_crater_buries_the_rolled_hex_under_carbon_from_the_atmosphere():
    t = strike(
        "crater",
        rolls=[6],
        disks={"green": [*BLOOMS, "Siberia 6"]},
        White=[dome(carnivores=["Siberia 6"])],
    )
    assert (t.disks("Siberia 6"), t.now["carbon"], t.now["oxygen"]) == (["black"], 2, 14)
    assert t.fallen == {("Black archetype", "Siberia 6"), ("White archetype", "Siberia 6")}


def test_a_crater_needs_no_latitude_dice():
    t = strike("crater", rolls=[2], landmasses=["Laurentia", PAIR, "Gondwana"])
    assert t.disks("Siberia 2") == ["black"]


def test_a_crater_on_a_mountain_does_nothing():
    t = strike("crater; crater", rolls=[2, 2])
    assert (t.disks("Siberia 2"), t.now["carbon"]) == (["black"], 2)


def test_a_level_collision_raises_one_mountain_on_the_struck_craton():
    t = table(events=[et("collision Baltica east")])
    assert t.map == [{"Laurentia": 4}, {"Baltica": 4, "Siberia": 4}, {"Gondwana": 4}]
    assert t.now["landmasses"][1][0]["craton"] == "Baltica"
    assert (t.disks("Siberia 5"), t.disks("Baltica 2"), t.now["carbon"]) == (["black"], [], 2)


def test_a_covered_shelf_loses_its_disks_and_its_swimmers_die_outright():
    t = table(
        events=[et("collision Siberia west")],
        landmasses=lands(4, 2, 4, 4),
        White=[kind("swimmer", "Baltica south shelf", "Gondwana 1")],
    )
    assert (t.disks("Baltica south shelf"), t.disks("Baltica north shelf")) == ([], ["black"])
    assert (t.species("White swimmer")["herbivores"], t.fallen) == (["Gondwana 1"], set())
    assert (t.disks("Baltica 2"), t.disks("Baltica 3")) == (["black"], ["black"])
    assert (t.now["oxygen"], t.now["carbon"]) == (15, 3 + 1 - 2)


def test_a_mover_passes_land_that_shares_no_latitude():
    t = table(events=[et("collision Laurentia east")], landmasses=lands(5, 1, 5, 1))
    assert t.map == [{"Baltica": 1}, {"Laurentia": 5, "Siberia": 5}, {"Gondwana": 1}]


def test_a_collision_wraps_around_the_world():
    t = table(events=[et("collision Laurentia west")])
    assert t.map[-1] == {"Laurentia": 4, "Gondwana": 4}
    assert (t.disks("Gondwana 2"), len(t.said("D3b"))) == (["black"], 1)


def test_with_no_shared_latitude_it_swaps_with_one_neighbour():
    t = table(events=[et("collision Laurentia east")], landmasses=lands(1, 4, 4, 4))
    assert t.map == [{"Baltica": 4}, {"Laurentia": 1}, {"Siberia": 4}, {"Gondwana": 4}]


def test_a_craton_that_has_lost_its_die_starts_no_collision():
    t = table(events=[et("collision Baltica east; collision Siberia east")])
    assert len(t.map) == 3


def test_a_rift_spares_a_continent_of_two():
    assert len(table(events=[et("rift")], landmasses=["Laurentia", PAIR, "Gondwana"]).map) == 3


def test_a_rift_splits_pangea_in_order_and_brings_each_die_within_1_to_6():
    pangea = [
        {"craton": "Siberia", "latitude": 6},
        {"craton": "Baltica", "latitude": 7, "east": -5},
        {"craton": "Gondwana", "latitude": 5, "east": 5},
    ]
    t = table(
        events=[et("rift")],
        landmasses=["Laurentia", pangea],
        disks={"black": [], "green": []},
        vapour=0,
    )
    assert t.map == [{"Laurentia": 4}, {"Baltica": 6}, {"Siberia": 6}, {"Gondwana": 5}]
