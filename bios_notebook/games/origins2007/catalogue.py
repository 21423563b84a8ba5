"""All the sheets of Origins: How We Became Human, and what must hold among them."""

from collections.abc import Iterator
from pathlib import Path

from ...core.card_files import Column, Row, Sheet, flag, items, list_of, one_of, parts, whole
from ...core.components.contents import (
    Catalogue,
    Contents,
    Json,
    Mistake,
    printed_tables,
    short_decks,
)
from ...core.components.settings import Setting, settings_sheet
from ...core.errors import BiosError, unknown
from ...core.sentences import counted
from . import map_sheets
from .board import RESOURCES
from .cards import IDEAS, PUBLIC
from .map_sheets import HEXES, HOMES, SPOTS, STRAITS
from .notation import ERAS, INSTINCTS, TRACKS
from .terms import COLOURS

_DOMAINS = ("broca", "wernicke", "neocortex", "limbic", "hindbrain")
_DOMESTICATED = ("animal", "crop", *RESOURCES)
_STAGE, _UNITS = whole(0, 5), 14


def _demography(name: str, *more: Column) -> Sheet[Json]:
    def make(row: Row) -> Json:
        slot = {"units": row.whole("units", 0, _UNITS), "number": row.whole("number", 1, 9)}
        return (
            slot | {each.name: row.whole(each.name, 0, 9) for each in more} | {"source": row.source}
        )

    def store(tables: Json, slots: list[Json]) -> None:
        tables["demography"][name] = slots

    columns = (
        Column("units", "The units on the track when this slot is read.", "5", required=True),
        Column("number", f"The {name} number.", "2", required=True),
        *more,
    )
    return Sheet(
        name,
        f"{name} slot",
        columns,
        make,
        lambda folder: printed_tables(folder)["demography"][name],
        key=("units",),
        store=store,
    )


INNOVATION = _demography("innovation")
POPULATION = _demography(
    "population", Column("threshold", "The least safe Stability Roll. A smiley has none.", "4")
)


def _link(row: Row) -> Json:
    if row("domain") and row("domain") == row("adjacent"):
        row.refuse("adjacent", "A link joins two different domains.")
    return {"between": [row("domain"), row("adjacent")], "source": row.source}


LINKS = Sheet(
    "brain",
    "link between domains",
    (
        Column("domain", "A domain of the Brain map.", "broca", _DOMAINS, required=True),
        Column("adjacent", "A domain next to it.", "neocortex", _DOMAINS, required=True),
    ),
    _link,
    lambda folder: [
        {"domain": each["between"][0], "adjacent": each["between"][1], "source": each["source"]}
        for each in printed_tables(folder)["brain"]["adjacent"]
    ],
    key=("domain", "adjacent"),
    store=lambda tables, links: tables["brain"].update(adjacent=links),
)


def _stages(text: str) -> dict[str, int]:
    found = {}
    for part in parts(text, "+"):
        track, _, stage = part.partition(" ")
        if not stage:
            raise BiosError(f"{part!r} should be a track and a number, as in 'energy 1'.")
        found[one_of(TRACKS)(track)] = _STAGE(stage)
    return found


def _stages_in(row: Row, column: str) -> dict[str, int]:
    return row.read(column, _stages, {}, lambda text: parts(text, "+"))


def _result(row: Row) -> Json:
    return {
        "table": row("table"),
        "name": row("name"),
        "least": row.read("roll", whole(-9, 19), None),
        **{column: _stages_in(row, column) for column in ("needs", "advances")},
        **{column: row.yes(column) for column in ("fails", "ferocious", "disease", "elder")},
        "source": row.source,
    }


def _result_rows(folder: Path) -> list[Json]:
    def summed(stages: dict[str, int]) -> str:
        return " + ".join(f"{track} {stage}" for track, stage in stages.items())

    return [
        {name: cell for name, cell in row.items() if name != "least"}
        | {"table": table, "roll": row.get("least")}
        | {column: summed(row.get(column, {})) for column in ("needs", "advances")}
        for table, rows in printed_tables(folder)["domestication"].items()
        for row in rows
    ]


def _store_results(tables: Json, results: list[Json]) -> None:
    results = sorted(results, key=lambda each: (each["least"] is not None, each["least"] or 0))
    tables["domestication"] = {
        table: [
            {k: v for k, v in r.items() if k != "table"} for r in results if r["table"] == table
        ]
        for table in _DOMESTICATED
    }


DOMESTICATION = Sheet(
    "domestication",
    "domestication result",
    (
        Column("table", "The table that it is in.", "crop", _DOMESTICATED, required=True),
        Column("name", "What to call the result.", "nuts", required=True),
        Column("roll", "The least modified roll that reads it. The lowest row has none.", "3"),
        Column("needs", "The stages that it needs, joined by +.", "energy 1"),
        Column("advances", "Each track that it advances, with its Bound.", "footprint 3"),
        flag("fails", "Whether the attempt fails."),
        flag("ferocious", "Whether the animal is ferocious."),
        flag("disease", "Whether it brings a disease."),
        flag("elder", "Whether it brings an Elder."),
    ),
    _result,
    _result_rows,
    key=("table", "name"),
    place=("table", "roll"),
    store=_store_results,
)
TABLES = settings_sheet(
    (
        Setting("brain.domains.*.instinct", "The domain's instinct.", one_of(INSTINCTS)),
        Setting(
            "species.*.covered",
            "The domains that start covered.",
            lambda text: list(dict.fromkeys(list_of(one_of(_DOMAINS))(text))),
            may_be_empty=True,
        ),
        Setting("species.*.innovation", "The units that start on the track.", whole(0, _UNITS)),
        Setting("species.*.population", "The units that start on the track.", whole(0, _UNITS)),
        Setting("tracks.*.start", "The stage at which all start.", whole(0, 2)),
        Setting("tracks.*.top", "The track's last stage.", whole(3, 9)),
        Setting("abilities.*.stage", "The stage that gives this ability.", whole(1, 9)),
        Setting("golden_ages.*.energy", "The Energy that this era's golden age needs.", _STAGE),
        Setting("numbers.utopia_penalty.value", "What a utopia icon takes off.", whole(0, 6)),
        Setting("toba.replaces", "The volcano that Toba replaces.", str),
        Setting("toba.symbols", "The symbols of the hexes that Toba strikes.", items),
        Setting("age_of_faith.sides.*.metropolises", "The symbols of its first hexes.", items),
        Setting("age_of_faith.sides.*.migrants", "The spots of its other Migrants.", items, True),
        Setting(
            "solo_card_loss.scores",
            "The scores that each burn a card.",
            list_of(whole(1, 99)),
            True,
        ),
    )
)


def _bad_demography(contents: Contents) -> Iterator[Mistake]:
    for sheet in (INNOVATION, POPULATION):
        units = {slot["units"] for slot in contents.made(sheet).values()}
        room = max(units, default=0)
        for missing in sorted(set(range(room + 1)) - units):
            yield Mistake(sheet, "", "units", f"Add a row for {missing} units.")
        for letter, species in contents.tables["species"].items():
            if (start := species[sheet.name]) > room:
                why = f"The track holds {room} units, so {start} do not fit."
                yield Mistake(TABLES, f"species.{letter}.{sheet.name}", "value", why)
    yield from _too_many_units(contents)


def _too_many_units(contents: Contents) -> Iterator[Mistake]:
    """A colour's units are few, and the tracks must take back all but the last (3.0G)."""
    tables = contents.tables
    room = sum(len(contents.made(sheet)) - 1 for sheet in (INNOVATION, POPULATION))
    supply = tables["supply"]["units"] - len(TRACKS)
    for letter, species in tables["species"].items():
        side = tables["age_of_faith"]["sides"][letter]
        founded = side["at_home"] + side["elders"] + len(side["migrants"] + side["metropolises"])
        # The Age of Faith takes one more unit, to mark the era.
        starts = ((len(species["covered"]) + 1, supply), (founded, supply - 1))
        on_tracks = species["innovation"] + species["population"]
        excess = max(on_tracks + placed - min(most, room + 1) for placed, most in starts)
        if excess > 0:
            why = f"This species would start with {counted(excess, 'unit')} more than"
            why += " its colour has, or than its tracks can take back. Start it with fewer."
            yield Mistake(TABLES, f"species.{letter}.population", "value", why)


def _bad_results(contents: Contents) -> Iterator[Mistake]:
    floors: dict[tuple[str, int | None], str] = {}
    for name, result in contents.made(DOMESTICATION).items():
        if (first := floors.setdefault((result["table"], result["least"]), name)) != name:
            yield Mistake(DOMESTICATION, name, "roll", f"{first!r} starts at this roll too.")
    for table in (each for each in _DOMESTICATED if (each, None) not in floors):
        why = f"The table {table!r} needs a lowest row, whose roll is left empty."
        yield Mistake(DOMESTICATION, "", "roll", why)


def _lost_places(contents: Contents) -> Iterator[Mistake]:
    """Cards and tables name places, which a changed map may no longer have."""
    known = {"symbol": map_sheets.symbols(contents), "spot": list(contents.rows(SPOTS))}
    kinds = {"symbols": "symbol", "metropolises": "symbol", "migrants": "spot"}
    for name, setting in contents.made(TABLES).items():
        if (kind := kinds.get(setting.path[-1])) and isinstance(setting.value, list):
            for lost in (each for each in setting.value if each not in known[kind]):
                yield Mistake(TABLES, name, "value", str(unknown(kind, lost, known[kind])))


def _check(contents: Contents) -> Iterator[Mistake]:
    cards = contents.made(IDEAS, PUBLIC)
    needed = {f"Era {numeral}": len(COLOURS) for numeral in ERAS.values()}
    yield from short_decks(IDEAS, (f"Era {ERAS[c.era]}" for c in cards.values()), needed)
    hexes = contents.rows(HEXES)
    for name, card in cards.items():
        for lost in (each.hex for each in card.catastrophes if each.hex and each.hex not in hexes):
            yield Mistake(PUBLIC, name, "catastrophe", str(unknown("hex", lost, hexes)))
    yield from map_sheets.check(contents)
    if contents.changes(HEXES, SPOTS, TABLES):
        yield from _lost_places(contents)
    if contents.changes(INNOVATION, POPULATION, TABLES):
        yield from _bad_demography(contents)
    if contents.changes(DOMESTICATION):
        yield from _bad_results(contents)


def _with_cards_sorted(components: Json) -> Json:
    """A lesson may list both sorts under "cards", where a row with a `type` is a Public card."""
    if "cards" not in components:
        return components
    rest = dict(components)
    rows = rest.pop("cards")
    if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
        raise BiosError("'cards' must be a list of cards, each a dict of its columns.")
    for sheet in (IDEAS, PUBLIC):
        if isinstance(given := rest.get(sheet.name, []), list):
            rest[sheet.name] = [*(r for r in rows if ("type" in r) == (sheet is PUBLIC)), *given]
    return rest


CATALOGUE = Catalogue(
    (IDEAS, PUBLIC),
    (HEXES, SPOTS, STRAITS, HOMES, INNOVATION, POPULATION, LINKS, DOMESTICATION, TABLES),
    _check,
    lambda contents: (*contents.rows(HEXES), *contents.rows(SPOTS), *map_sheets.symbols(contents)),
    takes_legacy=True,
    prepare=_with_cards_sorted,
)
