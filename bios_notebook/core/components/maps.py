"""What the sheets of any map of hexes share: where things lie, and whether they fit together."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from .. import hexes
from ..card_files import Column, Row, Sheet
from ..hexes import Point
from .contents import Contents, Json, Mistake

_FARTHEST = 120
PLACE = ("x", "y")
AT = (
    Column("x", "How far across it lies, in half hex widths.", "5", required=True),
    Column("y", "How far down it lies, in half hex sides.", "8", required=True),
)
ALSO = (
    Column("also x", "Where it lies on the other edge, if the map wraps here.", "32"),
    Column("also y", "The same, down.", "3"),
)


@cache
def map_file(folder: Path, name: str) -> Json:
    data: Json = json.loads((folder / "maps" / f"{name}.json").read_text(encoding="utf-8"))
    return data


def place_cells(data: Json) -> Json:
    """A map file's hex or spot, as the cells that name and place it."""
    figures = (*data["at"], *data.get("also", ()))
    cells = dict(zip((*PLACE, "also x", "also y"), figures, strict=False))
    return {"name": data["name"], **cells, "source": data.get("source")}


def _point(row: Row, x: str, y: str) -> Point:
    return row.whole(x, 0, _FARTHEST), row.whole(y, 0, _FARTHEST)


def centre(row: Row) -> Point:
    x, y = _point(row, *PLACE)
    if row("x") and row("y") and row.sound(*PLACE):
        if y % 3 != 2:
            row.refuse("y", f"A hex's centre is at y 2, 5, 8 and so on. Try {y - y % 3 + 2}.")
        elif (x + y // 3) % 2 == 0 or x == 0:
            row.refuse("x", f"No hex has its centre at x {x} in this row. Try {x + 1}.")
    return x, y


def points(row: Row) -> tuple[Point, ...]:
    first, second = _point(row, *PLACE), _point(row, "also x", "also y")
    if bool(row("also x")) != bool(row("also y")):
        row.refuse("also y" if row("also x") else "also x", "Give both also x and also y, or none.")
    return (first, second) if row("also x") else (first,)


def misfits(contents: Contents, cells: Sheet[Any], spots: Sheet[Any]) -> Iterator[Mistake]:
    """Each hex needs a spot at every corner, and each spot a hex."""
    if not contents.changes(cells, spots):
        return
    if not contents.is_sound(cells, spots, columns=(*PLACE, "also x", "also y")):
        return
    centres: dict[Point, str] = {}
    for name, each in contents.made(cells).items():
        if centres.setdefault(each.at, name) != name:
            yield Mistake(cells, name, "x", f"{centres[each.at]!r} lies there too. Move one.")
    if not centres:
        yield Mistake(cells, "", "", "The map has no hex left. Add yours, or keep ours.")
    corners = {corner for at in centres for corner in hexes.corners(at)}
    taken: dict[Point, str] = {}
    for name, spot in contents.made(spots).items():
        for column, (x, y) in zip(("x", "also x"), spot.points, strict=False):
            if taken.setdefault((x, y), name) != name:
                yield Mistake(spots, name, column, f"{taken[x, y]!r} lies there too. Move one.")
            elif (x, y) not in corners:
                why = f"No hex has a corner at x {x}, y {y}. Move it, drop it or add the hex."
                yield Mistake(spots, name, column, why)
    for at, name in centres.items():
        if bare := [f"x {x}, y {y}" for x, y in hexes.corners(at) if (x, y) not in taken]:
            why = f"Each corner needs a row in {spots.name!r}. Add one at {'; '.join(bare)}."
            yield Mistake(cells, name, "x", why)
