"""K1a, K5 and K6: events on a planet with a plant."""

import pytest

from tests.megafauna.rules.support import biosphere, dome, et, mars, mutation, plants, table

GRAZER = [dome("Tharsis 2")]
JOINED = [[{"craton": "Tharsis"}, {"craton": "Arabia", "east": 6}]]
UNCOVERED = {"black": ["Tharsis north shelf"]}
THREE = ("Tharsis 2", "Tharsis 5", "Tharsis centre")


def seas(t):
    return len(t.now["disks"]["white"])


def venus(events, **position):
    return table(("Black",), ["solitaire-venus"], events=[et(events)], **position)


def test_climax_and_green_disk_events_are_ignored():
    t = mars(events=[et("climax 3 4 5; green oxygen > continent")])
    assert (seas(t), t.now["disks"]["green"], t.fallen) == (4, [], set())


def test_a_rain_shadow_dries_up_a_sea_instead():
    t = mars(events=[et("white clouds > continent + rain-shadow")]).choose("Arabia 1", "Clouds")
    assert (seas(t), t.now["clouds"]) == (3, 2)


def test_a_deluge_dries_up_a_sea_only_when_too_hot():
    assert seas(mars(events=[et("deluge")])) == 4
    assert seas(venus("deluge").choose("Ishtar 5", "Clouds")) == 3


def test_a_gun_that_liberates_green_kills_one_plant_species():
    flora = [plants("archetype", "Tharsis 2"), plants("armored", "Tharsis 1")]
    t = mars(events=[et("green continent > oxygen + gun")], Green=flora).choose("Green armored")
    assert [each["shape"] for each in t.player("Green")["species"]] == ["archetype"]


def test_disease_ignores_the_plant():
    t = mars(
        events=[et("crowd disease")], Green=[plants("archetype", *THREE)], Black=[dome(*THREE[:2])]
    )
    t.choose("Tharsis 2 herbivore")
    assert len(t.species("Green archetype")["plants"]) == 3
    assert t.species("Black archetype")["herbivores"] == ["Tharsis 5"]


def test_a_full_atmosphere_is_no_runaway_until_all_24_disks_are_aloft():
    assert not venus("white clouds > atmosphere; white clouds > atmosphere").now["ending"]
    t = venus("black offshore > atmosphere + gun; white continent > clouds + gun")
    t.choose("fire", "fire")
    assert (t.game.is_over, t.now["ending"], t.game.result.winners) == (True, "runaway", [])


def test_radiation_takes_both_colours_on_mars():
    t = mars(
        mutations=[mutation("fang"), mutation("lung", colour="yellow")],
        events=[et("metabolism radiation")],
        Black=[dome("Tharsis 2", mutations=["fang", "lung"])],
    )
    assert t.cards("Black archetype") == {}


def test_olympus_mons_cannot_be_liberated():
    assert mars(events=[et("black offshore > atmosphere")]).refusal("Tharsis north shelf") == "K5g"


@pytest.mark.parametrize(("icon", "disks"), [("Baltica", ["black"]), ("Siberia", [])])
def test_a_martian_crater_lands_beside_olympus_mons_unless_its_craton_is_absent(icon, disks):
    cards = [et("crater", stable="no"), biosphere(deck="too cold", craton=icon)]
    t = mars(
        events=cards,
        disks={"black": ["Tharsis north shelf", *(f"Arabia {n}" for n in (2, 3, 4, 6))]},
    )
    assert t.disks("Tharsis 1") == disks


@pytest.mark.parametrize(
    ("turn", "stable", "joined"), [(3, "yes", True), (3, "no", False), (6, "yes", False)]
)
def test_tectonics_wait_for_a_stable_card_in_the_same_era(turn, stable, joined):
    last = et("collision Gondwana east", name="last")
    cards = [et(stable=stable), biosphere(deck="too cold"), last]
    t = mars(
        events=cards,
        turn=turn,
        event="last",
        disks={
            "black": [
                "Arabia 3",
                "Arabia 4",
                "Arabia 6",
                "Tharsis middle shelf",
                "Tharsis north shelf",
            ]
        },
    )
    while t.asked[1] == "D13":
        t.choose("Clouds")
    assert len(t.map) == (1 if joined else 2)


def test_tectonics_do_not_happen_when_drawn():
    assert len(mars(events=[et("collision Gondwana east")]).map) == 2


def test_a_rift_splits_even_two_cratons():
    cards = [et(), et("rift", name="last")]
    t = mars(events=cards, turn=3, event="last", landmasses=JOINED, disks=UNCOVERED)
    assert t.map == [{"Tharsis": 4}, {"Arabia": 4}]


def dry_spell(living):
    """The dark heart is 2, Arabia 1 is dry, and Arabia 3 is a mountain."""
    disks = {
        "white": ["Tharsis 3", "Tharsis 4", "Arabia 5"],
        "black": ["Tharsis north shelf", "Arabia 3"],
    }
    flora = [plants("archetype", *THREE)]
    return mars(
        events=[et(order="Green Black White")],
        disks=disks,
        Green=flora,
        Black=[dome(*THREE[:living])],
    )


def test_there_is_no_rain_unless_the_population_exceeds_the_heart():
    assert dry_spell(living=2).asked[1] != "K6"


def test_rain_refills_a_basin_may_erode_a_mountain_and_costs_the_plant_an_action():
    t = dry_spell(living=3).choose("Arabia 1", "Arabia 3", "Arabia north shelf")
    assert [t.disks(each) for each in ("Arabia 1", "Arabia 3", "Arabia north shelf")] == [
        ["white"],
        [],
        ["black"],
    ]
    # The Atmosphere is Cool, which gives Green two.
    assert t.said("A2a")[0] == "Green may take 1 action."
