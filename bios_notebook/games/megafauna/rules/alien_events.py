"""What events do differently in a game with a plant, where white disks are the seas."""

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..notation import Event
from ..state import Play, State, decider
from ..terms import GREEN, TOO_HOT
from . import disks, readings, survival, tableau

BASINS = ("basin", "sea")


def _evaporate(play: Play, section: str) -> Flow[None]:
    seas = disks.on_map(play.kit, play.state, "white")
    if not seas:
        play.say(None, "No sea is left to dry up.")
        return
    biome = yield from disks.pick(play, "lift", "which sea dries up?", seas)
    yield from disks.liberate(play, biome, "white", section)


@rule("K5a")
def sublimation(play: Play) -> Flow[None]:
    play.say(None, "Here a rain-shadow makes no desert. It dries up a sea instead.")
    yield from _evaporate(play, "K5a")


@rule("K5c")
def deluge(play: Play) -> Flow[None]:
    if readings.atmosphere(play.kit, play.state).deck != TOO_HOT:
        play.say(None, "The planet is not too hot, so the deluge is ignored.")
        return
    play.say(None, "The planet is too hot, so the deluge dries up a sea.")
    yield from _evaporate(play, "K5c")


@rule("K5d")
def greening(play: Play, event: Event) -> Flow[None]:
    plants = play.state.species_of(GREEN)
    if not (plants and "gun" in event.modifiers and event.target == "oxygen"):
        play.say(None, "This game has no green disks, so the event is ignored.")
        return
    play.say(None, "A gun that Liberates green destroys one Species of plant instead.")
    species = yield from play.choose(
        decider(play.kit, play.state, GREEN),
        "blight",
        "{seat}: which Species of plant dies?",
        [Option(each.name, each, f"species:{each.name}") for each in plants],
    )
    tableau.go_extinct(play, species, "the gun destroyed it")


def dry_basins(kit: Kit, state: State) -> list[str]:
    return [n for n in state.world.hexes if kit.printed[n] in BASINS and n not in state.disks]


def _why_no_raindance(kit: Kit, state: State) -> str:
    limit = readings.heart(kit, state, state.medea == GREEN)
    if (population := state.population(state.medea)) <= limit.organs:
        return f"a population of {population} is not above the {limit.heart} of {limit.organs}"
    if not state.clouds:
        return "the Clouds are empty"
    return "" if dry_basins(kit, state) else "no basin is dry"


def _erode(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    shelves = [shelf for shelf in state.world.shores if shelf not in state.disks]
    mountains = [biome for biome in disks.on_map(kit, state, "black") if biome in kit.printed]
    if not (shelves and mountains):
        return
    options: list[Option[str | None]] = [*named("biome", mountains), Option("no erosion", None)]
    prompt = "{seat}: does the rain wash a mountain into the ocean?"
    if mountain := (yield from play.choose(state.medea, "erode", prompt, options)):
        disks.lift(play, mountain, "black")
        state.progress.disk = "black"
        play.say(state.medea, "The rain wears down the mountain on {biome}.", biome=mountain)
        shelf = yield from disks.pick(play, "drop", "which Offshore does it wash to?", shelves)
        yield from disks.degas(play, shelf, "K6", mountain)


@rule("K6")
def raindance(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    if why := _why_no_raindance(kit, state):
        play.say(state.medea, "{seat} cannot make it rain: {why}.", why=why)
        return
    play.say(state.medea, "{seat} is numerous enough for a raindance.")
    basins = named("biome", dry_basins(kit, state))
    options: list[Option[str | None]] = [*basins, Option("no rain", None)]
    prompt = "{seat}: refill a basin with rain? It costs the plant one action."
    if not (basin := (yield from play.choose(state.medea, "rain", prompt, options))):
        play.say(state.medea, "{seat} does not make it rain.")
        return
    state.rained = True
    origin = yield from disks.fetch(play, "white", [disks.CLOUDS])
    yield from disks.degas(play, basin, "K6", str(origin))
    yield from _erode(play)
    survival.recheck(play)
