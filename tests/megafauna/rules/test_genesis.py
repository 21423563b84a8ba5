"""C2 and C3: starting from a game of Bios: Genesis."""

import pytest

import bios_notebook as bios
from tests.megafauna.rules.support import Table, et, kind, table

# A count for each of red, yellow, green and blue.
NONE = ("0", "0", "0", "0")


def start(*seats, variants=()):
    chosen = ["from-genesis", "historical-order", *variants]
    return Table(bios.new_game("megafauna", players=list(seats), seed=1, variants=chosen))


@pytest.mark.parametrize(
    ("colour", "names", "section"),
    [
        ("Green", ["mosses", "mushrooms", "Dickinsonia", "seaweed"], "C2a"),
        ("Orange", ["snails", "earthworms", "lamp shells", "flatworms"], "C2b"),
        ("Black", ["eurypterids", "insects", "trilobites", "arrow worms"], "C2c"),
        ("White", ["amphibians", "sea stars"], "C2d"),
    ],
)
def test_each_macroorganism_has_its_colour(colour, names, section):
    t = start(colour, "Green" if colour == "White" else "White")
    either = ["velvet worms", "Opabinia"] if colour in ("Orange", "Black") else []
    assert t.options == {*names, *either, "one of a rival's colour", "none"}
    assert t.choose(names[0]).seats_of(section) == [colour]


def test_a_land_macroorganism_hands_on_organs_bionts_and_a_fossil():
    t = start("Black", "White").choose("velvet worms", "none", "1", "0", "0", "1")
    species = t.choose("0", "2", "0", "0", "no").species("Black archetype")
    assert (species["basal"], species["herbivores"]) == (["blue", "red"], ["Siberia 6"])
    assert list(t.cards("Black archetype").values()) == [["yellow"], ["yellow"]]
    assert t.player("Black")["fossils"] == ["Macroorganism"]


def test_two_organs_of_a_colour_make_one_white_once_for_each_colour():
    t = start("Black", "White").choose("insects", "none", "4", "2", "1", "0", "convert", "convert")
    assert t.species("Black archetype")["basal"] == ["green", "red", "red", "white", "white"]
    assert t.asked == ("Black", "C2f")


def test_a_marine_macroorganism_is_a_bare_swimmer_in_any_sea():
    t = start("Black", "White").choose("trilobites", "none")
    assert t.refusal("Siberia 1") == "C2g"
    [species] = t.choose("Laurentia 5", "no").player("Black")["species"]
    assert (species["shape"], species["herbivores"], species["basal"]) == (
        "swimmer",
        ["Laurentia 5"],
        [],
    )


def test_its_first_resize_makes_a_kiwi_and_no_fossil():
    t = table(Black=[kind("swimmer", "Siberia 1", genotype="marine Archetype")])
    t.choose("resize", "grow")
    assert (t.at("Siberia 1"), t.player("Black")["fossils"]) == (
        {"herbivore": "Black archetype"},
        [],
    )


def test_the_loser_of_a_colour_clash_keeps_its_realm_in_another_colour():
    t = start("White", "Black").choose("amphibians", "one of a rival's colour")
    assert t.options == {"sea stars", "none"}
    t.choose("sea stars", *NONE, *NONE, "Siberia 3")
    assert t.at("Siberia 3") == {"herbivore": "Black swimmer"}


def test_a_player_with_no_macroorganism_takes_only_free_cards_at_first():
    t = start("Black", "White").choose("none", "none", "mutate")
    display = t.now["display"]
    assert t.options == {display["metabolic"][0], display["Darwin"][0]}
    assert t.refusal(display["Darwin"][1]) == "C2j"


def test_an_endosymbionts_owner_starts_with_a_host_creeple():
    t = start("Black", "White").choose("insects", "none", *NONE, *NONE, "yes")
    assert t.species("White archetype")["hosts"] == [
        {"card": "Archetype", "species": "Black archetype"}
    ]


def test_a_solo_win_goes_on_to_solitaire_on_earth():
    t = start("Black", variants=["solitaire-earth"])
    t.choose("Siberia 2", "Siberia 5", "insects", "Siberia 2", "1", "0", "0", "0", *NONE)
    assert t.at("Siberia 2") == {"plant": "Green archetype", "herbivore": "Black archetype"}
    assert (t.species("Black archetype")["basal"], "K3f" in t.sections) == (["red"], False)


@pytest.mark.parametrize(
    ("variant", "happens"), [("genesis-lost", True), ("solitaire-earth", False)]
)
def test_after_a_solo_loss_the_first_turns_events_happen(variant, happens):
    assert table(("Black",), [variant], turn=1, events=[et("windy")]).now["windy"] == happens
