"""An unofficial teaching kit for Phil Eklund's games. Only the names in `__all__` are public."""

from __future__ import annotations

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from .core.errors import BiosError, IllegalChoice

if TYPE_CHECKING:
    from collections.abc import Iterable

    from pandas import DataFrame
    from PIL.Image import Image

    from .core.files import PathLike
    from .core.game import Game
    from .games.library import (
        HouseRules,
        carry_over,
        export_components,
        gallery,
        house_rule,
        load,
        new_game,
        numbers,
        rulebook,
        scenarios,
        variants,
    )
    from .lab.experiments import compare, simulate
    from .teaching.course import course
    from .teaching.doctor import Checkup
    from .teaching.drills import drill
    from .teaching.lessons import Lesson
    from .teaching.own_lessons import lesson
    from .teaching.progress import Progress
    from .widgets.table import Table

__all__ = [
    "BiosError",
    "IllegalChoice",
    "carry_over",
    "class_report",
    "compare",
    "course",
    "doctor",
    "drill",
    "export_components",
    "gallery",
    "house_rule",
    "lesson",
    "load",
    "new_game",
    "new_lesson",
    "numbers",
    "picture",
    "progress",
    "resume",
    "rulebook",
    "scenarios",
    "simulate",
    "table",
    "variants",
]
# The modules of the names that are not defined here or in the games' library.
_HOMES = {
    "compare": ".lab.experiments",
    "course": ".teaching.course",
    "drill": ".teaching.drills",
    "lesson": ".teaching.own_lessons",
    "simulate": ".lab.experiments",
}


def table(game: Game, *, laid_open: bool | None = None) -> Table:
    """The game as a table to play on by clicking. Code and clicks drive the same game.

    `laid_open=True` shows every hidden card, and False hides them again.
    """
    from .core.game import Game
    from .widgets.table import table_for

    if not isinstance(game, Game):
        raise BiosError("table takes a game, such as bios.new_game() or lesson.game gives.")
    if laid_open is not None:
        game.laid_open = laid_open
    return table_for(game)


def picture(game: Game, *others: Game) -> Image:
    """A still picture of a game's map, with any others beside it. It has `.save(path)`."""
    from .core.game import Game, session_of
    from .core.views import common_view
    from .widgets.picture import side_by_side

    if not all(isinstance(each, Game) for each in (game, *others)):
        raise BiosError("picture takes games, such as bios.new_game() or lesson.game gives.")
    return side_by_side([common_view(session_of(each)) for each in (game, *others)])


def new_lesson(game: Game | Lesson, path: PathLike, *, turn: int | None = None) -> Lesson:
    """Write a lesson file and its notebook from a game, and open the lesson.

    It starts at the game's cursor, or at `turn`. The moves played from there are its solution.
    """
    from .core.game import Game, session_of
    from .teaching.own_lessons import lesson
    from .teaching.starter_files import write

    played = getattr(game, "game", game)
    if not isinstance(played, Game):
        raise BiosError("A lesson is made from a game. Use bios.load(path) or bios.resume(code).")
    return lesson(write(session_of(played), path, turn)[0])


def class_report(
    folder: PathLike, lessons: PathLike | Iterable[PathLike] | None = None
) -> DataFrame:
    """Mark a folder, zip or file of hand-ins, or pasted codes, by replaying them.

    `lessons` names your own lesson files, or their folder, if the class did any.
    """
    try:
        from .teaching.reports import class_report
    except ModuleNotFoundError as error:
        fix = "Mark on a computer with the whole kit installed, or on Binder."
        raise BiosError(f"Reports need {error.name}, which is not installed here. {fix}") from None

    return class_report(folder, lessons)


def resume(code: str, *, house_rules: HouseRules = None) -> Game | Lesson:
    """Open a code that `game.code` or `lesson.code` gave. Wrapping and quoting do no harm."""
    from .core.stored.packing import prefix_of
    from .games import library

    if prefix_of(code) != "bioslesson":
        return library.resume(code, house_rules=house_rules)
    from .teaching.handins import decode
    from .teaching.lessons import Lesson

    return Lesson(decode(code))


def progress(game: str = "origins") -> Progress:
    """The rules that you have met and missed. In a cell, it offers the next drill."""
    from .teaching.progress import Progress

    return Progress(game)


def doctor() -> Checkup:
    """Check the installation. In a cell, it also checks the browser and its network."""
    from .teaching.doctor import examine

    return examine()


def __dir__() -> list[str]:
    return __all__


# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The public names that are defined elsewhere load on first use, so importing is quick."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = _HOMES.get(name, ".games.library")
        globals()[name] = found = getattr(_import_module(home, __name__), name)
        return found
