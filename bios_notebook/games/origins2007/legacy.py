"""What a finished game of Bios: Megafauna leaves to this one, as plain data.

A game carries it in its setup, as `components["legacy"]`. Imported on first use, since pydantic is
slow to load.
"""

from typing import Annotated, Literal

from pydantic import Field

from ...core.errors import BiosError, IllegalChoice
from ...core.ruleset import Setup
from ...core.sentences import listed
from ...core.stored.schemas import Strict, validated

Emotion = Literal["anger", "fear", "happiness", "jealousy", "curiosity"]


class Lineage(Strict):
    """One player's final score, and the Emotions of each living Species, by its name."""

    score: Annotated[int, Field(ge=0, strict=True)]
    species: dict[str, list[Emotion]]


class Legacy(Strict):
    format: Literal[1] = 1
    too_cold: bool
    players: dict[str, Lineage]


def read(setup: Setup) -> Legacy:
    legacy = validated(Legacy, setup.components["legacy"], "The legacy")
    if set(legacy.players) != set(setup.seats):
        raise BiosError(f"The legacy is for {listed(list(legacy.players))}. Seat just those.")
    if "age-of-faith" in setup.variants:
        told = "A campaign starts in Era I (N). Leave out 'age-of-faith'."
        raise IllegalChoice(told, "N")
    return legacy
