"""Cubes and cards that leave a Tableau, and the Species that then die out."""

from collections.abc import Iterable

from ....core.play import rule
from ..species import Mutation, Species, without
from ..state import Play, State
from ..terms import ARCHETYPE
from . import survival


def take_cubes(state: State, cubes: Iterable[str]) -> None:
    for colour in cubes:
        state.cubes[colour] -= 1


def return_cubes(state: State, cubes: Iterable[str]) -> None:
    for colour in cubes:
        if colour in state.borrowed:
            state.borrowed = without(state.borrowed, colour)
        else:
            state.cubes[colour] += 1


def free_hosts(play: Play, holder: Species, card: str | None = None, host: str = "") -> None:
    """Send home the Host Creeples on one card, or of one Species, or else all."""
    for each in holder.hosts:
        if card in (None, each.card) and host in ("", each.species):
            index = holder.hosts.index(each)
            holder.hosts = holder.hosts[:index] + holder.hosts[index + 1 :]
            play.state.species[each.species].unborn += 1
            play.cite(
                "J2d",
                holder.colour,
                "The {species}'s mutualism ends, and its Host Creeple of the {species_host} "
                "goes home.",
                species=holder.name,
                species_host=each.species,
            )


def call_home(play: Play, species: Species) -> None:
    for holder in play.state.species.values():
        free_hosts(play, holder, host=species.name)


def discard(play: Play, species: Species, mutation: Mutation, section: str, why: str) -> None:
    state = play.state
    free_hosts(play, species, mutation.card)
    species.remove(mutation.card)
    return_cubes(state, mutation.organs)
    state.gone = tuple(sorted((*state.gone, mutation.card)))
    play.cite(
        section,
        species.colour,
        "The {species} discards {card}, {why}.",
        species=species.name,
        card=mutation.title,
        why=why,
    )


def discard_if_bare(play: Play, species: Species, card: str, section: str) -> None:
    mutation = species.mutation(card)
    if mutation.organs or mutation.monster:
        return
    if card in species.personality:
        play.cite(
            "J6g",
            species.colour,
            "{card} has no Organ left, but stays as part of the {species}'s Personality.",
            card=mutation.title,
            species=species.name,
        )
    else:
        discard(play, species, mutation, section, "which has lost its last Plus Organ")


def fossilise(state: State, colour: str, cards: Iterable[str]) -> None:
    player = state.players[colour]
    player.fossils = tuple(sorted((*player.fossils, *cards)))


def recall_archetype(state: State, colour: str) -> None:
    """The Archetype card stops being a fossil while it is in use again."""
    player = state.players[colour]
    if ARCHETYPE in player.fossils:
        player.fossils = without(player.fossils, ARCHETYPE)


def _lasting_personality(play: Play, species: Species) -> tuple[Mutation, ...]:
    last = play.state.species_of(species.colour) == (species,)
    if not (last and "lasting-personality" in play.kit.variants):
        return ()
    return tuple(Mutation(card, species.mutation(card).side) for card in species.personality)


@rule("I3")
def go_extinct(play: Play, species: Species, why: str) -> None:
    state, colour = play.state, species.colour
    play.say(colour, "The {species} goes extinct: {why}.", species=species.name, why=why)
    free_hosts(play, species)
    call_home(play, species)
    lasting = _lasting_personality(play, species)
    cards = [each for each in species.mutations if all(each.card != m.card for m in lasting)]
    marked = [each for each in cards if each.side and each.side.fossil]
    genotype = ARCHETYPE if species.has_archetype_card else species.genotype
    for creeple in state.creeples_of(species):
        survival.lift(state, creeple)
    return_cubes(state, species.cubes)
    state.remove_species(species)
    state.gone = tuple(sorted((*state.gone, *(each.card for each in cards if each not in marked))))
    state.players[colour].cheshire += lasting
    fossilise(state, colour, [genotype, *(each.card for each in marked)])
    fossilise(state, colour, (tool.card for tool in species.tools))
    play.cite(
        "I3a" if species.has_archetype_card else "I3b",
        colour,
        "{seat}'s Fossil Record gains {card}. Each fossil is worth 1 VP.",
        card=(species.side.name if species.side else ARCHETYPE, *(each.title for each in marked)),
    )
    if species.tools:
        faces = tuple(tool.face for tool in species.tools)
        play.cite("J7a", colour, "Tools become fossils too: its {tools}.", tools=faces)
    if not state.species_of(colour):
        play.cite("I3c", colour, "{seat} has no living Creeple left, and is a Lazarus.")


def check_extinction(play: Play, species: Species) -> None:
    if not play.state.creeples_of(species):
        go_extinct(play, species, "it has no Creeple left on the map")
