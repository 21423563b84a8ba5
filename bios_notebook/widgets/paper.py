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


def _draw_shape(canvas: Canvas, shape: Shape) -> None:
    points = np.fromiter(chain.from_iterable(chain.from_iterable(shape.outlines)), np.float32)
    counts = np.array([len(outline) for outline in shape.outlines], np.int32)
    if shape.fill:
        canvas.fill_style = shape.fill
        canvas.fill_polygons(points, counts)
    if shape.stroke:
        canvas.stroke_style, canvas.line_width = shape.stroke, shape.width
        (canvas.stroke_polygons if shape.closed else canvas.stroke_line_segments)(points, counts)


def _draw(canvas: Canvas, ground: Ground, drawing: Drawing, backdrop: str) -> None:
    canvas.reset_transform()
    canvas.clear()
    canvas.scale(_PIXELS_ACROSS / ground.width)
    canvas.line_join = canvas.line_cap = "round"
    canvas.text_align, canvas.text_baseline = "center", "middle"
    if backdrop:
        canvas.fill_style = backdrop
        canvas.fill_rect(0, 0, ground.width, ground.height + 1)
    for mark in drawing:
        if isinstance(mark, Label):
            canvas.font, canvas.fill_style = f"bold {mark.size}px sans-serif", mark.colour
            canvas.fill_text(mark.text, *mark.at)
        elif mark.outlines:
            _draw_shape(canvas, mark)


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
        new_ground = before is None or before.ground is not world.ground
        if new_ground:
            _paint(self._ground, world.ground, world.ground.drawing, world.ground.colour)
        if new_ground or (before and before.pieces != world.pieces):
            _paint(self._pieces, world.ground, world.pieces)

    def repaint(self) -> None:
        """Canvases keep nothing in Python, so a page that has just opened needs everything."""
        world, self._shown = self._shown, None
        if world:
            self.show(world)
