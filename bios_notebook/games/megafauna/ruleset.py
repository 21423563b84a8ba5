"""Bios: Megafauna, as the core sees it."""

from collections.abc import Container, Mapping
from pathlib import Path
from random import Random

from ...core.chance import shuffled
from ...core.copying import share_fields
from ...core.decisions import Ask
from ...core.drawing.scene import Scene
from ...core.play import Flow
from ...core.ruleset import Json, Result, Ruleset, Setup, random_bot
from ...core.targets import Roster
from . import invariants, positions
from .bots.features import features
from .bots.greedy import greedy
from .catalogue import CATALOGUE
from .kit import SETS, Kit
from .rules import setup, tally, turn
from .species import Species
from .state import Play, State
from .terms import ANIMALS, COLOURS, GREEN
from .variants import PLANETS, PLAYERS, VARIANTS

_SPECIES = Roster("Species", lambda species: species.name, lambda _, state: state.species)


class Megafauna(Ruleset[State, Kit]):
    name = "megafauna"
    title = "Bios: Megafauna"
    blurb = "Evolve plants and animals on drifting continents, and outlast the mass extinctions."
    folder = Path(__file__).parent
    players = PLAYERS
    setup_rule = "C1c"
    seat_names = COLOURS
    variants = VARIANTS
    bots = {"random": random_bot, "greedy": greedy}  # noqa: RUF012 (a Mapping, never changed)
    component_sets = tuple(SETS)
    catalogue = CATALOGUE
    deck_columns = ("colour", "deck")
    rosters = {Species: _SPECIES}  # noqa: RUF012
    turn_cap = 20

    def seats(self, players: int, seed: int, variants: tuple[str, ...]) -> tuple[str, ...]:
        if PLANETS.keys().isdisjoint(variants):
            return tuple(shuffled(seed, "colours", COLOURS)[:players])
        plays_plant = "plant-protagonist" in variants or "venus-plant-vs-animal" in variants
        return (*[GREEN] * plays_plant, *shuffled(seed, "colours", ANIMALS))[:players]

    def kit(self, setup: Setup) -> Kit:
        return Kit(setup)

    def unboxed(self, kit: Kit) -> State:
        return setup.unboxed(kit)

    def phase(self, play: Play) -> Flow[None]:
        return turn.play_phase(play)

    def features(self, kit: Kit, state: State, seat: str) -> Mapping[str, float]:
        return features(kit, state, seat)

    def share(self, after: State, start: State) -> None:
        share_fields(after, start, "players", "piles", "cubes", "standing", "disks", "display")

    def redeal(self, kit: Kit, state: State, knowers: Container[str | None], dice: Random) -> None:
        state.stacked, state.rolls = (), ()

    def turns_in_a_round(self, kit: Kit) -> int:
        return 1

    def result(self, kit: Kit, state: State) -> Result:
        return tally.result(kit, state)

    def describe(self, kit: Kit, state: State) -> Json:
        return positions.describe(state)

    def draft(self, kit: Kit, stated: Json, base: State) -> State:
        return positions.draft(kit, stated, base)

    def objections(self, kit: Kit, state: State) -> list[str]:
        return invariants.faults(kit, state) or invariants.unrest(kit, state)

    def faults(self, kit: Kit, state: State) -> list[str]:
        return invariants.faults(kit, state)

    def scene(self, kit: Kit, state: State, ask: Ask | None, viewer: str | None) -> Scene:
        from .scene import describe

        return describe(kit, state, ask, viewer)
