"""Drills on the events of Challenge Cards."""

from collections.abc import Iterator

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.steps import Step
from .....core.tutoring.drilling import (
    CAREFUL,
    Cases,
    Why,
    asks,
    effects,
    having,
    number,
    numbers,
    question,
    under,
)
from ...state import Player, State
from .making import ADVANCED, Moment, tableau

_DISEASE = "Crowd disease tests Cities against immunology, and zoonotic disease tests Footprint."
_CLIMATE = "A climate chit buries what is inside its Hex. Migrants stand on the corners."
_NOTHING = "Nothing"


def _tests(moment: Moment, rule: str) -> Iterator[tuple[Player, Step, list[Step]]]:
    """Each player's test against an event, if the card's other event has not changed them."""
    for index, step in enumerate(moment.steps):
        if step.rule == rule and step.seat and "limit" in step.facts:
            # The challenger's name is on the card's own step, and on each chit that is moved.
            earlier = (s for s in moment.steps[1:index] if s.seat == step.seat)
            if all(s.facts.keys() & {"face", "limit"} for s in earlier):
                yield moment.before.players[step.seat], step, effects(moment, step)


def _figures(state: State, player: Player, event: Step) -> str:
    stages = player.stages
    return (
        f"The card brings {str(event.facts['event']).lower()}. {player.colour} has "
        f"{counted(state.urbanization(player), 'City|Cities')}, "
        f"{counted(len(state.elders_of(player)), 'Elder')}, Footprint {stages['footprint']}, "
        f"energy {stages['energy']} and immunology {stages['immunology']}."
    )


def _loss(cities: int, elders: int) -> str:
    lost = [counted(n, noun) for n, noun in ((cities, "City|Cities"), (elders, "Elder")) if n]
    return listed(lost) if lost else _NOTHING


def _halves(moment: Moment, rule: str) -> Cases:
    state = moment.before
    for player, test, caused in _tests(moment, rule):
        cities, elders = state.urbanization(player), len(state.elders_of(player))
        if max(cities, elders) < 2:
            continue
        halved = having(caused, "lost_cities")
        lost = next(((number(s, "lost_cities"), number(s, "lost_elders")) for s in halved), (0, 0))
        down, up = (cities // 2, elders // 2), (-(-cities // 2), -(-elders // 2))
        pairs = sorted({lost, (0, 0), down, up, (down[0], 0), (cities, elders)})
        prompt = f"{_figures(state, player, test)} What does it lose?"
        choices = [_loss(*pair) for pair in pairs]
        marks = [f"hex:{name}" for name in state.cities_of(player)]
        asked = question(prompt, choices, _loss(*lost), [test, *halved], *marks)
        if halved:
            yield "struck", asked
            if down != up:
                yield "rounded", asked
        elif cities > 1 or player.stages["footprint"] > 1:
            yield "spared", asked


@asks("E1a", ("struck", "rounded", "spared"), _DISEASE, ("market", "tracks"), at="E1", bots=CAREFUL)
def disease(moment: Moment) -> Cases:
    return _halves(moment, "E1a")


@asks("E1a", ("struck", "spared"), _DISEASE, ("tracks",), at="E1")
def immunity(moment: Moment) -> Cases:
    for player, test, caused in _tests(moment, "E1a"):
        had = player.stages["immunology"]
        risen = having(under(caused, "G9e"), "stage")
        stage = number(risen[0], "stage") if risen else had
        # Being spared is worth asking about only when the other disease would have struck.
        if caused or max(moment.before.urbanization(player), player.stages["footprint"]) > had:
            prompt = f"{_figures(moment.before, player, test)} What is its immunology afterwards?"
            choices = numbers(moment, stage, had - 1, had, had + 1)
            asked = question(prompt, choices, stage, [test, *risen], "track:immunology")
            yield "struck" if caused else "spared", asked


@asks(
    "E1h",
    ("struck", "rounded", "spared"),
    "Famine tests the number of Cities against Footprint, and a tie is safe.",
    ("market", "tracks"),
    at="E1",
    bots=CAREFUL,
)
def famine(moment: Moment) -> Cases:
    return _halves(moment, "E1h")


@asks(
    "E1g",
    ("struck", "spared"),
    "Pollution tests the number of Cities against energy, and a tie is safe.",
    ("tracks",),
    at="E1",
    variants=ADVANCED,
    bots=CAREFUL[:2],
)
def pollution(moment: Moment) -> Cases:
    struck = "1 Chaos, and the loss of an Elder or a City"
    choices = (_NOTHING, "1 Chaos, and no more", struck, "The loss of half its Cities and Elders")
    for player, test, caused in _tests(moment, "E1g"):
        if moment.before.urbanization(player) >= player.stages["energy"] - 2:
            prompt = f"{_figures(moment.before, player, test)} What does it suffer?"
            told = [test, *(step for step in caused if step.parent is test)]
            answer = struck if under(caused, "D2") else _NOTHING
            asked = question(prompt, choices, answer, told, "track:energy")
            yield "struck" if caused else "spared", asked


def _holding(cities: int, migrants: int) -> str:
    return f"{counted(cities, 'City|Cities')} and {counted(migrants, 'Migrant')}"


def _survivors(moment: Moment, name: str, opening: str, told: list[Step], *notes: Reason) -> Cases:
    """What is left of each player who has a token in the Hex."""
    before, after = moment.before, moment.after
    for player in before.players.values():
        spots = before.migrants_of(player)
        city = int(name in before.cities_of(player))
        near = sum(spot in before.board.corners[name] for spot in spots)
        if not (city or near) or not player.pool:
            continue
        cities, migrants = before.urbanization(player), len(spots)
        left = after.urbanization(player), len(after.migrants_of(player))
        pairs = {left, (cities, migrants), (cities - city, migrants), (cities - city, migrants + 1)}
        pairs |= {(cities - city, migrants - near), (cities - city, migrants - near + city)}
        prompt = (
            f"{opening} There {player.colour} has {'a' if city else 'no'} City, and "
            f"{counted(near, 'Migrant')} on the corners. On the whole map it has "
            f"{_holding(cities, migrants)}. What has it afterwards?"
        )
        why: Why = [told[0], *(step for step in told[1:] if step.seat == player.colour), *notes]
        choices = [_holding(*pair) for pair in sorted(pairs)]
        yield (
            "City" if city else "Migrants",
            question(prompt, choices, _holding(*left), why, f"hex:{name}"),
        )


@asks(
    "E1b",
    ("City", "Migrants"),
    "A catastrophe takes the corners of its Hex too. Remember Refugees, and the last token.",
    ("decks",),
)
def catastrophe(moment: Moment) -> Cases:
    first = moment.steps[0]
    # A chit that the blast moves may land on another City, as the challenger pleases.
    if (name := str(first.facts.get("hex", ""))) and name not in moment.before.climate:
        opening = f"The {first.facts['name']} catastrophe is about to strike {name}."
        yield from _survivors(moment, name, opening, list(moment.steps))


@asks("E1c", ("City", "Migrants"), _CLIMATE, ("decks",))
@asks("E1d", ("City", "Migrants"), _CLIMATE, ("decks",))
def climate(moment: Moment) -> Cases:
    for laid in having(moment.steps, "hex_to"):
        name, face = str(laid.facts["hex_to"]), laid.facts["other"]
        opening = f"{laid.seat} is about to flip a climate chit, and lay it as {face} on {name}."
        told = [*moment.steps[moment.steps.index(laid) :]]
        spared = Reason(laid.rule, "Unlike a catastrophe, a climate chit harms no Migrant.")
        yield from _survivors(moment, name, opening, told, spared)


@asks(
    "E1i",
    ("civil war strikes", "civil war spares", "other strikes", "other spares"),
    "Each crisis weighs Dissidents against something else. Only in civil war does a tie strike.",
    ("philosophy", "tableau"),
)
def crisis(moment: Moment) -> Cases:
    first, state, lost = moment.steps[0], moment.before, "The loss of a Foundation"
    kind = first.facts["kind"]
    for test in (step for step in moment.steps if step.parent is first and step.seat):
        player, caused = state.players[str(test.seat)], effects(moment, test)
        if not player.dissidents or not player.foundations:
            continue
        chaos = under(caused, "D2")
        answer = f"{number(chaos[0], 'amount')} Chaos" if chaos else lost if caused else _NOTHING
        prompt = (
            f"A crisis comes, and the Philosophy makes it {kind}. {player.colour} has "
            f"{counted(len(player.dissidents), 'Dissident')}, Diversity {player.diversity}, "
            f"Mysticism {player.mysticism} and "
            f"{counted(state.urbanization(player), 'City|Cities')}. What does it suffer?"
        )
        told = [test, *(chaos[:1] or caused[-1:])]
        choices, space = (_NOTHING, "1 Chaos", "2 Chaos", lost), f"space:{state.philosophy}"
        case = f"{kind if kind == 'civil war' else 'other'} {'strikes' if caused else 'spares'}"
        yield case, question(prompt, choices, answer, told, space, tableau(player))


@asks(
    "E1j",
    ("tied", "clear", "clear"),
    "The right follows Mysticism, and the left follows Dissidents. Ties start at the challenger.",
    ("tableau",),
)
def dictator(moment: Moment) -> Cases:
    first, state = moment.steps[0], moment.before
    players = state.clockwise(state.active)
    figures = "; ".join(
        f"{p.colour} has Mysticism {p.mysticism} and {counted(len(p.dissidents), 'Dissident')}"
        for p in players
    )
    card = str(first.facts["card"])
    prompt = (
        f"{state.seat} has revealed {card}, a {moment.kit.cards[card].dictator}. "
        f"In turn order, {figures}. Who gets the card?"
    )
    choices = [*sorted(state.players), "The highest bidder"]
    yield (
        "tied" if first.facts["tie"] else "clear",
        question(prompt, choices, first.seat, [first], f"card:{card}"),
    )
