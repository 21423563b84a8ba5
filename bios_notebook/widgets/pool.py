"""Many scenes as little JSON: whatever recurs is stored once, and named by its index."""

from dataclasses import is_dataclass
from typing import Any

from ..core.drawing.scene import Drawing, Ground, Label, Outline, Shape, Thing
from ..core.ruleset import Json


def rounded(value: Any) -> Any:
    """Parts of a scene as plain data, without empty fields or needless digits."""
    if isinstance(value, float):
        return round(value, 3)
    if isinstance(value, tuple):
        return [rounded(each) for each in value]
    if is_dataclass(value):
        return {name: rounded(each) for name, each in _fields(value).items()}
    return value


def _fields(value: object) -> Json:
    drawn = (pair for pair in vars(value).items() if pair[0] != "words")
    return {name: each for name, each in drawn if each and name[0] != "_"}


def _path(outline: Outline) -> str:
    """In tenths of the map's unit, each point from the last, which compresses far better."""
    points = [(round(x * 10), round(y * 10)) for x, y in outline]
    pairs = zip([(0, 0), *points], points, strict=False)
    return "m" + " ".join(f"{x - u} {y - v}" for (u, v), (x, y) in pairs)


class Pool:
    """In `entries`, `{"$": [3, 4]}` stands for the list of those entries. `stills.js` reads it."""

    def __init__(self) -> None:
        self.entries: list[object] = []
        self._known: dict[object, int] = {}

    def _index(self, key: object, make: Any) -> int:
        index = self._known.get(key)
        if index is None:
            self.entries.append(make(key))
            index = self._known[key] = len(self.entries) - 1
        return index

    def _thing(self, thing: Thing) -> Json:
        entry: Json = {"kind": type(thing).__name__.lower()}
        for name, value in _fields(thing).items():
            nested = isinstance(value, tuple) and isinstance(value[0], Thing)
            entry[name] = self.things(value) if nested else rounded(value)
        return entry

    def things(self, things: tuple[Thing, ...]) -> Json:
        return {"$": [self._index(thing, self._thing) for thing in things]}

    def _mark(self, mark: Shape | Label) -> Any:
        if isinstance(mark, Label):
            return rounded(mark)
        paths = {"$": [self._index(outline, _path) for outline in mark.outlines]}
        return {**_fields(mark), "outlines": paths}

    def drawing(self, drawing: Drawing) -> Json:
        return {"$": [self._index(mark, self._mark) for mark in drawing]}

    def _ground(self, ground: Ground) -> Json:
        plain = ("name", "width", "height", "colour", "source", "credit", "closest")
        return {name: getattr(ground, name) for name in plain} | {
            "drawing": self.drawing(ground.drawing),
            "slots": self.things(ground.slots),
            "legend": self.things(ground.legend),
        }

    def ground(self, ground: Ground) -> int:
        return self._index(ground, self._ground)

    def texts(self, pairs: dict[str, str]) -> Json:
        return {"$": [self._index(pair, list) for pair in pairs.items()]}
