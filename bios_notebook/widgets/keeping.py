"""Keeping one table's work: as a code in the page, and as a file that saves itself."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import BiosError
from ..core.ruleset import Json
from . import autosaves
from .autosaves import Autosave


@dataclass(frozen=True)
class Keepsake:
    """A game or lesson as it stands. Another `identity` means that other work took its place.

    Later tables with the same `subject` list the work, and offer it unasked if they also have the
    same `opening`. With no subject, it is too slight to save.
    """

    identity: object
    kind: str
    subject: str
    summary: str
    finished: bool
    code: str
    text: Callable[[], str]
    opening: str = ""


class Keeper:
    def __init__(self) -> None:
        self._work: Keepsake | None = None
        self._path: Path | None = None
        self._worked = self._moved = self._warned = False
        self._offered: set[Autosave] = set()
        self._resumed: Autosave | None = None

    def person_moved(self) -> None:
        self._moved = True

    def follow(self, work: Keepsake) -> Json:
        """Take note of the work as it now is, and return what the page holds of it."""
        if self._work and self._work.identity is not work.identity:
            # The table offers a way back to the work that it has just left.
            if self._path and (left := autosaves.read(self._path)):
                self._offered.add(left)
            self._path, self._worked, self._resumed = None, False, None
        self._work, self._worked = work, self._worked or self._moved
        shown = ("kind", "subject", "opening", "summary", "finished", "code")
        return {**{name: getattr(work, name) for name in shown}, "worked": self._worked}

    def save(self, bots_playing: bool) -> None:
        """Write the file, if a person has moved. Bots' moves wait until they have all been made."""
        work, moved, self._moved = self._work, self._moved, False
        # With no server there is no home that lasts, and the page's own storage does the job.
        if not (work and work.subject and self._worked) or sys.platform == "emscripten":
            return
        if bots_playing and not moved:
            return
        path = self._path or autosaves.new_path(work.subject)
        try:
            autosaves.write(path, work.summary, work.finished, work.code, work.text(), work.opening)
        except BiosError as error:
            if self._warned:
                return
            self._warned = True
            fix = "Copy its code from the Game menu before you leave."
            raise BiosError(f"This {work.kind} cannot save itself. {fix} {error}") from None
        if self._path is None:
            self._path = path
            if self._resumed:
                autosaves.discard(self._resumed)
            self._resumed = None
            autosaves.prune(work.subject, work.opening, self._offered)

    def _others(self) -> list[Autosave]:
        found = autosaves.newest_first(self._work.subject) if self._work else []
        return [each for each in found if each.path != self._path]

    def offers(self) -> list[Json]:
        """Earlier sittings' work. It is sent as a reply, so that no notebook stores it."""
        others = self._others()
        self._offered = set(others)
        shown = ("time", "summary", "finished", "code", "opening")
        return [{"id": e.path.stem, **{name: getattr(e, name) for name in shown}} for e in others]

    def reopen(self, name: str, put_on_table: Callable[[str], Keepsake]) -> None:
        """Its file stays until the next move has been saved in a new one."""
        found = next((each for each in self._others() if each.path.stem == name), None)
        if not found:
            raise BiosError("That work has since been resumed elsewhere, or its file has gone.")
        self.follow(put_on_table(found.text))
        self._resumed = found
