"""Drills on Phases 6 and 7: sieges and starvation."""

from collections.abc import Iterator

from .....core.decisions import Reason, allowed
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import CAREFUL, Cases, Why, asks, how_many, question
from ...rules import sieges
from ...rules.starvation import starving_hexes
from ...rules.terrain import why_uninhabitable
from ...state import Player
from ..trials import Trial, hungry, least_starved
from .making import Moment, actor, trial_of

_MOST_REINFORCEMENTS = 3
_SIEGES = "Each side counts its Migrants in the hex. Who adds Footprint, and who adds Metallurgy?"
_OUTCOMES = ("The Metropolis falls", "Nothing happens", "The besiegers are Lost")


def _side(trial: Trial, player: Player, name: str) -> str:
    migrants = counted(len(trial.state.migrants_in(trial.play.kit, name, player)), "Migrant")
    stages = f"Metallurgy {player.stages['metallurgy']} and Footprint {player.stages['footprint']}"
    return f"{player.colour} has {migrants} in the hex, {stages}."


def _reinforced(moment: Moment, name: str) -> Iterator[tuple[int, Trial]]:
    """The siege as it stands, and with each further Migrant that the hex has room for."""
    kit, state, player = moment.kit, moment.before, actor(moment)
    vacant = (spot for spot in kit.map.corners[name] if spot not in state.migrants)
    free = [spot for spot in vacant if allowed(why_uninhabitable(kit, state, player, spot))]
    for more in range(min(len(free), _MOST_REINFORCEMENTS) + 1):
        trial = trial_of(moment)
        trial.state.migrants |= dict.fromkeys(free[:more], player.colour)
        yield more, trial


# Bots seldom bring enough Migrants to win a siege, so the question may suppose more.
@asks(
    "12.0A",
    ("just falls", "tie", "holds"),
    _SIEGES,
    ("infrastructure",),
    topic="population",
    bots=CAREFUL,
)
def siege(moment: Moment) -> Cases:
    kit, state, player = moment.kit, moment.before, actor(moment)
    for name in () if player.master else sieges.besieged(kit, state, player):
        owner = state.players[state.metropolises[name]]
        for more, trial in _reinforced(moment, name):
            mine, theirs = sieges.strengths(kit, trial.state, trial.player, name)
            ask = trial.start(sieges.sieges_phase(trial.play))
            falls, lead = bool(ask and ask.find(name)), mine.total - theirs.total
            prompt = f"{player.colour} besieges {owner.colour}'s Metropolis in {name}. "
            if more:
                prompt += f"Suppose that {player.colour} brings up {more} more, so that "
            prompt += f"{_side(trial, player, name)} {_side(trial, owner, name)} "
            told = "{who}'s strength is {mine}, and {other}'s is {theirs}."
            facts = {"who": player.colour, "other": owner.colour}
            why = [
                Reason("12.0A", told, mine=str(mine), theirs=str(theirs), **facts),
                Reason("12.0A", "Only the defender adds Footprint. A lead in Metallurgy adds 1."),
            ]
            slips = {
                _OUTCOMES[0]: "the besieger must be stronger" if lead else "a tie is not enough",
                _OUTCOMES[1]: "the besieger is the stronger, and may take it",
                _OUTCOMES[2]: "a siege costs no Migrant by failing, though Phase 7 may starve some",
            }
            if case := {1: "just falls", 0: "tie", -1: "holds"}.get(lead):
                prompt, answer = prompt + "What comes of the siege?", _OUTCOMES[not falls]
                yield case, question(prompt, _OUTCOMES, answer, why, f"hex:{name}", slips=slips)


@asks(
    "13.0",
    ("one for several", "among rivals", "several", "just fed"),
    "Count units of every colour in each hex. One Migrant stands in three hexes at once.",
    ("infrastructure",),
    bots=("random", "greedy", "random", "random"),
)
def starvation(moment: Moment) -> Cases:
    kit, state, player, first = moment.kit, moment.before, actor(moment), moment.steps[0]
    if first.parent or any(step.rule in ("15.0C", "15.0J") for step in moment.steps):
        return
    footprint, hexes = player.stages["footprint"], starving_hexes(kit, state, player)
    lost = least_starved(kit, state, player)
    own = {
        name: len(state.migrants_in(kit, name, player))
        + (state.metropolises.get(name) == player.colour)
        for name in sorted(state.hexes_of(kit, player))
    }
    shared = [name for name in own if own[name] < state.crowd(kit, name) >= footprint]
    shown = hexes or shared
    excess = sum(state.crowd(kit, name) - footprint for name in hexes)
    prompt = (
        f"{player.colour}'s turn is ending, at Footprint {footprint}. "
        f"What is the fewest Map Units that {player.colour} can lose to starvation?"
    )
    crowds = listed([f"{state.crowd(kit, name)} in {name}" for name in shown])
    why: Why = [first, Reason("13.0", "The fullest hexes hold: {crowds}.", crowds=crowds)]
    if lost:
        told = "Removing {units} is enough. Only the current player's units starve."
        why.append(Reason("13.0A", told, units=tuple(f"the {unit}" for unit in lost)))
        slips = {
            len(hungry(kit, state, player)): "units go only until no hex of theirs is too full",
            excess: "only the player's own units go, and one Migrant may relieve several hexes",
            0: "a hex is over the Footprint, counting units of every colour",
        }
    else:
        slips = {1: "a hex may hold as many units as the Footprint"}
    asked = how_many(moment, prompt, len(lost), slips, why, *(f"hex:{name}" for name in shown))
    if len(lost) > 1:
        yield "several", asked
    elif hexes and all(own[name] <= footprint for name in hexes):
        yield "among rivals", asked
    elif len(hexes) > 1:
        yield "one for several", asked
    elif shared and not hexes:
        yield "just fed", asked
