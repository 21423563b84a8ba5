"""What a finished game of Bios: Megafauna leaves to a campaign (C6), as plain data.

A game with the `campaign` variant carries it in its setup, as `components["legacy"]`, so saves,
codes and positions hold it. It states only how that game ended: the rules of `rules/campaign.py`
draw every conclusion, and ask where there is a choice. `data/legacy.toml` is an example.

Hexes are named as in `core.cratons`: "Siberia 3", "Siberia centre". This module is imported on
first use, since pydantic is slow to load.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ...core.cratons import CRATONS, HEX_CELLS, HUMID_LATITUDES
from ...core.errors import BiosError, IllegalChoice, unknown
from ...core.stored.schemas import Count, Strict, validated
from .cratons import centre_at
from .layout import is_continent

Shape = Literal["archetype", "armored", "burrower", "flyer", "swimmer"]
_EMOTIONS_OF_LANGUAGE = 3


class Placed(Strict):
    """A craton's centre. `east` counts half hexes, from any point of its own landmass."""

    craton: str
    latitude: Annotated[int, Field(ge=-5, le=12, strict=True)]
    east: Annotated[int, Field(ge=-24, le=24, strict=True)] = 0


class Species(Strict):
    """A living Species: how many Emotions it has, and whether it holds any tool."""

    shape: Shape
    emotions: Count = 0
    tool: bool = False


class Lineage(Strict):
    """One player.

    score: the final victory points.
    chits: victory chits from games before Megafauna. Those for Megafauna follow from the scores.
    actions: the action maximum at the end, from the Oxygen or, for a plant, the Atmosphere.
    language: the Shape that first gained language, if any did.
    species: those still living, which is none for a Lazarus.
    hexes: where any of the player's Creeples stood. For a shelf, give the hex that it adjoins.
    """

    score: Count
    chits: Count = 0
    actions: Annotated[int, Field(ge=1, le=4, strict=True)]
    language: Shape | Literal[""] = ""
    species: list[Species] = Field(default_factory=list)
    hexes: list[str] = Field(default_factory=list)

    def of_shape(self, shape: str) -> Species:
        """One that died out after gaining language is known to have had the Emotions for it."""
        lost = {"shape": shape, "emotions": _EMOTIONS_OF_LANGUAGE * (shape == self.language)}
        return next((s for s in self.species if s.shape == shape), Species.model_validate(lost))


class Legacy(Strict):
    """The planet, and the players by colour. Every seat of the new game must be among them.

    landmasses: from west to east, each a lone craton or the cratons of one Continent.
    strip: the last latitude strip, or "" if that game used none.
    disks: by hex, the colour of its disk. Offshore disks are left out.
    raindance: whether green Creeples were the vegetation, as on Mars and Venus. A white disk
        is then a sea, and K5 converts the map.
    plants: in such a game, by hex, the Shape of its plant (or else of any green Creeple there).
    runaway: whether it ended in a runaway greenhouse.
    """

    format: Literal[1] = 1
    landmasses: Annotated[list[Annotated[list[Placed], Field(min_length=1)]], Field(min_length=1)]
    strip: str = ""
    disks: dict[str, Literal["black", "white", "green"]] = Field(default_factory=dict)
    raindance: bool = False
    plants: dict[str, Shape] = Field(default_factory=dict)
    runaway: bool = False
    players: dict[Literal["Black", "White", "Orange", "Green"], Lineage]

    @property
    def cratons(self) -> list[str]:
        return [placed.craton for landmass in self.landmasses for placed in landmass]

    @property
    def planet(self) -> str:
        return CRATONS[self.cratons[0]].planet

    def lineage(self, colour: str) -> Lineage:
        return next(each for name, each in self.players.items() if name == colour)

    def outscored(self, colour: str) -> int:
        return sum(each.score < self.lineage(colour).score for each in self.players.values())

    def chits(self, colour: str) -> int:
        """Victory chits from all the earlier games (C6j)."""
        return self.lineage(colour).chits + self.outscored(colour)


def _misfits(landmass: list[Placed]) -> Iterator[str]:
    names = " and ".join(placed.craton for placed in landmass)
    cells = [
        (placed.east + across, placed.latitude + down)
        for placed in landmass
        for across, down in HEX_CELLS.values()
    ]
    if len({sum(cell) % 2 for cell in cells}) > 1:
        yield f"{names} are off the grid: east + latitude must be even for all or odd for all."
    elif len(set(cells)) < len(cells):
        yield f"{names} overlap. Move them apart."
    elif not is_continent(centre_at(placed.east, placed.latitude) for placed in landmass):
        yield f"{names} are too far apart for one Continent. List them as separate landmasses."


def _mistakes(legacy: Legacy, seats: tuple[str, ...]) -> Iterator[str]:
    for name, count in Counter(legacy.cratons).items():
        if count > 1:
            yield f"{name} is listed twice. List each craton once."
    if len({CRATONS[name].planet for name in legacy.cratons}) > 1:
        yield "Its cratons are from different planets. Keep those of one."
    for landmass in legacy.landmasses:
        yield from _misfits(landmass)
    if not legacy.raindance and (legacy.plants or legacy.planet != "Earth"):
        yield "Plants, Mars and Venus belong to a raindance game. Set raindance to true."
    for colour, lineage in legacy.players.items():
        if len({each.shape for each in lineage.species}) < len(lineage.species):
            yield f"{colour} has two Species of one Shape. List each Shape once."
    for seat in seats:
        if seat not in legacy.players:
            played = list(legacy.players)
            yield f"{seat} did not play, and players keep their colours (C6). Seat only {played}."


def _check_names(legacy: Legacy) -> None:
    for name in legacy.cratons:
        if name not in CRATONS:
            raise unknown("craton", name, CRATONS)
    if legacy.strip and legacy.strip not in HUMID_LATITUDES:
        raise unknown("latitude strip", legacy.strip, HUMID_LATITUDES)
    known = [name for craton in legacy.cratons for name in CRATONS[craton].terrain]
    held = (name for lineage in legacy.players.values() for name in lineage.hexes)
    for name in (*legacy.disks, *legacy.plants, *held):
        if name not in known:
            raise unknown("hex of the legacy's cratons called", name, known)


def read(data: object, seats: tuple[str, ...]) -> Legacy:
    """The record, checked. A world that cannot go on is an `IllegalChoice` under C6."""
    legacy = validated(Legacy, data, "The legacy")
    _check_names(legacy)
    if mistakes := list(_mistakes(legacy, seats)):
        raise BiosError(f"The legacy is not valid. {' '.join(mistakes)}")
    survivors = any(lineage.species for lineage in legacy.players.values())
    if legacy.runaway or not survivors:
        cause = "ended in a runaway greenhouse" if legacy.runaway else "left no Species alive"
        message = f"The campaign cannot go on (C6): Bios: Megafauna {cause}. Start a new world."
        raise IllegalChoice(message, "C6")
    return legacy
