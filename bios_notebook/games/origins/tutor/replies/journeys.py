"""Where can my Migrants go?"""

from collections import Counter
from collections.abc import Iterator

from .....core.decisions import Ask, Reason, allowed
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import departures, routes
from ...rules.routes import Obstacles, Origin
from ...state import Play, Player, State
from .wording import IDLE

_TOKENS_TOLD = 6
_SPOTS_TOLD = 5
_BLOCKS = {
    "B3b": "taken by your own Migrants",
    "G6d": "held by rivals",
    "G6a": "on water",
    "C3": "on land",
    "G6b": "across too much water",
    "C3b": "across too much land",
    "G6f": "behind Hexes that are not Habitable",
    "C3c": "behind Hexes that are not Habitable",
}


class Reach:
    """Where one token can spread. `asked` is the choice of destination, once it is waiting."""

    def __init__(self, play: Play, player: Player, origin: Origin, asked: Ask | None) -> None:
        self.play, self.player, self.origin = play, player, origin
        state = play.state
        self.mover = routes.mover(play.kit, player)
        self.routes = departures.destinations(play, player, self.mover, origin)
        self.spots = [option.name for option in asked.options] if asked else sorted(self.routes)
        # The Spot that each kind of figure leaves empty: none, for a new Migrant.
        if asked:
            figures = [str(asked.facts["leaving"]) or None]
        else:
            kinds = (
                n
                for n in (True, False)
                if allowed(departures.why_not_figure(state, player, origin, n))
            )
            figures = [None if new else origin.place for new in kinds]
        self.safe = {
            spot: fed[0]
            for spot in self.spots
            if routes.is_home(state, player, spot)
            and (fed := [f for f in figures if not routes.overcrowded(state, player, spot, f)])
        }
        self.only_moving = [s for s, left in self.safe.items() if left and None in figures]

    def blocks(self) -> Iterator[str]:
        """The section that rules out each other Spot within energy's reach."""
        play, state = self.play, self.play.state
        obstacles = Obstacles(state, play.kit, self.mover, self.origin)
        for spot, away in routes.distances(state, self.origin).items():
            if 0 < away <= self.mover.reach and spot not in self.spots:
                stop = next(departures.why_not_stop(play, self.player, spot), None)
                if not stop and spot in self.routes:
                    yield "G6d"
                elif reason := stop or next(obstacles.reasons(spot), None):
                    yield reason.rule

    def summary(self, *, naming: bool) -> Reason:
        told = "From {token}: {count:Spot} in reach, {safe} safe from starvation"
        told += ": {names}." if naming and self.safe else "."
        names = few(s + " (moving only)" * (s in self.only_moving) for s in self.safe)
        count, safe = len(self.spots), len(self.safe)
        return Reason("G6", told, token=self.origin.named, count=count, safe=safe, names=names)

    def details(self) -> Iterator[Reason]:
        touching, safe = self.play.state.board.touching, list(self.safe)
        for spot in safe[:_SPOTS_TOLD]:
            told = "On {spot} it would occupy {hexes}."
            if spot in self.only_moving:
                told += " That is safe only if this Migrant moves, not for a new one."
            if rivals := spot in self.routes and tuple(sorted(self.routes[spot].rivals)):
                told += " {rivals} must let it pass."
            yield Reason("G6", told, spot=spot, hexes=tuple(touching[spot]), rivals=rivals or ())
        if rest := safe[_SPOTS_TOLD:]:
            yield Reason("G6", "Also safe: {spots}.", spots=few(rest))
        if risky := [spot for spot in self.spots if spot not in self.safe]:
            told = "Allowed, but at Footprint {footprint} a token would be lost: {spots}."
            yield Reason("H1a", told, footprint=self.player.stages["footprint"], spots=few(risky))


def _limits(kit: Kit, player: Player, reaches: list[Reach]) -> Iterator[Reason]:
    told = "At {cause} a route enters up to {reach:Spot}. At maritime {maritime}, "
    told += "{maritime} of them may be " + ("land." if player.merfolk else "water.")
    reach, section, cause = routes.limit(kit, player)
    yield Reason(section, told, cause=cause, reach=reach, maritime=player.stages["maritime"])
    # With several tokens, a Spot that one of them can reach is not blocked.
    if len(reaches) == 1 and (found := Counter(reaches[0].blocks())):
        kinds = tuple(f"{n} {_BLOCKS.get(rule, 'shut off')}" for rule, n in found.most_common())
        section = "G6f" if "G6f" in found else found.most_common(1)[0][0]
        yield Reason(section, "The other Spots within that distance: {kinds}.", kinds=kinds)
    elif found := Counter(rule for reach in reaches for rule in reach.blocks()):
        kinds = tuple(
            dict.fromkeys(_BLOCKS.get(rule, "shut off") for rule, _ in found.most_common())
        )
        section = "G6f" if "G6f" in found else found.most_common(1)[0][0]
        yield Reason(section, "The other Spots within that distance are {kinds:or}.", kinds=kinds)


def _in_hand(ask: Ask | None, seat: str) -> Origin | None:
    if (
        not ask
        or ask.seat != seat
        or ask.rule != "G6"
        or ask.topic not in ("figure", "destination")
    ):
        return None
    city = ask.facts.get("hex_from")
    return Origin(str(city or ask.facts["spot_from"]), is_city=bool(city))


def journeys(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    play, player = Play(state, kit, record=False), state.players[seat]
    mover, chosen = routes.mover(kit, player), _in_hand(ask, seat)
    asked = ask if chosen and ask and ask.topic == "destination" else None
    reaches, stuck = [], []
    for origin in (
        [chosen] if chosen else [o.value for o in departures.origin_options(state, player)]
    ):
        if reason := next(departures.why_not_origin(play, player, mover, origin), None):
            stuck.append(
                line(reason.rule, f"No spread can start from {origin.named}.", reason.text)
            )
        else:
            reaches.append(Reach(play, player, origin, asked))
    reaches.sort(key=lambda reach: -len(reach.safe))
    if len(reaches) == 1:
        lines = [reaches[0].summary(naming=False), *reaches[0].details(), *stuck[:1]]
    else:
        told = [*(reach.summary(naming=True) for reach in reaches), *stuck]
        lines = told[:_TOKENS_TOLD]
        if rest := len(told) - len(lines):
            lines.append(
                Reason("G6", "That leaves out {rest:token}, with no wider choice.", rest=rest)
            )
        if reaches:
            told_of = "A Migrant occupies every Hex at its Spot. Pick an origin to have them named."
            lines.append(Reason("G6", told_of))
    lines += _limits(kit, player, reaches)
    if not chosen and state.tokens(player) and departures.is_trapped(play, player, mover):
        lines.insert(0, Reason("D4", "{who} is trapped, so a spread may be a diaspora.", who=seat))
    return Reply(lines, ids("spot", (spot for reach in reaches for spot in reach.safe)))
