"""Missiles and A-bombs."""

from collections.abc import Iterable, Iterator
from functools import partial

from ....core.decisions import Reason, named
from ....core.play import Flow, rule
from ..state import Play, Player, in_bondage
from ..terms import METROPOLIS, Unit
from . import options
from .catastrophes import change_climate
from .demography import lose_unit
from .infrastructure import set_back
from .slavery import after_losses


def _why_not_strike(play: Play, seat: str) -> Iterator[Reason]:
    if play.state.players[seat].stages["maritime"] == play.kit.tracks["maritime"].start:
        yield Reason("15.0E", "{other} has no Maritime stage to lose.", other=seat)


def why_no_strike(play: Play, player: Player) -> list[Reason]:
    return options.why_no_rival(play, player, "15.0E", partial(_why_not_strike, play))


@rule("15.0E")
def missile_strike(play: Play, player: Player) -> Flow[bool]:
    prompt, why_not = "Whom do {seat}'s missiles strike?", partial(_why_not_strike, play)
    victim = yield from options.choose_rival(play, player, "missile", prompt, why_not)
    play.say(player.colour, "{seat}'s missiles strike {other}'s fleet.", other=victim.colour)
    set_back(play, victim, "maritime")
    return True


def _why_not_bomb(play: Play, player: Player, name: str) -> Iterator[Reason]:
    state, kit = play.state, play.kit
    if in_bondage(player, state.players[state.metropolises[name]]):
        yield Reason("14.2G", "Master and slave never attack each other.")
    elif not player.has(kit, "missiles") and name not in state.reach(kit, player):
        told = "{hex} is not in or beside a hex of {who}'s, and {who} has no missiles."
        yield Reason("15.0H", told, hex=name, who=player.colour)


def _targets(play: Play, player: Player) -> list[str]:
    return sorted(name for name, seat in play.state.metropolises.items() if seat != player.colour)


def why_no_bomb(play: Play, player: Player) -> Iterable[Reason]:
    if targets := _targets(play, player):
        return options.why_none(targets, partial(_why_not_bomb, play, player))
    return [Reason("15.0H", "No opponent has a Metropolis.")]


def _destroy(play: Play, owner: Player, name: str) -> None:
    play.state.bombed += 1
    lose_unit(play, owner, Unit(METROPOLIS, name))


@rule("15.0H")
def drop_bomb(play: Play, player: Player) -> Flow[bool]:
    state, seat = play.state, player.colour
    prompt, why_not = "Which Metropolis does {seat} bomb?", partial(_why_not_bomb, play, player)
    name = yield from play.choose(
        seat, "bomb", prompt, named("hex", _targets(play, player)), why_not
    )
    victim = state.players[state.metropolises[name]]
    play.say(seat, "{seat} drops an A-bomb on {other} in {hex}.", other=victim.colour, hex=name)
    # The blasts are simultaneous, so the doomed Metropolis still counts for the range.
    answered = yield from _retaliate(play, victim, player)
    _destroy(play, victim, name)
    yield from after_losses(
        play, {victim.colour: seat} | ({seat: victim.colour} if answered else {})
    )
    return True


@rule("15.0I")
def _retaliate(play: Play, victim: Player, bomber: Player) -> Flow[bool]:
    if not victim.has(play.kit, "A-bomb"):
        return False

    def why_not(name: str) -> Iterable[Reason]:
        return _why_not_bomb(play, victim, name) if name else ()

    seat, prompt = victim.colour, "Which Metropolis does {seat} destroy in return?"
    targets = [*named("hex", play.state.metropolises_of(bomber)), options.DECLINE]
    name = yield from play.choose(seat, "retaliate", prompt, targets, why_not)
    if name:
        play.say(seat, "{seat} answers with an A-bomb on {hex}.", hex=name)
        _destroy(play, bomber, name)
    else:
        play.say(seat, "{seat} does not strike back.")
    return bool(name)


@rule("15.0J")
def nuclear_winter(play: Play) -> Flow[None]:
    state, every = play.state, play.kit.numbers["bombs_per_winter"]
    while state.bombed >= every:
        state.bombed -= every
        play.say(None, "{count} bombed Metropolises bring a Nuclear Winter.", count=every)
        yield from change_climate(play)
