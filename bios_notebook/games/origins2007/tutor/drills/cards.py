"""Drills on Phase 3: auctions, advancement arrows and Elder Gains."""

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import CAREFUL, Cases, asks, how_many, number, question, under
from ...notation import TRACKS
from ...rules import auction, elders
from ...rules.infrastructure import advance
from .making import AGE_OF_FAITH, Moment, actor, mat, trial_of


@asks(
    "9.2A",
    ("contested", "contested", "unbid"),
    "Think of who pays in an auction, and of who is left holding a card that nobody wants.",
    ("public",),
    at="9.2",
    bots=CAREFUL,
)
def auction_outcome(moment: Moment) -> Cases:
    first, steps = moment.steps[0], under(moment.steps, "9.2A")
    if not steps:
        return
    card, who = first.facts["card"], first.seat
    bids = {step.seat: number(step, "count") for step in steps if "count" in step.facts}
    if under(moment.steps, "14.1A"):
        return
    if len(bids) > 1:
        paid = under(moment.steps, "9.3E")[0]
        calls = listed([f"{seat} {bid}" for seat, bid in bids.items()])
        prompt = (
            f'{who} plays the Public card "{card}". The last bids will be: {calls}. '
            "How many Elders are expended in all?"
        )
        answer = number(paid, "count")
        slips = {
            len(bids): "only the winner pays, and pays the whole bid",
            sum(bids.values()): "losing bids cost nothing",
            0: "the winner expends as many Elders as the bid",
        }
        why = [*(step for step in steps if "bid" in step.facts), *under(moment.steps, "9.2B"), paid]
        yield "contested", how_many(moment, prompt, answer, slips, why)
    elif not bids:
        given = under(moment.steps, "9.2")[1:3]
        choices = (f"{who} gets it for nothing", f"{who} may pay 1 Elder for it", "It is removed")
        told = {
            choices[1]: "the minimum of one applies only to a bid",
            choices[2]: "that is the optional rule 18.1, which this game does not use",
        }
        prompt = f'{who} plays the Public card "{card}", and nobody bids. What becomes of it?'
        fate = choices[0] if card in moment.after.players[str(who)].repertoire else choices[2]
        yield "unbid", question(prompt, choices, fate, given, slips=told)


@asks(
    "9.2B",
    ("match 1", "raise 1", "match more", "raise more"),
    "A bid may match the highest. Look at the order of the letters on the card.",
    ("public",),
    topic="bid",
    bots=CAREFUL,
)
def ties(moment: Moment) -> Cases:
    state, player = moment.before.copy(), actor(moment)
    card = moment.kit.cards[state.in_play]
    if not (ahead := auction.leader(state, card)) or state.progress.pledges:
        return
    high, letter = auction.total(state, ahead), state.players[ahead].identity
    state.progress.bids[player.colour] = high
    wins = auction.leader(state, card) == player.colour
    answer = high + (not wins)
    if answer > len(player.producers):
        return
    prompt = (
        f'{ahead} ({letter}) has bid {high} for "{card.name}", whose letters run '
        f"{', '.join(card.order)} from the top. What is the lowest bid with which "
        f"{player.colour} ({player.identity}) takes the lead?"
    )
    upper, lower = (player.identity, letter) if wins else (letter, player.identity)
    told = "A tie goes to the letter that is higher on the card, and {upper} is above {lower}."
    why = [
        Reason("9.2A", "A bid may match the highest, which is {bid}.", bid=high),
        Reason("9.2B", told, upper=upper, lower=lower),
    ]
    slips = {
        high: f"that is allowed, but {ahead} would win the tie",
        high + 1: "that leads too, but matching is enough",
    }
    asked = how_many(moment, prompt, answer, slips, why, f"card:{card.name}")
    yield f"{'match' if wins else 'raise'} {'more' if high > 1 else 1}", asked


@asks(
    "9.3C",
    ("far below", "far below", "just below", "at", "above"),
    "An arrow moves one stage at most. The Bound is where it stops working.",
    ("infrastructure",),
    topic="side",
    bots=CAREFUL,
)
def bounds(moment: Moment) -> Cases:
    player, card = actor(moment), moment.kit.cards[moment.before.in_play]
    for side, icons in (("left", card.left), ("right", card.right)):
        arrows = [icon for icon in icons if icon.kind in TRACKS]
        for icon in (each for each in arrows if [a.kind for a in arrows].count(each.kind) == 1):
            trial, track, stage = trial_of(moment), icon.kind, player.stages[icon.kind]
            trial.start(advance(trial.play, trial.player, track, icon.bound))
            prompt = (
                f"{player.colour} is at {track.title()} {stage}. The {side} side of "
                f'"{card.name}" has an arrow for that track, with a Bound of {icon.bound}. '
                f"At which stage would it leave {player.colour}?"
            )
            gap = icon.bound - stage
            slips = {
                icon.bound: "the Bound is a ceiling, and never a stage to jump to",
                stage + 1: "an arrow does nothing at or above its Bound",
                stage: "the arrow works below its Bound, and may reach it",
            }
            case = {1: "just below", 0: "at"}.get(gap, "far below" if gap > 0 else "above")
            answer, marks = trial.player.stages[track], (f"track:{track}", f"card:{card.name}")
            yield case, how_many(moment, prompt, answer, slips, trial.steps[:1], *marks)


_GAINS = "The pool may hold one Elder more than there are Metropolises. Every Elder in it counts."


@asks("9.3G", ("room", "room", "room", "full"), _GAINS, ("mat",), topic="innovation", bots=CAREFUL)
@asks("9.3G", ("guests", "over"), _GAINS, ("mat",), topic="innovation", variants=AGE_OF_FAITH)
def elder_gains(moment: Moment) -> Cases:
    player, trial = actor(moment), trial_of(moment)
    cities, room = len(moment.before.metropolises_of(player)), moment.before.elder_room(player)
    count = max(room + 1, 2)
    if not player.elders or count > min(4, player.innovation + player.population):
        return
    for _ in range(count):
        trial.finish(
            elders.gain(trial.play, trial.player),
            lambda ask: ask.find("gain an Elder") or ask.find("decline") or ask.options[0],
        )
    guests = sum(colour != player.colour for colour in player.producers + player.consumers)
    prompt = (
        f"{player.colour} has {counted(cities, 'Metropolis|Metropolises')}, "
        f"{counted(len(player.producers), 'producer')} and "
        f"{counted(len(player.consumers), 'consumer')}"
        + f", {counted(guests, 'Guest Worker')} among them" * bool(guests)
        + f". If {player.colour} now played {count} Elder Gains, how many Elders could they add?"
    )
    answer = trial.player.elders - player.elders
    slips = {count: "the pool is limited by the Metropolises"}
    for uncounted, kind in ((len(player.consumers), "consumers"), (guests, "Guest Workers")):
        if uncounted:
            wrong = min(max(cities + 1 - player.elders + uncounted, 0), count)
            slips[wrong] = f"{kind} count towards the limit too"
    if room:
        slips[room - 1] = "the limit is one more than the number of Metropolises"
    told = "With {cities:Metropolis|Metropolises} the limit is {limit}, and the pool has {elders}."
    why = [
        Reason("9.3G", told, cities=cities, limit=cities + 1, elders=player.elders),
        Reason("9.3G", "A Gain that adds no Elder may be used as an Elder Reset."),
    ]
    if over := player.elders > cities + 1:
        why.append(Reason("9.3G", "Being over the limit costs no Elder. It only stops new ones."))
    case = "over" if over else "guests" if guests else "room" if room else "full"
    yield case, question(prompt, range(count + 1), answer, why, mat(player), slips=slips)
