"""The ways in which several commands name a game."""

from typing import Annotated

import typer

from ..core.sentences import listed
from ..games import NAMES

_WHICH = listed(NAMES, "or")

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"Which game: {_WHICH}.")]
CourseName = Annotated[str, typer.Option(metavar="GAME", help=f"Whose course: {_WHICH}.")]
