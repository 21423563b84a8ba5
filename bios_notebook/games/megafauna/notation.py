"""The short notation in which cards list their icons.

An orientation is a sum, such as `max 4 + red + venom + anger head`. An event card lists its
events with semicolons, such as `crater; white clouds > continent + precipitation + gun`.
"""

import re
from dataclasses import dataclass, replace

from ...core.card_files import parts
from ...core.cratons import CRATONS
from ...core.errors import BiosError, unknown
from .terms import EMOTIONS, LARGEST, ORGANS, SHAPES

# Each event, with the section that explains it.
EVENTS = {
    "drift": "D1",
    "crater": "D2",
    "collision": "D3",
    "rift": "D4",
    "climax": "D5",
    "deluge": "D6",
    "mutagen": "D7",
    "metabolism radiation": "D8",
    "darwinian radiation": "D8",
    "crowd disease": "D9",
    "reservoir": "D10",
    "windy": "D11",
}
_PLAIN_EVENTS = [
    kind for kind in EVENTS if kind not in ("drift", "collision", "climax", "reservoir")
]
MODIFIERS = {
    "gun": "D10a",
    "microbe": "D10c",
    "conflagration": "D10c",
    "precipitation": "D10d",
    "cloud-covered": "D10e",
    "rain-shadow": "D12a",
}
# Where each colour of disk can be. "sky" is the Clouds or the Atmosphere, as Medea likes.
PLACES = {
    "black": ("atmosphere", "continent", "offshore"),
    "white": ("atmosphere", "clouds", "sky", "continent"),
    "green": ("oxygen", "continent", "offshore"),
}
ICONS = tuple(dict.fromkeys(craton.icon for craton in CRATONS.values()))
_ICONS = {icon.casefold(): icon for icon in ICONS}


@dataclass(frozen=True, slots=True)
class Orientation:
    """One way up for a promoted Mutation. `left` and `right` are its half-emoticons."""

    name: str
    max_size: int = LARGEST
    organs: tuple[str, ...] = ()
    monster: str = ""
    shape: str = ""
    recession: str = ""
    venom: bool = False
    mutualism: bool = False
    haustorium: int | None = None
    fossil: bool = False
    left: str = ""
    right: str = ""


@dataclass(frozen=True, slots=True)
class Event:
    """`numbers` are a drift's distance or a climax's latitudes."""

    kind: str
    text: str
    direction: str = ""
    craton: str = ""
    numbers: tuple[int, ...] = ()
    disk: str = ""
    source: str = ""
    target: str = ""
    modifiers: tuple[str, ...] = ()

    @property
    def rule(self) -> str:
        return EVENTS[self.kind]

    def __str__(self) -> str:
        return self.text


def _with_icon(side: Orientation, icon: str) -> Orientation:
    match icon.split():
        case ["max", size] if re.fullmatch("[1-6]", size):
            return replace(side, max_size=int(size))
        case [colour] if colour in ORGANS:
            return replace(side, organs=(*side.organs, colour))
        case [colour, "monster"] if colour in ORGANS:
            return replace(side, monster=colour)
        case [colour, "recession"] if colour in ORGANS:
            return replace(side, recession=colour)
        case [shape] if shape in SHAPES[1:]:
            return replace(side, shape=shape, fossil=True)
        case ["venom"]:
            return replace(side, venom=True)
        case ["mutualism"]:
            return replace(side, mutualism=True)
        case ["fossil"]:
            return replace(side, fossil=True)
        case ["haustorium", "0" | "5" as number]:
            return replace(side, haustorium=int(number))
        case [emotion, "head"] if emotion in EMOTIONS:
            return replace(side, right=emotion)
        case [emotion, "tail"] if emotion in EMOTIONS:
            return replace(side, left=emotion)
        case [left, right, "brain"] if left in EMOTIONS and right in EMOTIONS:
            return replace(side, left=left, right=right)
    examples = [
        *("max 4", "venom", "mutualism", "fossil", "haustorium 0", "haustorium 5", *SHAPES[1:]),
        *(f"{colour}{kind}" for colour in ORGANS for kind in ("", " monster", " recession")),
        *(f"{each} {part}" for each in EMOTIONS for part in ("head", "tail", f"{each} brain")),
    ]
    raise unknown("icon", icon, examples)


def orientation(name: str, text: str) -> Orientation:
    side = Orientation(name)
    for icon in parts(text, "+"):
        side = _with_icon(side, icon)
    bare = Orientation(name, side.max_size, shape=side.shape, recession=side.recession, fossil=True)
    if side.shape and side != bare:
        raise BiosError(f"{name!r} is a new Shape, so it takes only a size and a recession.")
    if side.recession and not side.shape:
        raise BiosError(f"{name!r} has a recession, so it needs a Shape, such as 'flyer'.")
    return side


def craton_icon(text: str) -> str:
    if text.casefold() not in _ICONS:
        raise unknown("craton", text, _ICONS.values())
    return _ICONS[text.casefold()]


def _reservoir_event(text: str) -> Event:
    move, *modifiers = parts(text, "+")
    words = move.replace(">", " > ").split()
    if len(words) != 4 or words[2] != ">":
        raise BiosError(f"{move!r} should read like 'black continent > atmosphere'.")
    disk, source, _, target = words
    if disk not in PLACES:
        raise unknown("disk", disk, PLACES)
    for place in (source, target):
        if place not in PLACES[disk]:
            raise unknown(f"place for a {disk} disk called", place, PLACES[disk])
    if source == target or ("sky" in (source, target) and "continent" not in (source, target)):
        raise BiosError(f"{move!r} goes nowhere. Give two different places.")
    for modifier in modifiers:
        if modifier not in MODIFIERS:
            raise unknown("condition", modifier, MODIFIERS)
    if "rain-shadow" in modifiers and (disk, target) != ("white", "continent"):
        raise BiosError("A rain-shadow goes only with a white disk bound for a continent.")
    whole = " + ".join([" ".join(words), *modifiers])
    return Event(
        "reservoir", whole, disk=disk, source=source, target=target, modifiers=tuple(modifiers)
    )


def _event(text: str) -> Event:
    match text.split():
        case _ if ">" in text:
            return _reservoir_event(text)
        case _ if text in _PLAIN_EVENTS:
            return Event(text, text)
        case ["drift", "north" | "south" as way, "1" | "2" as distance]:
            return Event("drift", text, way, numbers=(int(distance),))
        case ["collision", name, "east" | "west" as way]:
            craton = craton_icon(name)
            return Event("collision", f"collision {craton} {way}", way, craton)
        case ["climax", *faces] if re.fullmatch("[0-7]( [0-7]){0,2}", " ".join(faces)):
            return Event("climax", text, numbers=tuple(map(int, faces)))
    examples = ("drift north 1", "drift south 2", "collision Siberia east", "climax 1 6")
    raise unknown("event", text, [*_PLAIN_EVENTS, *examples, "black continent > atmosphere"])


def events(text: str) -> tuple[Event, ...]:
    return tuple(_event(part) for part in parts(text, ";"))
