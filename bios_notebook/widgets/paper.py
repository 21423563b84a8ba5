"""The map's two canvases: the printed ground, and the pieces on it."""

from itertools import chain
from threading import RLock

import numpy as np
from ipycanvas import Canvas, hold_canvas
from ipywidgets import Box

from ..core.drawing.scene import Drawing, Ground, Label, Map, Shape

# About three times the map's usual width on the page, which keeps it sharp when zoomed.
_PIXELS_ACROSS = 1700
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


def _draw(canvas: Canvas, ground: Ground, drawing: Drawing, backdrop: str) -> None:
    canvas.reset_transform()
    canvas.clear()
    canvas.scale(_PIXELS_ACROSS / ground.width)
    canvas.line_join = canvas.line_cap = "round"
    canvas.text_align, canvas.text_baseline = "center", "middle"
    if backdrop:
        canvas.fill_style = backdrop
        canvas.fill_rect(0, 0, ground.width, ground.height + 1)
    pen = _Pen(canvas)
    for mark in drawing:
        if isinstance(mark, Label):
            pen.write(mark)
        elif mark.outlines:
            pen.draw(mark)


def _paint(canvas: Canvas, ground: Ground, drawing: Drawing, backdrop: str = "") -> None:
    fault: Exception | None = None
    with LOCK:
        canvas.height = round(_PIXELS_ACROSS * ground.height / ground.width)
        # After a reload, the page no longer knows the current canvas (ipycanvas issue 322).
        canvas._canvas_manager._current_canvas = None
        with hold_canvas():
            # An exception that left this block would leave every canvas buffering.
            try:
                _draw(canvas, ground, drawing, backdrop)
            except Exception as error:
                fault = error
    if fault:
        raise fault


def _printed(ground: Ground) -> object:
    return ground.width, ground.height, ground.colour, ground.drawing


def _placed(world: Map) -> object:
    return world.ground.width, world.ground.height, world.pieces


class Paper(Box):  # type: ignore[misc]
    """It takes no input: the overlay above it does, and pans and zooms it by CSS."""

    def __init__(self) -> None:
        self._ground = Canvas(width=_PIXELS_ACROSS, height=1, tabbable=False)
        self._pieces = Canvas(width=_PIXELS_ACROSS, height=1, tabbable=False)
        self._shown: Map | None = None
        super().__init__([self._ground, self._pieces])
        self.add_class("bios-paper")

    def show(self, world: Map) -> None:
        before, self._shown = self._shown, world
        ground = world.ground
        if not before or _printed(before.ground) != _printed(ground):
            _paint(self._ground, ground, ground.drawing, ground.colour)
        if not before or _placed(before) != _placed(world):
            _paint(self._pieces, ground, world.pieces)

    def repaint(self) -> None:
        """Canvases keep nothing in Python, so a page that has just opened needs everything."""
        world, self._shown = self._shown, None
        if world:
            self.show(world)
