"""Drills on how many actions a player has, and on which the Brain map allows."""

from collections.abc import Iterator

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import CAREFUL, Cases, Why, asks, how_many, question
from ...rules import actions, brain, demography, population
from ...rules.instincts import ERA_I_ACTIONS
from ..trials import Trial
from .making import Moment, actor, mat, trial_of


def _changes(moment: Moment) -> Iterator[tuple[str, str, Trial]]:
    """Things that move units on or off the Innovation track, each tried on a copy."""
    count, player = moment.dice.randint(1, 2), actor(moment)
    trial = trial_of(moment)
    if min(player.innovation, len(moment.kit.population) - 1 - player.population) >= count:
        for _ in range(count):
            demography.decrease_fecundity(trial.play, trial.player)
        yield "decrease", f"plays {counted(count, 'fecundity decrease')}", trial
    trial = trial_of(moment)
    for _ in range(count):
        demography.increase_fecundity(trial.play, trial.player)
    yield "increase", f"suffers {counted(count, 'fecundity increase')}", trial
    trial = trial_of(moment)
    if len(units := moment.before.units_of(player)) > count:
        for unit in units[:count]:
            demography.lose_unit(trial.play, trial.player, unit)
        yield "loss", f"loses {counted(count, 'Map Unit')}", trial


@asks(
    "7.0",
    ("decrease", "decrease", "increase", "loss"),
    "Move the units in your head, then read the rightmost vacant slot of the Innovation track.",
    ("mat",),
    topic="innovation",
    bots=CAREFUL,
)
def innovation_number(moment: Moment) -> Cases:
    kit, player = moment.kit, actor(moment)
    for case, change, trial in _changes(moment):
        units, answer = trial.player.innovation, trial.player.innovation_number(kit)
        if answer == player.innovation_number(kit):
            continue
        prompt = (
            f"{player.colour} has {counted(player.innovation, 'unit')} on the Innovation track. "
            f"Suppose that {player.colour} {change}, and nothing else changes. "
            "How many Innovation Actions does that give next turn?"
        )
        opposite = min(max(2 * player.innovation - units, 0), len(kit.innovation) - 1)
        slips = {
            units: "that counts the units, but the number is read from the slot beside them",
            kit.innovation[opposite].number: "that moves the units the wrong way",
            player.innovation_number(kit): "that is the number before the change",
        }
        told = "With {units:unit} on the track, the rightmost vacant slot reads {number}."
        why: Why = [*trial.steps, Reason("7.0", told, units=units, number=answer)]
        marks = mat(player), f"innovation:{player.colour}"
        yield case, how_many(moment, prompt, answer, slips, why, *marks)


@asks(
    "11.0",
    ("both halves", "both halves", "producers", "consumers"),
    "The Population Number is only the start. What can an Elder buy, and which Elders can?",
    ("mat",),
    bots=CAREFUL,
)
def population_actions(moment: Moment) -> Cases:
    player, number = actor(moment), actor(moment).population_number(moment.kit)
    if moment.steps[0].parent or not player.elders:
        return
    trial = trial_of(moment)
    trial.state.phase = "population"
    for rival in trial.state.rivals(trial.player):
        rival.promised = []
    trial.finish(
        population.population_phase(trial.play),
        lambda ask: ask.find("expend an Elder") or ask.options[-1],
    )
    answer = trial.state.progress.actions
    prompt = (
        f"{player.colour} begins Phase 5 with a Population Number of {number}, "
        f"{counted(len(player.producers), 'producer')} and "
        f"{counted(len(player.consumers), 'consumer')}. With no help from a rival, "
        f"what is the most Population Actions that {player.colour} can take?"
    )
    slips = {
        number + player.elders: "consumers are expended already, and buy nothing",
        number: "each producer may be expended for one more action",
    }
    told = "That is {number} from the track, and {count} more for the producers expended."
    why: Why = [trial.steps[0], Reason("11.0", told, number=number, count=answer - number)]
    both = player.producers and player.consumers
    case = "both halves" if both else "producers" if player.producers else "consumers"
    yield case, how_many(moment, prompt, answer, slips, why, mat(player))


def _lacking(moment: Moment, covered: list[str]) -> dict[str, list[Reason]]:
    """The instincts that each Era I action would lack, with these domains covered."""
    trial = trial_of(moment)
    trial.player.brain = covered
    return {
        action.name.title(): [
            reason
            for reason in actions.why_not(trial.play, trial.player, action)
            if "instincts" in reason.facts
        ]
        for action in ERA_I_ACTIONS
    }


@asks(
    "7.1",
    ("one allowed", "one barred"),
    "An instinct works while one of its domains is uncovered. Each action names those it needs.",
    ("mat",),
    topic="innovation",
)
def instincts(moment: Moment) -> Cases:
    kit, player, dice = moment.kit, actor(moment), moment.dice
    if player.era > 1 or player.facilitated(kit):
        return
    lacking = _lacking(moment, player.brain)
    needs = _lacking(moment, list(kit.domains))
    barred = [name for name in lacking if lacking[name]]
    free = [name for name in lacking if not lacking[name]]
    covered = listed([kit.domains[domain].title for domain in player.brain])
    for case, odd, rest, asked in (
        ("one allowed", free, barred, "does {who} have the instincts"),
        ("one barred", barred, free, "does {who} lack an instinct"),
    ):
        if not odd or len(rest) < 2:
            continue
        answer = dice.choice(odd)
        choices = sorted([answer, *dice.sample(rest, min(len(rest), 3))])
        prompt = f"Brain Units cover {player.colour}'s {covered}. For which of these actions "
        prompt += asked.format(who=player.colour) + "?"
        open_ = (each for name, each in kit.domains.items() if name not in player.brain)
        uncovered = tuple(f"{each.title} ({each.instinct})" for each in open_)
        why = [Reason("9.4", "Uncovered: {uncovered}.", uncovered=uncovered)]
        for name in choices:
            told = "{name} needs {needs}, " + (
                "and so is barred." if lacking[name] else "which is met."
            )
            wanted = tuple(Reason("", "{instincts:or}", **each.facts).text for each in needs[name])
            why.append(Reason(needs[name][0].rule, told, name=name, needs=wanted))
        yield case, question(prompt, choices, answer, why, mat(player))


_FATES = {
    "none": "Nothing happens",
    "Innovation": "A Brain Unit goes to the Innovation track",
    "Population": "A Brain Unit goes to the Population track",
    "last": "A Brain Unit becomes the Era Unit",
}


@asks(
    "9.4",
    tuple(_FATES),
    "A cleared Brain Unit is a Loss like any other, unless it is the last.",
    ("mat",),
    topic="innovation",
)
def encephalization(moment: Moment) -> Cases:
    player = actor(moment)
    if player.era > 1:
        return
    for instinct in dict.fromkeys(each.instinct for each in moment.kit.domains.values()):
        trial = trial_of(moment)
        trial.finish(brain.encephalize(trial.play, trial.player, instinct))
        case = "last" if trial.player.era > 1 else str(trial.steps[-1].facts.get("to", "none"))
        covered = listed([moment.kit.domains[domain].title for domain in player.brain])
        prompt = (
            f"Brain Units cover {player.colour}'s {covered}. Suppose that {player.colour} now "
            f"plays a card that encephalizes the {instinct} instinct. What happens?"
        )
        full = demography.innovation_is_full(moment.kit, player)
        room = "the Innovation track is full" if full else "the Innovation track has a vacant slot"
        slips = {
            _FATES["none"]: f"a Brain Unit covers {instinct}, and must be removed",
            _FATES["Innovation"]: "the last one goes to no track" if case == "last" else room,
            _FATES["Population"]: "the last one goes to no track" if case == "last" else room,
            _FATES["last"]: "only the last Brain Unit does that",
        }
        yield (
            case,
            question(
                prompt,
                _FATES.values(),
                _FATES[case],
                trial.steps,
                mat(player),
                slips={} if case == "none" else slips,
            ),
        )
