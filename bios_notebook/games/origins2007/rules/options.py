"""Options that many rules offer."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from ....core.decisions import Option, Reason, named
from ....core.play import Flow
from ..state import Play, Player
from ..terms import Elder, Unit

V = TypeVar("V")

DONE = Option("done", "")
DECLINE = Option("decline", "")


def yes_or_no(yes: str, no: str, thing: str = "") -> list[Option[bool]]:
    return [Option(yes, True, thing), Option(no, False)]


def seats(players: Iterable[Player]) -> list[Option[str]]:
    return named("player", (player.colour for player in players))


def tracks(names: Iterable[str]) -> list[Option[str]]:
    return [Option(name.title(), name, f"track:{name}") for name in names]


@lru_cache(maxsize=1024)
def _unit(unit: Unit) -> Option[Unit]:
    return Option(str(unit), unit, unit.thing)


def units(found: Iterable[Unit]) -> list[Option[Unit]]:
    return list(map(_unit, found))


def elder_thing(player: Player, elder: Elder) -> str:
    return f"elder:{player.colour}:{elder.half}:{elder.colour}"


def elders(player: Player, prefix: str = "") -> list[Option[Elder]]:
    """One option for each kind of Elder in the pool, consumers first."""
    kinds = {Elder(half, colour) for half, pool in player.pool.items() for colour in pool}
    return [Option(f"{prefix}{each}", each, elder_thing(player, each)) for each in sorted(kinds)]


def _firsts(targets: Iterable[V], why_not: Callable[[V], Iterable[Reason]]) -> list[Reason]:
    """The first thing against each target, or nothing as soon as one of them will do."""
    firsts = []
    for each in targets:
        for reason in why_not(each):
            firsts.append(reason)
            break
        else:
            return []
    return firsts


def _distinct(reasons: list[Reason]) -> Iterator[Reason]:
    # Wording takes time, and a menu asks only whether there is a first reason.
    yield reasons[0]
    yield from list({reason.text: reason for reason in reasons}.values())[1:]


def why_none(targets: Iterable[V], why_not: Callable[[V], Iterable[Reason]]) -> Iterable[Reason]:
    """Why none of an action's targets will do. The caller explains a lack of any."""
    firsts = _firsts(targets, why_not)
    return firsts and _distinct(firsts)


def why_no_rival(
    play: Play, player: Player, section: str, why_not: Callable[[str], Iterable[Reason]]
) -> list[Reason]:
    if rivals := play.state.rival_seats(player):
        return _firsts(rivals, why_not)
    return [Reason(section, "There is no other player.")]


def choose_rival(
    play: Play,
    player: Player,
    topic: str,
    prompt: str,
    why_not: Callable[[str], Iterable[Reason]],
    kind: str = "player",
) -> Flow[Player]:
    options = named(kind, play.state.rival_seats(player))
    seat = yield from play.choose(player.colour, topic, prompt, options, why_not)
    return play.state.players[seat]


def why_no_neighbor(play: Play, player: Player, seat: str) -> list[Reason]:
    if play.state.are_neighbors(play.kit, player, play.state.players[seat]):
        return []
    told = "{other} is no Neighbor of {who}: their units are not in the same or adjacent hexes."
    return [Reason("3.0I", told, other=seat, who=player.colour)]
