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
    return [*migrant_options(state, player), *city_options(state, player)]


def why_not_launch(state: State, player: Player, origin: Origin) -> Iterator[Reason]:
    if is_fresh(state, origin) and not has_blitzkrieg(state, player):
        told = "This {token} this turn. Spreading from it takes a war animal, oil or uranium City."
        yield Reason("G6c", told, token="City is new" if origin.is_city else "Migrant has moved")


def why_not_figure(state: State, player: Player, origin: Origin, create: bool) -> Iterator[Reason]:
    """What stops a plain spread from creating a Migrant, or from moving the one there."""
    if create:
        if not player.pool:
            yield Reason("B9", "{who}'s pool has no figure for a new Migrant.", who=player.colour)
    elif origin.is_city:
        yield Reason("G6", "A City cannot move; it can only send out a new Migrant.")
    elif is_fresh(state, origin):
        yield Reason("G5b", "This Migrant has already moved this turn.")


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
        routes.is_home(play.state, player, spot) or allowed(why_not_stop(play, player, spot))
    )


def destinations(play: Play, player: Player, who: Mover, origin: Origin) -> dict[str, Route]:
    reach = routes.routes(play.state, who, origin)
    return {spot: route for spot, route in reach.items() if _can_stop(play, player, spot)}


def _why_not_ready(state: State, player: Player, origin: Origin) -> Iterator[Reason]:
    yield from why_not_launch(state, player, origin)
    no_new = list(why_not_figure(state, player, origin, True))
    if no_new and not allowed(why_not_figure(state, player, origin, False)):
        yield from no_new


def _open_routes(play: Play, player: Player, who: Mover, origin: Origin) -> Iterator[Route]:
    found = routes.explore(play.state, who, origin)
    return (route for route in found if _can_stop(play, player, route.path[-1]))


def why_not_origin(play: Play, player: Player, who: Mover, origin: Origin) -> Iterator[Reason]:
    yield from _why_not_ready(play.state, player, origin)
    if not any(_open_routes(play, player, who, origin)):
        told = "Water, climate or Migrants shut off every Spot within reach of {origin}."
        yield Reason("G6g", told, origin=origin.place)


def is_trapped(play: Play, player: Player, who: Mover) -> bool:
    """Whether every ordinary spread is impossible or would starve (D4)."""
    state = play.state
    origins = [option.value for option in origin_options(state, player)]
    # A token that is only spent for this turn is not trapped, so freshness is ignored.
    return not any(
        routes.is_home(state, player, route.path[-1])
        and not routes.overcrowded(state, player, route.path[-1], leaving)
        for origin in origins
        if not origin.is_city or player.pool
        for leaving in [None if origin.is_city else origin.place]
        for route in _open_routes(play, player, who, origin)
        if not route.rivals
    )
