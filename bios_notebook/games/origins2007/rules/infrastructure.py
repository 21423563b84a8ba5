"""Moving along the Infrastructure tracks."""

from collections.abc import Iterable, Iterator
from functools import partial

from ....core.decisions import Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player, State
from . import options


def household(state: State, player: Player) -> list[Player]:
    """The others who share the player's Infrastructure steps: a master and all its slaves."""
    head = player.master or player.colour
    return [rival for rival in state.rivals(player) if head in (rival.colour, rival.master)]


def why_no_advance(
    play: Play, player: Player, track: str, bound: int | None = None
) -> Iterator[Reason]:
    stage = player.stages[track]
    facts = {"who": player.colour, "name": track.title()}
    if stage >= play.kit.tracks[track].top:
        yield Reason("9.3B", "{who} is at the top of the {name} track.", **facts)
    elif bound is not None and stage >= bound:
        told = "{who} is at {name} {stage}, and the Bound is {bound}."
        yield Reason("9.3C", told, stage=stage, bound=bound, **facts)


def _step_up(play: Play, player: Player, track: str, bound: int | None, told: str) -> bool:
    seat = player.colour
    if reason := next(why_no_advance(play, player, track, bound), None):
        play.cite(reason.rule, seat, "No advance: {why}", why=reason.text, track=track)
        return False
    player.stages[track] += 1
    stage = player.stages[track]
    play.say(seat, told, name=track.title(), stage=stage, track=track)
    for name, ability in play.kit.abilities.items():
        if (ability.track, ability.stage) == (track, stage):
            told = "{seat} now has {ability} technology. {gives}"
            play.cite(ability.rule, seat, told, ability=name, gives=ability.gives, track=track)
    if play.kit.solitaire:
        play.state.progress.offers += 1
    return True


@rule("14.2F")
def _share(play: Play, other: Player, track: str, bound: int | None) -> bool:
    told = "Master and slave advance together, so {seat} reaches {name} {stage}."
    return _step_up(play, other, track, bound, told)


@rule("9.3B")
def advance(play: Play, player: Player, track: str, bound: int | None = None) -> Flow[None]:
    """One stage, for the player and then for any master or slave."""
    if not _step_up(play, player, track, bound, "{seat} advances to {name} {stage}."):
        return
    shared = [other for other in household(play.state, player) if _share(play, other, track, bound)]
    railroad = play.kit.abilities["railroad"]
    # Energy never falls, so each player arrives at the railroad only once.
    arrivals = [each for each in (player, *shared) if each.stages[track] == railroad.stage]
    for each in arrivals if track == railroad.track else ():
        yield from _railroad(play, each)


def advance_any(play: Play, player: Player, tracks: Iterable[str]) -> Flow[None]:
    prompt, why_not = "Which track does {seat} advance?", partial(why_no_advance, play, player)
    track = yield from play.choose(
        player.colour, "advance", prompt, options.tracks(tracks), why_not
    )
    yield from advance(play, player, track)


@rule("15.0F")
def _railroad(play: Play, player: Player) -> Flow[None]:
    play.say(player.colour, "The railroad gives {seat} one free advance.")
    # Another's railroad, shared with this player, may have used up the last free stage.
    if any(allowed(why_no_advance(play, player, track)) for track in play.kit.tracks):
        yield from advance_any(play, player, play.kit.tracks)


def set_back(play: Play, player: Player, track: str) -> None:
    for each in (player, *household(play.state, player)):
        if each.stages[track] > play.kit.tracks[track].start:
            each.stages[track] -= 1
            play.cite(
                play.section if each is player else "14.2F",
                each.colour,
                "{seat} falls back to {name} {stage}.",
                name=track.title(),
                stage=each.stages[track],
                track=track,
            )


def why_no_oil(play: Play, player: Player) -> Iterator[Reason]:
    if not play.state.has_oil(play.kit, player):
        told = "{who} has no Metropolis in an oil hex, and no oil rights."
        yield Reason("faq:22", told, who=player.colour)
