"""A position is any one moment, as plain JSON."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bios_notebook as bios
from tests.core.helpers import board, bots_game, people, play, seek, texts, through_json


def assert_round_trip(game):
    position = game.position()
    assert through_json(position) == position
    twin = bios.new_game("origins", seed=99, position=through_json(position))
    assert (twin.position(), twin.decision, twin.seats) == (position, game.decision, game.seats)
    return twin


def test_every_moment_of_the_first_turns_round_trips():
    game = bots_game(3)
    for cursor in range(1, len(game.log)):
        assert texts(assert_round_trip(seek(game, cursor)).log)[-1] == texts(game.log)[-1]


@pytest.mark.parametrize("variants", [(), ("advanced",), ("random-map", "yrr")])
@given(share=st.integers(0, 999))
def test_any_moment_of_a_whole_game_round_trips(variants, share):
    game = bots_game(None, 5, 3, variants)
    assert_round_trip(seek(game, len(game.log) * share // 1000))


def test_a_final_position_is_a_finished_game_that_can_be_stored(tmp_path):
    game = bots_game(None)
    twin = assert_round_trip(game)
    twin.save(tmp_path / "end.json")
    for each in (twin, bios.load(tmp_path / "end.json"), bios.resume(twin.code())):
        assert (each.is_over, each.result, each.differs) == (True, game.result, [])


def test_play_from_a_position_goes_as_it_would_have():
    game = play(people(), 45)
    twin = bios.new_game("origins", seed=7, position=game.position())
    assert board(play(twin, 45)) == board(play(game, 45))


def test_a_position_is_the_callers_to_change():
    game = people()
    position = game.position()
    position["players"][game.seats[0]]["migrants"].clear()
    position["market"]["culture"].clear()
    assert game.position() == people().position()


def test_a_partial_position_differs_from_setup_only_as_stated():
    seat = people().seats[0]
    game = people(position={"phase": "activities", "players": {seat: {"energy": 5}}})
    assert board(game)["players"][seat]["energy"] == 5
    assert board(game)["market"] == board(people())["market"]


def test_a_moment_that_no_longer_follows_says_how_to_play_on():
    game = people()
    game.choose("skip")
    position = game.position()
    position["within"]["answers"][0][2] = "an option that was dropped"
    with pytest.raises(bios.BiosError, match="Delete its 'within'"):
        bios.new_game("origins", position=position)
    del position["within"]
    assert bios.new_game("origins", position=position).decision.seat == game.seats[0]


@pytest.mark.parametrize(
    ("position", "told"),
    [
        (["game.json"], "is a dict"),
        ({"format": 2}, "Upgrade"),
        ({"format": True}, "no valid format"),
        ({"game": "chess"}, "of 'chess'"),
        ({"within": 3}, "'within' is not valid"),
        ({"components": 3}, "must be a dict"),
        ({"epoch": 9}, "epoch"),
    ],
)
def test_a_wrong_position_says_why(position, told):
    with pytest.raises(bios.BiosError, match=told):
        people(position=position)
