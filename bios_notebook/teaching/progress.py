"""Which rules a learner has met and missed, remembered from one notebook to the next."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ..core import home
from ..core.errors import BiosError
from ..core.files import check_version, decoded, parsed, read_bytes
from ..core.sentences import counted
from ..core.showing import shown
from ..core.stored.schemas import validated
from ..games import find
from . import drills

VERSION = 1
# Right answers in a row that put a missed rule right.
MASTERED = 2


class Tally(BaseModel):
    right: int = 0
    missed: int = 0
    streak: int = 0

    @property
    def is_shaky(self) -> bool:
        return self.missed > 0 and self.streak < MASTERED


class Record(BaseModel):
    format: int = VERSION
    rules: dict[str, Tally] = {}
    lessons: list[str] = []


class Ledger:
    """One game's record on disk. It is read afresh each time, since every notebook writes it."""

    def __init__(self, game: str) -> None:
        self.game = find(game).name

    @property
    def path(self) -> Path:
        return home.folder() / f"progress-{self.game}.json"

    def read(self) -> Record:
        if not self.path.exists():
            return Record()
        what = str(self.path)
        try:
            data = parsed(decoded(read_bytes(self.path)), what)
            check_version(data.get("format"), VERSION, what)
            return validated(Record, data, what)
        except BiosError as error:
            raise BiosError(f"{error} To start your record afresh, move that file away.") from None

    def _write(self, record: Record) -> None:
        home.keep(self.path, json.dumps(record.model_dump(), indent=1) + "\n")

    def mark(self, rules: Sequence[str], right: bool) -> None:
        record = self.read()
        for rule in rules:
            tally = record.rules.setdefault(rule, Tally())
            tally.right += right
            tally.missed += not right
            tally.streak = tally.streak + 1 if right else 0
        self._write(record)

    def finish(self, lesson: str) -> None:
        record = self.read()
        if lesson not in record.lessons:
            record.lessons.append(lesson)
            self._write(record)

    def next_drill(self) -> str | None:
        """A rule that was missed; failing that, one never met; failing that, the least sure."""
        rules = self.read().rules

        def urgency(rule: str) -> tuple[bool, int, int]:
            tally = rules.get(rule, Tally())
            return not tally.is_shaky, tally.streak, tally.right

        return min(drills.sections(self.game), key=urgency, default=None)


class Progress:
    """The rules met and missed in lessons and drills. In a cell, it offers the next drill."""

    def __init__(self, game: str) -> None:
        self._ledger = Ledger(game)

    @property
    def met(self) -> list[str]:
        return list(self._ledger.read().rules)

    @property
    def missed(self) -> list[str]:
        """The sections missed, and not since answered rightly twice in a row."""
        return [rule for rule, tally in self._ledger.read().rules.items() if tally.is_shaky]

    @property
    def next_drill(self) -> str | None:
        """The section to practise, or None if the game has no drills."""
        return self._ledger.next_drill()

    def __repr__(self) -> str:
        met, missed = counted(len(self.met), "rule"), len(self.missed)
        onward = f" Next drill: {self.next_drill}" if self.next_drill else ""
        return f"<Progress: {met} met, {missed} to practise.{onward}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return shown("practice", "Practice", self._ledger, **kwargs)
