"""A game's branches, as users hold them."""

from ..errors import BiosError
from ..session import Session
from ..views import common_view
from .comparison import Comparison
from .lanes import Lane, delete, extent, lanes_of, names_of, owner, visit


class Branch:
    """One line of play from the start to its tip. It stays valid as the line grows."""

    def __init__(self, session: Session, lane: Lane, name: str) -> None:
        self._session, self._serial = session, lane.tip.serial
        self.name = name

    @property
    def _lane(self) -> Lane:
        return owner(lanes_of(self._session), self._serial)[0]

    @property
    def is_current(self) -> bool:
        """Whether the game is on this branch."""
        return self._session.line[-1] in self._lane.nodes

    def switch(self, step: int | None = None) -> None:
        """Put the game on this branch: at its tip, or after so many steps of its log."""
        lane = self._lane
        if step is not None and (type(step) is not int or not 1 <= step <= lane.tip.end):
            raise BiosError(f"This branch has steps 1 to {lane.tip.end}, and no step {step!r}.")
        visit(self._session, lane, step)

    def delete(self) -> None:
        """Drop the moves that no other branch shares, and their comments, for good."""
        delete(self._session, self._serial)

    def compare(self, other: "Branch", *, ends: bool = False) -> Comparison:
        """The two side by side where the shorter one has got to, or with `ends` at their tips."""
        if not isinstance(other, Branch) or other._session is not self._session:
            raise BiosError("Compare it with another of the same game's, such as game.branches[0].")
        return Comparison(common_view(self._session), self._serial, other._serial, ends)

    def __repr__(self) -> str:
        return f"<Branch: {self.name}>"


class Branches(tuple[Branch, ...]):
    """In the order played. It prints as a list, with a star at the current one."""

    _listing = ""

    def __repr__(self) -> str:
        return self._listing


def branches_of(session: Session) -> Branches:
    view, lanes = common_view(session), lanes_of(session)
    names = names_of(view, lanes)
    branches = Branches(Branch(session, lane, names[lane]) for lane in lanes)
    lines = []
    for index, lane in enumerate(lanes):
        star = "*" if session.line[-1] in lane.nodes else " "
        source = f"from {lanes.index(lane.parent)}, " if lane.parent else ""
        lines.append(f"{star} {index}  {names[lane]} ({source}{extent(view, lane)})")
    branches._listing = "\n".join(lines)
    return branches
