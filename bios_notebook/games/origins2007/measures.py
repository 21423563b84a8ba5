"""What experiments follow in a game of Origins: How We Became Human."""

from collections.abc import Callable, Mapping

from ...core.measures import Measures, Sign
from ...core.steps import Fact
from .kit import Kit
from .state import State

_TRACKS = ("footprint", "energy", "metallurgy", "immunology", "maritime")


def _stage(track: str) -> Callable[[State, str], int]:
    return lambda state, seat: state.players[seat].stages[track]


def _species(kit: Kit, state: State, seat: str) -> list[str]:
    return [kit.species[state.players[seat].identity].name]


def _metropolis(kit: Kit, facts: Mapping[str, Fact]) -> list[str]:
    return ["Metropolis lost"] if "hex" in facts else []


def _migrant(kit: Kit, facts: Mapping[str, Fact]) -> list[str]:
    return ["Migrant lost"] if "spot" in facts else []


MEASURES = Measures(
    tracks={
        "era": lambda state, seat: state.players[seat].era,
        "Metropolises": lambda state, seat: list(state.metropolises.values()).count(seat),
        "Migrants": lambda state, seat: list(state.migrants.values()).count(seat),
        "Elders": lambda state, seat: state.players[seat].elders,
        **{track: _stage(track) for track in _TRACKS},
    },
    pieces={
        "Metropolises": lambda state: [f"hex:{name}" for name in state.metropolises],
        "Migrants": lambda state: [f"spot:{name}" for name in state.migrants],
    },
    signs=(
        Sign("becomes a Metropolis in {hex}", ("Metropolis founded",), place="hex"),
        Sign("{unit} is Lost", ("Metropolis lost",), _metropolis, "hex"),
        Sign("{unit} is Lost", ("Migrant lost",), _migrant, "spot"),
        Sign("is hunted to extinction", ("extinction",), place="hex"),
        Sign("{seat} is enslaved by", ("enslavement",)),
    ),
    wins_by={"species": _species},
)
