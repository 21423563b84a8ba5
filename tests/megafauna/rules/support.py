"""Small positions with made-up cards, so that no rule test depends on the shipped ones."""

from typing import Any

import bios_notebook as bios
from tests.games import tables

Json = dict[str, Any]
# The disks of setup (C1h, C1i), for a position that adds to them.
CRATONS = ("Laurentia", "Baltica", "Siberia", "Gondwana")
BLOOMS = [f"{craton} south shelf" for craton in CRATONS]
BLACK = [*BLOOMS, *(f"{craton} north shelf" for craton in CRATONS), "Siberia centre"]
WHITE = ["Laurentia centre", "Baltica centre", "Gondwana centre"]


def mutation(
    name: str, icons: str = "", other: str = "", colour: str = "red", **cells: str
) -> Json:
    """A card whose orientations are called "NAME 1" and "NAME 2"."""
    sides = {"promotion1": f"{name} 1", "icons1": icons, "promotion2": f"{name} 2", "icons2": other}
    return {"name": name, "colour": colour, **sides, **cells}


def et(events: str = "", name: str = "ET card", **cells: str) -> Json:
    """Stable unless a test says otherwise, so that no biosphere card follows it."""
    card = {"name": name, "deck": "ET", "order": "Black White Orange", "stable": "yes"}
    return card | {"events": events, **cells}


def biosphere(events: str = "", name: str = "biosphere card", **cells: str) -> Json:
    return {"name": name, "deck": "goldilocks", "craton": "Siberia", "events": events, **cells}


def kind(shape: str, *herbivores: str, **fields: Any) -> Json:
    """A Species, with Herbivores on these Biomes."""
    return {"shape": shape, "herbivores": list(herbivores), **fields}


def dome(*herbivores: str, **fields: Any) -> Json:
    return kind("archetype", *herbivores, **fields)


def lands(*latitudes: int) -> list[Json]:
    """Earth's cratons, apart and in their historical order, with these Latitude Dice."""
    return [{"craton": c, "latitude": at} for c, at in zip(CRATONS, latitudes, strict=True)]


class Table(tables.Table):
    def player(self, colour: str) -> Json:
        return self.now["players"][colour]

    def _all_species(self) -> list[tuple[str, Json]]:
        players = self.now["players"].items()
        return [(f"{c} {each['shape']}", each) for c, p in players for each in p["species"]]

    def at(self, biome: str) -> dict[str, str]:
        """The upright Creeples there, by Trophic Level."""
        return {
            level: name
            for name, species in self._all_species()
            for level in ("plant", "herbivore", "carnivore")
            if biome in species[f"{level}s"]
        }

    @property
    def fallen(self) -> set[tuple[str, str]]:
        """The Species and Biome of each Endangered Creeple."""
        return {(name, c["biome"]) for name, s in self._all_species() for c in s["endangered"]}

    def disks(self, biome: str) -> list[str]:
        return [colour for colour, biomes in self.now["disks"].items() if biome in biomes]

    def cards(self, name: str) -> dict[str, list[str]]:
        """A Species' Mutation cards, each with its Plus cubes."""
        return {each["card"]: each["organs"] for each in self.species(name)["mutations"]}

    @property
    def map(self) -> list[dict[str, int]]:
        """The landmasses from west to east, each with the Latitudes of its cratons."""
        return [{p["craton"]: p["latitude"] for p in each} for each in self.now["landmasses"]]

    @property
    def prompt(self) -> str:
        return self.game.decision.prompt

    def species(self, name: str) -> Json | None:
        """Such as "Black flyer". None if it is not alive."""
        colour, shape = name.split()
        own = self.now["players"][colour]["species"]
        return next((each for each in own if each["shape"] == shape), None)


def table(
    seats=("Black", "White"), variants=(), mutations=(), events=(), others=None, **position
) -> Table:
    """Turn 2's actions, with the cratons in historical order, unless `position` says otherwise.

    A colour's keyword, such as `Black=[{...}]`, lists its Species, and `others` gives a colour's
    other fields. The event cards are stacked, to be drawn next, and a card with no events
    follows them, so that a test may run on into the next turn.
    """
    colours = [key for key in position if key[0].isupper()]
    players = {colour: {"species": position.pop(colour)} for colour in colours}
    for colour, fields in (others or {}).items():
        players.setdefault(colour, {}).update(fields)
    cards = [*events, et(name="calm")]
    start = {
        "turn": 2,
        "phase": "events" if events else "actions",
        "stacked": [card["name"] for card in cards],
        "components": {"mutations": list(mutations), "events": cards},
        "players": players,
    }
    game = bios.new_game(
        "megafauna",
        players=list(seats),
        seed=1,
        variants=["historical-order", *variants],
        position=start | position,
    )
    return Table(game)


def plants(shape: str, *biomes: str, **fields: Any) -> Json:
    return {"shape": shape, "plants": list(biomes), **fields}


def mars(seats=("Black",), variants=(), **position) -> Table:
    """The basins are Tharsis 3 and 4, and Arabia 1 and 5. Swamp plants grow on Tharsis 2 and 5."""
    flora = {"Green": [plants("archetype", "Tharsis 2", "Tharsis 5")]}
    return table(seats, ["mars", *variants], **flora | {"order": ["Black", "Green"]} | position)
