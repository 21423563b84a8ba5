"""All the sheets of Bios: Origins, and what must hold among them."""

from collections.abc import Iterator
from difflib import get_close_matches

from ...core.card_files import Column, Row, Sheet, list_of, one_of, whole
from ...core.components.contents import (
    Catalogue,
    Contents,
    Json,
    Mistake,
    printed_tables,
    short_decks,
)
from ...core.components.settings import Setting, settings_sheet
from ...core.cratons import HUMID_LATITUDES
from ...core.errors import BiosError, unknown
from . import map_sheets, notation
from .cards import CHALLENGE, CHALLENGES, IDEAS, pile
from .map_sheets import HEX_CHITS, HEXES, SPOTS, STARTS
from .terms import COLOURS, DISCIPLINES, EPOCHS, MARKET_ROWS

_CRISES = ("civil war", "economic crisis", "genocide")
_STAGE = whole(0, 12)


def _stages(text: str) -> list[int]:
    stages = list_of(_STAGE, 2, 12)(text)
    if stages != sorted(set(stages)):
        raise BiosError("Stages rise from left to right, as in '1; 2; 4'.")
    return stages


def _placard_row(text: str) -> str:
    if not (options := notation.side(text)):
        raise BiosError("It names no Action. Give one, as in 'spread'.")
    return " / ".join(map(str, options))


TABLES = settings_sheet(
    (
        Setting("tracks.*.stages", "The Stages printed on the track.", _stages),
        Setting("tracks.*.opens.*", "The Stage from which Migrants pass that terrain.", _STAGE),
        Setting("tracks.*.bonus_at", "The Stages that bring a free one.", list_of(_STAGE), True),
        Setting(
            "crowns.disciplines",
            "The colours of Crowns 1 to 4.",
            list_of(one_of(DISCIPLINES), len(COLOURS), len(COLOURS)),
        ),
        Setting("placard.lower", "The options of the placard's lower row.", _placard_row),
        Setting("placard.basic.*", "The upper row's options in the basic game.", _placard_row),
        Setting("placard.advanced.*", "Its options in the advanced game.", _placard_row),
        Setting("placard.environment.*", "The environment that its City needs.", whole(0, 14)),
        Setting(
            "worlds.printed_strip", "The latitude strip on the board.", one_of(HUMID_LATITUDES)
        ),
    )
)


def _space(row: Row) -> Json:
    if row("inner") and not row("favours"):
        row.refuse("favours", "Every space but the centre favours a Ruling Class.")
    cells = {name.replace(" ", "_"): row(name) for name in PHILOSOPHY.by_name if row(name)}
    return cells | {"source": row.source}


def _store_spaces(tables: Json, spaces: list[Json]) -> None:
    tables["philosophy"] = sorted(spaces, key=lambda space: "inner" in space)


PHILOSOPHY: Sheet[Json] = Sheet(
    "philosophy",
    "Philosophy space",
    (
        Column("name", "The space's name.", "Natural Law", required=True),
        Column("inner", "The space one step nearer the centre.", "Start", refers="philosophy"),
        Column("favours", "The Ruling Class whose bids it raises.", "industry", DISCIPLINES),
        Column("shuts down", "The Discipline that nobody may score.", "politics", DISCIPLINES),
        Column("condemns", "The Action that it condemns.", "war", ("enslave", "preach", "war")),
        Column("crisis", "What a crisis is here.", "civil war", _CRISES, required=True),
    ),
    _space,
    lambda folder: [
        {name.replace("_", " "): text for name, text in space.items()}
        for space in printed_tables(folder)["philosophy"]
    ],
    store=_store_spaces,
)


def _bad_diagram(contents: Contents) -> Iterator[Mistake]:
    inner = {name: space.get("inner") for name, space in contents.made(PHILOSOPHY).items()}
    if (centres := list(inner.values()).count(None)) != 1:
        why = f"Exactly one space, the centre, has no inner space. Here {centres} have none."
        yield Mistake(PHILOSOPHY, "", "inner", why)
    for name in inner:
        way = [name]
        while (nearer := inner.get(way[-1])) and nearer not in way:
            way.append(nearer)
        if nearer == name:
            yield Mistake(PHILOSOPHY, name, "inner", "It leads in a circle, not to the centre.")


def _short_decks(contents: Contents) -> Iterator[Mistake]:
    lines = [line for line in contents.tables["challenges"].values() if isinstance(line, dict)]
    batches = [counts for line in lines for counts in line.values()]
    needed = {
        CHALLENGES: {pile(CHALLENGE, e): max(each[e - 1] for each in batches) for e in EPOCHS},
        IDEAS: {pile(deck, epoch): MARKET_ROWS for epoch in EPOCHS for deck in DISCIPLINES},
    }
    for sheet, least in needed.items():
        yield from short_decks(sheet, (card.pile for card in contents.made(sheet).values()), least)


def _misspelt_catastrophes(contents: Contents) -> Iterator[Mistake]:
    """One that no Hex has just misses, as a real card's may on our map. A near name is a slip."""
    rows, known = contents.rows(CHALLENGES), sorted(map_sheets.catastrophes(contents))
    for name in contents.yours(CHALLENGES):
        for column in ("event1", "event2"):
            kind, _, called = rows[name].get(column, "").partition("(")
            called = called.strip(" )")
            if kind.strip().casefold() != "catastrophe" or called in known:
                continue
            if not called:
                why = "A catastrophe needs its name, as in 'catastrophe (Toba)'."
                yield Mistake(CHALLENGES, name, column, why)
            elif get_close_matches(called, known, cutoff=0.8):
                why = str(unknown("Hex with the catastrophe", called, known))
                yield Mistake(CHALLENGES, name, column, why)


def _check(contents: Contents) -> Iterator[Mistake]:
    yield from _short_decks(contents)
    if contents.yours(CHALLENGES):
        yield from _misspelt_catastrophes(contents)
    if contents.changes(PHILOSOPHY):
        yield from _bad_diagram(contents)
    yield from map_sheets.check(contents)


CATALOGUE = Catalogue(
    (CHALLENGES, IDEAS),
    (HEXES, SPOTS, STARTS, HEX_CHITS, PHILOSOPHY, TABLES),
    _check,
    map_sheets.catastrophes,
    takes_legacy=True,
)
