"""Drills on Comets and on final scoring.

The table always shows the running scores, so these ask what the scores will become.
"""

from dataclasses import replace

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import Cases, Why, asks, having, numbers, question, under
from ...rules import scoring
from ...rules.comet import measure
from ...state import Player, State
from ...terms import DISCIPLINES, EPOCHS, LAST_EPOCH
from ..trials import Trial
from .making import Moment, actor

_COMET = "Comets I, II and III compare Mysticism, Cities and Diversity. A tie earns nothing."
_BEST = "Each Discipline adds two tracks, its chits, and one of Mysticism, Cities and Diversity."


@asks("E3d", ("last",), _COMET, ("decks", "scores"), at="E3")
@asks(
    "E3d",
    ("I", "II", "III", "tied", "tied"),
    _COMET,
    ("decks", "scores"),
    bots=("greedy", "random") * 2,
)
def chits(moment: Moment) -> Cases:
    state, first = moment.before, moment.steps[0]
    last = first.rule == "E3"
    if last and state.epoch != LAST_EPOCH:
        return
    # By the time a Comet is scored, the next Epoch has begun.
    epoch = LAST_EPOCH if last else state.epoch - 1
    figures = "; ".join(
        f"{p.colour} has {p.mysticism}, {state.urbanization(p)} and {p.diversity}"
        for p in state.players.values()
    )
    for seat, player in state.players.items():
        gained = sum(moment.after.players[seat].chits.values()) - sum(player.chits.values())
        prompt = (
            f"Comet {EPOCHS[epoch]} is claimed. In Mysticism, Cities and Diversity: {figures}. "
            f"How many victory chits does {seat} gain?"
        )
        own = [step for step in moment.steps[1:] if step.seat == seat]
        ends = Reason("E3d", "The last Comet compares nothing. It only ends the game.")
        told: Why = [first, ends] if last else [first, *own]
        asked = question(prompt, range(len(state.players)), gained, told, f"seat:{seat}")
        if last:
            yield "last", asked
        elif gained:
            yield EPOCHS[epoch], asked
        if not last and any(
            measure(state, r, epoch) == measure(state, player, epoch) > 0
            for r in state.rivals(player)
        ):
            yield "tied", asked


@asks(
    "E3b",
    ("one", "several"),
    "Elders of any colour hold an Idea in the Market.",
    ("market",),
)
def ideas_left(moment: Moment) -> Cases:
    state = moment.before
    left, dealt = len(moment.after.market_cards), len(state.market_cards)
    elders = sum(map(len, state.elders.values()))
    prompt = (
        f"A Comet has been claimed. The Market holds {counted(dealt, 'Idea')} and "
        f"{counted(elders, 'Elder')}. How many of these Ideas stay for the next Epoch?"
    )
    if left:
        choices = numbers(moment, left, 0, dealt, min(elders, dealt))
        yield (
            "one" if left == 1 else "several",
            question(prompt, choices, left, moment.steps),
        )


def _totals(state: State, player: Player) -> str:
    return listed([f"{name} {points}" for name, points in scoring.scores(state, player).items()])


def _scored(moment: Moment, state: State) -> Trial:
    trial = Trial(moment.kit, state, state.seat)
    scoring.final_scoring(trial.play)
    return trial


@asks("I", ("raises", "raises", "idle"), _BEST, ("scores",), at="G9e")
@asks("I", ("which",), _BEST, ("tracks",), at="G9e")
def score_after(moment: Moment) -> Cases:
    first = moment.steps[0]
    if "before" not in first.facts or len(having(moment.steps, "before")) > 1:
        return
    kit, before, after, player = moment.kit, moment.before, moment.after, actor(moment)
    later = after.players[player.colour]
    had, final = scoring.final_score(kit, before, player), scoring.final_score(kit, after, later)
    old, new = scoring.scores(before, player), scoring.scores(after, later)
    gainer = next(name for name in new if new[name] != old[name])
    rise = "{track} is about to rise from {before} to {stage}".format(**first.facts)
    tally = [step for step in _scored(moment, after).steps if step.seat == player.colour]
    told = [*(step for step in tally if step.facts.get("discipline") == gainer), tally[0]]
    prompt = f"{player.colour}'s {rise}. Which of its Disciplines gains by that?"
    yield "which", question(prompt, DISCIPLINES, gainer, told[:-1], f"seat:{player.colour}")
    if not kit.philosophy[before.philosophy].shuts_down:
        prompt = (
            f"{player.colour} has {_totals(before, player)}. Its {rise}. "
            "If the game ended just after that, what would its final score be?"
        )
        gain = new[gainer] - old[gainer]
        choices = numbers(moment, final, had, had + gain, sum(new.values()))
        yield (
            "raises" if final > had else "idle",
            question(prompt, choices, final, told, f"seat:{player.colour}"),
        )


@asks(
    "I", ("tied",), "A tie goes to the larger sum of all three Disciplines.", ("scores",), at="A0a"
)
def tie_break(moment: Moment) -> Cases:
    state, kit = moment.before, moment.kit
    finals = {seat: scoring.final_score(kit, state, p) for seat, p in state.players.items()}
    tied = [seat for seat, points in finals.items() if points == max(finals.values())]
    if state.turn < 2 * len(finals) or len(tied) != 2:
        return
    trial = _scored(moment, state)
    winners = scoring.result(kit, trial.state).winners
    figures = "; ".join(f"{seat} has {_totals(state, p)}" for seat, p in state.players.items())
    prompt = f"Suppose that the game ended now. {figures}. Who would win?"
    choices = [*sorted(finals), f"{listed(tied)} together"]
    told = [*having(trial.steps, "final"), *under(trial.steps, "I0b", "I0a")]
    answer = winners[0] if len(winners) == 1 else choices[-1]
    yield "tied", question(prompt, choices, answer, told, *(f"seat:{seat}" for seat in finals))


@asks(
    "I0b",
    ("best barred", "best barred", "other barred", "winner changes"),
    "Find what that space shuts down, strike it out for everyone, and take the best that is left.",
    ("philosophy", "scores"),
    topic="philosophy",
)
def philosophy_moved(moment: Moment) -> Cases:
    state, kit = moment.before, moment.kit
    assert moment.ask
    leaders = scoring.result(kit, _scored(moment, state).state).winners
    for space in (option.name for option in moment.ask.options):
        if kit.philosophy[space].shuts_down in (None, kit.philosophy[state.philosophy].shuts_down):
            continue
        trial = _scored(moment, replace(state, philosophy=space))
        result, barred = scoring.result(kit, trial.state), under(trial.steps, "I0b")
        opening = (
            f"Suppose that {moment.ask.seat} moves the Philosophy to {space}, and the game ends."
        )
        for seat, player in state.players.items():
            totals, final = scoring.scores(state, player).values(), int(result.scores[seat])
            prompt = f"{opening} {seat} has {_totals(state, player)}. What is its final score?"
            told = [*barred, *(step for step in having(trial.steps, "final") if step.seat == seat)]
            choices = numbers(moment, final, *totals, sum(totals))
            case = "best barred" if final < max(totals) else "other barred"
            yield case, question(prompt, choices, final, told, f"space:{space}", f"seat:{seat}")
        if len(result.winners) == 1 and result.winners != leaders:
            figures = "; ".join(f"{s} has {_totals(state, p)}" for s, p in state.players.items())
            told = [*barred, *having(trial.steps, "final"), *under(trial.steps, "I0a")]
            prompt = f"{opening} {figures}. Who wins?"
            yield (
                "winner changes",
                question(prompt, sorted(state.players), result.winners[0], told, f"space:{space}"),
            )
