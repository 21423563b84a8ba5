"""Telling a card's requirement, for the drills on Foundations and on inventions."""

from .....core.sentences import counted, listed
from ...cards import Card
from ...notation import Requirement
from ...state import Player, State
from ...terms import TRACKS, spoken

_FREE_STEPS_FROM = 5


def may_earn_free_step(player: Player, card: Card) -> bool:
    """Whether the Eureka may let a bot choose another track to advance."""
    energy = any(icon.verb == "energy" for icon in card.eureka)
    return energy and player.stages["energy"] >= _FREE_STEPS_FROM


def is_decided(player: Player, card: Card) -> bool:
    """Whether the card has a requirement, and no choice within its Eureka can affect it."""
    prays = any(icon.verb == "prayer" for icon in card.eureka)
    menopause = any(each.kind == "menopause" for each in card.requirements)
    return (
        bool(card.requirements)
        and not (prays and menopause)
        and not may_earn_free_step(player, card)
    )


def cities_told(state: State, player: Player) -> str:
    kinds = sorted(state.city_kinds(player))
    return f"Cities on {listed(kinds)}" if kinds else "no City"


def _held(state: State, player: Player, requirement: Requirement) -> str:
    if requirement.kind in TRACKS:
        return f"{spoken(requirement.kind)} {player.stages[requirement.kind]}"
    if requirement.kind == "menopause":
        return f"{counted(player.emotions, 'pawn')} in emotions"
    return cities_told(state, player)


def requirement_told(state: State, player: Player, card: Card) -> str:
    held = list(dict.fromkeys(_held(state, player, each) for each in card.requirements))
    return (
        f"The card {card.name} requires {listed(card.requirements, 'or')}, and its Eureka is "
        f"{listed(card.eureka)}. {player.colour} now has {', and also '.join(held)}."
    )
