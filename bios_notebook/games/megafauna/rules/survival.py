"""Creeples that are Endangered or killed."""

from ....core.play import rule
from ..kit import Kit
from ..species import Species
from ..state import Creeple, Play, State
from ..terms import CARNIVORE, PLANT
from . import ecology


def lift(state: State, creeple: Creeple) -> None:
    """Take a Creeple off the map. The caller says where it goes."""
    if creeple.endangered:
        index = state.endangered.index(creeple)
        state.endangered = state.endangered[:index] + state.endangered[index + 1 :]
    else:
        del state.standing[creeple.biome, creeple.level]


def put(state: State, creeple: Creeple) -> None:
    if creeple.endangered:
        state.endangered = tuple(sorted((*state.endangered, creeple)))
    else:
        state.standing[creeple.biome, creeple.level] = creeple.species


def lay_down(state: State, biome: str, level: str) -> Creeple:
    creeple = Creeple(biome, level, state.standing.pop((biome, level)), endangered=True)
    put(state, creeple)
    return creeple


def kill(state: State, creeple: Creeple) -> None:
    lift(state, creeple)
    state.species[creeple.species].unborn += 1


def label(creeple: Creeple) -> str:
    return f"{creeple.biome} {creeple.level}" + (", Endangered" if creeple.endangered else "")


def _endanger(play: Play, section: str, species: Species, biome: str, level: str, why: str) -> None:
    lay_down(play.state, biome, level)
    play.cite(
        section,
        species.colour,
        "The {species} {level} on {biome} is Endangered. {why}",
        species=species.name,
        level=level,
        biome=biome,
        why=why,
    )


def _all_are_fit(kit: Kit, state: State) -> bool:
    for (biome, level), name in state.standing.items():
        if ecology.why_unfit(kit, state, state.species[name], biome, level):
            return False
    return True


def recheck(play: Play) -> None:
    """Endanger whoever has lost their habitat or their food, from the bottom level up."""
    kit, state = play.kit, play.state
    if _all_are_fit(kit, state):
        return
    for level in kit.levels:
        biomes = sorted([biome for biome, each in state.standing if each == level])
        # Offshore seaweed waters the plants beside it, so its fate comes first.
        for biome in sorted(biomes, key=kit.printed.__contains__):
            species = state.species[state.standing[biome, level]]
            if reasons := ecology.why_uninhabitable(kit, state, species, biome, level):
                section = {PLANT: "K7c", CARNIVORE: "F3c"}.get(level, "G1")
                _endanger(play, section, species, biome, level, reasons[0].text)
            elif reasons := ecology.why_unfed(kit, state, species, biome, level):
                _endanger(play, "H1", species, biome, level, reasons[0].text)


@rule("glossary:disk-of-damocles")
def strike(play: Play, biome: str) -> None:
    state = play.state
    struck = [lay_down(state, biome, lv) for lv in play.kit.levels if (biome, lv) in state.standing]
    if struck:
        play.say(
            None,
            "The disk Endangers all that lives on {biome}: the {species}.",
            biome=biome,
            species=tuple(creeple.species for creeple in struck),
        )
