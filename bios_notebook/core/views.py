"""A game as one seat may know it. Whatever shows a game to a person reads it through a view."""

from dataclasses import dataclass
from typing import Any

from .decisions import Ask, Decision
from .drawing.scene import Scene
from .errors import IllegalChoice
from .session import Session
from .steps import Log, Step, step_seen_by


@dataclass(frozen=True, repr=False)
class View:
    """What `viewer`, or a bystander if that is None, may know at the session's cursor.

    A `whole` view hides nothing, and `viewer` then only says from which side it looks.
    """

    session: Session
    viewer: str | None
    whole: bool

    @property
    def state(self) -> Any:
        return self._seen(self.session.state)

    def _seen(self, state: Any) -> Any:
        engine = self.session.engine
        return state if self.whole else engine.ruleset.seen_by(engine.kit, state, self.viewer)

    def scene(self, state: Any, ask: Ask | None = None) -> Scene:
        """The table at any whole state of this game."""
        engine = self.session.engine
        return engine.ruleset.scene(engine.kit, self._seen(state), ask, self.viewer)

    @property
    def ask(self) -> Ask | None:
        ask = self.session.ask
        return ask if self.whole or not ask else ask.seen_by(self.viewer)

    @property
    def is_shut_out(self) -> bool:
        """Whether the question now waiting is another seat's secret."""
        ask = self.ask
        return bool(ask and not ask.options)

    @property
    def decision(self) -> Decision | None:
        """The question now waiting. Another seat's secret one has no options or refusals."""
        ask = self.ask
        return Decision(ask, tuple) if ask and self.is_shut_out else self.session.decision

    def step(self, step: Step) -> Step:
        return step if self.whole else step_seen_by(step, self.viewer)

    @property
    def last_step(self) -> Step:
        return self.step(self.session.node.steps[self.session.steps_into_node - 1])

    def steps(self, start: int = 0, stop: int | None = None) -> Log:
        """The steps between two cursors."""
        steps = self.session.log(start, stop)
        return steps if self.whole else Log(map(self.step, steps))

    @property
    def log(self) -> Log:
        """The steps so far."""
        return self.steps()

    def _check_not_shut_out(self) -> None:
        """Even the refusal of a guess would say what the hand holds."""
        if (ask := self.ask) and self.is_shut_out:
            fix = "Let that seat answer (a bot does at step()), or set game.laid_open = True."
            raise IllegalChoice(f"This choice is {ask.seat}'s secret. {fix}", ask.rule)

    def choose(self, option: object) -> None:
        self._check_not_shut_out()
        self.session.choose(option)

    def preview(self, option: object) -> Log:
        """The steps that an option would cause, short of anything that it would bring to light."""
        self._check_not_shut_out()
        return self.session.preview(option, discreet=not self.whole)

    def __repr__(self) -> str:
        return f"<{self.session.engine.ruleset.title} as {self.viewer or 'a bystander'} sees it>"


def _is_whole(session: Session) -> bool:
    return session.laid_open or not session.engine.ruleset.has_secrets


def seats_view(session: Session, seat: str | None) -> View:
    """One seat's view, even while everything is laid open."""
    return View(session, seat, not session.engine.ruleset.has_secrets)


def players_view(session: Session) -> View:
    """The view of the person who is asked, or else of the first. Among bots, a bystander's.

    Where that would show the first of several people's secrets unasked, it is a bystander's too.
    """
    people, ask, whole = session.people, session.ask, _is_whole(session)
    if ask and ask.seat in people:
        return View(session, ask.seat, whole)
    return View(session, people[0] if people and (whole or len(people) == 1) else None, whole)


def is_hot_seat(session: Session) -> bool:
    """Whether several people share the screen, and have secrets from each other."""
    return len(session.people) > 1 and not _is_whole(session)


def common_view(session: Session) -> View:
    """What everybody at the screen may see, and so what a notebook may keep."""
    return seats_view(session, None) if is_hot_seat(session) else players_view(session)


def as_view(seen: Session | View) -> View:
    return seen if isinstance(seen, View) else players_view(seen)
