"""The two ladders of tests that settle a contest."""

from collections.abc import Iterator

from ..kit import Kit
from ..species import Species
from ..state import Contest, Rung, State
from . import ecology, readings

Pair = tuple[Species, Species]


def _rung(rule: str, title: str, pair: Pair, figures: list[int], more_wins: bool = True) -> Rung:
    resident, invader = figures
    loser = "" if resident == invader else pair[(resident > invader) == more_wins].name
    return Rung(rule, title, resident, invader, loser)


def _organs(rule: str, niche: str, pair: Pair, colour: str) -> Rung:
    return _rung(rule, f"{niche}: more {colour}", pair, [each.organs(colour) for each in pair])


def _edibility(kit: Kit, pair: Pair, predator: Species, level: str) -> Rung:
    edible = [not ecology.why_inedible(kit, predator, each, level) for each in pair]
    resident, invader = ("edible" if each else "inedible" for each in edible)
    loser = pair[edible.index(True)].name if resident != invader else ""
    return Rung("G3", "Edibility", resident, invader, loser)


def _grazers(kit: Kit, state: State, biome: str, level: str, pair: Pair) -> Iterator[Rung]:
    upper = kit.above[level]
    assert upper
    if predator := state.at(biome, upper):
        yield _edibility(kit, pair, predator, upper)
        yield _organs("G4", "Roadrunner", pair, ecology.roadrunner(kit, state, biome))
    else:
        why = f"no upright {upper} is here"
        yield Rung("G3", "Edibility", "", "", "", why)
        yield Rung("G4", "Roadrunner", "", "", "", why)
    humid = readings.is_humid(kit, state, state.world.latitude[biome])
    yield _organs("G5", "Humid" if humid else "Arid", pair, "green" if humid else "white")
    yield _rung("G6", "Size: larger", pair, [each.size for each in pair])
    skeletal = [readings.skeletal_number(kit, each) for each in pair]
    yield _rung("G7", "Skeletal Number: lower", pair, skeletal, more_wins=False)


def _hunters(kit: Kit, state: State, biome: str, prey: Species, pair: Pair) -> Iterator[Rung]:
    yield _organs("H3", "Roadrunner", pair, ecology.roadrunner(kit, state, biome))
    gaps = [abs(each.size - prey.size) for each in pair]
    yield _rung("H4", "Size gap to the prey: smaller", pair, gaps, more_wins=False)
    yield _rung("H5", "Size: larger", pair, [each.size for each in pair])
    skeletal = [readings.skeletal_number(kit, each) for each in pair]
    yield _rung("H6", "Skeletal Number: higher", pair, skeletal)


def _rungs(kit: Kit, state: State, biome: str, level: str, pair: Pair) -> Iterator[Rung]:
    """Whoever eats another Creeple climbs Part H's ladder, and the lowest level Part G's."""
    if prey := ecology.prey_at(kit, state, biome, level):
        return _hunters(kit, state, biome, prey, pair)
    return _grazers(kit, state, biome, level, pair)


def ladder(
    kit: Kit, state: State, biome: str, level: str, resident: Species, invader: Species
) -> Contest:
    rungs = tuple(_rungs(kit, state, biome, level, (resident, invader)))
    return Contest(biome, level, resident.name, invader.name, rungs)


def loser(
    kit: Kit, state: State, biome: str, level: str, resident: Species, invader: Species
) -> str:
    """The name of the Species that a contest would go against, or "" for a tie."""
    rungs = _rungs(kit, state, biome, level, (resident, invader))
    return next((rung.loser for rung in rungs if rung.loser), "")
