"""Winning Guest Workers without a fight: Acculturation and Tourism."""

from collections.abc import Callable, Iterator
from functools import partial

from ....core.decisions import Reason
from ....core.play import Flow, rule
from ..state import Play, Player
from . import elders, options, solitaire

Test = Callable[[Play, Player, Player], list[Reason]]


def _why_culture_fails(play: Play, player: Player, victim: Player) -> list[Reason]:
    mine, theirs = player.rank(play.kit, "culture"), victim.rank(play.kit, "culture")
    if theirs < mine or (theirs == mine and victim.master == player.colour):
        return []
    told = "{other}'s culture rank of {theirs} is not below {who}'s {mine}."
    return [
        Reason("11.0.1", told, other=victim.colour, theirs=theirs, who=player.colour, mine=mine)
    ]


def _why_tourism_fails(play: Play, player: Player, victim: Player) -> list[Reason]:
    mine, theirs = len(player.face_up), len(victim.face_up)
    if theirs < mine:
        return []
    told = "{other} has {theirs:face-up card}, no fewer than {who}'s {mine}."
    return [
        Reason("19.1.9", told, other=victim.colour, theirs=theirs, who=player.colour, mine=mine)
    ]


def _why_not(play: Play, player: Player, test: Test, seat: str) -> Iterator[Reason]:
    victim = play.state.players[seat]
    if victim.master not in ("", player.colour):
        told = "{other} is enslaved, and only {master} can acculturate its own slaves."
        yield Reason("14.2D", told, other=seat, master=victim.master)
    yield from test(play, player, victim)
    if not victim.elders:
        yield Reason("11.0.1", "{other} has no Elder.", other=seat)


def _why_no_guest(play: Play, player: Player, test: Test) -> Iterator[Reason]:
    yield from elders.why_no_room(play, player, "11.0.1")
    yield from options.why_no_rival(play, player, "11.0.1", partial(_why_not, play, player, test))


def _lure(play: Play, player: Player, test: Test, told: str) -> Flow[Player]:
    prompt, why_not = "From whom does {seat} take an Elder?", partial(_why_not, play, player, test)
    victim = yield from options.choose_rival(play, player, "acculturate", prompt, why_not)
    play.say(player.colour, told, other=victim.colour)
    return victim


def why_no_acculturation(play: Play, player: Player) -> Iterator[Reason]:
    if play.kit.solitaire:
        return solitaire.why_no_acculturation(play, player)
    return _why_no_guest(play, player, _why_culture_fails)


@rule("11.0.1")
def acculturate(play: Play, player: Player) -> Flow[bool]:
    if play.kit.solitaire:
        return (yield from solitaire.acculturate(play, player))
    victim = yield from _lure(play, player, _why_culture_fails, "{seat} acculturates {other}.")
    mine, theirs = player.rank(play.kit, "culture"), victim.rank(play.kit, "culture")
    if mine == theirs:
        play.cite("14.2D", player.colour, "The cultures are equal, which is enough for a master.")
    else:
        told = "{seat}'s culture rank is {mine}, against {theirs}."
        play.cite("9.2E", player.colour, told, mine=mine, theirs=theirs)
    yield from elders.take_guest(play, player, victim)
    return True


def why_no_tourism(play: Play, player: Player) -> Iterator[Reason]:
    return _why_no_guest(play, player, _why_tourism_fails)


@rule("19.1.9")
def tourism(play: Play, player: Player) -> Flow[bool]:
    told = "Tourism: {seat} has more face-up Public cards than {other}."
    victim = yield from _lure(play, player, _why_tourism_fails, told)
    yield from elders.take_guest(play, player, victim)
    return True
