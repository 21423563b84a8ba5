"""The table: one game, played by the clicks that the page reports."""

import sys
from collections.abc import Callable
from typing import Any

from ..core.branching import lanes
from ..core.errors import BiosError
from ..core.game import Game, session_of
from ..core.guide import guide_of
from ..core.refereeing.referee import draw_for_me
from ..core.ruleset import Json
from ..core.session import Session
from ..core.stored import saves
from ..teaching import asking
from . import branching, export, moments, own_components, refereeing
from .advising import Advisor
from .editor import EDITOR_REQUESTS, Editable
from .menu import Menu
from .overlay import encoded
from .paper import LOCK
from .text import text_board


class Table(Editable):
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
        super().__init__(game, menu, autoplay)
        self._advisor = Advisor()
        self._exporter = export.Exporter()
        self._overlay.on_msg(lambda _widget, message, _buffers: self._receive(message))

    def _receive(self, message: Json) -> None:
        """Act on a message from the page. Errors show on the table, since no cell would."""
        with LOCK:
            self._receiving = True
            try:
                with self._overlay.hold_sync(), self._reporting():
                    self._dispatch(message)
            finally:
                self._receiving = False
            # ipykernel sends from another thread, which keeping would hold up. This waits for it.
            sys.stdout.flush()
            self._keep(clicked=message.get("do") in _MOVES)

    def _dispatch(self, message: Json) -> None:
        verb = message["do"]
        if verb in _MOVES:
            if message["stamp"] == self._stamp and not self._draft:
                self._move(verb, message.get("value"))
            elif message["stamp"] < self._stamp - 1:
                self._resend()
        elif verb in _REQUESTS:
            self._reply(message, lambda value: _REQUESTS[verb](self, value))
        else:
            _LOOKS[verb](self, message.get("value"))

    def _resend(self) -> None:
        """A move sends only what it changed, and a server drops messages that come too fast."""
        self._overlay.resend()
        self._paper.repaint()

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

    def _move(self, verb: str, value: Any) -> None:
        self._reading = self._reading and verb == "tick"
        with self._one_change():
            try:
                _MOVES[verb](self, value)
            except Exception:
                # A bot that fails would otherwise be asked again and again.
                self._playing = self._playing and verb != "tick"
                raise
        if verb in ("choose", "draw") and self._own_game is self._session:
            self._keeper.person_moved()

    def _choose(self, name: str) -> None:
        self._view.choose(name)
        self._seating.answered()

    def _tend(self, change: Callable[[Session, Any], None], value: object) -> None:
        """These name their branch or moment, so they need no stamp and work while bots play."""
        if not self._offers_menu:
            raise BiosError("Branches can be changed only on a game's own table.")
        self._reading = False
        with self._one_change():
            change(self._session, value)
        if change is not branching.visit and self._own_game is self._session:
            self._keeper.person_moved()

    def _enter_card(self, form: Json) -> None:
        self._reading = False
        news = refereeing.enter(self._view, form, self._stamp)
        self._notify("info", [{"text": news}])
        self._keeper.person_moved()

    def _reply_to(self, question: str) -> Json:
        session, scene, view = self._session, self._current_scene, self._view
        seat = view.viewer or self._seating.asked or session.state.seat
        asker = asking.Asker(session, scene, seat, self._section, self._clicked, view)
        reply = asking.questions(session)[question](asker)
        return {"lines": moments.reasons(reply.lines), "marks": scene.found(reply.marks)}

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._game_changed()

    def _select(self, cursor: int) -> None:
        self._session.seek(cursor)
        self._reading = True
        self._open_section(self._session.log(self._session.cursor - 1)[0].rule)

    def _turn_page(self, pages: int) -> None:
        self._overlay.story = encoded(self._story.paged(self._view, pages))

    def _read(self, name: str) -> None:
        self._reading = True
        self._open_section(name, wanted=True)

    def _explain(self, clicked: Json) -> None:
        """Say why a thing cannot be chosen, or else open the section about it."""
        thing = clicked["thing"]
        self._clicked = thing
        decision = moments.persons_decision(self._view)
        refusals = decision.refusals if decision else ()
        refusal = next(
            (r for r in refusals if thing and self._current_scene.find(r.thing) == thing), None
        )
        if refusal:
            self._notify("refusal", moments.reasons(refusal.reasons), title=refusal.option)
        else:
            self._overlay.notice = "null"
        if rule := refusal.rule if refusal else clicked.get("rule"):
            self._read(rule)


_Handler = Callable[[Table, Any], object]

# These change the game, or whose cards show, so they need the current stamp.
_MOVES: dict[str, _Handler] = {
    "choose": Table._choose,
    "draw": lambda table, _: draw_for_me(table._session),
    "step": lambda table, unit: table._session.step(unit),
    "back": lambda table, unit: table._session.back(unit),
    "end": lambda table, _: table._session.seek(table._session.line[-1].end),
    "undo": lambda table, _: table._session.undo(),
    "redo": lambda table, _: table._session.redo(),
    "select": Table._select,
    "tick": lambda table, _: table._session.answer_for_bot(),
    "take": lambda table, _: table._seating.take(),
    "cover": lambda table, _: table._seating.cover(),
    "open": lambda table, wanted: table._session.lay_open(wanted),
}
# These are answered to the one view that asked.
_REQUESTS: dict[str, _Handler] = {
    **EDITOR_REQUESTS,
    "ask": Table._reply_to,
    "estimate": lambda table, kind: table._advisor.estimate(table._view, kind),
    "card form": lambda table, name: refereeing.card_form(table._session, name),
    "vet card": lambda table, form: refereeing.vet(table._session, form, table._stamp),
    "enter card": Table._enter_card,
    "games": lambda table, _: table._menu.games(),
    "check": lambda table, form: table._menu.setup(form).variants,
    "start": lambda table, form: table._swap(Menu.start, form),
    "own-in-play": lambda table, _: own_components.in_play(table._session.engine),
    "own-upload": lambda _, form: own_components.upload(form),
    "own-download": lambda _, form: own_components.download(form),
    "ways": lambda table, _: table._menu.ways(),
    "carry": lambda table, way: table._swap(Menu.carry, way),
    "earlier": lambda table, _: table._swap(Menu.earlier, None),
    "load": Table._upload,
    "resume": Table._resume,
    "kept": lambda table, _: table._keeper.offers(),
    "reopen": lambda table, name: table._keeper.reopen(name, table._open_text),
    "save": lambda table, _: saves.dumps(table._own_game),
    "code": lambda table, _: table._keepsake().code,
    "tree": lambda table, _: branching.pane(table._view),
    "visit": lambda table, to: table._tend(branching.visit, to),
    "comment": lambda table, note: table._tend(branching.comment, note),
    "prune": lambda table, branch: table._tend(lanes.delete, branch),
    "reshuffle": lambda table, _: table._tend(lanes.reshuffle, None),
    "compare": lambda table, pair: branching.compare(table._view, pair),
    "export": lambda table, wanted: table._exporter.go_on(table._session, wanted),
    "ping": lambda _table, _: None,
    "text": lambda table, _: text_board(table._view),
    "source": lambda table, name: guide_of(table._session.engine.ruleset)[name].source,
    "original": lambda table, name: guide_of(table._session.engine.ruleset)[name].original,
}
_LOOKS: dict[str, _Handler] = {
    "ready": lambda table, _: table._paper.repaint(),
    "missed": lambda table, _: table._resend(),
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
