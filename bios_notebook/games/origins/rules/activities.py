"""The second phase of a turn: one option from each row of the Ruling Class Column."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from ....core.decisions import Option, Reason
from ....core.play import Flow, rule
from ..notation import ELDER_ACTIONS_ON_A_CARD, Activity, Icon
from ..state import Play, Player, Progress
from ..terms import LOWER_ROW, UPPER_ROW
from .actions import ACTIONS
from .chaos import chaos
from .losses import Losses, destroy_migrant
from .negotiation import reward_emissaries
from .routes import is_home
from .targets import ATTACKS, Prospects
from .transactions import morality

SKIP: Option[Activity | None] = Option("skip", None, rule="F")
_BONUS_URBANIZE = {"domesticate": "G8a", "cultivate": "G8b", "prospect": "G8c"}


@lru_cache(maxsize=1024)
def row_name(row: str) -> str:
    return f"the {row}" if row in (LOWER_ROW, UPPER_ROW) else f'"{row}"'


def _next_row(player: Player, progress: Progress) -> str | None:
    for row in player.rows:
        if row not in progress.rows_done:
            return row
    return None


@rule("A2")
def activities_phase(play: Play) -> Flow[None]:
    state, player = play.state, play.state.active
    progress = state.progress
    told = "{seat}'s activities phase, in the {ruling} column."
    play.say(player.colour, told, ruling=player.ruling)
    told = "From bottom to top, {seat}'s rows are {rows}."
    play.cite("F0a", player.colour, told, rows=tuple(map(row_name, player.rows)))
    while row := _next_row(player, progress):
        progress.row = row
        progress.rows_done.add(row)
        yield from use_row(play, player, row)
        if progress.revolted:
            play.cite("F0e", player.colour, "The revolution ends {seat}'s activities.")
            break
    progress.row = ""
    for spot in state.migrants_of(player):
        if not is_home(state, player, spot):
            yield from stranded(play, player, spot)


def _is_bonus(play: Play, action: Icon) -> bool:
    """Whether the upper placard row has this Action only because the game is the basic one."""
    return not play.kit.advanced and action.verb in _BONUS_URBANIZE


def _left_out(play: Play, action: Icon) -> Iterator[Reason]:
    section, game = ("C7", "Solitaire") if play.kit.solitaire else ("C1a", "The basic game")
    told = "{game} does not use {verb}" + (
        " on a card." if action.verb in ELDER_ACTIONS_ON_A_CARD else "."
    )
    yield Reason(section, told, game=game, verb=action.verb)


def _why_no_bonus(play: Play, player: Player, action: Icon) -> Iterator[Reason]:
    needed = play.kit.environment_needed[player.ruling]
    if player.environment < needed:
        yield Reason(
            _BONUS_URBANIZE[action.verb],
            "The placard's {verb} takes environment {needed}, and {who} has {has}: "
            "Footprint {footprint} + energy {energy}.",
            verb=action.verb,
            needed=needed,
            who=player.colour,
            has=player.environment,
            footprint=player.stages["footprint"],
            energy=player.stages["energy"],
        )


def why_not_activity(play: Play, player: Player, row: str, activity: Activity) -> Iterable[Reason]:
    action = activity.action
    if not play.kit.uses(action, row):
        return _left_out(play, action)
    reasons = ACTIONS[action.verb].why_not(play, player, action)
    if row == UPPER_ROW and _is_bonus(play, action):
        return chain(_why_no_bonus(play, player, action), reasons)
    return reasons


def _is_sure_win(play: Play, player: Player, row: str, activity: Activity) -> bool:
    action, consequent = activity.action, activity.consequent
    if action.verb in ATTACKS:
        return Prospects(play, player, action.verb).has_sure_win
    if not consequent or consequent.verb not in ATTACKS:
        return False
    if any(why_not_activity(play, player, row, activity)):
        return False
    edge = int((action.verb, consequent.verb) == ("prayer", "preach"))
    return Prospects(play, player, consequent.verb, edge=edge).has_sure_win


def _sure_wins(play: Play, player: Player, row: str) -> list[Activity]:
    activities = (option.value for option in play.kit.row(row, player.ruling))
    return [each for each in activities if _is_sure_win(play, player, row, each)]


@rule("F")
def use_row(play: Play, player: Player, row: str) -> Flow[None]:
    kit, seat = play.kit, player.colour
    if row in player.dissidents:
        play.cite("F0b", seat, "A Dissident shuts down {seat}'s {card}.", card=row)
        return
    options = kit.row(row, player.ruling)
    wins = _sure_wins(play, player, row) if kit.cooperative else ()

    def why_not(activity: "Activity | None") -> "Iterable[Reason]":
        reasons = why_not_activity(play, player, row, activity) if activity else ()
        if wins and activity not in wins:
            told = "Xenophobia makes a winning attack compulsory: {wins:or}."
            return [*reasons, Reason("C9d", told, wins=tuple(map(str, wins)))]
        return reasons

    def left_out() -> "list[Option[Activity | None]]":
        printed = kit.printed_row(row, player.ruling)
        unused = (each for each in printed if not kit.uses(each.action, row))
        return [Option(str(each), each, f"activity:{row}:{each.action}") for each in unused]

    prompt, name = "Which option does {seat} take on {row}?", row_name(row)
    activity = yield from play.choose(
        seat, "row", prompt, [*options, SKIP], why_not, left_out, row=name, card=row
    )
    if activity is None:
        told = "{seat} skips {row}." if options else "This game uses no option on {seat}'s {row}."
        play.cite("F", seat, told, row=name, card=row)
    else:
        yield from take_option(play, player, row, activity)


@rule("F0c")
def take_option(play: Play, player: Player, row: str, activity: Activity) -> Flow[None]:
    seat, action = player.colour, activity.action
    told = 'On {row}, {seat} takes the option "{option}".'
    play.say(seat, told, row=row_name(row), option=str(activity), card=row)
    if row == UPPER_ROW and _is_bonus(play, action):
        told = "The basic game adds {verb} to the placard when {ruling} rules."
        play.cite(_BONUS_URBANIZE[action.verb], seat, told, verb=action.verb, ruling=player.ruling)
    if row != LOWER_ROW and action.verb in ELDER_ACTIONS_ON_A_CARD:
        told = "On a card, {verb} works just as it does on the placard."
        play.cite(ELDER_ACTIONS_ON_A_CARD[action.verb], seat, told, verb=action.verb)
    # The Action is judged where the Philosophy stands now, even if a demagogue follows it.
    space = play.state.philosophy
    if not (yield from ACTIONS[action.verb].perform(play, player, action)):
        return
    if row in player.ideas:
        yield from reward_emissaries(play, player, row)
    if activity.consequent:
        yield from consequent(play, player, activity.consequent)
    yield from morality(play, player, action.verb, space)


@rule("F0d")
def consequent(play: Play, player: Player, icon: Icon) -> Flow[None]:
    play.say(player.colour, "{seat} must now take the Consequent: {icon}.", icon=str(icon))
    if icon.verb == "chaos":
        yield from chaos(play, player, 1)
    elif reason := next(iter(ACTIONS[icon.verb].why_not(play, player, icon)), None):
        play.cite(reason.rule, player.colour, "The Consequent lapses. {why}", why=reason.text)
    elif (yield from ACTIONS[icon.verb].perform(play, player, icon)):
        yield from morality(play, player, icon.verb, play.state.philosophy)


@rule("C4c")
def stranded(play: Play, player: Player, spot: str) -> Flow[None]:
    told = "{seat}'s Migrant on {spot} has built no City and cannot stay. It brings no Chaos."
    play.say(player.colour, told, spot=spot)
    yield from destroy_migrant(play, spot, Losses())
