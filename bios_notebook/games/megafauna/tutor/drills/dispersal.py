"""Drills on how far a Newborn gets, on foot and by raft."""

from .....core.cratons import on_strip
from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import Cases, Why, asks, numbers, question, yes_no
from .....core.tutoring.trials import Trial
from ...rules import dispersal, ecology, readings, routes
from ...rules.routes import Route
from ...species import Species
from .making import TOOTH_AND_CLAW, Moment, about_to_act, showing

_NO_RAFT = "No raft goes that way"
_RAFT = "A raft follows the Wind along one Latitude. Add its fee, by Shape, to the hex's own cost."


def _travel(moment: Moment, species: Species, route: Route) -> Why:
    trial = Trial(moment.kit, moment.before, species.colour)
    dispersal.travel(trial.play, species, route)
    return [*trial.steps]


def _tolls(moment: Moment, species: Species) -> str:
    terrain = moment.kit.terrain
    dear = [
        kind for kind in terrain if kind != "land" and terrain[kind].entry.get(species.shape, 0) > 1
    ]
    costs = [f"{terrain[kind].entry[species.shape]} for {ecology.described(kind)}" for kind in dear]
    return (
        f"It pays {listed(costs)}, and 1 for any other hex." if dear else "It pays 1 for any hex."
    )


@asks(
    "F2",
    ("just", "just", "by blue", "too far", "dear hex", "dear hex"),
    "DP are size plus blue Organs. Start from the nearest mother, and pay for each hex entered.",
    ("tableau",),
    topic="action",
)
def within_reach(moment: Moment) -> Cases:
    kit, state = moment.kit, moment.before
    for species in about_to_act(moment):
        points, blue = species.dispersal_points, species.organs("blue")
        mothers = routes.mothers(state, species)
        for biome, route in routes.reach(kit, state, species, mothers, points + 1).items():
            if route.cost < points or any(leg.raft for leg in route.legs):
                continue
            prompt = (
                f"The {species.name} is size {species.size}, with {counted(blue, 'blue Organ')}. "
                f"{_tolls(moment, species)} Could a Newborn get from its mother on {route.start} "
                f"to {biome}, whether or not it could live there?"
            )
            told = "It has {points} DP, and the cheapest way takes {cost}."
            total = Reason("F2a", told, points=points, cost=route.cost)
            why = [*_travel(moment, species, route), total]
            case = "dear hex" if len(route.legs) <= points else "too far"
            if route.cost == points:
                case = "by blue" if blue else "just"
            marks = f"biome:{route.start}", f"biome:{biome}", *showing(species)
            yield case, yes_no(prompt, route.cost == points, why, *marks)


def _wind(moment: Moment, latitude: int) -> Reason:
    kit, state = moment.kit, moment.before
    ways = readings.winds(kit, state, latitude)
    told = "In Latitude {n} the Wind blows to the {ways}." if ways else "Latitude {n} has no Wind."
    return Reason(readings.wind_rule(kit, state), told, n=latitude, ways=ways)


@asks(
    "F5",
    ("slow", "quick", "dear hex", "windy", "calm", "against"),
    _RAFT,
    ("tableau",),
    topic="action",
)
@asks("F5", ("slow",), _RAFT, ("tableau",), topic="action", variants=TOOTH_AND_CLAW)
def rafting(moment: Moment) -> Cases:
    kit, state = moment.kit, moment.before
    world = state.world
    for species in about_to_act(moment):
        fee, mothers = kit.raft_cost[species.shape], routes.mothers(state, species)
        for (here, way), there in sorted(world.landings.items()):
            if here not in mothers or world.places[here][0] == world.places[there][0]:
                continue
            latitude, entry = (
                world.latitude[here],
                routes.entry_cost(kit, state, species, there) or 0,
            )
            winds = readings.winds(kit, state, latitude)
            weather = (
                "This is tooth and claw. " * kit.tooth_and_claw + "It is windy. " * state.windy
            )
            prompt = (
                f"{weather}A Newborn of the {species.name} wants to raft {way} in Latitude "
                f"{latitude}, from {here} to {there}, a hex that costs it {entry} DP to enter. "
                "How many DP does the trip take?"
            )
            slips = {entry: "that leaves out the raft", fee: "the hex must be paid for too"}
            for other in sorted(set(kit.raft_cost.values()) - {fee}):
                slips[other + entry] = f"this Shape's raft costs {fee}, not {other}"
            choices = [*numbers(moment, fee + entry, *slips), _NO_RAFT]
            strip = [] if kit.tooth_and_claw else [f"latitude:{on_strip(latitude)}"]
            marks = f"biome:{here}", f"biome:{there}", *strip, *showing(species)
            if way not in winds:
                why = [_wind(moment, latitude), Reason("F5", "A raft goes only with the Wind.")]
                yield (
                    "against" if winds else "calm",
                    question(prompt, choices, _NO_RAFT, why, *marks),
                )
                continue
            route = Route(fee + entry, here, (routes.Leg(there, fee + entry, way),))
            case = "dear hex" if entry > 1 else "quick" if fee == 1 else "slow"
            asked = question(
                prompt, choices, route.cost, _travel(moment, species, route), *marks, slips=slips
            )
            yield "windy" if state.windy else case, asked
