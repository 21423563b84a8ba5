"""A lesson as a teacher names it, and where its notebook is."""

from ..core.errors import unknown
from ..teaching.course import course, files_of


def lesson_named(lesson: str) -> str:
    """The name of the lesson that has this name or number."""
    names = list(files_of(course("origins")))
    known = {str(number): name for number, name in enumerate(names, 1)}
    if lesson not in names and lesson.lstrip("0") not in known:
        raise unknown("lesson", lesson, names)
    return known.get(lesson.lstrip("0"), lesson)


def lesson_path(lesson: str | None = None) -> str:
    """Where a lesson's notebook is among the shipped ones. By default, the first lesson's."""
    return f"tutorials/origins/{lesson_named(lesson or '1')}.ipynb"
