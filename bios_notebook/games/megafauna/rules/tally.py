"""Victory points and the result, were the game to stop now."""

from typing import NamedTuple

from ....core.ruleset import Result
from ....core.sentences import listed
from ..kit import Kit
from ..state import State
from ..terms import GREEN
from . import readings

LANGUAGE_VP = 3
ANIMAL_POPULATION = 2


class Tally(NamedTuple):
    """The five sources of A7, in its order."""

    fossil_record: int
    population: int
    tableau: int
    mutualism: int
    emotions: int

    @property
    def total(self) -> int:
        return sum(self)


def tally(state: State, colour: str) -> Tally:
    player = state.players[colour]
    cards, hosts, emotions = int(state.medea == colour), 0, LANGUAGE_VP * bool(player.language)
    for species in state.species_of(colour):
        cards += 1 + len(species.tools) + sum([side.fossil for side in species.sides()])
        hosts += len(species.hosts)
        emotions += len(species.emotions)
    return Tally(player.fossil_record, state.living(colour), cards, hosts, emotions)


def award_population(kit: Kit, state: State, colour: str) -> int:
    weight = ANIMAL_POPULATION if kit.plant_vs_animal and colour != GREEN else 1
    return weight * state.living(colour) + state.hosts_held(colour)


def victory_rule(kit: Kit) -> str:
    if kit.solitaire:
        return "K0e" if GREEN in kit.seats else "K0d"
    return "L1c" if kit.plant_vs_animal else "L2c" if kit.alien else "A7"


def _why_nobody_wins(kit: Kit, state: State) -> str:
    if not kit.alien:
        return ""
    if not readings.has_water(state):
        return "The seas are gone, so nobody wins."
    dead = [seat for seat in kit.seats if not state.species_of(seat)]
    if dead and (kit.solitaire or kit.plant_vs_animal):
        return f"{listed(dead)} has no living Species, so nobody wins."
    return ""


def result(kit: Kit, state: State) -> Result:
    scores = {seat: tally(state, seat).total for seat in kit.seats}
    finished = state.phase == "over"
    if why := _why_nobody_wins(kit, state):
        return Result(scores, [], finished, why)
    best = max(scores.values())
    winners = [seat for seat in kit.seats if scores[seat] == best]
    verb = "wins" if len(winners) == 1 else "share the win"
    text = f"{listed(winners)} {verb} with {best} VP."
    if kit.solitaire:
        needed = kit.tables["solitaire"]["decisive_win"]
        how = "That is decisive." if best >= needed else f"A decisive win takes {needed}."
        text = f"{winners[0]} and the seas survive, which wins with {best} VP. {how}"
    return Result(scores, winners, finished, text)
