"""Small positions with made-up cards, so that no rule test depends on the shipped ones."""

from typing import Any

import bios_notebook as bios
from tests.games import tables

Json = dict[str, Any]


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


class Table(tables.Table):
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
    other fields. The event cards are stacked, to be drawn next.
    """
    colours = [key for key in position if key[0].isupper()]
    players = {colour: {"species": position.pop(colour)} for colour in colours}
    for colour, fields in (others or {}).items():
        players.setdefault(colour, {}).update(fields)
    start = {
        "turn": 2,
        "phase": "events" if events else "actions",
        "stacked": [card["name"] for card in events],
        "components": {"mutations": list(mutations), "events": list(events)},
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
