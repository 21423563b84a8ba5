"""Trade and Free Trade: a stage for the one behind, and Elders for the one ahead."""

from collections.abc import Iterator
from functools import partial

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ....core.sentences import counted
from ..state import Play, Player
from . import elders, options
from .infrastructure import advance
from .offers import Key, accepts, why_refused
from .slavery import why_enslaved


def _counts(play: Play, free: bool) -> range:
    return range(1, (play.kit.numbers["free_trade_elders"] if free else 1) + 1)


def _key(free: bool, seat: str, track: str, count: int) -> Key:
    return "free trade" if free else "trade", seat, track, str(count)


def _why_not_on(play: Play, player: Player, free: bool, seat: str, track: str) -> Iterator[Reason]:
    if (stage := player.stages[track]) == play.state.players[seat].stages[track]:
        yield Reason("11.0.2", "Both are at {name} {stage}.", name=track.title(), stage=stage)
    if refused := play.state.progress.refused:
        keys = [_key(free, seat, track, count) for count in _counts(play, free)]
        if refused.issuperset(keys):
            yield from why_refused(play, "11.0.2", keys[0])


def _why_not_with(play: Play, player: Player, free: bool, seat: str) -> Iterator[Reason]:
    yield from options.why_no_neighbor(play, player, seat)
    yield from why_enslaved(play.state.players[seat])
    if not any(allowed(_why_not_on(play, player, free, seat, track)) for track in play.kit.tracks):
        told = "On every track {other} is level with {who}, or has refused to trade."
        yield Reason("11.0.2", told, other=seat, who=player.colour)


def why_no_trade(play: Play, player: Player, free: bool = False) -> list[Reason]:
    return options.why_no_rival(play, player, "11.0.2", partial(_why_not_with, play, player, free))


def _trade(play: Play, player: Player, free: bool) -> Flow[bool]:
    prompt, why_not = "With whom does {seat} trade?", partial(_why_not_with, play, player, free)
    partner = yield from options.choose_rival(play, player, "partner", prompt, why_not)
    seat, other = player.colour, partner.colour
    track = yield from play.choose(
        seat,
        "trade",
        "On which track does {seat} trade with {partner}?",
        options.tracks(play.kit.tracks),
        partial(_why_not_on, play, player, free, other),
        partner=other,
    )
    behind, ahead = sorted((player, partner), key=lambda each: each.stages[track])
    count = yield from play.choose(
        seat,
        "trade elders",
        "How many Elders does {ahead} gain?",
        [Option(counted(count, "Elder"), count) for count in _counts(play, free)],
        lambda count: why_refused(play, "19.1.8", _key(free, other, track, count)),
        ahead=ahead.colour,
        partner=other,
        track=track,
    )
    terms = (
        f"{behind.colour} advances to {track.title()} {behind.stages[track] + 1} "
        f"and {ahead.colour} gets {counted(count, 'Elder Gain')}"
    )
    key = _key(free, other, track, count)
    if not (yield from accepts(play, player, key, terms, track=track, elders=count)):
        return False
    yield from advance(play, behind, track, ahead.stages[track])
    for _ in range(count):
        yield from elders.gain(play, ahead, capped=not free)
    return True


@rule("11.0.2")
def trade(play: Play, player: Player) -> Flow[bool]:
    return (yield from _trade(play, player, free=False))


@rule("19.1.8")
def free_trade(play: Play, player: Player) -> Flow[bool]:
    return (yield from _trade(play, player, free=True))
