"""What Phases 1 and 5 share: a budget of actions, and a menu to spend it on."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow
from ..state import Play, Player
from ..terms import NUMERALS
from .brain import why_no_instinct
from .deals import make_deal, why_no_deal
from .slavery import why_enslaved
from .solitaire import offer_public_cards
from .terrain import lacks

Check = Callable[[Play, Player], Iterable[Reason]]
# Nobody ever acts in Era V, so only a card can allow its actions.
BY_CARD_ONLY = 5


@dataclass(frozen=True, eq=False)
class Action:
    """`perform` gives False if the action was called off.

    Of each tuple in `instincts` the player needs one. `ability` and `variant` must be there too.
    """

    name: str
    rule: str
    perform: Callable[[Play, Player], Flow[bool]]
    why_not: Check
    era: int = 1
    era_i_only: bool = False
    instincts: tuple[tuple[str, ...], ...] = ()
    ability: str = ""
    variant: str = ""
    for_slaves: bool = True
    # The name of its cost in `kit.numbers`, or the cost itself.
    cost: int | str = 1

    @cached_property
    def option(self) -> "Option[Action | None]":
        return Option(self.name, self, f"action:{self.name}", self.rule)

    def price(self, play: Play) -> int:
        return play.kit.numbers[self.cost] if isinstance(self.cost, str) else self.cost


def at_once(apply: Callable[[Play, Player], None]) -> Callable[[Play, Player], Flow[bool]]:
    """A rule that asks nothing, as an action's `perform`."""

    def perform(play: Play, player: Player) -> Flow[bool]:
        yield from ()
        apply(play, player)
        return True

    return perform


DEAL = Action("deal", "14.1", make_deal, why_no_deal, cost=0)
_DONE: Option[Action | None] = Option("done", None, rule="faq:17")


def why_not_on_menu(play: Play, player: Player, action: Action) -> Iterator[Reason]:
    """The lasting reasons, which keep an action out of sight."""
    if action.name not in player.facilitated(play.kit):
        yield from _why_only_by_card(play, player, action)


def _why_only_by_card(play: Play, player: Player, action: Action) -> Iterator[Reason]:
    kit, seat = play.kit, player.colour
    if action.variant and action.variant not in kit.variants:
        yield Reason(action.rule, 'That needs the variant "{name}".', name=action.variant)
    elif action.era == BY_CARD_ONLY:
        yield Reason(action.rule, "That needs a face-up Public card that facilitates it.")
    elif player.era < action.era:
        told = "That action begins in Era {era}, and {who} is in Era {now}."
        yield Reason(
            action.rule, told, era=NUMERALS[action.era], who=seat, now=NUMERALS[player.era]
        )
    elif action.era_i_only and player.era > 1:
        yield Reason("7.2", "{who} has left Era I, and its actions with it.", who=seat)
    elif action.ability:
        yield from lacks(kit, player, action.ability, "That")
    elif action is DEAL and kit.solitaire:
        yield Reason("14.1", "There is nobody to deal with.")


def why_not(play: Play, player: Player, action: Action | None) -> Iterator[Reason]:
    if action is None:
        return
    if lasting := list(why_not_on_menu(play, player, action)):
        yield from lasting
    else:
        yield from _why_not_now(play, player, action, player.facilitated(play.kit))


def _why_not_now(
    play: Play, player: Player, action: Action, facilitated: Container[str]
) -> Iterator[Reason]:
    if player.master and not action.for_slaves:
        yield from why_enslaved(player)
        return
    if action.name not in facilitated:
        for any_of in action.instincts:
            yield from why_no_instinct(play.kit, player, action.rule, *any_of)
    if (cost := action.price(play)) > (left := play.state.progress.actions):
        told = "That takes {cost:action}, and {who} has {left} left."
        yield Reason(action.rule, told, cost=cost, who=player.colour, left=left)
    yield from action.why_not(play, player)


class Menu:
    """A phase's actions as one player sees them, until an era, a stage or a card changes that."""

    def __init__(self, play: Play, player: Player, actions: Sequence[Action]) -> None:
        actions, facilitated = (*actions, DEAL), player.facilitated(play.kit)
        shown = [
            each
            for each in actions
            if each.name in facilitated or allowed(_why_only_by_card(play, player, each))
        ]
        self.shown = (*[each.option for each in shown], _DONE)
        self.hidden = {each: each.option for each in actions if each not in shown}
        # The price of each action that only its price or its own check could rule out.
        self.prices = {
            each: each.price(play)
            for each in shown
            if not each.instincts and (each.for_slaves or not player.master)
        }


def _choose(
    play: Play, player: Player, actions: tuple[Action, ...], facilitated: Collection[str]
) -> Flow[Action | None]:
    menus, left = play.kit.menus, play.state.progress.actions
    key = (actions, player.era, player.master, *player.stages.values(), *facilitated)
    menu = menus.get(key) or menus.setdefault(key, Menu(play, player, actions))
    prices = menu.prices

    def check(action: "Action | None") -> "Iterable[Reason]":
        if action is None:
            return ()
        if action in prices and prices[action] <= left:
            return action.why_not(play, player)
        if action in menu.hidden:
            return why_not_on_menu(play, player, action)
        return _why_not_now(play, player, action, facilitated)

    prompt = "{seat} has {left:action} left. What next?"
    if not left:
        prompt = "{seat} has no action left, but can expend an Elder for another. What next?"
    seat, topic, remote = player.colour, play.state.phase, menu.hidden.values
    return (yield from play.choose(seat, topic, prompt, menu.shown, check, remote, left=left))


def take_actions(
    play: Play, menu: tuple[Action, ...], may_buy: Callable[[], bool] = bool
) -> Flow[None]:
    """Spend `progress.actions`. With none left, go on only while more can be bought."""
    state, progress = play.state, play.state.progress
    player, seat = state.active, state.seat
    while not state.ended and (progress.actions or may_buy()):
        facilitated = player.facilitated(play.kit)
        action = yield from _choose(play, player, menu, facilitated)
        if action is None:
            told = (
                "{seat} stops, with {left:action} unused." if progress.actions else "{seat} stops."
            )
            play.cite("faq:17", seat, told, left=progress.actions)
            return
        if card := facilitated.get(action.name):
            play.cite("9.2G", seat, "{card} facilitates {action}.", card=card, action=action.name)
        progress.actions -= action.price(play)
        if not (yield from action.perform(play, player)):
            progress.actions += action.price(play)
        if progress.offers:
            yield from offer_public_cards(play)
