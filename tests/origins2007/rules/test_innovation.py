"""Phase 1."""

import pytest

from tests.origins2007.rules.support import cities, idea, pool, public, struck, table, tracks

TALKER = {"brain": ["broca"]}


def test_era_i_actions_need_their_instincts():
    game = table(stacked=["Raft"])
    assert game.options == {"novel behavior", "done"}
    assert game.refusal("silverback") == "7.1.3"
    assert game.refusal("deal") == "14.1"
    assert game.choose("novel behavior").red["hand"] == ["Raft"]


def test_an_imitator_ransacks_only_eras_entered_and_otherwise_draws():
    assert table(TALKER, {"discards": ["Raft"]}).choose("imitator").red["hand"] == ["Raft"]
    game = table(TALKER, {"discards": ["Sails"]}, stacked=["Twine"]).choose("imitator")
    assert (game.red["hand"], game.green["discards"]) == (["Twine"], ["Sails"])


def test_an_eye_lifts_the_era_limit_on_ransacks():
    red = {"era": 2, "discards": ["eye"]}
    game = table(red, {"discards": ["Stirrups"]}, cards=[idea("eye", eye="yes")])
    assert game.choose("education").red["hand"] == ["Stirrups"]


def test_an_empty_deck_is_rebuilt_from_the_discards_of_its_era():
    game = table({}, {"discards": ["Sails", "Raft"]}, decks={"I": []}).choose("novel behavior")
    assert (game.red["hand"], game.green["discards"]) == (["Raft"], ["Sails"])
    assert table(TALKER, decks={"I": []}).refusal("novel behavior") == "7.1A"


def test_a_silverback_moves_two_units_and_adds_two_to_stability():
    game = table({"brain": ["broca", "wernicke", "limbic", "hindbrain"], "innovation": 5})
    game.choose("silverback", "done")
    assert tracks(game.red) == (7, 7)
    assert "+2" in game.said("7.1.3")[-1]
    assert game.asked == ("Red", "11.0")


def test_lexicalization_moves_a_brain_unit_to_an_adjacent_domain():
    game = table(TALKER).choose("lexicalization")
    assert game.refusal("Hindbrain") == "7.1.5"
    assert game.choose("Neocortex").red["brain"] == ["neocortex"]


def test_a_storyteller_resets_one_elder():
    assert pool(table(TALKER | {"consumers": 1}).choose("storyteller").red) == (1, 0)


def test_locution_on_the_last_brain_unit_opens_era_ii():
    game = table({"brain": ["wernicke"], "producers": 1}).choose("locution")
    assert (game.red["era"], pool(game.red), game.seats_of("10.0D")) == (2, (0, 1), ["Red"])


def test_a_baby_boom_needs_room_on_the_innovation_track():
    assert table({"era": 2, "innovation": 7}).refusal("baby boom") == "7.2.3"
    assert tracks(table({"era": 2, "innovation": 6}).choose("baby boom").red) == (7, 10)


def test_stimulation_resets_by_rank_and_a_spare_reset_can_be_given_away():
    red = {"era": 2, "consumers": 3, "metropolises": cities(2), "repertoire": ["information 2"]}
    game = table(red, {"consumers": 1}).choose("economic stimulation", "reset 2 Elders")
    game.choose("economic stimulation", "reset an Elder", "reset Green's Elder", "accept")
    assert (pool(game.red), pool(game.green)) == ((3, 0), (1, 0))


def test_a_golden_age_needs_energy():
    assert table({"era": 3, "energy": 1}).refusal("enter golden age") == "7.2.5"
    assert table({"era": 3, "energy": 2}).choose("enter golden age").red["golden"]


@pytest.mark.parametrize(("answer", "after"), [("allow", "PA"), ("lose an Elder", "AP")])
def test_a_revolution_swaps_identities_unless_an_elder_is_given_up(answer, after):
    game = table({"era": 3}, {"era": 2, "producers": 1}, {}).choose("revolution")
    assert game.refusal("Hobbit") == "7.2.6"
    game.choose("Peking Man", answer)
    assert game.red["identity"] + game.green["identity"] == after
    assert (pool(game.green)[0], game.now["this_turn"]["revolutions"]) == (answer == "allow", 1)


def test_espionage_shows_the_card_only_to_thief_and_victim():
    game = table({"era": 3}, {"hand": ["Raft", "Twine"]}, {}, stacked=["Twine"]).choose("espionage")
    assert (game.red["hand"], game.green["hand"]) == (["Twine"], ["Raft"])
    knows = {seat: "Twine" in repr(game.game.seen_by(seat).log) for seat in game.game.seats}
    assert knows == {"Red": True, "Green": True, "Blue": False}


@pytest.mark.parametrize(("answer", "suppressed"), [("allow", ["culture 1"]), ("block", [])])
def test_a_cold_war_suppresses_a_card_unless_blocked(answer, suppressed):
    green = {"producers": 1, "repertoire": ["culture 1"]}
    game = table({"era": 4}, green, variants="era-iv counterespionage").choose("cold war", answer)
    assert (game.green["suppressed"], pool(game.green)[1]) == (suppressed, answer == "block")


def test_vehicles_need_oil_and_never_advance_energy():
    red = {"era": 3, "energy": 4}
    assert table(red).refusal("vehicles") == "faq:22"
    game = table(red, {"metropolises": ["Arabia"], "oil_rights": ["Red"]}).choose("vehicles")
    assert "Energy" not in game.options
    assert game.choose("Maritime").red["maritime"] == 1


@pytest.mark.parametrize("slot", ["repertoire", "suppressed"])
def test_only_a_face_up_card_facilitates(slot):
    red = {"era": 2, "innovation": 6, slot: ["king"]}
    game = table(red, cards=[public("king", facilitates="silverback")])
    assert ("silverback" in game.options) == (slot == "repertoire")


def test_the_mercy_draw_is_for_a_brain_with_no_instinct():
    red = {"brain": ["broca", "wernicke", "neocortex", "limbic", "hindbrain"]}
    assert table(red).asked == ("Red", "11.0")
    game = table(red, variants="mercy-draw", stacked=["Raft"]).choose("novel behavior")
    assert (game.red["hand"], game.asked) == (["Raft"], ("Red", "9.0"))


def test_silverback_and_disease_are_not_explained_as_baby_booms():
    social = {"brain": ["broca", "wernicke"]}
    assert table(social | {"innovation": 7}).refusal("silverback") == "7.1.3"
    for game in (table(social | {"innovation": 5}).choose("silverback"), struck("disease 1")):
        assert game.red["innovation"] == 7
        assert "7.2.3" not in game.sections
