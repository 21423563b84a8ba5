"""What a rule works with: the state, the record of steps, and ways to ask."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import partial, wraps
from inspect import isgeneratorfunction
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar, cast

from .decisions import Ask, Option, Pool, Reason, Refusal
from .steps import Fact, Secret, Step

if TYPE_CHECKING:
    from .calls import House

S = TypeVar("S")
K = TypeVar("K")
V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])

Flow: TypeAlias = Generator[Ask, Option[Any], V]
# One seat, or any number of them.
Knowers: TypeAlias = str | Iterable[str]

# By a rule's bare function: what house rules call it, and the function as tagged.
_TARGETS: dict[Callable[..., Any], tuple[str, Callable[..., Any]]] = {}


class Play(Generic[S, K]):
    """One phase being played. `kit` holds what never changes: components and variants."""

    __slots__ = (
        "_cause",
        "_opened",
        "foreseeable",
        "house",
        "kit",
        "refereed",
        "section",
        "state",
        "steps",
        "watch",
    )

    def __init__(self, state: S, kit: K, *, record: bool = True, refereed: bool = False) -> None:
        self.state = state
        self.kit = kit
        # Whether somebody at a real table names each draw.
        self.refereed = refereed
        self.steps: list[Step] | None = [] if record else None
        self.watch: Callable[[str], None] | None = None
        self.section = ""
        # How many of `steps` came before something hidden was first exposed, if anything was.
        self.foreseeable: int | None = None
        self._cause: Step | None = None
        self._opened = False
        self.house: House | None = None
        if replacements := getattr(kit, "replacements", None):
            from . import calls

            self.house = calls.House(replacements)

    def say(self, seat: str | None, template: str, /, **facts: Fact) -> None:
        """Record a change just made. A rule's first step is the cause of all its later ones."""
        if self.steps is not None:
            step = Step(self.section, seat, template, facts, self._cause)
            self.steps.append(step)
            if not self._opened:
                self._cause, self._opened = step, True
        if self.watch:
            self.watch(self.section)

    def confide(
        self, knowers: Knowers, seat: str | None, template: str, cover: str, /, **facts: Fact
    ) -> None:
        """Like `say`, but only the seats `knowers` read `template`. The others read `cover`.

        They get only the facts, and so the things, that `cover` names. Everybody sees that
        there is a step, with its section and seat, so record it whatever the secret is.
        """
        if self.steps is not None:
            secret = Secret(_seats(knowers), cover)
            step = Step(self.section, seat, template, facts, self._cause, secret)
            self.steps.append(step)
            if not self._opened:
                self._cause, self._opened = step, True
        if self.watch:
            self.watch(self.section)

    def expose(self) -> None:
        """Call before anything that turns on a hidden card, such as uncovering one in a pile.

        A preview stops here. Draws need no such call.
        """
        if self.foreseeable is None and self.steps is not None:
            self.foreseeable = len(self.steps)

    def cite(self, section: str, seat: str | None, template: str, /, **facts: Fact) -> None:
        """Record a step under a clause too small to have a function of its own."""
        if self.steps is not None:
            self.steps.append(Step(section, seat, template, facts, self._cause))
        if self.watch:
            self.watch(section)

    def choose(
        self,
        seat: str,
        topic: str,
        prompt: str,
        candidates: Sequence[Option[V]],
        why_not: Callable[[V], Iterable[Reason]] | None = None,
        remote: Callable[[], Iterable[Option[V]]] = tuple,
        /,
        **facts: Fact,
    ) -> Flow[V]:
        """Have `seat` pick among the candidates that `why_not` has nothing against.

        `remote` gives options known to be illegal, so that a click on one can be explained.
        A lone legal option is taken at once, after saying what rules out the others.
        """
        options = _legal(candidates, why_not) if why_not else candidates
        if len(options) > 1:
            refuse = partial(_refusals, candidates, why_not, remote)
            answer: Option[V] = yield Ask(seat, self.section, topic, prompt, facts, options, refuse)
            return answer.value
        if self.steps is not None and len(candidates) > 1:
            self._explain_lone_option(seat, _refusals(candidates, why_not))
        return options[0].value

    def choose_secretly(
        self,
        seat: str,
        topic: str,
        prompt: str,
        candidates: Sequence[Option[V]],
        why_not: Callable[[V], Iterable[Reason]] | None = None,
        remote: Callable[[], Iterable[Option[V]]] = tuple,
        /,
        **facts: Fact,
    ) -> Flow[V]:
        """Like `choose`, but the options, the refusals and the answer are the seat's secret.

        So is a prompt that has facts. Even a lone option is asked, since skipping the question
        would tell the others what the seat lacks. For the same reason, whether a rule asks at
        all must depend only on what everybody knows, such as the size of a hand.
        """
        options = _legal(candidates, why_not) if why_not else candidates
        assert options, "a secret choice needs an option that is always legal"
        refuse = partial(_refusals, candidates, why_not, remote)
        answer = yield Ask(seat, self.section, topic, prompt, facts, options, refuse, (seat,))
        return cast(V, answer.value)

    def _explain_lone_option(self, seat: str, refusals: Iterable[Refusal]) -> None:
        alike: dict[tuple[str, str], list[str]] = {}
        for refusal in refusals:
            alike.setdefault((refusal.rule, refusal.text), []).append(f'"{refusal.option}"')
        for (section, why), names in alike.items():
            template = "{seat} cannot choose {options:or}. {why}"
            self.cite(section, seat, template, options=tuple(names), why=why)

    def draw(self, stream: str, prompt: str, pool: Sequence[str], /, **facts: Fact) -> Flow[str]:
        """Have chance pick from `pool`. Each deck or die has its own `stream`."""
        if len(pool) == 1:
            self.expose()
            return pool[0]
        answer = yield Ask(None, self.section, stream, prompt, facts, Pool(pool))
        return answer.name

    def draw_secretly(
        self, knowers: Knowers, stream: str, prompt: str, pool: Sequence[str], /, **facts: Fact
    ) -> Flow[str]:
        """Like `draw`, but only the seats `knowers` learn the outcome. Tell them by `confide`.

        The size of the pool is taken to be common knowledge.
        """
        if len(pool) == 1:
            self.expose()
            return pool[0]
        seats = _seats(knowers)
        answer = yield Ask(None, self.section, stream, prompt, facts, Pool(pool), knowers=seats)
        return answer.name

    def draw_card(
        self,
        stream: str,
        prompt: str,
        pool: Sequence[str],
        stacked: Iterable[str],
        knowers: Knowers | None = None,
        /,
        **facts: Fact,
    ) -> Flow[str]:
        """The top card of a deck, which is the first of `stacked` if the deck holds any.

        A real table is asked even for the last card, since theirs may not be ours.
        """
        dictated = next(filter(pool.__contains__, stacked), None)
        if dictated or (len(pool) == 1 and not self.refereed):
            self.expose()
            return dictated or pool[0]
        seats = None if knowers is None else _seats(knowers)
        answer = yield Ask(
            None, self.section, stream, prompt, facts, Pool(pool), knowers=seats, from_deck=True
        )
        return answer.name

    def draw_as(
        self, called: Mapping[str, str], stream: str, prompt: str, pool: Sequence[str], /
    ) -> Flow[str]:
        """Like `draw`, but a real table answers with what `called` calls each outcome.

        Several outcomes may share a name, and the table may have some that the pool lacks.
        """
        outcomes = {name: outcome for outcome, name in called.items()}
        if not self.refereed or len(outcomes) == 1:
            return (yield from self.draw(stream, prompt, pool))
        options = [Option(name, outcome) for name, outcome in outcomes.items()]
        lots = {outcome: called[outcome] for outcome in pool}
        answer = yield Ask(None, self.section, stream, prompt, {}, options, lots=lots)
        return str(answer.value)

    def bare_answer(self, ask: Ask, name: str) -> Step:
        """The step for an answer about which its rule said nothing."""
        template = '{seat} chooses "{option}".' if ask.seat else "Chance gives {option}."
        cover = "{seat} chooses in secret." if ask.seat else "Chance decides in secret."
        secret = None if ask.knowers is None else Secret(ask.knowers, cover)
        return Step(ask.rule, ask.seat, template, {"option": name}, self._cause, secret)


def _seats(knowers: Knowers) -> tuple[str, ...]:
    return (knowers,) if isinstance(knowers, str) else tuple(knowers)


def _legal(
    candidates: Iterable[Option[V]], why_not: Callable[[V], Iterable[Reason]]
) -> list[Option[V]]:
    options = []
    for option in candidates:
        # No check is run past its first finding.
        for _ in why_not(option.value):
            break
        else:
            options.append(option)
    return options


def _refusals(
    candidates: Iterable[Option[V]],
    why_not: Callable[[V], Iterable[Reason]] | None,
    remote: Callable[[], Iterable[Option[V]]] = tuple,
) -> list[Refusal]:
    return [
        Refusal(option.name, reasons, option.thing, listed)
        for among, listed in ((candidates, True), (remote(), False))
        for option in among
        if why_not and (reasons := tuple(why_not(option.value)))
    ]


def target_of(function: Callable[..., Any]) -> str:
    """What house rules call a rule's bare function, such as "D2 chaos", or else ""."""
    return _TARGETS[function][0] if function in _TARGETS else ""


def rules_in(package: str) -> dict[str, Callable[..., Any]]:
    """The rules that a game's package defines, by what house rules call them."""
    return dict(each for f, each in _TARGETS.items() if f.__module__.startswith(f"{package}."))


def rule(section: str, *, target: str | None = "") -> Callable[[F], F]:
    """Tag a function, whose first argument is the `Play`, with its rulebook section.

    House rules, and so saves, know it by its section and name. If you rename it, give the old
    name as `target`. With None, no house rule can replace it.
    """

    def decorate(function: F) -> F:
        def asking(*args: Any, **kwargs: Any) -> Flow[Any]:
            play: Play[Any, Any] = args[0]
            outer = play.section, play._cause, play._opened
            play.section, play._opened = section, False
            if play.house:
                result = yield from play.house.apply(play, function, *args[1:], **kwargs)
            else:
                result = yield from function(*args, **kwargs)
            play.section, play._cause, play._opened = outer
            return result

        def direct(*args: Any, **kwargs: Any) -> Any:
            play: Play[Any, Any] = args[0]
            outer = play.section, play._cause, play._opened
            play.section, play._opened = section, False
            if play.house:
                result = play.house.apply_at_once(play, function, *args[1:], **kwargs)
            else:
                result = function(*args, **kwargs)
            play.section, play._cause, play._opened = outer
            return result

        tagged = wraps(function)(asking if isgeneratorfunction(function) else direct)
        if target is not None:
            _TARGETS[function] = f"{section} {target or function.__name__.lstrip('_')}", tagged
        return cast(F, tagged)

    return decorate
