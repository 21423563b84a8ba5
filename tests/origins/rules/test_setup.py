"""Setting up (C1, C2), and the order of turns (A)."""

import pytest

import bios_notebook as bios
from tests.games.recorder import saw
from tests.origins.rules.support import SEATS, brain, new, table

TRACKS = ("footprint", "energy", "metallurgy", "immunology", "maritime", "information")


def test_each_colour_starts_with_one_migrant_at_home():
    players = new(list(SEATS)).now["players"]
    homes = {colour: player["migrants"] for colour, player in players.items()}
    assert homes == {
        "Black": ["Zimbabwe"],
        "White": ["Spain"],
        "Orange": ["China"],
        "Green": ["Indonesia"],
    }
    assert not any(player["cities"] or player["elders"] for player in players.values())


def test_markers_start_on_their_first_boxes():
    game = new(["Black", "White"])
    assert [game.black[track] for track in TRACKS] == [1, 3, 1, 1, 0, 1]
    assert game.now["philosophy"] == "Start"


@pytest.mark.parametrize(
    ("variants", "pawns"),
    [
        ("", (4, 2, 1, 0)),
        ("advanced", (4, 2, 1, 0)),
        ("first-dispersal", (6, 0, 1, 0)),
        ("cooperative", (4, 2, 1, 0)),
        ("cooperative first-dispersal", (6, 0, 1, 0)),
        ("solitaire", (6, 0, 1, 0)),
        ("solitaire medium-deck", (4, 2, 1, 0)),
        ("solitaire short-deck", (4, 2, 1, 0)),
    ],
)
def test_starting_brain(variants, pawns):
    seats = ["Black"] if "solitaire" in variants else ["Black", "White"]
    assert brain(new(seats, variants).black) == pawns


@pytest.mark.parametrize(("players", "chits"), [(1, 32), (2, 32), (3, 20), (4, 16)])
def test_fewer_players_start_with_more_climate(players, chits):
    climate = new(players, "solitaire" if players == 1 else "").now["climate"]
    assert sum(map(len, climate.values())) == chits


@pytest.mark.parametrize(
    ("players", "variants", "section", "counts"),
    [
        (2, "", "C2g", "2, 2, 2 and 2"),
        (3, "", "C2g", "3, 3, 3 and 3"),
        (4, "", "C2g", "4, 3, 3 and 3"),
        (2, "advanced", "C2g", "4, 2, 2 and 2"),
        (4, "advanced", "C2g", "8, 3, 3 and 3"),
        (2, "first-dispersal", "C2g", "6, 2, 2 and 2"),
        (3, "first-dispersal", "C2g", "8, 3, 3 and 3"),
        (1, "solitaire short-deck", "C7c", "5, 4, 4 and 2"),
        (1, "solitaire medium-deck", "C7c", "8, 4, 4 and 2"),
        (1, "solitaire", "C7c", "10, 4, 4 and 2"),
        (2, "cooperative short-deck", "C9a", "4, 3, 3 and 2"),
        (2, "cooperative", "C9a", "6, 3, 3 and 2"),
        (2, "cooperative first-dispersal", "C9a", "8, 3, 3 and 2"),
        (3, "cooperative short-deck", "C9a", "3, 2, 2 and 1"),
        (4, "cooperative medium-deck", "C9a", "4, 2, 2 and 1"),
        (4, "cooperative first-dispersal", "C9a", "6, 2, 2 and 1"),
    ],
)
def test_size_of_the_challenge_deck(players, variants, section, counts):
    game = new(players, variants)
    assert counts in game.said(section)[0]
    assert game.now["challenges_left"] == int(counts.split(",")[0])


def test_the_market_has_nine_different_ideas():
    market = new(2).now["market"]
    assert list(market) == ["culture", "politics", "industry"]
    assert len({card for column in market.values() for card in column if card}) == 9


@pytest.mark.parametrize("count", [2, 3, 4])
def test_crowns_set_the_class_and_only_the_fourth_has_a_perk(count):
    game = new(count)
    by_crown = {player["crown"]: player for player in game.now["players"].values()}
    classes = [by_crown[number]["ruling"] for number in range(1, count + 1)]
    assert classes == ["industry", "politics", "culture", "industry"][:count]
    for number, player in by_crown.items():
        assert brain(player) == ((3, 3, 1, 0) if number == 4 else (4, 2, 1, 0))
    assert game.now["players"][game.asked[0]]["crown"] == 1


def test_turns_pass_clockwise_through_three_phases():
    game = table({}, {}, {}).choose(*["skip"] * 6)
    assert game.seats_of("A0a") == ["White", "Orange", "Black"]
    phases = [section for section in game.sections if section in ("A1", "A2", "A3")]
    assert phases[:4] == ["A1", "A2", "A3", "A1"]


@pytest.mark.parametrize(
    ("players", "variants", "section"),
    [
        (2, "yrr merfolk", "C1c"),
        (1, "yrr solitaire", "C7a"),
        (None, "solitaire cooperative", "C9"),
        (2, "solitaire", "C7"),
        (1, "", "C2"),
        (1, "cooperative", "C2"),
        (5, "", "C2"),
        (1, "solitaire short-deck medium-deck", "C2g"),
        (2, "cooperative short-deck first-dispersal", "C2g"),
        (2, "cooperative medium-deck first-dispersal", "C2g"),
    ],
)
def test_forbidden_combinations_name_their_section(players, variants, section):
    with pytest.raises(bios.IllegalChoice) as caught:
        new(players, variants)
    assert caught.value.rule == section
    saw("origins", [section])


@pytest.mark.parametrize(
    ("players", "variant", "needed"),
    [
        (2, "first-dispersal", "advanced"),
        (1, "solitaire", "advanced"),
        (2, "cooperative", "advanced"),
        (2, "random-map", "custom-map"),
        (1, "short-deck", "solitaire"),
        (3, "medium-deck", "cooperative"),
    ],
)
def test_a_variant_switches_on_what_it_needs(players, variant, needed):
    assert needed in new(players, variant).now["variants"]
