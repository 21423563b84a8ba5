"""Disks on their way between the map and the Reservoirs, and Medea's say in it."""

from collections.abc import Callable, Iterable, Sequence

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, State
from ..terms import GREEN
from . import ecology, readings, survival
from .reasons import Reasons, against

OXYGEN, CLOUDS, ATMOSPHERE = "Oxygen", "Clouds", "Atmosphere"
# Where each colour goes when it is Liberated, and comes from when it is Degassed.
HOMES = {"black": (ATMOSPHERE,), "white": (CLOUDS, ATMOSPHERE), "green": (OXYGEN,)}
_COUNTERS = {
    ("green", OXYGEN): "oxygen",
    ("white", CLOUDS): "clouds",
    ("white", ATMOSPHERE): "vapour",
    ("black", ATMOSPHERE): "carbon",
}


def stock(state: State, colour: str, reservoirs: Iterable[str]) -> int:
    count: int = 0
    for reservoir in reservoirs:
        count += getattr(state, _COUNTERS[colour, reservoir])
    return count


def _add(state: State, colour: str, reservoir: str, count: int) -> None:
    counter = _COUNTERS[colour, reservoir]
    setattr(state, counter, getattr(state, counter) + count)


def on_map(kit: Kit, state: State, colour: str) -> list[str]:
    """The Biomes from which a disk of this colour can be taken."""
    found = [b for b, disk in state.disks.items() if disk == colour and b != kit.olympus_mons]
    return sorted([*found, *state.blooms] if colour == "green" else found)


def cloud_seeder(kit: Kit, state: State) -> str:
    if kit.plant_vs_animal:
        return next(seat for seat in kit.seats if seat != GREEN)
    return state.medea


def carbon_is_banned(kit: Kit, state: State) -> bool:
    """On Venus, no carbon is breathed out once the animals have died."""
    if not kit.alien or kit.solitaire:
        return False
    animals = [player for colour, player in state.players.items() if colour != GREEN]
    lived = any(player.has_lived for player in animals)
    return lived and not any(state.species_of(player.colour) for player in animals)


def _why_full(kit: Kit, state: State, reservoir: str) -> Reasons:
    if reservoir == ATMOSPHERE and readings.is_full(kit, state):
        return against("glossary:atmosphere", "The Atmosphere is full.")
    return ()


@rule("D13")
def _seed(play: Play, origin: str) -> Flow[str]:
    kit, state = play.kit, play.state
    return (
        yield from play.choose(
            cloud_seeder(kit, state),
            "seed",
            "{seat}: where does the white disk from {biome} go?",
            named("reservoir", HOMES["white"]),
            lambda reservoir: _why_full(kit, state, reservoir),
            biome=origin,
        )
    )


def store(play: Play, section: str, colour: str, reservoir: str, origin: str) -> None:
    """Put a disk that has just left `origin` into a Reservoir."""
    kit, state = play.kit, play.state
    if colour == "black" and carbon_is_banned(kit, state):
        state.lost_carbon += 1
        text = "With the animals dead, the black disk from {biome} leaves the game."
        play.cite("L1a", None, text, biome=origin)
        return
    overflows = reservoir == ATMOSPHERE and readings.is_full(kit, state)
    _add(state, colour, reservoir, 1)
    if overflows:
        state.vapour, state.clouds = state.vapour - 1, state.clouds + 1
    play.cite(
        section,
        None,
        "A {colour} disk goes from {biome} to the {reservoir}.",
        colour=colour,
        biome=origin,
        reservoir=reservoir,
    )
    if overflows:
        text = "The Atmosphere was full, so a white disk passes on to the {reservoir}."
        play.cite("glossary:atmosphere", None, text, reservoir=CLOUDS)


def lift(play: Play, biome: str, colour: str) -> None:
    """Take a disk off the map. The caller gives it a place before the next step."""
    state = play.state
    if biome in state.blooms:
        state.blooms -= {biome}
        if colour == "green":
            return
        store(play, "D12b", "green", OXYGEN, biome)
    del state.disks[biome]
    if biome in state.craters:
        state.craters -= {biome}


def liberate(
    play: Play, biome: str, colour: str, section: str, reservoirs: Sequence[str] = ()
) -> Flow[None]:
    """A card that prints one Reservoir passes it in `reservoirs`."""
    reservoir, *others = reservoirs or HOMES[colour]
    if others:
        reservoir = yield from _seed(play, biome)
    lift(play, biome, colour)
    store(play, "D13" if others else section, colour, reservoir, biome)


@rule("D14")
def _make_up_shortage(
    play: Play, colour: str, empty: Sequence[str], spared: Sequence[str]
) -> Flow[str | None]:
    kit, state = play.kit, play.state
    barred = (*empty, *spared, *state.progress.placed)
    tracks = [each for each in HOMES[colour] if each not in barred and stock(state, colour, [each])]
    biomes = [each for each in on_map(kit, state, colour) if each not in barred]
    play.say(
        None, "No {colour} disk is left in the {reservoir:or}.", colour=colour, reservoir=(*empty,)
    )
    places: list[Option[str | None]] = [*named("reservoir", tracks), *named("biome", biomes)]
    place = yield from play.choose(
        state.medea,
        "shortage",
        "{seat}, as Medea: take the {colour} disk from somewhere else?",
        [*places, Option("take none", None)],
        colour=colour,
    )
    if place is None:
        play.say(state.medea, "{seat} takes none from elsewhere, so no more are moved.")
        return None
    if place in tracks:
        _add(state, colour, place, -1)
        place = f"the {place}"
    else:
        lift(play, place, colour)
    state.progress.disk = colour
    play.say(state.medea, "{seat}, as Medea, takes one from {biome} instead.", biome=place)
    return place


def fetch(
    play: Play,
    colour: str,
    reservoirs: Sequence[str] = (),
    *,
    spared: Sequence[str] = (),
    gun: bool = False,
) -> Flow[str | None]:
    """Take a disk in hand from a Reservoir, and return where it came from, or None.

    Medea may make up a shortage, though not from the places `spared`, nor for a gun.
    """
    state, reservoirs = play.state, reservoirs or HOMES[colour]
    stocked = [each for each in reservoirs if stock(state, colour, [each])]
    if not stocked:
        return None if gun else (yield from _make_up_shortage(play, colour, reservoirs, spared))
    reservoir = yield from _draw_down(play, stocked)
    _add(state, colour, reservoir, -1)
    state.progress.disk = colour
    return f"the {reservoir}"


@rule("D13")
def _draw_down(play: Play, stocked: Sequence[str]) -> Flow[str]:
    if len(stocked) == 1:
        return stocked[0]
    return (
        yield from play.choose(
            cloud_seeder(play.kit, play.state),
            "source",
            "{seat}: where does the next white disk come from?",
            named("reservoir", stocked),
        )
    )


def degas(play: Play, biome: str, section: str, origin: str) -> Flow[None]:
    """Put the disk in hand on the map."""
    kit, state = play.kit, play.state
    colour, on_land = state.progress.disk, biome in kit.printed
    if on_land and biome in state.disks:
        yield from liberate(play, biome, state.disks[biome], "glossary:liberate")
    if on_land or colour == "black":
        state.disks[biome] = colour
    else:
        state.blooms |= {biome}
    if section == "D2":
        state.craters |= {biome}
    state.progress.disk = ""
    state.progress.placed += (biome,)
    kind = ecology.terrain(kit, state, biome)
    play.cite(
        section,
        None,
        "A {colour} disk from {origin} lands on {biome}, which {outcome}.",
        colour=colour,
        origin=origin,
        biome=biome,
        outcome=f"is now {ecology.described(kind)}"
        if on_land or colour == "green"
        else "stores it",
    )
    if on_land and kind in ("mountain", "ice"):
        survival.strike(play, biome)


def pick(
    play: Play,
    topic: str,
    prompt: str,
    biomes: Sequence[str],
    why_not: Callable[[str], Reasons] | None = None,
) -> Flow[str]:
    """Medea's choice of a Biome. `why_not` explains a click on any other."""
    world = play.state.world
    return (
        yield from play.choose(
            play.state.medea,
            topic,
            "{seat}, as Medea: " + prompt,
            named("biome", biomes),
            why_not and (lambda biome: () if biome in biomes else why_not(biome)),
            lambda: named("biome", [biome for biome in world.biomes if biome not in biomes]),
        )
    )


def cover(play: Play, colour: str, biomes: Sequence[str], section: str) -> Flow[None]:
    """Degas a disk on each Biome. If disks are short, Medea says which come first."""
    left = list(biomes)
    while left:
        short = stock(play.state, colour, HOMES[colour]) < len(left)
        if not (origin := (yield from fetch(play, colour))):
            return
        prompt = f"{colour} disks are short. Where does this one go?"
        biome = (yield from pick(play, "drop", prompt, left)) if short else left[0]
        left.remove(biome)
        yield from degas(play, biome, section, origin)
