"""The one-click answers: right in known positions, sound at any cursor, and free of secrets."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.guide import guide_of
from bios_notebook.games import find
from tests.origins2007.rules.support import acting, cities, idea, table

RULESET = find("origins2007")
REPLIES = RULESET.tutor().replies
TURN, ENDING, JOURNEYS, GROWTH, THREATS, STANDINGS = REPLIES


def reply(game, question, seat="Red"):
    session = session_of(game)
    return REPLIES[question](session.engine.kit, session.state, session.ask, seat)


def told(played, question, seat="Red"):
    return " ".join(line.text for line in reply(played.game, question, seat).lines)


def bots_playing(players, variants="", turns=40):
    bots = ["greedy", "random"] * 3
    game = bios.new_game(
        "origins2007", players, 2, variants=variants.split(), bots=bots[:players], turn_cap=turns
    )
    game.step("game")
    return game, session_of(game)


@pytest.mark.parametrize(
    ("players", "variants"),
    [(5, "recommended toba"), (3, "age-of-faith"), (1, "solo-card-loss"), (2, "choose-species")],
)
def test_every_reply_is_short_changes_nothing_and_needs_no_secret(players, variants):
    _, session = bots_playing(players, variants)
    guide, kit, end = guide_of(RULESET), session.engine.kit, session.cursor
    for cursor in [1, 3, *range(20, end, end // 12), end - 1, end]:
        session.seek(cursor)
        state, ask, seat = session.state, session.ask, kit.seats[cursor % players]
        before, ask = RULESET.describe(kit, state), ask and ask.seen_by(seat)
        for answer in REPLIES.values():
            whole, seen = (answer(kit, s, ask, seat) for s in (state, state.seen_by(kit, seat)))
            assert repr(whole) == repr(seen) and 1 <= len(seen.lines) <= 11
            assert all(guide[line.rule] and line.text.endswith((".", "?")) for line in seen.lines)
            assert answer(kit, state.seen_by(kit, None), ask, seat).lines
        assert RULESET.describe(kit, state) == before


def test_the_turn_names_the_phase_and_what_follows():
    said = told(acting({"population": 8, "producers": 1}), TURN, "Green")
    assert "Phase 5 of 7" in said and "Red has 2 actions left" in said
    assert "Phase 6" in said and "Phase 4" not in said and "Green plays next" in said


def test_the_risk_of_chaos_counts_only_the_best_face_up_card():
    red = {
        "era": 2,
        "golden": True,
        "population": 5,
        "metropolises": cities(6),
        "repertoire": ["administration 1", "administration 2"],
        "suppressed": ["administration 3"],
    }
    said = told(table(red), ENDING)
    assert "total 4 or more, with +2" in said and "risk of Chaos is 1 in 6" in said
    assert "3 of 7 Map Units" in said and "the Era III Dark Age" in said


def test_one_migrant_relieves_three_hexes_as_in_the_rulebook():
    board = session_of(table().game).engine.kit.map
    around = [side.to for side in board.hexsides["Nicaea"]]
    red = {"migrants": ["Nicaea", *around], "footprint": 2, "immunology": 2}
    played = acting(red, climate=["Tropical Age"])
    assert "The smallest loss is 1 unit: the Migrant on Nicaea." in told(played, ENDING)
    hexes = {f"hex:{name}" for name in board.touching["Nicaea"]}
    assert hexes < set(reply(played.game, ENDING).marks)


def test_the_marked_spots_are_the_peaceful_ones_without_a_warning():
    game, session = bots_playing(4, turns=16)
    nodes = [node for node in session.line if node.ask and node.ask.topic == "destination"]
    for node in nodes:
        session.seek(node.end)
        ask = session.ask
        warned = RULESET.scene(session.engine.kit, session.state, ask, None).option_warnings
        safe = [o for o in ask.options if o.name not in warned and not o.name.startswith("attack")]
        assert set(reply(game, JOURNEYS, ask.seat).marks) == {o.thing for o in safe if o.thing}
    assert nodes


def test_a_slave_is_told_that_slaves_never_move():
    played = table({"master": "Green"})
    assert "slaves never move" in told(played, JOURNEYS)
    assert "A slave owns no Metropolis" in told(played, GROWTH)


def test_growth_names_the_limit_and_only_a_playable_side():
    cards = [
        idea("open", "elder gain"),
        idea("shut", "elder gain", "fecundity decrease", requirement="maritime 3"),
    ]
    red = {"era": 3, "metropolises": cities(1), "consumers": 1, "hand": ["open", "shut"]}
    said = told(table(red, cards=cards), GROWTH)
    assert "the limit is 2, so there is room for 1 more" in said
    assert '"open" in hand' in said and "shut" not in said
    assert "needs Energy 2, and Red is at 0" in said and "takes 3 Population Actions" in said


@pytest.mark.parametrize(("immunology", "fate"), [(0, "the Metropolis in Egypt"), (4, "nothing")])
def test_the_desert_takes_a_yellow_site_without_wells(immunology, fate):
    red = {"metropolises": ["Egypt"], "migrants": ["Pella"], "immunology": immunology}
    assert f"1, 2 or 3, Savanna turns to Desert: Red loses {fate}." in told(table(red), THREATS)


def test_the_standings_follow_the_rulebooks_example():
    red = {
        "species": "N",
        "metropolises": cities(3),
        "producers": 2,
        "repertoire": ["culture 1", "culture 3", "information 2"],
        "innovation": 4,
        "population": 8,
        "era": 2,
    }
    assert "If the game ended now: Red wins with 10 points." in told(table(red), STANDINGS)
