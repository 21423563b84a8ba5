"""How Mutation and event cards are printed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from ....core.drawing.props import provenance
from ....core.drawing.scene import Card, Group, Icon, Text, Thing
from ....core.sentences import capital, listed
from ..kit import Kit
from ..notation import MODIFIERS, Event, Orientation
from ..rules.events import TOOTH_AND_CLAW
from ..rules.tectonics import craton_with
from ..terms import COLOURS, EMOTIONS, ET, LARGEST
from .style import DECK, PAINT, PRINT, cube, disk, monster

_UNUSED = "This game does not use this icon."
_COLUMNS = {
    "promotion1": "first promotion's name",
    "promotion2": "second promotion's name",
    "icons1": "some of its first promotion's icons",
    "icons2": "some of its second promotion's icons",
    "events": "some of its events",
    "order": "part of its player order",
}
_PLACES = {"sky": "Clouds or Atmosphere", "continent": "land"}


def _achterbahn(kit: Kit, icon: Thing) -> Thing:
    return replace(icon, look="dim", tip=_UNUSED) if kit.tooth_and_claw else icon


def _half(emotion: str, edge: str, brain: bool) -> Icon:
    glyph, other = ("tail", "right") if edge == "left" else ("head", "left")
    return Icon(
        f"{emotion} {f'on its {edge}' if brain else glyph}",
        glyph=glyph,
        brief=emotion[0].upper(),
        colour=PRINT[EMOTIONS[emotion]],
        tip=f"Half of {emotion}. It joins a card with {emotion} on its {other} edge.",
        rule="J6a",
    )


def monster_of(kit: Kit, colour: str) -> Thing:
    return _achterbahn(kit, monster(colour, kit.tables["monsters"]["names"][colour]))


def traits(kit: Kit, side: Orientation) -> Iterator[Thing]:
    """An orientation's icons, apart from its Organs."""
    if side.shape:
        yield Icon(f"new {side.shape}", glyph=side.shape, brief=side.shape, rule="E3")
    if colour := side.recession:
        name, brief = f"{colour} recession", colour[0].upper()
        yield Icon(name, glyph="recession", brief=brief, colour=PRINT[colour], rule="E3c")
    if side.venom:
        yield _achterbahn(kit, Icon("venom", glyph="venom", rule="J3"))
    if side.mutualism:
        yield Icon("mutualism", glyph="mutualism", rule="J2")
    if side.haustorium is not None:
        number = str(side.haustorium)
        yield Icon(f"Skeletal Number {number}", glyph="haustorium", brief=number, rule="J5")
    for edge, emotion in (("left", side.left), ("right", side.right)):
        if emotion:
            yield _half(emotion, edge, bool(side.left and side.right))
    if side.fossil and not side.shape:
        yield Icon("fossil", glyph="fossil", rule="I3b")
    if side.max_size < LARGEST and not kit.tooth_and_claw:
        size = side.max_size
        yield Icon(f"up to size {size}", glyph="size", brief=f"\u2264{size}", rule="J1")


def _icons(kit: Kit, side: Orientation) -> tuple[Thing, ...]:
    big = [monster_of(kit, side.monster)] if side.monster else []
    return (*(cube(colour, "Plus") for colour in side.organs), *big, *traits(kit, side))


def tallied(icons: Iterable[Thing]) -> str:
    counts = Counter(icon.name for icon in icons if not icon.look)
    return ", ".join(name if n == 1 else f"{n} {name}s" for name, n in counts.items())


def in_words(kit: Kit, side: Orientation) -> str:
    return tallied(_icons(kit, side)) or "nothing that this game uses"


def promotions_of(kit: Kit, name: str) -> str:
    sides = kit.mutations[name].orientations.values()
    return f"Promotes to {listed([f'{s.name} ({in_words(kit, s)})' for s in sides], 'or')}."


def _unpromoted(kit: Kit, name: str) -> tuple[Thing, ...]:
    card = kit.mutations[name]
    tip = "Player Green may select this card, although it is in the metabolic row."
    horror = _achterbahn(kit, Icon("horror plant", glyph="horror", tip=tip, rule="E1d"))
    return (*(cube(colour, "Plus") for colour in card.organs), *([horror] * card.horror))


@lru_cache(maxsize=512)
def mutation(kit: Kit, name: str) -> Card:
    """The whole card: its unpromoted face, and both ways up of its promoted one."""
    card = kit.mutations[name]
    promotions = (
        Group(
            capital(side.name),
            _icons(kit, side) or (Text("no icons"),),
            id=f"orientation:{side.name}",
            layout="band",
            colour=PRINT[card.colour],
            tip="One of the two ways to promote this card.",
            rule="E3" if side.shape else "E2b",
        )
        for side in card.orientations.values()
    )
    return Card(
        capital(name),
        (Group("Unpromoted", _unpromoted(kit, name), layout="band", rule="E1c"), *promotions),
        id=f"card:{name}",
        tip=card.note,
        rule="glossary:mutation",
        source=provenance(card.sources, _COLUMNS),
        colour=PRINT[card.colour],
        corner=card.number or "new",
        words=f"{capital(name)}: {tallied(_unpromoted(kit, name))}. {promotions_of(kit, name)}",
    )


@lru_cache(maxsize=512)
def on_display(kit: Kit, name: str) -> Card:
    """A card in the Display: its Organs, and a preview of each promotion as bare icons."""
    whole = mutation(kit, name)
    previews = (
        Group(
            parts=(Text(capital(side.name)), Group(parts=_icons(kit, side))),
            layout="entry",
            terse=True,
        )
        for side in kit.mutations[name].orientations.values()
    )
    return replace(
        whole, size="tile", parts=tuple(previews), pieces=_unpromoted(kit, name), face=whole.parts
    )


def _craton(kit: Kit, icon: str) -> str:
    """On Mars and Venus, an Earth craton's icon stands for the craton on its other side."""
    return craton_with(kit, icon) or icon


def _ignored_by(kit: Kit, event: Event) -> str:
    """The section under which this game ignores the event, if it does."""
    if kit.tooth_and_claw:
        return "" if event.kind in TOOTH_AND_CLAW else "A8b"
    if kit.alien and event.disk == "green" and "gun" not in event.modifiers:
        return "K5d"
    return "K5b" if kit.alien and event.kind == "climax" else ""


def _event_name(kit: Kit, event: Event) -> str:
    match event.kind:
        case "reservoir":
            ends = (_PLACES.get(each, each.title()) for each in (event.source, event.target))
            return " to ".join(ends)
        case "climax":
            return f"climax at {listed(event.numbers)}"
        case "collision":
            return f"{_craton(kit, event.craton)} moves {event.direction}"
    return event.text


def _event(kit: Kit, event: Event) -> Group:
    glyph = event.direction if event.kind == "drift" else event.kind
    name = capital(_event_name(kit, event))
    parts: list[Thing] = [Icon(name, glyph="" if event.disk else glyph, rule=event.rule)]
    if event.disk:
        parts.insert(0, replace(disk(event.disk), rule="D10"))
    parts += [Icon(each, glyph=each, rule=MODIFIERS[each]) for each in event.modifiers]
    if section := _ignored_by(kit, event):
        return Group(parts=tuple(parts), layout="band", look="dim", tip=_UNUSED, rule=section)
    return Group(parts=tuple(parts), layout="band")


@lru_cache(maxsize=256)
def event_card(kit: Kit, name: str, now: int | None = None) -> Card:
    """`now` is the index of the event that is being resolved."""
    card = kit.events[name]
    rows = [_event(kit, each) for each in card.events]
    if now is not None:
        rows[now] = replace(rows[now], look="current")
    head: list[Thing] = []
    said = [f"{capital(name)} ({card.deck} card)"]
    if card.deck == ET:
        order = [each for each in dict.fromkeys((*card.order, *COLOURS)) if each in kit.colours]
        tip = f"The player order: {listed(order)}."
        said.append(tip)
        head.append(Text("Order", tip=tip, rule="A5"))
        head += [PAINT[each].piece("archetype", each, "", "A5", tip) for each in order]
    if card.stable:
        head.append(_achterbahn(kit, Icon("stable biosphere", rule="A1b")))
        said += ["The biosphere is stable."] * (not kit.tooth_and_claw)
    if card.craton:
        tip = "This turn's craters and drift strike this craton."
        head.append(Icon(_craton(kit, card.craton), glyph="crater", tip=tip, rule="A1d"))
        said.append(f"Craters and drift strike {head[-1].name}.")
    notes = {"": "", "dim": " (ignored)", "current": " <- now"}
    said += [", ".join(part.name for part in row.parts) + notes[row.look] for row in rows]
    return Card(
        capital(name),
        (Group(parts=tuple(head), layout="band", colour=DECK[card.deck]), *rows),
        id=f"card:{name}",
        tip=card.note,
        rule="glossary:event",
        source=provenance(card.sources, _COLUMNS),
        colour=DECK[card.deck],
        corner=card.deck,
        words="\n  ".join(said),
    )
