"""Phase 5, and its menu of Population Actions."""

from collections.abc import Iterator
from functools import partial

from ....core.decisions import Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player
from . import acculturation, barbarians, domestication, elders, migration, raids, trade, weapons
from .actions import BY_CARD_ONLY, Action, at_once, take_actions
from .metropolises import urbanize, why_no_urbanization


@rule("11.0")
def population_phase(play: Play) -> Flow[None]:
    state, player = play.state, play.state.active
    count = state.progress.actions = player.population_number(play.kit)
    told = "Phase 5: with {units:unit} on the Population track, {seat} has {count:action}."
    play.say(state.seat, told, units=player.population, count=count)
    yield from take_actions(play, MENU, lambda: allowed(elders.why_no_expenditure(play, player)))


@rule("11.0")
def _buy_action(play: Play, player: Player) -> Flow[bool]:
    if not (yield from elders.expend(play, player)):
        return False
    play.state.progress.actions += 1
    told = "{seat} gains a Population Action, and has {left} left."
    play.say(player.colour, told, left=play.state.progress.actions)
    return True


def _why_no_mining(play: Play, player: Player) -> Iterator[Reason]:
    return domestication.why_no_attempt(play, player, domestication.mining(play.kit))


@rule("18.2B")
def _mine(play: Play, player: Player) -> Flow[bool]:
    play.say(player.colour, "{seat} turns to Mining beneath a Metropolis.")
    return (yield from domestication.domesticate(play, player, domestication.mining(play.kit)))


def _why_no_elections(play: Play, player: Player) -> Iterator[Reason]:
    if play.state.this_turn.elections:
        yield Reason(
            "19.1.10", "{who} has held Elections, and more add nothing.", who=player.colour
        )


@rule("19.1.10")
def _elections(play: Play, player: Player) -> None:
    play.state.this_turn.elections = True
    told = "Elections add {bonus} to {seat}'s sieges this turn."
    play.say(player.colour, told, bonus=play.kit.numbers["elections_bonus"])


def _why_no_terrorism(play: Play, player: Player) -> Iterator[Reason]:
    yield from elders.why_no_expenditure(play, player)
    yield from barbarians.why_no_raid(play, player)


@rule("19.1.11")
def _terrorism(play: Play, player: Player) -> Flow[bool]:
    play.say(player.colour, "Terrorism: {seat} pays an Elder for a Barbarian Raid.")
    return (yield from elders.expend(play, player)) and (yield from barbarians.raid(play, player))


_free = partial(Action, for_slaves=False)
_by_card = partial(Action, era=BY_CARD_ONLY)

MENU = (
    Action("population increase", "11.0.5", migration.increase_population, migration.why_no_birth),
    Action("migration", "11.0.6", migration.migrate, migration.why_no_migration),
    Action(
        "acculturation", "11.0.1", acculturation.acculturate, acculturation.why_no_acculturation
    ),
    _free("trade", "11.0.2", trade.trade, trade.why_no_trade, era=3),
    _free(
        "urbanization", "11.0.3", urbanize, why_no_urbanization, era=3, cost="urbanization_actions"
    ),
    _free("sabine raid", "11.0.4", raids.sabine_raid, raids.why_no_sabine_raid),
    _free(
        "livestock raid",
        "18.2A",
        raids.livestock_raid,
        raids.why_no_livestock_raid,
        era=2,
        variant="livestock-raid",
    ),
    _free("mining", "18.2B", _mine, _why_no_mining, era=3, variant="mining"),
    Action(
        "missile strike", "15.0E", weapons.missile_strike, weapons.why_no_strike, ability="missiles"
    ),
    Action("A-bomb", "15.0H", weapons.drop_bomb, weapons.why_no_bomb, ability="A-bomb"),
    _by_card(
        "free trade",
        "19.1.8",
        trade.free_trade,
        partial(trade.why_no_trade, free=True),
        for_slaves=False,
    ),
    _by_card("tourism", "19.1.9", acculturation.tourism, acculturation.why_no_tourism),
    _by_card("elections", "19.1.10", at_once(_elections), _why_no_elections),
    _by_card("terrorism", "19.1.11", _terrorism, _why_no_terrorism),
    Action("expend an Elder", "11.0", _buy_action, elders.why_no_expenditure, cost=0),
)
