"""The chart of the rules most missed. Importing this loads matplotlib."""

import textwrap
import warnings
from collections.abc import Sequence
from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..core.sentences import counted
from .marking import Mark, Missed, most_missed, spans_games

_BARS = 12


def label(row: Missed, with_game: bool) -> str:
    title = textwrap.shorten(row.title, 44, placeholder="...")
    is_term = row.section.startswith("glossary:") or row.section == row.title
    where = " ".join([row.game] * with_game + [row.section] * (not is_term))
    return f"{title} ({where})" if where else title


def png(marks: Sequence[Mark]) -> bytes:
    """It names rules only, so nothing that a learner typed is drawn."""
    missed = most_missed(marks)
    rows, count = missed[:_BARS], counted(sum(bool(mark.code) for mark in marks), "hand-in")
    # A bare Figure needs no display, and leaves a notebook's own plots alone.
    figure = Figure(figsize=(8, 1.3 + 0.34 * max(len(rows), 1)), dpi=110, layout="constrained")
    which = f"The {_BARS} rules" if len(missed) > _BARS else "Rules"
    figure.suptitle(f"{which} most missed in {count}", fontweight="bold")
    if rows:
        axes, places = figure.subplots(), range(len(rows))
        bars = axes.barh(places, [row.wrong for row in rows], 0.65, color="#2b6a9b")
        axes.bar_label(bars, [f"{row.wrong} of {row.answered}" for row in rows], padding=4)
        labels = [label(row, spans_games(marks)) for row in rows]
        axes.set_yticks(places, labels, parse_math=False)
        axes.set(xlabel="Wrong first answers", xlim=(0, rows[0].wrong * 1.18))
        axes.set_ylim(len(rows) - 0.4, -0.6)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.tick_params(axis="y", length=0)
        axes.spines[["top", "right"]].set_visible(False)
    else:
        figure.text(0.5, 0.4, "No first answer was wrong.", ha="center")
    file = BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(file, format="png", facecolor="white")
    return file.getvalue()
