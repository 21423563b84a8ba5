"""Hot-seat play: whose cards the table shows, and when it must be passed to somebody else."""

from ..core.ruleset import Json
from ..core.session import Session
from ..core.views import View, is_hot_seat, players_view, seats_view


class Seating:
    """A person's secrets show from when they take the table until it is somebody else's go.

    Meanwhile it shows what everybody knows. It stops to be passed only for a secret question,
    or at the start of a turn for which there are cards to see. Any other question, such as a
    bid or a yes or no, can be answered on the common table.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._game = session.engine.identity
        self._holder: str | None = None
        # The turn, and its seat, for which the table has already been passed.
        self._passed: tuple[int, str] | None = None
        # Who is asked in their own turn with nothing to hide yet, and that turn.
        self._empty_handed: tuple[int, str] | None = None
        self._must_pass = self._can_look = False

    @property
    def asked(self) -> str | None:
        """The person, if any, who is asked at the cursor."""
        ask = self._session.ask
        return ask.seat if ask and ask.seat in self._session.people else None

    def follow(self) -> View:
        """Take note of where the game now is, and give the view to show."""
        session = self._session
        self._must_pass, self._can_look, self._empty_handed = False, False, None
        if self._game is not session.engine.identity or not is_hot_seat(session):
            self._game, self._holder, self._passed = session.engine.identity, None, None
        if not is_hot_seat(session):
            return players_view(session)
        asked, state = self.asked, session.state
        if self._holder != (asked or state.seat):
            self._holder = None
        view = seats_view(session, self._holder)
        if asked and not self._holder:
            turn = (state.turn, asked)
            own_turn = session.at_tip and state.seat == asked
            self._can_look = view.is_shut_out or self._has_more_to_see(asked)
            self._must_pass = view.is_shut_out or (
                own_turn and self._can_look and self._passed != turn
            )
            self._empty_handed = turn if own_turn and not self._can_look else None
        return view

    def _has_more_to_see(self, seat: str) -> bool:
        return bool(seats_view(self._session, seat).state != seats_view(self._session, None).state)

    def take(self) -> None:
        """The person who is asked says that they have the table."""
        self._holder, state = self.asked, self._session.state
        if self._holder == state.seat:
            self._passed = (state.turn, state.seat)

    def cover(self) -> None:
        self._holder = None

    def answered(self) -> None:
        """Whoever plays their own turn has the table, and so sees at once the card they draw."""
        if self._empty_handed:
            self._passed, self._holder = self._empty_handed, self._empty_handed[1]

    def dressed(self, moment: Json) -> Json:
        """The moment with what the page needs to know about hands, if the game has any."""
        session = self._session
        if not session.engine.ruleset.has_secrets:
            return moment
        hands = {
            "open": session.laid_open,
            "holder": self._holder,
            "pass": self.asked if self._must_pass else None,
            "look": self.asked if self._can_look else None,
        }
        return {**moment, "hands": hands, **({"question": None} if self._must_pass else {})}
