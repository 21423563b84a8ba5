"""Running a house rule's function in place of a section's own."""

from collections.abc import Callable, Generator, Iterable, Mapping
from inspect import GEN_CREATED, getgeneratorstate, signature
from typing import TYPE_CHECKING, Any

from .decisions import Ask, Option
from .errors import BiosError, unknown
from .files import composed
from .play import Flow, Play, target_of
from .targets import Target, section_called, target_called, targets_of

if TYPE_CHECKING:
    from .house_rules import HouseRule
    from .ruleset import Json

_YIELD_FROM = "Put `yield from` before each call.original(), call.apply() and call.choose()."
# In one phase. A rule that repeats another until it has had its effect would otherwise never end.
_MOST_CALLS = 2000


class Call:
    """What a house rule's function is given, each time that its section applies."""

    def __init__(
        self,
        play: Play[Any, Any],
        rule: "HouseRule",
        printed: Callable[..., Any],
        arguments: dict[str, Any],
    ) -> None:
        self._play, self._rule = play, rule
        self._printed, self._arguments = printed, arguments
        self._target = targets_of(rule._ruleset)[rule.target]
        self._within = tuple(play.house.sections[:-1]) if play.house else ()
        self._explained = False
        self._flows: list[Flow[Any]] = []
        # What the printed rule gave, each time that it was applied.
        self._results: list[Any] = []

    @property
    def seat(self) -> str:
        """Whose turn it is."""
        return str(self._play.state.seat)

    @property
    def arguments(self) -> dict[str, object]:
        """Whom and what the rule is about, as names, numbers and flags."""
        kinds = self._target.kinds.items()
        return {name: kind.shown(self._arguments[name]) for name, kind in kinds}

    @property
    def position(self) -> "Json":
        """The pieces as they now stand, with the keys of `game.position()`. It is a copy."""
        return self._rule._ruleset.describe(self._play.kit, self._play.state)

    def within(self, section: str) -> bool:
        """Whether that section's function is the cause of this call, however indirectly."""
        return section_called(self._rule._ruleset, section) in self._within

    def say(self, text: object) -> None:
        """Add a step to the log."""
        self._explained = True
        self._play.say(self.seat, "{text}", text=str(text))

    def original(self, /, **changed: object) -> Flow[Any]:
        """The printed rule, with any arguments changed. Return this, or `yield from` it."""
        arguments = self._arguments | self._target.taken(self._play, changed)
        return self._noted(self._applied(self._target, self._printed, arguments, changed))

    def apply(self, target: str, /, **arguments: object) -> Flow[Any]:
        """Another section's rule, named as for `house_rule`. Return this, or `yield from` it."""
        other = target_called(self._rule._ruleset, target)
        if other is self._target:
            raise BiosError(f"This house rule replaces {other.name}. Use call.original() for it.")
        if not other.stands_alone:
            raise BiosError(f"{other.name} is a phase, or works only inside another rule.")
        taken = other.taken(self._play, arguments)
        for name in other.required:
            if name not in taken:
                raise BiosError(f"{other.name} needs {name}=, which is {other.kinds[name]}.")
        return self._noted(self._applied(other, other.function, taken, arguments))

    def choose(self, seat: str, prompt: str, options: Iterable[object]) -> Flow[str]:
        """Have a seat pick one of some texts. `yield from` this to get the answer."""
        if isinstance(options, str) or not isinstance(options, Iterable):
            raise BiosError(f"call.choose() takes a list of options, not {options!r}.")
        # As a save will spell them when it is read.
        names = list(dict.fromkeys(composed(str(each)) for each in options))
        if seat not in self._play.kit.seats:
            raise unknown("seat", seat, self._play.kit.seats)
        if not names:
            raise BiosError("A house rule's question needs at least one option.")
        self.say(f"{seat} has a choice to make.")
        choices = [Option(name, name) for name in names]
        asked = self._play.choose(seat, "house rule", "{text}", choices, text=str(prompt))
        return self._noted(asked)

    def _noted(self, flow: Flow[Any]) -> Flow[Any]:
        self._flows.append(flow)
        if len(self._flows) > _MOST_CALLS:
            raise BiosError(f"The house rule {self._rule.name!r} never ends. Check its loops.")
        return flow

    def _applied(
        self,
        target: Target,
        function: Callable[..., Any],
        arguments: Mapping[str, object],
        given: Mapping[str, object],
    ) -> Flow[Any]:
        try:
            result = yield from _finished(function(self._play, **arguments))
        except (LookupError, ValueError, AssertionError, RuntimeError) as error:
            # A rule assumes what its callers see to, which a user's function may not have.
            if target is self._target and not given:
                raise
            told = f"{target.name} cannot be applied here with {dict(given)}."
            raise BiosError(f"{told} Its `.source` in bios.rulebook() shows why.") from error
        if target is self._target:
            self._explained = True
            self._results.append(result)
        return target.gives.shown(result) if target.gives else None

    def _run(self) -> Flow[Any]:
        """Call the user's function, and give the result that the calling rule needs."""
        assert self._rule.function
        returned = self._rule.function(self)
        while isinstance(returned, Generator):
            returned = yield from _asking_only(returned)
        if callable(returned):
            told = f"The house rule {self._rule.name!r} returns a function without calling it."
            raise BiosError(f"{told} Add the brackets, as in `return call.original()`.")
        if any(getgeneratorstate(flow) == GEN_CREATED for flow in self._flows):
            raise BiosError(f"The house rule {self._rule.name!r} leaves a step out. {_YIELD_FROM}")
        if not self._explained:
            self.say("The printed rule is skipped.")
        return self._result(returned)

    def _result(self, returned: object) -> Any:
        target, own = self._target, f"The house rule {self._rule.name!r}"
        if returned is not None and target.gives:
            return target.gives.taken(self._play, returned, f"{own} has a result, which")
        if self._results:
            return self._results[-1]
        if target.may_be_skipped:
            return False if target.gives and not target.gives.optional else None
        instead = f", or return {target.gives}" if target.gives else ""
        raise BiosError(f"{own} must apply call.original(){instead}: other rules need its result.")


def _finished(outcome: Any) -> Flow[Any]:
    return (yield from outcome) if isinstance(outcome, Generator) else outcome


def _asking_only(flow: Generator[object, Option[Any], Any]) -> Flow[Any]:
    """`yield from` a user's generator, which may have a bare `yield` by mistake."""
    try:
        ask = next(flow)
        while isinstance(ask, Ask):
            ask = flow.send((yield ask))
    except StopIteration as done:
        return done.value
    raise BiosError(f"A house rule cannot use a bare `yield`. {_YIELD_FROM}")


class House:
    """The replacements in force in one phase, and the sections that are now being applied."""

    def __init__(self, replacements: Mapping[str, "HouseRule"]) -> None:
        self._replacements = replacements
        self.sections: list[str] = []
        self._calls = self._running = 0
        # The name of the last house rule to have been applied in this phase.
        self._latest = ""

    def apply(
        self, play: Play[Any, Any], function: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Flow[Any]:
        own = self._replacements.get(target_of(function))
        if not self.sections:
            self._calls, self._latest = 0, ""
        self.sections.append(play.section)
        if own:
            self._calls += 1
            if self._calls > _MOST_CALLS:
                told = f"With the house rule {own.name!r}, section {self.sections[0]} never ends."
                raise BiosError(f"{told} Have it apply call.original() at least some of the time.")
            bound = signature(function).bind(play, *args, **kwargs)
            bound.apply_defaults()
            arguments = dict(list(bound.arguments.items())[1:])
            self._running += 1
            result = yield from Call(play, own, function, arguments)._run()
            self._running, self._latest = self._running - 1, own.name
        else:
            section = play.section
            try:
                result = yield from _finished(function(play, *args, **kwargs))
            except LookupError as error:
                # If a user's function is still running, the error is its own.
                if self._running or not self._latest:
                    raise
                told = f"Section {section} cannot go on after the house rule {self._latest!r}."
                raise BiosError(f"{told} It may need what call.original() does.") from error
        self.sections.pop()
        return result

    def apply_at_once(
        self, play: Play[Any, Any], function: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Any:
        section = play.section
        try:
            next(self.apply(play, function, *args, **kwargs))
        except StopIteration as done:
            return done.value
        raise BiosError(f"Section {section} asks nobody anything, so its house rule cannot either.")
