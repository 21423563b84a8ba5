"""The Bios: Earth campaign: the end of Bios: Megafauna becomes the start of a game of Origins.

This folder only says how that game ended. The next game's own setup draws the conclusions, step by
step, and asks the players wherever its book gives a choice.
"""

from collections.abc import Iterable, Mapping

from ...core.campaigns import Campaign, Way
from ...core.engine import Engine
from ...core.errors import IllegalChoice, spelled, unknown
from ...core.session import Session
from ...core.setups import Bots, new_setup, variant_names
from .. import find
from ..megafauna.kit import Kit
from ..megafauna.rules import readings
from ..megafauna.rules.events import LAST_ERA
from ..megafauna.state import State
from . import legacies

# Each game that can follow, with the section that says how.
SEQUELS = {"origins": "C6", "origins2007": "N"}
# The variants that a campaign needs. With every instinct covered, a 2007 player could never draw.
_NEEDED = {"origins": "campaign", "origins2007": "mercy-draw"}

_WAYS = (
    Way("Bios: Origins", "The basic game, on your continents as they ended.", "origins"),
    Way(
        "Bios: Origins, advanced",
        "The same, with inventions, trade and war.",
        "origins",
        ("advanced",),
    ),
    Way(
        "Bios: Origins, on hex chits",
        "Your continents are rebuilt from hex chits, as the book recommends.",
        "origins",
        ("campaign-tiles",),
    ),
    Way(
        "Origins: How We Became Human",
        "On the real Earth, with the instincts that your Emotions have opened.",
        "origins2007",
    ),
)


def _check_world(kit: Kit, state: State, to: str) -> None:
    section = SEQUELS[to]

    def refuse(why: str, fix: str = "Start a new world.", rule: str = section) -> IllegalChoice:
        return IllegalChoice(f"The campaign cannot go on ({rule}): {why}. {fix}", rule)

    if state.phase != "over":
        raise refuse("Bios: Megafauna is not finished", "Play it to its end first.")
    if state.ending == "runaway":
        raise refuse("the planet ended in a runaway greenhouse")
    if kit.alien and not readings.has_water(state):
        raise refuse("the planet has lost its seas", rule="K7c")
    if not any(state.species_of(seat) for seat in kit.seats):
        raise refuse("no player has a living Species")
    if to == "origins2007" and state.era < LAST_ERA and state.ending != "language":
        fix = "Play the variant 'long-game', or go on to Bios: Origins."
        raise refuse("this game starts only from the end of Era III", fix)


def _same_bots(earlier: Session, to: str, seats: Mapping[str, str]) -> dict[str, str]:
    ruleset, bots = find(to), earlier.engine.setup.bots
    known = ruleset.bot_names
    return {seats[seat]: bot if bot in known else ruleset.best_bot for seat, bot in bots.items()}


class BiosEarth(Campaign):
    ways = _WAYS

    def next_engine(
        self,
        earlier: Session,
        to: str,
        *,
        bots: Bots = None,
        variants: Iterable[str] | None = None,
        seed: int | None = None,
        house_rules: object = None,
        components: Mapping[str, object] | None = None,
    ) -> Engine:
        if not isinstance(to, str) or (to := spelled(to, SEQUELS)) not in SEQUELS:
            raise unknown("game to carry over to called", to, SEQUELS)
        kit, state, setup = earlier.engine.kit, earlier.state, earlier.engine.setup
        _check_world(kit, state, to)
        seats = legacies.seats(kit, to)
        legacy = (legacies.for_origins if to == "origins" else legacies.for_origins2007)(kit, state)
        wanted = variant_names(variants)
        ruleset = find(to)
        setup = new_setup(
            ruleset,
            list(seats.values()),
            setup.seed if seed is None else seed,
            [_NEEDED[to], *["solitaire"] * (len(seats) == 1), *wanted],
            _same_bots(earlier, to, seats) if bots is None else bots,
            setup.chance,
            components={**(components or {}), "legacy": legacy},
            house_rules=house_rules,
        )
        return Engine(ruleset, setup)


CAMPAIGN = BiosEarth()
