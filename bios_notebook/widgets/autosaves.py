"""The files in which games and lessons save themselves."""

import json
import re
import secrets
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..core import home
from ..core.errors import BiosError
from ..core.files import decoded, parsed, read_bytes

VERSION = 1
# For each lesson, and for each opening of a game's table.
MOST_KEPT = 8


@dataclass(frozen=True)
class Autosave:
    """`text` is a save or a code. Two are equal only if the file has not been written since."""

    path: Path
    time: float
    summary: str
    finished: bool
    code: str
    text: str
    opening: str


def _folder(subject: str) -> Path:
    words = "-".join(re.findall(r"[a-z0-9]+", subject.lower()))[:60]
    return home.folder() / "autosaves" / f"{words}-{zlib.crc32(ascii(subject).encode()):08x}"


def new_path(subject: str) -> Path:
    """Every sitting has a file of its own, so that none can overwrite another's work."""
    return _folder(subject) / f"{secrets.token_hex(6)}.json"


def read(path: Path) -> Autosave | None:
    """Nothing for a file that has gone, is damaged or is a later version's: it is left alone."""
    with suppress(BiosError, OSError, KeyError):
        time, data = path.stat().st_mtime, parsed(decoded(read_bytes(path)), path.name)
        if data["format"] == VERSION:
            summary, code, text = (str(data[key]) for key in ("summary", "code", "text"))
            opening = str(data.get("opening", ""))
            return Autosave(path, time, summary, bool(data["finished"]), code, text, opening)
    return None


def newest_first(subject: str) -> list[Autosave]:
    try:
        found = [each for path in _folder(subject).glob("*.json") if (each := read(path))]
    except OSError:
        return []
    return sorted(found, key=lambda each: -each.time)


def write(path: Path, summary: str, finished: bool, code: str, text: str, opening: str) -> None:
    data = {"summary": summary, "finished": finished, "code": code, "text": text}
    home.keep(path, json.dumps({"format": VERSION, **data, "opening": opening}) + "\n")


def discard(autosave: Autosave) -> None:
    """Delete it, unless another table has written to it since it was read."""
    if read(autosave.path) == autosave:
        with suppress(OSError):
            autosave.path.unlink()


def prune(subject: str, opening: str, offered: set[Autosave]) -> None:
    """Finished work goes first, then the oldest. Unfinished work goes only if it was offered."""
    kept = [each for each in newest_first(subject) if each.opening == opening]
    spare = [each for each in kept[1:] if each.finished or each in offered]
    spare.sort(key=lambda each: (not each.finished, each.time))
    for each in spare[: max(0, len(kept) - MOST_KEPT)]:
        discard(each)
