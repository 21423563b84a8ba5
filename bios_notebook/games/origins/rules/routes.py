"""Where a Migrant can get to, and what stops it going elsewhere. Nothing here changes the state."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ....core.decisions import Reason
from ..board import ICE, OCEAN, Board, Edge
from ..kit import Kit
from ..state import Player, State
from ..terms import spoken

AMPHIBIOUS_MARITIME = 2
# A Hex with no terrain to bar the way.
_OPEN_GROUND = frozenset({None})


class Origin(NamedTuple):
    """Where a spread starts: a Migrant's Spot, or a City's Hex."""

    place: str
    is_city: bool = False

    def __str__(self) -> str:
        return f"City in {self.place}" if self.is_city else self.place

    @property
    def named(self) -> str:
        """The token, as a sentence names it."""
        return f"the {'City in' if self.is_city else 'Migrant on'} {self.place}"

    @property
    def thing(self) -> str:
        return f"{'hex' if self.is_city else 'spot'}:{self.place}"

    @property
    def fact(self) -> dict[str, str]:
        """Marks the origin on the table, when given among a step's facts."""
        return {"hex_from" if self.is_city else "spot_from": self.place}


@dataclass(slots=True)
class Route:
    """The Spots entered, how many are of the other realm, and whose Migrants it passes."""

    path: tuple[str, ...]
    foreign: int = 0
    rivals: frozenset[str] = frozenset()
    # Merfolk may pass a climate barrier, but then touch no land (C3c).
    barrier: bool = False


_START = Route(())


class Limit(NamedTuple):
    """How many Spots a spread may enter, the section that says so, and the cause in words."""

    spots: int
    rule: str
    cause: str


@lru_cache(maxsize=64)
def _by_energy(energy: int) -> Limit:
    return Limit(energy, "G6a", f"energy {energy}")


def limit(kit: Kit, player: Player) -> Limit:
    energy, maritime = player.stages["energy"], player.stages["maritime"]
    if kit.waterworld:
        return Limit(
            energy + maritime // 2, "K4c", f"energy {energy} plus half of maritime {maritime}"
        )
    if kit.legacy and energy == kit.tracks["energy"][0]:
        actions = kit.legacy.lineage(player.colour).actions
        return Limit(actions, "C6e", f"metabolism {actions}")
    return _by_energy(energy)


class Mover(NamedTuple):
    """A player's powers of movement. `refused` are the rivals who will not let it pass."""

    colour: str
    merfolk: bool
    reach: int
    maritime: int
    passes: frozenset[str | None]
    limit: Limit
    refused: frozenset[str] = frozenset()


def mover(kit: Kit, player: Player, refused: frozenset[str] = frozenset()) -> Mover:
    stages, far = player.stages, limit(kit, player)
    passes: frozenset[str | None] = _OPEN_GROUND
    for terrain, (track, stage) in kit.opened_by.items():
        if stages[track] >= stage:
            passes |= {terrain}
    return Mover(player.colour, player.merfolk, far.spots, stages["maritime"], passes, far, refused)


def unhindered(kit: Kit, who: Mover) -> Mover:
    """The same reach, with no regard for water, climate or rivals."""
    passes = _OPEN_GROUND.union(kit.opened_by)
    return who._replace(maritime=who.reach, passes=passes, refused=frozenset())


def is_home(state: State, who: Player, spot: str) -> bool:
    """Whether the Spot is Habitable for this realm, or the player can live in both (C6i)."""
    return state.board.spots[spot].land != who.merfolk or (
        who.amphibious and who.stages["maritime"] >= AMPHIBIOUS_MARITIME
    )


# The Spot entered, 1 if that is of the other realm, and each flank with its permanent terrain.
_Way = tuple[str, int, str, str | None, str, str | None]


@lru_cache(maxsize=16)
def _ways(board: Board, merfolk: bool) -> tuple[dict[str, list[_Way]], dict[str, list[_Way]]]:
    """The ways on from each Spot, and from a City in each Hex to its corners."""

    def way(to: str, left: str = "", right: str = "") -> _Way:
        foreign, terrain = int(board.spots[to].land == merfolk), board.permanent.get
        return to, foreign, left, terrain(left), right, terrain(right)

    return (
        {spot: [way(*edge) for edge in edges] for spot, edges in board.edges.items()},
        {name: [way(spot) for spot in corners] for name, corners in board.corners.items()},
    )


def explore(state: State, who: Mover, origin: Origin) -> Iterator[Route]:
    """Routes from the origin, shortest first, skipping any that an earlier one beats.

    Each is given as soon as it is found, since most callers want only the first that suits them.
    """
    climate, migrants = state.climate, state.migrants
    colour, merfolk, reach, maritime, passes, _, refused = who
    from_spot, from_city = _ways(state.board, merfolk)
    best: dict[str, list[Route]] = {} if origin.is_city else {origin.place: [_START]}
    queue = [_START]
    for route in queue:
        path, rivals = route.path, route.rivals
        if path:
            occupant = migrants.get(path[-1], colour)
            if occupant != colour:
                if occupant in refused:
                    continue
                rivals |= {occupant}
            ways = from_spot[path[-1]]
        else:
            ways = (from_city if origin.is_city else from_spot)[origin.place]
        goes_on = len(path) + 1 != reach
        for spot, is_foreign, left, left_terrain, right, right_terrain in ways:
            foreign = route.foreign + is_foreign
            if foreign > maritime:
                continue
            # An edge with hostile terrain on both flanks is a barrier (G6f).
            barrier = route.barrier or (
                climate.get(left, left_terrain) not in passes
                and climate.get(right, right_terrain) not in passes
            )
            if barrier and (foreign or not merfolk):
                continue
            for other in best.get(spot, ()):
                if other.foreign <= foreign and other.rivals <= rivals and other.barrier <= barrier:
                    break
            else:
                onward = Route((*path, spot), foreign, rivals, barrier)
                yield onward
                best.setdefault(spot, []).append(onward)
                if goes_on:
                    queue.append(onward)


def routes(state: State, who: Mover, origin: Origin) -> dict[str, Route]:
    """For each Spot in reach, the shortest of the routes that need the fewest consents."""
    found: dict[str, Route] = {}
    for route in explore(state, who, origin):
        known = found.get(route.path[-1])
        if known is None or len(route.rivals) < len(known.rivals):
            found[route.path[-1]] = route
    return found


def distances(state: State, origin: Origin) -> Mapping[str, int]:
    """How many Spots must be entered to get to each Spot, whatever lies between. Nearest first."""
    return _distances(state.board, origin)


@lru_cache(maxsize=512)
def _distances(board: Board, origin: Origin) -> Mapping[str, int]:
    first = board.corners[origin.place] if origin.is_city else (origin.place,)
    found = dict.fromkeys(first, int(origin.is_city))
    queue = deque(first)
    while queue:
        spot = queue.popleft()
        for edge in board.edges[spot]:
            if edge.to not in found:
                found[edge.to] = found[spot] + 1
                queue.append(edge.to)
    return found


def overcrowded(state: State, player: Player, spot: str, leaving: str | None = None) -> list[str]:
    """The Hexes that one more Migrant on the Spot would put over the player's Footprint."""
    board, footprint, hexes = state.board, player.stages["footprint"], []
    for name in board.touching[spot]:
        if state.population(name) + 1 - (leaving in board.corners[name]) > footprint:
            hexes.append(name)
    return hexes


class Obstacles:
    """Explains why Spots are out of reach, by lifting one limit at a time."""

    def __init__(self, state: State, kit: Kit, who: Mover, origin: Origin) -> None:
        self._state, self._kit, self._who, self._origin = state, kit, who, origin
        self._routes: dict[Mover, dict[str, Route]] = {}

    def _route(self, who: Mover, spot: str) -> Route | None:
        if who not in self._routes:
            self._routes[who] = {}
            for route in explore(self._state, who, self._origin):
                known = self._routes[who].get(route.path[-1])
                if known is None or route.foreign < known.foreign:
                    self._routes[who][route.path[-1]] = route
        return self._routes[who].get(spot)

    def reasons(self, spot: str) -> Iterator[Reason]:
        who = self._who
        away = distances(self._state, self._origin)[spot]
        if away > who.reach:
            told = "{spot} is {away:Spot} away, and {cause} reaches only {reach}."
            reach, section, cause = who.limit
            yield Reason(section, told, spot=spot, away=away, cause=cause, reach=reach)
        elif self._route(who._replace(refused=frozenset()), spot):
            told = "The way leads past a Migrant of {rivals:or}, who has refused consent."
            yield Reason("G6d", told, rivals=tuple(sorted(who.refused)))
        else:
            free = unhindered(self._kit, who)
            route = self._route(free._replace(passes=who.passes), spot) or self._route(free, spot)
            assert route
            yield from self._along(route)

    def _along(self, route: Route) -> Iterator[Reason]:
        state, who, origin = self._state, self._who, self._origin
        if route.foreign > who.maritime:
            yield Reason(
                "C3b" if who.merfolk else "G6b",
                "The way there enters {count} {realm} Spot{s}, and maritime {maritime} "
                "allows {maritime}.",
                count=route.foreign,
                realm="land" if who.merfolk else "water",
                s="" if route.foreign == 1 else "s",
                maritime=who.maritime,
            )
        path = route.path if origin.is_city else (origin.place, *route.path)
        for here, there in pairwise(path):
            edge = next(edge for edge in state.board.edges[here] if edge.to == there)
            if who.passes.isdisjoint(map(state.terrain, (edge.left, edge.right))):
                yield self._barrier(here, edge)
                if ICE in (edge.left, edge.right):
                    yield Reason("B3h", "Permanent ice lies all along the north of the map.")
                elif OCEAN in (edge.left, edge.right):
                    yield Reason("G6h", "Beyond the map's rim, everything counts as ocean.")
                return

    def _barrier(self, here: str, edge: Edge) -> Reason:
        state = self._state
        flanks = {name: state.terrain(name) or "" for name in (edge.left, edge.right)}
        keys = [self._kit.opened_by[terrain] for terrain in flanks.values()]
        return Reason(
            "C3c" if self._who.merfolk else "G6f",
            "The edge from {here} to {there} runs between {flanks}, and neither is Habitable. "
            "It opens with {keys:or}.",
            here=here,
            there=edge.to,
            flanks=tuple(
                f"{name} ({terrain})" if name in state.board.hexes else name
                for name, terrain in flanks.items()
            ),
            keys=tuple(dict.fromkeys(f"{spoken(track)} {stage}" for track, stage in keys)),
        )
