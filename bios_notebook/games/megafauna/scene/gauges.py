"""The Reservoirs in brief, along the top of the map, where they stay in view."""

from collections.abc import Iterator
from functools import lru_cache

from ....core.drawing.outlines import disc, stamped
from ....core.drawing.props import WHITE
from ....core.drawing.scene import Drawing, Label, Shape, Slot
from ....core.sentences import counted
from .climate import Reservoir, in_words
from .layout import GAUGES, Layout, box
from .style import GLYPHS, WOOD

_NAMES = ("Oxygen", "Clouds", "Atmosphere")
_EDGES = (0, 0.35, 0.65, 1)
# A letter's usual width, over its height.
_LETTER = 0.52


def _span(layout: Layout, index: int) -> tuple[float, float]:
    return layout.width * _EDGES[index], layout.width * _EDGES[index + 1]


def slots(layout: Layout) -> Iterator[Slot]:
    for index, name in enumerate(_NAMES):
        left, right = _span(layout, index)
        yield Slot(
            name,
            id=f"gauge:{name}",
            tip="The Climate tab shows its whole track.",
            rule=f"glossary:{name.lower()}",
            centres=((left + GAUGES / 2, GAUGES / 2),),
            radius=GAUGES / 2 - 3,
            outline=box(left, 0, right, GAUGES),
            captioned=False,
        )


@lru_cache(maxsize=16)
def drawing(held: tuple[Reservoir, ...], layout: Layout) -> Drawing:
    return tuple(_marks(held, layout))


def _marks(held: tuple[Reservoir, ...], layout: Layout) -> Iterator[Shape | Label]:
    yield Shape((box(0, 0, layout.width, GAUGES),), "#14273a")
    for index, each in enumerate(held):
        left, right = _span(layout, index)
        middle = (left + GAUGES + right) / 2
        words, size = f"{each.name} {each.level}: {each.brief}", min(21, layout.width / 66)
        yield Label(words, (middle, 15), size, "#f3ead2")
        gap = min(18, (right - left - GAUGES * 1.5) / each.room)
        start = middle - max(len(words) * size * _LETTER, (each.room + 1) * gap) / 2
        icon = max(left + GAUGES / 2, start - GAUGES / 2), GAUGES / 2
        yield from stamped(GLYPHS[each.name.lower()], [icon], 25, WHITE)
        spots = [disc((middle + (n - each.room / 2) * gap, 35), 6, 12) for n in range(each.room)]
        yield Shape(tuple(spots[len(each.disks) :]), "#ffffff21")
        for colour in dict.fromkeys(each.disks):
            filled = (spot for spot, its in zip(spots, each.disks, strict=False) if its == colour)
            yield Shape(tuple(filled), WOOD[colour].colour, "#c4d1dd", 1.5)


def contents(held: tuple[Reservoir, ...]) -> dict[str, str]:
    return {
        f"gauge:{each.name}": f"{each.level}, with {counted(len(each.disks), 'disk')}: "
        f"{in_words(each.effects)}."
        for each in held
    }
