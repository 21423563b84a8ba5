"""Barbarian Raids: by one player on another, or by the game on a solitaire player."""

from collections.abc import Iterable, Iterator

from ....core.decisions import Option, Reason, named
from ....core.play import Flow, rule
from .. import odds
from ..state import Play, Player, in_bondage
from ..terms import Elder, Unit
from . import elders, options
from .demography import lose_unit
from .dice import roll
from .infrastructure import advance
from .slavery import after_losses, emancipate


def why_no_raid(play: Play, player: Player) -> Iterator[Reason]:
    if not play.state.neighbors(play.kit, player):
        yield Reason("9.3J", "{who} has no Neighbor to raid.", who=player.colour)


@rule("9.3J")
def raid(play: Play, player: Player, optional: bool = False) -> Flow[bool]:
    state, seat = play.state, player.colour

    def why_not(other: str) -> list[Reason]:
        return options.why_no_neighbor(play, player, other) if other else []

    targets = [*options.seats(state.rivals(player)), *[options.DECLINE] * optional]
    other = yield from play.choose(
        seat, "raid", "Whom do {seat}'s barbarians raid?", targets, why_not
    )
    if not other:
        play.say(seat, "{seat} makes no Barbarian Raid.")
        return False
    victim = state.players[other]
    play.say(seat, "{seat} makes a Barbarian Raid on {other}.", other=other)
    if in_bondage(player, victim):
        slave = player if player.master == other else victim
        emancipate(play, slave, "a raid between master and slave ends the bond")
    yield from _forfeit(play, victim)
    return True


def _forfeit(play: Play, victim: Player) -> Flow[None]:
    seat = victim.colour
    goods: list[Option[str | Elder]] = [
        *options.elders(victim, "lose "),
        *named("card", victim.repertoire),
    ]
    if not goods:
        play.say(seat, "{seat} has no Public card and no Elder to forfeit.")
        return
    lost = yield from play.choose(seat, "forfeit", "What does {seat} forfeit?", goods)
    if isinstance(lost, Elder):
        elders.lose(play, victim, lost)
        return
    for cards in (victim.repertoire, victim.suppressed, victim.spent):
        if lost in cards:
            cards.remove(lost)
    play.state.gone += (lost,)
    play.say(seat, "{seat} forfeits {card}, which leaves the game.", card=lost)


def suppress(play: Play, player: Player, card: str) -> None:
    player.suppressed = sorted([*player.suppressed, card])
    play.say(player.colour, "{seat}'s {card} is suppressed.", card=card)


@rule("20.0.5")
def strike_in_solitaire(play: Play, player: Player, drawn: Iterable[str]) -> Flow[None]:
    kit, seat = play.kit, player.colour
    if not kit.solitaire or play.state.ended:
        return
    icons = {name: kit.cards[name].left + kit.cards[name].right for name in drawn}
    cards = tuple(name for name in icons if any(i.kind == "barbarian raid" for i in icons[name]))
    if not cards:
        return
    war = len(cards) > 1
    what = "a World War" if war else "a barbarian attack"
    play.say(seat, "Drawing {card} brings {what} on {seat}.", card=cards, what=what)
    if (yield from roll(play, seat, odds.barbarians(kit, player, war))).good:
        for track in ("metallurgy", "immunology") if war else ():
            yield from advance(play, player, track)
    elif war:
        for _ in range(kit.numbers["world_war_losses"]):
            yield from solo_loss(play, player, options.elders(player, "lose "))
    else:
        face_up = [Option(f"suppress {card}", card, f"card:{card}") for card in player.face_up]
        yield from solo_loss(play, player, face_up)


def solo_loss(
    play: Play, player: Player, instead: Iterable[Option[str | Elder]] = ()
) -> Flow[None]:
    """Lose a Map Unit, or one of the things offered instead."""
    if play.state.ended:
        return
    goods: list[Option[str | Elder | Unit]] = [
        *instead,
        *options.units(play.state.units_of(player)),
    ]
    lost = yield from play.choose(player.colour, "solo loss", "What does {seat} lose?", goods)
    if isinstance(lost, Unit):
        lose_unit(play, player, lost)
        yield from after_losses(play, {player.colour: ""})
    elif isinstance(lost, Elder):
        elders.lose(play, player, lost)
    else:
        suppress(play, player, lost)
