"""The rulebook's two example turns, 16.0 and 23.0, replayed to the results that it states.

The counts of units on tracks are model-labelled: they follow from its moves.
"""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from tests.origins2007.walks import GAME, Walk

ALEXANDER, HINDUS, PERSIA = "Red", "Black", "Blue"


@pytest.fixture(scope="module")
def conquest():
    return Walk("alexander")


@pytest.fixture(scope="module")
def opening():
    return Walk("first-turn")


def test_alexander_enters_the_golden_age_and_the_iron_age(conquest):
    assert conquest.facts("7.0", "units", "count") == (5, 2)
    drawn = conquest.after("8.0")[ALEXANDER]
    assert (drawn.era, drawn.golden, drawn.hand) == (3, True, ["Hoplite Phalanx"])
    assert conquest.after("10.0").stages(ALEXANDER, "energy", "metallurgy") == (2, 3)


def test_alexander_cannot_fail_and_doubles_his_actions(conquest):
    assert conquest.first("10.0", text="Even a 1 is enough") < conquest.first("11.0")
    assert conquest.facts("11.0", "count") == (3,)
    assert conquest.after("11.0", text="6 left").pool(ALEXANDER) == (0, 3)


def test_alexander_crosses_straits_and_wins_by_two_to_one(conquest):
    assert conquest.facts("11.0.6", "spot_from", "spot") == ("Scythia", "Maracanda")
    assert conquest.ways()[0] == 3
    assert conquest.facts("faq:19", "other", "mine", "theirs") == (HINDUS, 2, 1)
    lured = conquest.after("3.0E")
    assert lured.state.migrants["Maracanda"] == ALEXANDER
    assert (lured[ALEXANDER].elders, lured[HINDUS].elders) == (4, 0)


def test_alexander_takes_both_metropolises_by_metallurgy_alone(conquest):
    assert conquest.after("12.0").units(ALEXANDER) == conquest.start.units(ALEXANDER) + 5
    for place, settler in (("Babylon", "Ust-Urt Island"), ("Arabia", "Memphis")):
        strengths = conquest.facts("12.0A", "mine", "theirs", text=f"takes {place}")
        assert strengths == ("4 (3 Migrants + 1 for Metallurgy)", "3 (Footprint 3)")
        assert conquest.facts("12.0A", "spot", text=f"Metropolis in {place}") == (settler,)
    assert conquest.after("13.0").metropolises(ALEXANDER) >= {"Babylon", "Arabia"}
    assert not conquest.end[PERSIA].master


def test_only_afghanistan_starves_and_one_removal_cures_it(conquest):
    assert conquest.facts("13.0A", "crowds") == (("4 in Afghanistan",),)
    assert len(conquest.steps("13.0A")) == 1
    before, after = conquest.after("13.0"), conquest.after("6.0")
    assert before.migrants(ALEXANDER) - after.migrants(ALEXANDER) == {"Maracanda"}
    assert (after.units(ALEXANDER), after[ALEXANDER].population) == (7, 2)


def test_alexanders_next_turn_sinks_into_era_iv(conquest):
    assert conquest.facts("7.2.3", "population", text="slides") == (6,)
    assert conquest.after("10.0A").units(ALEXANDER) - conquest.end.units(ALEXANDER) == 3
    end = conquest.end[ALEXANDER]
    assert (end.era, end.golden, end.face_up) == (4, False, [])
    assert conquest.end.state.seat != ALEXANDER


def test_the_first_turn_starts_from_the_ordinary_setup(opening):
    dealt = bios.new_game(GAME, 2, seed=1, variants=["choose-species"])
    dealt.choose("Archaic Homo Sapiens")
    dealt.choose("Peking Man")
    assert session_of(dealt).state.players == opening.start.state.players


def test_player_a_can_only_draw_and_only_play_the_right_side(opening):
    assert opening.facts("7.0", "count") == (1,)
    assert opening.asked("novel behavior") == ["novel behavior", "done"]
    assert opening.after("8.0", text="no catastrophe")["Red"].hand == ["Raft"]
    assert opening.passed_over("left side") == ["9.3A"]
    assert opening.refusal("done", instead_of="encephalize social") == "9.3"
    assert "done" in opening.asked("fecundity decrease")


def test_one_unit_goes_from_the_brain_over_both_tracks_to_the_map(opening):
    moments = [opening.start, opening.after("9.4"), opening.after("9.3K"), opening.end]
    assert [each.tracks("Red") for each in moments] == [(6, 9), (7, 9), (6, 10), (6, 9)]
    assert opening.end["Red"].brain == ["broca", "wernicke"]
    assert opening.end["Red"].discards == ["Raft"]


def test_player_a_rolls_nothing_moves_five_east_and_starves_nobody(opening):
    world = opening.session.engine.kit.map
    assert opening.steps("10.0", text="smiley")
    assert (opening.facts("11.0", "count"), opening.ways()) == ((1,), [5])
    camel = world.below(world.hex_of["Bactrian Camel"])
    assert opening.end.migrants("Red") == {world.homes["A"], camel}
    assert (opening.steps("12.0A"), opening.end.state.seat) == ([], "Green")


@pytest.mark.parametrize("name", ["alexander", "first-turn"])
def test_a_sample_game_flags_the_books_slips(name):
    assert bios.scenarios(GAME)[name].erratum
