"""The guide prints the stand-in tables, so it must change when they do."""

import tomllib
from pathlib import Path

import pytest

import bios_notebook as bios
from bios_notebook import rulebook
from bios_notebook.core.cratons import HUMID_LATITUDES
from bios_notebook.core.guide import plain

FOLDER = Path(bios.__file__).parent / "games" / "megafauna"
GUIDE = rulebook("megafauna")
TABLES = tomllib.loads((FOLDER / "data" / "tables.toml").read_text(encoding="utf-8"))


def rows(section):
    """The cells of the entry's table, without its heading."""
    lines = [line for line in GUIDE[section].text.splitlines() if line.startswith("|")]
    return [[plain(cell) for cell in line.strip("|").split("|")] for line in lines[2:]]


@pytest.mark.parametrize(("track", "columns"), [("oxygen", 3), ("clouds", 2), ("atmosphere", 3)])
def test_a_track_reads_as_the_engine_reads_it(track, columns):
    shown = []
    for disks, *cells in rows(f"glossary:{track}"):
        counts = [int(count) for count in disks.split(" to ")]
        values = [cell.removesuffix("%").casefold() for cell in cells[:columns]]
        shown += [values] * (counts[-1] - counts[0] + 1)
    played = [[str(cell).casefold() for cell in row[:columns]] for row in TABLES[track]["rows"]]
    assert shown == played


def test_the_costs_of_mutations():
    assert [list(map(int, row[1:])) for row in rows("E1a")] == TABLES["costs"]["by_emotions"]


def test_the_costs_of_entry():
    def cell(terrain, shape):
        cost = terrain["entry"].get(shape)
        lives = shape in terrain.get("habitable", ())
        return "No entry" if cost is None else str(cost) if lives else f"({cost})"

    for names, others, flyer, swimmer in rows("F3a"):
        shown = dict.fromkeys(("archetype", "armored", "burrower"), others)
        shown |= {"flyer": flyer, "swimmer": swimmer}
        for name in names.casefold().removesuffix(" or desert").split(", "):
            assert shown == {shape: cell(TABLES["terrain"][name], shape) for shape in shown}


def test_the_humid_latitudes():
    shown = {name: set(map(int, row.split(","))) for name, row in rows("glossary:latitude-strips")}
    assert shown == {name: set(latitudes) for name, latitudes in HUMID_LATITUDES.items()}
