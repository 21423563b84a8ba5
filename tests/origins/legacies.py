"""Made-up ends of Bios: Megafauna, and campaigns that start from them."""

from random import Random

from bios_notebook.core.cratons import CRATONS, HUMID_LATITUDES
from bios_notebook.core.engine import Engine
from bios_notebook.core.game import Game
from bios_notebook.core.session import Session
from bios_notebook.core.setups import new_setup
from bios_notebook.games import find

ORIGINS = find("origins")
SHAPES = ("archetype", "armored", "burrower", "flyer", "swimmer")


def engine(legacy, variants="", seed=1, bots=None, seats=None):
    seats, names = seats or list(legacy["players"]), ["campaign", *variants.split()]
    return Engine(
        ORIGINS, new_setup(ORIGINS, seats, seed, names, bots, components={"legacy": legacy})
    )


def start(*args, **more):
    made = engine(*args, **more)
    return Game(Session(made, made.begin(None, ORIGINS.unboxed(made.kit))))


def _landmasses(dice, names):
    landmasses = []
    for name in names:
        if landmasses and dice.random() < 0.6:
            last, south = landmasses[-1][-1], dice.randint(-2, 2)
            east, latitude = last["east"] + 6 - abs(south), last["latitude"] + south
            landmasses[-1].append({"craton": name, "latitude": latitude, "east": east})
        else:
            landmasses.append([{"craton": name, "latitude": dice.randint(1, 6), "east": 0}])
    return landmasses


def random_legacy(seed, players, planet="Earth", raindance=False):
    """Wilder than play would leave: continents past the poles, and disks nearly anywhere."""
    dice = Random(seed)
    names = [name for name, craton in CRATONS.items() if craton.planet == planet]
    dice.shuffle(names)
    hexes = [name for craton in names for name in CRATONS[craton].terrain]

    def some(things, least=0):
        return dice.sample(things, dice.randint(least, len(things)))

    def lineage(least):
        species = [
            {"shape": shape, "emotions": dice.randint(0, 2), "tool": dice.random() < 0.3}
            for shape in some(SHAPES, least)[:2]
        ]
        held = some(hexes, 1)[:4] if species else []
        score, actions = dice.randint(0, 20), dice.randint(1, 4)
        return {"score": score, "actions": actions, "species": species, "hexes": held}

    colours = dice.sample(ORIGINS.seat_names, players)
    return {
        "landmasses": _landmasses(dice, names),
        "strip": dice.choice(["", *HUMID_LATITUDES]),
        "disks": {
            h: dice.choice(["black", "white", "green"][: 3 - raindance]) for h in some(hexes)
        },
        "raindance": raindance,
        "plants": {name: dice.choice(SHAPES) for name in some(hexes) if raindance},
        "players": {colour: lineage(colour == colours[0]) for colour in colours},
    }
