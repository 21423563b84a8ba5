"""Changing identity."""

from collections.abc import Iterable, Iterator
from functools import partial

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..kit import Kit
from ..state import Play, Player, State
from . import elders, options


def identities(kit: Kit, letters: Iterable[str]) -> list[Option[str]]:
    return [Option(kit.species[letter].name, letter, f"identity:{letter}") for letter in letters]


def _holder(state: State, letter: str) -> Player | None:
    for player in state.players.values():
        if player.identity == letter:
            return player
    return None


def _why_not(play: Play, letter: str) -> Iterator[Reason]:
    holder = _holder(play.state, letter)
    if holder and (holder.golden or holder.era == 1):
        told = "{other} holds {letter}, and is not in a dark age."
        yield Reason("7.2.6", told, other=holder.colour, letter=letter)


def _others(play: Play, player: Player) -> list[str]:
    return [letter for letter in play.kit.species if letter != player.identity]


def why_no_revolution(play: Play, player: Player) -> Iterable[Reason]:
    if player.era == 1:
        return [Reason("7.2.6", "A Brain map that is still in use cannot be swapped.")]
    return options.why_none(_others(play, player), partial(_why_not, play))


@rule("7.2.6")
def revolt(play: Play, player: Player) -> Flow[bool]:
    state, kit, seat = play.state, play.kit, player.colour
    choices = identities(kit, _others(play, player))
    prompt = "Whose Brain map card does {seat} take?"
    letter = yield from play.choose(seat, "revolution", prompt, choices, partial(_why_not, play))
    state.this_turn.revolutions += 1
    told = "{seat} starts a Revolution to become {identity}, at -{penalty} stability this turn."
    play.say(seat, told, identity=letter, penalty=kit.numbers["revolution_penalty"])
    holder = _holder(state, letter)
    if holder and holder.elders and (yield from _resists(play, holder, player)):
        return True
    if holder:
        holder.identity = player.identity
    player.identity = letter
    for each in filter(None, (player, holder)):
        told = "{seat} is now {identity}, and scores for {ideology}."
        ideology = kit.species[each.identity].ideology
        play.say(each.colour, told, identity=each.identity, ideology=ideology)
    return True


def _resists(play: Play, holder: Player, player: Player) -> Flow[bool]:
    resists = yield from play.choose(
        holder.colour,
        "resist revolution",
        "Does {seat} lose an Elder to stay {mine}, or become {theirs}?",
        options.yes_or_no("lose an Elder", "allow"),
        mine=holder.identity,
        theirs=player.identity,
    )
    if resists:
        play.say(holder.colour, "{seat} cancels the swap, at the price of an Elder.")
        yield from elders.suffer_loss(play, holder)
    return resists
