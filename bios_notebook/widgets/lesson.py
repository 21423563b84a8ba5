"""A lesson or drill: the table, with the lesson's card above the prompt."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..core.errors import BiosError
from ..core.ruleset import Json
from ..core.scene import Panel, Piece, Scene, Thing
from ..core.tutor import Question
from ..teaching.lessons import Lesson, study_of
from ..teaching.progress import Ledger
from . import lesson_card
from .overlay import encoded
from .table import Table


def _unscored(seat: Thing) -> Thing:
    return replace(seat, tip="", parts=tuple(p for p in seat.parts if isinstance(p, Piece)))


class LessonTable(Table):
    def __init__(self, lesson: Lesson, ledger: Ledger | None = None) -> None:
        self.lesson, self._study = lesson, study_of(lesson)
        self._ledger = ledger or Ledger(self._study.ruleset.name)
        self._answered: Question | None = None
        self._hint = ""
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
        return repr(self.lesson)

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
        homes = (scene.homes.get(thing) for thing in pointed)
        wanted = next((home for home in homes if home in panels), next(iter(panels), ""))
        opening = not work.has_predicted or (work.part.goal and not moment["can"]["undo"])
        if opening or moment["focus"] not in panels:
            moment["focus"] = wanted
        return {**moment, "pointed": pointed}

    def _pointed_at(self) -> Sequence[str]:
        work = self._study.work
        if work.question and work.question.marks:
            return work.question.marks
        return () if work.has_seen and work.part.goal else work.part.marks

    def _refresh(self) -> None:
        super()._refresh()
        study = self._study
        card = lesson_card.describe(study, self._answered, self._hint)
        self._overlay.lesson = encoded(card)
        if not self._reading:
            self._open_fitting_section(card["stage"])
        earned = not any(work.shown_solution for work in study.works.values())
        if card["next"] is None and earned and not study.again:
            self._remember(lambda: self._ledger.finish(study.name))
        if self._unsaved:
            self._report(self._unsaved)
            self._unsaved = None

    def _open_fitting_section(self, stage: str) -> None:
        """None before a prediction; after the play, the rule that it was meant to show."""
        if stage == "predict":
            self._overlay.section = "null"
        elif stage != "play" and self._session.at_tip:
            study = self._study
            asked = [each.rule for each in study.work.part.predictions]
            fired = (step.rule for step in reversed(self._session.log()) if step.depth)
            if rule := next(iter(asked), None) or next(
                (r for r in fired if r in study.rules), None
            ):
                self.open_section(rule)

    def _dispatch(self, message: Json) -> None:
        verb = message["do"]
        if verb in _VERBS:
            if message["stamp"] == self._stamp:
                self._hint = ""
                self._reading = False
                with self._one_change():
                    _VERBS[verb](self, message.get("value"))
            return
        if verb == "choose" and self._study.work.part.coach:
            self._hint = ""
        super()._dispatch(message)

    def _answer(self, choice: str) -> None:
        self._answered = self._study.work.question
        self._study.answer(choice)

    def _give_hint(self, _value: object) -> None:
        self._hint = self._study.hint()


_VERBS: dict[str, Callable[[LessonTable, Any], object]] = {
    "answer": LessonTable._answer,
    "hint": LessonTable._give_hint,
    "part": lambda table, index: table._study.go_to(index),
    "restart": lambda table, _: table._study.restart(),
    "solve": lambda table, _: table._study.solve_part(),
    "another": lambda table, _: table._study.start_another(),
}


def lesson_view(lesson: Lesson) -> LessonTable:
    """The lesson's own table, made on first use, so that showing it again adds no widgets."""
    for listener in study_of(lesson).listeners:
        if isinstance(table := getattr(listener, "__self__", None), LessonTable):
            return table
    return LessonTable(lesson)
