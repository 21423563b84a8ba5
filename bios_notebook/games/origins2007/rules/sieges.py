"""Phase 6: taking Metropolises."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Reason, named
from ....core.play import Flow, rule
from ....core.sentences import counted
from ..kit import Kit
from ..odds import Modifier
from ..state import Play, Player, State, in_bondage
from ..terms import METROPOLIS, Unit
from . import elders, options
from .catastrophes import infect, strand
from .demography import lose_unit
from .metropolises import settle
from .slavery import after_losses


class Strength(NamedTuple):
    parts: tuple[Modifier, ...]

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    def __str__(self) -> str:
        return f"{self.total} ({' + '.join(part.source for part in self.parts)})"


def _beside(kit: Kit, state: State, player: Player) -> list[str]:
    if not state.metropolises:
        return []
    foreign = {name for name, seat in state.metropolises.items() if seat != player.colour}
    return sorted(foreign and foreign & state.hexes_of(kit, player))


def besieged(kit: Kit, state: State, player: Player) -> list[str]:
    """The foreign Metropolises in whose hexes the player has a Migrant (faq:20)."""
    found = []
    for name in _beside(kit, state, player):
        if not in_bondage(player, state.players[state.metropolises[name]]):
            found.append(name)
    return found


def strengths(kit: Kit, state: State, player: Player, name: str) -> tuple[Strength, Strength]:
    """The besieger's and the defender's, in that hex."""
    defender = state.players[state.metropolises[name]]

    def side(own: Player, other: Player, *more: Modifier) -> Strength:
        count = len(state.migrants_in(kit, name, own))
        edge = int(own.stages["metallurgy"] > other.stages["metallurgy"])
        migrants = Modifier("12.0A", counted(count, "Migrant"), count)
        parts = (migrants, *more, Modifier("12.0A", "1 for Metallurgy", edge))
        return Strength(tuple(part for part in parts if part.amount))

    voted = state.this_turn.elections and player.colour == state.seat
    votes = kit.numbers["elections_bonus"] * voted
    walls = Modifier(
        "12.0A", f"Footprint {defender.stages['footprint']}", defender.stages["footprint"]
    )
    if player.has(kit, "siege artillery"):
        walls = Modifier("15.0A", "a Footprint of 1 against artillery", 1)
    elections = Modifier("19.1.10", f"{votes} for Elections", votes)
    return side(player, defender, elections), side(defender, player, walls)


def _why_not(play: Play, player: Player, name: str) -> Iterator[Reason]:
    if not name:
        return
    mine, theirs = strengths(play.kit, play.state, player, name)
    if player.master == play.state.metropolises[name]:
        yield Reason("14.2G", "A slave never besieges the master.")
    elif player.master:
        yield Reason("14.2E", "{who} is enslaved, and cannot own a Metropolis.", who=player.colour)
    elif mine.total <= theirs.total:
        told = "The siege of {hex} fails: a strength of {mine} does not beat {theirs}."
        yield Reason("12.0A", told, hex=name, mine=str(mine), theirs=str(theirs))


@rule("12.0")
def sieges_phase(play: Play) -> Flow[None]:
    state, kit = play.state, play.kit
    player, seat = state.active, state.seat
    if not (hexes := _beside(kit, state, player)):
        play.say(seat, "Phase 6: {seat} has no Migrant at a foreign Metropolis.")
        return
    play.say(seat, "Phase 6: {seat} has Migrants at the Metropolis in {hex}.", hex=tuple(hexes))
    # A siege that would fail changes nothing, so it is explained and not offered.
    while hexes := _beside(kit, state, player):
        choices = [*named("hex", hexes), options.DONE]
        prompt = "Which Metropolis does {seat} take?"
        name = yield from play.choose(
            seat, "siege", prompt, choices, lambda h: _why_not(play, player, h)
        )
        if not name:
            play.say(seat, "{seat} leaves {hex} standing.", hex=tuple(hexes))
            return
        yield from _take(play, player, name)


@rule("12.0A")
def _take(play: Play, player: Player, name: str) -> Flow[None]:
    state, kit, seat = play.state, play.kit, player.colour
    defender, city = state.players[state.metropolises[name]], Unit(METROPOLIS, name)
    mine, theirs = strengths(kit, state, player, name)
    told = "{seat} takes {hex} from {other}: a strength of {mine} beats {theirs}."
    play.say(seat, told, hex=name, other=defender.colour, mine=str(mine), theirs=str(theirs))
    for part in (*mine.parts, *theirs.parts):
        if part.rule != play.section:
            play.cite(part.rule, seat, "That counts {source}.", source=part.source)
    lose_unit(play, defender, city)
    yield from settle(play, player, name, "occupy")
    if defender.elders and (full := next(elders.why_no_room(play, player, "12.0A"), None)):
        play.say(seat, "There is no Guest Worker. {why}", why=full.text)
    elif defender.elders:
        yield from elders.take_guest(play, player, defender)
    if player.has(kit, "germs"):
        yield from _spread_germs(play, player, defender)
    stranded = {seat: ""} if strand(play, player, city) else {}
    yield from after_losses(play, {defender.colour: seat} | stranded)


@rule("15.0K")
def _spread_germs(play: Play, player: Player, defender: Player) -> Flow[None]:
    bound = play.kit.numbers["germs_bound"]
    told = "{seat}'s army brings {other} a disease of Bound {bound}."
    play.say(player.colour, told, other=defender.colour, bound=bound)
    yield from infect(play, defender, bound)
