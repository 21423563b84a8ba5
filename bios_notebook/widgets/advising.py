"""The table's "Suggest a move" and "Who wins from here?", worked out a second at a time."""

from ..core.foresight.advice import Advice, Chances, Estimates
from ..core.ruleset import Json
from ..core.views import View

_KINDS: dict[str, type[Estimates]] = {"advice": Advice, "chances": Chances}
# Short enough that a click on the table is never kept waiting long.
_SLICE = 0.8


class Advisor:
    """Keeps the latest estimates, so that asking again about the same moment sharpens them."""

    def __init__(self) -> None:
        self._about: object = None
        self._estimates: Estimates | None = None

    def estimate(self, view: View, kind: str) -> Json:
        about = (kind, view.session.node, view.session.cursor, view.viewer, view.whole)
        if self._estimates is None or about != self._about:
            self._estimates, self._about = _KINDS[kind](view), about
        estimates = self._estimates.sharpen(_SLICE)
        return {"rows": [each._asdict() for each in estimates], "method": estimates.method}
