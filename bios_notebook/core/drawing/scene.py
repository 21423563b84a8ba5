"""What one seat sees at one moment, as plain frozen data that any view can draw.

An `id` is what options, refusals and steps call a thing, such as `card:totems`. It stays
the same wherever the thing lies. Colours are written `#rrggbb` or `#rrggbbaa`.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeVar, dataclass_transform

from ..decisions import Reason

XY = tuple[float, float]
Outline = tuple[XY, ...]
Look = Literal["", "current", "dim"]
_Part = TypeVar("_Part")


@dataclass_transform(frozen_default=True)
def _frozen(kind: type[_Part]) -> type[_Part]:
    """Frozen for the type checker alone, since Python's own check is half the cost of a scene."""
    return dataclass(unsafe_hash=True)(kind)


# Drawings


@_frozen
class Glyph:
    """An icon in a square of side 1 about the origin: areas to fill and lines to stroke."""

    areas: tuple[Outline, ...]
    lines: tuple[Outline, ...]


@_frozen
class Shape:
    """Any number of outlines in one style, so that a canvas draws them in one call."""

    outlines: tuple[Outline, ...]
    fill: str = ""
    stroke: str = ""
    width: float = 1
    closed: bool = True


@_frozen
class Label:
    text: str
    at: XY
    size: float
    colour: str


Drawing = tuple[Shape | Label, ...]


# Things


@_frozen
class Thing:
    """`tip` is what is particular to it, and the section `rule` explains the rest.

    `source` says whether its facts are "printed", a "ruling" or a "stand-in".
    `words` says it in plain text, in place of its name and parts, where only their layout gives
    them sense. It may have several lines, and "" leaves the thing out.
    """

    name: str = ""
    parts: "tuple[Thing, ...]" = ()
    id: str = ""
    tip: str = ""
    rule: str = ""
    source: str = ""
    glyph: str = ""
    colour: str = ""
    look: Look = ""
    words: str | None = None

    @property
    def within(self) -> "tuple[Thing, ...]":
        return self.parts

    def walk(self) -> "Iterator[Thing]":
        yield self
        for part in self.within:
            yield from part.walk()

    @cached_property
    def _appearances(self) -> "dict[str, tuple[Thing, object]]":
        """By id, innermost first, each thing here and what counts as a change in it."""
        found: dict[str, tuple[Thing, object]] = {}

        def appearance(thing: Thing) -> object:
            seen = (thing.name, [appearance(part) for part in thing.within])
            if thing.id and not isinstance(thing, Panel):
                found[thing.id] = (thing, seen)
            return seen

        appearance(self)
        return found


@_frozen
class Text(Thing):
    """Words between other things."""


@_frozen
class Icon(Thing):
    """A printed symbol with its name. Where room is short, only `brief` goes with it."""

    brief: str = ""


@_frozen
class Piece(Thing):
    """A player's piece. Its letter says what its colour does."""

    letter: str = ""
    ink: str = ""


@_frozen
class Group(Thing):
    """A "row" wraps and a "line" does not. A "box" is titled and framed, and a "band" tinted.

    A "heading" is a title with spaced figures, and an "entry" a label with icons at its right.
    `share` is its part of the spare room, and `terse` cuts its icons' names short.
    """

    layout: Literal["row", "line", "column", "box", "band", "heading", "entry"] = "row"
    share: int = 0
    terse: bool = False


@_frozen
class Card(Thing):
    """`parts` is what shows on the table, and `face` the whole card, for a closer look.

    A "strip" is the edge of a card in a splayed pile, and a "back" shows a card face down.
    A "tile" is narrow, for long rows of cards.
    """

    size: Literal["full", "small", "tile", "strip", "back"] = "full"
    corner: str = ""
    pieces: tuple[Thing, ...] = ()
    face: tuple[Thing, ...] = ()

    @property
    def within(self) -> tuple[Thing, ...]:
        return (*self.parts, *self.pieces)


@_frozen
class Cell(Thing):
    """A space of a track or diagram. In a diagram it has a column and row, and links."""

    at: tuple[int, int] = (0, 0)
    links: tuple[tuple[int, int], ...] = ()


@_frozen
class Track(Thing):
    """Cells in a line. With no name it is a row of narrow slots."""


@_frozen
class Diagram(Thing):
    """Cells on a grid. The `backdrop` behind them is drawn with one unit to a cell."""

    backdrop: Drawing = ()


@_frozen
class Sketch(Thing):
    """A small drawing in a square of side `size` about the origin."""

    size: float = 1
    drawing: Drawing = ()


@_frozen
class Panel(Thing):
    """One area of the table beside the map. `commentary` explains the rest, and holds no piece."""

    commentary: bool = False


# The map


@_frozen
class Slot(Thing):
    """A place on the map: an `outline`, or else a disc at each of its `centres`.

    Either way, highlights are discs of its `radius`, which leave its neighbours in view.
    Pointing at it also picks out the slots that it `touches`. A close view writes its name in
    an outline, unless it is not `captioned` because the map has printed that already.
    """

    centres: tuple[XY, ...] = ()
    radius: float = 0
    outline: Outline = ()
    touches: tuple[str, ...] = ()
    captioned: bool = True


@dataclass(frozen=True, eq=False)
class Ground:
    """The printed map. Views redraw it only when given another object, so keep and reuse it."""

    name: str
    width: float
    height: float
    colour: str
    drawing: Drawing
    slots: tuple[Slot, ...]
    legend: tuple[Thing, ...] = ()
    source: str = ""
    credit: str = ""
    # How far a view may zoom in unasked. A small map needs little or none.
    closest: float = 2.1

    @cached_property
    def ids(self) -> dict[str, str]:
        return {folded(slot.id): slot.id for slot in self.slots}


@dataclass(frozen=True)
class Map:
    """`contents` says in words, by slot id, what `pieces` draws. `alerts` need attention."""

    ground: Ground
    pieces: Drawing
    contents: Mapping[str, str]
    alerts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene:
    """`focus` is the panel that this moment is about, and `spotlight` stays beside any panel.

    `meanings` has, by option name, a thing whose tip, glyph or drawing shows what it would do.
    For a place on the map, its tip and parts also show on pointing there.
    """

    era: Thing
    headline: str
    phases: tuple[Thing, ...]
    seats: tuple[Thing, ...]
    map: Map
    panels: tuple[Panel, ...]
    glyphs: Mapping[str, Glyph]
    focus: str = ""
    spotlight: tuple[Thing, ...] = ()
    warnings: tuple[Reason, ...] = ()
    option_warnings: Mapping[str, Reason] = field(default_factory=dict)
    meanings: Mapping[str, Thing] = field(default_factory=dict)

    @cached_property
    def homes(self) -> dict[str, str]:
        """For each id off the map, its panel's id, or "" if it is always in view."""
        homes = {name: panel.id for panel in self.panels for name in panel._appearances}
        return homes | {n: "" for top in (*self.seats, *self.spotlight) for n in top._appearances}

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {folded(name): name for name in self.homes}

    def find(self, name: str) -> str:
        """The scene's own spelling of an id, or "" if it has no such thing."""
        key = folded(name)
        return self._ids.get(key) or self.map.ground.ids.get(key, "")

    @cached_property
    def _appearances(self) -> dict[str, tuple[Thing, object]]:
        tops = (*self.panels, *self.seats, *self.spotlight)
        return {name: seen for top in tops for name, seen in top._appearances.items()}

    def reusing(self, earlier: "Scene") -> "Scene":
        """This scene, with the earlier one's objects for unchanged panels, and so their caches."""
        old = {panel.id: panel for panel in earlier.panels}
        return replace(
            self, panels=tuple(old[p.id] if old.get(p.id) == p else p for p in self.panels)
        )

    def changed_since(self, earlier: "Scene") -> set[str]:
        """The innermost things that differ, with the cards that have just arrived."""
        now, then = self.map.contents, earlier.map.contents
        changed = {name for name in {*now, *then} if now.get(name) != then.get(name)}
        if self.map.ground is not earlier.map.ground:
            # Marking the corners of a new tile too would hide it.
            places = (slot for slot in self.map.ground.slots if slot.outline or not slot.touches)
            changed |= {slot.id for slot in places if not earlier.find(slot.id)}
        before = earlier._appearances
        for name, (thing, seen) in self._appearances.items():
            differs = before[name][1] != seen if name in before else isinstance(thing, Card)
            if differs and changed.isdisjoint(each.id for each in thing.walk()):
                changed.add(name)
        return changed

    def found(self, names: Iterable[str]) -> list[str]:
        return [own for name in names if (own := self.find(name))]


def folded(name: str) -> str:
    """Sentences write `Free Will` for what the state calls `free_will`."""
    return name.casefold().replace("_", " ")
