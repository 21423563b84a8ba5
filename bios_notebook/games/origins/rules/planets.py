"""Each kind of world, from the bare board to the first Migrants and the climate chits."""

from ....core.cratons import CRATONS
from ....core.play import Flow, rule
from ..state import Play
from . import continents, inheritance, latitudes, starts, tiling, world
from .climate import starred_chits
from .inheritance import AMERICA

_PLANETS = ("Earth", "Mars", "Venus")


def _cratons_of(planet: str) -> list[str]:
    return [name for name, craton in CRATONS.items() if craton.planet == planet]


def build_world(play: Play) -> Flow[None]:
    kit, variants = play.kit, play.kit.variants
    if kit.legacy:
        yield from inheritance.inherit_world(play, kit.legacy)
    elif kit.waterworld:
        yield from waterworld(play)
    elif "chimera" in variants:
        yield from chimeraworld(play)
    elif "mars" in variants or "venus" in variants:
        yield from alien_world(play, "Mars" if "mars" in variants else "Venus")
    elif "cratons" in variants and "fast-setup" not in variants:
        yield from craton_world(play)
    else:
        yield from _world_with_start_spots(play)


def _world_with_start_spots(play: Play) -> Flow[None]:
    if "fast-setup" in play.kit.variants:
        yield from _arrange_earth(play)
        yield from tiling.cover_all(play)
    elif "custom-map" in play.kit.variants:
        yield from world.custom_map(play)
    elif play.kit.yrr:
        yield from world.yrr_coasts(play)
    for player in play.state.players.values():
        yield from starts.on_a_start_spot(play, player)
    starred_chits(play)


def _homes(play: Play) -> dict[str, str]:
    by_colour = {craton.home: name for name, craton in CRATONS.items()}
    return {seat: by_colour[seat] for seat in play.kit.seats}


def _arrange_earth(play: Play) -> Flow[None]:
    homes = list(_homes(play).values())
    america = [name for name in _cratons_of("Earth") if name not in homes]
    yield from continents.arrange(play, homes, america)


def _strip_and_stock(play: Play) -> Flow[None]:
    if not play.kit.yrr:
        yield from latitudes.choose_strip(play)
    yield from continents.stock(play)


@rule("C5")
def craton_world(play: Play) -> Flow[None]:
    play.say(None, "The world is built from the four Earth cratons.")
    yield from _arrange_earth(play)
    if "archipelago" in play.kit.variants:
        yield from world.scatter_islands(play)
    yield from _strip_and_stock(play)
    for colour, craton in _homes(play).items():
        start = CRATONS[craton].start
        yield from starts.in_hexes(play, play.state.players[colour], [start], start)
    if not play.kit.yrr:
        yield from latitudes.home_chits(play, _homes(play))
    starred_chits(play)


def _settle_old_world(play: Play) -> Flow[None]:
    yield from continents.roll_swamps(play)
    yield from _strip_and_stock(play)
    land = [name for name, each in play.state.board.hexes.items() if each.craton]
    for player in play.state.players.values():
        yield from starts.in_hexes(play, player, land, "the Old World")
    if not play.kit.yrr:
        yield from latitudes.old_world_chits(play)
    starred_chits(play)


@rule("K3e")
def alien_world(play: Play, planet: str) -> Flow[None]:
    play.say(None, "This world is {planet}, and everyone starts on its two cratons.", planet=planet)
    yield from continents.arrange(play, _cratons_of(planet), list(AMERICA))
    yield from tiling.cover_america(play, list(AMERICA))
    yield from _settle_old_world(play)


@rule("K4e")
def chimeraworld(play: Play) -> Flow[None]:
    play.say(None, "A chimeraworld has a craton of each planet, one more of any, and hex chits.")
    drawn: list[str] = []
    for pool in (*map(_cratons_of, _PLANETS), list(CRATONS)):
        left = [name for name in pool if name not in drawn]
        prompt = "Which craton is drawn from those of {planets:or}?"
        planets = tuple(dict.fromkeys(CRATONS[name].planet for name in left))
        drawn.append((yield from play.draw("cratons", prompt, left, planets=planets)))
        told = "{name} is drawn, a craton of {planet}."
        play.say(None, told, name=drawn[-1], planet=CRATONS[drawn[-1]].planet)
    yield from continents.arrange(play, drawn, [])
    yield from world.scatter_islands(play)
    yield from _settle_old_world(play)


@rule("K4c")
def waterworld(play: Play) -> Flow[None]:
    state = play.state
    islands = sorted(name for name, each in state.board.hexes.items() if not each.ocean)
    state.climate = dict.fromkeys(islands, "sea")
    play.say(
        None, "The world is all water, and sea chits drown {hex} for good.", hex=tuple(islands)
    )
    play.say(None, "A Migrant's reach is its energy plus half its maritime, rounded down.")
    for player in state.players.values():
        yield from starts.at_random(play, player)
