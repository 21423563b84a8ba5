"""The box as one setup uses it: the components, and which rules are switched on."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ...core.errors import IllegalChoice
from ...core.kits import BaseKit
from ...core.ruleset import Json, Setup
from .cards import EVENTS, MUTATIONS
from .catalogue import CATALOGUE, CRATON_SHEET, STRIPS
from .terms import CARNIVORE, EVENT_DECKS, GREEN, HERBIVORE, PLANT, ROWS, SHAPES
from .variants import PLANETS, SOLITAIRES

# Saves name the set that they were played with, so a released set stays here.
SETS = {"stand-in-1": Path(__file__).parent / "data"}
# Against the plant's skeletal number, every animal colour plays alike.
_PARASITE = "Black"


class Terrain(NamedTuple):
    source: str
    entry: Mapping[str, int] = {}
    habitable: tuple[str, ...] = ()
    roadrunner: str = ""


class Oxygen(NamedTuple):
    percent: int
    actions: int
    dark_heart: int
    microbe: bool
    conflagration: bool


class Clouds(NamedTuple):
    albedo: str
    green_heart: int
    precipitation: bool
    cloud_covered: bool


class Atmosphere(NamedTuple):
    strip: str
    deck: str
    green_actions: int


class Plant(NamedTuple):
    name: str
    from_water: list[int]
    roadrunner: str


def _check_seats(seats: tuple[str, ...], variants: frozenset[str]) -> None:
    plays_plant = not variants.isdisjoint(("plant-protagonist", "venus-plant-vs-animal"))
    if plays_plant and GREEN not in seats:
        raise IllegalChoice("In this game the plant is a player (K0a). Seat Green.", "K0a")
    if not plays_plant and GREEN in seats and not variants.isdisjoint(PLANETS):
        raise IllegalChoice(
            "In this game Green is the semi-automated plant, and no seat (K0b). "
            "Choose from Orange, Black and White.",
            "K0b",
        )


class Kit(BaseKit):
    """`alien` marks the games with a plant, on whichever planet: solitaire and Venus."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, SETS[setup.component_set], CATALOGUE)
        tables = self.tables
        self.mutations = self.contents.made(MUTATIONS)
        self.events = self.contents.made(EVENTS)
        # Each latitude strip's humid latitudes.
        self.humid = self.contents.made(STRIPS)
        self.piles = {
            row: tuple(name for name, card in self.mutations.items() if card.row == row)
            for row in ROWS
        }
        self.decks = {
            deck: tuple(name for name, card in self.events.items() if card.deck == deck)
            for deck in EVENT_DECKS
        }
        self.comet: str = tables["comet"]
        self._choose_rules()
        self._read_tables(tables)
        self._count_pieces(tables)

    def _choose_rules(self) -> None:
        variants = self.variants
        _check_seats(self.seats, variants)
        self.tooth_and_claw = "tooth-and-claw" in variants
        self.last_era = 3 if "long-game" in variants else 2
        self.alien = not variants.isdisjoint(PLANETS)
        self.planet = next((PLANETS[name] for name in PLANETS if name in variants), "Earth")
        self.solitaire = not variants.isdisjoint(SOLITAIRES)
        self.plant_vs_animal = "venus-plant-vs-animal" in variants
        self.automated = self.alien and GREEN not in self.seats
        unseated = (GREEN,) if self.automated else (_PARASITE,) if self.solitaire else ()
        self.colours = (*self.seats, *unseated)
        self.levels = (PLANT, HERBIVORE, CARNIVORE) if self.alien else (HERBIVORE, CARNIVORE)
        # By Trophic Level, the one that it eats and the one that eats it.
        chain: list[str | None] = [None, *self.levels, None]
        self.below = dict(zip(self.levels, chain[:-2], strict=True))
        self.above = dict(zip(self.levels, chain[2:], strict=True))
        self.cratons = {
            name: craton
            for name, craton in self.contents.made(CRATON_SHEET).items()
            if craton.planet == self.planet
            and (craton.home in self.seats or not self.tooth_and_claw)
        }
        self.printed = {n: kind for c in self.cratons.values() for n, kind in c.terrain.items()}

    def _read_tables(self, tables: Json) -> None:
        self.terrain = {name: Terrain(**entry) for name, entry in tables["terrain"].items()}
        self.oxygen = [Oxygen(*row) for row in tables["oxygen"]["rows"]]
        self.clouds = [Clouds(*row) for row in tables["clouds"]["rows"]]
        self.atmosphere = [Atmosphere(*row) for row in tables["atmosphere"]["rows"]]
        self.costs: list[list[int]] = tables["costs"]["by_emotions"]
        self.raft_cost: dict[str, int] = tables["rafting"]["cost"]
        self.skeletal: dict[str, int] = tables["skeletal"]["numbers"]
        self.wind = {row: way for way in ("east", "west") for row in tables["wind"][way]}
        self.plants = {s: Plant(**tables["plants"][s]) for s in SHAPES if s in tables["plants"]}
        # Each tool card's two faces, and the Shape that each face hunts.
        self.tools: dict[str, list[str]] = {" / ".join(f): f for f in tables["tools"]["cards"]}
        self.hunts: dict[str, str] = tables["tools"]["hunts"]
        self.olympus_mons: str = tables["solitaire"]["olympus_mons"]

    def _count_pieces(self, tables: Json) -> None:
        supply, solitaire = tables["supply"], tables["solitaire"]
        self.cubes: dict[str, int] = supply["cubes"]
        self.disks: dict[str, int] = supply["disks"]
        self.creeples = {each: dict.fromkeys(SHAPES, supply["creeples"]) for each in self.colours}
        if self.tooth_and_claw:
            self.disks = dict.fromkeys(self.disks, 0)
        elif self.alien:
            self.disks = solitaire["mars_disks" if self.planet == "Mars" else "disks"]
            plant = solitaire["automated_plant" if self.automated else "played_plant"]
            self.creeples[GREEN] = dict.fromkeys(SHAPES, 0) | plant

    def is_horror_plant(self, colour: str) -> bool:
        return colour == GREEN and not self.tooth_and_claw

    def is_automated(self, colour: str) -> bool:
        return self.automated and colour == GREEN
