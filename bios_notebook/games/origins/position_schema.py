"""The shape of a position. Imported on first use, since pydantic is slow to load."""

from typing import Annotated, Literal

from pydantic import Field

from ...core.stored.schemas import Count, Strict

Discipline = Literal["culture", "politics", "industry"]


class CityEntry(Strict):
    hex: str
    resource: str


class TileEntry(Strict):
    face: str
    on: str
    turn: Annotated[int, Field(ge=0, le=5)]


class CratonEntry(Strict):
    craton: str
    on: str
    swamps: list[str] = Field(default_factory=list)
    luxury: Annotated[int, Field(ge=0, le=6)] = 0
    war: str = ""
    work: str = ""


class PlayerEntry(Strict):
    crown: Annotated[int, Field(ge=0, le=4)]
    ruling: Discipline
    merfolk: bool
    shape: Literal["", "archetype", "armored", "burrower", "flyer", "swimmer"]
    emotions: Count
    vocabulary: Count
    free_will: Count
    mysticism: Count
    footprint: Count
    energy: Count
    metallurgy: Count
    immunology: Count
    maritime: Count
    information: Count
    migrants: list[str]
    cities: list[CityEntry]
    elders: list[str]
    emissaries: list[str]
    foundations: dict[Discipline, list[str]]
    ideas: list[str]
    dissidents: list[str]
    chits: dict[Discipline, Count]
    bellwethers: Annotated[int, Field(ge=0, le=3)]


class Position(Strict):
    turn: Count
    phase: Literal["setup", "challenge", "activities", "footprint", "last events", "over"]
    seat: str
    epoch: Annotated[int, Field(ge=1, le=4)]
    challenges_left: Count
    countdown: Count
    philosophy: str
    players: dict[str, PlayerEntry]
    market: dict[Discipline, Annotated[list[str], Field(max_length=3)]]
    climate: dict[Literal["sea", "ice", "desert", "jungle"], list[str]]
    tiles: list[TileEntry]
    cratons: list[CratonEntry]
    strip: str
    in_hand: str
    lore: list[str]
    gone: list[str]
    glimpsed: list[str]
    stacked: list[str]
