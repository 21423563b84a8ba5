"""Running a house rule's function in place of a section's own."""

from collections.abc import Callable, Generator, Iterable, Mapping
from inspect import signature
from typing import TYPE_CHECKING, Any

from .decisions import Option
from .errors import BiosError, unknown
from .play import Flow, Play, target_of

if TYPE_CHECKING:
    from .house_rules import HouseRule


class Call:
    """What a house rule's function is given, each time that its section applies.

    `arguments` are those of the function replaced, by name, and `state` is the engine's own.
    """

    def __init__(
        self, play: Play[Any, Any], function: Callable[..., Any], arguments: dict[str, Any]
    ) -> None:
        self._play, self._function = play, function
        self._within = tuple(play.house.sections[:-1]) if play.house else ()
        self._explained = False
        self.arguments = arguments
        self.state = play.state

    @property
    def seat(self) -> str:
        """Whose turn it is."""
        return str(self.state.seat)

    def within(self, section: str) -> bool:
        """Whether that section's function is the cause of this call, however indirectly."""
        return section in self._within

    def say(self, text: object) -> None:
        """Add a step to the log."""
        self._explained = True
        self._play.say(self.seat, "{text}", text=str(text))

    def original(self, **changed: Any) -> Flow[Any]:
        """The printed rule, with any arguments changed. Return this, or `yield from` it."""
        for name in changed.keys() - self.arguments.keys():
            raise unknown("argument", name, self.arguments)
        return self._printed(self.arguments | changed)

    def _printed(self, arguments: dict[str, Any]) -> Flow[Any]:
        self._explained = True
        return (yield from _finished(self._function(self._play, **arguments)))

    def choose(self, seat: str, prompt: str, options: Iterable[object]) -> Flow[str]:
        """Have a seat pick one of some texts. `yield from` this to get the answer."""
        names = list(dict.fromkeys(map(str, options)))
        if seat not in self._play.kit.seats:
            raise unknown("seat", seat, self._play.kit.seats)
        if not names:
            raise BiosError("A house rule's question needs at least one option.")
        self.say(f"{seat} has a choice to make.")
        choices = [Option(name, name) for name in names]
        return self._play.choose(seat, "house rule", "{text}", choices, text=str(prompt))


def _finished(outcome: Any) -> Flow[Any]:
    return (yield from outcome) if isinstance(outcome, Generator) else outcome


class House:
    """The replacements in force in one phase, and the sections that are now being applied."""

    def __init__(self, replacements: Mapping[str, "HouseRule"]) -> None:
        self._replacements = replacements
        self.sections: list[str] = []

    def apply(
        self, play: Play[Any, Any], function: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Flow[Any]:
        own = self._replacements.get(target_of(play.section, function))
        self.sections.append(play.section)
        if own and own.function:
            bound = signature(function).bind(play, *args, **kwargs)
            bound.apply_defaults()
            call = Call(play, function, dict(list(bound.arguments.items())[1:]))
            result = yield from _finished(own.function(call))
            if not call._explained:
                call.say("The printed rule is skipped.")
        else:
            result = yield from _finished(function(play, *args, **kwargs))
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
