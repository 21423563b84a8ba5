"""A lesson or drill: the table, with the lesson's card above the prompt."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..core.drawing.scene import Panel, Piece, Scene, Thing
from ..core.editing.drafts import Draft
from ..core.errors import BiosError
from ..core.game import Game
from ..core.ruleset import Json
from ..core.stored import codes, saves
from ..core.stored.packing import prefix_of
from ..core.tutoring.tutor import Question
from ..core.views import View
from ..games import find
from ..teaching import handins
from ..teaching.lessons import Lesson, Study, study_of
from ..teaching.progress import Ledger
from . import lesson_card
from .keeping import Keepsake
from .overlay import encoded
from .table import Table


def _unscored(seat: Thing) -> Thing:
    return replace(seat, tip="", parts=tuple(p for p in seat.parts if isinstance(p, Piece)))


class LessonTable(Table):
    def __init__(self, lesson: Lesson, ledger: Ledger | None = None) -> None:
        self._lesson, self._study = lesson, study_of(lesson)
        self._ledger = ledger or Ledger(self._study.ruleset.name)
        self._answered: Question | None = None
        self._hinted: Question | None = None
        self._hint = self._left = ""
        self._unsaved: BiosError | None = None
        super().__init__(lesson.game, menu=False, autoplay=True)
        self.add_class("bios-teaching")
        # The study hears of a move first, and so has judged it by the time it calls us.
        self._session.listeners.remove(self._game_changed)
        self._study.listeners.append(self._game_changed)
        self._study.markers.append(self._mark)

    def close(self) -> None:
        with suppress(AttributeError, ValueError):
            self._study.listeners.remove(self._game_changed)
            self._study.markers.remove(self._mark)
        super().close()

    def __repr__(self) -> str:
        return repr(self._lesson)

    def _remember(self, write: Callable[[], None]) -> None:
        """A record that cannot be kept is reported, and never stops the lesson."""
        try:
            write()
        except BiosError as error:
            self._unsaved = error

    def _mark(self, rules: Sequence[str], right: bool) -> None:
        self._remember(lambda: self._ledger.mark(rules, right))

    def _panels_of(self, scene: Scene) -> Iterable[Panel]:
        wanted = self._study.work.part.panels
        if wanted is None:
            return scene.panels
        return [p for name in wanted for p in scene.panels if name in (p.id, p.id.split(":")[0])]

    def _scene_of(self, view: View) -> Scene:
        """Before a prediction, the scene is told of no decision, and so forecasts nothing."""
        if self._study.work.has_predicted:
            return super()._scene_of(view)
        return view.scene(view.session.state)

    def _staged(self, moment: Json, scene: Scene) -> Json:
        work = self._study.work
        panels = [panel.id for panel in self._panels_of(scene)]
        pointed = scene.found(self._pointed_at())
        # Running scores would give away an answer, or use words not yet explained.
        if "scores" not in panels:
            moment["seats"] = [_unscored(seat) for seat in scene.seats]
        if not work.has_predicted:
            # The options, and the reasons against them, wait until the prediction is made.
            moment |= {"question": None, "bot": None, "alerts": [], "marked": [], "route": []}
        homes = [scene.homes.get(thing) for thing in pointed]
        if not pointed:
            # The marks have gone, but the outcome shows on any tab of theirs that has just changed.
            former = (scene.homes.get(thing) for thing in scene.found(work.part.marks))
            homes = [home for home in former if home in moment["markedPanels"]]
        wanted = next((home for home in homes if home in panels), next(iter(panels), ""))
        unplayed = not moment["can"]["undo"] and (work.part.goal or not work.part.predictions)
        result = self._session.result
        ended = self._session.is_over and work.has_predicted
        if ended and not (unplayed or (result and result.finished)):
            # The scene already looks to the next player, so its own choice of tab is no use.
            moment["focus"] = next((home for home in homes if home in panels), "")
        elif not work.has_predicted or unplayed or moment["focus"] not in panels:
            moment["focus"] = wanted
        return {**moment, "pointed": pointed, "restorable": bool(self._left)}

    def _pointed_at(self) -> Sequence[str]:
        work = self._study.work
        if work.question and work.question.marks:
            return work.question.marks
        return () if work.has_seen and work.part.goal else work.part.marks

    def _refresh(self) -> None:
        super()._refresh()
        study = self._study
        # A hint for the play is no help with the question that follows it.
        hint = self._hint if self._hinted is study.work.question else ""
        card = lesson_card.describe(study, self._answered, hint)
        if self._view.is_shut_out:
            # A coach would name an option of the secret question.
            card["hint"] = ""
        self._overlay.lesson = encoded(card)
        if not self._reading:
            self._open_fitting_section(card)
        earned = not any(work.shown_solution for work in study.works.values())
        if card["next"] is None and earned and not study.again:
            self._remember(lambda: self._ledger.finish(study.name))
        if self._unsaved:
            self._report(self._unsaved)
            self._unsaved = None

    def _open_fitting_section(self, card: Json) -> None:
        """In play, or a step back, the table's own choice stands. Else the card's, or none."""
        if card["stage"] != "predict" and (card["stage"] == "play" or not self._session.at_tip):
            return
        if card["rule"]:
            self._open_section(card["rule"])
        else:
            self._overlay.section = "null"

    def _keepsake(self) -> Keepsake:
        study = self._study
        count, code = len(study.parts), handins.encode(study)
        done = sum(study.status(index) == "passed" for index in range(count))
        return Keepsake(
            identity=study.works,
            kind="lesson",
            # A drill is one question, and the next is dealt afresh.
            subject="" if study.again else f"{study.ruleset.name} {study.name}",
            summary=f"{study.title}, {done} of {count} parts done",
            finished=done == count,
            code=code,
            text=lambda: code,
        )

    def _resume_lesson(self, code: str) -> None:
        other = handins.decode(code)
        self._left = handins.encode(self._study)
        if other.ruleset.name != self._ledger.game:
            self._ledger = Ledger(other.ruleset.name)
        self._answered, self._hint, self._reading = None, "", False
        # Or one learner's work would be handed in under the alias of the one before.
        self._study.alias = other.alias
        with self._one_change():
            self._study.take_over(other)
        self._say_resumed(other)

    def _say_resumed(self, study: Study) -> None:
        whose = f" by {study.alias}" if study.alias else ""
        lines = [f'This is the work{whose} on "{study.title}".', *study.differs]
        self._notify("info", [{"text": line} for line in lines], restorable=bool(self._left))

    def _resume_game(self, code: str) -> None:
        if not prefix_of(code):
            # This says what a lesson's code looks like.
            handins.read(code)
        self._host("game", code, lambda text: Table(Game(codes.decode(text, find))))

    def _open_editor(self, draft: Draft | None = None) -> None:
        """The lesson must stay as it is, so its position is edited on a second table."""
        draft = draft or Draft.of(self._session)
        if not isinstance(self._guest, Table):
            self._guest = Table(Game(draft.play()))
            self.children = (self._grid, self._guest)
        else:
            self._guest._put_on(draft.play(), "")
        self._guest._open_editor(draft)
        self._notify("info", [{"text": "The editor is on the table below this one."}])

    def _load(self, name: str, text: str) -> None:
        self._resume_game(codes.encode(saves.loads(text, find, name)))

    def _restore(self) -> None:
        if not self._left:
            raise BiosError("No other lesson has been on this table.")
        self._resume_lesson(self._left)

    def _hand_in(self, typed: str) -> Json:
        study, alias = self._study, handins.tidy_alias(typed)
        if not alias:
            raise BiosError("Type an alias, so that your teacher can tell whose work this is.")
        study.alias = alias
        self._game_changed()
        return {
            "code": handins.encode(study),
            "name": handins.file_name(study),
            "text": handins.file_text(study),
        }

    def _dispatch(self, message: Json) -> None:
        verb = message["do"]
        if verb == "handin":
            self._reply(message, self._hand_in)
            return
        if verb in _VERBS:
            if message["stamp"] == self._stamp:
                self._hint = ""
                self._reading = False
                with self._one_change():
                    _VERBS[verb](self, message.get("value"))
                if verb in ("answer", "hint", "solve"):
                    self._keeper.person_moved()
            return
        if verb == "choose" and self._study.work.part.coach:
            self._hint = ""
        super()._dispatch(message)

    def _answer(self, choice: str) -> None:
        self._answered = self._study.work.question
        self._study.answer(choice)

    def _give_hint(self, _value: object) -> None:
        self._hinted, self._hint = self._study.work.question, self._study.hint()


_VERBS: dict[str, Callable[[LessonTable, Any], object]] = {
    "answer": LessonTable._answer,
    "hint": LessonTable._give_hint,
    "part": lambda table, index: table._study.go_to(index),
    "restart": lambda table, _: table._study.restart(),
    "solve": lambda table, _: table._study.solve_part(),
    "another": lambda table, _: table._study.start_another(),
}


def table_from_code(code: str) -> LessonTable:
    study = handins.decode(code)
    table = LessonTable(Lesson(study))
    table._say_resumed(study)
    return table


def lesson_view(lesson: Lesson) -> LessonTable:
    """The lesson's own table, made on first use, so that showing it again adds no widgets."""
    for listener in study_of(lesson).listeners:
        if isinstance(table := getattr(listener, "__self__", None), LessonTable):
            return table
    return LessonTable(lesson)
