"""The anywidget that shows everything but the canvases, and takes all input."""

import json
from collections.abc import Iterable
from typing import Any

from anywidget import AnyWidget
from traitlets import HasTraits, Unicode

from ..core.drawing.scene import Panel, Thing
from . import bundles


def _fields(value: Any) -> dict[str, Any]:
    fields = {name: each for name, each in vars(value).items() if each and name[0] != "_"}
    fields.pop("words", None)  # Only the text board reads them.
    if isinstance(value, Thing):
        fields["kind"] = type(value).__name__.lower()
    return fields


def encoded(value: object) -> str:
    """Plain data and parts of scenes as JSON, without the fields that are empty."""
    return json.dumps(value, default=_fields, separators=(",", ":"), check_circular=False)


# Panels take turns at these traits, so that a move sends only those that it changed.
SHELVES = tuple(f"shelf{number}" for number in range(16))
_Shelved: Any = type(
    "_Shelved", (HasTraits,), {name: Unicode("[]").tag(sync=True) for name in SHELVES}
)


class Overlay(AnyWidget, _Shelved):  # type: ignore[misc]
    """Each trait is JSON, grouped by how often it changes: only changed ones are sent."""

    _esm = bundles.script("*.js")
    _css = bundles.joined("*.css")

    box = Unicode("null").tag(sync=True)
    ground = Unicode("null").tag(sync=True)
    moment = Unicode("null").tag(sync=True)
    story = Unicode("null").tag(sync=True)
    section = Unicode("null").tag(sync=True)
    notice = Unicode("null").tag(sync=True)
    lesson = Unicode("null").tag(sync=True)
    resume = Unicode("null").tag(sync=True)
    editor = Unicode("null").tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._encoded: dict[str, tuple[Panel, str]] = {}

    def resend(self) -> None:
        self.send_state([name for name in self.keys if name[0] != "_" and name != "layout"])

    def show_panels(self, panels: Iterable[Panel]) -> None:
        """Most moves change one or two panels, so the others keep their JSON."""
        old = self._encoded
        self._encoded = {
            each.id: old[each.id]
            if each.id in old and old[each.id][0] is each
            else (each, encoded(each))
            for each in panels
        }
        texts = [text for _, text in self._encoded.values()]
        for number, name in enumerate(SHELVES):
            setattr(self, name, f"[{','.join(texts[number :: len(SHELVES)])}]")
