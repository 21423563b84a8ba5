"""What links one game's end to another's start."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .engine import Engine
from .session import Session
from .setups import Bots


class Way(NamedTuple):
    """A way to go on that the finished table offers."""

    title: str
    summary: str
    to: str
    variants: tuple[str, ...] = ()


class Campaign(ABC):
    ways: tuple[Way, ...]

    @abstractmethod
    def next_engine(
        self,
        earlier: Session,
        to: str,
        *,
        bots: Bots = None,
        variants: Iterable[str] | None = None,
        seed: int | None = None,
        house_rules: object = None,
        components: Mapping[str, object] | None = None,
    ) -> Engine:
        """The next game, not yet begun, or an `IllegalChoice` that says why there can be none."""


def sequel(earlier: Session, engine: Engine) -> Session:
    """The next game at its start. It keeps the earlier one as that now stands."""
    session = Session.begun(engine)
    session.earlier = earlier.copy()
    return session
