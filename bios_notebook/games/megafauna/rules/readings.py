"""What the Reservoirs and the latitude strip say just now."""

from typing import NamedTuple

from ....core.cratons import on_strip
from ..kit import Atmosphere, Clouds, Kit, Oxygen
from ..species import Species
from ..state import State
from ..terms import GREEN
from ..world import WAYS

TOOTH_AND_CLAW_ACTIONS = 2
SHIELD = 2


class Limit(NamedTuple):
    """A heart limit before any white shield: which heart, and the section that sets it."""

    organs: int
    heart: str
    rule: str


def oxygen_pieces(kit: Kit, state: State) -> int:
    """In a game with a plant, the green Creeples that are not in play stand for disks (K4)."""
    if not kit.alien:
        return state.oxygen
    out = sum(kit.creeples[GREEN][each.shape] - each.unborn for each in state.species_of(GREEN))
    return sum(kit.creeples[GREEN].values()) - out


def oxygen(kit: Kit, state: State) -> Oxygen:
    return kit.oxygen[min(oxygen_pieces(kit, state), len(kit.oxygen) - 1)]


def clouds(kit: Kit, state: State) -> Clouds:
    return kit.clouds[state.clouds]


def atmosphere(kit: Kit, state: State) -> Atmosphere:
    return kit.atmosphere[state.atmosphere]


def is_full(kit: Kit, state: State) -> bool:
    return state.atmosphere == len(kit.atmosphere) - 1


def action_maximum(kit: Kit, state: State, colour: str) -> int:
    if kit.tooth_and_claw:
        return TOOTH_AND_CLAW_ACTIONS
    if colour == GREEN:
        return atmosphere(kit, state).green_actions - state.rained
    return oxygen(kit, state).actions


def heart(kit: Kit, state: State, green: bool) -> Limit:
    if green:
        return Limit(clouds(kit, state).green_heart, "green heart", "D7c")
    return Limit(oxygen(kit, state).dark_heart, "dark heart", "D7b")


def heart_limit(kit: Kit, state: State, species: Species) -> Limit:
    """In the tooth and claw game this is the last roll, and 0 outside a mutagen."""
    if kit.tooth_and_claw:
        return Limit(state.progress.heart, "dark heart", "D7a")
    if species.haustorium is not None:
        return heart(kit, state, species.haustorium == 0)._replace(rule="D7f")
    return heart(kit, state, species.colour == GREEN)


def shield(species: Species) -> int:
    return SHIELD * species.organs("white")


def is_humid(kit: Kit, state: State, latitude: int) -> bool:
    return kit.tooth_and_claw or kit.alien or on_strip(latitude) in kit.humid[state.strip]


def winds(kit: Kit, state: State, latitude: int) -> tuple[str, ...]:
    """The sides toward which the Wind blows in this Latitude."""
    if state.windy:
        return tuple(WAYS)
    if kit.tooth_and_claw or kit.planet == "Venus":
        return ("west",)
    return (kit.wind[latitude],) if latitude in kit.wind else ()


def wind_rule(kit: Kit, state: State) -> str:
    if state.windy:
        return "F5c"
    return "F5a" if kit.tooth_and_claw else "K7d" if kit.alien else "F5b"


def skeletal_number(kit: Kit, species: Species) -> int:
    own = species.haustorium
    return kit.skeletal[species.colour] if own is None else own


def has_water(state: State) -> bool:
    """Whether a planet with a plant still has a sea."""
    return "white" in state.disks.values()
