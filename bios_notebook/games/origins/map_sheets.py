"""The sheets of the printed Earth and of the hex chits."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...core.card_files import STAND_IN, Column, Row, Sheet, flag
from ...core.components import maps
from ...core.components.contents import Contents, Json, Mistake
from ...core.errors import BiosError
from ...core.hexes import Point
from . import notation
from .board import Board, Face, Hex, Resource, Spot
from .terms import COLOURS, EPOCHS, OTHER_FACE, RESOURCES

_RESOURCES = (1, 2)


def _printing(data: Json) -> Json:
    cells = {key: data.get(key) for key in ("name", "ring", "stars", "source")}
    cells["ocean"] = data.get("ocean", False)
    for n, each in enumerate(data["resources"], 1):
        cells |= {f"resource{n}": each["name"], f"kind{n}": each["kind"]}
        cells[f"needs{n}"] = each.get("needs")
    if catastrophe := data.get("catastrophe"):
        cells |= {"catastrophe": catastrophe["name"], "epoch": EPOCHS[catastrophe["epoch"]]}
    return cells


def _both(row: Row, one: str, other: str) -> bool:
    for given, lacking in ((one, other), (other, one)):
        if row(given) and not row(lacking):
            row.refuse(lacking, f"It is empty, but {given} is not. Fill in both or neither.")
    return bool(row(one) and row(other))


def _resources(row: Row) -> Iterator[Resource]:
    for n in _RESOURCES:
        needs = row.read(f"needs{n}", notation.requirements, ())
        if needs[1:] or any(not each.stage and each.kind.endswith("city") for each in needs):
            row.refuse(f"needs{n}", "A Resource needs one Stage, as in 'metallurgy 2'.")
        if _both(row, f"resource{n}", f"kind{n}"):
            yield Resource(
                row(f"resource{n}"), row(f"kind{n}"), next(iter(needs), None), row.source
            )
    if row("resource1") and row("resource1") == row("resource2"):
        row.refuse("resource2", "The two Resources of a Hex need different names.")


def _hex(row: Row, at: Point) -> Hex:
    _both(row, "catastrophe", "epoch")
    if row("stars") and not row("ring"):
        row.refuse("stars", "Only a ring has stars. Give the ring, or clear them.")
    return Hex(
        name=row("name"),
        at=at,
        ocean=row.yes("ocean"),
        ring=row("ring") or None,
        stars=row.whole("stars", 0, 4),
        resources=tuple(_resources(row)),
        catastrophe=row("catastrophe") or None,
        catastrophe_epoch=row.read("epoch", notation.epoch, 0),
        source=row.source,
    )


def _corners(text: str) -> tuple[bool, ...]:
    letters = "".join(text.upper().split())
    if len(letters) != 6 or set(letters) - {"L", "W"}:
        raise BiosError(f"{text!r} should be six letters, L for land or W for water: 'LLWLWL'.")
    return tuple(letter == "L" for letter in letters)


def _face(row: Row) -> Face:
    corner = row.whole("corner", 1, 6) - 1
    start = (row("start"), corner) if _both(row, "start", "corner") else None
    corners = row.read("corners", _corners, (True,) * 6)
    if start and row.sound("corner") and not corners[corner]:
        row.refuse("corner", "A species starts on land, and that corner is water.")
    return Face(row.whole("chit", 1, 99) - 1, _hex(row, (0, 0)), corners, start)


def _faces(folder: Path) -> list[Json]:
    rows = []
    for number, chit in enumerate(maps.map_file(folder, "hex_chits")["chits"], 1):
        for face in chit["faces"]:
            rows.append(_printing(face) | {"chit": number, "corners": face["corners"]})
            if start := face.get("start"):
                rows[-1] |= {"start": start["colour"], "corner": start["corner"] + 1}
    return rows


def _earth(folder: Path) -> Json:
    return maps.map_file(folder, "earth")


_PRINTING = (
    flag("ocean", "Whether it is permanent ocean."),
    Column("ring", "The climate chit that its ring takes.", "ice", tuple(OTHER_FACE)),
    Column("stars", "The stars on that ring.", "3"),
    *(
        column
        for n in _RESOURCES
        for column in (
            Column(f"resource{n}", "A Resource's name.", "tin"),
            Column(f"kind{n}", "Its kind.", "metal", RESOURCES),
            Column(f"needs{n}", "The Stage that it needs.", "metallurgy 2"),
        )
    ),
    Column("catastrophe", "The catastrophe that strikes here.", "Toba"),
    Column("epoch", "That catastrophe's Epoch.", "I"),
)
HEXES = Sheet(
    "hexes",
    "Hex",
    (Column("name", "What to call it.", "Yukon", required=True), *maps.AT, *_PRINTING),
    lambda row: _hex(row, maps.centre(row)),
    lambda folder: [_printing(each) | maps.place_cells(each) for each in _earth(folder)["hexes"]],
    place=maps.PLACE,
)
SPOTS = Sheet(
    "spots",
    "Spot",
    (
        Column("name", "What to call it.", "Beringia", required=True),
        *maps.AT,
        *maps.ALSO,
        flag("land", "Whether it is a land Spot."),
    ),
    lambda row: Spot(row("name"), maps.points(row), row.yes("land"), row.source),
    lambda folder: [maps.place_cells(s) | {"land": s["land"]} for s in _earth(folder)["spots"]],
    place=maps.PLACE,
)
STARTS = Sheet(
    "starts",
    "start",
    (
        Column("colour", "Whose start it is.", "Black", COLOURS, required=True),
        Column("land", "The Spot where landfolk start.", "Spain", required=True, refers="spots"),
        Column("water", "The Spot for merfolk.", "Timor Sea", required=True, refers="spots"),
    ),
    lambda row: {"land": row("land"), "water": row("water")},
    lambda folder: [{"colour": c, **spots} for c, spots in _earth(folder)["starts"].items()],
    key=("colour",),
    fixed=True,
)
HEX_CHITS = Sheet(
    "hex-chits",
    "hex chit's face",
    (
        Column("name", "Our name for the face.", "Amber Downs", required=True),
        Column("chit", "The number that a chit's two faces share.", "1", required=True),
        Column("corners", "Land or water, clockwise from the top.", "LLWLWL", required=True),
        Column("start", "The colour that starts on it.", "Black", COLOURS),
        Column("corner", "Where it starts, from 1 at the top.", "1"),
        *_PRINTING,
    ),
    _face,
    _faces,
    fixed=True,
)


def earth(contents: Contents, printed: Board) -> Board:
    if not contents.changes(HEXES, SPOTS, STARTS):
        return printed
    return replace(
        printed,
        hexes=contents.made(HEXES),
        spots=contents.made(SPOTS),
        starts=contents.made(STARTS),
        source=contents.source(HEXES, SPOTS, ours=STAND_IN),
    )


def catastrophes(contents: Contents) -> set[str]:
    rows = (*contents.rows(HEXES).values(), *contents.rows(HEX_CHITS).values())
    return {cells["catastrophe"] for cells in rows if "catastrophe" in cells}


def _bad_starts(contents: Contents) -> Iterator[Mistake]:
    spots, taken = contents.made(SPOTS), set()
    for colour, start in contents.made(STARTS).items():
        for realm, name in start.items():
            if name in spots and spots[name].land != (realm == "land"):
                yield Mistake(STARTS, colour, realm, f"{name!r} is not a {realm} Spot.")
            elif name in taken:
                yield Mistake(STARTS, colour, realm, f"Another colour starts on {name!r}.")
            taken.add(name)


def _bad_chits(contents: Contents) -> Iterator[Mistake]:
    faces = contents.made(HEX_CHITS)
    for name, face in faces.items():
        pair = [each for each in faces.values() if each.chit == face.chit]
        if len(pair) != 2:
            why = f"Chit {face.chit + 1} should have two faces, not {len(pair)}."
            yield Mistake(HEX_CHITS, name, "chit", why)
    for colour in COLOURS:
        chits = [each.chit for each in faces.values() if each.start and each.start[0] == colour]
        if len(chits) != 2 or len(set(chits)) != 1:
            yield Mistake(
                HEX_CHITS, "", "start", f"{colour} should start on both faces of one chit."
            )


def check(contents: Contents) -> Iterator[Mistake]:
    yield from maps.misfits(contents, HEXES, SPOTS)
    if contents.changes(SPOTS, STARTS):
        yield from _bad_starts(contents)
    if contents.changes(HEX_CHITS):
        yield from _bad_chits(contents)
    for name in contents.yours(HEXES):
        if name in contents.rows(HEX_CHITS):
            yield Mistake(HEXES, name, "name", "A hex chit has this name too. Choose another.")
