"""Part F. A craton's rim runs 1 (north-east) to 6, and the Wind blows west in Latitudes 3 and 4."""

import pytest

from tests.megafauna.rules.support import BLACK, BLOOMS, dome, et, kind, lands, mutation, table

CARDS = [mutation("sting", "venom"), mutation("fang", "venom")]


def disperse(species, *others, **position):
    """Black's first Species has one Newborn, unless it says otherwise."""
    black = [{"newborn": 1} | species, *others]
    return table(mutations=CARDS, phase="dispersal", Black=black, **position)


def test_a_starting_dome_reaches_the_next_hex():
    t = disperse(dome("Siberia 6"))
    assert t.options == {"Siberia 5", "Siberia 1", "return to Unborn"}
    assert t.refusal("Siberia 2") == "F2a"
    assert t.choose("Siberia 5").species("Black archetype")["herbivores"] == [
        "Siberia 5",
        "Siberia 6",
    ]


@pytest.mark.parametrize("extra", [{"size": 2}, {"basal": ["blue"]}])
def test_each_size_and_each_blue_organ_gives_a_point(extra):
    assert "Siberia 2" in disperse(dome("Siberia 6", **extra)).options


def test_a_newborn_that_settles_nowhere_is_unborn_again():
    species = disperse(dome("Siberia 6")).choose("return to Unborn").species("Black archetype")
    assert (species["newborn"], species["herbivores"]) == (0, ["Siberia 6"])


def test_only_its_own_species_can_mother_it():
    assert "Baltica 3" not in disperse(dome("Siberia 6"), kind("flyer", "Baltica 4")).options


def test_a_newborn_can_mother_the_next():
    t = disperse(dome("Siberia 6", newborn=2)).choose("Siberia 1", "Siberia 2")
    assert (t.at("Siberia 2"), len(t.said("F1a"))) == ({"herbivore": "Black archetype"}, 1)


def test_an_endangered_creeple_can_be_a_mother():
    t = disperse(dome(endangered=["Siberia centre"])).choose("Siberia 2")
    assert (t.at("Siberia 2"), len(t.said("F1b"))) == ({"herbivore": "Black archetype"}, 1)


def test_a_swimmer_crosses_a_forest_that_it_cannot_live_in_for_3_dp_in_all():
    def swim(size):
        disks = {"green": [*BLOOMS, "Siberia 2"]}
        return disperse(kind("swimmer", "Siberia 1", "Baltica 1", size=size), disks=disks)

    assert swim(2).refusal("Siberia 3") == "F2a"
    t = swim(3)
    assert t.refusal("Siberia 2") == "F3c"
    assert t.choose("Siberia 3").at("Siberia 3") == {"herbivore": "Black swimmer"}


def test_a_disk_supersedes_the_printed_terrain():
    t = disperse(dome("Siberia 2"), disks={"green": [*BLOOMS, "Siberia 3"]})
    assert t.choose("Siberia 3").at("Siberia 3") == {"herbivore": "Black archetype"}


def test_a_swimmer_enters_a_bloom_for_1_dp_from_its_hex_or_the_next_bloom():
    shelf = "Siberia middle shelf"
    disks = {"black": [*BLACK, shelf], "green": [*BLOOMS, shelf]}
    t = disperse(kind("swimmer", "Siberia 3", newborn=2), disks=disks)
    assert t.refusal(shelf) == "F2a"
    assert t.choose("Siberia south shelf", shelf).at(shelf) == {"herbivore": "Black swimmer"}


def test_no_flyer_enters_a_bloom_and_no_swimmer_a_bare_shelf():
    assert disperse(kind("flyer", "Siberia 3")).refusal("Siberia south shelf") == "F3b"
    assert disperse(kind("swimmer", "Baltica 1")).refusal("Baltica north shelf") == "F3b"


@pytest.mark.parametrize(("shape", "needs"), [("flyer", 2), ("swimmer", 2), ("archetype", 4)])
def test_a_raft_costs_1_or_3_dp_on_top_of_the_entry(shape, needs):
    start = {"landmasses": ["Siberia", "Baltica", "Laurentia", "Gondwana"]}

    def raft(points):
        return disperse(kind(shape, "Baltica 6", basal=["blue"] * (points - 1)), **start)

    assert raft(needs - 1).refusal("Siberia 1") == "F5"
    assert raft(needs).choose("Siberia 1").at("Siberia 1") == {"herbivore": f"Black {shape}"}


def test_a_raft_follows_the_wind_to_the_first_coast_and_wraps_around():
    t = disperse(kind("flyer", "Laurentia 6", size=2))
    assert {each for each in t.options if each.startswith(("Gond", "Balt", "Sib"))} == {
        "Gondwana 1"
    }


def test_a_raft_can_come_round_to_its_own_landmass():
    t = disperse(kind("swimmer", "Gondwana 6", size=2), landmasses=lands(1, 1, 1, 5))
    assert "Gondwana 1" in t.options


def test_no_raft_sails_in_a_latitude_without_wind():
    t = disperse(kind("flyer", "Siberia 6", size=3), landmasses=lands(1, 1, 4, 1))
    assert t.refusal("Baltica 3") == "F5b"


def test_a_windy_event_blows_both_ways_in_every_latitude_for_one_turn():
    t = table(events=[et("windy")], Black=[kind("flyer", "Siberia 3", size=2)])
    t.choose("populate", "pass", "pass", "Gondwana 4")
    assert (t.at("Gondwana 4"), t.now["windy"]) == ({"herbivore": "Black flyer"}, False)
    assert "east" in t.said("F5c")[0]


def test_a_raft_to_a_bloom_costs_the_same_as_to_its_hex():
    t = disperse(kind("swimmer", "Gondwana 6", size=2), landmasses=lands(4, 4, 2, 4))
    assert {"Siberia 3", "Siberia south shelf"} <= t.options
    assert len(t.choose("Siberia south shelf").said("F5d")) == 1


def test_a_sea_hex_is_no_ocean_to_raft_over():
    """Laurentia 5 is a sea, between the centre and the west coast."""
    t = disperse(kind("flyer", "Laurentia centre", size=2), disks={"white": []})
    assert t.refusal("Gondwana 2") == "F5"


def meet(hunter, prey, **position):
    """Whether Black's Newborn may hunt White's Herbivore on a swamp, or else why not."""
    t = disperse(
        hunter | {"herbivores": ["Baltica 2"]},
        White=[prey | {"herbivores": ["Baltica 6"]}],
        **position,
    )
    t.choose("Baltica 6")
    if t.asked[1] != "F6":
        return next(each for each in ("F4a", "F4b", "J7c") if t.said(each))
    return t.choose("carnivore").at("Baltica 6")["carnivore"] == f"Black {hunter['shape']}"


FAR = {"basal": ["blue"] * 5}


@pytest.mark.parametrize(
    ("hunter", "prey", "outcome"),
    [
        (kind("burrower", **FAR), dome(), True),
        (kind("flyer", **FAR), kind("flyer"), True),
        (dome(**FAR), kind("flyer"), "F4a"),
        (dome(size=2, **FAR), dome(size=2, mutations=["sting 1"]), "F4b"),
        (dome(size=3, **FAR), dome(size=2, mutations=["sting 1"]), True),
        (dome(mutations=["fang 1"], **FAR), dome(size=2, mutations=["sting 1"]), True),
        (dome(tools=["net"], **FAR), kind("flyer"), True),
        (dome(tools=["net"], **FAR), dome(mutations=["sting 1"]), True),
        (kind("flyer", **FAR), dome(tools=["net"]), "J7c"),
        (kind("flyer", tools=["spear"], **FAR), dome(tools=["net"]), True),
    ],
)
def test_who_can_eat_whom(hunter, prey, outcome):
    assert meet(hunter, prey) == outcome


def test_a_carnivore_needs_upright_prey():
    t = disperse(dome("Siberia 6"), White=[dome("Gondwana 3", endangered=["Siberia 5"])])
    assert t.choose("Siberia 5").at("Siberia 5") == {"herbivore": "Black archetype"}
    assert "no upright herbivore" in t.said("F4")[0]


def test_no_species_is_both_herbivore_and_carnivore_in_one_biome():
    t = disperse(dome("Siberia 6", carnivores=["Siberia 5"]), White=[dome("Siberia 5")])
    assert "F4c" in t.reasons("Siberia 6")
    assert "F4c" in t.reasons("Siberia 5")


def test_a_colour_may_eat_its_own_other_species_whatever_the_mother_ate():
    t = disperse(kind("flyer", "Siberia 6"), dome("Siberia 5")).choose("Siberia 5", "carnivore")
    assert t.at("Siberia 5") == {"herbivore": "Black archetype", "carnivore": "Black flyer"}
