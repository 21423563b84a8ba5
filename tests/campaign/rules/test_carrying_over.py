"""A finished game of Bios: Megafauna becomes the start of each game of Origins."""

import pytest

import bios_notebook as bios
from bios_notebook.core.editing.drafts import Draft
from bios_notebook.core.game import Game, session_of
from bios_notebook.lab.campaigns import soak_campaigns
from tests.games.recorder import saw
from tests.games.tables import Table
from tests.megafauna.rules.support import mutation, table

CARDS = [
    mutation("head", "anger head"),
    mutation("brain", "anger jealousy brain"),
    mutation("tail", "jealousy tail"),
]
FEELING = {
    "shape": "flyer",
    "mutations": ["head 1", "brain 1", "tail 1"],
    "personality": ["head", "brain", "tail"],
    "tools": ["net"],
    "herbivores": ["Siberia 6", "Siberia 3"],
}
SWIMMER = {"shape": "swimmer", "herbivores": ["Gondwana south shelf"]}


def ended(variants=("long-game",), **position):
    """Black has 7 VP: 2 Creeples, a Genotype, a tool, Medea and 2 Emotions. White has 2."""
    last = {"turn": 15 if "long-game" in variants else 10, "phase": "burial"}
    players = {"Black": [FEELING], "White": [SWIMMER]}
    return table(variants=variants, mutations=CARDS, **last | players | position).game


def test_origins_keeps_the_planet_and_each_lineage():
    game = Table(bios.carry_over(ended(), to="origins"))
    legacy = game.now["components"]["legacy"]
    assert [each[0]["craton"] for each in legacy["landmasses"]][:2] == ["Laurentia", "Baltica"]
    assert (legacy["strip"], legacy["disks"]["Siberia centre"]) == ("Eden", "black")
    assert "Siberia north shelf" not in legacy["disks"]
    assert legacy["players"]["Black"]["score"] == 7
    assert legacy["players"]["White"]["hexes"] == ["Gondwana 3"]
    assert game.options == {"merfolk", "maritime 2"}
    black = game.choose("maritime 2").now["players"]["Black"]
    # A flyer with a tool and two Emotions (C6f, C6g).
    assert (black["maritime"], black["information"], black["vocabulary"]) == (2, 2, 2)


def into_2007(first):
    game = Table(bios.carry_over(first, to="origins2007"))
    assert game.asked == ("Black", "N0a")
    game.choose("Neanderthal")
    assert (game.asked, game.refusal("Neanderthal")) == (("Red", "N0a"), "N0a")
    game.choose("Hobbit")
    saw("megafauna", [each for each in game.sections if each.startswith("N")])
    return game.now


def test_the_2007_game_opens_an_instinct_for_each_emotion():
    now = into_2007(ended())
    black, red = now["players"]["Black"], now["players"]["Red"]
    # Anger opens the social domain, and jealousy Broca's area. Neanderthal prints three units.
    assert (black["brain"], black["population"]) == (["hindbrain", "limbic", "wernicke"], 9)
    # The Hobbit prints four, so its fifth comes from Population.
    assert (len(red["brain"]), red["population"]) == (5, 8)


@pytest.mark.parametrize(("vapour", "face"), [(0, "Ice Age"), (3, "Tropical Age")])
def test_the_2007_game_starts_cold_only_after_a_cold_end(vapour, face):
    assert face in into_2007(ended(vapour=vapour))["climate"]


@pytest.mark.parametrize(("to", "section"), [("origins", "C6"), ("origins2007", "N")])
@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"turn": 3, "phase": "actions"}, "not finished"),
        ({"ending": "runaway"}, "runaway greenhouse"),
        ({"Black": [], "White": []}, "no player has a living Species"),
    ],
)
def test_a_world_that_cannot_go_on_is_refused(to, section, position, cause):
    with pytest.raises(bios.IllegalChoice, match=cause) as caught:
        bios.carry_over(ended(**position), to=to)
    assert caught.value.rule == section


def test_only_the_2007_game_needs_era_iii():
    assert bios.carry_over(ended(variants=()), to="origins").decision
    with pytest.raises(bios.IllegalChoice, match="long-game"):
        bios.carry_over(ended(variants=()), to="origins2007")


def test_a_mistake_names_its_fix():
    with pytest.raises(bios.BiosError, match="Only Bios: Megafauna carries over"):
        bios.carry_over(bios.new_game("origins"))
    with pytest.raises(bios.BiosError, match="Did you mean 'origins2007'"):
        bios.carry_over(ended(), to="origin2007")


@pytest.mark.parametrize("to", ["origins", "origins2007"])
def test_a_campaign_is_one_file(to, tmp_path):
    first = ended()
    game = bios.carry_over(first, to=to, bots="greedy")
    game.step("turn")
    game.save(tmp_path / "campaign.json")
    again = bios.load(tmp_path / "campaign.json")
    assert (again.position(), again.differs) == (game.position(), [])
    assert (again.earlier.position(), again.earlier.result) == (first.position(), first.result)
    assert bios.resume(game.code()).position() == game.position()


@pytest.mark.parametrize("to", ["origins", "origins2007"])
def test_an_edited_position_still_goes_on_from_the_earlier_game(to):
    first = ended()
    game = bios.carry_over(first, to=to, bots="greedy")
    game.step("turn")
    edited = Game(Draft.of(session_of(game)).play())
    assert edited.earlier.result == first.result


@pytest.mark.parametrize("to", ["origins", "origins2007"])
def test_seeded_campaigns_play_to_the_end(to):
    report = soak_campaigns(to, [0, 3, 6])
    assert report.outcomes and not report.failures
