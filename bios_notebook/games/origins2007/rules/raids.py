"""Sabine Raids and Livestock Raids, which follow an attack or a siege."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player
from . import options, ransack
from .infrastructure import advance
from .sieges import besieged

_SABINE, _LIVESTOCK = "sabine raid", "livestock raid"
_ESPIONAGE_ERA = 3
_NO_FIGHT = "{who} has not attacked {other} in this phase, and besieges no Metropolis of {other}'s."


def _fights(play: Play, player: Player, seat: str) -> list[str]:
    """The sieges and attacks on a seat. Sieges come first, since a besieger may yet move away."""
    state = play.state
    found = [name for name in besieged(play.kit, state, player) if state.metropolises[name] == seat]
    found += [f"attack {n}" for n, victim in enumerate(state.progress.attacked) if victim == seat]
    return found


def _occasions(play: Play, player: Player, kind: str, seat: str) -> list[str]:
    """The fights that this kind of raid has not used."""
    raided = play.state.progress.raided
    return [each for each in _fights(play, player, seat) if (kind, each) not in raided]


def _why_no_occasion(play: Play, player: Player, kind: str, seat: str) -> list[Reason]:
    fights = _fights(play, player, seat)
    if fights and _occasions(play, player, kind, seat):
        return []
    used_up = "{who} has raided {other} once for each attack and siege already."
    told = used_up if fights else _NO_FIGHT
    return [Reason("11.0.4" if kind == _SABINE else "18.2A", told, who=player.colour, other=seat)]


def _use_occasion(play: Play, player: Player, kind: str, seat: str) -> None:
    occasion = _occasions(play, player, kind, seat)[0]
    play.state.progress.raided |= {(kind, occasion)}
    if occasion in play.state.metropolises:
        told = "A Migrant in {hex} is siege enough, whether or not it could win."
        play.cite("faq:20", player.colour, told, hex=occasion)


def _why_not_plunder(play: Play, player: Player, seat: str, how: str) -> Iterator[Reason]:
    if how == "ransack":
        yield from ransack.why_not_ransack(play, player, seat)
    elif player.era < _ESPIONAGE_ERA:
        yield Reason("11.0.4", "A raid can take a card from a hand only from Era III on.")
    else:
        yield from ransack.why_not_spy(play, seat)


def _why_not_sabine(play: Play, player: Player, seat: str) -> Iterator[Reason]:
    yield from _why_no_occasion(play, player, _SABINE, seat)
    if not allowed(_why_not_plunder(play, player, seat, "espionage")):
        yield from _why_not_plunder(play, player, seat, "ransack")


@cache
def _why_at_peace(seat: str, rivals: tuple[str, ...]) -> tuple[Reason, ...]:
    return tuple(Reason("11.0.4", _NO_FIGHT, who=seat, other=other) for other in rivals)


def why_no_sabine_raid(play: Play, player: Player) -> Iterable[Reason]:
    state = play.state
    if not (play.kit.solitaire or state.progress.attacked or besieged(play.kit, state, player)):
        # What each rival's check would give, in nearly every turn.
        return _why_at_peace(player.colour, state.rival_seats(player))
    return options.why_no_rival(play, player, "11.0.4", partial(_why_not_sabine, play, player))


@rule("11.0.4")
def sabine_raid(play: Play, player: Player) -> Flow[bool]:
    prompt, why_not = "Whom does {seat} raid?", partial(_why_not_sabine, play, player)
    victim = yield from options.choose_rival(play, player, _SABINE, prompt, why_not)
    seat, other = player.colour, victim.colour
    play.say(seat, "{seat} makes a Sabine Raid on {other}.", other=other)
    _use_occasion(play, player, _SABINE, other)
    ways = [
        Option("ransack", "ransack", f"discards:{other}", "7.1.2"),
        Option("espionage", "espionage", f"hand:{other}", "7.2.7"),
    ]
    prompt = "Does {seat} take {other}'s top discard, or a card from the hand?"
    why_not_so = partial(_why_not_plunder, play, player, other)
    if (
        yield from play.choose(seat, "plunder", prompt, ways, why_not_so, other=other)
    ) == "ransack":
        ransack.take_top_discard(play, player, victim)
    else:
        yield from ransack.spy_on(play, player, victim)
    yield from ransack.reprisal(play, victim, player)
    return True


def _herds(play: Play) -> dict[str, int]:
    stages: dict[str, int] = play.kit.tables["livestock_raid"]["stages"]
    return stages


def _why_not_rustle(play: Play, player: Player, loot: tuple[str, str]) -> Iterator[Reason]:
    seat, track = loot
    stage, facts = _herds(play)[track], {"who": player.colour, "other": seat, "name": track.title()}
    if player.stages[track] >= stage:
        yield Reason("18.2A", "{who} has {name} {stage} already.", stage=stage, **facts)
    elif play.state.players[seat].stages[track] < stage:
        yield Reason("18.2A", "{other} has not reached {name} {stage}.", stage=stage, **facts)
    elif "peaceful-livestock-raid" not in play.kit.variants:
        # Whoever was attacked was a Neighbor then, even if no unit survived.
        yield from _why_no_occasion(play, player, _LIVESTOCK, seat)
    else:
        yield from options.why_no_neighbor(play, player, seat)


def _loot(play: Play, player: Player) -> list[Option[tuple[str, str]]]:
    return [
        Option(f"{track.title()} from {rival.colour}", (rival.colour, track), f"track:{track}")
        for rival in play.state.rivals(player)
        for track in _herds(play)
    ]


def why_no_livestock_raid(play: Play, player: Player) -> Iterable[Reason]:
    if loot := [each.value for each in _loot(play, player)]:
        return options.why_none(loot, partial(_why_not_rustle, play, player))
    return [Reason("18.2A", "There is no other player.")]


@rule("18.2A")
def livestock_raid(play: Play, player: Player) -> Flow[bool]:
    seat, why_not = player.colour, partial(_why_not_rustle, play, player)
    prompt = "What does {seat}'s Livestock Raid bring home?"
    other, track = yield from play.choose(seat, "livestock", prompt, _loot(play, player), why_not)
    play.say(seat, "{seat} makes a Livestock Raid on {other}.", other=other)
    if "peaceful-livestock-raid" not in play.kit.variants:
        _use_occasion(play, player, _LIVESTOCK, other)
    yield from advance(play, player, track, _herds(play)[track])
    return True
