"""Where a Migrant can get to, by which way, and why not elsewhere."""

from collections.abc import Iterator
from itertools import chain, pairwise

from ....core.decisions import Option, Reason, allowed
from ..kit import Kit
from ..state import Player, State, in_bondage
from .terrain import (
    GROUNDS,
    PASSED_WITH,
    WATER,
    can_live_on,
    ground_of,
    lacks,
    why_uninhabitable,
)
from .ways import Powers, Route, Ways, recall, search, ways_of


class Traveller:
    """One player's powers of movement, as things stand."""

    __slots__ = ("_ways", "flies", "kit", "player", "state")

    def __init__(self, kit: Kit, state: State, player: Player) -> None:
        self.kit, self.state, self.player = kit, state, player
        self.flies = player.has(kit, "air force") and state.has_oil(kit, player)
        key = (state.climate, self.flies, player.master, *player.stages.values())
        self._ways: Ways = kit.ways.get(key) or kit.ways.setdefault(key, self._survey())

    @property
    def range(self) -> int:
        if self.player.master:
            return 0
        if self.player.has(self.kit, "missiles"):
            return len(self.kit.map.spots)
        return self.kit.numbers["air_range" if self.flies else "range"]

    def _survey(self) -> Ways:
        """Only the kind of a step or a stop matters, so each kind is checked once."""
        steps = tuple(
            (strait, now, self._cost(now))
            for strait in (False, True)
            for now in GROUNDS
            if allowed(self._why_no_step("", strait, now))
        )
        kit, player = self.kit, self.player
        stops = tuple(n for n in GROUNDS if self._blockades(n) or can_live_on(kit, player, n))
        return ways_of(kit.map, self.state.climate, Powers(self.range, self.flies, steps, stops))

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
        slow = now == "sea" and not self.player.has(self.kit, "blockade")
        return self.kit.numbers["colonial_sea_cost"] if slow else 1

    def _blockades(self, now: str) -> bool:
        return now in WATER and self.player.has(self.kit, "blockade")

    def _why_no_passing(self, spot: str) -> Iterator[Reason]:
        if ("leapfrog", spot) in self.state.progress.refused and (owner := self.rival_on(spot)):
            told = "{other} has refused passage over {spot} in this phase."
            yield Reason("faq:19", told, other=owner.colour, spot=spot)

    def why_no_stop(self, spot: str) -> Iterator[Reason]:
        kit, state, player = self.kit, self.state, self.player
        if not self._blockades(ground_of(kit, state, spot)):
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
        way = [ground_of(self.kit, self.state, spot) for spot in path[1:]]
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

    def destinations(self, start: str) -> list[Option[Route]]:
        """An option for each of the best ways to the spots where a move can end."""
        ways, migrants = self._ways, self.state.migrants
        # Routes round the whole world are too bulky to keep.
        find = recall if ways.range < len(ways.steps) else search
        found = find(ways, start)
        rivals: list[str] = []
        friends: dict[str, tuple[()]] = {}
        for spot in migrants:
            if spot in found and self.rival_on(spot):
                rivals.append(spot)
            elif spot in found:
                friends[spot] = ()
        if rivals:
            barred = tuple(spot for spot in rivals if not allowed(self._why_no_passing(spot)))
            found = find(ways, start, tuple(sorted(rivals)), barred)
        # No move ends on the player's own Migrant, a master's or a slave's.
        return list(chain.from_iterable({**found, **friends}.values()))

    def routes(self, start: str) -> list[Route]:
        return [each.value for each in self.destinations(start)]

    def can_move(self, start: str) -> bool:
        ways, state = self._ways, self.state
        # One step to a vacant spot nearly always settles it.
        if ("leapfrog", start) not in state.progress.refused:
            for to, _, _ in ways.steps[start]:
                if to in ways.stops and to not in state.migrants:
                    return True
        return bool(self.destinations(start))
