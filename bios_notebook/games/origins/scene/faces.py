"""How cards and their icons are printed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ....core.drawing.props import edge_of, joined, provenance
from ....core.drawing.scene import Card, Group, Icon, Text, Thing
from ....core.sentences import capital, listed
from .. import cards, notation
from ..kit import Kit
from ..terms import EPOCHS, TRACKS, spoken
from .style import CHALLENGE, DISCIPLINE, EUREKA

_UNUSED = "This game does not use this icon."
_COLUMNS = {"event1": "first event", "event2": "second event"}


def icon(kit: Kit, printed: notation.Icon, row: str = "") -> Icon:
    limit = str(printed).removeprefix(printed.verb).strip()
    tip = f"One Stage up, as far as Stage {limit}." if printed.verb in TRACKS and limit else ""
    used = kit.uses(printed, row)
    return Icon(
        f"{spoken(printed.verb)} {limit}".strip(),
        glyph=printed.verb,
        brief=limit,
        rule=printed.rule,
        tip=tip if used else _UNUSED if kit.advanced else "Only the advanced game uses this icon.",
        look="" if used else "dim",
    )


@lru_cache(maxsize=1024)
def activities(kit: Kit, row: str, discipline: str, live: bool = False) -> tuple[Thing, ...]:
    """A row's options. Only the row that is `live` for the acting seat gives them ids."""
    options = []
    for each in kit.printed_row(row, discipline):
        option = icon(kit, each.action, row)
        if each.consequent:
            then = icon(kit, each.consequent)
            option = replace(option, parts=(Text("\u203a", rule="F0d"), then))
        if live:
            option = replace(option, id=f"activity:{row}:{each.action}")
        options.append(option)
    return joined(options, "/")


def _eureka(kit: Kit, card: cards.Card) -> tuple[Thing, ...]:
    return joined((icon(kit, each) for each in card.eureka), "+")


def _side(kit: Kit, card: cards.Card, discipline: str) -> Group:
    # The basic game never keeps an Idea, so its sides are only for show.
    idle = card.deck != cards.CHALLENGE and not kit.advanced
    return Group(
        capital(discipline),
        activities(kit, card.name, discipline),
        layout="band",
        colour=DISCIPLINE[discipline],
        glyph=discipline,
        rule="glossary:orientation",
        tip="Only the advanced game keeps an Idea and uses its sides." if idle else "",
        look="dim" if idle else "",
    )


def _requirement(kit: Kit, card: cards.Card) -> Iterator[Text]:
    if card.requirements:
        yield Text(
            f"Needs {listed(card.requirements, 'or')}",
            rule="E2f" if card.deck == cards.CHALLENGE else "J2b",
            tip="" if kit.advanced else "The basic game ignores requirements.",
            look="" if kit.advanced else "dim",
        )


def _marks(card: cards.Card) -> Iterator[Icon]:
    if card.religious:
        yield Icon("religious", glyph="prayer", rule="E2b")
    if card.dissent:
        yield Icon("Dissent", glyph="dissent", rule="glossary:dissent")


@lru_cache(maxsize=512)
def full(kit: Kit, name: str) -> Card:
    card = kit.cards[name]
    challenge = card.deck == cards.CHALLENGE
    events = tuple(Icon(str(each), glyph=each.kind, rule=each.rule) for each in card.events)
    small_print = (*_marks(card), *_requirement(kit, card))
    parts = (
        Group("Events", events, layout="band", colour=CHALLENGE, rule="E1"),
        Group("Eureka", _eureka(kit, card), layout="band", colour=EUREKA, rule="glossary:eureka"),
        *(_side(kit, card, discipline) for discipline in card.sides),
        Group(parts=small_print),
    )
    return Card(
        capital(name),
        tuple(part for part in parts if part.parts),
        id=f"card:{name}",
        tip=card.note,
        rule="B2a" if challenge else "B2b",
        source=provenance(card.sources, _COLUMNS),
        colour=CHALLENGE if challenge else DISCIPLINE[card.deck],
        corner=EPOCHS[card.epoch],
    )


@lru_cache(maxsize=512)
def small(kit: Kit, name: str) -> Card:
    """An Idea in the Market: its Eureka in words, and its sides as bare icons."""
    card, whole = kit.cards[name], full(kit, name)
    sides = tuple(replace(_side(kit, card, each), name="") for each in card.sides)
    needs = tuple(replace(each, name="REQ", tip=each.name) for each in _requirement(kit, card))
    parts = (Group(parts=_eureka(kit, card)), Group(parts=(*sides, *needs), terse=True))
    return replace(whole, size="small", parts=parts, face=whole.parts)


@lru_cache(maxsize=512)
def edge(kit: Kit, name: str) -> Card:
    return edge_of(full(kit, name))
