"""Drills on the Stability Roll, and on Chaos."""

from .....core.decisions import Reason
from .....core.sentences import capital, counted
from .....core.tutoring.drilling import CAREFUL, Cases, Why, asks, how_many, number, question, under
from ... import odds
from ...terms import FACES, age_name
from .making import AGE_OF_FAITH, Moment, actor, held, how_many_faces, mat, ranks

_HINT = "Add only the best face-up Administration card. Chaos needs a total below the threshold."


def _failing(threshold: int, bonus: int) -> int:
    return sum(die + bonus < threshold for die in FACES)


# The mat is left out, since it shows the risk.
@asks("10.0", ("plain", "silverback"), _HINT, ("public",))
@asks("10.0", ("one card", "several cards", "suppressed"), _HINT, ("public",), bots=CAREFUL)
def risk(moment: Moment) -> Cases:
    kit, state, player = moment.kit, moment.before, actor(moment)
    roll, turn = odds.stability(kit, state, player), state.this_turn
    if not roll or turn.revolutions or turn.utopias:
        return
    threshold, bonus = player.threshold(kit), sum(each.amount for each in roll.modifiers)
    up, down = (
        ranks(kit, cards, "administration") for cards in (player.face_up, player.suppressed)
    )
    best, answer = max(up, default=0), len(FACES) - roll.good
    prompt = (
        f"{player.colour}'s Chaos threshold is {threshold}. {player.colour} has "
        f"{held(kit, player, 'administration')}"
        + f", and took {counted(turn.silverbacks, 'Silverback action')}" * bool(turn.silverbacks)
        + ". How many faces of the die bring Chaos?"
    )
    slips = {
        _failing(threshold, 0): "that leaves out what is added to the die",
        _failing(threshold, bonus - best + sum(up)): "only the best card counts, not their sum",
        _failing(threshold, bonus - best + max(up + down, default=0)): "a suppressed card adds 0",
        _failing(threshold + 1, bonus): "a total equal to the threshold is safe",
    }
    why = [
        Reason("10.0", "Chaos needs a total of less than {threshold}.", threshold=threshold),
        *(Reason(m.rule, "The roll is at {modifier}.", modifier=str(m)) for m in roll.modifiers),
        Reason("10.0", "On the die, {results}.", results=roll.summary),
    ]
    asked = how_many_faces(prompt, answer, slips, why)
    if turn.silverbacks:
        yield "silverback", asked
    elif max(down, default=0) > best:
        yield "suppressed", asked
    elif answer > (not up):
        # With no card the commonest risk is 1 in 6, which would be too easy a guess.
        yield ("plain", "one card", "several cards")[min(len(up), 2)], asked


@asks(
    "10.0A",
    ("odd", "odd", "even"),
    "Count Migrants and Metropolises together. Fractions go the player's way.",
    ("mat",),
)
def depopulation(moment: Moment) -> Cases:
    state, player, first = moment.before, actor(moment), moment.steps[0]
    migrants, cities = len(state.migrants_of(player)), len(state.metropolises_of(player))
    if not (migrants and cities):
        return
    prompt = (
        f"{player.colour} falls into Chaos, with {counted(migrants, 'Migrant')} and "
        f"{counted(cities, 'Metropolis|Metropolises')}. How many Map Units are Lost?"
    )
    units = migrants + cities
    slips = {
        migrants // 2 + cities // 2: "the two kinds are added up before halving",
        migrants // 2: "Metropolises are Map Units too",
        (units + 1) // 2: "the half is rounded down",
    }
    why: Why = [first, Reason("10.0A", "{who} chooses which ones go.", who=player.colour)]
    marks = (mat(player), *(unit.thing for unit in state.units_of(player)))
    asked = how_many(moment, prompt, number(first, "count"), slips, why, *marks)
    yield "odd" if units % 2 else "even", asked


_AGES = "Chaos moves the Era Unit only out of a golden age."


@asks("10.0B", ("golden", "dark", "Era I"), _AGES, ("mat",), at="10.0")
@asks("10.0B", ("golden", "dark"), _AGES, ("mat",), at="10.0", variants=AGE_OF_FAITH)
def dark_ages(moment: Moment) -> Cases:
    chaos = [step for step in moment.steps if step.rule == "10.0A"]
    if not chaos:
        return
    player = actor(moment)
    here, ahead = (age_name(era, False) for era in (player.era, player.era + 1))
    choices = (f"Only {here}", f"Only {ahead}", capital(f"{here} or {ahead}, by choice"))
    prompt = (
        f"{player.colour} is in {age_name(player.era, player.golden)}, and is about to fall into "
        f"Chaos. In which age can that leave {player.colour}?"
    )
    moved = under(moment.steps, "10.0B")
    if moved:
        told = "From a golden age {who} must enter a dark age: the one behind, or the one ahead."
        why: Why = [Reason("10.0B", told, who=player.colour), *moved, *under(moment.steps, "10.0E")]
        slips = {choices[0]: "Chaos is the way forward", choices[1]: "going forward is a choice"}
    else:
        told = "Only the loss of the last Brain Unit ends Era I."
        why = [*under(moment.steps, "faq:12", "faq:13")] or [Reason("9.4A", told)]
        slips = dict.fromkeys(choices[1:], "only Chaos in a golden age can lead to the next era")
    asked = question(prompt, choices, choices[2 * bool(moved)], why, mat(player), slips=slips)
    yield "golden" if moved else "dark" if player.era > 1 else "Era I", asked
