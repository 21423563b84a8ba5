"""A teacher's commands: marking, writing lessons and printing."""

import os
from pathlib import Path
from typing import Annotated

import typer

from ..core.components.grids import holds_tables
from ..core.errors import BiosError
from ..core.files import as_path, decoded, read_bytes
from ..core.game import session_of
from ..core.sentences import counted, listed
from ..core.session import Session
from ..core.stored.packing import prefix_of
from ..games import library
from . import components
from .options import CourseName

commands = typer.Typer()

Lessons = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH", help="Your own lesson file, or a folder of them. May be repeated."
    ),
]


@commands.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder, a zip or one file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path(),
    lessons: Lessons = None,
) -> None:
    """Mark the hand-ins in DIR, and write a CSV, an xlsx and a chart."""
    from ..teaching import inbox, marking, own_lessons, sheets

    marks = marking.marked(inbox.collect(folder), own_lessons.files_in(lessons or ()))
    paths = sheets.write(marks, as_path(out))
    good = [mark for mark in marks if mark.code]
    passed, helped = [m for m in good if m.passed], [m for m in good if m.solution_shown]
    shown = sum(bool(mark.passed) for mark in helped)
    aside = f", {shown} of them with a solution shown" * bool(shown)
    print(f"Marked {counted(len(good), 'hand-in')}: {len(passed)} passed{aside}.")
    for mark in marks:
        if mark.problem:
            print(f"{'Note on' if mark.code else 'Not marked:'} {mark.source}: {mark.problem}")
    print(f"Wrote {listed(paths)}.")


def _game(source: str) -> Session:
    from ..teaching import handins

    is_file = os.path.exists(source)  # noqa: PTH110 (pathlib raises on a name as long as a code)
    text = source if prefix_of(source) and not is_file else decoded(read_bytes(source))
    if text.lstrip().startswith("{"):
        return session_of(library.load(source))
    if handins.is_lesson_code(text):
        return handins.decode(text).session
    return session_of(library.resume(text))


@commands.command("new-lesson")
def new_lesson(
    source: Annotated[str, typer.Argument(metavar="SAVE", help="A save, a code, or its file.")],
    path: Annotated[Path, typer.Argument(metavar="FILE", help="Such as hunger.toml.")],
    turn: Annotated[int | None, typer.Option(help="Start at this turn, not the cursor.")] = None,
) -> None:
    """Turn a position into a lesson file and its notebook.

    The moves played after the position become the solution.
    """
    from ..teaching import starter_files

    path, notes = starter_files.write(_game(source), path, turn)
    print(*notes, f"Wrote {path} and {path.with_suffix('.ipynb')}.", sep="\n")
    print(f"Rewrite the texts in {path.name}, then run: bios-notebook check {path}")


@commands.command()
def check(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.")],
    notebook: Annotated[
        bool, typer.Option("--notebook", help="Also write each one's notebook, replacing it.")
    ] = False,
    game: Annotated[str | None, typer.Option(help="For components. By default, they tell.")] = None,
) -> None:
    """List every mistake in your lesson files, or in your own components.

    A lesson must open, and its solutions must pass. Components are a workbook, a CSV file or a
    folder of them.
    """
    from ..teaching import lesson_files, own_lessons, proofing, starter_files

    paths = [as_path(path) for path in paths]
    sets = [path for path in paths if holds_tables(path) and not any(path.glob("*.toml"))]
    sound = [components.check(path, game) for path in sets]
    failed = not all(sound)
    for path in own_lessons.files_in([path for path in paths if path not in sets]):
        try:
            faults = proofing.faults(lesson_files.read(path), path.name)
        except BiosError as error:
            faults = [str(error)]
        print(*faults or [f"{path.name}: every solution passes."], sep="\n")
        failed = failed or bool(faults)
        if notebook and not faults:
            print(f"Wrote {starter_files.write_notebook(path)}.")
    raise typer.Exit(int(failed))


@commands.command()
def handouts(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    lessons: Lessons = None,
    game: CourseName = "origins",
) -> None:
    """Write a printable handout and an answer key for each lesson to DIR.

    They are for the game's course, unless you name lessons of your own.
    """
    from ..teaching import lesson_files, own_lessons, proofing
    from ..teaching.course import taught
    from . import printing

    if lessons:
        files = {}
        for path in own_lessons.files_in(lessons):
            if path.stem in files:
                raise BiosError(f"Two of the files are called {path.name}. Rename one.")
            files[path.stem] = lesson_files.read(path)
            if faults := proofing.faults(files[path.stem], path.name):
                raise BiosError("\n".join(faults))
    else:
        files = taught(game)
    index = printing.write(files, as_path(folder))
    print(
        f"Wrote the handouts and keys for {counted(len(files), 'lesson')}. Open {index} to print."
    )
