"""Whether the stand-in cards and the bots make a good game of Bios: Origins."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from ..core.engine import Engine
from ..core.sentences import counted, listed
from ..core.session import Session
from ..core.setups import new_setup
from ..games.origins import RULESET, measures
from ..games.origins.terms import DISCIPLINES


@dataclass
class Balance:
    """Totals over some games. A shared win, or one tied between Disciplines, is split."""

    players: int
    games: int = 0
    finished: int = 0
    turns: int = 0
    best_scores: int = 0
    wins: dict[str, float] = field(default_factory=dict)
    standings: Counter[str] = field(default_factory=Counter)
    happened: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Balance") -> None:
        self.games += other.games
        self.finished += other.finished
        self.turns += other.turns
        self.best_scores += other.best_scores
        self.standings.update(other.standings)
        self.happened.update(other.happened)
        for name, wins in other.wins.items():
            self.credit(name, wins)

    def credit(self, name: str, wins: float) -> None:
        self.wins[name] = self.wins.get(name, 0.0) + wins

    def share(self, name: str) -> float:
        """The share of games won by a "seat 1", a Discipline or a bot."""
        return self.wins.get(name, 0.0) / self.games

    def _shares(self, names: Iterable[str]) -> str:
        return ", ".join(f"{name} {self.share(name):.1%}" for name in names)

    def __str__(self) -> str:
        games, seats = self.games, self.games * self.players
        never = [name for name in measures.HAPPENINGS if not self.happened[name]]
        rarest = sorted(
            (n for n in measures.HAPPENINGS if n not in never), key=self.happened.__getitem__
        )
        return "\n".join(
            [
                f"{counted(games, 'game')}, {self.finished / games:.1%} finished, "
                f"{self.turns / games:.1f} turns and a best score of "
                f"{self.best_scores / games:.1f} on average",
                "Wins by seat: " + self._shares(f"seat {n + 1}" for n in range(self.players)),
                "Wins by Discipline: " + self._shares(DISCIPLINES),
                "Wins by bot: " + self._shares(bot for bot in RULESET.bots if bot in self.wins),
                "A player ends with: " + _means(self.standings, seats),
                "Rarest Actions and events: "
                + ", ".join(f"{n} {self.happened[n]}" for n in rarest[:5]),
                f"Never occurred: {listed(never)}",
            ]
        )


def _means(totals: Mapping[str, int], count: int) -> str:
    return ", ".join(f"{name} {total / count:.1f}" for name, total in totals.items())


def _one_game(bots: Sequence[str], variants: Sequence[str], seed: int) -> Balance:
    # The bots move round one seat with each seed, so that no bot keeps the first.
    seated = [bots[(seat + seed) % len(bots)] for seat in range(len(bots))]
    engine = Engine(RULESET, new_setup(RULESET, len(bots), seed, variants, seated))
    game, kit = Balance(len(bots), games=1), engine.kit
    session = Session(engine, engine.begin(None, RULESET.unboxed(kit)))
    session.step("game")
    game.happened.update(measures.happenings(kit, session.log()))
    state = session.state
    result = RULESET.result(kit, state)
    game.finished, game.turns = result.finished, state.turn
    game.best_scores = max(result.scores.values())
    for seat in kit.seats:
        game.standings.update(measures.standings(state, seat))
    for seat in result.winners:
        win = 1 / len(result.winners)
        game.credit(f"seat {kit.seats.index(seat) + 1}", win)
        game.credit(engine.setup.bots[seat], win)
        disciplines = measures.best_disciplines(kit, state, seat)
        for discipline in disciplines:
            game.credit(discipline, win / len(disciplines))
    return game


def balance(
    bots: Sequence[str], variants: Sequence[str], seeds: Sequence[int], workers: int = 1
) -> Balance:
    """Play a game for each seed, with a seat for each of the bots."""
    new_setup(RULESET, len(bots), 0, variants, list(bots))
    play, total = partial(_one_game, bots, variants), Balance(len(bots))
    with ProcessPoolExecutor(workers) as pool:
        for game in pool.map(play, seeds) if workers > 1 else map(play, seeds):
            total.add(game)
    return total
