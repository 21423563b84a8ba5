"""The shape of a position. Imported on first use, since pydantic is slow to load."""

# ruff: noqa: RUF012 (pydantic copies a default list for each model)
from typing import Annotated, Literal

from pydantic import Field

from ...core.stored.schemas import Count, Strict

Face = Annotated[int, Field(ge=1, le=6, strict=True)]
# The editor draws even an impossible position, and the sea between its cratons.
Offset = Annotated[int, Field(ge=-40, le=40)]
Organ = Literal["red", "yellow", "green", "blue", "white"]
Shape = Literal["archetype", "armored", "burrower", "flyer", "swimmer"]


class CratonEntry(Strict):
    """`east` is in half hexes from the landmass's first craton, which holds the Latitude Dice."""

    craton: str
    latitude: Offset = 4
    east: Offset = 0


class MutationEntry(Strict):
    """Unless they are given, the Organs and the monster are as printed."""

    card: str
    promoted: str = ""
    organs: list[Organ] | None = None
    monster: Organ | Literal[""] | None = None


class CreepleEntry(Strict):
    biome: str
    level: Literal["plant", "herbivore", "carnivore"] = "herbivore"


class ToolEntry(Strict):
    face: str
    card: str = ""


class HostEntry(Strict):
    card: str
    species: str


class SpeciesEntry(Strict):
    """A name alone will do for a Mutation (a card's, or an orientation's), a tool or a Creeple."""

    shape: Shape = "archetype"
    genotype: str = ""
    size: Face = 1
    basal: list[Organ] = []
    mutations: list[MutationEntry | str] = []
    personality: list[str] = []
    tools: list[ToolEntry | str] = []
    hosts: list[HostEntry] = []
    plants: list[str] = []
    herbivores: list[str] = []
    carnivores: list[str] = []
    endangered: list[CreepleEntry | str] = []
    newborn: Count = 0
    curious: Count = 0


class PlayerEntry(Strict):
    species: list[SpeciesEntry]
    fossil_tokens: Count
    fossils: list[str]
    language: Shape | Literal[""]
    has_lived: bool
    metamorphosed: bool
    latecomer: bool
    cheshire: list[MutationEntry | str]


class Position(Strict):
    turn: Count
    phase: Literal["setup", "events", "actions", "dispersal", "burial", "over"]
    seat: str
    order: list[str]
    medea: str
    landmasses: list[Annotated[list[CratonEntry], Field(min_length=1)] | CratonEntry | str]
    disks: dict[Literal["black", "white", "green"], list[str]]
    oxygen: Count
    clouds: Count
    carbon: Count
    vapour: Count
    lost_carbon: Count
    players: dict[str, PlayerEntry]
    display: dict[Literal["metabolic", "Darwin"], Annotated[list[str], Field(max_length=5)]]
    gone: list[str]
    borrowed: list[Organ]
    event: str
    biosphere: str
    drawn: list[str]
    reshuffled: list[Literal["too hot", "goldilocks", "too cold"]]
    windy: bool
    rained: bool
    ending: Literal["", "language", "runaway", "comet", "time", "dry", "extinct"]
    stacked: list[str]
    rolls: list[Face]
