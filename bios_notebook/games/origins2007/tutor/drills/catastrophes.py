"""Drills on climate and disease. Few cards bring them, so they are tried on a copy of the game."""

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import CAREFUL, Cases, Why, asks, question, under
from ...board import LAND, SHELF
from ...kit import Kit
from ...rules.catastrophes import epidemic, infect
from ...rules.infrastructure import household
from ...terms import FACES, MIGRANT, Unit
from ..trials import after_climate
from .making import Moment, actor, trial_of

_UNITS_LISTED = 4


def _colour(kit: Kit, unit: Unit) -> str:
    board = kit.map
    found = (
        board.spots[unit.place].terrain if unit.kind == MIGRANT else board.hexes[unit.place].site
    )
    return "half-blue" if found == SHELF else str(found)


@asks(
    "8.3",
    ("some", "some", "all", "none"),
    "The die picks one Climate card to flip. Each card threatens its own colours.",
    ("decks",),
    topic="innovation",
    bots=CAREFUL,
)
def climate(moment: Moment) -> Cases:
    kit, state, player = moment.kit, moment.before, actor(moment)
    coloured = [unit for unit in state.units_of(player) if _colour(kit, unit) != LAND]
    if not 1 < len(coloured) <= _UNITS_LISTED:
        return
    die = moment.dice.choice(FACES)
    trial, lost = after_climate(kit, state, player.colour, die)
    places = listed([f"a {unit} ({_colour(kit, unit)})" for unit in coloured])
    prompt = (
        f"The climate is {listed(state.climate)}. Apart from any on plain land, {player.colour} "
        f"has {places}, and is at Immunology {player.stages['immunology']}. "
        f"Suppose that a climate roll shows {die}. How many Map Units does {player.colour} lose?"
    )
    slips = {0: "a unit whose spot or site becomes uninhabitable is Lost at once"}
    slips[len(coloured)] = "only the colours that the new face makes uninhabitable are at risk"
    stranded = [step for step in under(trial.steps, "8.3") if step.seat == player.colour]
    spared = Reason("8.3", "That makes no place of {who}'s uninhabitable.", who=player.colour)
    flipped = under(trial.steps, "8.2")
    why: Why = [flipped[0], flipped[-1], *stranded, *[spared] * (not stranded)]
    case = "none" if not lost else "all" if lost == coloured else "some"
    counts, marks = range(len(coloured) + 1), (unit.thing for unit in coloured)
    yield case, question(prompt, counts, len(lost), why, *marks, slips=slips)


def _bound(moment: Moment) -> int:
    """That of a disease in this game's cards."""
    every = (each for card in moment.kit.cards.values() for each in card.catastrophes)
    return moment.dice.choice(sorted({each.bound for each in every if each.kind == "disease"}))


_DISEASE = "A disease is an advancement arrow with a price. Whoever cannot advance pays nothing."
_PRICE = "an Elder Loss and 2 fecundity increases"


@asks(
    "8.4",
    ("immune", "far below", "just below"),
    _DISEASE,
    ("infrastructure",),
    topic="innovation",
    bots=CAREFUL,
)
def disease(moment: Moment) -> Cases:
    player, trial, bound = actor(moment), trial_of(moment), _bound(moment)
    stage = player.stages["immunology"]
    if not player.elders or household(moment.before, player):
        return
    trial.finish(infect(trial.play, trial.player, bound))
    reached = trial.player.stages["immunology"]
    slips = {
        "Nothing": "only a player at or above the Bound is immune",
        f"Only {_PRICE}": "the price and the stage of Immunology come together, or not at all",
        f"Only Immunology {stage + 1}": "the stage never comes without the price",
        f"Immunology {stage + 1}, {_PRICE}": "a player at or above the Bound suffers nothing",
    }
    if bound > stage + 1:
        slips[f"Immunology {bound}, {_PRICE}"] = "Immunology rises one stage, whatever the Bound"
    prompt = (
        f"{player.colour} is at Immunology {stage}, with {counted(player.elders, 'Elder')}. "
        f"Suppose that {player.colour} draws a disease of Bound {bound}. What does it bring them?"
    )
    answer = "Nothing" if reached == stage else f"Immunology {reached}, {_PRICE}"
    case = "immune" if reached == stage else "just below" if reached == bound else "far below"
    yield case, question(prompt, slips, answer, trial.steps, "track:immunology", slips=slips)


@asks(
    "8.4",
    ("carrier", "both"),
    "The drawer and one Neighbor are each compared with the Bound, on their own.",
    ("infrastructure",),
    topic="innovation",
    bots=CAREFUL,
)
def contagion(moment: Moment) -> Cases:
    state, player, trial, bound = moment.before, actor(moment), trial_of(moment), _bound(moment)
    neighbors = state.neighbors(moment.kit, player)
    if not neighbors or any(each.master for each in state.players.values()):
        return
    other = moment.dice.choice(neighbors)
    trial.finish(
        epidemic(trial.play, trial.player, bound),
        lambda ask: ask.find(other.colour) or ask.options[0],
    )
    mine, theirs = (trial.state.players[p.colour].stages != p.stages for p in (player, other))
    prompt = (
        f"Suppose that {player.colour}, at Immunology {player.stages['immunology']}, draws a "
        f"disease of Bound {bound}, and names the Neighbor {other.colour}, at Immunology "
        f"{other.stages['immunology']}. Who is stricken?"
    )
    choices = ("Nobody", f"Only {player.colour}", f"Only {other.colour}", "Both")
    why: Why = [
        *(s for s in under(trial.steps, "8.4", "3.0I") if {"stage", "other"} & set(s.facts)),
        Reason("8.4", "Immunity protects only the player who has it. The disease still spreads."),
    ]
    asked = question(prompt, choices, choices[mine + 2 * theirs], why, "track:immunology")
    if theirs:
        yield "both" if mine else "carrier", asked
