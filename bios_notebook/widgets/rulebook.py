"""The rulebook browser: a game's guide, with an example or a drill opened underneath."""

from collections.abc import Callable, Sequence
from pathlib import Path
from traceback import format_exception
from typing import Any

from anywidget import AnyWidget
from ipywidgets import Box, Widget
from traitlets import Unicode

from ..core import limits
from ..core.errors import BiosError
from ..core.files import check_size
from ..core.guide import Guide, folder_of, shelf_of
from ..core.ruleset import Json
from ..games.library import scenarios
from ..teaching import drills
from . import bundles
from . import rulebook_pages as pages
from .overlay import encoded
from .paper import LOCK
from .table import Table
from .wording import Worded

_LONGEST_TRAIL = 100
_MOST_HITS = 40


def _discard(widget: Widget) -> None:
    """Closing a widget leaves its parts open, so each drill would add to the page's models."""
    parts = [*getattr(widget, "children", ()), getattr(widget, "layout", None)]
    widget.close()
    for part in filter(None, parts):
        _discard(part)


class Reader(AnyWidget):
    """Each trait is JSON. A notebook may save traits, so an owner's wording is never in one."""

    _esm = bundles.script("dom.js", "rulebook/*.js")
    _css = bundles.palette(".bios-book") + bundles.joined("rulebook/*.css")

    index = Unicode("null").tag(sync=True)
    page = Unicode("null").tag(sync=True)
    shelf = Unicode("null").tag(sync=True)
    opened = Unicode("null").tag(sync=True)


class Browser(Worded, Box):  # type: ignore[misc]
    """One game's guide. The kernel holds the place and the history, so a reload loses neither."""

    def __init__(self, guide: Guide) -> None:
        self._guide, self._game = guide, folder_of(guide).name
        self._reader = Reader(index=encoded(pages.index(guide)))
        self._stage = Box().add_class("bios-book-stage")
        self._table: Table | None = None
        self._drill: Widget | None = None
        self._trail, self._at = [pages.AID], 0
        self._upload: tuple[object, bytearray] = (None, bytearray())
        super().__init__([self._reader, self._stage])
        self.add_class("bios-book")
        self._reader.on_msg(lambda _widget, message, buffers: self.receive(message, buffers))
        shelf_of(guide).watch(self._show_shelf)
        self._show_shelf()
        self._go(self._trail, 0)

    def __repr__(self) -> str:
        return repr(self._guide)

    def receive(self, message: Json, buffers: Sequence[bytes] = ()) -> None:
        """Answer the one view that asked. Errors go there too, since no cell would show them."""
        value = message.get("value")
        with LOCK:
            try:
                if buffers:
                    value = {**message["value"], "bytes": buffers[0]}
                reply = {"value": _VERBS[message["do"]](self, value)}
            except BiosError as error:
                reply = {"error": str(error)}
            except Exception as error:
                text = f"Something went wrong inside the kit ({type(error).__name__}: {error})."
                reply = {"error": text, "details": "".join(format_exception(error))}
            self._reader.send({"ticket": message.get("ticket"), **reply})

    # Reading

    def _go(self, trail: list[str], at: int) -> None:
        guide = self._guide
        if trail[at] == pages.AID:
            page = pages.page(guide, guide.aid, (), ()) | {"source": ""}
        else:
            examples, drilled = scenarios(self._game).values(), drills.sections(self._game)
            page = pages.page(guide, guide[trail[at]], examples, drilled)
        self._trail, self._at = trail, at
        self._reader.page = encoded(page | {"back": at > 0, "forward": at < len(trail) - 1})

    def _read(self, name: str) -> None:
        if name != self._trail[self._at]:
            trail = [*self._trail[: self._at + 1], name][-_LONGEST_TRAIL:]
            self._go(trail, len(trail) - 1)

    def _retrace(self, by: int) -> None:
        self._go(self._trail, max(0, min(self._at + by, len(self._trail) - 1)))

    def _search(self, query: str) -> Json:
        hits = self._guide.search(query)
        return {"total": len(hits), "hits": [(hit.id, hit._pieces) for hit in hits[:_MOST_HITS]]}

    # The owner's copy

    def _show_shelf(self) -> None:
        shelf = shelf_of(self._guide)
        report = repr(shelf.attachment) if shelf.attachment else ""
        told = {"report": report, "trouble": shelf.trouble, "changes": shelf.changes}
        self._reader.shelf = encoded(told)

    def _take_piece(self, piece: Json) -> None:
        """A file comes in pieces, because the server drops a connection over a large message."""
        name, size = piece["name"], piece["size"]
        check_size(size, limits.FILE_BYTES, name)
        if piece["offset"] == 0:
            self._upload = (piece["upload"], bytearray())
        upload, data = self._upload
        if upload != piece["upload"] or len(data) != piece["offset"]:
            raise BiosError(f"The upload of {name} was interrupted. Choose the file again.")
        data += piece.get("bytes", b"")
        if len(data) >= size:
            self._upload = (None, bytearray())
            shelf_of(self._guide).attach_upload(bytes(data), name)

    # Under the browser

    def _stage_only(self, widget: Widget | None, about: Json | None) -> None:
        self._stage.children = [widget] if widget else []
        if self._drill:
            _discard(self._drill)
        self._drill = None if widget is self._table else widget
        self._reader.opened = encoded(about)

    def _open_example(self, name: str) -> None:
        scenario = scenarios(self._game)[name]
        self._table = self._table or Table(scenario.game(), menu=False)
        self._table._receive({"do": "example", "value": name})
        self._stage_only(self._table, {"title": f"Example: {scenario.title}"})

    def _open_drill(self, name: str) -> None:
        from .lesson import lesson_view

        view = lesson_view(drills.drill(self._game, name))
        self._stage_only(view, {"title": f"Drill: {self._guide[name].title}", "drill": name})


_VERBS: dict[str, Callable[[Browser, Any], object]] = {
    "read": Browser._read,
    "retrace": Browser._retrace,
    "search": Browser._search,
    "original": lambda browser, name: browser._guide[name].original,
    "upload": Browser._take_piece,
    "detach": lambda browser, _: browser._guide.detach(),
    "print": lambda browser, _: pages.printable_aid(browser._guide),
    "example": Browser._open_example,
    "drill": Browser._open_drill,
    "close": lambda browser, _: browser._stage_only(None, None),
}
_BROWSERS: dict[Path, Browser] = {}


def browser_for(guide: Guide) -> Browser:
    """The guide's own browser, made on first use, so that showing it again adds no widgets."""
    browser = _BROWSERS.get(folder_of(guide))
    if browser is None or browser.comm is None:
        browser = _BROWSERS[folder_of(guide)] = Browser(guide)
    return browser
