"""A position while it is edited. It may be impossible, but it can always be drawn and stored."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from ..engine import Engine, phase_so_far
from ..errors import BiosError, impossible, unknown
from ..ruleset import Json
from ..session import Session
from ..stored.positions import after_setup
from .edits import Brush, Sheet, editing_of

ERASER = "eraser"
_AFRESH = "Play will begin this phase afresh, with the pieces as they now stand."
_REWOUND = "Play cannot start at that moment, so this is the start of its phase."


class Draft:
    """`note` says how it differs from the moment that it was taken from."""

    def __init__(self, engine: Engine, state: Any, note: str = "") -> None:
        # A lesson's engine follows a script, which play from here must not.
        self.engine = Engine(engine.ruleset, engine.setup, engine.kit)
        self.note = note
        self._earlier: Session | None = None
        self._editing = editing_of(engine.ruleset)
        self._states = [self._rebuilt(state)]
        self._index = 0

    @classmethod
    def of(cls, session: Session) -> "Draft":
        """The pieces at the cursor, or at the nearest moment from which play could start."""
        draft = cls._nearest(session)
        draft._earlier = session.earlier
        return draft

    @classmethod
    def _nearest(cls, session: Session) -> "Draft":
        engine, state = session.engine, session.state
        ruleset, kit = engine.ruleset, engine.kit
        if not state.turn:
            return cls(engine, after_setup(engine), "The computer has finished the setup.")
        start = phase_so_far(session.node)[0].start
        assert start
        if ruleset.describe(kit, state) == ruleset.describe(kit, start):
            return cls(engine, start)
        try:
            draft = cls(engine, state, _AFRESH)
        except BiosError:
            return cls(engine, start, _REWOUND)
        playable = not (draft.objections or engine.stops_at(state))
        return draft if playable else cls(engine, start, _REWOUND)

    def _described(self, state: Any) -> Json:
        return self.engine.ruleset.describe(self.engine.kit, state)

    def _rebuilt(self, state: Any) -> Any:
        """The state as its position gives it, unless no board or file could hold it."""
        kit = self.engine.kit
        objections = self.engine.ruleset.objections(kit, state)
        try:
            rebuilt = self.engine.ruleset.draft(kit, self._described(state), state)
            if objections:
                self.engine.ruleset.scene(kit, rebuilt, None, None)
        except (BiosError, LookupError):
            # Such as a count below zero, or a piece beyond the end of its track.
            if objections:
                raise impossible(" ".join(objections)) from None
            raise
        return rebuilt

    @property
    def state(self) -> Any:
        return self._states[self._index]

    @property
    def position(self) -> Json:
        return self._described(self.state)

    @property
    def objections(self) -> list[str]:
        return list(dict.fromkeys(self.engine.ruleset.objections(self.engine.kit, self.state)))

    def sheets(self) -> list[Sheet]:
        return self._editing.sheets(self.engine.kit, self.state)

    def edit(self, tool: str, choice: str | int) -> None:
        """Use a tool, or the `ERASER` on a slot. A refusal changes nothing."""
        tools = {name: each for sheet in self.sheets() for name, each in sheet.tools()}
        before = self.position
        after = deepcopy(before)
        if tool == ERASER:
            brushes = (each for each in tools.values() if isinstance(each, Brush))
            if not any(brush.erase(after, str(choice)) for brush in brushes):
                raise BiosError("There is nothing to remove there.")
        elif tool in tools:
            tools[tool].apply(after, choice)
        else:
            raise unknown("tool", tool, tools)
        kit = self.engine.kit
        stated = self._editing.stated(kit, before, after)
        state = self._rebuilt(self.engine.ruleset.draft(kit, stated, self.state))
        if self._described(state) != before:
            self._index += 1
            self._states[self._index :] = [state]

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index < len(self._states) - 1

    def undo(self) -> None:
        self._index -= self.can_undo

    def redo(self) -> None:
        self._index += self.can_redo

    def play(self, bots: Mapping[str, str] | None = None) -> Session:
        """A game from here, with the same seed, house rules, components and earlier game."""
        if objections := self.objections:
            raise impossible(" ".join(objections))
        old = self.engine
        setup = old.setup if bots is None else replace(old.setup, bots=dict(bots))
        setup = replace(setup, turn_cap=max(setup.turn_cap, old.ruleset.turn_cap))
        engine = Engine(old.ruleset, setup, old.kit)
        session = Session.begun(engine, self.state.copy())
        session.earlier = self._earlier
        return session
