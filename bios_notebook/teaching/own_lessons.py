"""Teachers' own lessons: opening a file, and finding it again from a code."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ..core.errors import BiosError
from ..core.files import PathLike, as_path
from . import lesson_files, proofing
from .course import lesson_from
from .lessons import Lesson, study_of

# The files opened so far, latest first. A code names its lesson's file but never holds it.
_opened: list[Path] = []


def lesson(path: PathLike) -> Lesson:
    """Open a teacher's own lesson from its file."""
    path = as_path(path)
    file = lesson_files.read(path)
    if faults := proofing.faults(file, path.name, thorough=False):
        raise BiosError("\n".join(faults))
    opened = lesson_from(path.stem, file)
    study_of(opened).path = path = path.resolve()
    _opened[:] = [path, *(each for each in _opened if each != path)]
    return opened


def files_in(paths: PathLike | Iterable[PathLike]) -> list[Path]:
    """The files named, with each folder standing for the lesson files directly in it."""
    files = []
    given = [paths] if isinstance(paths, str) or not isinstance(paths, Iterable) else paths
    for path in map(as_path, given):
        is_there = os.path.exists(path)  # noqa: PTH110 (pathlib raises on a very long name)
        found = sorted(path.glob("*.toml")) if is_there and path.is_dir() else [path]
        if not (found and is_there):
            raise BiosError(f"There is no lesson file at {path}. Name a .toml file or its folder.")
        files += found
    return files


def named(name: str, title: str, files: Sequence[Path] | None = None) -> Lesson:
    """The lesson with this file name or else this title, by default among those at hand."""
    fix = "Name the file with --lessons, or lessons= in Python."
    if files is None:
        files = [path for path in (*_opened, *sorted(Path().glob("*.toml"))) if path.is_file()]
        fix = "Put the file beside this notebook, or first open it with bios.lesson(path)."
    titled = []
    for path in files:
        with suppress(BiosError):
            titled += [path] if lesson_files.read(path).title == title else []
    same_name = [path for path in files if path.stem == name]
    for path in (*(each for each in titled if each in same_name), *same_name, *titled):
        return lesson(path)
    raise BiosError(
        f"This is work on a teacher's own lesson, {name}.toml, which is not here. {fix}"
    )
