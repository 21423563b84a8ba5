"""What experiments follow in a game of Bios: Origins."""

from collections.abc import Callable, Mapping

from ...core.measures import Measures, Sign
from ...core.steps import Fact
from . import notation
from .kit import Kit
from .rules.scoring import scorable
from .state import State
from .terms import TRACKS

# A cull is only ever a Eureka, never an Action.
_ACTIONS = tuple(verb for verb in notation.ACTIONS if verb != "cull")


def _stage(track: str) -> Callable[[State, str], int]:
    return lambda state, seat: state.players[seat].stages[track]


def _best_disciplines(kit: Kit, state: State, seat: str) -> list[str]:
    """The Discipline of a player's final score, or those tied for it."""
    points = scorable(kit, state, state.players[seat])
    return [name for name, each in points.items() if each == max(points.values())]


def _action(kit: Kit, facts: Mapping[str, Fact]) -> list[str]:
    return [notation.side(str(facts["option"]))[0].action.verb]


def _events(kit: Kit, facts: Mapping[str, Fact]) -> list[str]:
    return [event.kind for event in kit.cards[str(facts["card"])].events]


MEASURES = Measures(
    tracks={
        "Cities": lambda state, seat: state.urbanization(state.players[seat]),
        "Foundations": lambda state, seat: len(state.players[seat].foundations),
        "inventions": lambda state, seat: len(state.players[seat].ideas),
        "Mysticism": lambda state, seat: state.players[seat].mysticism,
        **{track: _stage(track) for track in TRACKS},
    },
    pieces={
        "Cities": lambda state: [f"hex:{name}" for name in state.cities],
        "Migrants": lambda state: [f"spot:{name}" for name in state.migrants],
    },
    signs=(
        Sign('takes the option "{option}"', _ACTIONS, _action),
        Sign("The events of {card} strike", tuple(notation.EVENTS), _events),
        Sign("The world becomes an icehouse", ("icehouse",)),
        Sign("The world enters an ice age", ("ice age",)),
        Sign("City in {hex} is destroyed", ("City destroyed",), place="hex"),
        Sign("Migrant on {spot} is destroyed", ("Migrant destroyed",), place="spot"),
    ),
    wins_by={"Discipline": _best_disciplines},
)
