"""Where can my Migrants go?"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .....core.decisions import Ask, Reason, allowed
from .....core.tutoring.replying import few, ids
from .....core.tutoring.tutor import Reply
from ... import odds
from ...kit import Kit
from ...rules.attack import strength
from ...rules.migration import birth_spots
from ...rules.routes import Traveller
from ...rules.terrain import PASSED_WITH, WATER, ground_of, why_uninhabitable
from ...rules.ways import Route, plain_paths
from ...state import Play, Player, Progress, State
from ..wording import CUT_SHORT, IDLE

_MIGRANTS_TOLD = 4
_SPOTS_TOLD = 3
_BIRTH = "11.0.5"


class Reach:
    """Where one Migrant can stop. A `newborn` one leaves no spot empty behind it."""

    def __init__(self, traveller: Traveller, start: str, newborn: bool) -> None:
        self.traveller, self.start, self.newborn = traveller, start, newborn
        routes = traveller.routes(start)
        self.ends = {route.end for route in routes}
        self.attacks = [route for route in routes if traveller.rival_on(route.end)]
        peaceful = [route for route in routes if route not in self.attacks]
        self.safe = [route for route in peaceful if self._is_fed(route.end)]
        self.risky = [route.end for route in peaceful if route not in self.safe]

    def _is_fed(self, end: str) -> bool:
        kit, state, player = self.traveller.kit, self.traveller.state, self.traveller.player
        stay = {s: who for s, who in state.migrants.items() if self.newborn or s != self.start}
        after = replace(state, migrants=stay | {end: player.colour})
        most = max(after.crowd(kit, name) for name in kit.map.touching[end])
        return most <= player.stages["footprint"] and ground_of(kit, state, end) not in WATER

    def summary(self, *, naming: bool) -> Reason:
        told = "A new Migrant from {start}" if self.newborn else "The Migrant on {start}"
        told += " has {count:spot} in reach, {safe} safe from starvation"
        told += ": {names}." if naming and self.safe else "."
        return Reason(
            _BIRTH if self.newborn else "11.0.6",
            told,
            start=self.start,
            count=len(self.ends),
            safe=len(self.safe),
            names=few((route.end for route in self.safe), 3),
        )

    def _offers(self, route: Route) -> int:
        board = self.traveller.kit.map
        return sum(bool(board.hexes[name].symbol) for name in board.touching[route.end])

    def details(self) -> Iterator[Reason]:
        """Those spots come first from which most could be domesticated."""
        board = self.traveller.kit.map
        for route in sorted(self.safe, key=self._offers, reverse=True)[:_SPOTS_TOLD]:
            hexes = (board.hexes[name] for name in board.touching[route.end])
            names = tuple(h.name + (f" ({h.symbol.name})" if h.symbol else "") for h in hexes)
            told = "On {spot} it would occupy {hexes}."
            told += " It needs leave to pass {passed}." * bool(route.passed)
            yield Reason("3.0H", told, spot=route.end, hexes=names, passed=route.passed)
        if self.risky:
            told = "Allowed, but at Footprint {fed} a unit would be Lost in Phase 7: {spots}."
            fed = self.traveller.player.stages["footprint"]
            yield Reason("13.0", told, fed=fed, spots=few(self.risky))


def _attacks(traveller: Traveller, reaches: list[Reach]) -> Iterator[Reason]:
    best: dict[str, tuple[int, int]] = {}
    for route in (route for reach in reaches for route in reach.attacks):
        rival = traveller.rival_on(route.end)
        assert rival
        fight = strength(traveller.kit, traveller.player, route), rival.stages["metallurgy"]
        best[route.end] = max(fight, best.get(route.end, fight))
    fights = (
        f"{spot} ({mine} against {theirs}: "
        f"{'a win' if mine > theirs else 'both Lost' if mine == theirs else 'a defeat'})"
        for spot, (mine, theirs) in best.items()
    )
    if best:
        told = "Stopping on a rival is an attack, which Metallurgy decides: {fights}."
        yield Reason("faq:19", told, fights=few(fights, 3))


def _barriers(traveller: Traveller, reaches: list[Reach]) -> Iterator[Reason]:
    kit, state, player = traveller.kit, traveller.state, traveller.player
    near = {
        spot
        for reach in reaches
        for spot, path in plain_paths(kit.map, reach.start).items()
        if len(path) - 1 <= traveller.range
    }
    grounds = Counter(ground_of(kit, state, spot) for spot in sorted(near))
    abilities = {now: PASSED_WITH[now] for now, _ in grounds.most_common() if now in PASSED_WITH}
    if any(side.strait for spot in near for side in kit.map.hexsides[spot]):
        abilities["a strait"] = "rafts"
    barred = [
        f"{now} (until {kit.abilities[ability].needs})"
        for now, ability in abilities.items()
        if not player.has(kit, ability)
    ]
    barred += ["ice"] * ("ice" in grounds)
    limitless = player.has(kit, "missiles")
    told = "A move has no limit." if limitless else "A move is up to {range} spots."
    if barred and not traveller.flies:
        told += " Within that distance, {who} cannot cross {barred:or}."
    yield Reason("11.0.6", told, range=traveller.range, who=player.colour, barred=tuple(barred))
    abroad = (odds.changes_continent(kit, r.start, end) for r in reaches for end in r.ends)
    if any(abroad) and not player.has_eye(kit):
        roll = odds.crossing(player)
        yield Reason(roll.rule, "{title}. On the die, {die}.", title=roll.title, die=roll.summary)


def _births(kit: Kit, state: State, player: Player) -> list[str]:
    spots = birth_spots(Play(state, kit, record=False), player)
    return [spot for spot in spots if allowed(why_uninhabitable(kit, state, player, spot))]


def _enslaved(kit: Kit, state: State, player: Player) -> Reply:
    traveller = Traveller(kit, state, player)
    spots = [spot for spot in _births(kit, state, player) if allowed(traveller.why_no_stop(spot))]
    never = Reason("faq:7", "{who} is enslaved, and slaves never move.", who=player.colour)
    told = "A new one may be placed only by a Metropolis of {master}'s"
    told += ": on {spots:or}." if spots else ", and no such spot is free."
    placed = Reason("14.2C", told, master=player.master, spots=few(spots))
    return Reply([never, placed], ids("spot", spots))


def journeys(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    player = state.players[seat]
    if player.master:
        return _enslaved(kit, state, player)
    if seat != state.seat:
        state = replace(state, progress=Progress())
    traveller, notes = Traveller(kit, state, player), []
    if ask and (ask.seat, ask.topic) == (seat, "destination"):
        reaches = [Reach(traveller, str(ask.facts["spot"]), ask.rule == _BIRTH)]
    else:
        moved = [spot for spot in state.migrants_of(player) if spot in state.progress.moved]
        fresh = [spot for spot in state.migrants_of(player) if spot not in moved]
        reaches = [Reach(traveller, spot, False) for spot in fresh]
        if moved:
            told = "A Migrant moves once a turn, so there is no second move from {spots:or}."
            notes.append(Reason("11.0.6", told, spots=few(moved)))
        if not fresh:
            told = "{who} has no Migrant that can move. Population Increase makes one"
            told += ", with a free move." if player.population else ", but that track is empty."
            notes.append(Reason(_BIRTH, told, who=seat))
            born = _births(kit, state, player) if player.population else []
            reaches = [Reach(traveller, spot, True) for spot in born]
    reaches.sort(key=lambda reach: -len(reach.safe))
    lines = [*notes, *(each.summary(naming=len(reaches) > 1) for each in reaches[:_MIGRANTS_TOLD])]
    if len(reaches) == 1:
        lines += reaches[0].details()
    elif rest := reaches[_MIGRANTS_TOLD:]:
        told = "That leaves out {count:starting spot}, with no wider choice."
        lines.append(Reason("11.0.6", told, count=len(rest)))
    lines += [*_attacks(traveller, reaches), *_barriers(traveller, reaches), CUT_SHORT]
    return Reply(lines, ids("spot", (route.end for reach in reaches for route in reach.safe)))
