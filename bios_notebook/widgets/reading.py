"""What there is to read beside the board: a window of the log, and the guide."""

from functools import lru_cache

from ..core.guide import Guide, as_html, shelf_of
from ..core.ruleset import Json
from ..core.steps import Step
from ..core.views import View

WINDOW = 60
_AHEAD = 15


class Story:
    """A window on the log. No more than that is formatted and sent, however long the game."""

    def __init__(self) -> None:
        self._start = 0
        self._told: dict[int, tuple[Step, tuple[int, str, str]]] = {}

    def following(self, view: View) -> Json:
        session = view.session
        # While the cursor is in the window it stays still, so that steps stay under the pointer.
        if session.at_tip or not self._start < session.cursor <= self._start + WINDOW:
            self._start = max(0, min(session.cursor + _AHEAD, session.line[-1].end) - WINDOW)
        return self._described(view)

    def paged(self, view: View, pages: int) -> Json:
        start = self._start + pages * (WINDOW - _AHEAD)
        self._start = max(0, min(start, view.session.line[-1].end - WINDOW))
        return self._described(view)

    def _described(self, view: View) -> Json:
        session = view.session
        total = session.line[-1].end
        self._told = {
            id(step): self._told.get(id(step)) or (step, (step.depth, step.rule, step.text))
            for step in view.steps(self._start, min(self._start + WINDOW, total))
        }
        # A comment follows the first step of its node.
        comments = {
            node.first_step: text
            for node, text in session.comments.items()
            if id(view.step(node.steps[0])) in self._told
        }
        return {
            "comments": comments,
            "start": self._start,
            "total": total,
            "cursor": session.cursor,
            "fresh": session.undo_target() or total,
            "steps": [told for _, told in self._told.values()],
        }


@lru_cache(maxsize=1024)
def _html(markdown: str) -> str:
    return as_html(markdown)


def section(guide: Guide, name: str) -> Json:
    entry = guide.get(name)
    if entry is None:
        return {"id": name, "title": "No entry", "html": "", "rulings": [], "copy": None}
    return {
        "id": entry.id,
        "title": entry.title,
        "scope": entry.scope,
        "html": _html(entry.text),
        "rulings": [[each.basis, each.title, _html(each.text)] for each in entry.rulings],
        # A notebook may save this, so it only says that there is an original to ask for.
        "copy": None if entry.original is None else shelf_of(guide).changes + 1,
    }


def gists(guide: Guide) -> dict[str, tuple[str, str]]:
    """Every title and opening paragraph, so that tips need no round trip to the kernel."""
    return {name: (entry.title, entry.summary) for name, entry in guide.items()}
