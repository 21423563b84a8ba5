"""The box as one setup uses it: the components, and which rules are switched on."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...core.decisions import Option
from ...core.errors import BiosError, IllegalChoice
from ...core.kits import BaseKit
from ...core.ruleset import Json, Setup
from . import board, map_sheets, notation
from .board import Board, Laid, Tile
from .cards import CHALLENGES, IDEAS, piles_of
from .catalogue import CATALOGUE
from .cratons import with_cratons
from .notation import ELDER_ACTIONS, ELDER_ACTIONS_ON_A_CARD, TRANSACTIONS, Activity, Icon
from .terms import DISCIPLINES, LOWER_ROW, UPPER_ROW
from .variants import TILED

if TYPE_CHECKING:
    from .legacy import Legacy

# Saves name the set that they were played with, so a released set stays here.
SETS = {"stand-in-1": Path(__file__).parent / "data"}


@dataclass(frozen=True, slots=True)
class Space:
    """A space of the Philosophy diagram."""

    name: str
    crisis: str
    inner: str | None = None
    favours: str | None = None
    shuts_down: str | None = None
    condemns: str | None = None
    source: str = "stand-in"


class Supply(NamedTuple):
    pawns: int
    migrants: int
    cities: int
    climate_chits_of_a_pair: int
    yrr_hex_chits: int


@cache
def _map(folder: Path, name: str) -> Board:
    if name == "waterworld":
        return _map(folder, "archipelago").flooded()
    return board.read(folder / "maps" / f"{name}.json")


def _map_name(variants: frozenset[str]) -> str:
    if "waterworld" in variants:
        return "waterworld"
    if "custom-map" in variants:
        return "archipelago"
    on_cratons = "cratons" in variants or "campaign" in variants
    return "hexfield" if on_cratons and "campaign-earth" not in variants else "earth"


def _legacy(folder: Path, setup: Setup) -> "Legacy | None":
    if "campaign" not in setup.variants:
        if "legacy" in setup.components:
            raise BiosError("Only a campaign starts from a legacy. Add the variant 'campaign'.")
        return None
    from .legacy import read

    stand_in = tomllib.loads((folder / "legacy.toml").read_text(encoding="utf-8"))
    legacy = read(setup.components.get("legacy", stand_in), setup.seats)
    for name in ("campaign-tiles", "campaign-earth"):
        if legacy.raindance and name in setup.variants:
            told = f"A raindance world has its own conversion (K5). Leave out {name!r}."
            raise IllegalChoice(told, "K5")
    return legacy


@lru_cache(maxsize=1024)
def _options(
    row: str, printed: tuple[Activity, ...], unused: frozenset[str]
) -> tuple[Option[Activity], ...]:
    kept = dict.fromkeys(
        each if each.consequent and each.consequent.verb not in unused else Activity(each.action)
        for each in printed
        if each.action.verb not in unused
    )
    return tuple(
        Option(str(each), each, f"activity:{row}:{each.action}", each.action.rule) for each in kept
    )


class Kit(BaseKit):
    def __init__(self, setup: Setup) -> None:
        folder = SETS[setup.component_set]
        super().__init__(setup, folder, CATALOGUE)
        tables, variants = self.tables, self.variants
        self.advanced = "advanced" in variants
        self.solitaire = "solitaire" in variants
        self.cooperative = "cooperative" in variants
        self.allied = self.solitaire or self.cooperative
        self.yrr = "yrr" in variants
        self.waterworld = "waterworld" in variants
        self.at_random = not variants.isdisjoint(("random-map", "random-cratons"))
        self.legacy = _legacy(folder, setup)
        self.legacy_is_stand_in = "legacy" not in setup.components
        self.milankovitch = self.advanced and len(self.seats) > 2
        self.first_dispersal = "first-dispersal" in variants or (
            self.solitaire and variants.isdisjoint(("short-deck", "medium-deck"))
        )

        self.map = _map(folder, _map_name(variants))
        self.classic = _map_name(variants) == "earth"
        if self.classic:
            self.map = map_sheets.earth(self.contents, self.map)
        self.faces = self.contents.made(map_sheets.HEX_CHITS)
        self.lays_hex_chits = self._lays_hex_chits()
        self.cards = self.contents.made(CHALLENGES, IDEAS)
        self.piles = piles_of(self.cards.values())
        self.supply = Supply(*(tables["supply"][name] for name in Supply._fields))
        if self.legacy:
            self.supply = self.supply._replace(migrants=tables["supply"]["creeples"])
        self.philosophy = {space["name"]: Space(**space) for space in tables["philosophy"]}
        self.ways_in = {name: self._way_in(name) for name in self.philosophy}
        self.crowns: list[str] = tables["crowns"]["disciplines"]
        self.brain: list[int] = tables["brain"][
            "first_dispersal" if self.first_dispersal or self.legacy else "standard"
        ]
        self.challenges: list[int] = tables["challenges"][self._deck_line()][str(len(self.seats))]
        self.environment_needed: dict[str, int] = tables["placard"]["environment"]
        self.tracks = {name: self._stages(track) for name, track in tables["tracks"].items()}
        self.bonus_at = {name: t.get("bonus_at", ()) for name, t in tables["tracks"].items()}
        # Terrain -> the track and Stage from which Migrants pass it.
        self.opened_by: dict[str, tuple[str, int]] = {
            terrain: (name, stage)
            for name, track in tables["tracks"].items()
            for terrain, stage in track.get("opens", {}).items()
        }
        self._unused = [self._unused_icons(on_a_card=each) for each in (False, True)]
        self._rows: dict[tuple[str, str], tuple[Option[Activity], ...]] = {}

    def _way_in(self, space: str | None) -> frozenset[str]:
        """A space of the Philosophy diagram, and those between it and the centre."""
        return self._way_in(self.philosophy[space].inner) | {space} if space else frozenset()

    def _lays_hex_chits(self) -> bool:
        alien = self.legacy is not None and self.legacy.planet != "Earth"
        return alien or (self.yrr and self.classic) or not self.variants.isdisjoint(TILED)

    def board(self, cratons: Iterable[Laid], tiles: Iterable[Tile]) -> Board:
        """The printed map with these pieces on it."""
        cratons, tiles = tuple(cratons), tuple(tiles)
        tiled = self.map.with_tiles(tiles, self.faces) if tiles else self.map
        return with_cratons(self.map, tiled, cratons) if cratons else tiled

    def _deck_line(self) -> str:
        short = not self.advanced or "short-deck" in self.variants
        line = "first_dispersal" if self.first_dispersal else "basic" if short else "advanced"
        return f"allied_{line}" if self.allied else line

    def _stages(self, track: Json) -> tuple[int, ...]:
        stages = track["stages"]
        consecutive = "consecutive-stages" in self.variants
        return tuple(range(stages[0], stages[-1] + 1) if consecutive else stages)

    def _unused_icons(self, *, on_a_card: bool) -> frozenset[str]:
        unused: set[str] = set()
        if self.solitaire or not self.advanced:
            unused.update(TRANSACTIONS, ELDER_ACTIONS, ELDER_ACTIONS_ON_A_CARD if on_a_card else ())
        return frozenset(unused if self.solitaire or self.advanced else unused | {"cull"})

    def uses(self, icon: Icon, row: str = LOWER_ROW) -> bool:
        """Whether this game plays the icon in that row (C1a, C7)."""
        return icon.verb not in self._unused[row != LOWER_ROW]

    def species(self, colour: str) -> str:
        return str(self.tables["species"][colour][self.first_dispersal])

    def printed_row(self, row: str, discipline: str) -> tuple[Activity, ...]:
        """All that a card's side or a placard row shows."""
        placard = self.tables["placard"]
        assert discipline in DISCIPLINES
        if row == LOWER_ROW:
            return notation.side(placard["lower"])
        if row == UPPER_ROW:
            return notation.side(placard["advanced" if self.advanced else "basic"][discipline])
        return self.cards[row].sides[discipline]

    def row(self, row: str, discipline: str) -> tuple[Option[Activity], ...]:
        """A row's options, without the icons that this game leaves out."""
        options = self._rows.get((row, discipline))
        if options is None:
            options = _options(
                row, self.printed_row(row, discipline), self._unused[row != LOWER_ROW]
            )
            self._rows[row, discipline] = options
        return options
