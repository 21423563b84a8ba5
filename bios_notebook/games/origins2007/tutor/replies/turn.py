"""Where are we in the turn?"""

from collections.abc import Iterator

from .....core.decisions import Ask, Reason
from .....core.tutoring.replying import few, line, waiting
from .....core.tutoring.tutor import Reply
from ... import odds
from ...kit import Kit
from ...rules import auction, sieges
from ...rules.starvation import starving_hexes
from ...state import Player, State
from ...terms import TURN, age_name
from ..wording import IDLE

_PHASES = {
    "innovation": ("7.0", "Innovation Actions"),
    "catastrophes": ("8.0", "catastrophes"),
    "cards": ("9.0", "playing cards"),
    "stability": ("10.0", "the Stability Roll"),
    "population": ("11.0", "Population Actions"),
    "sieges": ("12.0", "sieges"),
    "starvation": ("13.0", "starvation"),
}


def _stability(kit: Kit, state: State, player: Player) -> str:
    if state.this_turn.locution:
        return "Locution has made Chaos certain, and Chaos ends the turn."
    if not (roll := odds.stability(kit, state, player)):
        return "the Population track shows a smiley, so there is no roll."
    return f"{len(roll.faces) - roll.good} of the die's 6 faces bring Chaos, which ends the turn."


def _outlook(kit: Kit, state: State, player: Player) -> dict[str, str]:
    """What each phase after the first holds, as things stand."""
    besieged = () if player.master else few(sieges.besieged(kit, state, player))
    crowded = few(starving_hexes(kit, state, player))
    told = {
        "catastrophes": "any catastrophe on a card drawn in Phase 1 strikes.",
        "cards": "{who} holds {cards:card}, and may keep {size}.",
        "stability": _stability(kit, state, player),
        "population": "{who} gets {actions:action}, and has {producers:producer} to buy more with.",
        "sieges": "{who} besieges {besieged}." if besieged else "{who} besieges nobody.",
        "starvation": "too many units are in {crowded}." if crowded else "nobody starves.",
    }
    return {
        phase: Reason(
            "",
            template,
            who=player.colour,
            cards=len(player.hand),
            size=player.hand_size(kit),
            actions=player.population_number(kit),
            producers=len(player.producers),
            besieged=besieged,
            crowded=crowded,
        ).text
        for phase, template in told.items()
    }


def _in_hand(kit: Kit, state: State, ask: Ask | None) -> Iterator[Reason]:
    player, progress, section = state.active, state.progress, _PHASES[state.phase][0]
    if state.phase in ("innovation", "population") and (ask or progress.actions):
        told = "{who} has {left:action} left"
        told += "." if ask and ask.topic == state.phase else ", beyond any under way."
        told += " The number is read once, as the phase begins."
        if state.phase == "population" and player.producers:
            told += " Each producer expended buys one more."
        yield Reason(section, told, who=state.seat, left=progress.actions)
    if state.phase == "cards":
        told = "{who} has {count:card} in hand, and must play down to a Hand Size of {size}."
        if "voluntary-public-cards" not in kit.variants and not kit.solitaire:
            told += " No Public card may be kept."
        count, size = len(player.hand), player.hand_size(kit)
        yield Reason(section, told, who=state.seat, count=count, size=size)
    if state.in_play and (ahead := auction.leader(state, kit.cards[state.in_play])):
        told = "{who} leads the auction of {card} with {bid}. Ties go to {order}, in that order."
        card, bid = kit.cards[state.in_play], auction.total(state, ahead)
        yield Reason("9.2A", told, who=ahead, card=card.name, bid=bid, order=card.order)


def turn(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if state.phase == "over":
        return IDLE["over"]
    asked = [waiting(ask, seat)] if ask and ask.seat != seat else []
    if state.phase == "setup":
        phases = tuple(name for _, name in _PHASES.values())
        told = "This is setup. Each turn will have seven phases: {phases}."
        return Reply([Reason("6.0", told, phases=phases), *asked])
    player, index = state.active, TURN.index(state.phase)
    section, name = _PHASES[state.phase]
    whose = f"Turn {state.turn} is {state.seat}'s, in {age_name(player.era, player.golden)}."
    lines = [line(section, whose, f"This is Phase {index + 1} of 7: {name}."), *asked]
    lines += _in_hand(kit, state, ask)
    if state.ended:
        lines.append(Reason("17.0", "The game is ending, and no further action is taken."))
    elif state.phase == "stability":
        told = "A stable player goes on to Phases 5, 6 and 7. Chaos skips them and ends the turn."
        lines.append(Reason("10.0D", told))
    else:
        outlook = _outlook(kit, state, player)
        for number, phase in enumerate(TURN[index + 1 :], index + 2):
            when = "Next, as things stand, in" if number == index + 2 else "In"
            lines.append(line(_PHASES[phase][0], f"{when} Phase {number}", outlook[phase]))
    if seat != state.seat and not state.ended:
        wait = [each.colour for each in state.rivals(player)].index(seat)
        told = "{who} waits for this turn and {wait} more." if wait else "{who} plays next."
        lines.append(Reason("6.0", told, who=seat, wait=wait))
    track = state.phase in ("innovation", "population")
    return Reply(lines, [f"{state.phase if track else 'player'}:{state.seat}"])
