"""What an option means, where neither its section nor its thing says so."""

from collections.abc import Iterator, Mapping
from typing import Any

from ....core.decisions import Ask, Option
from ....core.drawing.scene import Icon, Thing
from ....core.sentences import capital, counted
from ..kit import Kit
from ..odds import Odds
from ..rules.auction import Bid
from ..rules.sieges import strengths
from ..state import Player, State
from . import brain, dice, faces

_DONE = {
    "innovation": "Take no more Innovation Actions. Unused ones are not saved.",
    "population": "Take no more Population Actions. Unused ones are not saved.",
    "card": "Keep the rest of the hand. No Stability Roll is due.",
    "icon": "Leave the remaining icons unused.",
    "siege": "Leave the Metropolis standing.",
}
# Actions whose section opens with something else.
_ACTIONS = {
    "expend an Elder": Icon(glyph="pawn", tip="It buys one more Population Action this turn."),
    "missile strike": Icon(glyph="missile strike", tip="Lower a rival's Maritime by one stage."),
}


def _bid(bid: Bid) -> Iterator[Icon]:
    if bid.elders:
        yield Icon(glyph="pawn", tip=f"Only if you win, expend {counted(bid.elders, 'Elder')}.")
    elif not bid.support:
        yield Icon(tip="Passing costs nothing, and you may bid again if somebody raises.")


def _after(kit: Kit, player: Player, innovation: int, population: int) -> str:
    """What the Demography would read, were its tracks to gain so many units."""
    units = (player.innovation + innovation, player.population + population)
    if not (0 <= units[0] < len(kit.innovation) and 0 <= units[1] < len(kit.population)):
        return ""
    slot = kit.population[units[1]]
    risk = f"Chaos below {slot.threshold}" if slot.threshold else "no Stability Roll"
    return f"Then Innovation {kit.innovation[units[0]].number}, Population {slot.number}, {risk}."


def _shift(kit: Kit, player: Player, name: str) -> Iterator[Icon]:
    """The choices that slide units along the Demography."""
    shifts = {
        "population increase": ("A new Migrant.", 0, -1),
        "baby boom": ("A unit slides to Innovation.", 1, -1),
        "fecundity decrease": ("A unit slides to Population.", -1, 1),
    }
    if name in shifts:
        told, innovation, population = shifts[name]
        yield Icon(glyph=name, tip=f"{told} {_after(kit, player, innovation, population)}")


def _meaning(kit: Kit, state: State, ask: Ask, option: Option[Any]) -> Iterator[Thing]:
    player, value = state.players[ask.seat or state.seat], option.value
    kind, _, name = option.thing.partition(":")
    if option.name == "done" and ask.topic in _DONE:
        certain = ask.topic == "card" and state.this_turn.locution
        yield Icon(tip="Keep the rest of the hand. Chaos follows." if certain else _DONE[ask.topic])
    elif ask.topic == "icon" and not option.thing:
        yield Icon(tip=capital(faces.side_in_words(value)) + ".")
    elif ask.topic == "domesticate" and not value:
        yield Icon(tip="Make no attempt, and keep the Elder.")
    elif isinstance(value, Bid):
        yield from _bid(value)
    elif kind == "action" and name in _ACTIONS:
        yield _ACTIONS[name]
    elif kind in ("action", "icon"):
        yield from _shift(kit, player, name)
    elif kind == "card" and ask.topic != "catastrophe":
        yield Icon(glyph="cards", tip=faces.in_words(kit, player, name))
    elif kind == "side":
        yield Icon(tip=capital(faces.side_in_words(getattr(kit.cards[state.in_play], name))) + ".")
    elif kind == "identity":
        yield Icon(tip=f"{name}, {kit.species[name].ideology}, scores {brain.scored(kit, name)}.")
    elif kind == "deck":
        left = len(state.decks[value])
        tip = f"{counted(left, 'card')} left." if left else "The discards will rebuild it."
        yield Icon(glyph="cards", tip=tip)
    elif ask.topic == "siege":
        mine, theirs = strengths(kit, state, player, name)
        yield Icon(glyph="city", tip=f"A strength of {mine} beats {theirs}.")
    elif ask.topic in ("bomb", "retaliate") and value:
        yield Icon(glyph="A-bomb", tip=f"{state.metropolises[value]} loses this Metropolis.")
    elif ask.topic == "missile":
        stage = state.players[value].stages["maritime"]
        yield Icon(glyph="maritime", tip=f"{value} falls from Maritime {stage} to {stage - 1}.")


def meanings(kit: Kit, state: State, ask: Ask, rolls: Mapping[str, Odds]) -> dict[str, Thing]:
    if ask.seat is None and (roll := state.progress.roll):
        effects = {str(face.die): capital(face.effect) for face in roll.faces}
        return {o.name: Icon(glyph=f"die {o.name}", tip=f"{effects[o.name]}.") for o in ask.options}
    found = {o.name: thing for o in ask.options for thing in _meaning(kit, state, ask, o)}
    for name, roll in rolls.items():
        results = "See each result under Odds" if ask.topic == "domesticate" else roll.summary
        found[name] = Icon(glyph="die 5", tip=f"{roll.title}: {dice.chance(roll)}. {results}.")
    return found
