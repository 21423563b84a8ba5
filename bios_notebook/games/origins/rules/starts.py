"""Where each player's first Migrant goes, on every kind of map."""

from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter

from ....core.decisions import Reason, named
from ....core.play import Flow, rule
from ..state import Play, Player, State
from . import routes
from .routes import Origin


def _put(play: Play, player: Player, spot: str, section: str) -> None:
    player.pool -= 1
    play.state.migrants[spot] = player.colour
    told = "{seat}'s first Migrant goes on {spot}, and {pool} wait in the pool."
    play.cite(section, player.colour, told, spot=spot, pool=player.pool)


def _nearest_homes(state: State, player: Player, spot: str) -> list[str]:
    for _, ring in groupby(routes.distances(state, Origin(spot)).items(), key=itemgetter(1)):
        empty = (each for each, _ in ring if each not in state.migrants)
        if homes := [each for each in empty if routes.is_home(state, player, each)]:
            return sorted(homes)
    return []


def _is_taken(state: State, start: str) -> bool:
    """Whether a Migrant already stands on a start Spot, or merfolk on the water nearest it."""
    away = routes.distances(state, Origin(start))
    shore = min(away[name] for name, spot in state.board.spots.items() if not spot.land)
    return start in state.migrants or any(
        state.players[colour].merfolk and away[spot] <= shore
        for spot, colour in state.migrants.items()
    )


@rule("C2c")
def on_a_start_spot(play: Play, player: Player) -> Flow[None]:
    state, seat = play.state, player.colour
    if play.kit.classic:
        marked = [state.board.starts[seat]["water" if player.merfolk else "land"]]
    else:
        marked = [start["land"] for start in state.board.starts.values()]
        marked = [spot for spot in marked if not _is_taken(state, spot)] or marked
    homes = sorted({home for spot in marked for home in _nearest_homes(state, player, spot)})
    prompt = "On which Spot does {seat} start?"
    spot = yield from play.choose(seat, "start", prompt, named("spot", homes))
    _put(play, player, spot, "C3a" if player.merfolk else "C2c")


def _why_not_live(state: State, player: Player, spot: str, section: str) -> Iterator[Reason]:
    if spot in state.migrants:
        yield Reason("B3b", "A Spot holds one Migrant, and there is one here.")
    elif not routes.is_home(state, player, spot):
        yield Reason(
            section, "Merfolk start on water." if player.merfolk else "Landfolk start on land."
        )
    elif crowded := routes.overcrowded(state, player, spot):
        told = "That would put {hex} over {who}'s Footprint."
        yield Reason(section, told, hex=tuple(crowded), who=player.colour)


def in_hexes(play: Play, player: Player, hexes: Collection[str], where: str) -> Flow[None]:
    """On a corner of one of the Hexes, or else on the nearest Spot where it can live."""
    state, seat, section = play.state, player.colour, play.section
    away = [routes.distances(state, Origin(name, is_city=True)) for name in hexes]
    fit = {
        spot: min(each[spot] for each in away)
        for spot in sorted(state.board.spots)
        if not any(_why_not_live(state, player, spot, section))
    }
    nearest = min(fit.values())
    if nearest > 1:
        told = "No Spot of {where} is open to {seat}, who takes one as near as can be."
        play.say(seat, told, where=where)

    def why_not(spot: str) -> Iterator[Reason]:
        yield from _why_not_live(state, player, spot, section)
        if fit.get(spot, nearest) > nearest:
            told = "{who} must start in {where}, or as near as can be."
            yield Reason(section, told, who=seat, where=where)

    spot = yield from play.choose(
        seat,
        "start",
        "On which Spot does {seat} start?",
        named("spot", (spot for spot in fit if fit[spot] == nearest)),
        why_not,
        lambda: named("spot", state.board.spots),
    )
    _put(play, player, spot, section)


def at_random(play: Play, player: Player) -> Flow[None]:
    state, seat = play.state, player.colour
    fit = [s for s in state.board.spots if not any(_why_not_live(state, player, s, play.section))]
    spot = yield from play.draw(
        f"start {seat}", "On which Spot, picked at random, does {who} start?", fit, who=seat
    )
    _put(play, player, spot, play.section)
