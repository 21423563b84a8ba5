"""Part J: what the icons of a promoted card do."""

import pytest

from tests.megafauna.rules.support import dome, et, kind, mutation, table

CARDS = [
    mutation("pact", "red + mutualism"),
    mutation("lure", horror="yes"),
    mutation("sting", "venom"),
    mutation("sucker", "haustorium 0", "haustorium 5"),
    mutation("head", "max 2 + red + anger head", "curiosity head"),
    mutation("horn", "anger head"),
    mutation("tail", "anger tail", "curiosity tail"),
    mutation("rump", "fear tail"),
    mutation("brain", "anger anger brain"),
    mutation("lobe", "anger fear brain", "anger anger brain"),
]
HERE = "Siberia 6"
HOSTING = {"mutations": ["pact 1"], "hosts": [{"card": "pact", "species": "White archetype"}]}


def play(seats=("Black", "White"), **position):
    return table(seats, mutations=CARDS, **position)


def promote(side, *promoted, personality=(), **position):
    """Black's dome promotes a card to this orientation."""
    cards = [*promoted, side.split()[0]]
    black = [dome(HERE, mutations=cards, personality=list(personality))]
    return play(Black=black, **position).choose("promote", side)


def test_mutualism_takes_an_unborn_or_a_newborn_from_a_predator_or_prey():
    t = promote("pact 1", White=[dome(carnivores=[HERE], newborn=1), kind("flyer", "Siberia 5")])
    assert t.options == {"Unborn White archetype", "Newborn White archetype"}
    t.choose("Newborn White archetype")
    assert t.species("Black archetype")["hosts"] == HOSTING["hosts"]
    assert t.species("White archetype")["newborn"] == 0


def test_a_species_with_no_creeple_to_spare_is_no_host():
    six = [f"{craton} {face}" for craton in ("Baltica", "Gondwana") for face in (3, 4, 5)]
    t = promote("pact 1", White=[dome(*six, carnivores=[HERE])])
    assert (t.species("Black archetype")["hosts"], len(t.said("J2a"))) == ([], 1)


@pytest.mark.parametrize(
    ("colour", "card", "hosts"),
    [("Green", "lure", 1), ("Green", "lure 1", 0), ("Black", "lure", 0)],
)
def test_green_reaches_any_species_with_an_unpromoted_horror_plant_card(colour, card, hosts):
    own = {colour: [dome(HERE, mutations=["pact"])]}
    t = play((colour, "White"), White=[dome("Gondwana 3", mutations=[card])], **own)
    assert len(t.choose("promote", "pact 1").species(f"{colour} archetype")["hosts"]) == hosts


def test_a_host_creeple_goes_home_when_its_species_dies():
    t = play(phase="burial", Black=[dome(HERE, **HOSTING)], White=[dome(endangered=["Siberia 3"])])
    assert (t.species("Black archetype")["hosts"], len(t.said("J2d"))) == ([], 1)


@pytest.mark.parametrize(("size", "starves"), [(1, True), (2, False)])
def test_new_venom_starves_a_predator_that_is_no_larger(size, starves):
    t = promote("sting 1", White=[dome(carnivores=[HERE], size=size)])
    assert bool(t.fallen) == starves


@pytest.mark.parametrize(("side", "number", "heart"), [("1", "0", "green"), ("2", "5", "dark")])
def test_a_haustorium_sets_the_skeletal_number_and_the_heart(side, number, heart):
    t = promote(f"sucker {side}")
    assert number in t.said("J5")[0]
    assert f"{heart} heart" in t.said("J5a")[0]


def test_a_head_and_a_tail_of_one_colour_may_form_an_emotion():
    t = promote("tail 1", "head 1")
    assert t.options == {"head 1 + tail 1 (anger)", "leave it as it is"}
    t.choose("head 1 + tail 1 (anger)")
    assert t.species("Black archetype")["personality"] == ["head", "tail"]


@pytest.mark.parametrize("side", ["rump 1", "horn 1"])
def test_a_head_matches_neither_another_colour_nor_another_head(side):
    t = promote(side, "head 1")
    assert (t.asked, len(t.said("J6a"))) == (("Black", "A2c"), 1)


def test_a_brain_can_be_inserted_but_no_card_ejected():
    t = promote("brain 1", "head 1", "tail 1", "horn 1", personality=["head", "tail"])
    assert t.options == {"head 1 + brain 1 + tail 1 (anger and anger)", "leave it as it is"}
    t.choose("head 1 + brain 1 + tail 1 (anger and anger)")
    assert t.species("Black archetype")["personality"] == ["head", "brain", "tail"]


def test_a_personality_has_only_one_head():
    t = promote("horn 1", "head 1", "brain 1", personality=["head", "brain"])
    assert (t.asked, len(t.said("J6c"))) == (("Black", "A2c"), 1)


def test_an_outgrown_personality_card_loses_only_its_cubes():
    angry = dome(HERE, size=2, mutations=["head 1", "tail 1"], personality=["head", "tail"])
    t = play(Black=[angry]).choose("resize", "grow")
    assert t.cards("Black archetype") == {"head": [], "tail": []}


def test_three_emotions_in_two_colours_are_language_and_end_the_game_with_the_turn():
    t = promote("rump 1", "head 1", "brain 1", "lobe 1", personality=["head", "brain", "lobe"])
    t.choose("head 1 + brain 1 + lobe 1 + rump 1 (anger, anger and fear)", "pass")
    assert t.asked == ("White", "A2c")
    # A Creeple, its Genotype, Medea, three Emotions and language.
    assert t.choose("pass").game.result.scores["Black"] == 1 + 1 + 1 + 3 + 3
    assert t.game.is_over


def test_three_emotions_of_one_colour_are_not():
    t = promote("tail 1", "head 1", "brain 1", "lobe 2", personality=["head", "brain", "lobe"])
    t.choose("head 1 + brain 1 + lobe 2 + tail 1 (anger, anger and anger)", "pass", "pass")
    assert (t.player("Black")["language"], t.game.is_over) == ("", False)


def test_curiosity_earns_a_tool_that_at_once_repels_hunters_of_its_shape():
    t = promote(
        "tail 2", "head 2", White=[kind("flyer", carnivores=[HERE], tools=["digging stick"])]
    )
    t.choose("head 2 + tail 2 (curiosity)")
    assert not any("digging stick" in option for option in t.options)
    t.choose("net, from hammerstone / net")
    assert [tool["face"] for tool in t.species("Black archetype")["tools"]] == ["net"]
    assert t.fallen == {("White flyer", HERE)}


@pytest.mark.parametrize("biome", ["Siberia 3", "Siberia south shelf"])
def test_a_diving_bell_lets_a_carnivore_follow_swimmers_but_not_graze_at_sea(biome):
    diver = dome("Siberia 2", size=4, newborn=1, tools=["diving bell"])
    t = play(phase="dispersal", Black=[diver], White=[kind("swimmer", biome)])
    assert t.refusal("Siberia 4") == "F3c"
    assert t.choose(biome).at(biome) == {
        "herbivore": "White swimmer",
        "carnivore": "Black archetype",
    }


def test_losing_the_card_loses_the_host():
    t = play(events=[et("metabolism radiation")], Black=[dome(HERE, **HOSTING)])
    assert t.species("Black archetype")["hosts"] == []
