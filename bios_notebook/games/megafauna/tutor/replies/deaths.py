"""Which of my Creeples could die this turn?"""

from collections.abc import Iterator

from .....core.decisions import Ask, Reason
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules import routes
from ...rules.outlook import Outlook, outlook
from ...species import Species
from ...state import Creeple, State
from .. import fates
from .wording import IDLE, colour_of

_TOLD = 3
_SAVED = {
    fates.STANDS: ("I2", "It would stand up again on {places}, where its place is free."),
    fates.SHIFTS: ("G8", "On {places} it could live by shifting up a Trophic Level."),
    fates.FLEES: ("I1", "As an endotherm, it could flee from {places} to a free place."),
}


def _lying(kit: Kit, state: State, own: list[tuple[Creeple, str]]) -> Reason:
    """The Endangered Creeples of one Species."""
    name, dead = own[0][0].species, [each for each, fate in own if fate == fates.BURIED]
    told = "The {name} has {count:Endangered Creeple}."
    said = [Reason("I2", told, name=name, count=len(own))]
    for kind, (section, told) in _SAVED.items():
        if places := few(each.biome for each, fate in own if fate == kind):
            said.append(Reason(section, told, places=places))
    if dead:
        told = "As things stand, it buries {count}, from {places}."
        said.append(Reason("I2", told, count=len(dead), places=few(each.biome for each in dead)))
        said += [fates.why_lying(kit, state, each) for each in dead[:2]]
    return line("I2" if dead else said[-1].rule, *dict.fromkeys(each.text for each in said))


def _extinction(state: State, doomed: list[Species]) -> Reason:
    told = "That would leave the {names} extinct."
    to_act = state.phase == "events" or (
        state.phase == "actions"
        and state.order.index(state.seat) <= state.order.index(doomed[0].colour)
    )
    if any(each.newborn for each in doomed):
        told += " A Newborn that settles saves its Species."
    elif to_act:
        told += " Populate to save it: an Endangered Creeple can still be a mother."
    return Reason("I3", told, names=tuple(each.name for each in doomed))


def _invaders(state: State, colour: str) -> Iterator[Species]:
    """The rivals that have Newborns, or can still make some this turn."""
    waiting = {"events": state.order, "actions": state.order[state.order.index(state.seat) :]}
    for each in state.in_player_order():
        can_breed = each.unborn and each.colour in waiting.get(state.phase, ())
        if each.colour != colour and (each.newborn or can_breed):
            yield each


def _conquests(kit: Kit, state: State, invader: Species, colour: str) -> list[Outlook]:
    near = routes.reach(kit, state, invader, routes.mothers(state, invader))
    held = [
        at for at, name in sorted(state.standing.items()) if state.species[name].colour == colour
    ]
    found = (outlook(kit, state, invader, biome, level) for biome, level in held if biome in near)
    return [each for each in found if each.survives]


def _invasion(invader: Species, conquests: list[Outlook]) -> Reason:
    told = "A Newborn of the {name} could reach and win {places}."
    where = Reason("", told, name=invader.name, places=few(each.biome for each in conquests))
    first = conquests[0]
    return line(first.rule, where.text, f"Take {first.biome}." * (len(conquests) > 1), first.text)


def deaths(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    colour = colour_of(kit, state, seat)
    if not (own := state.species_of(colour)):
        return Reply([Reason("I3c", "{who} has no Creeple on the map to lose.", who=colour)])
    after = fates.after_burials(kit, state)
    lying = {s: [f for f in fates.fates(kit, state, after) if f[0].species == s.name] for s in own}
    lines = [_lying(kit, state, each) for each in lying.values() if each]
    if doomed := [each for each in own if each.name not in after.species]:
        lines.append(_extinction(state, doomed))
    if not lines:
        told = "No Creeple of {who}'s is Endangered, so as things stand none is buried."
        lines.append(Reason("I2", told, who=colour))
    risks = {
        s: found for s in _invaders(state, colour) if (found := _conquests(kit, state, s, colour))
    }
    worst = sorted(risks, key=lambda each: (not each.newborn, -len(risks[each])))[:_TOLD]
    lines += [_invasion(each, risks[each]) for each in worst]
    if not risks:
        told = "No rival's Newborn can oust one from where its mothers now stand."
        lines.append(Reason("G2", told))
    lines.append(Reason("H2", "Being eaten harms nobody: Creeples fall to rivals and to events."))
    biomes = [creeple.biome for each in lying.values() for creeple, _ in each]
    return Reply(lines, ids("biome", [*biomes, *(o.biome for s in worst for o in risks[s])]))
