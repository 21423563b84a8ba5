"""The `bios-notebook` command."""

import io
import os
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from ..core.errors import BiosError
from ..core.files import as_path
from ..core.sentences import counted
from ..games import find
from ..games.library import new_game
from . import classroom, components, experiments, exporting, hosting, notebooks, soaks
from .options import GameName, Players, Variants, bot_names
from .transcript import transcript

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(hosting.commands)
app.add_typer(classroom.commands)
app.add_typer(components.commands)
app.add_typer(exporting.commands)
app.add_typer(experiments.commands)
app.add_typer(soaks.commands)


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
    folder = as_path(options.pop(0)) if named else Path.home() / "bios-notebooks"
    notebooks.copy_to(folder)
    print(f"Your notebooks are in {folder}. To stop JupyterLab, press Ctrl+C twice.", flush=True)
    raise typer.Exit(notebooks.open_lab(folder, options))


@app.command()
def copy(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write the notebooks to DIR, keeping any that you changed."""
    copied = notebooks.copy_to(as_path(folder))
    same = f" {len(copied.same)} already there." if copied.same else ""
    print(f"Wrote {counted(len(copied.written), 'file')} to {folder}.{same}")
    for name in copied.kept:
        print(f"Kept your {name}, which differs from the kit's. Rename it to get a fresh one.")


@app.command()
def play(
    game: GameName = "origins",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    players: Players = None,
    variants: Variants = None,
    bots: Annotated[
        str | None,
        typer.Option(help="One for all, or one a seat: greedy,random. By default, the best."),
    ] = None,
) -> None:
    """Print a game between bots, with every step explained."""
    names = [find(game).best_bot] if bots is None else bot_names(bots)
    if players is None and len(names) > 1:
        players = len(names)
    seated = names if len(names) > 1 else names[0]
    for line in transcript(new_game(game, players, seed, variants=variants, bots=seated)):
        print(line)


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
    except OSError as error:
        fix = "Check the name, that you may use it, and that the disk has room."
        print(f"bios-notebook: {error}. {fix}", file=sys.stderr)
        sys.exit(2)
