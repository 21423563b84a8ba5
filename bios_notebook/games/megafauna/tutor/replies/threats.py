"""What could the next event do to me?"""

from collections.abc import Callable, Iterator
from typing import Any

from .....core.decisions import Ask, Option, Reason
from .....core.sentences import counted, listed
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.trials import Trial
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...notation import EVENTS, Event
from ...rules import atrophy, climate, losses, readings, survival, tectonics
from ...species import Species
from ...state import State
from ...terms import ERAS, ET, TOO_HOT, TURNS_IN_AN_ERA
from .wording import IDLE

_FACES = 6


def _mildly(ask: Ask) -> Option[Any]:
    """Medea takes no disk from elsewhere, so that only the event itself does harm."""
    return ask.options[-1 if ask.topic == "shortage" else 0]


class Forecast:
    """The unseen event cards, as they bear on one colour. It collects the Biomes at risk."""

    def __init__(self, kit: Kit, state: State, colour: str) -> None:
        self.kit, self.state, self.colour = kit, state, colour
        self.own = state.species_of(colour)
        self.biomes: list[str] = []
        self.era = state.era + (state.ends_era and state.phase != "events")
        self.unseen = {ET: [name for name in kit.decks[ET] if name not in state.drawn]}
        if not kit.tooth_and_claw:
            deck = readings.atmosphere(kit, state).deck
            left = [name for name in kit.decks[deck] if name not in state.drawn]
            self.unseen[deck] = left or list(kit.decks[deck])

    def _odds(self, wanted: Callable[[Event], bool]) -> str:
        """How many unseen cards have such an event. It is empty if none has."""
        found = [
            f"{count} of {len(names)} {deck} cards"
            for deck, names in self.unseen.items()
            if (count := sum(any(map(wanted, self.kit.events[name].events)) for name in names))
        ]
        return listed(found) if found else ""

    def _kind(self, kind: str, *sentences: str) -> Iterator[Reason]:
        if odds := self._odds(lambda event: event.kind == kind):
            yield line(EVENTS[kind], f"{kind.capitalize()}, on {odds}.", *sentences)

    def _rolled(self, species: Species) -> str:
        def below(heart: int) -> str:
            chance = (min(heart - 1, _FACES) / _FACES) ** (self.era + 1)
            return f"if the highest die is under {heart} ({chance:.0%})"

        harmed, killed = atrophy.excess(species, 0), atrophy.least_excess(species, 0)
        risks = [f"loses Plus Organs {below(harmed)}"] * (harmed > max(killed, 1))
        risks += [f"dies out {below(killed)}"] * (killed > 1)
        return f"The {species.name} {listed(risks) if risks else 'is safe on any roll'}."

    def _limited(self, species: Species) -> str:
        limit = readings.heart_limit(self.kit, self.state, species).organs
        over = atrophy.excess(species, limit)
        fate = f"would shed {over}" if over > 0 else "is safe"
        if over > 0 and atrophy.least_excess(species, limit) > 0:
            fate = "would die out, for its Basal Organs. Neoteny sheds one"
        has, most = counted(species.all_organs, "Organ"), limit + readings.shield(species)
        return f"The {species.name}, with {has} and a limit of {most}, {fate}."

    def mutagen(self) -> Iterator[Reason]:
        judge = self._rolled if self.kit.tooth_and_claw else self._limited
        yield from self._kind("mutagen", *map(judge, self.own))

    def radiation(self) -> Iterator[Reason]:
        for kind, colours in atrophy.RADIATION.items():
            trial = Trial(self.kit, self.state, self.colour)
            trial.finish(atrophy.radiation(trial.play, kind))
            lost = {s.name: s.all_organs - trial.state.species[s.name].all_organs for s in self.own}
            hit = tuple(f"{count} from the {name}" for name, count in lost.items() if count)
            told = "Of {colours:or} Plus Organs, it takes {hit}."
            if not hit:
                exposed = any(any(losses.plus_losses(each, colours)) for each in self.own)
                told = "{who} is immune." if exposed else "{who} has no {colours:or} Plus Organ."
            said = Reason("", told, colours=colours, hit=hit, who=self.colour)
            yield from self._kind(kind, said.text)

    def disease(self) -> Iterator[Reason]:
        victims, most = atrophy.most_crowded(self.kit, self.state)
        told = "It strikes the {names}, with {most} Creeples, and kills {dead}."
        if most < 2:
            told = "No Species that it can strike has two Creeples."
        elif all(each.colour != self.colour for each in victims):
            told += " {who} is spared."
        names = tuple(each.name for each in victims)
        said = Reason("", told, names=names, most=most, dead=most // 2, who=self.colour)
        yield from self._kind("crowd disease", said.text)

    def _fallen(self, event: Event) -> list[str]:
        """Where this event would Endanger or kill one of the colour's Creeples."""
        trial = Trial(self.kit, self.state, self.colour)
        if event.kind == "collision":
            trial.finish(tectonics.collision(trial.play, event), _mildly)
        elif event.kind == "climax":
            trial.finish(climate.climax(trial.play, event.numbers), _mildly)
        else:
            trial.finish(climate.deluge(trial.play), _mildly)
        survival.recheck(trial.play)
        lost = self.state.standing.items() - trial.state.standing.items()
        return sorted(at[0] for at, name in lost if self.state.species[name] in self.own)

    def upheavals(self) -> Iterator[Reason]:
        kinds = ["collision"] * (self.kit.planet == "Earth")
        kinds += ["climax", "deluge"] * (not self.kit.alien)
        names = (name for deck in self.unseen.values() for name in deck)
        events = dict.fromkeys(event for name in names for event in self.kit.events[name].events)
        for kind in kinds:
            harm = {e: at for e in events if e.kind == kind and (at := self._fallen(e))}
            if harm:
                biomes = sorted({biome for each in harm.values() for biome in each})
                self.biomes += biomes
                told = "A {kind} would fell a Creeple of {who}'s on {odds}. At risk: {at}."
                odds = self._odds(harm.__contains__)
                yield Reason(
                    EVENTS[kind], told, kind=kind, who=self.colour, odds=odds, at=few(biomes)
                )

    def drought(self) -> Iterator[Reason]:
        hot = TOO_HOT in self.unseen

        def dries(event: Event) -> bool:
            lifted = (event.disk, event.source) == ("white", "continent")
            return lifted or "rain-shadow" in event.modifiers or (hot and event.kind == "deluge")

        if odds := self._odds(dries):
            seas = sum(disk == "white" for disk in self.state.disks.values())
            told = "A sea can dry up, on {odds}. The planet has {seas:sea}, and dies with the last."
            yield Reason("K5a", told, odds=odds, seas=seas)

    def disks(self) -> Iterator[Reason]:
        def lands(event: Event) -> bool:
            deadly = event.disk == "black" or (event.disk == "white" and not self.kit.alien)
            return event.kind == "crater" or (deadly and event.target == "continent")

        if odds := self._odds(lands):
            told = "A disk can land and Endanger all on its hex, on {odds}. A die places a crater"
            told += ", and {medea}, as Medea, the rest."
            yield Reason("glossary:disk-of-damocles", told, odds=odds, medea=self.state.medea)

    def lines(self) -> Iterator[Reason]:
        if self.own:
            yield from (*self.mutagen(), *self.radiation(), *self.disease())
        if self.kit.tooth_and_claw:
            yield Reason("A8b", "Tooth and claw ignores every other event.")
            return
        yield from (*self.upheavals(), *self.disks(), *(self.drought() if self.kit.alien else ()))


def threats(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    last = state.ending or state.turn >= kit.last_era * TURNS_IN_AN_ERA
    if last and state.phase != "events":
        return Reply([Reason("A6", "This turn is the last, so no event is left to come.")])
    forecast = Forecast(kit, state, seat)
    told = "The next ET card is any of {count} unseen. This is what each event would do today."
    lines = [Reason("A1a", told, count=len(forecast.unseen[ET])), *forecast.lines()]
    if forecast.era == len(ERAS):
        left = max(forecast.era * TURNS_IN_AN_ERA - state.turn, 1)
        told = "Era III always holds the comet, which ends the game. It is within {left:card}."
        lines.insert(1, Reason("A6a", told, left=left))
    return Reply(lines, ids("biome", forecast.biomes))
