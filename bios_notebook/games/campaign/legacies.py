"""How a game of Bios: Megafauna ended, as the plain record that each later game reads."""

from ...core.ruleset import Json
from ..megafauna.kit import Kit
from ..megafauna.rules import readings
from ..megafauna.rules.tally import tally
from ..megafauna.state import State
from ..megafauna.terms import GREEN, PLANT, TOO_COLD

# The 2007 game has no white cubes.
_RECOLOURED = {"origins2007": {"White": "Red"}}


def seats(kit: Kit, to: str) -> dict[str, str]:
    """Each seat's name in the next game."""
    return {seat: _RECOLOURED.get(to, {}).get(seat, seat) for seat in kit.seats}


def _lineage(kit: Kit, state: State, seat: str) -> Json:
    own, shores = state.species_of(seat), state.world.shores
    biomes = (creeple.biome for species in own for creeple in state.creeples_of(species))
    # A raindance costs the plant an action on that turn only.
    rain = state.rained and seat == GREEN
    return {
        "score": tally(state, seat).total,
        "actions": readings.action_maximum(kit, state, seat) + rain,
        "language": state.players[seat].language,
        "species": [
            {"shape": each.shape, "emotions": len(each.emotions), "tool": bool(each.tools)}
            for each in own
        ],
        "hexes": sorted({shores.get(biome, biome) for biome in biomes}),
    }


def _plants(kit: Kit, state: State) -> dict[str, str]:
    green = [(c, each.shape) for each in state.species_of(GREEN) for c in state.creeples_of(each)]
    # The last entry for a hex stands, so a plant comes after any green Herbivore.
    green.sort(key=lambda pair: (pair[0].biome, pair[0].level == PLANT))
    return {creeple.biome: shape for creeple, shape in green if creeple.biome in kit.printed}


def for_origins(kit: Kit, state: State) -> Json:
    return {
        "format": 1,
        "landmasses": [[placed._asdict() for placed in each] for each in state.landmasses],
        "strip": "" if kit.alien else state.strip,
        "disks": {name: state.disks[name] for name in state.world.hexes if name in state.disks},
        "raindance": kit.alien,
        "plants": _plants(kit, state) if kit.alien else {},
        "players": {seat: _lineage(kit, state, seat) for seat in kit.seats},
    }


def for_origins2007(kit: Kit, state: State) -> Json:
    return {
        "format": 1,
        "too_cold": not kit.tooth_and_claw and readings.atmosphere(kit, state).deck == TOO_COLD,
        "players": {
            name: {
                "score": tally(state, seat).total,
                "species": {each.name: list(each.emotions) for each in state.species_of(seat)},
            }
            for seat, name in seats(kit, "origins2007").items()
        },
    }
