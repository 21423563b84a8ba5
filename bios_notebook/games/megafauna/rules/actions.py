"""Phase 2: one colour's actions."""

from collections.abc import Iterator
from functools import partial

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, State, decider
from ..terms import GREEN
from . import births, decks, mutate, neoteny, plant, promote, readings, resize, survival

# Each action, with its section. The last three cost none of a player's actions.
ACTIONS = {
    "mutate": "E1",
    "promote": "E2",
    "speciate": "E3",
    "populate": "E4",
    "neoteny": "E5",
    "resize": "E6",
    "resurrect": "E7",
    "claim Medea": "E8",
    "free resize": "J8b",
    "metamorphosis": "J8c",
    "pass": "A2a",
}
FREE = ("free resize", "metamorphosis", "pass")
_OPTIONS = {name: Option(name, name, rule=section) for name, section in ACTIONS.items()}


def _why_not_claim(kit: Kit, state: State) -> Iterator[Reason]:
    if kit.solitaire:
        yield Reason("K6a", "In solitaire, you always have Medea's powers.")
    elif kit.plant_vs_animal:
        yield Reason("L1a", "In this game, the plant always holds the Medea card.")
    elif state.seat not in kit.seats:
        yield Reason("L2b", "Only an animal can hold the Medea card.")
    elif state.medea == state.seat:
        yield Reason("E8", "You hold the Medea card already.")
    elif state.progress.taken:
        yield Reason("E8", "Claiming Medea takes all your actions, and you have used one.")


def why_not(kit: Kit, state: State, action: str) -> Iterator[Reason]:
    match action:
        case "pass":
            if kit.is_automated(state.seat) and state.progress.taken < state.progress.actions:
                yield from plant.why_not_pass(state)
        case "resurrect":
            yield from births.why_not_resurrect(kit, state)
        case "claim Medea" | "resize" if kit.tooth_and_claw:
            section, what = ("A8a", "sizes") if action == "resize" else ("A8g", "Medea")
            yield Reason(section, "Tooth and claw is played without {what}.", what=what)
        case "claim Medea":
            yield from _why_not_claim(kit, state)
        case _ if not state.species_of(state.seat):
            yield Reason("glossary:lazarus", "A Lazarus can only resurrect or claim Medea.")
        case "mutate":
            yield from mutate.why_not_mutate(kit, state)
        case "promote" | "speciate":
            yield from promote.why_not_flip(kit, state, action == "speciate")
        case "populate":
            yield from births.why_not_populate(state)
        case "neoteny":
            yield from neoteny.why_not_neoteny(state, state.seat)
        case "free resize" if state.progress.grown:
            yield Reason("J8b", "You have had this turn's free resize.")
        case "resize" | "free resize":
            yield from resize.why_not_resize(kit, state)
        case "metamorphosis":
            yield from neoteny.why_not_metamorphosis(state)


def _on_offer(kit: Kit, state: State) -> list[str]:
    spent = state.progress.taken >= state.progress.actions
    absent = {
        "free resize": not resize.grows_freely(kit, state.seat),
        "metamorphosis": not neoteny.metamorphoses(kit, state.seat),
    }
    return [name for name in ACTIONS if not absent.get(name, spent and name not in FREE)]


@rule("E8")
def _claim_medea(play: Play) -> None:
    state = play.state
    old, state.medea = state.medea, state.seat
    state.progress.taken = state.progress.actions
    play.say(
        state.seat,
        "{seat} spends every action to take the Medea card from {seat_old}.",
        seat_old=old,
    )
    if play.kit.automated:
        play.cite("L2b", state.seat, "With it, {seat} makes the plant's choices.")


def _perform(play: Play, action: str) -> Flow[None]:
    match action:
        case "mutate":
            yield from mutate.mutate(play)
        case "promote":
            yield from promote.promote(play)
        case "speciate":
            yield from promote.speciate(play)
        case "populate":
            yield from births.populate(play)
        case "neoteny":
            yield from neoteny.neoteny(play, play.state.seat)
        case "resize":
            yield from resize.resize(play)
        case "resurrect":
            yield from births.resurrect(play)
        case "claim Medea":
            _claim_medea(play)
        case "free resize":
            yield from resize.free_resize(play)
        case "metamorphosis":
            yield from neoteny.metamorphosis(play)


@rule("A2c")
def _act(play: Play) -> Flow[bool]:
    """One action. False means that the player has finished."""
    kit, state, progress = play.kit, play.state, play.state.progress
    progress.species = progress.card = progress.biome = ""
    left, names = progress.actions - progress.taken, _on_offer(kit, state)
    if left <= 0 and not any(allowed(why_not(kit, state, n)) for n in names if n != "pass"):
        return False
    plant_acts = kit.is_automated(state.seat) and left > 0 and state.species_of(GREEN)
    if plant_acts and (yield from plant.compelled_action(play)):
        return True
    whose = "" if state.seat in kit.seats else f", for {state.seat}"
    action = yield from play.choose(
        decider(kit, state, state.seat),
        "action",
        "{seat}{whose}: action {number} of {actions}?"
        if left > 0
        else "{seat}{whose}: a free action?",
        [_OPTIONS[name] for name in names],
        partial(why_not, kit, state),
        whose=whose,
        number=progress.taken + 1,
        actions=progress.actions,
    )
    if action == "pass":
        play.say(state.seat, "{seat} passes, with {left:action} unused.", left=max(left, 0))
        return False
    progress.taken += action not in FREE
    text = (
        "{seat} takes a free action: {action}." if action in FREE else "Action {number}: {action}."
    )
    play.say(state.seat, text, action=action, number=progress.taken)
    yield from _perform(play, action)
    return True


def _explain_maximum(play: Play) -> None:
    kit, state, colour = play.kit, play.state, play.state.seat
    if kit.tooth_and_claw:
        play.cite(
            "A8h" if colour == GREEN else "A8c", colour, "In tooth and claw, everyone has two."
        )
    elif colour == GREEN:
        text = "Green's count follows the {reservoir}, which reads {strip}."
        play.cite("A2b", colour, text, reservoir="Atmosphere", strip=state.strip)
        if state.rained:
            play.cite("K6", colour, "The raindance has cost it one.")
    else:
        text = "The {reservoir} sets that count, and now reads {percent}%."
        percent = readings.oxygen(kit, state).percent
        play.cite("K4c" if kit.alien else "A2a", colour, text, reservoir="Oxygen", percent=percent)


@rule("A2a")
def actions_phase(play: Play) -> Flow[None]:
    kit, state, colour = play.kit, play.state, play.state.seat
    display = {row: list(cards) for row, cards in state.display.items()}
    state.progress.actions = readings.action_maximum(kit, state, colour)
    for species in state.species_of(colour):
        species.moods = species.emotions
    play.say(colour, "{seat} may take {count:action}.", count=state.progress.actions)
    _explain_maximum(play)
    while (yield from _act(play)):
        # A stolen cube can change what somebody else is able to eat.
        survival.recheck(play)
    for species in state.species_of(colour):
        species.moods, species.budget = (), None
    if state.display != display:
        play.cite("A2d", colour, "{seat} has finished, so the gaps in the Display close.")
        yield from decks.refresh(play)
