"""The copy of one game's rulebook that its owner has attached."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakMethod

from .. import home
from ..errors import BiosError
from ..files import PathLike, as_path, check_version, decoded, read_bytes

# Of the note that remembers where the book is.
VERSION = 1
# A game's own book agrees with nearly all our titles; its sister game's with a few.
_LEAST_AGREEMENT = 0.5
_LEAST_SHARE = 0.1
_GOOD_SHARE = 0.98
_LISTED = 8


@dataclass(frozen=True, repr=False)
class Attachment:
    """What was found in a file, of the `total` sections that the book labels."""

    name: str
    found: int
    total: int
    missing: tuple[str, ...]

    def __repr__(self) -> str:
        text = f"Found {self.found} of {self.total} sections in {self.name}."
        if not self.missing:
            return text
        more = len(self.missing) - _LISTED
        rest = f" and {more} more" if more > 0 else ""
        return f"{text} Not found: {', '.join(self.missing[:_LISTED])}{rest}."


class Shelf:
    """Holds the book's wording in memory only. On request, the file's path is kept on disk."""

    def __init__(self, title: str, folder: Path, titles: Mapping[str, str]) -> None:
        self._title, self._folder, self._titles = title, folder, titles
        self._passages: dict[str, str] = {}
        self._attachment: Attachment | None = None
        self._recalled = False
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        # Why the remembered file could not be attached again, if it could not.
        self.trouble = ""
        # A view compares this to learn that one copy has replaced another like it.
        self.changes = 0

    @property
    def attachment(self) -> Attachment | None:
        self._recall()
        return self._attachment

    def passage(self, name: str) -> str | None:
        self._recall()
        return self._passages.get(name)

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after each change, for as long as its object lives."""
        others = [each for each in self._watchers if each() not in (None, method)]
        self._watchers = [*others, WeakMethod(method)]

    def attach(self, path: PathLike, remember: bool) -> Attachment:
        passages, attachment = self._read_file(as_path(path))
        if remember:
            self._remember(as_path(path))
        self._hold(passages, attachment)
        return attachment

    def attach_upload(self, data: bytes, name: str) -> Attachment:
        passages, attachment = self._read(data, name)
        self._hold(passages, attachment)
        return attachment

    def detach(self) -> None:
        try:
            if self._note.exists():
                self._note.unlink()
        except OSError as error:
            raise BiosError(f"Could not delete {self._note}: {error.strerror}.") from None
        self._hold({}, None)

    def _hold(self, passages: dict[str, str], attachment: Attachment | None) -> None:
        self._passages, self._attachment = passages, attachment
        self._recalled, self.trouble = True, ""
        self.changes += 1
        for watcher in self._watchers:
            if method := watcher():
                method()

    def _read_file(self, path: Path) -> tuple[dict[str, str], Attachment]:
        try:
            data = read_bytes(path)
        except BiosError:
            if _is_folder(path):
                raise BiosError(f"{path} is a folder. Name the text file or PDF in it.") from None
            raise
        return self._read(data, path.name)

    def _read(self, data: bytes, name: str) -> tuple[dict[str, str], Attachment]:
        # These load pydantic, which plain play does without.
        from .finder import find_sections
        from .labels import read_scheme
        from .text import readings

        scheme = read_scheme(self._folder / "data" / "book.toml", self._titles)
        total, opening = len(scheme.labels), ""
        passages: dict[str, str] = {}
        for text in readings(data, name):
            opening = opening or text.partition("\n")[0][:70]
            finding = find_sections(text, scheme)
            if finding.agreement >= _LEAST_AGREEMENT:
                passages = max(passages, finding.passages, key=len)
            if len(passages) >= total * _GOOD_SHARE:
                break
        if not passages:
            raise BiosError(
                f"{name} does not look like the rulebook of {self._title}: it lacks that book's "
                f'headings, and begins "{opening}". It may be for another game, edition or '
                "language."
            )
        if len(passages) < total * _LEAST_SHARE:
            raise BiosError(
                f"{name} has only {len(passages)} of the {total} sections in the rulebook of "
                f"{self._title}. Check that it is the whole book."
            )
        missing = tuple(label.id for label in scheme.labels if label.id not in passages)
        return passages, Attachment(name, len(passages), total, missing)

    # Remembering

    @property
    def _note(self) -> Path:
        return home.folder() / f"rulebook-{self._folder.name}.json"

    def _remember(self, path: Path) -> None:
        home.keep(self._note, json.dumps({"format": VERSION, "path": str(path.resolve())}))

    def _recall(self) -> None:
        """Attach the remembered file on first use. If that fails, the guide still opens."""
        if self._recalled:
            return
        self._recalled = True
        try:
            note = json.loads(decoded(read_bytes(self._note)))
            check_version(note["format"], VERSION, "The note")
            path = as_path(note["path"])
        except (BiosError, OSError, ValueError, LookupError, TypeError):
            return
        try:
            self._passages, self._attachment = self._read_file(path)
        except BiosError as error:
            self.trouble = f"The rulebook that you attached earlier is not available. {error}"


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
