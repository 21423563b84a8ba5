"""The two tracks of the Demography, and units that return to them."""

from collections.abc import Iterator

from ....core.decisions import Reason
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player
from ..terms import MIGRANT, Unit
from . import options

_NUMBERS = " The Innovation Number is {innovation} and the Population Number {population}."


def _numbers(kit: Kit, player: Player) -> dict[str, int]:
    return {
        "innovation": player.innovation_number(kit),
        "population": player.population_number(kit),
    }


def innovation_is_full(kit: Kit, player: Player) -> bool:
    return player.innovation == len(kit.innovation) - 1


def take_back(kit: Kit, player: Player) -> str:
    """Put a Lost unit on a track, and name the track (3.0G)."""
    if innovation_is_full(kit, player):
        player.population += 1
        return "Population"
    player.innovation += 1
    return "Innovation"


@rule("3.0G")
def lose_unit(play: Play, player: Player, unit: Unit) -> None:
    state = play.state
    del (state.migrants if unit.kind == MIGRANT else state.metropolises)[unit.place]
    told = "{seat}'s {unit} is Lost, and goes to the {to} track."
    play.say(player.colour, told, to=take_back(play.kit, player), **unit.facts)


def lose_chosen_unit(
    play: Play, player: Player, topic: str, prompt: str, units: list[Unit], /, **facts: int
) -> Flow[Unit]:
    unit = yield from play.choose(player.colour, topic, prompt, options.units(units), **facts)
    lose_unit(play, player, unit)
    return unit


def why_no_increase(play: Play, player: Player, section: str = "7.2.3") -> Iterator[Reason]:
    if innovation_is_full(play.kit, player):
        yield Reason(section, "{who}'s Innovation track is full.", who=player.colour)
    elif not player.population:
        yield Reason(section, "{who}'s Population track is empty.", who=player.colour)


def increase_fecundity(play: Play, player: Player) -> None:
    """One increase, under the section of whatever causes it."""
    if reason := next(why_no_increase(play, player), None):
        play.say(player.colour, "A fecundity increase does nothing. {why}", why=reason.text)
        return
    player.population -= 1
    player.innovation += 1
    told = "Fecundity increase: one of {seat}'s units slides from Population to Innovation."
    play.say(player.colour, told + _NUMBERS, **_numbers(play.kit, player))


def why_no_decrease(play: Play, player: Player) -> Iterator[Reason]:
    if player.population == len(play.kit.population) - 1:
        yield Reason("9.3K", "{who}'s Population track is full.", who=player.colour)
    elif not player.innovation:
        yield Reason("9.3K", "{who}'s Innovation track is empty.", who=player.colour)


@rule("9.3K")
def decrease_fecundity(play: Play, player: Player) -> None:
    player.innovation -= 1
    player.population += 1
    told = "Fecundity decrease: one of {seat}'s units slides from Innovation to Population."
    play.say(player.colour, told + _NUMBERS, **_numbers(play.kit, player))
