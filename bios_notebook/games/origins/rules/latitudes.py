"""The latitude strip of a craton map, and where it lets climate chits go."""

from collections.abc import Iterator

from ....core.cratons import HUMID_LATITUDES
from ....core.decisions import Option, Reason, allowed, named
from ....core.play import Flow, rule
from ..board import Hex
from ..cratons import latitude
from ..kit import Kit
from ..state import Play, Player, State
from ..terms import OTHER_FACE

STRIPS = tuple(HUMID_LATITUDES)
DESERT_LATITUDES = (2, 5)


def is_green(state: State, each: Hex) -> bool:
    return latitude(each.at) in HUMID_LATITUDES[state.strip]


def in_box(kit: Kit, state: State, face: str) -> int:
    """The chits not yet on the map that have this face (B8a)."""
    faces = list(state.climate.values())
    laid = faces.count(face) + faces.count(OTHER_FACE[face])
    return kit.supply.climate_chits_of_a_pair - laid


def why_not_chit(state: State, name: str, face: str, section: str) -> Iterator[Reason]:
    each = state.board.hexes[name]
    row = latitude(each.at)
    if name in state.climate:
        yield Reason(section, "{hex} already has a chit.", hex=name)
    elif each.ocean:
        yield Reason(section, "{hex} is permanent ocean.", hex=name)
    elif any(tile.face == name for tile in state.board.tiles):
        if each.ring != face:
            yield Reason(section, "{hex} is a hex chit with no {face} ring.", hex=name, face=face)
    elif face == "sea":
        if each.ring != face:
            yield Reason(section, "A sea chit goes only on an island or a craton's sea.")
    elif face == "desert":
        if row not in DESERT_LATITUDES:
            told = "Desert lies only in latitude {rows:or}, and {hex} is in {row}."
            yield Reason(section, told, rows=tuple(map(str, DESERT_LATITUDES)), hex=name, row=row)
    elif is_green(state, each) != (face == "jungle"):
        told = "On the {strip} strip latitude {row} is {colour}, so it takes no {face}."
        colour = "white" if face == "jungle" else "green"
        yield Reason(section, told, strip=state.strip, row=row, colour=colour, face=face)


def open_hexes(state: State, face: str) -> list[str]:
    """Where a flipped chit may go: on land if it can, and otherwise on a shelf (C5g)."""
    hexes = state.board.hexes
    fit = sorted(name for name in hexes if allowed(why_not_chit(state, name, face, "C5g")))
    return [name for name in fit if hexes[name].ring != "sea"] or fit


def why_not_flip_to(state: State, name: str, face: str) -> Iterator[Reason]:
    """For a Hex that is not among the `open_hexes`."""
    ashore = Reason("C5g", "{hex} is a shelf, and the chit must go on land if it can.", hex=name)
    yield next(why_not_chit(state, name, face, "C5g"), ashore)


def lay_strip(play: Play, section: str, seat: str | None, strip: str, told: str) -> None:
    play.state.strip = strip
    white = tuple(str(row) for row in range(8) if row not in HUMID_LATITUDES[strip])
    colours = " White latitudes: {white}." if white else " Every latitude is green."
    play.cite(section, seat, told + colours, strip=strip, white=white)


@rule("C5a")
def choose_strip(play: Play) -> Flow[None]:
    seat, printed = play.state.seat, play.kit.tables["worlds"]["printed_strip"]
    play.say(None, "A latitude strip says which rows of the map are white and which are green.")
    ways = [Option("draw a strip", True), Option("use the printed strip", False)]
    prompt = "Does {seat} draw a latitude strip, or keep the cold one printed on the board?"
    if play.kit.at_random or (yield from play.choose(seat, "strip", prompt, ways)):
        strip = yield from play.draw("strips", "Which latitude strip is drawn?", STRIPS)
        lay_strip(play, "C5a", None, strip, "The {strip} strip is drawn.")
    else:
        lay_strip(play, "C5a", seat, printed, "{seat} keeps the printed strip, {strip}.")


def shift_strip(play: Play, event: str) -> None:
    """One step colder or warmer, on a map that has a strip (C5c)."""
    if not play.state.strip:
        return
    step, way = (-1, "colder") if event == "cooling" else (1, "warmer")
    index = STRIPS.index(play.state.strip) + step
    if index in range(len(STRIPS)):
        lay_strip(play, "C5c", None, STRIPS[index], f"The strip turns {way}, to {{strip}}.")
    else:
        play.cite("C5c", None, "No strip is {way} than {strip}.", way=way, strip=play.state.strip)


def _place_chit(play: Play, player: Player, among: list[str], where: str) -> Flow[None]:
    state, seat = play.state, player.colour

    def why_not_hex(name: str) -> Iterator[Reason]:
        if name not in among:
            yield Reason(play.section, "This chit must go on {where}.", where=where)
        yield from why_not_chit(state, name, face, play.section)

    def room(face: str) -> list[str]:
        return [name for name in among if allowed(why_not_chit(state, name, face, "C5b"))]

    def why_not_face(face: str) -> Iterator[Reason]:
        if not room(face):
            told = "No free Hex of {where} can take {face}."
            yield Reason(play.section, told, where=where, face=face)

    prompt = "Which climate chit does {seat} put on {where}?"
    faces = [Option(face, face) for face in OTHER_FACE]
    face = yield from play.choose(seat, "first chit", prompt, faces, why_not_face, where=where)
    name = yield from play.choose(
        seat,
        "chit to",
        "On which Hex does {seat} put the {face}?",
        named("hex", room(face)),
        why_not_hex,
        lambda: named("hex", state.board.hexes),
        face=face,
    )
    state.climate[name] = face
    play.say(seat, "{seat} puts a chit of {face} on {hex}.", face=face, hex=name)


@rule("C5b")
def home_chits(play: Play, homes: dict[str, str]) -> Flow[None]:
    play.say(None, "Each player puts two climate chits on their own craton. America gets none.")
    for colour, player in play.state.players.items():
        own = [name for name, h in play.state.board.hexes.items() if h.craton == homes[colour]]
        for _ in range(2):
            yield from _place_chit(play, player, own, homes[colour])


@rule("K3e")
def old_world_chits(play: Play) -> Flow[None]:
    play.say(None, "Each player puts one climate chit anywhere in the Old World.")
    land = [name for name, each in play.state.board.hexes.items() if each.craton]
    for player in play.state.players.values():
        yield from _place_chit(play, player, land, "the Old World")
