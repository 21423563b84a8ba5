"""The commands that test the engines on many games."""

from typing import Annotated

import typer

from ..core.sentences import counted
from ..games import find
from ..lab.soak import batches
from ..lab.soak import soak as soak_batches
from .options import FirstSeed, GameName, Variants, Workers, bot_names

commands = typer.Typer()


@commands.command()
def soak(
    game: GameName = "origins",
    games: Annotated[int, typer.Option(min=1, help="For each player count and bot.")] = 300,
    seed: FirstSeed = 1,
    players: Annotated[list[int] | None, typer.Option(help="Only this count.")] = None,
    bots: Annotated[
        list[str] | None, typer.Option(help="Only these, such as greedy,random.")
    ] = None,
    variants: Variants = None,
    all_variants: Annotated[
        bool, typer.Option("--all-variants", help="Also add each variant in turn.")
    ] = False,
    workers: Workers = 1,
) -> None:
    """Check the invariants after every step of many games."""
    given, names = variants or [], [name for text in bots or () for name in bot_names(text)]
    added = [name for name in find(game).variants if all_variants and name not in given]
    rule_sets = [given, *([*given, name] for name in added)]
    plan = batches(game, rule_sets, names, players or ())
    failures = 0
    for report in soak_batches(plan, range(seed, seed + games), workers):
        print(report, flush=True)
        failures += len(report.failures)
    print(f"{counted(len(plan) * games, 'game')} in all, {failures} failed.")
    raise typer.Exit(1 if failures else 0)


@commands.command()
def long_soak(
    game: GameName = "origins",
    games: Annotated[int, typer.Option(min=1)] = 10_000,
    seed: FirstSeed = 1,
    workers: Workers = 1,
) -> None:
    """Play games under random variants, with random undo, fork, save and load."""
    from ..lab.wandering import wander_all

    find(game)
    failures = finished = 0
    for count, outcome in enumerate(wander_all(game, range(seed, seed + games), workers), 1):
        failures, finished = failures + bool(outcome.failure), finished + outcome.finished
        if outcome.failure:
            print(f"seed {outcome.seed}: {outcome.failure}", flush=True)
        if count % 500 == 0 or count == games:
            print(f"{counted(count, 'game')}, {finished} finished, {failures} failed.", flush=True)
    raise typer.Exit(1 if failures else 0)


@commands.command()
def soak_campaigns(
    games: Annotated[int, typer.Option(min=1, help="Into each later game.")] = 100,
    seed: FirstSeed = 1,
) -> None:
    """Play Bios: Megafauna between bots, carry it over, and check the next game's invariants."""
    from ..games.campaign import SEQUELS
    from ..lab import campaigns

    failures = 0
    for to in SEQUELS:
        report = campaigns.soak_campaigns(to, range(seed, seed + games))
        print(report, flush=True)
        failures += len(report.failures)
    raise typer.Exit(1 if failures else 0)
