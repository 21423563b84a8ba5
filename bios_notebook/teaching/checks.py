"""Judging a game by its outcome, so that every legal way to a goal passes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..core.errors import unknown
from ..core.ruleset import Json
from ..core.session import Session
from ..core.stored.differences import merged

if TYPE_CHECKING:
    from .lesson_files import Check


def figures_of(session: Session) -> Json:
    """The position, with the game's further figures that a lesson may check."""
    ruleset, kit, state = session.engine.ruleset, session.engine.kit, session.state
    return merged(ruleset.describe(kit, state), ruleset.tutor().figures(kit, state))


def _outcome(session: Session) -> Json:
    result = session.engine.ruleset.result(session.engine.kit, session.state)
    return {**figures_of(session), "winners": result.winners}


def _at(outcome: Any, path: str) -> Any:
    for key in path.split("."):
        if not isinstance(outcome, dict) or key not in outcome:
            valid = outcome if isinstance(outcome, dict) else ()
            raise unknown(f"part of {path!r} called", key, valid)
        outcome = outcome[key]
    return outcome


def _holds(check: "Check", value: Any) -> bool:
    """A list is compared with a number by its length."""
    size = len(value) if isinstance(value, list) else value
    return (
        (check.equals is None or check.equals in (value, size))
        and (check.at_least is None or size >= check.at_least)
        and (check.at_most is None or size <= check.at_most)
        and (check.has is None or check.has in value)
        and (check.lacks is None or check.lacks not in value)
    )


def unmet(session: Session, checks: "Iterable[Check]") -> "list[Check]":
    """The checks that fail at the cursor."""
    outcome, log = _outcome(session), session.log()

    def passes(check: "Check") -> bool:
        if check.at:
            return _holds(check, _at(outcome, check.at))
        fired = any(s.rule == check.fired and check.seat in ("", s.seat) for s in log)
        return fired != check.never

    return [check for check in checks if not passes(check)]
