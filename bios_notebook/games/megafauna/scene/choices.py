"""What each option would do, and above all whether a Creeple would survive it."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Ask, Option, Reason
from ....core.scene import Icon, Thing
from ....core.sentences import capital, counted, listed
from ..kit import Kit
from ..notation import Orientation
from ..rules import readings
from ..rules.outlook import Outlook, outlooks
from ..species import Species, Tool
from ..state import Creeple, State
from . import faces

_MOVES = ("destination", "resurrect", "flee", "start")
_ACTIONS = {
    "mutate": ("mutation", "Take a card from the Display, for its Organ."),
    "promote": ("north", "Flip a Mutation: its Organs turn Basal, and it gives something new."),
    "speciate": ("flyer", "Flip a Mutation into a new Species, with a new Shape."),
    "populate": ("egg", "Make Newborns, which go onto the map in the next phase."),
    "neoteny": ("recession", "Shed a Basal Organ, as a guard against mutagens."),
    "resize": ("size", "Grow or shrink each of your Species by one size."),
    "resurrect": ("archetype", "Put your Archetype back on the map."),
    "medea": ("medea", "Spend all your actions to steer the disks, and for 1 VP."),
    "pass": ("", "Take no more actions this turn."),
}
_SKIES = {
    "Clouds": "The Clouds set the rain, and Green's heart limit.",
    "Atmosphere": "The more disks it holds, the hotter the climate.",
}


class Advice(NamedTuple):
    """By option, its meaning and any warning. By Biome, whether the Creeple would live there."""

    meanings: dict[str, Thing]
    warnings: dict[str, Reason]
    fates: dict[str, bool]


def _mover(state: State, ask: Ask) -> Species:
    """One that is about to be resurrected has no Tableau yet."""
    stranger = Species(state.seat or str(ask.seat), "archetype", 0)
    return (
        stranger
        if ask.topic == "resurrect"
        else state.species.get(state.progress.species, stranger)
    )


def prospects(kit: Kit, state: State, ask: Ask, option: Option[object]) -> list[Outlook]:
    """How the Creeple would fare at each Trophic Level that this option leaves open to it."""
    if not isinstance(option.value, str) or ask.topic not in (*_MOVES, "level"):
        return []
    biome = state.progress.biome if ask.topic == "level" else option.value
    found = outlooks(kit, state, _mover(state, ask), biome)
    if ask.topic == "level":
        return [each for each in found if each.level == option.value]
    barred = [each for each in found if each.reasons or (ask.topic == "flee" and each.contest)]
    return [each for each in found if each not in barred] or barred


def _card(kit: Kit, state: State, ask: Ask, name: str) -> Icon:
    card = kit.mutations[name]
    sides = list(card.orientations.values())
    if ask.topic == "buy":
        cost = kit.costs[0][state.display[card.row].index(name)]
        organs = counted(len(card.organs), f"{card.colour} Organ")
        later = listed([side.name for side in sides], "or")
        return Icon(tip=f"{organs}, {f'listed at {cost}' if cost else 'free'}. Later: {later}.")
    sides = [side for side in sides if bool(side.shape) == (ask.topic == "speciate")] or sides
    ways = " Or ".join(f"{side.name}: {faces.in_words(kit, side)}." for side in sides)
    return Icon(tip=capital(ways))


def _species(species: Species) -> Icon:
    figures = f"{species.dispersal_points} DP, {species.unborn} Unborn"
    newborn = f", {counted(species.newborn, 'Newborn')}" * bool(species.newborn)
    return Icon(
        glyph=species.shape, tip=f"{counted(species.all_organs, 'Organ')}, {figures}{newborn}."
    )


def _meaning(kit: Kit, state: State, ask: Ask, option: Option[object]) -> Icon | None:
    match ask.topic, option.value:
        case "action", str(name) if name.casefold() in _ACTIONS:
            glyph, tip = _ACTIONS[name.casefold()]
            return Icon(glyph=glyph, tip=tip)
        case "buy" | "promote" | "speciate", str(name):
            return _card(kit, state, ask, name)
        case "orientation", Orientation() as side:
            return Icon(glyph=side.shape, tip=capital(faces.in_words(kit, side)) + ".")
        case "seed" | "source", str(name):
            return Icon(glyph=name.lower(), tip=_SKIES[name])
        case "tool", Tool() as tool:
            return Icon(
                glyph="tool", tip=f"Hunts any {tool.hunts}, and keeps them from eating you."
            )
        case _, Species() as species:
            return _species(species)
        case _, Creeple() as creeple:
            return Icon(glyph=creeple.species.split()[1], tip=f"The {creeple.species} there.")
    return None


def _outgrown(state: State, ask: Ask, option: Option[object]) -> Reason | None:
    species = state.species.get(state.progress.species)
    if ask.topic != "resize" or option.value != 1 or not species:
        return None
    if species.size == species.max_size:
        return Reason("E6b", "The {name} would outgrow its Genotype.", name=species.name)
    if lost := tuple(side.name for side in species.sides() if side.max_size == species.size):
        return Reason("E6a", "The {name} would outgrow {card}.", name=species.name, card=lost)
    return None


def advice(kit: Kit, state: State, ask: Ask | None) -> Advice:
    given = Advice({}, {}, {})
    for option in ask.options if ask else ():
        assert ask
        if found := prospects(kit, state, ask, option):
            lives = any(each.survives for each in found)
            text = " ".join(each.text for each in sorted(found, key=lambda one: not one.survives))
            given.meanings[option.name] = Icon(glyph="survives" * lives, tip=text)
            given.fates[found[0].biome] = lives or given.fates.get(found[0].biome, False)
            if not lives:
                given.warnings[option.name] = Reason(found[0].rule, "{text}", text=text)
        elif meaning := _meaning(kit, state, ask, option):
            given.meanings[option.name] = meaning
        if warning := _outgrown(state, ask, option):
            given.warnings[option.name] = warning
    return given


def standing_warnings(kit: Kit, state: State, ask: Ask | None) -> Iterator[Reason]:
    """The Species that the next mutagen would kill, while their owner can still act."""
    if not ask or ask.topic != "action" or kit.tooth_and_claw:
        return
    for species in state.species_of(state.seat):
        heart = readings.heart_limit(kit, state, species)
        limit = heart.organs + readings.shield(species)
        if len(species.basal) > limit:
            yield Reason(
                heart.rule,
                "A mutagen would kill the {name}: it has {basal:Basal Organ}, and its limit is "
                "{limit}. Neoteny sheds one.",
                name=species.name,
                basal=len(species.basal),
                limit=limit,
            )
