"""Where everyone stands: the Repertoires of Public cards, and the scores."""

from collections.abc import Iterator
from dataclasses import replace

from ....core.drawing.scene import Card, Group, Icon, Panel, Text, Thing
from ....core.sentences import capital, counted, listed
from ..kit import Kit
from ..notation import PUBLIC_TYPES
from ..rules import scoring
from ..state import Player, State
from ..terms import NUMERALS, SLOTS, age_name
from . import faces
from .style import PLAIN, SLOT, SLOT_GLYPH, piece

_COUNTED = {
    **SLOT_GLYPH,
    "elders": "pawn",
    "producers": "pawn",
    "innovation": "invent",
    "population": "migrant",
}


def _held(kit: Kit, player: Player, name: str) -> Card:
    card = faces.edge(kit, name)
    if name in player.suppressed:
        tip = "Face-down, it has no effect, but it still scores."
        return replace(card, parts=(Text("suppressed", tip=tip, rule="10.0C"),), look="dim")
    if name in player.spent:
        return replace(card, parts=(Text("used", rule="20.0.3"),))
    return card


def _in_words(kit: Kit, player: Player, name: str) -> str:
    notes = "".join(f", {part.name}" for part in _held(kit, player, name).parts)
    return f"{name} (rank {kit.cards[name].rank}{notes})"


def _repertoire(kit: Kit, player: Player) -> Group:
    slots, said = [], []
    for slot in SLOTS:
        names = [name for name in player.repertoire if kit.cards[name].type == slot]
        names.sort(key=lambda name: -kit.cards[name].rank)
        points = [part.points for part in scoring.parts(kit, player) if slot in part.source.lower()]
        rank = player.rank(kit, slot)
        cards = Group(parts=tuple(_held(kit, player, name) for name in names))
        slots.append(
            Group(
                capital(slot) + (f": {counted(sum(points), 'point')}" if points else ""),
                (cards,) if names else (),
                layout="box",
                share=1,
                glyph=SLOT_GLYPH[slot],
                colour=SLOT[slot],
                tip=f"{player.colour}'s best face-up rank, {rank}, is the one that works. "
                + ("Every rank here is a victory point." if points else "These do not score."),
                rule=PUBLIC_TYPES[slot],
            )
        )
        held = [_in_words(kit, player, name) for name in names]
        said.append(f"{slots[-1].name}, best rank {rank}: {listed(held) if held else 'no cards'}")
    parts = (piece("migrant", player.colour, "", "9.2"), *slots)
    return Group(parts=parts, layout="line", words="\n  ".join([player.colour, *said]))


def repertoires(kit: Kit, state: State) -> Panel:
    rows = tuple(_repertoire(kit, player) for player in state.players.values())
    return Panel("Public cards", rows, id="public", glyph="star", rule="glossary:repertoire")


def _points(part: scoring.Part) -> Icon:
    word = next(word for word in _COUNTED if word in part.source.lower())
    return Icon(
        f"{capital(word)} {part.points}",
        glyph=_COUNTED[word],
        colour=SLOT.get(word, ""),
        tip=f"{counted(part.points, 'point')} for {part.source}.",
        rule=part.rule,
    )


def _score_row(kit: Kit, player: Player, best: int) -> Group:
    total, parts = scoring.score(kit, player), scoring.parts(kit, player)
    ideology = kit.species[player.identity].ideology if player.identity else player.colour
    return Group(
        f"{player.colour}: {total}",
        (piece("migrant", player.colour, "", ""), *map(_points, parts)),
        layout="band",
        colour=PLAIN,
        tip=f"{ideology} counts {listed([part.source for part in parts])}.",
        rule="17.0A",
        look="current" if total == best else "",
        words=f"{player.colour}: {total} ({', '.join(_points(part).name for part in parts)})",
    )


def score_sheet(kit: Kit, state: State) -> Panel:
    players = state.players.values()
    best = max(scoring.score(kit, player) for player in players)
    end = f"The game ends when somebody enters {age_name(kit.final_era, False)}."
    parts = (*(_score_row(kit, player, best) for player in players), Text(end, rule="17.0"))
    return Panel("Scores", parts, id="scores", glyph="crown", rule="17.0A")


def _badges(player: Player, score: int) -> Iterator[Thing]:
    age = "golden age" if player.golden else "dark age"
    yield Icon(
        capital(age_name(player.era, player.golden)),
        glyph="encephalize" if player.era == 1 else age,
        brief=NUMERALS[player.era],
        rule="9.4" if player.era == 1 else "3.0C",
    )
    if player.master:
        yield Icon(f"enslaved by {player.master}", glyph="enslave", rule="14.2")
    yield Icon(f"score {score}", glyph="crown", brief=str(score), rule="17.0A")


def standing(kit: Kit, state: State, player: Player) -> Group:
    """A seat's age and running score, which stay in view."""
    score = scoring.score(kit, player)
    name = f"{kit.species[player.identity].name} ({player.identity}). " if player.identity else ""
    return Group(
        player.colour,
        (piece("migrant", player.colour, "", "17.0A"), *_badges(player, score)),
        id=f"player:{player.colour}",
        tip=f"{name}If the game ended now: {score} points.",
        rule="17.0A",
        layout="band",
        terse=True,
        look="current" if player.colour == state.seat and state.phase != "over" else "",
    )
