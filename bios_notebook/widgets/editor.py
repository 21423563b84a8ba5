"""The position editor. While it is open the table shows a draft, and the game waits unchanged."""

import json
import re
from base64 import b64decode
from collections.abc import Callable
from functools import partial
from typing import Any

from ..core.drawing.scene import Scene
from ..core.editing.drafts import Draft
from ..core.editing.edits import Sheet
from ..core.engine import Engine
from ..core.errors import BiosError, forgiving
from ..core.files import decoded, parsed
from ..core.game import Game
from ..core.guide import guide_of, plain
from ..core.ruleset import Json
from ..core.session import Session
from ..core.setups import new_setup
from ..core.stored import position_files, positions
from ..games import find
from . import reading
from .overlay import encoded
from .resuming import Resumable

_CITED = re.compile(r" ?\(([\w.:-]+)\)")


def _sheets(sheets: list[Sheet], position: Json) -> Json:
    """Many tools offer the same cards or places, so each list of options is sent once."""
    lists: dict[tuple[str, ...], int] = {}
    shown = [
        {
            **vars(sheet),
            "boxes": [
                {
                    **vars(box),
                    "tools": [
                        {
                            "id": sheet.id_of(box, tool),
                            "kind": type(tool).__name__.lower(),
                            "title": tool.title,
                            "rule": tool.rule,
                            "options": lists.setdefault(tuple(tool.options), len(lists)),
                            **tool.shown(position),
                        }
                        for tool in box.tools
                    ],
                }
                for box in sheet.boxes
            ],
        }
        for sheet in sheets
    ]
    return {"sheets": shown, "lists": list(lists)}


class Editable(Resumable):
    def __init__(self, game: Game, menu: bool, autoplay: bool | None) -> None:
        self._draft: Draft | None = None
        # The engine of the game that waits, and that of the last game played from a draft.
        self._waiting: Engine | None = None
        self._from_draft: Engine | None = None
        super().__init__(game, menu, autoplay)

    def _refresh(self) -> None:
        if self._waiting is not self._session.engine:
            self._draft = None
        if self._draft:
            self._show_draft(self._draft)
        else:
            self._overlay.editor = "null"
            super()._refresh()

    def _reason(self, text: str) -> Json:
        gists = reading.gists(guide_of(self._session.engine.ruleset))
        cited = next((each for each in _CITED.finditer(text) if each[1] in gists), None)
        if not cited:
            return {"text": text, "rule": ""}
        return {"text": text.replace(cited[0], "", 1), "rule": cited[1]}

    def _show_draft(self, draft: Draft) -> None:
        engine, overlay = draft.engine, self._overlay
        self._stamp += 1
        scene: Scene = engine.ruleset.scene(engine.kit, draft.state, None, None)
        changed = scene.changed_since(self._scene) if self._scene else set()
        self._scene = scene
        if self._ground is not scene.map.ground:
            self._ground = scene.map.ground
            overlay.ground = encoded({**vars(scene.map.ground), "drawing": None, "ids": None})
        self._paper.show(scene.map)
        overlay.show_panels(scene.panels)
        moment = json.loads(overlay.moment)
        moment |= {name: getattr(scene, name) for name in ("era", "headline", "phases", "seats")}
        moment |= dict.fromkeys(("question", "bot", "result", "hands"))
        moment |= {name: [] for name in ("spotlight", "route", "markedPanels")}
        moment |= {"contents": scene.map.contents, "alerts": scene.map.alerts, "focus": ""}
        overlay.moment = encoded(moment | {"marked": sorted(changed), "stamp": self._stamp})
        overlay.editor = encoded(
            {
                **_sheets(draft.sheets(), draft.position),
                "objections": [self._reason(text) for text in draft.objections],
                "note": "" if draft.can_undo else draft.note,
                "secrets": engine.ruleset.has_secrets,
                "undo": draft.can_undo,
                "redo": draft.can_redo,
                "bots": [*engine.ruleset.bot_names, *engine.setup.own_bots],
                "seat": draft.state.seat,
                "stamp": self._stamp,
            }
        )

    def _open_editor(self, draft: Draft | None = None) -> None:
        self._draft, self._waiting = draft or Draft.of(self._session), self._session.engine
        self._scene = None
        self._game_changed()

    def _close_editor(self) -> None:
        self._draft = self._scene = None
        self._game_changed()

    @property
    def _edited(self) -> Draft:
        if not self._draft:
            raise BiosError("The editor has been closed. Open it again from the Game menu.")
        return self._draft

    def _edit(self, change: Callable[[Draft], None]) -> Json | None:
        """Make a change, or give the reason why it cannot be made even for a moment."""
        try:
            change(self._edited)
        except BiosError as error:
            return self._reason(str(error).removeprefix("This position is impossible. "))
        self._game_changed()
        return None

    def _play_draft(self, bots: dict[str, str]) -> None:
        session = self._edited.play(bots)
        # Whoever has dealt the hands knows them.
        session.laid_open = True
        self._put_on(session, "Play goes on from your position.")

    def _put_on(self, session: Session, news: str) -> None:
        """However many positions are tried, the way back leads to the game before the first."""
        again = self._from_draft is self._session.engine
        self._draft, self._from_draft = None, session.engine
        self._swap(lambda menu, _: menu.position(session, news, again), None)

    def _position_file(self) -> Json:
        session, draft = self._session, self._draft
        if draft:
            text = position_files.text_of(draft.engine, draft.state)
        else:
            text = position_files.dumps(session)
        return {"name": f"{session.engine.ruleset.name}-position.json", "text": text}

    def _load(self, name: str, text: str) -> None:
        data = parsed(text, name)
        if position_files.is_position(data):
            self._open_position(data)
        else:
            super()._load(name, text)

    def _upload_position(self, file: Json) -> None:
        data = parsed(decoded(b64decode(file["base64"])), file["name"])
        if not position_files.is_position(data):
            fix = "A saved game opens under Game, Save and load."
            raise BiosError(f"{file['name']} is not a position. {fix}")
        self._open_position(data)

    def _open_position(self, data: Json) -> None:
        """An impossible position opens in the editor, where it can be mended."""
        own = self._session.engine
        ruleset = find(data["game"]) if "game" in data else own.ruleset
        stated = positions.setup_of(ruleset, data)
        if ruleset is own.ruleset:
            stated = {"players": own.setup.seats, **stated}
        engine, editing = Engine(ruleset, new_setup(ruleset, **stated)), self._draft is not None
        try:
            session, draft = positions.start_from(engine, data), None
        except BiosError:
            base = positions.after_setup(engine)
            drafting = partial(ruleset.draft, engine.kit)
            state = forgiving(lambda pieces: drafting(pieces, base), positions.pieces_of(data))
            if not ruleset.objections(engine.kit, state):
                raise
            session, draft = Session.begun(engine, base), Draft(engine, state)
        self._put_on(session, "The position is loaded.")
        if draft or editing:
            self._open_editor(draft)

    def _gallery(self) -> list[Json]:
        return [
            {"name": each.name, "title": each.title, "rules": each.rules, "text": plain(each.text)}
            for each in self._session.engine.ruleset.dilemmas()
        ]


EDITOR_REQUESTS: dict[str, Callable[[Editable, Any], object]] = {
    "edit-open": lambda table, _: table._open_editor(),
    "edit-close": lambda table, _: table._close_editor(),
    "edit": lambda table, use: table._edit(lambda draft: draft.edit(use["tool"], use["choice"])),
    "edit-undo": lambda table, _: table._edit(Draft.undo),
    "edit-redo": lambda table, _: table._edit(Draft.redo),
    "edit-play": Editable._play_draft,
    "position-file": lambda table, _: table._position_file(),
    "position-upload": Editable._upload_position,
    "gallery": lambda table, _: table._gallery(),
}
