"""The short notation in which cards list their icons, such as `maritime 3 + elder gain`."""

import re
from dataclasses import dataclass

from ...core.card_files import numeral
from ...core.errors import BiosError, unknown

ERAS = {1: "I", 2: "II", 3: "III", 4: "IV"}
IDENTIFIERS = ("A", "C", "H", "N", "P")
INSTINCTS = ("social", "natural history", "technical", "language")
TRACKS = ("footprint", "metallurgy", "maritime", "energy", "immunology")

# Each name below comes with the section that explains it.
PUBLIC_TYPES = {"information": "9.2D", "culture": "9.2E", "administration": "9.2F"}
DOMESTICATIONS = {"animal": "9.5A", "crop": "9.5C", "resource": "9.5D"}
ICONS = {
    **dict.fromkeys(TRACKS, "9.3B"),
    **DOMESTICATIONS,
    "elder reset": "9.3F",
    "elder gain": "9.3G",
    "elder loss": "9.3H",
    "barbarian raid": "9.3J",
    "fecundity decrease": "9.3K",
    "encephalize": "9.3L",
    "utopia": "19.1B",
    "discovery": "19.1C",
}
COMPULSORY = ("elder loss", "encephalize")
CATASTROPHES = {"volcano": "8.1", "climate": "8.2", "disease": "8.4"}
INNOVATION_ACTIONS = {
    "novel behavior": "7.1.1",
    "imitator": "7.1.2",
    "silverback": "7.1.3",
    "locution": "7.1.4",
    "lexicalization": "7.1.5",
    "storyteller": "7.1.6",
    "naturalist": "7.1.7",
    "invention": "7.2.1",
    "education": "7.2.2",
    "baby boom": "7.2.3",
    "economic stimulation": "7.2.4",
    "enter golden age": "7.2.5",
    "revolution": "7.2.6",
    "espionage": "7.2.7",
    "cold war": "7.2.8",
}
POPULATION_ACTIONS = {
    "acculturation": "11.0.1",
    "trade": "11.0.2",
    "urbanization": "11.0.3",
    "sabine raid": "11.0.4",
    "free trade": "19.1.8",
    "tourism": "19.1.9",
    "elections": "19.1.10",
    "terrorism": "19.1.11",
}
ACTIONS = INNOVATION_ACTIONS | POPULATION_ACTIONS


@dataclass(frozen=True, slots=True)
class Icon:
    """A track's arrow has a `bound`, a Domestication a `modifier`, "encephalize" an `instinct`."""

    kind: str
    bound: int = 0
    modifier: int = 0
    instinct: str = ""

    @property
    def rule(self) -> str:
        return ICONS[self.kind]

    @property
    def compulsory(self) -> bool:
        return self.kind in COMPULSORY

    def __str__(self) -> str:
        detail = f"{self.modifier:+}" if self.modifier else self.bound or self.instinct
        return f"{self.kind} {detail}" if detail else self.kind


@dataclass(frozen=True, slots=True)
class Requirement:
    """`kind` is an instinct, or a track with its least `stage`."""

    kind: str
    stage: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.stage}" if self.kind in TRACKS else self.kind


@dataclass(frozen=True, slots=True)
class Catastrophe:
    """A disease has a `bound`, and a volcano the name of its `hex`. `name` is as in "malaria"."""

    kind: str
    name: str = ""
    bound: int = 0
    hex: str = ""

    @property
    def rule(self) -> str:
        return CATASTROPHES[self.kind]

    def __str__(self) -> str:
        words = [self.kind, str(self.bound or ""), self.hex and f"in {self.hex}"]
        return " ".join(filter(None, [*words, self.name and f"({self.name})"]))


def terms(text: str) -> list[str]:
    """A cell's items. A plus sign that touches a digit is a modifier, and divides nothing."""
    return [" ".join(part.split()) for part in re.split(r"\+(?!\d)", text) if part.strip()]


def number(text: str, what: str, example: str) -> int:
    if not re.fullmatch(r"[1-9]", text):
        raise BiosError(f"{what} should be a number from 1 to 9, as in {example!r}.")
    return int(text)


def era(text: str) -> int:
    return numeral("Era", text, ERAS)


def _icon(text: str) -> Icon:
    kind, _, detail = text.partition(" ")
    if kind in TRACKS:
        return Icon(kind, bound=number(detail, f"The Bound of {text!r}", f"{kind} 3"))
    if kind in DOMESTICATIONS:
        if not re.fullmatch(r"([+-]\d)?", detail):
            raise BiosError(f"The modifier of {text!r} needs its sign, as in '{kind} -1'.")
        return Icon(kind, modifier=int(detail or 0))
    if kind == "encephalize":
        if detail not in INSTINCTS:
            raise unknown("instinct", detail, INSTINCTS)
        return Icon(kind, instinct=detail)
    if text not in ICONS:
        raise unknown("icon", text, ICONS)
    return Icon(text)


def icons(text: str) -> tuple[Icon, ...]:
    """`elder gain x2` is short for that icon twice."""
    found: list[Icon] = []
    for part in terms(text.casefold()):
        repeated = re.fullmatch(r"(.+) x ?([1-9])", part)
        found += [_icon(repeated[1])] * int(repeated[2]) if repeated else [_icon(part)]
    return tuple(found)


def _requirement(text: str) -> Requirement:
    track, _, stage = text.partition(" ")
    if track in TRACKS:
        return Requirement(track, number(stage, f"The stage of {text!r}", f"{track} 2"))
    if text not in INSTINCTS:
        raise unknown("requirement", text, [*INSTINCTS, *(f"{each} 2" for each in TRACKS)])
    return Requirement(text)


def requirements(text: str) -> tuple[Requirement, ...]:
    """All of them must be met."""
    return tuple(_requirement(part) for part in terms(text.casefold()))


def _catastrophe(text: str) -> Catastrophe:
    words, _, name = text.partition("(")
    kind, _, detail = words.strip().partition(" ")
    kind, name = kind.casefold(), name.removesuffix(")").strip()
    if kind == "disease":
        return Catastrophe(kind, name, bound=number(detail, "A disease's Bound", "disease 3"))
    if kind == "volcano":
        if not detail.casefold().startswith("in "):
            raise BiosError("A volcano needs its hex, as in 'volcano in Italy (Vesuvius)'.")
        return Catastrophe(kind, name, hex=detail.removeprefix(detail[:3]))
    if kind not in CATASTROPHES or detail:
        raise unknown("catastrophe", words.strip(), CATASTROPHES)
    return Catastrophe(kind, name)


def catastrophes(text: str) -> tuple[Catastrophe, ...]:
    return tuple(_catastrophe(part) for part in terms(text))


def actions(text: str) -> tuple[str, ...]:
    found = terms(text.casefold())
    for action in found:
        if action not in ACTIONS:
            raise unknown("action", action, ACTIONS)
    return tuple(found)


def identifiers(text: str) -> tuple[str, ...]:
    """Letters in the order written, with or without spaces between them."""
    letters = tuple("".join(text.upper().split()))
    for letter in letters:
        if letter not in IDENTIFIERS:
            raise unknown("identifier", letter, IDENTIFIERS)
    return letters
