"""What there is to read beside the board: a window of the log, and the guide."""

from functools import lru_cache
from typing import Any

from ..core.guide import Guide, as_html, guide_to
from ..core.ruleset import Json, Ruleset
from ..core.session import Session

WINDOW = 60
_AHEAD = 15


def guide_of(ruleset: Ruleset[Any, Any]) -> Guide:
    return guide_to(ruleset.title, ruleset.folder)


def window_start(session: Session, start: int) -> int:
    """Keep the window still while the cursor is in it, so that steps stay under the pointer."""
    if start < session.cursor <= start + WINDOW and not session.at_tip:
        return start
    return max(0, min(session.cursor + _AHEAD, session.line[-1].end) - WINDOW)


def story(session: Session, start: int) -> Json:
    """Only a window of the log is formatted and sent, however long the game."""
    total = session.line[-1].end
    steps = session.log(start, min(start + WINDOW, total))
    return {
        "start": start,
        "total": total,
        "cursor": session.cursor,
        "fresh": session.undo_target() or total,
        "steps": [[step.depth, step.rule, step.text] for step in steps],
    }


@lru_cache(maxsize=1024)
def _html(markdown: str) -> str:
    return as_html(markdown)


def section(guide: Guide, name: str) -> Json:
    entry = guide.get(name)
    if entry is None:
        return {"id": name, "title": "No entry", "html": "", "rulings": [], "original": None}
    return {
        "id": entry.id,
        "title": entry.title,
        "scope": entry.scope,
        "html": _html(entry.text),
        "rulings": [[each.basis, each.title, _html(each.text)] for each in entry.rulings],
        "original": entry.original,
    }


def gists(guide: Guide) -> dict[str, tuple[str, str]]:
    """Every title and opening paragraph, so that tips need no round trip to the kernel."""
    return {name: (entry.title, entry.summary) for name, entry in guide.items()}
