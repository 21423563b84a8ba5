"""Building the map from hex chits, which the players or chance lay one by one."""

from collections.abc import Callable, Iterator
from itertools import cycle, islice

from ....core import hexes
from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from ..board import Tile
from ..state import Play, Player

_TURNS = [Option("not turned" if n == 0 else f"turned {n * 60} degrees", n) for n in range(6)]


def unlaid_faces(play: Play, *, littoral: bool) -> list[str]:
    faces = play.kit.faces
    laid = {faces[tile.face].chit for tile in play.state.board.tiles}
    return [
        name
        for name, face in faces.items()
        if face.chit not in laid and (face.hex.littoral or not littoral)
        # A face named like a Hex of the map would make two places one.
        if name not in play.kit.map.hexes
    ]


def _why_not_cover(play: Play, name: str) -> Iterator[Reason]:
    printed = play.kit.map.hexes.get(name)
    if printed is None or name not in play.state.board.hexes:
        yield Reason("C1b", "A hex chit or craton already lies there.")
    elif play.kit.classic and not (printed.ocean or printed.ring == "sea"):
        yield Reason("C4", "On the classic map, a chit goes on ocean or on a shelf.")


def _lay(play: Play, seat: str | None, tile: Tile) -> None:
    state = play.state
    state.board = play.kit.board(state.board.cratons, (*state.board.tiles, tile))
    told = "{who} lays the {hex} chit on {under}. Its corners replace the Spots beneath."
    play.cite("B8d", seat, told, who=seat or "Chance", hex=tile.face, under=tile.on)


def _lay_by_choice(play: Play, player: Player) -> Flow[None]:
    seat = player.colour
    usable = named("face", unlaid_faces(play, littoral=play.kit.yrr))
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


def _open_ocean(play: Play) -> list[str]:
    """Ocean with nothing on it, and clear of the map's seam (K3d)."""
    printed = play.kit.map
    seam = {name for name, spot in printed.spots.items() if len(spot.points) > 1}
    return [
        name
        for name, each in printed.hexes.items()
        if each.ocean and name in play.state.board.hexes and seam.isdisjoint(printed.corners[name])
    ]


def _shore(play: Play) -> list[str]:
    """Open ocean beside the chits laid so far (K3b)."""
    printed, ocean = play.kit.map.hexes, _open_ocean(play)
    beside = {at for t in play.state.board.tiles for at in hexes.neighbours(printed[t.on].at)}
    return [name for name in ocean if printed[name].at in beside] or ocean


def lay_drawn(play: Play, faces: list[str], places: list[str]) -> Flow[None]:
    """Chance picks one of the faces, one of the printed Hexes for it, and its turn."""
    count = len(play.state.board.tiles)
    face = yield from play.draw(
        "hex chits", "Which hex chit is drawn, and with which face up?", faces
    )
    under = yield from play.draw(
        f"place {count}", "On which Hex is {face} laid?", places, face=face
    )
    turns = {option.name: option.value for option in _TURNS}
    turn = yield from play.draw(f"turn {count}", "How is {face} turned?", list(turns), face=face)
    _lay(play, None, Tile(face, under, turns[turn]))


def _lay_some(play: Play, count: int, places: Callable[[Play], list[str]]) -> Flow[None]:
    for player in islice(cycle(play.state.players.values()), count):
        if play.kit.at_random:
            yield from lay_drawn(play, unlaid_faces(play, littoral=play.kit.yrr), places(play))
        else:
            yield from _lay_by_choice(play, player)


def _by_whom(play: Play) -> str:
    return "at random" if play.kit.at_random else "by the players in turn"


@rule("C1b")
def custom_map(play: Play) -> Flow[None]:
    play.say(None, "The world is built from hex chits, laid {who}.", who=_by_whom(play))
    yield from _lay_some(play, len({face.chit for face in play.kit.faces.values()}), _shore)


@rule("K4a")
def scatter_islands(play: Play) -> Flow[None]:
    count = play.kit.tables["worlds"]["scattered_hex_chits"]
    told = "{count:hex chit} are added around the cratons, laid {who}."
    play.say(None, told, count=count, who=_by_whom(play))
    yield from _lay_some(play, count, _open_ocean)


@rule("C4")
def yrr_coasts(play: Play) -> Flow[None]:
    count = play.kit.supply.yrr_hex_chits
    play.say(None, "Merfolk first, the players add {count:hex chit} of new coast.", count=count)
    first = next(player for player in play.state.players.values() if player.merfolk)
    players = cycle(play.state.clockwise(first))
    for _ in range(count):
        yield from _lay_by_choice(play, next(players))
