"""Where everyone stands: the tracks, the Philosophy and the scores."""

from collections.abc import Iterator

from ....core.drawing.scene import Cell, Diagram, Group, Icon, Panel, Piece, Text, Thing, Track
from ....core.sentences import capital
from ..kit import Kit, Space
from ..rules.scoring import campaign_sum, final_score, scores, victory_rule
from ..rules.scoring import parts as score_parts
from ..state import Player, State
from ..terms import DISCIPLINES, TRACKS, spoken
from .style import DISCIPLINE, PHILOSOPHY, piece

_TRACK_USES = {
    "footprint": "How many tokens a Hex can feed.",
    "energy": "How many Spots a Migrant can spread.",
    "metallurgy": "Opens minerals to prospecting, and decides wars.",
    "immunology": "Keeps disease away.",
    "maritime": "How many water Spots a Migrant can cross.",
    "information": "How many Elders one specialize places.",
}
# For each Discipline: its section, the icon and name of what it counts, and its two tracks.
_SCORED = {
    "culture": ("I1", "prayer", "Mysticism", TRACKS[0:2]),
    "politics": ("I2", "city", "Cities", TRACKS[2:4]),
    "industry": ("I3", "rainbow", "Diversity", TRACKS[4:6]),
}


def _stage(kit: Kit, state: State, track: str, stage: int) -> Cell:
    printed = kit.tables["tracks"][track]
    parts: list[Thing] = [
        piece("cube", seat, "cube", "D1c")
        for seat, player in state.players.items()
        if player.stages[track] == stage
    ]
    for terrain, opened in kit.opened_by.items():
        if opened == (track, stage) and terrain != "ocean":
            tip = f"From this Stage, Migrants pass {terrain}."
            parts.append(Icon(glyph=terrain, tip=tip, rule="glossary:habitable"))
    if stage in kit.bonus_at[track]:
        parts.append(Icon(glyph="chit", tip="Brings a free Stage on another track.", rule="G9e"))
    guessed = stage in printed.get("stand_in_stages", ()) and "yours" not in printed["source"]
    source = "stand-in" if guessed else printed["source"]
    tip = f"{capital(track)} Stage {stage}."
    return Cell(str(stage), tuple(parts), tip=tip, rule="glossary:stage", source=source)


def tracks(kit: Kit, state: State) -> Panel:
    parts = tuple(
        Track(
            capital(track),
            tuple(_stage(kit, state, track, stage) for stage in kit.tracks[track]),
            id=f"track:{track}",
            tip=f"{_TRACK_USES[track]} It scores for {discipline}.",
            rule="D1c",
            source=kit.tables["tracks"][track]["source"],
            glyph=track,
            colour=DISCIPLINE[discipline],
        )
        for discipline, (*_, pair) in _SCORED.items()
        for track in pair
    )
    return Panel("Tracks", parts, id="tracks", glyph="energy", rule="D1c")


def _space(kit: Kit, state: State, space: Space, places: dict[str, tuple[int, int]]) -> Cell:
    here = state.philosophy == space.name
    parts: list[Thing] = []
    if here:
        parts.append(Piece("Philosophy cube", glyph="cube", colour=PHILOSOPHY, ink="#ffffff"))
    tips = [f"A crisis here is {'an' if space.crisis[0] == 'e' else 'a'} {space.crisis}."]
    if here:
        parts.append(Icon(space.crisis, tip=tips[-1], rule="E1i"))
    if space.favours:
        tips.append(f"Players ruled by {space.favours} add 1 to their bids.")
        parts.append(Icon("bids +1", glyph=space.favours, tip=tips[-1], rule="E2c"))
    if space.shuts_down:
        tips.append(f"Nobody may score {space.shuts_down}.")
        parts.append(Icon(f"no {space.shuts_down}", tip=tips[-1], rule="I0b"))
    if space.condemns and kit.advanced:
        tips.append(f"It condemns the {space.condemns} Action.")
        parts.append(Icon(f"condemns {space.condemns}", tip=tips[-1], rule="J4"))
    return Cell(
        space.name,
        tuple(parts),
        id=f"space:{space.name}",
        # An option shows only the start of this, so the weightiest comes first.
        tip=" ".join(reversed(tips)),
        rule="glossary:philosophy",
        source=space.source,
        colour=DISCIPLINE.get(space.favours or "", ""),
        look="current" if here else "",
        at=places[space.name],
        links=(places[space.inner],) if space.inner else (),
    )


def philosophy(kit: Kit, state: State) -> Panel:
    def depth(space: Space) -> int:
        return depth(kit.philosophy[space.inner]) + 1 if space.inner else 0

    places: dict[str, tuple[int, int]] = {}
    for name, space in kit.philosophy.items():
        line = DISCIPLINES.index(space.favours) if space.favours else 1
        # An owner's diagram may fork.
        while (line, depth(space)) in places.values():
            line += 1
        places[name] = (line, depth(space))
    cells = tuple(_space(kit, state, space, places) for space in kit.philosophy.values())
    parts = (Diagram(parts=cells),)
    return Panel(
        "Philosophy", parts, id="philosophy", glyph="philosophy", rule="glossary:philosophy"
    )


def _score_parts(state: State, player: Player, discipline: str) -> Iterator[Icon]:
    _, counted, _, pair = _SCORED[discipline]
    *counts, (section, _, _) = score_parts(state, player)[discipline]
    stages = [(section, spoken(track), player.stages[track]) for track in pair]
    for (rule, name, points), glyph in zip(
        [*counts, *stages], ("chit", counted, *pair), strict=True
    ):
        yield Icon(f"{name}: {points}", glyph=glyph, brief=str(points), rule=rule)


def _discipline(kit: Kit, state: State, discipline: str) -> Group:
    section, _, counted, pair = _SCORED[discipline]
    shut = kit.philosophy[state.philosophy].shuts_down == discipline
    rows: list[Thing] = []
    for seat, player in state.players.items():
        total = scores(state, player)[discipline]
        best = not shut and total == final_score(kit, state, player)
        parts = Group(parts=tuple(_score_parts(state, player, discipline)), terse=True)
        rows.append(
            Group(
                str(total),
                (piece("migrant", seat, "", section), parts),
                layout="band",
                colour=DISCIPLINE[discipline],
                tip=f"{seat}'s {discipline}{', their best' if best else ''}.",
                rule=section,
                look="dim" if shut else "current" if best else "",
            )
        )
    sum_of = f"Victory chits + {counted} + {' + '.join(map(spoken, pair))}"
    return Group(
        capital(discipline) + (": shut down" if shut else ""),
        (*rows, Text(sum_of, rule=section)),
        layout="box",
        share=1,
        glyph=discipline,
        colour=DISCIPLINE[discipline],
        rule="I0b" if shut else section,
    )


def score_sheet(kit: Kit, state: State) -> Panel:
    columns = tuple(_discipline(kit, state, discipline) for discipline in DISCIPLINES)
    goal = Text("Only each player's best Discipline counts. It is outlined.", rule="I0a")
    if kit.allied:
        section = "C7i" if kit.solitaire else "C9e"
        goal = Text("You need a high score in every Discipline.", rule=section)
    players = state.players.values() if victory_rule(kit) == "C6j" else ()
    sums = (Text(campaign_sum(kit, state, player), rule="C6j") for player in players)
    parts = (Group(parts=columns, layout="line"), goal, *sums)
    return Panel("Scores", parts, id="scores", glyph="chit", rule="I")


def standing(kit: Kit, state: State, player: Player) -> Group:
    """A seat's running scores, which stay in view."""
    shut = kit.philosophy[state.philosophy].shuts_down
    best = final_score(kit, state, player)
    totals = tuple(
        Icon(
            f"{name} {total}",
            glyph=name,
            brief=str(total),
            colour=DISCIPLINE[name],
            tip="The Philosophy shuts this Discipline down." if name == shut else "",
            rule=_SCORED[name][0],
            look="dim" if name == shut else "current" if total == best else "",
        )
        for name, total in scores(state, player).items()
    )
    return Group(
        player.colour,
        (piece("migrant", player.colour, "", "I0a"), *totals),
        id=f"seat:{player.colour}",
        tip=f"{capital(kit.species(player.colour))}. If the game ended now: {best} points.",
        rule="I",
        layout="band",
        terse=True,
        look="current" if player.colour == state.seat and state.phase != "over" else "",
    )
