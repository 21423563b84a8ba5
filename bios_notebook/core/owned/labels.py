"""How a game's book labels its sections, from `data/book.toml`. See docs/rulebook.md."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from ..errors import BiosError
from ..files import check_version, decoded, read_bytes
from ..stored.schemas import Strict, validated

VERSION = 1
Role = Literal["heading", "clause", "term"]


class _Kind(Strict):
    ids: str
    role: Role
    starts: str


class _File(Strict):
    format: int
    label: list[_Kind]
    glossary: str = ""
    ends: list[str] = Field(default_factory=list)
    absent: list[str] = Field(default_factory=list)
    openings: dict[str, str] = Field(default_factory=dict)


@dataclass(frozen=True)
class Label:
    """What one section starts with in the book."""

    id: str
    title: str
    role: Role
    pattern: re.Pattern[str]


@dataclass(frozen=True)
class Scheme:
    """The labels in the book's order, the glossary's heading, and what else ends a section."""

    labels: list[Label]
    glossary: re.Pattern[str] | None
    ends: list[re.Pattern[str]]


def _compiled(pattern: str) -> re.Pattern[str]:
    # Any space may have become the end of a line.
    return re.compile(r"(?<!\S)(?:" + pattern.replace(" ", r"\s+") + ")", re.MULTILINE)


def _label(name: str, title: str, file: _File) -> Label | None:
    if name in file.openings:
        return Label(name, title, "clause", _compiled(file.openings[name]))
    for kind in file.label:
        if found := re.fullmatch(kind.ids, name):
            words = " ".join(map(re.escape, title.split()))
            starts = kind.starts.replace("<id>", re.escape(name))
            for number, group in enumerate(found.groups(""), 1):
                starts = starts.replace(f"<{number}>", re.escape(group))
            pattern = _compiled(starts.replace("<title>", f"(?![a-z])(?i:{words})"))
            return Label(name, title, kind.role, pattern)
    return None


def read_scheme(path: Path, titles: Mapping[str, str]) -> Scheme:
    """`titles` holds the guide's titles by id, in the book's order."""
    if not path.exists():
        raise BiosError("The kit cannot yet find the sections in this game's rulebook.")
    data = tomllib.loads(decoded(read_bytes(path)))
    check_version(data.get("format"), VERSION, path.name)
    file = validated(_File, data, path.name)
    labels = (_label(name, titles[name], file) for name in titles if name not in file.absent)
    return Scheme(
        [label for label in labels if label],
        _compiled(file.glossary) if file.glossary else None,
        [_compiled(each) for each in file.ends],
    )
