"""How cards and their icons are printed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from ....core.drawing.props import edge_of, provenance
from ....core.drawing.scene import Card, Group, Icon, Text, Thing
from ....core.sentences import capital, listed
from .. import cards, notation
from ..kit import Kit
from ..notation import ACTIONS, ERAS, PUBLIC_TYPES, TRACKS, Requirement
from ..state import Player
from ..terms import BACKS
from .style import BAD, ERA, LAVENDER, PLAIN, SLOT, SLOT_GLYPH

_COLUMNS = {"left": "left side", "right": "right side", "black": "black squares"}
_DOES = {
    "animal": "Expend an Elder to roll for an animal",
    "crop": "Expend an Elder to roll for a plant",
    "resource": "Expend an Elder to roll for a resource",
    "elder gain": "A unit leaves the Innovation track to become a producer Elder",
    "elder reset": "A consumer becomes a producer again, or a Public card turns face-up",
    "elder loss": "An Elder is Lost. This is compulsory",
    "fecundity decrease": "A unit moves from the Innovation track to the Population track",
    "barbarian raid": "A Neighbor gives up an Elder or a Public card",
    "utopia": "Lowers this turn's Stability Roll",
    "discovery": "Draw another card",
}


def is_back(name: str) -> bool:
    return name in BACKS.values()


def icon(printed: notation.Icon, times: int = 1) -> Icon:
    many = f"\u00d7{times}" if times > 1 else ""
    if printed.kind in TRACKS:
        tip = f"One stage of {capital(printed.kind)}, but not past stage {printed.bound}."
        name, brief = f"{capital(printed.kind)} up to {printed.bound}", str(printed.bound)
    elif printed.instinct:
        tip = f"Uncovers the {printed.instinct} instinct. This is compulsory."
        name, brief = str(printed), ""
    else:
        brief = f"{printed.modifier:+}" if printed.modifier else ""
        name, tip = str(printed), _DOES[printed.kind] + (f", at {brief}." if brief else ".")
    return Icon(
        f"{name} {many}".strip(),
        (Icon(glyph=printed.instinct),) if printed.instinct else (),
        glyph=printed.kind,
        brief=brief + many,
        tip=tip,
        rule=printed.rule,
        colour=BAD if printed.kind == "elder loss" else "",
    )


def _icons(printed: Iterable[notation.Icon], live: bool = False) -> Iterator[Icon]:
    """Only the icons that are `live` have ids, since many cards share them."""
    for each, times in Counter(printed).items():
        yield replace(icon(each, times), id=f"icon:{each}" if live else "")


def _meets(kit: Kit, player: Player, needed: Requirement) -> bool:
    if needed.kind in TRACKS:
        return player.stages[needed.kind] >= needed.stage
    return player.has_instinct(kit, needed.kind)


def unmet(kit: Kit, player: Player, name: str) -> tuple[Requirement, ...]:
    return tuple(each for each in kit.cards[name].requirements if not _meets(kit, player, each))


def _requirements(card: cards.Card, lacked: tuple[Requirement, ...]) -> Iterator[Group]:
    needs = [
        Icon(
            f"{'lacks' if each in lacked else 'needs'} {each}",
            glyph=each.kind,
            brief=str(each.stage or "") + "\u2717" * (each in lacked),
            tip=f"The left side needs {each}{', which its holder lacks' * (each in lacked)}.",
            rule="9.3A",
            colour=BAD if each in lacked else "",
        )
        for each in card.requirements
    ]
    if needs:
        yield Group(parts=tuple(needs), layout="band", colour=LAVENDER, rule="9.3A")


def _sides(card: cards.Card, lacked: tuple[Requirement, ...], playing: str | None) -> Group:
    """`playing` is None for a card at rest, and otherwise the side chosen so far, or ""."""
    sides = []
    for side, printed in (("left", card.left), ("right", card.right)):
        needs = _requirements(card, lacked) if side == "left" else ()
        sides.append(
            Group(
                f"{capital(side)} side",
                (*needs, *_icons(printed, live=playing == side)),
                id="" if playing is None else f"side:{side}",
                layout="box",
                share=1,
                rule="9.3",
                look="dim" if playing and playing != side else "",
            )
        )
    return Group(parts=tuple(sides), layout="line")


def _eye(card: cards.Card) -> Iterator[Icon]:
    if card.eye:
        tip = "While this card tops its pile, its owner may ransack and bid in any era."
        yield Icon("Cultural Diffusion", glyph="eye", tip=tip, rule="9.3I")


def rank(card: cards.Card) -> Icon:
    return Icon(
        f"{capital(card.type)} {card.rank}",
        glyph=SLOT_GLYPH[card.type],
        brief=str(card.rank),
        colour=SLOT[card.type],
        rule=PUBLIC_TYPES[card.type],
    )


def _public_parts(card: cards.Card) -> Iterator[Thing]:
    yield Group(parts=(rank(card),), layout="band", colour=SLOT[card.type])
    order = Text(" \u203a ".join(card.order), tip="The earlier letter wins a tie.", rule="9.2B")
    yield Group("Tied bids", (order,), layout="band", colour=PLAIN, rule="9.2B")
    if card.black:
        tip = f"In Era IV, {listed(card.black, 'or')} loses this card on winning it."
        yield Icon(f"black square: {listed(card.black)}", glyph="cube", tip=tip, rule="9.2C")
    yield from _icons(card.icons)
    for action in card.facilitates:
        tip = f"While this card is face-up, its holder may use {action.title()} in any era."
        yield Icon(f"facilitates {action.title()}", glyph=action, tip=tip, rule=ACTIONS[action])
    for each in card.catastrophes:
        tip = "It strikes once, when the card is drawn from its deck."
        told = str(replace(each, name="") if each.name == each.hex else each)
        yield Icon(told, glyph=each.kind, colour=BAD, tip=tip, rule=each.rule)


@lru_cache(maxsize=512)
def full(
    kit: Kit, name: str, lacked: tuple[Requirement, ...] = (), playing: str | None = None
) -> Card:
    card = kit.cards[name]
    parts = _public_parts(card) if card.public else (_sides(card, lacked, playing), *_eye(card))
    return Card(
        name,
        (Group(parts=tuple(parts), layout="column"),),
        id=f"card:{name}",
        tip=card.note,
        rule="9.2" if card.public else "9.3",
        source=provenance(card.sources, _COLUMNS),
        colour=SLOT[card.type] if card.public else ERA[card.era],
        corner=ERAS[card.era],
    )


@lru_cache(maxsize=512)
def small(kit: Kit, name: str, lacked: tuple[Requirement, ...]) -> Card:
    """A card in a hand, with bare icons."""
    card, whole = kit.cards[name], full(kit, name, lacked)
    if card.public:
        halves = [Group(parts=(rank(card), *_icons(card.icons)))]
    else:
        left = (*_requirements(card, lacked), Group(parts=(Icon("left:"), *_icons(card.left))))
        right = (Group(parts=(Icon("right:"), *_icons(card.right))), *_eye(card))
        halves = [Group(parts=half, layout="column") for half in (left, right)]
    icons = Group(parts=tuple(halves), layout="line", terse=True)
    words = None if card.public else f"{name}. {_sides_in_words(card, lacked)}"
    return replace(whole, size="small", parts=(_mute(icons),), face=whole.parts, words=words)


def named(kit: Kit, name: str, lacked: tuple[Requirement, ...]) -> Card:
    """A card in a crowded hand: its name alone, with its face on hover."""
    return replace(edge_of(full(kit, name, lacked)), words=small(kit, name, lacked).words)


def _sides_in_words(card: cards.Card, lacked: tuple[Requirement, ...]) -> str:
    needs = [icon.name for band in _requirements(card, lacked) for icon in band.parts]
    left = f"Left ({', '.join(needs)})" if needs else "Left"
    sides = f"{left}: {side_in_words(card.left)}. Right: {side_in_words(card.right)}."
    return sides + "".join(f" {icon.name}." for icon in _eye(card))


def _mute(thing: Thing) -> Thing:
    """With no tips of their own, icons leave the pointer to their card and its whole face."""
    return replace(thing, tip="", rule="", parts=tuple(map(_mute, thing.parts)))


@lru_cache(maxsize=512)
def edge(kit: Kit, name: str) -> Card:
    """The card's name in a pile, with its rank or its eye."""
    card = kit.cards[name]
    if card.public:
        return replace(edge_of(full(kit, name)), pieces=(Text(str(card.rank)),))
    return replace(edge_of(full(kit, name)), pieces=tuple(_eye(card)))


def back(era: int) -> Card:
    tip = f"An unseen card of Era {ERAS[era]}."
    return Card(ERAS[era], size="back", colour=ERA[era], tip=tip, rule="2.0", words=tip)


def side_in_words(printed: Iterable[notation.Icon]) -> str:
    rolls = ("animal", "crop", "resource")
    return listed(["roll for " * (each.glyph in rolls) + each.name for each in _icons(printed)])


def in_words(kit: Kit, player: Player, name: str) -> str:
    """What a card offers this player."""
    card = kit.cards[name]
    if card.public:
        more = [*map(str, card.icons), *(f"the action {each.title()}" for each in card.facilitates)]
        return f"A Public card: {listed([rank(card).name, *more])}."
    right = side_in_words(card.right)
    if lacked := unmet(kit, player, name):
        return f"Right: {right}. The left side needs {listed(lacked)}."
    return f"Left: {side_in_words(card.left)}. Right: {right}."
