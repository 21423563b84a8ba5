"""A drill on the final score."""

from dataclasses import replace

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import CAREFUL, Cases, asks, how_many
from ...rules import scoring
from ...terms import SLOTS
from .making import Moment, actor, held, ranks


@asks(
    "17.0A",
    ("suppressed", "several", "elders"),
    "Each identity counts two things, and everybody adds both numbers of the Demography.",
    ("public",),
    topic="innovation",
    bots=CAREFUL,
)
def score(moment: Moment) -> Cases:
    kit, player = moment.kit, actor(moment)
    species, parts = kit.species[player.identity], scoring.parts(kit, player)
    mine = [ranks(kit, player.repertoire, slot) for slot in SLOTS if slot in species.scores]
    other = [ranks(kit, player.repertoire, slot) for slot in SLOTS if slot not in species.scores]
    if not any(mine) or not any(other):
        return
    answer = scoring.score(kit, player)
    innovation, population = player.innovation_number(kit), player.population_number(kit)
    prompt = (
        f"{player.colour} is {player.identity} ({species.ideology}), which scores for "
        f"{listed([each.title() for each in species.scores])}. {player.colour} has "
        f"{'; '.join(held(kit, player, slot) for slot in SLOTS)}; and "
        f"{counted(player.elders, 'Elder')}. The Innovation Number is {innovation} and the "
        f"Population Number {population}. What would {player.colour} score now?"
    )
    face_up = scoring.score(kit, replace(player, repertoire=player.face_up))
    lesser = sum(sum(each[:-1]) for each in mine)
    slips = {
        answer + sum(map(sum, other)): "only the types that the identity names are counted",
        answer - innovation - population: "everybody adds the Innovation and Population Numbers",
        answer - lesser: "every card of a type scores, not just the best",
        face_up: "suppressed cards score too",
    }
    told = "{points:point} for {source}."
    why = [Reason(part.rule, told, points=part.points, source=part.source) for part in parts]
    asked = how_many(moment, prompt, answer, slips, why)
    if face_up != answer:
        yield "suppressed", asked
    if lesser:
        yield "several", asked
    if "elders" in species.scores and player.consumers:
        yield "elders", asked
