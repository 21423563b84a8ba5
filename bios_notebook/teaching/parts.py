"""One idea of a lesson: its position, its questions, its goal, and the learner's work on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from ..core.engine import Answer, Node
from ..core.errors import BiosError, IllegalChoice, suggest
from ..core.session import Session
from ..core.tutoring.tutor import Question
from . import checks

if TYPE_CHECKING:
    from .lesson_files import Check

Status = Literal["not tried", "under way", "wrong", "passed"]
# Holds the place of an answer whose choice has gone, so that no later one counts as the first.
LOST_ANSWER = "(a choice that has since changed)"


@dataclass(frozen=True)
class Verdict:
    """How a lesson stands. A `status` of "not tried" or "under way" is not "wrong"."""

    status: Status
    text: str

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Part:
    """With a `goal`, the learner plays. Without, the game plays once the predictions are in.

    `open` gives the game as first shown, and `reveal` the game that follows the predictions.
    """

    title: str
    text: str
    open: Callable[[], Session]
    reveal: Callable[[], Session] | None = None
    panels: Sequence[str] | None = None
    marks: Sequence[str] = ()
    predictions: Sequence[Question] = ()
    questions: Sequence[Question] = ()
    goal: str = ""
    checks: "Sequence[Check]" = ()
    hints: Sequence[str] = ()
    coach: tuple[str, int, int] | None = None
    solutions: Sequence[Sequence[str] | str] = ()
    afterword: str = ""
    # What it is set up from, by which a code still knows it under another title.
    basis: str = ""


@dataclass
class Work:
    """What a learner has done on one part."""

    part: Part
    session: Session
    # Every answer given to each question, first to last.
    answers: dict[Question, list[str]] = field(default_factory=dict)
    # Each finished attempt at the goal, with what it missed.
    attempts: dict[Node, list[str]] = field(default_factory=dict)
    hints: int = 0
    shown_solution: bool = False
    # What the solution did for the learner: first answers, and an attempt at the goal.
    given_away: set[Question] = field(default_factory=set)
    solved_for: bool = False
    # Attempts in a resumed code that today's rules no longer play to the end.
    lost_attempts: int = 0
    # The end of the game as the part itself shows it, before any move of the learner's.
    shown: Node = field(init=False)

    def __post_init__(self) -> None:
        self.shown = self.session.line[-1]

    def reveal(self) -> None:
        if self.part.reveal:
            revealed = self.part.reveal()
            self.shown = revealed.line[-1]
            self.session.become(revealed)

    def is_right(self, question: Question) -> bool:
        return self.answers.get(question, [""])[-1] == question.answer

    @property
    def has_predicted(self) -> bool:
        return all(question in self.answers for question in self.part.predictions)

    @property
    def met_goal(self) -> bool:
        return any(not missed for missed in self.attempts.values())

    @property
    def has_seen(self) -> bool:
        """Whether the rule has been seen at work, so that predictions can be marked."""
        return self.has_predicted and (self.met_goal or not self.part.goal)

    @property
    def question(self) -> Question | None:
        """A prediction still to be made; after the play, any question not yet right."""
        part = self.part
        if not self.has_predicted:
            return next(each for each in part.predictions if each not in self.answers)
        waiting = (q for q in (*part.predictions, *part.questions) if not self.is_right(q))
        return next(waiting, None) if self.has_seen else None

    @property
    def missed(self) -> list[str]:
        """What is wrong with the attempt on the table, if it has just ended."""
        return self.attempts.get(self.session.line[-1], []) if self.session.is_over else []

    def judge(self) -> bool:
        """Mark an attempt that has reached its end, and say whether there was a new one."""
        session = self.session
        if not self.part.goal or not session.is_over or session.line[-1] in self.attempts:
            return False
        unmet = checks.unmet(session, self.part.checks)
        told = (check.miss or "That does not meet the goal." for check in unmet)
        self.attempts[session.line[-1]] = list(dict.fromkeys(told))
        return True

    def answer(self, choice: object) -> Question:
        question = self.question
        if question is None:
            fix = f"Play on the table: {self.part.goal}" if not self.has_seen else "Use next()."
            raise BiosError(f"No question is waiting. {fix}")
        wanted = " ".join(str(choice).split()).casefold()
        chosen = next((each for each in question.choices if each.casefold() == wanted), None)
        if chosen is None:
            message = f"{choice!r} is not one of the answers. {suggest(choice, question.choices)}"
            raise IllegalChoice(message, question.rule)
        predicting = not self.has_predicted
        self.answers.setdefault(question, []).append(chosen)
        if predicting and self.has_predicted:
            self.reveal()
        return question

    @property
    def verdict(self) -> Verdict:
        question = self.question
        if self.has_seen and question is None:
            return Verdict("passed", "Passed.")
        if self.missed and not self.met_goal:
            return Verdict("wrong", f"Not yet. {' '.join(self.missed)} Undo, and try another way.")
        if question and question in self.answers:
            given = self.answers[question][-1]
            return Verdict("wrong", f'Not yet: "{given}" is not the answer to: {question.prompt}')
        task = question.prompt if question else self.part.goal
        played = self.part.goal and any(
            n.answer and n.answer.by == "person" for n in self.session.line
        )
        if self.answers or played:
            return Verdict("under way", f"Under way. {task}")
        return Verdict("not tried", f"Not tried yet. {task}")


def replay_move(session: Session, name: str, by_bot: bool) -> None:
    """Make a recorded move. A bot's stays a bot's, so that undo still passes over it."""
    if not by_bot:
        session.choose(name)
        return
    node = session.node
    assert node.ask
    answered = session.engine.answer(node, Answer("bot", node.ask.seat, name))
    session.switch(Session(session.engine, answered).line[-1])


def let_bots_play(session: Session) -> None:
    while session.at_tip and session.is_bots(session.ask):
        session.answer_for_bot()


def play(session: Session, answers: Sequence[str] | str) -> None:
    """Give the learner's answers, or have a bot give them, with the rivals moving in between."""
    let_bots_play(session)
    if isinstance(answers, str):
        while session.ask:
            session.choose(session.advice(session.node, answers))
            let_bots_play(session)
        return
    for answer in answers:
        session.choose(answer)
        let_bots_play(session)
