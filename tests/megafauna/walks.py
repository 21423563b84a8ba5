"""Looking at the moments of a scenario, for the tests of worked examples."""

import bios_notebook as bios
from bios_notebook.games.megafauna.rules import readings, tally
from tests.games import walks


class Moment:
    """A state, whose Species are looked up by name, such as "Black flyer"."""

    def __init__(self, kit, state):
        self.state = state.copy()
        self.oxygen, self.clouds = readings.oxygen(kit, state), readings.clouds(kit, state)

    def __getitem__(self, name):
        return self.state.species[name]

    def __contains__(self, name):
        return name in self.state.species

    def cards(self, name):
        return [each.title for each in self[name].mutations]

    def upright(self, name):
        return {c.biome: c.level for c in self.state.creeples_of(self[name]) if not c.endangered}

    @property
    def endangered(self):
        return sorted((each.species, each.biome) for each in self.state.endangered)

    def land(self, colour):
        """The hexes under a disk of this colour."""
        return {name for name in self.state.world.hexes if self.state.disks.get(name) == colour}

    def points(self, colour):
        return tally.tally(self.state, colour)

    @property
    def verdict(self):
        """The section that decided the latest contest, both sides' figures, and the loser."""
        rung = self.state.contest.decider
        return rung.rule, rung.resident, rung.invader, rung.loser


class Walk(walks.Walk):
    def __init__(self, name):
        game = bios.scenarios("megafauna")[name].game()
        super().__init__(game, lambda state: Moment(self.session.engine.kit, state))

    def phase_end(self, phase):
        """The moment at the last step of the first turn's phase of this name."""
        ends = [node.end for node in self.session.line if node.turn == self.start.state.turn]
        moments = (self._at(cursor) for cursor in range(max(ends), 0, -1))
        turn = self.start.state.turn
        return next(m for m in moments if (m.state.turn, m.state.phase) == (turn, phase))

    def facts(self, rule, name):
        """That fact, from each step of a section that has it."""
        return [step.facts[name] for step in self.log if step.rule == rule and name in step.facts]
