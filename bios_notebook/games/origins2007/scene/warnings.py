"""Looking ahead for a person: which choices would cost a unit, or bring Chaos."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ....core.decisions import Ask, Option, Reason
from .. import odds
from ..kit import Kit
from ..rules.attack import strength
from ..rules.sieges import besieged, strengths
from ..rules.starvation import starving_hexes
from ..rules.terrain import WATER, ground_of
from ..rules.ways import Route
from ..state import State

# Under this section the Migrant is new, and leaves no spot empty behind it.
_POPULATION_INCREASE = "11.0.5"


def _mouths(kit: Kit, state: State, name: str) -> int:
    """The units in a hex by Phase 7: a siege that succeeds leaves one fewer."""
    player, crowd = state.active, state.crowd(kit, name)
    if player.master or name not in besieged(kit, state, player):
        return crowd
    mine, theirs = strengths(kit, state, player, name)
    return crowd - (mine.total > theirs.total)


def _starvation(kit: Kit, state: State, among: Iterable[str], told: str) -> Iterator[Reason]:
    player = state.active
    footprint = player.stages["footprint"]
    crowded = (name for name in among if state.crowd(kit, name) > footprint)
    if hexes := [name for name in crowded if _mouths(kit, state, name) > footprint]:
        yield Reason("13.0", told, who=player.colour, hex=tuple(hexes), footprint=footprint)


def standing_warnings(kit: Kit, state: State, ask: Ask) -> Iterator[Reason]:
    """What will happen to the active player unless something changes first."""
    if ask.topic == "population":
        told = "As things stand, {who} starves in Phase 7: over {footprint:Map Unit} in {hex}."
        yield from _starvation(kit, state, starving_hexes(kit, state, state.active), told)


def _of_route(kit: Kit, state: State, ask: Ask, route: Route) -> Iterator[Reason]:
    player, end = state.active, route.end
    rival = state.players.get(state.migrants.get(end, ""))
    if rival is player:
        return
    if rival and (mine := strength(kit, player, route)) <= (theirs := rival.stages["metallurgy"]):
        fate = "both Migrants are Lost" if mine == theirs else "the attacker alone is Lost"
        told = "At Metallurgy {mine} against {theirs}, {fate}."
        yield Reason("faq:19", told, mine=mine, theirs=theirs, fate=fate)
    if ground_of(kit, state, end) in WATER:
        yield Reason("15.0C", "A Migrant that stops at sea is Lost in Phase 7.")
    if odds.changes_continent(kit, route.path[0], end) and not player.has_eye(kit):
        roll = odds.crossing(player)
        yield Reason(roll.rule, "{title}. {results}.", title=roll.title, results=roll.summary)
    migrants = dict(state.migrants)
    if ask.rule != _POPULATION_INCREASE:
        migrants.pop(route.path[0], None)
    after = replace(state, migrants=migrants | {end: player.colour})
    told = "That puts {hex} over {who}'s Footprint of {footprint}, so a unit would starve."
    yield from _starvation(kit, after, kit.map.touching[end], told)


def _warnings(kit: Kit, state: State, ask: Ask, option: Option[Any]) -> Iterator[Reason]:
    player = state.active
    if ask.topic == "destination" and option.thing:
        yield from _of_route(kit, state, ask, option.value)
    elif option.thing == "action:locution":
        told = "This brings Chaos in Phase 4, which costs {count:Map Unit} and ends the turn."
        yield Reason("7.1.4", told, count=len(state.units_of(player)) // 2)
    elif option.thing == "action:A-bomb" and state.metropolises_of(player):
        # A lone target is hit without a question, so the warning cannot wait for that.
        owners = sorted(set(state.metropolises.values()) - {player.colour})
        if armed := tuple(seat for seat in owners if state.players[seat].has(kit, "A-bomb")):
            told = "If bombed, {who} may destroy a Metropolis of yours in return."
            yield Reason("15.0I", told, who=armed)
    elif ask.topic == "dark age" and option.value == kit.final_era:
        yield Reason("17.0", "This ends the game.")


def option_warnings(kit: Kit, state: State, ask: Ask) -> dict[str, Reason]:
    found = {each.name: next(_warnings(kit, state, ask, each), None) for each in ask.options}
    return {name: reason for name, reason in found.items() if reason}
