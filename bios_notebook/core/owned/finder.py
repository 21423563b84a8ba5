"""Finding each labelled section in a book's text.

A label such as "G6." also appears in the contents and in cross-references. So every place
where it appears is scored, and the best choice that keeps the book's order wins. Headings
are placed first; clauses and glossary terms are then sought only where they belong.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from .labels import Label, Scheme
from .prose import Prose

_MOST_PLACES = 300
_SURE = 2


class _Place(NamedTuple):
    at: int
    score: float


class _Chain(NamedTuple):
    at: int
    score: float
    name: str
    before: "_Chain | None"


@dataclass(frozen=True)
class Finding:
    """`agreement` is the share of the headings found whose titles resemble the guide's."""

    passages: dict[str, str]
    agreement: float


def _in_order(choices: Iterable[tuple[str, list[_Place]]]) -> dict[str, int]:
    """At most one place for each name, in rising order, with the highest total score."""
    # Sorted by end, and each scores more than all that end earlier.
    best = [_Chain(-1, 0, "", None)]
    for name, places in choices:
        longer = []
        for at, score in places:
            before = best[bisect_left(best, at, key=lambda chain: chain.at) - 1]
            longer.append(_Chain(at, before.score + score, name, before))
        chains, best = sorted(best + longer, key=lambda chain: (chain.at, -chain.score)), []
        for chain in chains:
            if not best or chain.score > best[-1].score:
                best.append(chain)
    chosen, link = {}, best[-1]
    while link.before:
        chosen[link.name], link = link.at, link.before
    return chosen


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d]{3,}", text.casefold())} - {"the", "and"}


def _resemblance(prose: Prose, label: Label, at: int) -> float:
    """The share of our title's words that the book has just after the label."""
    ours = _stems(label.title)
    theirs = _stems(prose.text[at : at + len(label.title) + 30])
    return len(ours & theirs) / len(ours) if ours else 0


def _matches(prose: Prose, pattern: re.Pattern[str], start: int, end: int) -> Iterator[int]:
    found = pattern.finditer(prose.text, start, end)
    return (each.start() for each in islice(found, _MOST_PLACES))


def _heading_places(prose: Prose, label: Label) -> list[_Place]:
    places = []
    for at in _matches(prose, label.pattern, 0, len(prose.text)):
        signs, likeness = min(prose.opening(at), _SURE), _resemblance(prose, label, at)
        # A line that is too full to show a break still opens a heading with the right title.
        if signs == _SURE or (likeness >= 0.5 and (signs or prose.text[at - 1] == "\n")):
            # The later of two equals wins, because the contents come before the chapters.
            places.append(_Place(at, 1 + signs + likeness + at / len(prose.text) / 100))
    return places


def _inner_places(prose: Prose, label: Label, start: int, end: int) -> list[_Place]:
    places = []
    for at in _matches(prose, label.pattern, start, end):
        signs = prose.opening(at)
        if signs or (label.role == "clause" and prose.text[at - 1] == "\n"):
            places.append(_Place(at, 1 + signs + _resemblance(prose, label, at)))
    return places


def _openings(prose: Prose, pattern: re.Pattern[str], start: int = 0) -> list[int]:
    found = pattern.finditer(prose.text, start)
    return [each.start() for each in found if prose.opening(each.start()) >= _SURE]


def _clauses(
    prose: Prose, scheme: Scheme, headings: dict[str, int], end: int
) -> Iterator[dict[str, int]]:
    groups: dict[str, list[Label]] = {}
    parent = ""
    for label in scheme.labels:
        if label.role == "heading":
            parent = label.id
        elif label.role == "clause" and parent in headings:
            groups.setdefault(parent, []).append(label)
    bounds = sorted([*headings.values(), end])
    for parent, labels in groups.items():
        start = headings[parent] + 1
        stop = next((bound for bound in bounds if bound >= start), end)
        yield _in_order((each.id, _inner_places(prose, each, start, stop)) for each in labels)


def _terms(prose: Prose, scheme: Scheme, start: int) -> dict[str, int]:
    terms = [label for label in scheme.labels if label.role == "term"]
    terms.sort(key=lambda label: label.title.casefold())
    places = {each.id: _inner_places(prose, each, start, len(prose.text)) for each in terms}
    chosen = _in_order(places.items())
    # A glossary is only nearly alphabetical.
    for name in [name for name in places if name not in chosen]:
        free = [place for place in places[name] if place.at not in chosen.values()]
        if free:
            chosen[name] = max(free, key=lambda place: place.score).at
    return chosen


def find_sections(text: str, scheme: Scheme) -> Finding:
    prose = Prose(text)
    headings = {label.id: label for label in scheme.labels if label.role == "heading"}
    starts = _in_order((name, _heading_places(prose, each)) for name, each in headings.items())
    agreeing = sum(_resemblance(prose, headings[name], at) >= 0.5 for name, at in starts.items())
    agreement = agreeing / max(len(starts), 1)
    lines = {prose.line_at(at) for at in starts.values() if prose.line_at(at).count(" ")}

    last = max(starts.values(), default=0)
    glossary = _openings(prose, scheme.glossary, last)[:1] if scheme.glossary else []
    for clauses in list(_clauses(prose, scheme, starts, min([*glossary, len(prose.text)]))):
        starts |= clauses
    if glossary:
        starts |= _terms(prose, scheme, glossary[0])

    others = (at for pattern in scheme.ends for at in _openings(prose, pattern))
    bounds = sorted({*starts.values(), *glossary, *others, len(prose.text)})
    passages = {
        name: prose.passage(at, bounds[bisect_right(bounds, at)], lines)
        for name, at in starts.items()
    }
    return Finding(passages, agreement)
