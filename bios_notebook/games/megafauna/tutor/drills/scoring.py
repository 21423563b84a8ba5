"""Drills on the fossil awards and the final scoring."""

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import CARELESS, Cases, Why, asks, how_many, under
from ...rules import tally
from ..words import VP_SOURCES
from .making import Moment, about_to_act

_AWARDS = "A fossil for each rival with a smaller population. Hosts count, and a tie beats nobody."


def _population(moment: Moment, seat: str) -> str:
    living, hosts = moment.before.living(seat), moment.before.hosts_held(seat)
    return f"{seat} {living}" + f" (and holds {counted(hosts, 'host')})" * bool(hosts)


@asks("I4", ("tied", "tied", "first", "between", "host"), _AWARDS, ("tableau",), bots=CARELESS)
def awards(moment: Moment) -> Cases:
    kit, state = moment.kit, moment.before
    counts = {seat: tally.award_population(kit, state, seat) for seat in kit.seats}
    census = listed([_population(moment, seat) for seat in kit.seats])
    for seat, count in counts.items():
        gain = moment.after.players[seat].fossil_tokens - state.players[seat].fossil_tokens
        ties = list(counts.values()).count(count) - 1
        prompt = (
            f"The Era ends. The Creeples on the map are: {census}. "
            f"How many fossil tokens does {seat} take?"
        )
        slips = {count: "it is one for each rival beaten, not for each Creeple"}
        slips |= {0: "not only the leader takes fossils"} if count < max(counts.values()) else {}
        slips |= {gain + ties: "a rival that is level is not outnumbered"}
        why = [
            *under(moment.steps, "I4a"),
            *(s for s in under(moment.steps, "I4b") if s.seat == seat),
        ]
        case = "tied" if ties else "first" if count == max(counts.values()) else "between"
        if gain or ties:
            asked = how_many(moment, prompt, gain, slips, why, f"tableau:{seat}")
            yield "host" if state.hosts_held(seat) else case, asked


@asks(
    "A7",
    ("Medea", "fossils", "fossils", "Species"),
    "Add fossils, Creeples on the map, Genotypes, tools, Medea, hosts and Emotions. Not Organs.",
    ("tableau",),
    topic="action",
)
def final_score(moment: Moment) -> Cases:
    if not (own := about_to_act(moment)):
        return
    state, seat = moment.before, own[0].colour
    points, player = tally.tally(state, seat), state.players[seat]
    medea, organs = state.medea == seat, sum(each.all_organs for each in own)
    if player.language or points.tableau != len(own) + medea:
        return
    has = [
        f"{len(own)} living Species",
        f"{counted(points.population, 'Creeple')} on the map",
        f"{sum(each.unborn for each in own)} Unborn",
        counted(organs, "Organ"),
        counted(points.fossil_record, "fossil"),
        *[counted(points.mutualism, "host")] * bool(points.mutualism),
        *[counted(points.emotions, "Emotion")] * bool(points.emotions),
        *["the Medea card"] * medea,
    ]
    prompt = f"{seat} has {listed(has)}. How many VP would it score, if the game ended now?"
    why: Why = [
        Reason(section, "{count} for {source}.", count=count, source=source)
        for (section, source), count in zip(VP_SOURCES.items(), points, strict=True)
        if count
    ]
    why.append(Reason("A7c", "The cards that score are Genotypes, tools and Medea."))
    total = points.total
    slips = {
        total + organs: "Organs score nothing",
        total - points.fossil_record: "each fossil is worth 1",
        total - medea: "the Medea card is worth 1",
        total - len(own): "each living Species' Genotype card is worth 1",
    }
    asked = how_many(moment, prompt, total, slips, why, f"tableau:{seat}")
    cases = {"Medea": medea and organs, "fossils": points.fossil_record, "Species": len(own) > 1}
    yield from ((case, asked) for case, applies in cases.items() if applies)
