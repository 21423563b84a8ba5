"""Reservoir events: one disk moves, or all of them if Medea fires a gun."""

from collections.abc import Iterator
from functools import partial
from itertools import filterfalse

from ....core.cratons import CENTRE
from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..notation import MODIFIERS, Event
from ..state import Play, State
from ..terms import GREEN
from . import alien_events, disks, readings
from .disks import ATMOSPHERE, CLOUDS, OXYGEN
from .reasons import Reasons, against

# The places of the card notation that are Reservoirs. The others are on the map.
TRACKS = {
    "oxygen": (OXYGEN,),
    "clouds": (CLOUDS,),
    "atmosphere": (ATMOSPHERE,),
    "sky": (CLOUDS, ATMOSPHERE),
}
_PLACES = {
    "oxygen": "the Oxygen",
    "clouds": "the Clouds",
    "atmosphere": "the Atmosphere",
    "sky": "the Clouds or Atmosphere",
    "continent": "a Continent",
    "offshore": "an Offshore",
}


def conditions(kit: Kit, state: State, event: Event) -> Iterator[tuple[str, bool, str]]:
    """Each of the event's conditions, whether it is met, and the reading that says so."""
    if not event.modifiers:
        return
    oxygen, clouds = readings.oxygen(kit, state), readings.clouds(kit, state)
    air, sky = f"oxygen is at {oxygen.percent}%", f"the albedo is {clouds.albedo}"
    for name, met, reading in (
        ("microbe", oxygen.microbe, air),
        ("conflagration", oxygen.conflagration, air),
        ("precipitation", clouds.precipitation, sky),
        ("cloud-covered", clouds.cloud_covered, sky),
    ):
        if name in event.modifiers:
            yield name, met, reading


def in_rain_shadow(kit: Kit, state: State, biome: str) -> bool:
    world = state.world
    for way in readings.winds(kit, state, world.latitude[biome]):
        upwind = world.beside.get((biome, "east" if way == "west" else "west"), "")
        if state.disks.get(upwind) == "black":
            return True
    return biome.endswith(CENTRE)


def _why_no_target(kit: Kit, state: State, event: Event, biome: str) -> Reasons:
    disk = state.disks.get(biome)
    if (biome in kit.printed) != (event.target == "continent"):
        return against("D10", "This disk goes to {place}.", place=_PLACES[event.target])
    elif event.target == "offshore":
        if event.disk == "green" and not disk:
            return against("D12c", "A bloom needs a black disk under it.")
        elif biome in state.blooms if event.disk == "green" else disk:
            return against(
                "D10g", "{biome} already has a {disk} disk.", biome=biome, disk=event.disk
            )
    elif disk and event.disk == "green":
        return against("D10f", "{biome} already has a disk, and green displaces none.", biome=biome)
    elif disk in ("black", event.disk):
        text = "A {new} disk cannot displace the {old} one on {biome}."
        return against("D12d", text, new=event.disk, old=str(disk), biome=biome)
    elif "rain-shadow" in event.modifiers and not in_rain_shadow(kit, state, biome):
        text = "{biome} is neither a craton's centre nor just downwind of a mountain."
        return against("D12a", text, biome=biome)
    return ()


def _targets(kit: Kit, state: State, event: Event) -> Iterator[str]:
    places = state.world.hexes if event.target == "continent" else state.world.shores
    return filterfalse(partial(_why_no_target, kit, state, event), places)


def _sources(kit: Kit, state: State, event: Event) -> list[str]:
    on_land = event.source == "continent"
    return [b for b in disks.on_map(kit, state, event.disk) if (b in kit.printed) == on_land]


def _why_no_source(kit: Kit, state: State, event: Event, biome: str) -> Reasons:
    if biome == kit.olympus_mons:
        return against("K5g", "Only a collision removes Olympus Mons.")
    elif biome not in _sources(kit, state, event):
        text = "This event takes a {disk} disk from {place}."
        return against("D12", text, disk=event.disk, place=_PLACES[event.source])
    return ()


def _supply(kit: Kit, state: State, event: Event) -> int:
    if event.source in TRACKS:
        return disks.stock(state, event.disk, TRACKS[event.source])
    return len(_sources(kit, state, event))


def _room(kit: Kit, state: State, event: Event) -> int:
    if event.target not in TRACKS:
        return len(list(_targets(kit, state, event)))
    if (event.source, event.target) == ("clouds", "atmosphere"):
        return len(kit.atmosphere) - 1 - state.atmosphere
    return kit.disks[event.disk]


def _why_cancelled(kit: Kit, state: State, event: Event) -> Reason | None:
    if (event.disk, event.target) == ("black", "atmosphere") and disks.carbon_is_banned(kit, state):
        return Reason("L1a", "with the animals dead, no carbon enters the Atmosphere")
    if not _supply(kit, state, event):
        if event.source not in TRACKS:
            return Reason("D10", "there is no such disk to take")
        if "gun" in event.modifiers:
            return Reason("D14", "there is no such disk, and Medea may not find one for a gun")
    if _room(kit, state, event) if event.target in TRACKS else any(_targets(kit, state, event)):
        return None
    if "rain-shadow" in event.modifiers:
        return Reason("D12a", "every rain-shadow already has a white or a black disk")
    if (event.disk, event.target) == ("green", "offshore"):
        return Reason("D12c", "no Offshore has a bare black disk for a bloom")
    return Reason("D10", "there is no room for the disk")


@rule("D12")
def _choose_source(play: Play, event: Event, all_go: bool) -> Flow[str]:
    kit, state = play.kit, play.state
    sources = _sources(kit, state, event)
    if all_go:
        return sources[0]
    prompt = f"which {event.disk} disk goes to {_PLACES[event.target]}?"
    why_not = partial(_why_no_source, kit, state, event)
    return (yield from disks.pick(play, "lift", prompt, sources, why_not))


@rule("D12")
def _choose_target(play: Play, event: Event, origin: str, all_filled: bool) -> Flow[str]:
    kit, state = play.kit, play.state
    targets = [biome for biome in _targets(kit, state, event) if biome != origin]
    if all_filled:
        return targets[0]
    prompt = f"where does the {event.disk} disk from {origin} go?"
    why_not = partial(_why_no_target, kit, state, event)
    return (yield from disks.pick(play, "drop", prompt, targets, why_not))


def _move_one(play: Play, event: Event, fired: bool) -> Flow[None]:
    kit, state = play.kit, play.state
    spare = _supply(kit, state, event) - _room(kit, state, event) if fired else 0
    goal = TRACKS.get(event.target, ())
    if event.source in TRACKS:
        gun = "gun" in event.modifiers
        origin = yield from disks.fetch(
            play, event.disk, TRACKS[event.source], spared=goal, gun=gun
        )
        if not origin:
            return
    else:
        origin = yield from _choose_source(play, event, fired and spare <= 0)
        if goal:
            if event.disk == "white" and len(goal) == 1 and not fired:
                text = "The card names the {reservoir}, so Medea cannot send the disk elsewhere."
                play.cite("intro-b", None, text, reservoir=goal[0])
            yield from disks.liberate(play, origin, event.disk, "D12", goal)
            return
        disks.lift(play, origin, event.disk)
        state.progress.disk = event.disk
        text = "{seat}, as Medea, lifts the {colour} disk off {biome}."
        play.cite("D12", state.medea, text, colour=event.disk, biome=origin)
    if goal:
        state.progress.disk = ""
        disks.store(play, "D10", event.disk, goal[0], origin)
        return
    biome = yield from _choose_target(play, event, origin, fired and spare >= 0)
    section = "D10g" if event.target == "offshore" else "D10f"
    yield from disks.degas(
        play, biome, "D12a" if "rain-shadow" in event.modifiers else section, origin
    )


@rule("D10a")
def _aim(play: Play, event: Event) -> Flow[int]:
    """How many disks move."""
    kit, state = play.kit, play.state
    most = min(_supply(kit, state, event), _room(kit, state, event))
    if most == 1:
        play.say(None, "It is a gun, but only one disk can move, so firing would change nothing.")
        return 1
    fired = yield from play.choose(
        state.medea,
        "gun",
        "{seat}, as Medea: fire the gun, and move {most} {colour} disks instead of one?{price}",
        [Option("hold fire", False), Option("fire", True)],
        most=most,
        colour=event.disk,
        price=" Firing costs you the Medea card." if ricochets(kit) else "",
    )
    text = "{seat} fires the gun, so {most} disks move." if fired else "{seat} holds fire."
    play.say(state.medea, text, most=most)
    return most if fired else 1


def ricochets(kit: Kit) -> bool:
    return GREEN in kit.colours and not (kit.solitaire or kit.plant_vs_animal)


@rule("D10b")
def _ricochet(play: Play) -> Flow[None]:
    state, shooter = play.state, play.state.medea
    if not ricochets(play.kit):
        play.say(shooter, "This game has no ricochet, so {seat} keeps the Medea card.")
        return
    state.medea = yield from play.choose(
        shooter,
        "ricochet",
        "{seat} fired the gun. Who gets the Medea card?",
        named("seat", [seat for seat in play.kit.seats if seat != shooter]),
    )
    text = "The shot ricochets: {seat} hands the Medea card to {seat_to}."
    play.say(shooter, text, seat_to=state.medea)


@rule("D10")
def reservoir_event(play: Play, event: Event) -> Flow[None]:
    kit, state = play.kit, play.state
    play.say(
        None,
        "A {colour} disk is to go from {source} to {target}.",
        colour=event.disk,
        source=_PLACES[event.source],
        target=_PLACES[event.target],
    )
    for name, met, reading in conditions(kit, state, event):
        text = "It is a {name} event, and {reading}, so it {outcome}."
        outcome = "goes ahead" if met else "is cancelled"
        play.cite(MODIFIERS[name], None, text, name=name, reading=reading, outcome=outcome)
        if not met:
            return
    if kit.alien and event.disk == "green":
        yield from alien_events.greening(play, event)
    elif kit.alien and "rain-shadow" in event.modifiers:
        yield from alien_events.sublimation(play)
    elif reason := _why_cancelled(kit, state, event):
        play.cite(reason.rule, None, "The event is cancelled: {why}.", why=reason.text)
    else:
        count = (yield from _aim(play, event)) if "gun" in event.modifiers else 1
        for _ in range(count):
            yield from _move_one(play, event, fired=count > 1)
        if count > 1:
            yield from _ricochet(play)
