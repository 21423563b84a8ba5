"""Ranked search through the guide's own words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import log
from typing import NamedTuple

# An id such as 9.3B is one word.
_WORD = re.compile(r"\d+(?:\.\w+)+|\w+")
_FILLERS = frozenset(
    re.findall(r"\w+", "a an and are can do does how i if in is it my of on the to what when")
)
_SUFFIX = re.compile(r"(?<=\w{3})(ations?|ies|ing|ed|es|[esy])$")
_MOST_WORDS = 12
_SNIPPET = 150
_LEAD = 40


class Document(NamedTuple):
    id: str
    title: str
    text: str


@dataclass(frozen=True, repr=False)
class Hit:
    """`_pieces` is the snippet, cut so that every second piece is a word that matched."""

    id: str
    title: str
    _pieces: tuple[str, ...]

    @property
    def snippet(self) -> str:
        return "".join(self._pieces)

    def __repr__(self) -> str:
        return f"{self.id} {self.title}: {self.snippet}"


def is_id(name: str, typed: str) -> bool:
    """Whether somebody means this id. They may type "g6f.", "[9.5]", "10" for 10.0, or "FAQ 5"."""
    wanted = ":".join(typed.casefold().strip(" \t\n[].").replace(":", " ").split())
    return name.casefold() in (wanted, f"{wanted}.0")


def _stem(word: str) -> str:
    """Crude, but it joins "cities" to "City" and "starving" to "starvation"."""
    return _SUFFIX.sub("", word.casefold())


def _matcher(word: str) -> re.Pattern[str]:
    # A bare prefix matches too, so that results appear while a word is being typed.
    return re.compile(rf"\b{re.escape(_stem(word))}\w*", re.IGNORECASE)


def _weight(matcher: re.Pattern[str], word: str, text: str) -> float:
    """Whole words count for more than longer ones that only begin alike."""
    return sum(1 if _stem(each) == _stem(word) else 0.3 for each in matcher.findall(text))


def _pieces(text: str, matchers: list[re.Pattern[str]]) -> tuple[str, ...]:
    def variety(at: int) -> int:
        return sum(bool(each.search(text, at, at + _SNIPPET - _LEAD)) for each in matchers)

    anything = re.compile(f"({'|'.join(each.pattern for each in matchers)})", re.IGNORECASE)
    best = max((found.start() for found in anything.finditer(text)), key=variety, default=0)
    start = text.rfind(" ", 0, max(best - _LEAD, 0)) + 1
    end = text.find(" ", start + _SNIPPET)
    snippet = text[start:] if end < 0 else text[start:end] + " …"
    return tuple(anything.split("… " + snippet if start else snippet))


def search(documents: Iterable[Document], query: str) -> list[Hit]:
    """The documents with the most of the query's words. An id or a title ranks highest."""
    documents = list(documents)
    typed = list(dict.fromkeys(_WORD.findall(query.casefold())))
    words = ([word for word in typed if word not in _FILLERS] or typed)[:_MOST_WORDS]
    if not words:
        return []
    matchers = [_matcher(word) for word in words]
    scores = {each.id: 0.0 for each in documents}
    counts = {each.id: 0 for each in documents}
    for word, matcher in zip(words, matchers, strict=True):
        weights = {}
        for name, title, text in documents:
            inside, named = _weight(matcher, word, text), min(_weight(matcher, word, title), 1)
            in_title = named * (1 + 1 / len(title.split()))
            if weight := inside / (inside + 0.5 + len(text) / 800) + in_title:
                weights[name] = weight
        rarity = log(1 + len(documents) / max(len(weights), 1))
        for name, weight in weights.items():
            scores[name] += weight * rarity
            counts[name] += 1
    most = max(counts.values(), default=0)
    found = [each for each in documents if counts[each.id] >= max(most, 1)]
    found.sort(key=lambda each: -scores[each.id])
    exact = [each for each in documents if is_id(each.id, query)]
    ranked = dict.fromkeys(exact + found)
    return [Hit(name, title, _pieces(text, matchers)) for name, title, text in ranked]
