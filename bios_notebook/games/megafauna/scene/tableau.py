"""One colour's Species, each with its size, Organs, Creeples and cards."""

from collections.abc import Iterator
from dataclasses import replace

from ....core.drawing.props import edge_of
from ....core.drawing.scene import Card, Group, Icon, Panel, Text, Thing
from ....core.sentences import capital, counted, listed
from ..catalogue import TOOLS
from ..kit import Kit
from ..rules import readings
from ..species import Mutation, Species, Tool
from ..state import State
from ..terms import EMOTIONS, ORGANS
from . import faces
from .style import PAINT, PLACARD, PRINT, creeple, cube

_FEW_SPECIES = 2
_WEIGHTS = ("200 g", "2 kg", "20 kg", "200 kg", "2 tonnes", "20 tonnes")


def _heart(kit: Kit, state: State, species: Species) -> Icon:
    organs = species.all_organs
    if kit.tooth_and_claw:
        tip = f"A mutagen cuts them to the highest of {state.era + 1} dice."
        return Icon(counted(organs, "Organ"), glyph="heart", tip=tip, rule="D7a")
    heart, shield = readings.heart_limit(kit, state, species), readings.shield(species)
    limit = heart.organs + shield
    tip = f"It has {counted(organs, 'Organ')}, and its {heart.heart} allows {heart.organs}"
    tip += f", with {shield} more for white." if shield else "."
    over = organs > limit
    return Icon(
        f"{counted(organs, 'Organ')}, {'over its ' * over}limit {limit}",
        glyph="heart",
        colour=PRINT["red"] if over else "",
        tip=tip + " A mutagen would take the rest." * over,
        rule=heart.rule,
    )


def _figures(kit: Kit, state: State, species: Species) -> Iterator[Thing]:
    if not kit.tooth_and_claw:
        tip = f"About {_WEIGHTS[species.size - 1]}."
        yield Icon(f"size {species.size}", glyph="size", tip=tip, rule="glossary:size-dice")
    tip = "Dispersal points: its size, and one for each blue Organ."
    yield Icon(f"{species.dispersal_points} DP", glyph="dispersal", tip=tip, rule="F2a")
    yield _heart(kit, state, species)
    living = len(state.creeples_of(species))
    yield Icon(f"{living} Living", glyph=species.shape, rule="glossary:living-creeple")
    tip = "They are also its budget for Mutations, which is not spent."
    yield Icon(f"{species.unborn} Unborn", glyph="egg", tip=tip, rule="glossary:unborn-creeple")
    if species.newborn:
        name = counted(species.newborn, "Newborn")
        yield Icon(name, glyph="chit", colour=PRINT["blue"], rule="glossary:newborn-creeple")
    if species.is_endotherm:
        yield Icon("endotherm", glyph="warming", rule="I1")
    for emotion in species.emotions:
        yield Icon(emotion, glyph="emotion", colour=PRINT[EMOTIONS[emotion]], rule="J6")


def _totals(species: Species) -> Iterator[Thing]:
    for colour in ORGANS:
        if count := species.organs(colour):
            yield Group(parts=(cube(colour), Icon(f"\u00d7{count}")), words=f"{count} {colour}")


def _genotype(kit: Kit, species: Species) -> Card:
    basal = tuple(cube(colour, "Basal") for colour in sorted(species.basal, key=ORGANS.index))
    number = readings.skeletal_number(kit, species)
    parts: list[Thing] = [
        Icon(f"Skeletal Number {number}", glyph="skeletal", brief=str(number), rule="G7")
    ]
    card = Card(
        capital(species.genotype),
        size="strip",
        tip="Its Genotype. If a Basal Organ here is lost, the Species dies out.",
        rule="glossary:genotype",
    )
    if species.side:
        card = replace(
            edge_of(faces.mutation(kit, species.genotype)), name=capital(species.side.name)
        )
        parts += [each for each in faces.traits(kit, species.side) if each.rule == "J1"]
    row = Group(parts=tuple(parts), terse=True)
    words = f"  Genotype, {card.name}: {faces.tallied((*basal, *parts))}."
    return replace(card, colour=PLACARD, parts=(row,), pieces=basal, words=words)


def _mutation(kit: Kit, species: Species, mutation: Mutation, roomy: bool = False) -> Card:
    """Where the Tableau is `roomy`, an unpromoted card names its promotions."""
    pieces: list[Thing] = [cube(colour, "Plus") for colour in mutation.organs]
    if mutation.monster:
        pieces.append(faces.monster_of(kit, mutation.monster))
    pieces += [
        creeple(host.species, "glossary:host-creeple")
        for host in species.hosts
        if host.card == mutation.card
    ]
    icons: tuple[Thing, ...]
    if mutation.side:
        icons = tuple(faces.traits(kit, mutation.side))
        said = f"{faces.tallied((*pieces, *icons)) or 'promoted'}."
    else:
        sides = listed(list(kit.mutations[mutation.card].orientations), "or")
        # With no tip of its own, this leaves the pointer to the card and its whole face.
        icons = (Text(f"promotes to {sides}" if roomy else "unpromoted"),)
        said = f"{faces.tallied(pieces) or 'no Organs'}. {faces.promotions_of(kit, mutation.card)}"
    return replace(
        edge_of(faces.mutation(kit, mutation.card)),
        name=capital(mutation.title),
        parts=(Group(parts=icons, terse=True),) if icons else (),
        pieces=tuple(pieces),
        words=f"  {capital(mutation.title)}: {said}",
    )


def tool_card(kit: Kit, card: str, held: Tool | None = None) -> Card:
    number = list(kit.tools).index(card) + 1
    sides = [held.face] if held else kit.tools[card]
    prey = (Icon(f"hunts {kit.hunts[face]}", glyph=kit.hunts[face], rule="J7") for face in sides)
    return Card(
        capital(" / ".join(sides)),
        (Group(parts=tuple(prey), terse=True),),
        id=f"card:{card}",
        tip="A tool, which a Species earns with curiosity.",
        rule="J7",
        source=kit.contents.source_of(TOOLS, number, "stand-in, but for the diving bell"),
        colour=PRINT["purple"],
        size="strip",
    )


def species_box(kit: Kit, state: State, species: Species) -> Group:
    cards: list[Thing] = [_genotype(kit, species)]
    if species.personality:
        row = tuple(_mutation(kit, species, species.mutation(c)) for c in species.personality)
        cards.append(Group("Personality", row, layout="band", colour=PRINT["purple"], rule="J6b"))
    loose = (each for each in species.mutations if each.card not in species.personality)
    roomy = len(state.species_of(species.colour)) <= _FEW_SPECIES
    cards += [_mutation(kit, species, each, roomy) for each in loose]
    cards += [tool_card(kit, tool.card, tool) for tool in species.tools]
    plant = kit.alien and kit.is_horror_plant(species.colour)
    title = species.name + (f" ({kit.plants[species.shape].name})" if plant else "")
    head = (creeple(species.name, "glossary:species"), *_totals(species))
    figures = (*head, *_figures(kit, state, species))
    words = f"{title}: {'; '.join(each.words or each.name for each in figures[1:])}."
    return Group(
        parts=(
            Group(title, figures, layout="heading", words=words),
            Group(parts=tuple(cards)),
        ),
        id=f"species:{species.name}",
        rule="glossary:species",
        layout="box",
        look="current" if state.progress.species == species.name else "",
    )


def _own(kit: Kit, state: State, colour: str) -> Iterator[Thing]:
    player = state.players[colour]
    yield Icon(counted(player.fossil_record, "fossil"), glyph="fossil", rule="A7a")
    if state.medea == colour:
        yield Icon("Medea", glyph="medea", tip="Steers the disks, and is worth 1 VP.", rule="E8")
    if player.language:
        yield Icon("language", glyph="language", rule="J6f")
    if kit.is_horror_plant(colour):
        yield Icon("horror plant", glyph="horror", rule="glossary:horror-plant")
    if colour not in kit.seats:
        yield Text(f"{state.medea} makes its choices.", rule="K8" if kit.automated else "K0e")


def tableau(kit: Kit, state: State, colour: str) -> Panel:
    parts: list[Thing] = [species_box(kit, state, each) for each in state.species_of(colour)]
    if not parts and state.phase != "setup":
        parts.append(Text(f"{colour} is Lazarus, with no living Species.", rule="glossary:lazarus"))
    plan = capital(kit.tables["skeletal"]["plans"][colour])
    parts.append(
        Group(plan, tuple(_own(kit, state, colour)), layout="band", rule="glossary:skeletal-number")
    )
    return Panel(
        colour,
        tuple(parts),
        id=f"tableau:{colour}",
        glyph="archetype",
        colour=PAINT[colour].colour,
        rule="glossary:tableau",
    )
