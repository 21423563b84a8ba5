"""The cards that belong to nobody: the Market, the decks, the Lore and the card in hand."""

from dataclasses import replace

from ....core.decisions import Ask
from ....core.drawing.atlas import SIDE
from ....core.drawing.scene import Card, Group, Icon, Panel, Sketch, Text, Thing
from ....core.sentences import capital, counted
from .. import cards
from ..board import Face
from ..kit import Kit
from ..state import State
from ..terms import DISCIPLINES, EPOCHS, LAST_EPOCH, MARKET_ROWS
from . import faces
from .cratons import craton_sketch
from .ground import chit_drawing, hex_text
from .style import CHALLENGE, COMET, DISCIPLINE, PLACARD, piece

_COMET_SCORES = {1: "Mysticism", 2: "Urbanization", 3: "Diversity"}


def _with_elders(state: State, card: Card, name: str) -> Card:
    elders = state.elders.get(name, ())
    pawns = tuple(piece("pawn", seat, "Elder", "glossary:elder") for seat in elders)
    return replace(card, pieces=pawns) if pawns else card


def _row(kit: Kit, state: State, number: int) -> Group:
    needed = f"An Idea in this row needs {counted(number, 'Elder')} on it to be invented."
    parts: list[Thing] = [Icon(str(number), glyph="pawn", tip=needed, rule="G2a")]
    for discipline in DISCIPLINES:
        name = state.market[discipline][number - 1]
        gap = Card("Gap", size="small", look="dim", rule="glossary:gap")
        parts.append(_with_elders(state, faces.small(kit, name), name) if name else gap)
    return Group(parts=tuple(parts), layout="line", share=1)


def market(kit: Kit, state: State) -> Panel:
    decks = tuple(
        Group(
            capital(name),
            (Text(f"{len(state.piles.get(cards.pile(name, state.epoch), ()))} to draw"),),
            layout="band",
            share=1,
            glyph=name,
            colour=DISCIPLINE[name],
            rule="H2",
        )
        for name in DISCIPLINES
    )
    head = Group(parts=(Icon("Row", rule="glossary:market-row"), *decks), layout="line")
    rows = (_row(kit, state, number) for number in range(MARKET_ROWS, 0, -1))
    return Panel("Market", (head, *rows), id="market", glyph="invent", rule="D1a")


def distance(state: State) -> str:
    comet = f"Comet {EPOCHS[state.epoch]}"
    if state.challenges_left:
        return f"{counted(state.challenges_left, 'card')} to {comet}"
    if state.countdown:
        return f"{counted(state.countdown, 'turn')} left"
    return f"{comet} on top"


def _epoch(kit: Kit, state: State, epoch: int) -> Group:
    now = epoch == state.epoch
    left = state.challenges_left if now else kit.challenges[epoch - 1] * (epoch > state.epoch)
    numeral, last = EPOCHS[epoch], epoch == LAST_EPOCH
    does = "ends the game" if last else f"scores {_COMET_SCORES[epoch]}"
    back = Card(numeral, size="back", colour=CHALLENGE, tip="An unseen card.", rule="B2a")
    comet = Card(
        numeral,
        size="back",
        glyph="comet",
        colour=COMET,
        tip=f"Comet {numeral} {does}.",
        rule="I" if last else "E3",
    )
    pile = (comet, *(back,) * left) if epoch >= state.epoch else (Text("played"),)
    return Group(
        f"Epoch {EPOCHS[epoch]}",
        (Group(parts=pile, layout="line"), Text(f"Its Comet {does}.", rule=comet.rule)),
        layout="box",
        share=1,
        rule="glossary:epoch",
        look="current" if now else "dim" if epoch < state.epoch else "",
    )


def _pile(kit: Kit, title: str, names: tuple[str, ...], rule: str) -> Group:
    top_first = tuple(faces.edge(kit, name) for name in reversed(names))
    return Group(title, (Group(parts=top_first or (Text("empty"),)),), layout="box", rule=rule)


def decks(kit: Kit, state: State) -> Panel:
    epochs = Group(parts=tuple(_epoch(kit, state, epoch) for epoch in EPOCHS), layout="line")
    title = f"Challenge deck: {distance(state)}"
    parts = [
        Group(title, (epochs,), id="deck:challenge", layout="box", glyph="cards", rule="C2g"),
        _pile(kit, "Lore Deck, top card first", state.lore, "glossary:lore-deck"),
    ]
    return Panel("Decks", tuple(parts), id="decks", glyph="cards", rule="C2g")


def spotlight(kit: Kit, state: State, ask: Ask | None) -> tuple[Thing, ...]:
    if ask and ask.topic in ("cover", "turn"):
        chit = hex_chit(kit.faces[str(ask.facts["face"])])
        return chit, Text(chit.tip)
    if ask and ask.topic == "craton":
        return craton_sketch(str(ask.facts["name"])), Text("Pick the Hex for its centre.")
    if not state.in_hand:
        return ()
    card = _with_elders(state, faces.full(kit, state.in_hand), state.in_hand)
    bidder, bid = state.progress.bidder, state.progress.bid
    if not bidder:
        return (card,)
    standing = (piece("pawn", bidder, "", "E2a"), Text(f"{bidder} bids {bid}"))
    return Group("Auction", standing, layout="band", look="current", rule="E2a"), card


def hex_chit(face: Face, turn: int = 0) -> Sketch:
    return Sketch(
        face.hex.name,
        id=f"face:{face.hex.name}",
        tip=hex_text(face.hex) + (f" {face.start[0]} starts here." if face.start else ""),
        rule="B8d",
        source=face.hex.source,
        size=SIDE * 2.8,
        drawing=chit_drawing(face, turn),
    )


def hex_chits(kit: Kit, state: State) -> Panel:
    """Each chit not yet laid, with its two faces side by side."""
    laid = {kit.faces[tile.face].chit for tile in state.board.tiles}
    pairs: dict[int, list[Sketch]] = {}
    for face in kit.faces.values():
        if face.chit not in laid:
            pairs.setdefault(face.chit, []).append(hex_chit(face))
    chits = tuple(
        Group(parts=tuple(pair), layout="band", colour=PLACARD) for pair in pairs.values()
    )
    return Panel("Hex chits", (Group(parts=chits),), id="hex-chits", glyph="ring", rule="B8d")
