"""Losing the last Map Unit, and being set free."""

from collections.abc import Iterator, Mapping

from ....core.decisions import Reason
from ....core.play import Flow, rule
from ..state import Play, Player
from ..terms import Elder
from . import elders, options
from .infrastructure import household


def why_enslaved(player: Player) -> Iterator[Reason]:
    if player.master:
        told = "{who} is enslaved by {master}, and a slave society may not do that."
        yield Reason("14.2B", told, who=player.colour, master=player.master)


def after_losses(play: Play, conquerors: Mapping[str, str]) -> Flow[None]:
    """Follow up lost Map Units. Each seat that lost some maps to its conqueror, or to ""."""
    state = play.state
    for player in state.clockwise(state.active):
        if player.colour not in conquerors:
            continue
        if player.oil_rights and not state.owns_oil(play.kit, player):
            player.oil_rights = []
            told = "{seat} has no oil left, so the rights to it lapse."
            play.cite("14.1B", player.colour, told)
        if not (player.master or state.on_map(player)):
            yield from _wipe_out(play, player, conquerors[player.colour])


@rule("14.2")
def _wipe_out(play: Play, player: Player, conqueror: str) -> Flow[None]:
    state, seat = play.state, player.colour
    if play.kit.solitaire:
        state.ended = True
        play.say(seat, "{seat} has no Map Unit left, and the solitaire game is lost.")
        return
    play.say(seat, "{seat} has no Map Unit left.")
    # The player's own slaves qualify, since this very enslavement frees them (14.2G).
    masters = [r for r in state.rivals(player) if r.master in ("", seat) and state.on_map(r)]
    if conqueror:
        play.cite("faq:9", seat, "The last unit went back to a track, like any other Loss.")
        victor = state.players[conqueror].master or conqueror
        masters = [each for each in masters if each.colour == victor] or masters
    if not masters:
        play.say(seat, "Nobody on the map can be the master, so {seat} stays free.")
        return
    prompt = "Whose slave does {seat} become?"
    master = yield from play.choose(seat, "master", prompt, options.seats(masters))
    for slave in state.slaves_of(player):
        emancipate(play, slave, f"{seat} is being enslaved in turn")
    player.master = master
    play.say(seat, "{seat} is enslaved by {master}.", master=master)
    if state.turn <= len(state.players):
        play.cite("faq:2", seat, "Even the first round gives no protection from slavery.")
    _level_footprints(play, player)


@rule("14.2A")
def _level_footprints(play: Play, slave: Player) -> None:
    group = [slave, *household(play.state, slave)]
    stage = max(each.stages["footprint"] for each in group)
    for each in group:
        if each.stages["footprint"] < stage:
            each.stages["footprint"] = stage
            told = "Master and slave have one Footprint, so {seat}'s rises to {stage}."
            play.say(each.colour, told, stage=stage, track="footprint")


@rule("14.2G")
def emancipate(play: Play, slave: Player, cause: str) -> None:
    state, seat = play.state, slave.colour
    slave.master = ""
    play.say(seat, "{seat} is free again, because {cause}.", cause=cause)
    if state.on_map(slave):
        play.cite("faq:10", seat, "{seat}'s units stay where they are, and may move from now on.")
    for host in state.rivals(slave):
        for half, pool in host.pool.items():
            while seat in pool:
                elders.transfer(host, slave, Elder(half, seat))
                told = "One of {seat}'s Guest Workers comes home from {host}, as a {half}."
                play.say(seat, told, host=host.colour, half=half)
