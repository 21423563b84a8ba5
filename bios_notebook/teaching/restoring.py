"""Replaying a code's record on a fresh lesson, which may have changed since it was made."""

from collections.abc import Sequence

from ..core.sentences import counted
from ..core.session import Session
from . import tags
from .lessons import Study
from .parts import LOST_ANSWER, Work, replay_move
from .records import PartRecord, Record

Tags = Sequence[str]


def _paired(old: Sequence[Tags], new: Sequence[Tags]) -> dict[int, int]:
    """Old places to new: by both tags, then the first, then the second if it leaves no doubt."""
    pairs: dict[int, int] = {}
    for which in (slice(0, 2), slice(0, 1), slice(1, 2)):
        waiting = [place for place in range(len(old)) if place not in pairs]
        for place in waiting:
            key = tuple(old[place][which])
            free = (each for each in range(len(new)) if each not in pairs.values())
            fitting = [each for each in free if tuple(new[each][which]) == key]
            alike = sum(tuple(old[e][which]) == key for e in waiting if e not in pairs)
            if fitting and (which.start == 0 or len(fitting) == alike):
                pairs[place] = fitting[0]
    return pairs


def _play(session: Session, moves: str) -> bool:
    """Play as many of the moves as still fit, and say whether all did."""
    for move in moves.split():
        name, by_bot = tags.read_move(session, move)
        if name is None:
            return False
        replay_move(session, name, by_bot)
    return True


def _rewound(session: Session) -> Session:
    """At the very first decision, since recorded moves include the part's opening."""
    session.seek(next((n for n in session.line if n.ask and n.ask.seat), session.line[-1]).end)
    return session


def _restore_answers(work: Work, record: PartRecord) -> list[str]:
    questions = [*work.part.predictions, *work.part.questions]
    stored = [words for words in map(str.split, record.answers) if len(words) > 2]
    pairs = _paired(stored, [tags.question_tags(each) for each in questions])
    notes = []
    if gone := len(stored) - len(pairs):
        notes.append(f"left out the answers to {counted(gone, 'question')} no longer asked")
    for old, new in sorted(pairs.items()):
        question = questions[new]
        given = [tags.untag(each, question.choices) or LOST_ANSWER for each in stored[old][2:]]
        work.answers[question] = given
        if old in record.given:
            work.given_away.add(question)
        if LOST_ANSWER in given:
            notes.append(f'an answer to "{question.prompt}" is no longer among its choices')
    if work.part.predictions and work.has_predicted:
        work.reveal()
    return notes


def _restore_attempts(work: Work, record: PartRecord) -> list[Session | None]:
    """Each attempt's game, as far as it still goes. Those that reach the end are judged anew."""
    table = work.session
    sessions: list[Session | None] = []
    for moves in record.attempts:
        if not work.part.goal:
            sessions.append(None)
            continue
        work.session = work.part.open()
        if _play(_rewound(work.session), moves):
            work.judge()
        sessions.append(work.session)
    work.session = table
    work.lost_attempts = record.lost + len(record.attempts) - len(work.attempts)
    return sessions


def _restore_line(work: Work, record: PartRecord, attempts: Sequence[Session | None]) -> bool:
    session = work.session
    if isinstance(record.line, int):
        attempt = attempts[record.line] if record.line < len(attempts) else None
        if attempt:
            session.become(attempt)
        return session.line[-1] in work.attempts
    if (record.after is None) != bool(work.part.goal):
        return not record.line
    if record.after is not None:
        asked = (node for node in session.line if node.ask and node.answers == record.after)
        session.seek(next(asked, session.line[-1]).end)
    elif record.line:
        _rewound(session)
    return _play(session, record.line)


def _restore_part(work: Work, record: PartRecord) -> list[str]:
    work.hints, work.shown_solution = record.hints, record.shown
    work.solved_for = record.played
    notes = _restore_answers(work, record)
    attempts = _restore_attempts(work, record)
    if lost := work.lost_attempts - record.lost:
        notes.append(f"{counted(lost, 'attempt')} can no longer be played to the end")
    whole = _restore_line(work, record, attempts)
    work.judge()
    if whole:
        work.session.seek(work.session.cursor - record.behind)
    elif not lost:
        notes.append("the game on the table stops at the last move that is still legal")
    if record.passed and not work.verdict.passed:
        notes.append("it was marked as passed, but does not pass when replayed")
    return notes


def restore(study: Study, record: Record) -> None:
    """Put the recorded work into an untouched study, and list in `differs` what does not fit."""
    if record.deal and record.deal != tags.deal_tag(study.parts[0]):
        study.differs.append("This drill now gives another position, so it starts afresh.")
        return
    pairs = _paired([each.tags for each in record.parts], [*map(tags.part_tags, study.parts)])
    works = {}
    for old, new in sorted(pairs.items()):
        part = study.parts[new]
        works[new] = Work(part, part.open())
        if notes := _restore_part(works[new], record.parts[old]):
            study.differs.append(f'In "{part.title}", {"; ".join(notes)}.')
    if gone := len(record.parts) - len(pairs):
        study.differs.append(
            f"Left out the work on {counted(gone, 'part')} no longer in the lesson."
        )
    if works:
        study.adopt(works, pairs.get(record.index, min(works)))
