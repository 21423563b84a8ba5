"""Drills on the events that change the planet: collisions, climaxes and the Reservoirs."""

from .....core.cratons import on_strip
from .....core.decisions import Reason
from .....core.sentences import listed
from .....core.tutoring.drilling import CARELESS, Cases, Why, asks, having, question, under
from ...kit import Kit, Oxygen
from ...notation import MODIFIERS
from ...rules import ecology, readings, reservoirs, tectonics
from ...state import State
from ...world import Landmass, rows
from .making import Moment, event_of

_STILL, _DRIFTS = "Nothing moves", "It drifts by a neighbour"


def _name(landmass: Landmass) -> str:
    return "-".join(each.craton for each in landmass)


def _span(landmass: Landmass) -> str:
    dice = f", dice on {landmass[0].craton}" * (len(landmass) > 1)
    return f"{_name(landmass)} (Latitudes {min(rows(landmass))} to {max(rows(landmass))}{dice})"


@asks(
    "D3",
    ("next", "next", "wraps", "passes", "no dice", "drifts"),
    "It needs its Latitude Dice. It hits the first land that shares a Latitude, around the globe.",
    ("events",),
    bots=CARELESS,
    announced=True,
)
def collision(moment: Moment) -> Cases:
    state, event = moment.before, event_of(moment)
    craton = tectonics.craton_with(moment.kit, event.craton)
    if not craton or len(state.landmasses) < 2:
        return
    own = state.world.landmass_of(craton)
    hits = {
        i: f"It smashes into {_name(each)}" for i, each in enumerate(state.landmasses) if i != own
    }
    after = moment.after.world
    joined = after.landmass_of(craton)
    struck = [i for i in hits if after.landmass_of(state.landmasses[i][0].craton) == joined]
    if struck:
        answer, ahead = (
            hits[struck[0]],
            (struck[0] - own) * (1 if event.direction == "east" else -1),
        )
        case = "passes" if ahead % len(state.landmasses) > 1 else "next" if ahead > 0 else "wraps"
    elif state.landmasses[own][0].craton == craton:
        answer, case = _DRIFTS, "drifts"
    else:
        answer, case = _STILL, "no dice"
    prompt = (
        f"From west to east lie {listed([_span(each) for each in state.landmasses])}. "
        f"A collision event sends {craton} {event.direction}. What happens?"
    )
    why = under(moment.steps, "D3", "A1d", "D3a", "D3b", "D3e")
    why = [s for s in why if "biome" not in s.facts]
    yield case, question(prompt, [*hits.values(), _DRIFTS, _STILL], answer, why, f"craton:{craton}")


_COVERS = {"forest": "A forest", "ice": "Ice or desert", "weeds": "Bare weeds"}


@asks(
    "D5",
    ("forest", "ice", "ice", "swaps", "swaps", "not weeds", "mountain", "elsewhere"),
    "A climax changes only weeds in its own Latitudes: to forest if humid, to ice if arid.",
    ("events",),
    bots=CARELESS,
    announced=True,
)
def climax(moment: Moment) -> Cases:
    kit, state, event = moment.kit, moment.before, event_of(moment)
    if under(moment.steps, "D14"):
        return
    for biome in state.world.hexes:
        latitude = on_strip(state.world.latitude[biome])
        old, new = (ecology.terrain(kit, each, biome) for each in (state, moment.after))
        humid, printed = readings.is_humid(kit, state, latitude), kit.printed[biome]
        told: Why = [s for s in having(moment.steps, "latitude") if s.facts["latitude"] == latitude]
        told += [s for s in having(moment.steps, "biome") if s.facts["biome"] == biome]
        case = new if old == "weeds" else "swaps"
        if latitude not in event.numbers:
            case = "elsewhere" if old == "weeds" else ""
            told = [Reason("D5", "The climax does not reach Latitude {n}.", n=latitude)]
        elif printed != "weeds":
            case = "not weeds" if old == printed else ""
            told.append(Reason("D5", "A climax leaves swamps and seas as they are."))
        elif old == new:
            case = "mountain" if old == "mountain" else ""
            told.append(Reason("D5", "No disk lands on a mountain, and the climax lifts none."))
        covers = {**_COVERS, old: f"Still {ecology.described(old)}"}
        prompt = (
            f"A climax reaches Latitude {listed(event.numbers)}. {biome} is "
            f"{ecology.described(old)}{f' on {printed}' * (old != printed)}, in Latitude "
            f"{latitude}, which is {'humid' if humid else 'arid'}. What is it afterwards?"
        )
        yield case, question(prompt, covers.values(), covers[new], told, f"biome:{biome}")


_CANCELLED = "Nothing: it is cancelled"
# For each Reservoir, what one more disk in it means, and then one fewer.
_EFFECTS = {
    "Oxygen": ("Less oxygen", "More oxygen"),
    "Atmosphere": ("A warmer greenhouse", "A cooler greenhouse"),
    "Clouds": ("More cloud", "Less cloud"),
}
_MEANINGS = {
    "Oxygen": (
        "glossary:oxygen",
        "The more green disks the Oxygen holds, the less there is to breathe.",
    ),
    "Atmosphere": (
        "glossary:atmosphere",
        "Each disk in the Atmosphere, black or white, warms the planet.",
    ),
    "Clouds": ("glossary:clouds", "Each white disk in the Clouds adds to the cloud cover."),
}


def _threshold(kit: Kit, condition: str) -> Reason:
    """The readings at which an event with this condition happens."""
    column = condition.replace("-", "_")
    if column in Oxygen._fields:
        scale, met = (
            "oxygen",
            [f"{row.percent}%" for row in kit.oxygen[::-1] if getattr(row, column)],
        )
    else:
        scale, met = "an albedo", [row.albedo for row in kit.clouds if getattr(row, column)]
    told = "A {name} event needs {scale} from {low} to {high}."
    return Reason(MODIFIERS[condition], told, name=condition, scale=scale, low=met[0], high=met[-1])


def _levels(state: State) -> dict[str, int]:
    return {"Oxygen": state.oxygen, "Atmosphere": state.atmosphere, "Clouds": state.clouds}


@asks(
    "D10",
    (*(effect for pair in _EFFECTS.values() for effect in pair), _CANCELLED),
    "Check any condition on the Climate panel. Green disks in the Oxygen mean less oxygen.",
    ("climate", "events"),
    bots=CARELESS,
    announced=True,
)
def reservoir(moment: Moment) -> Cases:
    kit, state, event = moment.kit, moment.before, event_of(moment)
    named = [t for end in (event.source, event.target) for t in reservoirs.TRACKS.get(end, ())]
    if len(named) != 1 or under(moment.steps, "D14"):
        return
    [track], conditions = named, list(reservoirs.conditions(kit, state, event))
    change = _levels(moment.after)[track] - _levels(state)[track]
    cancelled = not all(met for _, met, _ in conditions)
    if not cancelled and abs(change) != 1:
        return
    needs = "".join(f" It is a {name} event, and {reading}." for name, _, reading in conditions)
    prompt = f"{moment.steps[0].text}{needs} What does that bring the planet?"
    answer = _CANCELLED if cancelled else _EFFECTS[track][change < 0]
    told: Why = [*(_threshold(kit, name) for name, _, _ in conditions), *moment.steps[1:]]
    told += [] if cancelled else [Reason(*_MEANINGS[track])]
    choices = (*_EFFECTS[track], _CANCELLED)
    yield answer, question(prompt, choices, answer, told, f"reservoir:{track}")
