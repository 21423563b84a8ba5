"""E1 and B7: taking a card from the Display, and the cubes that go on it."""

import pytest

from tests.megafauna.rules.support import dome, kind, mutation, table

RED = ["r1", "r2", "r3", "r4", "r5"]
BLUE = ["b1", "b2", "b3", "b4", "b5"]
CARDS = [
    *(mutation(name, horror="yes" if name == "r2" else "no") for name in RED),
    *(mutation(name, colour="blue", organs="2") for name in BLUE),
    mutation("head", "anger head"),
    mutation("brain", "anger anger brain"),
    mutation("tail", "anger tail"),
    mutation("to fear", "anger fear brain"),
    mutation("to anger", "fear anger brain"),
    mutation("spare"),
    mutation("bulk", "red monster"),
    mutation("wing", "flyer"),
]
SIX = ["Siberia 6", "Siberia 5", "Siberia 2", "Siberia 1", "Baltica 3", "Baltica 4"]


def shop(seats=("Black", "White"), **position):
    return table(seats, mutations=CARDS, display={"metabolic": RED, "Darwin": BLUE}, **position)


def feeling(*cards, living=1, extra=()):
    promoted = [f"{card} 1" for card in cards]
    return [dome(*SIX[:living], mutations=[*promoted, *extra], personality=list(cards))]


def test_a_card_goes_straight_to_the_tableau_with_its_plus_organs():
    t = shop().choose("mutate", "r1", "mutate", "b1")
    assert t.cards("Black archetype") == {"r1": ["red"], "b1": ["blue", "blue"]}


@pytest.mark.parametrize(("living", "slots"), [(6, 1), (5, 2), (3, 3), (1, 4)])
def test_the_unborn_limit_the_cost(living, slots):
    t = shop(Black=[dome(*SIX[:living])]).choose("mutate")
    assert t.options == {*RED[:slots], *BLUE[:slots]}
    assert t.refusal(RED[slots]) == "E1a"


def test_each_species_has_a_budget_of_its_own():
    t = shop(Black=[dome("Siberia 6"), kind("flyer", "Siberia 5")])
    t.choose("mutate", "r4", "Black archetype", "mutate", "b4")
    assert (list(t.cards("Black archetype")), list(t.cards("Black flyer"))) == (["r4"], ["b4"])


def test_populating_first_lowers_the_budget():
    assert shop().choose("populate", "mutate").refusal("r4") == "E1a"


def test_the_row_slides_and_refills_only_when_the_player_has_finished():
    t = shop().choose("mutate", "r2")
    assert t.now["display"]["metabolic"] == ["r1", "", "r3", "r4", "r5"]
    *kept, new = t.choose("pass").now["display"]["metabolic"]
    assert (kept, bool(new)) == (["r1", "r3", "r4", "r5"], True)


def test_green_needs_the_icon_for_a_metabolic_card_but_not_for_a_darwin_card():
    t = shop(("Green", "White")).choose("mutate")
    assert (t.options, t.refusal("r1")) == ({"r2", *BLUE[:4]}, "E1d")


def test_one_emotion_halves_the_cost_of_its_colour():
    t = shop(Black=feeling("head", "tail", living=5)).choose("mutate")
    assert t.options == {*RED[:3], *BLUE[:2]}
    assert "pays 2 instead of 4" in t.choose("r3").said("E1b")[0]


def test_two_emotions_make_every_card_of_their_colour_cost_1():
    t = shop(Black=feeling("head", "brain", "tail", living=6)).choose("mutate")
    assert t.options == {*RED, "b1"}
    assert "pays 1" in t.choose("r5").said("J6e")[0]


def test_an_emotion_gained_in_this_phase_gives_no_discount_yet():
    t = shop(Black=[dome(*SIX, mutations=["head 1", "tail"])])
    t.choose("promote", "tail 1", "head 1 + tail 1 (anger)", "mutate")
    assert t.refusal("r2") == "E1a"


def test_an_emotion_rearranged_away_gives_no_discount():
    t = shop(Black=feeling("to anger", "to fear", living=6, extra=["spare"]))
    t.choose("promote", "spare 1", "to fear 1 + to anger 1 (fear)", "mutate")
    assert t.refusal("r2") == "E1a"


def hoard(basal, *cards, **fields):
    return [dome("Gondwana 3", basal=["red"] * basal, mutations=list(cards), **fields)]


def test_with_the_pool_empty_a_plus_cube_is_stolen_first():
    t = shop(White=hoard(24, "spare", "bulk 1", size=3)).choose("mutate", "r1")
    assert (t.cards("Black archetype"), t.cards("White archetype")) == (
        {"r1": ["red"]},
        {"bulk": []},
    )
    assert t.species("White archetype")["size"] == 3


def test_a_monster_is_robbed_next_and_shrinks():
    victim = (
        shop(White=hoard(25, "bulk 1", size=3)).choose("mutate", "r1").species("White archetype")
    )
    assert (victim["size"], len(victim["basal"])) == (2, 25)


def test_a_basal_cube_is_stolen_last_and_its_species_survives():
    t = shop(White=hoard(25)).choose("mutate", "r1")
    assert len(t.species("White archetype")["basal"]) == 24


def test_a_daughter_takes_her_mothers_plus_cube_before_a_rivals_basal_one():
    t = shop(Black=[dome(*SIX[:2], mutations=["wing", "spare"])], White=hoard(23))
    t.choose("speciate", "Siberia 5 herbivore")
    assert (t.species("Black flyer")["basal"], t.cards("Black archetype")) == (["red"], {})
    assert len(t.species("White archetype")["basal"]) == 23
