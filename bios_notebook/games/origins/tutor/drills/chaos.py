"""Drills on Chaos: what brings it, where its figures come from, and when it overflows."""

from .....core.decisions import Reason
from .....core.sentences import counted
from .....core.tutoring.drilling import (
    CAREFUL,
    CARELESS,
    Cases,
    Why,
    asks,
    having,
    number,
    numbers,
    question,
    under,
    yes_no,
)
from ...state import Player
from .making import ADVANCED, Moment, actor, tableau

_COUNT = "Count the Crown and the Dissents in the Ruling Class Column, less those already filled."
_SOURCE = "Ask first whether a Migrant has just been destroyed, then how many are on the map."
_ACTS = "Only three things are Acts of Man. Every other loss is an Act of God."


def _dissents(moment: Moment, player: Player) -> tuple[int, int]:
    """The Foundations with a Dissent: in the Ruling Class Column, and in the others."""
    cards = [card for card in player.foundations if moment.kit.cards[card].dissent]
    ruling = sum(card in player.columns[player.ruling] for card in cards)
    return ruling, len(cards) - ruling


def _setting(moment: Moment, player: Player) -> str:
    ruling, others = _dissents(moment, player)
    return (
        f"{player.colour} has {counted(len(player.dissidents), 'Dissident')}, and is about to "
        f"suffer {number(moment.steps[0], 'amount')} Chaos. Its Ruling Class Column has "
        f"{counted(ruling, 'Foundation')} with a Dissent, and its other columns have "
        f"{others or 'none'}."
    )


def _case(moment: Moment, player: Player) -> str:
    if under(moment.steps, "D3"):
        return "revolts, with Dissents elsewhere" if _dissents(moment, player)[1] else "revolts"
    if not _dissents(moment, player)[0]:
        return "only the Crown"
    return "room left" if moment.after.players[player.colour].free_dissents(moment.kit) else "full"


@asks("D2", ("revolts", "only the Crown", "room left", "full", "full"), _COUNT, ("tableau",))
def dissidents_after(moment: Moment) -> Cases:
    player = actor(moment)
    had, amount = len(player.dissidents), number(moment.steps[0], "amount")
    left = len(moment.after.players[player.colour].dissidents)
    told = [*under(moment.steps, "D2", "D2c", "D2d"), *having(under(moment.steps, "D3a"), "where")]
    if player.pool >= amount:
        prompt = f"{_setting(moment, player)} How many Dissidents has it once all is settled?"
        choices = numbers(moment, left, 0, had, had + amount)
        yield _case(moment, player), question(prompt, choices, left, told, tableau(player))


@asks(
    "D2d",
    ("revolts", "revolts, with Dissents elsewhere", "only the Crown", "full"),
    _COUNT,
    ("tableau",),
    at="D2",
)
def revolts(moment: Moment) -> Cases:
    player = actor(moment)
    prompt = f"{_setting(moment, player)} Does it suffer a chaotic revolution?"
    told, yes = under(moment.steps, "D2", "D2c", "D2d"), bool(under(moment.steps, "D3"))
    yield _case(moment, player), yes_no(prompt, yes, told, tableau(player))


@asks(
    "D2d",
    ("stored first", "several"),
    "As much Chaos as fits is stored first. What does not fit never becomes a Dissident.",
    ("tableau",),
    at="D2",
)
def quelled_by_overflow(moment: Moment) -> Cases:
    quelled = having(under(moment.steps, "D3a"), "where")
    if quelled and (player := actor(moment)).pool >= (amount := number(moment.steps[0], "amount")):
        had = len(player.dissidents)
        prompt = f"{_setting(moment, player)} How many Dissidents must it quell?"
        choices = numbers(moment, len(quelled), 0, had, had + amount)
        told = [*under(moment.steps, "D2", "D2c", "D2d"), *quelled]
        case = "several" if len(quelled) > 1 else "already full" if had else "stored first"
        yield case, question(prompt, choices, len(quelled), told, tableau(player))


@asks("D2b", ("just destroyed",), _SOURCE, ("tableau",), at="D2", bots=CARELESS)
@asks("D2b", ("one of two", "one of many", "only Migrant"), _SOURCE, ("tableau",), at="D2")
def figure(moment: Moment) -> Cases:
    first = moment.steps[0]
    if number(first, "amount") != 1 or under(moment.steps, "D3"):
        return
    player = actor(moment)
    had, left = (len(state.migrants_of(player)) for state in (moment.before, moment.after))
    sacrosanct = bool(under(moment.steps, "D4a"))
    if first.parent and first.parent.rule == "D2a":
        # A lost City or a last token's flight would need more telling than a prompt has room for.
        if left != had or had < 2:
            return
        case, cause = "just destroyed", "has just lost a Migrant to an Act of Man, and so"
    else:
        case = "only Migrant" if sacrosanct else "one of two" if had == 2 else "one of many"
        cause = "has lost no token, but"
    if had and player.pool:
        prompt = (
            f"{player.colour} {cause} suffers 1 Chaos, which fits on an empty Dissent. It now has "
            f"{counted(had, 'Migrant')} on the map and {player.pool} in the pool. How many are on "
            "the map once the Dissident is placed?"
        )
        spots = (f"spot:{spot}" for spot in moment.before.migrants_of(player))
        choices = numbers(moment, left, had, had - 1)
        yield case, question(prompt, choices, left, moment.steps, tableau(player), *spots)


@asks("D2a", ("J3b",), _ACTS, ("tracks",), at="J3b", variants=ADVANCED, bots=CAREFUL)
@asks("D2a", ("J3c",), _ACTS, ("tracks",), at="J3c", variants=ADVANCED)
def chaos_for_victim(moment: Moment) -> Cases:
    first = moment.steps[0]
    if "mine" not in first.facts or number(first, "mine") <= number(first, "theirs"):
        return
    (thing,) = (each for each in first.things if each.startswith(("hex:", "spot:")))
    kind, place = thing.split(":", 1)
    victim = moment.before.cities[place].owner if kind == "hex" else moment.before.migrants[place]
    amount = sum(number(s, "amount") for s in under(moment.steps, "D2") if s.seat == victim)
    verb = "preaching" if first.rule == "J3b" else "war"
    prompt = (
        f"By {verb}, {first.seat} is about to take the place of the {first.facts['target']}. "
        f"How much Chaos does {victim} suffer?"
    )
    told = [first, *under(moment.steps, "D2a", "glossary:acts-of-god")]
    yield first.rule, question(prompt, (0, 1, 2), amount, told, thing)


@asks("D2a", ("starved",), _ACTS, ("tracks",), at="H1a", bots=CARELESS)
@asks("D2a", ("struck",), _ACTS, ("tracks",), at="E1b")
def chaos_for_loss(moment: Moment) -> Cases:
    first = moment.steps[0]
    for verdict in under(moment.steps, "D2a", "glossary:acts-of-god"):
        who, starved = verdict.seat, having(moment.steps, "token")
        if starved:
            loss = f"lets {counted(len(starved), 'token')} starve"
        else:
            loss = f"is struck by a catastrophe in {first.facts['hex']}"
            if first.facts["hex"] in moment.before.climate:
                return
        amount = number(verdict, "count") if verdict.rule == "D2a" else 0
        prompt = f"In a moment {who} {loss}. How much Chaos does that bring {who}?"
        hexes = sorted(each for each in first.things if each.startswith("hex:"))
        rule = Reason("D2a", "War, enslavement and starvation are the only Acts of Man.")
        choices = numbers(moment, amount, 0, 1, 2)
        told: Why = [first, verdict, rule]
        yield (
            "starved" if starved else "struck",
            question(prompt, choices, amount, told, *hexes),
        )
