"""Everything that changes during a game.

Lists are sorted, since a dict's order is lost when a position is stored. On the table, things are
called `biome:Siberia 3`, `craton:Siberia`, `species:Black flyer`, `card:NAME` (any Mutation, event
or tool card), `orientation:NAME`, `reservoir:Oxygen`, `seat:Black` and `fossils:Black`.
"""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from ...core import play
from ...core.copying import shallow
from .kit import Kit
from .species import Mutation, Species, names_of
from .terms import ROWS, SLOTS, TURNS_IN_AN_ERA
from .world import Landmass, World, world_of

GAP = ""
_LOSER = attrgetter("loser")


class Creeple(NamedTuple):
    biome: str
    level: str
    species: str
    endangered: bool = False


class Rung(NamedTuple):
    """One test of a contest, with both sides' figures. `skipped` says why it does not apply."""

    rule: str
    title: str
    resident: int | str
    invader: int | str
    loser: str = ""
    skipped: str = ""


class Contest(NamedTuple):
    """A whole ladder. The first rung with a `loser` decides it; with none, the owner chooses."""

    biome: str
    level: str
    resident: str
    invader: str
    rungs: tuple[Rung, ...]

    @property
    def decider(self) -> Rung | None:
        return next(filter(_LOSER, self.rungs), None)


@dataclass(slots=True)
class Player:
    colour: str
    fossil_tokens: int = 0
    fossils: tuple[str, ...] = ()
    # The Shape that first gained language.
    language: str = ""
    has_lived: bool = False
    # Whether this turn's metamorphosis (J8c) is used.
    metamorphosed: bool = False
    # Limited to free cards on the first turn (C2j).
    latecomer: bool = False
    # A Personality that waits for a resurrection, in the variant that keeps it.
    cheshire: tuple[Mutation, ...] = ()

    @property
    def fossil_record(self) -> int:
        return self.fossil_tokens + len(self.fossils)


@dataclass(slots=True)
class Progress:
    """How far this phase has got. It starts afresh with each phase."""

    # Events: the card and the index of the event in hand, a disk on its way somewhere, and the
    # Biomes that this event has put a disk on.
    event: tuple[str, int] | None = None
    disk: str = ""
    placed: tuple[str, ...] = ()
    # The last mutagen roll of the tooth and claw game.
    heart: int = 0
    # Actions.
    actions: int = 0
    taken: int = 0
    grown: bool = False
    # The Species and card that the decision in hand is about, and where a Creeple is settling.
    species: str = ""
    card: str = ""
    biome: str = ""
    # Dispersal: where this phase's Newborns have gone.
    born: tuple[Creeple, ...] = ()


@dataclass(slots=True)
class State:
    """`phase` is setup, events, actions, dispersal, burial or over.

    Each colour takes its actions, and later its dispersal, as a phase of its own. `seat` is
    that colour, which in a game with a plant may be one that no person sits behind.
    """

    players: dict[str, Player]
    seat: str
    order: tuple[str, ...]
    # The unseen Mutations of each row. A deck has no order until a card is drawn.
    piles: dict[str, tuple[str, ...]]
    cubes: dict[str, int]
    turn: int = 0
    phase: str = "setup"
    landmasses: tuple[Landmass, ...] = ()
    species: dict[str, Species] = field(default_factory=dict)
    # By Biome and Trophic Level, the Species of the upright Creeple.
    standing: dict[tuple[str, str], str] = field(default_factory=dict)
    endangered: tuple[Creeple, ...] = ()
    # By Biome, its disk. A shelf's is black, and one with a green disk on top is in `blooms`.
    disks: dict[str, str] = field(default_factory=dict)
    blooms: frozenset[str] = frozenset()
    # Disks in the Reservoirs. The Atmosphere holds black `carbon` and white `vapour`.
    oxygen: int = 0
    clouds: int = 0
    carbon: int = 0
    vapour: int = 0
    lost_carbon: int = 0
    strip: str = ""
    medea: str = ""
    display: dict[str, list[str]] = field(default_factory=lambda: {r: [GAP] * SLOTS for r in ROWS})
    gone: tuple[str, ...] = ()
    # Cubes that stand for a robbed monster, and so are beyond the supply (B7).
    borrowed: tuple[str, ...] = ()
    # This turn's two event cards, and all that are out of their decks.
    event: str = ""
    biosphere: str = ""
    drawn: tuple[str, ...] = ()
    reshuffled: tuple[str, ...] = ()
    windy: bool = False
    rained: bool = False
    # Why this turn is the last: language, runaway, comet, time, dry or extinct.
    ending: str = ""
    # Cards and die rolls that a position dictates. They come first.
    stacked: tuple[str, ...] = ()
    rolls: tuple[int, ...] = ()
    # Kept for the table to show: the latest contest, and where the cratons lay as this turn began.
    # No rule reads them, so positions leave them out.
    contest: Contest | None = None
    former: tuple[Landmass, ...] = ()
    progress: Progress = field(default_factory=Progress)

    def copy(self) -> "State":
        twin = shallow(self)
        twin.players = {colour: shallow(player) for colour, player in self.players.items()}
        twin.species = {name: shallow(species) for name, species in self.species.items()}
        twin.piles, twin.cubes = self.piles.copy(), self.cubes.copy()
        twin.standing, twin.disks = self.standing.copy(), self.disks.copy()
        twin.display = {row: cards.copy() for row, cards in self.display.items()}
        twin.progress = shallow(self.progress)
        return twin

    @property
    def world(self) -> World:
        return world_of(self.landmasses)

    @property
    def era(self) -> int:
        return max(self.turn - 1, 0) // TURNS_IN_AN_ERA + 1

    @property
    def ends_era(self) -> bool:
        return self.turn % TURNS_IN_AN_ERA == 0

    @property
    def atmosphere(self) -> int:
        return self.carbon + self.vapour

    def species_of(self, colour: str) -> list[Species]:
        return list(filter(None, map(self.species.get, names_of(colour))))

    def in_player_order(self) -> list[Species]:
        return [species for colour in self.order for species in self.species_of(colour)]

    def at(self, biome: str, level: str) -> Species | None:
        name = self.standing.get((biome, level))
        return self.species[name] if name else None

    def creeples(self) -> list[Creeple]:
        upright = (Creeple(*place, name) for place, name in self.standing.items())
        return sorted([*upright, *self.endangered])

    def creeples_of(self, species: Species) -> list[Creeple]:
        name = species.name
        upright = [Creeple(*place, name) for place, each in self.standing.items() if each == name]
        return sorted(upright + [each for each in self.endangered if each.species == name])

    def living(self, colour: str) -> int:
        names = [*self.standing.values(), *(each.species for each in self.endangered)]
        return sum([names.count(species.name) for species in self.species_of(colour)])

    def hosts_held(self, colour: str) -> int:
        return sum(len(species.hosts) for species in self.species_of(colour))

    def population(self, colour: str) -> int:
        return self.living(colour) + self.hosts_held(colour)

    def archetype_in_use(self, colour: str) -> bool:
        return any(species.has_archetype_card for species in self.species_of(colour))

    def holder_of(self, card: str) -> Species:
        return next(s for s in self.species.values() if any(m.card == card for m in s.mutations))


def decider(kit: Kit, state: State, colour: str) -> str:
    """The seat that makes a colour's choices. Medea makes those of a colour with no seat."""
    return colour if colour in kit.seats else state.medea


Play: TypeAlias = play.Play[State, Kit]
