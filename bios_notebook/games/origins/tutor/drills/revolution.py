"""Drills on revolutions, quelling and diaspora."""

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import (
    CARELESS,
    Cases,
    Why,
    asks,
    having,
    numbers,
    question,
    under,
    yes_no,
)
from ...rules import routes
from ...rules.departures import destinations, origin_options
from ...rules.diaspora import havens
from ...rules.routes import Origin
from ...rules.spread import DIASPORA
from ...state import Play
from ...terms import DISCIPLINES
from .making import ADVANCED, Moment, actor, tableau

_TURNED = "One kind of revolution turns a Foundation over. The other only moves the Crown."
_LOSSES = "Every revolution quells every Dissident, and so does an election."
_PICKS = "Either other class, as it chooses"


def _begins(moment: Moment) -> str | None:
    """What is about to happen, if this step opens a revolution or an election."""
    first = moment.steps[0]
    if first.rule == "D3":
        return f"{first.seat} is about to suffer a chaotic revolution."
    if first.rule == "G4":
        return f"{first.seat} is about to hold an election." if "count" in first.facts else None
    if "ruling" in first.facts:
        side, ruling = first.facts["side"], first.facts["ruling"]
        return f"{first.seat} has won a card, and turns up its {side} side while {ruling} rules."
    return None


@asks("D3", ("none",), _TURNED, ("tableau",), at="E2i")
@asks("D3", ("one",), _TURNED, ("tableau",))
def foundations_turned(moment: Moment) -> Cases:
    player = actor(moment)
    column, after = player.columns[player.ruling], moment.after.players[player.colour]
    if (opening := _begins(moment)) and len(column) > 1:
        moved = sum(after.column_of(card) != player.ruling for card in column)
        prompt = (
            f"{opening} How many of the {len(column)} Foundations in its {player.ruling} column "
            "move to another column?"
        )
        told = [moment.steps[0], *under(moment.steps, "D3b", "D3c")]
        rest = Reason("D3", "Only a chaotic revolution moves a Foundation, and then just one.")
        choices = numbers(moment, moved, 0, 1, len(column))
        yield (
            "one" if moved else "none",
            question(prompt, choices, moved, [*told, rest], tableau(player)),
        )


@asks("D3", ("some",), _LOSSES, ("tableau",), at="G4", bots=CARELESS)
@asks("D3", ("some",), _LOSSES, ("tableau",), at="E2i")
@asks("D3", ("several", "several"), _LOSSES, ("tableau",))
def losses_owed(moment: Moment) -> Cases:
    quelled = having(under(moment.steps, "D3a"), "where")
    if quelled and (opening := _begins(moment)) and not under(moment.steps, "D4a"):
        player, count = actor(moment), len(quelled)
        prompt = (
            f"{opening} It has {counted(count, 'Dissident')}, and "
            f"{counted(len(player.foundations), 'Foundation')}. How many losses must it take?"
        )
        told = [moment.steps[0], *quelled]
        asked = question(prompt, numbers(moment, count, 0, 1), count, told, tableau(player))
        yield "some", asked
        if count > 1:
            yield "several", asked


@asks(
    "D3a",
    ("Migrant refused", "Migrant refused", "Migrant allowed", "City allowed"),
    "A Migrant is the last resort. Between the dearer losses, the player chooses freely.",
    ("market", "tableau"),
    topic="quell",
)
def may_pay(moment: Moment) -> Cases:
    ask, state, player = moment.ask, moment.before, actor(moment)
    if not ask or ask.rule != "D3a":
        return
    elders = len(state.elders_of(player))

    def prompt(token: Origin) -> str:
        return (
            f"{player.colour} owes a loss for quelling a Dissident. It has "
            f"{counted(elders, 'Elder')}, {counted(state.urbanization(player), 'City|Cities')} and "
            f"{counted(len(state.migrants_of(player)), 'Migrant')}. May it give up {token.named}?"
        )

    for refusal in moment.refusals:
        token = Origin(refusal.option)
        asked = yes_no(prompt(token), False, refusal.reasons, token.thing, tableau(player))
        yield "Migrant refused", asked
    names = tuple(f'"{option}"' for option in ask.options)
    told = Reason("D3a", "{who} may choose any of {names}.", who=player.colour, names=names)
    for token in (option.value for option in ask.options if isinstance(option.value, Origin)):
        if not token.is_city:
            why = Reason("D3a", "With no Elder or City left, any Migrant but the last will do.")
            yield (
                "Migrant allowed",
                yes_no(prompt(token), True, [why, told], token.thing, tableau(player)),
            )
        elif elders:
            why = Reason("D3a", "Elders need not go before Cities.")
            yield (
                "City allowed",
                yes_no(prompt(token), True, [why, told], token.thing, tableau(player)),
            )


@asks("D3a", ("City",), "Think of the people who lived in the City.", ("tableau",))
def refugee_of_quelling(moment: Moment) -> Cases:
    for razed in having(moment.steps, "resource"):
        player, name = actor(moment), razed.facts["hex"]
        had, left = (len(state.migrants_of(player)) for state in (moment.before, moment.after))
        prompt = (
            f"To quell a Dissident, {player.colour} will give up its City in {name}. It has "
            f"{counted(had, 'Migrant')} on the map now. How many will it have there afterwards?"
        )
        choices = numbers(moment, left, had - 1, had, had + 1)
        yield "City", question(prompt, choices, left, moment.steps, f"hex:{name}", tableau(player))


@asks(
    "D3b",
    ("sides differ", "sides differ", "sides agree", "empty", "which"),
    "Look at the lowest Foundation of the Ruling Class Column, which is the newest.",
    ("tableau",),
    at="D3",
)
def putsch(moment: Moment) -> Cases:
    player, told = actor(moment), under(moment.steps, "D3b", "D3c")
    column, cards = player.columns[player.ruling], moment.kit.cards
    sides = [cards[card].other_side(player.ruling) for card in column]
    held = listed([f"{card} (other side {side})" for card, side in zip(column, sides, strict=True)])
    opening = f"{_begins(moment)} " + (
        f"From top to bottom, its ruling {player.ruling} column holds {held}."
        if column
        else f"Its ruling {player.ruling} column holds no Foundation."
    )
    turned = having(under(moment.steps, "D3b"), "card")
    answer = moment.after.players[player.colour].ruling if turned else _PICKS
    case = ("empty", "sides agree", "sides differ")[len(set(sides))]
    prompt = f"{opening} Which class takes power?"
    yield case, question(prompt, (*DISCIPLINES, _PICKS), answer, told, tableau(player))
    if len(column) > 1:
        choices = (*sorted(column), "Whichever it chooses", "All of them")
        prompt = f"{opening} Which Foundation changes column?"
        yield "which", question(prompt, choices, turned[0].facts["card"], told, tableau(player))


@asks(
    "D3e",
    ("all follow", "some lost", "all lost"),
    "An invention can follow the Crown only if one of its two sides has the new colour.",
    ("tableau",),
    at="D3c",
    variants=ADVANCED,
)
def ideas_kept(moment: Moment) -> Cases:
    if ideas := (player := actor(moment)).ideas:
        left = len(moment.after.players[player.colour].ideas)
        held = listed([f"{c} ({' or '.join(moment.kit.cards[c].sides)})" for c in ideas])
        prompt = (
            f"{player.colour}'s Crown is about to move to {moment.steps[0].facts['ruling']}. "
            f"It has invented {held}. How many inventions does it keep?"
        )
        case = "all follow" if left == len(ideas) else "some lost" if left else "all lost"
        told = under(moment.steps, "D3d", "D3e")
        yield case, question(prompt, range(len(ideas) + 1), left, told, tableau(player))


@asks(
    "D4",
    ("trapped", "free"),
    "Look for any Spot that a token can reach alone, and where it would not starve.",
    ("tracks",),
    topic="origin",
    bots=CARELESS,
)
def may_flee(moment: Moment) -> Cases:
    state, player = moment.before, actor(moment)
    spots = state.migrants_of(player)
    if not moment.ask or state.tokens(player) > 2 or state.progress.moved:
        return
    stages, play = player.stages, Play(state, moment.kit, record=False)
    prompt = (
        f"{player.colour} is about to spread, with Footprint {stages['footprint']}, energy "
        f"{stages['energy']} and maritime {stages['maritime']}. May it make this a diaspora?"
    )
    tokens = [option.value for option in origin_options(state, player)]
    marks = [token.thing for token in tokens]
    if DIASPORA in moment.ask.options:
        told = "Every Spot that {who} can reach without a rival's consent would starve a token."
        yield "trapped", yes_no(prompt, True, [Reason("D4", told, who=player.colour)], *marks)
        return
    ways = sorted(
        {
            spot
            for token in tokens
            for spot, route in destinations(
                play, player, routes.mover(moment.kit, player), token
            ).items()
            if not route.rivals
            and not routes.overcrowded(
                state, player, spot, token.place if token.place in spots else None
            )
        }
    )
    # With many ways out, the question would be too easy.
    if 0 < len(ways) <= 3:
        refusal = next(each for each in moment.refusals if each.option == DIASPORA.name)
        out = Reason("G6", "A Migrant can still go to {ways:or}, and be fed.", ways=tuple(ways))
        yield "free", yes_no(prompt, False, [*refusal.reasons, out], *marks)


@asks(
    "D4",
    ("haven", "haven"),
    "Water, climate and rivals do not stop an emigrant on the way. But it must be fed, on land.",
    ("tracks",),
    bots=CARELESS,
)
def haven(moment: Moment) -> Cases:
    first, fled = moment.steps[0], having(under(moment.steps, "D4b"), "spot")
    if not fled or "spot_from" not in first.facts or under(moment.steps, "F0g"):
        return
    state, player, origin = moment.before, actor(moment), Origin(str(first.facts["spot_from"]))
    legal = havens(Play(state, moment.kit, record=False), player, origin, origin.place)
    wrong: dict[str, tuple[str, Reason]] = {}
    for spot, away in routes.distances(state, origin).items():
        if spot in legal or spot in state.migrants:
            continue
        if not routes.is_home(state, player, spot):
            told = "{spot} is water."
        elif routes.overcrowded(state, player, spot, origin.place):
            told = "On {spot} it would be over its Footprint."
        else:
            told = "{spot} is {away} Spots away, beyond its energy, and a nearer Spot will do."
        wrong.setdefault(told, (spot, Reason("D4b", told, spot=spot, away=away)))
    answer = str(fled[0].facts["spot"])
    choices = sorted([answer, *(spot for spot, _ in wrong.values())])
    prompt = (
        f"{player.colour} is losing its last token, on {origin.place}. It has Footprint "
        f"{player.stages['footprint']} and energy {player.stages['energy']}. To which of these "
        "Spots may it flee?"
    )
    why: Why = [first, *fled, *(reason for _, reason in wrong.values())]
    yield (
        "haven",
        question(prompt, choices, answer, why, origin.thing, *(f"spot:{s}" for s in choices)),
    )
