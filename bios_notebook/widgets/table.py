"""The table: one game, shown and played by clicking."""

from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from traceback import format_exception
from typing import Any

from ipywidgets import Box

from ..core import codes, saves
from ..core.errors import BiosError, IllegalChoice
from ..core.files import decoded
from ..core.game import Game, session_of
from ..core.packing import prefix_of
from ..core.ruleset import Json
from ..core.scene import Panel, Scene
from ..core.session import Session
from ..teaching import asking
from . import moments, reading
from .keeping import Keeper, Keepsake
from .menu import Menu
from .overlay import Overlay, encoded
from .paper import LOCK, Paper
from .text import game_summary, text_board

# A longer jump is not one move, so only its last step is marked.
_LONGEST_MOVE = 200


class Table(Box):  # type: ignore[misc]
    """A game's table. It follows the game whether clicks or code move it.

    Without `menu` the game cannot be swapped for another. `autoplay` lets bots move by
    themselves, which by default they do if a person has a seat.
    """

    def __init__(
        self,
        game: Game,
        *,
        menu: bool = True,
        autoplay: bool | None = None,
    ) -> None:
        self.game = game
        self._session = session_of(game)
        self._offers_menu, self._wanted_autoplay = menu, autoplay
        self._menu = Menu(self._session)
        self._keeper = Keeper()
        self._guest: Table | None = None
        self._kept_stamp = 0
        self._section = self._clicked = ""
        self._paper, self._overlay = Paper(), Overlay()
        self._engine: object = None
        self._scene: Scene | None = None
        self._shown = (self._session.node, self._session.cursor)
        # A move must quote this count of changes, so a stale or repeated click does nothing.
        self._stamp = 0
        self._notices = 0
        self._story = reading.Story()
        self._playing = self._busy = self._reading = self._receiving = False
        self._grid = Box([self._paper, self._overlay]).add_class("bios-grid")
        super().__init__([self._grid])
        self.add_class("bios-table")
        self._overlay.on_msg(lambda _widget, message, _buffers: self.receive(message))
        self._session.listeners.append(self._game_changed)
        self._game_changed()

    @property
    def scene(self) -> Scene:
        return self._scene or moments.scene_of(self._session)

    def open_section(self, name: str) -> None:
        self._section = name
        guide = reading.guide_of(self._session.engine.ruleset)
        self._overlay.section = encoded(reading.section(guide, name))

    def close(self) -> None:
        with suppress(AttributeError, ValueError):
            self._session.listeners.remove(self._game_changed)
        if guest := getattr(self, "_guest", None):
            guest.close()
        super().close()

    def __repr__(self) -> str:
        return text_board(self._session, brief=True)

    def _repr_mimebundle_(self, **kwargs: Any) -> Json:
        bundle: Json = {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}
        # Pyodide may have no Pillow, and the picture is only for pages that run no widgets.
        with suppress(ImportError):
            from .picture import png

            bundle["image/png"] = png(self._session)
        return bundle

    # Showing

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
        with LOCK:
            with self._overlay.hold_sync(), self._reporting():
                self._overlay.notice = "null"
                self._refresh()
            if not self._receiving:
                self._keep()

    def _copy_changed(self) -> None:
        self.open_section(self._section)

    def _open_box(self, scene: Scene) -> None:
        ruleset, setup = self._session.engine.ruleset, self._session.engine.setup
        reading.guide_of(ruleset).shelf.watch(self._copy_changed)
        people = len(setup.bots) < len(setup.seats)
        self._playing = people if self._wanted_autoplay is None else self._wanted_autoplay
        self._overlay.box = encoded(
            {
                "title": ruleset.title,
                "glyphs": scene.glyphs,
                "gists": reading.gists(reading.guide_of(ruleset)),
                "questions": list(asking.questions(self._session)),
                "offers": self._menu.offers() if self._offers_menu else None,
            }
        )

    def _news(self, scene: Scene) -> tuple[set[str], int]:
        """What changed, and in how many steps: the whole of a move, or else the last step."""
        session, (node, cursor) = self._session, self._shown
        steps = session.cursor - cursor
        moved_on = session.at_tip and 0 < steps <= _LONGEST_MOVE
        if self._scene and moved_on and node in session.line[-steps - 1 :]:
            return scene.changed_since(self._scene), steps
        return scene.changed_since(moments.scene_before(session)), 1

    def _panels_of(self, scene: Scene) -> Iterable[Panel]:
        return scene.panels

    def _staged(self, moment: Json, _scene: Scene) -> Json:
        """The moment as it is sent. A lesson has more to say about it."""
        return moment

    def _refresh(self) -> None:
        session, overlay = self._session, self._overlay
        self._stamp += 1
        scene = moments.scene_of(session)
        if self._engine is not session.engine:
            self._open_box(scene)
            self._engine, self._scene, self._reading = session.engine, None, False
        scene = scene.reusing(self._scene) if self._scene else scene
        changed, steps = self._news(scene)
        if not self._scene or self._scene.map.ground is not scene.map.ground:
            overlay.ground = encoded({**vars(scene.map.ground), "drawing": None, "ids": None})
        stepping = not session.at_tip and abs(session.cursor - self._shown[1]) == 1
        self._scene, self._shown = scene, (session.node, session.cursor)
        self._paper.show(scene.map)
        overlay.show_panels(self._panels_of(scene))
        moment = moments.describe(session, scene, changed, session.log(session.cursor - steps))
        moment |= {**self._menu.status(), "stamp": self._stamp, "playing": self._playing}
        overlay.moment = encoded(self._staged(moment, scene))
        overlay.story = encoded(self._story.following(session))
        # A section that the reader opened stays open while bots play.
        if not self._reading:
            question = None if stepping else moment["question"]
            self.open_section(question["rule"] if question else moment["told"]["rule"])

    # Keeping and resuming

    @property
    def _own_game(self) -> Session:
        """A table without a menu is there to show examples, and has no other game to keep."""
        return self._menu.own_game if self._offers_menu else self._session

    def _keepsake(self) -> Keepsake:
        session = self._own_game
        engine = session.engine
        return Keepsake(
            identity=engine,
            kind="game",
            subject=engine.ruleset.name if self._offers_menu else "",
            summary=game_summary(session),
            finished=engine.is_last(session.line[-1]),
            code=codes.encode(session),
            text=lambda: saves.dumps(session),
        )

    def _keep(self) -> None:
        """This follows the move to the page, so that no click waits for a code or a disk."""
        if self._kept_stamp == self._stamp:
            return
        self._kept_stamp, session = self._stamp, self._session
        with self._reporting():
            self._overlay.resume = encoded(self._keeper.follow(self._keepsake()))
            self._keeper.save(bots_playing=session.at_tip and session.is_bots(session.ask))

    def _resume(self, code: str) -> None:
        if prefix_of(code) == "bioslesson":
            self._resume_lesson(code)
        else:
            self._resume_game(code)

    def _resume_game(self, code: str) -> None:
        self._swap(Menu.resume, code)

    def _resume_lesson(self, code: str) -> None:
        from .lesson import table_from_code

        self._host("lesson", code, table_from_code)

    def _host(self, kind: str, code: str, make: "Callable[[str], Table]") -> None:
        """A game cannot take a lesson's place, nor a lesson a game's, so it gets a second table."""
        if self._guest:
            self._guest._resume(code)
        else:
            self._guest = make(code)
            self.children = (self._grid, self._guest)
        self._notify(
            "info", [{"text": f"That is a {kind}'s code. The {kind} is below this table."}]
        )

    def _open_text(self, text: str, name: str = "The saved work") -> Keepsake:
        """A save, or a file with a code in it, such as a hand-in."""
        if prefix_of(text) and not text.lstrip().startswith("{"):
            self._resume(text)
        else:
            self._load(name, text)
        return self._keepsake()

    def _load(self, name: str, text: str) -> None:
        self._swap(Menu.load, (name, text))

    def _upload(self, file: Json) -> None:
        self._open_text(decoded(b64decode(file["base64"])), file["name"])

    def _restore(self) -> None:
        self._swap(Menu.restore, None)

    # Input

    def receive(self, message: Json) -> None:
        """Act on a message from the page. Errors show on the table, since no cell would."""
        with LOCK:
            self._receiving = True
            try:
                with self._overlay.hold_sync(), self._reporting():
                    self._dispatch(message)
            finally:
                self._receiving = False
            self._keep()

    def _dispatch(self, message: Json) -> None:
        verb = message["do"]
        if verb in _MOVES:
            if message["stamp"] == self._stamp:
                self._move(verb, message.get("value"))
        elif verb in _REQUESTS:
            self._reply(message, lambda value: _REQUESTS[verb](self, value))
        else:
            _LOOKS[verb](self, message.get("value"))

    def _reply(self, message: Json, answer: Callable[[Any], object]) -> None:
        try:
            reply = {"value": answer(message.get("value"))}
        except BiosError as error:
            reply = {"error": str(error), "rule": getattr(error, "rule", "")}
        except Exception as error:
            # The table's own notice would lie under the menu that is waiting for this.
            self._report(error)
            reply = {"error": f"Something went wrong inside the kit ({error!r})."}
        self._overlay.send({"ticket": message["ticket"], **reply})

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        """Redraw once at the end, however many times the game changes meanwhile."""
        self._busy = True
        try:
            yield
        finally:
            self._busy = False
            self._game_changed()

    def _move(self, verb: str, value: Any) -> None:
        self._reading = self._reading and verb == "tick"
        with self._one_change():
            try:
                _MOVES[verb](self, value)
            except Exception:
                # A bot that fails would otherwise be asked again and again.
                self._playing = self._playing and verb != "tick"
                raise
        if verb == "choose" and self._own_game is self._session:
            self._keeper.person_moved()

    def _reply_to(self, question: str) -> Json:
        session, scene = self._session, self.scene
        seat = moments.viewer_of(session) or session.state.seat
        asker = asking.Asker(session, scene, seat, self._section, self._clicked)
        reply = asking.questions(session)[question](asker)
        return {"lines": moments.reasons(reply.lines), "marks": scene.found(reply.marks)}

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._game_changed()

    def _select(self, cursor: int) -> None:
        self._session.seek(cursor)
        self._reading = True
        self.open_section(moments.last_step(self._session).rule)

    def _turn_page(self, pages: int) -> None:
        self._overlay.story = encoded(self._story.paged(self._session, pages))

    def _read(self, name: str) -> None:
        self._reading = True
        self.open_section(name)

    def _explain(self, clicked: Json) -> None:
        """Say why a thing cannot be chosen, or else open the section about it."""
        thing = clicked["thing"]
        self._clicked = thing
        decision = moments.persons_decision(self._session)
        refusals = decision.refusals if decision else ()
        refusal = next((r for r in refusals if thing and self.scene.find(r.thing) == thing), None)
        if refusal:
            self._notify("refusal", moments.reasons(refusal.reasons), title=refusal.option)
        else:
            self._overlay.notice = "null"
        if rule := refusal.rule if refusal else clicked.get("rule"):
            self._read(rule)

    def _swap(self, how: Callable[[Menu, Any], str], value: object) -> None:
        if news := how(self._menu, value):
            self._notify("info", [{"text": news}], restorable=how is not Menu.restore)


_Handler = Callable[[Table, Any], object]

# These change the game, so they need the current stamp.
_MOVES: dict[str, _Handler] = {
    "choose": lambda table, name: table._session.choose(name),
    "step": lambda table, unit: table._session.step(unit),
    "back": lambda table, unit: table._session.back(unit),
    "end": lambda table, _: table._session.seek(table._session.line[-1].end),
    "undo": lambda table, _: table._session.undo(),
    "redo": lambda table, _: table._session.redo(),
    "select": Table._select,
    "tick": lambda table, _: table._session.answer_for_bot(),
}
# These are answered to the one view that asked.
_REQUESTS: dict[str, _Handler] = {
    "ask": Table._reply_to,
    "check": lambda table, form: table._menu.setup(form).variants,
    "start": lambda table, form: table._swap(Menu.start, form),
    "load": Table._upload,
    "resume": Table._resume,
    "kept": lambda table, _: table._keeper.offers(),
    "reopen": lambda table, name: table._keeper.reopen(name, table._open_text),
    "save": lambda table, _: saves.dumps(table._own_game),
    "code": lambda table, _: table._keepsake().code,
    "ping": lambda _table, _: None,
    "text": lambda table, _: text_board(table._session),
    "source": lambda table, name: reading.guide_of(table._session.engine.ruleset)[name].source,
    "original": lambda table, name: reading.guide_of(table._session.engine.ruleset)[name].original,
}
_LOOKS: dict[str, _Handler] = {
    "ready": lambda table, _: table._paper.repaint(),
    "play": Table._set_playing,
    "read": Table._read,
    "explain": Table._explain,
    "page": Table._turn_page,
    "example": lambda table, name: table._swap(Menu.example, name),
    "restore": lambda table, _: table._restore(),
}


def table_for(game: Game) -> Table:
    """The game's own table, made on first use, so that showing it again adds no widgets."""
    for listener in session_of(game).listeners:
        table = getattr(listener, "__self__", None)
        if isinstance(table, Table) and table._offers_menu:
            return table
    return Table(game)
