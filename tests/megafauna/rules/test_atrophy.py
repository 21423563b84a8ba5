"""D7 to D9. At setup the dark heart is 4 and the green heart 5."""

import pytest

from tests.megafauna.rules.support import dome, et, kind, mutation, table

CARDS = [
    mutation("fang"),
    mutation("lung", colour="yellow"),
    mutation("gut", colour="green"),
    mutation("fur", "white"),
    mutation("bulk", "red monster"),
    mutation("bare"),
    mutation("head", "red + anger head"),
    mutation("tail", "anger tail"),
    mutation("sucker", "haustorium 0", "haustorium 5"),
]


def struck(event, seats=("Black", "White"), **position):
    return table(seats, mutations=CARDS, events=[et(event)], **position)


def black(basal=0, *cards, **fields):
    return [dome("Siberia 6", basal=["blue"] * basal, mutations=list(cards), **fields)]


def test_a_mutagen_discards_the_eight_dealt_cards_and_keeps_the_deck_tops():
    before, t = table(mutations=CARDS).now["display"], struck("mutagen")
    assert set(t.now["gone"]) == {card for row in before.values() for card in row[:4]}
    for row, cards in t.now["display"].items():
        assert (cards[0], len(set(filter(None, cards)))) == (before[row][4], 5)


def test_a_species_at_its_limit_is_safe():
    assert struck("mutagen", Black=black(3, "fang")).cards("Black archetype") == {"fang": ["red"]}


def test_owners_shed_the_excess_in_player_order():
    white = [dome("Gondwana 3", basal=["red"] * 3, mutations=["gut", "head 1"])]
    t = struck("mutagen", ("White", "Black"), Black=black(3, "fang", "lung"), White=white)
    assert t.asked == ("Black", "D7g")
    t.choose("red cube from fang")
    assert (t.cards("Black archetype"), t.asked) == ({"lung": ["yellow"]}, ("White", "D7g"))


def test_too_many_basal_organs_kill_outright():
    t = struck("mutagen", Black=black(5, "fang"), White=[dome(carnivores=["Siberia 6"])])
    assert (t.species("Black archetype"), t.fallen) == (None, {("White archetype", "Siberia 6")})


@pytest.mark.parametrize(
    ("colour", "cards", "lives"),
    [
        ("Green", [], True),
        ("Black", [], False),
        ("Black", ["sucker 1"], True),
        ("Green", ["sucker 2"], False),
    ],
)
def test_green_and_a_haustorium_of_0_use_the_green_heart(colour, cards, lives):
    t = struck("mutagen", (colour, "White"), **{colour: black(5, *cards)})
    assert bool(t.species(f"{colour} archetype")) == lives


@pytest.mark.parametrize(("basal", "lives"), [(5, True), (6, False)])
def test_a_white_organ_raises_the_limit_by_two(basal, lives):
    t = struck("mutagen", Black=black(basal, "fur 1"))
    assert bool(t.species("Black archetype")) == lives


def test_giving_up_a_white_organ_takes_its_shield_with_it():
    t = struck("mutagen", Black=black(4, "fur 1", "fang", "lung"))
    assert t.choose("white cube from fur 1").cards("Black archetype") == {}


def test_a_species_that_needs_its_shield_keeps_it():
    t = struck("mutagen", Black=black(5, "fur 1", "fang", "lung"))
    assert t.cards("Black archetype") == {"fur": ["white"]}


@pytest.mark.parametrize(("basal", "size", "cards"), [(1, 3, {"bulk": []}), (4, 1, {})])
def test_a_monster_shrinks_its_species_and_goes_only_at_size_1(basal, size, cards):
    t = struck("mutagen", Black=black(basal, "bulk 1", size=6))
    while t.asked[1] == "D7g":
        t.choose("shrink for bulk 1")
    assert (t.species("Black archetype")["size"], t.cards("Black archetype")) == (size, cards)


def test_radiation_takes_one_plus_organ_of_the_owners_choice_and_its_card():
    t = struck("metabolism radiation", Black=black(0, "fang", "lung", "gut"))
    assert t.options == {"red cube from fang", "yellow cube from lung"}
    assert set(t.choose("yellow cube from lung").cards("Black archetype")) == {"fang", "gut"}
    assert t.now["gone"] == ["lung"]


def test_radiation_spares_basal_organs_other_colours_and_cards_with_no_organ():
    t = struck("darwinian radiation", Black=black(2, "fang", "bare 1"))
    assert t.species("Black archetype")["basal"] == ["blue", "blue"]
    assert t.cards("Black archetype") == {"fang": ["red"], "bare": []}


@pytest.mark.parametrize(("size", "after", "cards"), [(5, 4, {"bulk": []}), (1, 1, {})])
def test_radiation_shrinks_a_monster(size, after, cards):
    t = struck("metabolism radiation", Black=black(0, "bulk 1", size=size))
    assert (t.species("Black archetype")["size"], t.cards("Black archetype")) == (after, cards)


def test_a_personality_card_loses_its_cube_but_stays():
    angry = black(0, "head 1", "tail 1", personality=["head", "tail"])
    t = struck("metabolism radiation", Black=angry)
    assert t.cards("Black archetype") == {"head": [], "tail": []}
    assert t.species("Black archetype")["personality"] == ["head", "tail"]


def test_disease_kills_half_of_each_most_numerous_species_rounded_down():
    t = struck(
        "crowd disease",
        Black=[
            dome("Siberia 6", "Siberia 5", "Siberia 2"),
            kind("flyer", "Baltica 3", "Baltica 4"),
        ],
        White=[dome("Gondwana 3", "Gondwana 4", carnivores=["Siberia 6"])],
    )
    assert t.asked == ("Black", "D9")
    assert t.choose("Siberia 6 herbivore").fallen == {("White archetype", "Siberia 6")}
    t.choose("Siberia 6 carnivore, Endangered")
    assert [len(s["herbivores"]) for s in t.player("Black")["species"]] == [2, 2]
    assert (t.fallen, t.asked) == (set(), ("Black", "A2c"))


def test_disease_spares_a_species_of_one():
    assert struck("crowd disease").at("Siberia 6") == {"herbivore": "Black archetype"}
