"""The doctor's report in a page, and the checks that only a page can make."""

from html import escape

from anywidget import AnyWidget
from ipycanvas import Canvas
from ipywidgets import HTML, VBox

from ..core.ruleset import Json
from ..teaching.doctor import Checkup, Finding
from . import bundles
from .paper import LOCK
from .wording import Worded

# About as much as a table sends when it opens. Some school proxies pass only small messages.
_LOAD = "bios" * 75_000
_TALK, _DRAW = "This page talks to Python", "This page draws maps"
_WAITING = (
    "<b>Checking this page…</b> If these words stay, reload it. If they stay again, either Jupyter "
    "lacks the extension anywidget (run <code>bios-notebook doctor</code> where Jupyter is "
    "installed), or the network drops large WebSocket messages (try another, or the static site)."
)
_GARBLED = ("A large message came back changed.", "Try another network, or the static site.")
_BLANK = (
    "The canvas stayed blank, or could not be read.",
    "Install ipycanvas where Jupyter itself is installed, and restart Jupyter. If maps do show, a "
    "privacy setting only hides them from this check.",
)


class Probe(AnyWidget):
    _esm = bundles.script("doctor/*.js")


def _row(finding: Finding) -> str:
    faults = (
        f"<br>{escape(what)} <b>To mend it:</b> {escape(fix)}" for what, fix in finding.faults
    )
    sign = "<b>✗ Fault:</b>" if finding.faults else "✓"
    return f"<li>{sign} {escape(finding.subject)}{''.join(faults)}</li>"


class CheckupView(Worded, VBox):  # type: ignore[misc]
    """The words are in a plain widget, so they show even if the other two kinds cannot."""

    def __init__(self, checkup: Checkup) -> None:
        self._checkup = checkup
        self._words, self._probe = HTML(), Probe()
        self._canvas = Canvas(width=8, height=8, layout={"display": "none"})
        super().__init__([self._words, self._canvas, self._probe])
        self.add_class("bios-doctor")
        self._probe.on_msg(lambda _widget, message, _buffers: self.receive(message))
        self._show(checkup, _WAITING)

    def _show(self, checkup: Checkup, verdict: str) -> None:
        rows = "".join(map(_row, checkup.findings))
        self._words.value = (
            '<div style="font-size: 15px; line-height: 1.6; max-width: 60em">'
            f'<ul style="list-style: none; margin: 0; padding: 0">{rows}</ul>'
            f'<p role="status">{verdict}</p></div>'
        )

    def receive(self, message: Json) -> None:
        if message["do"] == "ready":
            with LOCK:
                # After a reload, the page no longer knows the current canvas.
                self._canvas._canvas_manager._current_canvas = None
                self._canvas.fill_rect(0, 0, 8, 8)
            self._probe.send({"load": _LOAD})
            return
        page = (
            Finding(_TALK, () if message["load"] == _LOAD else (_GARBLED,)),
            Finding(_DRAW, () if message["drawn"] else (_BLANK,)),
        )
        whole = Checkup((*self._checkup.findings, *page))
        verdict = "All is well." if whole.passed else "Mend the faults above, and check again."
        self._show(whole, f"<b>{verdict}</b>")

    def __repr__(self) -> str:
        return repr(self._checkup)


def checkup_view(checkup: Checkup) -> CheckupView:
    return CheckupView(checkup)
