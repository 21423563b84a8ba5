"""Part M, the rulebook's example turn, phase by phase. Gary is Green and Brenda is Black."""

import pytest

from tests.megafauna.walks import Walk

DOME, BURROWER, FLYER, ARMORED = "Black archetype", "Black burrower", "Black flyer", "Green armored"


@pytest.fixture(scope="module")
def walk():
    return Walk("sample-game")


def test_the_position(walk):
    start = walk.start.state
    assert (start.turn, start.strip, start.medea, start.carbon) == (9, "Eden", "Green", 1)
    assert [start.players[seat].fossil_tokens for seat in ("Green", "Black")] == [0, 1]
    assert walk.start.upright(FLYER) == {"Baltica 4": "carnivore", "Baltica 5": "carnivore"}
    assert not walk.session.engine.setup.components


def test_events(walk):
    crater = walk.after("glossary:disk-of-damocles")
    assert (crater.state.event, crater.state.biosphere) == (
        "flood basalt traps",
        "silicate weathering",
    )
    assert crater.state.carbon == 0
    assert crater.endangered == [(DOME, "Siberia 6"), (BURROWER, "Siberia 6")]
    collided = walk.after("D5")
    assert collided.land("black") - crater.land("black") == {"Siberia 1"}
    assert set(collided.endangered) - set(crater.endangered) == {(DOME, "Siberia 1")}
    forested = walk.after("D10")
    assert collided.oxygen.dark_heart < forested.oxygen.dark_heart == 6
    end = walk.phase_end("events")
    assert len(forested.land("black") - end.land("black")) == 2
    assert (end.state.carbon, end.state.blooms) == (1, {"Baltica north shelf"})
    assert (end.state.strip, end.oxygen.percent) == ("Eden", 12)


def test_actions(walk):
    end = walk.phase_end("actions")
    assert end.state.order == ("Green", "Black")
    assert walk.facts("A2a", "count")[:2] == [2, 3]
    assert (end[ARMORED].newborn, end[ARMORED].size) == (2, 3)
    assert (end.cards(BURROWER), end[BURROWER].organs("blue")) == (["yolky eggs"], 2)
    assert (end[BURROWER].newborn, end[FLYER].newborn) == (2, 1)
    assert walk.asked("2", nth=1) == ["3", "2", "1"]
    slot = end.state.display["Darwin"].index("sparring dimorphism")
    assert walk.session.engine.kit.costs[0][slot] == end[BURROWER].unborn


def test_dispersal(walk):
    end = walk.phase_end("dispersal")
    assert walk.facts("H3", "loser") == [FLYER, FLYER]
    assert [end.upright(ARMORED)[f"Baltica {face}"] for face in (4, 5)] == ["carnivore"] * 2
    assert end.upright(FLYER) == {"Baltica 3": "carnivore"}
    assert end.state.standing["Baltica 3", "herbivore"] == "Green archetype"
    assert set(end.upright(BURROWER)) == {"Gondwana 3", "Gondwana 4"}


def test_burial(walk):
    buried = dict(zip(walk.facts("A4b", "species"), walk.facts("A4b", "count"), strict=True))
    assert buried == {FLYER: 2, DOME: 2, BURROWER: 1}
    start, end = walk.start.state, walk.phase_end("burial").state
    assert [end.living(seat) - start.living(seat) for seat in ("Green", "Black")] == [2, 3 - 5]
    assert not walk.steps("I4")
    assert walk.end.state.turn == 10


def test_every_phase_has_a_comment(walk):
    comments = " ".join(walk.session.comments.values())
    assert [part for part in ("M1d", "M1e", "M2", "M3", "M4") if part not in comments] == []
