"""Exporting a set, changing it and playing with it."""

import csv
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

import bios_notebook as bios
from bios_notebook.games import NAMES, find
from tests.components.support import folder_of, kit_of, tips_of

ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "tests" / "frozen" / "components-1"


def rows_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def edit(path, change):
    rows = [change(row) for row in rows_in(path)]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def moves(name, components):
    game = bios.new_game(name, 3, seed=5, bots="random", turn_cap=9, components=components)
    game.step("game")
    return game, [step.text for step in game.log]


@pytest.mark.parametrize("name", NAMES)
def test_an_unchanged_export_plays_move_for_move_the_same(name, tmp_path):
    _, ours = moves(name, None)
    for path in (tmp_path / "set", tmp_path / "set.xlsx"):
        game, again = moves(name, bios.export_components(name, path))
        assert again == ours
        assert "components" not in game.position()
    # Claimed rows are read from their cells, and so show that the export loses nothing.
    for path in (tmp_path / "set").glob("*.csv"):
        if path.stem != "about":
            edit(path, lambda row: row | {"source": "mine"})
    game, claimed = moves(name, tmp_path / "set")
    assert claimed == ours
    assert list(game.position()["components"]) == list(find(name).catalogue.sheets)
    assert {thing: s for thing, s in tips_of(game).items() if "stand-in" in s} == {}


def test_a_partial_file_overrides_just_its_rows_and_columns(tmp_path):
    path = folder_of(tmp_path, ideas="name,eureka\ntotems,art\n")
    ours, theirs = kit_of(bios.new_game()).cards, kit_of(bios.new_game(components=path)).cards
    assert [str(icon) for icon in theirs["totems"].eureka] == ["art"]
    assert theirs["totems"].sides == ours["totems"].sides
    assert [name for name in ours if theirs[name] is not ours[name]] == ["totems"]


def test_typing_over_a_name_replaces_our_card(tmp_path):
    path = bios.export_components("origins2007", tmp_path)
    edit(path / "ideas.csv", lambda row: row | {"name": row["name"].replace("Raft", "Canoe")})
    cards = kit_of(bios.new_game("origins2007", components=path)).cards
    assert "Canoe" in cards and "Raft" not in cards
    assert len(cards) == len(kit_of(bios.new_game("origins2007")).cards)


def test_a_star_replaces_a_deck_whole(tmp_path):
    rows = "name,deck,craton,events,drop\n*,too hot,,,yes\nscorcher,too hot,Siberia,windy,\n"
    kit = kit_of(bios.new_game("megafauna", components=folder_of(tmp_path, events=rows)))
    assert kit.decks == kit_of(bios.new_game("megafauna")).decks | {"too hot": ("scorcher",)}


def test_only_what_the_owner_typed_is_shown_as_theirs(tmp_path):
    path = folder_of(
        tmp_path, ideas="name,eureka\ntotems,art\n", hexes="name,x,y,ring\nTundra,1,2,desert\n"
    )
    market = {"culture": ["totems", "skin boat", "fitted clothes"]}
    sources = tips_of(bios.new_game(seed=1, components=path, position={"market": market}))
    assert (sources["card:totems"], sources["hex:Tundra"]) == ("yours", "yours")
    assert "stand-in" in sources["card:skin boat"] and sources["hex:Yukon"] == "stand-in"
    assert sources["Earth"] == "partly yours"
    assert "hex:Alaska" not in sources


def test_megafauna_plays_on_an_owners_cratons_and_tables(tmp_path):
    path = folder_of(
        tmp_path,
        cratons="name,hex1,start\nSiberia,sea,2\n",
        strips="name,humid\nEden,0 7\n",
        oxygen="disks,percent\n0,35%\n",
        tables="name,value\ncosts.by_emotions.1,0 2 4 6 9\n",
    )
    game = bios.new_game("megafauna", ["Black", "White"], seed=1, components=path)
    kit = kit_of(game)
    assert (kit.printed["Siberia 1"], kit.cratons["Siberia"].start) == ("sea", "Siberia 2")
    assert (kit.humid["Eden"], kit.oxygen[0].percent, kit.costs[0][4]) == ({0, 7}, 35, 9)
    assert kit_of(bios.new_game("megafauna")).costs[0][4] == 8


def test_the_2007_game_takes_an_owners_map_and_tables(tmp_path):
    path = folder_of(
        tmp_path,
        domestication="table,name,roll,advances\ncrop,berries,3,footprint 4\n",
        straits="from,to,drop\natlas,SPAIN,yes\n",
        homes="identifier,spot\nN,spain\n",
        public="name,catastrophe\nTally Sticks,VOLCANO IN EAST ALASKA (Wrangell)\n",
    )
    kit = kit_of(bios.new_game("origins2007", components=path))
    crops = [row.name for row in kit.domestication["crop"]]
    assert crops == ["garden crop", "berries", "low-protein crop", "staple crop"]
    assert frozenset(("Spain", "Atlas")) not in kit.map.straits
    assert kit.map.homes["N"] == "Spain"
    assert kit.cards["Tally Sticks"].catastrophes[0].hex == "East Alaska"


def test_saves_codes_and_positions_need_no_files(tmp_path):
    path = folder_of(tmp_path, ideas="name,replaces\nraft,skin boat\n")
    game = bios.new_game(seed=2, bots="random", components=path)
    game.step("turn")
    (path / "ideas.csv").unlink()
    game.save(tmp_path / "game.json")
    position = json.loads(json.dumps(game.position()))
    loaded = bios.load(tmp_path / "game.json")
    for again in (loaded, bios.resume(game.code()), bios.new_game(position=position)):
        assert "raft" in kit_of(again).cards and "skin boat" not in kit_of(again).cards
        assert again.position() == position


def test_a_campaign_keeps_its_legacy_beside_an_owners_cards(tmp_path):
    last = {"turn": 10, "phase": "burial"}
    earlier = bios.new_game("megafauna", ["Black", "White"], seed=1, position=last, bots="random")
    earlier.step("game")
    game = bios.carry_over(earlier, components=folder_of(tmp_path, ideas="name,note\ntotems,Hm\n"))
    again = bios.resume(game.code())
    assert set(again.position()["components"]) == {"ideas", "legacy"}
    assert kit_of(again).cards["totems"].note == "Hm" and not kit_of(again).legacy_is_stand_in


def test_exported_text_is_never_a_formula_and_comes_back_whole(tmp_path):
    notes = ["=1+1", "+SUM(A1)", "-2+3", "@SUM(A1)", "'=1", "#N/A", "a;=1"]
    card = {"epoch": "I", "culture": "art", "industry": "spread", "source": "yours"}
    own = {
        "ideas": [card | {"name": f"={n}", "note": note} for n, note in enumerate(notes)],
        "dropped": {"ideas": ["totems"]},
    }
    game = bios.new_game(components=own)
    folder, book = (bios.export_components(game, tmp_path / name) for name in ("set", "set.xlsx"))
    cells = [cell for row in rows_in(folder / "ideas.csv") for cell in row.values()]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []
    assert {cell.data_type for row in load_workbook(book)["ideas"] for cell in row} == {"s", "n"}
    for path in (folder, book):
        assert bios.new_game(components=path).position()["components"] == own


def test_an_export_overwrites_nothing(tmp_path):
    folder_of(tmp_path, spots="hours of typing")
    with pytest.raises(bios.BiosError, match=r"spots\.csv is already there"):
        bios.export_components("origins", tmp_path)
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["hours of typing"]


def test_the_frozen_files_still_read_the_same():
    stored = json.loads((FROZEN / "stored.json").read_text(encoding="utf-8"))
    assert bios.new_game(components=FROZEN).position()["components"] == stored
    assert kit_of(bios.new_game(components=stored)).tracks["immunology"] == (1, 2, 3, 4, 6, 10)


@pytest.mark.parametrize("name", NAMES)
def test_the_page_has_every_sheet_and_column(name):
    page = (ROOT / "docs" / "components.md").read_text(encoding="utf-8")
    for sheet in find(name).catalogue.sheets.values():
        assert [each for each in (sheet.name, *sheet.by_name) if f"`{each}`" not in page] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_card_columns_example_is_valid(name):
    for sheet in find(name).catalogue.cards:
        examples = {column.name: column.example for column in sheet.columns}
        # A card of Bios: Origins has only two of its three sides.
        assert sheet.check(examples | {"politics": ""}) == []


@pytest.mark.parametrize("typed", ["0,300", "30%", "3.00E-01"])
def test_a_fraction_reads_the_same_in_any_cell_format(tmp_path, typed):
    def albedos(game):
        return [row.albedo for row in kit_of(game).clouds]

    path = bios.export_components("megafauna", tmp_path / "set") / "clouds.csv"
    text = path.read_text(encoding="utf-8-sig")
    assert '"0.3"' in text
    path.write_text(text.replace('"0.3"', f'"{typed}"'), encoding="utf-8")
    ours, theirs = (bios.new_game("megafauna", components=each) for each in (None, path))
    assert albedos(theirs) == albedos(ours)
