"""The errors that a user can cause."""

from collections.abc import Iterable
from difflib import get_close_matches

_LISTED_IN_FULL = 8


class BiosError(Exception):
    """Something the kit was asked to do cannot be done. The message says why."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows. The kit's own stack would only bury the message."""
        return [f"{type(self).__name__}: {self}"]


class IllegalChoice(BiosError):
    """The rules refuse a choice. `rule` is the section that does; the game is unchanged."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def suggest(name: object, valid: Iterable[str]) -> str:
    """A sentence offering the valid names nearest to a mistyped one."""
    by_folded = {each.casefold(): each for each in valid}
    near = get_close_matches(str(name).strip().casefold(), by_folded, n=3, cutoff=0.6)
    if near:
        return f"Did you mean {' or '.join(repr(by_folded[each]) for each in near)}?"
    names = [repr(each) for each in by_folded.values()]
    if len(names) > _LISTED_IN_FULL:
        names[_LISTED_IN_FULL:] = ["..."]
    return f"Choose from {', '.join(names)}." if names else "There is none to choose from."


def unknown(kind: str, name: object, valid: Iterable[str]) -> BiosError:
    return BiosError(f"There is no {kind} {name!r}. {suggest(name, valid)}")


def checked(kind: str, names: Iterable[str], valid: Iterable[str]) -> list[str]:
    """The names, if each is valid."""
    known, names = set(valid), list(names)
    for name in names:
        if name not in known:
            raise unknown(kind, name, sorted(known))
    return names


def impossible(why: str) -> BiosError:
    return BiosError(f"This position is impossible. {why}")
