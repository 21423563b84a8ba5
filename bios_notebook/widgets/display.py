"""Showing a game: the widget that follows a session, and sends the page one view of it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from traceback import format_exception
from typing import Any

from ipywidgets import Box

from ..core.drawing.scene import Ground, Panel, Scene
from ..core.errors import BiosError, IllegalChoice
from ..core.game import Game, session_of
from ..core.guide import guide_of, shelf_of
from ..core.ruleset import Json
from ..core.views import View, common_view
from ..teaching import asking
from . import moments, reading, refereeing
from .menu import Menu
from .overlay import Overlay, encoded
from .paper import LOCK, Paper
from .seating import Seating
from .text import text_board
from .wording import Worded

# A longer jump is not one move, so only its last step is marked.
_LONGEST_MOVE = 200


class Display(Worded, Box):  # type: ignore[misc]
    """It is redrawn whenever the game changes. Its subclasses keep the game and take input."""

    def __init__(self, game: Game, menu: bool, autoplay: bool | None) -> None:
        self.game = game
        self._session = session_of(game)
        self._offers_menu, self._wanted_autoplay = menu, autoplay
        self._menu = Menu(self._session)
        self._seating = Seating(self._session)
        # All that is sent to the page is read through this.
        self._view = common_view(self._session)
        self._section = self._clicked = ""
        self._paper, self._overlay = Paper(), Overlay()
        self._engine: object = None
        self._scene: Scene | None = None
        self._ground: Ground | None = None
        self._shown = (self._session.node, self._session.cursor)
        # A move must quote this count of changes, so a stale or repeated click does nothing.
        self._stamp = 0
        self._notices = 0
        self._story = reading.Story()
        self._playing = self._busy = self._reading = False
        self._grid = Box([self._paper, self._overlay]).add_class("bios-grid")
        super().__init__([self._grid])
        self.add_class("bios-table")
        self._session.listeners.append(self._game_changed)
        self._game_changed()

    @property
    def _current_scene(self) -> Scene:
        return self._scene or moments.scene_of(self._view)

    def _open_section(self, name: str, wanted: bool = False) -> None:
        """It is `wanted` if the reader asked for it, and then shows however little room is left."""
        self._section = name
        guide = guide_of(self._session.engine.ruleset)
        house = self._session.engine.house_marks.get(name)
        more = {"house": house, "wanted": wanted}
        self._overlay.section = encoded(reading.section(guide, name) | more)

    def close(self) -> None:
        with suppress(AttributeError, ValueError):
            self._session.listeners.remove(self._game_changed)
        super().close()

    def __repr__(self) -> str:
        return text_board(common_view(self._session), brief=True)

    def _repr_mimebundle_(self, **kwargs: Any) -> Json:
        bundle = super()._repr_mimebundle_(**kwargs)
        # Pyodide may have no Pillow, and the picture is only for pages that run no widgets.
        with suppress(ImportError):
            from .picture import png

            bundle["image/png"] = png(common_view(self._session))
        return bundle

    def _notify(self, kind: str, reasons: list[Json], **more: object) -> None:
        self._notices += 1
        notice = {"kind": kind, "reasons": reasons, "count": self._notices, **more}
        self._overlay.notice = encoded(notice)

    def _report(self, error: Exception) -> None:
        if isinstance(error, BiosError):
            rule = error.rule if isinstance(error, IllegalChoice) else ""
            self._notify("refusal", [{"text": str(error), "rule": rule}])
        else:
            text = f"Something went wrong inside the kit ({type(error).__name__}: {error})."
            self._notify("fault", [{"text": text}], details="".join(format_exception(error)))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._report(error)

    def _game_changed(self) -> None:
        if self._busy:
            return
        with LOCK, self._overlay.hold_sync(), self._reporting():
            self._overlay.notice = "null"
            self._refresh()

    def _copy_changed(self) -> None:
        self._open_section(self._section)

    def _open_box(self, scene: Scene) -> None:
        ruleset, setup = self._session.engine.ruleset, self._session.engine.setup
        shelf_of(guide_of(ruleset)).watch(self._copy_changed)
        people = len(setup.bots) < len(setup.seats)
        self._playing = people if self._wanted_autoplay is None else self._wanted_autoplay
        self._overlay.box = encoded(
            {
                "title": ruleset.title,
                "glyphs": scene.glyphs,
                "gists": reading.gists(guide_of(ruleset)),
                "questions": list(asking.questions(self._session)),
                "offers": self._menu.offers() if self._offers_menu else None,
            }
        )

    @property
    def _has_secrets(self) -> bool:
        return self._session.engine.ruleset.has_secrets

    def _scene_last_shown(self) -> Scene | None:
        """As the present viewer would have seen it, so that a change of viewer is no news."""
        (node, cursor), engine = self._shown, self._session.engine
        if engine is not self._engine:
            return None
        return self._view.scene(engine.state(node, len(node.steps) - (node.end - cursor)))

    def _news(self, scene: Scene) -> tuple[set[str], int]:
        """What changed, and in how many steps: the whole of a move, or else the last step."""
        session, (node, cursor) = self._session, self._shown
        steps = session.cursor - cursor
        moved_on = session.at_tip and 0 < steps <= _LONGEST_MOVE
        if self._scene and moved_on and node in session.line[-steps - 1 :]:
            return scene.changed_since(self._scene), steps
        return scene.changed_since(moments.scene_before(self._view)), 1

    def _panels_of(self, scene: Scene) -> Iterable[Panel]:
        return scene.panels

    def _scene_of(self, view: View) -> Scene:
        return moments.scene_of(view)

    def _staged(self, moment: Json, _scene: Scene) -> Json:
        """The moment as it is sent. A lesson has more to say about it."""
        return moment

    def _refresh(self) -> None:
        session, overlay = self._session, self._overlay
        self._stamp += 1
        before, view = self._view, self._seating.follow()
        self._view, scene = view, self._scene_of(view)
        if (before.viewer, before.whole) != (view.viewer, view.whole) and self._has_secrets:
            # What one player had open or clicked is no business of the next.
            self._clicked, self._reading = "", False
            self._scene = self._scene and self._scene_last_shown()
        if self._engine is not session.engine:
            self._open_box(scene)
            self._engine, self._scene, self._reading = session.engine, None, False
        scene = scene.reusing(self._scene) if self._scene else scene
        changed, steps = self._news(scene)
        if self._ground is not scene.map.ground:
            self._ground = scene.map.ground
            overlay.ground = encoded({**vars(scene.map.ground), "drawing": None, "ids": None})
        stepping = not session.at_tip and abs(session.cursor - self._shown[1]) == 1
        self._scene, self._shown = scene, (session.node, session.cursor)
        overlay.show_panels(self._panels_of(scene))
        moment = moments.describe(view, scene, changed, view.steps(session.cursor - steps))
        moment = self._seating.dressed(refereeing.dressed(moment, view, scene))
        moment |= {**self._menu.status(), "stamp": self._stamp, "playing": self._playing}
        overlay.moment = encoded(self._staged(moment, scene))
        overlay.story = encoded(self._story.following(view))
        # A section that the reader opened stays open while bots play.
        if not self._reading:
            question = None if stepping else moment["question"]
            self._open_section(question["rule"] if question else moment["told"]["rule"])
        # The canvases are sent at once, so drawing them last puts all of a move in one frame.
        self._paper.show(scene.map)

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        """Redraw once at the end, however many times the game changes meanwhile."""
        self._busy = True
        try:
            yield
        finally:
            self._busy = False
            self._game_changed()
