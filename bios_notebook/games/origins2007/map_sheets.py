"""The sheets of the map."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...core import hexes
from ...core.card_files import Column, Row, Sheet
from ...core.components import maps
from ...core.components.contents import Contents, Json, Mistake
from .board import ANIMAL, PLANT, RESOURCE, RESOURCES, SEA, TERRAINS, Board, Hex, Spot, Symbol
from .notation import IDENTIFIERS

_CONTINENTS = ("Africa", "Asia", "Australia", "Europe", "North America", "South America")


def _earth(folder: Path) -> Json:
    return maps.map_file(folder, "earth")


def _hex_rows(folder: Path) -> list[Json]:
    return [
        {**each.get("symbol", {}), "symbol": each.get("symbol", {}).get("name")}
        | {"site": each.get("site")}
        | {name: cell for name, cell in maps.place_cells(each).items() if cell is not None}
        for each in _earth(folder)["hexes"]
    ]


def _symbol(row: Row) -> Symbol | None:
    kind, modifier = row("kind"), row.whole("modifier", -6, 6)
    if not (row("symbol") or kind):
        return None
    for column in ("symbol", "kind", "site"):
        if not row(column):
            row.refuse(column, "It is empty. A symbol needs its name, its kind and a site.")
    resource = kind if kind in RESOURCES else None
    return Symbol(row("symbol"), RESOURCE if resource else kind, resource, modifier, row.source)


def _hex(row: Row) -> Hex:
    at = maps.centre(row)
    return Hex(row("name"), at, row("site") or None, at, _symbol(row), row.source)


def _spot(row: Row) -> Spot:
    if (
        row("terrain")
        and row.sound("terrain")
        and (row("terrain") == SEA) == bool(row("continent"))
    ):
        row.refuse("continent", "Every spot but the sea's is on a continent, as in 'Asia'.")
    continent = row("continent") or None
    return Spot(row("name"), maps.points(row), row("terrain"), continent, row.source)


HEXES = Sheet(
    "hexes",
    "hex",
    (
        Column("name", "What to call it.", "Alaska", required=True),
        *maps.AT,
        Column("site", "Its site's colour.", "land", tuple(t for t in TERRAINS if t != SEA)),
        Column("symbol", "The name of its symbol.", "Musk Ox"),
        Column("kind", "The symbol's kind.", ANIMAL, (PLANT, ANIMAL, *RESOURCES)),
        Column("modifier", "What the symbol adds to the roll.", "-1"),
    ),
    _hex,
    _hex_rows,
    place=maps.PLACE,
)
SPOTS = Sheet(
    "spots",
    "spot",
    (
        Column("name", "What to call it.", "Beringia", required=True),
        *maps.AT,
        *maps.ALSO,
        Column("terrain", "Its colour.", "land", TERRAINS, required=True),
        Column("continent", "Its continent, unless it is sea.", "Asia", _CONTINENTS),
    ),
    _spot,
    lambda folder: [
        maps.place_cells(each) | {key: each.get(key) for key in ("terrain", "continent")}
        for each in _earth(folder)["spots"]
    ],
    place=maps.PLACE,
)
STRAITS = Sheet(
    "straits",
    "strait",
    (
        Column("from", "The spot at one end.", "Spain", required=True, refers="spots"),
        Column("to", "The spot at the other.", "Atlas", required=True, refers="spots"),
    ),
    lambda row: (row("from"), row("to")),
    lambda folder: [{"from": one, "to": other} for one, other in _earth(folder)["straits"]],
    key=("from", "to"),
)
HOMES = Sheet(
    "homes",
    "home",
    (
        Column("identifier", "Whose home it is.", "N", IDENTIFIERS, required=True),
        Column("spot", "Where it is.", "Neanderthal", required=True, refers="spots"),
    ),
    lambda row: row("spot"),
    lambda folder: [{"identifier": i, "spot": at} for i, at in _earth(folder)["homes"].items()],
    key=("identifier",),
    fixed=True,
)


def earth(contents: Contents, printed: Board) -> Board:
    if not contents.changes(HEXES, SPOTS, STRAITS, HOMES):
        return printed
    # Where a site is drawn follows the coastline, which stays ours.
    sites = {each.at: each.site_at for each in printed.hexes.values()}
    return replace(
        printed,
        hexes={
            n: replace(h, site_at=sites.get(h.at, h.at)) for n, h in contents.made(HEXES).items()
        },
        spots=contents.made(SPOTS),
        straits=frozenset(map(frozenset, contents.made(STRAITS).values())),
        homes=contents.made(HOMES),
        source=contents.source(HEXES, SPOTS),
    )


def symbols(contents: Contents) -> list[str]:
    return [cells["symbol"] for cells in contents.rows(HEXES).values() if "symbol" in cells]


def _bad_straits(contents: Contents) -> Iterator[Mistake]:
    spots, sides = contents.made(SPOTS), set()
    for each in contents.made(HEXES).values():
        ring = hexes.corners(each.at)
        sides |= {frozenset((ring[n - 1], ring[n])) for n in range(len(ring))}
    for name, (one, other) in contents.made(STRAITS).items():
        if one in spots and other in spots:
            ways = {frozenset((a, b)) for a in spots[one].points for b in spots[other].points}
            if sides.isdisjoint(ways):
                yield Mistake(STRAITS, name, "to", f"{other!r} is not one step from {one!r}.")


def check(contents: Contents) -> Iterator[Mistake]:
    if not contents.changes(HEXES, SPOTS, STRAITS, HOMES):
        return
    yield from maps.misfits(contents, HEXES, SPOTS)
    if contents.is_sound(HEXES, SPOTS, columns=maps.PLACE):
        yield from _bad_straits(contents)
    spots, first = contents.made(SPOTS), dict[str, str]()
    for letter, home in contents.made(HOMES).items():
        if home in spots and spots[home].terrain == SEA:
            yield Mistake(HOMES, letter, "spot", f"{home!r} is sea. Choose a spot on land.")
        elif first.setdefault(home, letter) != letter:
            yield Mistake(HOMES, letter, "spot", f"{home!r} is the home of {first[home]} too.")
    bearers: dict[str, str] = {}
    for name, each in contents.made(HEXES).items():
        if each.symbol and (other := bearers.setdefault(each.symbol.name, name)) != name:
            why = f"{other!r} has a symbol of this name too. Number them, as in 'Gold 2'."
            yield Mistake(HEXES, name, "symbol", why)
