"""Where units may pass, stop and settle under the present climate."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from ....core.decisions import Reason
from ..board import GREEN, SEA, SHELF, WHITE, YELLOW, Board
from ..kit import Kit
from ..state import Player, State
from ..terms import DESERT, ICE_AGE, JUNGLE, MIGRANT, TROPICAL_AGE, Unit

# What a printed colour becomes under a face of a Climate card. Otherwise it is plain land.
_GROUND = {
    (YELLOW, DESERT): "desert",
    (GREEN, JUNGLE): "jungle",
    (WHITE, ICE_AGE): "ice",
    (WHITE, TROPICAL_AGE): "tundra",
    (SHELF, TROPICAL_AGE): "flooded shelf",
}
GROUNDS = ("land", "sea", *_GROUND.values())
WATER = ("sea", "flooded shelf")
# The ability that opens a ground to passing Migrants, to staying ones, and to Metropolises.
PASSED_WITH = {
    "desert": "caravans",
    "jungle": "bronze",
    "flooded shelf": "rafts",
    "sea": "colonial power",
}
_STAYED_WITH = {"tundra": "hay"}
_SETTLED_WITH = {"tundra": "hay", "desert": "wells", "jungle": "pesticide"}


def _ground_under(climate: tuple[str, ...], terrain: str) -> str:
    for face in climate:
        if (terrain, face) in _GROUND:
            return _GROUND[terrain, face]
    return "sea" if terrain == SEA else "land"


def ground(state: State, terrain: str) -> str:
    """What a printed colour is now: land, sea, desert, jungle, ice, tundra or flooded shelf."""
    return _ground_under(state.climate, terrain)


@lru_cache(maxsize=32)
def grounds(board: Board, climate: tuple[str, ...]) -> Mapping[str, str]:
    """What each spot is under a climate."""
    return {name: _ground_under(climate, spot.terrain) for name, spot in board.spots.items()}


def ground_of(kit: Kit, state: State, spot: str) -> str:
    return grounds(kit.map, state.climate)[spot]


def lacks(kit: Kit, player: Player, ability: str, told: str, /, **facts: str) -> Iterator[Reason]:
    """The refusal for want of an ability. `told` is the start of a sentence that names it."""
    if not player.has(kit, ability):
        needed = kit.abilities[ability]
        yield Reason(
            needed.rule,
            told + " needs {needs} ({ability}), and {who} is at {stage}.",
            needs=needed.needs,
            ability=ability,
            who=player.colour,
            stage=player.stages[needed.track],
            **facts,
        )


def can_live_on(kit: Kit, player: Player, now: str) -> bool:
    return now == "land" or (now in _STAYED_WITH and player.has(kit, _STAYED_WITH[now]))


def why_uninhabitable(kit: Kit, state: State, player: Player, spot: str) -> Iterator[Reason]:
    now = ground_of(kit, state, spot)
    if now in _STAYED_WITH:
        told = "{spot} is {now}. Living there"
        yield from lacks(kit, player, _STAYED_WITH[now], told, spot=spot, now=now)
    elif now != "land":
        until = "" if now == "sea" else " until the climate changes"
        told = "{spot} is {now}, where no Migrant can live{until}."
        yield Reason("8.3", told, spot=spot, now=now, until=until)


def why_no_site(kit: Kit, state: State, player: Player, name: str) -> Iterator[Reason]:
    """Why the player could not have a Metropolis in this hex, were it empty."""
    site = kit.map.hexes[name].site
    now = ground(state, site) if site else ""
    if not site:
        yield Reason("11.0.3", "{hex} has no site for a Metropolis.", hex=name)
    elif now in _SETTLED_WITH:
        told = "The site in {hex} is {now}. A Metropolis there"
        yield from lacks(kit, player, _SETTLED_WITH[now], told, hex=name, now=now)
    elif now != "land":
        told = "The site in {hex} is {now}, and uninhabitable until the climate changes."
        yield Reason("8.3", told, hex=name, now=now)


def why_cannot_stay(kit: Kit, state: State, player: Player, unit: Unit) -> Iterator[Reason]:
    check = why_uninhabitable if unit.kind == MIGRANT else why_no_site
    return check(kit, state, player, unit.place)
