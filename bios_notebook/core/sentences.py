"""Sentence templates, formatted only when somebody reads them.

`{name}` stands for a fact. `{n:Elder}` and `{n:City|Cities}` count a noun, a tuple is listed
with "and", and `{names:or}` lists it with "or". A `{card}` is put in quotes, since many cards'
names are ordinary words.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import Formatter


def listed(items: Sequence[object], word: str = "and") -> str:
    *rest, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {word} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    one, _, many = noun.partition("|")
    return f"{number} {one if number == 1 else many or one + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def _parts(template: str) -> tuple[tuple[str, str, str], ...]:
    """Each stretch of plain text, with the name and the format of the fact that follows it."""
    parsed = Formatter().parse(template)
    return tuple((text, name or "", form or "") for text, name, form, _ in parsed)


def _worded(name: str, fact: object, form: str) -> str:
    if isinstance(fact, tuple):
        return listed([f'"{each}"' for each in fact] if name == "card" else fact, form or "and")
    if name == "card":
        return f'"{fact}"'
    return counted(fact, form) if form and isinstance(fact, int) else str(fact)


def fields(template: str) -> set[str]:
    """The names of the facts that a template uses."""
    return {name for _, name, _ in _parts(template) if name}


def sentence(template: str, facts: Mapping[str, object]) -> str:
    told = ""
    for text, name, form in _parts(template):
        told += text + _worded(name, facts[name], form) if name else text
    return told
