"""Charts of an experiment. Each says what it rests on, and none relies on colour alone."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import cycle
from math import ceil
from textwrap import wrap
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .simulation import UNWON

WIDTH = 8.5
_LETTERS_A_LINE, _LINE = 135, 0.16
# Okabe and Ito's colours, which the colour-blind can tell apart, each with its own marker.
_LOOKS = (
    ("#0072b2", "o"),
    ("#d55e00", "s"),
    ("#009e73", "^"),
    ("#cc79a7", "D"),
    ("#e69f00", "v"),
    ("#56b4e9", "P"),
)
_GREY = "#555555"


class Chart(Figure):
    """A matplotlib figure that shows itself in a notebook, without pyplot's global state."""

    def _repr_png_(self) -> bytes:
        file = BytesIO()
        self.savefig(file, format="png")
        return file.getvalue()


def plain(text: object) -> str:
    """Matplotlib would read what lies between two dollar signs as a formula."""
    return str(text).replace("$", r"\$")


def sheet(
    title: str, caption: str, panels: int, across: int, tall: float
) -> tuple[Chart, list[Axes]]:
    """A chart with room for some panels, each `tall` inches high, above its caption."""
    lines = [line for each in caption.splitlines() for line in wrap(each, _LETTERS_A_LINE)]
    across = min(across, panels)
    down, foot = ceil(panels / across), _LINE * len(lines) + 0.12
    height = round(down * tall + 0.45 + foot, 1)
    chart = Chart((WIDTH, height), dpi=100, facecolor="white")
    chart.set_layout_engine("constrained", rect=(0, foot / height, 1, 1 - foot / height))
    chart.suptitle(plain(title), x=0.01, ha="left", fontweight="bold")
    chart.text(0.01, 0.06 / height, plain("\n".join(lines)), size=8, color=_GREY, va="bottom")
    axes = [chart.add_subplot(down, across, index + 1) for index in range(panels)]
    for each in axes:
        each.spines[["top", "right"]].set_visible(False)
        each.set_axisbelow(True)
    return chart, axes


def _estimate(axes: Axes, y: float, value: float, row: Any, look: tuple[str, str]) -> Any:
    axes.hlines(y, row.low, row.high, look[0], linewidth=2)
    return axes.plot(value, y, look[1], color=look[0], clip_on=False)[0]


def wins(cases: Mapping[str, pd.DataFrame], basis: str) -> Chart:
    found = dict.fromkeys(name for table in cases.values() for name in table.index)
    names = sorted(found, key=lambda name: name in UNWON)
    title = f"Share of games won, by {next(iter(cases.values())).index.name}"
    tall = 0.7 + len(names) * (0.2 + 0.2 * len(cases))
    chart, (axes,) = sheet(title, f"Lines are 95% intervals. {basis}", 1, 1, tall)
    marks = {}
    for index, ((case, table), look) in enumerate(zip(cases.items(), cycle(_LOOKS))):
        for row in table.itertuples():
            y = names.index(row[0]) + (index - (len(cases) - 1) / 2) * 0.75 / len(cases)
            share = float(table["share"][row[0]])
            marks[plain(case)] = _estimate(axes, y, share, row, look)
            at = (float(table["high"][row[0]]), y)
            axes.annotate(f"{share:.0%}", at, (5, 0), textcoords="offset points", va="center")
    axes.set_yticks(range(len(names)), [plain(name) for name in names])
    axes.set(xlim=(0, 1), ylim=(len(names) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", color="#e4e4e4")
    if len(cases) > 1:
        chart.legend(marks.values(), marks, loc="outside right center", frameon=False)
    return chart


def tracks(panels: Mapping[str, Mapping[str, pd.DataFrame]], basis: str) -> Chart:
    """A panel for each track, with a line for each seat or case."""
    banded = any("low" in line for lines in panels.values() for line in lines.values())
    note = "Bands are 95% intervals. " * banded + "A line stops once half of its games have ended."
    across, tall = (2, 2.4) if len(panels) == 4 else (3, 2.4 if len(panels) > 1 else 3.4)
    chart, all_axes = sheet(
        "A player's mean, over time", f"{note}\n{basis}", len(panels), across, tall
    )
    marks = {}
    for axes, (name, lines) in zip(all_axes, panels.items(), strict=True):
        for (label, whole), (colour, marker) in zip(lines.items(), cycle(_LOOKS)):
            line = whole[whole["games"] * 2 >= whole["games"].max()]
            every = max(len(line) // 6, 1)
            (marks[plain(label)],) = axes.plot(
                line["turn"], line["mean"], color=colour, marker=marker, ms=4, markevery=every
            )
            if banded:
                axes.fill_between(
                    line["turn"], line["low"], line["high"], color=colour, alpha=0.14, lw=0
                )
        axes.set(title=plain(name), xlabel="turn")
        axes.set_ylim(0, axes.get_ylim()[1] * 1.04)
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.grid(axis="y", color="#e4e4e4")
    chart.legend(marks.values(), marks, loc="outside right center", frameon=False)
    return chart


def differences(found: pd.DataFrame, cases: Sequence[str], basis: str) -> Chart:
    """A panel for each measure, since each has its own unit."""
    measures, later = list(found.index.unique("measure")), cases[1:]
    note = "Lines are 95% intervals. One that crosses zero may show only luck."
    title = f'Difference from "{cases[0]}", on the same seeds'
    across = 2 if len(measures) == 4 else 3
    chart, all_axes = sheet(
        title, f"{note}\n{basis}", len(measures), across, 0.9 + 0.35 * len(later)
    )
    for index, (axes, measure) in enumerate(zip(all_axes, measures, strict=True)):
        rows = found.xs(measure, level="measure")
        axes.axvline(0, color=_GREY, linewidth=1)
        looks = cycle(_LOOKS[1:] + _LOOKS[:1])
        for y, (row, look) in enumerate(zip(rows.itertuples(), looks, strict=False)):
            _estimate(axes, y, rows["difference"].iloc[y], row, look)
        axes.set_title(plain(f"{measure} (from {rows['baseline'].iloc[0]:.3g})"), size=10)
        axes.set_yticks(range(len(later)), ["" if index % across else plain(c) for c in later])
        axes.set_ylim(len(later) - 0.5, -0.5)
        axes.xaxis.set_major_locator(MaxNLocator(4))
    return chart
