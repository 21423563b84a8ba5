"""An unofficial teaching kit for Bios: Origins. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from .core.errors import BiosError, IllegalChoice
from .core.game import Game as _Game
from .games.library import load, new_game, resume, rulebook, scenarios, variants

if TYPE_CHECKING:
    from .widgets.table import Table

__all__ = [
    "BiosError",
    "IllegalChoice",
    "load",
    "new_game",
    "resume",
    "rulebook",
    "scenarios",
    "table",
    "variants",
]


def table(game: _Game) -> "Table":
    """The game as a table to play on by clicking. Code and clicks drive the same game."""
    from .widgets.table import table_for

    return table_for(game)


_Game._show = table
