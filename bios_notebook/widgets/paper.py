"""The map's two canvases: the printed ground, and the pieces on it."""

from itertools import chain
from math import ceil, floor
from threading import RLock

import numpy as np
from ipycanvas import Canvas, hold_canvas
from ipywidgets import Box

from ..core.drawing.patches import Area, Patcher
from ..core.drawing.scene import Drawing, Ground, Label, Map, Shape

# About three times the map's usual width on the page, which keeps it sharp when zoomed.
_PIXELS_ACROSS = 1700
# How far a smoothed edge may reach beyond its shape, in pixels.
_BLUR = 2
# ipycanvas has one command buffer for all canvases, and some hosts call back on a second thread.
LOCK = RLock()


class _Pen:
    """Sets a style only if it differs from the last, since each costs more than a small shape."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._styles: dict[str, object] = {}

    def _use(self, **styles: object) -> Canvas:
        for name, value in styles.items():
            if self._styles.get(name) != value:
                self._styles[name] = value
                setattr(self._canvas, name, value)
        return self._canvas

    def write(self, label: Label) -> None:
        canvas = self._use(font=f"bold {label.size}px sans-serif", fill_style=label.colour)
        canvas.fill_text(label.text, *label.at)

    def draw(self, shape: Shape) -> None:
        points = np.fromiter(chain.from_iterable(chain.from_iterable(shape.outlines)), np.float32)
        counts = np.array([len(outline) for outline in shape.outlines], np.int32)
        if shape.fill:
            self._use(fill_style=shape.fill).fill_polygons(points, counts)
        if shape.stroke:
            canvas = self._use(stroke_style=shape.stroke, line_width=shape.width)
            stroke = canvas.stroke_polygons if shape.closed else canvas.stroke_line_segments
            stroke(points, counts)


def _clear(canvas: Canvas, areas: list[Area], scale: float) -> None:
    """Confines what follows to the areas, in whole pixels so that no seam shows."""
    canvas.begin_path()
    for area in areas:
        left, top, right, bottom = Area(*(edge * scale for edge in area)).grown(_BLUR)
        canvas.rect(floor(left), floor(top), ceil(right) - floor(left), ceil(bottom) - floor(top))
    canvas.clip()
    canvas.clear_rect(0, 0, canvas.width, canvas.height)


def _draw(canvas: Canvas, ground: Ground, drawing: Drawing, areas: list[Area] | None) -> None:
    scale = _PIXELS_ACROSS / ground.width
    if areas is None:
        canvas.clear()
    else:
        _clear(canvas, areas, scale)
    canvas.scale(scale)
    canvas.line_join = canvas.line_cap = "round"
    canvas.text_align, canvas.text_baseline = "center", "middle"
    pen = _Pen(canvas)
    for mark in drawing:
        if isinstance(mark, Label):
            pen.write(mark)
        elif mark.outlines:
            pen.draw(mark)


def _paint(
    canvas: Canvas, ground: Ground, drawing: Drawing, areas: list[Area] | None = None
) -> None:
    fault: Exception | None = None
    with LOCK:
        canvas.height = round(_PIXELS_ACROSS * ground.height / ground.width)
        # After a reload, the page no longer knows the current canvas (ipycanvas issue 322).
        canvas._canvas_manager._current_canvas = None
        with hold_canvas():
            canvas.save()
            # An exception that left this block would leave every canvas buffering.
            try:
                _draw(canvas, ground, drawing, areas)
            except Exception as error:
                fault = error
            canvas.restore()
    if fault:
        raise fault


def _printed(ground: Ground) -> Drawing:
    right, bottom = ground.width, ground.height + 1
    sheet = Shape((((0, 0), (right, 0), (right, bottom), (0, bottom)),), ground.colour)
    return (sheet, *ground.drawing)


class Paper(Box):  # type: ignore[misc]
    """It takes no input: the overlay above it does, and pans and zooms it by CSS."""

    def __init__(self) -> None:
        self._ground = Canvas(width=_PIXELS_ACROSS, height=1, tabbable=False)
        self._pieces = Canvas(width=_PIXELS_ACROSS, height=1, tabbable=False)
        self._shown: Map | None = None
        self._patcher = Patcher()
        super().__init__([self._ground, self._pieces])
        self.add_class("bios-paper")

    def show(self, world: Map) -> None:
        before, self._shown = self._shown, world
        ground = world.ground
        if before and (before.ground.width, before.ground.height) != (ground.width, ground.height):
            before = None
        if not before or _printed(before.ground) != _printed(ground):
            _paint(self._ground, ground, _printed(ground))
        if before and before.pieces == world.pieces:
            return
        patch = self._patcher.patch(world.pieces, (2 * _BLUR + 1) * ground.width / _PIXELS_ACROSS)
        if before and patch:
            _paint(self._pieces, ground, patch.drawing, patch.areas)
        else:
            _paint(self._pieces, ground, world.pieces)

    def repaint(self) -> None:
        """Canvases keep nothing in Python, so a page that has just opened needs everything."""
        world, self._shown = self._shown, None
        if world:
            self.show(world)
