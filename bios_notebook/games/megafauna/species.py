"""A Species and its Tableau."""

from dataclasses import dataclass
from typing import NamedTuple

from ...core.copying import shallow
from .notation import Orientation
from .terms import ARCHETYPE, LARGEST, MARINE_ARCHETYPE


class Mutation(NamedTuple):
    """A card in a Tableau, with its Plus Organs. `side` is None until it is promoted."""

    card: str
    side: Orientation | None = None
    organs: tuple[str, ...] = ()
    monster: str = ""

    @property
    def title(self) -> str:
        return self.side.name if self.side else self.card


class Tool(NamedTuple):
    card: str
    face: str
    hunts: str


class Host(NamedTuple):
    """A Creeple of another `species`, held on a `card`."""

    card: str
    species: str


def species_name(colour: str, shape: str) -> str:
    return f"{colour} {shape}"


@dataclass(slots=True, eq=False)
class Species:
    """`genotype` is a card's name, and `side` its orientation unless it is the Archetype."""

    colour: str
    shape: str
    unborn: int
    genotype: str = ARCHETYPE
    side: Orientation | None = None
    size: int = 1
    basal: tuple[str, ...] = ()
    mutations: tuple[Mutation, ...] = ()
    # The cards of the Personality, from left to right.
    personality: tuple[str, ...] = ()
    tools: tuple[Tool, ...] = ()
    hosts: tuple[Host, ...] = ()
    newborn: int = 0
    # The most curiosity that it has had, since only a new high earns a tool.
    curious: int = 0
    # During its owner's actions: the Emotions that it began with, and, once it has made a
    # purchase, what it may still spend.
    moods: tuple[str, ...] = ()
    budget: int | None = None
    # It follows from the colour and the Shape, which therefore never change.
    name: str = ""

    def __post_init__(self) -> None:
        self.name = self.name or species_name(self.colour, self.shape)

    def copy(self) -> "Species":
        return shallow(self)

    @property
    def has_archetype_card(self) -> bool:
        return self.genotype in (ARCHETYPE, MARINE_ARCHETYPE)

    @property
    def max_size(self) -> int:
        """What its Genotype allows."""
        if self.side:
            return self.side.max_size
        return 1 if self.genotype == MARINE_ARCHETYPE else LARGEST

    def organs(self, colour: str) -> int:
        """Basal and Plus Organs of one colour. A monster counts once for each size."""
        count = self.basal.count(colour)
        for mutation in self.mutations:
            count += mutation.organs.count(colour) + (mutation.monster == colour) * self.size
        return count

    @property
    def all_organs(self) -> int:
        plus = sum(len(each.organs) + bool(each.monster) * self.size for each in self.mutations)
        return len(self.basal) + plus

    @property
    def cubes(self) -> tuple[str, ...]:
        return (*self.basal, *(cube for each in self.mutations for cube in each.organs))

    def sides(self) -> list[Orientation]:
        return [mutation.side for mutation in self.mutations if mutation.side]

    def mutation(self, card: str) -> Mutation:
        for each in self.mutations:
            if each.card == card:
                return each
        raise KeyError(card)

    def alter(self, mutation: Mutation) -> None:
        self.mutations = tuple([mutation if m.card == mutation.card else m for m in self.mutations])

    def remove(self, card: str) -> None:
        self.mutations = tuple(each for each in self.mutations if each.card != card)

    @property
    def haustorium(self) -> int | None:
        for mutation in self.mutations:
            if mutation.side and mutation.side.haustorium is not None:
                return mutation.side.haustorium
        return None

    @property
    def emotions(self) -> tuple[str, ...]:
        if not self.personality:
            return ()
        sides = (self.mutation(card).side for card in self.personality[:-1])
        return tuple(side.right for side in sides if side)

    @property
    def dispersal_points(self) -> int:
        return self.size + self.organs("blue")

    @property
    def is_endotherm(self) -> bool:
        return self.size == LARGEST or self.organs("white") > 0

    def has_tool_for(self, shape: str) -> bool:
        return bool(self.tools) and any(tool.hunts == shape for tool in self.tools)


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """The items, less one of this kind."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
