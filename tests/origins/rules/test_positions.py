"""Stated positions: what follows from them, and which are impossible."""

import pytest

import bios_notebook as bios
from tests.origins.rules.support import MARKET, brain, cities, city, foundation, idea, table

CARDS = [foundation("old"), foundation("soft", dissent="yes"), idea("tool"), idea("toy")]
OLD = {"foundations": {"politics": ["old"]}}
TILE = {"face": "Amber Shoals", "on": "Azores", "turn": 0}
YRR = {
    "variants": "yrr",
    "tiles": [],
    "black": {"merfolk": False, "migrants": ["Zimbabwe"]},
    "white": {"merfolk": True, "migrants": ["Bay of Biscay"]},
}


@pytest.mark.parametrize(
    ("black", "section"),
    [
        ({"emotions": 4, "vocabulary": 2, "free_will": 2}, "B4"),
        ({"cities": [*cities(10), city("France", "oats")]}, "B6"),
        ({"maritime": 3}, "D1c"),
        ({"energy": 1}, "D1c"),
        ({"migrants": []}, "D4"),
        ({"migrants": ["Spain"]}, "B3b"),
        ({"migrants": ["Black Sea"]}, "B3b"),
        ({"cities": [city("France", "oats"), city("France", "tin")]}, "B3a"),
        ({"cities": [city("Crozet", "orca")]}, "B3i"),
        ({"merfolk": True, "migrants": ["Black Sea"]}, "C1c"),
        (OLD | {"dissidents": ["old"]}, "D2c"),
        ({"dissidents": ["Crown", "Crown"]}, "D2c"),
        ({"foundations": {"culture": ["soft"]}, "dissidents": ["soft"]}, "D2c"),
        ({"foundations": {"industry": ["old"]}}, "E2g"),
        ({"foundations": {"politics": ["tool"]}}, "E2g"),
        ({"ideas": ["tool"], "ruling": "industry"}, "J2c"),
        ({"ideas": ["tool", "toy"]}, "J2e"),
        ({"ideas": ["c1"]}, "B2"),
        ({"elders": ["tool"]}, "B4b"),
        ({"ideas": ["tool"], "emissaries": ["tool"]}, "J5a"),
    ],
)
def test_an_impossible_player_is_refused_with_the_section(black, section):
    with pytest.raises(bios.BiosError, match=rf"impossible.*\({section}\)"):
        table(black, cards=CARDS)


@pytest.mark.parametrize(
    ("position", "section"),
    [
        ({"variants": "", "black": {"ideas": ["tool"]}}, "C1a"),
        ({"variants": "solitaire", "black": {"bellwethers": 1}}, "C7h"),
        ({"climate": {"ice": ["France"]}}, "B3d"),
        ({"climate": {"sea": ["Alps"], "ice": ["Alps"]}}, "B3a"),
        (
            {"climate": {"ice": ["Alps"]}, "black": {"cities": [city("Alps", "aurochs")]}},
            "glossary:habitable",
        ),
        (YRR | {"climate": {"ice": ["Alps"]}}, "C4a"),
        (YRR | {"tiles": [TILE, TILE | {"on": "Wake"}]}, "C1b"),
        (YRR | {"tiles": [TILE, TILE | {"face": "Jade Bay"}]}, "C1b"),
        ({"tiles": [TILE]}, "C1b"),
        ({"market": MARKET | {"culture": ["old"]}}, "D1a"),
        ({"challenges_left": 99}, "C2g"),
        ({"countdown": 3}, "I0c"),
        ({"phase": "last events"}, "I0c"),
        ({"phase": "setup"}, "C2c"),
    ],
)
def test_an_impossible_table_is_refused_with_the_section(position, section):
    with pytest.raises(bios.BiosError, match=rf"impossible.*\({section}\)"):
        table(cards=CARDS, **position)


@pytest.mark.parametrize(
    ("position", "meant"),
    [
        ({"black": {"migrants": ["Zimbabwee"]}}, "Zimbabwe"),
        ({"black": {"cities": [city("France", "oat")]}}, "oats"),
        ({"black": {"ideas": ["tooll"]}}, "tool"),
        ({"philosophy": "Pacifism"}, "Pacifist"),
        ({"seat": "Blak"}, "Black"),
    ],
)
def test_a_mistyped_name_gets_the_nearest(position, meant):
    with pytest.raises(bios.BiosError, match=f"Did you mean '{meant}'"):
        table(cards=CARDS, **position)


def test_stated_pawns_come_out_of_the_domains_left_unsaid():
    assert brain(table({"elders": ["c1", "c2"]}).black) == (4, 1, 0, 0)
    assert brain(table({"emotions": 2}).black) == (2, 4, 1, 0)


def test_an_epoch_implies_its_share_of_the_deck():
    assert table({}, {}, {}, epoch=3).now["challenges_left"] == 3


def test_a_position_gives_itself_back():
    now = table(OLD | {"elders": ["c2"], "cities": cities(2)}, cards=CARDS).now
    assert bios.new_game("origins", seed=2, position=now).position() == now
