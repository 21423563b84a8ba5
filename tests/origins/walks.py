"""Looking at the moments of a scenario, for the tests of worked examples."""

import pytest

import bios_notebook as bios
from bios_notebook.core.differences import merged
from bios_notebook.core.game import session_of
from bios_notebook.games.origins.rules.scoring import scores

ORIGINS = "origins"


class Moment:
    """A state, whose players are looked up by colour."""

    def __init__(self, state):
        self.state = state.copy()

    def __getitem__(self, colour):
        return self.state.players[colour]

    def stage(self, colour, track):
        return self[colour].stages[track]

    def migrants(self, colour):
        return self.state.migrants_of(self[colour])

    def cities(self, colour):
        return self.state.cities_of(self[colour])

    def elders(self, colour):
        return self.state.elders_of(self[colour])

    def emissaries(self, colour):
        return self.state.emissaries_of(self[colour])

    def brain(self, colour):
        return self[colour].emotions, self[colour].vocabulary, self[colour].free_will

    def scores(self, colour):
        return tuple(scores(self.state, self[colour]).values())


class Walk:
    """A scenario's game. With `answers` or `changes`, the same start is played differently."""

    def __init__(self, name, answers=None, **changes):
        self.game = bios.scenarios(ORIGINS)[name].game()
        if answers is not None:
            position = merged(self.game.position(), {"players": changes})
            position.pop("within", None)
            self.game = bios.new_game(ORIGINS, seed=1, position=position)
            for answer in answers:
                self.game.choose(answer)
        self.session = session_of(self.game)
        self.start = self._at(1)
        self.end = self._at(self.session.line[-1].end)
        self.log = self.game.log

    def _at(self, cursor):
        self.session.seek(cursor)
        return Moment(self.session.state)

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

    def taken(self, seat):
        """The rows that a player used, with the option taken on each."""
        steps = (self.log[index] for index in self.steps("F0c", seat, "takes the option"))
        return [(step.facts["card"], step.facts["option"]) for step in steps]


def in_order(*places):
    return list(places) == sorted(set(places))
