"""What the burial phase does with an Endangered Creeple."""

from ....core.decisions import Reason
from ....core.tutoring.trials import Trial
from ..kit import Kit
from ..rules import burial, ecology
from ..state import Creeple, State

STANDS, SHIFTS, FLEES, BURIED = "stands up", "shifts", "flees", "buried"


def after_burials(kit: Kit, state: State) -> State:
    """Every first option is to flee or to shift, so all who can save themselves do."""
    trial = Trial(kit, state, state.seat)
    trial.finish(burial.burial_phase(trial.play))
    return trial.state


def fates(kit: Kit, before: State, after: State) -> list[tuple[Creeple, str]]:
    """Each Endangered Creeple, with what became of it."""
    risen = [each for each in after.creeples() if each not in before.creeples()]
    found = dict.fromkeys(range(len(before.endangered)), BURIED)
    for fate in (STANDS, SHIFTS, FLEES):
        for index, old in enumerate(before.endangered):
            level = old.level if fate == STANDS else kit.above[old.level]
            anywhere = fate == FLEES and before.species[old.species].is_endotherm
            kin = (each for each in risen if each.species == old.species)
            new = next((c for c in kin if anywhere or c[:2] == (old.biome, level)), None)
            if new and found[index] == BURIED:
                risen.remove(new)
                found[index] = fate
    return list(zip(before.endangered, found.values(), strict=True))


def why_lying(kit: Kit, state: State, creeple: Creeple) -> Reason:
    """What keeps it from standing up where it is."""
    biome, level, name, _ = creeple
    if unfit := ecology.why_barred(kit, state, state.species[name], biome, level):
        return unfit[0]
    if resident := state.at(biome, level):
        text = "The {rival} is the {level} on {biome}."
        return Reason("I2", text, rival=resident.name, level=level, biome=biome)
    return Reason("I2", "Another Creeple is first to the free place on {biome}.", biome=biome)
