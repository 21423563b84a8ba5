"""Drills on the rows of a column, on Elders and Ideas, and on building Cities."""

from collections import Counter

from .....core.decisions import Ask, Option, Reason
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
from ...notation import Icon
from ...rules.activities import use_row
from ...rules.knowledge import invent
from ...rules.revolution import dissent_name, dissent_thing
from ...rules.urbanize import KINDS, Site, occupied, sites, urbanize
from ...state import State
from ...terms import CROWN, LOWER_ROW, TRACKS, spoken
from ..trials import Trial
from .making import Moment, actor, tableau
from .requirements import may_earn_free_step

_LIMIT = "The number on the icon is a ceiling. The icon itself gives one step, to the next box."


@asks(
    "F0b",
    ("Crown", "Foundation", "Foundation"),
    "Count each Foundation and the placard's two rows. The Crown is not a row.",
    ("tableau",),
    at="D2c",
)
def rows_left(moment: Moment) -> Cases:
    player, dissent = actor(moment), str(moment.steps[0].facts["card"])
    if not (column := player.columns[player.ruling]):
        return
    shut: list[Step] = []
    for row in player.rows:
        trial = Trial(moment.kit, moment.after, player.colour)
        trial.start(use_row(trial.play, trial.player, row))
        shut += under(trial.steps, "F0b")
    rows, others = len(player.rows), [dissent_name(each) for each in player.dissidents]
    prompt = (
        f"{player.colour}'s Ruling Class Column has {counted(len(column), 'Foundation')} and the "
        f"placard's 2 rows. A new Dissident is going on {dissent_name(dissent)}"
        + (f", and {listed(others)} already had one" if others else "")
        + ". How many rows can it still use in a turn?"
    )
    rest = Reason("F0b", "Every other row still works. A Dissident on the Crown shuts none down.")
    left = rows - len(shut)
    choices = numbers(moment, left, 0, rows, rows - len(others) - 1, rows - 2)
    marks = dissent_thing(player, dissent), tableau(player)
    yield (
        "Crown" if dissent == CROWN else "Foundation",
        question(prompt, choices, left, [*shut, rest], *marks),
    )


@asks(
    "G1",
    ("Elders already out", "short of information", "short of pawns", "several"),
    "Information limits each specialize, not the total in the Market. Pawns come from Free Will.",
    ("market", "tracks", "tableau"),
    bots=CAREFUL,
)
def specialize(moment: Moment) -> Cases:
    first = moment.steps[0]
    if "most" not in first.facts:
        return
    player, most = actor(moment), number(first, "most")
    information, free = player.stages["information"], player.free_will
    out = len(moment.before.elders_of(player))
    prompt = (
        f"{player.colour} specializes, with information {information} and "
        f"{counted(out, 'Elder')} already in the Market. Its Brain Placard has "
        f"{counted(free, 'pawn')} in Free Will and {player.vocabulary} in vocabulary. "
        "How many Elders may it add, at most?"
    )
    choices = numbers(moment, most, information, free, max(information - out, 0))
    rest = Reason("G1", "Elders already out do not count, and no other domain can supply a pawn.")
    asked = question(
        prompt, choices, most, [first, rest], f"domain:{player.colour}:free_will", tableau(player)
    )
    cases = {
        "Elders already out": out and most > information - out,
        "short of information": free > most > 1,
        "short of pawns": information > most and player.vocabulary,
        "several": most > 1 and information != free,
    }
    yield from ((case, asked) for case, applies in cases.items() if applies)


def _elders_on(state: State, card: str) -> str:
    return listed([counted(n, f"{who} Elder") for who, n in Counter(state.elders[card]).items()])


@asks(
    "G2a",
    ("shared", "shared", "alone", "short", "short", "not its own"),
    "The row's number is how many Elders it takes. Any colour counts, but one must be your own.",
    ("market",),
    topic="row",
)
def may_invent(moment: Moment) -> Cases:
    if not moment.ask or moment.ask.facts["card"] != LOWER_ROW:
        return
    state, player = moment.before, actor(moment)
    own = set(state.elders_of(player))
    # With Elders on one card at most, the row's verdict is a verdict on that card.
    for card in sorted(own or state.elders) if len(own) < 2 else ():
        row, elders = state.market_row(card), state.elders[card]
        prompt = (
            f"The Idea {card} lies in row {row} of the Market, with {_elders_on(state, card)}. "
            f"May {player.colour} invent it now?"
        )
        if "invent" in moment.ask.options:
            trial = Trial(moment.kit, state, player.colour)
            trial.start(invent(trial.play, trial.player, Icon("invent")))
            case = "shared" if elders.count(player.colour) < row else "alone"
            mixed = Reason("G2a", "Elders of any colour count, so long as one is the inventor's.")
            yield case, yes_no(prompt, True, [*under(trial.steps, "G2a"), mixed], f"card:{card}")
        elif own or len(elders) >= row:
            why = next(each for each in moment.refusals if each.option == "invent").reasons
            yield "short" if own else "not its own", yes_no(prompt, False, why, f"card:{card}")


@asks(
    "G2c",
    ("copied", "copied", "alone", "twice over", "elsewhere"),
    "Look at whose Elders stand on this card. How many each has there makes no difference.",
    ("market",),
    at="G2",
    bots=CAREFUL,
)
def copycats(moment: Moment) -> Cases:
    if "card" not in (first := moment.steps[0]).facts:
        return
    state, card = moment.before, str(first.facts["card"])
    taken = having(under(moment.steps, "G2b", "G2c"), "eureka")
    if not taken or not taken[0].facts["eureka"]:
        return
    gainers, elders = sorted(str(step.seat) for step in taken), state.elders[card]
    opening = f"{first.seat} is about to invent {card}, which bears {_elders_on(state, card)}."
    rest = Reason("G2c", "Each player with an Elder on the card takes its Eureka, once.")
    seats = sorted(state.players)
    groups = [[str(first.seat)], *(sorted({str(first.seat), seat}) for seat in seats), seats]
    choices = map(listed, sorted([*groups, gainers], key=len))
    asked = question(
        f"{opening} Who gets its Eureka?", choices, listed(gainers), [*taken, rest], f"card:{card}"
    )
    yield "copied" if len(gainers) > 1 else "alone", asked
    for seat, player in state.players.items():
        here, times = elders.count(seat), gainers.count(seat)
        if here > 1 or (not here and state.elders_of(player)):
            prompt = f"{opening} How many times does {seat} take its Eureka?"
            asked = question(prompt, sorted({0, 1, 2, here}), times, [*taken, rest], f"card:{card}")
            yield "twice over" if here else "elsewhere", asked


def _building(moment: Moment, icon: Icon, option: Option[Site]) -> list[Step]:
    trial = Trial(moment.kit, moment.before, actor(moment).colour)

    def pick(ask: Ask) -> Option[Site]:
        return option if ask.topic == "site" else ask.options[0]

    trial.finish(urbanize(trial.play, trial.player, icon), pick)
    return trial.steps


@asks(
    "G7",
    ("new", "new", "new", "own City", "wrong kind", "too far", "unusable", "unusable"),
    "Check the kind of Resource, a Migrant on a corner, the climate, and any City already there.",
    ("tracks",),
    topic="site",
)
def may_build(moment: Moment) -> Cases:
    state, player = moment.before, actor(moment)
    assert moment.ask
    options = moment.ask.options
    kinds = {option.value.resource.kind for option in options}
    verb = next(v for v in KINDS if Icon(v).rule == options[0].rule and kinds <= set(KINDS[v]))

    def prompt(site: Site) -> str:
        needs = f", which needs {site.resource.needs}" if site.resource.needs else ""
        return (
            f"{player.colour} takes the {verb} Action. May it urbanize the {site.resource.name} "
            f"({site.resource.kind}{needs}) in {site.hex}?"
        )

    fine = Reason("G7", "It is the right kind of Resource, in a Habitable Hex that it occupies.")
    for option in options:
        if state.cities.get(option.value.hex) == (player.colour, option.value.resource.name):
            continue  # Legal, but it changes nothing and would only puzzle.
        told: Why = [fine, *_building(moment, Icon(verb), option)]
        case = "own City" if option.value.hex in state.cities else "new"
        yield case, yes_no(prompt(option.value), True, told, option.thing)
    board, refused = state.board, {each.option: each for each in moment.refusals}
    corners = (spot for name in occupied(state, player) for spot in board.corners[name])
    for site in sites(state, sorted({name for spot in corners for name in board.touching[spot]})):
        if (refusal := refused.get(str(site))) and len(refusal.reasons) == 1:
            case = {options[0].rule: "wrong kind", "G5c": "too far"}.get(refusal.rule, "unusable")
            yield case, yes_no(prompt(site), False, refusal.reasons, refusal.thing)


@asks("G9e", ("far below", "at the limit", "skips"), _LIMIT, ("tracks",), at="G2b", bots=CAREFUL)
@asks("G9e", ("far below", "just below"), _LIMIT, ("tracks",), at="E2e")
def stage_reached(moment: Moment) -> Cases:
    player, card = actor(moment), moment.kit.cards[str(moment.steps[0].facts["card"])]
    if may_earn_free_step(player, card):
        return
    for icon in card.eureka:
        track = icon.verb
        if (
            track not in TRACKS
            or icon.limit is None
            or [i.verb for i in card.eureka].count(track) > 1
        ):
            continue
        had, stage = player.stages[track], moment.after.players[player.colour].stages[track]
        prompt = (
            f'{player.colour} has {spoken(track)} {had}, and takes a Eureka that shows "{icon}". '
            f"The track's boxes are {listed(moment.kit.tracks[track])}. Where does it end up?"
        )
        choices = numbers(moment, stage, had, had + 1, icon.limit)
        rest = Reason("G9e", "The icon gives one box, and never goes past its own number.")
        told: Why = [moment.steps[0], *under(moment.steps, "G9e"), rest]
        case = "far below" if stage < icon.limit else "just below"
        case = "at the limit" if stage == had else "skips" if stage > had + 1 else case
        yield case, question(prompt, choices, stage, told, f"track:{track}")
