"""What places on the map are worth to one player."""

from functools import cached_property
from math import hypot
from typing import NamedTuple

from ....core.decisions import allowed
from ....core.hexes import on_page
from ..notation import TRANSACTIONS, Icon
from ..rules import departures, routes
from ..rules.footprint import hexes_of, starving_hexes
from ..rules.routes import Origin, Route
from ..rules.targets import Target
from ..rules.urbanize import KINDS, Site, occupied, sites, why_unusable
from ..state import Play
from .appraisal import Appraisal

_STARVING = 1.5
_MIGRANTS_WANTED = 4
_ORIGINS_SEARCHED = 3


class Move(NamedTuple):
    worth: float
    new: bool


class Geography:
    def __init__(self, appraisal: Appraisal) -> None:
        self.value = appraisal
        self.kit, self.state, self.player = appraisal.kit, appraisal.state, appraisal.player
        # The rules' checks take a Play, and only read it.
        self.play: Play = Play(self.state, self.kit, record=False)
        self._hexes: dict[str, float] = {}
        self._spots: dict[str, float] = {}

    @cached_property
    def _verbs(self) -> set[str]:
        player = self.player
        rows = (row for row in player.rows if row not in player.dissidents)
        return {o.value.action.verb for row in rows for o in self.kit.row(row, player.ruling)}

    @cached_property
    def _kinds(self) -> set[str]:
        return {kind for verb in self._verbs for kind in KINDS.get(verb, ())}

    @cached_property
    def _held(self) -> set[str]:
        return set(occupied(self.state, self.player))

    @cached_property
    def starving(self) -> set[str]:
        return set(starving_hexes(self.state, self.player))

    def _hex(self, name: str) -> float:
        """The Hex as the site of a future City."""
        if name not in self._hexes:
            free = [] if name in self.state.cities else sites(self.state, [name])
            usable = [
                s for s in free if allowed(why_unusable(self.kit, self.state, self.player, s))
            ]
            ready = any(site.resource.kind in self._kinds for site in usable)
            self._hexes[name] = 0.55 if ready else 0.08 * bool(usable)
        return self._hexes[name]

    @cached_property
    def _rival_points(self) -> list[tuple[float, float]]:
        if not self.kit.advanced or self._verbs.isdisjoint(TRANSACTIONS):
            return []
        state, colour = self.state, self.player.colour
        spots = [s for s, owner in state.migrants.items() if owner != colour]
        hexes = [h for h, city in state.cities.items() if city.owner != colour]
        points = [state.board.spots[s].points[0] for s in spots]
        return [on_page(point, 1) for point in points + [state.board.hexes[h].at for h in hexes]]

    def _nearness(self, spot: str) -> float:
        """The pull of rivals, for a player with a transaction to make."""
        if not self._rival_points:
            return 0.0
        x, y = on_page(self.state.board.spots[spot].points[0], 1)
        away = min(hypot(x - rx, y - ry) for rx, ry in self._rival_points)
        return max(0.45 - 0.04 * away, 0.0)

    def spot(self, spot: str) -> float:
        if spot not in self._spots:
            hexes = [self._hex(name) for name in self.state.board.touching[spot]]
            self._spots[spot] = max(hexes) + 0.1 * sum(hexes) + self._nearness(spot)
        return self._spots[spot]

    def arrival(self, spot: str, leaving: str | None = None) -> float:
        """A Migrant put on the Spot, with the starvation that it would cause."""
        if not routes.is_home(self.state, self.player, spot):
            return -1.0
        starves = bool(routes.overcrowded(self.state, self.player, spot, leaving))
        return self.spot(spot) - starves * (_STARVING + self.value.chaos)

    def token(self, token: Origin) -> float:
        """What losing the token would cost."""
        relief = _STARVING * len(self.starving.intersection(hexes_of(self.state, token)))
        if not token.is_city:
            return self.spot(token.place) - relief
        fast = self.state.resource_of(token.place).kind in departures.BLITZKRIEG_CITIES
        return 1.0 + self.value.city + 0.1 * fast - relief

    @cached_property
    def _newcomer(self) -> float:
        """What one more Migrant is worth, before its Spot is counted."""
        waiting = sum(self.spot(s) > 0.5 for s in self.state.migrants_of(self.player))
        extra = len(self.state.migrants_of(self.player)) - _MIGRANTS_WANTED
        return 0.1 - 0.22 * waiting - 0.15 * max(extra, 0)

    def routes_from(self, origin: Origin) -> dict[str, Route]:
        player = self.player
        return departures.destinations(self.play, player, routes.mover(self.kit, player), origin)

    def moves(self, origin: Origin) -> list[Move]:
        """The best spread from the origin, for a new Migrant and for the one there."""
        state, player = self.state, self.player
        found = self.routes_from(origin)
        open_spots = sorted((s for s in found if not found[s].rivals), key=self.spot, reverse=True)
        best = []
        for new in (True, False):
            if open_spots and allowed(departures.why_not_figure(state, player, origin, new)):
                leaving = None if new else origin.place
                fed = (s for s in open_spots if self.arrival(s, leaving) >= 0)
                worth = self.arrival(next(fed, open_spots[0]), leaving)
                best.append(Move(worth + (self._newcomer if new else -self.token(origin)), new))
        return best

    @cached_property
    def _shortlist(self) -> list[Origin]:
        """The origins worth a search: the worst placed token, and others in rotation."""
        state, player = self.state, self.player
        origins = (option.value for option in departures.origin_options(state, player))
        ready = [o for o in origins if allowed(departures.why_not_launch(state, player, o))]
        if len(ready) <= _ORIGINS_SEARCHED:
            return ready
        worst = min(ready, key=lambda origin: (origin.is_city, self.token(origin)))
        ready.remove(worst)
        start = state.turn // len(state.players) * 2 % len(ready)
        return [worst, *(ready * 2)[start : start + _ORIGINS_SEARCHED - 1]]

    def origin(self, origin: Origin) -> float:
        moves = self.moves(origin) if origin in self._shortlist else []
        return max((move.worth for move in moves), default=-9.0)

    @cached_property
    def best_spread(self) -> float:
        return max(map(self.origin, self._shortlist), default=-9.0)

    def site(self, site: Site) -> float:
        state, player = self.state, self.player
        if site.hex in state.cities:
            return 0.0
        kind = site.resource.kind
        wanted = 0.15 * (kind not in state.city_kinds(player)) * self.kit.advanced
        exposed = 0.1 * bool(state.board.hexes[site.hex].ring)
        starves = site.hex in self.starving
        return (self.value.city if player.cuboids else -1) + wanted - exposed - _STARVING * starves

    def best_site(self, icon: Icon) -> float:
        near = sites(self.state, sorted(self._held), icon)
        usable = (s for s in near if allowed(why_unusable(self.kit, self.state, self.player, s)))
        return max(map(self.site, usable), default=0.0)

    def target(self, verb: str, target: Target, lead: int, bombs: bool) -> float:
        state, value, token = self.state, self.value, target.token
        rival = state.players[target.owner]
        harm = -1.0 if self.kit.cooperative else 1 / len(state.rivals(self.player))
        if verb == "trade":
            return value.negotiation(rival) - 0.3 * harm
        if lead <= 0 and not bombs:
            return -value.chaos + (0.4 * harm if lead == 0 else 0)
        damage = harm * (0.9 * token.is_city + (0.1 if verb == "preach" else 0.6))
        if lead <= 0:
            return damage
        if token.is_city:
            starves = state.population(token.place) > self.player.stages["footprint"]
            return damage + value.city - starves * (0.3 + value.chaos)
        starves = bool(routes.overcrowded(state, self.player, token.place, token.place))
        return damage + 0.05 - starves * value.chaos

    def chit(self, name: str) -> float:
        """Changing the climate of a Hex: it wrecks any City there, and closes or opens a site."""
        state = self.state
        if name in state.cities:
            theirs = state.cities[name].owner != self.player.colour and not self.kit.allied
            return 2.0 if theirs else -3.0
        opens = (name in state.climate) != self.player.merfolk
        return 0.3 * (name in self._held) * (1 if opens else -1)
