"""Which rival tokens a transaction can reach, and how. Nothing here changes the state."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Option, Reason, allowed
from ..state import Play, Player, State
from . import routes
from .departures import origin_options, why_not_launch
from .routes import Origin, Route

MISSILE_MARITIME = 8
NUCLEAR_ENERGY = 8
ATTACKS = ("preach", "war", "enslave")
_LEADS = {
    "preach": ("J3b", "Mysticism"),
    "war": ("J3c", "metallurgy"),
    "enslave": ("J3d", "Urbanization"),
}


class Target(NamedTuple):
    token: Origin
    owner: str

    def __str__(self) -> str:
        kind = "City in" if self.token.is_city else "Migrant on"
        return f"{self.owner} {kind} {self.token.place}"


def strength(state: State, player: Player, verb: str) -> int:
    if verb == "war":
        return player.stages["metallurgy"]
    return player.mysticism if verb == "preach" else state.urbanization(player)


def armor(state: State, attacker: Player, defender: Player) -> int:
    """Who wins a war at equal metallurgy: 1 for the attacker, -1 for the defender, or 0 (C6g)."""
    if state.epoch > 1 or attacker.stages["metallurgy"] != defender.stages["metallurgy"]:
        return 0
    return (attacker.shape == "armored") - (defender.shape == "armored")


class Prospects:
    """One player's openings for one kind of transaction, at one moment.

    `edge` is strength that the player is about to gain, as by praying before preaching.
    """

    def __init__(
        self,
        play: Play,
        player: Player,
        verb: str,
        refused: frozenset[str] = frozenset(),
        edge: int = 0,
    ) -> None:
        self._play, self._state, self._player = play, play.state, player
        self._verb, self._edge = verb, edge
        self._mover = routes.mover(play.kit, player, refused)
        self._reach: dict[Origin, dict[str, Route]] = {}
        self.origins = origin_options(play.state, player)
        self.targets = [
            Target(option.value, rival.colour)
            for rival in play.state.rivals(player)
            for option in origin_options(play.state, rival)
        ]

    def options(self) -> list[Option[Target]]:
        return [Option(str(target), target, target.token.thing) for target in self.targets]

    def lead(self, target: Target) -> int:
        state, verb = self._state, self._verb
        rival = state.players[target.owner]
        edge = self._edge + (armor(state, self._player, rival) if verb == "war" else 0)
        return strength(state, self._player, verb) + edge - strength(state, rival, verb)

    def _goals(self, target: Target) -> tuple[str, ...]:
        token = target.token
        return self._state.board.corners[token.place] if token.is_city else (token.place,)

    def is_siege(self, target: Target) -> bool:
        return target.token.is_city and self._verb != "trade"

    def _starts_beside(self, target: Target) -> bool:
        return self.is_siege(target) and not self._play.kit.cooperative

    def _not_beside(self) -> Reason:
        told = "A siege starts from a Migrant that is already on a corner of the City's Hex."
        return Reason(_LEADS[self._verb][0], told)

    def route(self, origin: Origin, target: Target) -> Route | None:
        """The way from the origin to the target that needs the fewest consents."""
        goals = self._goals(target)
        if target.token.is_city and not origin.is_city and origin.place in goals:
            return Route(())
        if self._starts_beside(target):
            return None
        if origin not in self._reach:
            self._reach[origin] = routes.routes(self._state, self._mover, origin)
        ways = []
        for goal in goals:
            if route := self._reach[origin].get(goal):
                # A third party on the last Spot must consent too.
                others = {self._state.migrants.get(goal)} - {None, target.owner, self._mover.colour}
                rivals = route.rivals.union(filter(None, others))
                ways.append(Route(route.path, route.foreign, rivals, route.barrier))
        open_ways = [way for way in ways if way.rivals.isdisjoint(self._mover.refused)]
        return min(open_ways, key=lambda way: (len(way.rivals), len(way.path)), default=None)

    def why_not_origin(self, origin: Origin, target: Target) -> Iterator[Reason]:
        yield from why_not_launch(self._state, self._player, origin)
        if self.route(origin, target):
            return
        if self._starts_beside(target):
            yield self._not_beside()
        else:
            told = "No open route from {origin} gets there within {cause}."
            yield Reason("J3", told, origin=origin.place, cause=self._mover.limit.cause)

    def _why_too_weak(self, target: Target) -> Iterator[Reason]:
        if self.lead(target) <= 0:
            section, measure = _LEADS[self._verb]
            mine = strength(self._state, self._player, self._verb)
            told = "It takes more {measure} than {rival} has: {who} has {mine} against {theirs}."
            yield Reason(
                section,
                told,
                measure=measure,
                rival=target.owner,
                who=self._player.colour,
                mine=mine,
                theirs=strength(self._state, self._state.players[target.owner], self._verb),
            )

    def why_not_march(self, target: Target) -> Iterator[Reason]:
        """What stops the player from sending a Migrant against the target."""
        if self.is_siege(target) or self._verb in ("preach", "enslave"):
            yield from self._why_too_weak(target)
        if self.is_siege(target) and not self._player.cuboids:
            told = "{who} has no cuboid left to take a City with."
            yield Reason("B9c", told, who=self._player.colour)
        origins = [option.value for option in self.origins]
        if not any(allowed(self.why_not_origin(origin, target)) for origin in origins):
            near = [origin for origin in origins if self.route(origin, target)]
            if near:
                yield from self.why_not_origin(near[0], target)
            elif self._starts_beside(target):
                yield self._not_beside()
            else:
                told = "No token of {who}'s has an open route there, within {cause}."
                yield Reason("J3", told, who=self._player.colour, cause=self._mover.limit.cause)

    def can_bomb(self, target: Target) -> bool:
        """Missiles waive the distance, and nuclear weapons the lead in metallurgy."""
        stages, state, token = self._player.stages, self._state, target.token
        missiles = stages["maritime"] >= MISSILE_MARITIME
        nuclear = stages["energy"] >= NUCLEAR_ENERGY
        if self._verb != "war" or not (missiles or nuclear):
            return False
        hexes = [token.place] if token.is_city else state.board.touching[token.place]
        beside = (spot for name in hexes for spot in state.board.corners[name])
        adjacent = any(state.migrants.get(spot) == self._player.colour for spot in beside)
        return (missiles and (nuclear or self.lead(target) > 0)) or (nuclear and adjacent)

    def why_not(self, target: Target) -> Iterator[Reason]:
        if not self.can_bomb(target):
            yield from self.why_not_march(target)

    def is_sure_win(self, target: Target) -> bool:
        """Whether an attack must succeed, with nobody able to bar the way (C9d)."""
        if self.can_bomb(target):
            return True
        if self.lead(target) <= 0 or not allowed(self.why_not_march(target)):
            return False
        ready = (o.value for o in self.origins if allowed(self.why_not_origin(o.value, target)))
        return any(route and not route.rivals for route in (self.route(o, target) for o in ready))

    @property
    def has_sure_win(self) -> bool:
        return self._verb in ATTACKS and any(map(self.is_sure_win, self.targets))
