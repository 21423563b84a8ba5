"""A course's notebooks. A lesson's is made from its file, so that nothing is written twice."""

import re
from typing import TYPE_CHECKING, Any

from ..core.guide import literal
from ..core.sentences import listed
from ..games import find
from ..games.library import rulebook
from .drills import sections

if TYPE_CHECKING:
    from .lesson_files import LessonFile

PRACTICE, RULEBOOK = "practice", "rulebook"
_CLICK = "Click in the grey box below and press **Ctrl+Enter**"
_PYTHON = "## The same in Python"
# Run All would scroll past the lesson, to the recap and the Python that give its answers away.
_RUN = f"{_CLICK}. Scroll until the whole table shows, and from then on you only click."
_DRILLS = (
    "A drill plays a game between computer players until a rule is about to matter. Then it stops, "
    "shows you the table and asks what will happen. The game itself gives the answer, so the "
    "questions never run out.",
    f"{_CLICK}, then choose **Next drill**. The view remembers what you met and missed in lessons "
    "and drills, and offers the missed rules first. Two right answers in a row put a missed rule "
    "right.",
)
_GUIDE = (
    "This is our own guide to every section of the rulebook, under the book's section numbers. It "
    "has a search box, a glossary, our rulings where the book is unclear, and a one-page player "
    "aid. A section offers its worked examples, a drill and the code that applies it.",
    "If you own the game, attach your copy of the rulebook, as text or PDF, to see its wording "
    "beside ours. It never enters a save, a code or a hand-in.",
    f"{_CLICK}.",
)


def _markdown(*paragraphs: str) -> dict[str, Any]:
    source = "\n\n".join(paragraph.strip() for paragraph in paragraphs)
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str) -> dict[str, Any]:
    cell = {"cell_type": "code", "metadata": {}, "source": source.strip()}
    return {**cell, "execution_count": None, "outputs": []}


def _opening(expression: str) -> dict[str, Any]:
    return _code(f"import bios_notebook as bios\n\n{expression}")


def _prose(markdown: str) -> str:
    """As on the table, a tag stays text and no picture is fetched. Code is left as it is."""
    return re.sub(r"(`[^`]*`|\\.)|<|(?<=!)\[", lambda found: found[1] or f"\\{found[0]}", markdown)


def _outline(file: "LessonFile") -> str:
    count, titles = len(file.part), listed([f"*{literal(part.title)}*" for part in file.part])
    return f"About {file.minutes} minutes" + (
        f", in {count} parts: {titles}." if count > 1 else "."
    )


def notebook(file: "LessonFile", title: str, opener: str, *onward: str) -> dict[str, Any]:
    """A notebook that shows the expression `opener`, as nbformat's plain data and not yet run."""
    cells = [
        _markdown(f"# {literal(title)}", _prose(file.intro), f"{_outline(file)} {_RUN}"),
        _opening(opener),
        _markdown("## What to remember", _prose(file.recap), *onward),
    ]
    if file.python:
        optional = "You can skip this. It does the same with code, on a fresh copy of the lesson."
        cells += [_markdown(_PYTHON, optional), _code(file.python)]
    return _of_cells(cells)


def _of_cells(cells: list[dict[str, Any]]) -> dict[str, Any]:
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


def _practice(game: str) -> dict[str, Any]:
    onward = f"[look up any rule]({RULEBOOK}.ipynb), or [play a game](../00-start-here.ipynb)"
    cells = [
        _markdown(f"# Endless practice at {find(game).title}", *_DRILLS),
        _opening(f'bios.progress("{game}")'),
        _markdown(f"**Next:** {onward}."),
    ]
    for section in sections(game)[:1]:
        shared = "You can skip this. A seed fixes the question, so a whole class can share one."
        cells += [
            _markdown(_PYTHON, shared),
            _code(f'drill = bios.drill("{game}", "{section}", seed=1)\ndrill.question'),
            _markdown("This guesses the first choice, and asks whether that was right."),
            _code("drill.answer(drill.question.choices[0])\ndrill.check()"),
        ]
    return _of_cells(cells)


def _rules(game: str) -> dict[str, Any]:
    section = next(name for name, entry in rulebook(game).items() if entry.kind == "rule")
    return _of_cells(
        [
            _markdown(f"# The rules of {find(game).title}, to look up", *_GUIDE),
            _opening(f'bios.rulebook("{game}")'),
            _markdown(_PYTHON, "You can skip this. A section is found by its number or its term."),
            _code(f'bios.rulebook("{game}")["{section}"].summary'),
        ]
    )


def companions(game: str) -> dict[str, dict[str, Any]]:
    """By name, the notebooks that go beside a game's lessons."""
    return {PRACTICE: _practice(game), RULEBOOK: _rules(game)}
