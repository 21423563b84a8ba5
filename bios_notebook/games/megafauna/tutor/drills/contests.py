"""Drills on who may eat whom, and on the two ladders."""

from itertools import product

from .....core.decisions import Reason
from .....core.tutoring.drilling import CAREFUL, CARELESS, Cases, Why, asks, question
from .....core.tutoring.trials import Trial
from .....core.tutoring.tutor import Question
from ...rules import contests, ecology, readings
from ...rules.outlook import outlook
from ...species import Species
from ...state import Contest, Rung
from ...terms import CARNIVORE, HERBIVORE
from .making import Moment, about_to_act, organs, showing

_TESTS = {
    "G3": "edibility",
    "G4": "roadrunner",
    "G5": "humidity",
    "G6": "size",
    "G7": "Skeletal Number",
    "H3": "roadrunner",
    "H4": "nearness to the prey's size",
    "H5": "greater size",
    "H6": "Skeletal Number",
}
_GRAZERS = "Take the tests in order, and stop at the first that is no tie. Two need a Carnivore."
_HUNTERS = (
    "Roadrunner Organs come first. Then compare each with the prey's size, before the other's."
)


def _cases(part: str) -> list[str]:
    return [f"{rule} {who}" for rule in _TESTS if rule[0] == part for who in ("holds", "enters")]


def _sketch(moment: Moment, species: Species, rival: bool = False) -> str:
    venom = ", venomous" * ecology.is_venomous(moment.kit, species)
    tools = "".join(f", with a tool for any {tool.hunts}" for tool in species.tools)
    skeleton = f", Skeletal Number {readings.skeletal_number(moment.kit, species)}" * rival
    traits = f"size {species.size}{skeleton}{venom}{tools}"
    return f"the {species.name} ({traits}; Organs: {organs(species)})"


def _setting(moment: Moment, contest: Contest) -> str:
    kit, state, biome = moment.kit, moment.before, contest.biome
    kind = ecology.described(ecology.terrain(kit, state, biome))
    told = f"{biome} is {kind}, with a {ecology.roadrunner(kit, state, biome)} roadrunner"
    if prey := ecology.prey_at(kit, state, biome, contest.level):
        return f"{told}. The prey is size {prey.size}."
    humid = readings.is_humid(kit, state, state.world.latitude[biome])
    hunter = state.at(biome, CARNIVORE)
    hunted = f"Its Carnivore is {_sketch(moment, hunter)}." if hunter else "It has no Carnivore."
    return f"{told}, in {'a humid' if humid else 'an arid'} Latitude. {hunted}"


def _ladder(moment: Moment, contest: Contest, decider: Rung) -> Question:
    pair = [moment.before.species[name] for name in (contest.resident, contest.invader)]
    decisive = contest.rungs.index(decider)

    def choice(index: int, loser: str) -> str:
        winner = next(each.name for each in pair if each.name != loser)
        return f"The {winner}, on {_TESTS[contest.rungs[index].rule]}"

    # Two tests for each side, so that the choices do not give the winner away.
    others = [index for index in range(len(contest.rungs)) if index != decisive]
    tempting = [i for i in others if contest.rungs[i].loser not in ("", decider.loser)]
    decoy = moment.dice.choice(tempting or others)
    choices = [choice(i, each.name) for i in sorted((decisive, decoy)) for each in pair[::-1]]
    trial = Trial(moment.kit, moment.before, pair[1].colour)
    trial.finish(contests.hold_contest(trial.play, contest.biome, contest.level, *pair))
    why: Why = [*trial.steps[1:]]
    if decider.rule == "G3" and (hunter := moment.before.at(contest.biome, CARNIVORE)):
        why += [
            r for each in pair for r in ecology.why_inedible(moment.kit, hunter, each, CARNIVORE)
        ]
    if decoy > decisive:
        told = "The test of {test} is never reached, whoever it would favour."
        why.append(Reason(contest.rungs[decoy].rule, told, test=_TESTS[contest.rungs[decoy].rule]))
    resident, invader = (_sketch(moment, each, rival=True) for each in pair)
    prompt = (
        f"{_setting(moment, contest)} Its {contest.level.capitalize()} is {resident}. "
        f"Suppose that {invader} gets there, to take its place. Who wins, and on which test?"
    )
    answer = choice(decisive, decider.loser)
    return question(prompt, choices, answer, why, f"biome:{contest.biome}", *showing(*pair))


def _contests(moment: Moment, level: str) -> Cases:
    """One of each case, among all that any Species could start. Once a turn is enough."""
    kit, state = moment.kit, moment.before
    if state.seat != state.order[0] or not about_to_act(moment):
        return
    found = {}
    held = sorted(biome for biome, each in state.standing if each == level)
    meetings = list(product(state.in_player_order(), held))
    moment.dice.shuffle(meetings)
    for species, biome in meetings:
        contest = outlook(kit, state, species, biome, level).contest
        if contest and (rung := contest.decider):
            who = "holds" if rung.loser == contest.invader else "enters"
            found[f"{rung.rule} {who}"] = contest, rung
    yield from ((case, _ladder(moment, *each)) for case, each in found.items())


@asks("G2", _cases("G"), _GRAZERS, ("tableau",), topic="action", bots=CAREFUL)
def herbivores(moment: Moment) -> Cases:
    return _contests(moment, HERBIVORE)


@asks("H2", _cases("H"), _HUNTERS, ("tableau",), topic="action", bots=CAREFUL)
def carnivores(moment: Moment) -> Cases:
    return _contests(moment, CARNIVORE)


_MEALS = {
    "": "Yes",
    "F4a": "No, for its Shape",
    "F4b": "No, for venom",
    "F4c": "No, it is the same Species",
}
_PREY = "Anything eats an Archetype. Other prey takes the same Shape. Size matters only with venom."


@asks(
    "F4",
    ("Archetype", "same Shape", "larger", "F4a", "F4a", "F4c"),
    _PREY,
    ("tableau",),
    topic="action",
    bots=CAREFUL,
)
@asks("F4", ("F4b", "venom"), _PREY, ("tableau",), topic="action", bots=CARELESS)
def suitable_prey(moment: Moment) -> Cases:
    kit, state = moment.kit, moment.before
    for eater in about_to_act(moment):
        for (biome, level), name in sorted(state.standing.items()):
            prey = state.species[name]
            reasons = list(ecology.why_inedible(kit, eater, prey, CARNIVORE))
            if level != HERBIVORE or len(reasons) > 1 or eater.tools or prey.tools:
                continue
            prompt = (
                f"The Herbivore on {biome} is {_sketch(moment, prey)}. Suppose that "
                f"{_sketch(moment, eater)} wants to live on it. Is it suitable prey?"
            )
            shared = (
                "Any Shape eats an Archetype" if prey.shape == "archetype" else "They share a Shape"
            )
            fine = [Reason("F4a", "{shared}, and they are different Species.", shared=shared)]
            case = "Archetype" if prey.shape == "archetype" else "same Shape"
            if ecology.is_venomous(kit, prey):
                case, told = "venom", "Its venom is no defence against the larger, or the venomous."
            else:
                case = "larger" if prey.size > eater.size else case
                told = "The prey has no venom, so size plays no part. Organs never do."
            rule = reasons[0].rule if reasons else ""
            why = reasons or [*fine, Reason("F4b", told)]
            marks = f"biome:{biome}", *showing(prey, eater)
            yield rule or case, question(prompt, _MEALS.values(), _MEALS[rule], why, *marks)
