"""Where can my Newborns go, and would they live?"""

from collections.abc import Iterable, Iterator

from .....core.decisions import Ask, Reason
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import births, readings, routes
from ...rules.outlook import Outlook, outlooks
from ...species import Species
from ...state import State
from .wording import IDLE, colour_of

_CONTESTS_TOLD = 4


class Journey:
    """How one Creeple would fare on each of some Biomes."""

    def __init__(self, kit: Kit, state: State, species: Species, biomes: Iterable[str]) -> None:
        every = (each for biome in biomes for each in outlooks(kit, state, species, biome))
        self.open = [each for each in every if not each.reasons]

    @property
    def homes(self) -> list[str]:
        return [each.biome for each in self.open if each.survives]

    def free(self) -> Iterator[Reason]:
        for level in dict.fromkeys(each.level for each in self.open):
            if places := few(o.biome for o in self.open if o.level == level and not o.contest):
                told = "As {level}, it lives with no contest on {places:or}."
                yield Reason("F6", told, level=level, places=places)
        if not self.open:
            yield Reason("F2", "No place within reach is open to it.")

    def _contested(self) -> list[Outlook]:
        return sorted((o for o in self.open if o.contest), key=lambda each: not each.survives)

    def contests(self) -> Iterator[Reason]:
        contested = self._contested()
        for each in contested[:_CONTESTS_TOLD]:
            yield line(each.rule, f"{each.biome}:", each.text)
        if rest := contested[_CONTESTS_TOLD:]:
            wins = sum(each.survives for each in rest)
            told = "Of {count:more contest}, it would win {wins}. Every place to live is marked."
            yield Reason("G2", told, count=len(rest), wins=wins)

    def in_brief(self) -> str:
        free = few((each.biome for each in self.open if not each.contest), 3)
        won = few((o.biome for o in self._contested() if o.survives), 3)
        told = "It has a free place on {free:or}. " * bool(free)
        told += "It would win a contest on {won:or}." * bool(won)
        return Reason(
            "", told.strip() or "It could live nowhere within reach.", free=free, won=won
        ).text


def _points(species: Species) -> Reason:
    told = "The {name} has {points} DP: size {size}, and {blue:blue Organ}."
    points, blue = species.dispersal_points, species.organs("blue")
    return Reason("F2a", told, name=species.name, points=points, size=species.size, blue=blue)


def _rafts(kit: Kit, state: State, species: Species, near: dict[str, routes.Route]) -> Reason:
    fee, section = kit.raft_cost[species.shape], readings.wind_rule(kit, state)
    afloat = (f"{b} ({r.cost} DP)" for b, r in near.items() if any(leg.raft for leg in r.legs))
    if places := few(afloat):
        return Reason(section, "A raft on the Wind takes it to {places:or}.", places=places)
    told = "No raft helps it. One costs {fee} DP on top of the hex, from a Coast with the Wind."
    return Reason(section, told, fee=fee)


def _in_full(kit: Kit, state: State, species: Species, ask: Ask | None = None) -> Reply:
    """`ask` is the choice of a Biome for this very Creeple, if that is in hand."""
    fleeing = ask is not None and ask.topic == "flee"
    starts = [state.progress.biome] if fleeing else routes.mothers(state, species)
    near = routes.reach(kit, state, species, starts)
    biomes = [option.value for option in ask.options if option.value] if ask else sorted(near)
    journey = Journey(kit, state, species, biomes)
    closing = Reason("F1a", "Each Newborn that lands can mother the next, and so carry it farther.")
    if fleeing:
        journey.open = [each for each in journey.open if not each.contest]
        closing = Reason("I1", "A fleeing endotherm may take only an empty place.")
    lines = [_points(species), *journey.free(), *journey.contests()]
    return Reply([*lines, _rafts(kit, state, species, near), closing], ids("biome", journey.homes))


def _resurrection(kit: Kit, state: State, colour: str) -> Reply:
    acting = state.copy()
    acting.seat = colour
    barred = list(births.why_not_resurrect(kit, acting))
    opening = Reason("E7a", "{who} has no mother on the map, so no Newborns.", who=colour)
    if barred and not state.species_of(colour):
        return Reply([opening, *barred])
    journey = Journey(kit, state, births.new_archetype(kit, colour), state.world.hexes)
    anywhere = Reason("E7a", "A resurrected Archetype may appear anywhere, and needs no DP.")
    lines = [opening, anywhere, *journey.free(), *journey.contests()]
    return Reply(lines, ids("biome", journey.homes))


def journeys(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    moving = state.species.get(state.progress.species)
    if ask and moving and ask.seat == seat and ask.topic in ("destination", "flee"):
        return _in_full(kit, state, moving, ask)
    colour = colour_of(kit, state, seat)
    if not state.living(colour):
        return _resurrection(kit, state, colour)
    own = state.species_of(colour)
    if len(own := tuple(each for each in own if each.newborn) or own) == 1:
        return _in_full(kit, state, own[0])
    lines, homes = [], []
    for species in own:
        near = routes.reach(kit, state, species, routes.mothers(state, species))
        journey = Journey(kit, state, species, sorted(near))
        lines.append(line("F2a", _points(species).text, journey.in_brief()))
        homes += journey.homes
    return Reply(lines, ids("biome", homes))
