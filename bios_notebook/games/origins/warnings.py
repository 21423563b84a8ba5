"""Looking ahead for a person: which choices would starve a token or start a revolution."""

from collections.abc import Iterator
from typing import Any

from ...core.decisions import Ask, Reason
from .kit import Kit
from .notation import Activity
from .rules.footprint import starving_hexes
from .rules.routes import is_home, overcrowded
from .rules.targets import Target, armor
from .state import Player, State
from .terms import LAST_EPOCH


def _revolution(kit: Kit, player: Player, amount: int, cause: str) -> Iterator[Reason]:
    room = len(player.free_dissents(kit))
    if amount > room:
        yield Reason(
            "D2d",
            "{cause} brings {who} {amount} Chaos, with {room:empty Dissent}. That starts a "
            "chaotic revolution, and each Dissident then costs a loss.",
            cause=cause,
            who=player.colour,
            amount=amount,
            room=room,
        )


def _starvation(kit: Kit, state: State, player: Player, hexes: list[str], told: str) -> Reason:
    revolt = "" if player.free_dissents(kit) else " That Chaos would start a revolution."
    footprint = player.stages["footprint"]
    return Reason("H1a", told + revolt, who=player.colour, hex=tuple(hexes), footprint=footprint)


def standing_warnings(kit: Kit, state: State, ask: Ask | None) -> list[Reason]:
    """What will happen to the active player unless something changes first."""
    if not ask or ask.seat != state.seat or state.phase not in ("challenge", "activities"):
        return []
    told = (
        "As things stand, {who} will starve at the end of this turn: more than "
        "{footprint:token} in {hex}."
    )
    hexes = starving_hexes(state, state.active)
    return [_starvation(kit, state, state.active, hexes, told)] if hexes else []


def _of_spot(kit: Kit, state: State, ask: Ask, player: Player, spot: str) -> Iterator[Reason]:
    if not is_home(state, player, spot):
        told = "{who}'s Migrant cannot live on {spot}, and is lost unless it urbanizes this turn."
        yield Reason("C4c", told, who=player.colour, spot=spot)
    leaving = str(ask.facts.get("leaving", "")) or None
    if hexes := overcrowded(state, player, spot, leaving):
        told = (
            "A Migrant here puts {hex} over {who}'s Footprint of {footprint}, so a token would "
            "starve in {who}'s Footprint phase."
        )
        yield _starvation(kit, state, player, hexes, told)


def _of_row(kit: Kit, state: State, player: Player, activity: Activity | None) -> Iterator[Reason]:
    if activity is None:
        last_row = state.progress.rows_done.issuperset(player.rows)
        if last_row and (hexes := starving_hexes(state, player)):
            told = "The turn ends with {hex} over Footprint {footprint}, so a token starves."
            yield _starvation(kit, state, player, hexes, told)
        return
    condemned = kit.philosophy[state.philosophy].condemns
    verbs = [icon.verb for icon in (activity.action, activity.consequent) if icon]
    yield from _revolution(
        kit, player, sum(v in ("chaos", condemned) for v in verbs), "This option"
    )
    if activity.action.verb == "elect" and player.dissidents:
        told = "An election quells {count:Dissident}, and each costs {who} a City or Migrant."
        yield Reason("G4", told, count=len(player.dissidents), who=player.colour)


def _of_attack(
    kit: Kit, state: State, verb: str, player: Player, target: Target
) -> Iterator[Reason]:
    mine, theirs = player.stages["metallurgy"], state.players[target.owner].stages["metallurgy"]
    if target.token.is_city:
        return
    if verb == "war" and mine + armor(state, player, state.players[target.owner]) <= theirs:
        revolt = "" if player.free_dissents(kit) else " Its Chaos would start a revolution."
        told = "With metallurgy {mine} against {theirs}, a Migrant sent by {who} is destroyed."
        yield Reason("J3c", told + revolt, mine=mine, theirs=theirs, who=player.colour)
    else:
        spot = target.token.place
        # The attacker replaces the target, so the count is as it stands.
        if hexes := overcrowded(state, player, spot, leaving=spot):
            told = "A Migrant left there would put {hex} over Footprint {footprint}, and starve."
            yield _starvation(kit, state, player, hexes, told)


def _quiet_revolution(player: Player, told: str) -> Reason:
    cost = " It quells {count:Dissident}, at one loss each." * bool(player.dissidents)
    return Reason("E2i", told + cost, who=player.colour, count=len(player.dissidents))


def _warnings(kit: Kit, state: State, ask: Ask, player: Player, value: Any) -> Iterator[Reason]:
    topic = ask.topic
    if topic in ("destination", "refugee"):
        yield from _of_spot(kit, state, ask, player, value)
    elif topic == "row":
        yield from _of_row(kit, state, player, value)
    elif topic in ("war", "preach", "enslave"):
        yield from _of_attack(kit, state, topic, player, value)
    elif topic == "challenge" and value == "comet" and state.epoch < LAST_EPOCH:
        yield from _revolution(kit, player, 1, "The Comet")
    elif topic == "orient" and value != player.ruling:
        yield _quiet_revolution(player, "This side starts a quiet revolution: {who}'s Crown moves.")
    elif topic == "bid" and value and player.ruling not in kit.cards[state.in_hand].sides:
        told = (
            "The card has no side in {who}'s Ruling Class, so keeping it starts a quiet revolution."
        )
        yield _quiet_revolution(player, told)


def option_warnings(kit: Kit, state: State, ask: Ask | None) -> dict[str, Reason]:
    if not ask or not ask.seat:
        return {}
    player = state.players[ask.seat]
    found = {o.name: next(_warnings(kit, state, ask, player, o.value), None) for o in ask.options}
    return {name: reason for name, reason in found.items() if reason}
