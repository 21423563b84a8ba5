"""The progress view: what has been met and missed, with a drill opened underneath."""

from collections.abc import Sequence

from anywidget import AnyWidget
from ipywidgets import VBox
from traitlets import Unicode

from ..core.errors import BiosError
from ..core.ruleset import Json
from ..core.sentences import counted
from ..games.library import rulebook
from ..teaching import drills
from ..teaching.course import course
from ..teaching.lessons import study_of
from ..teaching.progress import Ledger, Record
from . import bundles
from .lesson import LessonTable
from .overlay import encoded
from .paper import LOCK
from .wording import Worded


class Scorecard(AnyWidget):
    _esm = bundles.script("dom.js", "practice/*.js")
    _css = bundles.palette(".bios-practice") + bundles.joined("practice/*.css")

    record = Unicode("null").tag(sync=True)


class Practice(Worded, VBox):  # type: ignore[misc]
    """Every drill takes over the same table, so the widgets do not grow in number."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._card = ledger, Scorecard()
        self._table: LessonTable | None = None
        self._updates = 0
        super().__init__([self._card])
        self._card.on_msg(lambda _widget, message, _buffers: self.open_drill(message["drill"]))
        self._show()

    def open_drill(self, rule: str) -> None:
        with LOCK:
            try:
                self._open(rule)
            except Exception as error:
                self._show(str(error) if isinstance(error, BiosError) else f"A fault: {error!r}")
            else:
                self._show()

    def _open(self, rule: str) -> None:
        lesson = drills.drill(self._ledger.game, rule)
        if self._table:
            self._table._study.take_over(study_of(lesson))
            return
        self._table = LessonTable(lesson, self._ledger)
        study_of(lesson).markers.append(self._marked)
        self.children = (self._card, self._table)

    def _marked(self, _rules: Sequence[str], _right: bool) -> None:
        self._show()

    def _entry(self, record: Record, rule: str) -> Json:
        tally, game = record.rules.get(rule), self._ledger.game
        section = rulebook(game).get(rule)
        return {
            "rule": rule,
            "title": section.title if section else rule,
            "status": "new" if not tally else "missed" if tally.is_shaky else "sure",
            "tally": f"{tally.right} right, {tally.missed} missed" if tally else "",
            "drillable": rule in drills.sections(game),
        }

    def _show(self, problem: str = "") -> None:
        game = self._ledger.game
        sections = drills.sections(game)
        try:
            record, following = self._ledger.read(), self._ledger.next_drill()
        except BiosError as error:
            record, following, problem = Record(), next(iter(sections), None), str(error)
        missed = sum(tally.is_shaky for tally in record.rules.values())
        self._updates += 1
        self._card.record = encoded(
            {
                "summary": f"{len(record.lessons)} of {len(course(game))} lessons done, "
                f"{counted(len(record.rules), 'rule')} met, {missed} to practise",
                "next": following and self._entry(record, following),
                "drills": [self._entry(record, rule) for rule in sections],
                "others": [self._entry(record, r) for r in record.rules if r not in sections],
                "problem": problem,
                "started": self._table is not None,
                # Makes the page redraw, and so drop its waiting message, even if nothing changed.
                "update": self._updates,
            }
        )

    def __repr__(self) -> str:
        return "<Your progress, and the next drill>"
