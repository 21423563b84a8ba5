"""Quelling, and the two ways in which the Crown is made to move."""

from collections.abc import Iterator
from functools import lru_cache

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..state import Play, Player
from ..terms import CROWN, DISCIPLINES
from . import pawns
from .inventions import follow_the_crown
from .losses import Losses, city_options, destroy_city, lift, migrant_options
from .routes import Origin


def dissent_name(dissent: str) -> str:
    return "the Crown" if dissent == CROWN else dissent


def dissent_thing(player: Player, dissent: str) -> str:
    return f"crown:{player.colour}" if dissent == CROWN else f"card:{dissent}"


@lru_cache(maxsize=128)
def column_options(colour: str, disciplines: tuple[str, ...]) -> tuple[Option[str], ...]:
    return tuple(Option(name, name, f"column:{colour}:{name}") for name in disciplines)


@rule("D3a")
def quell(play: Play, player: Player, dissent: str) -> Flow[None]:
    state, seat = play.state, player.colour
    player.dissidents.remove(dissent)
    player.pool += 1
    told = "{seat} quells the Dissident on {where}, which returns to the pool, and owes a loss."
    play.say(seat, told, where=dissent_name(dissent), card=dissent)
    dearer: list[Option[str | Origin]] = [
        *pawns.options(state, player, emissaries=True),
        *city_options(state, player),
    ]
    migrants = migrant_options(state, player)
    if not dearer and len(migrants) < 2:
        told = "{seat} has nothing left to lose but one sacrosanct Migrant, so this Quell is free."
        play.cite("D4a", seat, told)
        return

    def why_not(loss: str | Origin) -> Iterator[Reason]:
        if dearer and isinstance(loss, Origin) and not loss.is_city:
            yield Reason("D3a", "A Migrant can be the loss only when no pawn or City is left.")

    prompt = "What does {seat} lose for quelling a Dissident?"
    loss = yield from play.choose(
        seat, "quell", prompt, dearer or migrants, why_not, lambda: migrants
    )
    if isinstance(loss, str):
        pawns.expend(play, player, loss)
    elif loss.is_city:
        yield from destroy_city(play, loss.place, Losses())
    else:
        lift(state, loss.place)
        play.say(seat, "{seat}'s Migrant on {spot} returns to the pool.", spot=loss.place)


def quell_all(play: Play, player: Player) -> Flow[None]:
    if not player.dissidents:
        play.cite("D3a", player.colour, "{seat} has no Dissident to quell.")
    for dissent in sorted(player.dissidents):
        yield from quell(play, player, dissent)


@rule("D3c")
def move_crown(play: Play, player: Player, discipline: str) -> Flow[None]:
    before, player.ruling = player.ruling, discipline
    told = "{seat}'s Crown moves from {before} to {ruling}, the new Ruling Class."
    play.say(player.colour, told, before=before, ruling=discipline, crown=player.colour)
    yield from follow_the_crown(play, player)


def turn_over(play: Play, player: Player, foundation: str) -> str:
    """Move a Foundation to the bottom of its other column, and name that column."""
    column = player.column_of(foundation)
    other = play.kit.cards[foundation].other_side(column)
    player.columns[column].remove(foundation)
    player.columns[other].append(foundation)
    return other


@rule("D3b")
def putsch(play: Play, player: Player) -> Flow[str]:
    """Decide the class that a chaotic revolution brings to power."""
    seat, ruling = player.colour, player.ruling
    if column := player.columns[ruling]:
        card = column[-1]
        other = turn_over(play, player, card)
        told = "{seat}'s lowest Foundation, {card}, revolts and turns from {ruling} to {other}."
        play.say(seat, told, card=card, ruling=ruling, other=other)
        return other
    if "crown-stays" in play.kit.variants:
        play.say(seat, "{seat} has no {ruling} Foundation, so the Crown stays.", ruling=ruling)
        return ruling
    told = "{seat} has no {ruling} Foundation to revolt, and so picks the new Ruling Class."
    play.say(seat, told, ruling=ruling)
    others = column_options(seat, tuple(name for name in DISCIPLINES if name != ruling))
    return (yield from play.choose(seat, "class", "Which class takes power for {seat}?", others))


@rule("D3")
def chaotic_revolution(play: Play, player: Player) -> Flow[None]:
    state = play.state
    play.say(player.colour, "{seat} suffers a chaotic revolution.", crown=player.colour)
    yield from quell_all(play, player)
    discipline = yield from putsch(play, player)
    if discipline != player.ruling:
        yield from move_crown(play, player, discipline)
    if player is state.active and state.phase == "activities":
        state.progress.revolted = True
        told = "{seat} finishes the Action in hand, but will use no more rows this turn."
        play.cite("D3f", player.colour, told)


@rule("E2i")
def quiet_revolution(play: Play, player: Player, discipline: str) -> Flow[None]:
    told = "{seat} has chosen {side} while {ruling} rules, which starts a quiet revolution."
    play.say(player.colour, told, side=discipline, ruling=player.ruling)
    yield from quell_all(play, player)
    yield from move_crown(play, player, discipline)
