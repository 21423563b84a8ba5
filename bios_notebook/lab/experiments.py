"""`simulate` and `compare`: checking the request, running it and wrapping the results."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ..core.errors import BiosError
from ..core.game import Game
from ..core.setups import checked_seed
from .plans import Plan, plan
from .rows import Played, columns_of
from .running import Runner, whole

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from .comparison import Comparison
    from .simulation import Simulation

# What a comparison and an export add to the table.
_RESERVED = ("case", "game", "rules", "components", "kit_version", "format")


def _check_columns(each: Plan) -> None:
    columns = [*columns_of(each), *_RESERVED]
    for name in each.counted:
        if columns.count(name) > 1:
            fix = f"Name it yourself, as in count={{'{name} count': ...}}."
            raise BiosError(f"The table already has a column {name!r}. {fix}")


def _check_played(name: str, played: Played, stopped: str) -> None:
    if not played.rows:
        fix = "Allow more time, or use quicker bots."
        if stopped.startswith("a worker"):
            fix = (
                "Every worker needs this version of the kit. In a script, put the call under "
                '`if __name__ == "__main__":`.'
            )
        raise BiosError(f"No game was completed: {stopped}. {fix}")
    if all(row["error"] for row in played.rows):
        which, first = f" of {name!r}" if name else "", played.rows[0]
        raise BiosError(f"Every game{which} failed. Seed {first['seed']} gave {first['error']}")


def _run(
    game: str | Game | None,
    cases: Mapping[str, Mapping[str, Any]],
    games: int,
    seed: int,
    runner: Runner,
) -> "dict[str, Simulation]":
    for package in ("pandas", "tqdm"):
        if not find_spec(package):
            fix = "Run them on a computer with the whole kit installed, or on Binder."
            raise BiosError(f"Experiments need {package}, which is not installed here. {fix}")
    from .simulation import Simulation

    games, seed = whole("games", games), checked_seed(seed)
    plans = [plan(game, seed, options) for options in cases.values()]
    for each in plans:
        _check_columns(each)
    results, stopped = runner.run(plans, range(seed, seed + games))
    simulations = {}
    for name, each, played in zip(cases, plans, results, strict=True):
        _check_played(name, played, stopped)
        simulations[name] = Simulation(each, played, games, stopped)
    return simulations


def simulate(
    game: str | Game | None = None,
    games: int = 100,
    *,
    seed: int = 1,
    workers: int | None = None,
    executor: "Executor | None" = None,
    time_limit: float | None = None,
    progress: bool = True,
    **options: Any,
) -> "Simulation":
    """Have bots play many games, on seeds that count up from `seed`.

    `game` is a name, or a game to play on from. `options` are those of `new_game`, such as
    `players`, `bots` and `position`; `greedy` takes any empty seat. `rotate=True` moves the bots
    round the seats, and `count=["H1a > D2"]` adds a column that counts something in each game.
    An interrupt, or `time_limit` in seconds, stops the run and keeps the games played so far.
    """
    runner = Runner(workers, executor, time_limit, progress)
    return _run(game, {"": options}, games, seed, runner)[""]


def compare(
    game: str | Game | None,
    cases: Mapping[str, Mapping[str, Any]],
    games: int = 100,
    *,
    seed: int = 1,
    workers: int | None = None,
    executor: "Executor | None" = None,
    time_limit: float | None = None,
    progress: bool = True,
    **options: Any,
) -> "Comparison":
    """Play the same seeds in each case, and measure the others against the first.

    `cases` gives each a name and its own options, as in `{"printed": {}, "gentle":
    {"house_rules": [rule]}}`. The other arguments are those of `simulate`, and apply to all.
    """
    several = isinstance(cases, Mapping) and len(cases) > 1
    if not (several and all(isinstance(each, Mapping) for each in cases.values())):
        sample = "{'basic': {}, 'advanced': {'variants': ['advanced']}}"
        raise BiosError(f"compare needs two or more named cases, such as {sample}.")
    runner = Runner(workers, executor, time_limit, progress)
    wanted = {str(name): {**options, **own} for name, own in cases.items()}
    simulations = _run(game, wanted, games, seed, runner)
    from .comparison import Comparison

    return Comparison(simulations)
