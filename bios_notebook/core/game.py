"""The game object that users hold."""

from typing import Any

from .branching import lanes
from .branching.branches import Branches, branches_of
from .decisions import Decision, Option
from .errors import BiosError, unknown
from .files import PathLike, as_path, write_atomically
from .foresight.advice import SECONDS, Advice, Chances, Estimates
from .ruleset import Json, Result
from .sentences import listed
from .session import Session
from .showing import presenter, shown
from .steps import Log
from .stored import codes, positions, saves
from .views import View, common_view, players_view, seats_view


class Game:
    """A game in progress. Everything here follows the cursor, which `step` and `back` move.

    In a game with secrets, `decision`, `log` and `preview` give what the person playing may
    know: the only one, or else the one who is asked. See `laid_open` and `seen_by`.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def seats(self) -> list[str]:
        """The players' names, in turn order."""
        return list(self._session.engine.setup.seats)

    @property
    def decision(self) -> Decision | None:
        """The question now waiting, or None between decisions and at the end."""
        return players_view(self._session).decision

    @property
    def log(self) -> Log:
        """The steps so far."""
        return players_view(self._session).log

    @property
    def laid_open(self) -> bool:
        """Whether every seat's secrets are shown, here and on the table. It can be set."""
        return self._session.laid_open

    @laid_open.setter
    def laid_open(self, wanted: bool) -> None:
        self._session.lay_open(wanted)

    def seen_by(self, seat: str | None) -> "Viewpoint":
        """The `log`, `decision` and `preview` of one seat, or with None of a bystander."""
        if seat is not None and seat not in self.seats:
            raise unknown("seat", seat, self.seats)
        return Viewpoint(seats_view(self._session, seat))

    @property
    def is_over(self) -> bool:
        return self._session.is_over

    @property
    def result(self) -> Result | None:
        """The scores and winners, or None until the game is over."""
        return self._session.result

    @property
    def earlier(self) -> "Game | None":
        """In a campaign, a copy of the finished game that this one goes on from."""
        earlier = self._session.earlier
        return Game(earlier.copy()) if earlier else None

    @property
    def differs(self) -> list[int]:
        """The turns of a loaded game that today's rules replay differently."""
        return self._session.differs

    def choose(self, option: Option[Any] | str) -> None:
        """Answer the decision and run on to the next. At a past decision, this starts a branch.

        Raises `IllegalChoice`, and changes nothing, if the rules refuse the option.
        """
        players_view(self._session).choose(option)

    def draw_for_me(self) -> str:
        """With `chance="ask"`, have the kit make the draw or roll, and return what came up."""
        from .refereeing.referee import draw_for_me

        return draw_for_me(self._session)

    def enter_card(self, name: str, *, keep: bool = True, **columns: object) -> str:
        """With `chance="ask"`, answer a draw with a card that our set lacks or has wrong.

        `columns` are those of a components file. It takes the place of an unseen stand-in, and
        is kept for later refereed games unless `keep` is False. Returns what became of it.
        """
        from .refereeing.referee import Deck

        deck = Deck(self._session)
        sheet = deck.sheet_for(name, columns)
        return deck.enter(sheet, deck.presets(sheet, name) | columns, keep)

    def preview(self, option: Option[Any] | str) -> Log:
        """The steps that an option would cause, up to the next decision or draw."""
        return players_view(self._session).preview(option)

    def advice(self, seconds: float = SECONDS, *, playouts: int | None = None) -> Estimates:
        """Each option's chance of winning for the seat that is asked, best first.

        It looks ahead for about so many seconds, or else for exactly so many playouts.
        """
        return Advice(players_view(self._session)).sharpen(seconds, playouts=playouts)

    def chances(self, seconds: float = SECONDS, *, playouts: int | None = None) -> Estimates:
        """Who wins from here, when bots play on with the unseen cards reshuffled."""
        return Chances(players_view(self._session)).sharpen(seconds, playouts=playouts)

    def step(self, unit: str = "rule") -> None:
        """Go on by a "rule", "phase", "turn" or the whole "game".

        Bots decide on the way. A decision that a person has yet to answer stops it.
        """
        self._session.step(unit)

    def back(self, unit: str = "rule") -> None:
        """Go back by a "rule", or to the start of the "phase", "turn" or "game"."""
        self._session.back(unit)

    def undo(self) -> None:
        """Return to the last decision that a person answered; to the last of all, among bots."""
        self._session.undo()

    def redo(self) -> None:
        """Take back an undo."""
        self._session.redo()

    def fork(self, seed: int | None = None) -> "Game":
        """A separate game from this moment. With a seed, the unseen cards are redrawn."""
        return Game(self._session.fork(seed))

    @property
    def branches(self) -> Branches:
        """Every line of play, oldest first. Each has `switch`, `compare` and `delete`."""
        return branches_of(self._session)

    @property
    def comment(self) -> str:
        """The comment on the latest answer shown, or on the turn's start. It can be set."""
        return self._session.comments.get(self._session.commented, "")

    @comment.setter
    def comment(self, text: str) -> None:
        self._session.comment(lanes.checked_comment(text))

    def reshuffle(self, seed: int | None = None) -> None:
        """Draw the cards and dice to come afresh, which `undo` never does. Branches stay."""
        lanes.reshuffle(self._session, seed)

    def export(self, path: PathLike, *, hands: str | None = None) -> str:
        """Write every branch and comment as one HTML file, and return what it reveals.

        `hands` is whose hidden cards it shows: "none", "all" or a seat. By default it shows
        what everybody at the table can see.
        """
        if as_path(path).suffix.lower() == ".json":
            fix = "End its name in .html, or use game.save() for a save."
            raise BiosError(f"A web page called {path} could replace a save. {fix}")
        pages = presenter("export")
        view = pages.view_for(self._session, hands)
        write_atomically(path, pages.page(view))
        return str(pages.reveals(view))

    def position(self) -> Json:
        """This moment as plain JSON data, which `new_game(position=...)` plays on from.

        Like a save or a code, it holds every hidden card.
        """
        return positions.describe(self._session)

    def save_position(self, path: PathLike) -> None:
        """Write this moment as a short file, for `new_game(position=path)`. It has no history."""
        from .stored.position_files import dumps

        write_atomically(path, dumps(self._session))

    def save(self, path: PathLike) -> None:
        """Write the game, with all its branches, for `load`. A failure leaves an old file whole."""
        write_atomically(path, saves.dumps(self._session))

    def code(self) -> str:
        """The current line of play as one line of text, for `resume`."""
        return codes.encode(self._session)

    def __repr__(self) -> str:
        session = self._session
        title, state = session.engine.ruleset.title, session.state
        if result := session.result:
            return f"<{title}: {result.text}>"
        view = common_view(session)
        now = view.ask.prompt if view.ask else view.last_step.text
        return f"<{title} for {listed(self.seats)}, turn {state.turn}. {now}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return shown("table", "table_for", self, **kwargs)


class Viewpoint:
    """A game as one seat, or a bystander, may know it. It follows the game's cursor."""

    def __init__(self, view: View) -> None:
        self._view = view

    @property
    def decision(self) -> Decision | None:
        """The question now waiting. Another seat's secret one has no options or refusals."""
        return self._view.decision

    @property
    def log(self) -> Log:
        """The steps so far."""
        return self._view.log

    def preview(self, option: Option[Any] | str) -> Log:
        """The steps that an option would cause, short of anything that it would bring to light."""
        return self._view.preview(option)

    def __repr__(self) -> str:
        return repr(self._view)


def session_of(game: Game) -> Session:
    """The machinery behind a game, for the rest of this package."""
    return game._session
