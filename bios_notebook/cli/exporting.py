"""The command that turns a save into a web page."""

from pathlib import Path
from typing import Annotated

import typer

from ..core.errors import BiosError
from ..core.files import as_path
from ..games.library import load

commands = typer.Typer()


@commands.command()
def export(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved game.")],
    page: Annotated[
        Path | None, typer.Argument(metavar="[PAGE]", help="By default, SAVE ending in .html.")
    ] = None,
    hands: Annotated[
        str | None, typer.Option(help="Whose hidden cards to show: none, all or a seat.")
    ] = None,
) -> None:
    """Write a saved game, with its branches and comments, as one HTML file."""
    game = load(save)
    page = page or save.with_suffix(".html")
    if as_path(page).exists() and as_path(page).samefile(as_path(save)):
        raise BiosError(f"The page would replace the save {save}. Give it another name.")
    reveals = game.export(page, hands=hands)
    print(f"Wrote {page}. {reveals}")
