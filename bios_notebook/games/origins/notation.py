"""The short notation in which cards list their icons, such as `trade > maritime 2`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ...core.card_files import numeral, parts
from ...core.errors import BiosError, unknown
from .terms import EPOCHS, RESOURCES, TRACKS

# Each icon, with the section that explains it.
ADVANCEMENTS = {
    "abstraction": "G9b",
    "art": "G9c",
    "cull": "G9f",
    "demagogue": "G9h",
    "encephalize": "G9a",
    "prayer": "G9d",
    **dict.fromkeys(TRACKS, "G9e"),
}
BASIC_ACTIONS = {
    "cultivate": "G7b",
    "domesticate": "G7a",
    "elect": "G4",
    "invent": "G2",
    "library": "G3",
    "prospect luxury": "G7d",
    "prospect metal": "G7d",
    "prospect": "G7c",
    "specialize": "G1",
    "spread": "G6",
}
TRANSACTIONS = {"enslave": "J3d", "preach": "J3b", "trade": "J3a", "war": "J3c"}
ELDER_ACTIONS = {
    "artisan": "J5d",
    "cold war": "J5c",
    "constitution": "J5e",
    "exogamy": "J5a",
    "pseudoscience": "J5i",
    "racism": "J5b",
    "science": "J5h",
}
ELDER_ACTIONS_ON_A_CARD = {"invent": "J5f", "library": "J5g"}
ACTIONS = ADVANCEMENTS | BASIC_ACTIONS | TRANSACTIONS | ELDER_ACTIONS
ICONS = ACTIONS | {"purge": "G9g", "chaos": "D2"}
EVENTS = {
    "crowd disease": "E1a",
    "zoonotic disease": "E1a",
    "catastrophe": "E1b",
    "cooling": "E1c",
    "warming": "E1d",
    "deforestation": "E1e",
    "forestation": "E1f",
    "pollution": "E1g",
    "famine": "E1h",
    "crisis": "E1i",
    "rightist dictator": "E1j",
    "leftist dictator": "E1j",
}
_CITIES = tuple(f"{kind} city" for kind in ("any", *RESOURCES))


@dataclass(frozen=True, slots=True)
class Icon:
    """An Action or advancement. `limit` caps a track, or is the latest Epoch of a cull."""

    verb: str
    limit: int | None = None

    @property
    def rule(self) -> str:
        return ICONS[self.verb]

    def __str__(self) -> str:
        if self.limit is None:
            return self.verb
        return f"{self.verb} {EPOCHS[self.limit] if self.verb == 'cull' else self.limit}"


@dataclass(frozen=True, slots=True)
class Activity:
    """One option of a row."""

    action: Icon
    consequent: Icon | None = None

    def __str__(self) -> str:
        return f"{self.action} > {self.consequent}" if self.consequent else str(self.action)


@dataclass(frozen=True, slots=True)
class Event:
    kind: str
    name: str = ""

    @property
    def rule(self) -> str:
        return EVENTS[self.kind]

    def __str__(self) -> str:
        return f"{self.kind} ({self.name})" if self.name else self.kind


@dataclass(frozen=True, slots=True)
class Requirement:
    """`kind` is "menopause", a track with its `stage`, or a City such as "oil city"."""

    kind: str
    stage: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.stage}" if self.kind in TRACKS else self.kind


def epoch(text: str) -> int:
    return numeral("Epoch", text, EPOCHS)


def _icon(text: str, valid: dict[str, str]) -> Icon:
    verb, _, last = text.rpartition(" ")
    if verb in TRACKS and re.fullmatch(r"\d{1,2}", last):
        return Icon(verb, int(last))
    if verb == "cull":
        return Icon(verb, epoch(last))
    if text == "cull":
        raise BiosError("A cull needs its Epoch, as in 'cull II'.")
    if text not in valid:
        raise unknown("icon", text, valid)
    return Icon(text)


def eureka(text: str) -> tuple[Icon, ...]:
    return tuple(_icon(part, ADVANCEMENTS | {"purge": ""}) for part in parts(text, "+"))


def _activity(text: str) -> Activity:
    icons = parts(text, ">")
    if len(icons) not in (1, 2):
        raise BiosError(f"{text!r} should be one Action, with at most one Consequent after '>'.")
    consequent = _icon(icons[1], ACTIONS | {"chaos": ""}) if icons[1:] else None
    return Activity(_icon(icons[0], ACTIONS), consequent)


@lru_cache(maxsize=1024)
def side(text: str) -> tuple[Activity, ...]:
    return tuple(dict.fromkeys(_activity(part) for part in parts(text, "/")))


def event(text: str) -> Event:
    kind, _, name = text.partition("(")
    kind = " ".join(kind.casefold().split())
    if kind not in EVENTS:
        raise unknown("event", kind, EVENTS)
    return Event(kind, name.strip().removesuffix(")").strip())


def _requirement(text: str) -> Requirement:
    track, _, stage = text.rpartition(" ")
    if track in TRACKS and re.fullmatch(r"\d{1,2}", stage):
        return Requirement(track, int(stage))
    if text not in ("menopause", *_CITIES):
        raise unknown("requirement", text, ["menopause", *_CITIES, *(f"{t} 2" for t in TRACKS)])
    return Requirement(text)


def requirements(text: str) -> tuple[Requirement, ...]:
    """Alternatives, of which one must be met."""
    return tuple(_requirement(part) for part in parts(text, "/"))
