"""Phase 2: one colour's actions."""

from functools import cache, partial

from ....core.decisions import Option
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, State, decider
from ..terms import GREEN
from . import births, decks, mutate, neoteny, plant, promote, readings, resize, survival
from .reasons import Reasons, against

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


def _why_not_claim(kit: Kit, state: State) -> Reasons:
    if kit.solitaire:
        return against("K6a", "In solitaire, you always have Medea's powers.")
    elif kit.plant_vs_animal:
        return against("L1a", "In this game, the plant always holds the Medea card.")
    elif state.seat not in kit.seats:
        return against("L2b", "Only an animal can hold the Medea card.")
    elif state.medea == state.seat:
        return against("E8", "You hold the Medea card already.")
    elif state.progress.taken:
        return against("E8", "Claiming Medea takes all your actions, and you have used one.")
    return ()


def why_not(kit: Kit, state: State, action: str) -> Reasons:
    match action:
        case "pass":
            idle = kit.is_automated(state.seat) and state.progress.taken < state.progress.actions
            return plant.why_not_pass(state) if idle else ()
        case "resurrect":
            return births.why_not_resurrect(kit, state)
        case "claim Medea" | "resize" if kit.tooth_and_claw:
            section, what = ("A8a", "sizes") if action == "resize" else ("A8g", "Medea")
            return against(section, "Tooth and claw is played without {what}.", what=what)
        case "claim Medea":
            return _why_not_claim(kit, state)
    if not (own := state.species_of(state.seat)):
        return against("glossary:lazarus", "A Lazarus can only resurrect or claim Medea.")
    match action:
        case "mutate":
            return mutate.why_not_mutate(kit, state)
        case "promote" | "speciate":
            return promote.why_not_flip(kit, state, action == "speciate")
        case "populate":
            return births.why_not_populate(own)
        case "neoteny":
            return neoteny.why_not_neoteny(own)
        case "free resize" if state.progress.grown:
            return against("J8b", "You have had this turn's free resize.")
        case "resize" | "free resize":
            return resize.why_not_resize(kit, state)
    return neoteny.why_not_metamorphosis(state)


@cache
def _on_offer(spent: bool, grows_freely: bool, metamorphoses: bool) -> tuple[Option[str], ...]:
    """Passing comes last."""
    offered = {"free resize": grows_freely, "metamorphosis": metamorphoses, "pass": True}
    names = [name for name in ACTIONS if offered.get(name, not spent)]
    return tuple(Option(name, name, rule=ACTIONS[name]) for name in names)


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
    left = progress.actions - progress.taken
    offer = _on_offer(
        left <= 0, resize.grows_freely(kit, state.seat), neoteny.metamorphoses(kit, state.seat)
    )
    if left <= 0 and all(why_not(kit, state, each.value) for each in offer[:-1]):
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
        offer,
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
    display = mutate.on_display(state)
    state.progress.actions = readings.action_maximum(kit, state, colour)
    for species in state.species_of(colour):
        species.moods = species.emotions
    play.say(colour, "{seat} may take {count:action}.", count=state.progress.actions)
    _explain_maximum(play)
    while (yield from _act(play)):
        # A cube stolen for a card can change what somebody else is able to eat. The other
        # actions see to their own effects, unless a house rule has replaced them.
        if state.progress.card or play.house:
            survival.recheck(play)
    for species in state.species_of(colour):
        species.moods, species.budget = (), None
    if mutate.on_display(state) != display:
        play.cite("A2d", colour, "{seat} has finished, so the gaps in the Display close.")
        yield from decks.refresh(play)
