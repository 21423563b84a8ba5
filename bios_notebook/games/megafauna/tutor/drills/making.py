"""What the drills of this game share.

Good bots only do what works, so many drills ask "suppose that" of a position, and have the
engine answer for a move that nobody made.
"""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from .....core.sentences import listed
from .....core.tutoring import tutor
from ...kit import Kit
from ...notation import Event
from ...species import Species
from ...state import State
from ...terms import ORGANS

Moment: TypeAlias = tutor.Moment[State, Kit]

TOOTH_AND_CLAW = ("tooth-and-claw",)


def about_to_act(moment: Moment) -> list[Species]:
    """At an "action" decision, the chooser's Species. Once a turn is often enough to look."""
    assert moment.ask and moment.ask.seat
    return [*moment.before.species_of(moment.ask.seat)] if moment.ask.facts["number"] == 1 else []


def event_of(moment: Moment) -> Event:
    assert moment.after.progress.event
    card, index = moment.after.progress.event
    return moment.kit.events[card].events[index]


def by_colour(cubes: Iterable[str]) -> str:
    counts = Counter(cubes)
    return listed([f"{counts[each]} {each}" for each in ORGANS if counts[each]] or ["none"])


def organs(species: Species) -> str:
    return by_colour(each for each in ORGANS for _ in range(species.organs(each)))


def basal_and_plus(species: Species) -> str:
    plus = [cube for each in species.mutations for cube in each.organs]
    told = f"Basal Organs: {by_colour(species.basal)}. Plus cubes: {by_colour(plus)}."
    monsters = [f"a {each.monster} monster" for each in species.mutations if each.monster]
    return told + (f" At size {species.size}, it also has {listed(monsters)}." if monsters else "")


def showing(*species: Species) -> list[str]:
    """The marks that open these Species' Tableaus, and point them out."""
    marks = (m for each in species for m in (f"tableau:{each.colour}", f"species:{each.name}"))
    return list(dict.fromkeys(marks))
