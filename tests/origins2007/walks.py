"""Looking at the moments of a scenario, for the tests of worked examples."""

import bios_notebook as bios
from bios_notebook.core.stored.differences import merged
from tests.games import walks

GAME = "origins2007"


class Moment:
    """A state, whose players are looked up by colour."""

    def __init__(self, state):
        self.state = state.copy()

    def __getitem__(self, colour):
        return self.state.players[colour]

    def stages(self, colour, *tracks):
        return tuple(self[colour].stages[track] for track in tracks)

    def tracks(self, colour):
        """The units on the Innovation and Population tracks."""
        return self[colour].innovation, self[colour].population

    def pool(self, colour):
        return len(self[colour].producers), len(self[colour].consumers)

    def migrants(self, colour):
        return set(self.state.migrants_of(self[colour]))

    def metropolises(self, colour):
        return set(self.state.metropolises_of(self[colour]))

    def units(self, colour):
        return len(self.state.units_of(self[colour]))


class Walk(walks.Walk):
    """A scenario's game. With `answers`, its start is played again, with any `changes` to it."""

    def __init__(self, name, answers=None, **changes):
        game = bios.scenarios(GAME)[name].game()
        if answers is not None:
            position = merged(game.position(), changes)
            position.pop("within", None)
            game = bios.new_game(GAME, seed=1, position=position)
            for answer in answers:
                game.choose(answer)
        super().__init__(game, Moment)

    def facts(self, rule, *names, seat=None, text=""):
        """What the first such step says."""
        step = self.log[self.first(rule, seat, text)]
        return tuple(step.facts[name] for name in names)

    def ways(self):
        """How many spots each move covered."""
        return [len(step.facts["via"]) + 1 for step in self.log if "via" in step.facts]
