"""A Creeple that arrives at a Trophic Level, and the contest that may meet it there."""

from collections.abc import Callable
from functools import partial

from ....core.decisions import Option
from ....core.play import Flow, rule
from ..species import Species
from ..state import Contest, Creeple, Play, Rung, decider
from ..terms import CARNIVORE, HERBIVORE, PLANT
from . import ecology, ladders, outlook, survival
from .reasons import Reasons

_ENTERING = {PLANT: "K2", HERBIVORE: "F6b", CARNIVORE: "F6a"}
_LEVELS = {level: Option(level, level, rule=section) for level, section in _ENTERING.items()}


def _report(play: Play, contest: Contest, rung: Rung) -> None:
    if rung.skipped:
        play.cite(rung.rule, None, "{title} is skipped: {why}.", title=rung.title, why=rung.skipped)
        return
    play.cite(
        rung.rule,
        None,
        "{title} wins. The {species_resident}: {resident}. The {species_invader}: {invader}. "
        + ("The {loser} loses." if rung.loser else "A tie."),
        title="Edibility: the inedible one" if rung.rule == "G3" else rung.title,
        species_resident=contest.resident,
        species_invader=contest.invader,
        resident=str(rung.resident),
        invader=str(rung.invader),
        loser=rung.loser,
    )
    if rung.rule == "G5" and play.kit.tooth_and_claw:
        play.cite("G5a", None, "In tooth and claw every Latitude is humid, so green counts.")


def _break_tie(play: Play, resident: Species, invader: Species) -> Flow[Species]:
    winner = yield from play.choose(
        decider(play.kit, play.state, resident.colour),
        "tie",
        "{seat}: two Species of one colour tie on every test. Which one wins?",
        [Option(each.name, each, f"species:{each.name}") for each in (resident, invader)],
    )
    play.say(resident.colour, "{seat} owns both, and lets the {species} win.", species=winner.name)
    return invader if winner is resident else resident


@rule("G7a")
def _herbivore_tie(play: Play, resident: Species, invader: Species) -> Flow[Species]:
    return (yield from _break_tie(play, resident, invader))


@rule("H6a")
def _carnivore_tie(play: Play, resident: Species, invader: Species) -> Flow[Species]:
    return (yield from _break_tie(play, resident, invader))


def _climb(play: Play, contest: Contest) -> Flow[Species]:
    state = play.state
    resident, invader = state.species[contest.resident], state.species[contest.invader]
    state.contest = contest
    play.say(
        None,
        "A {level} contest on {biome}: the {species_resident} against the {species_invader}.",
        level=contest.level,
        biome=contest.biome,
        species_resident=resident.name,
        species_invader=invader.name,
    )
    if play.kit.alien and contest.level == HERBIVORE:
        play.cite("K2a", None, "They live on a plant, so they compete as Carnivores do.")
    for rung in contest.rungs:
        _report(play, contest, rung)
        if rung.loser:
            return state.species[rung.loser]
    if contest.rungs[-1].rule == "G7":
        return (yield from _herbivore_tie(play, resident, invader))
    return (yield from _carnivore_tie(play, resident, invader))


@rule("G2")
def _herbivore_contest(play: Play, contest: Contest) -> Flow[Species]:
    return (yield from _climb(play, contest))


@rule("H2")
def _carnivore_contest(play: Play, contest: Contest) -> Flow[Species]:
    return (yield from _climb(play, contest))


def hold_contest(
    play: Play, biome: str, level: str, resident: Species, invader: Species
) -> Flow[Species]:
    """The loser."""
    contest = ladders.ladder(play.kit, play.state, biome, level, resident, invader)
    if level == play.kit.levels[0]:
        return (yield from _herbivore_contest(play, contest))
    return (yield from _carnivore_contest(play, contest))


def _explain_meal(play: Play, species: Species, biome: str, level: str) -> None:
    kit, state = play.kit, play.state
    if not (prey := ecology.prey_at(kit, state, biome, level)):
        return
    if prey.shape in ("archetype", species.shape):
        section = "F4a"
        why = "any Shape eats Archetypes" if prey.shape == "archetype" else "they share a Shape"
    elif species.has_tool_for(prey.shape):
        section, why = "J7", "it has the tool for that Shape"
    else:
        section, why = "K2b", "two green Organs can digest a cactus"
    play.cite(
        section, species.colour, "It eats the {species}, since {why}.", species=prey.name, why=why
    )
    if ecology.is_venomous(kit, prey):
        how = "venomous too" if ecology.is_venomous(kit, species) else "a tool user"
        text = "That prey is venomous, but the {species} is {how}."
        how = "larger" if species.size > prey.size else how
        play.cite("J3", species.colour, text, species=species.name, how=how)
    if ecology.dives(kit, state, species, biome, level):
        play.cite("J7b", species.colour, "Its diving bell lets it live in the water.")


def enter(
    play: Play, species: Species, biome: str, level: str, leave: Callable[[], None]
) -> Flow[None]:
    """`leave` takes the Creeple from where it waits, once the contest has decided its place."""
    state, colour = play.state, species.colour
    resident = state.at(biome, level)
    loser = (yield from hold_contest(play, biome, level, resident, species)) if resident else None
    leave()
    fallen = Creeple(biome, level, loser.name, endangered=True) if loser else None
    if resident and loser is resident:
        survival.lay_down(state, biome, level)
    survival.put(state, Creeple(biome, level, species.name, endangered=loser is species))
    if loser is species:
        text = "The {species} has lost, and lies Endangered on {biome}."
    else:
        text = "The {species} is now the {level} on {biome}."
        text += " The {species_loser} is Endangered." if loser else ""
    facts = {"species": species.name, "level": level, "biome": biome}
    play.cite(_ENTERING[level], colour, text, species_loser=loser.name if loser else "", **facts)
    if loser is not species:
        _explain_meal(play, species, biome, level)
    survival.recheck(play)
    if fallen:
        yield from offer_shift(play, fallen)


@rule("G8")
def offer_shift(play: Play, creeple: Creeple, only_to_survive: bool = False) -> Flow[None]:
    kit, state, biome = play.kit, play.state, creeple.biome
    species, level = state.species[creeple.species], kit.above[creeple.level]
    if not level:
        return
    prospect = outlook.outlook(kit, state, species, biome, level)
    if only_to_survive and not prospect.survives:
        return
    if prospect.reasons:
        text = "The {species} cannot shift to {level}. {why}"
        why = prospect.reasons[0].text
        play.say(species.colour, text, species=species.name, level=level, why=why)
        return
    state.progress.species, state.progress.biome = species.name, biome
    shifts = yield from play.choose(
        decider(kit, state, species.colour),
        "shift",
        "{seat}: shift the Endangered {species} on {biome} up to {level}?",
        [Option("shift", True), Option("stay Endangered", False)],
        species=species.name,
        biome=biome,
        level=level,
    )
    text = "The {species} shifts to {level}." if shifts else "The {species} stays Endangered."
    play.say(species.colour, text, species=species.name, level=level, biome=biome)
    if shifts:
        yield from enter(play, species, biome, level, partial(survival.lift, state, creeple))


@rule("F6")
def choose_level(
    play: Play, species: Species, biome: str, also: Callable[[str], Reasons] | None = None
) -> Flow[str]:
    """`also` gives any further reasons against a level."""
    kit, state = play.kit, play.state
    state.progress.species, state.progress.biome = species.name, biome

    def why_not(level: str) -> Reasons:
        barred = ecology.why_barred(kit, state, species, biome, level)
        return barred or (also(level) if also else ())

    return (
        yield from play.choose(
            decider(kit, state, species.colour),
            "level",
            "{seat}: how does the {species} live on {biome}?",
            [_LEVELS[level] for level in kit.levels],
            why_not,
            species=species.name,
            biome=biome,
        )
    )
