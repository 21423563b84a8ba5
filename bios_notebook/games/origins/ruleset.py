"""Bios: Origins, as the core sees it."""

from collections.abc import Container, Mapping
from pathlib import Path
from random import Random

from ...core.chance import shuffled
from ...core.copying import share_equal, share_fields
from ...core.decisions import Ask
from ...core.drawing.scene import Scene
from ...core.play import Flow
from ...core.ruleset import Json, Result, Ruleset, Setup, random_bot
from ...core.targets import PLAYER
from . import invariants, positions
from .bots.features import features
from .bots.greedy import greedy
from .catalogue import CATALOGUE
from .kit import SETS, Kit
from .rules import scoring, setup, turn
from .state import Play, Player, State
from .terms import COLOURS
from .variants import PLAYERS, VARIANTS

# The pairs that C2a advises for two players.
_OPPOSITE = {"Black": "Green", "Green": "Black", "White": "Orange", "Orange": "White"}


class Origins(Ruleset[State, Kit]):
    name = "origins"
    title = "Bios: Origins"
    blurb = "Lead a human species from its first words to the modern world."
    folder = Path(__file__).parent
    players = PLAYERS
    setup_rule = "C2"
    seat_names = COLOURS
    variants = VARIANTS
    bots = {"random": random_bot, "greedy": greedy}  # noqa: RUF012 (a Mapping, never changed)
    component_sets = tuple(SETS)
    catalogue = CATALOGUE
    deck_columns = ("epoch", "deck")
    rosters = {Player: PLAYER}  # noqa: RUF012
    turn_cap = 400

    def seats(self, players: int, seed: int, variants: tuple[str, ...]) -> tuple[str, ...]:
        colours = shuffled(seed, "colours", COLOURS)
        if players == 1:
            return (COLOURS[0],)
        return (colours[0], _OPPOSITE[colours[0]]) if players == 2 else tuple(colours[:players])

    def kit(self, setup: Setup) -> Kit:
        return Kit(setup)

    def unboxed(self, kit: Kit) -> State:
        return setup.unboxed(kit)

    def phase(self, play: Play) -> Flow[None]:
        return turn.play_phase(play)

    def features(self, kit: Kit, state: State, seat: str) -> Mapping[str, float]:
        return features(kit, state, seat)

    def share(self, after: State, start: State) -> None:
        share_equal(after.players, start.players)
        share_fields(after, start, "players", "market", "progress")

    def redeal(self, kit: Kit, state: State, knowers: Container[str | None], dice: Random) -> None:
        state.stacked = ()

    def result(self, kit: Kit, state: State) -> Result:
        return scoring.result(kit, state)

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
