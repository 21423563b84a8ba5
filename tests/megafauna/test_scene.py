"""What the table shows of Bios: Megafauna."""

from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.core.drawing.scene import Card, Icon, Piece, Track
from bios_notebook.core.game import session_of
from bios_notebook.core.guide import guide_of
from bios_notebook.widgets import reading
from bios_notebook.widgets.lesson import lesson_view
from bios_notebook.widgets.moments import scene_of
from bios_notebook.widgets.text import lines_of, text_board
from tests.megafauna.rules.support import biosphere, dome, et, kind, table


def scene(game):
    return scene_of(session_of(game))


def centre(shown, name):
    return next(slot.centres[0] for slot in shown.map.ground.slots if slot.id == name)


def panel(shown, name):
    return next(each for each in shown.panels if each.id == name)


def everything(shown):
    ground = shown.map.ground
    tops = (*shown.panels, *shown.seats, *shown.spotlight, *ground.slots, *ground.legend)
    things = [thing for top in (*tops, *shown.meanings.values()) for thing in top.walk()]
    faces = [part for card in things if isinstance(card, Card) for part in card.face]
    return [*things, *(thing for part in faces for thing in part.walk())]


@pytest.mark.parametrize(
    ("players", "variants"),
    [(4, []), (2, ["tooth-and-claw"]), (1, ["mars"]), (2, ["venus-plant-vs-animal"])],
)
def test_every_target_is_on_the_table_and_every_icon_explains_itself(players, variants):
    game = bios.new_game("megafauna", players, seed=1, variants=variants)
    gists, dice = reading.gists(guide_of(session_of(game).engine.ruleset)), Random(1)
    while game.decision:
        shown = scene(game)
        ground = shown.map.ground
        assert all(shown.find(each.thing) for each in game.decision.options if each.thing)
        for x, y in (at for slot in ground.slots for at in slot.centres):
            assert 0 < x < ground.width and 0 < y < ground.height
        for thing in everything(shown):
            assert not thing.glyph or thing.glyph in shown.glyphs
            assert not thing.rule or thing.rule in gists
            assert not isinstance(thing, Piece) or thing.letter
            assert not isinstance(thing, Icon) or thing.name or thing.tip
        game.choose(dice.choice(game.decision.options))


def test_cratons_that_collide_touch_and_say_where_they_were():
    before = scene(table().game)
    after = scene(table(events=[et("collision Laurentia east")]).game)
    step = centre(after, "biome:Laurentia 2")[0] - centre(after, "biome:Laurentia centre")[0]
    gaps = [
        centre(s, "biome:Baltica 5")[0] - centre(s, "biome:Laurentia 2")[0] for s in (before, after)
    ]
    assert gaps[0] > gaps[1] == pytest.approx(step)
    assert not after.find("biome:Laurentia middle shelf")
    tips = {slot.name: slot.tip for slot in after.map.ground.slots}
    assert "one Continent" in tips["Laurentia"]
    assert "where it lay" in tips["Laurentia"]
    assert "where it lay" not in tips["Siberia"]
    assert "mountain" in after.map.contents["biome:Baltica 5"]


def test_a_crater_is_told_from_a_mountain():
    cards = [et("crater", stable="no"), biosphere(craton="Siberia")]
    contents = scene(table(events=cards, rolls=[2]).game).map.contents
    assert "crater" in contents["biome:Siberia 2"]
    assert "crater" not in contents["biome:Siberia centre"]


@pytest.fixture
def invasion():
    """Black's Newborn flyer can reach an empty sea, and a White flyer with more green."""
    black = kind("flyer", "Siberia 2", genotype="air sacs", newborn=1)
    white = kind("flyer", "Siberia 1", genotype="pin feathers", basal=["green"])
    return table(phase="dispersal", seat="Black", Black=[black], White=[white]).game


def test_a_move_says_beforehand_whether_the_creeple_would_survive(invasion):
    shown = scene(invasion)
    assert "no contest" in shown.meanings["Siberia 3"].tip
    forecast = shown.meanings["Siberia 1"].tip
    assert "As herbivore it would lose to the White flyer" in forecast
    assert "As carnivore it would live" in forecast
    assert not shown.option_warnings
    invasion.choose("Siberia 1")
    assert {name: why.rule for name, why in scene(invasion).option_warnings.items()} == {
        "herbivore": "G5"
    }


def test_a_contest_is_a_ladder_with_the_deciding_rung_picked_out(invasion):
    invasion.choose("Siberia 1")
    invasion.choose("herbivore")
    (ladder,) = scene(invasion).spotlight
    rungs = {each.rule: each for each in ladder.parts[1:-1]}
    assert list(rungs) == ["G3", "G4", "G5", "G6", "G7"]
    assert [rule for rule, rung in rungs.items() if rung.look == "current"] == ["G5"]
    figures = [(each.name, each.glyph) for each in rungs["G5"].walk() if isinstance(each, Icon)]
    assert figures == [("1", "survives"), ("0", "endangered")]
    assert ladder.parts[-1].name == "The Black flyer loses at G5."


def test_a_species_that_a_mutagen_would_kill_is_warned_of():
    # The dark heart is 4 at the start.
    shown = scene(table(seat="Black", Black=[dome("Siberia 6", basal=["red"] * 5)]).game)
    assert [each.rule for each in shown.warnings] == ["D7b"]
    assert "5 Organs, over its limit 4" in " ".join(lines_of(panel(shown, "tableau:Black"), 0))


def test_cards_tell_printed_facts_from_stand_ins():
    shown = scene(table(display={"metabolic": ["electrolocation", "cerci"]}).game)
    sources = {each.id: each.source for each in panel(shown, "display").walk()}
    assert sources["card:electrolocation"].startswith("printed: name, colour")
    assert sources["card:cerci"] == "stand-in"


def test_a_shift_that_would_lose_is_warned_of():
    hunter = kind("burrower", genotype="claws", basal=["yellow"], carnivores=["Siberia centre"])
    white = [dome("Siberia centre", basal=["yellow"]), hunter]
    black = dome("Siberia 2", newborn=1)
    start = {"phase": "dispersal", "seat": "Black", "Black": [black], "White": white}
    game = table(variants=["tooth-and-claw"], **start).game
    game.choose("Siberia centre")
    game.choose("herbivore")
    shown = scene(game)
    assert {name: why.rule for name, why in shown.option_warnings.items()} == {"shift": "H3"}
    assert shown.spotlight[0].parts[-1].name == "The Black archetype would lose at H3."


@pytest.mark.parametrize(
    ("homes", "warned"), [(["Siberia 6"], ["speciate"]), (["Siberia 6", "Siberia 5"], [])]
)
def test_speciating_from_a_last_creeple_is_warned_of(homes, warned):
    game = table(seat="Black", Black=[dome(*homes, mutations=["scutes"])]).game
    assert list(scene(game).option_warnings) == warned


def test_beside_a_spotlight_the_tracks_keep_only_the_spots_near_their_readings():
    game = table(seat="Black", Black=[dome("Siberia 6", mutations=["eyespots"])]).game
    game.choose("promote")
    tracks = [each for each in panel(scene(game), "climate").walk() if isinstance(each, Track)]
    assert [len(track.parts) for track in tracks] == [9, 9]
    assert [spot.name for t in tracks for spot in t.parts if spot.look] == ["7", "0.4"]


def test_the_text_board_keeps_each_figure_with_what_it_counts():
    game = table(display={"metabolic": ["gills", "eyespots"]}).game
    board = text_board(session_of(game))
    assert "Costs 2. Eyespots: red Plus Organ, horror plant. Promotes to compound eyes" in board
    assert "Oxygen: 7%, with 14 disks (18 at most): 2 actions" in board
    assert "White: 2 VP (Fossils 0, Creeples 1, Tableau 1, Hosts 0, Emotions 0)" in board


def test_a_lesson_forecasts_nothing_until_its_prediction_is_made():
    lesson = bios.course("megafauna")["03-carnivores"]
    view = lesson_view(lesson)
    assert not view._scene.meanings
    lesson.answer("Nothing")
    assert "would live" in view._scene.meanings["Siberia 5"].tip
