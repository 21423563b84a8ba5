"""The cratons and latitude strips, which two of the games use.

A craton is seven hexes in rows of 2, 3 and 2. A cell is (east, south): half hex widths and rows.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

Cell = tuple[int, int]

CENTRE = "centre"
# By die face, from the craton's centre.
HEX_CELLS: Mapping[str, Cell] = {
    "1": (1, -1),
    "2": (2, 0),
    "3": (1, 1),
    "4": (-1, 1),
    "5": (-2, 0),
    "6": (-1, -1),
    CENTRE: (0, 0),
}
NORTH_POLE, SOUTH_POLE = 0, 7


@dataclass(frozen=True)
class Craton:
    """`terrain` is by hex name, such as "Siberia 3". Only Earth's have a `home` and `start`."""

    name: str
    planet: str
    icon: str
    terrain: Mapping[str, str]
    home: str
    start: str
    source: str


def _read() -> tuple[dict[str, Craton], dict[str, frozenset[int]]]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    del data["format"]
    strips = {name: frozenset(at) for name, at in data.pop("strips").items() if name != "source"}
    cratons = {
        name: Craton(
            name,
            each["planet"],
            each.get("icon", name),
            {f"{name} {face}": kind for face, kind in zip(HEX_CELLS, each["hexes"], strict=True)},
            each.get("home", ""),
            f"{name} {each['start']}" if "start" in each else "",
            each["source"],
        )
        for name, each in data.items()
    }
    return cratons, strips


# Earth's cratons come in their historical order, west to east, and strips from coldest to hottest.
CRATONS, HUMID_LATITUDES = _read()


def on_strip(row: int) -> int:
    """A continent may reach past a pole, and such a row has the pole's climate."""
    return NORTH_POLE if row < NORTH_POLE else SOUTH_POLE if row > SOUTH_POLE else row
