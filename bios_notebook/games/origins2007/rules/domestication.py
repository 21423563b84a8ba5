"""Domesticating plants and animals, and extracting resources."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ....core.decisions import Reason, allowed, named
from ....core.play import Flow, rule
from .. import odds
from ..board import ANIMAL, PLANT, RESOURCE, Symbol
from ..kit import Kit, Row
from ..notation import Icon
from ..state import Play, Player
from . import elders, options
from .catastrophes import epidemic
from .dice import roll
from .infrastructure import advance
from .metropolises import settle, why_absent
from .slavery import why_enslaved
from .terrain import why_no_site

_KINDS = {"animal": ANIMAL, "crop": PLANT, "resource": RESOURCE}
_TABLES = {
    ANIMAL: ("9.5A", "Animal Husbandry"),
    PLANT: ("9.5C", "Crop Cultivation"),
    RESOURCE: ("9.5D", "Resource Extraction"),
}
# The rows that the book gives only in its advice, with the section that does.
_FROM_ADVICE = {
    "biofuel": "21.0A",
    "staple crop": "21.0B",
    "cavalry": "21.0C",
    "deep oil": "21.0C",
    "deep uranium": "21.0C",
}


class Attempt(NamedTuple):
    """The kinds of symbol that may be tried, and the `bonus` that the card or action `by` gives."""

    by: str
    kinds: tuple[str, ...]
    bonus: int = 0
    own_metropolis: bool = False


NATURALIST = Attempt("Naturalist", (ANIMAL, PLANT))


def by_icon(card: str, icon: Icon) -> Attempt:
    return Attempt(card, (_KINDS[icon.kind],), icon.modifier)


def mining(kit: Kit) -> Attempt:
    return Attempt("Mining", (RESOURCE,), kit.numbers["mining_bonus"], own_metropolis=True)


def _why_not(play: Play, player: Player, attempt: Attempt, name: str) -> Iterator[Reason]:
    state, kit = play.state, play.kit
    symbol = kit.map.hexes[name].symbol
    if not symbol or symbol.kind not in attempt.kinds:
        yield Reason("9.5", "{hex} has no {kinds:or}.", hex=name, kinds=attempt.kinds)
        return
    yield from why_absent(play, player, name)
    if attempt.own_metropolis and state.metropolises.get(name) != player.colour:
        yield Reason("18.2B", "{who} has no Metropolis in {hex}.", who=player.colour, hex=name)
    if symbol.kind != RESOURCE and name in state.metropolises:
        yield Reason("9.5", "{hex} has a Metropolis already.", hex=name)
    if name in state.extinct:
        yield Reason("9.5B", "The {name} of {hex} is extinct.", name=symbol.name, hex=name)
    if "uninhabitable-domestication" not in kit.variants:
        yield from why_no_site(kit, state, player, name)


def _in_sight(play: Play, player: Player, attempt: Attempt) -> list[str]:
    hexes = (play.kit.map.hexes[name] for name in play.state.hexes_of(play.kit, player))
    return sorted(each.name for each in hexes if each.symbol and each.symbol.kind in attempt.kinds)


def why_no_attempt(play: Play, player: Player, attempt: Attempt) -> Iterator[Reason]:
    yield from why_enslaved(player)
    yield from elders.why_no_expenditure(play, player)
    if near := _in_sight(play, player, attempt):
        yield from options.why_none(near, partial(_why_not, play, player, attempt))
    else:
        told = "{who} occupies no {kinds:or} hex."
        yield Reason("9.5", told, who=player.colour, kinds=attempt.kinds)


@rule("9.5")
def domesticate(play: Play, player: Player, attempt: Attempt) -> Flow[bool]:
    """The player sees the odds before paying, and may back out of each action or card once."""
    state, kit, seat = play.state, play.kit, player.colour
    near, backed_out = _in_sight(play, player, attempt), ("domesticate", attempt.by)
    may_decline = state.phase == "cards" or backed_out not in state.progress.refused

    def why_not(name: str) -> Iterable[Reason]:
        return _why_not(play, player, attempt, name) if name else ()

    name = yield from play.choose(
        seat,
        "domesticate",
        "Where does {seat} expend an Elder on a Domestication attempt?",
        [*named("hex", near), *[options.DECLINE] * may_decline],
        why_not,
        lambda: named("hex", (name for name in kit.map.hexes if name not in near)),
        bonus=attempt.bonus,
        by=attempt.by,
    )
    if not name:
        state.progress.refused |= {backed_out}
        play.say(seat, "{seat} makes no Domestication attempt after all.")
        return False
    symbol = kit.map.hexes[name].symbol
    assert symbol
    told = "{seat} makes a Domestication attempt on the {name} in {hex}."
    play.say(seat, told, name=symbol.name, hex=name)
    if not (yield from elders.expend(play, player)):
        return False
    bonus = odds.Modifier("9.5", attempt.by, attempt.bonus)
    face = yield from roll(play, seat, odds.domestication(kit, state, player, name, bonus))
    row = odds.row_for(kit, symbol, face.total)
    _read_table(play, player, name, symbol, row)
    if face.good:
        yield from _succeed(play, player, name, row)
    return True


def _read_table(play: Play, player: Player, name: str, symbol: Symbol, row: Row) -> None:
    seat, (section, table) = player.colour, _TABLES[symbol.kind]
    lacking = tuple(odds.lacking(player, row))
    told = 'The {table} table reads "{row}".' + " {seat} lacks {lacking}." * bool(lacking)
    play.cite(section, seat, told, table=table, row=row.name, lacking=lacking, hex=name)
    if row.name in _FROM_ADVICE:
        needs = tuple(f"{track.title()} {stage}" for track, stage in row.needs.items())
        limits = tuple(f"{track.title()} {bound}" for track, bound in row.advances.items())
        told = "That result needs {needs}, and advances no further than {limits}."
        play.cite(_FROM_ADVICE[row.name], seat, told, needs=needs, limits=limits)
    if row.ferocious and play.kit.extinction:
        play.state.extinct = tuple(sorted([*play.state.extinct, name]))
        told = "The {name} is hunted to extinction, and cannot be tried again."
        play.cite("9.5B", seat, told, name=symbol.name, hex=name)
    elif row.ferocious:
        play.cite("9.5B", seat, "The {name} stays wild, and may be tried again.", name=symbol.name)


@rule("9.5E")
def _succeed(play: Play, player: Player, name: str, row: Row) -> Flow[None]:
    state, kit, seat = play.state, play.kit, player.colour
    # Judged before the advances, as it was for the odds.
    habitable = allowed(why_no_site(kit, state, player, name))
    play.say(seat, "{seat}'s attempt succeeds.", hex=name)
    for track, bound in row.advances.items():
        yield from advance(play, player, track, bound)
    if not habitable:
        play.cite("18.7", seat, "{hex} is uninhabitable, so no Metropolis arises.", hex=name)
    elif name not in state.metropolises:
        yield from settle(play, player, name)
    if row.elder:
        yield from elders.gain(play, player)
    if row.disease:
        bound = odds.disease_bound(kit, player)
        play.cite("9.5B", seat, "The animals carry a disease.")
        if "swine-flu" in kit.variants:
            play.cite("18.5", seat, "Its Bound is {seat}'s era, {bound}.", bound=bound)
        yield from epidemic(play, player, bound)
