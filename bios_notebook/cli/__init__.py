"""The `bios-notebook` command."""

import io
import os
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from ..core.errors import BiosError
from ..core.sentences import counted
from ..games import find
from ..games.library import new_game
from ..lab import soak as soaking
from . import classroom, components, experiments, exporting, hosting, notebooks
from .options import GameName
from .transcript import transcript

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(hosting.commands)
app.add_typer(classroom.commands)
app.add_typer(components.commands)
app.add_typer(exporting.commands)
app.add_typer(experiments.commands)

Variants = Annotated[list[str] | None, typer.Option("--variant", help="May be given again.")]


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Learn Phil Eklund's games by playing them. With no command, open the first notebook."""
    if show_version:
        print(f"bios-notebook {version('bios-notebook')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_notebooks(None)


@app.command("open", context_settings={"ignore_unknown_options": True})
def open_notebooks(
    arguments: Annotated[list[str] | None, typer.Argument(metavar="[DIR] [LAB OPTIONS]")] = None,
) -> None:
    """Open JupyterLab on your copy of the notebooks.

    The copy is in DIR, by default bios-notebooks in your home folder. Options such as
    --no-browser and --port=8890 go to JupyterLab.
    """
    options = list(arguments or ())
    named = options and not options[0].startswith("-")
    folder = Path(options.pop(0)).expanduser() if named else Path.home() / "bios-notebooks"
    notebooks.copy_to(folder)
    print(f"Your notebooks are in {folder}. To stop JupyterLab, press Ctrl+C twice.", flush=True)
    raise typer.Exit(notebooks.open_lab(folder, options))


@app.command()
def copy(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write the notebooks to DIR, keeping any that you changed."""
    copied = notebooks.copy_to(folder.expanduser())
    same = f" {len(copied.same)} already there." if copied.same else ""
    print(f"Wrote {counted(len(copied.written), 'file')} to {folder}.{same}")
    for name in copied.kept:
        print(f"Kept your {name}, which differs from the kit's. Rename it to get a fresh one.")


@app.command()
def play(
    game: GameName = "origins",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    players: Annotated[int | None, typer.Option(help="By default, the fewest allowed.")] = None,
    variants: Variants = None,
    bots: Annotated[
        str | None,
        typer.Option(help="One for all, or one a seat: greedy,random. By default, the best."),
    ] = None,
) -> None:
    """Print a game between bots, with every step explained."""
    names = [find(game).best_bot] if bots is None else [name.strip() for name in bots.split(",")]
    if players is None and len(names) > 1:
        players = len(names)
    seated = names if len(names) > 1 else names[0]
    for line in transcript(new_game(game, players, seed, variants=variants, bots=seated)):
        print(line)


@app.command()
def soak(
    game: GameName = "origins",
    games: Annotated[int, typer.Option(min=1, help="For each player count and bot.")] = 300,
    seed: Annotated[int, typer.Option(help="The first seed; the rest count up.")] = 1,
    players: Annotated[list[int] | None, typer.Option(help="Only this count.")] = None,
    bots: Annotated[list[str] | None, typer.Option(help="Only this bot.")] = None,
    variants: Variants = None,
    all_variants: Annotated[
        bool, typer.Option("--all-variants", help="Also add each variant in turn.")
    ] = False,
    workers: Annotated[int, typer.Option(min=1, help="Processes to play in.")] = 1,
) -> None:
    """Check the invariants after every step of many games."""
    given = variants or []
    added = [name for name in find(game).variants if all_variants and name not in given]
    rule_sets = [given, *([*given, name] for name in added)]
    plan = soaking.batches(game, rule_sets, bots or (), players or ())
    failures = 0
    for report in soaking.soak(plan, range(seed, seed + games), workers):
        print(report, flush=True)
        failures += len(report.failures)
    print(f"{counted(len(plan) * games, 'game')} in all, {failures} failed.")
    raise typer.Exit(1 if failures else 0)


@app.command()
def long_soak(
    game: GameName = "origins",
    games: Annotated[int, typer.Option(min=1)] = 10_000,
    seed: Annotated[int, typer.Option(help="The first seed; the rest count up.")] = 1,
    workers: Annotated[int, typer.Option(min=1, help="Processes to play in.")] = 1,
) -> None:
    """Play random games under random variants, with random undo, fork, save and load."""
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


@app.command()
def soak_campaigns(
    games: Annotated[int, typer.Option(min=1, help="Into each later game.")] = 100,
    seed: Annotated[int, typer.Option(help="The first seed; the rest count up.")] = 1,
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


def main() -> None:
    # A redirected stream on Windows, or under the C locale, cannot spell every card's name.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            app(prog_name="bios-notebook")
        finally:
            sys.stdout.flush()
    except BiosError as error:
        print(f"bios-notebook: {error}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
