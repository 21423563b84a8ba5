"""Building the map from hex chits, for the custom map and the Yrr variant."""

from collections.abc import Iterator
from itertools import cycle

from ....core import hexes
from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from ..board import Tile
from ..state import Play, Player
from .spread import LITTORAL

_TURNS = [Option("not turned" if n == 0 else f"turned {n * 60} degrees", n) for n in range(6)]


def _unlaid_faces(play: Play) -> list[str]:
    faces = play.kit.faces
    laid = {faces[tile.face].chit for tile in play.state.board.tiles}
    return [
        name
        for name, face in faces.items()
        if face.chit not in laid and (face.hex.ring in LITTORAL or not play.kit.yrr)
    ]


def _why_not_cover(play: Play, name: str) -> Iterator[Reason]:
    printed = play.kit.map.hexes.get(name)
    if printed is None or name not in play.state.board.hexes:
        yield Reason("C1b", "A hex chit already lies there.")
    elif not play.kit.custom_map and not (printed.ocean or printed.ring == "sea"):
        yield Reason("C4", "On the classic map, a chit goes on ocean or on a shelf.")


def _lay(play: Play, seat: str | None, tile: Tile) -> None:
    state = play.state
    state.board = play.kit.map.with_tiles((*state.board.tiles, tile), play.kit.faces)
    told = "{who} lays the {hex} chit on {under}. Its corners replace the Spots beneath."
    play.cite("B8d", seat, told, who=seat or "Chance", hex=tile.face, under=tile.on)


def _lay_by_choice(play: Play, player: Player) -> Flow[None]:
    seat = player.colour
    faces = _unlaid_faces(play)
    # A face named like a Hex of the map would make two places one.
    usable = named("face", (name for name in faces if name not in play.kit.map.hexes))
    face = yield from play.choose(seat, "face", "Which hex chit does {seat} lay?", usable)
    shown = list(play.state.board.hexes)
    under = yield from play.choose(
        seat,
        "cover",
        "On which Hex does {seat} lay {face}?",
        named("hex", (name for name in shown if not any(_why_not_cover(play, name)))),
        lambda name: _why_not_cover(play, name),
        lambda: named("hex", shown),
        face=face,
    )
    corners = play.kit.faces[face].corners
    alike = len(set(corners)) == 1 and not play.kit.faces[face].start
    prompt = "How far clockwise does {seat} turn {face} on {hex}?"
    turns = _TURNS[:1] if alike else _TURNS
    turn = yield from play.choose(seat, "turn", prompt, turns, face=face, hex=under)
    _lay(play, seat, Tile(face, under, turn))


def _shore(play: Play) -> list[str]:
    """Open ocean beside the chits laid so far, and clear of the map's seam (K3b, K3d)."""
    printed, tiles = play.kit.map, play.state.board.tiles
    seam = {name for name, spot in printed.spots.items() if len(spot.points) > 1}
    open_ocean = {
        each.at: name
        for name, each in printed.hexes.items()
        if each.ocean and name in play.state.board.hexes and seam.isdisjoint(printed.corners[name])
    }
    beside = {at for tile in tiles for at in hexes.neighbours(printed.hexes[tile.on].at)}
    return [name for at, name in open_ocean.items() if at in beside] or list(open_ocean.values())


def _lay_at_random(play: Play) -> Flow[None]:
    count = len(play.state.board.tiles)
    face = yield from play.draw("hex chits", "Which hex chit is laid?", _unlaid_faces(play))
    under = yield from play.draw(f"place {count}", "Where is {face} laid?", _shore(play), face=face)
    turns = {option.name: option.value for option in _TURNS}
    turn = yield from play.draw(f"turn {count}", "How is {face} turned?", list(turns), face=face)
    _lay(play, None, Tile(face, under, turns[turn]))


@rule("C1b")
def custom_map(play: Play) -> Flow[None]:
    at_random = "random-map" in play.kit.variants
    who = "at random" if at_random else "by the players in turn"
    play.say(None, "The world is built from hex chits, laid {who}.", who=who)
    players = cycle(play.state.players.values())
    while _unlaid_faces(play):
        yield from (_lay_at_random(play) if at_random else _lay_by_choice(play, next(players)))


@rule("C4")
def yrr_coasts(play: Play) -> Flow[None]:
    count = play.kit.supply.yrr_hex_chits
    play.say(None, "Merfolk first, the players add {count:hex chit} of new coast.", count=count)
    first = next(player for player in play.state.players.values() if player.merfolk)
    players = cycle(play.state.clockwise(first))
    for _ in range(count):
        yield from _lay_by_choice(play, next(players))
