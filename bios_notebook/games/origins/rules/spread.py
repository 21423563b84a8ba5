"""The spread Action: choosing a way, asking those on it, and going."""

from collections.abc import Callable, Iterable, Iterator

from ....core.decisions import Option, Reason, allowed, named
from ....core.play import Flow, rule
from ..notation import Icon
from ..state import Play, Player, State
from . import routes
from .departures import (
    can_simply_move,
    destinations,
    is_fresh,
    is_trapped,
    origin_options,
    why_not_figure,
    why_not_origin,
    why_not_stop,
)
from .diaspora import emigrate, havens
from .losses import city_options, migrant_options
from .routes import Mover, Obstacles, Origin, Route

CREATE = Option("create a new Migrant", True, rule="G5a")
MOVE = Option("move this Migrant", False, rule="G5b")
DIASPORA = Option("diaspora", None, rule="D4")


def _emigrants(play: Play, player: Player) -> list[Option[Origin]]:
    state = play.state
    cities = city_options(state, player) if player.pool else []
    return [
        option
        for option in migrant_options(state, player) or cities
        if not is_fresh(state, option.value) and havens(play, player, option.value, None)
    ]


def _why_no_diaspora(play: Play, player: Player, who: Mover) -> Iterator[Reason]:
    if not is_trapped(play, player, who):
        yield Reason("D4", "Diaspora is open only when no token can spread without starving.")
    elif not _emigrants(play, player):
        yield Reason("G5b", "No Migrant is left that has not moved this turn.")


def _may_emigrate(play: Play, player: Player, who: Mover) -> bool:
    return allowed(_why_no_diaspora(play, player, who))


def _starts(play: Play, player: Player, who: Mover) -> list[Origin]:
    """The tokens from which an ordinary spread can set out."""
    tokens = origin_options(play.state, player)
    return [o.value for o in tokens if allowed(why_not_origin(play, player, who, o.value))]


def why_not_spread(play: Play, player: Player, _icon: Icon) -> Iterator[Reason]:
    if can_simply_move(play.state, player):
        return
    who = routes.mover(play.kit, player)
    if not (_starts(play, player, who) or _may_emigrate(play, player, who)):
        for option in origin_options(play.state, player):
            for reason in why_not_origin(play, player, who, option.value):
                # Only G6g names the token itself.
                told = "{why}" if reason.rule == "G6g" else "{origin}: {why}"
                yield Reason(reason.rule, told, origin=option.name, why=reason.text)


@rule("G6d")
def refusing(play: Play, player: Player, route: Route) -> Flow[str | None]:
    """Ask each rival on the route for consent, and name the first to refuse."""
    if not route.rivals:
        return None
    for rival in play.state.rivals(player):
        if rival.colour in route.rivals:
            consents = yield from play.choose(
                rival.colour,
                "consent",
                "{mover} asks to pass {seat}'s Migrant on the way to {spot}. Does {seat} allow it?",
                [Option("allow", True), Option("refuse", False)],
                mover=player.colour,
                spot=route.path[-1],
                spot_route=route.path,
            )
            told = (
                "{seat} lets {mover} pass." if consents else "{seat} refuses to let {mover} pass."
            )
            play.cite("G6d", rival.colour, told, mover=player.colour)
            if not consents:
                return rival.colour
    return None


@rule("G6d")
def tries_again(play: Play, player: Player) -> Flow[bool]:
    """After a refusal, nobody is made to take some other route or target."""
    again = yield from play.choose(
        player.colour,
        "replan",
        "The way is barred. Does {seat} plan the Action again, or give it up?",
        [Option("plan again", True), Option("give up", False)],
    )
    play.say(player.colour, "{seat} plans again." if again else "{seat} gives the Action up.")
    return again


def choose_figure(
    play: Play, player: Player, origin: Origin, why_not: Callable[[bool], Iterable[Reason]]
) -> Flow[bool]:
    """Whether a new Migrant sets out, rather than the one at the origin."""
    if origin.is_city:
        return True
    prompt = "Does {seat} create a new Migrant from {spot_from}, or move the one that is there?"
    return (
        yield from play.choose(
            player.colour, "figure", prompt, [CREATE, MOVE], why_not, spot_from=origin.place
        )
    )


def describe_route(play: Play, player: Player, origin: Origin, route: Route) -> None:
    state, seat = play.state, player.colour
    if route.path:
        told = "The route enters {count:Spot} ({way}), within {cause}."
        way, (_, section, cause) = ", ".join(route.path), routes.limit(play.kit, player)
        play.cite(section, seat, told, count=len(route.path), way=way, cause=cause)
    if route.foreign:
        play.cite(
            "C3b" if player.merfolk else "G6b",
            seat,
            "It crosses {realm} on {count:Spot}, within maritime {maritime}.",
            realm="land" if player.merfolk else "water",
            count=route.foreign,
            maritime=player.stages["maritime"],
        )
    if route.barrier:
        play.cite("C3c", seat, "The route stays in the water, so no climate blocks it.")
    for spot in route.path:
        if len(state.board.spots[spot].points) > 1:
            play.cite("G6e", seat, "{spot} joins the map's east and west edges.", spot=spot)


def note_blitzkrieg(play: Play, player: Player, origin: Origin) -> None:
    if is_fresh(play.state, origin):
        told = "Blitzkrieg lets {seat} set out from {origin}, though it got there this turn."
        play.cite("G6c", player.colour, told, origin=origin.named)


def _destination(play: Play, player: Player, who: Mover, origin: Origin, new: bool) -> Flow[Route]:
    state = play.state
    found = destinations(play, player, who, origin)
    obstacles = Obstacles(state, play.kit, who, origin)

    def why_not(spot: str) -> "Iterable[Reason]":
        if spot in found:
            return ()
        return list(why_not_stop(play, player, spot)) or obstacles.reasons(spot)

    spot = yield from play.choose(
        player.colour,
        "destination",
        "To which Spot does {seat}'s {figure} go from {origin}?",
        named("spot", sorted(found)),
        why_not,
        lambda: named("spot", state.board.spots),
        figure="new Migrant" if new else "Migrant",
        origin=origin.place,
        leaving="" if new else origin.place,
        **origin.fact,
    )
    return found[spot]


@rule("G6")
def spread(play: Play, player: Player, _icon: Icon) -> Flow[bool]:
    who = routes.mover(play.kit, player)
    while (starts := _starts(play, player, who)) or _may_emigrate(play, player, who):
        if who.refused and not (yield from tries_again(play, player)):
            return False
        refused_by = yield from _attempt(play, player, who, starts)
        if not refused_by:
            return True
        who = routes.mover(play.kit, player, who.refused | {refused_by})
    play.say(player.colour, "{seat} has no other way to go, so the spread lapses.")
    return False


def _attempt(play: Play, player: Player, who: Mover, starts: list[Origin]) -> Flow[str | None]:
    """Spread, unless a rival refuses to let the Migrant pass; then name that rival."""
    state = play.state
    tokens: list[Option[Origin | None]] = [*origin_options(state, player)]
    trapped = is_trapped(play, player, who)

    def why_not(origin: "Origin | None") -> "Iterable[Reason]":
        if origin is None:
            return _why_no_diaspora(play, player, who)
        return () if origin in starts else why_not_origin(play, player, who, origin)

    origin = yield from play.choose(
        player.colour,
        "origin",
        "From which Migrant or City does {seat} spread?",
        [*tokens, DIASPORA] if trapped else tokens,
        why_not,
        lambda: [] if trapped else [DIASPORA],
    )
    if origin is None:
        yield from voluntary_diaspora(play, player)
        return None
    play.say(player.colour, "{seat} spreads from {origin}.", origin=origin.named, **origin.fact)
    create = yield from choose_figure(
        play, player, origin, lambda new: why_not_figure(state, player, origin, new)
    )
    route = yield from _destination(play, player, who, origin, create)
    if refused_by := (yield from refusing(play, player, route)):
        return refused_by
    note_blitzkrieg(play, player, origin)
    (create_migrant if create else move_migrant)(play, player, origin, route)
    _note_realm(play, player, route.path[-1])
    return None


def arrive(state: State, player: Player, spot: str) -> None:
    state.migrants[spot] = player.colour
    state.progress.moved.add(spot)


def _note_realm(play: Play, player: Player, spot: str) -> None:
    state = play.state
    if state.board.spots[spot].land == player.merfolk and routes.is_home(state, player, spot):
        told = "{spot} is in the other realm, where maritime {maritime} lets {seat} stay."
        play.cite("C6i", player.colour, told, spot=spot, maritime=player.stages["maritime"])


@rule("G5a")
def create_migrant(play: Play, player: Player, origin: Origin, route: Route) -> None:
    player.pool -= 1
    arrive(play.state, player, route.path[-1])
    play.say(
        player.colour,
        "A new {seat} Migrant spreads from {origin} to {spot}, leaving {pool} in the pool.",
        origin=origin.place,
        spot=route.path[-1],
        spot_route=route.path,
        pool=player.pool,
        **origin.fact,
    )
    describe_route(play, player, origin, route)


@rule("G5b")
def move_migrant(play: Play, player: Player, origin: Origin, route: Route) -> None:
    del play.state.migrants[origin.place]
    arrive(play.state, player, route.path[-1])
    told = "{seat}'s Migrant moves from {spot_from} to {spot}."
    play.say(
        player.colour, told, spot_from=origin.place, spot=route.path[-1], spot_route=route.path
    )
    describe_route(play, player, origin, route)


@rule("D4")
def voluntary_diaspora(play: Play, player: Player) -> Flow[None]:
    play.say(player.colour, "All of {seat}'s tokens are trapped, so this spread is a diaspora.")
    prompt = "From where does {seat}'s emigrant leave?"
    origin = yield from play.choose(player.colour, "emigrant", prompt, _emigrants(play, player))
    yield from emigrate(play, player, origin, None if origin.is_city else origin.place)
