"""Looking at the moments of a scenario, for the tests of worked examples."""

import bios_notebook as bios
from bios_notebook.core.stored.differences import merged
from bios_notebook.games.origins.rules.scoring import scores
from tests.games import walks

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


class Walk(walks.Walk):
    """A scenario's game. With `answers` or `changes`, the same start is played differently."""

    def __init__(self, name, answers=None, **changes):
        self.game = bios.scenarios(ORIGINS)[name].game()
        if answers is not None:
            position = merged(self.game.position(), {"players": changes})
            position.pop("within", None)
            self.game = bios.new_game(ORIGINS, seed=1, position=position)
            for answer in answers:
                self.game.choose(answer)
        super().__init__(self.game, Moment)

    def taken(self, seat):
        """The rows that a player used, with the option taken on each."""
        steps = (self.log[index] for index in self.steps("F0c", seat, "takes the option"))
        return [(step.facts["card"], step.facts["option"]) for step in steps]


def in_order(*places):
    return list(places) == sorted(set(places))
