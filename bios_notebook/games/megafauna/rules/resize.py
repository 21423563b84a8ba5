"""The resize action, and what a Species loses by outgrowing its cards."""

from dataclasses import replace
from functools import partial

from ....core.decisions import Option
from ....core.play import Flow, rule
from ....core.sentences import listed
from ..kit import Kit
from ..species import Mutation, Species, species_name
from ..state import Play, State, decider
from ..terms import ARCHETYPE, LARGEST, MARINE_ARCHETYPE
from . import ecology, survival, tableau
from .reasons import Reasons, against

_STEPS = [Option("grow", 1), Option("shrink", -1), Option("keep its size", 0)]


def can_grow_safely(species: Species) -> bool:
    """Whether it is below the maximum size of its Genotype and of every Mutation."""
    return species.size < min(species.max_size, *(s.max_size for s in species.sides()), LARGEST)


def why_not_resize(kit: Kit, state: State) -> Reasons:
    if kit.is_automated(state.seat) and all(
        s.size == LARGEST for s in state.species_of(state.seat)
    ):
        return against("K8b", "The plant may only grow, and all its Species are size 6.")
    return ()


def _why_not_step(kit: Kit, species: Species, must_grow: bool, step: int) -> Reasons:
    if not 1 <= species.size + step <= LARGEST:
        return against("E6", "A size runs from 1 to {largest}.", largest=LARGEST)
    elif step < 0 and kit.is_automated(species.colour):
        return against("K8b", "The plant may only grow.")
    elif must_grow and not step:
        return against("K8b", "The plant may not waste an action while a Species can grow.")
    return ()


def _price_of_growth(state: State, species: Species) -> str:
    if species.size == LARGEST:
        return ""
    if species.size == species.max_size:
        free = species.genotype == MARINE_ARCHETYPE or not state.archetype_in_use(species.colour)
        return f" Growing would make it {'a kiwi' if free else 'extinct'}."
    tight = [f'"{side.name}"' for side in species.sides() if side.max_size == species.size]
    return f" It would outgrow {listed(tight)}." if tight else ""


@rule("E6b")
def _outgrow_genotype(play: Play, old: Species) -> Species | None:
    """The kiwi that it becomes, if the Archetype card is free."""
    state, colour = play.state, old.colour
    marine = old.genotype == MARINE_ARCHETYPE
    text = "The {species} is too large for its Genotype, which allows size {most}."
    play.say(colour, text, species=old.name, most=old.max_size)
    if state.archetype_in_use(colour) and not marine:
        tableau.go_extinct(play, old, "with the Archetype alive, it cannot become a kiwi")
        return None
    tableau.call_home(play, old)
    creeples, name = state.creeples_of(old), species_name(colour, "archetype")
    kiwi = replace(old, name=name, shape="archetype", genotype=ARCHETYPE, side=None)
    kiwi.unborn = play.kit.creeples[colour][kiwi.shape] - len(creeples) - kiwi.newborn
    for creeple in creeples:
        survival.lift(state, creeple)
        survival.put(state, creeple._replace(species=kiwi.name))
    state.remove_species(old)
    state.add_species(kiwi)
    tableau.recall_archetype(state, colour)
    tableau.fossilise(state, colour, [] if marine else [old.genotype])
    if state.players[colour].language == old.shape:
        state.players[colour].language = kiwi.shape
    text = "It becomes a kiwi: the {species}, with all its Organs and Mutations. "
    text += "Its card turns to the land side." if marine else "The old Genotype is a fossil."
    play.say(colour, text, species=kiwi.name)
    return kiwi


def _outgrow_mutations(play: Play, species: Species) -> None:
    for mutation in species.mutations:
        if not mutation.side or species.size <= mutation.side.max_size:
            continue
        if mutation.card not in species.personality:
            why = f"which allows only size {mutation.side.max_size}"
            tableau.discard(play, species, mutation, "E6a", why)
        elif mutation.organs or mutation.monster:
            tableau.return_cubes(play.state, mutation.organs)
            species.alter(Mutation(mutation.card, mutation.side))
            text = "It has outgrown {card}, which loses its Organs but stays in the Personality."
            play.cite("J1", species.colour, text, card=mutation.title, species=species.name)


def _resize_one(play: Play, species: Species, must_grow: bool = False) -> Flow[int]:
    kit, state = play.kit, play.state
    state.progress.species = species.name
    step = yield from play.choose(
        decider(kit, state, species.colour),
        "resize",
        "{seat}: the {species} is size {size}, and its Genotype allows {most}.{price} Resize it?",
        _STEPS,
        partial(_why_not_step, kit, species, must_grow),
        species=species.name,
        size=species.size,
        most=species.max_size,
        price=_price_of_growth(state, species),
    )
    species.size += step
    verb = {1: "grows to", -1: "shrinks to", 0: "stays at"}[step]
    text = "The {species} {verb} size {size}."
    play.say(species.colour, text, species=species.name, verb=verb, size=species.size)
    survivor = _outgrow_genotype(play, species) if species.size > species.max_size else species
    if survivor:
        _outgrow_mutations(play, survivor)
        if step and any(each.monster for each in survivor.mutations):
            text = "Each of its monsters now counts as {size:Organ}."
            play.cite("J4", survivor.colour, text, size=survivor.size)
    return step


def _predators(kit: Kit, state: State, species: Species) -> set[str]:
    places = [place for place, name in state.standing.items() if name == species.name]
    hunters = (ecology.predator_at(kit, state, *place) for place in places)
    return {hunter.name for hunter in hunters if hunter}


def _resize_each(play: Play, free: bool = False) -> Flow[set[str]]:
    """After a `free` resize, returns the names of the Species that eat one that changed."""
    kit, state = play.kit, play.state
    own, hunters = state.species_of(state.seat), set[str]()
    idle = [s for s in own if can_grow_safely(s)] if kit.is_automated(state.seat) else []
    for species in own:
        eaten_by = _predators(kit, state, species) if free else set()
        if (yield from _resize_one(play, species, must_grow=species in idle[-1:])):
            hunters |= eaten_by
            idle = []
    return hunters


@rule("E6")
def resize(play: Play) -> Flow[None]:
    play.say(play.state.seat, "Each of {seat}'s Species may change size by one step.")
    yield from _resize_each(play)
    survival.recheck(play)


def grows_freely(kit: Kit, colour: str) -> bool:
    return "free-growth" in kit.variants and colour in ("White", "Green") and not kit.tooth_and_claw


@rule("J8b")
def free_resize(play: Play) -> Flow[None]:
    state = play.state
    state.progress.grown = True
    play.say(state.seat, "{seat}'s apomorphy gives each of its Species a resize, for no action.")
    hunters = yield from _resize_each(play, free=True)
    for species in [each for each in state.in_player_order() if each.name in hunters]:
        text = "Its prey has changed size, so the {species} may follow suit."
        play.say(species.colour, text, species=species.name)
        yield from _resize_one(play, species)
    survival.recheck(play)
