"""What a game provides to the core."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar

from .decisions import Ask, Option
from .drawing.scene import Scene
from .errors import impossible
from .play import Flow, Play

if TYPE_CHECKING:
    from .components.contents import Catalogue
    from .engine import Engine
    from .house_rules import HouseRule
    from .scenarios import Scenario
    from .targets import Roster
    from .tutoring.tutor import Tutor

Json = dict[str, Any]
SEARCH = "search"


class GameState(Protocol):
    """Everything that changes. `turn` is 0 during setup."""

    turn: int
    phase: str
    seat: str

    def copy(self) -> Self: ...


S = TypeVar("S", bound=GameState)
K = TypeVar("K")


@dataclass(frozen=True)
class Variant:
    """A way to play. `players` are the counts allowed, and `rule` its section."""

    name: str
    title: str
    summary: str
    rule: str
    players: tuple[int, ...]
    needs: tuple[str, ...] = ()
    needs_one_of: tuple[str, ...] = ()
    # Another variant's name, with the section that forbids the pair and why.
    excludes: Mapping[str, tuple[str, str]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<{self.title} ({self.rule}): {self.summary}>"


@dataclass(frozen=True)
class Setup:
    """What is fixed before play. `component_set` names shipped data; `components` adds to it."""

    game: str
    seats: tuple[str, ...]
    seed: int
    variants: tuple[str, ...]
    bots: Mapping[str, str]
    chance: str
    turn_cap: int
    component_set: str
    components: Json
    house_rules: "tuple[HouseRule, ...]" = ()
    # Users' functions, by the names that `bots` gives them.
    own_bots: Mapping[str, Callable[..., object]] = field(default_factory=dict)


@dataclass(frozen=True)
class Result:
    """How a game ended. `finished` is False if the turn cap stopped it."""

    # Whole numbers, but for the half points of a campaign.
    scores: Mapping[str, float]
    winners: list[str]
    finished: bool
    text: str = field(default="", compare=False)

    def __repr__(self) -> str:
        scores = ", ".join(f"{seat} {score}" for seat, score in self.scores.items())
        return f"{self.text} Scores: {scores}."


class Situation(Generic[S, K]):
    """What a bot is shown. Its dice depend only on the seed and the answers so far."""

    __slots__ = ("_dice", "_ruleset", "_seen", "_whole", "answers", "ask", "kit", "seed", "so_far")

    def __init__(
        self,
        ruleset: "Ruleset[Any, K]",
        ask: Ask,
        state: S,
        kit: K,
        seed: int,
        answers: int,
        so_far: "Callable[[], tuple[Engine, S, Sequence[str]]] | None" = None,
    ) -> None:
        # For a `Lookahead`: the engine, this phase's start, and the answers since.
        self.so_far = so_far
        self.ask = ask
        self.kit = kit
        self._ruleset = ruleset
        self._whole = state
        self.seed = seed
        self.answers = answers
        self._seen: S | None = None
        self._dice: Random | None = None

    @property
    def state(self) -> S:
        """The state as the seat that is asked may know it. A bot that never looks pays nothing."""
        if self._seen is None:
            self._seen = self._ruleset.seen_by(self.kit, self._whole, self.ask.seat)
        return self._seen

    @property
    def random(self) -> Random:
        if self._dice is None:
            self._dice = Random(f"{self.seed}|{self.answers}")
        return self._dice


Bot = Callable[[Situation[Any, Any]], Option[Any]]


def random_bot(situation: Situation[Any, Any]) -> Option[Any]:
    # One roll needs no `Random`, which takes ten times as long to seed.
    lot = blake2s(b"%d|%d" % (situation.seed, situation.answers)).digest()
    options = situation.ask.options
    return options[int.from_bytes(lot[:4]) % len(options)]


def dearest(
    situation: Situation[Any, Any], price: Callable[[Any], float] | None, grain: int
) -> Option[Any]:
    """The option whose value has the highest price. Dice add up to `1 / grain`, to break ties."""
    roll, priced = situation.random.random, price or (lambda _: 0.0)
    return max(situation.ask.options, key=lambda each: priced(each.value) + roll() / grain)


class Ruleset(ABC, Generic[S, K]):
    """One game. `S` is its state, and `K` its kit: the components under one setup."""

    name: str
    title: str
    # A sentence for somebody who is choosing among the games.
    blurb: str = ""
    folder: Path
    players: tuple[int, ...]
    setup_rule: str
    seat_names: tuple[str, ...]
    variants: Mapping[str, Variant]
    # From the weakest to the strongest.
    bots: Mapping[str, Bot]
    component_sets: tuple[str, ...]
    # Its cards, map and tables as sheets, which an owner may change.
    catalogue: "Catalogue"
    # The columns of its cards' rows that say which deck a card is in.
    deck_columns: tuple[str, ...] = ()
    # The classes among its rules' arguments that house rules see, by name.
    rosters: "Mapping[type, Roster]" = {}  # noqa: RUF012 (never changed)
    turn_cap: int
    # Whether one seat can know what another may not. Such a game overrides `seen_by`.
    has_secrets: bool = False

    @property
    def best_bot(self) -> str:
        return list(self.bots)[-1]

    @property
    def bot_names(self) -> tuple[str, ...]:
        """Its own quick bots, and the one that looks ahead with the best of them."""
        return (*self.bots, SEARCH)

    def features(self, kit: K, state: S, seat: str) -> Mapping[str, float]:
        """What `prospects` weighs, or nothing if its formula does not fit this setup."""
        return {}

    def is_over(self, state: S) -> bool:
        return state.phase == "over"

    def build(self, kit: K, stated: Json, base: S) -> S:
        """The state that differs from `base` as stated, or a `BiosError` if it is impossible."""
        state = self.draft(kit, stated, base)
        if objections := self.objections(kit, state):
            raise impossible(" ".join(objections))
        return state

    def turns_in_a_round(self, kit: Any) -> int:
        return len(kit.seats)

    def share(self, after: S, start: S) -> None:
        """Let a finished phase's state share what is unchanged with the one that it began from.

        A history keeps both and changes neither, so this saves memory and the collector's time.
        """

    def redeal(self, kit: K, state: S, knowers: Container[str | None], dice: Random) -> None:
        """Shuffle whatever these seats cannot see, and forget the draws that were dictated."""

    def seen_by(self, kit: K, state: S, viewer: str | None) -> S:
        """The state as the seat `viewer` may know it, or a bystander if that is None.

        A game with secrets returns a copy with all else blanked, so that two states which
        differ only in what the viewer cannot know give equal views. That includes a deck's
        unseen pool, from which the hands could be worked out. Bots, `scene` and the tutor's
        replies are given this view.
        """
        return state

    def scenarios(self) -> "tuple[Scenario, ...]":
        """The worked examples, in the rulebook's order."""
        from .scenarios import read

        return read(self, self.folder / "data" / "scenarios")

    def dilemmas(self) -> "tuple[Scenario, ...]":
        """The gallery's own positions, each with a hard choice to make."""
        from .scenarios import read

        return read(self, self.folder / "data" / "gallery")

    @abstractmethod
    def seats(self, players: int, seed: int, variants: tuple[str, ...]) -> tuple[str, ...]:
        """The seats of a new game, in turn order."""

    @abstractmethod
    def kit(self, setup: Setup) -> K: ...

    @abstractmethod
    def unboxed(self, kit: K) -> S:
        """The state before the setup phase."""

    @abstractmethod
    def phase(self, play: Play[S, K]) -> Flow[None]:
        """Play `state.phase`, and leave the state at the start of the next."""

    @abstractmethod
    def result(self, kit: K, state: S) -> Result:
        """The result, were the game to stop now."""

    @abstractmethod
    def describe(self, kit: K, state: S) -> Json:
        """The state as JSON. Objects have fixed keys and no null, so differences can be merged."""

    @abstractmethod
    def draft(self, kit: K, stated: Json, base: S) -> S:
        """The state that differs from `base` as stated, even if there are `objections` to it."""

    @abstractmethod
    def objections(self, kit: K, state: S) -> list[str]:
        """Why play could not start from the state, each reason with its section in brackets."""

    @abstractmethod
    def faults(self, kit: K, state: S) -> list[str]:
        """The invariants that the state breaks. They hold after every step."""

    @abstractmethod
    def scene(self, kit: K, state: S, ask: Ask | None, viewer: str | None) -> Scene:
        """The table from the seat `viewer`'s side, or a bystander's if that is None.

        `state` and `ask` are already that viewer's, so draw all that they hold, and a blanked
        card as a back. When everything is laid open they are whole, whoever the viewer is.
        Another seat's secret `ask` has no options and no facts.
        """

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    def module(self, name: str) -> ModuleType | None:
        """One of the game's optional modules, which is loaded only when it is wanted."""
        spec = find_spec(f"{self.package}.{name}")
        # A folder with no __init__.py has no origin, and exports nothing.
        return import_module(spec.name) if spec and spec.origin else None

    def tutor(self) -> "Tutor":
        """The `TUTOR` of the game's `tutor` package, if it has one."""
        from .tutoring.tutor import Tutor

        return module.TUTOR if (module := self.module("tutor")) else Tutor()
