"""A position for paper: the part of the map that matters as SVG, and the panels in words."""

from collections.abc import Iterable, Sequence
from html import escape

from ..core.drawing.scene import XY, Drawing, Ground, Label, Scene, Slot
from ..widgets import text

_SHAPE = 2.6
# The least share of the map's width that a picture shows.
_NARROWEST = 0.5
_MOST_NAMES = 16
Box = tuple[float, float, float, float]


def _drawn(drawing: Drawing) -> str:
    marks = []
    for mark in drawing:
        if isinstance(mark, Label):
            marks.append(
                f'<text x="{mark.at[0]:.1f}" y="{mark.at[1]:.1f}" font-size="{mark.size}" '
                f'fill="{mark.colour}">{escape(mark.text)}</text>'
            )
            continue
        style = f'fill="{mark.fill or "none"}" stroke="{mark.stroke or "none"}"'
        lines = (" ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in mark.outlines)
        paths = "".join(f'<path d="M{line}{"Z" * mark.closed}"/>' for line in lines if line)
        marks.append(f'<g {style} stroke-width="{mark.width}">{paths}</g>')
    return "".join(marks)


def _middle(slot: Slot) -> XY:
    if slot.centres:
        return slot.centres[0]
    xs, ys = zip(*slot.outline, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _frame(ground: Ground, slots: Sequence[Slot]) -> Box:
    if not slots:
        return 0, 0, ground.width, ground.height
    xs, ys = zip(*map(_middle, slots), strict=True)
    margin = ground.width * 0.16
    wanted = (max(xs) - min(xs) + margin, (max(ys) - min(ys) + margin * 0.8) * _SHAPE)
    width = min(max(*wanted, ground.width * _NARROWEST), ground.width)
    height = ground.height if width == ground.width else min(width / _SHAPE, ground.height)
    left = min(max((min(xs) + max(xs) - width) / 2, 0), ground.width - width)
    return (
        left,
        min(max((min(ys) + max(ys) - height) / 2, 0), ground.height - height),
        width,
        height,
    )


def _names(slots: Iterable[Slot], frame: Box) -> str:
    """Each under its place, moved down past any name that it would cover."""
    size = frame[2] / 60
    placed: list[tuple[float, float, float]] = []
    marks = []
    for slot in sorted(slots, key=lambda slot: _middle(slot)[1]):
        (x, y), half = _middle(slot), len(slot.name) * size * 0.3
        if not (0 <= x - frame[0] <= frame[2] and 0 <= y - frame[1] <= frame[3]):
            continue
        x = min(max(x, frame[0] + half), frame[0] + frame[2] - half)
        y = min(y + min(slot.radius, size * 1.5) + size * 0.7, frame[1] + frame[3] - size)
        while any(abs(x - a) < half + other and abs(y - b) < size for a, b, other in placed):
            y += size / 3
        placed.append((x, y, half))
        marks.append(f'<text x="{x:.1f}" y="{y:.1f}">{escape(slot.name)}</text>')
    halo = f'stroke="#fff" stroke-width="{size / 3:.1f}" paint-order="stroke"'
    return f'<g font-size="{size:.1f}" {halo}>{"".join(marks)}</g>'


class Atlas:
    """One page's maps. Each printed ground is written once, however many pictures show it."""

    def __init__(self) -> None:
        self._grounds: list[Ground] = []

    def definitions(self) -> str:
        grounds = "".join(
            f'<g id="ground{number}"><rect width="{each.width}" height="{each.height}" '
            f'fill="{each.colour}"/>{_drawn(each.drawing)}</g>'
            for number, each in enumerate(self._grounds)
        )
        return f'<svg width="0" height="0" style="position:absolute"><defs>{grounds}</defs></svg>'

    def picture(self, scene: Scene, marks: Sequence[str], mentioned: Sequence[Slot]) -> str:
        """Marks are ringed, and named along with the places mentioned."""
        ground, found = scene.map.ground, scene.found(marks)
        if ground not in self._grounds:
            self._grounds.append(ground)
        ringed = [slot for slot in ground.slots if slot.id in found]
        names = {slot.name for slot in ringed}
        named = [*ringed, *(slot for slot in mentioned if slot.name not in names)][:_MOST_NAMES]
        frame = _frame(ground, named)
        box = " ".join(f"{edge:.1f}" for edge in frame)
        rings = "".join(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{slot.radius}" fill="none" stroke="{colour}" '
            f'stroke-width="{frame[2] / thinness:.1f}"/>'
            for colour, thinness in (("#fff", 150), ("#000", 320))
            for slot in ringed
            for x, y in slot.centres or [_middle(slot)]
        )
        return (
            f'<svg class="map" role="img" aria-label="The map" viewBox="{box}">'
            f'<use href="#ground{self._grounds.index(ground)}"/>{_drawn(scene.map.pieces)}'
            f"{rings}{_names(named, frame)}</svg>"
        )


def panels_in_words(scene: Scene, wanted: Sequence[str] | None) -> dict[str, str]:
    """By title, the panels named, or else all but the scores, which might give an answer away."""
    shown = [
        panel
        for panel in scene.panels
        if ({panel.id, panel.id.split(":")[0]} & set(wanted) if wanted else panel.id != "scores")
    ]
    words: dict[str, str] = {}
    for top in (*scene.spotlight, *shown):
        for line in text.lines_of(top, 0):
            depth = len(line) - len(line.lstrip())
            style = f'style="margin-left:{depth / 4}em"' if depth else 'class="top"'
            words[top.name] = f"{words.get(top.name, '')}<div {style}>{escape(line.strip())}</div>"
    return words
