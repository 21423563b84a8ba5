"""Rules tried out on a copy of the game, for replies and drills alike."""

from dataclasses import replace

from ....core.tutoring import trials
from ..kit import Kit
from ..rules.catastrophes import change_climate
from ..rules.starvation import starving_hexes
from ..state import Player, Progress, State
from ..terms import METROPOLIS, MIGRANT, Unit


class Trial(trials.Trial[State, Kit]):
    def __init__(self, kit: Kit, state: State, seat: str) -> None:
        super().__init__(kit, state, seat)
        self.state.progress = Progress()
        self.player = self.state.active


def after_climate(kit: Kit, state: State, seat: str, die: int) -> tuple[Trial, list[Unit]]:
    """A climate roll with that result, and the Map Units that it costs the seat."""
    trial = Trial(kit, state, seat)
    trial.state.dice = (die,)
    trial.finish(change_climate(trial.play))
    left = trial.state.units_of(trial.player)
    return trial, [unit for unit in state.units_of(state.players[seat]) if unit not in left]


def without(state: State, lost: tuple[Unit, ...]) -> State:
    """The map with these units lifted. It shares all else with `state`, so it is only to read."""
    migrants = {s: who for s, who in state.migrants.items() if Unit(MIGRANT, s) not in lost}
    cities = {h: who for h, who in state.metropolises.items() if Unit(METROPOLIS, h) not in lost}
    return replace(state, migrants=migrants, metropolises=cities)


def hungry(kit: Kit, state: State, player: Player) -> list[Unit]:
    """The player's units in starvation hexes, Migrants first."""
    hexes = starving_hexes(kit, state, player)
    spots = {spot for name in hexes for spot in kit.map.corners[name]}
    return [u for u in state.units_of(player) if u.place in (spots if u.kind == MIGRANT else hexes)]


def least_starved(kit: Kit, state: State, player: Player) -> tuple[Unit, ...]:
    """The fewest units whose loss ends the crowding, sparing Metropolises if that is no dearer."""
    return trials.fewest(
        hungry(kit, state, player),
        lambda lost: not starving_hexes(kit, without(state, lost), player),
    )
