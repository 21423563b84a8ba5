"""Numbers that follow from a position, for lessons to check."""

from ....core.ruleset import Json
from ..kit import Kit
from ..rules import ecology, readings
from ..rules.tally import tally
from ..species import Species, species_name
from ..state import Creeple, State
from ..terms import CARNIVORE, HERBIVORE, ORGANS, SHAPES


def _census(creeples: list[Creeple]) -> Json:
    upright = [each for each in creeples if not each.endangered]
    return {
        "living": len(creeples),
        "upright": len(upright),
        "endangered": len(creeples) - len(upright),
        "herbivores": sum(each.level == HERBIVORE for each in upright),
        "carnivores": sum(each.level == CARNIVORE for each in upright),
        "biomes": sorted({each.biome for each in upright}),
    }


def _player(state: State, colour: str) -> Json:
    own, points = state.species_of(colour), tally(state, colour)
    return {
        "score": points.total,
        "scores": points._asdict(),
        "population": state.population(colour),
        "shapes": [each.shape for each in own],
        "emotions": sorted(emotion for each in own for emotion in each.emotions),
        **_census([creeple for each in own for creeple in state.creeples_of(each)]),
    }


def _species(state: State, colour: str, shape: str) -> Json:
    """One that is not alive has nothing of anything, so that a check on it fails quietly."""
    name = species_name(colour, shape)
    species = state.species.get(name) or Species(colour, shape, unborn=0, size=0)
    return {
        "alive": name in state.species,
        "size": species.size,
        "unborn": species.unborn,
        "newborn": species.newborn,
        "organs": species.all_organs,
        "basal": list(species.basal),
        **{each: species.organs(each) for each in ORGANS},
        "cards": sorted(each.title for each in species.mutations),
        "emotions": list(species.emotions),
        "dispersal_points": species.dispersal_points,
        **_census(state.creeples_of(species)),
    }


def _biome(kit: Kit, state: State, biome: str) -> Json:
    upright = {level: state.standing.get((biome, level), "") for level in kit.levels}
    return {"terrain": ecology.terrain(kit, state, biome), **upright}


def _climate(kit: Kit, state: State) -> Json:
    return {
        "strip": state.strip,
        "oxygen_percent": readings.oxygen(kit, state).percent,
        "dark_heart": readings.heart(kit, state, green=False).organs,
        "green_heart": readings.heart(kit, state, green=True).organs,
    }


def figures(kit: Kit, state: State) -> Json:
    return {
        "players": {colour: _player(state, colour) for colour in state.players},
        "species": {
            species_name(colour, shape): _species(state, colour, shape)
            for colour in state.players
            for shape in SHAPES
        },
        "biomes": {biome: _biome(kit, state, biome) for biome in state.world.biomes},
        **({} if kit.tooth_and_claw else {"climate": _climate(kit, state)}),
    }
