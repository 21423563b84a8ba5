"""Drills on the Footprint check."""

from .....core.decisions import Reason
from .....core.sentences import listed
from .....core.tutoring.drilling import Cases, asks, having, question
from ...rules.footprint import starving_hexes
from ...rules.urbanize import occupied
from .making import Moment, actor

_HINT = "In each Hex that the player occupies, count its City and the Migrants of every colour."
_BOTS = ("random", "random", "greedy", "random")


@asks(
    "H1a",
    ("among rivals", "among rivals", "just fed", "rival crowded"),
    _HINT,
    ("tracks",),
    bots=_BOTS,
)
def who_starves(moment: Moment) -> Cases:
    state, player, first = moment.before, actor(moment), moment.steps[0]
    held, footprint = occupied(state, player), player.stages["footprint"]
    rivals = [r for r in state.rivals(player) if set(held) & set(occupied(state, r))]
    shared = [name for name in held if any(name in occupied(state, r) for r in rivals)]
    if not shared:
        return
    theirs = listed([f"{r.colour}'s is {r.stages['footprint']}" for r in rivals])
    prompt = (
        f"{player.colour}'s turn is ending. Its Footprint is {footprint}; {theirs}. Who starves?"
    )
    choices = ("Nobody", f"Only {player.colour}", "Only a rival", f"{player.colour} and a rival")
    starved = having(moment.steps, "token")
    rest = Reason("H1a", "Tokens of every colour count, but only the active player's can starve.")
    asked = question(
        prompt,
        choices,
        choices[bool(starved)],
        [first, *starved, rest],
        *(f"hex:{name}" for name in shared),
    )
    if starved:
        if not set(shared).isdisjoint(starving_hexes(state, player)):
            yield "among rivals", asked
    elif any(set(shared) & set(starving_hexes(state, rival)) for rival in rivals):
        yield "rival crowded", asked
    elif any(state.population(name) == footprint for name in shared):
        yield "just fed", asked


@asks("H1a", ("one", "one", "beside a City"), _HINT, ("tracks",), bots=_BOTS)
def which_hex(moment: Moment) -> Cases:
    state, player, first = moment.before, actor(moment), moment.steps[0]
    over, held = first.facts.get("hex", ()), occupied(state, player)
    assert isinstance(over, tuple)
    fed = sorted((name for name in held if name not in over), key=state.population)[-3:]
    if len(over) > 1 or len(fed) < 2:
        return
    names, footprint = sorted([*over, *fed]), player.stages["footprint"]
    prompt = f"{player.colour}'s turn is ending, at Footprint {footprint}. Which Hex is over it?"
    counts = tuple(f"{name} {state.population(name)}" for name in names)
    rest = Reason(
        "H1a", "The tokens number: {counts}. A City counts only in its own Hex.", counts=counts
    )
    answer = over[0] if over else "None of them"
    asked = question(
        prompt, [*names, "None of them"], answer, [first, rest], *(f"hex:{name}" for name in names)
    )
    near = (
        n for name in fed for spot in state.board.corners[name] for n in state.board.touching[spot]
    )
    if over:
        yield "one", asked
    elif (
        state.cities_of(player)
        and state.migrants_of(player)
        and any(n in state.cities for n in near)
    ):
        yield "beside a City", asked
