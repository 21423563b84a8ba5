"""Trying out a lesson file, so that its author meets its faults before a class does."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..core.errors import BiosError, suggest, unknown
from ..core.guide import guide_of, links
from ..core.session import Session
from ..games import find
from . import checks
from .course import parts_of
from .lesson_files import Check, LessonFile, PartEntry
from .parts import Part, let_bots_play, play

_Trial = tuple[str, Callable[[], object]]


def _stated(check: Check) -> str:
    return ", ".join(f"{k} = {v!r}" for k, v in check if k != "miss" and v not in (None, "", False))


def _usable(session: Session, check: Check) -> None:
    if check.seat and check.seat not in session.engine.setup.seats:
        raise unknown("seat", check.seat, session.engine.setup.seats)
    try:
        checks.unmet(session, [check])
    except TypeError:
        raise BiosError(
            f"That test does not suit the value at {check.at!r}. Use at_least and at_most "
            "for numbers and lists, has and lacks for lists, and equals for anything."
        ) from None


def _played(part: Part, moves: Sequence[str] | str) -> Session:
    session = part.open()
    bots = session.engine.ruleset.bots
    if isinstance(moves, str):
        if moves not in bots:
            raise BiosError(f"Give a list of moves in brackets, or a bot. {suggest(moves, bots)}")
        play(session, moves)
        return session
    let_bots_play(session)
    for number, move in enumerate(moves, 1):
        if session.is_over:
            fix = "Remove it and the rest, or raise 'turns'."
            raise BiosError(f"The part is over before move {number}, {move!r}. {fix}")
        try:
            play(session, [move])
        except BiosError as error:
            raise BiosError(f"Move {number}: {error}") from None
    if session.ask:
        options = suggest("", [option.name for option in session.ask.options])
        raise BiosError(f"It stops early, so add a move. {session.ask.prompt} {options}")
    return session


def _passes(part: Part, moves: Sequence[str] | str) -> None:
    if unmet := checks.unmet(_played(part, moves), part.checks):
        fails = "; ".join(map(_stated, unmet))
        raise BiosError(f"It fails the check {fails}. Change the moves or the check.")


def _fails(part: Part, moves: Sequence[str]) -> None:
    if not checks.unmet(_played(part, moves), part.checks):
        raise BiosError("It meets the goal. Add a check that it fails, or list it as a solution.")


def _borne_out(part: Part, because: Sequence[Check]) -> None:
    session = part.reveal() if part.reveal else _played(part, part.solutions[0])
    for check in because:
        _usable(session, check)
    if unmet := checks.unmet(session, because):
        fails = "; ".join(map(_stated, unmet))
        raise BiosError(f"After the solution, {fails} does not hold. Check the answer.")


def _on_table(session: Session, entry: PartEntry) -> None:
    engine = session.engine
    scene = engine.ruleset.scene(engine.kit, session.state, None, entry.seats[0])
    panels = dict.fromkeys(n for panel in scene.panels for n in (panel.id, panel.id.split(":")[0]))
    for name in entry.panels or ():
        if name not in panels:
            raise unknown("panel", name, panels)
    for name in (*entry.marks, *(mark for each in entry.question for mark in each.marks)):
        if not scene.find(name):
            raise unknown("mark", name, [*scene.homes, *scene.map.ground.ids.values()])


def _in_guide(file: LessonFile, names: Sequence[str]) -> None:
    ruleset = find(file.game)
    guide = guide_of(ruleset)
    for name in names:
        if name and name not in guide:
            raise unknown("section", name, guide)


def _trials(file: LessonFile, entry: PartEntry, part: Part, thorough: bool) -> Iterator[_Trial]:
    session = part.open()
    if part.reveal:
        yield ", solution 1", part.reveal
    for number, check in enumerate(entry.check, 1):
        yield f", check {number}", partial(_usable, session, check)
        yield f", check {number}", partial(_in_guide, file, [check.fired])
    if entry.coach:
        yield ", coach", partial(session.engine.bot, entry.coach[0])
    if not thorough:
        return
    yield "", partial(_on_table, session, entry)
    prose = " ".join([entry.text, entry.goal, entry.afterword, *entry.hints])
    yield "", partial(_in_guide, file, links(prose))
    for number, solution in enumerate(entry.solutions if entry.goal else (), 1):
        yield f", solution {number}", partial(_passes, part, solution)
    for number, mistake in enumerate(entry.mistakes if entry.goal else (), 1):
        yield f", mistake {number}", partial(_fails, part, mistake)
    for number, each in enumerate(entry.question, 1):
        yield f", question {number}", partial(_in_guide, file, [each.rule, *links(each.why)])
        if each.because:
            yield f", question {number}", partial(_borne_out, part, each.because)


def _tried(place: str, trial: Callable[[], object]) -> Iterator[str]:
    try:
        trial()
    except BiosError as error:
        yield f"{place}: {error}"


def faults(file: LessonFile, name: str, *, thorough: bool = True) -> list[str]:
    """Each with its place. Unless `thorough`, only those that would stop a learner."""
    if found := list(_tried(f"{name}, game", partial(find, file.game))):
        return found
    if thorough:
        found += _tried(f"{name}, rules", partial(_in_guide, file, file.rules))
    for number, (entry, part) in enumerate(zip(file.part, parts_of(file), strict=True), 1):
        place = f'{name}, part {number} ("{entry.title}")'
        if broken := list(_tried(place, part.open)):
            found += broken
            continue
        unusable = False
        for where, trial in _trials(file, entry, part, thorough):
            # A check that cannot be made would fail every solution too.
            if unusable and not where.startswith(", check"):
                break
            told = list(_tried(place + where, trial))
            unusable = unusable or bool(told and where.startswith(", check"))
            found += told
    return found
