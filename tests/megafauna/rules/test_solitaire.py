"""K0 to K4 and K7: setting up a planet with a plant, living on it, and winning."""

import pytest

import bios_notebook as bios
from tests.games.recorder import saw
from tests.megafauna.rules.support import Table, dome, et, kind, mars, plants, table

COMET = et(name="Chicxulub Class Comet")
SWAMP = plants("archetype", "Tharsis 2", "Tharsis 5")


def start(*variants, seat="Black"):
    chosen = [*variants, "historical-order"]
    return Table(bios.new_game("megafauna", players=[seat], seed=1, variants=chosen))


def test_mars_starts_with_four_seas_six_shelves_and_two_white_disks_aloft():
    now = start("mars").now
    assert [len(now["disks"][colour]) for colour in ("white", "black", "green")] == [4, 6, 0]
    assert [now[each] for each in ("clouds", "vapour", "carbon", "oxygen")] == [1, 1, 0, 0]


@pytest.mark.parametrize(("planet", "cratons", "shelves"), [("venus", 2, 6), ("earth", 4, 4)])
def test_venus_and_earth_use_twelve_of_each_disk(planet, cratons, shelves):
    t = start(f"solitaire-{planet}")
    now = t.now
    assert (len(t.map), len(now["disks"]["black"]), now["carbon"]) == (
        cratons,
        shelves,
        12 - shelves,
    )
    assert now["clouds"] == now["vapour"] == (12 - len(now["disks"]["white"])) // 2


def test_two_plants_start_beside_seas_and_the_animal_as_a_lazarus_with_medea():
    t = start("mars")
    assert {t.refusal("Tharsis 1"), t.refusal("Tharsis 3")} == {"K7b"}
    t.choose("Tharsis 2", "Tharsis 5")
    assert t.species("Green archetype")["plants"] == ["Tharsis 2", "Tharsis 5"]
    assert (t.player("Black")["species"], t.now["medea"]) == ([], "Black")
    assert ("20" in t.said("K3d")[0], "3%" in t.said("K3g")[0]) == (True, True)


def test_a_plant_protagonist_has_17_creeples():
    t = start("mars", "plant-protagonist", seat="Green")
    assert ("17" in t.said("K3d")[0], t.seats_of("K0e")) == (True, ["Green"])


def test_green_cannot_be_the_animal():
    with pytest.raises(bios.IllegalChoice) as caught:
        start("mars", seat="Green")
    assert caught.value.rule == "K0b"
    saw("megafauna", [caught.value.rule])


def test_the_animal_first_appears_where_a_plant_feeds_it():
    t = mars().choose("resurrect")
    assert (t.options, t.refusal("Tharsis 1")) == ({"Tharsis 2", "Tharsis 5"}, "K7")
    assert "K7a" in t.reasons("Tharsis 3")
    assert t.choose("Tharsis 2").at("Tharsis 2")["herbivore"] == "Black archetype"


def test_new_plants_raise_the_oxygen_in_time_for_the_animals_actions():
    flora = [SWAMP | {"basal": ["blue"] * 2}]
    t = mars(
        order=["Green", "Black"], Green=flora, Black=[dome("Tharsis 2")], display={"metabolic": []}
    )
    t.choose("populate", "3")
    # Of the plant's 20 Creeples, 15 are left on the track.
    assert ("6%" in t.said("K4a")[0], "6%" in t.said("K4c")[0]) == (True, True)
    assert t.choose("populate").asked == ("Black", "A2c")


def test_a_wilted_plant_is_buried_on_the_oxygen_track_and_its_grazer_starves():
    t = mars(events=[et("white continent > clouds")], Black=[dome("Tharsis 2", "Tharsis 5")])
    t.choose("Tharsis 3")
    assert t.fallen == {("Green archetype", "Tharsis 2"), ("Black archetype", "Tharsis 2")}
    t = mars(
        phase="burial", Green=[SWAMP | {"endangered": [{"biome": "Tharsis 1", "level": "plant"}]}]
    )
    assert (t.fallen, "3%" in t.said("K4")[0]) == (set(), True)


def test_each_plant_has_its_distance_from_water():
    def homes(shape, mother):
        flora = [plants(shape, mother, size=3, newborn=1)]
        t = mars(phase="dispersal", seat="Green", Green=flora)
        return {each for each in t.options if each.startswith("Tharsis")}

    beside = {"Tharsis 5", "Tharsis centre"}
    assert homes("burrower", "Tharsis 2") == beside
    assert homes("armored", "Tharsis 2") == {*beside, "Tharsis 1", "Tharsis 6"}
    assert homes("swimmer", "Tharsis 3") == {
        "Tharsis 4",
        "Tharsis south shelf",
        "Tharsis middle shelf",
    }


def test_seaweed_needs_carbon_offshore_and_waters_the_hex_beside_it():
    flora = [plants("swimmer", "Arabia south shelf", newborn=1), plants("archetype", "Arabia 3")]
    disks = {"black": ["Arabia south shelf", "Arabia middle shelf"]}
    t = mars(phase="dispersal", seat="Green", Green=flora, disks=disks)
    assert t.at("Arabia 3") == {"plant": "Green archetype"}
    flora = [
        plants(
            "swimmer",
            "Arabia 1",
            endangered=[{"biome": "Arabia north shelf", "level": "plant"}],
            size=3,
            newborn=1,
        )
    ]
    t = mars(phase="dispersal", seat="Green", Green=flora, disks=disks)
    assert t.refusal("Arabia north shelf") == "K4b"


@pytest.mark.parametrize(("green", "eats"), [(1, False), (2, True)])
def test_two_green_organs_eat_cactus(green, eats):
    t = mars(
        phase="dispersal",
        Green=[plants("archetype", "Tharsis 2", "Tharsis centre"), plants("armored", "Tharsis 1")],
        Black=[dome("Tharsis 2", basal=["green"] * green, newborn=1)],
    )
    if eats:
        assert t.choose("Tharsis 1").at("Tharsis 1")["herbivore"] == "Black archetype"
    else:
        assert t.refusal("Tharsis 1") == "K2b"


def test_herbivores_climb_the_carnivores_ladder_and_green_is_never_a_carnivore():
    t = mars(
        phase="dispersal",
        Green=[SWAMP, kind("burrower", "Tharsis 5", basal=["green"])],
        Black=[dome("Tharsis 2", basal=["blue"], newborn=1)],
    ).choose("Tharsis 5")
    assert t.at("Tharsis 5") == {"plant": "Green archetype", "herbivore": "Black archetype"}
    assert ("H6" in t.sections, "No plant can be a carnivore" in t.said("G8")[0]) == (True, True)


def test_an_animal_is_never_a_plant():
    t = mars(phase="dispersal", Black=[dome("Tharsis 2", size=2, newborn=1)]).choose("Tharsis 5")
    assert "No animal can be a plant" in t.said("K2")[0]


def test_venus_blows_west_in_every_latitude():
    t = table(
        ("Black",),
        ["solitaire-venus"],
        phase="dispersal",
        seat="Green",
        Green=[plants("archetype", "Ishtar 4", size=4, newborn=1)],
    )
    assert t.choose("Aphrodite 3").at("Aphrodite 3") == {"plant": "Green archetype"}
    assert "west in Latitude 5" in t.said("K7d")[0]


def test_solitaire_has_no_awards():
    t = mars(turn=5, phase="burial", Black=[dome("Tharsis 2")])
    assert (t.player("Black")["fossil_tokens"], len(t.said("K1d"))) == (0, 1)


@pytest.mark.parametrize(("tokens", "decisive"), [(11, False), (12, True)])
def test_surviving_wins_and_15_vp_is_decisive(tokens, decisive):
    others = {"Black": {"fossil_tokens": tokens}}
    t = mars(turn=11, events=[COMET], Black=[dome("Tharsis 2")], others=others)
    assert (t.game.result.scores, t.game.result.winners) == ({"Black": tokens + 3}, ["Black"])
    assert ("That is decisive" in t.said("K0d")[0]) == decisive


def test_the_game_is_lost_in_the_event_phase_that_dries_the_last_sea():
    t = mars(events=[et("white continent > clouds + gun")], Black=[dome("Tharsis 2")])
    t.choose("fire")
    assert (t.game.is_over, t.game.result.winners, "A2a" in t.sections) == (True, [], False)


def test_the_game_is_lost_when_the_animal_dies_out():
    t = mars(phase="burial", Black=[dome(endangered=["Tharsis 1"])])
    assert (t.game.is_over, t.game.result.winners) == (True, [])
