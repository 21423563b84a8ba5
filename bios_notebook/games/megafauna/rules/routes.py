"""How far a Creeple can disperse, on foot and by raft."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ....core.decisions import Reason
from ..kit import Kit
from ..species import Species
from ..state import State
from . import ecology, readings

_ANY_DISTANCE = 99


class Leg(NamedTuple):
    """One Biome entered. `raft` is the way that the Wind blew it there, if it did."""

    biome: str
    cost: int
    raft: str = ""


class Route(NamedTuple):
    cost: int
    start: str
    legs: tuple[Leg, ...] = ()


# Looking one up is quicker than making it.
_leg = lru_cache(maxsize=1024)(Leg)


def entry_cost(kit: Kit, state: State, species: Species, biome: str) -> int | None:
    kind = ecology.terrain(kit, state, biome)
    diving = kind == "bloom" and species.has_tool_for("swimmer")
    return kit.terrain[kind].entry.get("swimmer" if diving else species.shape)


def _rafts(kit: Kit, state: State, species: Species, here: str) -> Iterator[Leg]:
    world = state.world
    for way in readings.winds(kit, state, world.latitude[here]):
        if landing := world.landings.get((here, way)):
            cost = kit.raft_cost[species.shape] + (entry_cost(kit, state, species, landing) or 0)
            yield _leg(landing, cost, way)
            # Only a raft going west meets an east coast, where the shelves are.
            shelf = world.shelves.get(landing) if way == "west" else None
            if shelf and entry_cost(kit, state, species, shelf):
                yield _leg(shelf, cost, way)


def reach(
    kit: Kit, state: State, species: Species, starts: Iterable[str], points: int | None = None
) -> dict[str, Route]:
    """The cheapest route to each Biome within so many DP, by default the Species' own."""
    points = species.dispersal_points if points is None else points
    # Each entry is a Route's fields, and where it ends. Most never need to become one.
    frontier: list[tuple[int, str, tuple[Leg, ...], str]] = [(0, s, (), s) for s in starts]
    heapify(frontier)
    routes: dict[str, Route] = {}
    while frontier:
        spent, start, legs, here = heappop(frontier)
        if here in routes:
            continue
        routes[here] = Route(spent, start, legs)
        if (left := points - spent) <= 0:
            continue
        for biome in state.world.adjoining[here]:
            cost = biome not in routes and entry_cost(kit, state, species, biome)
            if cost and cost <= left:
                heappush(frontier, (spent + cost, start, (*legs, _leg(biome, cost)), biome))
        if kit.raft_cost[species.shape] <= left:
            for leg in _rafts(kit, state, species, here):
                if leg.cost <= left:
                    heappush(frontier, (spent + leg.cost, start, (*legs, leg), leg.biome))
    return routes


def mothers(state: State, species: Species) -> list[str]:
    return [creeple.biome for creeple in state.creeples_of(species)]


def why_too_far(
    kit: Kit, state: State, species: Species, starts: Iterable[str], biome: str
) -> Reason:
    """For a Biome that `reach` leaves out."""
    if entry_cost(kit, state, species, biome) is None:
        return Reason("F3b", "Only a swimmer enters an Offshore, and only if it has a bloom.")
    route = reach(kit, state, species, starts, _ANY_DISTANCE).get(biome)
    if not route:
        return Reason(
            readings.wind_rule(kit, state),
            "No raft gets to {biome}: the Wind must blow along one Latitude, from Coast to Coast.",
            biome=biome,
        )
    raft = any(leg.raft for leg in route.legs)
    return Reason(
        "F5" if raft else "F2a",
        "The cheapest way to {biome}{how} takes {cost} DP, and the {name} has {points}. "
        "Each size and each blue Organ gives 1.",
        biome=biome,
        how=f", with a raft for {kit.raft_cost[species.shape]}," if raft else "",
        cost=route.cost,
        name=species.name,
        points=species.dispersal_points,
    )
