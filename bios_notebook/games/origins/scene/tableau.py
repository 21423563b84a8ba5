"""One player's brain, pool and three Columns."""

from dataclasses import replace

from ....core.drawing.scene import Card, Group, Icon, Look, Panel, Text, Thing
from ....core.sentences import capital, counted
from ..kit import Kit
from ..rules.routes import limit
from ..state import Player, State
from ..terms import CROWN, DISCIPLINES, DOMAINS, LOWER_ROW, UPPER_ROW, spoken
from . import faces
from .style import DISCIPLINE, PAINT, PLACARD, piece

_NEXT_DOMAIN = {
    "emotions": ("encephalize", "G9a"),
    "vocabulary": ("abstraction", "G9b"),
    "free_will": ("specialize", "G1"),
}


def _pawns(seat: str, title: str, count: int, rule: str, name: str) -> Group:
    pawns = (piece("pawn", seat, "pawn", rule),) * count
    return Group(
        f"{title} {count}",
        (Group(parts=pawns),),
        id=f"domain:{seat}:{name}",
        layout="box",
        share=1,
        rule=rule,
    )


def _brain(state: State, player: Player) -> Group:
    seat = player.colour
    parts: list[Thing] = []
    for domain in DOMAINS:
        rule = "glossary:free-will" if domain == "free_will" else "D1f"
        verb, section = _NEXT_DOMAIN[domain]
        parts.append(_pawns(seat, capital(spoken(domain)), getattr(player, domain), rule, domain))
        arrow = Icon(verb, glyph=verb, brief="\u2192", rule=section)
        parts.append(Group(parts=(arrow,), terse=True))
    parts.append(_pawns(seat, "Elders", len(state.elders_of(player)), "glossary:elder", "elders"))
    parts.append(_pawns(seat, "Mysticism", player.mysticism, "glossary:mysticism", "mysticism"))
    return Group(parts=tuple(parts), layout="line")


def _supply(kit: Kit, state: State, player: Player) -> Group:
    parts = [
        Icon(f"{counted(player.pool, 'Migrant')} in the pool", glyph="migrant", rule="B9a"),
        Icon(f"{counted(player.cuboids, 'City|Cities')} to build", glyph="city", rule="B9c"),
        Icon(f"Diversity {player.diversity}", glyph="rainbow", rule="glossary:diversity"),
    ]
    if abroad := len(state.emissaries_of(player)):
        parts.append(Icon(counted(abroad, "Emissary|Emissaries"), glyph="pawn", rule="B4c"))
    if player.bellwethers:
        parts.append(Icon(counted(player.bellwethers, "Bellwether"), glyph="comet", rule="E3e"))
    if player.shape:
        reach, section, _ = limit(kit, player)
        parts.append(Icon(f"{player.shape} Creeples", glyph="migrant", rule="C6g"))
        parts.append(Icon(f"reach {reach}", glyph="spread", rule=section))
    species = kit.species(player.colour) + (" merfolk" if player.merfolk else "")
    return Group(capital(species), tuple(parts), layout="band", rule="B1b")


def _dissent(player: Player, name: str) -> Thing:
    if name in player.dissidents:
        return piece("migrant", player.colour, "Dissident", "glossary:dissident")
    return Icon("empty Dissent", glyph="dissent", rule="glossary:dissent")


def _row(kit: Kit, state: State, player: Player, discipline: str, row: str) -> Card:
    if row in player.ideas and discipline not in kit.cards[row].sides:
        # The Crown has just moved, and the revolution has yet to discard this Idea.
        return replace(faces.edge(kit, row), parts=(Text("obsolete", rule="D3e"),), look="dim")
    live = player.colour == state.seat and discipline == player.ruling
    options = Group(parts=faces.activities(kit, row, discipline, live))
    look: Look = "current" if live and state.progress.row == row else ""
    if row in (LOWER_ROW, UPPER_ROW):
        needed = kit.environment_needed[discipline] if row == UPPER_ROW and not kit.advanced else 0
        tip = f"Building a City from this row needs environment {needed}." if needed else ""
        return Card(
            "Upper row" if row == UPPER_ROW else "Lower row",
            (options,),
            tip=tip,
            rule="G8" if needed else "B1b",
            source=kit.tables["placard"]["source"],
            colour=PLACARD,
            look=look,
            size="strip",
        )
    visitors = state.emissaries.get(row, ())
    pieces: list[Thing] = [piece("pawn", seat, "Emissary", "B4c") for seat in visitors]
    if kit.cards[row].dissent:
        pieces.append(_dissent(player, row))
    elif row not in player.ideas:
        pieces.append(Icon("Rainbow", glyph="rainbow", rule="glossary:rainbow"))
    card = replace(faces.edge(kit, row), colour=DISCIPLINE[discipline], pieces=tuple(pieces))
    if row in player.dissidents:
        closed = (Text("shut down", rule="F0b"), options)
        return replace(card, parts=closed, look="dim", rule="F0b")
    return replace(card, parts=(options,), look=look)


def _column(kit: Kit, state: State, player: Player, discipline: str) -> Group:
    seat, rules = player.colour, discipline == player.ruling
    ideas = player.ideas[::-1] if rules else []
    rows = (*ideas, UPPER_ROW, LOWER_ROW, *player.columns[discipline])
    parts: list[Thing] = [_row(kit, state, player, discipline, row) for row in rows]
    if rules:
        crown = Group(
            "Crown",
            (_dissent(player, CROWN), Text("Play rows from the bottom up.", rule="F0a")),
            id=f"crown:{seat}",
            layout="band",
            glyph="crown",
            colour=DISCIPLINE[discipline],
            rule="glossary:crown",
        )
        parts.insert(0, crown)
    return Group(
        f"{capital(discipline)} rules" if rules else capital(discipline),
        tuple(parts),
        id=f"column:{seat}:{discipline}",
        layout="box",
        share=7 if rules else 2,
        terse=not rules,
        glyph=discipline,
        colour=DISCIPLINE[discipline],
        rule="glossary:ruling-class-column" if rules else "glossary:column",
    )


def tableau(kit: Kit, state: State, player: Player) -> Panel:
    columns = tuple(_column(kit, state, player, discipline) for discipline in DISCIPLINES)
    return Panel(
        player.colour,
        (_brain(state, player), Group(parts=columns, layout="line"), _supply(kit, state, player)),
        id=f"tableau:{player.colour}",
        glyph="migrant",
        colour=PAINT[player.colour][0],
        rule="D1e",
    )
