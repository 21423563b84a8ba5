"""Setting up a game with a plant: solitaire, and the two games on Venus."""

from ....core.decisions import named
from ....core.play import Flow, rule
from ..state import Creeple, Play, decider
from ..terms import GREEN, PLANT
from . import alien_events, births, ecology, readings, survival

FIRST_PLANTS = 2


def _lay_disks(play: Play) -> None:
    kit, state = play.kit, play.state
    text = "{planet} has {black} black disks, {white} white ones and no green."
    play.cite("K3a", None, text, planet=kit.planet, black=state.carbon, white=state.clouds)
    basins = alien_events.dry_basins(kit, state)
    shelves = [s for s in state.world.shores if kit.planet != "Earth" or s.endswith("south shelf")]
    state.disks = dict.fromkeys(basins, "white") | dict.fromkeys(shelves, "black")
    state.clouds, state.carbon = state.clouds - len(basins), state.carbon - len(shelves)
    text = "White disks fill {seas} basins as seas, and black disks lie on {shelves} shelves."
    play.cite("K3b", None, text, seas=len(basins), shelves=len(shelves), biome=(*basins, *shelves))
    state.vapour = state.clouds // 2
    state.clouds -= state.vapour
    state.strip = readings.atmosphere(kit, state).strip
    text = "The Clouds get {clouds} white, and the Atmosphere {vapour} white and {carbon} black."
    play.cite("K3c", None, text, clouds=state.clouds, vapour=state.vapour, carbon=state.carbon)


@rule("K3e")
def _sow(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    plant = births.new_archetype(kit, GREEN)
    state.add_species(plant)
    state.players[GREEN].has_lived = True
    state.progress.species = plant.name
    play.say(
        GREEN, "The {species} starts with two Creeples, each beside a sea.", species=plant.name
    )
    for _ in range(FIRST_PLANTS):
        biome = yield from play.choose(
            decider(kit, state, GREEN),
            "start",
            "{seat}: where does a swamp plant start?",
            named("biome", state.world.hexes),
            lambda each: ecology.why_barred(kit, state, plant, each, PLANT),
        )
        plant.unborn -= 1
        survival.put(state, Creeple(biome, PLANT, plant.name))
        play.say(GREEN, "A swamp plant takes root on {biome}.", biome=biome)


def _introduce(play: Play) -> None:
    kit, seat = play.kit, play.kit.seats[0]
    if kit.solitaire:
        play.cite("K", None, "This is solitaire: survive, and keep the seas from drying up.")
    else:
        play.cite("L", None, "The rivals share one planet, and all lose if its seas dry up.")
    if not kit.variants.isdisjoint(("from-genesis", "genesis-lost")):
        play.cite("C3", None, "It is the second game of the solo campaign.")
    if kit.plant_vs_animal:
        play.cite("L1", None, "One player is the plant, and the other an animal that lives on it.")
    elif not kit.solitaire:
        play.cite("L2", None, "Every player is an animal, and Medea steers the plant.")
    elif seat == GREEN:
        play.cite("K0e", seat, "{seat} plays the plant, and also moves an animal as its parasite.")
    else:
        play.cite("K0b", seat, "{seat} plays the animal, and also steers the plant.")
    play.cite("K0a", GREEN, "The plant is Green, with all the rules of a Horror-plant.")


@rule("K3")
def prepare(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    play.say(None, "Nothing grows on {planet} until a plant does.", planet=kit.planet)
    _introduce(play)
    _lay_disks(play)
    text = "The plant has {count} Creeples, and no flyer."
    play.cite("K3d", GREEN, text, count=sum(kit.creeples[GREEN].values()))
    yield from _sow(play)
    text = "Its other Creeples lie on the {reservoir} in place of green disks, giving {percent}%."
    play.cite("K3g", GREEN, text, reservoir="Oxygen", percent=readings.oxygen(kit, state).percent)
    if "from-genesis" in kit.variants and GREEN not in kit.seats:
        return
    section = "K3f" if kit.solitaire or kit.plant_vs_animal else "L2a"
    play.cite(section, None, "An animal starts as a Lazarus, and enters play by resurrecting.")
