"""Drills on where a Migrant may go, and where from."""

from collections.abc import Iterator
from itertools import pairwise

from .....core.decisions import Reason
from .....core.tutoring.drilling import Cases, Why, asks, yes_no
from ...board import Edge
from ...rules import routes
from ...rules.departures import destinations, is_fresh, origin_options
from ...rules.routes import Origin, Route
from ...rules.spread import describe_route, note_blitzkrieg
from ...state import Play, State
from ..trials import Trial
from .making import ADVANCED, Moment, actor
from .requirements import cities_told

_PANELS = ("tracks",)
_REFUSED = {"G6b": "too much water", "G6f": "barrier", "G6d": "taken", "B3b": "taken"}


def _edges(state: State, origin: Origin, route: Route) -> Iterator[tuple[str, Edge]]:
    for here, there in pairwise(route.path if origin.is_city else (origin.place, *route.path)):
        yield here, next(edge for edge in state.board.edges[here] if edge.to == there)


def _legal_cases(
    moment: Moment, origin: Origin, route: Route
) -> Iterator[tuple[str, list[Reason]]]:
    """What makes a legal route look illegal, with a line to say why it is not."""
    state, player, spot = moment.before, actor(moment), route.path[-1]
    if routes.distances(state, origin)[spot] == player.stages["energy"]:
        first = Reason("G6a", "From a City, the first Spot entered is a corner of its Hex.")
        yield ("just in reach of a City", [first]) if origin.is_city else ("just in reach", [])
    if route.foreign:
        yield "over water", []
    assert moment.ask
    if hexes := routes.overcrowded(state, player, spot, str(moment.ask.facts["leaving"]) or None):
        told = (
            "It would overfill {hexes}, but Footprint forbids no move. It bites at the turn's end."
        )
        yield "would starve", [Reason("H1a", told, hexes=tuple(hexes))]
    for here, edge in _edges(state, origin, route):
        flanks = [state.terrain(edge.left), state.terrain(edge.right)]
        if all(flanks):
            told = "The edge from {here} to {there} lies between {flanks}, but technology opens it."
            case = "opened"
        elif any(flank not in (None, "ocean") for flank in flanks):
            told = "The edge from {here} to {there} has {flanks} on one side only, so it is open."
            case = "one flank"
        else:
            continue
        named = tuple(flank for flank in flanks if flank)
        yield case, [Reason("G6f", told, here=here, there=edge.to, flanks=named)]


@asks(
    "G6",
    (
        "just in reach",
        "would starve",
        "one flank",
        "over water",
        "just too far",
        "barrier",
        "too much water",
        "wet",
    ),
    "Count the Spots entered, then the water Spots, then look at both sides of every edge.",
    _PANELS,
    topic="destination",
)
@asks(
    "G6a",
    ("just in reach", "just in reach of a City", "just too far", "just too far from a City"),
    "Count each Spot entered. From a City, the first is a corner of its Hex.",
    _PANELS,
    topic="destination",
)
@asks(
    "G6b",
    ("over water", "over water", "over water", "too much water", "too much water", "wet"),
    "Maritime is how many water Spots a route may enter. It must still end on land.",
    _PANELS,
    topic="destination",
)
@asks(
    "G6f",
    ("one flank", "one flank", "opened", "barrier", "barrier", "barrier"),
    "An edge is shut only if the Hexes on both sides are uninhabitable. Ocean is one such.",
    _PANELS,
    topic="destination",
)
def may_go(moment: Moment) -> Cases:
    ask, state, player = moment.ask, moment.before, actor(moment)
    assert ask
    origin, stages = Origin(str(ask.facts["origin"]), "hex_from" in ask.facts), player.stages
    play = Play(state, moment.kit, record=False)
    found = destinations(play, player, routes.mover(moment.kit, player), origin)
    if len(found) != len(ask.options):
        return  # A rival has refused consent, which the table does not show.

    def prompt(spot: str) -> str:
        figure = "move" if ask.facts["leaving"] else "send a new Migrant from"
        return (
            f"{player.colour} has energy {stages['energy']}, maritime {stages['maritime']}, "
            f"Footprint {stages['footprint']} and immunology {stages['immunology']}. "
            f"May it {figure} {origin.named} to {spot}?"
        )

    for spot, route in found.items():
        for case, notes in _legal_cases(moment, origin, route) if not route.rivals else ():
            play.steps = []
            describe_route(play, player, origin, route)
            told: Why = [*play.steps, *notes]
            yield case, yes_no(prompt(spot), True, told, origin.thing, f"spot:{spot}")
    away = routes.distances(state, origin)
    for refusal in moment.refusals:
        spot, reach = refusal.option, stages["energy"]
        if not routes.is_home(state, player, spot):
            case = "wet" if away[spot] == 1 and stages["maritime"] else ""
        elif refusal.rule == "G6a":
            case = (
                "just too far" + " from a City" * origin.is_city if away[spot] == reach + 1 else ""
            )
        else:
            case = _REFUSED.get(refusal.rule, "")
        if case:
            yield case, yes_no(prompt(spot), False, refusal.reasons, origin.thing, refusal.thing)


@asks(
    "G6c",
    ("blitzkrieg", "blitzkrieg", "rested", "other Cities", "other Cities", "no City"),
    "A token that is new this turn needs a war animal, oil or uranium City behind it.",
    _PANELS,
    topic="origin",
    variants=ADVANCED,
)
def may_launch(moment: Moment) -> Cases:
    ask, state, player = moment.ask, moment.before, actor(moment)
    assert ask
    if not (state.progress.moved or state.progress.founded):
        return
    for option in origin_options(state, player):
        origin, fresh = option.value, is_fresh(state, option.value)
        since = "only since earlier this turn" if fresh else "since before this turn"
        prompt = (
            f"{player.colour} has {cities_told(state, player)}. It is about to spread. May it "
            f"start from {origin.named}, which has been there {since}?"
        )
        if option in ask.options:
            trial = Trial(moment.kit, state, player.colour)
            note_blitzkrieg(trial.play, trial.player, origin)
            rule = (
                "A war animal, oil or uranium City allows it. Only tokens new this turn need one."
            )
            told: Why = [
                *trial.steps,
                Reason(
                    "G6c", rule if fresh else "Only tokens that are new this turn are held back."
                ),
            ]
            yield "blitzkrieg" if fresh else "rested", yes_no(prompt, True, told, origin.thing)
        for refusal in moment.refusals:
            if refusal.option == option.name and refusal.rule == "G6c":
                case = "other Cities" if state.cities_of(player) else "no City"
                yield case, yes_no(prompt, False, refusal.reasons[:1], origin.thing)
