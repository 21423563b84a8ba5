"""What the drills of this game share."""

from collections.abc import Mapping
from typing import TypeAlias

from .....core.decisions import Reason
from .....core.sentences import listed
from .....core.tutoring import tutor
from .....core.tutoring.drilling import question
from ...kit import Kit
from ...state import Player, State
from ...terms import FACES
from ..trials import Trial

Moment: TypeAlias = tutor.Moment[State, Kit]

# This scenario starts with Metropolises, ships and Elders, which other games take long to reach.
AGE_OF_FAITH = ("age-of-faith", "era-iv")


def actor(moment: Moment) -> Player:
    """Whose step or decision this is, as they stood before it."""
    return moment.before.players[moment.seat or moment.before.seat]


def trial_of(moment: Moment) -> Trial:
    return Trial(moment.kit, moment.before, actor(moment).colour)


def mat(player: Player) -> str:
    return f"mat:{player.colour}"


def ranks(kit: Kit, cards: list[str], slot: str) -> list[int]:
    return sorted(kit.cards[card].rank for card in cards if kit.cards[card].type == slot)


def held(kit: Kit, player: Player, slot: str) -> str:
    """Such as "Culture 1 and 2 (suppressed)"."""
    told = [str(rank) for rank in ranks(kit, player.face_up, slot)]
    told += [f"{rank} (suppressed)" for rank in ranks(kit, player.suppressed, slot)]
    if not told:
        return f"no {slot.title()} card"
    return f"{slot.title()} of rank {listed(told)}"


def how_many_faces(
    prompt: str, answer: int, slips: Mapping[int, str], why: list[Reason], *marks: str
) -> tutor.Question:
    """Every count of the die's faces is a choice."""
    return question(prompt, (0, *FACES), answer, why, *marks, slips=dict(sorted(slips.items())))
