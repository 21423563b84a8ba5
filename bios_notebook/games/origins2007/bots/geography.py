"""What spots are worth to one player's Migrants."""

from functools import cached_property
from math import dist

from ....core.decisions import allowed
from ..board import ANIMAL
from ..rules import terrain
from ..rules.ways import Route
from .appraisal import Appraisal


class Geography:
    def __init__(self, value: Appraisal) -> None:
        self.value, self.kit, self.state, self.player = value, value.kit, value.state, value.player
        self._hexes: dict[str, float] = {}

    def hex(self, name: str) -> float:
        """What the player could yet gain there."""
        if name not in self._hexes:
            kit, state = self.kit, self.state
            site = allowed(terrain.why_no_site(kit, state, self.player, name))
            free = site and name not in state.metropolises
            self._hexes[name] = 0.2 + 0.4 * self.value.attempt(name) if free else 0.0
        return self._hexes[name]

    @cached_property
    def pastures(self) -> list[str]:
        """The animals worth a journey, while the player has no Energy to enter a golden age."""
        if self.player.stages["energy"]:
            return []
        hexes = self.kit.map.hexes.values()
        animals = (each.name for each in hexes if each.symbol and each.symbol.kind == ANIMAL)
        return [name for name in animals if self.hex(name) > 1.0]

    @cached_property
    def is_lost(self) -> bool:
        return bool(self.pastures) and self.state.hexes_of(self.kit, self.player).isdisjoint(
            self.pastures
        )

    def starves(self, spot: str, leaving: str = "") -> bool:
        """Whether a Migrant would, once it has left the spot `leaving`."""
        kit, state, footprint = self.kit, self.state, self.player.stages["footprint"]
        return any(
            state.crowd(kit, name)
            + (spot not in state.migrants)
            - (leaving in kit.map.corners[name])
            > footprint
            for name in kit.map.touching[spot]
        )

    def spot(self, spot: str, leaving: str = "") -> float:
        kit, state, player = self.kit, self.state, self.player
        if not terrain.can_live_on(kit, player, terrain.ground_of(kit, state, spot)):
            return -5.0
        others = {
            name
            for each in state.migrants_of(player)
            if each not in (spot, leaving)
            for name in kit.map.touching[each]
        }
        worth = sum(self.hex(name) for name in kit.map.touching[spot] if name not in others)
        if self.is_lost:
            here = kit.map.hexes[kit.map.touching[spot][0]].at
            worth -= 0.15 * min(dist(here, kit.map.hexes[name].at) for name in self.pastures)
        return worth - 4.0 * self.starves(spot, leaving)

    def route(self, route: Route, newborn: bool) -> float:
        worth = self.spot(route.end, "" if newborn else route.path[0]) - 0.6 * len(route.passed)
        rival = self.state.players.get(self.state.migrants.get(route.end, ""))
        if rival and rival is not self.player:
            edge = self.player.stages["metallurgy"] - route.crossed - rival.stages["metallurgy"]
            worth += 0.3 if edge > 0 else -6.0
        return worth

    def elbow_room(self, spot: str) -> float:
        """How empty the land beside a spot is, which makes it a good place to be born."""
        board = self.kit.map
        near = {other for name in board.touching[spot] for other in board.adjacent[name]}
        return sum(self.hex(name) + 0.1 for name in near if not self.state.crowd(self.kit, name))
