"""What experiments follow in a game of Bios: Megafauna."""

from operator import attrgetter

from ...core.measures import Measures, Sign
from .state import State

_SIZE = attrgetter("size")


def _largest(state: State, seat: str) -> int:
    return max([0, *map(_SIZE, state.species_of(seat))])


def _emotions(state: State, seat: str) -> int:
    return sum([len(species.emotions) for species in state.species_of(seat)])


MEASURES = Measures(
    tracks={
        "Creeples": State.living,
        "Species": lambda state, seat: len(state.species_of(seat)),
        "fossils": lambda state, seat: state.players[seat].fossil_record,
        "size": _largest,
        "Emotions": _emotions,
        # The Reservoirs are the same for every seat.
        "Oxygen": lambda state, seat: state.oxygen,
        "Clouds": lambda state, seat: state.clouds,
        "Atmosphere": lambda state, seat: state.atmosphere,
    },
    pieces={
        "Creeples": lambda state: [f"biome:{biome}" for biome, _ in state.standing],
        "disks": lambda state: [f"biome:{biome}" for biome in state.disks],
    },
    signs=(
        Sign("The {species} goes extinct", ("extinction",)),
        Sign("The {species} buries", ("burial",), place="biome"),
    ),
)
