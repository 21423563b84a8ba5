"""The kinds of edit, as plain data over a position's JSON. A game's `editing` module lists its own.

An entry of a list is a name, or an object whose first field names it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ..drawing.scene import Thing
from ..errors import BiosError, unknown
from ..ruleset import Json, Ruleset
from ..stored.differences import agrees

Path = tuple[str | int, ...]


def at(position: Json, path: Path) -> Any:
    found: Any = position
    for key in path:
        found = found[key]
    return found


def _put(position: Json, path: Path, value: object) -> None:
    at(position, path[:-1])[path[-1]] = deepcopy(value)


def name_of(entry: object) -> object:
    return next(iter(entry.values())) if isinstance(entry, dict) else entry


def _is(entry: object, value: object) -> bool:
    """An option may leave an object's other fields unsaid."""
    if isinstance(entry, dict) and isinstance(value, dict):
        return agrees(value, entry)
    return entry == value


def named(values: Iterable[object], blank: str = "none") -> dict[str, Any]:
    """Options that are labelled by their own values."""
    return {str(value) or blank: value for value in values}


@dataclass(frozen=True)
class Tool:
    """It changes what is at `path`. `options` has the values that it can put there, by label.

    A card or a place is in one use at a time, so putting it here takes it from each of `leaves`.
    """

    title: str
    path: Path
    options: Mapping[str, Any]
    rule: str = ""
    _: KW_ONLY
    leaves: tuple[Path, ...] = ()

    def _option(self, label: object) -> Any:
        if label not in self.options:
            raise unknown(f"choice for {self.title} called", label, self.options)
        return self.options[str(label)]

    def _label(self, entry: object) -> str:
        fitting = (label for label, value in self.options.items() if _is(entry, value))
        return next(fitting, str(name_of(entry)))

    def _take(self, position: Json, value: object, instead: object = "") -> None:
        name = name_of(value)
        for path in self.leaves if name != "" else ():
            held = at(position, path)
            if isinstance(held, list):
                held[:] = [each for each in held if name_of(each) != name]
            elif held == name:
                _put(position, path, instead)

    def apply(self, position: Json, choice: Any) -> None:
        raise NotImplementedError

    def shown(self, position: Json) -> Json:
        """What a view needs besides the title and the options."""
        return {}


class Pick(Tool):
    """One value out of several. Taking it from another single place swaps the two."""

    def apply(self, position: Json, choice: str) -> None:
        value = self._option(choice)
        self._take(position, value, at(position, self.path))
        _put(position, self.path, value)

    def shown(self, position: Json) -> Json:
        return {"now": self._label(at(position, self.path))}


class Dial(Pick):
    """A pick among values that are in order, such as a track's."""


class Switch(Pick):
    """A pick between `YES_NO`."""


YES_NO = {"yes": True, "no": False}


class Act(Pick):
    """Ready-made changes, of which none is the present value."""

    def shown(self, position: Json) -> Json:
        return {}


@dataclass(frozen=True)
class Pile(Tool):
    """A list. A label adds that option at its end, and an index removes an entry."""

    repeats: bool = field(default=False, kw_only=True)

    def apply(self, position: Json, choice: str | int) -> None:
        pile = at(position, self.path)
        if isinstance(choice, int):
            del pile[choice : choice + 1]
            return
        value = self._option(choice)
        self._take(position, value)
        if self.repeats or not any(_is(each, value) for each in pile):
            pile.append(deepcopy(value))

    def shown(self, position: Json) -> Json:
        return {"held": [self._label(e) for e in at(position, self.path)], "repeats": self.repeats}


@dataclass(frozen=True)
class Brush(Tool):
    """A piece for the map. `options` has, by slot id, the entries that could stand for it there.

    Each click on a slot gives the next of them, and after the last it removes the piece.
    """

    piece: Thing = field(default=Thing(), kw_only=True)

    def erase(self, position: Json, slot: str) -> list[Any]:
        """Take this piece off a slot, and return the entries that stood for it."""
        names = [name_of(each) for each in self.options.get(slot, ())]
        pile = at(position, self.path)
        removed = [each for each in pile if name_of(each) in names]
        pile[:] = [each for each in pile if name_of(each) not in names]
        return removed

    def apply(self, position: Json, choice: str) -> None:
        entries = self._option(choice)
        removed = self.erase(position, choice)
        following = entries.index(removed[0]) + 1 if removed and removed[0] in entries else 0
        if following < len(entries):
            self._take(position, entries[following])
            at(position, self.path).append(deepcopy(entries[following]))

    def shown(self, position: Json) -> Json:
        return {"piece": self.piece}


def slots(kind: str, names: Iterable[str]) -> dict[str, list[str]]:
    """A brush's options, where the entry for a piece is just the name of its place."""
    return {f"{kind}:{name}": [name] for name in names}


@dataclass(frozen=True)
class Box:
    title: str
    tools: list[Tool]
    note: str = ""


@dataclass(frozen=True)
class Sheet:
    """One page of tools. `panel` is the scene's panel in which their work shows."""

    title: str
    boxes: list[Box]
    panel: str = ""
    colour: str = ""

    def tools(self) -> Iterator[tuple[str, Tool]]:
        """Each with an id that lasts from one edit to the next."""
        for box in self.boxes:
            yield from ((self.id_of(box, tool), tool) for tool in box.tools)

    def id_of(self, box: Box, tool: Tool) -> str:
        return f"{self.title}/{box.title}/{tool.title}"


@dataclass(frozen=True)
class Editing:
    """What a game provides to the editor. The first argument of each is its kit."""

    sheets: Callable[[Any, Any], list[Sheet]]
    # From the positions before and after an edit, what to state so that the rest follows.
    stated: Callable[[Any, Json, Json], Json]
    # A position with its lists' entries in their briefest form.
    shortened: Callable[[Any, Json], Json] = lambda _kit, position: position


def editing_of(ruleset: Ruleset[Any, Any]) -> Editing:
    module = ruleset.module("editing")
    if not module:
        raise BiosError(f"{ruleset.title} has no position editor. Use game.position().")
    found: Editing = module.EDITING
    return found
