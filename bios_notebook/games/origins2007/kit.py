"""The box as one setup uses it: the components, and which rules are switched on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...core.kits import BaseKit
from ...core.ruleset import Json, Setup
from . import board, map_sheets
from .board import ANIMAL, PLANT, Board, Symbol
from .cards import IDEAS, PUBLIC
from .catalogue import CATALOGUE
from .notation import ERAS
from .terms import BACKS, COLOURS

if TYPE_CHECKING:
    from .legacy import Legacy
    from .rules.actions import Menu
    from .rules.ways import Ways

# Saves name the set that they were played with, so a released set stays here.
SETS = {"stand-in-1": Path(__file__).parent / "data"}


class Slot(NamedTuple):
    """What a Demography track reads while it holds so many units. Threshold 0 is a smiley."""

    units: int
    number: int
    source: str
    threshold: int = 0


class Domain(NamedTuple):
    title: str
    instinct: str
    source: str


class Species(NamedTuple):
    """A Brain map and its Demography. `innovation` and `population` are the starting units."""

    name: str
    ideology: str
    scores: list[str]
    covered: list[str]
    innovation: int
    population: int
    source: str


class Track(NamedTuple):
    start: int
    top: int
    source: str


class Ability(NamedTuple):
    track: str
    stage: int
    rule: str
    gives: str
    source: str

    @property
    def needs(self) -> str:
        return f"{self.track.title()} {self.stage}"


class Climate(NamedTuple):
    rolls: list[int]
    faces: list[str]
    source: str


@dataclass(frozen=True, slots=True)
class Row:
    """A row of a domestication table, read from the roll `least`. `advances` holds Bounds."""

    name: str
    source: str
    least: int | None = None
    needs: Mapping[str, int] = field(default_factory=dict)
    advances: Mapping[str, int] = field(default_factory=dict)
    fails: bool = False
    ferocious: bool = False
    disease: bool = False
    elder: bool = False


@cache
def _earth(folder: Path) -> Board:
    return board.read(folder / "maps" / "earth.json")


def _slots(rows: list[Json]) -> tuple[Slot, ...]:
    return tuple(sorted(Slot(**row) for row in rows))


class Kit(BaseKit):
    """`innovation[n]` and `population[n]` are what a track with n units reads."""

    def __init__(self, setup: Setup) -> None:
        folder = SETS[setup.component_set]
        super().__init__(setup, folder, CATALOGUE)
        self.map = map_sheets.earth(self.contents, _earth(folder))
        tables, variants = self.tables, self.variants
        self.legacy: Legacy | None = None
        if "legacy" in setup.components:
            from . import legacy

            self.legacy = legacy.read(setup)
        self.solitaire = "solitaire" in variants
        self.era_iv = "era-iv" in variants
        self.age_of_faith = "age-of-faith" in variants
        self.extinction = "always-extinction" in variants or (
            "no-extinction" not in variants and len(self.seats) < len(COLOURS)
        )
        # Whoever enters this era's dark age ends the game.
        self.final_era = 5 if self.era_iv else 4
        first_era = tables["age_of_faith"]["era"] if self.age_of_faith else 1
        self.eras = tuple(era for era in ERAS if first_era <= era < self.final_era)

        every_card = self.contents.made(IDEAS, PUBLIC)
        self.cards = {name: card for name, card in every_card.items() if card.era in self.eras}
        # The era of any card, or of a back.
        self.era_of = {name: card.era for name, card in self.cards.items()}
        self.era_of |= {back: era for era, back in BACKS.items()}

        self.units: int = tables["supply"]["units"]
        self.innovation = _slots(tables["demography"]["innovation"])
        self.population = _slots(tables["demography"]["population"])
        self.domains = {name: Domain(**each) for name, each in tables["brain"]["domains"].items()}
        self.adjacent_domains = {frozenset(each["between"]) for each in tables["brain"]["adjacent"]}
        self.species = {letter: Species(**each) for letter, each in tables["species"].items()}
        self.tracks = {name: Track(**each) for name, each in tables["tracks"].items()}
        self.abilities = {name: Ability(**each) for name, each in tables["abilities"].items()}
        self.golden_energy = {int(era): age["energy"] for era, age in tables["golden_ages"].items()}
        self.climate = {name: Climate(**each) for name, each in tables["climate"].items()}
        # What the rules have worked out from a player's stages, which seldom change.
        self.menus: dict[object, Menu] = {}
        self.ways: dict[object, Ways] = {}
        self.domestication = {
            name: tuple(Row(**row) for row in rows)
            for name, rows in tables["domestication"].items()
        }

    def table(self, symbol: Symbol) -> tuple[Row, ...]:
        """The domestication table on which a hex's symbol is rolled."""
        return self.domestication[symbol.resource or {ANIMAL: "animal", PLANT: "crop"}[symbol.kind]]

    def waits_in_pile(self, card: str) -> bool:
        """Whether the card is kept apart from its era's deck (20.0.1)."""
        return self.solitaire and self.cards[card].public
