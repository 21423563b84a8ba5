"""The solitaire game's Public cards, its Guest Workers and its clock."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason, named
from ....core.dictated import turn_up
from ....core.play import Flow, rule
from ..cards import Card
from ..state import Play, Player
from ..terms import NEUTRAL, NUMERALS, PRODUCER, Elder
from . import catastrophes, decks, elders, options
from .auction import award, remove_from_game
from .barbarians import solo_loss
from .scoring import score

_LAST_ERA = 4


def price(player: Player, card: Card) -> int:
    return min(player.era, card.order.index(player.identity) + 1)


def offer_public_cards(play: Play) -> Flow[None]:
    """One offer for each stage gained. They wait until the action or card is finished."""
    state = play.state
    while state.progress.offers and not state.ended:
        state.progress.offers -= 1
        yield from _offer(play, state.active)


@rule("20.0.2")
def _offer(play: Play, player: Player) -> Flow[None]:
    state, seat = play.state, player.colour
    eras = [era for era, pile in state.piles.items() if pile and era <= player.era]
    if not eras:
        play.say(seat, "The advance would offer a Public card, but none is left in {seat}'s eras.")
        return
    play.say(seat, "The advance lets {seat} turn up a Public card.")
    piles = [Option(f"Era {NUMERALS[era]}", era, f"pile:{NUMERALS[era]}") for era in eras]
    prompt = "From which pile does {seat} turn up a Public card?"
    era = yield from play.choose(seat, "reveal", prompt, [*piles, Option("decline", 0)])
    if not era:
        play.say(seat, "{seat} turns up no card.")
        return
    stream = f"pile {NUMERALS[era]}"
    prompt = f"Which Public card turns up from the Era {NUMERALS[era]} pile?"
    name = yield from turn_up(play, stream, prompt, state.piles[era], seat)
    state.piles[era] = tuple(each for each in state.piles[era] if each != name)
    state.in_play, card = name, play.kit.cards[name]
    told = (
        "{card} turns up. It costs {cost:Elder}, "
        "the lesser of {seat}'s era and the place of {letter} in the card's list."
    )
    play.say(seat, told, card=name, cost=price(player, card), letter=player.identity)
    yield from catastrophes.resolve(play, player, [name])
    if not state.ended and (yield from _buys(play, player, card)):
        elders.spend(play, player, price(player, card))
        yield from award(play, player, card)
    else:
        remove_from_game(state)
        play.say(seat, "{card} is not bought, and leaves the game.", card=name)


def _buys(play: Play, player: Player, card: Card) -> Flow[bool]:
    seat, cost, producers = player.colour, price(player, card), len(player.producers)

    def why_not(buying: bool) -> Iterator[Reason]:
        if buying and producers < cost:
            told = "It costs {cost:Elder}, and {who} has {count:producer}."
            yield Reason("20.0.2", told, cost=cost, who=seat, count=producers)

    answers = options.yes_or_no("buy", "decline", f"card:{card.name}")
    prompt = "Does {seat} buy {card} for {cost:Elder}?"
    return (
        yield from play.choose(seat, "buy", prompt, answers, why_not, card=card.name, cost=cost)
    )


def _unused_culture(play: Play, player: Player) -> list[str]:
    cards = (card for card in player.face_up if card not in player.spent)
    return [card for card in cards if play.kit.cards[card].type == "culture"]


def why_no_acculturation(play: Play, player: Player) -> Iterator[Reason]:
    if not _unused_culture(play, player):
        told = "{who} has no face-up Culture card whose one acculturation is unused."
        yield Reason("20.0.3", told, who=player.colour)
    yield from elders.why_no_room(play, player, "20.0.3")


@rule("20.0.3")
def acculturate(play: Play, player: Player) -> Flow[bool]:
    cards = named("card", _unused_culture(play, player))
    prompt = "Which Culture card does {seat} use?"
    card = yield from play.choose(player.colour, "culture", prompt, cards)
    count = min(play.kit.cards[card].era, play.state.elder_room(player))
    player.spent = sorted([*player.spent, card])
    for _ in range(count):
        elders.add(player, Elder(PRODUCER, NEUTRAL))
    told = "{seat} uses the one acculturation of {card}, and gains {count:neutral Elder}."
    play.say(player.colour, told, card=card, count=count)
    return True


@rule("20.0.6")
def decline(play: Play, player: Player) -> Flow[None]:
    told = "{seat} has no card left to draw or play, nor anything to do: {count:Map Unit} must go."
    play.say(player.colour, told, count=player.era)
    for _ in range(player.era):
        yield from solo_loss(play, player)


@rule("20.0A")
def set_card_loss(play: Play, player: Player) -> None:
    if "solo-card-loss" in play.kit.variants and player.era == _LAST_ERA:
        points = score(play.kit, player, doubled=False)
        reached = sum(points >= least for least in play.kit.tables["solo_card_loss"]["scores"])
        play.state.card_loss = 1 + reached
        told = "{seat} leaves Era III with {points:point}, so each turn burns {count:Era IV card}."
        play.say(player.colour, told, points=points, count=play.state.card_loss)


@rule("20.0A")
def lose_cards(play: Play) -> Flow[None]:
    for _ in range(play.state.card_loss):
        yield from decks.burn(play, _LAST_ERA)
