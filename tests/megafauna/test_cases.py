"""Rules that are easy to get wrong, each followed through several sections."""

import pytest

from tests.megafauna.rules.support import (
    BLACK,
    BLOOMS,
    biosphere,
    dome,
    et,
    kind,
    mutation,
    table,
)

DARWIN = ["d1", "d2", "d3", "d4", "d5"]
WEEDS = [f"{craton} {face}" for craton in ("Baltica", "Gondwana") for face in (3, 4, 5)]
EVERY_LAND_HEX = [*WEEDS, *(f"Laurentia {n}" for n in (1, 2, 3, 4, 6)), "Siberia 1", "Siberia 2"]


def test_cost_is_a_ceiling_and_prices_hold_until_the_turn_ends():
    t = table(
        ("White", "Black"),
        mutations=[mutation(name, colour="blue", organs="2") for name in DARWIN],
        display={"Darwin": DARWIN},
        disks={"green": [*BLOOMS, *EVERY_LAND_HEX]},
        White=[dome("Gondwana 3", "Gondwana 4")],
    ).choose("mutate", "d1", "mutate", "d3", "mutate")
    # Only the free metabolic card is left within its means, so it takes that.
    assert any('"d2"' in text and "It costs 2" in text for text in t.said("E1a"))
    assert t.now["display"]["Darwin"] == ["", "d2", "", "d4", "d5"]
    assert t.choose("populate", "5").species("White archetype")["newborn"] == 5
    assert t.now["display"]["Darwin"][:3] == ["d2", "d4", "d5"]


def test_speciation_feeds_both_genotypes_and_recession_hits_only_the_daughter():
    shell = mutation("shell", "max 4 + armored + blue recession", colour="blue", organs="2")
    mother = dome("Siberia 6", "Siberia 5", size=2, basal=["yellow"], mutations=["fang", "shell"])
    t = table(mutations=[shell, mutation("fang")], Black=[mother])
    daughter = t.choose("speciate", "Siberia 5 herbivore").species("Black armored")
    assert t.species("Black archetype")["basal"] == ["blue", "blue", "yellow"]
    assert t.cards("Black archetype") == {"fang": ["red"]}
    assert (daughter["size"], daughter["basal"]) == (2, ["blue", "yellow"])


def test_a_kiwi_needs_a_vacant_archetype():
    cards = [mutation("dig", "max 3 + burrower")]
    burrower = kind("burrower", "Siberia 6", genotype="dig", size=3)
    t = table(mutations=cards, Black=[dome(endangered=["Siberia centre"]), burrower])
    t.choose("resize", "keep its size", "grow")
    assert (t.species("Black burrower"), t.player("Black")["fossils"]) == (None, ["dig"])

    t = table(mutations=cards, Black=[burrower], others={"Black": {"fossils": ["Archetype"]}})
    kiwi = t.choose("resize", "grow").species("Black archetype")
    assert (kiwi["size"], kiwi["herbivores"]) == (4, ["Siberia 6"])
    assert t.player("Black")["fossils"] == ["dig"]


def test_green_reads_different_tracks():
    four = ["red", "red", "blue", "blue"]
    t = table(
        ("Green", "White"),
        mutations=[mutation("sucker", "haustorium 5")],
        events=[et("mutagen", order="Green White Black")],
        disks={"green": BLOOMS[:1]},
        Green=[
            dome("Baltica 4", basal=four),
            kind("armored", "Baltica 5", basal=four, mutations=["sucker 1"]),
        ],
    )
    assert [each["shape"] for each in t.player("Green")["species"]] == ["archetype"]
    assert t.prompt == "Green: action 1 of 2?"
    assert t.choose("pass").prompt == "White: action 1 of 1?"


def test_personality_cards_outlive_their_cubes():
    cards = [
        mutation("head", "max 2 + red + anger head"),
        mutation("tail", "max 6 + anger tail"),
        mutation("loose", "max 2"),
    ]
    promoted = ["head 1", "tail 1", "loose 1"]
    angry = dome("Siberia 6", size=2, mutations=promoted, personality=["head", "tail"])
    t = table(mutations=cards, turn=10, Black=[angry]).choose("resize", "grow", "pass", "pass")
    assert t.cards("Black archetype") == {"head": [], "tail": []}
    assert t.said("A7e")[0].startswith("1 ")


@pytest.mark.parametrize(
    ("hunter", "winner"),
    [
        ({"endangered": [{"biome": "Siberia 1", "level": "carnivore"}]}, "Black"),
        ({"carnivores": ["Siberia 1"]}, "White"),
    ],
)
def test_the_herbivores_roadrunner_needs_a_standing_carnivore(hunter, winner):
    t = table(
        phase="dispersal",
        Black=[dome("Siberia 6", basal=["green"], newborn=1)],
        White=[dome("Siberia 1", basal=["red"] * 3), kind("flyer", **hunter)],
    ).choose("Siberia 1", "herbivore")
    assert t.at("Siberia 1")["herbivore"] == f"{winner} archetype"


def test_a_beaten_herbivore_may_eat_the_winner_out_of_turn():
    def invade(resident, invader):
        white = [kind(invader, "Siberia 5", size=2, newborn=1)]
        t = table(phase="dispersal", seat="White", Black=[kind(resident, "Siberia 6")], White=white)
        t.choose("Siberia 6")
        return t.choose("herbivore") if t.asked[1] == "F6" else t

    t = invade("armored", "archetype")
    assert t.asked == ("Black", "G8")
    assert t.choose("shift").at("Siberia 6")["carnivore"] == "Black armored"
    t = invade("archetype", "armored")
    assert t.at("Siberia 6") == {"herbivore": "White armored"}
    assert "cannot shift" in t.said("G8")[0]


def test_endangered_creeples_are_alive_and_some_deaths_skip_that_state():
    lying = ["Siberia 3", "Siberia 4", "Siberia centre"]
    t = table(
        events=[et("crowd disease")],
        Black=[dome("Siberia 1", "Siberia 2", "Siberia 5", "Siberia 6", endangered=lying)],
        White=[dome(*WEEDS)],
    ).choose(*(f"{biome} herbivore, Endangered" for biome in lying))
    assert (t.fallen, t.asked) == (set(), ("Black", "A2c"))
    assert [len(t.species(f"{c} archetype")["herbivores"]) for c in ("Black", "White")] == [4, 6]


@pytest.mark.parametrize(
    ("shape", "points", "coast", "facing", "events", "lands"),
    [
        ("flyer", 2, "Baltica 5", "Laurentia 2", "", True),
        ("archetype", 3, "Baltica 5", "Laurentia 2", "", False),
        ("flyer", 2, "Baltica 4", "Laurentia 3", "", False),
        ("flyer", 2, "Baltica 4", "Laurentia 3", "windy", True),
    ],
)
def test_rafting_pays_twice_and_obeys_the_wind(shape, points, coast, facing, events, lands):
    t = table(events=[et(events)], Black=[kind(shape, coast, size=points)])
    assert (facing in t.choose("populate", "pass", "pass").options) == lands


def test_map_disks_and_reservoirs_are_one_closed_system():
    t = table(
        events=[et("crater", stable="no"), biosphere("black offshore > atmosphere")],
        rolls=[6],
        disks={"green": [*BLOOMS, "Siberia 6", "Siberia 5"], "black": [*BLACK, "Laurentia 1"]},
        White=[dome(carnivores=["Siberia 6"]), kind("swimmer", BLOOMS[0])],
    )
    assert len(t.choose(BLOOMS[0]).fallen) == 3
    now = t.now
    assert (now["oxygen"], now["carbon"]) == (14, 2)
    aloft = {"black": now["carbon"], "white": now["clouds"] + now["vapour"], "green": now["oxygen"]}
    assert [aloft[each] + len(now["disks"][each]) for each in aloft] == [12, 12, 18]
