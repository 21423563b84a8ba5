"""Parts G and H. Black's Newborn invades Siberia 5, which is weeds in a humid Latitude."""

import pytest

from tests.megafauna.rules.support import BLOOMS, dome, kind, lands, mutation, table

HERE = "Siberia 5"
SEATS = ("Black", "White", "Orange")
CARDS = [mutation("sucker", "haustorium 0", "haustorium 5"), mutation("bulk", "green monster")]
FOREST = {"disks": {"green": [*BLOOMS, HERE]}}
# The Cool strip is arid at Latitude 5.
ARID = {"clouds": 8, "landmasses": lands(4, 4, 5, 4)}
RUNGS = ("G3", "G4", "G5", "G6", "G7", "H3", "H4", "H5", "H6")


def organs(*colours, **fields):
    return dome(basal=list(colours), **fields)


def invade(level, invader, **position):
    black = [invader | {"herbivores": ["Siberia 6"], "newborn": 1}, *position.pop("Black", [])]
    t = table(SEATS, mutations=CARDS, phase="dispersal", Black=black, **position).choose(HERE)
    return t.choose(level) if t.asked[1] == "F6" else t


def graze(invader, resident, hunter=None, **position):
    orange = [hunter | {"carnivores": [HERE]}] if hunter else [dome("Laurentia 2")]
    white = [resident | {"herbivores": [HERE]}]
    return invade("herbivore", invader, White=white, Orange=orange, **position)


def hunt(invader, resident, prey_size=1, **position):
    white, orange = [resident | {"carnivores": [HERE]}], [dome(HERE, size=prey_size)]
    return invade("carnivore", invader, White=white, Orange=orange, **position)


def verdict(t, level):
    """The winning colour, and the last rung that was climbed."""
    return t.at(HERE)[level].split()[0], [each for each in t.sections if each in RUNGS][-1]


@pytest.mark.parametrize(
    ("invader", "resident", "hunter", "position", "expected"),
    [
        (kind("armored"), organs("yellow", "green"), kind("flyer"), {}, ("Black", "G3")),
        (kind("armored"), organs("green"), None, {}, ("White", "G5")),
        (organs("red", "green"), organs("yellow"), dome(), {}, ("White", "G4")),
        (organs("red"), organs("yellow", "green"), dome(), FOREST, ("Black", "G4")),
        (organs("yellow"), organs("green"), None, {}, ("White", "G5")),
        (organs("green"), organs("white", size=3), dome(), {}, ("Black", "G5")),
        (organs("green"), organs("white"), None, ARID, ("White", "G5")),
        (organs(size=3, mutations=["bulk 1"]), organs("green", "green"), None, {}, ("Black", "G5")),
        (dome(), dome(size=2), None, {}, ("White", "G6")),
        (dome(), dome(), None, {}, ("Black", "G7")),
        (dome(), dome(mutations=["sucker 1"]), None, {}, ("White", "G7")),
    ],
)
def test_the_herbivore_ladder(invader, resident, hunter, position, expected):
    assert verdict(graze(invader, resident, hunter, **position), "herbivore") == expected


@pytest.mark.parametrize(
    ("invader", "resident", "position", "expected"),
    [
        (organs("yellow", size=4), organs("red", "red"), {}, ("Black", "H3")),
        (organs("yellow"), organs("red", size=4), FOREST, ("White", "H3")),
        (dome(), dome(size=4), {"prey_size": 2}, ("Black", "H4")),
        (dome(size=4), dome(size=2), {"prey_size": 3}, ("Black", "H5")),
        (organs("green"), dome(), {}, ("White", "H6")),
        (dome(mutations=["sucker 2"]), dome(), {}, ("Black", "H6")),
    ],
)
def test_the_carnivore_ladder(invader, resident, position, expected):
    t = hunt(invader, resident, **position)
    assert verdict(t, "carnivore") == expected
    assert t.at(HERE)["herbivore"] == "Orange archetype"


def test_a_carnivore_starves_when_inedible_prey_wins():
    t = graze(kind("armored"), dome(), kind("flyer"))
    assert t.at(HERE) == {"herbivore": "Black armored"}
    assert t.seats_of("H1") == ["Orange"]


def test_the_owner_settles_a_tie_between_herbivores():
    t = invade("herbivore", kind("flyer"), Black=[kind("armored", HERE)])
    assert t.asked == ("Black", "G7a")
    assert t.choose("Black armored").at(HERE) == {"herbivore": "Black armored"}


def test_the_owner_settles_a_tie_between_carnivores():
    t = invade("carnivore", kind("flyer"), Black=[dome(carnivores=[HERE])], White=[dome(HERE)])
    assert t.asked == ("Black", "H6a")
    assert t.choose("Black flyer").at(HERE)["carnivore"] == "Black flyer"


def test_a_losing_invader_may_shift_to_carnivore():
    t = graze(dome(), dome(size=2))
    assert t.asked == ("Black", "G8")
    assert t.choose("shift").at(HERE) == {
        "herbivore": "White archetype",
        "carnivore": "Black archetype",
    }


def test_a_shift_meets_the_resident_carnivore_in_a_contest():
    t = graze(organs("yellow", "yellow"), organs("yellow"), dome()).choose("shift")
    assert verdict(t, "carnivore") == ("White", "H3")


def test_a_losing_carnivore_never_shifts_down():
    t = hunt(organs("yellow"), dome("Gondwana 3"))
    assert "G8" not in t.sections
    assert t.species("White archetype")["herbivores"] == ["Gondwana 3"]
