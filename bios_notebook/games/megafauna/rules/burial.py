"""Phase 4: Endangered Creeples flee, recover or are buried."""

from ....core.play import Flow, rule
from ..kit import Kit
from ..species import Species
from ..state import Creeple, Play, State
from ..terms import GREEN
from . import contests, dispersal, ecology, readings, routes, survival, tableau
from .reasons import Reasons, against


def why_no_refuge(kit: Kit, state: State, species: Species, biome: str, level: str) -> Reasons:
    reasons = ecology.why_barred(kit, state, species, biome, level)
    if resident := state.at(biome, level):
        text = "The {name} is the {level} there, and a fleeing Creeple starts no contest."
        reasons += against("I1", text, name=resident.name, level=level)
    return reasons


def _bottom_up(kit: Kit, state: State, colour: str) -> list[Creeple]:
    own = [each for each in state.endangered if state.species[each.species].colour == colour]
    return sorted(own, key=lambda creeple: kit.levels.index(creeple.level))


@rule("I1")
def _flee(play: Play, creeple: Creeple) -> Flow[None]:
    kit, state = play.kit, play.state
    species = state.species[creeple.species]
    state.progress.species, state.progress.biome = species.name, creeple.biome
    text = "The {species} on {biome} is an endotherm, by its {cause}, so it may flee."
    cause = "white Organ" if species.organs("white") else "size"
    play.say(species.colour, text, species=species.name, biome=creeple.biome, cause=cause)

    def why_not(biome: str | None) -> Reasons:
        return dispersal.why_no_home(kit, state, species, biome, why_no_refuge) if biome else ()

    near = routes.reach(kit, state, species, [creeple.biome])
    prompt = "{seat}: where does the {species} on {biome} flee, within {points} DP?"
    biome = yield from dispersal.choose_biome(play, "flee", prompt, species, near, why_not, "stay")
    if not biome:
        play.say(species.colour, "It stays where it is.")
        return
    dispersal.travel(play, species, near[biome])
    level = yield from contests.choose_level(
        play, species, biome, lambda each: why_no_refuge(kit, state, species, biome, each)
    )
    survival.lift(state, creeple)
    survival.put(state, Creeple(biome, level, species.name))
    play.say(species.colour, "It stands up as the {level} on {biome}.", level=level, biome=biome)


def _recover(play: Play, biome: str, level: str) -> Flow[None]:
    kit, state = play.kit, play.state
    lying = dict.fromkeys(
        c.species for c in state.endangered if (c.biome, c.level) == (biome, level)
    )
    claimants = [state.species[name] for name in lying]
    fit = [each for each in claimants if not why_no_refuge(kit, state, each, biome, level)]
    while len(fit) > 1:
        fit.remove((yield from contests.hold_contest(play, biome, level, *fit[:2])))
    for species in fit:
        survival.lift(state, Creeple(biome, level, species.name, endangered=True))
        survival.put(state, Creeple(biome, level, species.name))
        text = "The {species} stands up again on {biome}, where the {level}'s place is free."
        play.say(species.colour, text, species=species.name, biome=biome, level=level)


@rule("I2")
def _bury(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    text = "Of {count:Endangered Creeple}, any with a free and habitable place stands up again."
    play.say(None, text, count=len(state.endangered))
    for level in kit.levels:
        biomes = {each.biome for each in state.endangered if each.level == level}
        # Offshore seaweed waters the plants beside it, so it comes first.
        for biome in sorted(biomes, key=lambda name: (name in kit.printed, name)):
            yield from _recover(play, biome, level)
    for colour in state.order:
        for creeple in _bottom_up(kit, state, colour):
            if creeple in state.endangered:
                yield from contests.offer_shift(play, creeple, only_to_survive=True)
    for species in state.in_player_order():
        if dead := [each for each in state.creeples_of(species) if each.endangered]:
            for creeple in dead:
                survival.kill(state, creeple)
            text = "The {species} buries {count:Creeple}, from {biome}."
            biomes_left = tuple(dict.fromkeys(each.biome for each in dead))
            play.cite(
                "A4b",
                species.colour,
                text,
                species=species.name,
                count=len(dead),
                biome=biomes_left,
            )
            if kit.alien and species.colour == GREEN:
                text = "Dead plants return to the {reservoir}, which falls to {percent}%."
                percent = readings.oxygen(kit, state).percent
                play.cite("K4", GREEN, text, reservoir="Oxygen", percent=percent)
            tableau.check_extinction(play, species)


@rule("A4a")
def burial_phase(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    if not state.endangered:
        play.say(None, "No Creeple is Endangered, so there is none to bury.")
        return
    play.say(None, "The burials begin. First, any Endangered endotherms may flee.")
    for colour in state.order:
        for creeple in _bottom_up(kit, state, colour):
            if state.species[creeple.species].is_endotherm:
                yield from _flee(play, creeple)
    if state.endangered:
        yield from _bury(play)
