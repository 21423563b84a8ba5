"""Handouts and answer keys, as pages that a browser prints."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from ..core.drawing.scene import Scene
from ..core.files import make_folder, write_atomically
from ..core.guide import as_html, guide_of
from ..core.sentences import listed
from ..core.tutoring.tutor import Question
from ..games import find
from ..teaching.course import parts_of
from ..teaching.lesson_files import LessonFile
from ..teaching.parts import Part
from ..widgets import moments, text
from .diagrams import Atlas, panels_in_words

_STYLE = """
@page { margin: 15mm }
body { font: 10pt/1.3 system-ui, sans-serif; color: #000; background: #fff;
  max-width: 180mm; margin: 0 auto }
@media screen { body { padding: 2em 1em } }
h1 { font-size: 17pt; margin: 0 0 .3em }
h2 { font-size: 12.5pt; margin: 1em 0 .3em; padding-top: .4em; border-top: 1.5px solid }
h1, h2 { break-after: avoid }
p, ul, ol { margin: .35em 0 }
article + article { break-before: page }
figure, .task, .opening, tr { break-inside: avoid }
figure { margin: .5em 0 }
figcaption, footer, .panels { font-size: 8pt }
footer { margin-top: 1.5em }
.map { display: block; width: 100%; max-height: 68mm; print-color-adjust: exact }
svg { font-family: sans-serif; font-weight: bold; text-anchor: middle; stroke-linejoin: round }
svg text { dominant-baseline: central }
.panels { columns: 3; margin: .4em 0; padding: .4em .6em; border: 1px solid #999 }
.panels div { padding-left: 1em; text-indent: -1em; break-inside: avoid }
.top { font-weight: bold; break-after: avoid }
.task { margin: .7em 0 }
.choices { display: flex; flex-wrap: wrap; gap: .2em 1.6em; padding-left: 1em; list-style: none }
.choices li::before { content: ""; display: inline-block; width: .8em; height: .8em;
  margin-right: .4em; border: 1px solid }
.blank { height: 1.8em; border-bottom: 1px solid #888 }
td, th { padding: .15em .8em .15em 0; text-align: left }
"""
_FOOTER = "<footer>From bios-notebook, an unofficial kit. Its map and cards are stand-ins.</footer>"


def _inline(markdown: str) -> str:
    return re.sub(r"^<p>|</p>$", "", as_html(" ".join(markdown.split())).strip())


def _page(title: str, body: str) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        # A lesson's Markdown may name a picture elsewhere, which a handout must not fetch.
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body>{body}{_FOOTER}</body></html>\n"
    )


def _tasks(part: Part) -> list[Question | None]:
    """In the order asked, with None for the goal."""
    return [*part.predictions, *([None] if part.goal else []), *part.questions]


def _task(part: Part, question: Question | None, number: str) -> str:
    if question is None:
        return (
            f'<div class="task"><b>{number} Goal:</b> {_inline(part.goal)} Write your moves.'
            '<div class="blank"></div><div class="blank"></div></div>'
        )
    choices = "".join(f"<li>{escape(choice)}</li>" for choice in question.choices)
    lead = " Predict:" * (question in part.predictions)
    return (
        f'<div class="task"><b>{number}{lead}</b> {escape(question.prompt)}'
        f'<ul class="choices">{choices}</ul></div>'
    )


def _picture(part: Part, scene: Scene, atlas: Atlas) -> str:
    # A question that follows the play may point at the very place that solves it.
    questions = [*part.predictions, *(() if part.goal else part.questions)]
    marks = [*part.marks, *(mark for each in questions for mark in each.marks)]
    words = " ".join([part.text, part.goal, *map(str, questions)])
    slots = (each for each in scene.map.ground.slots if each.name)
    named = [each for each in slots if re.search(rf"\b{re.escape(each.name)}\b", words)]
    return atlas.picture(scene, marks, named)


def _handout(file: LessonFile, parts: Sequence[Part]) -> str:
    atlas = Atlas()
    # What the part before showed is not printed again.
    before: dict[str, str] = {}
    body = [f"<h1>{escape(file.title)}</h1><p>Alias: {'_' * 30}</p>", as_html(file.intro)]
    for place, part in enumerate(parts, 1):
        scene = moments.scene_of(part.open())
        shown = {"the map": _picture(part, scene, atlas), **panels_in_words(scene, part.panels)}
        same = [name for name in shown if before.get(name) == shown[name]]
        new, before = {name: shown[name] for name in shown if name not in same}, shown
        caption = f"{text.heading(scene)}." + f" As before: {listed(same)}." * bool(same)
        figure = f"{new.pop('the map', '')}<figcaption>{escape(caption)}</figcaption>"
        heading = f"<h2>{place}. {escape(part.title)}</h2>{as_html(part.text)}"
        body.append(f'<div class="opening">{heading}<figure>{figure}</figure></div>')
        body += [f'<div class="panels">{"".join(new.values())}</div>'] * bool(new)
        body += [_task(part, each, f"{place}.{n}") for n, each in enumerate(_tasks(part), 1)]
    return _page(file.title, atlas.definitions() + "\n".join(body))


def _answer(file: LessonFile, part: Part, question: Question | None, number: str) -> str:
    if question is None:
        ways = "".join(
            "<li>Any play that gets there. The computer's will do.</li>"
            if isinstance(moves, str)
            else f"<li><b>{escape(' > '.join(moves))}</b></li>"
            for moves in part.solutions
        )
        hints = f"<p>Hints: {' '.join(map(_inline, part.hints))}</p>" * bool(part.hints)
        return f'<div class="task">{number} Goal: {_inline(part.goal)}<ul>{ways}</ul>{hints}</div>'
    ruleset = find(file.game)
    section = guide_of(ruleset).get(question.rule)
    is_term = question.rule.startswith("glossary:")
    rule = f"glossary, {section.title}" if section and is_term else question.rule
    return (
        f'<div class="task">{number} {escape(question.prompt)}<br>'
        f"<b>{escape(question.answer)}.</b> {_inline(question.why)} <i>({escape(rule)})</i></div>"
    )


def _key(file: LessonFile, parts: Sequence[Part]) -> str:
    body = [f"<h1>Answer key: {escape(file.title)}</h1>"]
    body.append("<p>Other moves than those listed may also meet a goal.</p>")
    for place, part in enumerate(parts, 1):
        body.append(f"<h2>{place}. {escape(part.title)}</h2>")
        body += [_answer(file, part, q, f"{place}.{n}") for n, q in enumerate(_tasks(part), 1)]
    return "\n".join(
        ["<article>", *body, "<h2>To remember</h2>", as_html(file.recap), "</article>"]
    )


def write(files: Mapping[str, LessonFile], folder: Path) -> Path:
    """Keys go in a folder of their own, so that the handouts can be shared without them."""
    pages, keys, rows = {}, [], []
    for name, file in files.items():
        parts = parts_of(file)
        keys.append(_key(file, parts))
        pages[f"handouts/{name}.html"] = _handout(file, parts)
        pages[f"keys/{name}.html"] = _page(f"Answer key: {file.title}", keys[-1])
        rows.append(
            f"<tr><td>{escape(name)}</td><td>{escape(file.title)}</td><td>{file.minutes} min</td>"
            f'<td><a href="handouts/{quote(name)}.html">Handout</a></td>'
            f'<td><a href="keys/{quote(name)}.html">Key</a></td></tr>'
        )
    pages["answer-key.html"] = _page("Answer key", "\n".join(keys))
    how = '<p>Print each page. There is also <a href="answer-key.html">one whole key</a>.</p>'
    pages["contents.html"] = _page(
        "Handouts", f"<h1>Handouts</h1>{how}<table>{''.join(rows)}</table>"
    )
    for inner in ("handouts", "keys"):
        make_folder(folder / inner)
    for name, page in pages.items():
        write_atomically(folder / name, page)
    return folder / "contents.html"
