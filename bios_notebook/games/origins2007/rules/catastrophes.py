"""Phase 2, and catastrophes wherever else they strike."""

from collections.abc import Iterable, Iterator

from ....core.decisions import Option, allowed
from ....core.play import Flow, rule
from .. import odds
from ..notation import Catastrophe
from ..state import Play, Player
from ..terms import METROPOLIS, MIGRANT, Unit
from . import elders, options
from .demography import increase_fecundity, lose_unit
from .dice import roll
from .infrastructure import advance, why_no_advance
from .slavery import after_losses
from .terrain import why_cannot_stay

_FECUNDITY_INCREASES = 2


@rule("8.0")
def catastrophes_phase(play: Play) -> Flow[None]:
    state = play.state
    drawn, state.this_turn.drawn = state.this_turn.drawn, ()
    if not (drawn and any(play.kit.cards[card].catastrophes for card in drawn)):
        play.say(state.seat, "Phase 2: {seat} has drawn no catastrophe.")
        return
    play.say(state.seat, "Phase 2: {seat} has drawn a catastrophe.")
    yield from resolve(play, state.active, drawn)


@rule("8.0")
def resolve(play: Play, player: Player, cards: Iterable[str]) -> Flow[None]:
    """The catastrophes of cards that have just left a deck."""
    seat, left = player.colour, list[Option[Catastrophe]]()
    hidden = "voluntary-public-cards" in play.kit.variants and not play.kit.solitaire
    for card in cards:
        for each in play.kit.cards[card].catastrophes:
            told, what = "{seat}'s {card} brings a catastrophe: {what}.", str(each)
            if hidden:
                cover = "{seat} announces a catastrophe, without showing its card: {what}."
                play.confide(seat, seat, told, cover, card=card, what=what)
            else:
                play.cite("8.0", seat, told, card=card, what=what)
            left.append(Option(what, each, "" if hidden else f"card:{card}", each.rule))
    while left and not play.state.ended:
        prompt = "Which catastrophe does {seat} resolve next?"
        chosen = yield from play.choose(seat, "catastrophe", prompt, list(dict.fromkeys(left)))
        left.remove(next(option for option in left if option.value == chosen))
        if chosen.kind == "volcano":
            yield from _volcano(play, chosen)
        elif chosen.kind == "climate":
            yield from change_climate(play)
        else:
            yield from epidemic(play, player, chosen.bound)


def _units_in(play: Play, name: str) -> Iterator[tuple[str, Unit]]:
    state = play.state
    if name in state.metropolises:
        yield state.metropolises[name], Unit(METROPOLIS, name)
    for spot in play.kit.map.corners[name]:
        if spot in state.migrants:
            yield state.migrants[spot], Unit(MIGRANT, spot)


def _clear(play: Play, hexes: Iterable[str]) -> Flow[None]:
    victims = {}
    for name in hexes:
        for seat, unit in list(_units_in(play, name)):
            lose_unit(play, play.state.players[seat], unit)
            victims[seat] = ""
    if not victims:
        play.say(None, "Nobody lives there.")
    yield from after_losses(play, victims)


@rule("8.1")
def _volcano(play: Play, volcano: Catastrophe) -> Flow[None]:
    if "toba" in play.kit.variants and volcano.name == play.kit.tables["toba"]["replaces"]:
        yield from _toba(play)
        return
    play.say(None, "A volcano erupts in {hex}, and every Map Unit there is Lost.", hex=volcano.hex)
    yield from _clear(play, [volcano.hex])


@rule("18.6")
def _toba(play: Play) -> Flow[None]:
    hexes = tuple(play.kit.map.hex_of[symbol] for symbol in play.kit.tables["toba"]["symbols"])
    play.say(None, "Toba erupts instead. It empties {hex}, and changes the climate.", hex=hexes)
    yield from _clear(play, hexes)
    if not play.state.ended:
        yield from change_climate(play)


@rule("8.2")
def change_climate(play: Play) -> Flow[None]:
    state, kit = play.state, play.kit
    name = (yield from roll(play, None, odds.climate(kit, state))).outcome
    faces = kit.climate[name].faces
    now = next(face for face in faces if face not in state.climate)
    state.climate = tuple(now if face in faces else face for face in state.climate)
    play.say(None, "The {climate} card flips to {now}.", climate=name, now=now)
    players = state.clockwise(state.active)
    victims = {p.colour: "" for p in players for unit in state.units_of(p) if strand(play, p, unit)}
    yield from after_losses(play, victims)


@rule("8.3")
def strand(play: Play, player: Player, unit: Unit) -> bool:
    """Lose the unit if it cannot live where it is."""
    reason = next(why_cannot_stay(play.kit, play.state, player, unit), None)
    if reason:
        play.say(player.colour, "{why}", why=reason.text, **unit.facts)
        lose_unit(play, player, unit)
    return bool(reason)


@rule("8.4")
def epidemic(play: Play, player: Player, bound: int) -> Flow[None]:
    """A disease for the player, and then for one Neighbor."""
    seat = player.colour
    play.say(seat, "A disease of Bound {bound} breaks out among {seat}'s people.", bound=bound)
    yield from infect(play, player, bound)
    if neighbors := options.seats(play.state.neighbors(play.kit, player)):
        prompt = "To which Neighbor does {seat} pass the disease of Bound {bound}?"
        other = yield from play.choose(seat, "infect", prompt, neighbors, bound=bound)
        play.cite("3.0I", seat, "The disease spreads to {seat}'s Neighbor {other}.", other=other)
        yield from infect(play, play.state.players[other], bound)
    elif not play.kit.solitaire:
        play.cite("3.0I", seat, "{seat} has no Neighbor to pass it to.")


@rule("8.4")
def infect(play: Play, player: Player, bound: int) -> Flow[None]:
    seat, stage = player.colour, player.stages["immunology"]
    if not allowed(why_no_advance(play, player, "immunology", bound)):
        play.say(seat, "{seat} is immune, at Immunology {stage}.", stage=stage, track="immunology")
        return
    told = "{seat} is stricken, since Immunology {stage} is below the Bound."
    play.say(seat, told, stage=stage, track="immunology")
    yield from advance(play, player, "immunology", bound)
    yield from elders.suffer_loss(play, player)
    for _ in range(_FECUNDITY_INCREASES):
        increase_fecundity(play, player)
