"""A lesson's notebook, made from its file so that nothing is written twice."""

from typing import TYPE_CHECKING, Any

from ..core.sentences import listed

if TYPE_CHECKING:
    from .lesson_files import LessonFile

PRACTICE = "practice"
# Run All would scroll past the lesson, to the recap and the Python that give its answers away.
_RUN = (
    "Click in the grey box below and press **Ctrl+Enter**. Scroll until the whole table shows, "
    "and from then on you only click."
)


def _markdown(*paragraphs: str) -> dict[str, Any]:
    source = "\n\n".join(paragraph.strip() for paragraph in paragraphs)
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str) -> dict[str, Any]:
    cell = {"cell_type": "code", "metadata": {}, "source": source.strip()}
    return {**cell, "execution_count": None, "outputs": []}


def _outline(file: "LessonFile") -> str:
    count, titles = len(file.part), listed([f"*{part.title}*" for part in file.part])
    return f"About {file.minutes} minutes" + (
        f", in {count} parts: {titles}." if count > 1 else "."
    )


def notebook(file: "LessonFile", title: str, opener: str, *onward: str) -> dict[str, Any]:
    """A notebook that shows the expression `opener`, as nbformat's plain data and not yet run."""
    cells = [
        _markdown(f"# {title}", file.intro, f"{_outline(file)} {_RUN}"),
        _code(f"import bios_notebook as bios\n\n{opener}"),
        _markdown("## What to remember", file.recap, *onward),
    ]
    if file.python:
        optional = "You can skip this. It does the same with code, on a fresh copy of the lesson."
        cells += [_markdown("## The same in Python", optional), _code(file.python)]
    return {
        "cells": [{"id": f"cell-{index}", **cell} for index, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def lesson_notebook(name: str, files: "dict[str, LessonFile]") -> dict[str, Any]:
    """The notebook of one of a course's lessons, with its number and a link to the next."""
    names, file = list(files), files[name]
    number = names.index(name) + 1
    if number < len(names):
        onward = f"**Next:** [{number + 1}. {files[names[number]].title}]({names[number]}.ipynb)"
    else:
        onward = f"That is the whole course. **Next:** [endless practice]({PRACTICE}.ipynb)"
    opener = f'bios.course("{file.game}")["{name}"]'
    return notebook(file, f"{number}. {file.title}", opener, onward)
