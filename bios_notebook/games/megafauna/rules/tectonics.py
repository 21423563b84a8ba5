"""Cratons that drift, collide and rift, and the craters that scar them."""

from ....core.play import Flow, rule
from ..kit import Kit
from ..notation import Event
from ..state import Play, State
from ..world import WAYS, Landmass, Placed, World, cells, joined, moved, rows, world_of
from . import decks, disks, survival, tableau

NORTHMOST, SOUTHMOST = 1, 6
PANGEA = 3


def _clamped(latitude: int) -> int:
    return min(max(latitude, NORTHMOST), SOUTHMOST)


def _names(landmass: Landmass) -> tuple[str, ...]:
    return tuple(placed.craton for placed in landmass)


def craton_with(kit: Kit, icon: str) -> str | None:
    return next((name for name, craton in kit.cratons.items() if craton.icon == icon), None)


def _impacted(play: Play, icon: str) -> str | None:
    """The craton with this icon. If there is none, it says why the event is cancelled."""
    if not icon:
        play.cite("A1d", None, "No biosphere card names a craton this turn, so nothing happens.")
    elif not (craton := craton_with(play.kit, icon)):
        play.cite(
            "K1a", None, "No craton here has the icon of {icon}, so it is ignored.", icon=icon
        )
    else:
        play.cite("A1d", None, "The impacted craton is {craton}.", craton=craton)
        return craton
    return None


def _mover(play: Play, icon: str) -> int | None:
    """The index of the landmass that moves, if the impacted craton holds its Latitude Dice."""
    if not (craton := _impacted(play, icon)):
        return None
    index = play.state.world.landmass_of(craton)
    if play.state.landmasses[index][0].craton != craton:
        text = "{craton} lost its Latitude Dice in a collision, so nothing moves."
        play.cite("A1d", None, text, craton=craton)
        return None
    return index


def _replace(state: State, index: int, *landmasses: Landmass) -> None:
    state.landmasses = (*state.landmasses[:index], *landmasses, *state.landmasses[index + 1 :])


@rule("D1")
def drift(play: Play, event: Event, icon: str) -> None:
    state, way, distance = play.state, event.direction, event.numbers[0]
    play.say(None, "A landmass drifts {way} by {distance:Latitude}.", way=way, distance=distance)
    if (index := _mover(play, icon)) is None:
        return
    landmass = state.landmasses[index]
    old = landmass[0].latitude
    new = _clamped(old + (distance if way == "south" else -distance))
    _replace(state, index, moved(landmass, south=new - old))
    text = "The Latitude Dice of {craton} goes from {old} to {new}."
    if abs(new - old) < distance:
        text += " It can go no farther {way}."
    play.cite("D1a", None, text, craton=_names(landmass), old=old, new=new, way=way)


@rule("D2")
def crater(play: Play, icon: str) -> Flow[None]:
    kit, state = play.kit, play.state
    play.say(None, "A crater is blasted.")
    if not (craton := _impacted(play, icon)):
        return
    if kit.planet == "Mars":
        biome = world_of(((Placed(kit.olympus_mons.split()[0], 0),),)).shores[kit.olympus_mons]
        play.cite("K5g", None, "On Mars it is always beside Olympus Mons, on {biome}.", biome=biome)
    else:
        face = yield from decks.roll(
            play, "crater", f"A crater on {craton}: what does the die show?"
        )
        biome = f"{craton} {face}"
        play.say(None, "The die shows {face}, so it hits {biome}.", face=face, biome=biome)
    if state.disks.get(biome) == "black":
        play.cite("D12d", None, "{biome} is a mountain already, so nothing changes.", biome=biome)
    else:
        yield from disks.cover(play, "black", [biome], "D2")


@rule("D3d")
def _subduct(play: Play, after: World) -> Flow[None]:
    state = play.state
    for shelf in [shelf for shelf in state.world.shores if shelf not in after.shores]:
        victims = [creeple for creeple in state.creeples() if creeple.biome == shelf]
        if not (victims or shelf in state.disks):
            continue
        for creeple in victims:
            survival.kill(state, creeple)
        names = tuple(dict.fromkeys(creeple.species for creeple in victims))
        text = "{biome} is subducted" + (", which kills the {species} there." if names else ".")
        play.say(None, text, biome=shelf, species=names)
        if shelf in state.disks:
            yield from disks.liberate(play, shelf, "black", "D3d")
        for name in names:
            tableau.check_extinction(play, state.species[name])


def _collide(play: Play, index: int, struck_index: int, way: str) -> Flow[None]:
    state = play.state
    mover, struck = state.landmasses[index], state.landmasses[struck_index]
    continent = joined(mover, struck, way)
    landmasses = tuple(
        continent if each is struck else each for each in state.landmasses if each is not mover
    )
    if (struck_index - index) * WAYS[way] < 0:
        play.cite("D3b", None, "It wraps around the globe, to come in from the other side.")
    after = world_of(landmasses)
    yield from _subduct(play, after)
    state.landmasses = landmasses
    text = "{craton} smashes into {craton_struck}, the first land that shares a Latitude with it."
    play.cite("D3a", None, text, craton=_names(mover), craton_struck=_names(struck))
    text = "They are now one Continent, and {craton} loses its Latitude Dice."
    play.cite("D3e", None, text, craton=struck[0].craton)
    moving = {name for name, _ in cells(mover)}
    touched = sorted(
        name for name, _ in cells(struck) if moving.intersection(after.neighbours[name])
    )
    play.cite("D3c", None, "Mountains rise where it was struck: {biome}.", biome=tuple(touched))
    bare = [name for name in touched if state.disks.get(name) != "black"]
    yield from disks.cover(play, "black", bare, "D3c")


def _drift_by(play: Play, index: int, way: str) -> None:
    state = play.state
    others = list(state.landmasses)
    mover = others.pop(index)
    passed = state.landmasses[(index + WAYS[way]) % len(state.landmasses)]
    others.insert((index + WAYS[way]) % len(state.landmasses), mover)
    state.landmasses = tuple(others)
    edge = (index + WAYS[way]) not in range(len(others))
    text = "{craton} shares no Latitude with other land, so it drifts "
    text += "around the globe." if edge else "by {craton_passed}."
    play.say(None, text, craton=_names(mover), craton_passed=_names(passed))


@rule("D3")
def collision(play: Play, event: Event) -> Flow[None]:
    state, way = play.state, event.direction
    play.say(None, "A landmass moves {way}, to collide or drift by.", way=way)
    if (index := _mover(play, event.craton)) is None:
        return
    count, latitudes = len(state.landmasses), rows(state.landmasses[index])
    ahead = [(index + step * WAYS[way]) % count for step in range(1, count)]
    struck = next((each for each in ahead if latitudes & rows(state.landmasses[each])), None)
    if struck is not None:
        yield from _collide(play, index, struck, way)
    elif ahead:
        _drift_by(play, index, way)
    else:
        play.say(None, "All the land is one Continent, so there is nothing to meet.")


@rule("D4")
def rift(play: Play) -> None:
    state, alien = play.state, play.kit.planet != "Earth"
    least = 2 if alien else PANGEA
    pangea = next((each for each in state.landmasses if len(each) >= least), None)
    if not pangea:
        play.say(
            None, "A rift finds no Continent of {least} or more cratons to split.", least=least
        )
        return
    in_order = sorted(pangea, key=lambda placed: (placed.east, placed.latitude))
    parts = [(Placed(placed.craton, _clamped(placed.latitude)),) for placed in in_order]
    _replace(state, state.landmasses.index(pangea), *parts)
    text = "A rift splits Pangea into {craton}, each with a Latitude Dice again."
    play.say(None, text, craton=_names(tuple(in_order)))
    if alien:
        play.cite("K5i", None, "On this planet, two joined cratons are enough for a rift.")
