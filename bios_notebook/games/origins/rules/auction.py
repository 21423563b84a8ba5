"""Winning a Challenge Card, by auction or as a dictator, and placing it as a Foundation."""

from collections.abc import Iterator
from functools import lru_cache

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player, State
from . import pawns
from .advancements import eureka
from .events import discard_foundation
from .inventions import why_unqualified
from .revolution import column_options, quiet_revolution

PASS = Option("pass", 0)


def augmentation(kit: Kit, state: State, player: Player, card: str) -> tuple[int, int]:
    """What Mysticism and globalization add to the player's bid."""
    mystical = player.mysticism if kit.cards[card].religious else 0
    return mystical, int(kit.philosophy[state.philosophy].favours == player.ruling)


@rule("E2")
def auction(play: Play, card: str) -> Flow[None]:
    state = play.state
    religious = " It is religious, so Mysticism adds to bids." * play.kit.cards[card].religious
    alone = play.kit.solitaire
    play.say(
        None, "The card {card} is auctioned.{note}", card=card, note="" if alone else religious
    )
    winner, price = None, 0
    for player in state.clockwise(state.active):
        if offered := (yield from (_solitaire_bid if alone else bid)(play, player, card)):
            winner, price = player, offered
    if winner is None:
        _remove(state, card)
        play.cite("E2a", None, "Nobody bids, so {card} leaves the game.", card=card)
        return
    yield from pay(play, winner, card, price)
    yield from gain_foundation(play, winner, card)


def _remove(state: State, card: str) -> None:
    state.in_hand = ""
    state.gone += (card,)


@lru_cache(maxsize=64)
def _bids(least: int, most: int) -> tuple[Option[int], ...]:
    return tuple(Option(f"bid {count}", count) for count in range(least, most + 1))


@rule("E2a")
def bid(play: Play, player: Player, card: str) -> Flow[int]:
    state, seat = play.state, player.colour
    standing, held = state.progress.bid, state.pawns_out(player)
    mystical, globalized = augmentation(play.kit, state, player, card)
    bonus = mystical + globalized
    if not held:
        pawn = "Elder or Emissary" if play.kit.advanced else "Elder"
        play.say(seat, "{seat} has no {pawn} to bid, and must pass.", pawn=pawn)
        return 0

    def why_not(count: int) -> Iterator[Reason]:
        if count > held:
            told = "{who} has {held:pawn} to bid. Only Elders and Emissaries count."
            basic = "{who} has {held:Elder} to bid. Pawns on the Brain Placard do not count."
            yield Reason("E2a", told if play.kit.advanced else basic, who=seat, held=held)
        elif count and count + bonus <= standing:
            told = "A total of {total} does not beat the standing bid of {standing}."
            yield Reason("E2a", told, total=count + bonus, standing=standing)

    count = yield from play.choose(
        seat,
        "bid",
        "How many pawns does {seat} bid for {card}? The bid to beat is {standing}, "
        "and {seat}'s bonus is {bonus}.",
        [*_bids(1, held), PASS],
        why_not,
        lambda: _bids(held + 1, play.kit.supply.pawns),
        card=card,
        standing=standing,
        bonus=bonus,
    )
    if not count:
        play.say(seat, "{seat} passes.")
        return 0
    state.progress.bidder, state.progress.bid = seat, count + bonus
    play.say(
        seat, "{seat} bids {count:pawn}, for a total of {total}.", count=count, total=count + bonus
    )
    if mystical:
        play.cite("E2b", seat, "The card is religious, so {seat}'s Mysticism adds {n}.", n=mystical)
    if globalized:
        told = "The Philosophy on {space} favours {ruling}, {seat}'s Ruling Class, and adds 1."
        play.cite("E2c", seat, told, space=state.philosophy, ruling=player.ruling)
    return count


@rule("C7g")
def _solitaire_bid(play: Play, player: Player, card: str) -> Flow[int]:
    state, dissidents = play.state, len(player.dissidents)
    price, held = state.epoch + dissidents, state.pawns_out(player)
    told = "Alone, the price is {price:Elder}: {epoch} for the Epoch and {extra} for Dissidents."
    play.say(player.colour, told, price=price, epoch=state.epoch, extra=dissidents)

    def why_not(count: int) -> Iterator[Reason]:
        if count > held:
            yield Reason("C7g", "{who} has {held:Elder} to pay with.", who=player.colour, held=held)

    offers = [Option(f"bid {price}", price), PASS]
    prompt = "Does {seat} pay {price:Elder} for {card}?"
    return (
        yield from play.choose(
            player.colour, "bid", prompt, offers, why_not, price=price, card=card
        )
    )


@rule("E2d")
def pay(play: Play, winner: Player, card: str, price: int) -> Flow[None]:
    told = "{seat} wins {card}, and pays the {price:pawn} bid."
    play.say(winner.colour, told, card=card, price=price)
    yield from pawns.expend_some(play, winner, price, emissaries=True)


@rule("E1j")
def dictator(play: Play, card: str) -> Flow[None]:
    rightist = play.kit.cards[card].dictator == "rightist dictator"

    def following(player: Player) -> int:
        return player.mysticism if rightist else len(player.dissidents)

    winner = max(play.state.clockwise(play.state.active), key=following)
    tied = any(following(rival) == following(winner) for rival in play.state.rivals(winner))
    play.say(
        winner.colour,
        "There is no auction for the dictator {card}. It falls to {seat}, who has the most "
        "{measure} ({count}){tie}.",
        card=card,
        tie=" and comes first in the tie, counting from the challenger" if tied else "",
        measure="Mysticism" if rightist else "Dissidents",
        count=following(winner),
    )
    yield from gain_foundation(play, winner, card)


@rule("E2e")
def _auction_eureka(play: Play, player: Player, card: str) -> Flow[None]:
    yield from eureka(play, player, card, "{seat} takes the Eureka of {card}: {eureka}.")


def gain_foundation(play: Play, player: Player, card: str) -> Flow[None]:
    yield from _auction_eureka(play, player, card)
    if play.kit.advanced and (unmet := next(why_unqualified(play, player, card), None)):
        _remove(play.state, card)
        told = "{why} The card leaves the game, but its Eureka stays."
        play.cite("E2f", player.colour, told, why=unmet.text, card=card)
        return
    yield from orient(play, player, card)
    if any(icon.verb == "purge" for icon in play.kit.cards[card].eureka):
        yield from purge(play, player, card)


@rule("E2g")
def orient(play: Play, player: Player, card: str) -> Flow[None]:
    seat = player.colour
    side = yield from play.choose(
        seat,
        "orient",
        "Which side of {card} does {seat} turn up? {seat}'s Ruling Class is {ruling}.",
        column_options(seat, tuple(play.kit.cards[card].sides)),
        card=card,
        ruling=player.ruling,
    )
    play.say(seat, "{seat} turns {card} to its {side} side.", card=card, side=side)
    props_up = side == player.ruling
    if not props_up:
        yield from quiet_revolution(play, player, side)
    player.columns[side].append(card)
    play.state.in_hand = ""
    play.cite(
        "E2h" if props_up else "E2i",
        seat,
        "The Foundation {card} goes at the bottom of {seat}'s {side} column. "
        "Its Rainbow makes Diversity {diversity}.",
        card=card,
        side=side,
        diversity=player.diversity,
    )


@rule("G9g")
def purge(play: Play, player: Player, card: str) -> Flow[None]:
    column = player.column_of(card)
    others = [each for each in player.columns[column] if each != card]
    told = "{seat}'s dictator purges the {column} column of {count:other Foundation}."
    alone = "{seat}'s dictator finds no other Foundation to purge in the {column} column."
    play.say(player.colour, told if others else alone, column=column, count=len(others))
    for each in others:
        yield from discard_foundation(play, player, each)
