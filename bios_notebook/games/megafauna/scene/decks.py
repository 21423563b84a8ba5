"""The cards that belong to nobody: the Display, the events and the tools."""

from collections.abc import Iterable, Iterator

from ....core.drawing.scene import Card, Group, Panel, Text, Thing
from ....core.sentences import capital, counted
from ..kit import Kit
from ..rules import readings
from ..state import State
from ..terms import ERAS, ET, ROWS, SLOTS, TURNS_IN_AN_ERA
from . import faces
from .style import DECK
from .tableau import tool_card

_GAP = Card("Gap", size="tile", look="dim", rule="E1e")


def _price(kit: Kit, state: State, slot: int) -> Group:
    plain, one, more = (costs[slot] for costs in kit.costs)
    tip = f"It costs {one} with one Emotion of the card's colour, and {more} with two."
    words = f"Costs {plain}" if plain else "Free"
    top, source = slot == SLOTS - 1, kit.tables["costs"]["source"]
    ours = "stand-in" if top else "ruling" if slot == SLOTS - 2 else "printed"
    left = " and ".join(str(len(state.piles[row])) for row in ROWS)
    return Group(
        words,
        (Text("deck top", tip=f"Under these two lie {left} cards.", rule="C1o"),) * top,
        layout="band",
        share=1,
        tip=tip if plain else "",
        rule="E1a",
        source=source if "yours" in source else ours,
    )


def _row_in_words(kit: Kit, row: str, cards: Iterable[str | None], prices: Group) -> str:
    lines = (
        f"{price.name}. {faces.mutation(kit, card).words if card else 'A gap.'}"
        for price, card in zip(prices.parts, cards, strict=False)
    )
    return "\n  ".join([f"The {row} row", *lines])


def display(kit: Kit, state: State) -> Panel:
    costs = tuple(_price(kit, state, slot) for slot in range(SLOTS))
    prices = Group(parts=costs, layout="line", words="")
    rows = (
        Group(
            parts=tuple(faces.on_display(kit, card) if card else _GAP for card in cards),
            layout="line",
            share=1,
            tip=f"The {row} row.",
            rule="glossary:display",
            words=_row_in_words(kit, row, cards, prices),
        )
        for row, cards in state.display.items()
    )
    return Panel("Mutations", (prices, *rows), id="display", glyph="mutation", rule="E1")


def turn_of(kit: Kit, state: State) -> str:
    last = kit.last_era * TURNS_IN_AN_ERA
    return f"turn {state.turn} of {'11 to ' * (kit.last_era > 2)}{last}"


def event_cards(kit: Kit, state: State) -> Iterator[Card]:
    card, index = state.progress.event or ("", None)
    for name in filter(None, (state.event, state.biosphere)):
        yield faces.event_card(kit, name, index if name == card else None)


def _ahead(kit: Kit, state: State) -> Iterator[Thing]:
    left = -state.turn % TURNS_IN_AN_ERA
    then = "the final scoring" if state.era == kit.last_era else "the fossil awards"
    if state.era == len(ERAS):
        yield Text(f"The comet is at most {counted(left, 'card')} away.", rule="A6a")
    else:
        yield Text(f"After this turn, {left or 'no'} more before {then}.", rule="A1f")
    back = Card(ERAS[state.era], size="back", colour=DECK[ET], tip="An unseen card.", rule="C1m")
    yield Group(parts=(back,) * left, layout="line", words="")
    if not kit.tooth_and_claw:
        deck = readings.atmosphere(kit, state).deck
        yield Text(f"The next biosphere card is from the {deck} deck.", rule="A1c")
    if state.turn == 1 and "genesis-lost" not in kit.variants:
        yield Text("The first card only sets the player order.", rule="C1p")


def events(kit: Kit, state: State) -> Panel:
    columns = [Group(parts=(card,), layout="column", share=1) for card in event_cards(kit, state)]
    title = capital(turn_of(kit, state))
    columns.append(Group(title, tuple(_ahead(kit, state)), layout="box", share=1, rule="A6"))
    parts = (Group(parts=tuple(columns), layout="line"),)
    return Panel("Events", parts, id="events", glyph="comet", rule="A1")


def spare_tools(kit: Kit, state: State) -> Group:
    taken = {tool.card for species in state.species.values() for tool in species.tools}
    taken.update(card for player in state.players.values() for card in player.fossils)
    spare = tuple(tool_card(kit, card) for card in kit.tools if card not in taken)
    return Group("Tools to be had", spare or (Text("none"),), glyph="tool", rule="J7")
