"""Sentence templates, formatted only when somebody reads them.

Beyond `str.format`: `{n:Elder}` and `{n:City|Cities}` count a noun, a tuple is
listed with "and", and `{names:or}` lists it with "or". A `{card}` is put in
quotes, since many cards' names are ordinary words.
"""

from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Any


def listed(items: Sequence[object], word: str = "and") -> str:
    *rest, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {word} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    one, _, many = noun.partition("|")
    return f"{number} {one if number == 1 else many or one + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Formatter(Formatter):
    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        value = super().get_value(key, args, kwargs)
        if key != "card":
            return value
        return tuple(f'"{each}"' for each in value) if isinstance(value, tuple) else f'"{value}"'

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple):
            return listed(value, format_spec or "and")
        if isinstance(value, int) and format_spec:
            return counted(value, format_spec)
        return str(value)


_FORMATTER = _Formatter()


def fields(template: str) -> set[str]:
    """The names of the facts that a template uses."""
    return {name for _, name, _, _ in _FORMATTER.parse(template) if name}


def sentence(template: str, facts: Mapping[str, object]) -> str:
    return _FORMATTER.vformat(template, (), facts)
