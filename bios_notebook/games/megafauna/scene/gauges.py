"""The Reservoirs in brief, along the top of the map, where they stay in view."""

from collections.abc import Iterator

from ....core.drawing.outlines import disc, stamped
from ....core.drawing.props import WHITE
from ....core.drawing.scene import Label, Shape, Slot
from ....core.sentences import counted
from ..kit import Kit
from ..state import State
from .climate import in_words, reservoirs
from .layout import GAUGES, Layout, box
from .style import GLYPHS, WOOD

_NAMES = ("Oxygen", "Clouds", "Atmosphere")
_EDGES = (0, 0.35, 0.65, 1)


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


def drawing(kit: Kit, state: State, layout: Layout) -> Iterator[Shape | Label]:
    yield Shape((box(0, 0, layout.width, GAUGES),), "#14273a")
    for index, each in enumerate(reservoirs(kit, state)):
        left, right = _span(layout, index)
        middle = (left + GAUGES + right) / 2
        yield from stamped(GLYPHS[each.name.lower()], [(left + GAUGES / 2, GAUGES / 2)], 25, WHITE)
        words = f"{each.name} {each.level}: {each.brief}"
        yield Label(words, (middle, 15), min(21, layout.width / 66), "#f3ead2")
        gap = min(18, (right - left - GAUGES * 1.5) / each.room)
        spots = [disc((middle + (n - each.room / 2) * gap, 35), 6, 12) for n in range(each.room)]
        yield Shape(tuple(spots[len(each.disks) :]), "#ffffff21")
        for colour in dict.fromkeys(each.disks):
            filled = (spot for spot, its in zip(spots, each.disks, strict=False) if its == colour)
            yield Shape(tuple(filled), WOOD[colour].colour, "#c4d1dd", 1.5)


def contents(kit: Kit, state: State) -> dict[str, str]:
    return {
        f"gauge:{each.name}": f"{each.level}, with {counted(len(each.disks), 'disk')}: "
        f"{in_words(each.effects)}."
        for each in reservoirs(kit, state)
    }
