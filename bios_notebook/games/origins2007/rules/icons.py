"""The icons on cards: which may be used, in what order, and what each does."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..cards import Card
from ..notation import DOMESTICATIONS, TRACKS, Icon
from ..state import Play, Player
from . import barbarians, brain, catastrophes, decks, demography, domestication, elders
from .infrastructure import advance, why_no_advance

RAID = "barbarian raid"
_FEE_ERA = 4
# These ask a question of their own that can be declined.
_DECLINABLE = (*DOMESTICATIONS, RAID)
_DONE: Option[tuple[Icon, ...]] = Option("done", ())


def _has_fee(player: Player, card: Card) -> bool:
    return card.era >= _FEE_ERA and not player.master


def why_unusable(play: Play, player: Player, card: Card, icon: Icon) -> Iterator[Reason]:
    """Why an optional icon would do nothing now."""
    if icon.kind in TRACKS:
        yield from why_no_advance(play, player, icon.kind, icon.bound)
        if _has_fee(player, card):
            yield from elders.why_no_expenditure(play, player, "9.3D")
    elif icon.kind in DOMESTICATIONS:
        attempt = domestication.by_icon(card.name, icon)
        yield from domestication.why_no_attempt(play, player, attempt)
    elif icon.kind == "elder reset":
        yield from elders.why_no_reset(play, player)
    elif icon.kind == "elder gain":
        yield from elders.why_no_gain(play, player)
    elif icon.kind == RAID:
        yield from barbarians.why_no_raid(play, player)
    elif icon.kind == "fecundity decrease":
        yield from demography.why_no_decrease(play, player)
    elif icon.kind == "discovery":
        yield from decks.why_no_deck(play, player)


def _use(play: Play, player: Player, card: Card, icon: Icon) -> Flow[bool]:
    """Apply one icon, and tell whether it was a Barbarian Raid that took place."""
    if icon.kind == RAID:
        return (yield from barbarians.raid(play, player, optional=True))
    if icon.kind in TRACKS:
        if not _has_fee(player, card) or (yield from _pay_fee(play, player)):
            yield from advance(play, player, icon.kind, icon.bound)
    elif icon.kind in DOMESTICATIONS:
        yield from domestication.domesticate(play, player, domestication.by_icon(card.name, icon))
    elif icon.kind == "elder reset":
        yield from elders.reset(play, player)
    elif icon.kind == "elder gain":
        yield from elders.gain(play, player)
    elif icon.kind == "elder loss":
        yield from elders.suffer_loss(play, player)
    elif icon.kind == "fecundity decrease":
        demography.decrease_fecundity(play, player)
    elif icon.kind == "encephalize":
        yield from brain.encephalize(play, player, icon.instinct)
    elif icon.kind == "utopia":
        play.state.this_turn.utopias += 1
        told = "Utopia takes {penalty} off {seat}'s Stability Roll this turn."
        play.cite("19.1B", player.colour, told, penalty=play.kit.numbers["utopia_penalty"])
    else:
        yield from _discover(play, player)
    return False


@rule("9.3D")
def _pay_fee(play: Play, player: Player) -> Flow[bool]:
    play.say(player.colour, "An advance on an Era IV card costs {seat} an Elder Expenditure.")
    return (yield from elders.expend(play, player))


@rule("19.1C")
def _discover(play: Play, player: Player) -> Flow[None]:
    play.say(player.colour, "A Discovery lets {seat} draw a card, which can be played at once.")
    era = yield from decks.choose_deck(play, player)
    card = yield from decks.draw(play, player, era)
    yield from catastrophes.resolve(play, player, [card])
    yield from barbarians.strike_in_solitaire(play, player, [card])


def _is_idle(play: Play, player: Player, icon: Icon) -> bool:
    """Whether a compulsory icon has nothing to take."""
    if icon.kind == "encephalize":
        return not brain.covering(play.kit, player, icon.instinct)
    return icon.compulsory and not player.elders


@lru_cache(maxsize=256)
def _option(icon: Icon) -> Option[tuple[Icon, ...]]:
    return Option(str(icon), (icon,), f"icon:{icon}", icon.rule)


def _next_icons(play: Play, player: Player, card: Card, left: list[Icon]) -> Flow[tuple[Icon, ...]]:
    usable = [icon for icon in left if allowed(why_unusable(play, player, card, icon))]

    def why_not(icons: tuple[Icon, ...]) -> Iterable[Reason]:
        if not icons and (forced := [str(icon) for icon in left if icon.compulsory]):
            return [Reason("9.3", "The icon {icons} is not optional.", icons=tuple(forced))]
        if len(icons) == 1 and icons[0] not in usable:
            return why_unusable(play, player, card, icons[0])
        return ()

    if len(usable) == 1 and (usable[0].compulsory or usable[0].kind in _DECLINABLE):
        return (usable[0],)
    choices = [Option("all, in order", tuple(left))] if len(usable) > 1 else []
    choices += [*map(_option, dict.fromkeys(left)), _DONE]
    prompt = "Which icon of {card} does {seat} use?"
    return (yield from play.choose(player.colour, "icon", prompt, choices, why_not, card=card.name))


def use_icons(play: Play, player: Player, card: Card, icons: Sequence[Icon]) -> Flow[bool]:
    """Work through the icons, and tell whether the card was used for a Barbarian Raid."""
    left, raided = list(icons), False
    while left and not play.state.ended:
        idle = [icon for icon in left if _is_idle(play, player, icon)]
        chosen = idle or (yield from _next_icons(play, player, card, left))
        if not chosen:
            if unused := [str(i) for i in left if allowed(why_unusable(play, player, card, i))]:
                told = "{seat} leaves {icons} unused."
                play.cite("faq:17", player.colour, told, icons=tuple(unused))
            break
        for icon in chosen:
            # One that is of no use yet stays, since a later icon may change that.
            if not play.state.ended and allowed(why_unusable(play, player, card, icon)):
                left.remove(icon)
                raided |= yield from _use(play, player, card, icon)
    return raided
