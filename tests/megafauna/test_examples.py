"""The rulebook's worked examples, by section. Expected values are the book's."""

import re
from pathlib import Path

import pytest

import bios_notebook as bios
from tests.megafauna.walks import Walk

DOME, FLYER, SWIMMER = "Black archetype", "Black flyer", "Black swimmer"
MOOSE, SQUIRREL = "Green archetype", DOME


def test_latitude_dice():
    world = Walk("latitude-dice").end.state.world
    rows = [world.latitude[f"Siberia {face}"] for face in (6, "centre", 4)]
    assert rows == [3, 4, 5]


def test_damocles():
    walk = Walk("damocles")
    struck = walk.after("D2", text="lands on")
    assert walk.start.state.disks["Laurentia 1"] == "white"
    assert struck.state.disks["Laurentia 1"] == "black"
    assert struck.state.clouds == walk.start.state.clouds + 1
    assert walk.refusal("Laurentia 1") == "D12d"


def test_collision():
    walk = Walk("collision")
    start, end = walk.start, walk.end
    sunk = walk.after("D3a")
    assert (sunk.state.carbon - start.state.carbon, sunk.state.oxygen - start.state.oxygen) == (
        1,
        1,
    )
    assert [each.craton for each in end.state.landmasses[0]] == ["Laurentia", "Siberia"]
    assert end.land("black") - start.land("black") == {"Siberia 4", "Siberia 5"}
    assert start.land("green") - end.land("green") == {"Siberia 5"}
    assert end.endangered == [(DOME, "Siberia 5")]


def test_climax():
    walk = Walk("climax")
    assert walk.start.state.strip == "Warm"
    assert walk.end.state.disks == walk.start.state.disks | {"Siberia 2": "green"}


def test_mutagen_roll():
    end = Walk("mutagen-roll").end
    assert (len(end[DOME].basal), end.cards(DOME)) == (2, [])
    assert "Black burrower" not in end
    assert Walk("mutagen-roll-ones").end.state.species_of("Black") == ()


def test_dark_heart():
    walk = Walk("dark-heart")
    assert (walk.start.oxygen.percent, walk.start.oxygen.dark_heart) == (4, 2)
    assert walk.first("E1e") < walk.first("D7g")
    assert len(walk.end.state.gone) >= 8
    assert "Orange archetype" not in walk.end
    assert (walk.start["Orange flyer"].all_organs, walk.end["Orange flyer"].all_organs) == (5, 2)


def test_green_heart():
    walk = Walk("green-heart")
    assert (walk.start.clouds.albedo, walk.start.clouds.green_heart) == ("0.2", 3)
    before, after = walk.start["Green archetype"], walk.end["Green archetype"]
    assert (before.size, before.all_organs) == (3, 6)
    assert (after.size, after.all_organs, after.mutations) == (1, 3, ())
    assert walk.end["Green armored"].all_organs == 4


def test_one_cloud():
    walk = Walk("one-cloud")
    assert (walk.start.state.clouds, walk.start.clouds.albedo) == (1, "0.1")
    assert walk.end["Green archetype"].all_organs == 2


def test_dwarfism():
    walk = Walk("dwarfism")
    assert (walk.start[DOME].all_organs, walk.start.oxygen.dark_heart) == (7, 4)
    assert (walk.end[DOME].size, walk.end[DOME].all_organs) == (3, 4)


def test_radiation():
    end = Walk("radiation").end
    assert (end[DOME].cubes, end.cards(DOME)) == (("blue", "blue"), [])


def test_crowd_disease():
    walk = Walk("crowd-disease")
    for moment, count in ((walk.start, 5), (walk.end, 3)):
        state = moment.state
        assert [len(state.creeples_of(each)) for each in state.species.values()] == [count] * 3
    hunters = [("Orange flyer", "Gondwana 3"), ("Orange flyer", "Gondwana 4")]
    assert walk.after("D9", "Orange", "dies outright").endangered == hunters
    assert walk.end.endangered == []


def test_gun():
    walk = Walk("gun")
    assert (len(walk.start.land("green")), walk.end.land("green")) == (6, set())
    assert walk.end.state.blooms == walk.start.state.blooms


@pytest.mark.parametrize(
    ("name", "percent", "moved"), [("microbes", 14, 1), ("microbes-poisoned", 15, 0)]
)
def test_microbes(name, percent, moved):
    walk = Walk(name)
    assert walk.start.oxygen.percent == percent
    assert walk.end.state.carbon - walk.start.state.carbon == moved


def test_no_precipitation():
    walk = Walk("no-precipitation")
    start, end = walk.start.state, walk.end.state
    assert walk.start.clouds.albedo == "0.2"
    assert len(walk.steps("D10d", text="cancelled")) == 3
    assert (end.disks, end.clouds, end.oxygen) == (start.disks, start.clouds, start.oxygen)


def test_rain_shadow():
    walk = Walk("rain-shadow")
    assert walk.start.state.strip == "Ice Age"
    assert walk.asked("Gondwana 6") == ["Gondwana 6", "Siberia 5"]
    assert walk.end.endangered == [("White swimmer", "Gondwana 6")]


def test_cloud_seed():
    held, fired = Walk("cloud-seed"), Walk("cloud-seed-gun")
    assert set(held.asked("Atmosphere")) == {"Clouds", "Atmosphere"}
    assert [len(m.land("white")) for m in (held.start, held.end, fired.end)] == [3, 2, 0]
    assert held.end.state.vapour == held.start.state.vapour + 1


def test_budgets():
    walk = Walk("budgets")
    assert walk.facts("E1a", "price") == [2, 0, 0, 6]
    for moment in (walk.start, walk.end):
        assert (moment["Green archetype"].unborn, moment["Green armored"].unborn) == (2, 6)
    spent = walk.after("A2d")
    assert (spent.cards("Green archetype"), len(spent.cards("Green armored"))) == (["crop"], 3)


def test_emotional_bonus():
    walk = Walk("emotional-bonus")
    assert (walk.start[DOME].unborn, walk.start[DOME].emotions) == (3, ("jealousy",))
    assert (walk.facts("E1b", "full"), walk.facts("E1b", "price")) == ([2, 4], [1, 2])


def test_monster():
    walk = Walk("monster")
    assert (walk.start[DOME].organs("green"), walk.end[DOME].organs("green")) == (5, 4)
    assert (walk.end[DOME].size, walk.end.cards(DOME)) == (4, ["cud-chewing"])


def test_inheritance():
    walk = Walk("inheritance")
    assert walk.start[DOME].basal == ()
    assert walk.end[DOME].basal == walk.end["Black burrower"].basal == ("red",)
    assert walk.end["Black burrower"].side.name == "infrared pit sensor"


def test_populate():
    end = Walk("populate").end
    assert len(end.upright("Black armored")) == 1
    assert (end[DOME].newborn, end["Black armored"].newborn) == (2, 2)


def test_neoteny():
    walk = Walk("neoteny")
    assert (walk.start[SWIMMER].basal, walk.end[SWIMMER].basal) == (("blue", "blue"), ())
    assert walk.facts("A8b", "heart") == [1]


def test_kiwi():
    walk = Walk("kiwi")
    end = walk.end
    assert FLYER not in end
    assert (end[DOME].size, end.cards(DOME)) == (2, ["fur"])
    assert end.upright(DOME) == walk.start.upright(FLYER)
    assert len(end.upright(DOME)) == 3
    assert end.state.players["Black"].fossils == (walk.start[FLYER].genotype,)


def test_daisy_chain():
    walk = Walk("daisy-chain")
    assert walk.facts("F1", "biome") == ["Siberia 2", "Siberia 5", "Siberia 6"]
    assert walk.facts("F5", "biome") == ["Gondwana 2"]
    assert walk.end.upright(DOME)["Siberia 5"] == "herbivore"
    assert walk.end.upright("Black burrower")["Siberia 5"] == "carnivore"


@pytest.mark.parametrize(("name", "points"), [("first-steps", 1), ("long-strides", 6)])
def test_dispersal_points(name, points):
    assert Walk(name).facts("F2a", "points") == [points]


def test_stranded_daughter():
    walk = Walk("stranded-daughter")
    born = walk.phase_end("actions")
    assert born.endangered == [(SWIMMER, "Baltica 3"), ("White archetype", "Baltica 3")]
    assert born[SWIMMER].newborn == 2
    assert walk.first("F1b") < walk.first("F1a")
    places = {"Baltica 2": "carnivore", "Baltica middle shelf": "herbivore"}
    assert walk.end.upright(SWIMMER) == places


def test_prey_shape():
    walk = Walk("prey-shape")
    assert walk.passed_over("carnivore") == ["F4a"]
    assert walk.end.upright(FLYER)["Siberia 5"] == "carnivore"


def test_trophic_choice():
    assert Walk("trophic-choice-carnivore").end.verdict == ("H3", 1, 0, "Black armored")
    grazed = Walk("trophic-choice").phase_end("dispersal")
    assert grazed.verdict == ("G3", "edible", "inedible", "White archetype")
    assert grazed.endangered == [("White archetype", "Siberia 5"), ("White flyer", "Siberia 5")]


def test_edibility():
    fought = Walk("edibility").phase_end("dispersal")
    assert fought.verdict == ("G3", "edible", "inedible", SQUIRREL)
    assert fought.endangered == [(SQUIRREL, "Baltica 4"), ("White flyer", "Baltica 4")]


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("roadrunner", ("G4", 1, 0, MOOSE)),
        ("humidity", ("G5", 3, 2, MOOSE)),
        ("humidity-arid", ("G6", 1, 2, SQUIRREL)),
        ("skeletal-number", ("G7", 3, 1, SQUIRREL)),
        ("niche", ("G4", 0, 1, "White archetype")),
        ("niche-polar", ("G5", 1, 0, DOME)),
        ("carnivore-contest", ("H3", 1, 2, "White swimmer")),
    ],
)
def test_contests(name, verdict):
    assert Walk(name).end.verdict == verdict


def test_endotherms():
    walk = Walk("endotherms")
    assert walk.phase_end("events").upright(FLYER) == {}
    assert not walk.start[FLYER].is_endotherm
    assert set(walk.end.upright(FLYER)) == {"Siberia 3", "Siberia 4"}


def test_fossil_awards():
    players = Walk("fossil-awards").end.state.players
    tokens = {colour: player.fossil_tokens for colour, player in players.items()}
    assert tokens == {"White": 1, "Orange": 1, "Green": 0}


def test_personality():
    walk = Walk("personality")
    assert (len(walk.start.cards(DOME)), walk.start[DOME].all_organs) == (3, 5)
    assert walk.after("J6b", text="feels")[DOME].emotions == ("fear",)
    assert walk.end[DOME].emotions == ("fear", "fear")
    assert walk.end[DOME].personality == ("chemoreceptors", "aggregation pheromones", "air sacs")
    assert walk.end.points("Black").emotions == 2


def test_one_head():
    walk = Walk("one-head")
    assert walk.after("J6b", text="feels")[FLYER].emotions == ("anger",)
    assert walk.end[FLYER].personality == ("bony brow", "amygdala", "hormones")
    offered = walk.asked("horned head + limbic system + adrenal glands (anger and fear)")
    assert not [row for row in offered if "whiskers" in row and "horned head" in row]


def test_reduced_cost():
    walk = Walk("reduced-cost")
    assert walk.facts("E1a", "price") == [2, 2]
    assert walk.facts("E1b", "full") == [4]


def test_diving_bell():
    walk = Walk("diving-bell")
    assert [walk.log[at].facts["cost"] for at in walk.steps("F3a", "White")] == [2, 1]
    assert walk.end.upright("Black burrower")["Siberia 4"] == "carnivore"
    assert walk.passed_over("herbivore", "Black") == ["F3c"]


def test_mars_setup():
    laid = Walk("mars-setup").after("A1a")
    assert (laid.state.clouds, laid.state.vapour, laid.state.carbon) == (1, 1, 0)
    assert laid.oxygen.percent == 3


def test_wilting():
    walk = Walk("wilting")
    assert walk.phase_end("dispersal").endangered == [("Green swimmer", "Tharsis 3")]
    assert (walk.end.upright("Green swimmer"), walk.end.endangered) == ({"Tharsis 4": "plant"}, [])


def test_every_scenario_is_tested():
    source = "".join(p.read_text("utf-8") for p in Path(__file__).parent.glob("test_*.py"))
    assert set(bios.scenarios("megafauna")) <= set(re.findall(r'"([a-z-]+)"', source))
