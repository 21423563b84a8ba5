"""Drills: play seeded games until a rule is about to matter, and ask what will happen."""

import secrets
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any, NamedTuple

from ..core.engine import Engine
from ..core.errors import BiosError, suggest
from ..core.guide import guide_to
from ..core.ruleset import Ruleset
from ..core.session import Session
from ..core.setups import checked_seed, new_setup
from ..core.steps import Step
from ..core.tutor import Drill, Moment, Question
from ..games import find
from .lessons import Lesson, Study
from .parts import Part
from .stages import still

_MOST_GAMES = 60
# Questions come from up to this many turns into a game, not always from its opening.
_LATEST_START = 24
_TURN_CAP = 90
_STEPS_QUOTED = 8


class _Found(NamedTuple):
    """A moment, between the cursors that show it before and after."""

    moment: Moment[Any, Any]
    before: int
    after: int


def sections(game: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.rule for each in find(game).tutor().drills))


def _state_at(session: Session, cursor: int) -> Any:
    latest, session.cursor = session.cursor, cursor
    state, session.cursor = session.state.copy(), latest
    return state


def _is_caused_by(step: Step, cause: Step) -> bool:
    return step.depth > cause.depth


def _steps(session: Session, drill: Drill, first: int, last: int, dice: Random) -> Iterator[_Found]:
    steps, section = session.log(first, last), drill.at or drill.rule
    for index, step in enumerate(steps):
        if step.rule == section and not (step.parent and step.parent.rule == section):
            later = range(index + 1, len(steps))
            end = next((i for i in later if not _is_caused_by(steps[i], step)), len(steps))
            before, after = first + index, first + end
            states = (partial(_state_at, session, before), partial(_state_at, session, after))
            yield _Found(Moment(session.engine.kit, steps[index:end], states, dice), before, after)


def _decisions(
    session: Session, drill: Drill, first: int, last: int, dice: Random
) -> Iterator[_Found]:
    engine = session.engine
    for node in session.line:
        if first < node.end <= last and node.ask and node.ask.topic == drill.topic:
            state = partial(_state_at, session, node.end)
            refusals = partial(getattr, engine.decision(node), "refusals")
            moment = Moment(engine.kit, (), (state, state), dice, node.ask, refusals)
            yield _Found(moment, node.end, node.end)


def _search(
    ruleset: Ruleset[Any, Any], drill: Drill, dice: Random
) -> tuple[Session, _Found, Question] | None:
    """Play one game turn by turn, until the drill makes a question of it."""
    seed, bots = dice.randrange(10**6), drill.bots
    setup = new_setup(ruleset, len(bots), seed, drill.variants, list(bots), turn_cap=_TURN_CAP)
    engine = Engine(ruleset, setup)
    session = Session(engine, engine.begin(None, ruleset.unboxed(engine.kit)))
    for _ in range(dice.randint(1, _LATEST_START)):
        session.step("turn")
    while not session.is_over:
        first = session.cursor - 1
        session.step("turn")
        last = session.cursor - (not session.is_over)
        for found in (_decisions if drill.topic else _steps)(session, drill, first, last, dice):
            if question := drill.make(found.moment):
                return session, found, question
    return None


def _explained(question: Question, drill: Drill, steps: list[Step]) -> Question:
    """Where a drill gives no reason of its own, the engine's steps are the explanation."""
    told = [f"- {step.text} ([{step.rule}]({step.rule}))" for step in steps[:_STEPS_QUOTED]]
    why = question.why or "\n".join(told)
    rule = question.rule or drill.rule
    return Question(question.prompt, question.choices, question.answer, why, rule, question.marks)


def _study(ruleset: Ruleset[Any, Any], rule: str, seed: int) -> Study:
    dice = Random(f"{rule}|{seed}")
    drill = dice.choice([each for each in ruleset.tutor().drills if each.rule == rule])
    searches = (_search(ruleset, drill, dice) for _ in range(_MOST_GAMES))
    result = next(filter(None, searches), None)
    if result is None:
        raise BiosError(f"{rule} did not come up in {_MOST_GAMES} games. Try another seed.")
    session, found, question = result
    section = guide_to(ruleset.title, ruleset.folder)[rule]
    part = Part(
        title=section.title,
        text="The table shows a game between computer players, stopped just before this happens.",
        open=partial(still, session, found.before),
        reveal=partial(still, session, found.after),
        panels=drill.panels or None,
        predictions=[_explained(question, drill, list(found.moment.steps))],
        hints=[drill.hint, section.summary],
    )
    again = partial(_study, ruleset, rule, seed + 1)
    return Study(ruleset, f"drill {rule} {seed}", f"Drill: {section.title}", [rule], [part], again)


def drill(game: str, section: str, seed: int | None = None) -> Lesson:
    """A question on one section, from a seeded game. Every seed gives another."""
    ruleset, known = find(game), sections(game)
    rule = next((each for each in known if each.casefold() == str(section).casefold()), None)
    rule = rule or guide_to(ruleset.title, ruleset.folder)[section].id
    # A section's first clause stands in for it, as H1a does for H1.
    rule = next((each for each in (rule, f"{rule}a") if each in known), rule)
    if rule not in known:
        raise BiosError(f"There is no drill for {rule}. {suggest(rule, known)}")
    return Lesson(
        _study(ruleset, rule, secrets.randbelow(10**6) if seed is None else checked_seed(seed))
    )
