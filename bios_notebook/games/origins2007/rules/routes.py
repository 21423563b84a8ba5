"""Where a Migrant can get to, by which way, and why not elsewhere."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from ....core.decisions import Reason, allowed
from ..board import Board
from ..kit import Kit
from ..state import Player, State, in_bondage
from .terrain import PASSED_WITH, WATER, grounds, lacks, why_uninhabitable

Spots = tuple[str, ...]


class Route(NamedTuple):
    """`path` includes the start. `passed` are the spots whose owners must allow a leapfrog."""

    path: tuple[str, ...]
    cost: int = 0
    crossed: bool = False
    passed: tuple[str, ...] = ()

    @property
    def end(self) -> str:
        return self.path[-1]


def plain_paths(board: Board, start: str) -> dict[str, tuple[str, ...]]:
    """A shortest path to every spot, nearest first, whatever is in the way."""
    queue = [start]
    found: dict[str, tuple[str, ...]] = {start: (start,)}
    for spot in queue:
        for side in board.hexsides[spot]:
            if side.to not in found:
                found[side.to] = (*found[spot], side.to)
                queue.append(side.to)
    return found


class Traveller:
    """One player's powers of movement, as things stand."""

    def __init__(self, kit: Kit, state: State, player: Player) -> None:
        self.kit, self.state, self.player = kit, state, player
        self.flies = player.has(kit, "air force") and state.has_oil(kit, player)
        self.range = kit.numbers["air_range" if self.flies else "range"]
        if player.master:
            self.range = 0
        elif player.has(kit, "missiles"):
            self.range = len(kit.map.spots)
        self._sea_cost = 1 if player.has(kit, "blockade") else kit.numbers["colonial_sea_cost"]
        self._ground = grounds(kit.map, state.climate)
        self._steps = {(False, "land"): True}

    def rival_on(self, spot: str) -> Player | None:
        """Whoever has a Migrant there that this player could attack."""
        owner = self.state.players.get(self.state.migrants.get(spot, ""))
        friendly = owner is None or owner is self.player or in_bondage(owner, self.player)
        return None if friendly else owner

    def _why_no_step(self, to: str, strait: bool, now: str) -> Iterator[Reason]:
        if self.flies:
            return
        if strait:
            yield from lacks(self.kit, self.player, "rafts", "The strait to {spot}", spot=to)
        if now == "ice":
            yield Reason("11.0.6", "{spot} is under ice, which bars the way.", spot=to)
        elif now in PASSED_WITH:
            told = "{spot} is {now}. Passing it"
            yield from lacks(self.kit, self.player, PASSED_WITH[now], told, spot=to, now=now)

    def _cost(self, now: str) -> int:
        return self._sea_cost if now == "sea" else 1

    def _why_no_passing(self, spot: str) -> Iterator[Reason]:
        if ("leapfrog", spot) in self.state.progress.refused and (owner := self.rival_on(spot)):
            told = "{other} has refused passage over {spot} in this phase."
            yield Reason("faq:19", told, other=owner.colour, spot=spot)

    def why_no_stop(self, spot: str) -> Iterator[Reason]:
        kit, state, player = self.kit, self.state, self.player
        if not (player.has(kit, "blockade") and self._ground[spot] in WATER):
            yield from why_uninhabitable(kit, state, player, spot)
        if state.migrants.get(spot) == player.colour:
            told = "{who} has a Migrant on {spot}, and a spot holds one unit."
            yield Reason("faq:18", told, who=player.colour, spot=spot)
        elif spot in state.migrants and not self.rival_on(spot):
            told = "{other} is on {spot}, and master and slave never attack each other."
            yield Reason("14.2G", told, other=state.migrants[spot], spot=spot)

    def why_not_along(self, path: tuple[str, ...]) -> list[Reason]:
        """What is wrong with a path: where it ends, its length, or its first obstacle."""
        if reasons := list(self.why_no_stop(path[-1])):
            return reasons
        way = [self._ground[spot] for spot in path[1:]]
        obstacles = [
            reason
            for (start, to), now in zip(pairwise(path), way, strict=True)
            for reason in (
                *self._why_no_passing(start),
                *self._why_no_step(to, frozenset((start, to)) in self.kit.map.straits, now),
            )
        ]
        if obstacles and len(way) <= self.range:
            told = "No other way to {spot} is open within {who}'s range."
            return [obstacles[0], Reason("11.0.6", told, spot=path[-1], who=self.player.colour)]
        cost = len(way) if obstacles else sum(map(self._cost, way))
        told = "The direct way to {spot} takes {cost} movement, and a Migrant has {most}."
        return [Reason("11.0.6", told, spot=path[-1], cost=cost, most=self.range)]

    def _explore(self, start: str) -> Iterator[Route]:
        """Every route worth taking, those that need the fewest permissions first."""
        kit, state, beyond = self.kit, self.state, self.range + 1
        # The least cost so far to each spot: with no crossing, and by any way.
        dry: dict[str, int] = {}
        anyhow: dict[str, int] = {}
        heap: list[tuple[int, int, Spots, bool, Spots]] = [(0, 0, (start,), False, ())]
        while heap:
            _, spent, path, crossed, passed = heappop(heap)
            here = path[-1]
            if spent >= (anyhow if crossed else dry).get(here, beyond):
                continue
            anyhow[here] = min(spent, anyhow.get(here, beyond))
            if not crossed:
                dry[here] = spent
            yield Route(path, spent, crossed, passed)
            if here in state.migrants and self.rival_on(here) and not self.flies:
                if not allowed(self._why_no_passing(here)):
                    continue
                passed += (here,)
            for to, strait in kit.map.hexsides[here]:
                if spent >= dry.get(to, beyond):
                    continue
                now = self._ground[to]
                cost = spent + self._cost(now)
                if cost < beyond and to not in path and self._can_step(to, strait, now):
                    wet = crossed or (not self.flies and (strait or now in WATER))
                    heappush(heap, (len(passed), cost, (*path, to), wet, passed))

    def _can_step(self, to: str, strait: bool, now: str) -> bool:
        """Only the kind of step matters, so each kind is checked once."""
        if (strait, now) not in self._steps:
            self._steps[strait, now] = allowed(self._why_no_step(to, strait, now))
        return self._steps[strait, now]

    def can_move(self, start: str) -> bool:
        return any(self._can_stop(route.end) for route in self._explore(start))

    def _can_stop(self, spot: str) -> bool:
        """`why_no_stop`, with the commonest cases settled first."""
        owner = self.state.migrants.get(spot)
        if owner is None and self._ground[spot] == "land":
            return True
        return owner != self.player.colour and allowed(self.why_no_stop(spot))

    def routes(self, start: str) -> list[Route]:
        """The best way to each spot where a move can end.

        An attack has a second, if leapfrogging more Migrants would spare it a crossing.
        """
        best: dict[str, list[Route]] = {}
        for route in self._explore(start):
            end = route.end
            if end not in best:
                best[end] = [route] if self._can_stop(end) else []
                continue
            ways = best[end]
            if ways and ways[-1].crossed and not route.crossed and self.rival_on(end):
                ways[:] = [way for way in ways if len(way.passed) < len(route.passed)] + [route]
        return [route for ways in best.values() for route in ways]
