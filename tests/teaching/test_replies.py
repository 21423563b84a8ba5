"""The one-click answers: right in known positions, and sound at every cursor."""

import re

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.core.guide import guide_of
from bios_notebook.games import NAMES, find

RULESET = find("origins")
REPLIES = RULESET.tutor().replies
TURN, HUNGER, JOURNEYS, GROWTH, THREATS, STANDINGS = REPLIES
# The players and variants to try. A game that names none has its plain rules tried.
WAYS = {
    "origins": [
        (3, ()),
        (4, ("advanced",)),
        (2, ("advanced", "yrr")),
        (2, ("merfolk", "custom-map", "random-map")),
        (1, ("advanced", "solitaire")),
        (2, ("advanced", "cooperative")),
    ],
    "megafauna": [
        (4, ("long-game", "apomorphies")),
        (3, ("tooth-and-claw",)),
        (1, ("mars",)),
        (1, ("solitaire-earth", "plant-protagonist")),
        (2, ("venus-plant-vs-animal",)),
        (2, ("venus-animals",)),
    ],
}
GAMES = [
    (name, *way)
    for name in NAMES
    if find(name).tutor().replies
    for way in WAYS.get(name, [(find(name).players[-1], ())])
]


def played(players, variants=(), turns=400, name="origins"):
    bots = ["random"] * players
    game = bios.new_game(name, players, seed=1, variants=variants, bots=bots, turn_cap=turns)
    game.step("game")
    return session_of(game)


def reply(session, question, seat=None):
    state = session.state
    return REPLIES[question](session.engine.kit, state, session.ask, seat or state.seat)


def text(answer):
    return " ".join(line.text for line in answer.lines)


def waiting(session, topic):
    """Put the cursor on each decision of a topic in turn, with the rule waiting there."""
    for node in session.line:
        if node.ask and node.ask.topic == topic:
            session.seek(node.end)
            yield node


@pytest.mark.parametrize(("name", "players", "variants"), GAMES)
def test_every_reply_is_short_and_changes_nothing(name, players, variants):
    ruleset, session = find(name), played(players, variants, name=name)
    guide, kit, end = guide_of(ruleset), session.engine.kit, session.cursor
    for cursor in [1, 2, 12, *range(20, end, end // 25), end - 1, end]:
        session.seek(cursor)
        before, seat = ruleset.describe(kit, session.state), kit.seats[cursor % players]
        state = ruleset.seen_by(kit, session.state, seat)
        for answer in ruleset.tutor().replies.values():
            lines = answer(kit, state, session.ask and session.ask.seen_by(seat), seat).lines
            assert 1 <= len(lines) <= 11
            assert all(guide[line.rule] and line.text.endswith((".", "?", ")")) for line in lines)
        assert ruleset.describe(kit, session.state) == before


def test_starvation_is_foretold():
    session, starved = played(4, turns=40), 0
    for node in [n for n in session.line if n.start and n.start.phase == "footprint"]:
        # The last step of the activities, and the Footprint phase that really followed.
        session.seek(node.parent.end)
        told = text(reply(session, HUNGER))
        really = "hex" in node.steps[1].facts
        assert (" starves at the end" in told and "Nobody" not in told) == really
        starved += really
        if really:
            room = len(session.state.active.free_dissents(session.engine.kit))
            lost = int(re.search(r"smallest loss is (\d+)", told)[1])
            assert ("Yes: that is a chaotic revolution" in told) == (lost > room)
    assert starved


def test_the_marked_spots_are_the_legal_ones_without_a_warning():
    session, asked = played(3, turns=20), 0
    for _ in waiting(session, "destination"):
        ask, answer = session.ask, reply(session, JOURNEYS)
        warned = RULESET.scene(session.engine.kit, session.state, ask, None).option_warnings
        assert set(answer.marks) == {o.thing for o in ask.options if o.name not in warned}
        assert f"{len(ask.options)} Spots in reach" in text(answer)
        asked += 1
    assert asked


def test_the_turn_names_the_row_in_hand():
    session = played(2, turns=1)
    next(waiting(session, "row"))
    told = text(reply(session, TURN))
    assert "activities phase" in told and "The row in hand is the lower placard row" in told
    assert "Next comes the upper placard row" in told


def test_the_first_elder_comes_from_specializing_and_a_city_from_the_placard():
    session = played(2, turns=1)
    next(waiting(session, "row"))
    told = text(reply(session, GROWTH))
    assert "specialize on the lower placard row" in told and "up to 1 Elder" in told
    assert 'take "prospect" on the upper placard row' in told


def test_threats_count_unseen_cards_and_ignore_a_stacked_one():
    session = played(3, ("advanced",), turns=1)
    next(waiting(session, "row"))
    kit, state = session.engine.kit, session.state.copy()
    state.active.stages["footprint"] = 2
    unseen = state.piles["challenge I"]
    count = sum(any(e.kind == "zoonotic disease" for e in kit.cards[c].events) for c in unseen)
    told = text(REPLIES[THREATS](kit, state, None, state.seat))
    assert f"On {count} of {len(unseen)} cards: Zoonotic disease strikes" in told
    for card in unseen:
        state.stacked = (card,)
        assert text(REPLIES[THREATS](kit, state, None, state.seat)) == told
    state.challenges_left = 0
    assert "Comet I is on top" in text(REPLIES[THREATS](kit, state, None, state.seat))


def test_the_standings_at_the_end_are_the_result():
    session = played(2)
    assert reply(session, STANDINGS).lines[0].text == session.result.text
