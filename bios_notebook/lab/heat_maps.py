"""Figures by place, drawn on a game's own map."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import Normalize, to_rgba
from matplotlib.patches import Circle, Polygon
from matplotlib.patheffects import withStroke

from ..core.drawing.scene import Ground, Shape, folded
from ..core.engine import Engine
from ..core.errors import BiosError
from ..core.sentences import capital
from ..core.setups import new_setup
from ..core.stored.positions import after_setup
from .charts import WIDTH, Chart, plain, sheet
from .plans import Plan

_HEAT = colormaps["YlOrRd"]
_NAMED = 3
# The smallest size, in points, at which the map's own words are drawn.
_LEGIBLE = 3.5
_CENTRED: dict[str, Any] = {"ha": "center", "va": "center", "clip_on": True}


def _grounds(plan: Plan) -> Iterator[Ground]:
    """The first game's map as play begins, and then a full table's, which may be larger."""
    ruleset, setup = plan.ruleset, plan.setup
    if plan.position is not None:
        session = plan.session(setup.seed)
        yield ruleset.scene(session.engine.kit, session.state, None, None).map.ground
        return
    setups = [setup]
    with suppress(BiosError):
        full = new_setup(ruleset, max(ruleset.players), setup.seed, setup.variants)
        setups.append(replace(setup, seats=full.seats))
    for each in setups:
        engine = Engine(ruleset, each)
        yield ruleset.scene(engine.kit, after_setup(engine), None, None).map.ground


def _best_ground(plan: Plan, figures: "pd.Series[float]") -> tuple[Ground, float]:
    """The map that shows the most of the figures, and how much of them it leaves out."""
    tried = []
    for ground in _grounds(plan):
        missing = sum(each for at, each in figures.items() if folded(str(at)) not in ground.ids)
        tried.append((ground, missing))
        if not missing:
            break
    return min(tried, key=lambda each: each[1])


def _faded(colour: str) -> tuple[float, float, float, float]:
    """A pale grey, so that only the figures have colour."""
    red, green, blue, alpha = to_rgba(colour or "none")
    grey = 0.6 + 0.4 * (0.3 * red + 0.59 * green + 0.11 * blue)
    return grey, grey, grey, alpha


def _draw_ground(axes: Axes, ground: Ground, points_a_unit: float) -> None:
    axes.set(xlim=(0, ground.width), ylim=(ground.height, 0), xticks=[], yticks=[], aspect=1)
    axes.set_facecolor(_faded(ground.colour))
    axes.spines[:].set_visible(False)
    for mark in ground.drawing:
        if isinstance(mark, Shape):
            if mark.fill:
                areas = PolyCollection(mark.outlines, fc=_faded(mark.fill), lw=0, zorder=1)
                axes.add_collection(areas, autolim=False)
            if mark.stroke:
                edges = [line + line[:1] * mark.closed for line in mark.outlines]
                width = mark.width * points_a_unit
                lines = LineCollection(edges, color=_faded(mark.stroke), lw=width, zorder=1)
                axes.add_collection(lines, autolim=False)
        elif (size := mark.size * points_a_unit) >= _LEGIBLE:
            axes.text(*mark.at, plain(mark.text), size=size, color="#555555", **_CENTRED)


def _draw_figures(
    axes: Axes, ground: Ground, figures: "pd.Series[float]", scale: Normalize
) -> None:
    slots = {folded(slot.id): slot for slot in ground.slots}
    named: list[str] = []
    for place, figure in figures.items():
        if slot := slots.get(folded(str(place))):
            discs = [Circle(centre, slot.radius) for centre in slot.centres]
            for patch in [Polygon(slot.outline)] if slot.outline else discs:
                patch.set(fc=_HEAT(scale(figure), 0.85), ec="#555555", lw=0.4, zorder=2)
                axes.add_patch(patch)
            if (rank := len(named) + 1) <= _NAMED:
                named.append(f"{rank}. {slot.name} ({figure:.2f})")
                halo = [withStroke(linewidth=2, foreground="white")]
                x, y = slot.centres[0]
                axes.text(x, y, str(rank), size=8, path_effects=halo, **_CENTRED)
    axes.set_xlabel(plain("   ".join(named) or "None in these games."), size=8)


def heat_map(cases: Mapping[str, tuple[Plan, "pd.Series[float]"]], basis: str) -> Chart:
    grounds = {name: _best_ground(plan, figures) for name, (plan, figures) in cases.items()}
    all_figures = [figures for _, figures in cases.values()]
    note = "The map is drawn as one game began."
    if missing := sum(left_out for _, left_out in grounds.values()):
        share = missing / sum(figures.sum() for figures in all_figures)
        note += f" It lacks the places of {share:.0%} of the total."
    across = min(len(cases), 2)
    wide = (WIDTH - 1) / across
    tall = wide * max(ground.height / ground.width for ground, _ in grounds.values()) + 0.5
    title = capital(str(all_figures[0].name))
    chart, all_axes = sheet(title, f"{note}\n{basis}", len(cases), across, tall)
    scale = Normalize(0, max((each.max() for each in all_figures if len(each)), default=1))
    for axes, name, figures in zip(all_axes, cases, all_figures, strict=True):
        ground = grounds[name][0]
        _draw_ground(axes, ground, wide * 72 / ground.width)
        _draw_figures(axes, ground, figures, scale)
        axes.set_title(plain(name), size=10)
    chart.colorbar(ScalarMappable(scale, _HEAT), ax=all_axes, shrink=0.7, pad=0.015)
    return chart
