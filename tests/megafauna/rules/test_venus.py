"""Part L. The basins are Aphrodite 2 and 6, and Ishtar 3 and 5."""

import pytest

import bios_notebook as bios
from tests.megafauna.rules.support import Table, dome, et, plants, table

THREE = ("Aphrodite 1", "Aphrodite 3", "Aphrodite 5")
FLORA = [plants("archetype", *THREE)]
DEAD = {"Black": {"has_lived": True, "fossils": ["Archetype"]}}


def duel(**position):
    return table(("Black", "Green"), ["venus-plant-vs-animal"], **{"Green": FLORA} | position)


def herd(**position):
    start = {"Green": FLORA, "order": ["White", "Green", "Black"], "display": {"metabolic": []}}
    return table(("White", "Black"), ["venus-animals"], **start | position)


@pytest.mark.parametrize(
    ("variant", "seats", "medea", "creeples"),
    [
        ("venus-plant-vs-animal", ["White", "Green"], "Green", "17"),
        ("venus-animals", ["White", "Orange", "Black"], "Orange", "20"),
    ],
)
def test_setup(variant, seats, medea, creeples):
    t = Table(bios.new_game("megafauna", players=seats, seed=1, variants=[variant]))
    assert t.choose(*THREE[:2]).now["medea"] == medea
    assert {craton for each in t.map for craton in each} == {"Aphrodite", "Ishtar"}
    assert (creeples in t.said("K3d")[0], t.player("White")["species"]) == (True, [])


def test_the_plant_keeps_medea_but_the_animal_seeds_the_clouds():
    t = duel(events=[et("white continent > sky")])
    assert t.asked == ("Green", "D12")
    assert t.choose("Ishtar 3").asked == ("Black", "D13")
    assert duel().refusal("claim Medea") == "L1a"


def test_no_carbon_enters_the_atmosphere_while_the_animal_is_extinct():
    t = duel(events=[et("black offshore > atmosphere")], others=DEAD)
    assert (t.now["carbon"], len(t.said("L1a")), "resurrect" in t.options) == (6, 1, True)


def test_animal_creeples_count_double_for_awards_but_not_at_the_end():
    t = duel(turn=5, phase="burial", Black=[dome(*THREE[:2])])
    assert [t.player(colour)["fossil_tokens"] for colour in ("Black", "Green")] == [1, 0]
    result = duel(turn=10, phase="burial", Black=[dome(*THREE[:2])]).game.result
    assert (result.scores, result.winners) == ({"Black": 3, "Green": 5}, ["Green"])


def test_neither_wins_if_one_is_extinct():
    assert duel(turn=10, phase="burial", others=DEAD).game.result.winners == []


def test_whoever_claims_medea_runs_the_plant():
    t = herd().choose("claim Medea")
    assert (t.now["seat"], t.asked) == ("Green", ("White", "A2c"))
    assert t.refusal("claim Medea") == "L2b"


def test_among_animals_a_rivals_extinction_spoils_no_win():
    t = herd(turn=10, phase="burial", White=[dome(*THREE)], others=DEAD)
    assert (t.game.result.winners, len(t.said("L2c"))) == (["White"], 1)
