"""The planet that a campaign inherits from Bios: Megafauna."""

from typing import TYPE_CHECKING

from ....core.cratons import CRATONS
from ....core.hexes import Point
from ....core.play import Flow, rule
from .. import layout
from ..board import Laid
from ..cratons import latitude
from ..state import Play, Player
from . import continents, latitudes, starts, tiling
from .climate import starred_chits

if TYPE_CHECKING:
    from ..legacy import Legacy

# The two Earth cratons that other planets borrow, and their (east, latitude) in a campaign.
AMERICA = {"Laurentia": (0, 2), "Gondwana": (1, 5)}
# In the order in which they get chits, should the box run short.
_BY_DISK = {"white": "ice", "black": "desert", "green": "jungle"}

# By climate chit, the craton Hexes that call for it.
Wanted = dict[str, list[str]]


def inherit_world(play: Play, legacy: "Legacy") -> Flow[None]:
    kit, state = play.kit, play.state
    america = list(AMERICA) if legacy.planet != "Earth" else []
    lay_cratons(play, legacy, america)
    where = tiling.points(play, legacy.cratons)
    terrain = _terrain(play, legacy)
    if "campaign-tiles" in kit.variants:
        yield from tiling.copy_in_chits(play, terrain)
        yield from _climate_of_chits(play, legacy)
    elif kit.classic:
        wanted = _from_disks(play, legacy)
        yield from tiling.print_on_earth(play, terrain)
        carry_climate(play, wanted, where)
        starred_chits(play)
    else:
        if legacy.raindance:
            yield from green_planet(play, legacy, where, america)
        else:
            carry_climate(play, _from_disks(play, legacy), where)
        starred_chits(play)
        yield from _strip(play, legacy)
        yield from continents.stock(play)
    held = {seat: [where[name] for name in legacy.lineage(seat).hexes] for seat in state.players}
    yield from first_creeples(play, legacy, held, list(where.values()))


@rule("C6c")
def lay_cratons(play: Play, legacy: "Legacy", america: list[str]) -> None:
    printed = play.kit.map
    cells = [{each.craton: (each.east, each.latitude) for each in m} for m in legacy.landmasses]
    cells = [AMERICA, *cells] if america else cells
    told = "The cratons of {planet} keep their order and latitudes, as far apart as the map allows."
    play.say(None, told, planet=legacy.planet)
    centres = layout.spread_out(printed, [list(landmass.values()) for landmass in cells])
    for landmass, points in zip(cells, centres, strict=True):
        for (name, (_, row)), at in zip(landmass.items(), points, strict=True):
            continents.lay(play, Laid(name, printed.hex_at[at]))
            joined = tuple(other for other in landmass if other != name)
            told = "{name} lies at latitude {row}"
            told += ", in one continent with {joined}." if joined else ", on its own."
            told += " It has had to move, to fit between the poles." * (latitude(at) != row)
            hexes = tuple(CRATONS[name].terrain)
            play.say(None, told, name=name, row=latitude(at), joined=joined, hex=hexes)


def _terrain(play: Play, legacy: "Legacy") -> dict[str, str]:
    """What each Hex had become. The book has no hex chit for ice, so it shows what lay beneath."""
    covers = {"green": "forest", "black": "mountain"}
    return {
        name: covers.get(legacy.disks.get(name, ""), each.biome)
        for name, each in play.state.board.hexes.items()
        if each.craton
    }


def _from_disks(play: Play, legacy: "Legacy") -> Wanted:
    hexes, disks = play.state.board.hexes, legacy.disks
    seas = sorted(name for name, h in hexes.items() if h.biome == "sea" and name not in disks)
    marked = {face: sorted(h for h in disks if disks[h] == disk) for disk, face in _BY_DISK.items()}
    return {"sea": seas, **marked}


def _lay_chits(play: Play, wanted: Wanted, where: dict[str, Point], causes: dict[str, str]) -> None:
    state, board = play.state, play.state.board
    for face, marked in wanted.items():
        # On the classic map the cratons are gone, and a sea may have come to lie on the ocean.
        beneath = (board.hexes[board.hex_at[where[name]]] for name in marked)
        names = [each.name for each in beneath if not each.ocean]
        count = latitudes.in_box(play.kit, state, face)
        laid, short = tuple(names[:count]), tuple(names[count:])
        state.climate |= dict.fromkeys(laid, face)
        if laid:
            told = "{cause} becomes a chit of {face}: {hex}."
            play.say(None, told, cause=causes[face], face=face, hex=laid)
        if short:
            told = "The box has no more chits for {face}, so {hex} must go without."
            play.cite("B9", None, told, face=face, hex=short)


@rule("C6d")
def carry_climate(play: Play, wanted: Wanted, where: dict[str, Point]) -> None:
    if not play.kit.yrr:
        play.say(None, "Offshore disks are dropped, and the cratons' climate carries over.")
        causes = {face: f"Each {disk} disk" for disk, face in _BY_DISK.items()}
        _lay_chits(play, wanted, where, causes | {"sea": "Each open sea"})


@rule("K5")
def green_planet(
    play: Play, legacy: "Legacy", where: dict[str, Point], america: list[str]
) -> Flow[None]:
    told = "Green Creeples were the vegetation of {planet}, so they shape its map."
    play.say(None, told, planet=legacy.planet)
    for craton in legacy.cratons if america else ():
        highlands = (h for h, kind in CRATONS[craton].terrain.items() if kind == "highland")
        swamps = tuple(name for name in highlands if legacy.plants.get(name) == "archetype")
        continents.lay(play, continents.laid_as(play, craton)._replace(swamps=swamps))
        told = "On {name}, basins are seas and highlands are weeds"
        told += ", but swamp plants make a swamp of {hex}." if swamps else "."
        play.cite("K5a", None, told, name=craton, hex=swamps)
    if not play.kit.yrr:
        transform_chits(play, legacy, where)
    if america:
        yield from tiling.cover_america(play, america)


@rule("K5b")
def transform_chits(play: Play, legacy: "Legacy", where: dict[str, Point]) -> None:
    disks, plants = legacy.disks, legacy.plants
    bare = [name for name in where if name not in disks]
    wanted = {
        "sea": [name for name in where if disks.get(name) == "white"],
        "desert": [name for name in where if disks.get(name) == "black"],
        "jungle": [name for name in bare if plants.get(name) == "burrower"],
        "ice": [name for name in bare if name not in plants],
    }
    causes = ("Each sea", "Each mountain", "Each forest of tubers", "Each wasteland")
    play.say(None, "Disks and plants turn into climate chits.")
    _lay_chits(play, wanted, where, dict(zip(wanted, causes, strict=True)))


def _strip(play: Play, legacy: "Legacy") -> Flow[None]:
    if play.kit.yrr:
        return
    if legacy.strip:
        told = "The last game ended on the {strip} strip, and this one starts there."
        latitudes.lay_strip(play, "C6b", None, legacy.strip, told)
    else:
        play.cite("C6b", None, "The last game used no latitude strip, so one must be found.")
        yield from latitudes.choose_strip(play)


def _climate_of_chits(play: Play, legacy: "Legacy") -> Flow[None]:
    starred_chits(play, stars=1)
    yield from _strip(play, legacy)
    if play.state.strip:
        yield from tiling.match_strip(play, _winner(play, legacy).colour)
    play.state.strip = ""
    told = "The hex chits bring their own Resources and rings, so play follows the usual rules."
    play.cite("K1b", None, told)


def _winner(play: Play, legacy: "Legacy") -> Player:
    return max(play.state.players.values(), key=lambda p: legacy.lineage(p.colour).score)


@rule("C6h")
def first_creeples(
    play: Play, legacy: "Legacy", held: dict[str, list[Point]], land: list[Point]
) -> Flow[None]:
    state, winner = play.state, _winner(play, legacy)
    told = "From {seat}, who did best in the last game, each starts in a Hex that they held in it."
    play.say(winner.colour, told)
    for player in state.clockwise(winner):
        points, where = held[player.colour], f"the Hexes that {player.colour} held"
        if not points:
            play.say(player.colour, "{seat} held no Hex at the end, and may start in any.")
            points, where = land, "the old continents"
        yield from starts.in_hexes(play, player, [state.board.hex_at[at] for at in points], where)
