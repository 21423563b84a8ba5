"""The figures of `benchmarks/repaint.py`, as rows of the table."""

import sys
from pathlib import Path

from figures import Figure
from start import TABLE_S

MEDIAN_MS, P95_MS = 60, 150
# About what a median moves by between two runs.
ALIKE_MS = 5


def measure():
    sys.path.append(str(Path(__file__).parents[1]))
    import repaint

    for name, found in repaint.measure().items():
        what, seconds = f"A first table painted in JupyterLab, `{name}`", found.first_table_s
        yield Figure(what, f"{seconds:.2f} s", f"{TABLE_S} s", seconds < TABLE_S)
        for when, clicks in (("", found.early), (f" after {repaint.MOVES} moves", found.late)):
            yield Figure(
                f"Click to repaint{when}, `{name}`",
                f"median {clicks.median:.0f} ms, 95% {clicks.p95:.0f} ms",
                f"{MEDIAN_MS} and {P95_MS} ms",
                clicks.median < MEDIAN_MS and clicks.p95 < P95_MS,
            )
        slower = found.late.median - found.afresh.median
        yield Figure(
            f"The same clicks with no history, `{name}`",
            f"median {found.afresh.median:.0f} ms, so the history adds {round(slower):+}",
            f"within {ALIKE_MS} ms",
            slower < ALIKE_MS,
        )
