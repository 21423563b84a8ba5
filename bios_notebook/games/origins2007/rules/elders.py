"""The Elder Pool: expenditures, resets, gains, losses and Guest Workers.

Which colour is expended or reset is never asked. Guests are expended first and reset last,
which keeps them cheapest to lose.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player, State
from ..terms import CONSUMER, NEUTRAL, PRODUCER, Elder
from . import options
from .demography import take_back
from .offers import accepts, why_refused


def add(player: Player, elder: Elder) -> None:
    player.pool[elder.half].append(elder.colour)
    player.pool[elder.half].sort()


def _shift(player: Player, elder: Elder, half: str) -> None:
    player.pool[elder.half].remove(elder.colour)
    add(player, Elder(half, elder.colour))


@rule("9.3E")
def spend(play: Play, player: Player, count: int = 1) -> None:
    """Expend the player's own producers."""
    for _ in range(count):
        colour = min(player.producers, key=lambda each: each == player.colour)
        _shift(player, Elder(PRODUCER, colour), CONSUMER)
    told = "{seat} expends {count:Elder}, and has {left:producer} left."
    play.say(player.colour, told, count=count, left=len(player.producers))


def _donors(state: State, player: Player) -> list[Player]:
    if not state.progress.aid:
        return []
    donors = (state.players[donor] for donor, to in state.progress.aid if to == player.colour)
    return [donor for donor in donors if donor.producers]


def _promisers(state: State, player: Player) -> list[Player]:
    found = []
    for seat in state.rival_seats(player):
        rival = state.players[seat]
        if rival.producers and player.colour in rival.promised:
            found.append(rival)
    return found


def why_no_expenditure(play: Play, player: Player, section: str = "9.3E") -> list[Reason]:
    if player.producers or _donors(play.state, player) or _promisers(play.state, player):
        return []
    told = "That takes an Elder Expenditure, and {who} has no producer."
    return [Reason(section, told, who=player.colour)]


def expend(play: Play, player: Player) -> Flow[bool]:
    """Pay one Elder, with any Foreign Aid. It fails only if it hung on a promise now broken."""
    state, seat = play.state, player.colour
    if donors := _donors(state, player):
        aid = list(state.progress.aid)
        aid.remove((donors[0].colour, seat))
        state.progress.aid = tuple(aid)
        spend_for(play, donors[0], player)
        return True
    while allowed(why_no_expenditure(play, player)):
        payers = [Option("own Elder", seat, f"player:{seat}")] if player.producers else []
        payers += [
            Option(
                f"call on {each.colour}'s promise", each.colour, f"player:{each.colour}", "14.1C"
            )
            for each in _promisers(state, player)
        ]
        payer = yield from play.choose(seat, "expend", "Whose Elder does {seat} expend?", payers)
        if payer == seat:
            spend(play, player)
            return True
        if (yield from _call_on_promise(play, player, state.players[payer])):
            return True
    return False


@rule("14.1A")
def spend_for(play: Play, donor: Player, player: Player, count: int = 1) -> None:
    play.say(donor.colour, "{seat} pays for {other}, as Foreign Aid.", other=player.colour)
    spend(play, donor, count)


@rule("14.1C")
def _call_on_promise(play: Play, player: Player, donor: Player) -> Flow[bool]:
    play.say(player.colour, "{seat} calls on {other}'s promise of aid.", other=donor.colour)
    answers = options.yes_or_no("keep the promise", "break the promise")
    prompt = "Does {seat} expend an Elder for {who}, as promised?"
    kept = yield from play.choose(donor.colour, "promise", prompt, answers, who=player.colour)
    donor.promised.remove(player.colour)
    if kept:
        spend_for(play, donor, player)
    else:
        play.say(donor.colour, "{seat} breaks the promise, which carries no penalty.")
    return kept


class Use(NamedTuple):
    """`kind` is "gain", "reset", "restore" (the card `what`), "give" (to `what`) or "none"."""

    kind: str
    what: str = ""
    resets: int = 1


def _resets(play: Play, player: Player, most: int = 1) -> list[Option[Use]]:
    found = []
    if player.consumers:
        thing = options.elder_thing(player, _next_reset(player))
        if (count := min(most, len(player.consumers))) > 1:
            found.append(Option(f"reset {count} Elders", Use("reset", resets=count), thing, "9.3F"))
        found.append(Option("reset an Elder", Use("reset"), thing, "9.3F"))
    for card in player.suppressed:
        found.append(Option(f"restore {card}", Use("restore", card), f"card:{card}", "9.3F"))
    for rival in play.state.rivals(player) if player.era > 1 else ():
        if rival.consumers and allowed(why_refused(play, "9.3F", ("reset", rival.colour))):
            name, thing = f"reset {rival.colour}'s Elder", f"player:{rival.colour}"
            found.append(Option(name, Use("give", rival.colour), thing, "9.3F"))
    return found


def _next_reset(player: Player) -> Elder:
    return Elder(CONSUMER, min(player.consumers, key=lambda each: each != player.colour))


def why_no_reset(play: Play, player: Player) -> Iterator[Reason]:
    if not (player.consumers or player.suppressed or _resets(play, player)):
        told = "{who} has no consumer to reset and no suppressed card to restore."
        yield Reason("9.3F", told, who=player.colour)


def restore(play: Play, player: Player, card: str) -> None:
    player.suppressed.remove(card)
    play.say(player.colour, "{seat} turns {card} face-up, and it works again.", card=card)


def _ready(play: Play, player: Player, count: int) -> None:
    for _ in range(count):
        _shift(player, _next_reset(player), PRODUCER)
    told = "{seat} resets {count:Elder}, and has {now:producer}."
    play.say(player.colour, told, count=count, now=len(player.producers))


@rule("9.3F")
def _reset_as(play: Play, player: Player, use: Use) -> Flow[int]:
    """How many resets that took: none if a gift is refused."""
    if use.kind == "reset":
        _ready(play, player, use.resets)
    elif use.kind == "restore":
        restore(play, player, use.what)
    elif use.kind == "give":
        terms = f"{player.colour} resets one of {use.what}'s Elders"
        if not (yield from accepts(play, player, ("reset", use.what), terms)):
            return 0
        _ready(play, play.state.players[use.what], 1)
    else:
        play.say(player.colour, "{seat} lets {count:Elder Reset} go unused.", count=use.resets)
    return use.resets


@rule("9.3F")
def reset(play: Play, player: Player, count: int = 1) -> Flow[None]:
    while count:
        uses = _resets(play, player, count)
        uses += [] if player.consumers else [Option("decline", Use("none", resets=count))]
        prompt = "How does {seat} use {count:Elder Reset}?"
        use = yield from play.choose(player.colour, "reset", prompt, uses, count=count)
        count -= yield from _reset_as(play, player, use)


def why_no_room(play: Play, player: Player, section: str) -> Iterator[Reason]:
    if not play.state.elder_room(player):
        yield Reason(
            "14.2E" if player.master else section,
            "{who}'s pool is full, with {elders:Elder} for {count:Metropolis|Metropolises}.",
            who=player.colour,
            elders=player.elders,
            count=len(play.state.metropolises_of(player)),
        )


def _why_no_new_elder(play: Play, player: Player, capped: bool = True) -> Iterator[Reason]:
    if capped:
        yield from why_no_room(play, player, "9.3G")
    if not player.innovation + player.population:
        yield Reason("9.3G", "{who} has no unit left on either track.", who=player.colour)


def why_no_gain(play: Play, player: Player) -> list[Reason]:
    """Why an Elder Gain would do nothing, even as a reset."""
    full, idle = list(_why_no_new_elder(play, player)), list(why_no_reset(play, player))
    return full + idle if full and idle else []


@rule("9.3G")
def gain(play: Play, player: Player, capped: bool = True) -> Flow[None]:
    seat = player.colour

    def why_not(use: Use) -> Iterator[Reason]:
        if use.kind == "gain":
            yield from _why_no_new_elder(play, player, capped)

    while True:
        uses = [Option("gain an Elder", Use("gain"), f"player:{seat}"), *_resets(play, player)]
        if not player.consumers and not allowed(why_not(Use("gain"))):
            uses.append(Option("decline", Use("none")))
        prompt = "How does {seat} use the Elder Gain?"
        use = yield from play.choose(seat, "gain", prompt, uses, why_not)
        if use.kind == "gain":
            break
        if (yield from _reset_as(play, player, use)):
            return
    source = "Innovation" if player.innovation else "Population"
    if player.innovation:
        player.innovation -= 1
    else:
        player.population -= 1
    add(player, Elder(PRODUCER, seat))
    told = "{seat} gains an Elder: a unit from the {source} track becomes a producer."
    play.say(seat, told, source=source)


@rule("3.0G")
def lose(play: Play, player: Player, elder: Elder) -> None:
    player.pool[elder.half].remove(elder.colour)
    if elder.colour == NEUTRAL:
        play.cite("20.0.3", player.colour, "A neutral Elder is Lost, and leaves the game.")
        return
    play.say(
        player.colour,
        "{seat} loses one {elder}, which goes to {owner}'s {to} track.",
        elder=str(elder),
        owner=elder.colour,
        to=take_back(play.kit, play.state.players[elder.colour]),
    )


@rule("9.3H")
def suffer_loss(play: Play, player: Player) -> Flow[None]:
    if not player.elders:
        play.say(player.colour, "{seat} has no Elder, and so ignores the Elder Loss.")
        return
    play.say(player.colour, "{seat} suffers an Elder Loss.")
    prompt = "Which Elder does {seat} lose?"
    elder = yield from play.choose(player.colour, "lose elder", prompt, options.elders(player))
    lose(play, player, elder)


def transfer(giver: Player, taker: Player, elder: Elder) -> None:
    giver.pool[elder.half].remove(elder.colour)
    add(taker, elder)


@rule("3.0E")
def take_guest(play: Play, player: Player, victim: Player) -> Flow[None]:
    prompt = "Which Elder does {seat} hand over to {who}?"
    kinds = options.elders(victim)
    elder = yield from play.choose(victim.colour, "guest", prompt, kinds, who=player.colour)
    transfer(victim, player, elder)
    role = "back home" if elder.colour == player.colour else "as a Guest Worker"
    told = "{seat} takes one {elder} from {other}, {role}."
    play.say(player.colour, told, elder=str(elder), other=victim.colour, role=role)
