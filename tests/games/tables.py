"""What every game's rule tests play on. The sections that it meets count as covered."""

from typing import Any, Self

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of
from tests.games.recorder import saw


class Table:
    """A game, with short ways to play it and to read it."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self._name = session_of(game).engine.ruleset.name
        saw(self._name, self.sections)

    def choose(self, *names: str) -> Self:
        for name in names:
            self.game.choose(name)
        saw(self._name, self.sections)
        return self

    def refusal(self, name: str) -> str:
        """The section that refuses the option."""
        return self.reasons(name)[0]

    def reasons(self, name: str) -> list[str]:
        """Every section against the option, which must be refused and change nothing."""
        before = self.now
        with pytest.raises(bios.IllegalChoice) as caught:
            self.game.choose(name)
        refusal = next(each for each in self.game.decision.refusals if each.option == name)
        assert (caught.value.rule, self.now) == (refusal.rule, before)
        assert all(reason.text.endswith(".") for reason in refusal.reasons)
        sections = [reason.rule for reason in refusal.reasons]
        saw(self._name, sections)
        return sections

    def said(self, section: str) -> list[str]:
        return [step.text for step in self.game.log if step.rule == section]

    def seats_of(self, section: str) -> list[str]:
        return [step.seat for step in self.game.log if step.rule == section]

    @property
    def sections(self) -> list[str]:
        return [step.rule for step in self.game.log]

    @property
    def asked(self) -> tuple[str, str]:
        """Who must decide, and under which section."""
        return self.game.decision.seat, self.game.decision.rule

    @property
    def options(self) -> set[str]:
        return {option.name for option in self.game.decision.options}

    @property
    def now(self) -> dict[str, Any]:
        return self.game.position()
