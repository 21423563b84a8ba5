"""Phase 7: hexes that hold more than the Footprint feeds."""

from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player, State
from ..terms import METROPOLIS, MIGRANT, Unit
from .demography import lose_chosen_unit, lose_unit
from .slavery import after_losses
from .terrain import WATER, grounds
from .weapons import nuclear_winter


def starving_hexes(kit: Kit, state: State, player: Player) -> list[str]:
    fed, crowds = player.stages["footprint"], state.crowds(kit)
    if max(crowds.values(), default=0) <= fed:
        return []
    return sorted([name for name in state.hexes_of(kit, player) if crowds[name] > fed])


@rule("13.0")
def starvation_phase(play: Play) -> Flow[None]:
    state, kit = play.state, play.kit
    player, seat = state.active, state.seat
    told = "Phase 7: {seat}'s Footprint feeds {count:Map Unit} in a hex, of whatever colour."
    play.say(seat, told, count=player.stages["footprint"])
    yield from nuclear_winter(play)
    before, ground = len(state.migrants) + len(state.metropolises), grounds(kit.map, state.climate)
    for spot in state.migrants_of(player):
        if ground[spot] in WATER:
            _end_blockade(play, player, spot)
    while hexes := starving_hexes(kit, state, player):
        yield from _starve(play, player, hexes)
    if len(state.migrants) + len(state.metropolises) == before:
        play.say(seat, "Nobody starves.")
    else:
        yield from after_losses(play, {seat: ""})


@rule("15.0C")
def _end_blockade(play: Play, player: Player, spot: str) -> None:
    play.say(player.colour, "{seat}'s blockade at {spot} cannot stay at sea.", spot=spot)
    lose_unit(play, player, Unit(MIGRANT, spot))


@rule("13.0A")
def _starve(play: Play, player: Player, hexes: list[str]) -> Flow[None]:
    state, kit = play.state, play.kit
    crowds = tuple(f"{state.crowd(kit, name)} in {name}" for name in hexes)
    play.say(player.colour, "Too many to feed: {crowds}.", crowds=crowds, hex=tuple(hexes))
    spots = {spot for name in hexes for spot in kit.map.corners[name]}
    units = [
        u for u in state.units_of(player) if u.place in (hexes if u.kind == METROPOLIS else spots)
    ]
    yield from lose_chosen_unit(play, player, "starve", "Which of {seat}'s units starves?", units)
