"""How Bios: Megafauna looks on the table."""

from ....core.decisions import Ask
from ....core.drawing.scene import Group, Icon, Scene, Text, Thing
from ..kit import Kit
from ..state import Creeple, State
from ..terms import ERAS
from . import choices, climate, contest, decks, faces, scores
from .style import GLYPHS, disk
from .tableau import tableau
from .world import world

_PHASES = {"events": "A1", "actions": "A2", "dispersal": "A3", "burial": "A4"}
_ERA_NAMES = {1: "The Paleozoic.", 2: "The Mesozoic.", 3: "The Cenozoic."}
_HEADLINES = {"setup": "Setting up", "over": "Game over"}


def _headline(state: State) -> str:
    if state.phase in ("actions", "dispersal"):
        return f"{state.seat}'s turn"
    return _HEADLINES.get(state.phase, "All players")


def _focus(kit: Kit, state: State, ask: Ask | None) -> str:
    if state.phase == "over":
        return "scores"
    if species := state.species.get(state.progress.species):
        return f"tableau:{species.colour}"
    if state.phase == "events":
        return "climate" if state.progress.event and not kit.tooth_and_claw else "events"
    if state.phase == "setup" or (ask and ask.topic == "action"):
        return "display"
    return f"tableau:{state.seat}"


def _is_fresh(state: State) -> bool:
    """Whether the latest contest was fought by the Creeple in hand, or the last one to settle."""
    assert state.contest
    progress, (biome, level, _, invader, _) = state.progress, state.contest
    last = progress.born[-1:] == (Creeple(biome, level, invader),)
    return last or (biome, invader) == (progress.biome, progress.species)


def _spotlight(kit: Kit, state: State, ask: Ask | None) -> tuple[Thing, ...]:
    """The card being promoted, the event in hand, or the contest that is coming or just over."""
    progress = state.progress
    if ask and ask.topic == "orientation":
        return (faces.mutation(kit, progress.card),)
    if ask and ask.topic == "tool":
        return (decks.spare_tools(kit, state),)
    if ask and ask.topic in ("level", "shift"):
        found = (each for o in ask.options for each in choices.prospects(kit, state, ask, o))
        ahead = tuple(contest.ladder(each.contest, ahead=True) for each in found if each.contest)
        if ahead or ask.topic == "level":
            return ahead
    if progress.event:
        held = (
            (disk(progress.disk), Text(f"A {progress.disk} disk is on its way."))
            if progress.disk
            else ()
        )
        card = faces.event_card(kit, *progress.event)
        return (Group(parts=held, layout="band", rule="D10"), card) if held else (card,)
    return (contest.ladder(state.contest),) if state.contest and _is_fresh(state) else ()


def describe(kit: Kit, state: State, ask: Ask | None, viewer: str | None) -> Scene:
    """Only the decks are hidden in this game, and from everyone, so all seats see alike."""
    advice, spotlight = choices.advice(kit, state, ask), _spotlight(kit, state, ask)
    turn = decks.turn_of(kit, state) + (", the last" if state.ending else "")
    return Scene(
        era=Icon(
            f"Era {ERAS[state.era]}",
            () if state.phase in _HEADLINES else (Text(turn),),
            glyph="fossil",
            tip=_ERA_NAMES[state.era],
            rule="A6",
        ),
        headline=_headline(state),
        phases=tuple(
            Text(name.capitalize(), rule=rule, look="current" if name == state.phase else "")
            for name, rule in _PHASES.items()
        ),
        seats=tuple(scores.standing(kit, state, colour) for colour in kit.colours),
        map=world(kit, state, advice.fates),
        panels=(
            decks.display(kit, state),
            *(tableau(kit, state, colour) for colour in kit.colours),
            decks.events(kit, state),
            *(() if kit.tooth_and_claw else (climate.panel(kit, state, bool(spotlight)),)),
            contest.panel(kit, state, any(each.glyph == "contest" for each in spotlight)),
            scores.score_sheet(kit, state),
        ),
        glyphs=GLYPHS,
        focus=_focus(kit, state, ask),
        spotlight=spotlight,
        warnings=tuple(choices.standing_warnings(kit, state, ask)),
        option_warnings=advice.warnings,
        meanings=advice.meanings,
    )
