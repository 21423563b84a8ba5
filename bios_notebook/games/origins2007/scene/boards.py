"""What lies beside the map for everybody: Infrastructure, the decks and the Climate cards."""

from collections.abc import Iterator
from dataclasses import replace

from ....core.drawing.scene import Card, Cell, Group, Icon, Panel, Text, Thing, Track
from ....core.sentences import capital, counted, listed
from ..kit import Kit
from ..notation import ERAS
from ..state import State
from ..terms import DESERT, ICE_AGE, JUNGLE, TROPICAL_AGE
from . import faces
from .style import piece

_TRACKS = {
    "footprint": ("#4d7f35", "3.0D", "How many Map Units a hex can feed, and a city's defence."),
    "metallurgy": ("#5d6672", "21.0C", "The higher stage wins attacks, and helps in sieges."),
    "maritime": ("#2472b8", "21.0D", "Opens straits and seas."),
    "energy": ("#b5760a", "21.0A", "Opens golden ages, and most crops and resources."),
    "immunology": ("#a8386a", "21.0E", "Keeps disease away, and opens harsh lands."),
}
# For each face of a Climate card: its colour, its icon and what it does.
_CLIMATES = {
    "Savanna": ("#8a7a1e", "discovery", "Yellow is habitable."),
    DESERT: ("#b4650f", "desert", "Yellow is uninhabitable."),
    "Parkland": ("#5c8438", "triangle", "Green is habitable."),
    JUNGLE: ("#1f6b38", "jungle", "Green is uninhabitable."),
    ICE_AGE: ("#3d7ea3", "ice", "White is ice. Shelves are dry."),
    TROPICAL_AGE: ("#b0452a", "warming", "White is tundra. Shelves flood."),
}
_MOST_BACKS = 3


def _stage(kit: Kit, state: State, track: str, stage: int) -> Cell:
    if stage < kit.tracks[track].start:
        return Cell(look="dim")
    here = (seat for seat, player in state.players.items() if player.stages[track] == stage)
    parts: list[Thing] = [piece("cube", seat, "marker", "3.0F") for seat in here]
    tips, rule, source = [f"{capital(track)} {stage}."], _TRACKS[track][1], ""
    for name, ability in kit.abilities.items():
        if (ability.track, ability.stage) == (track, stage):
            tips.append(f"{capital(name)}: {ability.gives}")
            parts.append(Text(name))
            rule, source = ability.rule, ability.source
    for era, energy in kit.golden_energy.items():
        if (track, stage) == ("energy", energy) and era in kit.eras:
            tips.append(f"It opens the Era {ERAS[era]} Golden Age.")
            named = any(isinstance(part, Text) for part in parts)
            parts += [] if named else [Text("golden age")]
            parts.append(Icon(glyph="golden age", tip=tips[-1], rule="7.2.5"))
    return Cell(str(stage), tuple(parts), tip=" ".join(tips), rule=rule, source=source)


def _in_words(kit: Kit, state: State, track: str) -> str:
    seats = [f"{seat} at {player.stages[track]}" for seat, player in state.players.items()]
    opens = [f"{name} at {a.stage}" for name, a in kit.abilities.items() if a.track == track]
    title = f"{capital(track)}, of {kit.tracks[track].top}: {listed(seats)}."
    return f"{title} It opens {listed(opens)}." if opens else title


def infrastructure(kit: Kit, state: State) -> Panel:
    tracks = tuple(
        Track(
            capital(name),
            tuple(_stage(kit, state, name, stage) for stage in range(kit.tracks[name].top + 1)),
            id=f"track:{name}",
            tip=tip,
            rule=rule,
            source=f"{kit.tracks[name].source}: its length",
            glyph=name,
            colour=colour,
            words=_in_words(kit, state, name),
        )
        for name, (colour, rule, tip) in _TRACKS.items()
    )
    return Panel("Infrastructure", tracks, id="infrastructure", glyph="energy", rule="3.0F")


def _pile(title: str, thing: str, era: int, count: int, rule: str) -> Group:
    backs = Group(parts=(faces.back(era),) * min(count, _MOST_BACKS), layout="line")
    parts = (backs, Text(counted(count, "card"))) if count else (Text("empty"),)
    box = Group(title, parts, id=thing, layout="box", share=1, glyph="cards", rule=rule)
    return replace(box, words=f"{title}: {parts[-1].name}")


def _piles(kit: Kit, state: State) -> Iterator[Group]:
    for era in kit.eras:
        numeral, count = ERAS[era], len(state.decks.get(era, ()))
        yield _pile(f"Era {numeral}", f"deck:{numeral}", era, count, "5.0.8")
        if kit.solitaire:
            count = len(state.piles.get(era, ()))
            yield _pile(f"Public {numeral}", f"pile:{numeral}", era, count, "20.0.1")


def _climate(kit: Kit, name: str, face: str) -> Group:
    printed = kit.climate[name]
    colour, glyph, does = _CLIMATES[face]
    other = next(each for each in printed.faces if each != face)
    flips = f"A climate roll of {listed(printed.rolls, 'or')} turns it to {other}."
    dice = tuple(Icon(str(die), glyph=f"die {die}") for die in printed.rolls)
    card = Card(
        face,
        (Icon(does, glyph=glyph), Group(parts=(*dice, Text(f"to {other}")), terse=True)),
        id=f"climate:{name}",
        tip=f"The {name} card. {does} {flips}",
        rule="8.2",
        source=printed.source,
        colour=colour,
        size="small",
        words=f"{face}: {does} {flips}",
    )
    return Group(parts=(card,), layout="line", share=1)


def decks(kit: Kit, state: State) -> Panel:
    climates = tuple(map(_climate, [kit] * len(kit.climate), kit.climate, state.climate))
    parts = [
        Group(parts=tuple(_piles(kit, state)), layout="line"),
        Group(parts=climates, layout="line"),
    ]
    notes: list[Thing] = [faces.edge(kit, name) for name in state.gone]
    if state.burnt:
        notes.append(Text(f"{counted(len(state.burnt), 'card')} unseen", rule="20.0.6"))
    if notes:
        parts.append(Group("Out of the game", tuple(notes), rule="9.3J"))
    if state.bombed:
        bombed = f"{counted(state.bombed, 'Metropolis|Metropolises')} bombed"
        parts.append(Group(parts=(Icon(bombed, glyph="A-bomb", rule="15.0J"),)))
    return Panel("Decks", tuple(parts), id="decks", glyph="cards", rule="5.0.8")
