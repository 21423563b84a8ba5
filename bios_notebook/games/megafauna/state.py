"""Everything that changes during a game.

Lists are sorted, since a dict's order is lost when a position is stored. On the table, things are
called `biome:Siberia 3`, `craton:Siberia`, `species:Black flyer`, `card:NAME` (any Mutation, event
or tool card), `orientation:NAME`, `reservoir:Oxygen`, `seat:Black` and `fossils:Black`.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from ...core import play
from ...core.copying import shallow
from .kit import Kit
from .species import Mutation, Species
from .terms import ROWS, SHAPES, SLOTS, TURNS_IN_AN_ERA
from .world import Landmass, World, world_of

GAP = ""
_LOSER, _SPECIES = attrgetter("loser"), attrgetter("species")


class Creeple(NamedTuple):
    biome: str
    level: str
    species: str
    endangered: bool = False


@lru_cache(maxsize=2048)
def _upright(place: tuple[str, str], species: str) -> Creeple:
    return Creeple(*place, species)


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
    world: World
    turn: int = 0
    phase: str = "setup"
    # By name, and again by colour. Change both through `add_species` and `remove_species`.
    species: dict[str, Species] = field(default_factory=dict)
    _families: dict[str, tuple[Species, ...]] = field(default_factory=dict, repr=False)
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
    # Kept for the table to show: the latest contest, where the cratons lay as this turn began, and
    # which mountains are craters. No rule reads them, so positions leave them out.
    contest: Contest | None = None
    former: tuple[Landmass, ...] = ()
    craters: frozenset[str] = frozenset()
    progress: Progress = field(default_factory=Progress)

    def copy(self) -> "State":
        twin = shallow(self)
        twin.players = {colour: shallow(player) for colour, player in self.players.items()}
        twin.species = twins = {name: shallow(each) for name, each in self.species.items()}
        twin._families = {
            colour: tuple([twins[each.name] for each in family])
            for colour, family in self._families.items()
        }
        twin.piles, twin.cubes = self.piles.copy(), self.cubes.copy()
        twin.standing, twin.disks = self.standing.copy(), self.disks.copy()
        twin.display = {row: cards.copy() for row, cards in self.display.items()}
        twin.progress = shallow(self.progress)
        return twin

    @property
    def landmasses(self) -> tuple[Landmass, ...]:
        return self.world.landmasses

    @landmasses.setter
    def landmasses(self, landmasses: tuple[Landmass, ...]) -> None:
        self.world = world_of(landmasses)

    @property
    def era(self) -> int:
        return (self.turn - 1) // TURNS_IN_AN_ERA + 1 if self.turn else 1

    @property
    def ends_era(self) -> bool:
        return self.turn % TURNS_IN_AN_ERA == 0

    @property
    def atmosphere(self) -> int:
        return self.carbon + self.vapour

    def species_of(self, colour: str) -> tuple[Species, ...]:
        """In the order of their Shapes."""
        return self._families.get(colour, ())

    def add_species(self, species: Species) -> None:
        self.species[species.name] = species
        self._regroup(species.colour)

    def remove_species(self, species: Species) -> None:
        del self.species[species.name]
        self._regroup(species.colour)

    def _regroup(self, colour: str) -> None:
        own = [each for each in self.species.values() if each.colour == colour]
        self._families[colour] = tuple(sorted(own, key=lambda each: SHAPES.index(each.shape)))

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
        found = [_upright(place, name) for place, each in self.standing.items() if each == name]
        if self.endangered:
            found += [each for each in self.endangered if each.species == name]
        return sorted(found)

    def living(self, colour: str) -> int:
        names, count = [*self.standing.values(), *map(_SPECIES, self.endangered)], 0
        for species in self.species_of(colour):
            count += names.count(species.name)
        return count

    def hosts_held(self, colour: str) -> int:
        return sum(len(species.hosts) for species in self.species_of(colour))

    def population(self, colour: str) -> int:
        return self.living(colour) + self.hosts_held(colour)

    def archetype_in_use(self, colour: str) -> bool:
        return any(species.has_archetype_card for species in self.species_of(colour))

    def holder_of(self, card: str) -> Species:
        for species in self.species.values():
            for mutation in species.mutations:
                if mutation.card == card:
                    return species
        raise KeyError(card)


def decider(kit: Kit, state: State, colour: str) -> str:
    """The seat that makes a colour's choices. Medea makes those of a colour with no seat."""
    return colour if colour in kit.seats else state.medea


Play: TypeAlias = play.Play[State, Kit]
