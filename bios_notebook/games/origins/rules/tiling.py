"""Using cratons as templates, which hex chits then replace."""

from collections.abc import Callable, Iterable, Sequence

from ....core.cratons import CRATONS
from ....core.decisions import named
from ....core.hexes import Point
from ....core.play import Flow, rule
from ..board import Face
from ..cratons import places
from ..state import Play
from ..terms import OTHER_FACE
from . import continents, latitudes, world

# By what stood on a Hex, the rings that its hex chit may have, best first (K1).
_RINGS: dict[str, tuple[str | None, ...]] = {
    "forest": ("jungle",),
    "mountain": ("desert",),
    "weeds": (None, "ice"),
    "swamp": ("ice",),
}


def points(play: Play, cratons: Iterable[str]) -> dict[str, Point]:
    laid = (continents.laid_as(play, craton) for craton in cratons)
    return {name: at for each in laid for name, at in places(play.kit.map, each).items()}


def _cover(play: Play, at: Point, *wishes: Callable[[Face], bool]) -> Flow[bool]:
    """Lay a random face that meets the first wish that any face left can meet."""
    left = world.unlaid_faces(play, littoral=False)
    for wish in wishes:
        if faces := [name for name in left if wish(play.kit.faces[name])]:
            yield from world.lay_drawn(play, faces, [play.kit.map.hex_at[at]])
            return True
    return False


def _cover_with_any(play: Play, among: Iterable[Point]) -> Flow[None]:
    for at in among:
        yield from _cover(play, at, lambda face: face.hex.littoral or not play.kit.yrr)


def take_away(play: Play, cratons: Sequence[str]) -> None:
    continents.lift(play, cratons)
    play.say(None, "Having lent their shape, {names} leave the board.", names=tuple(cratons))


@rule("K5c")
def cover_america(play: Play, cratons: Sequence[str]) -> Flow[None]:
    play.say(None, "America is two Earth cratons, covered with random hex chits.")
    yield from _cover_with_any(play, points(play, cratons).values())
    take_away(play, cratons)


@rule("K4b")
def cover_all(play: Play) -> Flow[None]:
    cratons = [laid.craton for laid in play.state.board.cratons]
    left = points(play, cratons)
    chits = len({face.chit for face in play.kit.faces.values()})
    told = "Random hex chits cover the cratons: {chits} chits for {count} Hexes."
    play.say(None, told, chits=chits, count=len(left))
    while len(left) > chits:
        lake = yield from play.draw("lakes", "Which Hex is left uncovered?", list(left))
        del left[lake]
        play.say(None, "{hex} gets no chit, and will be a lake or gulf.", hex=lake)
    yield from _cover_with_any(play, left.values())
    take_away(play, cratons)


def _cover_land(play: Play, at: Point, kind: str) -> Flow[bool]:
    # The backs of the ocean chits come last, so that the seas keep their chits.
    oceans = {face.chit for face in play.kit.faces.values() if face.hex.ocean}

    def ringed(ring: str | None) -> Callable[[Face], bool]:
        return lambda face: face.chit not in oceans and face.hex.ring == ring

    wishes = (*map(ringed, _RINGS[kind]), lambda face: face.chit not in oceans)
    return (yield from _cover(play, at, *wishes, lambda face: not face.hex.ocean))


@rule("K1")
def copy_in_chits(play: Play, terrain: dict[str, str]) -> Flow[None]:
    """`terrain` has what each craton Hex was at the end: one of `_RINGS`, or "sea"."""
    cratons = [laid.craton for laid in play.state.board.cratons]
    where = points(play, cratons)
    play.say(None, "Hex chits take the cratons' place, each matched to the terrain it covers.")
    for kind, rings in _RINGS.items():
        if names := tuple(name for name in where if terrain[name] == kind):
            told = "For the {kind} in {hex}, chits with {ring} are drawn while they last."
            ring = f"a ring for {rings[0]}" if rings[0] else "no ring"
            play.say(None, told, kind=kind, hex=names, ring=ring)
        for name in names:
            if not (yield from _cover_land(play, where[name], kind)):
                play.cite("K1a", None, "No hex chit is left, so {hex} sinks.", hex=name)
    for craton in cratons:
        seas = [name for name in CRATONS[craton].terrain if terrain[name] == "sea"]
        for name in seas:
            if name != seas[0] or not (yield from _cover(play, where[name], lambda f: f.hex.ocean)):
                told = "Ocean chits are short, so the sea in {hex} is left as open ocean."
                play.cite("K1a", None, told, hex=name)
    take_away(play, cratons)


@rule("K1")
def match_strip(play: Play, seat: str) -> Flow[None]:
    """Ice in a green latitude melts, and then sea in a white latitude freezes."""
    state, hexes = play.state, play.state.board.hexes
    play.say(None, "The ice and sea chits are brought into line with the strip.")
    for face, green in (("ice", True), ("sea", False)):
        other = OTHER_FACE[face]
        zone = sorted(name for name, h in hexes.items() if latitudes.is_green(state, h) == green)
        colour = "green" if green else "white"
        for source in [name for name in zone if state.climate.get(name) == face]:
            rings = [n for n in zone if hexes[n].ring == other and n not in state.climate]
            told = "The {face} on {hex_from} is in a {colour} latitude, and "
            facts = {"face": other, "hex_from": source}
            target = ""
            if rings:
                prompt = "The chit on {hex_from} flips to {face}. Where does {seat} put it?"
                target = yield from play.choose(
                    seat, "chit to", prompt, named("hex", rings), **facts
                )
                state.climate[target] = other
            del state.climate[source]
            told += "becomes {other} on {hex_to}." if target else "has nowhere to go but the box."
            play.say(
                None, told, face=face, other=other, colour=colour, hex_from=source, hex_to=target
            )


@rule("K4d")
def print_on_earth(play: Play, terrain: dict[str, str]) -> Flow[None]:
    cratons, printed = [laid.craton for laid in play.state.board.cratons], play.kit.map
    play.say(None, "Hex chits go wherever a craton and the classic map disagree on land and sea.")
    for name, at in points(play, cratons).items():
        under = printed.hexes[printed.hex_at[at]]
        if terrain[name] != "sea" and under.ocean:
            yield from _cover(play, at, lambda f: not f.hex.ocean and f.hex.ring != "sea")
        elif terrain[name] == "sea" and not under.ocean and under.ring != "sea":
            yield from _cover(play, at, lambda face: face.hex.littoral)
    take_away(play, cratons)
