"""Where are we in the turn?"""

from collections.abc import Iterator

from .....core.decisions import Ask, Reason
from .....core.sentences import counted
from .....core.tutoring.replying import few, waiting
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import readings
from ...state import State, decider
from ...terms import ERAS, TURNS_IN_AN_ERA
from .wording import IDLE

_PHASES = {
    "events": ("A1", "events, the first of four phases. Actions come next"),
    "actions": ("A2", "actions, the second of four phases. Dispersal comes next"),
    "dispersal": ("A3", "dispersal, the third of four phases. Burials come next"),
    "burial": ("A4", "burials, the last of four phases"),
}


def _events(kit: Kit, state: State) -> Iterator[Reason]:
    if not state.progress.event:
        yield Reason("A1a", "An ET card sets the player order, and its events strike everyone.")
        return
    card, index = state.progress.event
    events = kit.events[card].events
    told = "The event in hand is number {number} of {count} on {card}: {kind}."
    event = events[index]
    kind = f"a {event.disk} disk moves" if event.disk else event.kind
    yield Reason(event.rule, told, number=index + 1, count=len(events), card=card, kind=kind)
    if state.biosphere and card != state.biosphere:
        yield Reason(
            "A1e", "The biosphere card, {card}, is resolved after it.", card=state.biosphere
        )


def _later(state: State) -> tuple[str, ...]:
    return state.order[state.order.index(state.seat) + 1 :]


def _actions(kit: Kit, state: State) -> Iterator[Reason]:
    colour, progress = state.seat, state.progress
    total = progress.actions or readings.action_maximum(kit, state, colour)
    told = "{who} has used {taken} of {total:action}. The same action may be taken again."
    yield Reason("A2a", told, who=colour, taken=progress.taken, total=total)
    if colour not in kit.seats:
        told = "{colour} has no seat, so {who} chooses for it."
        yield Reason(
            "K8" if kit.automated else "K0e", told, colour=colour, who=decider(kit, state, colour)
        )
    counts = (
        f"{c} ({counted(readings.action_maximum(kit, state, c), 'action')})" for c in _later(state)
    )
    if later := tuple(counts):
        yield Reason("A5", "Still to act, in order: {later}.", later=later)
    else:
        yield Reason("A5", "{who} is the last to act this turn.", who=colour)


def _newborns(state: State) -> Iterator[Reason]:
    if born := few(f"{s.newborn} of the {s.name}" for s in state.in_player_order() if s.newborn):
        yield Reason("A3a", "Newborns waiting to disperse, in player order: {born}.", born=born)


def _ahead(kit: Kit, state: State) -> Reason:
    left = -state.turn % TURNS_IN_AN_ERA
    if state.ending:
        return Reason("A6", "This turn is the last, and the final scoring follows it.")
    if state.era == len(ERAS):
        return Reason("A6a", "The comet ends the game within {left:card}.", left=left)
    when = f"{counted(left, 'more turn')}" if left else "this turn"
    if state.era == kit.last_era:
        return Reason("A6", "The game ends after {when}, with the final scoring.", when=when)
    awards = "" if kit.solitaire else ", with fossil awards"
    return Reason("A4c", "The Era ends after {when}{awards}.", when=when, awards=awards)


def turn(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if state.phase == "over":
        return IDLE["over"]
    asked = [waiting(ask, seat)] if ask and ask.seat != seat else []
    if state.phase == "setup":
        told = (
            "This is setup. Each turn will have four phases: events, actions, dispersal, burials."
        )
        return Reply([Reason("C1", told), *asked])
    section, phase = _PHASES[state.phase]
    told = "Turn {turn}, in Era {era}, has reached {phase}."
    lines = [Reason(section, told, turn=state.turn, era=ERAS[state.era], phase=phase), *asked]
    if state.phase == "events":
        lines += _events(kit, state)
    elif state.phase == "actions":
        lines += _actions(kit, state)
    elif state.phase == "burial":
        told = "Endotherms flee, and then the rest stand up or are buried: {count} lie Endangered."
        lines.append(Reason("A4a", told, count=len(state.endangered)))
    lines += [*_newborns(state), _ahead(kit, state)]
    return Reply(lines, [f"seat:{state.seat}"] * (state.phase in ("actions", "dispersal")))
