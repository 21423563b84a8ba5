"""The commands for an owner's own cards, map and tables."""

from pathlib import Path
from typing import Annotated

import typer

from ..core.components.grids import files_at
from ..core.components.reading import read, summary
from ..core.components.typed import MistakesError
from ..games import NAMES, find
from ..games.library import export_components
from .options import GameName

commands = typer.Typer()


@commands.command("export-components")
def export(game: GameName, path: Annotated[Path, typer.Argument(metavar="PATH")]) -> None:
    """Write a game's cards, map and tables, to type your own over.

    PATH is a new .xlsx workbook, or a folder for CSV files.
    """
    print(f"Wrote {export_components(game, path)}. Edit it, then run bios-notebook check on it.")


def check(path: Path, game: str | None) -> bool:
    """Print every mistake, or else what the components change, and say whether they are sound."""
    try:
        ruleset, components = read(files_at(path), *map(find, NAMES if game is None else [game]))
    except MistakesError as error:
        print(error)
        return False
    print(f"No mistakes. These components are for {ruleset.title}.")
    print("\n".join(summary(ruleset, components)))
    return True
