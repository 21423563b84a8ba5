"""The results of the same seeds under several sets of rules."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import pandas as pd

from ..core.errors import unknown
from ..core.files import PathLike
from ..core.intervals import student
from ..core.measures import measures_of
from .simulation import Simulation, write_table

if TYPE_CHECKING:
    from .charts import Chart


def _stacked(tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables, names=["case"]).reset_index("case").reset_index(drop=True)


class Comparison:
    """`comparison[name]` is one case's simulation, and `table` has the rows of them all."""

    def __init__(self, cases: Mapping[str, Simulation]) -> None:
        self._cases = dict(cases)
        self._first = next(iter(cases.values()))
        self.table = _stacked({name: each.table for name, each in cases.items()})
        self.stopped = self._first.stopped

    def __getitem__(self, name: str) -> Simulation:
        if not isinstance(name, str) or name not in self._cases:
            raise unknown("case", name, self._cases)
        return self._cases[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cases)

    @property
    def basis(self) -> str:
        """What the figures rest on, saying once whatever the cases share."""
        told = {name: [each._extent(), *each._plan.basis] for name, each in self._cases.items()}
        shared = [
            part for part in next(iter(told.values())) if all(part in t for t in told.values())
        ]
        lines = [" ".join([f"{self._first._plan.ruleset.title}, in each case:", *shared])]
        for name, parts in told.items():
            if own := [part for part in parts if part not in shared]:
                lines.append(" ".join([f'"{name}":', *own]))
        return "\n".join(lines)

    def _measures(self) -> list[str]:
        plan, cases = self._first._plan, self._cases.values()
        wins = [f"win_{seat + 1}" for seat in range(len(plan.setup.seats))]
        tracks = measures_of(plan.ruleset).tracks
        names = [*plan.counted, "finished", "turns", "best_score", *wins, *tracks]
        return [name for name in names if all(name in each._games for each in cases)]

    def differences(self, *measures: str) -> pd.DataFrame:
        """How each later case differs from the first, seed by seed, with a 95% interval.

        `measures` are numeric columns of the table. A seed that failed in either is left out.
        """
        known = self._measures()
        scores = [name.replace("win_", "score_") for name in known if name.startswith("win_")]
        rows = []
        for measure in measures or known:
            if measure not in known + scores:
                raise unknown("measure", measure, known + scores)
            first, *others = (
                (name, each._games.set_index("seed")[measure].astype(float))
                for name, each in self._cases.items()
            )
            for name, figures in others:
                before, after = first[1].align(figures, join="inner")
                gaps = after - before
                interval = student(gaps.sum(), (gaps**2).sum(), len(gaps))
                rows.append((measure, name, before.mean(), after.mean(), gaps.mean(), *interval))
        columns = ["measure", "case", "baseline", "mean", "difference", "low", "high"]
        return pd.DataFrame(rows, columns=columns).set_index(["measure", "case"])

    def plot_differences(self, *measures: str) -> "Chart":
        """The measures named, or else the first six that differ at all."""
        from . import charts

        if not measures:
            every = self.differences()
            changed = every[(every["low"] != 0) | (every["high"] != 0)].index.unique("measure")
            measures = tuple(list(changed) or self._measures())[:6]
        found = self.differences(*dict.fromkeys(map(str, measures)))
        return charts.differences(found, list(self._cases), self.basis)

    def plot_wins(self, by: str = "seat") -> "Chart":
        from . import charts

        return charts.wins({name: each.wins(by) for name, each in self._cases.items()}, self.basis)

    def plot_tracks(self, *names: str) -> "Chart":
        """A line for each case, which is the mean of its seats."""
        from . import charts

        lines = {
            name: {
                case: each.track(name).groupby("turn", as_index=False)[["games", "mean"]].mean()
                for case, each in self._cases.items()
            }
            for name in names or self._first._lively_tracks()
        }
        return charts.tracks(lines, self.basis)

    def plot_map(self, what: str | None = None) -> "Chart":
        """A heat map for each case, all on one scale."""
        from .heat_maps import heat_map

        places = {name: (each._plan, each.places(what)) for name, each in self._cases.items()}
        return heat_map(places, self.basis)

    def save(self, path: PathLike) -> None:
        """Write the table as CSV, with the rules, components and kit's version in every row."""
        write_table(path, _stacked({name: each._exported() for name, each in self._cases.items()}))

    def __repr__(self) -> str:
        heading = f'Against "{next(iter(self))}", with 95% intervals for the difference:'
        table = self.differences().to_string(float_format="{:.2f}".format)
        return f"{self.basis}\n{heading}\n{table}"
