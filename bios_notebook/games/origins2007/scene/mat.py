"""One player's Demography: the two tracks, the Brain map, the Elder Pool and the cards."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ....core.decisions import allowed
from ....core.drawing.scene import Cell, Group, Icon, Panel, Text, Thing, Track
from ....core.sentences import capital, counted, listed
from .. import odds
from ..kit import Kit, Slot
from ..notation import PUBLIC_TYPES
from ..rules import actions, innovation, population
from ..state import Play, Player, State
from ..terms import PRODUCER, SLOTS
from . import faces
from .brain import brain_map
from .style import BAD, INNOVATION, PAINT, POPULATION, SLOT, SLOT_GLYPH, piece

_RULES = {"innovation": "7.0", "population": "11.0"}
_MENUS = {"innovation": innovation.MENU, "population": population.MENU}


@lru_cache(maxsize=512)
def _slot(seat: str, track: str, units: int, slot: Slot) -> Cell:
    tip = f"With {counted(slot.units, 'unit')} on this track: {counted(slot.number, 'action')}."
    parts: list[Thing] = []
    if track == "population":
        risk = f"A Stability Roll below {slot.threshold} brings Chaos."
        tip += f" {risk if slot.threshold else 'No Stability Roll is needed.'}"
        parts.append(Text(f"<{slot.threshold}") if slot.threshold else Icon(glyph="smiley"))
    if slot.units < units:
        parts.append(piece("cube", seat, "unit", ""))
    elif slot.units == units:
        tip += " This is the rightmost vacant slot, so it counts now."
    return Cell(
        str(slot.number),
        tuple(parts),
        tip=tip,
        rule=_RULES[track],
        source=slot.source,
        look="current" if slot.units == units else "",
    )


def _risk(kit: Kit, state: State, player: Player) -> Icon:
    if player.colour == state.seat and state.this_turn.locution:
        return Icon("Chaos is certain", glyph="chaos", colour=BAD, rule="7.1.4")
    roll = odds.stability(kit, state, player)
    if not roll:
        return Icon("no roll", glyph="smiley", tip="No Stability Roll is needed.", rule="10.0")
    modifiers = f", with {listed(roll.modifiers)}" if roll.modifiers else ""
    bad = len(roll.faces) - roll.good
    return Icon(
        f"Chaos {bad} in 6" if bad else "no risk",
        glyph="die 1",
        colour=BAD if bad else "",
        tip=f"{roll.title}{modifiers}. {roll.summary}.",
        rule="10.0",
    )


def _menu(kit: Kit, state: State, player: Player, track: str) -> Group:
    """The actions of the player's era. They have ids only while they may be chosen."""
    play = Play(state, kit, record=False)
    phases = ("innovation", "cards") if track == "innovation" else ("population",)
    live = player.colour == state.seat and state.phase in phases
    icons = (
        Icon(each.name, id=f"action:{each.name}" if live else "", glyph=each.name, rule=each.rule)
        for each in (*_MENUS[track], *[actions.DEAL] * live)
        if allowed(actions.why_not_on_menu(play, player, each))
    )
    return Group(
        parts=tuple(icons), terse=True, look="" if live and state.phase == track else "dim"
    )


def _track(kit: Kit, state: State, player: Player, track: str) -> Group:
    slots: tuple[Slot, ...] = getattr(kit, track)
    units: int = getattr(player, track)
    heading: list[Thing] = [
        *(_standing(state, player) if track == "innovation" else [_risk(kit, state, player)])
    ]
    if (state.seat, state.phase) == (player.colour, track):
        tip = "The number was read when the phase began. Changes to the track count next turn."
        heading.insert(0, Text(f"{state.progress.actions} left", tip=tip, rule=_RULES[track]))
    if not state.in_play:
        heading.append(_menu(kit, state, player, track))
    cells = tuple(_slot(player.colour, track, units, slot) for slot in reversed(slots))
    title = f"{capital(track)}: {counted(slots[units].number, 'action')}"
    tip = f"Its {counted(units, 'unit')} cover the higher numbers. Fewer units, more actions."
    head = Group(title, tuple(heading), tip=tip, rule=_RULES[track])
    words = f"  {counted(units, 'unit')} on the track."
    for count, change in ((units - 1, "fewer"), (units + 1, "more")):
        if 0 <= count < len(slots):
            words += f" With one {change}: {counted(slots[count].number, 'action')}."
    return Group(
        parts=(head, Track(parts=cells, id=f"{track}:{player.colour}", tip=tip, words=words)),
        layout="column",
        colour=INNOVATION if track == "innovation" else POPULATION,
    )


def _half(player: Player, half: str, colours: list[str]) -> Group:
    groups = []
    for colour, count in sorted(Counter(colours).items()):
        noun, rule = (half, "3.0B") if colour == player.colour else ("Guest Worker", "3.0E")
        pawns = (piece("pawn", colour, noun, rule),) * count
        groups.append(Group(parts=pawns, id=f"elder:{player.colour}:{half}:{colour}"))
    ready = half == PRODUCER
    tip = "Elders that are ready to be expended." if ready else "Expended Elders, until a reset."
    label = Text(f"{capital(half)}s", tip=tip, rule="9.3E" if ready else "9.3F")
    guests = [each for each in colours if each != player.colour]
    words = f"{label.name}: {len(colours)}" + f", with guests from {listed(guests)}" * bool(guests)
    paint = INNOVATION if ready else POPULATION
    return Group(parts=(label, *groups), layout="band", colour=paint, words=words)


def _ranks(kit: Kit, player: Player) -> Iterator[Icon]:
    for slot in SLOTS:
        rank = player.rank(kit, slot)
        gives = {
            "information": f"Hand Size is {rank + 1}, and Economic Stimulation resets {rank}",
            "culture": "Acculturation works on a lower rank",
            "administration": f"It adds {rank} to the Stability Roll",
        }
        yield Icon(
            f"{capital(slot)} {rank}",
            glyph=SLOT_GLYPH[slot],
            brief=str(rank),
            colour=SLOT[slot],
            tip=f"The rank of the best face-up card of this type. {gives[slot]}.",
            rule=PUBLIC_TYPES[slot],
        )


def _standing(state: State, player: Player) -> Iterator[Icon]:
    if player.master:
        yield Icon(f"enslaved by {player.master}", glyph="enslave", colour=BAD, rule="14.2")
    if slaves := [each.colour for each in state.slaves_of(player)]:
        yield Icon(f"master of {listed(slaves)}", glyph="enslave", rule="14.2")
    if player.promised:
        yield Icon(f"promised aid to {listed(player.promised)}", glyph="deal", rule="14.1C")
    if player.oil_rights:
        yield Icon(f"oil rights to {listed(player.oil_rights)}", glyph="oil", rule="14.1B")


def _pool(kit: Kit, state: State, player: Player) -> Group:
    cities = len(state.metropolises_of(player))
    pool = Group(
        f"Elders: {player.elders}, limit {cities + 1}",
        tuple(_half(player, half, colours) for half, colours in player.pool.items()),
        layout="box",
        share=1,
        tip=f"It can grow to one more than its {counted(cities, 'Metropolis|Metropolises')}.",
        rule="3.0B",
    )
    ranks = Group(parts=tuple(_ranks(kit, player)), terse=True)
    return Group(parts=(pool, ranks), layout="column", share=3)


def _hand(kit: Kit, state: State, player: Player) -> Group:
    # Two rows of faces fit, and only one column while the spotlight narrows the mat.
    room = 1 if state.in_play or state.progress.roll else 4
    crowded = sum(not faces.is_back(name) for name in player.hand) > room
    face = faces.named if crowded else faces.small
    cards = tuple(
        faces.back(kit.era_of[name])
        if faces.is_back(name)
        else face(kit, name, faces.unmet(kit, player, name))
        for name in player.hand
    )
    size = player.hand_size(kit)
    return Group(
        f"Hand: {len(cards)}, may keep {size}",
        (Group(parts=cards or (Text("empty"),)),),
        id=f"hand:{player.colour}",
        layout="box",
        share=1,
        tip=f"At most {counted(size, 'card')} may be left when the cards phase ends.",
        rule="9.0",
    )


def _discards(kit: Kit, player: Player) -> Group:
    *buried, top = player.discards or [""]
    known = [name for name in reversed(buried) if not faces.is_back(name)]
    under = f"Under the top card: {listed(known)}." if known else ""
    return Group(
        f"Discards: {len(player.discards)}",
        (faces.edge(kit, top),) if top else (),
        id=f"discards:{player.colour}",
        layout="band",
        tip=f"Rivals may ransack the top card. {under}".strip(),
        rule="9.1",
    )


def mat(kit: Kit, state: State, player: Player) -> Panel:
    held = (_hand(kit, state, player), _discards(kit, player))
    cards = Group(parts=held, layout="column", share=7)
    brain = brain_map(kit, player, live=player.colour == state.seat)
    parts = (
        *(_track(kit, state, player, track) for track in _RULES),
        Group(parts=(brain, _pool(kit, state, player), cards), layout="line", share=1),
    )
    return Panel(
        player.colour,
        parts,
        id=f"mat:{player.colour}",
        glyph="cube",
        colour=PAINT[player.colour].colour,
        rule="glossary:demography",
    )
