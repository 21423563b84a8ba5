"""Any card notation, row or component file gives components that play, or a BiosError."""

import re
from functools import cache
from zipfile import ZipFile

import pytest
from hypothesis import note

import bios_notebook as bios
from bios_notebook.core.components.contents import shipped_rows
from bios_notebook.games import find
from tests.fuzz.damage import ODD_TEXTS, damaged_bytes, damaged_text, fuzzed, refusal_allowed
from tests.fuzz.samples import FROZEN, GAMES, played, use, zipped


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


def damaged_row(game, sheet, roll):
    """One cell is mistyped, or is taken from another row."""
    rows = list(shipped_rows(sheet, find(game).folder / "data").values())
    row, column = roll.choice(rows), roll.choice(sheet.columns).name
    others = " ".join(roll.choice(rows).get(column, "") for _ in range(roll.randint(1, 2)))
    renumbered = re.sub(r"\d+", lambda _: str(roll.choice([0, 1, 9, 20])), row.get(column, ""))
    cell = roll.choice([others, renumbered, damaged_text(others, roll), roll.choice(ODD_TEXTS)])
    return {**row, column: cell}


@pytest.mark.parametrize("name", GAMES)
@fuzzed
def test_card_notation_gives_a_card_or_its_faults(name, roll):
    for sheet in list(find(name).catalogue.sheets.values()) * 10:
        row = damaged_row(name, sheet, roll)
        note(repr(row))
        assert all(fault.column in sheet.by_name and fault.text for fault in sheet.check(row))


@pytest.mark.parametrize("name", GAMES)
@fuzzed
def test_a_row_that_is_accepted_can_be_played(name, roll):
    sheet = roll.choice(list(find(name).catalogue.sheets.values()))
    components = {sheet.name: [damaged_row(name, sheet, roll)]}
    note(repr(components))
    with refusal_allowed():
        use(played(bios.new_game(name, 2, 1, components=components), 30))


@cache
def exported(game, folder):
    place = bios.export_components(game, folder / game)
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(place.iterdir())}


def try_file(game, path, data):
    note(repr(data))
    path.write_bytes(data)
    with refusal_allowed():
        use(bios.new_game(game, 2, 1, components=path))


@pytest.mark.parametrize("name", GAMES)
@fuzzed
def test_a_csv_file(folder, name, roll):
    file, text = roll.choice(list(exported(name, folder).items()))
    text = "\n".join(text.split("\n")[:5])
    forms = [damaged_text(text, roll).encode(), damaged_bytes(text.encode(), roll)]
    try_file(name, folder / file, roll.choice(forms))


@fuzzed
def test_a_workbook(folder, roll):
    with ZipFile(FROZEN / "components-1.xlsx") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = roll.choice(sorted(parts))
    parts[name] = damaged_text(parts[name].decode(), roll)
    data = zipped(parts)
    try_file("origins", folder / "mine.xlsx", roll.choice([data, data, damaged_bytes(data, roll)]))
