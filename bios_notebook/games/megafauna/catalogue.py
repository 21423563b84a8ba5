"""All the sheets of Bios: Megafauna, and what must hold among them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...core.card_files import Column, Row, Sheet, cell_of, flag, list_of, one_of, whole
from ...core.components.contents import (
    Catalogue,
    Contents,
    Json,
    Mistake,
    printed_tables,
    short_decks,
)
from ...core.components.settings import Setting, settings_sheet
from ...core.cratons import CENTRE, CRATONS, HEX_CELLS, HUMID_LATITUDES, SOUTH_POLE, Craton
from ...core.errors import BiosError, unknown
from .cards import EVENTS, MUTATIONS
from .notation import ICONS
from .terms import ERAS, ET, EVENT_DECKS, ORGANS, ROWS, SHAPES, SLOTS, TURNS_IN_AN_ERA

_EARTHLY, _ALIEN = ("weeds", "swamp", "sea"), ("highland", "basin")
_HEXES = {face: face if face == CENTRE else f"hex{face}" for face in HEX_CELLS}
_LATITUDES = list_of(whole(0, SOUTH_POLE))


def _craton(row: Row) -> Craton:
    ours = CRATONS.get(row("name"), next(iter(CRATONS.values())))
    earthly = ours.planet == "Earth"
    kind = one_of(_EARTHLY if earthly else _ALIEN)
    terrain = {f"{ours.name} {face}": row.read(c, kind, "") for face, c in _HEXES.items()}
    start = f"{ours.name} {row.whole('start', 1, 6)}" if earthly else ""
    if earthly and row.sound("start") and terrain.get(start, "sea") == "sea":
        row.refuse("start", "An Archetype starts here, so give the number of weeds or a swamp.")
    if earthly and row("icon") != ours.icon and row.sound("icon"):
        row.refuse("icon", f"An Earth craton has its own icon, {ours.icon!r}.")
    return replace(ours, icon=row("icon"), terrain=terrain, start=start, source=row.source)


def _craton_rows(_folder: Path) -> list[Json]:
    return [
        {"name": name, "icon": each.icon, "source": each.source}
        | dict(zip(_HEXES.values(), each.terrain.values(), strict=True))
        | {"start": each.start.removeprefix(name)}
        for name, each in CRATONS.items()
    ]


CRATON_SHEET = Sheet(
    "cratons",
    "craton",
    (
        Column("name", "The craton.", "Siberia", tuple(CRATONS), required=True),
        Column("icon", "The icon to which it answers.", "Siberia", ICONS, required=True),
        *(
            Column(column, f"The terrain of its hex {face}.", "weeds", _EARTHLY + _ALIEN, True)
            for face, column in _HEXES.items()
        ),
        Column("start", "On Earth, the hex where its Archetype starts.", "6"),
    ),
    _craton,
    _craton_rows,
    fixed=True,
)
STRIPS = Sheet(
    "strips",
    "latitude strip",
    (
        Column("name", "The strip.", "Warm", tuple(HUMID_LATITUDES), required=True),
        Column("humid", "Its humid latitudes, from 0 to 7.", "1; 3; 4; 6"),
    ),
    lambda row: frozenset(row.read("humid", _LATITUDES, list[int]())),
    lambda _: [{"name": n, "humid": cell_of(sorted(at))} for n, at in HUMID_LATITUDES.items()],
    fixed=True,
)


def _reservoir(
    name: str, columns: tuple[Column, ...], read: Callable[[Row], list[object]]
) -> Sheet[list[object]]:
    """A track with a row for each count of disks on it."""

    def shipped(folder: Path) -> list[Json]:
        names, rows = ["disks", *(c.name for c in columns)], printed_tables(folder)[name]["rows"]
        return [dict(zip(names, (n, *row), strict=True)) for n, row in enumerate(rows)]

    def store(tables: Json, rows: list[list[object]]) -> None:
        tables[name]["rows"] = rows

    disks = Column("disks", "The disks on the track when this is read.", "4", required=True)
    noun = f"{name} reading"
    return Sheet(name, noun, (disks, *columns), read, shipped, ("disks",), fixed=True, store=store)


def _figure(name: str, help: str, example: str) -> Column:
    return Column(name, help, example, required=True)


def _albedo(text: str) -> str:
    """A spreadsheet saves a number as its cell shows it, such as 0,300 or 30% or 3.00E-01."""
    with suppress(ValueError):
        share = float(text.replace(",", ".").removesuffix("%")) / (100 if "%" in text else 1)
        if 0 <= share <= 1 and round(share, 2) == share:
            return str(abs(share))
    raise BiosError(f"It should be from 0 to 1, as in '0.3', not {text!r}.")


OXYGEN = _reservoir(
    "oxygen",
    (
        _figure("percent", "The share of oxygen.", "18"),
        _figure("actions", "An animal's actions.", "3"),
        _figure("dark heart", "The dark heart's number.", "9"),
        flag("microbe", "Whether the microbe condition holds."),
        flag("conflagration", "Whether the conflagration condition holds."),
    ),
    lambda row: [
        row.read("percent", lambda text: whole(0, 100)(text.rstrip(" %")), 0),
        row.whole("actions", 1, 9),
        row.whole("dark heart", 1, 20),
        row.yes("microbe"),
        row.yes("conflagration"),
    ],
)
CLOUDS = _reservoir(
    "clouds",
    (
        _figure("albedo", "The albedo.", "0.3"),
        _figure("green heart", "The green heart's number.", "4"),
        flag("precipitation", "Whether the precipitation condition holds."),
        flag("cloud covered", "Whether the cloud-covered condition holds."),
    ),
    lambda row: [
        row.read("albedo", _albedo, ""),
        row.whole("green heart", 1, 20),
        row.yes("precipitation"),
        row.yes("cloud covered"),
    ],
)
ATMOSPHERE = _reservoir(
    "atmosphere",
    (
        Column("strip", "The latitude strip in use.", "Eden", tuple(HUMID_LATITUDES), True),
        Column("deck", "The biosphere deck in use.", "goldilocks", EVENT_DECKS[1:], True),
        _figure("green actions", "Green's actions.", "2"),
    ),
    lambda row: [row("strip"), row("deck"), row.whole("green actions", 1, 9)],
)


def _tool(row: Row) -> dict[str, str]:
    if row("face1") and row("face1") == row("face2"):
        row.refuse("face2", "A tool card's two faces need different names.")
    return {row(f"face{n}"): row(f"hunts{n}") for n in (1, 2)}


def _tool_rows(folder: Path) -> list[Json]:
    tools = printed_tables(folder)["tools"]
    return [
        {"card": number}
        | {f"face{n}": face for n, face in enumerate(faces, 1)}
        | {f"hunts{n}": tools["hunts"][face] for n, face in enumerate(faces, 1)}
        for number, faces in enumerate(tools["cards"], 1)
    ]


def _store_tools(tables: Json, cards: list[dict[str, str]]) -> None:
    tables["tools"]["cards"] = [list(card) for card in cards]
    tables["tools"]["hunts"] = {face: prey for card in cards for face, prey in card.items()}


TOOLS = Sheet(
    "tools",
    "tool card",
    (
        _figure("card", "Which of the cards it is.", "1"),
        *(
            column
            for n in (1, 2)
            for column in (
                _figure(f"face{n}", "The tool on this face.", ("net", "spear")[n - 1]),
                Column(f"hunts{n}", "The Shape that it hunts.", "flyer", SHAPES, required=True),
            )
        ),
    ),
    _tool,
    _tool_rows,
    key=("card",),
    fixed=True,
    store=_store_tools,
)
TABLES = settings_sheet(
    (
        Setting("comet", "The ET card that ends Era III.", str),
        Setting(
            "costs.by_emotions.*",
            "Each slot's cost: with no matching Emotion (1), with one (2) and with more (3).",
            list_of(whole(0, 12), SLOTS, SLOTS),
        ),
        Setting("terrain.*.entry.*", "The dispersal points that this Shape pays.", whole(1, 9)),
        Setting("terrain.*.roadrunner", "The Organs that decide a chase here.", one_of(ORGANS)),
        Setting("plants.*.roadrunner", "The Organs that decide a chase on it.", one_of(ORGANS)),
        Setting("wind.*st", "The latitudes where the Wind blows that way.", _LATITUDES, True),
        Setting("monsters.names.*", "The Monster of this colour.", str),
    )
)


def _clashes(contents: Contents) -> Iterator[Mistake]:
    icons: dict[tuple[str, str], str] = {}
    for name, craton in contents.made(CRATON_SHEET).items():
        if (first := icons.setdefault((craton.planet, craton.icon), name)) != name:
            yield Mistake(CRATON_SHEET, name, "icon", f"{first} has this icon too. Change one.")
    hunts: dict[str, str] = {}
    cards: dict[tuple[str, ...], str] = {}
    for name, card in contents.made(TOOLS).items():
        if (first := cards.setdefault(tuple(card), name)) != name:
            why = f"Card {first} has the same faces. Swap the two faces of one of them."
            yield Mistake(TOOLS, name, "face1", why)
        for n, (face, prey) in enumerate(card.items(), 1):
            if hunts.setdefault(face, prey) != prey:
                why = f"On another card, {face!r} hunts {hunts[face]!r}. Make them agree."
                yield Mistake(TOOLS, name, f"hunts{n}", why)


def _check(contents: Contents) -> Iterator[Mistake]:
    rows = (card.row for card in contents.made(MUTATIONS).values())
    yield from short_decks(MUTATIONS, rows, dict.fromkeys(ROWS, SLOTS))
    decks = {name: card.deck for name, card in contents.made(EVENTS).items()}
    needed = dict.fromkeys(EVENT_DECKS, 1) | {ET: len(ERAS) * TURNS_IN_AN_ERA}
    yield from short_decks(EVENTS, decks.values(), needed)
    if decks.get(comet := contents.tables["comet"]) != ET:
        cards = [name for name, deck in decks.items() if deck == ET]
        yield Mistake(TABLES, "comet", "value", str(unknown("ET card", comet, cards)))
    if both := set(contents.tables["wind"]["east"]) & set(contents.tables["wind"]["west"]):
        yield Mistake(TABLES, "wind.west", "value", f"Latitude {min(both)} is in wind.east too.")
    if contents.changes(CRATON_SHEET, TOOLS):
        yield from _clashes(contents)


CATALOGUE = Catalogue(
    (MUTATIONS, EVENTS),
    (CRATON_SHEET, STRIPS, OXYGEN, CLOUDS, ATMOSPHERE, TOOLS, TABLES),
    _check,
    lambda contents: contents.rows(EVENTS),
)
