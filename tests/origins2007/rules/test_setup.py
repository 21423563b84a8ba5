"""Setup, the end of the game, and positions."""

import pytest

import bios_notebook as bios
from tests.origins2007.rules.support import cities, new, pool, table, tracks


def letters(game):
    return [player["identity"] for player in game.now["players"].values()]


def test_three_players_get_the_advised_species_and_a_goes_first():
    game = new(3)
    first, second, third = letters(game)
    assert (first in "HP", second in "CN", third) == (True, True, "A")
    assert (game.now["seat"], game.blue["migrants"]) == ("Blue", ["Archaic Homo Sapiens"])
    assert (game.blue["brain"], game.blue["footprint"]) == (["broca", "neocortex", "wernicke"], 1)
    assert game.now["climate"] == ["Savanna", "Parkland", "Ice Age"]


def test_four_players_leave_out_n_or_a():
    assert len({"A", "N"} & set(letters(new(4)))) == 1


def test_a_chosen_species_cannot_be_chosen_again():
    game = new(2, "choose-species").choose("Hobbit")
    assert game.refusal("Hobbit") == "5.0.2"
    assert letters(game.choose("Peking Man")) == ["H", "P"]


def test_the_age_of_faith_starts_in_era_iii_after_one_climate_roll():
    game = new(2, "age-of-faith choose-species", chance="ask")
    game.choose("Cro-Magnon", "Peking Man", "4")
    assert (game.red["era"], game.red["footprint"], game.red["energy"]) == (3, 3, 2)
    assert (game.red["metropolises"], pool(game.red)) == (["Nubia"], (1, 0))
    assert game.green["migrants"] == ["India", "Peking Man"]
    assert game.now["climate"] == ["Savanna", "Jungle", "Ice Age"]


@pytest.mark.parametrize(("variants", "era", "elders"), [("", 3, 2), ("era-iv", 4, 3)])
def test_the_last_dark_age_ends_the_game_and_era_iv_doubles_producers(variants, era, elders):
    red = {"identity": "N", "era": era, "golden": True, "producers": 1, "consumers": 1}
    red |= {"repertoire": ["culture 1", "culture 3", "information 2"], "population": 8}
    game = table(red, phase="stability", dice=[1], variants=variants)
    game.choose(f"Era {'V' if variants else 'IV'} Dark Age")
    assert tracks(game.red) == (7, 8)
    assert game.game.result.scores["Red"] == elders + 4 + 1 + 2
    assert (game.game.result.winners, game.game.result.finished) == (["Red"], True)


def test_a_small_position_fills_in_what_follows():
    game = table(
        {"era": 2, "metropolises": cities(2), "producers": 2, "suppressed": ["culture 1"]},
        {"master": "Red"},
        climate=["Desert"],
        decks={"I": ["Raft"]},
    )
    assert (game.red["brain"], tracks(game.red)) == ([], (24 - 6 - 3 - 2 - 9, 9))
    assert (game.red["repertoire"], game.green["migrants"]) == (["culture 1"], [])
    assert game.now["climate"] == ["Desert", "Parkland", "Ice Age"]
    assert game.choose("invention", "Era I").red["hand"] == ["Raft"]
    assert bios.new_game("origins2007", position=game.now).position() == game.now


@pytest.mark.parametrize(
    ("red", "more", "complaint"),
    [
        ({"innovation": 1, "population": 1}, {}, "not 24"),
        ({"hand": ["Raft"], "discards": ["Raft"]}, {}, "2 places"),
        ({"hand": ["Rafts"]}, {}, "Did you mean 'Raft'"),
        ({"migrants": ["Red Sea"]}, {}, "no Migrant can live"),
        ({"migrants": ["Peking Man"]}, {}, "a spot holds one"),
        ({"era": 4}, {}, "Era IV"),
        ({"era": 2, "brain": ["broca"]}, {}, "no Brain Unit"),
        ({"master": "Green", "metropolises": cities(1)}, {}, "no Metropolis"),
        ({"repertoire": ["Raft"]}, {}, "an Idea card"),
        ({"identity": "P"}, {}, "same Brain map"),
        ({"species": ["A"]}, {}, "species"),
        ({"elders": 1}, {}, "unknown key"),
        ({}, {"climate": ["Desert", "Savanna"]}, "one face"),
        ({}, {"dice": [7]}, "dice"),
        ({}, {"decks": {"IV": []}}, "deck for Era"),
        ({}, {"phase": "setup"}, "nothing placed"),
    ],
)
def test_an_impossible_position_says_why(red, more, complaint):
    with pytest.raises(bios.BiosError, match=complaint):
        table(red, **more)
