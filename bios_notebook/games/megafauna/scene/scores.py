"""Where everyone stands: populations, fossils and victory points."""

from collections.abc import Iterator

from ....core.drawing.scene import Group, Icon, Panel, Text, Thing
from ....core.sentences import counted, listed
from ..kit import Kit
from ..rules.tally import tally, victory_rule
from ..state import State
from .decks import spare_tools
from .style import PAINT, PLACARD

# In the order of a Tally.
_SOURCES = (
    ("Fossils", "fossil", "A7a"),
    ("Creeples", "archetype", "A7b"),
    ("Tableau", "cards", "A7c"),
    ("Hosts", "mutualism", "A7d"),
    ("Emotions", "emotion", "A7e"),
)


def _cell(*things: Thing) -> Group:
    return Group(parts=things, share=1)


def _fossils(state: State, colour: str) -> str:
    player = state.players[colour]
    tokens = [counted(player.fossil_tokens, "token")] * bool(player.fossil_tokens)
    return f"{colour}'s Fossil Record holds {listed([*tokens, *player.fossils])}."


def _row(kit: Kit, state: State, colour: str) -> Group:
    points = tally(state, colour)
    cells = [
        Icon(str(each), id=f"fossils:{colour}", tip=_fossils(state, colour), rule=rule)
        if rule == "A7a"
        else Icon(str(each), tip=f"{colour}: {name.lower()}.", rule=rule)
        for each, (name, _, rule) in zip(points, _SOURCES, strict=True)
    ]
    shares = (f"{name} {each}" for each, (name, _, _) in zip(points, _SOURCES, strict=True))
    leads = points.total == max(tally(state, seat).total for seat in kit.seats)
    return Group(
        parts=(
            _cell(PAINT[colour].piece("archetype", colour, "", "A7"), Icon(colour)),
            *map(_cell, cells),
            _cell(Group(f"{points.total} VP", rule="A7")),
        ),
        layout="band",
        colour=PLACARD,
        look="current" if leads else "",
        words=f"{colour}: {points.total} VP ({', '.join(shares)})",
    )


def _goal(kit: Kit) -> Text:
    text = (
        "The most VP wins. As an earlier Era ends, you get a fossil for each rival you outnumber."
    )
    if kit.solitaire:
        needed = kit.tables["solitaire"]["decisive_win"]
        text = f"Survive, and keep a sea. With {needed} VP the win is decisive."
    elif kit.alien:
        text = "The most VP wins, but only if a sea is left."
    return Text(text, rule=victory_rule(kit))


def score_sheet(kit: Kit, state: State) -> Panel:
    titles = (_cell(Icon(name, glyph=glyph, rule=rule)) for name, glyph, rule in _SOURCES)
    head = Group(parts=(_cell(), *titles, _cell(Icon("Total", rule="A7"))), layout="band", words="")
    rows = Group(parts=(head, *(_row(kit, state, seat) for seat in kit.seats)), layout="column")
    parts = (rows, _goal(kit), spare_tools(kit, state))
    return Panel("Scores", parts, id="scores", glyph="chit", rule="A7")


def _badges(kit: Kit, state: State, colour: str) -> Iterator[Icon]:
    if state.medea == colour:
        yield Icon("holds Medea", glyph="medea", rule="E8")
    living = state.living(colour)
    yield Icon(counted(living, "Creeple"), glyph="archetype", brief=str(living), rule="I4a")
    if colour in kit.seats:
        fossils, total = state.players[colour].fossil_record, tally(state, colour).total
        tip = _fossils(state, colour)
        yield Icon(
            counted(fossils, "fossil"), glyph="fossil", brief=str(fossils), tip=tip, rule="A7a"
        )
        yield Icon(f"{total} VP", glyph="chit", brief=str(total), rule="A7", look="current")


def standing(kit: Kit, state: State, colour: str) -> Group:
    """A colour's running scores, which stay in view."""
    shapes = [species.shape for species in state.species_of(colour)]
    return Group(
        colour,
        (PAINT[colour].piece("archetype", colour, "", "A7"), *_badges(kit, state, colour)),
        id=f"seat:{colour}",
        tip=f"Species: {listed(shapes)}." if shapes else "No living Species.",
        rule="A7",
        layout="band",
        terse=True,
        look="current" if colour == state.seat and state.phase in ("actions", "dispersal") else "",
    )
