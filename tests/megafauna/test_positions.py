"""Positions: the shorthand that they allow, and those that cannot be."""

import pytest

import bios_notebook as bios
from tests.megafauna.rules.support import BLOOMS, dome, kind, mars, mutation, plants, table

CARDS = [
    mutation("fang", "max 2 + yellow + anger head", "green monster", organs="2"),
    mutation("tail", "anger tail", "fear tail"),
    mutation("wing", "max 2 + flyer"),
    mutation("pact", "mutualism"),
]
HERE = "Siberia 6"
EIGHT = [f"{c} {face}" for c in ("Baltica", "Laurentia") for face in (2, 3, 4, 6)]
SIX_ET = [
    "C.A.M.P.",
    "hypercapnia",
    "flood basalt traps",
    "Atlantic rift",
    "Tethys closure",
    "Uralian orogeny",
]


def build(**position):
    return table(mutations=CARDS, **position)


def one(**fields):
    return {"Black": [dome(HERE, **fields)]}


def beside(**offset):
    return {
        "landmasses": [
            "Laurentia",
            [{"craton": "Baltica"}, {"craton": "Siberia", **offset}],
            "Gondwana",
        ]
    }


def test_a_cards_name_gives_it_unpromoted_and_an_orientations_promoted():
    t = build(**one(mutations=["fang"]), White=[dome("Gondwana 3", mutations=["tail 2"])])
    assert t.cards("Black archetype") == {"fang": ["red", "red"]}
    assert t.species("White archetype")["mutations"][0]["promoted"] == "tail 2"


def test_organs_and_monsters_are_as_printed_unless_stated():
    assert (
        build(**one(mutations=["fang 2"])).species("Black archetype")["mutations"][0]["monster"]
        == "green"
    )
    worn = {"card": "fang", "organs": ["red"]}
    assert build(**one(mutations=[worn])).cards("Black archetype") == {"fang": ["red"]}


def test_each_species_with_no_genotype_stated_gets_a_card_of_its_own():
    t = build(Black=[kind("flyer", HERE)], White=[kind("flyer", "Gondwana 3")])
    assert len({t.species(f"{colour} flyer")["genotype"] for colour in ("Black", "White")}) == 2


def test_a_reservoir_that_is_not_stated_holds_the_rest():
    now = build(disks={"green": [HERE], "black": BLOOMS}, clouds=8).now
    assert [now[each] for each in ("oxygen", "carbon", "clouds", "vapour")] == [17, 8, 8, 1]


def test_a_stated_disk_replaces_one_of_setup():
    t = build(disks={"green": [*BLOOMS, "Baltica centre"]})
    assert (t.disks("Baltica centre"), t.now["clouds"]) == (["green"], 7)


def test_the_display_gives_up_a_card_that_is_stated_elsewhere():
    card = build().now["display"]["Darwin"][0]
    row = build(**one(mutations=[card])).now["display"]["Darwin"]
    assert (card in row, len(set(filter(None, row)))) == (False, 5)


def test_the_first_in_a_stated_order_acts_first():
    assert build(order=["White", "Black"]).asked == ("White", "A2c")


def test_a_full_position_gives_the_same_game_again():
    species = kind(
        "flyer", HERE, mutations=["fang 1", "tail 1"], personality=["fang", "tail"], tools=["net"]
    )
    stated = build(Black=[species], **beside(east=6)).now
    again = bios.new_game("megafauna", players=["Black", "White"], position=stated)
    assert again.position()["players"] == stated["players"]
    assert again.position()["landmasses"] == stated["landmasses"]


@pytest.mark.parametrize(
    ("position", "section"),
    [
        ({"Black": [dome("Siberia 3")]}, "F3c"),
        ({"Black": [dome("Gondwana 3")]}, "G2"),
        ({"Black": [dome(carnivores=[HERE])]}, "F4"),
        ({"Black": [dome(HERE, carnivores=[HERE])]}, "F4c"),
        ({"Black": [dome()]}, "I3"),
        ({"Black": [dome(*EIGHT)]}, "B3"),
        ({"Black": [dome(HERE), dome("Siberia 5")]}, "E2i"),
        ({"Black": [plants("archetype", HERE)]}, "K2"),
        ({"Black": [kind("flyer", HERE, genotype="fang")]}, "E3a"),
        ({"Black": [kind("flyer", HERE, genotype="wing", size=3)]}, "E6b"),
        (one(basal=["white"] * 11), "B4"),
        (one(mutations=["fang 1"], size=3), "J1"),
        (one(mutations=["wing 1"]), "E2i"),
        (one(mutations=["fang"]) | {"gone": ["fang"]}, "B1"),
        (one(mutations=["fang 1", "tail 2"], personality=["fang", "tail"]), "J6b"),
        (one(mutations=["fang 1"], personality=["fang"]), "J6b"),
        (one(tools=["spear", "spear"]), "J7"),
        (one(mutations=["pact 1"], hosts=[{"card": "pact", "species": "Black archetype"}]), "J2"),
        (one(newborn=1) | {"phase": "burial"}, "A3a"),
        (one(newborn=1) | {"phase": "dispersal", "seat": "White"}, "A3a"),
        (one(size=2) | {"variants": ["tooth-and-claw"]}, "A8a"),
        ({"others": {"Black": {"fossils": ["Archetype"]}}}, "I3a"),
        ({"oxygen": 3}, "B5"),
        ({"disks": {"black": [], "green": []}}, "D10h"),
        ({"disks": {"green": ["Siberia middle shelf"]}}, "D10g"),
        ({"disks": {"green": ["Siberia 2"], "white": ["Siberia 2"]}}, "D10f"),
        ({"landmasses": ["Laurentia", "Baltica", "Siberia"]}, "C1f"),
        (
            {
                "landmasses": [
                    "Laurentia",
                    "Baltica",
                    "Gondwana",
                    {"craton": "Siberia", "latitude": 7},
                ]
            },
            "D1",
        ),
        (beside(east=2), "D3a"),
        (beside(east=7), "D3a"),
        (beside(east=10), "D3a"),
        ({"order": ["Black"]}, "A5"),
        ({"turn": 11}, "A6"),
        ({"drawn": SIX_ET}, "C1m"),
        ({"medea": "Green"}, "C1d"),
    ],
)
def test_an_impossible_position_names_the_section_that_forbids_it(position, section):
    with pytest.raises(bios.BiosError, match=rf"\({section}\)"):
        build(**position)


def test_a_plant_cannot_stand_away_from_water():
    with pytest.raises(bios.BiosError, match="K7b"):
        mars(Green=[plants("archetype", "Tharsis 1")])


@pytest.mark.parametrize(
    ("position", "hint"),
    [
        ({"Black": [dome("Sibiria 6")]}, "Siberia 6"),
        (one(mutations=["fagn"]), "fang"),
        (one(tools=["speer"]), "spear"),
        ({"Orange": []}, "Black"),
        (one(size=7), "size"),
        ({"phase": "lunch"}, "phase"),
    ],
)
def test_a_mistake_is_named_with_what_would_do(position, hint):
    with pytest.raises(bios.BiosError, match=hint):
        build(**position)
