"""Everything that changes during a game.

Lists of places and of Elders are sorted, since a dict's order is lost when a position is stored.
In a seat's view (`State.seen_by`) each card that the seat cannot see is one of `terms.BACKS`.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, TypeAlias

from ...core import play
from ...core.copying import shallow
from .kit import Kit
from .player import Player, in_bondage
from .terms import BACKS, METROPOLIS, MIGRANT, Unit

if TYPE_CHECKING:
    from .odds import Odds

__all__ = ["Play", "Player", "Progress", "State", "ThisTurn", "in_bondage"]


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
        return [self.players[first.colour], *self.rivals(first)]

    def rival_seats(self, player: Player) -> tuple[str, ...]:
        """Clockwise from the player."""
        return _seats_after(player.colour, *self.players)

    def rivals(self, player: Player) -> list[Player]:
        return [self.players[seat] for seat in self.rival_seats(player)]

    def migrants_of(self, player: Player) -> list[str]:
        return _places(self.migrants, player.colour)

    def metropolises_of(self, player: Player) -> list[str]:
        return _places(self.metropolises, player.colour)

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

    def crowds(self, kit: Kit) -> dict[str, int]:
        """The crowd in every hex that has one."""
        occupied = map(kit.map.touching.__getitem__, self.migrants)
        return Counter(chain(self.metropolises, *occupied))

    def hexes_of(self, kit: Kit, player: Player) -> set[str]:
        """The hexes that the player occupies (3.0H)."""
        colour, hexes = player.colour, set()
        for name, owner in self.metropolises.items():
            if owner == colour:
                hexes.add(name)
        for spot, owner in self.migrants.items():
            if owner == colour:
                hexes.update(kit.map.touching[spot])
        return hexes

    def reach(self, kit: Kit, player: Player) -> set[str]:
        """The hexes that the player occupies or adjoins."""
        occupied = self.hexes_of(kit, player)
        return occupied.union(*[kit.map.adjacent[name] for name in occupied])

    def are_neighbors(self, kit: Kit, player: Player, rival: Player) -> bool:
        """In or beside each other's hexes (3.0I), or master and slave."""
        if in_bondage(player, rival):
            return True
        theirs = self.hexes_of(kit, rival)
        for name in self.hexes_of(kit, player):
            if name in theirs or not theirs.isdisjoint(kit.map.adjacent[name]):
                return True
        return False

    def neighbors(self, kit: Kit, player: Player) -> list[Player]:
        return [rival for rival in self.rivals(player) if self.are_neighbors(kit, player, rival)]

    def slaves_of(self, player: Player) -> list[Player]:
        return [rival for rival in self.rivals(player) if rival.master == player.colour]

    def elder_room(self, player: Player) -> int:
        """How many more Elders the pool can take (9.3G)."""
        return max([*self.metropolises.values()].count(player.colour) + 1 - player.elders, 0)

    def owns_oil(self, kit: Kit, player: Player) -> bool:
        for name, owner in self.metropolises.items():
            if owner == player.colour and name in kit.map.oil:
                return True
        return False

    def has_oil(self, kit: Kit, player: Player) -> bool:
        """The use of a Metropolis in an oil hex (faq:22)."""
        granted = any(player.colour in other.oil_rights for other in self.players.values())
        return granted or self.owns_oil(kit, player)


@cache
def _seats_after(seat: str, *seats: str) -> tuple[str, ...]:
    index = seats.index(seat)
    return seats[index + 1 :] + seats[:index]


def _places(owners: dict[str, str], seat: str) -> list[str]:
    places = []
    for place, owner in owners.items():
        if owner == seat:
            places.append(place)
    places.sort()
    return places


Play: TypeAlias = play.Play[State, Kit]
