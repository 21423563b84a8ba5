"""A position's Species as plain JSON, and back."""

from collections.abc import Container
from typing import TYPE_CHECKING

from ...core.errors import checked, impossible, unknown
from ...core.ruleset import Json
from .kit import Kit
from .notation import Orientation
from .rules import survival, traits
from .species import Host, Mutation, Species, Tool
from .state import Creeple, State
from .terms import ARCHETYPE, CARNIVORE, HERBIVORE, MARINE_ARCHETYPE, PLANT

if TYPE_CHECKING:
    from .position_schema import MutationEntry, SpeciesEntry, ToolEntry

_LISTS = {PLANT: "plants", HERBIVORE: "herbivores", CARNIVORE: "carnivores"}


def describe_mutation(mutation: Mutation) -> Json:
    return {
        "card": mutation.card,
        "promoted": mutation.side.name if mutation.side else "",
        "organs": list(mutation.organs),
        "monster": mutation.monster,
    }


def describe(state: State, species: Species) -> Json:
    creeples = state.creeples_of(species)
    return {
        "shape": species.shape,
        "genotype": species.genotype,
        "size": species.size,
        "basal": list(species.basal),
        "mutations": [describe_mutation(each) for each in species.mutations],
        "personality": list(species.personality),
        "tools": [{"face": tool.face, "card": tool.card} for tool in species.tools],
        "hosts": [host._asdict() for host in species.hosts],
        **{
            key: [c.biome for c in creeples if c.level == level and not c.endangered]
            for level, key in _LISTS.items()
        },
        "endangered": [{"biome": c.biome, "level": c.level} for c in creeples if c.endangered],
        "newborn": species.newborn,
        "curious": species.curious,
    }


def card_and_side(kit: Kit, name: str) -> tuple[str, Orientation | None]:
    """The card that has this name, or else an orientation of this name."""
    if name in kit.mutations:
        return name, None
    sides = {side: card for card in kit.mutations.values() for side in card.orientations}
    if name not in sides:
        raise unknown("Mutation", name, [*kit.mutations, *sides])
    return sides[name].name, sides[name].orientations[name]


def mutation(kit: Kit, entry: "MutationEntry | str") -> Mutation:
    card, side = card_and_side(kit, entry if isinstance(entry, str) else entry.card)
    if not isinstance(entry, str) and entry.promoted:
        sides = kit.mutations[card].orientations
        side = sides[checked(f"orientation of {card} called", [entry.promoted], sides)[0]]
    organs = side.organs if side else kit.mutations[card].organs
    monster = side.monster if side else ""
    if monster and kit.tooth_and_claw:
        organs, monster = (*organs, monster), ""
    if not isinstance(entry, str):
        organs = organs if entry.organs is None else tuple(entry.organs)
        monster = monster if entry.monster is None else entry.monster
    return Mutation(card, side, tuple(sorted(organs)), monster)


def _genotype(
    kit: Kit, entry: "SpeciesEntry", spoken_for: Container[str]
) -> tuple[str, Orientation | None]:
    """With none stated, the free card of that Shape which allows the largest size."""
    if (entry.shape, entry.genotype or ARCHETYPE) == ("archetype", ARCHETYPE):
        return ARCHETYPE, None
    if (entry.shape, entry.genotype) == ("swimmer", MARINE_ARCHETYPE):
        return MARINE_ARCHETYPE, None
    if entry.genotype:
        card, stated = card_and_side(kit, entry.genotype)
        sides = [
            (card, side)
            for side in ([stated] if stated else kit.mutations[card].orientations.values())
        ]
    else:
        free = [card for card in kit.mutations.values() if card.name not in spoken_for]
        sides = [(card.name, side) for card in free for side in card.orientations.values()]
    if fitting := [(card, side) for card, side in sides if side.shape == entry.shape]:
        return max(fitting, key=lambda pair: pair[1].max_size)
    raise impossible(f"{entry.genotype or 'No free card'} cannot make a {entry.shape} (E3a).")


def _tool(kit: Kit, state: State, entry: "ToolEntry | str") -> Tool:
    face, card = (entry, "") if isinstance(entry, str) else (entry.face, entry.card)
    checked("tool", [face], kit.hunts)
    for tool in traits.free_tools(kit, state):
        if tool.face == face and card in ("", tool.card):
            return tool
    raise impossible(f"No free tool card {card and card + ' '}shows the {face} (J7).")


def _place_creeples(kit: Kit, state: State, species: Species, entry: "SpeciesEntry") -> None:
    places = [
        (biome, level, False) for level, key in _LISTS.items() for biome in getattr(entry, key)
    ]
    for each in entry.endangered:
        places.append(
            (each, HERBIVORE, True) if isinstance(each, str) else (each.biome, each.level, True)
        )
    for biome, level, endangered in places:
        checked("Biome", [biome], state.world.biomes)
        if not endangered and (rival := state.standing.get((biome, level))):
            raise impossible(
                f"The {species.name} and the {rival} both stand as {level} on {biome}, "
                "and a Biome supports one (G2)."
            )
        survival.put(state, Creeple(biome, level, species.name, endangered))
    species.unborn -= len(places) + entry.newborn


def add(
    kit: Kit, state: State, colour: str, entry: "SpeciesEntry", spoken_for: Container[str]
) -> None:
    """Put a Species in play. `spoken_for` are cards that no unstated Genotype may use."""
    genotype, side = _genotype(kit, entry, spoken_for)
    species = Species(colour, entry.shape, kit.creeples[colour][entry.shape], genotype, side)
    if species.name in state.species:
        raise impossible(f"The {species.name} is listed twice, and a Shape is one Species (E2i).")
    state.add_species(species)
    species.size, species.newborn = entry.size, entry.newborn
    species.basal = tuple(sorted(entry.basal))
    species.mutations = tuple(mutation(kit, each) for each in entry.mutations)
    cards = [each.card for each in species.mutations]
    members = [card_and_side(kit, name)[0] for name in entry.personality]
    species.personality = tuple(checked(f"Mutation of the {species.name} called", members, cards))
    species.curious = max(entry.curious, species.emotions.count("curiosity"))
    for tool in entry.tools:
        species.tools += (_tool(kit, state, tool),)
    for host in entry.hosts:
        card = ARCHETYPE if host.card == ARCHETYPE else card_and_side(kit, host.card)[0]
        checked(f"card of the {species.name} called", [card], [ARCHETYPE, *cards])
        species.hosts += (Host(card, host.species),)
    _place_creeples(kit, state, species, entry)
