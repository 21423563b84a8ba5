"""Drills on bidding, paying, and keeping the card that was won."""

from .....core.decisions import Option, Reason
from .....core.sentences import counted, listed
from .....core.steps import Step
from .....core.tutoring.drilling import (
    CAREFUL,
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
from ...rules.auction import bid
from ...rules.inventions import meets
from ...state import Player
from ..trials import Trial
from .making import ADVANCED, Moment, actor, tableau
from .requirements import is_decided, requirement_told

_PANELS = ("market", "philosophy")
_BONUS = "Mysticism counts only on a religious card. The Philosophy may add 1 for a Ruling Class."


def _bonuses(moment: Moment, player: Player) -> str:
    state = moment.before
    religious = "religious" if moment.kit.cards[state.in_hand].religious else "not religious"
    favours = moment.kit.philosophy[state.philosophy].favours or "no class"
    return (
        f"The card {state.in_hand} is {religious}, and the Philosophy favours {favours}. "
        f"{player.colour} has Mysticism {player.mysticism}, and {player.ruling} as Ruling Class."
    )


def _bidding(moment: Moment, option: Option[int]) -> list[Step]:
    trial = Trial(moment.kit, moment.before, actor(moment).colour)
    trial.finish(bid(trial.play, trial.player, trial.state.in_hand), lambda _ask: option)
    return trial.steps


@asks(
    "E2a",
    ("too many", "only ties", "beats", "beats"),
    "Only pawns out on cards can be bid, and a bid must be higher than the last.",
    _PANELS,
    topic="bid",
    bots=CAREFUL,
)
def may_bid(moment: Moment) -> Cases:
    ask, state, player = moment.ask, moment.before, actor(moment)
    if not ask or ask.facts["bonus"] or not (standing := state.progress.bid):
        return
    held, mark = state.pawns_out(player), f"card:{state.in_hand}"

    def prompt(count: int) -> str:
        return (
            f"The standing bid for {state.in_hand} is {standing}. {player.colour} has "
            f"{counted(held, 'Elder')}, {counted(player.free_will, 'pawn')} in Free Will and no "
            f"bonus. May it bid {count}?"
        )

    refused = {refusal.option: refusal.reasons for refusal in moment.refusals}
    for case, count in (("only ties", standing), ("too many", held + 1)):
        if count <= held + player.free_will and (why := refused.get(f"bid {count}")):
            yield case, yes_no(prompt(count), False, why, mark)
    for option in (option for option in ask.options if option.value):
        told = "It has the Elders, and {count} is more than {standing}. Nobody bids twice."
        fine = Reason("E2a", told, count=option.value, standing=standing)
        yield "beats", yes_no(prompt(option.value), True, [*_bidding(moment, option), fine], mark)


@asks("E2b", ("religious", "religious", "secular"), _BONUS, _PANELS, at="E2a", bots=CAREFUL)
@asks("E2c", ("favoured", "unfavoured"), _BONUS, _PANELS, at="E2a")
def total(moment: Moment) -> Cases:
    first = moment.steps[0]
    if "count" not in first.facts or "total" not in first.facts:
        return
    player, count, worth = actor(moment), number(first, "count"), number(first, "total")
    prompt = f"{_bonuses(moment, player)} It bids {counted(count, 'Elder')}. What is the total?"
    mystical = count + player.mysticism
    choices = numbers(moment, worth, count, count + 1, mystical, mystical + 1)
    told: Why = [*moment.steps]
    if player.mysticism and not under(moment.steps, "E2b"):
        told.append(Reason("E2b", "Mysticism adds nothing to a card that is not religious."))
    favours = moment.kit.philosophy[moment.before.philosophy].favours
    if favours and not under(moment.steps, "E2c"):
        told.append(Reason("E2c", "The Philosophy adds 1 only where {it} rules.", it=favours))
    asked = question(prompt, choices, worth, told, f"card:{moment.before.in_hand}")
    if player.mysticism:
        yield "religious" if under(moment.steps, "E2b") else "secular", asked
    if favours:
        yield "favoured" if under(moment.steps, "E2c") else "unfavoured", asked


@asks(
    "E2b",
    ("one", "more"),
    "Add the bonuses to the Elders bid. However large they are, one Elder is the least.",
    _PANELS,
    topic="bid",
    bots=CAREFUL,
)
def least_bid(moment: Moment) -> Cases:
    ask, state, player = moment.ask, moment.before, actor(moment)
    if ask and player.mysticism and (standing := state.progress.bid):
        least = min((option for option in ask.options if option.value), key=lambda o: o.value)
        prompt = (
            f"{_bonuses(moment, player)} The standing bid is {standing}. "
            f"How few Elders can {player.colour} bid to beat it?"
        )
        mistakes = standing + 1, standing, max(standing + 1 - player.mysticism, 0)
        short = [r.reasons[0] for r in moment.refusals if r.option == f"bid {least.value - 1}"]
        told: Why = [*_bidding(moment, least), *short]
        choices = numbers(moment, least.value, *mistakes)
        asked = question(prompt, choices, least.value, told, f"card:{state.in_hand}")
        yield "one" if least.value == 1 else "more", asked


@asks(
    "E2d",
    ("pays one", "pays more", "loser"),
    "Bonuses are free, and so is losing.",
    _PANELS,
    at="E2",
    bots=CAREFUL,
)
def payment(moment: Moment) -> Cases:
    bids = having(having(under(moment.steps, "E2a"), "total"), "count")
    told = listed(
        [
            f"{s.seat} bids {counted(number(s, 'count'), 'Elder')} "
            f"for a total of {s.facts['total']}"
            for s in bids
        ]
    )
    for step in bids:
        paid = having(under(moment.steps, "E2d"), "price")[0]
        count, worth = number(step, "count"), number(step, "total")
        price = number(paid, "price") if paid.seat == step.seat else 0
        if worth > count or price != 1:
            card = paid.facts["card"]
            prompt = f"In the auction for {card}, {told}. How many Elders does {step.seat} pay?"
            free = Reason("E2d", "Bonuses cost nothing, and a losing bid is not paid.")
            choices = numbers(moment, price, 0, count, worth)
            yield (
                ("loser", "pays one", "pays more")[min(price, 2)],
                question(prompt, choices, price, [paid, free], f"card:{card}"),
            )


@asks(
    "E2f",
    ("kept", "lost", "lost", "qualified by its Eureka"),
    "The Eureka comes first, and only then is the requirement checked.",
    ("tracks", "tableau"),
    at="E2",
    variants=ADVANCED,
)
def requirement(moment: Moment) -> Cases:
    card = moment.kit.cards[str(moment.steps[0].facts["card"])]
    for paid in having(under(moment.steps, "E2d"), "price"):
        player = moment.before.players[str(paid.seat)]
        if not is_decided(player, card):
            continue
        choices = ("The Eureka and the Foundation", "Only the Eureka", "Neither")
        kept = card.name in moment.after.players[player.colour].foundations
        prompt = (
            f"{player.colour} is about to win the auction. "
            f"{requirement_told(moment.before, player, card)} What does it get?"
        )
        met = Reason("E2f", "With the Eureka taken, the requirement is met, so the card is kept.")
        told: Why = [*under(moment.steps, "E2e", "G9a", "G9e", "E2f"), *[met] * kept]
        early = any(meets(moment.before, player, each) for each in card.requirements)
        case = "lost" if not kept else "kept" if early else "qualified by its Eureka"
        yield (
            case,
            question(
                prompt, choices, choices[not kept], told, f"card:{card.name}", tableau(player)
            ),
        )
