"""Keeping the work that is on a table, and putting other work in its place."""

import zlib
from base64 import b64decode
from collections.abc import Callable
from typing import Any

from ..core.files import decoded
from ..core.game import Game, session_of
from ..core.ruleset import Json
from ..core.session import Session
from ..core.stored import codes, saves
from ..core.stored.marks import Marks
from ..core.stored.packing import prefix_of
from ..core.stored.turn_rows import TurnRows
from .display import Display
from .keeping import Keeper, Keepsake
from .menu import Menu
from .overlay import encoded
from .paper import LOCK
from .text import game_summary


def _opening_of(session: Session) -> str:
    """The same whenever the same cell runs, so that a table offers only the work begun on it.

    A new game's seed and colours may be left to chance, so they count only once it is under way.
    """
    setup, line = session.engine.setup, session.line
    under_way = any(node.answer and node.answer.by != "chance" for node in line)
    marks = (
        # An owner's cards grow from one sitting to the next, and a referee's start with none.
        (setup.game, setup.variants, setup.chance == "ask" or len(setup.components) > 0),
        setup.chance,
        [setup.bots.get(seat) for seat in setup.seats],
        [each.name for each in setup.house_rules],
        (line[0].steps[0].rule, under_way and setup.seed, line[-1].end - session.cursor),
    )
    return f"{zlib.crc32(ascii(marks).encode()):08x}"


class Resumable(Display):
    """A display whose game saves itself, and can give way to one from a code or a file."""

    def __init__(self, game: Game, menu: bool, autoplay: bool | None) -> None:
        self._keeper = Keeper()
        self._opening = _opening_of(session_of(game))
        # With these, keeping a long game costs little more than keeping a short one.
        self._marks, self._rows = Marks(), TurnRows()
        self._guest: Resumable | None = None
        self._kept_stamp = 0
        # While a message from the page is handled, keeping waits until the page has its answer.
        self._receiving = False
        super().__init__(game, menu, autoplay)

    def close(self) -> None:
        if guest := getattr(self, "_guest", None):
            guest.close()
        super().close()

    def _game_changed(self) -> None:
        with LOCK:
            super()._game_changed()
            if not (self._busy or self._receiving):
                self._keep()

    @property
    def _own_game(self) -> Session:
        """A table without a menu is there to show examples, and has no other game to keep."""
        return self._menu.own_game if self._offers_menu else self._session

    def _keepsake(self) -> Keepsake:
        session = self._own_game
        engine = session.engine
        return Keepsake(
            identity=engine.identity,
            kind="game",
            subject="games" if self._offers_menu else "",
            summary=game_summary(session),
            finished=engine.is_last(session.line[-1]),
            code=codes.encode(session, self._marks),
            text=lambda: saves.dumps(session, self._rows),
            opening=self._opening,
        )

    def _keep(self, clicked: bool = False) -> None:
        """This follows the move to the page, so that no click waits for a code or a disk."""
        if self._kept_stamp == self._stamp:
            return
        self._kept_stamp, session = self._stamp, self._session
        with self._reporting():
            held = self._keeper.follow(self._keepsake())
            if self._has_secrets or self._own_game.engine.ruleset.has_secrets:
                # A code holds every hand, so it stays out of the state that a notebook may store.
                if clicked:
                    self._overlay.send({"withheld": self._stamp, "value": held["code"]})
                held |= {"code": "", "withheld": self._stamp}
            self._overlay.resume = encoded(held)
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

    def _host(self, kind: str, code: str, make: "Callable[[str], Resumable]") -> None:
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

    def _swap(self, how: Callable[[Menu, Any], str], value: object) -> None:
        if news := how(self._menu, value):
            self._notify("info", [{"text": news}], restorable=how is not Menu.restore)
