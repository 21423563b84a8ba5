"""Where one drawing differs from the last, so that a canvas can redraw only there."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .scene import Drawing, Label, Outline, Shape

# With more changes than this, it is quicker to draw everything.
_MOST_CHANGES = 80
# A label, or one outline with its fill, stroke, width and whether it is closed.
_Stroke = Label | tuple[Outline, str, str, float, bool]


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Patch(NamedTuple):
    """Clear the `areas`, and draw the `drawing` inside them only."""

    areas: list[Area]
    drawing: Drawing


def _strokes(mark: Shape | Label) -> list[_Stroke]:
    if isinstance(mark, Label):
        return [mark]
    return [(each, mark.fill, mark.stroke, mark.width, mark.closed) for each in mark.outlines]


def _area(stroke: _Stroke) -> Area:
    if isinstance(stroke, Label):
        # The font is the page's, so every letter is allowed the width of the widest.
        (x, y), reach = stroke.at, len(stroke.text) * stroke.size * 0.6
        return Area(x - reach, y - stroke.size, x + reach, y + stroke.size)
    xs, ys = zip(*stroke[0], strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys)).grown(stroke[3] / 2)


def _merged(areas: list[Area]) -> list[Area]:
    """A piece is a few strokes on one spot, which need only one area."""
    merged: list[Area] = []
    for area in areas:
        if merged and _touches(area, merged[-1:]):
            lefts, tops, rights, bottoms = zip(area, merged.pop(), strict=True)
            merged.append(Area(min(lefts), min(tops), max(rights), max(bottoms)))
        else:
            merged.append(area)
    return merged


def _touches(area: Area, others: list[Area]) -> bool:
    left, top, right, bottom = area
    return any(a <= right and left <= c and b <= bottom and top <= d for a, b, c, d in others)


class Patcher:
    """It remembers the last drawing that it was given."""

    def __init__(self) -> None:
        self._known: dict[_Stroke, Area] = {}
        self._last: list[Area] = []

    def patch(self, drawing: Drawing, margin: float) -> Patch | None:
        """What turns the last drawing into this one, or None if it is best drawn afresh.

        The areas may be widened by `margin` when they are cleared, as to whole pixels.
        """
        known, before = self._known, self._last
        self._known = {}
        # A stroke keeps its one `Area` object from drawing to drawing, which thus stands for it.
        marks = [
            [self._known.setdefault(s, known.get(s) or _area(s)) for s in _strokes(mark)]
            for mark in drawing
        ]
        now = self._last = [area for areas in marks for area in areas]
        common = set(map(id, before)) & set(map(id, now))
        kept = [[id(area) for area in each if id(area) in common] for each in (before, now)]
        changed = [area for area in (*before, *now) if id(area) not in common]
        if kept[0] != kept[1] or len(changed) > _MOST_CHANGES:
            return None
        areas = _merged(sorted(changed))
        reached = [area.grown(margin) for area in areas]
        return Patch(areas, tuple(_within(drawing, marks, reached)))


def _within(
    drawing: Drawing, marks: list[list[Area]], reached: list[Area]
) -> Iterator[Shape | Label]:
    for mark, areas in zip(drawing, marks, strict=True):
        wanted = [index for index, area in enumerate(areas) if _touches(area, reached)]
        if wanted and isinstance(mark, Shape):
            yield replace(mark, outlines=tuple(mark.outlines[index] for index in wanted))
        elif wanted:
            yield mark
