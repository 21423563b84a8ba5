"""The `tables` sheet: a row for each single fact of a game's printed tables."""

from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from ..card_files import STAND_IN, YOURS, Column, Row, Sheet, cell_of
from .contents import PARTLY_YOURS, Json, printed_tables


class Setting(NamedTuple):
    """The facts whose dotted paths in the tables fit `pattern`."""

    pattern: str
    help: str
    parse: Callable[[str], object]
    may_be_empty: bool = False


class Value(NamedTuple):
    path: list[str]
    value: object
    yours: bool


_COLUMNS = (
    Column("name", "Which fact, by its name in the exported sheet.", "comet", required=True),
    Column("value", "A number, a word, or a list with ';' in it.", "1; 2; 4", mentions=True),
    Column("meaning", "What the fact is. It is only for reading.", "A track's Stages."),
)


def _leaves(table: Any, path: tuple[str, ...], source: str) -> Iterator[tuple[str, object, str]]:
    """A list of lists is numbered from 1."""
    if isinstance(table, dict):
        for key, each in table.items():
            if key != "source":
                yield from _leaves(each, (*path, key), table.get("source", source))
    elif isinstance(table, list) and any(isinstance(each, list) for each in table):
        for number, each in enumerate(table, 1):
            yield from _leaves(each, (*path, str(number)), source)
    else:
        yield ".".join(path), table, source


def _store(tables: Json, values: list[Value]) -> None:
    marked: dict[int, tuple[Json, list[bool]]] = {}
    for path, value, yours in values:
        table: Any = tables
        owner = None
        for depth, name in enumerate(path, 1):
            owner = table if isinstance(table, dict) and "source" in table else owner
            key = int(name) - 1 if isinstance(table, list) else name
            if depth == len(path):
                table[key] = value
            table = table[key]
        if owner:
            marked.setdefault(id(owner), (owner, []))[1].append(yours)
    for owner, marks in marked.values():
        if any(marks):
            owner["source"] = YOURS if all(marks) else PARTLY_YOURS


def settings_sheet(settings: Sequence[Setting]) -> Sheet[Value]:
    def setting(name: str) -> Setting | None:
        return next((each for each in settings if fnmatchcase(name, each.pattern)), None)

    def shipped(folder: Path) -> list[dict[str, str]]:
        return [
            {"name": name, "value": cell_of(value), "meaning": found.help, "source": source}
            for name, value, source in _leaves(printed_tables(folder), (), STAND_IN)
            if (found := setting(name))
        ]

    def make(row: Row) -> Value:
        value: object = []
        if found := setting(row("name")):
            value = row.read("value", found.parse, value)
            if not (row("value") or found.may_be_empty):
                row.refuse("value", "It is empty. Fill it in, or delete the row to keep ours.")
        return Value(row("name").split("."), value, row.source == YOURS)

    return Sheet("tables", "setting", _COLUMNS, make, shipped, fixed=True, store=_store)
