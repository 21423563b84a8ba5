"""The lesson object that learners hold."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..core.errors import BiosError
from ..core.game import Game
from ..core.guide import guide_of, literal, plain
from ..core.ruleset import Ruleset
from ..core.showing import shown
from ..core.tutoring.tutor import Question
from .parts import Part, Verdict, Work, let_bots_play, play


class Study:
    """A learner's way through a lesson's parts. Widgets use this; users get `Lesson`.

    `session` always shows the current part, so one table serves the whole lesson.
    `again` makes the next lesson of the same kind, if there is no end to them.
    """

    def __init__(
        self,
        ruleset: Ruleset[Any, Any],
        name: str,
        title: str,
        rules: Sequence[str],
        parts: Sequence[Part],
        again: "Callable[[], Study] | None" = None,
    ) -> None:
        self.ruleset, self.name, self.title = ruleset, name, title
        self.rules, self.parts, self.again = tuple(rules), parts, again
        self.session = parts[0].open()
        self.index = 0
        self.alias = ""
        # The file of a teacher's own lesson.
        self.path: Path | None = None
        # What the code that it was resumed from held, and no longer applies.
        self.differs: list[str] = []
        self.works = {0: Work(parts[0], self.session)}
        self.listeners: list[Callable[[], None]] = []
        # Told of each first answer and first attempt: its sections, and whether it was right.
        self.markers: list[Callable[[Sequence[str], bool], None]] = []
        self.session.listeners.append(self._game_changed)

    @property
    def work(self) -> Work:
        return self.works[self.index]

    def _changed(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _mark(self, rules: Sequence[str], right: bool) -> None:
        for marker in self.markers if not self.work.shown_solution else ():
            marker(rules, right)

    def _game_changed(self) -> None:
        work = self.work
        if work.judge() and len(work.attempts) == 1:
            fired = {step.rule for step in self.session.log()}
            self._mark([rule for rule in self.rules if rule in fired], work.met_goal)
        self._changed()

    def go_to(self, index: int) -> None:
        """Show another part, keeping the work done on this one."""
        if index == self.index:
            return
        leaving = self.work
        if index not in self.works:
            self.works[index] = Work(self.parts[index], self.parts[index].open())
        work = self.works[index]
        entered, work.session = work.session, self.session
        leaving.session = self.session.fork()
        leaving.session.become(self.session)
        self.index = index
        self.session.become(entered)

    def start_another(self) -> None:
        """Become the next lesson of the same kind, on the same table."""
        assert self.again
        self.take_over(self.again())

    def take_over(self, other: "Study") -> None:
        self.name, self.title, self.rules = other.name, other.title, other.rules
        self.parts, self.again = other.parts, other.again
        self.ruleset, self.path, self.differs = other.ruleset, other.path, other.differs
        self.alias = other.alias or self.alias
        self.adopt(other.works, other.index)

    def adopt(self, works: dict[int, Work], index: int) -> None:
        """Replace all the work, and show the part at `index`."""
        self.index, self.works = index, works
        entered, self.work.session = self.work.session, self.session
        self.session.become(entered)

    def restart(self) -> None:
        """Put the part's game back to its start. Attempts and answers stay on record."""
        if self.work.part.goal:
            self.session.become(self.work.part.open())

    def answer(self, choice: object) -> None:
        question = self.work.answer(choice)
        if len(self.work.answers[question]) == 1:
            self._mark([question.rule], self.work.is_right(question))
        self._changed()

    def _link(self, rule: str) -> str:
        """A section by its title, and by its number if the book gives it one."""
        entry = guide_of(self.ruleset).get(rule)
        words = f"{literal(entry.title)}{'' if ':' in rule else f' ({rule})'}" if entry else rule
        return f"[{words}]({rule})"

    def suggestion(self, asked: bool) -> str:
        """The coach's word on the decision in hand. It says less as the game goes on."""
        coach, session = self.work.part.coach, self.session
        ask = session.ask
        if not coach or not ask or session.is_bots(ask):
            return ""
        bot, unasked_until, asked_until = coach
        turn = session.state.turn
        if turn <= (asked_until if asked else unasked_until):
            option = literal(session.advice(session.node, bot).name)
            return f'The computer would choose "{option}" here.'
        return f"You choose alone now. The rule in play is {self._link(ask.rule)}." * asked

    def hint(self) -> str:
        work = self.work
        question, hints = work.question, work.part.hints
        if work.verdict.passed:
            return "This part is done."
        work.hints += 1
        if question and (work.part.goal or not hints):
            told = f"Read {self._link(question.rule)}, then look at the table again."
        elif work.hints > len(hints) and (suggestion := self.suggestion(asked=True)):
            told = suggestion
        else:
            told = hints[min(work.hints, len(hints)) - 1] if hints else "Let the computer move."
        self._changed()
        return told

    def solve_part(self) -> None:
        work = self.work
        work.shown_solution = not work.verdict.passed or work.shown_solution
        while not work.verdict.passed:
            if work.question:
                work.given_away |= {work.question} - work.answers.keys()
                self.answer(work.question.answer)
                continue
            work.solved_for = True
            self.restart()
            play(self.session, work.part.solutions[0])
            if not work.met_goal:
                why = " ".join(work.missed) or "It stops before the end."
                raise BiosError(f"The solution of {work.part.title!r} misses its goal. {why}")

    def status(self, index: int) -> str:
        return self.works[index].verdict.status if index in self.works else "not tried"

    @property
    def verdict(self) -> Verdict:
        verdict, count = self.work.verdict, len(self.parts)
        left = [index for index in range(count) if self.status(index) != "passed"]
        if not left:
            return Verdict("passed", f"Passed: {self.title}")
        if verdict.passed:
            title = self.parts[left[0]].title
            return Verdict("under way", f"This part is right. Still to do: {title}")
        tried = any(self.status(index) != "not tried" for index in range(count))
        if verdict.status == "not tried" and tried:
            return Verdict("under way", verdict.text)
        return verdict


class Lesson:
    """A lesson or drill. Left last in a cell, it shows itself, ready to be done by clicking."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._game = Game(study.session)

    @property
    def title(self) -> str:
        return self._study.title

    @property
    def rules(self) -> list[str]:
        """The sections that it teaches."""
        return list(self._study.rules)

    @property
    def game(self) -> Game:
        """The game of the part in hand. It stops where the part does; a `fork` plays on."""
        return self._game

    @property
    def question(self) -> Question | None:
        """The question now waiting, with its `prompt` and `choices`."""
        return self._study.work.question

    @property
    def differs(self) -> list[str]:
        """What no longer applies, if it was resumed from a code and has changed since."""
        return list(self._study.differs)

    def code(self, alias: str = "") -> str:
        """All the work so far as one line of text: for `resume`, and to hand in.

        The alias names you in the teacher's report, and is remembered for later codes.
        """
        from .handins import encode, tidy_alias

        self._study.alias = tidy_alias(alias) or self._study.alias
        return encode(self._study)

    def answer(self, choice: object) -> None:
        """Answer the question with one of its choices."""
        self._study.answer(choice)

    def next(self) -> None:
        """Go on to the lesson's next part."""
        study = self._study
        if study.index + 1 == len(study.parts):
            raise BiosError("This is the last part of the lesson. Use check() to see how it went.")
        study.go_to(study.index + 1)

    def hint(self) -> str:
        """A hint for the part in hand. Each call gives away a little more."""
        return plain(self._study.hint())

    def solve(self) -> None:
        """Play the solution of every part that is not yet passed."""
        for index in range(len(self._study.parts)):
            self._study.go_to(index)
            self._study.solve_part()

    def check(self) -> Verdict:
        """Let the rivals move, and say how the lesson stands: `.passed`, `.status`, `.text`."""
        let_bots_play(self._study.session)
        return self._study.verdict

    def __repr__(self) -> str:
        study = self._study
        part = f"Part {study.index + 1} of {len(study.parts)}. " * (len(study.parts) > 1)
        return f"<{self.title}. {part}{' '.join([study.work.verdict.text, *study.differs])}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return shown("lesson", "lesson_view", self, **kwargs)


def study_of(lesson: Lesson) -> Study:
    """The machinery behind a lesson, for the rest of this package."""
    return lesson._study
