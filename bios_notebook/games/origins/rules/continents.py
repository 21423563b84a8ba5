"""Laying cratons as continents, and stocking them with Resources."""

from collections.abc import Iterator, Sequence

from ....core.cratons import CENTRE, CRATONS, HEX_CELLS
from ....core.decisions import Option, Reason, allowed, named
from ....core.play import Flow, rule
from .. import layout
from ..board import Laid
from ..cratons import footprint, places
from ..layout import Span
from ..state import Play

_DIE = tuple(face for face in HEX_CELLS if face != CENTRE)
_REROLLED_FROM = 4


def lay(play: Play, laid: Laid) -> None:
    """Put a craton on the board, or change one that is there."""
    board = play.state.board
    cratons = {each.craton: each for each in (*board.cratons, laid)}
    play.state.board = play.kit.board(cratons.values(), board.tiles)


def lift(play: Play, names: Sequence[str]) -> None:
    board = play.state.board
    play.state.board = play.kit.board(
        (each for each in board.cratons if each.craton not in names), board.tiles
    )


def laid_as(play: Play, craton: str) -> Laid:
    return next(each for each in play.state.board.cratons if each.craton == craton)


def _why_not_centre(
    play: Play, continent: Sequence[str], span: Span, name: str
) -> Iterator[Reason]:
    printed = play.kit.map
    at = play.state.board.hexes[name].at
    centres = {each.craton: printed.hexes[each.on].at for each in play.state.board.cratons}
    if not (layout.is_between_poles(at) and layout.inland(printed).holds(at)):
        yield Reason("K3d", "Centred there, the craton would run into the edge of the map.")
    elif under := tuple(craton for craton, c in centres.items() if layout.overlap(at, c)):
        yield Reason("C5", "Centred there, the craton would overlap {under}.", under=under)
    elif not span.holds(at):
        yield Reason("K3a", "America lies in the west, with an ocean between it and the Old World.")
    elif not layout.is_continent([at, *(centres[c] for c in continent if c in centres)]):
        yield Reason("C5", "The cratons {names} must form one continent.", names=tuple(continent))


def _place(
    play: Play, seat: str | None, craton: str, continent: Sequence[str], span: Span
) -> Flow[None]:
    """With no seat, chance places it, and spares the islands if it can (K3c)."""
    printed, shown = play.kit.map, play.state.board.hexes

    def why_not(name: str) -> Iterator[Reason]:
        return _why_not_centre(play, continent, span, name)

    fit = [name for name in shown if allowed(why_not(name))]
    prompt = "On which Hex does the centre of {name} go?"
    if seat:
        on = yield from play.choose(
            seat,
            "craton",
            prompt,
            named("hex", fit),
            why_not,
            lambda: named("hex", shown),
            name=craton,
        )
    else:
        islands = {each.at for each in printed.hexes.values() if not each.ocean}
        clear = [name for name in fit if islands.isdisjoint(footprint(shown[name].at))]
        on = yield from play.draw(f"place {craton}", prompt, clear or fit, name=craton)
    lay(play, Laid(craton, on))
    told = "{who} lays {name}, with its centre on {under}."
    hexes = tuple(CRATONS[craton].terrain)
    play.say(seat, told, who=seat or "Chance", name=craton, under=on, hex=hexes)


@rule("C5")
def arrange(play: Play, old_world: Sequence[str], america: Sequence[str]) -> Flow[None]:
    first, *others = play.kit.seats
    told = "The Old World is made of {home}" + (", and America of {west}." if america else ".")
    play.say(None, told + " Cratons never drift here.", home=tuple(old_world), west=tuple(america))
    west, east = layout.hemispheres(play.kit.map, len(america), len(old_world))
    rooms = dict.fromkeys(old_world, (old_world, east))
    rooms |= dict.fromkeys(america, (america, west))
    for craton, room in rooms.items():
        yield from _place(play, None if play.kit.at_random else first, craton, *room)
    moves = [Option("move none", ""), *(Option(c, c, f"hex:{c} {CENTRE}") for c in rooms)]
    for seat in () if play.kit.at_random else others:
        prompt = "{seat} may move one craton within its continent. Which?"
        if craton := (yield from play.choose(seat, "move craton", prompt, moves)):
            lift(play, [craton])
            play.say(seat, "{seat} picks up {name}.", name=craton)
            yield from _place(play, seat, craton, *rooms[craton])
        else:
            play.say(seat, "{seat} leaves the cratons where they are.")


@rule("K3e")
def roll_swamps(play: Play) -> Flow[None]:
    play.say(None, "Basins are seas. Two dice on each alien craton find its swamps.")
    for laid in play.state.board.cratons:
        craton = CRATONS[laid.craton]
        if craton.planet == "Earth":
            continue
        for number in (1, 2):
            prompt = "Swamp {number} of 2 on {name}: what does the die show?"
            stream = f"swamp {number} {craton.name}"
            roll = yield from play.draw(stream, prompt, _DIE, name=craton.name, number=number)
            name = f"{craton.name} {roll}"
            if craton.terrain[name] == "highland" and name not in laid.swamps:
                laid = laid._replace(swamps=(*laid.swamps, name))
                lay(play, laid)
                play.say(None, "The die picks the highland {hex}, which gives biofuel.", hex=name)
            else:
                play.say(None, "The die picks {hex}, which is wet already.", hex=name)


def _roll_luxury(play: Play, name: str, stream: str) -> Flow[int]:
    prompt = "What does the die show for the luxury of {name}?"
    return int((yield from play.draw(f"{stream} {name}", prompt, _DIE, name=name)))


@rule("C5d")
def roll_luxuries(play: Play) -> Flow[None]:
    play.say(None, "Swamps give biofuel, weeds horticulture, and seas metal at metallurgy 2.")
    for laid in play.state.board.cratons:
        centre = f"{laid.craton} {CENTRE}"
        roll = yield from _roll_luxury(play, laid.craton, "luxury")
        if roll >= _REROLLED_FROM:
            told = "The die for {hex} shows {roll}, and is rolled once more."
            play.say(None, told, hex=centre, roll=roll)
            roll = yield from _roll_luxury(play, laid.craton, "reroll")
        lay(play, laid._replace(luxury=roll))
        told = "The die shows {roll}, so the luxury in {hex} needs metallurgy {roll}."
        play.say(None, told, hex=centre, roll=roll)


@rule("C5e")
def roll_animals(play: Play) -> Flow[None]:
    play.say(None, "Dice put a war animal and a work animal on two outer Hexes of each craton.")
    for laid in play.state.board.cratons:
        name, prompt = laid.craton, "The {kind} animal of {name}: what does the die show?"
        faces = list(_DIE)
        for kind in ("war", "work"):
            face = yield from play.draw(f"{kind} {name}", prompt, faces, name=name, kind=kind)
            faces.remove(face)
            prompt += f" Roll again on a {face}."
            home = f"{name} {face}"
            laid = laid._replace(war=home) if kind == "war" else laid._replace(work=home)
            lay(play, laid)
            play.say(None, "A {kind} animal lives in {hex}.", kind=kind, hex=home)


def stock(play: Play) -> Flow[None]:
    """Give the bare cratons their Resources, animals and Spots."""
    yield from roll_luxuries(play)
    yield from roll_animals(play)
    board = play.state.board
    names = (name for laid in board.cratons for name in places(play.kit.map, laid))
    corners = {spot for name in names for spot in board.corners[name]}
    water = tuple(sorted(spot for spot in corners if not board.spots[spot].land))
    told = "Of the cratons' {count} corners, {wet} lie wholly in the sea. The rest are land Spots."
    play.cite("C5f", None, told, count=len(corners), wet=len(water), spot=water)
