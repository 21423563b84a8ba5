"""The errors that a user can cause."""

from collections.abc import Callable, Iterable
from difflib import SequenceMatcher, get_close_matches
from numbers import Integral
from typing import Any, TypeGuard, TypeVar

T = TypeVar("T")
_LISTED_IN_FULL = 8
_LONGEST_QUOTE = 200


class BiosError(Exception):
    """Something the kit was asked to do cannot be done. The message says why."""

    # A name as it was typed and as it was meant, if they differ only in letter case or spaces.
    _respelling: tuple[str, str] | None = None

    def _render_traceback_(self) -> list[str]:
        """What IPython shows. The kit's own stack would only bury the message."""
        return [f"{type(self).__name__}: {self}"]


class IllegalChoice(BiosError):
    """The rules refuse a choice. `rule` is the section that does; the game is unchanged."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def _slips(typed: str, meant: str) -> int:
    """The fewest letters to add, drop or change to get from one to the other."""
    above = list(range(len(meant) + 1))
    for row, letter in enumerate(typed, 1):
        here = [row]
        for at, wanted in enumerate(meant):
            here.append(min(here[at] + 1, above[at + 1] + 1, above[at] + (letter != wanted)))
        above = here
    return above[-1]


def _nearest(typed: str, valid: Iterable[str]) -> list[str]:
    """The likest first. Short names are often equally like, and then the fewer slips decide."""
    like = get_close_matches(typed, valid, n=_LISTED_IN_FULL, cutoff=0.6)

    def distance(name: str) -> tuple[float, int]:
        likeness = SequenceMatcher(None, name, typed).ratio()
        return -likeness, _slips(typed[:_LONGEST_QUOTE], name[:_LONGEST_QUOTE])

    return sorted(like, key=distance)[:3]


def suggest(name: object, valid: Iterable[str]) -> str:
    """A sentence offering the valid names nearest to a mistyped one."""
    by_folded = {each.casefold(): each for each in valid}
    if near := _nearest(str(name).strip().casefold(), by_folded):
        return f"Did you mean {' or '.join(repr(by_folded[each]) for each in near)}?"
    names = [repr(each) for each in by_folded.values()]
    if len(names) > _LISTED_IN_FULL:
        names[_LISTED_IN_FULL:] = ["..."]
    return f"Choose from {', '.join(names)}." if names else "There is none to choose from."


def unknown(kind: str, name: object, valid: Iterable[str]) -> BiosError:
    valid, quoted = list(valid), repr(name)
    quoted = quoted if len(quoted) <= _LONGEST_QUOTE else f"{quoted[:_LONGEST_QUOTE]}.."
    return misspelt(f"There is no {kind} {quoted}. {suggest(name, valid)}", name, valid)


class ByName(dict[str, T]):
    """A dict in which a mistyped name gets the nearest valid ones."""

    def __init__(self, kind: str, entries: Iterable[tuple[str, T]]) -> None:
        super().__init__(entries)
        self._kind = kind

    def __getitem__(self, name: str) -> T:
        if not isinstance(name, str) or name not in self:
            raise unknown(self._kind, name, self)
        return super().__getitem__(name)


def check_function(function: Callable[..., object], whose: str, argument: str) -> None:
    """Refuse now a user's function that could only fail, or do nothing, in the midst of a game."""
    from inspect import iscoroutinefunction, signature

    fix = f"Begin it like this: def mine({argument}):"
    if iscoroutinefunction(function):
        raise BiosError(f"{whose} function cannot be async. {fix}")
    try:
        signature(function).bind(None)
    except TypeError:
        raise BiosError(f"{whose} function must take one argument. {fix}") from None
    except ValueError:  # A built-in function may not say what it takes.
        return


def is_whole(number: object) -> TypeGuard[int]:
    """NumPy's integers count too, as when a number comes from a table of results."""
    return isinstance(number, Integral) and not isinstance(number, bool)


def spelled(name: Any, valid: Iterable[str]) -> Any:
    """The valid name that differs only in letter case or spaces, or else the name as it is."""
    if not isinstance(name, str):
        return name
    alike = {each for each in valid if each.casefold().split() == name.casefold().split()}
    return alike.pop() if len(alike) == 1 else name


def misspelt(message: str, name: object, valid: Iterable[str]) -> BiosError:
    """An error that `forgiving` can mend, if the name is only spelled in another way."""
    error = BiosError(message)
    if isinstance(name, str) and (meant := spelled(name, valid)) != name:
        error._respelling = (name, meant)
    return error


def _respelled(data: Any, typed: str, meant: str) -> Any:
    if isinstance(data, dict):
        keys = {typed: meant} if meant not in data else {}
        return {keys.get(key, key): _respelled(each, typed, meant) for key, each in data.items()}
    if isinstance(data, list):
        return [_respelled(each, typed, meant) for each in data]
    return meant if data == typed else data


def forgiving(build: Callable[[dict[str, Any]], T], data: dict[str, Any]) -> T:
    """What typed data builds, once each name that is refused for its letter case is respelled.

    Only the builder knows which names are valid where, so it is simply asked again.
    """
    refusals: dict[tuple[str, str], BiosError] = {}
    while True:
        try:
            return build(data)
        except BiosError as error:
            slip = error._respelling
            if slip is None:
                raise
            # One spelling may stand for two things, as with the seat Green and a green disk.
            if earlier := refusals.get(slip) or refusals.get((slip[1], slip[0])):
                raise earlier from None
            refusals[slip], data = error, _respelled(data, *slip)


def checked(kind: str, names: Iterable[str], valid: Iterable[str]) -> list[str]:
    """The names, if each is valid."""
    known, names = set(valid), list(names)
    for name in names:
        if name not in known:
            raise unknown(kind, name, sorted(known))
    return names


def impossible(why: str) -> BiosError:
    return BiosError(f"This position is impossible. {why}")
