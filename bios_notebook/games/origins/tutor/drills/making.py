"""What the drills of this game share."""

from typing import TypeAlias

from .....core.tutoring import tutor
from ...kit import Kit
from ...state import Player, State

Moment: TypeAlias = tutor.Moment[State, Kit]

ADVANCED = ("advanced",)


def actor(moment: Moment) -> Player:
    """Whose step or decision this is, as they stood before it."""
    return moment.before.players[moment.seat or moment.before.seat]


def tableau(player: Player) -> str:
    return f"tableau:{player.colour}"
