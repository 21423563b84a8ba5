"""Taking a rival's cards: ransacks, Espionage, and the defences against them."""

from collections.abc import Iterator
from functools import partial

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player
from ..terms import NUMERALS
from . import elders, options
from .decks import pick


def why_not_ransack(play: Play, player: Player, seat: str) -> Iterator[Reason]:
    pile = play.state.players[seat].discards
    if not pile:
        yield Reason("7.1.2", "{other}'s discard pile is empty.", other=seat)
    elif (era := play.kit.era_of[pile[-1]]) > player.era and not player.has_eye(play.kit):
        told = "{card} is from Era {era}, which {who} has not entered."
        yield Reason("7.1.2", told, card=pile[-1], era=NUMERALS[era], who=player.colour)


def why_no_ransack(play: Play, player: Player) -> list[Reason]:
    return options.why_no_rival(play, player, "7.1.2", partial(why_not_ransack, play, player))


def take_top_discard(play: Play, player: Player, victim: Player) -> None:
    play.expose()
    card = victim.discards.pop()
    player.hand.append(card)
    told = "{seat} ransacks {card} from {other}'s discards."
    play.say(player.colour, told, card=card, other=victim.colour)
    if play.kit.era_of[card] > player.era:
        told = "The eye on {seat}'s discards allows a card from a later era."
        play.cite("9.3I", player.colour, told)


def ransack(play: Play, player: Player) -> Flow[bool]:
    piles = {r.colour: r.discards[-1] for r in play.state.rivals(player) if r.discards}
    tops = [Option(card, seat, f"card:{card}") for seat, card in piles.items()]
    prompt, why_not = "Which discard does {seat} take?", partial(why_not_ransack, play, player)
    seat = yield from play.choose(player.colour, "ransack", prompt, tops, why_not)
    take_top_discard(play, player, play.state.players[seat])
    return True


@rule("9.3I")
def reprisal(play: Play, victim: Player, attacker: Player) -> Flow[None]:
    """The free ransack that the eye gives to the victim of an attack or a Sabine Raid."""
    if not (victim.has_eye(play.kit) and attacker.discards):
        return
    seat, card = victim.colour, attacker.discards[-1]
    told = "The eye on {seat}'s discards gives a free ransack of {other}."
    play.say(seat, told, other=attacker.colour)
    answers = options.yes_or_no("ransack", "decline", f"card:{card}")
    if (yield from play.choose(seat, "reprisal", "Does {seat} take {card}?", answers, card=card)):
        take_top_discard(play, victim, attacker)
    else:
        play.say(seat, "{seat} leaves {card} where it is.", card=card)


@rule("18.3")
def blocks(play: Play, victim: Player, action: str) -> Flow[bool]:
    if "counterespionage" not in play.kit.variants:
        return False
    if not allowed(elders.why_no_expenditure(play, victim)):
        play.say(victim.colour, "{seat} has no producer for Counterespionage.")
        return False
    seat, answers = victim.colour, options.yes_or_no("block", "allow")
    prompt = "Does {seat} expend an Elder to block the {what}?"
    wanted = yield from play.choose(seat, "counterespionage", prompt, answers, what=action)
    blocked = wanted and (yield from elders.expend(play, victim))
    told = "Counterespionage: {seat} blocks the {what}." if blocked else "{seat} does not block it."
    play.say(seat, told, what=action)
    return blocked


def why_not_spy(play: Play, seat: str) -> Iterator[Reason]:
    if not play.state.players[seat].hand:
        yield Reason("7.2.7", "{other} has no card in hand.", other=seat)


@rule("7.2.7")
def spy_on(play: Play, player: Player, victim: Player) -> Flow[None]:
    state, seat, other = play.state, player.colour, victim.colour
    play.say(seat, "{seat} tries Espionage on {other}.", other=other)
    if (yield from blocks(play, victim, "Espionage")):
        return
    stream = f"hand {other} {state.turn} {state.phase} {len(victim.hand)}"
    prompt = f"Which card does {seat} steal from {other}?"
    card = yield from pick(play, (seat, other), stream, prompt, sorted(victim.hand))
    victim.hand.remove(card)
    player.hand.append(card)
    told, cover = "{seat} steals {card} from {other}.", "{seat} steals a card from {other}."
    play.confide((seat, other), seat, told, cover, card=card, other=other)
