"""Founding Metropolises."""

from collections.abc import Iterable, Iterator
from functools import partial

from ....core.decisions import Reason, named
from ....core.play import Flow, rule
from ..state import Play, Player
from .options import why_none
from .terrain import why_no_site


def settle(play: Play, player: Player, name: str, topic: str = "settle") -> Flow[None]:
    """Turn one of the player's Migrants in the hex into its Metropolis."""
    state, seat = play.state, player.colour
    spots = named("spot", state.migrants_in(play.kit, name, player))
    prompt = "Which of {seat}'s Migrants becomes the Metropolis in {hex}?"
    spot = yield from play.choose(seat, topic, prompt, spots, hex=name)
    del state.migrants[spot]
    state.metropolises[name] = seat
    play.say(seat, "{seat}'s Migrant on {spot} becomes a Metropolis in {hex}.", spot=spot, hex=name)


def why_absent(play: Play, player: Player, name: str) -> Iterator[Reason]:
    if name not in play.state.hexes_of(play.kit, player):
        told = "{who} does not occupy {hex}. That takes a Migrant on one of its corners."
        yield Reason("3.0H", told, who=player.colour, hex=name)


def _why_not_urbanize(play: Play, player: Player, name: str) -> Iterator[Reason]:
    if name in play.state.metropolises:
        yield Reason("11.0.3", "{hex} has a Metropolis, and a hex holds only one.", hex=name)
    yield from why_absent(play, player, name)
    yield from why_no_site(play.kit, play.state, player, name)


def _touched(play: Play, player: Player) -> list[str]:
    touching = play.kit.map.touching
    return sorted({name for spot in play.state.migrants_of(player) for name in touching[spot]})


def why_no_urbanization(play: Play, player: Player) -> Iterable[Reason]:
    if near := _touched(play, player):
        return why_none(near, partial(_why_not_urbanize, play, player))
    return [Reason("11.0.3", "{who} has no Migrant to settle.", who=player.colour)]


@rule("11.0.3")
def urbanize(play: Play, player: Player) -> Flow[bool]:
    seat, near = player.colour, _touched(play, player)
    name = yield from play.choose(
        seat,
        "urbanize",
        "In which hex does {seat} found a Metropolis?",
        named("hex", near),
        partial(_why_not_urbanize, play, player),
        lambda: named("hex", (name for name in play.kit.map.hexes if name not in near)),
    )
    cost = play.kit.numbers["urbanization_actions"]
    play.say(seat, "{seat} spends {cost} actions to urbanize {hex}.", cost=cost, hex=name)
    yield from settle(play, player, name)
    return True
