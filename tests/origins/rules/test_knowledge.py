"""Knowledge actions (G1 to G4), inventions (J2) and culls (G9f)."""

import pytest

from tests.origins.rules.support import acting, cities, city, foundation, idea, table

ON_C1 = {"elders": ["c1"]}


def placard(*players, **more):
    """Black's activities, waiting at the lower placard row."""
    return table(*players, phase="activities", **more)


def invented(cells, black=None, *others, cards=(), **more):
    black = ON_C1 | (black or {})
    return placard(black, *others, cards=[idea("c1", **cells), *cards], **more).choose("invent")


@pytest.mark.parametrize(("information", "free_will", "placed"), [(2, 3, 2), (3, 2, 2), (1, 3, 1)])
def test_specializing_is_limited_by_information_and_free_will(information, free_will, placed):
    game = placard({"information": information, "free_will": free_will}, {"elders": ["p2"]})
    game.choose("specialize", *["p2"] * placed)
    assert (game.black["elders"], game.asked) == (["p2"] * placed, ("Black", "F"))


def test_specializing_may_stop_early_but_places_at_least_one():
    game = placard({"information": 2, "free_will": 2}).choose("specialize")
    assert "stop" not in game.options
    assert game.choose("c1", "stop").black["free_will"] == 1


def test_specializing_needs_free_will():
    assert placard(ON_C1).refusal("specialize") == "G1"


@pytest.mark.parametrize(
    ("mine", "theirs", "legal"),
    [
        (["c1"], [], True),
        (["c2"], [], False),
        (["c2"], ["c2"], True),
        (["c3"], ["c3"], False),
        (["c3", "c3"], ["c3"], True),
        (["p3"], ["c1"], False),
    ],
)
def test_inventing_needs_the_rows_number_of_elders_and_one_of_your_own(mine, theirs, legal):
    game = placard({"elders": mine}, {"elders": theirs})
    assert "invent" in game.options if legal else game.refusal("invent") == "G2a"


def test_every_elder_goes_home_and_each_player_takes_the_eureka_once():
    game = invented(
        {"eureka": "metallurgy + energy"}, {}, {"elders": ["c1", "c1"]}, {}, variants=""
    )
    players = game.now["players"].values()
    assert [(p["metallurgy"], p["energy"]) for p in players] == [(2, 4), (2, 4), (1, 3)]
    assert not any(p["elders"] for p in players)
    assert game.white["free_will"] == 2
    assert (game.now["gone"], game.now["market"]["culture"]) == (["c1"], ["", "c2", "c3"])


def test_the_inventor_goes_first_and_the_copycats_clockwise():
    game = invented({"eureka": "demagogue"}, {}, ON_C1, ON_C1)
    game.choose("Tradition", "Pacifist", "Unity")
    assert game.seats_of("G9h") == ["Black", "White", "Orange"]


def test_a_kept_idea_can_be_used_in_the_same_turn():
    game = invented({"row": "maritime"}).choose("keep", "skip", "maritime")
    assert (game.black["ideas"], game.black["maritime"]) == (["c1"], 1)


def test_an_idea_may_be_discarded_at_will():
    game = invented({}).choose("discard")
    assert (game.black["ideas"], game.now["lore"]) == ([], ["c1"])


@pytest.mark.parametrize(
    ("cells", "black", "section"),
    [
        ({"requirement": "menopause"}, {"emotions": 3}, "J2a"),
        ({"requirement": "menopause"}, {"emotions": 2}, None),
        ({"requirement": "energy 5"}, {"energy": 4}, "J2b"),
        ({"requirement": "energy 5", "eureka": "energy"}, {"energy": 4}, None),
        ({"requirement": "any city"}, {}, "J2b"),
        ({"requirement": "any city"}, {"cities": cities(1)}, None),
        ({"requirement": "war animal city"}, {"cities": [city("Pampas", "guanaco")]}, "J2b"),
        (
            {"requirement": "metal city / war animal city"},
            {"cities": [city("Altai", "horse")]},
            None,
        ),
        ({"sides": "culture industry"}, {}, "J2c"),
    ],
)
def test_keeping_takes_the_requirement_and_the_ruling_colour(cells, black, section):
    game = invented(cells, black)
    if section:
        assert (game.now["lore"], section in game.sections) == (["c1"], True)
    else:
        assert game.options == {"keep", "discard"}


def test_an_idea_over_the_limit_costs_any_one_and_its_emissaries():
    game = invented({}, {"ideas": ["tool"]}, {"emissaries": ["tool"]}, cards=[idea("tool")])
    assert (game.choose("keep").asked, game.options) == (("Black", "J2e"), {"tool", "c1"})
    game.choose("tool")
    assert (game.black["ideas"], game.now["lore"]) == (["c1"], ["tool"])
    assert game.white["emissaries"] == []


def test_the_idea_limit_is_read_after_the_eureka():
    game = invented({"eureka": "information"}, {"ideas": ["tool"]}, cards=[idea("tool")])
    assert game.choose("keep").black["ideas"] == ["tool", "c1"]


def test_a_cull_takes_one_idea_that_is_old_enough_from_copycats_too():
    cards = [idea(epoch, epoch=epoch) for epoch in ("I", "II", "III")] + [idea("theirs")]
    black = {"ideas": ["I", "II", "III"], "information": 4}
    game = invented({"eureka": "cull II"}, black, ON_C1 | {"ideas": ["theirs"]}, cards=cards)
    assert (game.options, game.refusal("III")) == ({"I", "II"}, "G9f")
    game.choose("II", "keep")
    assert (game.black["ideas"], game.now["lore"]) == (["I", "III", "c1"], ["II", "theirs"])


def test_a_cull_never_takes_the_new_idea():
    assert invented({"eureka": "cull I"}).choose("keep").black["ideas"] == ["c1"]


@pytest.mark.parametrize(("before", "after"), [(2, 3), (6, 6)])
def test_a_library_recalls_as_many_elders_as_information(before, after):
    game = placard({"information": before, "elders": ["c3"] * (before + 1)}).choose("library")
    assert (game.black["information"], game.black["elders"]) == (after, ["c3"])


def test_emissaries_do_not_pay_for_a_library():
    black = {"information": 2, "elders": ["c1"], "emissaries": ["tool"]}
    assert placard(black, {"ideas": ["tool"]}, cards=[idea("tool")]).refusal("library") == "G3"


@pytest.mark.parametrize(("option", "section"), [("invent", "J5f"), ("library", "J5g")])
def test_the_advanced_game_has_knowledge_actions_on_cards(option, section):
    game = acting(option, ON_C1).choose(option)
    assert (game.black["elders"], section in game.sections) == ([], True)


def test_an_election_needs_a_pawn_to_recall():
    assert placard().refusal("elect") == "G4"


def test_electing_the_same_class_quells_and_goes_on_upward():
    black = {"elders": ["c1", "c2"], "dissidents": ["Crown"], "cities": cities(1)}
    game = placard(black).choose("elect", "politics", "Ural")
    assert (game.black["elders"], game.black["dissidents"], game.black["cities"]) == ([], [], [])
    assert game.options == {"spread", "skip"}


def test_a_new_class_resumes_at_the_lower_row_with_no_second_election():
    black = ON_C1 | {"foundations": {"culture": ["idle"]}}
    game = placard(black, cards=[foundation("idle")]).choose("elect", "culture")
    assert (game.options, game.refusal("elect")) == ({"specialize", "skip"}, "G4b")
