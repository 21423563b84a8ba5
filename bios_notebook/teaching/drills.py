"""Drills: play seeded games until a rule is about to matter, and ask what will happen."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from ..core.engine import Engine, phase_so_far
from ..core.errors import BiosError
from ..core.guide import guide_of
from ..core.ruleset import Ruleset
from ..core.sentences import listed
from ..core.session import Session
from ..core.setups import any_seed, checked_seed, new_setup
from ..core.tutoring.tutor import Drill, Moment, Question
from ..games import find
from .lessons import Lesson, Study
from .parts import Part
from .stages import still

# After this many games without its question, a drill gives way to another of its section.
_PATIENCE = 3
_ROUNDS = 12
# Questions come from up to this many turns into a game, not always from its opening.
# A short game has a third of its turn cap instead.
_LATEST_START = 20
_TURN_CAP = 90
# Drawing another card costs far less than playing another game up to the same point.
_REDRAWS = 4
_STEPS_QUOTED = 8


class _Found(NamedTuple):
    """A moment, between the cursors that show it before and after."""

    session: Session
    moment: Moment[Any, Any]
    before: int
    after: int


def sections(game: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.rule for each in find(game).tutor().drills))


def _state_at(session: Session, cursor: int) -> Any:
    latest, session.cursor = session.cursor, cursor
    state, session.cursor = session.state.copy(), latest
    return state


def _steps(session: Session, drill: Drill, first: int, last: int, dice: Random) -> Iterator[_Found]:
    steps, section = session.log(first, last), drill.at or drill.rule
    for index, step in enumerate(steps):
        if step.rule == section and not (step.parent and step.parent.rule == section):
            later = range(index + 1, len(steps))
            end = next((i for i in later if steps[i].depth <= step.depth), len(steps))
            before, after = first + index, first + end
            states = (partial(_state_at, session, before), partial(_state_at, session, after))
            moment = Moment(session.engine.kit, steps[index:end], states, dice)
            yield _Found(session, moment, before, after)


def _decisions(
    session: Session, drill: Drill, first: int, last: int, dice: Random
) -> Iterator[_Found]:
    engine = session.engine
    for node in session.line:
        if first < node.end <= last and node.ask and node.ask.topic == drill.topic:
            state = partial(_state_at, session, node.end)
            refusals = partial(getattr, engine.decision(node), "refusals")
            moment = Moment(engine.kit, (), (state, state), dice, node.ask, refusals)
            yield _Found(session, moment, node.end, node.end)


def _step(session: Session, unit: str) -> int:
    """Play to the end of a turn or phase, and give the cursor there."""
    session.step(unit)
    return session.cursor - (not session.is_over)


def _redrawn(found: _Found, drill: Drill, dice: Random) -> Iterator[_Found]:
    """The moments that the same phase would hold, had its first draw gone otherwise."""
    session = found.session
    session.cursor = found.before
    drawn = next((n for n in phase_so_far(session.node) if n.ask and not n.ask.seat), None)
    if drawn is None or drawn.end > found.before:
        return
    for _ in range(_REDRAWS):
        session.cursor = drawn.end
        twin = session.fork(dice.randrange(10**6))
        yield from _steps(twin, drill, drawn.end, _step(twin, "phase"), dice)


def _turns(session: Session, skipped: int) -> Iterator[tuple[int, int]]:
    """Each turn's first and last cursor, playing on as needed. The skipped ones come last."""
    early: list[tuple[int, int]] = []
    session.cursor = 1
    _step(session, "turn")
    while not session.is_over:
        turn = session.cursor - 1, _step(session, "turn")
        reached = session.cursor
        if len(early) < skipped:
            early.append(turn)
        else:
            yield turn
        session.cursor = reached
    yield from reversed(early)


def _moments(session: Session, drill: Drill, dice: Random) -> Iterator[_Found]:
    latest = min(_LATEST_START, session.engine.ruleset.turn_cap // 3)
    for first, last in _turns(session, dice.randint(1, latest)):
        found = list((_decisions if drill.topic else _steps)(session, drill, first, last, dice))
        yield from found
        if found and not drill.topic:
            yield from _redrawn(found[0], drill, dice)


def _new_game(ruleset: Ruleset[Any, Any], drill: Drill, dice: Random) -> Session:
    seed, bots = dice.randrange(10**6), list(drill.bots)
    setup = new_setup(ruleset, len(bots), seed, drill.variants, bots, turn_cap=_TURN_CAP)
    engine = Engine(ruleset, setup)
    return Session.begun(engine)


def _search(ruleset: Ruleset[Any, Any], rule: str, seed: int) -> tuple[Drill, _Found, Question]:
    """Try the section's drills in a seeded order. Those that play alike share their games."""
    dice = Random(f"{rule}|{seed}")
    drills = [each for each in ruleset.tutor().drills if each.rule == rule]
    dice.shuffle(drills)
    for _ in range(_ROUNDS):
        games: dict[object, Session] = {}
        for drill in drills:
            for index in range(_PATIENCE):
                key = drill.variants, drill.bots, index
                if key not in games:
                    games[key] = _new_game(ruleset, drill, dice)
                for found in _moments(games[key], drill, dice):
                    if question := drill.make(found.moment):
                        return drill, found, question
    raise BiosError(f"{rule} did not come up in any of this seed's games. Try another seed.")


def _part(ruleset: Ruleset[Any, Any], drill: Drill, found: _Found, question: Question) -> Part:
    section = guide_of(ruleset)[drill.rule]
    # A mark such as "tableau:Green" is no pointer: it picks one panel of its kind.
    picked = {
        name: [m for m in question.marks if m.startswith(f"{name}:")] for name in drill.panels
    }
    panels = [panel for name, marks in picked.items() for panel in marks or [name]]
    marks = tuple(mark for mark in question.marks if mark not in panels)
    # Where a drill gives no reason of its own, the engine's steps are the explanation.
    told = [f"- {s.text} ([{s.rule}]({s.rule}))" for s in found.moment.steps[:_STEPS_QUOTED]]
    why, rule = question.why or "\n".join(told), question.rule or drill.rule
    return Part(
        title=section.title,
        text="The table shows a game between computer players, stopped at this moment.",
        open=partial(still, found.session, found.before + drill.announced),
        reveal=partial(still, found.session, found.after),
        panels=panels or None,
        marks=marks,
        predictions=[replace(question, why=why, rule=rule, marks=marks)],
        hints=[drill.hint, section.summary],
    )


def _study(ruleset: Ruleset[Any, Any], rule: str, seed: int) -> Study:
    part = _part(ruleset, *_search(ruleset, rule, seed))
    again = partial(_study, ruleset, rule, seed + 1)
    return Study(ruleset, f"drill {rule} {seed}", f"Drill: {part.title}", [rule], [part], again)


def drill(game: str, section: str, seed: int | None = None) -> Lesson:
    """A question on one section, from a seeded game. Every seed gives another."""
    ruleset, known = find(game), sections(game)
    if not known:
        raise BiosError(f"The kit has no drills on {ruleset.title}. Name another game.")
    rule = next((each for each in known if each.casefold() == str(section).casefold()), None)
    rule = rule or guide_of(ruleset)[section].id
    # A section's first drilled clause stands in for it, as H1a does for H1.
    clauses = (each for each in known if re.fullmatch(rf"{re.escape(rule)}\.?[a-zA-Z]", each))
    rule = rule if rule in known else next(clauses, rule)
    if rule not in known:
        raise BiosError(f"There is no drill for {rule}. There are drills for {listed(known)}.")
    return Lesson(_study(ruleset, rule, any_seed() if seed is None else checked_seed(seed)))
