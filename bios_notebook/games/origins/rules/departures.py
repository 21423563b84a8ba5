"""Which tokens may set out, as which figure, and where they may stop."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason, allowed
from ..state import Play, Player, State
from . import routes
from .losses import city_options, migrant_options
from .routes import Mover, Origin, Route

BLITZKRIEG_CITIES = frozenset({"war animal", "oil", "uranium"})


def has_blitzkrieg(state: State, player: Player) -> bool:
    return not BLITZKRIEG_CITIES.isdisjoint(state.city_kinds(player))


def is_fresh(state: State, origin: Origin) -> bool:
    return origin.place in (state.progress.founded if origin.is_city else state.progress.moved)


def origin_options(state: State, player: Player) -> list[Option[Origin]]:
    return migrant_options(state, player) + city_options(state, player)


def why_not_launch(state: State, player: Player, origin: Origin) -> list[Reason]:
    if is_fresh(state, origin) and not has_blitzkrieg(state, player):
        told = "This {token} this turn. Spreading from it takes a war animal, oil or uranium City."
        return [Reason("G6c", told, token="City is new" if origin.is_city else "Migrant has moved")]
    return []


def why_not_figure(state: State, player: Player, origin: Origin, create: bool) -> list[Reason]:
    """What stops a plain spread from creating a Migrant, or from moving the one there."""
    if create:
        if not player.pool:
            return [
                Reason("B9", "{who}'s pool has no figure for a new Migrant.", who=player.colour)
            ]
    elif origin.is_city:
        return [Reason("G6", "A City cannot move; it can only send out a new Migrant.")]
    elif is_fresh(state, origin):
        return [Reason("G5b", "This Migrant has already moved this turn.")]
    return []


def why_not_stop(play: Play, player: Player, spot: str) -> Iterator[Reason]:
    state = play.state
    if spot in state.migrants:
        owner = state.migrants[spot]
        told = "A Spot holds one Migrant, and {owner} has one there."
        yield Reason("B3b" if owner == player.colour else "G6d", told, owner=owner)
    elif not routes.is_home(state, player, spot):
        around = (state.board.hexes[name] for name in state.board.touching[spot])
        if not (play.kit.yrr and any(each.littoral for each in around)):
            told = (
                "Merfolk must stop on water." if player.merfolk else "Landfolk must stop on land."
            )
            yield Reason("C3" if player.merfolk else "G6a", told)
            if player.amphibious:
                yield Reason("C6i", "Stopping in the other realm takes maritime 2.")


def _can_stop(play: Play, player: Player, spot: str) -> bool:
    """`why_not_stop`, with the commonest cases settled first."""
    return spot not in play.state.migrants and (
        routes.is_home(play.state, player, spot)
        or (play.kit.yrr and allowed(why_not_stop(play, player, spot)))
    )


def destinations(play: Play, player: Player, who: Mover, origin: Origin) -> dict[str, Route]:
    reach = routes.routes(play.state, who, origin)
    return {spot: route for spot, route in reach.items() if _can_stop(play, player, spot)}


def _has_step_out(state: State, player: Player, spot: str) -> bool:
    """Whether open ground leads to an empty Spot of the player's realm next door."""
    for to, left, right in state.board.edges[spot]:
        is_free = to not in state.migrants and state.board.spots[to].land != player.merfolk
        if is_free and not (state.terrain(left) and state.terrain(right)):
            return True
    return False


def can_simply_move(state: State, player: Player) -> bool:
    """Whether an unmoved Migrant can step next door. That is usual, and saves a search."""
    for spot, owner in state.migrants.items():
        is_ready = owner == player.colour and spot not in state.progress.moved
        if is_ready and _has_step_out(state, player, spot):
            return True
    return False


def _has_way_out(play: Play, player: Player, who: Mover, origin: Origin) -> bool:
    if not origin.is_city and _has_step_out(play.state, player, origin.place):
        return True
    found = routes.explore(play.state, who, origin)
    return any(_can_stop(play, player, route.path[-1]) for route in found)


def why_not_origin(play: Play, player: Player, who: Mover, origin: Origin) -> Iterator[Reason]:
    state = play.state
    yield from why_not_launch(state, player, origin)
    no_new = why_not_figure(state, player, origin, True)
    if no_new and why_not_figure(state, player, origin, False):
        yield from no_new
    if not _has_way_out(play, player, who, origin):
        told = "Water, climate or Migrants shut off every Spot within reach of {origin}."
        yield Reason("G6g", told, origin=origin.place)


def is_trapped(play: Play, player: Player, who: Mover) -> bool:
    """Whether every ordinary spread is impossible or would starve (D4)."""
    state = play.state
    # A token that is only spent for this turn is not trapped, so freshness is ignored.
    for option in origin_options(state, player):
        origin = option.value
        if origin.is_city and not player.pool:
            continue
        leaving = None if origin.is_city else origin.place
        for route in routes.explore(state, who, origin):
            spot = route.path[-1]
            if (
                not route.rivals
                and spot not in state.migrants
                and routes.is_home(state, player, spot)
                and not routes.overcrowded(state, player, spot, leaving)
            ):
                return False
    return True
