"""Phase 3: each Newborn leaves a mother, and settles within its dispersal points."""

from collections.abc import Callable
from functools import partial

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..species import Species
from ..state import Creeple, Play, State, decider
from ..terms import HERBIVORE
from . import contests, ecology, outlook, readings, routes
from .reasons import Reasons, against
from .routes import Route


def why_no_home(
    kit: Kit,
    state: State,
    species: Species,
    biome: str,
    why_closed: Callable[[Kit, State, Species, str, str], Reasons] = ecology.why_barred,
) -> Reasons:
    """The first reason against each Trophic Level, if all of them are closed."""
    found: Reasons = ()
    for level in kit.levels:
        if not (reasons := why_closed(kit, state, species, biome, level)):
            return ()
        if reasons[0].rule != "K2" and reasons[0] not in found:
            found += reasons[:1]
    return found


def pastures(kit: Kit, state: State, species: Species) -> list[str]:
    """Where the automated plant could survive as a Herbivore, and so must go (K8d)."""
    if not kit.is_automated(species.colour):
        return []
    near = routes.reach(kit, state, species, routes.mothers(state, species))
    return [b for b in near if outlook.outlook(kit, state, species, b, HERBIVORE).survives]


def _must_graze() -> Reasons:
    return against("K8d", "The plant must become a Herbivore wherever it can survive as one.")


def _why_graze(level: str) -> Reasons:
    return () if level == HERBIVORE else _must_graze()


def choose_biome(
    play: Play,
    topic: str,
    prompt: str,
    species: Species,
    near: dict[str, Route],
    why_not: Callable[[str | None], Reasons],
    otherwise: str,
) -> Flow[str | None]:
    """A Biome among those `near`, or None for the option called `otherwise`."""
    kit, state = play.kit, play.state
    starts = {route.start for route in near.values()}

    def reasons(biome: str | None) -> Reasons:
        if biome and biome not in near:
            return (routes.why_too_far(kit, state, species, starts, biome),)
        return why_not(biome)

    options: list[Option[str | None]] = [*named("biome", sorted(near)), Option(otherwise, None)]
    return (
        yield from play.choose(
            decider(kit, state, species.colour),
            topic,
            prompt,
            options,
            reasons,
            lambda: named("biome", (b for b in state.world.biomes if b not in near)),
            species=species.name,
            points=species.dispersal_points,
            biome=tuple(sorted(starts)),
        )
    )


def travel(play: Play, species: Species, route: Route) -> None:
    kit, state, colour = play.kit, play.state, species.colour
    for leg in route.legs:
        kind = ecology.described(ecology.terrain(kit, state, leg.biome))
        facts = {"biome": leg.biome, "kind": kind, "way": leg.raft}
        if leg.raft:
            text = "It rafts {way} to {biome}, {kind}, for {fee} DP and {entry} more to enter."
            fee = kit.raft_cost[species.shape]
            section = "F5" if leg.biome in kit.printed else "F5d"
            play.cite(section, colour, text, fee=fee, entry=leg.cost - fee, **facts)
            text = "The Wind blows {way} in Latitude {latitude}."
            latitude = state.world.latitude[leg.biome]
            play.cite(readings.wind_rule(kit, state), colour, text, way=leg.raft, latitude=latitude)
        else:
            section = "F3b" if leg.biome not in kit.printed else "K7" if kit.alien else "F3a"
            play.cite(
                section, colour, "It enters {biome}, {kind}, for {cost} DP.", cost=leg.cost, **facts
            )


@rule("F1")
def _name_mother(play: Play, species: Species, biome: str) -> None:
    state = play.state
    here = [each for each in state.creeples_of(species) if each.biome == biome]
    text = "Its nearest mother is the {species} on {biome}."
    play.say(species.colour, text, species=species.name, biome=biome)
    born = [
        each for each in state.progress.born if (each.biome, each.species) == (biome, species.name)
    ]
    if len(born) >= len(here):
        play.cite("F1a", species.colour, "She was only just born, which makes a daisy chain.")
    if all(each.endangered for each in here):
        play.cite("F1b", species.colour, "She is Endangered, but can still be a mother.")


@rule("F2")
def _disperse(play: Play, species: Species) -> Flow[None]:
    kit, state, colour = play.kit, play.state, species.colour
    state.progress.species, state.progress.biome = species.name, ""
    near = routes.reach(kit, state, species, routes.mothers(state, species))
    required = pastures(kit, state, species)
    play.say(colour, "A Newborn of the {species} sets out.", species=species.name)
    text = "Size {size} and {blue:blue Organ} give it {points} DP."
    blue, points = species.organs("blue"), species.dispersal_points
    play.cite("F2a", colour, text, size=species.size, blue=blue, points=points)

    def why_not(biome: str | None) -> Reasons:
        closed = why_no_home(kit, state, species, biome) if biome else ()
        return closed or (_must_graze() if required and biome not in required else ())

    prompt = "{seat}: where does this {species} settle, within {points} DP of a mother?"
    biome = yield from choose_biome(
        play, "destination", prompt, species, near, why_not, "return to Unborn"
    )
    if not biome:
        species.newborn, species.unborn = species.newborn - 1, species.unborn + 1
        play.say(colour, "It settles nowhere, and is Unborn again.", species=species.name)
        return
    _name_mother(play, species, near[biome].start)
    travel(play, species, near[biome])
    level = yield from contests.choose_level(play, species, biome, _why_graze if required else None)
    play.cite(
        "A3b", colour, "It tries to live on {biome} as the {level}.", biome=biome, level=level
    )
    state.progress.born += (Creeple(biome, level, species.name),)
    yield from contests.enter(play, species, biome, level, partial(_leave_card, species))


def _leave_card(species: Species) -> None:
    species.newborn -= 1


@rule("A3a")
def dispersal_phase(play: Play) -> Flow[None]:
    kit, state, colour = play.kit, play.state, play.state.seat
    count = sum(species.newborn for species in state.species_of(colour))
    text = "{seat} has {count:Newborn} to disperse." if count else "{seat} has no Newborn."
    play.say(colour, text, count=count)
    while waiting := [species for species in state.species_of(colour) if species.newborn]:
        grazers = [species for species in waiting if pastures(kit, state, species)]

        def why_not(species: Species, grazers: list[Species] = grazers) -> Reasons:
            if grazers and species not in grazers:
                return against("K1c", "The plant's Newborns that can become Herbivores go first.")
            return ()

        species = yield from play.choose(
            decider(kit, state, colour),
            "newborn",
            "{seat}: which Newborn goes next?",
            [Option(each.name, each, f"species:{each.name}") for each in waiting],
            why_not,
        )
        yield from _disperse(play, species)
