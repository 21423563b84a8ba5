"""Editing a position, its short file, and the gallery."""

import codecs
import json
from base64 import b64encode
from pathlib import Path
from random import Random

import pytest

import bios_notebook as bios
from bios_notebook.core.editing.drafts import ERASER, Draft
from bios_notebook.core.game import Game, session_of
from bios_notebook.games import NAMES, find
from bios_notebook.widgets.lesson import LessonTable

FROZEN = Path(__file__).parents[1] / "frozen" / "position-file-1.json"


def draft_of(game):
    return Draft.of(session_of(game))


def origins(**more):
    return bios.new_game("origins", ["White", "Orange"], seed=7, **more)


def played(name, turns=3):
    game = bios.new_game(name, 2, seed=4, bots="random")
    for _ in range(turns):
        game.step("turn")
    return game


def pieces(game):
    session = session_of(game)
    return session.engine.ruleset.describe(session.engine.kit, session.state)


def ask(table, verb, value=None):
    replies = []
    table._overlay.send = replies.append
    table._receive({"do": verb, "value": value, "ticket": 1})
    return replies[-1]


def as_upload(position):
    return {"name": "p.json", "base64": b64encode(json.dumps(position).encode("utf-16")).decode()}


def test_an_impossible_draft_is_explained_and_leads_on_to_a_possible_one():
    draft = draft_of(origins())
    draft.edit(ERASER, "spot:Spain")
    assert draft.objections == ["White has no token on the map (D4)."]
    with pytest.raises(bios.BiosError, match="D4"):
        draft.play()
    draft.edit("White/On the map/Migrant", "spot:China")
    assert draft.objections == ["Orange has no token on the map (D4)."]
    draft.undo()
    draft.edit("White/On the map/City", "hex:Iran")
    assert not draft.can_redo
    assert [c["hex"] for c in pieces(Game(draft.play()))["players"]["White"]["cities"]] == ["Iran"]


def test_pieces_and_cards_come_from_where_they_were():
    draft = draft_of(origins(variants=["advanced"]))
    card = draft.position["market"]["culture"][0]
    draft.edit("White/Pawns/Elders", card)
    white = draft.position["players"]["White"]
    assert white["emotions"] + white["vocabulary"] + white["free_will"] == 6
    draft.edit("Cards/Decks/Lore Deck", f"{card} (I)")
    position = draft.position
    assert position["lore"] == [card] and position["players"]["White"]["elders"] == []
    assert len({*position["market"]["culture"]} - {card, ""}) == 3
    assert not draft.objections


def test_an_edit_that_no_board_could_show_is_refused():
    draft = draft_of(bios.new_game("origins2007", ["Red", "Green"], seed=1))
    before = draft.position
    with pytest.raises(bios.BiosError, match=r"Innovation track would hold .* \(3\.0\)"):
        draft.edit("Red/Demography/Population units", "0")
    assert draft.position == before and not draft.can_undo


def test_cratons_collide_and_part_again():
    draft = draft_of(bios.new_game("megafauna", 2, seed=1, position={"phase": "actions"}))
    before = draft.position["landmasses"]
    first, second = (each[0]["craton"] for each in before[:2])
    draft.edit(f"Turn and world/{first}/Move", "Collide eastward")
    assert [len(each) for each in draft.position["landmasses"]] == [2, 1, 1]
    draft.edit(f"Turn and world/{first} and {second}/Move", "Break up")
    assert draft.position["landmasses"] == before and not draft.objections


@pytest.mark.parametrize("name", NAMES)
def test_every_tool_leaves_a_draft_that_is_explained_or_plays(name):
    draft, dice = draft_of(played(name)), Random(1)
    ruleset, kit = draft.engine.ruleset, draft.engine.kit
    tools = {key: tool for sheet in draft.sheets()[1:] for key, tool in sheet.tools()}
    for key, tool in tools.items():
        try:
            draft.edit(key, dice.choice([*tool.options] or [0]))
        except bios.BiosError as refusal:
            assert "impossible" in str(refusal)
        if draft.objections:
            assert all("(" in each for each in draft.objections)
        else:
            assert ruleset.faults(kit, draft.play().state) == []
        draft.undo()


def test_a_moment_from_which_play_cannot_start_is_edited_from_its_phases_start():
    game = origins(
        position={"seat": "White", "market": {"culture": ["totems"]}}
        | {"players": {"White": {"elders": ["totems"]}}}
    )
    game.choose("challenge the gods")
    assert pieces(game)["in_hand"]
    draft = draft_of(game)
    assert draft.position["in_hand"] == "" and "start of its phase" in draft.note


@pytest.mark.parametrize("name", NAMES)
def test_a_file_gives_the_same_moment_whatever_the_seed(name, tmp_path):
    game, path = played(name), tmp_path / "position.json"
    while not (game.decision and game.position().get("within", {}).get("answers")):
        game.step("rule")
    game.save_position(path)
    assert len(path.read_text(encoding="utf-8")) < len(json.dumps(game.position()))
    for seed in (100, 101):
        again = bios.new_game(position=path, seed=seed)
        assert pieces(again) == pieces(game)
        assert again.decision.prompt == game.decision.prompt


def test_a_file_omits_what_setup_fixes_and_keeps_changed_numbers(tmp_path):
    number = next(iter(bios.numbers("origins").values()))
    rules = {number.name: number.value + 1}
    game = origins(position={"players": {"White": {"energy": 5}}}, house_rules=rules)
    game.save_position(tmp_path / "p.json")
    stated = json.loads((tmp_path / "p.json").read_text(encoding="utf-8"))
    assert stated["players"] == {"White": {"energy": 5}} and "climate" not in stated
    for again in (bios.new_game(position=tmp_path / "p.json"), Game(draft_of(game).play())):
        assert again.position()["house_rules"] == game.position()["house_rules"]


def test_a_file_carries_the_cards_that_only_its_game_has(tmp_path):
    game = bios.scenarios("origins")["technology-cap"].game()
    Game(draft_of(game).play()).save_position(tmp_path / "p.json")
    again = bios.new_game(position=tmp_path / "p.json").position()
    assert again["components"] == game.position()["components"]
    assert "irrigation" in again["market"]["culture"]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"", "utf-16"), (b"", "cp1252")],
)
def test_the_frozen_file_opens_however_windows_saved_it(mark, encoding, tmp_path):
    text = FROZEN.read_text(encoding="utf-8").replace("\n", "\r\n")
    (tmp_path / "p.json").write_bytes(mark + text.encode(encoding))
    game = bios.new_game(position=str(tmp_path / "p.json"))
    assert game.decision.prompt == "On which Resource does Black build a City?"
    assert pieces(game)["players"]["Black"]["energy"] == 5


def test_the_wrong_file_is_named_for_what_it_is(tmp_path):
    origins().save(tmp_path / "save.json")
    with pytest.raises(bios.BiosError, match=r"a saved game.*bios\.load"):
        bios.new_game(position=tmp_path / "save.json")
    with pytest.raises(bios.BiosError, match="not of 'megafauna'"):
        bios.new_game("megafauna", position=FROZEN)
    with pytest.raises(bios.BiosError, match="Delete 'since'"):
        origins(position={"since": ["fly"]})


def test_the_game_waits_while_it_is_edited_and_can_be_returned_to():
    game = origins()
    table, code = bios.table(game), game.code()
    for stage in "45":
        ask(table, "edit-open")
        ask(table, "edit", {"tool": "White/Tracks/Energy", "choice": stage})
        assert pieces(game)["players"]["White"]["energy"] == int(stage) - 1
        ask(table, "edit-play", {"Orange": "greedy"})
    assert pieces(game)["players"]["White"]["energy"] == 5
    assert session_of(game).people == ["White"]
    table._receive({"do": "restore"})
    assert game.code() == code


def test_an_impossible_upload_opens_in_the_editor_even_for_another_game():
    table = bios.table(bios.new_game("megafauna", seed=1))
    position = {
        "game": "origins",
        "seats": ["White", "Black"],
        "players": {"White": {"migrants": []}},
    }
    assert "error" not in ask(table, "load", as_upload(position))
    objections = json.loads(table._overlay.editor)["objections"]
    assert objections == [{"text": "White has no token on the map.", "rule": "D4"}]
    position["players"]["White"]["migrants"] = ["Spian"]
    assert "Did you mean 'Spain'" in ask(table, "position-upload", as_upload(position))["error"]


def test_hands_show_only_while_the_editor_is_open():
    position = {"players": {"Green": {"era": 2, "hand": ["Corrals"]}}}
    game = bios.new_game(
        "origins2007", ["Red", "Green"], 1, bots=[None, "greedy"], position=position
    )
    table = bios.table(game)
    ask(table, "edit-open")
    assert "Corrals" in json.dumps(table._overlay.get_state(), default=str)
    ask(table, "edit-close")
    assert "Corrals" not in json.dumps(table._overlay.get_state(), default=str)
    assert not game.laid_open


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_is_edited_on_a_second_table(name):
    lesson = bios.course(name)[2]
    table, code = LessonTable(lesson), lesson.code()
    assert "error" not in ask(table, "edit-open")
    assert "error" not in ask(table._guest, "edit-play", {})
    assert table._guest.game.decision and lesson.code() == code


@pytest.mark.parametrize("name", NAMES)
def test_the_gallery_has_three_dilemmas_and_then_the_examples(name):
    dilemmas = find(name).dilemmas()
    assert len(dilemmas) >= 3
    assert list(bios.gallery(name)) == [*(each.name for each in dilemmas), *bios.scenarios(name)]
    for each in dilemmas:
        assert len(each.game().decision.options) > 1
        assert all(bios.rulebook(name)[rule].title for rule in each.rules)


def test_babylon_falls_at_the_price_that_its_dilemma_names():
    game = bios.gallery("origins2007")["siege-or-calm"].game()
    for option in ("population increase", "Nicaea", "Colchis", "done", "Babylon", "Tyre"):
        game.choose(option)
    session = session_of(game)
    assert session.state.metropolises["Babylon"] == "Red"
    assert session.state.players["Red"].threshold(session.engine.kit) == 4
