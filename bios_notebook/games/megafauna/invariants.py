"""What must hold of any state: every Creeple, disk, cube and card is somewhere, once."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from .kit import Kit
from .rules import ecology
from .rules.tectonics import NORTHMOST, SOUTHMOST
from .species import Species
from .state import State
from .terms import ARCHETYPE, ET, GREEN, MACROORGANISM, TURNS_IN_AN_ERA
from .world import Landmass, cells


def _families(kit: Kit, state: State) -> Iterator[str]:
    grouped = [species for colour in kit.colours for species in state.species_of(colour)]
    for name in sorted(each.name for each in {*grouped} ^ {*state.species.values()}):
        yield f"The {name} came or went without `add_species` or `remove_species` (I3)."


def _creeples(kit: Kit, state: State) -> Iterator[str]:
    out = Counter([*state.standing.values(), *(each.species for each in state.endangered)])
    out.update(host.species for species in state.species.values() for host in species.hosts)
    for name in out.keys() - state.species.keys():
        yield f"A Creeple of the {name} is in play, but that Species is not alive (I3)."
    for name, species in state.species.items():
        supply = kit.creeples[species.colour][species.shape]
        counts = (species.unborn, species.newborn, out[name])
        if min(counts) < 0 or sum(counts) != supply:
            total = sum(max(count, 0) for count in counts)
            yield f"The {name} has {total} Creeples, where the game has {supply} (B3)."


def _disks(kit: Kit, state: State) -> Iterator[str]:
    held = Counter([*state.disks.values(), state.progress.disk])
    for colour, counts in (
        ("black", (state.carbon, state.lost_carbon)),
        ("white", (state.clouds, state.vapour)),
        ("green", (state.oxygen, len(state.blooms))),
    ):
        if min(counts) < 0 or sum(counts) + held[colour] != kit.disks[colour]:
            total = sum(max(count, 0) for count in counts) + held[colour]
            yield f"There are {total} {colour} disks, where the game has {kit.disks[colour]} (B5)."
    if state.atmosphere >= len(kit.atmosphere):
        yield f"The Atmosphere has room for {len(kit.atmosphere) - 1} disks (D10h)."
    for biome, disk in state.disks.items():
        if biome not in state.world.places:
            yield f"{biome} has a disk, but is covered by another craton (D3d)."
        elif biome not in kit.printed and disk != "black":
            yield f"{biome} can hold only a black disk, and a green one on top of that (D10g)."
    for shelf in state.blooms - state.disks.keys():
        yield f"The bloom on {shelf} has no black disk under it (D10g)."


def _cubes(kit: Kit, state: State) -> Iterator[str]:
    used = Counter(cube for species in state.species.values() for cube in species.cubes)
    for colour, supply in kit.cubes.items():
        pool = state.cubes[colour]
        if pool < 0 or pool + used[colour] != supply + state.borrowed.count(colour):
            total = max(pool, 0) + used[colour]
            yield f"There are {total} {colour} cubes, where the game has {supply} (B4)."


def placed_cards(state: State) -> list[str]:
    """Every Mutation and tool card that is in a Tableau, a Fossil Record or the discards."""
    cards = list(state.gone)
    for species in state.species.values():
        cards += [species.genotype, *(each.card for each in species.mutations)]
        cards += [tool.card for tool in species.tools]
    for player in state.players.values():
        cards += [*player.fossils, *(each.card for each in player.cheshire)]
    return cards


def _cards(kit: Kit, state: State) -> Iterator[str]:
    unplayed = (
        card for cards in (*state.piles.values(), *state.display.values()) for card in cards
    )
    counts = Counter([*placed_cards(state), *unplayed])
    for card in kit.mutations:
        if counts[card] != 1:
            yield f"The card {card} is in {counts[card]} places, not one (B1)."
    for card in kit.tools:
        if counts[card] > 1:
            yield f"The tool card {card} is in {counts[card]} places (B1)."


def faults(kit: Kit, state: State) -> list[str]:
    """What is wrong with the state. There is nothing, even in the middle of a rule."""
    checks = (_families, _creeples, _disks, _cubes, _cards)
    return [fault for check in checks for fault in check(kit, state)]


def _tableau(kit: Kit, state: State, species: Species) -> Iterator[str]:
    name = species.name
    if not state.creeples_of(species):
        yield f"The {name} has no Creeple on the map, so it would be extinct (I3)."
    if species.size > species.max_size:
        yield f"The {name} is too large for its Genotype, which allows {species.max_size} (E6b)."
    if kit.tooth_and_claw and (species.size > 1 or any(m.monster for m in species.mutations)):
        yield f"In tooth and claw, the {name} is size 1 and has no monster (A8a)."
    if species.newborn and state.phase not in ("actions", "dispersal", "over"):
        yield f"The {name} has Newborns, which exist only from its actions to its dispersal (A3a)."
    for each in species.mutations:
        if each.side and each.side.shape:
            yield f"{each.title} shows a Shape, so it can only be a Genotype (E2i)."
        elif (
            each.side and each.side.max_size < species.size and each.card not in species.personality
        ):
            yield f"The {name} is too large for {each.title} (J1)."
    sides = [species.mutation(card).side for card in species.personality]
    if len(sides) == 1 or len(set(species.personality)) < len(sides):
        yield f"The {name}'s Personality needs two or more different cards (J6b)."
    elif not all(a and b and a.right and a.right == b.left for a, b in pairwise(sides)):
        yield f"Neighbouring cards in the {name}'s Personality must complete an Emotion (J6b)."
    for host in species.hosts:
        if host.species.split()[0] == species.colour:
            yield f"The {name}'s host must be a rival's Creeple (J2)."


def _player(kit: Kit, state: State, colour: str) -> Iterator[str]:
    player = state.players[colour]
    cards = sum(species.has_archetype_card for species in state.species_of(colour))
    if cards + player.fossils.count(ARCHETYPE) > 1:
        yield f"{colour} has one Archetype card, which is either in use or a fossil (I3a)."
    if player.fossils.count(MACROORGANISM) > 1:
        yield f"{colour} can have only one Macroorganism (C2f)."


def _is_joined(state: State, landmass: Landmass) -> bool:
    reached: set[str] = set()
    edge = {f"{landmass[0].craton} 1"}
    while edge:
        reached |= edge
        edge = {near for name in edge for near in state.world.neighbours[name]} - reached
    return reached == {name for name, _ in cells(landmass)}


def _world(kit: Kit, state: State) -> Iterator[str]:
    for landmass in state.landmasses:
        first, places = landmass[0], [cell for _, cell in cells(landmass)]
        if not NORTHMOST <= first.latitude <= SOUTHMOST:
            yield f"The Latitude Dice of {first.craton} runs from 1 to 6 (D1)."
        if len(set(places)) < len(places) or len({(x + y) % 2 for x, y in places}) > 1:
            yield f"The cratons joined to {first.craton} overlap, or do not interlock (D3a)."
        elif not _is_joined(state, landmass):
            yield f"The cratons joined to {first.craton} do not all touch (D3a)."
        if kit.tooth_and_claw and (
            len(landmass) > 1 or first.latitude != kit.tables["setup"]["latitude"]
        ):
            yield "In tooth and claw, the cratons never move (A8d)."
    for creeple in state.creeples():
        species = state.species[creeple.species]
        if creeple.biome not in state.world.places:
            yield f"A Creeple is on {creeple.biome}, which another craton covers (D3d)."
        elif creeple.level not in kit.levels:
            yield "Only the games of Parts K and L have plants (K2)."
        elif not creeple.endangered:
            reasons = ecology.why_unfit(kit, state, species, *creeple[:2])
            where = f"The {species.name} cannot stand as {creeple.level} on {creeple.biome}"
            yield from (f"{where} ({reason.rule}). {reason.text}" for reason in reasons)


def _moment(kit: Kit, state: State) -> Iterator[str]:
    if sorted(state.order) != sorted(kit.colours):
        yield f"The player order must list each of {', '.join(kit.colours)} once (A5)."
    if (state.turn == 0) != (state.phase == "setup") or state.turn > kit.last_era * TURNS_IN_AN_ERA:
        yield f"This game's turns run from 1 to {kit.last_era * TURNS_IN_AN_ERA} (A6)."
    if len(set(state.drawn).intersection(kit.decks[ET])) > TURNS_IN_AN_ERA:
        yield f"An Era has {TURNS_IN_AN_ERA} ET cards, so no more can have been drawn (C1m)."
    if state.phase == "dispersal" and state.seat in state.order:
        for colour in state.order[: state.order.index(state.seat)]:
            if any(species.newborn for species in state.species_of(colour)):
                yield f"{colour} comes before {state.seat}, so has no Newborn left (A3a)."
    holders = [""] if kit.tooth_and_claw else [GREEN] if kit.plant_vs_animal else kit.seats
    if state.phase == "setup":
        if state.species or state.disks or any(any(cards) for cards in state.display.values()):
            yield "Setup begins with nothing on the map and no Display (C1a)."
    elif state.medea not in holders:
        yield f"The Medea card can be held by {' or '.join(holders) or 'nobody'} here (C1d)."


def unrest(kit: Kit, state: State) -> list[str]:
    """What is wrong with the state as the start of a phase."""
    return [
        *_moment(kit, state),
        *_world(kit, state),
        *(fault for colour in kit.colours for fault in _player(kit, state, colour)),
        *(fault for species in state.species.values() for fault in _tableau(kit, state, species)),
    ]
