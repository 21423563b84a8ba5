"""Deals, which cost no action: Foreign Aid, promises of it, and oil rights."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player
from .offers import accepts, why_refused


class Deal(NamedTuple):
    """`kind` is "aid", "promise", "grant", "oil" (rights for a promise) or "embargo"."""

    kind: str
    other: str


# Each kind's option, and its section.
_KINDS = {
    "aid": ("ask {} for Foreign Aid", "14.1A"),
    "promise": ("promise Foreign Aid to {}", "14.1C"),
    "grant": ("grant oil rights to {}", "14.1B"),
    "oil": ("offer {} oil rights for a promise of aid", "14.1B"),
    "embargo": ("withdraw oil rights from {}", "14.1B"),
}


def _deals(play: Play, player: Player) -> Iterator[Deal]:
    for rival in play.state.rivals(player):
        yield Deal("aid", rival.colour)
        yield Deal("promise", rival.colour)
        if rival.colour in player.oil_rights:
            yield Deal("embargo", rival.colour)
        elif play.state.owns_oil(play.kit, player):
            yield Deal("grant", rival.colour)
            yield Deal("oil", rival.colour)


def _why_not(play: Play, player: Player, deal: Deal) -> Iterator[Reason]:
    state, other = play.state, play.state.players[deal.other]
    section, both = _KINDS[deal.kind][1], {"who": player.colour, "other": deal.other}
    yield from why_refused(play, "14.1", deal)
    if deal.kind in ("aid", "oil") and other.era == 1:
        yield Reason("14.1", "{other} is in Era I, and cannot give Foreign Aid.", **both)
    granted = state.progress.aid.count((deal.other, player.colour))
    if deal.kind == "aid" and len(other.producers) <= granted:
        yield Reason(section, "{other} has no producer to spare.", **both)
    if deal.kind == "promise" and not player.elders:
        yield Reason(section, "{who} has no Elder to promise.", **both)
    if deal.kind == "promise" and deal.other in player.promised:
        yield Reason(section, "{who}'s promise to {other} still stands.", **both)
    if deal.kind == "oil" and player.colour in other.promised:
        yield Reason(section, "{other}'s promise to {who} still stands.", **both)
    if deal.kind in ("grant", "oil") and Deal("embargo", deal.other) in state.progress.refused:
        yield Reason(section, "{who} has only just withdrawn {other}'s oil rights.", **both)


def _likely_deals(play: Play, player: Player) -> Iterable[Deal]:
    """Every menu asks for a deal, so those that plainly lack an Elder are not even tried."""
    state = play.state
    if player.oil_rights or state.owns_oil(play.kit, player):
        return _deals(play, player)
    likely = []
    for seat, rival in state.players.items():
        if seat != player.colour:
            if rival.producers:
                likely.append(Deal("aid", seat))
            if seat not in player.promised and (player.producers or player.consumers):
                likely.append(Deal("promise", seat))
    return likely


def why_no_deal(play: Play, player: Player) -> list[Reason]:
    if player.era == 1:
        return [Reason("14.1", "{who} is in Era I, and cannot propose a deal.", who=player.colour)]
    for deal in _likely_deals(play, player):
        if allowed(_why_not(play, player, deal)):
            return []
    told = "No Foreign Aid can be asked for or promised, and there is no oil to share."
    return [Reason("14.1", told)]


@rule("14.1")
def make_deal(play: Play, player: Player) -> Flow[bool]:
    deals = [
        Option(_KINDS[d.kind][0].format(d.other), d, f"player:{d.other}", _KINDS[d.kind][1])
        for d in _deals(play, player)
    ]
    play.say(player.colour, "{seat} makes a deal, which takes no action.")
    why_not = partial(_why_not, play, player)
    deal = yield from play.choose(player.colour, "deal", "What is {seat}'s deal?", deals, why_not)
    if deal.kind == "aid":
        yield from _ask_for_aid(play, player, deal)
    elif deal.kind == "promise":
        yield from _promise(play, player, deal)
    else:
        yield from _set_oil_rights(play, player, deal)
    return True


@rule("14.1A")
def _ask_for_aid(play: Play, player: Player, deal: Deal) -> Flow[None]:
    terms = f"{deal.other} pays {player.colour}'s next Elder Expenditure in this phase"
    if (yield from accepts(play, player, deal, terms)):
        play.state.progress.aid += ((deal.other, player.colour),)


def _note_promise(play: Play, donor: Player, seat: str) -> None:
    donor.promised = sorted([*donor.promised, seat])
    told = "{other} may call on {seat} for one Elder. {seat} is free to break the promise."
    play.cite("14.1C", donor.colour, told, other=seat)


@rule("14.1C")
def _promise(play: Play, player: Player, deal: Deal) -> Flow[None]:
    terms = f"{player.colour} will pay one Elder Expenditure when {deal.other} asks"
    if (yield from accepts(play, player, deal, terms)):
        _note_promise(play, player, deal.other)


@rule("14.1B")
def _set_oil_rights(play: Play, player: Player, deal: Deal) -> Flow[None]:
    seat, other = player.colour, deal.other
    if deal.kind == "embargo":
        player.oil_rights.remove(other)
        play.state.progress.refused |= {deal}
        play.say(seat, "{seat} withdraws {other}'s oil rights.", other=other)
        return
    if deal.kind == "oil":
        terms = f"{other} gets oil rights, and promises {seat} one Elder of Foreign Aid"
        if not (yield from accepts(play, player, deal, terms)):
            return
        _note_promise(play, play.state.players[other], seat)
    player.oil_rights = sorted([*player.oil_rights, other])
    play.say(seat, "{seat} grants {other} oil rights.", other=other)
