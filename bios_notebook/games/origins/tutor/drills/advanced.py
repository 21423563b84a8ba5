"""Drills on inventions, war and morality."""

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import (
    CAREFUL,
    CARELESS,
    Cases,
    Why,
    asks,
    having,
    number,
    numbers,
    question,
    under,
    yes_no,
)
from ...rules.inventions import why_not_keep
from ...rules.targets import ATTACKS
from ...rules.transactions import morality
from ...state import Play
from ..trials import Trial
from .making import ADVANCED, Moment, actor, tableau
from .requirements import is_decided, requirement_told


@asks(
    "J2",
    ("may", "may", "requirement", "sides"),
    "Take the Eureka first. Then check the requirement, and for a side in the Ruling Class.",
    ("market", "tracks", "tableau"),
    at="G2",
    variants=ADVANCED,
)
def may_keep(moment: Moment) -> Cases:
    if "card" not in (first := moment.steps[0]).facts:
        return
    player, card = actor(moment), moment.kit.cards[str(first.facts["card"])]
    if not is_decided(player, card):
        return
    play = Play(moment.after, moment.kit, record=False)
    reasons = list(why_not_keep(play, moment.after.players[player.colour], card.name))
    if len(reasons) > 1:
        return
    choices = {
        "may": "Yes",
        "requirement": "No, for its requirement",
        "sides": "No, for its sides",
    }
    case = "may" if not reasons else "sides" if reasons[0].rule == "J2c" else "requirement"
    prompt = (
        f"{requirement_told(moment.before, player, card)} The card's sides are "
        f"{listed(list(card.sides))}, and {player.colour}'s Ruling Class is {player.ruling}. "
        "Once it has invented the card, may it keep it?"
    )
    told = "After the Eureka the requirement is met, and the card has a side in {ruling}."
    gains = [s for s in under(moment.steps, "G2b", "G9a", "G9e") if s.seat == player.colour]
    why: Why = [*gains, *(reasons or [Reason("J2", told, ruling=player.ruling)])]
    yield (
        case,
        question(
            prompt, choices.values(), choices[case], why, f"card:{card.name}", tableau(player)
        ),
    )


@asks(
    "J2e",
    ("over", "at the limit"),
    "Information is the most inventions that a player can hold. Foundations do not count.",
    ("tracks", "tableau"),
    at="J2",
    variants=ADVANCED,
    bots=CAREFUL,
)
def obsolescence(moment: Moment) -> Cases:
    if "ruling" not in (first := moment.steps[0]).facts:
        return
    player = actor(moment)
    had, left = len(player.ideas), len(moment.after.players[player.colour].ideas)
    information = player.stages["information"]
    prompt = (
        f"{player.colour} has information {information}, {counted(had, 'invention')} and "
        f"{counted(len(player.foundations), 'Foundation')}. It now keeps {first.facts['card']}. "
        "How many inventions does it end up with?"
    )
    rest = Reason(
        "J2e", "Information {n} allows {n:invention}, whatever the Foundations.", n=information
    )
    choices = numbers(moment, left, had, had + 1)
    if left == information:
        asked = question(prompt, choices, left, [*moment.steps, rest], tableau(player))
        yield "over" if left == had else "at the limit", asked


@asks(
    "J3c",
    ("wins", "ties", "loses"),
    "Compare metallurgy. The weaker side loses its token, and a tie is no escape for either.",
    ("tracks",),
    variants=ADVANCED,
    bots=CARELESS,
)
def war(moment: Moment) -> Cases:
    first = moment.steps[0]
    if "mine" not in first.facts or "spot_from" not in first.facts:
        return
    spot = str(first.facts["spot_from"])
    attacker, defender = str(first.seat), moment.before.migrants[spot]
    struck = under(moment.steps, "D2a")
    losers = sorted({str(step.seat) for step in struck})
    prompt = (
        f"{attacker}, with metallurgy {number(first, 'mine')}, makes war on {defender}'s Migrant "
        f"on {spot}. {defender} has metallurgy {number(first, 'theirs')}. Whose Migrant falls?"
    )
    choices = {
        "wins": "The defender's",
        "loses": "The attacker's",
        "ties": "Both",
        "": "Neither",
    }
    case = "ties" if len(losers) > 1 else "wins" if losers == [defender] else "loses"
    told = [step for step in moment.steps if step is first or step.parent is first]
    yield case, question(prompt, choices.values(), choices[case], told, f"spot:{spot}")


@asks(
    "J4",
    ("condemned", "tolerated"),
    "Each outer arm of the Philosophy condemns one of the three violent Actions.",
    ("philosophy",),
    topic="challenge",
    variants=ADVANCED,
    bots=CARELESS,
)
def condemned(moment: Moment) -> Cases:
    state, player = moment.before, actor(moment)
    space = moment.kit.philosophy[state.philosophy]
    if not space.condemns:
        return
    for verb in ATTACKS:
        trial = Trial(moment.kit, state, player.colour)
        trial.start(morality(trial.play, trial.player, verb, space.name))
        prompt = (
            f"The Philosophy is on {space.name}. Suppose that {player.colour} gets to take the "
            f"{verb} Action this turn. Does the Philosophy give it Chaos?"
        )
        spared = Reason("J4", "{space} condemns only {it}.", space=space.name, it=space.condemns)
        chaos = having(trial.steps, "amount")
        told: Why = [*trial.steps[:2]] if chaos else [spared]
        yield (
            "condemned" if chaos else "tolerated",
            yes_no(prompt, bool(chaos), told, f"space:{space.name}"),
        )
