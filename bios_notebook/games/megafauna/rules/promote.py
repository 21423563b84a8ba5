"""The promote and speciate actions, which both flip a Mutation."""

from collections.abc import Callable

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..notation import Orientation
from ..species import Mutation, Species, species_name, without
from ..state import Creeple, Play, State, decider
from ..terms import ARCHETYPE
from . import losses, readings, survival, tableau, traits
from .reasons import Reasons, against

# A further condition on an orientation, which the automated plant brings.
Demand = Callable[[Orientation], Reasons]


def why_not_side(kit: Kit, state: State, species: Species, side: Orientation) -> Reasons:
    colour, oversize = species.colour, species.size > side.max_size
    if not side.shape:
        if oversize:
            text = '"{side}" allows up to size {most}, and the Species is size {size}.'
            return against("E2b", text, side=side.name, most=side.max_size, size=species.size)
    elif not kit.creeples[colour][side.shape]:
        return against("K3d", "The plant has no flyers.")
    elif species_name(colour, side.shape) in state.species:
        return against("E2i", "The {name} is already alive.", name=species_name(colour, side.shape))
    elif oversize and state.archetype_in_use(colour):
        text = '"{side}" allows up to size {most}, and the mother is size {size}. Her daughter '
        text += "could only be a kiwi, and that needs the Archetype to be extinct."
        return against("E2e", text, side=side.name, most=side.max_size, size=species.size)
    return ()


def unpromoted(state: State) -> list[tuple[Species, str]]:
    own = state.species_of(state.seat)
    return [(species, each.card) for species in own for each in species.mutations if not each.side]


def why_not_card(kit: Kit, state: State, species: Species, card: str, speciating: bool) -> Reasons:
    reasons: Reasons = ()
    for side in kit.mutations[card].orientations.values():
        if bool(side.shape) == speciating:
            if not (found := why_not_side(kit, state, species, side)):
                return ()
            reasons += found
    if reasons:
        return reasons
    if speciating:
        return against("E3", "Neither orientation of {card} shows a new Shape.", card=card)
    return against("E2i", "Both orientations of {card} are new Shapes: speciate.", card=card)


def why_not_flip(kit: Kit, state: State, speciating: bool) -> Reasons:
    reasons: Reasons = ()
    for species in state.species_of(state.seat):
        for mutation in species.mutations:
            if not mutation.side:
                if not (found := why_not_card(kit, state, species, mutation.card, speciating)):
                    return ()
                reasons += found
    section = "E3" if speciating else "E2"
    return reasons or against(section, "You have no unpromoted Mutation. Mutate first.")


def choose_side(
    play: Play, cards: list[str], speciating: bool, demand: Demand | None = None
) -> Flow[tuple[Species, str, Orientation]]:
    kit, state = play.kit, play.state
    seat, verb = decider(kit, state, state.seat), "speciate" if speciating else "promote"
    card = yield from play.choose(
        seat,
        verb,
        "{seat}: {verb} which Mutation?",
        named("card", cards),
        lambda each: why_not_card(kit, state, state.holder_of(each), each, speciating),
        verb=verb,
    )
    species = state.holder_of(card)
    state.progress.species, state.progress.card = species.name, card

    def why_not(side: Orientation) -> Reasons:
        reasons = why_not_side(kit, state, species, side) + (demand(side) if demand else ())
        if side.shape and not speciating:
            return against("E2i", "It shows a new Shape, so that is the speciate action.") + reasons
        if speciating and not side.shape:
            return against("E3", "It shows no new Shape, so that is the promote action.") + reasons
        return reasons

    sides = kit.mutations[card].orientations.values()
    side = yield from play.choose(
        seat,
        "orientation",
        "{seat}: which way up does {card} go?",
        [Option(each.name, each, f"orientation:{each.name}") for each in sides],
        why_not,
        card=card,
    )
    return species, card, side


def _flip(play: Play, species: Species, card: str, side: Orientation) -> None:
    cubes = species.mutation(card).organs
    species.alter(Mutation(card, side))
    species.basal = tuple(sorted((*species.basal, *cubes)))
    text = 'The {species} promotes {card} to "{orientation}", which allows up to size {most}.'
    facts = {"species": species.name, "card": card, "orientation": side.name}
    play.say(species.colour, text, most=side.max_size, **facts)
    if cubes:
        text = "The Genotype takes over its {count:Organ} ({colour}), Basal from now on."
        play.cite("E2c", species.colour, text, count=len(cubes), colour=cubes[0])


def _grow_organs(play: Play, species: Species, card: str, side: Orientation) -> Flow[None]:
    plain = (side.monster,) if side.monster and play.kit.tooth_and_claw else ()
    if cubes := (yield from losses.secure_cubes(play, species, (*side.organs, *plain))):
        tableau.take_cubes(play.state, cubes)
        species.alter(species.mutation(card)._replace(organs=tuple(sorted(cubes))))
        text = "It gains {count:Plus Organ}: {cubes}."
        play.cite("E2c", species.colour, text, count=len(cubes), cubes=cubes)
    if plain:
        play.cite("A8g", species.colour, "Tooth and claw has no monsters, so it took a plain cube.")
    elif side.monster:
        species.alter(species.mutation(card)._replace(monster=side.monster))
        text = "It gains a {colour} monster, worth one Organ for each size: {size} now."
        play.cite("E2d", species.colour, text, colour=side.monster, size=species.size)


@rule("E2")
def promote(play: Play, cards: list[str] | None = None, demand: Demand | None = None) -> Flow[None]:
    cards = cards or [card for _, card in unpromoted(play.state)]
    species, card, side = yield from choose_side(play, cards, False, demand)
    colour = species.colour
    _flip(play, species, card, side)
    yield from _grow_organs(play, species, card, side)
    if side.venom and play.kit.tooth_and_claw:
        play.cite("A8g", colour, "Tooth and claw has no venom, so that icon does nothing.")
    elif side.venom:
        play.cite("E2g", colour, "It is venomous: a predator must now be larger, or venomous too.")
    if side.haustorium is not None:
        text = "Its haustorium makes its Skeletal Number {number}."
        play.cite("J5", colour, text, number=side.haustorium)
        if not play.kit.tooth_and_claw:
            heart = readings.heart_limit(play.kit, play.state, species).heart
            play.cite("J5a", colour, "A mutagen will test it against the {heart}.", heart=heart)
    if side.mutualism:
        play.cite("E2f", colour, "The card shows mutualism, so it looks for a host.")
        yield from traits.take_host(play, species, card)
    traits.explain_halves(play, species, card)
    yield from traits.form_personality(play, species)
    survival.recheck(play)


def _found(play: Play, mother: Species, card: str, side: Orientation) -> Species:
    state, colour = play.state, mother.colour
    kiwi = mother.size > side.max_size
    shape = "archetype" if kiwi else side.shape
    daughter = Species(colour, shape, play.kit.creeples[colour][shape], size=mother.size)
    mother.remove(card)
    state.add_species(daughter)
    if kiwi:
        tableau.recall_archetype(state, colour)
        tableau.fossilise(state, colour, [card])
        text = 'The daughter is too large for "{orientation}", which becomes a fossil. She is a '
        text += "kiwi: the {species}, on the {archetype} card."
    else:
        daughter.genotype, daughter.side = card, side
        text = '"{orientation}" becomes the Genotype of a new Species, the {species}.'
    facts = {"orientation": side.name, "species": daughter.name, "archetype": ARCHETYPE}
    play.cite("E2e" if kiwi else "E3a", colour, text, **facts)
    return daughter


def _inherit(play: Play, mother: Species, daughter: Species, side: Orientation) -> Flow[None]:
    state, colour = play.state, mother.colour
    monsters = tuple(each.monster for each in mother.mutations if each.monster)
    wanted = tuple(sorted((*mother.basal, *monsters)))
    recedes = side.recession in wanted
    if recedes:
        # The cube would go straight back, so nobody is robbed for it.
        wanted = without(wanted, side.recession)
    cubes = yield from losses.secure_cubes(play, daughter, wanted)
    tableau.take_cubes(state, cubes)
    daughter.basal = tuple(sorted(cubes))
    text = "The {species} inherits size {size}, and as Basal Organs: {cubes}."
    play.cite("E3b", colour, text, species=daughter.name, size=daughter.size, cubes=cubes)
    if monsters:
        text = "Each of her mother's monsters counts as one cube for this: {cubes}."
        play.cite("glossary:monster", colour, text, cubes=monsters)
    if recedes:
        text = "The card's recession has cost her one {colour} cube that her mother has."
        play.cite("E3c", colour, text, colour=side.recession)


@rule("E3d")
def _replace_creeple(play: Play, mother: Species, daughter: Species) -> Flow[None]:
    state = play.state
    state.progress.species = daughter.name
    creeples = dict.fromkeys(state.creeples_of(mother))
    old = yield from play.choose(
        decider(play.kit, state, mother.colour),
        "replace",
        "{seat}: which Creeple of the {mother} becomes the first {species}?",
        [Option(survival.label(each), each, f"biome:{each.biome}") for each in creeples],
        mother=mother.name,
        species=daughter.name,
    )
    survival.kill(state, old)
    survival.put(state, Creeple(old.biome, old.level, daughter.name, old.endangered))
    daughter.unborn -= 1
    text = "The first {species} takes her mother's place as the {level} on {biome}."
    play.say(mother.colour, text, species=daughter.name, level=old.level, biome=old.biome)
    survival.recheck(play)


@rule("E3")
def speciate(play: Play) -> Flow[None]:
    state = play.state
    mother, card, side = yield from choose_side(play, [c for _, c in unpromoted(state)], True)
    _flip(play, mother, card, side)
    daughter = _found(play, mother, card, side)
    yield from _inherit(play, mother, daughter, side)
    yield from _replace_creeple(play, mother, daughter)
    tableau.check_extinction(play, mother)
    if mother.name in state.species:
        yield from traits.form_personality(play, mother)
    survival.recheck(play)
