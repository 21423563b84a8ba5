"""A still picture of the table, for pages where no widget runs. It needs Pillow."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from textwrap import wrap

from PIL import Image, ImageDraw, ImageFont

from ..core.drawing.scene import Drawing, Ground, Label, Map, Shape
from ..core.session import Session
from ..core.views import View, as_view
from . import moments, text

_WIDTH = 900
# Pillow does not smooth polygons, so the map is drawn larger and then reduced.
_OVERSAMPLING = 2
_LINE, _PAD = 22, 12

_GUTTER = 12


def _draw_shape(pen: ImageDraw.ImageDraw, shape: Shape, scale: float) -> None:
    outlines = [[(x * scale, y * scale) for x, y in outline] for outline in shape.outlines]
    for points in outlines if shape.fill else ():
        pen.polygon(points, shape.fill)
    for points in outlines if shape.stroke else ():
        closing = points[:1] if shape.closed else []
        pen.line(points + closing, shape.stroke, max(1, round(shape.width * scale)))


def _draw(image: Image.Image, ground: Ground, drawing: Drawing) -> Image.Image:
    pen, scale = ImageDraw.Draw(image, "RGBA"), image.width / ground.width
    for mark in drawing:
        if isinstance(mark, Label):
            at, font = (mark.at[0] * scale, mark.at[1] * scale), _font(round(mark.size * scale))
            pen.text(at, mark.text, mark.colour, font, anchor="mm")
        else:
            _draw_shape(pen, mark, scale)
    return image


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@lru_cache(maxsize=1)
def _printed(ground: Ground) -> Image.Image:
    width = _WIDTH * _OVERSAMPLING
    size = (width, round(width * ground.height / ground.width))
    return _draw(Image.new("RGB", size, ground.colour), ground, ground.drawing)


def picture(seen: Session | View) -> Image.Image:
    """The map, with whose turn it is above it, and the scores and the question below."""
    view = as_view(seen)
    scene = moments.scene_of(view)
    ground = scene.map.ground
    world = _draw(_printed(ground).copy(), ground, scene.map.pieces).reduce(_OVERSAMPLING)
    below = [*text.standings(scene), *wrap(text.situation(view), 115)]
    top = _LINE + _PAD
    image = Image.new("RGB", (_WIDTH, top + world.height + _LINE * len(below) + _PAD), "#16293a")
    image.paste(world, (0, top))
    pen = ImageDraw.Draw(image)
    title = f"{view.session.engine.ruleset.title} (unofficial kit): {text.heading(scene)}"
    pen.text((_PAD, _PAD / 2), title, "#f3d58a", _font(18))
    for index, line in enumerate(below):
        pen.text((_PAD, top + world.height + _PAD / 2 + index * _LINE), line, "#ffffff", _font(15))
    return image


def side_by_side(views: Sequence[View]) -> Image.Image:
    """The pictures in a row, at one height."""
    pictures = [picture(view) for view in views]
    height = min(each.height for each in pictures)
    scaled = [each.resize((each.width * height // each.height, height)) for each in pictures]
    row = Image.new(
        "RGB", (sum(each.width + _GUTTER for each in scaled) - _GUTTER, height), "white"
    )
    for index, each in enumerate(scaled):
        row.paste(each, (sum(left.width + _GUTTER for left in scaled[:index]), 0))
    return row.quantize(128, Image.Quantize.FASTOCTREE)


def ringed_png(world: Map, places: Sequence[str]) -> bytes:
    """The map alone, with a ring round each of these places."""
    image = _draw(_printed(world.ground).copy(), world.ground, world.pieces)
    pen, scale = ImageDraw.Draw(image), image.width / world.ground.width
    for slot in world.ground.slots:
        radius = slot.radius * (1 if slot.outline else 2)
        for x, y in slot.centres if slot.id in places else ():
            box = [scale * each for each in (x - radius, y - radius, x + radius, y + radius)]
            pen.ellipse(box, outline="#e0187d", width=4 * _OVERSAMPLING)
    file = BytesIO()
    image.reduce(_OVERSAMPLING).quantize(96, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def png(seen: Session | View) -> bytes:
    file = BytesIO()
    # A palette keeps the notebook that stores this small.
    picture(seen).quantize(96, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
