"""What each option would do, and above all whether a Creeple would survive it."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Ask, Option, Reason
from ....core.scene import Icon, Thing
from ....core.sentences import capital, counted, listed
from ..kit import Kit
from ..notation import Orientation
from ..rules import ecology, mutate, readings
from ..rules.outlook import Outlook, outlooks
from ..species import Species, Tool
from ..state import Creeple, State
from . import faces
from .contest import ladder

_MOVES = ("destination", "resurrect", "flee", "start")
_ACTIONS = {
    "mutate": ("mutation", "Take a card from the Display, for its Organ."),
    "promote": ("north", "Flip a Mutation: its Organs turn Basal, and it gives something new."),
    "speciate": ("flyer", "Flip a Mutation into a new Species, with a new Shape."),
    "populate": ("egg", "Make Newborns, which go onto the map in the next phase."),
    "neoteny": ("recession", "Shed a Basal Organ, as a guard against mutagens."),
    "resize": ("size", "Grow or shrink each of your Species by one size."),
    "resurrect": ("archetype", "Put your Archetype back on the map."),
    "claim Medea": ("medea", "Spend all your actions to steer the disks, and for 1 VP."),
    "pass": ("east", "Take no more actions this turn."),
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


def prospects(kit: Kit, state: State, ask: Ask, option: Option[object]) -> list[Outlook]:
    """How the Creeple would fare at each Trophic Level that this option leaves open to it."""
    species = state.species.get(state.progress.species)
    if not (species and isinstance(option.value, str) and ask.topic in (*_MOVES, "level")):
        return []
    biome = state.progress.biome if ask.topic == "level" else option.value
    found = outlooks(kit, state, species, biome)
    if ask.topic == "level":
        return [each for each in found if each.level == option.value]
    # An endotherm may flee only to an empty place.
    return [e for e in found if not (e.reasons or (ask.topic == "flee" and e.contest))]


def _purchase(kit: Kit, state: State, name: str) -> Icon:
    card = kit.mutations[name]
    cost = min(mutate.cost(kit, state, each, name) for each in state.species_of(state.seat))
    organs = counted(len(card.organs), f"{card.colour} Organ")
    later = listed(list(card.orientations), "or")
    return Icon(tip=f"{organs}, {f'for {cost}' if cost else 'free'}. Promotes to {later}.")


def _promotions(kit: Kit, name: str, speciating: bool) -> Icon:
    sides = [s for s in kit.mutations[name].orientations.values() if bool(s.shape) == speciating]
    return Icon(tip=capital(" Or ".join(f"{s.name}: {faces.in_words(kit, s)}." for s in sides)))


def _species(species: Species) -> Icon:
    figures = f"{species.dispersal_points} DP, {species.unborn} Unborn"
    newborn = f", {counted(species.newborn, 'Newborn')}" * bool(species.newborn)
    return Icon(
        glyph=species.shape, tip=f"{counted(species.all_organs, 'Organ')}, {figures}{newborn}."
    )


def _meaning(kit: Kit, state: State, ask: Ask, option: Option[object]) -> Icon | None:
    match ask.topic, option.value:
        case "action", str(name) if name in _ACTIONS:
            glyph, tip = _ACTIONS[name]
            return Icon(glyph=glyph, tip=tip)
        case "buy", str(name):
            return _purchase(kit, state, name)
        case "promote" | "speciate", str(name):
            return _promotions(kit, name, ask.topic == "speciate")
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


def _buried(kit: Kit, state: State, ask: Ask, option: Option[object]) -> Reason | None:
    if ask.topic != "drop" or state.progress.disk == "green":
        return None
    there = (state.at(str(option.value), level) for level in kit.levels)
    if not any(each and each.colour == ask.seat for each in there):
        return None
    return Reason("D12d", "The disk would Endanger a Creeple of your own.")


def _foresee(given: Advice, name: str, found: list[Outlook]) -> None:
    lives, biome = any(each.survives for each in found), found[0].biome
    found = sorted(found, key=lambda each: not each.survives)
    text = " ".join(each.text for each in found)
    # A tip has room for one ladder.
    ladders = tuple(ladder(each.contest, ahead=True) for each in found if each.contest)[:1]
    given.meanings[name] = Icon(parts=ladders, glyph="survives" * lives, tip=text)
    given.fates[biome] = lives or given.fates.get(biome, False)
    if not lives:
        given.warnings[name] = Reason(found[0].rule, "{text}", text=text)


def _foresee_daughter(kit: Kit, state: State, given: Advice, name: str, old: Creeple) -> None:
    """A new Species' first Creeple takes its mother's place, whether or not it can live there."""
    daughter = state.species[state.progress.species]
    unfit = next(ecology.why_unfit(kit, state, daughter, old.biome, old.level), None)
    lives = not (unfit or old.endangered)
    given.fates[old.biome] = lives or given.fates.get(old.biome, False)
    if lives:
        given.meanings[name] = Icon(glyph="survives", tip=f"The {daughter.name} can live there.")
    else:
        text = "It would start Endangered, and need Newborns to carry on. {why}"
        why = unfit.text if unfit else "Its mother is Endangered already."
        given.warnings[name] = Reason(unfit.rule if unfit else "E3d", text, why=why)


def advice(kit: Kit, state: State, ask: Ask | None) -> Advice:
    given = Advice({}, {}, {})
    if not ask:
        return given
    for option in ask.options:
        if found := prospects(kit, state, ask, option):
            _foresee(given, option.name, found)
        elif ask.topic == "replace":
            _foresee_daughter(kit, state, given, option.name, option.value)
        elif warning := _outgrown(state, ask, option) or _buried(kit, state, ask, option):
            given.warnings[option.name] = warning
        elif meaning := _meaning(kit, state, ask, option):
            given.meanings[option.name] = meaning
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
