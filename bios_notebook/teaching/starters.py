"""Drafting a lesson from a game: its position, the moves played from it, and likely checks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..core.engine import Node, phase_so_far
from ..core.errors import BiosError
from ..core.ruleset import Json
from ..core.session import Session
from ..core.stored import positions
from ..core.stored.differences import difference
from . import checks
from .checks import figures_of
from .course import staged
from .lesson_files import Check, PartEntry
from .parts import let_bots_play, play

_MOST_CHECKS = 8
_MOST_RULES = 6


class Draft(NamedTuple):
    """`entry` has the set-up, the solution and its checks. `notes` say where it left the game."""

    entry: PartEntry
    learner: str
    rules: list[str]
    spare_checks: list[Check]
    notes: list[str]


def _decision(session: Session, turn: int | None) -> int:
    """The place in the line of the learner's first decision: a person's, if any follows."""
    line = session.line
    if turn is not None and not any(node.turn == turn for node in line):
        raise BiosError(f"The game has no turn {turn}. Give {line[0].turn} to {line[-1].turn}.")
    asked = [
        index
        for index, node in enumerate(line)
        if node.ask and node.ask.seat
        if (node.end >= session.cursor if turn is None else node.turn >= turn)
    ]
    if not asked:
        raise BiosError("Nobody decides after that moment. Go back in the game, or name a turn.")
    return next((index for index in asked if not session.is_bots(line[index].ask)), asked[0])


def _position(session: Session, start: Any) -> Json | None:
    """Only what differs from a first turn, if that is enough to give the same state."""
    engine = session.engine
    ruleset, kit = engine.ruleset, engine.kit
    whole = ruleset.describe(kit, start)
    if whole == ruleset.describe(kit, ruleset.unboxed(kit)):
        return None
    base = positions.after_setup(engine)
    brief = difference(ruleset.describe(kit, base), whole)
    with suppress(BiosError):
        if ruleset.describe(kit, ruleset.build(kit, brief, base)) == whole:
            return brief
    return whole


def _names(nodes: Sequence[Node], seat: str | None = None) -> list[str]:
    answers = (node.answer for node in nodes if node.answer and node.answer.seat)
    return [answer.name for answer in answers if seat in (None, answer.seat)]


def _changes(old: Any, new: Any, path: str = "") -> Iterator[Check]:
    """Checks that the new outcome passes and the old one fails."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in (key for key in new if key in old and "." not in key):
            yield from _changes(old[key], new[key], f"{path}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list):
        yield from _changes(len(old), len(new), path)
        added = (each for each in new if each not in old and isinstance(each, str))
        yield from (Check(at=path, has=each) for each in added)
    elif type(old) is int and type(new) is int and old != new:
        yield Check(at=path, at_least=new) if new > old else Check(at=path, at_most=new)
    elif old != new:
        yield Check(at=path, equals=new)


def _finished(session: Session, bot: str | None) -> list[str]:
    """Play on to the part's end, by a bot or else by always taking the last option."""
    moves = []
    let_bots_play(session)
    while session.ask:
        moves.append((session.advice(session.node, bot) if bot else session.ask.options[-1]).name)
        play(session, moves[-1:])
    return moves


def _with_checks(session: Session, entry: PartEntry, learner: str, notes: list[str]) -> Draft:
    ruleset, components = session.engine.ruleset, session.engine.setup.components
    solved, idle = staged(ruleset, entry, components), staged(ruleset, entry, components)
    start, before = solved.cursor, figures_of(solved)
    play(solved, entry.solutions[0])
    if added := _finished(solved, ruleset.best_bot):
        entry.solutions = [[*entry.solutions[0], *added]]
        notes = [*notes, f"The computer chose the solution's last moves: {', '.join(added)}."]
    idling, after = _finished(idle, None), figures_of(solved)
    # What idle play would also bring about is no achievement.
    changes = [*_changes(figures_of(idle), after)] or [*_changes(before, after)]
    own = [check for check in changes if learner in check.at.split(".")]
    own.sort(key=lambda check: (check.at_least is None, check.has is None))
    steps = [step for step in solved.log(start) if step.seat == learner] or solved.log()
    usual = {step.rule for step in idle.log()}
    rules = [*dict.fromkeys(s.rule for s in steps if s.rule not in usual)] or [steps[0].rule]
    fired = [Check(fired=rule, seat=steps[0].seat or "") for rule in rules[:2]]
    proposed = [*own[:_MOST_CHECKS], *fired]
    entry.check = proposed[: 2 if own else 1]
    entry.mistakes = [idling] if checks.unmet(idle, entry.check) else []
    return Draft(entry, learner, rules[:_MOST_RULES], proposed[len(entry.check) :], notes)


def draft(session: Session, turn: int | None = None) -> Draft:
    """From the cursor, or the start of `turn`. The game is left as it is."""
    engine, index = session.engine, _decision(session, turn)
    setup, node, later = engine.setup, session.line[index], session.line[index + 1 :]
    if setup.house_rules:
        raise BiosError("A lesson follows the printed rules. Use a game with no house rule.")
    phase = phase_so_far(node)
    assert node.ask and node.ask.seat and phase[0].start
    learner, first = node.ask.seat, max(node.turn, 1)
    moved = [each.turn for each in later if each.answer and each.answer.seat == learner]
    # A computer player moves until the game ends, which is too long for a lesson.
    last = first if learner in setup.bots else max([first, *moved])
    rivals = [seat for seat in setup.seats if seat != learner]
    position = _position(session, phase[0].start)
    problem = None
    for end in range(last, first - 1, -1):
        played = [each for each in later if each.turn <= end]
        scripts = {seat: [*dict.fromkeys(_names(played, seat))] for seat in rivals}
        bots = {seat: setup.bots[seat] for seat in rivals if seat in setup.bots}
        for plans in (scripts, scripts | bots):
            entry = PartEntry.model_construct(
                seats=list(setup.seats),
                variants=list(setup.variants),
                seed=setup.seed,
                position=position,
                opening=_names(phase),
                rivals=dict(plans),
                turns=end - first + 1,
                solutions=[_names(played, learner)],
            )
            cut = f"The rivals play differently after turn {end}, so the lesson ends there."
            try:
                opened = staged(engine.ruleset, entry, setup.components)
                if engine.ruleset.describe(engine.kit, opened.state) != engine.ruleset.describe(
                    engine.kit, engine.state(node)
                ):
                    raise BiosError("Other cards or dice come up on the way to it.")
                return _with_checks(session, entry, learner, [cut] * (end < last))
            except BiosError as error:
                problem = error
    raise BiosError(
        f"A lesson cannot replay this game from that moment. {problem} "
        "Start at the beginning of a turn, or in a game whose cards come from its seed."
    )
