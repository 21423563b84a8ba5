"""Scenarios: a position and scripted answers, which the real engine plays for a learner.

A game keeps them in `data/scenarios/*.toml`; docs/examples.md describes the format.
"""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from .engine import Engine
from .errors import BiosError, ByName
from .files import check_version, decoded, read_bytes
from .game import Game
from .ruleset import Json, Ruleset
from .session import Session
from .setups import new_setup
from .stored import positions
from .stored.differences import merged
from .stored.schemas import Strict, validated

VERSION = 1
_INHERITED = {"rules", "seats", "variants", "seed", "position", "laid_open"}


class _Entry(Strict):
    name: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    title: str
    text: str
    erratum: str = ""
    part_of: str = ""
    rules: list[str] = Field(min_length=1)
    seats: list[str]
    variants: list[str] = Field(default_factory=list)
    seed: int = 1
    laid_open: bool = True
    # It opens at the question that its answers lead to, and not at its first step.
    dilemma: bool = False
    # With no position, play starts with the setup itself.
    position: Json | None = None
    # An option's name, alone or with a comment.
    answers: list[str | tuple[str, str]] = Field(default_factory=list)


class _File(Strict):
    format: int
    components: Json = Field(default_factory=dict)
    scenario: list[Json]


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    """A situation to step through. `text` and `erratum` are Markdown.

    `rules` are the sections that it illustrates. Where an example goes on "if instead",
    each further part is a scenario too, and `part_of` names the first.
    """

    name: str
    title: str
    rules: tuple[str, ...]
    text: str
    erratum: str
    part_of: str
    _ruleset: Ruleset[Any, Any] = field(kw_only=True)
    _entry: _Entry = field(kw_only=True)
    _components: Json = field(kw_only=True)

    def _start(self) -> Session:
        entry, ruleset = self._entry, self._ruleset
        setup = new_setup(
            ruleset, entry.seats, entry.seed, entry.variants, components=self._components
        )
        engine = Engine(ruleset, setup)
        if entry.position is None:
            return Session.begun(engine)
        return positions.start_from(engine, entry.position)

    def game(self, turn: int | None = None) -> Game:
        """A fresh game whose line is the script, at its first step or at the start of `turn`."""
        where = "its position"
        try:
            session = self._start()
            for number, answer in enumerate(self._entry.answers, 1):
                option, comment = (answer, "") if isinstance(answer, str) else answer
                where = f"answer {number}"
                # Play may run on into the next turn, but the comment is about this answer.
                answered = len(session.line)
                session.choose(option)
                session.comment(" ".join(comment.split()), session.line[answered])
        except BiosError as error:
            raise BiosError(f"The scenario {self.name!r} fails at {where}. {error}") from None
        session.laid_open = self._entry.laid_open
        if turn is not None or not self._entry.dilemma:
            session.seek(1 if turn is None else self._opening(session, turn))
        return Game(session)

    def _opening(self, session: Session, turn: int) -> int:
        firsts = [node for node in session.line if node.opens_turn]
        for node in firsts:
            if node.turn == turn:
                return node.first_step
        raise BiosError(
            f"The scenario {self.name!r} has no turn {turn!r}. "
            f"Give a number from {firsts[0].turn} to {firsts[-1].turn}."
        )

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}: {self.title} ({', '.join(self.rules)})>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return self.game()._repr_mimebundle_(**kwargs)


class Scenarios(ByName[Scenario]):
    """Scenarios by name. It prints as a table of contents."""

    def __init__(self, entries: Iterable[tuple[str, Scenario]] = ()) -> None:
        super().__init__("scenario", entries)

    def __repr__(self) -> str:
        return "\n".join(f"{s.name}: {s.title} ({', '.join(s.rules)})" for s in self.values())


def _parsed(path: Path) -> _File:
    try:
        data = tomllib.loads(decoded(read_bytes(path)))
    except tomllib.TOMLDecodeError as error:
        raise BiosError(f"{path.name} is not valid TOML: {error}. Mend that line.") from None
    check_version(data.get("format"), VERSION, path.name)
    return validated(_File, data, path.name)


def _with_inherited(stated: Json, earlier: Scenarios) -> Json:
    """A part states only how it differs from the scenario that it is part of."""
    if "part_of" not in stated:
        return stated
    whole = earlier[str(stated["part_of"])]._entry
    return merged(whole.model_dump(include=_INHERITED), stated)


@cache
def read(ruleset: Ruleset[Any, Any], folder: Path) -> tuple[Scenario, ...]:
    """The scenarios of a folder, in the order of its files' names."""
    found = Scenarios()
    for path in sorted(folder.glob("*.toml")):
        file = _parsed(path)
        for stated in file.scenario:
            what = f"The scenario {stated.get('name')!r} in {path.name}"
            entry = validated(_Entry, _with_inherited(stated, found), what)
            if entry.name in found:
                raise BiosError(f"{what} has the name of an earlier one. Rename it.")
            found[entry.name] = Scenario(
                entry.name,
                entry.title,
                tuple(entry.rules),
                entry.text.strip(),
                entry.erratum.strip(),
                entry.part_of,
                _ruleset=ruleset,
                _entry=entry,
                _components=file.components,
            )
    return tuple(found.values())
