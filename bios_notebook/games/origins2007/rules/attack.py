"""One Migrant against another. Our copy of the book lacks this rule; it is pieced together."""

from typing import NamedTuple

from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player
from ..terms import MIGRANT, Unit
from .demography import lose_unit, take_back
from .ransack import reprisal
from .slavery import after_losses
from .ways import Route


class Mover(NamedTuple):
    """A Migrant under way. It stays where it was until its fate is known, as spots never stack."""

    player: Player
    route: Route
    newborn: bool

    def _lift(self, play: Play) -> None:
        if not self.newborn:
            del play.state.migrants[self.route.path[0]]
        elif self.player.population:
            self.player.population -= 1
        else:
            self.player.innovation -= 1

    def arrive(self, play: Play) -> None:
        state, end = play.state, self.route.end
        self._lift(play)
        state.migrants[end] = self.player.colour
        moved = state.progress.moved
        state.progress.moved = moved | {end} if len(self.route.path) > 1 else moved - {end}

    def perish(self, play: Play) -> None:
        self._lift(play)
        told = "{seat}'s Migrant is Lost at {spot}, and goes to the {to} track."
        to = take_back(play.kit, self.player)
        play.cite("3.0G", self.player.colour, told, spot=self.route.end, to=to)


def strength(kit: Kit, player: Player, route: Route) -> int:
    """The Metallurgy with which the player attacks at the end of the route."""
    return player.stages["metallurgy"] - route.crossed * kit.numbers["crossing_penalty"]


@rule("faq:19")
def attack(play: Play, mover: Mover, defender: Player) -> Flow[None]:
    player, route = mover.player, mover.route
    seat, other = player.colour, defender.colour
    mine, theirs = strength(play.kit, player, route), defender.stages["metallurgy"]
    play.state.progress.attacked += (other,)
    told = "{seat} attacks {other} on {spot}, at Metallurgy {mine} against {theirs}."
    play.say(seat, told, other=other, spot=route.end, mine=mine, theirs=theirs)
    if player.master:
        play.cite("faq:8", seat, "A slave's placement may attack anybody but the master.")
    if route.crossed:
        stage = player.stages["metallurgy"]
        told = "The attacker came over water, which takes {penalty} off its Metallurgy of {stage}."
        play.cite("faq:6", seat, told, penalty=stage - mine, stage=stage)
    if mine == theirs:
        play.cite("faq:11", seat, "In an even fight both Migrants are Lost.")
    conquerors = {}
    if mine >= theirs:
        lose_unit(play, defender, Unit(MIGRANT, route.end))
        conquerors[other] = seat
    if mine > theirs:
        mover.arrive(play)
        play.say(seat, "{seat}'s Migrant takes {spot}.", spot=route.end)
    else:
        mover.perish(play)
        conquerors[seat] = other
    yield from after_losses(play, conquerors)
    yield from reprisal(play, defender, player)
