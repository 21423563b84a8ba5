"""States as plain JSON, and back. Unborn, pools, decks and the strip follow from the rest."""

from collections import Counter
from typing import TYPE_CHECKING

from ...core.errors import checked, impossible
from ...core.ruleset import Json
from ...core.stored.differences import merged
from . import invariants, species_entries
from .kit import Kit
from .rules import readings
from .state import GAP, Player, State
from .terms import ARCHETYPE, DISKS, MACROORGANISM, ROWS, SLOTS
from .world import SHELVES, Landmass, Placed, moved, world_of

if TYPE_CHECKING:
    from .position_schema import CratonEntry, Position

_VALUES = (
    *("turn", "phase", "seat", "medea", "oxygen", "clouds", "carbon", "vapour", "lost_carbon"),
    *("event", "biosphere", "windy", "rained", "ending"),
)
_LISTS = ("order", "gone", "borrowed", "drawn", "reshuffled", "stacked", "rolls")
_PLAYER_VALUES = ("fossil_tokens", "language", "has_lived", "metamorphosed", "latecomer")


def _describe_player(state: State, player: Player) -> Json:
    return {
        "species": [species_entries.describe(state, s) for s in state.species_of(player.colour)],
        "fossils": list(player.fossils),
        "cheshire": [species_entries.describe_mutation(each) for each in player.cheshire],
        **{name: getattr(player, name) for name in _PLAYER_VALUES},
    }


def describe(state: State) -> Json:
    laid = [*state.disks.items(), *((shelf, "green") for shelf in state.blooms)]
    return {
        **{name: getattr(state, name) for name in _VALUES},
        "landmasses": [[placed._asdict() for placed in each] for each in state.landmasses],
        "disks": {colour: sorted(b for b, disk in laid if disk == colour) for colour in DISKS},
        "players": {c: _describe_player(state, player) for c, player in state.players.items()},
        "display": {row: list(cards) for row, cards in state.display.items()},
        **{name: list(getattr(state, name)) for name in _LISTS},
    }


def _landmass(kit: Kit, entry: "list[CratonEntry] | CratonEntry | str") -> Landmass:
    if isinstance(entry, str):
        cratons = [Placed(entry, kit.tables["setup"]["latitude"])]
    else:
        entries = entry if isinstance(entry, list) else [entry]
        cratons = [Placed(each.craton, each.latitude, each.east) for each in entries]
    checked("craton in this game called", (each.craton for each in cratons), kit.cratons)
    return moved(cratons, east=-cratons[0].east)


def _lay_disks(kit: Kit, state: State, position: "Position", stated: Json) -> None:
    """Disks of a colour that was not stated give way to those that were."""
    shelves = [f"{craton} {shelf}" for craton in kit.cratons for shelf in SHELVES]
    laid = {str(colour): biomes for colour, biomes in position.disks.items()}
    for colour in sorted(DISKS, key=lambda each: (each == "green", each not in stated)):
        for biome in checked("Biome", laid[colour], [*kit.printed, *shelves]):
            bloom = colour == "green" and biome in shelves
            clashes = biome not in state.disks if bloom else biome in state.disks
            if colour not in stated and (clashes or biome not in state.world.places):
                continue
            if bloom:
                state.blooms |= {biome}
            elif clashes and state.disks[biome] in stated:
                raise impossible(f"Two disks are on {biome}, and a hex holds one (D10f).")
            else:
                state.disks[biome] = colour


def _fill_reservoirs(kit: Kit, state: State, stated: Json) -> None:
    """A Reservoir that was not stated holds the disks that are nowhere else."""
    spare = Counter(kit.disks)
    spare.subtract([*state.disks.values(), *["green"] * len(state.blooms)])
    if "oxygen" not in stated:
        state.oxygen = spare["green"]
    if "carbon" not in stated:
        state.carbon = spare["black"] - state.lost_carbon
    if "vapour" not in stated:
        left = spare["white"] - state.clouds
        state.vapour = left if "clouds" in stated else max(min(state.vapour, spare["white"]), 0)
    if "clouds" not in stated:
        state.clouds = spare["white"] - state.vapour


def _named_cards(kit: Kit, position: "Position", rows: Json) -> set[str]:
    """The Mutation cards that the position mentions."""
    names = [*position.gone, *position.stacked]
    names += [card for row, cards in position.display.items() if row in rows for card in cards]
    for player in position.players.values():
        entries = [*player.cheshire, *(each for s in player.species for each in s.mutations)]
        names += [each if isinstance(each, str) else each.card for each in entries]
        names += [*player.fossils, *(species.genotype for species in player.species)]
    return {c.name for c in kit.mutations.values() if {c.name, *c.orientations}.intersection(names)}


def _seat_players(kit: Kit, state: State, position: "Position", named: set[str]) -> None:
    fossils = [ARCHETYPE, MACROORGANISM, *kit.mutations, *kit.tools]
    for colour in kit.colours:
        entry = position.players[colour]
        state.players[colour] = Player(
            colour,
            fossils=tuple(sorted(checked("fossil", entry.fossils, fossils))),
            cheshire=tuple(species_entries.mutation(kit, each) for each in entry.cheshire),
            **{name: getattr(entry, name) for name in _PLAYER_VALUES},
        )
        state.players[colour].has_lived |= bool(entry.species)
    for colour in kit.colours:
        for each in position.players[colour].species:
            species_entries.add(kit, state, colour, each, {*named, *invariants.placed_cards(state)})
    for species in state.species.values():
        for host in species.hosts:
            state.species[checked("Species", [host.species], state.species)[0]].unborn -= 1
    state.cubes = dict(kit.cubes)
    for cube in state.borrowed:
        state.cubes[cube] += 1
    for cube in (cube for species in state.species.values() for cube in species.cubes):
        state.cubes[cube] -= 1


def _deal(kit: Kit, state: State, position: "Position", rows: Json) -> None:
    """Lay out the Display. A row that was not stated gives up any card stated elsewhere."""
    checked("Mutation", state.gone, kit.mutations)
    checked("card", state.stacked, [*kit.mutations, *kit.events])
    checked("event card", filter(None, [state.event, state.biosphere, *state.drawn]), kit.events)
    taken = {*invariants.placed_cards(state), *state.stacked}
    for row, cards in position.display.items():
        checked(f"{row} Mutation", filter(None, cards), kit.piles[row])
        spare = (card for card in kit.piles[row] if card not in taken and card not in cards)
        shown = [next(spare, GAP) if card in taken and row not in rows else card for card in cards]
        state.display[row] = shown + [GAP] * (SLOTS - len(shown))
    seen = {*invariants.placed_cards(state), *(c for row in ROWS for c in state.display[row])}
    state.piles = {row: tuple(c for c in kit.piles[row] if c not in seen) for row in ROWS}


def draft(kit: Kit, stated: Json, base: State) -> State:
    """The state as stated, even if play could not start from it."""
    from ...core.stored.schemas import validated
    from .position_schema import Position

    if isinstance(stated.get("players"), dict):
        checked("colour in this game called", stated["players"], kit.colours)
    position = validated(Position, merged(describe(base), stated), "The position")
    checked("colour in this game called", [position.seat, *position.order], kit.colours)
    landmasses = tuple(_landmass(kit, each) for each in position.landmasses)
    if sorted(p.craton for landmass in landmasses for p in landmass) != sorted(kit.cratons):
        raise impossible(f"The landmasses must hold each of {', '.join(kit.cratons)} once (C1f).")
    state = State(
        players={},
        piles={},
        cubes={},
        world=world_of(landmasses),
        **{name: getattr(position, name) for name in _VALUES},
        order=(),
    )
    for name in _LISTS:
        setattr(state, name, tuple(getattr(position, name)))
    state.former = state.landmasses
    if "seat" not in stated and state.order:
        state.seat = state.order[0]
    rows = stated.get("display", {})
    _lay_disks(kit, state, position, stated.get("disks", {}))
    _fill_reservoirs(kit, state, stated)
    _seat_players(kit, state, position, _named_cards(kit, position, rows))
    _deal(kit, state, position, rows)
    if 0 <= state.atmosphere < len(kit.atmosphere) and not kit.tooth_and_claw:
        state.strip = "Eden" if state.phase == "setup" else readings.atmosphere(kit, state).strip
    return state
