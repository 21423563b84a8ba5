"""Drills on moves and attacks. Both rest on the part of 11.0 that our copy lacks, and say so."""

from .....core.decisions import Reason
from .....core.sentences import listed
from .....core.tutoring.drilling import CAREFUL, Cases, Why, asks, question, under, yes_no
from ...rules.attack import Mover, attack
from ...rules.routes import Traveller
from ...rules.terrain import PASSED_WITH, ground_of
from ...rules.ways import plain_paths
from ..wording import CUT_SHORT
from .making import AGE_OF_FAITH, Moment, actor, trial_of

_RULING = " (Our copy of 11.0 is cut short, so this follows our ruling.)"
_MOVES = "Count the steps along the hexsides, then check each ground passed and the one at the end."


@asks(
    "11.0.6",
    ("just in range", "passes", "passes", "too far", "barred", "uninhabitable"),
    _MOVES,
    ("infrastructure", "decks"),
    topic="population",
    bots=CAREFUL,
)
def reach(moment: Moment) -> Cases:
    kit, state, player = moment.kit, moment.before, actor(moment)
    starts = [spot for spot in state.migrants_of(player) if spot not in state.progress.moved]
    if player.master or not starts:
        return
    start, traveller = moment.dice.choice(starts), Traveller(kit, state, player)
    routes = {route.end: route for route in traveller.routes(start)}
    stages = [f"{track.title()} {player.stages[track]}" for track in kit.tracks][1:]
    for end, path in plain_paths(kit.map, start).items():
        route, steps = routes.get(end), len(path) - 1
        if end in state.migrants or steps > traveller.range + 1 or (route and route.passed):
            continue
        if route:
            grounds = [ground_of(kit, state, spot) for spot in route.path[1:]]
            hard = [now for now in dict.fromkeys(grounds) if now in PASSED_WITH]
            hard = hard or ["a strait"] * route.crossed
            case = "passes" if hard else "just in range" if route.cost == traveller.range else ""
            told = "The way by {via} takes {cost} of its {most} movement."
            told += " It crosses {hard}, as {who}'s Infrastructure allows." * bool(hard)
            via = route.path[1:-1] or route.path[1:]
            facts = {"cost": route.cost, "most": traveller.range}
            why = [Reason("11.0.6", told, via=via, hard=tuple(hard), who=player.colour, **facts)]
        else:
            why = traveller.why_not_along(path)
            plain = all(ground_of(kit, state, spot) == "land" for spot in path)
            if steps > traveller.range:
                case = "too far" if plain else ""
            elif next(traveller.why_no_stop(end), None):
                case = "" if ground_of(kit, state, end) == "sea" else "uninhabitable"
            else:
                case = "barred"
        if case:
            prompt = (
                f"The climate is {listed(state.climate)}, and {player.colour} is at "
                f"{listed(stages)}. Can the Migrant on {start} end a move on {end}?{_RULING}"
            )
            yield (
                case,
                yes_no(prompt, bool(route), [*why, CUT_SHORT], f"spot:{start}", f"spot:{end}"),
            )


_FIGHTS = "No die is rolled. Compare Metallurgy, and ask whether the attacker came over water."
_LOSERS = ("The attacker's", "The defender's", "Both")


@asks("faq:19", ("win", "tie", "defeat"), _FIGHTS, ("infrastructure",), topic="population")
@asks(
    "faq:19",
    ("crossing", "crossing"),
    _FIGHTS,
    ("infrastructure",),
    topic="population",
    variants=AGE_OF_FAITH,
)
def attacks(moment: Moment) -> Cases:
    kit, state, player = moment.kit, moment.before, actor(moment)
    traveller = Traveller(kit, state, player)
    starts = (spot for spot in state.migrants_of(player) if spot not in state.progress.moved)
    for route in (route for start in starts for route in traveller.routes(start)):
        if route.passed or not (rival := traveller.rival_on(route.end)):
            continue
        trial = trial_of(moment)
        mover = Mover(trial.player, route, newborn=False)
        trial.finish(attack(trial.play, mover, trial.state.players[rival.colour]))
        holder = trial.state.migrants.get(route.end)
        answer = _LOSERS[2] if not holder else _LOSERS[holder == player.colour]
        way = "over water" if route.crossed else "over land"
        prompt = (
            f"Suppose that {player.colour}, at Metallurgy {player.stages['metallurgy']}, moves "
            f"{way} from {route.path[0]} and attacks {rival.colour}, at Metallurgy "
            f"{rival.stages['metallurgy']}, on {route.end}. Whose Migrant is Lost?{_RULING}"
        )
        lead = player.stages["metallurgy"] - rival.stages["metallurgy"]
        overland = _LOSERS[2] if not lead else _LOSERS[lead > 0]
        slips = {
            _LOSERS[0]: "the attacker alone is Lost only when it is the weaker",
            _LOSERS[1]: "the defender alone is Lost only when the attacker is the stronger",
            _LOSERS[2]: "both are Lost only when the strengths are equal",
            overland: "that is the result over land, but crossing water weakens the attacker",
        }
        why: Why = [*under(trial.steps, "faq:19", "faq:6", "faq:11", "3.0G"), CUT_SHORT]
        marks = f"spot:{route.path[0]}", f"spot:{route.end}"
        case = "crossing" if overland != answer else ("defeat", "win", "tie")[_LOSERS.index(answer)]
        yield case, question(prompt, _LOSERS, answer, why, *marks, slips=slips)
