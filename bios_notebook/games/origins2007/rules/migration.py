"""Population Increase and Migration."""

from collections.abc import Iterator
from functools import partial

from ....core.decisions import Option, Reason, allowed, named
from ....core.play import Flow, rule
from ....core.sentences import listed
from .. import odds
from ..state import Play, Player
from . import options
from .attack import Mover, attack
from .dice import roll
from .routes import Route, Traveller, plain_paths
from .slavery import after_losses
from .terrain import WATER, ground_of, why_uninhabitable

# What a ground that a move passes has needed, if anything.
_PASSING = {
    "desert": ("faq:5", "Caravans take the Migrant through the desert."),
    "jungle": ("21.0E", "Bronze tools take the Migrant through the jungle."),
    "sea": ("15.0B", "Ships carry the Migrant over the sea."),
}


def _option(traveller: Traveller, route: Route) -> Option[Route]:
    end = route.end
    attacks = traveller.rival_on(end)
    name = f"attack {end}" if attacks else end
    name += f", passing {listed(route.passed)}" if route.passed else ""
    return Option(name, route, f"spot:{end}", "faq:19" if attacks or route.passed else "")


@rule("faq:19")
def _may_pass(play: Play, player: Player, spot: str) -> Flow[bool]:
    owner, facts = play.state.migrants[spot], {"who": player.colour, "spot": spot}
    prompt = "Does {seat} let {who} leapfrog the Migrant on {spot}?"
    answers = options.yes_or_no("allow", "refuse")
    agreed = yield from play.choose(owner, "leapfrog", prompt, answers, **facts)
    if not agreed:
        play.state.progress.refused |= {("leapfrog", spot)}
    told = "{seat} lets {who} pass {spot}." if agreed else "{seat} will not let {who} pass {spot}."
    play.say(owner, told, **facts)
    return agreed


def _destination(
    play: Play, traveller: Traveller, start: str, *extra: Option[Route]
) -> Flow[Route]:
    routes = traveller.routes(start)
    ends = {start, *(route.end for route in routes)}

    def remote() -> "Iterator[Option[Route]]":
        paths = plain_paths(play.kit.map, start).items()
        return (Option(end, Route(path), f"spot:{end}") for end, path in paths if end not in ends)

    return (
        yield from play.choose(
            traveller.player.colour,
            "destination",
            "Where does {seat}'s Migrant go from {spot}?",
            [*(_option(traveller, route) for route in routes), *extra],
            lambda route: () if route.end in ends else traveller.why_not_along(route.path),
            remote,
            spot=start,
        )
    )


def _plan(play: Play, traveller: Traveller, start: str) -> Flow[Route | None]:
    """A route with every permission that it needs, or None if the move is called off."""
    off = Option("call it off", Route((start,)))
    route = yield from _destination(play, traveller, start)
    while route is not off.value:
        for spot in route.passed:
            if not (yield from _may_pass(play, traveller.player, spot)):
                break
        else:
            return route
        route = yield from _destination(play, traveller, start, off)
    play.say(traveller.player.colour, "{seat} calls the move off, and keeps the action.")
    return None


def _tell_the_way(play: Play, traveller: Traveller, route: Route) -> None:
    kit, player, seat = play.kit, traveller.player, traveller.player.colour
    grounds = [ground_of(kit, play.state, spot) for spot in route.path[1:]]
    if traveller.flies and grounds:
        play.cite("15.0D", seat, "{seat}'s air force flies over any terrain and any unit.")
    else:
        for section, told in (way for now, way in _PASSING.items() if now in grounds):
            play.cite(section, seat, told)
        if route.crossed and "sea" not in grounds:
            play.cite("21.0D", seat, "Rafts carry the Migrant across the water.")
    if player.has(kit, "missiles") and route.cost > kit.numbers["range"]:
        play.cite("15.0E", seat, "With missiles, {seat}'s range has no limit.")
    if grounds and grounds[-1] in WATER:
        play.cite("15.0C", seat, "A Migrant that stops at sea is Lost in Phase 7.", spot=route.end)


@rule("20.0.4")
def _survives_crossing(play: Play, mover: Mover) -> Flow[bool]:
    player, seat = mover.player, mover.player.colour
    continent = str(play.kit.map.spots[mover.route.end].continent)
    if player.has_eye(play.kit):
        play.say(seat, "The eye lets {seat} enter {continent} with no roll.", continent=continent)
        return True
    play.say(seat, "Entering {continent} takes a roll.", continent=continent)
    if (yield from roll(play, seat, odds.crossing(player))).good:
        return True
    mover.perish(play)
    yield from after_losses(play, {seat: ""})
    return False


@rule("11.0.6")
def _travel(play: Play, traveller: Traveller, mover: Mover) -> Flow[None]:
    route, seat = mover.route, mover.player.colour
    start, defender = route.path[0], traveller.rival_on(route.end)
    abroad = odds.changes_continent(play.kit, start, route.end)
    play.state.progress.path = route.path
    if not (defender or abroad):
        mover.arrive(play)
    if len(route.path) > 1:
        verb = "heads" if defender or abroad else "moves"
        via = ", by way of {via}" if route.path[1:-1] else ""
        told = "{seat}'s Migrant " + verb + " from {spot_from} to {spot}" + via + "."
        play.say(seat, told, spot_from=start, spot=route.end, via=route.path[1:-1])
    elif not defender:
        play.say(seat, "{seat}'s new Migrant stays on {spot}.", spot=start)
    _tell_the_way(play, traveller, route)
    if defender:
        yield from attack(play, mover, defender)
    elif abroad and (yield from _survives_crossing(play, mover)):
        mover.arrive(play)
        play.say(seat, "{seat}'s Migrant arrives on {spot}.", spot=route.end)


def _why_stuck(traveller: Traveller, start: str) -> Iterator[Reason]:
    if not traveller.can_move(start):
        yield Reason(
            "11.0.6", "No spot where a Migrant could stop is in reach of {spot}.", spot=start
        )


def _why_not_migrate(play: Play, traveller: Traveller, spot: str) -> Iterator[Reason]:
    if spot in play.state.progress.moved:
        yield Reason("11.0.6", "The Migrant on {spot} has moved this turn.", spot=spot)
    else:
        yield from _why_stuck(traveller, spot)


def why_no_migration(play: Play, player: Player) -> list[Reason]:
    if player.master:
        return [Reason("faq:7", "{who} is enslaved, and slaves never move.", who=player.colour)]
    why_not = partial(_why_not_migrate, play, Traveller(play.kit, play.state, player))
    nobody = Reason("11.0.6", "{who} has no Migrant, and Metropolises stay put.", who=player.colour)
    return options.why_none(play.state.migrants_of(player), why_not, nobody)


@rule("11.0.6")
def migrate(play: Play, player: Player) -> Flow[bool]:
    traveller = Traveller(play.kit, play.state, player)
    spots = named("spot", play.state.migrants_of(player))
    prompt, why_not = "Which Migrant does {seat} move?", partial(_why_not_migrate, play, traveller)
    start = yield from play.choose(player.colour, "migrant", prompt, spots, why_not)
    if route := (yield from _plan(play, traveller, start)):
        yield from _travel(play, traveller, Mover(player, route, newborn=False))
    return bool(route)


def _is_exiled(play: Play, player: Player) -> bool:
    """Free, but with no Map Unit to grow from."""
    return not player.master and not play.state.on_map(player)


def birth_spots(play: Play, player: Player) -> list[str]:
    """Where a new Migrant could start, were the spot habitable and its move possible."""
    state, kit = play.state, play.kit
    host = state.players[player.master] if player.master else player
    spots = {spot for name in state.metropolises_of(host) for spot in kit.map.corners[name]}
    if not player.master:
        for each in (player, *state.slaves_of(player)):
            spots.update(state.migrants_of(each))
    if _is_exiled(play, player):
        around = plain_paths(kit.map, kit.map.homes[player.species])
        vacant = (spot for spot in around if spot not in state.migrants)
        spots.add(next(s for s in vacant if allowed(why_uninhabitable(kit, state, player, s))))
    return sorted(spots)


def _why_not_born(traveller: Traveller, spots: list[str], spot: str) -> Iterator[Reason]:
    player = traveller.player
    if spot not in spots and player.master:
        yield Reason("14.2C", "A slave is placed only in a hex of the master's Metropolises.")
    elif spot not in spots:
        told = "A new Migrant starts with a Migrant or slave of {who}'s, or by a Metropolis."
        yield Reason("11.0.5", told, who=player.colour)
    elif barren := list(why_uninhabitable(traveller.kit, traveller.state, player, spot)):
        yield from barren
    else:
        yield from traveller.why_no_stop(spot) if player.master else _why_stuck(traveller, spot)


def why_no_birth(play: Play, player: Player) -> list[Reason]:
    if not (player.population or (_is_exiled(play, player) and player.innovation)):
        return [Reason("11.0.5", "{who}'s Population track is empty.", who=player.colour)]
    spots = birth_spots(play, player)
    why_not = partial(_why_not_born, Traveller(play.kit, play.state, player), spots)
    told = "{master} has no Metropolis around which a slave could be placed."
    return options.why_none(spots, why_not, Reason("14.2C", told, master=player.master))


@rule("11.0.5")
def increase_population(play: Play, player: Player) -> Flow[bool]:
    state, seat = play.state, player.colour
    traveller, spots = Traveller(play.kit, state, player), birth_spots(play, player)
    start = yield from play.choose(
        seat,
        "birth",
        "On which spot does {seat}'s new Migrant start?",
        named("spot", spots),
        partial(_why_not_born, traveller, spots),
        lambda: named("spot", (spot for spot in play.kit.map.spots if spot not in spots)),
    )
    play.say(seat, "{seat} raises a new Migrant on {spot}.", spot=start)
    if player.master:
        play.cite("14.2C", seat, "A slave is placed by a master's Metropolis, and gets no move.")
    elif start in state.progress.moved and state.migrants.get(start) == seat:
        play.cite("faq:21", seat, "Growth may chain on from a Migrant that has just moved.")
    if route := (yield from _plan(play, traveller, start)):
        yield from _travel(play, traveller, Mover(player, route, newborn=True))
    return bool(route)
