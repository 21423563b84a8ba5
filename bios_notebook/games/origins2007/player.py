"""What one player has off the map: a Demography, a Brain map, Elders and cards."""

from dataclasses import dataclass, field

from .kit import Kit
from .terms import CONSUMER, PRODUCER


@dataclass(slots=True)
class Player:
    colour: str
    stages: dict[str, int]
    # Units that setup has yet to place.
    spare: int = 0
    # The letter of the Demography, which fixes the home spot, and that of the Brain map card,
    # which scores and breaks ties. Only a Revolution makes them differ.
    species: str = ""
    identity: str = ""
    # The covered domains. They are all clear from Era II on.
    brain: list[str] = field(default_factory=list)
    era: int = 1
    golden: bool = False
    # The units on each track of the Demography.
    innovation: int = 0
    population: int = 0
    # The colour of each Elder in the two halves of the pool.
    producers: list[str] = field(default_factory=list)
    consumers: list[str] = field(default_factory=list)
    hand: list[str] = field(default_factory=list)
    # From the bottom up.
    discards: list[str] = field(default_factory=list)
    # Every Public card held, and those of them that lie face-down.
    repertoire: list[str] = field(default_factory=list)
    suppressed: list[str] = field(default_factory=list)
    # Solitaire: the Culture cards whose one acculturation has been used.
    spent: list[str] = field(default_factory=list)
    # The slaver's seat, while this player is enslaved.
    master: str = ""
    # The seats to which this player grants oil rights.
    oil_rights: list[str] = field(default_factory=list)
    # The seats to which this player has promised Foreign Aid. Nothing enforces it.
    promised: list[str] = field(default_factory=list)

    def copy(self) -> "Player":
        """Spelt out, in the order of the fields, because a history copies for every phase."""
        return Player(
            self.colour,
            self.stages.copy(),
            self.spare,
            self.species,
            self.identity,
            self.brain.copy(),
            self.era,
            self.golden,
            self.innovation,
            self.population,
            self.producers.copy(),
            self.consumers.copy(),
            self.hand.copy(),
            self.discards.copy(),
            self.repertoire.copy(),
            self.suppressed.copy(),
            self.spent.copy(),
            self.master,
            self.oil_rights.copy(),
            self.promised.copy(),
        )

    @property
    def pool(self) -> dict[str, list[str]]:
        return {PRODUCER: self.producers, CONSUMER: self.consumers}

    @property
    def elders(self) -> int:
        return len(self.producers) + len(self.consumers)

    @property
    def face_up(self) -> list[str]:
        return [card for card in self.repertoire if card not in self.suppressed]

    def innovation_number(self, kit: Kit) -> int:
        return kit.innovation[self.innovation].number

    def population_number(self, kit: Kit) -> int:
        return kit.population[self.population].number

    def threshold(self, kit: Kit) -> int:
        """The Chaos threshold, or 0 for a smiley."""
        return kit.population[self.population].threshold

    def rank(self, kit: Kit, slot: str) -> int:
        """The rank of the best face-up card in a slot of the Repertoire."""
        if len(self.suppressed) == len(self.repertoire):
            return 0
        best = 0
        for name in self.repertoire:
            if name not in self.suppressed:
                card = kit.cards[name]
                if card.type == slot and card.rank > best:
                    best = card.rank
        return best

    def hand_size(self, kit: Kit) -> int:
        return 1 + self.rank(kit, "information")

    def has_instinct(self, kit: Kit, instinct: str) -> bool:
        for name, domain in kit.domains.items():
            if domain.instinct == instinct and name not in self.brain:
                return True
        return False

    def has(self, kit: Kit, ability: str) -> bool:
        """Whether the player has reached an ability's stage. Oil is a separate matter."""
        needed = kit.abilities[ability]
        return self.stages[needed.track] >= needed.stage

    def has_eye(self, kit: Kit) -> bool:
        """Cultural Diffusion (9.3I)."""
        return bool(self.discards) and kit.cards[self.discards[-1]].eye

    def facilitated(self, kit: Kit) -> dict[str, str]:
        """Each action that a face-up card facilitates, with that card."""
        if len(self.suppressed) == len(self.repertoire):
            return {}
        found = {}
        for name in self.repertoire:
            if name not in self.suppressed:
                for action in kit.cards[name].facilitates:
                    found[action] = name
        return found


def in_bondage(one: Player, other: Player) -> bool:
    """Whether either is the other's master."""
    return one.master == other.colour or other.master == one.colour
