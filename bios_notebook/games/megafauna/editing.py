"""The tools with which a position is edited."""

from collections.abc import Iterable, Iterator
from copy import deepcopy

from ...core.editing.edits import (
    YES_NO,
    Act,
    Box,
    Brush,
    Dial,
    Editing,
    Path,
    Pick,
    Pile,
    Sheet,
    Switch,
    Tool,
    named,
    slots,
)
from ...core.ruleset import Json
from ...core.sentences import capital
from ...core.stored.differences import difference
from . import species_entries
from .kit import Kit
from .rules.tectonics import NORTHMOST, SOUTHMOST
from .scene.style import PAINT, creeple, disk
from .species import Species
from .state import GAP, State
from .terms import (
    ARCHETYPE,
    DISKS,
    LARGEST,
    MARINE_ARCHETYPE,
    ORGANS,
    ROWS,
    SHAPES,
    SLOTS,
    TURNS_IN_AN_ERA,
)
from .world import Landmass, joined, moved, rows

_MOST_FOSSILS = 40
_FACES = range(1, 7)


def _each_species(kit: Kit, state: State) -> Iterator[Path]:
    for colour in kit.colours:
        yield from (("players", colour, "species", i) for i in range(len(state.species_of(colour))))


def _card_places(kit: Kit, state: State) -> tuple[Path, ...]:
    """But for the Display, which gives up a card and refills by itself."""
    return (
        *((name,) for name in ("gone", "stacked")),
        *(("players", colour, "fossils") for colour in kit.colours),
        *((*own, "mutations") for own in _each_species(kit, state)),
    )


def _sorted(names: Iterable[str]) -> dict[str, str]:
    return named(sorted(names, key=str.casefold))


def _creeples(kit: Kit, state: State, species: Species, own: Path) -> Iterator[Tool]:
    biomes, figure = state.world.biomes, creeple(species.name)
    for level in kit.levels:
        key = f"{level}s"
        leaves = tuple((*each, key) for each in _each_species(kit, state))
        yield Brush(
            capital(level), (*own, key), slots("biome", biomes), leaves=leaves, piece=figure
        )
    lying = {f"biome:{b}": [{"biome": b, "level": level} for level in kit.levels] for b in biomes}
    yield Brush("Endangered", (*own, "endangered"), lying, piece=figure)


def _mutations(kit: Kit, state: State, species: Species, own: Path) -> Iterator[Tool]:
    cards = {name: {"card": name} for name in _sorted(kit.mutations)}
    yield Pile("Mutations", (*own, "mutations"), cards, leaves=_card_places(kit, state))
    for index, each in enumerate(species.mutations):
        path = (*own, "mutations", index)
        sides = [n for n, side in kit.mutations[each.card].orientations.items() if not side.shape]
        faces = {
            side or "unpromoted": {"card": each.card, "promoted": side} for side in ["", *sides]
        }
        yield Pick(capital(each.card), path, faces)
        yield Pile(f"Organs on {each.card}", (*path, "organs"), named(ORGANS), repeats=True)
    if promoted := [each.card for each in species.mutations if each.side]:
        yield Pile("Personality", (*own, "personality"), named(promoted), "J6b")
    if species.personality or species.tools:
        yield Pile("Tools", (*own, "tools"), {face: {"face": face} for face in kit.hunts}, "J7")
    hosts = {
        f"{rival.name} on {card}": {"card": card, "species": rival.name}
        for card in [*[ARCHETYPE] * kit.is_horror_plant(species.colour), *promoted]
        for rival in state.species.values()
        if rival.colour != species.colour
    }
    if hosts or species.hosts:
        yield Pile("Hosts", (*own, "hosts"), hosts, "J2")


def _species(kit: Kit, state: State, species: Species, own: Path) -> Box:
    tools = [
        *_creeples(kit, state, species, own),
        Dial("Size", (*own, "size"), named(range(1, LARGEST + 1))),
        Dial("Newborns", (*own, "newborn"), named(range(species.newborn + species.unborn + 1))),
    ]
    if species.shape != "archetype":
        cards = [
            card.name
            for card in kit.mutations.values()
            if any(side.shape == species.shape for side in card.orientations.values())
        ]
        cards += [MARINE_ARCHETYPE] * (species.shape == "swimmer")
        leaves = _card_places(kit, state)
        tools.append(Pick("Genotype", (*own, "genotype"), _sorted(cards), "E3a", leaves=leaves))
    tools.append(Pile("Basal Organs", (*own, "basal"), named(ORGANS), repeats=True))
    return Box(capital(species.shape), [*tools, *_mutations(kit, state, species, own)])


def _player(kit: Kit, state: State, colour: str) -> Sheet:
    own = ("players", colour)
    shapes = {shape: {"shape": shape} for shape in SHAPES if kit.creeples[colour][shape]}
    living = [
        _species(kit, state, species, (*own, "species", index))
        for index, species in enumerate(state.species_of(colour))
    ]
    cards, places = _sorted(kit.mutations), _card_places(kit, state)
    record: list[Tool] = [
        Dial("Fossil tokens", (*own, "fossil_tokens"), named(range(_MOST_FOSSILS + 1))),
        Pick("Language", (*own, "language"), named(["", *shapes])),
        Pile("Fossil cards", (*own, "fossils"), cards, "I3a", leaves=places),
    ]
    alive = Box("Species", [Pile("Alive", (*own, "species"), shapes)])
    boxes = [alive, *living, Box("Scoring", record)]
    return Sheet(colour, boxes, f"tableau:{colour}", PAINT[colour].colour)


def _entries(*landmasses: Landmass) -> list[list[Json]]:
    return [[placed._asdict() for placed in landmass] for landmass in landmasses]


def _landmass(state: State, index: int) -> Box:
    west, (own, *east) = state.landmasses[:index], state.landmasses[index:]
    latitudes = {
        str(latitude): _entries(moved(own, south=latitude - own[0].latitude))[0]
        for latitude in range(NORTHMOST, SOUTHMOST + 1)
    }
    moves = {}
    if east:
        moves["Swap eastward"] = _entries(*west, east[0], own, *east[1:])
        if rows(own) & rows(east[0]):
            moves["Collide eastward"] = _entries(*west, joined(own, east[0], "east"), *east[1:])
    if len(own) > 1:
        apart = ((placed,) for placed in sorted(own, key=lambda placed: placed.east))
        moves["Break up"] = _entries(*west, *apart, *east)
    tools: list[Tool] = [Dial("Latitude", ("landmasses", index), latitudes)]
    tools += [Act("Move", ("landmasses",), moves)] if moves else []
    return Box(" and ".join(placed.craton for placed in own), tools)


def _world(kit: Kit, state: State) -> Sheet:
    order: tuple[Path, ...] = tuple(("order", index) for index in range(len(state.order)))
    turn: list[Tool] = [
        Pick("Seat", ("seat",), named(kit.colours)),
        Pick("Phase", ("phase",), named(["events", "actions", "dispersal", "burial"])),
        Dial("Turn", ("turn",), named(range(1, kit.last_era * TURNS_IN_AN_ERA + 1))),
    ]
    players = (
        Pick(f"No. {n}", at, named(kit.colours), leaves=order) for n, at in enumerate(order, 1)
    )
    ordering = Box("Player order", list(players))
    if state.ending:
        turn.append(Pick("Ends by", ("ending",), named(["", state.ending], "nothing yet")))
    if kit.tooth_and_claw:
        return Sheet("Turn and world", [Box("The turn", turn), ordering])
    turn.append(Pick("Medea", ("medea",), named(kit.seats)))
    turn.append(Switch("Windy", ("windy",), YES_NO))
    world, white = state.world, named(range(state.clouds + state.vapour + 1))
    disks: list[Tool] = [
        Brush(
            capital(colour),
            ("disks", colour),
            slots("biome", world.hexes if colour == "white" else world.biomes),
            piece=disk(colour),
        )
        # From the top down, which is how the eraser takes a bloom.
        for colour in reversed(DISKS)
    ]
    disks += [
        Dial("Clouds", ("clouds",), white),
        Dial("Vapour", ("vapour",), white),
        Dial("Lost carbon", ("lost_carbon",), named(range(state.carbon + state.lost_carbon + 1))),
    ]
    note = "Disks come from their Reservoirs, so green ones on the map raise the Oxygen."
    lands = (_landmass(state, index) for index in range(len(state.landmasses)))
    return Sheet(
        "Turn and world",
        [Box("The turn", turn), ordering, Box("Disks", disks, note), *lands],
        "climate",
    )


def _decks(kit: Kit, state: State) -> Sheet:
    places = _card_places(kit, state)
    shown: list[Path] = [("display", row, slot) for row in ROWS for slot in range(SLOTS)]
    boxes = [
        Box(
            f"{capital(row)} row",
            [
                Pick(
                    f"Card {slot + 1}",
                    ("display", row, slot),
                    {"empty": GAP} | _sorted(kit.piles[row]),
                    leaves=(*places, *shown),
                )
                for slot in range(SLOTS)
            ],
        )
        for row in ROWS
    ]
    cards = _sorted([*kit.mutations, *kit.events])
    piles: list[Tool] = [
        Pile("Drawn next", ("stacked",), cards, leaves=(*places, ("drawn",))),
        Pile("Next rolls", ("rolls",), named(_FACES), repeats=True),
        Pile("Discarded", ("gone",), _sorted(kit.mutations), leaves=places),
    ]
    note = "A card that is drawn next waits on top of its own deck."
    return Sheet("Cards", [*boxes, Box("Decks and dice", piles, note)], "display")


def _sheets(kit: Kit, state: State) -> list[Sheet]:
    players = (_player(kit, state, colour) for colour in kit.colours)
    return [*players, _world(kit, state), _decks(kit, state)]


def _stated(_kit: Kit, before: Json, after: Json) -> Json:
    """What hangs on a card or a Species goes with it."""
    species = {
        f"{colour} {each['shape']}": each
        for colour, player in after["players"].items()
        for each in player["species"]
    }
    for each in species.values():
        cards = [ARCHETYPE, *(mutation["card"] for mutation in each.get("mutations", ()))]
        each["personality"] = [card for card in each.get("personality", ()) if card in cards]
        hosts = each.get("hosts", ())
        each["hosts"] = [h for h in hosts if h["card"] in cards and h["species"] in species]
    return difference(before, after) | {"seat": after["seat"]}


def _briefest(kit: Kit, entry: Json) -> Json | str:
    """A Mutation that is as printed needs only its name."""
    name: str = entry["promoted"] or entry["card"]
    printed = species_entries.describe_mutation(species_entries.mutation(kit, name))
    return name if printed == entry else entry


def _shortened(kit: Kit, position: Json) -> Json:
    position = deepcopy(position)
    for player in position.get("players", {}).values():
        for each in player.get("species", ()):
            each["mutations"] = [_briefest(kit, entry) for entry in each["mutations"]]
            for key, value in list(each.items()):
                if not value or (key, value) in (("size", 1), ("genotype", ARCHETYPE)):
                    del each[key]
    for index, landmass in enumerate(position.get("landmasses", ())):
        if len(landmass) == 1:
            position["landmasses"][index] = {k: landmass[0][k] for k in ("craton", "latitude")}
    return position


EDITING = Editing(_sheets, _stated, _shortened)
