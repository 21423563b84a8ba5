"""The app view's pages: notebooks for Voilà to run, whose words never mention code."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.errors import BiosError
from ..core.ruleset import Ruleset
from ..games import NAMES, find
from ..teaching.course import course, files_of

if TYPE_CHECKING:
    from ..teaching.lesson_files import LessonFile

Page = dict[str, Any]

# The page that leads to the games, and in each game's folder the one that leads to its lessons.
FRONT = "index"
_HOME = f"[All lessons]({FRONT}.ipynb)"
_CHECK = "Check this computer"
_WELCOME = "Learn a board game by playing it"
_HOW = (
    "Each lesson takes a few minutes: you predict, you play, and then you see the rule. You need "
    "no rulebook, and you only click."
)
_UNOFFICIAL = (
    "This kit is unofficial. It follows the rulebooks, but its cards and maps are stand-ins for "
    "the printed ones."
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


def _for_the_app(text: str) -> list[str]:
    """The app view offers neither Python nor the start notebook, whose table is its `play` page."""
    text = text.replace("](../00-start-here.ipynb)", "](play.ipynb)")
    return [each for each in text.split("\n\n") if "`bios." not in each]


def _widget(expression: str) -> dict[str, Any]:
    source = f"import bios_notebook as bios\n\n{expression}"
    return {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}


def _page(title: str, first: dict[str, Any], *rest: dict[str, Any]) -> Page:
    cells = [_words(first["source"], _STYLE), *rest]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "cells": [{"id": f"cell-{n}", "metadata": {}, **cell} for n, cell in enumerate(cells)],
        "metadata": {"title": title, "kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _others(ruleset: Ruleset[Any, Any]) -> dict[str, tuple[str, str, str]]:
    """A game's pages that are no lessons: the title, what is said of it, and what it shows."""
    name, bots = ruleset.name, [None, *[ruleset.best_bot] * (ruleset.players[0] - 1)]
    others = {
        "play": (
            "Play a game",
            "against the computer, or friends at this screen",
            f"bios.table(bios.new_game({name!r}, players={len(bots)}, bots={bots}))",
        ),
        "practice": (
            "Practise",
            "with questions on the rules you missed",
            f"bios.progress({name!r})",
        ),
        "rules": ("Look up a rule", "by its section or by any word", f"bios.rulebook({name!r})"),
    }
    if not ruleset.tutor().drills:
        del others["practice"]
    return others


def _contents(ruleset: Ruleset[Any, Any], files: "dict[str, LessonFile]") -> Page:
    title, others = f"Learn {ruleset.title}", _others(ruleset).items()
    words = [f"[All games](../{FRONT}.ipynb)", f"# {title}", ruleset.blurb]
    if files:
        words += [_HOW, f"**[Start with lesson 1]({next(iter(files))}.ipynb)**"]
    words.append("\n".join(f"- [{what}]({name}.ipynb) {more}." for name, (what, more, _) in others))
    if files:
        lessons = (
            f"{number}. [{file.title}]({name}.ipynb), {file.minutes} min"
            for number, (name, file) in enumerate(files.items(), 1)
        )
        words += ["## The lessons", "\n".join(lessons)]
    return _page(title, _words(*words, _UNOFFICIAL))


def _pages_of(ruleset: Ruleset[Any, Any]) -> dict[str, Page]:
    files, others = files_of(course(ruleset.name)), _others(ruleset)
    titles = {name: f"{n}. {file.title}" for n, (name, file) in enumerate(files.items(), 1)}
    last = "practice" if "practice" in others else "play"
    following = [*titles.items(), (last, others[last][0])][1:]
    made = {FRONT: _contents(ruleset, files)}
    for (name, file), (onward, title) in zip(files.items(), following, strict=True):
        links = f"**Next:** [{title}]({onward}.ipynb) · {_HOME}"
        made[name] = _page(
            titles[name],
            _words(_HOME, f"# {titles[name]}", file.intro),
            _widget(f"bios.course({ruleset.name!r})[{name!r}]"),
            _words("## What to remember", *_for_the_app(file.recap), links),
        )
    for name, (title, _, expression) in others.items():
        made[name] = _page(title, _words(f"{_HOME} · **{title}**"), _widget(expression))
    return made


def pages() -> dict[str, Page]:
    """Each page by its path, as nbformat's plain data. A game's are in a folder of its name."""
    made: dict[str, Page] = {}
    words = [f"# {_WELCOME}", _HOW]
    for ruleset in map(find, NAMES):
        made |= {f"{ruleset.name}/{name}": page for name, page in _pages_of(ruleset).items()}
        words += [f"## [{ruleset.title}]({ruleset.name}/{FRONT}.ipynb)", ruleset.blurb]
    words += ["## Before a class", f"[{_CHECK}](check.ipynb) and its network.", _UNOFFICIAL]
    check = _words(f"[All games]({FRONT}.ipynb) · **{_CHECK}**"), _widget("bios.doctor()")
    return {FRONT: _page(_WELCOME, _words(*words)), "check": _page(_CHECK, *check), **made}


def write(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise BiosError(f"{folder} holds files already. Name a new or empty folder.")
        for name, page in pages().items():
            path = folder / f"{name}.ipynb"
            path.parent.mkdir(exist_ok=True)
            path.write_text(json.dumps(page, indent=1), encoding="utf-8")
    except OSError as error:
        fix = "Name a folder that you may write to."
        raise BiosError(f"Could not write to {folder}: {error.strerror}. {fix}") from None
