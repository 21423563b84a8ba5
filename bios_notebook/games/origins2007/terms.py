"""The rulebook's fixed vocabulary, and the names by which rules and table refer to things.

A seat is a cube colour, since a Revolution can change a player's identifier.

An option's `thing` is one of these ids, or empty:

    action:NAME         an Innovation or Population Action, as in `action:sabine raid`
    age:ERA             the dark age of an era, on the Advancement track: `age:3`
    card:NAME           a card, wherever it lies
    deck:ERA            an era's deck, and `pile:ERA` its solitaire Public cards: `deck:II`
    discards:SEAT       a discard pile, and `hand:SEAT` a hand
    domain:SEAT:NAME    a domain of a Brain map: `domain:Red:broca`
    elder:SEAT:HALF:COLOUR   Elders of one colour in a pool: `elder:Red:producer:Blue`
    hex:NAME            a hex, or the Metropolis in it
    identity:LETTER     a Brain map card
    player:SEAT         a whole Demography
    side:left           a side of the card in play; `icon:ICON` is an icon on it
    spot:NAME           a spot, or the Migrant on it
    track:NAME          an Infrastructure track

Steps name things by their facts: `card`, `spot`, `hex`, `track`, `deck` and `climate`.
The topics of decisions are listed in `rules/__init__.py`.
"""

from typing import NamedTuple

from .notation import ERAS

# The rulebook names the first four colours.
COLOURS = ("Red", "Green", "Blue", "Black", "Orange")
# The colour of the Elders that a solitaire player acculturates (20.0.3).
NEUTRAL = "neutral"

TURN = ("innovation", "catastrophes", "cards", "stability", "population", "sieges", "starvation")
PHASES = ("setup", *TURN, "over")
SLOTS = ("information", "culture", "administration")
# Era V is only the finish of the full game.
NUMERALS = {**ERAS, 5: "V"}
FACES = (1, 2, 3, 4, 5, 6)

PRODUCER, CONSUMER = "producer", "consumer"
MIGRANT, METROPOLIS = "Migrant", "Metropolis"
DESERT, JUNGLE, ICE_AGE, TROPICAL_AGE = "Desert", "Jungle", "Ice Age", "Tropical Age"

# What stands for a card that a seat cannot see. Its back shows only its era.
BACKS = {era: f"Era {numeral} card" for era, numeral in ERAS.items()}


class Unit(NamedTuple):
    """A Map Unit: a Migrant on the spot `place`, or a Metropolis in that hex."""

    kind: str
    place: str

    @property
    def thing(self) -> str:
        return f"{'spot' if self.kind == MIGRANT else 'hex'}:{self.place}"

    @property
    def facts(self) -> dict[str, str]:
        """What a step needs to say `{unit}`, and to mark the place."""
        return {"unit": str(self), "spot" if self.kind == MIGRANT else "hex": self.place}

    def __str__(self) -> str:
        return f"{self.kind} {'on' if self.kind == MIGRANT else 'in'} {self.place}"


class Elder(NamedTuple):
    half: str
    colour: str

    def __str__(self) -> str:
        return f"{self.colour} {self.half}"


def age_name(era: int, golden: bool) -> str:
    return "Era I" if era == 1 else f"the Era {NUMERALS[era]} {'Golden' if golden else 'Dark'} Age"
