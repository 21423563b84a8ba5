"""What each option would do, and above all whether a Creeple would survive it."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Ask, Option, Reason
from ....core.drawing.scene import Icon, Thing
from ....core.sentences import capital, counted, listed
from ..kit import Kit
from ..notation import Orientation
from ..rules import ecology, mutate, promote, readings
from ..rules.losses import Loss
from ..rules.outlook import Outlook, outlook, outlooks
from ..species import Species, Tool
from ..state import Creeple, State
from . import faces
from .contest import ladder

_MOVES = ("destination", "resurrect", "flee", "start")
_ACTIONS = {
    "mutate": ("mutation", "Take a Mutation card, for its Organs."),
    "promote": ("north", "Flip a Mutation, and gain what is on its back."),
    "speciate": ("flyer", "Flip a Mutation into a new Species, with a new Shape."),
    "populate": ("egg", "Make Newborns, to place in the next phase."),
    "neoteny": ("recession", "Shed a Basal Organ, as a guard against mutagens."),
    "resize": ("size", "Grow or shrink each of your Species by one size."),
    "resurrect": ("archetype", "Put your Archetype back on the map."),
    "claim Medea": ("medea", "Spend all your actions to steer the disks, and for 1 VP."),
    "pass": ("east", "Take no more actions this turn."),
}
_USES = {
    "red": "Red wins contests in swamp and forest.",
    "yellow": "Yellow wins contests on weeds and at sea.",
    "green": "Green wins the food where it is humid.",
    "blue": "Blue gives more Newborns, and more DP.",
    "white": "White wins the food where it is arid, and makes an endotherm.",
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


def _shift_level(kit: Kit, state: State) -> str:
    """The level above the one that the Creeple in hand has just lost."""
    here = (state.progress.biome, state.progress.species)
    lost = (each.level for each in state.endangered if (each.biome, each.species) == here)
    return next(above for level in lost if (above := kit.above[level]))


def prospects(kit: Kit, state: State, ask: Ask, option: Option[object]) -> list[Outlook]:
    """How the Creeple would fare at each Trophic Level that this option leaves open to it."""
    species = state.species.get(state.progress.species)
    if species and ask.topic == "shift" and option.value:
        return [outlook(kit, state, species, state.progress.biome, _shift_level(kit, state))]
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
    later = f"Promotes to {listed(list(card.orientations), 'or')}"
    if shapes := sorted({side.shape for side in card.orientations.values() if side.shape}):
        later = f"Can found a new {listed(shapes, 'or')}"
    return Icon(tip=f"{organs}, {f'for {cost}' if cost else 'free'}. {later}.")


def _promotions(kit: Kit, name: str, speciating: bool) -> Icon:
    sides = [s for s in kit.mutations[name].orientations.values() if bool(s.shape) == speciating]
    return Icon(tip=capital(" Or ".join(f"{s.name}: {faces.in_words(kit, s)}." for s in sides)))


def _species(species: Species) -> Icon:
    figures = f"{species.dispersal_points} DP, {species.unborn} Unborn"
    newborn = f", {counted(species.newborn, 'Newborn')}" * bool(species.newborn)
    return Icon(
        glyph=species.shape, tip=f"{counted(species.all_organs, 'Organ')}, {figures}{newborn}."
    )


def _loss(loss: Loss) -> Icon:
    species = loss.species
    if not loss.card:
        return Icon(tip=f"The {species.name} sheds it, and takes no harm.")
    mutation = species.mutation(loss.card)
    if loss.monster and species.size > 1:
        return Icon(glyph="size", tip=f"The {species.name} shrinks to size {species.size - 1}.")
    left = len(mutation.organs) + bool(mutation.monster) - 1
    if left:
        return Icon(tip=f"The card stays, with {counted(left, 'piece')} on it.")
    if loss.card in species.personality:
        return Icon(tip="The card is left bare, but stays in the Personality.")
    return Icon(glyph="endangered", tip="That is its last piece, so the card is lost too.")


def _victims(kit: Kit, state: State, biome: str) -> list[Species]:
    """Whom the disk in hand would Endanger there."""
    if state.progress.disk == "green":
        return []
    return [each for level in kit.levels if (each := state.at(biome, level))]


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
        case "shift", False:
            return Icon(glyph="endangered", tip="It is buried this turn, unless it is rescued.")
        case "seed" | "source", str(name):
            return Icon(glyph=name.lower(), tip=_SKIES[name])
        case "tool", Tool() as tool:
            return Icon(
                glyph="tool", tip=f"Hunts any {tool.hunts}, and keeps them from eating you."
            )
        case "resize", int(step) if step:
            resized = state.species[state.progress.species]
            size, points = resized.size + step, resized.dispersal_points + step
            return Icon(glyph="size", tip=f"To size {size}, with {points} DP.")
        case "drop", str(biome) if victims := _victims(kit, state, biome):
            names = listed([each.name for each in victims])
            return Icon(glyph="endangered", tip=f"The disk would Endanger the {names}.")
        case "neoteny", str(colour):
            return Icon(tip=_USES[colour])
        case "litter", int(count):
            left = state.species[state.progress.species].unborn - count
            return Icon(glyph="egg", tip=f"That leaves {left} Unborn.")
        case _, Loss() as loss:
            return _loss(loss)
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
    if ask.topic != "drop":
        return None
    if not any(each.colour == ask.seat for each in _victims(kit, state, str(option.value))):
        return None
    return Reason("D12d", "The disk would Endanger a Creeple of your own.")


def _last_of_her_kind(kit: Kit, state: State, ask: Ask, option: Option[object]) -> Reason | None:
    """A daughter replaces one of her mother's Creeples. The action warns if every card would."""
    if ask.topic == "speciate":
        cards = [str(option.value)]
    elif (ask.topic, option.value) == ("action", "speciate"):
        held = promote.unpromoted(state)
        cards = [card for s, card in held if not promote.why_not_card(kit, state, s, card, True)]
    else:
        return None
    mothers = [state.holder_of(card) for card in cards]
    if not mothers or any(len(state.creeples_of(each)) > 1 for each in mothers):
        return None
    names = listed(sorted({each.name for each in mothers}), "or")
    text = "The daughter would replace the last Creeple of the {name}, which would go extinct."
    return Reason("E3d", text, name=names)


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
    unfit = ecology.why_unfit(kit, state, daughter, old.biome, old.level)
    lives = not (unfit or old.endangered)
    given.fates[old.biome] = lives or given.fates.get(old.biome, False)
    if lives:
        given.meanings[name] = Icon(glyph="survives", tip=f"The {daughter.name} can live there.")
    else:
        text = "It would start Endangered, and need Newborns to carry on. {why}"
        why = unfit[0].text if unfit else "Its mother is Endangered already."
        given.warnings[name] = Reason(unfit[0].rule if unfit else "E3d", text, why=why)


def advice(kit: Kit, state: State, ask: Ask | None) -> Advice:
    given = Advice({}, {}, {})
    if not ask:
        return given
    for option in ask.options:
        if found := prospects(kit, state, ask, option):
            _foresee(given, option.name, found)
        elif ask.topic == "replace":
            _foresee_daughter(kit, state, given, option.name, option.value)
        elif warning := (
            _outgrown(state, ask, option)
            or _buried(kit, state, ask, option)
            or _last_of_her_kind(kit, state, ask, option)
        ):
            given.warnings[option.name] = warning
        elif meaning := _meaning(kit, state, ask, option):
            given.meanings[option.name] = meaning
    if ask.topic == "shift":
        # On the map, a tick would seem to belong to the winner that stands there.
        given.fates.clear()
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
