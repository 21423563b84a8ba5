"""Run notebooks again and store them as they are committed: `python run.py notebooks [PATH...]`.

A course's notebooks are first made afresh, each lesson's from the lesson's file.
Saved widget state would reopen as "model not found", so only each table's picture and text stay.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

import bios_notebook as bios
from bios_notebook.games import NAMES
from bios_notebook.teaching.course import files_of
from bios_notebook.teaching.notebooks import companions, lesson_notebook

ROOT = Path(__file__).resolve().parents[1]
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def committed():
    paths = (path for name in ("tutorials", "examples") for path in (ROOT / name).rglob("*.ipynb"))
    return sorted(path for path in paths if ".ipynb_checkpoints" not in path.parts)


def strip(notebook):
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    where = {"metadata": {"path": str(path.parent)}}
    client = NotebookClient(notebook, resources=where, store_widget_state=False)
    # The outputs must not show the progress or the rulebook of whoever runs this.
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        client.execute(env=os.environ | {"BIOS_NOTEBOOK_HOME": home})
    strip(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def lesson_notebooks():
    """By path, each lesson's notebook as its file describes it."""
    made = {}
    for game in NAMES:
        files = files_of(bios.course(game))
        for name in files:
            made[ROOT / "tutorials" / game / f"{name}.ipynb"] = lesson_notebook(name, files)
    return made


def companion_notebooks():
    """By path, the practice and rulebook notebooks of each game that has a course."""
    return {
        ROOT / "tutorials" / game / f"{name}.ipynb": notebook
        for game in NAMES
        if bios.course(game)
        for name, notebook in companions(game).items()
    }


if __name__ == "__main__":
    lessons = lesson_notebooks() | companion_notebooks()
    for path in [Path(name).resolve() for name in sys.argv[1:]] or sorted({*committed(), *lessons}):
        if path in lessons:
            path.parent.mkdir(exist_ok=True)
            nbformat.write(nbformat.from_dict(lessons[path]), path)
        print(f"Running {path.name}", flush=True)
        refresh(path)
