"""Playing one game into a row of the table, and into totals that do not grow with the games."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import add, mul
from typing import Any

from ..core.engine import Engine
from ..core.errors import BiosError
from ..core.measures import measures_of
from ..core.playout import phases
from ..core.ruleset import Json, Ruleset
from .counting import Chain, CountingPlay, Signs, signs_of
from .plans import Plan


class Halted(Exception):
    """The experiment was stopped during this game."""


@dataclass
class Totals:
    """Only whole numbers, so that the order of adding cannot matter."""

    chains: Counter[Chain] = field(default_factory=Counter)
    # Where happenings took place, and by kind where pieces stood at each of the `samples`.
    sites: Counter[tuple[Chain, str]] = field(default_factory=Counter)
    pieces: dict[str, Counter[str]] = field(default_factory=dict)
    samples: int = 0
    # By turn: the number of games, then each seat's tracks summed, and then their squares.
    turns: dict[int, list[float]] = field(default_factory=dict)

    def add(self, other: "Totals") -> None:
        self.chains.update(other.chains)
        self.sites.update(other.sites)
        self.samples += other.samples
        for kind, places in other.pieces.items():
            self.pieces.setdefault(kind, Counter()).update(places)
        for turn, sums in other.turns.items():
            known = self.turns.get(turn)
            self.turns[turn] = list(map(add, known, sums)) if known else sums


@dataclass
class Played:
    """Some games of one plan, in the order of their seeds."""

    rows: list[Json] = field(default_factory=list)
    totals: Totals = field(default_factory=Totals)

    def add(self, other: "Played") -> None:
        self.rows += other.rows
        self.totals.add(other.totals)


def tracks_of(ruleset: Ruleset[Any, Any]) -> list[str]:
    return ["score", *measures_of(ruleset).tracks]


def columns_of(plan: Plan) -> list[str]:
    measures, seats = measures_of(plan.ruleset), range(1, len(plan.setup.seats) + 1)
    return [
        *("seed", "finished", "winners", "scores", "turns", "seats", "bots"),
        *(f"{figure}_{seat}" for figure in ("score", "win") for seat in seats),
        "best_score",
        *measures.wins_by,
        *measures.tracks,
        *plan.counted,
        "error",
    ]


class _Recorder:
    """Plays one seed's game, and samples it as each round begins."""

    def __init__(self, plan: Plan, seed: int, signs: Signs) -> None:
        self._plan, self._measures = plan, measures_of(plan.ruleset)
        if plan.position is None:
            self._engine = Engine(plan.ruleset, plan.setup_for(seed))
            self._state = plan.ruleset.unboxed(self._engine.kit)
        else:
            session = plan.session(seed)
            assert session.line[0].start
            self._engine, self._state = session.engine, session.line[0].start.copy()
        self._play = CountingPlay(self._state, self._engine.kit, signs)
        self.totals = Totals(pieces={kind: Counter() for kind in self._measures.pieces})

    def _given(self) -> Iterator[str]:
        """What led up to a position is played again, but not counted."""
        if (answers := self._plan.answers) is not None:
            yield from answers
            self._play.forget()

    def _sample(self) -> None:
        state, engine, totals = self._state, self._engine, self.totals
        scores, figures = engine.ruleset.result(engine.kit, state).scores, []
        for seat in engine.setup.seats:
            figures.append(scores[seat])
            figures += [track(state, seat) for track in self._measures.tracks.values()]
        totals.turns[state.turn] = [1, *figures, *map(mul, figures, figures)]
        totals.samples += 1
        for kind, places in self._measures.pieces.items():
            totals.pieces[kind].update(places(state))

    def play(self, halts: Callable[[], bool]) -> Json:
        state, engine = self._state, self._engine
        stride = engine.ruleset.turns_in_a_round(engine.kit)
        due = max(state.turn, 1)
        for _ in phases(engine, self._play, self._given()):
            self._play.open_phase()
            if state.turn >= due:
                if halts():
                    raise Halted
                self._sample()
                due += stride
        if self._play.house and (faults := engine.ruleset.faults(engine.kit, state)):
            raise BiosError(" ".join(["A house rule made the position impossible.", *faults]))
        self.totals.chains, self.totals.sites = self._play.chains(), self._play.sites
        return self._row()

    def _row(self) -> Json:
        state, kit, setup = self._state, self._engine.kit, self._engine.setup
        result, seats = self._engine.ruleset.result(kit, state), setup.seats
        # Leading when the turn cap falls is no win.
        winners = result.winners if result.finished else []
        row: Json = {
            "finished": result.finished,
            "winners": result.winners,
            "scores": result.scores,
            "turns": min(state.turn, setup.turn_cap),
            "best_score": max(result.scores.values()),
        }
        for number, seat in enumerate(seats, 1):
            row[f"score_{number}"] = result.scores[seat]
            row[f"win_{number}"] = (seat in winners) / max(len(winners), 1)
        for name, sort in self._measures.wins_by.items():
            row[name] = _shares([sort(kit, state, seat) for seat in winners])
        for name, track in self._measures.tracks.items():
            row[name] = sum(track(state, seat) for seat in seats) / len(seats)
        return row | {name: p.total(self.totals.chains) for name, p in self._plan.counted.items()}


def _shares(by_winner: Sequence[Sequence[str]]) -> dict[str, float]:
    shares: dict[str, float] = {}
    for names in by_winner:
        for name in names:
            shares[name] = shares.get(name, 0.0) + 1 / len(by_winner) / len(names)
    return shares


def play_seeds(plan: Plan, seeds: Iterable[int], halts: Callable[[], bool]) -> Played:
    played, signs = Played(), signs_of(plan.ruleset)
    for seed in seeds:
        setup = plan.setup_for(seed)
        row: Json = {"seed": seed, "seats": list(setup.seats), "bots": list(setup.bots.values())}
        try:
            recorder = _Recorder(plan, seed, signs)
            row |= recorder.play(halts) | {"error": ""}
        except Halted:
            raise
        except Exception as error:  # A user's function that fails once must not cost the rest.
            told = f"{type(error).__name__}: {error}"
            row |= {"finished": False, "winners": [], "scores": {}, "error": told}
        else:
            played.totals.add(recorder.totals)
        played.rows.append(row)
    return played
