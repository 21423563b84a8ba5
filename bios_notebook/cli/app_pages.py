"""The app view's pages: notebooks for Voilà to run, whose words never mention code."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.errors import BiosError
from ..teaching.course import course, files_of

if TYPE_CHECKING:
    from ..teaching.lesson_files import LessonFile

FRONT = "index"
_HOME = f"[All lessons]({FRONT}.ipynb)"
# By name: the title, what the front page says of it, and what it shows.
_OTHERS = {
    "play": (
        "Play a game",
        "against the computer, or friends at this screen",
        'bios.table(bios.new_game("origins", players=2, bots=[None, "greedy"]))',
    ),
    "practice": ("Practise", "with questions on the rules you missed", 'bios.progress("origins")'),
    "rules": ("Look up a rule", "by its section or by any word", 'bios.rulebook("origins")'),
    "check": ("Check this computer", "and its network, before a class", "bios.doctor()"),
}
_WELCOME = """# Learn Bios: Origins

Lead a human species from its first words to the modern world. Each lesson takes a few minutes:
you predict, you play, and then you see the rule. You need no rulebook, and you only click."""
_UNOFFICIAL = (
    "This kit is unofficial. It follows the rulebook, but its cards and map are stand-ins for the "
    "printed ones."
)
# Voilà's own page is made for notebooks: full-width prose, and links that hardly show.
_STYLE = """<style>
.jp-RenderedMarkdown.jp-RenderedMarkdown { font-size: 16px; line-height: 1.5; }
.jp-RenderedMarkdown > * { max-width: 60rem; }
.jp-RenderedMarkdown.jp-RenderedMarkdown a:any-link { color: #155e93; text-decoration: underline; }
.theme-dark .jp-RenderedMarkdown.jp-RenderedMarkdown a:any-link { color: #85c5f5; }
.jp-RenderedMarkdown ol { columns: 24rem 2; list-style-position: inside; padding: 0; }
.jp-RenderedMarkdown ol li { padding: 0.2em 0; }
.jp-RenderedMarkdown .anchor-link { display: none; }
</style>"""


def _words(*paragraphs: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": "\n\n".join(each.strip() for each in paragraphs)}


def _without_code(text: str) -> list[str]:
    """The paragraphs that do not send the reader to Python, which the app view does not offer."""
    return [each for each in text.split("\n\n") if "`bios." not in each]


def _widget(expression: str) -> dict[str, Any]:
    source = f"import bios_notebook as bios\n\n{expression}"
    return {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}


def _page(title: str, first: dict[str, Any], *rest: dict[str, Any]) -> dict[str, Any]:
    cells = [_words(first["source"], _STYLE), *rest]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "cells": [{"id": f"cell-{n}", "metadata": {}, **cell} for n, cell in enumerate(cells)],
        "metadata": {"title": title, "kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _front(files: "dict[str, LessonFile]") -> dict[str, Any]:
    lessons = (
        f"{number}. [{file.title}]({name}.ipynb), {file.minutes} min"
        for number, (name, file) in enumerate(files.items(), 1)
    )
    others = (f"- [{title}]({name}.ipynb) {more}." for name, (title, more, _) in _OTHERS.items())
    start = f"**[Start with lesson 1]({next(iter(files))}.ipynb)**"
    words = (_WELCOME, start, "\n".join(others), "## The lessons", "\n".join(lessons), _UNOFFICIAL)
    return _page("Learn Bios: Origins", _words(*words))


def pages() -> dict[str, dict[str, Any]]:
    """Each page by its name, as nbformat's plain data."""
    files = files_of(course("origins"))
    titles = {name: f"{n}. {file.title}" for n, (name, file) in enumerate(files.items(), 1)}
    following = [*list(titles.items())[1:], ("practice", "Practise")]
    made = {FRONT: _front(files)}
    for (name, file), (onward, title) in zip(files.items(), following, strict=True):
        links = f"**Next:** [{title}]({onward}.ipynb) · {_HOME}"
        made[name] = _page(
            titles[name],
            _words(_HOME, f"# {titles[name]}", file.intro),
            _widget(f'bios.course("origins")["{name}"]'),
            _words("## What to remember", *_without_code(file.recap), links),
        )
    for name, (title, _, expression) in _OTHERS.items():
        made[name] = _page(title, _words(f"{_HOME} · **{title}**"), _widget(expression))
    return made


def write(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise BiosError(f"{folder} holds files already. Name a new or empty folder.")
        for name, page in pages().items():
            (folder / f"{name}.ipynb").write_text(json.dumps(page, indent=1), encoding="utf-8")
    except OSError as error:
        fix = "Name a folder that you may write to."
        raise BiosError(f"Could not write to {folder}: {error.strerror}. {fix}") from None
