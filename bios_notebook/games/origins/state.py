"""Everything that changes during a game.

Lists of places are sorted, since a dict's order is lost when a position is stored.
"""

from dataclasses import dataclass, field
from operator import countOf
from typing import NamedTuple, TypeAlias

from ...core import play
from ...core.copying import shallow
from .board import Board, Resource
from .kit import Kit
from .terms import CROWN, DISCIPLINES, LOWER_ROW, MARKET_ROWS, UPPER_ROW

GAP = ""


class City(NamedTuple):
    owner: str
    resource: str


@dataclass(slots=True)
class Player:
    colour: str
    stages: dict[str, int]
    pool: int
    cuboids: int
    emotions: int
    vocabulary: int
    free_will: int
    mysticism: int = 0
    merfolk: bool = False
    # In a campaign: the Shape of its Creeples, and whether both realms are in play (C6i).
    shape: str = ""
    amphibious: bool = False
    crown: int = 0
    ruling: str = DISCIPLINES[0]
    # Foundations and Ideas run from oldest to newest.
    columns: dict[str, list[str]] = field(default_factory=lambda: {d: [] for d in DISCIPLINES})
    ideas: list[str] = field(default_factory=list)
    # The Dissents that are occupied: CROWN, or a Foundation's name.
    dissidents: list[str] = field(default_factory=list)
    chits: dict[str, int] = field(default_factory=lambda: dict.fromkeys(DISCIPLINES, 0))
    bellwethers: int = 0

    def copy(self) -> "Player":
        twin = shallow(self)
        twin.stages, twin.chits = self.stages.copy(), self.chits.copy()
        twin.columns = {name: cards.copy() for name, cards in self.columns.items()}
        twin.ideas, twin.dissidents = self.ideas.copy(), self.dissidents.copy()
        return twin

    @property
    def foundations(self) -> list[str]:
        return [card for column in self.columns.values() for card in column]

    @property
    def diversity(self) -> int:
        """One Rainbow on the Crown and on each Foundation, less those Occluded."""
        return 1 + sum(map(len, self.columns.values())) - len(self.dissidents)

    @property
    def environment(self) -> int:
        return self.stages["footprint"] + self.stages["energy"]

    @property
    def welfare(self) -> int:
        return self.stages["metallurgy"] + self.stages["immunology"]

    @property
    def economy(self) -> int:
        return self.stages["maritime"] + self.stages["information"]

    @property
    def rows(self) -> list[str]:
        """The Ruling Class Column from bottom to top."""
        return [*self.columns[self.ruling][::-1], LOWER_ROW, UPPER_ROW, *self.ideas]

    def column_of(self, foundation: str) -> str:
        return next(name for name, cards in self.columns.items() if foundation in cards)

    def free_dissents(self, kit: Kit) -> list[str]:
        dissents = [CROWN, *(c for c in self.columns[self.ruling] if kit.cards[c].dissent)]
        return [dissent for dissent in dissents if dissent not in self.dissidents]


@dataclass(slots=True)
class Progress:
    """How far this phase has got. It starts afresh with each phase."""

    # Activities: the row in hand, and what this turn has already used.
    row: str = ""
    rows_done: set[str] = field(default_factory=set)
    moved: set[str] = field(default_factory=set)
    founded: set[str] = field(default_factory=set)
    elected: bool = False
    revolted: bool = False
    # The auction's standing bid.
    bidder: str = ""
    bid: int = 0

    def copy(self) -> "Progress":
        twin = shallow(self)
        twin.rows_done = self.rows_done.copy()
        twin.moved, twin.founded = self.moved.copy(), self.founded.copy()
        return twin


@dataclass(slots=True)
class State:
    """`phase` is setup, challenge, activities, footprint, last events or over."""

    board: Board
    players: dict[str, Player]
    seat: str
    philosophy: str
    # The unseen cards of each pile. A deck has no order until a card is drawn.
    piles: dict[str, tuple[str, ...]]
    challenges_left: int
    turn: int = 0
    phase: str = "setup"
    epoch: int = 1
    migrants: dict[str, str] = field(default_factory=dict)
    cities: dict[str, City] = field(default_factory=dict)
    climate: dict[str, str] = field(default_factory=dict)
    # The latitude strip, on a map whose climate follows one.
    strip: str = ""
    # Each column from row 1 up.
    market: dict[str, list[str]] = field(
        default_factory=lambda: {d: [GAP] * MARKET_ROWS for d in DISCIPLINES}
    )
    # By card, the colours of the Elders (Market) or Emissaries (Tableau) on it.
    elders: dict[str, tuple[str, ...]] = field(default_factory=dict)
    emissaries: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # The card on the table that is being auctioned or invented.
    in_hand: str = ""
    # The Lore Deck from the bottom up, and the cards out of the game.
    lore: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    # Unused Challenge Cards that Milankovitch draws have shown, oldest first.
    glimpsed: tuple[str, ...] = ()
    # Cards that a position dictates: each is drawn first from its pile.
    stacked: tuple[str, ...] = ()
    # Turns left once the last Comet has been passed over (I0c); 0 until then.
    countdown: int = 0
    progress: Progress = field(default_factory=Progress)

    def copy(self) -> "State":
        twin = shallow(self)
        twin.players = {colour: player.copy() for colour, player in self.players.items()}
        twin.piles, twin.climate = self.piles.copy(), self.climate.copy()
        twin.migrants, twin.cities = self.migrants.copy(), self.cities.copy()
        twin.market = {name: column.copy() for name, column in self.market.items()}
        twin.elders, twin.emissaries = self.elders.copy(), self.emissaries.copy()
        twin.progress = self.progress.copy()
        return twin

    @property
    def active(self) -> Player:
        return self.players[self.seat]

    def clockwise(self, first: Player) -> list[Player]:
        players = list(self.players.values())
        index = list(self.players).index(first.colour)
        return players[index:] + players[:index]

    def rivals(self, player: Player) -> list[Player]:
        return self.clockwise(player)[1:]

    # The rules ask these all the time, and on so few pieces a loop beats a comprehension.

    def migrants_of(self, player: Player) -> list[str]:
        spots, colour = [], player.colour
        for spot, owner in self.migrants.items():
            if owner == colour:
                spots.append(spot)
        spots.sort()
        return spots

    def cities_of(self, player: Player) -> list[str]:
        hexes, colour = [], player.colour
        for name, city in self.cities.items():
            if city.owner == colour:
                hexes.append(name)
        hexes.sort()
        return hexes

    def urbanization(self, player: Player) -> int:
        count = 0
        for city in self.cities.values():
            count += city.owner == player.colour
        return count

    def tokens(self, player: Player) -> int:
        return countOf(self.migrants.values(), player.colour) + self.urbanization(player)

    def resource_of(self, city: str) -> Resource:
        return self.board.hexes[city].resource(self.cities[city].resource)

    def city_kinds(self, player: Player) -> set[str]:
        return {self.resource_of(name).kind for name in self.cities_of(player)}

    def elders_of(self, player: Player) -> list[str]:
        """A card's name for each of the player's Elders on it."""
        return _cards_bearing(self.elders, player.colour)

    def emissaries_of(self, player: Player) -> list[str]:
        return _cards_bearing(self.emissaries, player.colour)

    def pawns_out(self, player: Player) -> int:
        """Elders and Emissaries, which are what can be bid."""
        count = 0
        for colours in self.elders.values():
            count += colours.count(player.colour)
        for colours in self.emissaries.values():
            count += colours.count(player.colour)
        return count

    def population(self, name: str) -> int:
        """The tokens of every colour in a Hex."""
        count = int(name in self.cities)
        for spot in self.board.corners[name]:
            if spot in self.migrants:
                count += 1
        return count

    def terrain(self, name: str) -> str | None:
        """What makes a Hex, or a flank off the map, uninhabitable on foot."""
        return self.climate.get(name) or self.board.permanent.get(name)

    @property
    def market_cards(self) -> list[str]:
        return [card for column in self.market.values() for card in column if card]

    def market_row(self, card: str) -> int:
        for column in self.market.values():
            if card in column:
                return column.index(card) + 1
        raise LookupError(f"{card} is not in the Market")


def _cards_bearing(pawns: dict[str, tuple[str, ...]], colour: str) -> list[str]:
    cards = []
    for card, colours in pawns.items():
        if colour in colours:
            cards += [card] * colours.count(colour)
    cards.sort()
    return cards


Play: TypeAlias = play.Play[State, Kit]
