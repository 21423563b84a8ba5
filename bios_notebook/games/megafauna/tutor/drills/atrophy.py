"""Drills on the events that attack Species: mutagens, radiation and crowd disease."""

from .....core.decisions import Reason
from .....core.sentences import listed
from .....core.tutoring.drilling import CARELESS, Cases, Why, asks, how_many, question, under
from ...rules import atrophy, losses, readings
from .making import TOOTH_AND_CLAW, Moment, basal_and_plus, by_colour, event_of, showing

_HEART = "Count every Organ. Each white one adds 2 to the limit, and losing a Basal Organ is fatal."
_FATES = {"safe": "Nothing", "sheds": "It loses Plus Organs, and lives", "dies": "It goes extinct"}


@asks("D7", ("shielded", "sheds", "dies"), _HEART, ("tableau", "climate"), at="D7g", bots=CARELESS)
@asks(
    "D7",
    ("safe", "sheds", "dies", "dies"),
    _HEART,
    ("tableau",),
    at="D7g",
    variants=TOOTH_AND_CLAW,
    bots=CARELESS,
)
def mutagen(moment: Moment) -> Cases:
    kit, state = moment.kit, moment.before
    species = state.species[str(moment.steps[0].facts["species"])]
    limit, after = readings.heart_limit(kit, state, species), moment.after.species.get(species.name)
    if species.haustorium is not None or species.all_organs < max(limit.organs - 1, 2):
        return
    fate = "dies" if not after else "sheds" if after.all_organs < species.all_organs else "safe"
    if kit.tooth_and_claw:
        hearts = f"In tooth and claw, its highest die shows {limit.organs}."
    else:
        dark, green = (readings.heart(kit, state, each).organs for each in (False, True))
        hearts = f"The dark heart is {dark}, and the green heart {green}."
    prompt = (
        f"A mutagen strikes. {hearts} It now tests the {species.name}. "
        f"{basal_and_plus(species)} What happens to it?"
    )
    uses = Reason(limit.rule, "It goes by the {heart}, {n}.", heart=limit.heart, n=limit.organs)
    told: Why = [uses, *moment.steps]
    if fate == "sheds":
        told.append(Reason("D7", "It gets within its limit without touching a Basal Organ."))
    case = "shielded" if fate == "safe" and species.all_organs > limit.organs else fate
    yield case, question(prompt, _FATES.values(), _FATES[fate], told, *showing(species))


_DOSES = {
    "nothing": "Nothing",
    "cube": "One cube",
    "card": "One cube, and its card",
    "all": "Every cube of those colours",
}


@asks(
    "D8",
    ("Basal", "other colours", "card", "card", "cube", "cube"),
    "Radiation takes one Plus Organ of its colours. A card goes with its last one.",
    ("tableau",),
    bots=CARELESS,
    announced=True,
)
def radiation(moment: Moment) -> Cases:
    kind = event_of(moment).kind
    colours = atrophy.RADIATION[kind]
    for species in moment.before.in_player_order():
        open_to = list(losses.plus_losses(species, colours))
        cards = [species.mutation(loss.card) for loss in open_to]
        # The answer must not turn on the owner's choice, nor on a monster or a Personality.
        mixed = len({len(each.organs) for each in cards}) > 1
        if mixed or species.personality or any(each.monster for each in cards):
            continue
        after = moment.after.species[species.name]
        dose = "cube" if after.all_organs < species.all_organs else "nothing"
        dose = "card" if len(after.mutations) < len(species.mutations) else dose
        if not species.all_organs:
            continue
        held = [f'"{m.title}" ({by_colour(m.organs)})' for m in species.mutations if m.organs]
        plus = f"Plus cubes on {listed(held)}" if held else "no Plus cube"
        prompt = (
            f"{kind.capitalize()} strikes {listed(colours)}. The {species.name} has {plus}. "
            f"Its Basal Organs: {by_colour(species.basal)}. What does it lose?"
        )
        told: Why = [s for s in moment.steps if s.facts.get("species") == species.name]
        told.append(Reason("D8", "It takes one Plus Organ at most, and never a Basal Organ."))
        if dose == "cube":
            told.append(Reason("D8a", "The card still has a Plus Organ, so it stays."))
        spared = "other colours" if set(colours).isdisjoint(species.basal) else "Basal"
        # With one such cube in all, "every cube" would be a second right answer.
        lone = dose != "nothing" and sum(map(species.organs, colours)) == 1
        choices = [text for name, text in _DOSES.items() if name != "all" or not lone]
        asked = question(prompt, choices, _DOSES[dose], told, *showing(species))
        yield spared if dose == "nothing" else dose, asked


@asks(
    "D9",
    ("odd", "odd", "even", "tied", "spared"),
    "Count each Species, not each player. Only the largest suffers, and its loss rounds down.",
    ("tableau",),
)
def crowd_disease(moment: Moment) -> Cases:
    state = moment.before
    victims, most = atrophy.most_crowded(moment.kit, state)
    counts = {each: len(state.creeples_of(each)) for each in state.in_player_order()}
    census = listed([f"{each.name} {count}" for each, count in counts.items()])
    for species, count in counts.items():
        if count < 2 or count < most - 2:
            continue
        lost = count - len(moment.after.creeples_of(species))
        prompt = (
            f"Crowd disease strikes. The Creeples on the map are: {census}. "
            f"How many does the {species.name} lose to it?"
        )
        slips = {
            0: "a tie spares nobody",
            1: "the loss is half, and not just one",
            -(-count // 2): "half rounds down",
        }
        case = "tied" if len(victims) > 1 else "odd" if count % 2 else "even"
        if species not in victims:
            case, slips = "spared", {count // 2: "only the most numerous Species suffers"}
        elif len(victims) == 1:
            slips[0] = "it is the most numerous Species"
        why = under(moment.steps, "D9")[:1]
        yield case, how_many(moment, prompt, lost, slips, why, *showing(species))
