"""A price for each option, by the topic of the decision."""

from typing import Any

from ....core.decisions import Option
from ....core.ruleset import Situation, dearest
from ..kit import Kit
from ..notation import Orientation
from ..rules import births, disks, ecology, mutate, outlook, promote, resize
from ..rules.losses import Loss
from ..species import Species, Tool
from ..state import Creeple, State
from .appraisal import Appraisal

# The Atmosphere that the bot steers for: mild, and far from a runaway.
_MILD = 6


class Prices:
    """Each method prices the options of the topic that it is named after."""

    def __init__(self, situation: Situation[State, Kit]) -> None:
        self.state, self.kit = situation.state, situation.kit
        assert situation.ask.seat
        self.value = Appraisal(self.kit, self.state, situation.ask.seat)
        self.own = self.state.species_of(self.state.seat)

    @property
    def _species(self) -> Species:
        return self.state.species[self.state.progress.species]

    def action(self, action: str) -> float:
        state, value = self.state, self.value
        match action:
            case "mutate":
                return max(map(self.buy, mutate.on_display(state)))
            case "promote" | "speciate":
                cards = promote.unpromoted(state)
                return max(value.flip(*each, action == "speciate") for each in cards)
            case "populate":
                return max(map(self.populate, self.own))
            case "neoteny" | "metamorphosis":
                in_danger = sum(value.headroom(species) < 0 for species in self.own)
                return 2.0 * in_danger * value.future - (action == "metamorphosis")
            case "resize" | "free resize":
                return sum(value.growth(each) for each in self.own if resize.can_grow_safely(each))
            case "claim Medea":
                return (1.9 if not value.future else 0.5) / state.progress.actions
        return 9.0 if action == "resurrect" else 0.05

    def buy(self, card: str) -> float:
        able = (s for s in self.own if not mutate.why_not_buy(self.kit, self.state, s, card))
        return max((self.value.purchase(species, card) for species in able), default=-1.0)

    def buyer(self, species: Species) -> float:
        return self.value.purchase(species, self.state.progress.card)

    def promote(self, card: str) -> float:
        return self.value.flip(self.state.holder_of(card), card, speciating=False)

    def speciate(self, card: str) -> float:
        return self.value.flip(self.state.holder_of(card), card, speciating=True)

    def orientation(self, side: Orientation) -> float:
        return self.value.side(self._species, self.state.progress.card, side)

    def populate(self, species: Species) -> float:
        return self.value.litter(species, births.largest_litter(species))

    def litter(self, count: int) -> float:
        return count

    def neoteny(self, colour: str | None) -> float:
        if not colour:
            return 0.0
        return 2.0 * (self.value.headroom(self._species) < 0) - self.value.organ(
            self._species, colour
        )

    def resize(self, step: int) -> float:
        return step if resize.can_grow_safely(self._species) else -abs(step) - step / 2

    def replace(self, creeple: Creeple) -> float:
        reasons = ecology.why_unfit(self.kit, self.state, self._species, *creeple[:2])
        return 2.0 * (not reasons) - creeple.endangered

    def personality(self, cards: tuple[str, ...] | None) -> float:
        return len(cards or self._species.personality)

    def tool(self, tool: Tool | None) -> float:
        return 1.0 + sum(s.shape == tool.hunts for s in self.state.species.values()) if tool else 0

    def host(self, choice: tuple[Species, bool]) -> float:
        host, newborn = choice
        return newborn - host.unborn / 10

    def steal(self, loss: Loss) -> float:
        return -self.value.stake(loss.species)

    def atrophy(self, loss: Loss) -> float:
        card = loss.species.mutation(loss.card)
        last = (
            not loss.monster and len(card.organs) == 1 and loss.card not in loss.species.personality
        )
        hosts = any(host.card == loss.card for host in loss.species.hosts)
        return -self.value.organ(loss.species, loss.colour) - last * (0.3 + hosts)

    def disease(self, creeple: Creeple) -> float:
        hunter = ecology.predator_at(self.kit, self.state, *creeple[:2])
        return 2.0 if creeple.endangered else -self.value.stake(hunter)

    def metamorphosis(self, pays: bool) -> float:
        black = self.state.species_of("Black")
        return float(pays == any(self.value.headroom(species) == -1 for species in black))

    def newborn(self, species: Species) -> float:
        return len(self.value.room(species, species.dispersal_points))

    def destination(self, biome: str | None) -> float:
        if not biome:
            return 0.0
        state, species = self.state, self._species
        onward = [n for n in state.world.neighbours.get(biome, ()) if n not in state.disks]
        free = sum((name, self.kit.levels[0]) not in state.standing for name in onward)
        return self.value.site(species, biome) + 0.02 * free

    flee = resurrect = destination

    def start(self, biome: str) -> float:
        return len(self.state.world.neighbours[biome])

    def level(self, level: str) -> float:
        return self.value.place(self._species, self.state.progress.biome, level)

    def shift(self, shifts: bool) -> float:
        kit, state = self.kit, self.state
        levels = [
            c.level for c in state.creeples_of(self._species) if c.biome == state.progress.biome
        ]
        above = kit.above[min(levels, key=kit.levels.index)]
        wins = above and outlook.survives(kit, state, self._species, state.progress.biome, above)
        return float(shifts == bool(wins))

    def blight(self, species: Species) -> float:
        return -len(self.state.creeples_of(species))

    def gun(self, fires: bool) -> float:
        return -fires

    def seed(self, reservoir: str) -> float:
        return float((reservoir == disks.ATMOSPHERE) == (self.state.atmosphere < _MILD))

    def source(self, reservoir: str) -> float:
        return -self.seed(reservoir)

    def lift(self, biome: str) -> float:
        drowns = self.kit.alien or biome not in self.kit.printed
        return -self.value.occupants(biome) if drowns else 0.0

    def drop(self, biome: str) -> float:
        harmless = self.state.progress.disk == "green" or biome not in self.kit.printed
        return 0.0 if harmless else -self.value.occupants(biome)

    def shortage(self, place: str | None) -> float:
        return float(place is None)

    def rain(self, basin: str | None) -> float:
        return float(bool(basin))

    def ricochet(self, seat: str) -> float:
        return -self.state.population(seat)


def greedy(situation: Situation[State, Kit]) -> Option[Any]:
    """Topics with no price, such as a tie between its own Species, are left to its dice."""
    return dearest(situation, getattr(Prices(situation), situation.ask.topic, None), grain=100)
