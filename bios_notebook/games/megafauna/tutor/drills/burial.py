"""A drill on what becomes of an Endangered Creeple."""

from .....core.decisions import Reason
from .....core.tutoring.drilling import CARELESS, Cases, Why, asks, question
from ...rules import ecology
from ...rules.outlook import outlooks
from ...state import Creeple
from .. import fates
from .making import Moment, organs, showing

_FATES = {
    fates.STANDS: "It stands up where it is",
    fates.SHIFTS: "It shifts to Carnivore",
    fates.FLEES: "It flees to another Biome",
    fates.BURIED: "It is buried",
}
_ESCAPES = (fates.STANDS, fates.SHIFTS, fates.FLEES)
_HINT = "Is its own place free and habitable? Could it hunt there? Only an endotherm may move."


def _neighbours(moment: Moment, biome: str) -> str:
    kit, state = moment.kit, moment.before
    held = ((level, state.standing.get((biome, level))) for level in kit.levels)
    places = (f"the {name} as {level}" if name else f"no {level}" for level, name in held)
    kind = ecology.described(ecology.terrain(kit, state, biome))
    return f"{biome} is {kind}, with {' and '.join(places)}."


def _why_buried(moment: Moment, creeple: Creeple) -> Why:
    state = moment.before
    species = state.species[creeple.species]
    why: Why = [fates.why_lying(moment.kit, state, creeple)]
    if moment.kit.above[creeple.level]:
        why.append(Reason("G8", "It could not live there as the Carnivore either."))
    if species.is_endotherm:
        return [*why, Reason("I1", "It is an endotherm, but no free place is within its DP.")]
    return [*why, Reason("I1", "With no white Organ, and below size 6, it may not flee.")]


@asks("I2", _ESCAPES, _HINT, ("tableau",), at="A4a", bots=CARELESS)
@asks("I2", _ESCAPES, _HINT, ("tableau",), at="A4a", bots=CARELESS, variants=("long-game",))
@asks("I2", (fates.BURIED,), _HINT, ("tableau",), at="A4a")
def burial(moment: Moment) -> Cases:
    kit, state = moment.kit, moment.before
    if not state.endangered:
        return
    best = fates.fates(kit, state, fates.after_burials(kit, state))
    for (creeple, fate), real in zip(best, fates.fates(kit, state, moment.after), strict=True):
        species = state.species[creeple.species]
        # Leave out any whose fate turns on a choice, or on another Endangered Creeple.
        others = [each for each in state.endangered if each is not creeple]
        tangled = any(
            each.biome == creeple.biome or state.species[each.species].is_endotherm
            for each in others
        )
        stays = (o.survives for o in outlooks(kit, state, species, creeple.biome))
        if tangled or fate != real[1] or (species.is_endotherm and any(stays)):
            continue
        prompt = (
            f"The burials begin. The {species.name} (size {species.size}; Organs: "
            f"{organs(species)}) lies Endangered as a {creeple.level} on {creeple.biome}. "
            f"{_neighbours(moment, creeple.biome)} What is the best that can become of it?"
        )
        marked = {f"species:{species.name}", f"biome:{creeple.biome}"}
        why: Why = [s for s in moment.steps if marked <= s.things]
        if fate == fates.BURIED:
            why = [*_why_buried(moment, creeple), *why]
        elif fate != fates.STANDS:
            why.insert(0, fates.why_lying(kit, state, creeple))
        marks = f"biome:{creeple.biome}", *showing(species)
        yield fate, question(prompt, _FATES.values(), _FATES[fate], why, *marks)
