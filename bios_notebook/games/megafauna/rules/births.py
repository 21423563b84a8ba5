"""The actions that bring Creeples into play: populate and resurrect."""

from collections.abc import Iterable
from functools import partial

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..species import Species
from ..state import Play, State, decider
from ..terms import GREEN
from . import contests, dispersal, readings, tableau
from .reasons import Reasons, against


def largest_litter(species: Species) -> int:
    return min(1 + species.organs("blue"), species.unborn)


def _why_barren(species: Species) -> Reasons:
    if not species.unborn:
        return against("E4", "The {name} has no Unborn Creeple left.", name=species.name)
    return ()


def _why_too_many(species: Species, count: int) -> Reasons:
    if count > 1 + (blue := species.organs("blue")):
        text = "Populating gives 1 Newborn, and 1 more for each blue Organ. The {name} has {blue}."
        return against("E4", text, name=species.name, blue=blue)
    elif count > species.unborn:
        return against(
            "E4", "The {name} has {left} Unborn.", name=species.name, left=species.unborn
        )
    return ()


def why_not_populate(own: Iterable[Species]) -> Reasons:
    for species in own:
        if species.unborn:
            return ()
    return against("E4", "No Species of yours has an Unborn Creeple left.")


@rule("E4")
def populate(play: Play) -> Flow[None]:
    kit, state, colour = play.kit, play.state, play.state.seat
    seat = decider(kit, state, colour)
    species = yield from play.choose(
        seat,
        "populate",
        "{seat}: which Species populates?",
        [Option(each.name, each, f"species:{each.name}") for each in state.species_of(colour)],
        _why_barren,
    )
    state.progress.species, blue = species.name, species.organs("blue")
    most, supply = largest_litter(species), kit.creeples[colour][species.shape]
    count = yield from play.choose(
        seat,
        "litter",
        "{seat}: how many Newborns for the {species}?",
        [Option(str(n), n) for n in range(most, 0, -1)],
        partial(_why_too_many, species),
        lambda: (Option(str(n), n) for n in range(most + 1, supply)),
        species=species.name,
    )
    species.unborn, species.newborn = species.unborn - count, species.newborn + count
    text = "The {species} populates {count:Newborn}. With {blue:blue Organ}, the limit is {most}."
    play.say(colour, text, species=species.name, count=count, blue=blue, most=1 + blue)
    if kit.alien and colour == GREEN:
        text = "Green Creeples leave the {reservoir} to be born, so oxygen is at {percent}%."
        play.cite(
            "K4a", colour, text, reservoir="Oxygen", percent=readings.oxygen(kit, state).percent
        )


def new_archetype(kit: Kit, colour: str) -> Species:
    return Species(colour, "archetype", kit.creeples[colour]["archetype"])


def why_not_resurrect(kit: Kit, state: State) -> Reasons:
    colour = state.seat
    if state.species_of(colour):
        return against("E7", "Only a Lazarus, who has no living Creeple, can resurrect.")
    if kit.alien and (colour == GREEN or (kit.solitaire and state.players[colour].has_lived)):
        return against("K8c", "In this game, {colour}'s extinction is for ever.", colour=colour)
    dome = new_archetype(kit, colour)
    if all(dispersal.why_no_home(kit, state, dome, biome) for biome in state.world.hexes):
        return against("E7a", "No Biome on the map could support an Archetype.")
    return ()


def _leave_unborn(species: Species) -> None:
    species.unborn -= 1


@rule("E7a")
def place_first(play: Play, species: Species, topic: str) -> Flow[None]:
    kit, state = play.kit, play.state
    state.progress.species = species.name
    biome = yield from play.choose(
        decider(kit, state, species.colour),
        topic,
        "{seat}: where does the {species} appear?",
        named("biome", state.world.hexes),
        partial(dispersal.why_no_home, kit, state, species),
        species=species.name,
    )
    play.say(species.colour, "It appears on {biome}.", biome=biome)
    level = yield from contests.choose_level(play, species, biome)
    yield from contests.enter(play, species, biome, level, partial(_leave_unborn, species))


@rule("E7")
def resurrect(play: Play) -> Flow[None]:
    state, colour = play.state, play.state.seat
    player, dome = state.players[colour], new_archetype(play.kit, colour)
    dome.mutations, player.cheshire = player.cheshire, ()
    dome.personality = tuple(each.card for each in dome.mutations)
    dome.curious = dome.emotions.count("curiosity")
    state.add_species(dome)
    player.has_lived = True
    tableau.recall_archetype(state, colour)
    text = "{seat} resurrects the {species}, at size 1 and with no Organ."
    text += " It still feels {emotions}." if dome.personality else ""
    play.say(colour, text, species=dome.name, emotions=dome.emotions)
    yield from place_first(play, dome, "resurrect")
