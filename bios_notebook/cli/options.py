"""The arguments and options that several commands share."""

from typing import Annotated

import typer

from ..core.sentences import listed
from ..games import NAMES

_WHICH = listed(NAMES, "or")

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"Which game: {_WHICH}.")]
CourseName = Annotated[str, typer.Option(metavar="GAME", help=f"Whose course: {_WHICH}.")]
Players = Annotated[int | None, typer.Option(help="By default, the fewest allowed.")]
Variants = Annotated[list[str] | None, typer.Option("--variant", help="May be given again.")]
FirstSeed = Annotated[int, typer.Option(help="The first seed; the rest count up.")]
Workers = Annotated[int, typer.Option(min=1, help="Processes to play in.")]


def bot_names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]
