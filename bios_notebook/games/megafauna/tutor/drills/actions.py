"""Drills on what a Mutation costs, what a daughter inherits, and the size of a litter."""

from .....core.decisions import Reason
from .....core.sentences import counted
from .....core.tutoring.drilling import CAREFUL, Cases, asks, having, how_many, question, under
from ...rules import births, mutate
from ...species import Species
from .making import Moment, about_to_act, basal_and_plus, by_colour, showing

_VERDICTS = {"": "Yes", "E1a": "No, it costs too much", "E1d": "No, its colour may not take it"}


def _purse(species: Species) -> str:
    told = f"The {species.name} has {species.unborn} Unborn"
    if species.budget is None:
        return f"{told}, and has bought nothing this turn."
    return f"{told}, and this turn has already bought for {species.unborn - species.budget}."


@asks(
    "E1a",
    ("exactly", "enough", "horror", "dear", "spent", "E1d"),
    "The columns cost 0, 2, 4, 6 and 8. A Species' purchases in one turn share its Unborn.",
    ("display", "tableau"),
    topic="action",
)
def may_buy(moment: Moment) -> Cases:
    kit, state = moment.kit, moment.before
    for species in state.species_of(state.seat):
        funds = mutate.budget(species)
        # After a populate, the Unborn no longer show what the purchases began with.
        if species.emotions or (species.budget is not None and species.newborn):
            continue
        for card in mutate.on_display(state) if funds <= species.unborn else ():
            printed, price = kit.mutations[card], mutate.cost(kit, state, species, card)
            reasons = list(mutate.why_not_buy(kit, state, species, card))
            rule = reasons[0].rule if reasons else ""
            if not price or abs(price - funds) > 2 or (rule == "E1d" and price > funds):
                continue
            prompt = (
                f'{_purse(species)} May it take "{card}", a {printed.colour} card in column '
                f"{mutate.slot_of(kit, state, card) + 1} of the Display"
                f"{', with the Horror-plant icon' * printed.horror}?"
            )
            told = "It costs {price}, and the Species may still spend {funds}. No Creeple is lost."
            why = reasons or [Reason("E1a", told, price=price, funds=funds)]
            case = "exactly" if price == funds else "enough"
            if reasons:
                case = rule if rule == "E1d" else "dear" if price > species.unborn else "spent"
            elif kit.is_horror_plant(species.colour) and printed.row == "metabolic":
                case = "horror"
                why.append(Reason("E1d", "The Horror-plant icon opens this card to Green."))
            marks = f"card:{card}", *showing(species)
            yield case, question(prompt, _VERDICTS.values(), _VERDICTS[rule], why, *marks)


@asks(
    "E3b",
    ("card only", "Basal", "Basal", "Plus", "Plus", "recession"),
    "The flipped card's cubes turn Basal first. Then only Basal Organs are copied.",
    ("tableau",),
    at="E3",
    bots=CAREFUL,
)
def inheritance(moment: Moment) -> Cases:
    if not (born := having(under(moment.steps, "E3b"), "cubes")) or under(moment.steps, "B7"):
        return
    daughter = moment.after.species.get(str(born[0].facts["species"]))
    if not (daughter and daughter.side):
        return
    card, side = daughter.genotype, daughter.side
    mother = moment.before.holder_of(card)
    flipped, count = mother.mutation(card).organs, len(daughter.basal)
    receded = under(moment.steps, "E3c")
    icon = f", which shows a {side.recession} recession" * bool(side.recession)
    prompt = (
        f'The {mother.name} speciates "{card}" to {side.name}{icon}. {basal_and_plus(mother)} '
        f"Of its Plus cubes, this card holds {by_colour(flipped)}. How many Basal Organs does "
        f"the new {daughter.name} start with?"
    )
    slips = {
        0: "a daughter copies her mother's Basal Organs",
        mother.all_organs: "Plus Organs on other cards are not inherited",
        len(mother.basal): "the flipped card's cubes turn Basal in time to be inherited",
    }
    if receded:
        slips[count + 1] = "the recession costs one"
    case = "Basal" if mother.basal else "card only"
    case = "recession" if receded else "Plus" if mother.all_organs > count else case
    why = under(moment.steps, "E2c", "E3b", "E3c", "glossary:monster")
    yield case, how_many(moment, prompt, count, slips, why, f"card:{card}", *showing(mother))


@asks(
    "E4",
    ("no blue", "blue", "blue", "short"),
    "One Newborn, and one more for each blue Organ, so far as the Unborn last.",
    ("tableau",),
    topic="action",
)
def litter(moment: Moment) -> Cases:
    for species in about_to_act(moment):
        blue, most = species.organs("blue"), births.largest_litter(species)
        prompt = (
            f"The {species.name} is size {species.size}, with {counted(blue, 'blue Organ')} and "
            f"{species.unborn} Unborn. How many Newborns can one populate action give it?"
        )
        told = "It may have 1, and {blue} more for its blue Organs, out of its {unborn} Unborn."
        why = [Reason("E4", told, blue=blue, unborn=species.unborn)]
        slips = {
            species.dispersal_points: "size adds to DP, but not to a litter",
            blue: "the first Newborn needs no blue Organ",
            species.unborn: "it cannot use all its Unborn at once",
            blue + 1: "it has too few Unborn",
        }
        case = "short" if species.unborn <= blue else "blue" if blue else "no blue"
        if most:
            slips = {n: how for n, how in slips.items() if n < most or n != blue}
            yield case, how_many(moment, prompt, most, slips, why, *showing(species))
