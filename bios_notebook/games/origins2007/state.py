"""Everything that changes during a game.

Lists of places and of Elders are sorted, since a dict's order is lost when a position is stored.
In a seat's view (`State.seen_by`) each card that the seat cannot see is one of `terms.BACKS`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from ...core import play
from ...core.copying import shallow
from .kit import Kit
from .terms import BACKS, CONSUMER, METROPOLIS, MIGRANT, PRODUCER, Unit

if TYPE_CHECKING:
    from .odds import Odds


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
        twin = shallow(self)
        twin.stages, twin.brain = self.stages.copy(), self.brain.copy()
        twin.producers, twin.consumers = self.producers.copy(), self.consumers.copy()
        twin.hand, twin.discards = self.hand.copy(), self.discards.copy()
        twin.repertoire, twin.suppressed = self.repertoire.copy(), self.suppressed.copy()
        twin.oil_rights, twin.promised = self.oil_rights.copy(), self.promised.copy()
        twin.spent = self.spent.copy()
        return twin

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
        best = 0
        for name in self.repertoire:
            card = kit.cards[name]
            if card.type == slot and card.rank > best and name not in self.suppressed:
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
        return {action: card for card in self.face_up for action in kit.cards[card].facilitates}


@dataclass(slots=True)
class ThisTurn:
    """What one phase leaves for a later phase of the same turn."""

    # The cards drawn from decks in Phase 1, until Phase 2 has looked at them.
    drawn: tuple[str, ...] = ()
    silverbacks: int = 0
    revolutions: int = 0
    utopias: int = 0
    locution: bool = False
    elections: bool = False


@dataclass(slots=True)
class Progress:
    """How far this phase has got. It starts afresh with each phase."""

    # The actions that are left, in Phase 1 or 5.
    actions: int = 0
    # The odds of the die that is being rolled, and the purpose of each roll so far.
    roll: "Odds | None" = None
    rolled: tuple[str, ...] = ()
    # The spots of the Migrants that have moved, and the path of the latest move.
    moved: frozenset[str] = frozenset()
    path: tuple[str, ...] = ()
    # The victim of each attack, and each (kind of raid, attack or siege) that has been used.
    attacked: tuple[str, ...] = ()
    raided: frozenset[tuple[str, str]] = frozenset()
    # (donor, recipient) for each Elder granted as Foreign Aid, and the offers turned down.
    aid: tuple[tuple[str, str], ...] = ()
    refused: frozenset[tuple[str, ...]] = frozenset()
    # An auction: each seat's own bid, and (donor, bidder) for each Elder pledged.
    bids: dict[str, int] = field(default_factory=dict)
    pledges: tuple[tuple[str, str], ...] = ()
    # The side of the Idea card in play.
    side: str = ""
    # Solitaire: the stages gained for which no Public card has been offered yet.
    offers: int = 0


@dataclass(slots=True)
class State:
    """`phase` is one of `terms.PHASES`: setup, the seven of a turn, or over."""

    players: dict[str, Player]
    seat: str
    # The unseen cards of each era's deck. A deck has no order until a card is drawn.
    decks: dict[int, tuple[str, ...]]
    # Solitaire: each era's unseen Public cards.
    piles: dict[int, tuple[str, ...]]
    # The uppermost face of each Climate card, in the order of `kit.climate`.
    climate: tuple[str, ...]
    turn: int = 0
    phase: str = "setup"
    # Spot -> the seat of the Migrant on it; hex -> the seat of its Metropolis.
    migrants: dict[str, str] = field(default_factory=dict)
    metropolises: dict[str, str] = field(default_factory=dict)
    # The hexes whose animal has died out.
    extinct: tuple[str, ...] = ()
    # The face-up card that is being played or auctioned.
    in_play: str = ""
    # Cards out of the game: those that everybody saw, and those burnt unseen in solitaire.
    gone: tuple[str, ...] = ()
    burnt: tuple[str, ...] = ()
    # How often a deck has been rebuilt, which gives each shuffle an order of its own.
    reshuffles: int = 0
    # Metropolises bombed since the last Nuclear Winter.
    bombed: int = 0
    # Solitaire: the Era IV cards that burn each turn (20.0A).
    card_loss: int = 0
    # Set once the game's end is certain. No further action is taken.
    ended: bool = False
    # What a position dictates: cards that are each drawn first, and the next rolls.
    stacked: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    this_turn: ThisTurn = field(default_factory=ThisTurn)
    progress: Progress = field(default_factory=Progress)

    def copy(self) -> "State":
        twin = shallow(self)
        twin.players = {colour: player.copy() for colour, player in self.players.items()}
        twin.decks, twin.piles = self.decks.copy(), self.piles.copy()
        twin.migrants, twin.metropolises = self.migrants.copy(), self.metropolises.copy()
        twin.this_turn, twin.progress = shallow(self.this_turn), shallow(self.progress)
        twin.progress.bids = self.progress.bids.copy()
        return twin

    def seen_by(self, kit: Kit, viewer: str | None) -> "State":
        """A copy with backs in place of decks, other hands and others' buried discards (9.1)."""

        def backs(cards: Iterable[str]) -> list[str]:
            return [BACKS[kit.era_of[card]] for card in cards]

        seen = self.copy()
        seen.decks = {era: (BACKS[era],) * len(cards) for era, cards in self.decks.items()}
        seen.piles = {era: (BACKS[era],) * len(cards) for era, cards in self.piles.items()}
        seen.burnt, seen.stacked, seen.dice = tuple(sorted(backs(self.burnt))), (), ()
        for player in seen.players.values():
            if player.colour != viewer:
                player.hand = sorted(backs(player.hand))
                player.discards = backs(player.discards[:-1]) + player.discards[-1:]
        if viewer != self.seat:
            seen.this_turn.drawn = tuple(backs(self.this_turn.drawn))
        return seen

    @property
    def active(self) -> Player:
        return self.players[self.seat]

    def clockwise(self, first: Player) -> list[Player]:
        players = list(self.players.values())
        index = list(self.players).index(first.colour)
        return players[index:] + players[:index]

    def rivals(self, player: Player) -> list[Player]:
        return self.clockwise(player)[1:]

    def migrants_of(self, player: Player) -> list[str]:
        return sorted([spot for spot, owner in self.migrants.items() if owner == player.colour])

    def metropolises_of(self, player: Player) -> list[str]:
        return sorted([name for name, owner in self.metropolises.items() if owner == player.colour])

    def units_of(self, player: Player) -> list[Unit]:
        migrants = [Unit(MIGRANT, spot) for spot in self.migrants_of(player)]
        return migrants + [Unit(METROPOLIS, name) for name in self.metropolises_of(player)]

    def on_map(self, player: Player) -> bool:
        colour = player.colour
        return colour in self.migrants.values() or colour in self.metropolises.values()

    def migrants_in(self, kit: Kit, name: str, player: Player) -> list[str]:
        """The corners of a hex on which the player has a Migrant."""
        return [spot for spot in kit.map.corners[name] if self.migrants.get(spot) == player.colour]

    def crowd(self, kit: Kit, name: str) -> int:
        """The Map Units of every colour in a hex."""
        return (name in self.metropolises) + len(self.migrants.keys() & kit.map.corners[name])

    def hexes_of(self, kit: Kit, player: Player) -> set[str]:
        """The hexes that the player occupies (3.0H)."""
        colour = player.colour
        hexes = {name for name, owner in self.metropolises.items() if owner == colour}
        for spot, owner in self.migrants.items():
            if owner == colour:
                hexes.update(kit.map.touching[spot])
        return hexes

    def reach(self, kit: Kit, player: Player) -> set[str]:
        """The hexes that the player occupies or adjoins."""
        occupied = self.hexes_of(kit, player)
        return occupied.union(*[kit.map.adjacent[name] for name in occupied])

    def neighbors(self, kit: Kit, player: Player) -> list[Player]:
        """Those in or beside the player's hexes (3.0I), and any master or slave."""
        reach = self.reach(kit, player)
        return [
            rival
            for rival in self.rivals(player)
            if in_bondage(player, rival) or not reach.isdisjoint(self.hexes_of(kit, rival))
        ]

    def slaves_of(self, player: Player) -> list[Player]:
        return [rival for rival in self.rivals(player) if rival.master == player.colour]

    def elder_room(self, player: Player) -> int:
        """How many more Elders the pool can take (9.3G)."""
        return max(len(self.metropolises_of(player)) + 1 - player.elders, 0)

    def owns_oil(self, kit: Kit, player: Player) -> bool:
        symbols = (kit.map.hexes[name].symbol for name in self.metropolises_of(player))
        return any(symbol and symbol.resource == "oil" for symbol in symbols)

    def has_oil(self, kit: Kit, player: Player) -> bool:
        """The use of a Metropolis in an oil hex (faq:22)."""
        granted = any(player.colour in other.oil_rights for other in self.players.values())
        return granted or self.owns_oil(kit, player)


def in_bondage(one: Player, other: Player) -> bool:
    """Whether either is the other's master."""
    return one.master == other.colour or other.master == one.colour


Play: TypeAlias = play.Play[State, Kit]
