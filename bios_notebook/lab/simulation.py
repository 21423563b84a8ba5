"""The results of many games under one set of rules."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING

import pandas as pd

from ..core.errors import BiosError, unknown
from ..core.files import FORMULA_SIGNS, PathLike, write_atomically
from ..core.game import Game
from ..core.guide import guide_of
from ..core.intervals import student, wilson
from ..core.measures import measures_of
from ..core.sentences import capital, counted, listed
from ..core.setups import checked_seed
from .counting import Chain, Pattern, pattern
from .plans import Plan
from .rows import Played, columns_of, tracks_of
from .running import whole

if TYPE_CHECKING:
    from .charts import Chart

FORMAT = 1
UNWON = ("nobody", "unfinished")


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    if isinstance(cell, list | dict):
        return json.dumps(cell)
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_SIGNS) else cell


def write_table(path: PathLike, table: pd.DataFrame) -> None:
    """Lists and dicts go in as JSON. The mark at the start tells Excel that this is UTF-8."""
    cells = table.map(_inert).rename(columns=_inert)
    write_atomically(path, "\ufeff" + cells.to_csv(index=False, lineterminator="\n"))


class Simulation:
    """`table` has a row for each game. `stopped` says why fewer were played than were asked for."""

    def __init__(self, plan: Plan, played: Played, asked: int, stopped: str) -> None:
        self._plan, self._totals, self._asked = plan, played.totals, asked
        self._measures = measures_of(plan.ruleset)
        self.table = pd.DataFrame(played.rows, columns=columns_of(plan))
        self.stopped = stopped
        # Apart from `table`, which users may sort and cut as they like.
        self._all = self.table.copy()
        self._games = self._all[self._all["error"] == ""]

    @property
    def unfinished(self) -> int:
        """How many games the turn cap stopped."""
        return len(self._games) - int(self._games["finished"].sum())

    @property
    def basis(self) -> str:
        """What the figures rest on. Every chart carries this."""
        return f"{self._plan.ruleset.title}: {self._extent()}\n{' '.join(self._plan.basis)}"

    def _extent(self) -> str:
        seeds, failed = self._all["seed"], len(self._all) - len(self._games)
        told = f"{counted(len(seeds), 'game')} on seeds {seeds.min()} to {seeds.max()}"
        told += f", {self.unfinished} unfinished."
        if failed:
            told += f" {failed} failed with an error, and no figure includes them."
        return told + (f" Stopped short of {self._asked}: {self.stopped}." if self.stopped else "")

    def game(self, seed: int) -> Game:
        """The game of one row, played again with its whole history and shown at its end.

        One that failed raises its error here.
        """
        seeds = self._all["seed"]
        if not (seeds == checked_seed(seed)).any():
            raise BiosError(
                f"No row has seed {seed}. They run from {seeds.min()} to {seeds.max()}."
            )
        game = Game(self._plan.session(checked_seed(seed)))
        game.step("game")
        return game

    # Wins

    def _credits(self, by: str) -> Iterator[tuple[str, float]]:
        """For each game, each contender that was in it, with its part of the win."""
        games, count = self._games, len(self._plan.setup.seats)
        if by in self._measures.wins_by:
            names = sorted({name for shares in games[by] for name in shares})
            yield from ((name, shares.get(name, 0.0)) for shares in games[by] for name in names)
            return
        seats = [[f"seat {n + 1}" for n in range(count)]] * len(games)
        labels = seats if by == "seat" else games["seats" if by == "colour" else "bots"]
        for contenders, wins in zip(labels, self._wins().to_numpy().tolist(), strict=True):
            for name in dict.fromkeys(contenders):
                yield name, sum(w for w, c in zip(wins, contenders, strict=True) if c == name)

    def _wins(self) -> pd.DataFrame:
        return self._games[[f"win_{n + 1}" for n in range(len(self._plan.setup.seats))]]

    def wins(self, by: str = "seat") -> pd.DataFrame:
        """Shares of the games won, with 95% intervals. A shared win is split.

        `by` is "seat" (in turn order), "colour", "bot" or a game's own, such as "Discipline".
        A colour's share is of the games that it was in.
        """
        ways = ["seat", "colour", "bot", *self._measures.wins_by]
        if by not in ways:
            raise unknown("way to sort wins", by, ways)
        found: dict[str, list[float]] = {}
        for name, part in self._credits(by):
            games, wins = found.get(name, (0, 0.0))
            found[name] = [games + 1, wins + part]
        found = dict(sorted(found.items()))
        unwon = int((self._wins().sum(axis=1) == 0).sum()) - self.unfinished
        for name, times in zip(UNWON, (unwon, self.unfinished), strict=True):
            if times:
                found[name] = [len(self._games), times]
        rows = [(n, w, w / n, *wilson(w, int(n))) for n, w in found.values()]
        columns = ["games", "wins", "share", "low", "high"]
        return pd.DataFrame(rows, pd.Index(list(found), name=by), columns)

    # Counts

    def _pattern(self, what: object, others: Sequence[str] = ()) -> Pattern:
        """A column of `count` stands for what it counts."""
        named = self._plan.counted
        if isinstance(what, str) and what in named:
            return named[what]
        return pattern(self._plan.ruleset, what, [*named, *others])

    def count(self, what: str) -> int:
        """How often a section applied, or a happening took place, over all the games.

        "H1a > D2" counts only the D2 that H1a caused, and "E1c|E1d" counts either.
        """
        return self._pattern(what).total(self._totals.chains)

    @cached_property
    def counts(self) -> pd.DataFrame:
        """A row for each section or happening and each chain of `causes`, commonest first."""
        ranked = sorted(self._totals.chains.items(), key=lambda each: (-each[1], each[0]))
        rows = [(c[-1], " > ".join(c[:-1]), times, times / len(self._games)) for c, times in ranked]
        return pd.DataFrame(rows, columns=["rule", "causes", "times", "per_game"])

    def causes(self, what: str, *, depth: int = 2) -> pd.DataFrame:
        """`count(what)`, sorted by the `depth` sections that most nearly caused it."""
        ruleset, depth = self._plan.ruleset, whole("depth", depth)
        wanted, guide = self._pattern(what), guide_of(ruleset)
        found: Counter[Chain] = Counter()
        for chain, times in self._totals.chains.items():
            if wanted.fits(chain):
                found[chain[:-1][-depth:]] += times
        rows = []
        for chain, times in sorted(found.items(), key=lambda each: (-each[1], each[0])):
            titles = (guide[each].title if each in guide else each for each in chain)
            rows.append((" > ".join(chain), " > ".join(titles), times, times / len(self._games)))
        table = pd.DataFrame(rows, columns=["causes", "titles", "times", "per_game"])
        return table.set_index("causes")

    # Tracks and places

    def track(self, name: str = "score") -> pd.DataFrame:
        """Each seat's mean as each round begins, over the `games` that lasted so long."""
        tracks, seats = tracks_of(self._plan.ruleset), len(self._plan.setup.seats)
        if name not in tracks:
            raise unknown("track", name, tracks)
        rows = []
        for turn, (games, *sums) in sorted(self._totals.turns.items()):
            for seat in range(seats):
                at = seat * len(tracks) + tracks.index(name)
                interval = student(sums[at], sums[at + len(sums) // 2], int(games))
                rows.append((turn, seat + 1, games, sums[at] / games, *interval))
        return pd.DataFrame(rows, columns=["turn", "seat", "games", "mean", "low", "high"])

    def _lively_tracks(self) -> list[str]:
        """As many as fit a chart, without those that these rules leave at zero."""
        tracks = tracks_of(self._plan.ruleset)
        return ([name for name in tracks if self.track(name)["mean"].any()] or tracks)[:6]

    def places(self, what: str | None = None) -> "pd.Series[float]":
        """By place on the map: the mean number of such pieces, or such happenings a game."""
        totals, pieces = self._totals, list(self._measures.pieces)
        what = pieces[0] if what is None and pieces else what
        if what in pieces:
            found, over, unit = totals.pieces[str(what)], totals.samples, "mean over all rounds"
        else:
            wanted = self._pattern(what, pieces)
            placed = [name for sign in self._measures.signs if sign.place for name in sign.names]
            if not wanted.parts[-1] <= set(placed):
                names = listed([repr(name) for name in (*pieces, *placed)], "or")
                raise BiosError(f"{what!r} has no place on the map. Choose from {names}.")
            found, over, unit = Counter(), len(self._games), "times a game"
            for (chain, place), times in totals.sites.items():
                if wanted.fits(chain):
                    found[place] += times
        ranked = sorted(found, key=lambda place: (-found[place], place))
        figures = [found[place] / over for place in ranked]
        return pd.Series(figures, pd.Index(ranked, name="place"), float, f"{what}: {unit}")

    # Charts

    def plot_wins(self, by: str = "seat") -> "Chart":
        from . import charts

        return charts.wins({"": self.wins(by)}, self.basis)

    def plot_tracks(self, *names: str) -> "Chart":
        """A line for each seat, on the tracks named or else on the first six."""
        from . import charts

        lines = {}
        for name in names or self._lively_tracks():
            by_seat = self.track(name).groupby("seat")
            lines[name] = {f"seat {seat}": line for seat, line in by_seat}
        return charts.tracks(lines, self.basis)

    def plot_map(self, what: str | None = None) -> "Chart":
        """`places(what)` as a heat map on the board."""
        from .heat_maps import heat_map

        return heat_map({"": (self._plan, self.places(what))}, self.basis)

    # Text

    def _exported(self) -> pd.DataFrame:
        plan = self._plan
        return self._all.assign(
            game=plan.setup.game,
            rules=plan.rules,
            components=plan.data,
            kit_version=version("bios-notebook"),
            format=FORMAT,
        )

    def save(self, path: PathLike) -> None:
        """Write the table as CSV, with the rules, components and kit's version in every row."""
        write_table(path, self._exported())

    def _summary(self) -> Iterator[str]:
        games = self._games
        yield self.basis
        turns, best = games["turns"].mean(), games["best_score"].mean()
        yield f"On average: {turns:.1f} turns, and a best score of {best:.1f}"
        several_bots = len(set(self._plan.setup.bots.values())) > 1
        for by in ("seat", *["bot"] * several_bots, *self._measures.wins_by):
            shares = self.wins(by).itertuples()
            told = (f"{s[0]} {s.share:.1%} ({s.low:.0%} to {s.high:.0%})" for s in shares)
            yield f"Wins by {by}: {', '.join(told)}"
        ends = (f"{name} {games[name].mean():.1f}" for name in self._measures.tracks)
        yield f"A player ends with: {', '.join(ends)}"
        times = dict.fromkeys(self._measures.happenings, 0)
        for chain, each in self._totals.chains.items():
            if chain[-1] in times:
                times[chain[-1]] += each
        if seen := sorted(filter(times.get, times), key=times.__getitem__):
            yield "Rarest happenings: " + ", ".join(f"{name} {times[name]}" for name in seen[:5])
        if never := [name for name in times if not times[name]]:
            yield f"Never happened: {listed(never)}"
        for name in self._plan.counted:
            yield f"{capital(name)}: {games[name].mean():.2f} a game"
        for row in self._all[self._all["error"] != ""].head(1).itertuples():
            yield f"Seed {row.seed} failed with {row.error}"

    def __repr__(self) -> str:
        return "\n".join(self._summary())
