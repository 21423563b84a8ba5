"""A lesson as a teacher names it, and where its notebook is."""

from ..games import NAMES
from ..teaching.course import lesson_called, taught


def lesson_named(lesson: str, game: str = NAMES[0]) -> str:
    """The name of the game's lesson that has this name or number."""
    names = list(taught(game))
    known = {str(number): name for number, name in enumerate(names, 1)}
    return known.get(lesson.lstrip("0")) or lesson_called(lesson, names)


def lesson_path(lesson: str | None = None, game: str = NAMES[0]) -> str:
    """Where a lesson's notebook is among the shipped ones. By default, the first lesson's."""
    return f"tutorials/{game}/{lesson_named(lesson or '1', game)}.ipynb"
