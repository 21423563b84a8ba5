"""Phase 3: playing cards from the hand."""

from collections.abc import Iterable, Iterator
from functools import partial

from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from ..cards import Card
from ..kit import Kit
from ..state import Play, Player
from . import brain, options
from .auction import play_public_card, remove_from_game
from .deals import make_deal, why_no_deal
from .icons import use_icons
from .solitaire import offer_public_cards

# No card can have this value, since names are stripped.
_DEAL = Option("deal", " deal", "action:deal", "14.1")
_SIDES = tuple(Option(f"{side} side", side, f"side:{side}") for side in ("left", "right"))


def _why_not(play: Play, player: Player, choice: str) -> Iterable[Reason]:
    if choice == _DEAL.value:
        return why_no_deal(play, player)
    return () if choice else _why_not_done(play.kit, player)


def _why_not_done(kit: Kit, player: Player) -> Iterator[Reason]:
    seat, public = player.colour, [card for card in player.hand if kit.cards[card].public]
    if public and "voluntary-public-cards" not in kit.variants:
        told = "{who} must play every Public card: {card}."
        yield Reason("9.0", told, who=seat, card=tuple(public))
    if len(player.hand) > (size := player.hand_size(kit)):
        told = "{who} holds {count:card}, and must play down to a Hand Size of {size}."
        yield Reason("9.0", told, who=seat, count=len(player.hand), size=size)


@rule("9.0")
def cards_phase(play: Play) -> Flow[None]:
    state, kit = play.state, play.kit
    player, seat = state.active, state.seat
    told = "Phase 3: {seat} holds {count:card}, with a Hand Size of {size}."
    play.say(seat, told, count=len(player.hand), size=player.hand_size(kit))
    while player.hand and not state.ended:
        choices = [*named("card", player.hand), *[_DEAL] * (not kit.solitaire), options.DONE]
        prompt, why_not = "Which card does {seat} play?", partial(_why_not, play, player)
        choice = yield from play.choose_secretly(seat, "card", prompt, choices, why_not)
        if not choice:
            play.say(seat, "{seat} keeps {count:card} in hand.", count=len(player.hand))
            break
        if choice == _DEAL.value:
            yield from make_deal(play, player)
            continue
        player.hand.remove(choice)
        state.in_play, card = choice, kit.cards[choice]
        yield from (play_public_card if card.public else _play_idea)(play, player, card)
        if state.progress.offers:
            yield from offer_public_cards(play)


def why_not_left(kit: Kit, player: Player, card: Card) -> Iterator[Reason]:
    for need in card.requirements:
        if not need.stage:
            yield from brain.why_no_instinct(kit, player, "9.3A", need.kind)
        elif (stage := player.stages[need.kind]) < need.stage:
            told = "That needs {needs}, and {who} is at {stage}."
            yield Reason("9.3A", told, needs=str(need).title(), who=player.colour, stage=stage)


@rule("9.3")
def _play_idea(play: Play, player: Player, card: Card) -> Flow[None]:
    state, seat = play.state, player.colour
    play.say(seat, "{seat} plays the Idea card {card}.", card=card.name)
    barred = list(why_not_left(play.kit, player, card))
    side = state.progress.side = yield from play.choose(
        seat,
        "side",
        "Which side of {card} does {seat} use?",
        _SIDES,
        lambda side: barred if side == "left" else (),
        card=card.name,
    )
    icons = card.left if side == "left" else card.right
    play.say(seat, "{seat} takes the {side} side: {icon}.", side=side, icon=tuple(map(str, icons)))
    if side == "left" and card.requirements:
        needs = tuple(map(str, card.requirements))
        play.cite("9.3A", seat, "{seat} has what that side needs: {needs}.", needs=needs)
    if barred and any(icon.kind == "elder loss" for icon in icons):
        play.cite("faq:14", seat, "With the left side barred, {seat} cannot avoid the Elder Loss.")
    raided = yield from use_icons(play, player, card, icons)
    state.progress.side = ""
    if raided:
        remove_from_game(state)
        play.cite("9.3J", seat, "{card} was used for a raid, and leaves the game.", card=card.name)
        return
    player.discards.append(card.name)
    state.in_play = ""
    play.cite("9.1", seat, "{card} goes face-up on {seat}'s discard pile.", card=card.name)
    if card.eye:
        play.cite("9.3I", seat, "Its eye gives {seat} Cultural Diffusion while it stays on top.")
