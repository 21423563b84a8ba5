"""Public cards: the auction, and what the winner gets."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..cards import Card
from ..notation import PUBLIC_TYPES
from ..state import Play, Player, State
from ..terms import NUMERALS
from . import elders
from .icons import use_icons

_BLACK_SQUARE_ERA = 4
_WORTH = {
    "information": "{seat}'s Hand Size is {hand}, and Economic Stimulation gives {rank:reset}.",
    "culture": "{seat}'s culture rank is {rank}, for acculturating anybody with less.",
    "administration": "{seat} adds {rank} to every Stability Roll.",
}


class Bid(NamedTuple):
    """A bid of `elders`, or one Elder in `support` of that seat's bid. Neither is a pass."""

    elders: int = 0
    support: str = ""


def total(state: State, seat: str) -> int:
    """A seat's bid, with the Elders pledged to it."""
    progress = state.progress
    return progress.bids.get(seat, 0) + sum(bidder == seat for _, bidder in progress.pledges)


def leader(state: State, card: Card) -> str:
    def standing(seat: str) -> tuple[int, int]:
        return total(state, seat), -card.order.index(state.players[seat].identity)

    return max(state.progress.bids, key=standing, default="")


def _backing(play: Play, player: Player, card: Card) -> int:
    """The further Elders that others could yet pledge to the player's bid (14.1A)."""
    state = play.state
    ahead, pledges = leader(state, card), state.progress.pledges
    return sum(
        len(donor.producers) - pledges.count((donor.colour, player.colour))
        for donor in state.rivals(player)
        if donor.era > 1
        and (donor.era >= card.era or donor.has_eye(play.kit))
        and not _is_content(state, donor.colour, ahead)
    )


def _is_content(state: State, seat: str, ahead: str) -> bool:
    return seat == ahead or (seat, ahead) in state.progress.pledges


def _why_not(play: Play, player: Player, card: Card, bid: Bid) -> Iterator[Reason]:
    state, seat, producers = play.state, player.colour, len(player.producers)
    facts = {"who": seat, "other": bid.support}
    if bid.support and player.era == 1:
        yield Reason("14.1", "{who} is in Era I, and cannot offer Foreign Aid.", **facts)
    elif bid.support and state.progress.pledges.count((seat, bid.support)) >= producers:
        yield Reason("14.1A", "{who} has no further producer to pledge to {other}.", **facts)
    if not bid.elders:
        return
    own, highest = state.progress.bids.get(seat, 0), total(state, leader(state, card))
    if bid.elders > producers:
        yield Reason("9.2A", "{who} has only {count:producer}.", count=producers, **facts)
    elif bid.elders <= own:
        yield Reason("9.2A", "{who} has bid {own}, and can only raise it.", own=own, **facts)
    elif total(state, seat) - own + bid.elders + _backing(play, player, card) < highest:
        told = "That is below the highest bid, {bid}, and nobody could make up the difference."
        yield Reason("9.2A", told, bid=highest)


def _bids(play: Play, player: Player, card: Card) -> list[Option[Bid]]:
    state = play.state
    ahead = leader(state, card)
    most = max(len(player.producers), total(state, ahead)) + 1
    behind = [seat for seat in state.progress.bids if seat not in (player.colour, ahead)]
    return [
        *(Option(f"bid {n}", Bid(n), f"card:{card.name}") for n in range(1, most + 1)),
        *(Option(f"support {s}", Bid(support=s), f"player:{s}", "14.1A") for s in behind),
    ]


def _bidders(play: Play, card: Card) -> Iterator[Player]:
    for player in play.state.clockwise(play.state.active):
        seat, early = player.colour, player.era < card.era
        if early and not player.has_eye(play.kit):
            told = "{seat} has not reached Era {era}, and so cannot bid."
            play.say(seat, told, era=NUMERALS[card.era])
        elif not player.producers:
            play.say(seat, "{seat} has no producer to bid.")
        else:
            if early:
                play.cite("9.3I", seat, "The eye on {seat}'s discards allows a bid in any era.")
            yield player


def _call(play: Play, player: Player, card: Card) -> Flow[bool]:
    """Hear one player, and tell whether the bidding has changed."""
    state, seat = play.state, player.colour
    ahead, bids = leader(state, card), _bids(play, player, card)
    why_not = partial(_why_not, play, player, card)
    if _is_content(state, seat, ahead) or not any(allowed(why_not(bid.value)) for bid in bids):
        return False
    lead = " {ahead} leads with {bid}." if ahead else ""
    bid = yield from play.choose(
        seat,
        "bid",
        "What does {seat} bid for {card}?" + lead,
        [*bids, Option("pass", Bid())],
        why_not,
        card=card.name,
        ahead=ahead,
        bid=total(state, ahead),
    )
    if bid.support:
        state.progress.pledges += ((seat, bid.support),)
        told = "{seat} pledges an Elder to {other}, whose bid is now {bid}."
        play.cite("14.1A", seat, told, other=bid.support, bid=total(state, bid.support))
    elif bid.elders:
        state.progress.bids[seat] = bid.elders
        play.say(seat, "{seat} bids {count:Elder}.", count=bid.elders)
    else:
        play.say(seat, "{seat} passes.")
    return bid != Bid()


@rule("9.2A")
def _auction(play: Play, card: Card) -> Flow[str]:
    """The winning seat, which has paid, or "" if nobody bid."""
    state, progress = play.state, play.state.progress
    told = "{card} is auctioned. Ties go to {order}, in that order."
    play.say(None, told, card=card.name, order=card.order)
    bidders = list(_bidders(play, card))
    if bidders == [state.active] and "voluntary-public-cards" not in play.kit.variants:
        play.say(state.seat, "Nobody else can bid, so {seat} has no need to.")
        return ""
    waiting = list(bidders)
    while waiting:
        player = waiting.pop(0)
        if (yield from _call(play, player, card)):
            waiting = [each for each in (*state.rivals(player), player) if each in bidders]
    if not (seat := leader(state, card)):
        return ""
    winner, bid = state.players[seat], total(state, seat)
    play.say(seat, "{seat} wins {card} with a bid of {bid}.", card=card.name, bid=bid)
    if tied := tuple(s for s in progress.bids if s != seat and total(state, s) == bid):
        told = "{tied} bid as much, but {seat}'s letter {letter} is higher on the card."
        play.cite("9.2B", seat, told, tied=tied, letter=winner.identity)
    elders.spend(play, winner, progress.bids[seat])
    for donor in bidders:
        if count := progress.pledges.count((donor.colour, seat)):
            elders.spend_for(play, donor, winner, count)
    progress.bids, progress.pledges = {}, ()
    return seat


def remove_from_game(state: State) -> None:
    state.gone, state.in_play = (*state.gone, state.in_play), ""


@rule("9.2")
def play_public_card(play: Play, player: Player, card: Card) -> Flow[None]:
    state = play.state
    told = "{seat} plays {card}, a Public card of {type}, rank {rank}."
    play.say(player.colour, told, card=card.name, type=card.type.title(), rank=card.rank)
    if winner := (yield from _auction(play, card)):
        yield from award(play, state.players[winner], card)
    elif "voluntary-public-cards" in play.kit.variants:
        remove_from_game(state)
        play.cite("18.1", None, "Nobody bid, so {card} leaves the game.", card=card.name)
    else:
        play.say(player.colour, "Nobody bid, so {card} goes to {seat} for nothing.", card=card.name)
        yield from award(play, player, card)


@rule("9.2")
def award(play: Play, player: Player, card: Card) -> Flow[None]:
    """Give the player the Public card that is in play."""
    state, kit, seat = play.state, play.kit, player.colour
    if player.era >= _BLACK_SQUARE_ERA and player.identity in card.black:
        told = "{seat}'s letter {letter} is in a black square on {card}."
        play.cite("9.2C", seat, told, letter=player.identity, card=card.name)
        remove_from_game(state)
        play.cite("19.1A", seat, "{card} leaves the game, with no effect.", card=card.name)
        return
    player.repertoire.append(card.name)
    state.in_play = ""
    play.say(seat, "{card} goes face-up into {seat}'s Repertoire.", card=card.name)
    if player.suppressed and not player.golden:
        play.cite("faq:13", seat, "A new card works at once, even in a dark age.")
    rank, hand = player.rank(kit, card.type), player.hand_size(kit)
    play.cite(PUBLIC_TYPES[card.type], seat, _WORTH[card.type], rank=rank, hand=hand)
    if card.facilitates:
        told = "While {card} is face-up, {seat} may use {action} in any era."
        play.cite("9.2G", seat, told, card=card.name, action=card.facilitates)
    yield from use_icons(play, player, card, card.icons)
