"""Who wins if we score now?"""

from collections.abc import Iterator

from .....core.decisions import Ask, Reason
from .....core.tutoring.replying import line
from .....core.tutoring.trials import Trial
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import scoring, tally
from ...state import State
from ..words import VP_SOURCES
from .wording import IDLE


def _total(state: State, colour: str) -> Reason:
    points = tally.tally(state, colour)
    parts = tuple(
        f"{n} for {source}" for n, source in zip(points, VP_SOURCES.values(), strict=True) if n
    )
    told = "{who} has {total} VP" + (": {parts}." if parts else ".")
    return Reason("A7", told, who=colour, total=points.total, parts=parts)


def _awards(kit: Kit, state: State) -> Iterator[Reason]:
    if kit.solitaire or state.ending or state.era == kit.last_era:
        return
    trial = Trial(kit, state, state.seat)
    scoring.fossil_awards(trial.play)
    gains = tuple(
        f"{trial.state.players[seat].fossil_tokens - state.players[seat].fossil_tokens} to {seat} "
        f"(population {tally.award_population(kit, state, seat)})"
        for seat in kit.seats
    )
    told = "This Era's awards give a fossil for each rival outnumbered. Today that is {gains}."
    yield Reason("I4b", told, gains=gains)


def standings(kit: Kit, state: State, _ask: Ask | None, _seat: str) -> Reply:
    if state.phase == "setup":
        return IDLE["setup"]
    now = "" if state.phase == "over" else "If the game ended now:"
    ranked = sorted(kit.seats, key=lambda seat: -tally.tally(state, seat).total)
    lines = [line(tally.victory_rule(kit), now, tally.result(kit, state).text)]
    lines += [_total(state, seat) for seat in ranked]
    if state.medea in kit.seats and not kit.tooth_and_claw:
        told = "Cards score by their fossil icon: Genotypes, tools, and Medea, which {who} holds."
        lines.append(Reason("A7c", told, who=state.medea))
    if now and state.endangered:
        told = "That counts {count:Endangered Creeple}, which the burials may yet remove."
        lines.append(Reason("I2", told, count=len(state.endangered)))
    return Reply([*lines, *_awards(kit, state)], [f"seat:{ranked[0]}"])
