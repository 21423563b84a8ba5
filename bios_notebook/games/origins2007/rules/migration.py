"""Population Increase and Migration."""

from collections.abc import Iterable, Iterator
from functools import partial

from ....core.decisions import Option, Reason, allowed, named
from ....core.play import Flow, rule
from .. import odds
from ..state import Play, Player
from . import options
from .attack import Mover, attack
from .dice import roll
from .routes import Traveller
from .slavery import after_losses
from .terrain import WATER, grounds, why_uninhabitable
from .ways import Route, plain_paths

# What a ground that a move passes has needed, if anything.
_PASSING = {
    "desert": ("faq:5", "Caravans take the Migrant through the desert."),
    "jungle": ("21.0E", "Bronze tools take the Migrant through the jungle."),
    "sea": ("15.0B", "Ships carry the Migrant over the sea."),
}


class _Beeline(Route):
    """The direct way to a spot where no move can end, to explain a click on it."""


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
    choices = traveller.destinations(start)

    def remote() -> "Iterator[Option[Route]]":
        ends = {start, *(each.value.end for each in choices)}
        paths = plain_paths(play.kit.map, start).items()
        return (Option(end, _Beeline(way), f"spot:{end}") for end, way in paths if end not in ends)

    return (
        yield from play.choose(
            traveller.player.colour,
            "destination",
            "Where does {seat}'s Migrant go from {spot}?",
            [*choices, *extra],
            lambda route: traveller.why_not_along(route.path) if type(route) is _Beeline else (),
            remote,
            spot=start,
        )
    )


def _plan(play: Play, traveller: Traveller, start: str) -> Flow[Route | None]:
    """A route with every permission that it needs, or None if the move is called off."""
    route = yield from _destination(play, traveller, start)
    if not route.passed:
        return route
    off = Option("call it off", Route((start,)))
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
    ground = grounds(kit.map, play.state.climate)
    way = [ground[spot] for spot in route.path[1:]]
    if traveller.flies and way:
        play.cite("15.0D", seat, "{seat}'s air force flies over any terrain and any unit.")
    else:
        for now, (section, told) in _PASSING.items():
            if now in way:
                play.cite(section, seat, told)
        if route.crossed and "sea" not in way:
            play.cite("21.0D", seat, "Rafts carry the Migrant across the water.")
    if route.cost > kit.numbers["range"] and player.has(kit, "missiles"):
        play.cite("15.0E", seat, "With missiles, {seat}'s range has no limit.")
    if way and way[-1] in WATER:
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
    start, end = route.path[0], route.end
    defender, abroad = traveller.rival_on(end), odds.changes_continent(play.kit, start, end)
    play.state.progress.path = route.path
    if not (defender or abroad):
        mover.arrive(play)
    if len(route.path) > 1:
        verb = "heads" if defender or abroad else "moves"
        via = ", by way of {via}" if route.path[1:-1] else ""
        told = "{seat}'s Migrant " + verb + " from {spot_from} to {spot}" + via + "."
        play.say(seat, told, spot_from=start, spot=end, via=route.path[1:-1])
    elif not defender:
        play.say(seat, "{seat}'s new Migrant stays on {spot}.", spot=start)
    _tell_the_way(play, traveller, route)
    if defender:
        yield from attack(play, mover, defender)
    elif abroad and (yield from _survives_crossing(play, mover)):
        mover.arrive(play)
        play.say(seat, "{seat}'s Migrant arrives on {spot}.", spot=end)


def _why_stuck(traveller: Traveller, start: str) -> list[Reason]:
    if traveller.can_move(start):
        return []
    told = "No spot where a Migrant could stop is in reach of {spot}."
    return [Reason("11.0.6", told, spot=start)]


def _why_not_migrate(play: Play, traveller: Traveller, spot: str) -> list[Reason]:
    if spot in play.state.progress.moved:
        return [Reason("11.0.6", "The Migrant on {spot} has moved this turn.", spot=spot)]
    return _why_stuck(traveller, spot)


def why_no_migration(play: Play, player: Player) -> Iterable[Reason]:
    if player.master:
        return [Reason("faq:7", "{who} is enslaved, and slaves never move.", who=player.colour)]
    state, traveller = play.state, Traveller(play.kit, play.state, player)
    # The first Migrant to hand nearly always serves, which spares listing them all.
    for spot, seat in state.migrants.items():
        if seat == player.colour and not _why_not_migrate(play, traveller, spot):
            return ()
    if spots := state.migrants_of(player):
        return options.why_none(spots, partial(_why_not_migrate, play, traveller))
    return [Reason("11.0.6", "{who} has no Migrant, and Metropolises stay put.", who=player.colour)]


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
    spots: set[str] = set()
    for name in state.metropolises_of(host):
        spots.update(kit.map.corners[name])
    if player.master:
        return sorted(spots)
    for spot, seat in state.migrants.items():
        if seat == player.colour or state.players[seat].master == player.colour:
            spots.add(spot)
    if _is_exiled(play, player):
        around = plain_paths(kit.map, kit.map.homes[player.species])
        vacant = (spot for spot in around if spot not in state.migrants)
        spots.add(next(s for s in vacant if allowed(why_uninhabitable(kit, state, player, s))))
    return sorted(spots)


def _why_not_born(traveller: Traveller, spots: list[str], spot: str) -> Iterable[Reason]:
    player = traveller.player
    if spot not in spots and player.master:
        return [Reason("14.2C", "A slave is placed only in a hex of the master's Metropolises.")]
    if spot not in spots:
        told = "A new Migrant starts with a Migrant or slave of {who}'s, or by a Metropolis."
        return [Reason("11.0.5", told, who=player.colour)]
    if barren := list(why_uninhabitable(traveller.kit, traveller.state, player, spot)):
        return barren
    return traveller.why_no_stop(spot) if player.master else _why_stuck(traveller, spot)


def why_no_birth(play: Play, player: Player) -> Iterable[Reason]:
    if not (player.population or (_is_exiled(play, player) and player.innovation)):
        return [Reason("11.0.5", "{who}'s Population track is empty.", who=player.colour)]
    traveller = Traveller(play.kit, play.state, player)
    # The first Migrant to hand nearly always serves, which spares listing every spot.
    for spot, seat in () if player.master else play.state.migrants.items():
        if seat == player.colour and allowed(_why_not_born(traveller, [spot], spot)):
            return ()
    if not (spots := birth_spots(play, player)):
        told = "{master} has no Metropolis around which a slave could be placed."
        return [Reason("14.2C", told, master=player.master)]
    return options.why_none(spots, partial(_why_not_born, traveller, spots))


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
