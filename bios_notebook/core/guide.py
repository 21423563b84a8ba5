"""The rule guide: our own wording of each rulebook section, read from Markdown."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from html import escape
from pathlib import Path
from textwrap import dedent
from typing import TYPE_CHECKING, Any

from .errors import unknown
from .files import PathLike
from .owned.shelf import Attachment, Shelf
from .search import Document, Hit, is_id, search
from .showing import shown

if TYPE_CHECKING:
    from .ruleset import Ruleset

_ENTRY = re.compile(r"^## (\S+) \| (.+)\nkind: (\w+)(?:, (\w+))?\n", re.MULTILINE)
_RULING = re.compile(r"^### Ruling \((\w+)\): (.+)\n", re.MULTILINE)
_LINK = re.compile(r"\[([^\]]+)\]\(([^)\s]+)\)")
_LAYOUT = re.compile(r"^\|[-:| ]+$|^(?:#+|-|\d+\.) |\|", re.MULTILINE)


def plain(markdown: str) -> str:
    return " ".join(_LINK.sub(r"\1", markdown).replace("*", "").replace("`", "").split())


def literal(text: str) -> str:
    """Markdown that shows this text as it is, on one line."""
    return re.sub(r"[\\`*_\[\]<>$~]|&(?=#?\w+;)", r"\\\g<0>", " ".join(text.split()))


def links(markdown: str) -> list[str]:
    return [found[2] for found in _LINK.finditer(markdown)]


@cache
def _renderer() -> Any:
    from markdown_it import MarkdownIt

    def link_open(_renderer: Any, tokens: Any, index: int, *_: Any) -> str:
        return f'<a data-rule="{escape(tokens[index].attrs["href"])}" tabindex="0" role="link">'

    # A picture in somebody's lesson would be fetched from wherever it says.
    renderer = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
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
    """One entry, in our own words. `text` is Markdown."""

    id: str
    title: str
    kind: str
    scope: str
    text: str
    rulings: list[Ruling]
    _guide: "Guide" = field(compare=False)

    @property
    def original(self) -> str | None:
        """The book's wording as plain text, once an owner has attached their copy."""
        return self._guide._shelf.passage(self.id)

    @property
    def summary(self) -> str:
        return plain(self.text.split("\n\n")[0])

    @property
    def source(self) -> str:
        """The code that applies this section, or "" if it only explains."""
        return "\n\n\n".join(_citing_code(self._guide._folder).get(self.id, ()))

    def __repr__(self) -> str:
        return f"{self.id} {self.title}: {self.summary}"

    def _repr_markdown_(self) -> str:
        rulings = [f"> **Ruling: {r.title}.** {' '.join(r.text.split())}" for r in self.rulings]
        parts = [f"**{self.title}** ({self.id})", self.text, *rulings]
        return _LINK.sub(r"\1", "\n\n".join(parts))

    def _repr_html_(self) -> str | None:
        """Both wordings side by side. With no original, the Markdown is shown instead."""
        if self.original is None:
            return None
        theirs = "".join(f"<p>{escape(line)}</p>" for line in self.original.split("\n"))
        column = "flex: 1 1 20em; min-width: 0"
        return (
            '<div class="tex2jax_ignore mathjax_ignore" '
            'style="display: flex; flex-wrap: wrap; gap: 0 2em">'
            f'<div style="{column}">{as_html(self._repr_markdown_())}</div>'
            f'<div style="{column}; padding-left: 1em; border-left: 3px solid #8888">'
            f"<p><strong>Your rulebook</strong></p>{theirs}</div></div>"
        )


def _pieces_of_code(path: Path) -> Iterator[tuple[ast.stmt, str]]:
    """A module's functions, methods and tables, each with its text."""
    text = path.read_text(encoding="utf-8")
    lines = text.splitlines()
    for outer in ast.parse(text).body:
        for node in outer.body if isinstance(outer, ast.ClassDef) else [outer]:
            if isinstance(node, ast.FunctionDef | ast.Assign | ast.AnnAssign):
                first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
                yield node, dedent("\n".join(lines[first - 1 : node.end_lineno]))


@cache
def _citing_code(folder: Path) -> dict[str, list[str]]:
    """The functions of a game's rules by the strings in them, those tagged with one first.

    A string that no function has gets the tables that hold it.
    """
    functions: dict[str, list[str]] = {}
    tables: dict[str, list[str]] = {}
    for path in sorted((folder / "rules").glob("*.py")):
        for node, code in _pieces_of_code(path):
            found = functions if isinstance(node, ast.FunctionDef) else tables
            constants = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
            for name in {value for value in constants if isinstance(value, str)}:
                tagged = code.startswith(f'@rule("{name}"')
                citing = found.setdefault(name, [])
                citing.insert(0 if tagged else len(citing), code)
    return tables | functions


def _sections(markdown: str, guide: "Guide") -> Iterator[Section]:
    parts = _ENTRY.split(markdown)[1:]
    for index in range(0, len(parts), 5):
        name, title, kind, scope, body = parts[index : index + 5]
        text, *rest = _RULING.split(body)
        rulings = [
            Ruling(rest[i], rest[i + 1], rest[i + 2].strip()) for i in range(0, len(rest), 3)
        ]
        yield Section(name, title, kind, scope or "", text.strip(), rulings, guide)


def _document(section: Section) -> Document:
    rulings = (f"{each.title}. {each.text}" for each in section.rulings)
    text = _LAYOUT.sub(" ", "\n".join([section.text, *rulings]))
    return Document(section.id, section.title, plain(text))


class Guide(Mapping[str, Section]):
    """A game's sections by id, in the book's order. Left last in a cell, it shows the browser."""

    def __init__(self, title: str, folder: Path) -> None:
        self.title, self._folder = title, folder
        self._sections = {
            section.id: section
            for path in sorted((folder / "data" / "guide").glob("*.md"))
            for section in _sections(path.read_text(encoding="utf-8"), self)
        }
        titles = {name: section.title for name, section in self._sections.items()}
        self._shelf = Shelf(title, folder, titles)

    @cached_property
    def aid(self) -> Section:
        """The whole game on one page."""
        path = self._folder / "data" / "aid.md"
        text = path.read_text(encoding="utf-8") if path.exists() else "This game has none yet."
        return Section("aid", "Player aid", "text", "", text.strip(), [], self)

    @cached_property
    def _documents(self) -> list[Document]:
        return [_document(section) for section in self._sections.values()]

    def search(self, query: str) -> list[Hit]:
        """The sections that best match some words or an id, best first."""
        return search(self._documents, str(query))

    @property
    def attachment(self) -> Attachment | None:
        """What was found in the owner's copy, or None if there is none."""
        return self._shelf.attachment

    def attach(self, path: PathLike, *, remember: bool = False) -> Attachment:
        """Fill each section's `original` from your own copy of the rulebook, a text file or PDF.

        It lasts as long as this kernel. With `remember`, later ones read the same file again.
        A file that cannot be used raises `BiosError` and changes nothing.
        """
        return self._shelf.attach(path, remember)

    def detach(self) -> None:
        """Drop the owner's copy, and forget where it is."""
        self._shelf.detach()

    def __getitem__(self, name: str) -> Section:
        if name in self:
            return self._sections[name]
        for typed in (str(name), "glossary:" + "-".join(str(name).split())):
            for section in self._sections.values():
                if is_id(section.id, typed):
                    return section
        raise unknown("section", name, self._sections)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in self._sections

    def get(self, name: str, default: Any = None) -> Any:
        return self._sections[name] if name in self else default

    def __iter__(self) -> Iterator[str]:
        return iter(self._sections)

    def __len__(self) -> int:
        return len(self._sections)

    def __repr__(self) -> str:
        return f"<Guide to {self.title}: {len(self)} sections>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return shown("rulebook", "browser_for", self, **kwargs)


def shelf_of(guide: Guide) -> Shelf:
    """Where the owner's copy is held, for the rest of this package."""
    return guide._shelf


def folder_of(guide: Guide) -> Path:
    """The folder of the guide's game."""
    return guide._folder


@cache
def guide_of(ruleset: "Ruleset[Any, Any]") -> Guide:
    return Guide(ruleset.title, ruleset.folder)
