"""Searching the map for routes. What a Migrant may do is settled in `routes`, and given here."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from ....core.decisions import Option
from ....core.sentences import listed
from ..board import Board
from .terrain import WATER, grounds

Spots = tuple[str, ...]


class Route(NamedTuple):
    """`path` includes the start. `passed` are the spots whose owners must allow a leapfrog."""

    path: Spots
    cost: int = 0
    crossed: bool = False
    passed: Spots = ()

    @property
    def end(self) -> str:
        return self.path[-1]


class Powers(NamedTuple):
    """All that tells one player's Migrants from another's on an empty map."""

    range: int
    flies: bool
    # Each kind of step that is open: whether it is over a strait, its ground, and its cost.
    steps: tuple[tuple[bool, str, int], ...]
    # The grounds on which a move may end.
    stops: tuple[str, ...]


class Ways:
    """The map under one climate, as a Migrant with some powers finds it."""

    def __init__(self, board: Board, climate: tuple[str, ...], powers: Powers) -> None:
        self.range, self.flies = powers.range, powers.flies
        ground = grounds(board, climate)
        costs = {(strait, now): cost for strait, now, cost in powers.steps}
        # From each spot: where a step leads, what it costs, and whether it is a crossing.
        self.steps = {
            spot: tuple(
                (to, cost, not self.flies and (strait or ground[to] in WATER))
                for to, strait in sides
                if (cost := costs.get((strait, ground[to]))) is not None and cost <= self.range
            )
            for spot, sides in board.hexsides.items()
        }
        self.stops = frozenset(spot for spot, now in ground.items() if now in powers.stops)


ways_of = lru_cache(maxsize=128)(Ways)


@lru_cache(maxsize=16)
def plain_paths(board: Board, start: str) -> Mapping[str, Spots]:
    """A shortest path to every spot, nearest first, whatever is in the way."""
    queue = [start]
    found: dict[str, Spots] = {start: (start,)}
    for spot in queue:
        for side in board.hexsides[spot]:
            if side.to not in found:
                found[side.to] = (*found[spot], side.to)
                queue.append(side.to)
    return found


def _explore(
    ways: Ways, start: str, rivals: Spots, barred: Spots
) -> Iterator[tuple[Spots, int, bool, Spots]]:
    """The fields of every route worth taking, those that need the fewest permissions first."""
    steps, beyond = ways.steps, ways.range + 1
    # The least cost so far to each spot: with no crossing, and by any way.
    dry: dict[str, int] = {}
    anyhow: dict[str, int] = {}
    heap: list[tuple[int, int, Spots, bool, Spots]] = [(0, 0, (start,), False, ())]
    while heap:
        asked, spent, path, crossed, passed = heappop(heap)
        here = path[-1]
        if spent >= (anyhow if crossed else dry).get(here, beyond):
            continue
        if spent < anyhow.get(here, beyond):
            anyhow[here] = spent
        if not crossed:
            dry[here] = spent
        yield path, spent, crossed, passed
        if here in rivals and not ways.flies:
            if here in barred:
                continue
            asked, passed = asked + 1, (*passed, here)
        for to, cost, crossing in steps[here]:
            wet = crossed or crossing
            if spent + cost < (anyhow if wet else dry).get(to, beyond):
                heappush(heap, (asked, spent + cost, (*path, to), wet, passed))


def _option(route: Route, end: str, attacks: bool) -> Option[Route]:
    name = f"attack {end}" if attacks else end
    if route.passed:
        name += f", passing {listed(route.passed)}"
    return Option(name, route, f"spot:{end}", "faq:19" if attacks or route.passed else "")


def search(
    ways: Ways, start: str, rivals: Spots = (), barred: Spots = ()
) -> Mapping[str, tuple[Option[Route], ...]]:
    """Each spot in reach, with the best way to it if a move can end on its ground.

    An attack has a second, if leapfrogging more Migrants would spare it a crossing. `rivals` are
    the spots that could be attacked, and `barred` those of them over which passage is refused.
    """
    best: dict[str, tuple[Option[Route], ...]] = {}
    for path, cost, crossed, passed in _explore(ways, start, rivals, barred):
        end = path[-1]
        if end not in ways.stops:
            best[end] = ()
        elif end not in best:
            best[end] = (_option(Route(path, cost, crossed, passed), end, end in rivals),)
        elif end in rivals and best[end][-1].value.crossed and not crossed:
            shorter = [each for each in best[end] if len(each.value.passed) < len(passed)]
            best[end] = (*shorter, _option(Route(path, cost, crossed, passed), end, True))
    return best


recall = lru_cache(maxsize=1024)(search)
