"""The table agrees with the rules, and shows what a player needs before choosing."""

from collections import Counter
from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from bios_notebook.widgets import moments
from bios_notebook.widgets.text import lines_of, text_board
from tests.games.scenes import things_of

GUIDE = bios.rulebook("origins2007")
SETUPS = [
    (["choose-species"], 2),
    (["recommended"], 5),
    (["age-of-faith", "recommended"], 3),
    (["solitaire", "age-of-faith"], 1),
]


@pytest.mark.parametrize(("variants", "players"), SETUPS, ids=str)
def test_every_option_is_on_the_table_and_everything_there_explains_itself(variants, players):
    game, dice = bios.new_game("origins2007", players, seed=5, variants=variants), Random(5)
    session = session_of(game)
    for _ in range(80):
        if not (decision := game.decision):
            break
        scene = moments.scene_of(session)
        for each in (*decision.options, *(r for r in decision.refusals if r.listed)):
            assert not each.thing or scene.find(each.thing), (decision.prompt, each.thing)
        things = [*things_of(scene), *scene.map.ground.legend, *scene.meanings.values()]
        assert {thing.glyph for thing in things} <= {"", *scene.glyphs}
        assert {thing.rule for thing in (*things, *scene.map.ground.slots)} <= {"", *GUIDE}
        cards = Counter(thing.id for thing in things if thing.id.startswith("card:"))
        assert max(cards.values(), default=1) == 1
        game.choose(dice.choice(decision.options))


def table_at(phase, red, green=None, **more):
    """Red is Archaic Homo Sapiens, and it is Red's turn."""
    players = {"Red": {"species": "A", **red}, "Green": {"species": "C", **(green or {})}}
    position = {"game": "origins2007", "seat": "Red", "phase": phase, "players": players, **more}
    game = bios.new_game("origins2007", seed=1, position=position, bots=[None, "random"])
    return game, session_of(game)


def thing(session, name):
    return next(each for each in things_of(moments.scene_of(session)) if each.id == name)


def words(session, name):
    return "\n".join(lines_of(thing(session, name), 0))


def test_one_unit_on_the_innovation_track_covers_the_5_and_leaves_the_4():
    red = {"innovation": 1, "population": 11, "migrants": ["Tyre", "India", "Burma", "Amur"]}
    _, session = table_at("innovation", red)
    *vacant, last = thing(session, "innovation:Red").parts
    assert (last.name, [part.name for part in last.parts]) == ("5", ["Red unit"])
    assert not any(cell.parts for cell in vacant)
    assert [cell.name for cell in vacant if cell.look == "current"] == ["4"]
    assert "Innovation: 4 actions" in words(session, "mat:Red")


def test_the_stability_odds_show_before_the_last_card_is_kept():
    """10.0: at Population Number 2 the risk is "<2", so only a 1 brings Chaos."""
    _, session = table_at("cards", {"population": 8, "innovation": 7, "hand": ["Raft"]})
    assert "Chaos 1 in 6" in words(session, "mat:Red")
    assert "1: Chaos; 2-6: stable" in moments.scene_of(session).meanings["done"].tip


def test_each_face_of_a_domestication_roll_shows_before_the_elder_is_expended():
    """9.5B: a modified 2 or 3 is ferocious, and the cow's +2 leaves only a 1 to fail."""
    red = {"brain": ["neocortex"], "producers": 1, "migrants": ["India"], "innovation": 7}
    game, session = table_at("innovation", red)
    game.choose("naturalist")
    _, ferocious, *tamed = thing(session, "hex:India").parts
    assert "5 in 6 succeed" in words(session, "hex:India")
    assert ferocious.tip.startswith("1 in 6, for a total of 3: ferocious")
    assert [each.tip[:6] for each in tamed] == ["2 in 6", "3 in 6"]


@pytest.mark.parametrize(
    ("action", "starves"), [("population increase", True), ("migration", False)]
)
def test_a_step_next_door_starves_only_a_newborn(action, starves):
    """23.0: at Footprint 1, a new Migrant must leave its parent's hexes."""
    game, session = table_at("population", {})
    game.choose(action)
    near = next(option for option in game.decision.options if len(option.value.path) == 2)
    far = next(option for option in game.decision.options if option.thing == "spot:Nicaea")
    warned = moments.scene_of(session).option_warnings
    assert (near.name in warned, far.name in warned) == (starves, False)


def test_an_even_attack_is_warned_of():
    game, session = table_at("population", {})
    game.choose("migration")
    warning = moments.scene_of(session).option_warnings["attack Cro-Magnon"]
    assert "both Migrants are Lost" in warning.text


@pytest.mark.parametrize(("energy", "warned"), [(4, False), (5, True)])
def test_a_bomb_that_could_be_answered_is_warned_of(energy, warned):
    red = {"era": 3, "energy": 5, "maritime": 5, "footprint": 3, "metropolises": ["Nubia"]}
    green = {"era": 3, "energy": energy, "metropolises": ["India", "China"]}
    game, session = table_at("population", red, green)
    assert ("A-bomb" in moments.scene_of(session).option_warnings) == warned
    game.choose("A-bomb")
    assert moments.scene_of(session).meanings["India"].tip == "Green loses this Metropolis."


def test_a_rivals_hand_and_buried_discards_are_backs():
    green = {"hand": ["Verbs"], "discards": ["Nouns", "Twine"]}
    _, session = table_at("innovation", {"hand": ["Raft"]}, green)
    board = text_board(session)
    assert [card in board for card in ("Raft", "Twine", "Verbs", "Nouns")] == [1, 1, 0, 0]
    assert "Nouns" not in thing(session, "discards:Green").tip


def test_the_map_says_what_the_climate_has_made_of_a_spot():
    def tips(*climate):
        _, session = table_at("innovation", {}, climate=list(climate))
        slots = moments.scene_of(session).map.ground.slots
        return {slot.tip.split(". ")[1] for slot in slots if slot.tip.startswith("A yellow spot")}

    assert tips("Savanna", "Parkland", "Ice Age") == {"It is habitable now"}
    assert tips("Desert", "Parkland", "Ice Age") == {"It is desert now"}


def test_the_text_board_says_what_each_row_of_a_table_needs():
    board = text_board(session_of(bios.new_game("origins2007", 2, seed=1)))
    assert "3: nuts. Gives Footprint up to 3. Needs Energy 2." in board
    assert "On 6: Ice Age turns to Tropical Age." in board


def test_a_slot_of_public_cards_is_headed_by_what_it_scores():
    # Cro-Magnon scores Culture and Information: here ranks 3 and 1 of Culture (17.0A).
    _, session = table_at("innovation", {}, {"repertoire": ["Theatre", "Cave Painting", "Kinship"]})
    (panel,) = (each for each in moments.scene_of(session).panels if each.id == "public")
    headings = [slot.name for slot in panel.parts[1].parts[1:]]
    assert headings == ["Information: 0 points", "Culture: 4 points", "Administration"]


@pytest.mark.parametrize(("count", "size"), [(4, "small"), (5, "strip")])
def test_a_crowded_hand_shows_names_and_keeps_each_face(count, size):
    hand = ["Raft", "Tame Cubs", "Verbs", "Fire-Bearers", "Lullabies"][:count]
    _, session = table_at("cards", {"hand": hand})
    raft = thing(session, "card:Raft")
    assert raft.size == size and raft.face
    assert "lacks social" in words(session, "card:Raft")


@pytest.mark.parametrize(("metallurgy", "starves"), [(1, False), (0, True)])
def test_a_siege_that_will_succeed_leaves_one_mouth_fewer(metallurgy, starves):
    """12.0A: two Migrants only tie with Footprint 2, unless they have better Metallurgy."""
    red = {"era": 2, "migrants": ["Tyre", "Darfur"], "footprint": 2, "metallurgy": metallurgy}
    green = {"era": 2, "metropolises": ["Babylon"], "footprint": 2}
    game, session = table_at("population", red, green)
    game.choose("migration")
    game.choose("Darfur")
    assert ("Persepolis" in moments.scene_of(session).option_warnings) == starves
