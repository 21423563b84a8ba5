"""Origins: How We Became Human, as the core sees it."""

from collections.abc import Container, Mapping
from pathlib import Path
from random import Random

from ...core.copying import share_equal, share_fields
from ...core.decisions import Ask
from ...core.drawing.scene import Scene
from ...core.play import Flow
from ...core.ruleset import Json, Result, Ruleset, Setup, random_bot
from ...core.targets import PLAYER, Roster
from . import invariants, positions
from .bots.features import features
from .bots.greedy import greedy
from .cards import Card
from .catalogue import CATALOGUE
from .kit import SETS, Kit
from .redeal import redeal
from .rules import scoring, setup, turn
from .state import Play, Player, State
from .terms import COLOURS
from .variants import PLAYERS, VARIANTS

_CARD = Roster("card", lambda card: card.name, lambda kit, _: kit.cards)


class Origins2007(Ruleset[State, Kit]):
    name = "origins2007"
    title = "Origins: How We Became Human"
    blurb = "Grow a brain and then a civilization, in the 2007 forerunner of Bios: Origins."
    folder = Path(__file__).parent
    players = PLAYERS
    setup_rule = "5.0.2"
    seat_names = COLOURS
    variants = VARIANTS
    bots = {"random": random_bot, "greedy": greedy}  # noqa: RUF012 (a Mapping, never changed)
    component_sets = tuple(SETS)
    catalogue = CATALOGUE
    deck_columns = ("era",)
    rosters = {Player: PLAYER, Card: _CARD}  # noqa: RUF012
    turn_cap = 600
    has_secrets = True

    def seen_by(self, kit: Kit, state: State, viewer: str | None) -> State:
        return state.seen_by(kit, viewer)

    def seats(self, players: int, seed: int, variants: tuple[str, ...]) -> tuple[str, ...]:
        return COLOURS[:players]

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
        share_fields(after, start, "players", "this_turn", "progress")
        share_fields(after, start, "decks", "piles", "migrants", "metropolises")

    def redeal(self, kit: Kit, state: State, knowers: Container[str | None], dice: Random) -> None:
        redeal(kit, state, knowers, dice)

    def result(self, kit: Kit, state: State) -> Result:
        return scoring.result(kit, state)

    def describe(self, kit: Kit, state: State) -> Json:
        return positions.describe(state)

    def draft(self, kit: Kit, stated: Json, base: State) -> State:
        return positions.draft(kit, stated, base)

    def objections(self, kit: Kit, state: State) -> list[str]:
        if state.phase == "setup":
            return []
        return invariants.faults(kit, state) or invariants.unrest(kit, state)

    def faults(self, kit: Kit, state: State) -> list[str]:
        return invariants.faults(kit, state)

    def scene(self, kit: Kit, state: State, ask: Ask | None, viewer: str | None) -> Scene:
        from .scene import describe

        return describe(kit, state, ask, viewer)
