"""Figures that show whether a game of Bios: Origins was a good one."""

from collections.abc import Iterable, Iterator

from ...core.steps import Step
from . import notation
from .kit import Kit
from .rules.scoring import scorable
from .state import State
from .terms import TRACKS

_MILANKOVITCH = {"J1a": "icehouse", "J1b": "ice age"}
# A cull is only ever a Eureka, never an Action.
HAPPENINGS = (
    *(v for v in notation.ACTIONS if v != "cull"),
    *notation.EVENTS,
    *_MILANKOVITCH.values(),
)


def best_disciplines(kit: Kit, state: State, seat: str) -> list[str]:
    """The Discipline of a player's final score, or those tied for it."""
    points = scorable(kit, state, state.players[seat])
    return [name for name, each in points.items() if each == max(points.values())]


def standings(state: State, seat: str) -> dict[str, int]:
    player = state.players[seat]
    return {
        "Cities": state.urbanization(player),
        "Foundations": len(player.foundations),
        "inventions": len(player.ideas),
        "Mysticism": player.mysticism,
        **{track: player.stages[track] for track in TRACKS},
    }


def happenings(kit: Kit, steps: Iterable[Step]) -> Iterator[str]:
    """Each Action taken and each event that struck, by its name in `HAPPENINGS`."""
    for step in steps:
        if step.rule == "F0c" and "row" in step.facts and "option" in step.facts:
            yield notation.side(str(step.facts["option"]))[0].action.verb
        elif step.rule == "E1" and "card" in step.facts:
            yield from (event.kind for event in kit.cards[str(step.facts["card"])].events)
        elif step.rule in _MILANKOVITCH and step.parent and step.parent.rule != step.rule:
            yield _MILANKOVITCH[step.rule]
