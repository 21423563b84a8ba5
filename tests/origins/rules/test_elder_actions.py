"""Elder actions (J5) and Emissaries (F0f)."""

import pytest

from tests.origins.rules.support import acting, foundation, idea, table

TOOLS = [idea("tool"), idea("toy")]
HOST = {"ideas": ["tool", "toy"], "information": 2}
LORE = [
    idea("red", sides="industry politics", eureka="energy"),
    idea("white", sides="culture politics", eureka="energy"),
    idea("foreign", sides="industry culture"),
    idea("hard", sides="industry politics", requirement="maritime 2"),
]


def hosting(row):
    """Black is at an Idea with this row, which bears a White and an Orange Emissary."""
    guest = {"emissaries": ["tool"]}
    game = table({"ideas": ["tool"]}, guest, guest, phase="activities", cards=[idea("tool", row)])
    return game.choose("skip", "skip")


def test_exogamy_sends_a_free_will_pawn_to_an_idea_that_has_none_of_yours():
    black = {"emissaries": ["tool"], "free_will": 1}
    game = acting("exogamy", black, HOST, {"emissaries": ["toy"]}, cards=TOOLS).choose("exogamy")
    assert (game.black["emissaries"], game.black["free_will"]) == (["tool", "toy"], 0)


def test_exogamy_needs_a_free_pawn_and_a_rivals_idea():
    assert acting("exogamy", {"free_will": 0}, HOST, cards=TOOLS).refusal("exogamy") == "J5a"
    assert acting("exogamy", HOST, cards=TOOLS).refusal("exogamy") == "J5a"


def test_emissaries_negotiate_clockwise_between_the_action_and_its_consequent():
    game = hosting("energy > metallurgy").choose("energy > metallurgy")
    assert game.asked[0] == "White"
    assert game.refusal("learn metallurgy") == "glossary:negotiation"
    game.choose("learn energy", "decline")
    assert (game.white["energy"], game.orange["energy"], game.black["metallurgy"]) == (4, 3, 2)
    assert game.white["emissaries"] == ["tool"]


def test_a_skipped_idea_pays_no_emissary():
    assert "F0f" not in hosting("energy").choose("skip").sections


def test_racism_sends_an_emissary_home_without_its_negotiation():
    game = hosting("racism").choose("racism", "White Emissary on tool")
    assert (game.white["emissaries"], game.white["free_will"]) == ([], 1)
    assert game.asked == ("Orange", "glossary:negotiation")


def test_racism_needs_an_emissary():
    assert acting("racism").refusal("racism") == "J5b"


def test_a_cold_war_costs_a_pawn_and_strikes_only_lower_welfare():
    game = acting("cold war", {"elders": ["c1"], "immunology": 2}, {"metallurgy": 2}, {})
    game.choose("cold war")
    assert (game.white["dissidents"], game.orange["dissidents"]) == ([], ["Crown"])
    assert game.black["elders"] == []


@pytest.mark.parametrize("black", [{"elders": ["c1"]}, {"metallurgy": 2}])
def test_a_cold_war_needs_both_a_pawn_and_a_lead(black):
    assert acting("cold war", black).refusal("cold war") == "J5c"


def test_an_artisan_places_one_pawn_whatever_the_information():
    game = acting("artisan", {"free_will": 3, "information": 3}).choose("artisan", "i1")
    assert (game.black["elders"], "invent" in game.options) == (["i1"], True)
    assert acting("artisan", {"free_will": 0}).refusal("artisan") == "J5d"


def test_a_constitution_turns_a_foundation_and_frees_its_dissident():
    black = {"foundations": {"politics": ["old"]}, "dissidents": ["old"], "elders": ["c1"]}
    game = acting("constitution", black, cards=[foundation("old", dissent="yes")])
    black = game.choose("constitution", "old").black
    assert (black["foundations"]["culture"], black["ruling"]) == (["old"], "politics")
    assert (black["dissidents"], black["elders"]) == ([], ["c1"])


def test_a_foundation_turned_into_the_ruling_class_waits_a_turn():
    black = {"foundations": {"culture": ["idle"]}}
    game = acting("constitution", black, cards=[foundation("idle")]).choose("constitution", "idle")
    assert game.black["foundations"]["politics"] == ["deed", "idle"]
    assert game.options == {"specialize", "skip"}


def searching(verb, information=2):
    black = {"ideas": ["tool"], "information": information}
    return acting(verb, black, cards=[*LORE, *TOOLS], lore=[c["name"] for c in LORE]).choose(verb)


@pytest.mark.parametrize(
    ("verb", "section", "found", "other"),
    [("science", "J5h", "red", "white"), ("pseudoscience", "J5i", "white", "red")],
)
def test_a_search_of_lore_adds_the_oldest_idea_with_no_eureka(verb, section, found, other):
    game = searching(verb)
    assert game.options == {found, "take nothing"}
    assert (game.refusal(other), game.refusal("foreign")) == (section, "J2c")
    assert "J2b" in game.reasons("hard")
    game.choose(found)
    assert (game.black["ideas"], game.black["energy"]) == ([found, "tool"], 3)
    assert set(game.now["lore"]) == {other, "foreign", "hard"}


def test_a_search_of_lore_obeys_the_idea_limit():
    assert searching("science", information=1).choose("red").asked == ("Black", "J2e")


def test_an_empty_lore_deck_cannot_be_searched():
    assert acting("science").refusal("science") == "J5h"
