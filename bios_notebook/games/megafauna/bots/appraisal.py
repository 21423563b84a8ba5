"""What places, Organs and cards are worth to one seat, in rough victory points."""

from ..kit import Kit
from ..notation import Orientation
from ..rules import ecology, outlook, promote, readings, routes, traits
from ..species import Mutation, Species
from ..state import State
from ..terms import GREEN, TURNS_IN_AN_ERA

_ORGANS = {"blue": 0.7, "green": 0.45, "red": 0.4, "yellow": 0.4, "white": 0.7}
# What the dice of tooth and claw usually allow.
_USUAL_ROLL = 4
# A Species that has this many blue Organs fills the map fast enough.
_ENOUGH_BLUE = 3


class Appraisal:
    def __init__(self, kit: Kit, state: State, seat: str) -> None:
        self.kit, self.state = kit, state
        # Whoever lives on a plant wants it to thrive.
        self.friends = set(kit.colours) if kit.solitaire else {seat, *[GREEN] * kit.automated}
        turns = 0 if state.ending else kit.last_era * TURNS_IN_AN_ERA - state.turn
        # How much of an investment there is still time to repay, from 0 to 1.
        self.future = min(turns, 4) / 4
        self._rooms: dict[tuple[str, int], list[float]] = {}
        self._sites: dict[tuple[str, str], float] = {}

    def stake(self, species: Species | None) -> float:
        """What one of its Creeples is worth to this seat."""
        if not species:
            return 0.0
        return 1.0 if species.colour in self.friends else -1 / len(self.kit.seats)

    def occupants(self, biome: str) -> float:
        return sum(self.stake(self.state.at(biome, level)) for level in self.kit.levels)

    def place(self, species: Species, biome: str, level: str) -> float:
        kit, state = self.kit, self.state
        if not outlook.survives(kit, state, species, biome, level):
            return -0.2
        worth = 1.0 - self.stake(state.at(biome, level))
        hunter, upper = ecology.predator_at(kit, state, biome, level), kit.above[level]
        if hunter and upper and ecology.why_inedible(kit, hunter, species, upper):
            worth -= self.stake(hunter)
        # The lowest level depends on nobody.
        return worth + 0.05 * (level == kit.levels[0])

    def site(self, species: Species, biome: str) -> float:
        key = (species.name, biome)
        if key not in self._sites:
            self._sites[key] = max([self.place(species, biome, each) for each in self.kit.levels])
        return self._sites[key]

    def room(self, species: Species, points: int) -> list[float]:
        """The worth of each Biome that it could gain within so many DP, best first."""
        if (species.name, points) not in self._rooms:
            mothers = routes.mothers(self.state, species)
            near = routes.reach(self.kit, self.state, species, mothers, points)
            worths = (self.site(species, biome) for biome in near)
            self._rooms[species.name, points] = sorted((w for w in worths if w > 0.5), reverse=True)
        return self._rooms[species.name, points]

    def headroom(self, species: Species) -> int:
        """How many more Basal Organs a mutagen would forgive."""
        limit = readings.heart_limit(self.kit, self.state, species).organs or _USUAL_ROLL
        return limit + 2 * species.basal.count("white") - len(species.basal)

    def organ(self, species: Species, colour: str) -> float:
        glut = species.organs(colour) >= _ENOUGH_BLUE
        return _ORGANS[colour] * (0.4 if glut else 1.0) * (0.25 + 0.75 * self.future)

    def _feelings(self, species: Species, card: str, side: Orientation) -> float:
        if not (side.left or side.right):
            return 0.0
        after = species.copy()
        after.remove(card)
        after.mutations += (Mutation(card, side),)
        longest = max(map(len, traits.personalities(after)), default=0)
        gained = longest - max(len(species.personality), 1)
        return 2.0 * gained if gained > 0 else 0.5 * self.future

    def _can_spare_a_creeple(self, mother: Species, shape: str) -> bool:
        """Whether a daughter could live in the place of one, and leave her mother another."""
        daughter = Species(mother.colour, shape, 0, size=mother.size, basal=mother.basal)
        places = [each[:2] for each in self.state.creeples_of(mother) if not each.endangered]
        fit = (not ecology.why_unfit(self.kit, self.state, daughter, *at) for at in places)
        return len(places) > 1 and any(fit)

    def side(self, species: Species, card: str, side: Orientation) -> float:
        """Flipping the card this way up, whether or not the Species holds it yet."""
        if promote.why_not_side(self.kit, self.state, species, side):
            return -1.0
        crowded = self.headroom(species) <= len(self.kit.mutations[card].organs)
        risk = 1.2 * self.future * crowded
        if side.shape:
            if not self._can_spare_a_creeple(species, side.shape):
                return 0.3 * (not self.future)
            cramped = sum(each.unborn for each in self.state.species_of(species.colour)) < 4
            return 1.0 + self.future * (0.6 + 1.2 * cramped) - risk
        organs = [*side.organs, *[side.monster] * (species.size if side.monster else 0)]
        host = side.mutualism and bool(traits.possible_hosts(self.kit, self.state, species))
        traits_worth = 1.2 * host + side.fossil + 0.3 * side.venom * self.future
        traits_worth -= 3.0 * (side.venom and self.kit.is_automated(species.colour))
        growth = sum(self.organ(species, colour) for colour in organs)
        return growth + traits_worth + self._feelings(species, card, side) - risk

    def flip(self, species: Species, card: str, speciating: bool) -> float:
        sides = self.kit.mutations[card].orientations.values()
        worths = (self.side(species, card, s) for s in sides if bool(s.shape) == speciating)
        return max(worths, default=-1.0)

    def purchase(self, species: Species, card: str) -> float:
        printed = self.kit.mutations[card]
        promise = max(self.side(species, card, side) for side in printed.orientations.values())
        waiting = sum(not each.side for each in species.mutations)
        growth = sum(self.organ(species, colour) for colour in printed.organs)
        return growth + 0.45 * max(promise, 0) * (0.3 + 0.7 * self.future) / (1 + 0.3 * waiting)

    def litter(self, species: Species, count: int) -> float:
        # Each Newborn can mother the next, so a litter reaches a little beyond its DP.
        points = species.dispersal_points
        places = self.room(species, points + (count + species.newborn > 1))[species.newborn :]
        if not self.room(species, points):
            return 0.0
        dying = all(each.endangered for each in self.state.creeples_of(species))
        rare = self.state.living(species.colour) + species.newborn < 4
        urgency = 2 * (dying and not species.newborn) + 0.6 * rare
        return sum(places[:count]) * (1 + 0.15 * self.future) + urgency * bool(places)

    def growth(self, species: Species) -> float:
        points = species.dispersal_points
        hemmed_in = species.unborn and len(self.room(species, points)) < 2
        # A raft is worth several steps of growth, so look that far ahead.
        opens = hemmed_in and len(self.room(species, points + 2)) > len(self.room(species, points))
        return (0.3 + 1.0 * bool(opens)) * (0.3 + 0.7 * self.future)
