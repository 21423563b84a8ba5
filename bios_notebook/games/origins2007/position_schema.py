"""The shape of a position. Imported on first use, since pydantic is slow to load."""

from typing import Annotated, Literal

from pydantic import Field

from ...core.stored.schemas import Count, Strict

# So many of the player's own colour, or the colour of each.
Elders = Annotated[int, Field(ge=0, le=24, strict=True)] | list[str]
Letter = Literal["", "A", "C", "H", "N", "P"]
Numeral = Literal["I", "II", "III", "IV"]


class PlayerEntry(Strict):
    species: Letter
    identity: Letter
    brain: list[str]
    era: Annotated[int, Field(ge=1, le=5, strict=True)]
    golden: bool
    footprint: Count
    metallurgy: Count
    maritime: Count
    energy: Count
    immunology: Count
    innovation: Count
    population: Count
    producers: Elders
    consumers: Elders
    migrants: list[str]
    metropolises: list[str]
    hand: list[str]
    discards: list[str]
    repertoire: list[str]
    suppressed: list[str]
    spent: list[str]
    master: str
    oil_rights: list[str]
    promised: list[str]


class ThisTurnEntry(Strict):
    drawn: list[str]
    silverbacks: Count
    revolutions: Count
    utopias: Count
    locution: bool
    elections: bool


class Position(Strict):
    turn: Count
    phase: Literal[
        "setup",
        "innovation",
        "catastrophes",
        "cards",
        "stability",
        "population",
        "sieges",
        "starvation",
        "over",
    ]
    seat: str
    players: dict[str, PlayerEntry]
    climate: list[str]
    extinct: list[str]
    in_play: str
    gone: list[str]
    burnt: list[str]
    reshuffles: Count
    bombed: Annotated[int, Field(ge=0, le=99, strict=True)]
    card_loss: Annotated[int, Field(ge=0, le=99, strict=True)]
    ended: bool
    stacked: list[str]
    dice: list[Annotated[int, Field(ge=1, le=6, strict=True)]]
    this_turn: ThisTurnEntry
    decks: dict[Numeral, list[str]] = Field(default_factory=dict)
    piles: dict[Numeral, list[str]] = Field(default_factory=dict)
