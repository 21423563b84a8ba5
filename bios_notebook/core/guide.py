"""The rule guide: our own wording of each rulebook section, read from Markdown."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from .errors import unknown

_ENTRY = re.compile(r"^## (\S+) \| (.+)\nkind: (\w+)(?:, (\w+))?\n", re.MULTILINE)
_RULING = re.compile(r"^### Ruling \((\w+)\): (.+)\n", re.MULTILINE)
_LINK = re.compile(r"\[([^\]]+)\]\(([^)\s]+)\)")


def plain(markdown: str) -> str:
    return " ".join(_LINK.sub(r"\1", markdown).replace("*", "").replace("`", "").split())


def links(markdown: str) -> list[str]:
    return [found[2] for found in _LINK.finditer(markdown)]


@cache
def _renderer() -> Any:
    from markdown_it import MarkdownIt

    def link_open(_renderer: Any, tokens: Any, index: int, *_: Any) -> str:
        return f'<a data-rule="{escape(tokens[index].attrs["href"])}" tabindex="0" role="link">'

    renderer = MarkdownIt("commonmark", {"html": False}).enable("table")
    renderer.add_render_rule("link_open", link_open)
    return renderer


def as_html(markdown: str) -> str:
    """HTML in which raw tags stay text, and a link carries its section as `data-rule`."""
    return str(_renderer().render(markdown))


@dataclass(frozen=True)
class Ruling:
    """Our reading where the book is unclear. It rests on its `text`, `inference` or `invention`."""

    basis: str
    title: str
    text: str


@dataclass(repr=False)
class Section:
    """One entry. `original` is the book's wording, once an owner has attached their copy."""

    id: str
    title: str
    kind: str
    scope: str
    text: str
    rulings: list[Ruling]
    _folder: Path = field(compare=False)
    original: str | None = None

    @property
    def summary(self) -> str:
        return plain(self.text.split("\n\n")[0])

    @property
    def source(self) -> str:
        """The code that applies this section, or "" if it only explains."""
        return "\n\n\n".join(_citing_functions(self._folder).get(self.id, ()))

    def __repr__(self) -> str:
        return f"{self.id} {self.title}: {self.summary}"

    def _repr_markdown_(self) -> str:
        rulings = [f"> **Ruling: {r.title}.** {' '.join(r.text.split())}" for r in self.rulings]
        parts = [f"**{self.title}** ({self.id})", self.text, *rulings]
        return _LINK.sub(r"\1", "\n\n".join(parts))


@cache
def _citing_functions(folder: Path) -> dict[str, list[str]]:
    """The functions of a game's rules by the strings in them, those tagged with one first."""
    found: dict[str, list[str]] = {}
    for path in sorted((folder / "rules").glob("*.py")):
        text = path.read_text(encoding="utf-8")
        for function in ast.parse(text).body:
            if isinstance(function, ast.FunctionDef):
                first = min([function.lineno, *(each.lineno for each in function.decorator_list)])
                code = "\n".join(text.splitlines()[first - 1 : function.end_lineno])
                constants = (n.value for n in ast.walk(function) if isinstance(n, ast.Constant))
                for name in {value for value in constants if isinstance(value, str)}:
                    tagged = code.startswith(f'@rule("{name}")')
                    citing = found.setdefault(name, [])
                    citing.insert(0 if tagged else len(citing), code)
    return found


def _sections(markdown: str, folder: Path) -> Iterator[Section]:
    parts = _ENTRY.split(markdown)[1:]
    for index in range(0, len(parts), 5):
        name, title, kind, scope, body = parts[index : index + 5]
        text, *rest = _RULING.split(body)
        rulings = [
            Ruling(rest[i], rest[i + 1], rest[i + 2].strip()) for i in range(0, len(rest), 3)
        ]
        yield Section(name, title, kind, scope or "", text.strip(), rulings, folder)


class Guide(Mapping[str, Section]):
    """A game's sections by id, in the book's order."""

    def __init__(self, title: str, folder: Path) -> None:
        self.title = title
        self._sections = {
            section.id: section
            for path in sorted((folder / "data" / "guide").glob("*.md"))
            for section in _sections(path.read_text(encoding="utf-8"), folder)
        }

    def __getitem__(self, name: str) -> Section:
        if name in self._sections:
            return self._sections[name]
        wanted = str(name).strip().casefold()
        for candidate in (wanted, "glossary:" + wanted.replace(" ", "-")):
            for section in self._sections.values():
                if section.id.casefold() == candidate:
                    return section
        raise unknown("section", name, self._sections)

    def __contains__(self, name: object) -> bool:
        return name in self._sections

    def get(self, name: str, default: Any = None) -> Any:
        return self._sections.get(name, default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sections)

    def __len__(self) -> int:
        return len(self._sections)

    def __repr__(self) -> str:
        return f"<Guide to {self.title}: {len(self)} sections>"


@cache
def guide_to(title: str, folder: Path) -> Guide:
    return Guide(title, folder)
