"""Looking at the moments of a scenario, for any game's tests of worked examples."""

import pytest

import bios_notebook as bios
from bios_notebook.core.game import session_of


class Walk:
    """A game's whole line. `moment` makes, from a state, the copy that a test looks at."""

    def __init__(self, game, moment):
        self.game, self.moment = game, moment
        self.session = session_of(self.game)
        self.start = self._at(1)
        self.end = self._at(self.session.line[-1].end)
        self.log = self.game.log

    def _at(self, cursor):
        self.session.seek(cursor)
        return self.moment(self.session.state)

    def steps(self, rule, seat=None, text=""):
        """Where in the log such steps are."""
        return [
            index
            for index, step in enumerate(self.log)
            if step.rule == rule and seat in (None, step.seat) and text in step.text
        ]

    def first(self, rule, seat=None, text=""):
        return self.steps(rule, seat, text)[0]

    def after(self, rule, seat=None, text=""):
        """The moment just after the first such step."""
        return self._at(self.first(rule, seat, text) + 1)

    def asked(self, answer=None, nth=0):
        """Go to the decision that got this answer; by default, to the one left open."""
        line = self.session.line
        given = [node.parent for node in line if node.answer and node.answer.name == answer]
        self.session.seek((given[nth] if answer else line[-1]).end)
        return [str(option) for option in self.game.decision.options]

    def refusal(self, option, instead_of=None, nth=0):
        """The section that refuses an option."""
        self.asked(instead_of, nth)
        with pytest.raises(bios.IllegalChoice, match="is not allowed") as refused:
            self.game.choose(option)
        return refused.value.rule

    def passed_over(self, option, seat=None):
        """The sections that ruled an option out, where only one was left and nobody was asked."""
        return [
            step.rule
            for step in self.log
            if f'"{option}"' in step.facts.get("options", ()) and seat in (None, step.seat)
        ]
