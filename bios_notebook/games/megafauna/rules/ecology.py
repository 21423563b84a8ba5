"""Who can live where, and who can eat whom."""

from ..kit import Kit
from ..species import Species
from ..state import State
from ..terms import CARNIVORE, GREEN, HERBIVORE, PLANT
from .reasons import Reasons, against

CACTUS_EATER = 2
WATER = ("sea", "bloom")
_COVER = {"black": "mountain", "white": "ice", "green": "forest"}
_ALIEN_COVER = {"black": "mountain", "white": "sea"}
_DESCRIBED = {
    "weeds": "weeds",
    "ice": "ice or desert",
    "land": "dry land",
    "offshore": "a bare Offshore",
}


def terrain(kit: Kit, state: State, biome: str) -> str:
    """A key of `kit.terrain`. A disk supersedes what is printed."""
    disk = state.disks.get(biome)
    if biome not in kit.printed:
        if kit.alien:
            return "bloom" if disk and biome != kit.olympus_mons else "offshore"
        return "bloom" if biome in state.blooms else "offshore"
    if kit.alien:
        return _ALIEN_COVER[disk] if disk else "land"
    return _COVER[disk] if disk else kit.printed[biome]


def described(kind: str) -> str:
    return _DESCRIBED.get(kind) or f"a {kind}"


def roadrunner(kit: Kit, state: State, biome: str) -> str:
    if kit.alien:
        plant = state.at(biome, PLANT)
        return kit.plants[plant.shape].roadrunner if plant else ""
    return kit.terrain[terrain(kit, state, biome)].roadrunner


def prey_at(kit: Kit, state: State, biome: str, level: str) -> Species | None:
    lower = kit.below[level]
    return state.at(biome, lower) if lower else None


def predator_at(kit: Kit, state: State, biome: str, level: str) -> Species | None:
    upper = kit.above[level]
    return state.at(biome, upper) if upper else None


def is_venomous(kit: Kit, species: Species) -> bool:
    for mutation in species.mutations:
        if mutation.side and mutation.side.venom:
            return not kit.tooth_and_claw
    return False


def eats_cactus(eater: Species, prey: Species, level: str) -> bool:
    return level == HERBIVORE and prey.shape == "armored" and eater.organs("green") >= CACTUS_EATER


def why_inedible(kit: Kit, eater: Species, prey: Species, level: str) -> Reasons:
    """What keeps `eater`, at this Trophic Level, from living on `prey`."""
    if eater is prey:
        return against("F4c", "The {name} cannot eat its own Species.", name=eater.name)
    reasons: Reasons = ()
    armed = eater.has_tool_for(prey.shape)
    if not (prey.shape in ("archetype", eater.shape) or armed or eats_cactus(eater, prey, level)):
        cactus = level == HERBIVORE and prey.shape == "armored"
        reasons += against(
            "K2b" if cactus else "F4a",
            "The {eater} cannot eat the {prey}. That takes the same Shape, or {other}.",
            eater=eater.name,
            prey=prey.name,
            other=f"{CACTUS_EATER} green Organs" if cactus else "a tool for it",
        )
    elif prey.has_tool_for(eater.shape) and not armed:
        reasons += against(
            "J7c",
            "The {prey} has a tool against the {eater}, which has none for it in return.",
            prey=prey.name,
            eater=eater.name,
        )
    if is_venomous(kit, prey) and not (
        eater.size > prey.size or eater.tools or is_venomous(kit, eater)
    ):
        reasons += against(
            "F4b",
            "The {prey} is venomous and size {theirs}. The {eater} is size {ours}, "
            "and would have to be larger, venomous too, or a tool user.",
            prey=prey.name,
            eater=eater.name,
            theirs=prey.size,
            ours=eater.size,
        )
    return reasons


def from_water(state: State, biome: str) -> int | None:
    """Hexes to the nearest water, if that is within a cactus's reach."""
    world = state.world

    def is_damp(name: str) -> bool:
        seaweed = (world.shelves.get(name, ""), PLANT) in state.standing
        return seaweed or any(state.disks.get(n) == "white" for n in world.neighbours[name])

    if biome in world.shores or state.disks.get(biome) == "white":
        return 0
    if is_damp(biome):
        return 1
    return 2 if any(is_damp(name) for name in world.neighbours[biome]) else None


def _why_no_habitat(kit: Kit, state: State, species: Species, biome: str) -> Reasons:
    plant, kind = kit.plants[species.shape], terrain(kit, state, biome)
    if kind == "offshore":
        if biome == kit.olympus_mons:
            return against("K5g", "Nothing lives on Olympus Mons.")
        else:
            return against("K4b", "Only seaweed lives Offshore, and only on a black disk.")
    elif kind == "mountain" or from_water(state, biome) not in plant.from_water:
        hexes = " or ".join(map(str, plant.from_water))
        unit = "hex" if hexes == "1" else "hexes"
        return against(
            "K7b",
            "A {plant} lives {where}, and {biome} is no such place.",
            plant=plant.name,
            where="in water" if hexes == "0" else f"on dry land {hexes} {unit} from water",
            biome=biome,
        )
    return ()


def dives(kit: Kit, state: State, species: Species, biome: str, level: str) -> bool:
    """Whether only a diving bell lets it live here."""
    if level != CARNIVORE or not species.has_tool_for("swimmer"):
        return False
    kind, prey = terrain(kit, state, biome), prey_at(kit, state, biome, level)
    at_home = species.shape in kit.terrain[kind].habitable
    return kind in WATER and not at_home and prey is not None and prey.shape == "swimmer"


def why_uninhabitable(kit: Kit, state: State, species: Species, biome: str, level: str) -> Reasons:
    if level == PLANT:
        return _why_no_habitat(kit, state, species, biome)
    kind = terrain(kit, state, biome)
    if species.shape in kit.terrain[kind].habitable or dives(kit, state, species, biome, level):
        return ()
    return against(
        "K7a" if kit.alien else "F3c",
        "{biome} is {kind}, where no {shape} can live.",
        biome=biome,
        kind=described(kind),
        shape="armored Creeple" if species.shape == "armored" else species.shape,
    )


def why_unfed(kit: Kit, state: State, species: Species, biome: str, level: str) -> Reasons:
    if not (lower := kit.below[level]):
        return ()
    if prey := state.at(biome, lower):
        return why_inedible(kit, species, prey, level)
    rule = "K7" if lower == PLANT else "F4"
    return against(rule, "{biome} has no upright {food} to eat.", biome=biome, food=lower)


def why_unfit(kit: Kit, state: State, species: Species, biome: str, level: str) -> Reasons:
    """What keeps a Creeple from living at this Trophic Level, rivals apart."""
    if kit.alien and level == (CARNIVORE if species.colour == GREEN else PLANT):
        kind = "plant" if species.colour == GREEN else "animal"
        return against("K2", "No {kind} can be a {level}.", kind=kind, level=level)
    reasons = why_uninhabitable(kit, state, species, biome, level)
    return reasons + why_unfed(kit, state, species, biome, level) if kit.below[level] else reasons


def why_barred(kit: Kit, state: State, species: Species, biome: str, level: str) -> Reasons:
    """What keeps a Creeple from even trying for this Trophic Level."""
    reasons, name = why_unfit(kit, state, species, biome, level), species.name
    if state.at(biome, level) is species:
        reasons += against("F6", "The {name} is already the {level} here.", name=name, level=level)
    elif predator_at(kit, state, biome, level) is species:
        reasons += against("F4c", "The {name} would be eaten by its own Species.", name=name)
    return reasons
