"""How Origins: How We Became Human looks on the table.

The state is drawn as it is given: a card that the viewer may not see is already a back.
"""

from collections.abc import Iterator

from ....core.decisions import Ask
from ....core.drawing.scene import Group, Icon, Scene, Text, Thing
from ....core.sentences import capital
from .. import odds
from ..kit import Kit
from ..rules import auction
from ..state import State
from ..terms import NUMERALS, TURN
from . import boards, brain, dice, faces, standings
from .choices import meanings
from .mat import mat
from .style import GLYPHS, piece
from .warnings import option_warnings, standing_warnings
from .world import world

_PHASE_RULES = ("7.0", "8.0", "9.0", "10.0", "11.0", "12.0", "13.0")
_HEADLINES = {"setup": "Setting up", "over": "Game over"}


def _era(state: State) -> Icon:
    player = state.active
    age = "golden age" if player.golden else "dark age"
    return Icon(
        f"Era {NUMERALS[player.era]}",
        glyph="encephalize" if player.era == 1 else age,
        tip=f"Each player has an era of their own. This is {player.colour}'s.",
        rule="1.0",
    )


def _spotlight(kit: Kit, state: State) -> Iterator[Thing]:
    progress = state.progress
    if progress.roll:
        yield dice.shown(progress.roll)
    for seat in progress.bids:
        letter, bid = state.players[seat].identity, auction.total(state, seat)
        leads = seat == auction.leader(state, kit.cards[state.in_play])
        parts = (piece("pawn", seat, "", "9.2A"), Text(f"{seat} ({letter}) bids {bid}"))
        yield Group(parts=parts, layout="band", rule="9.2A", look="current" if leads else "")
    if state.in_play:
        lacked = () if progress.side else faces.unmet(kit, state.active, state.in_play)
        yield faces.full(kit, state.in_play, lacked, progress.side)


def describe(kit: Kit, state: State, ask: Ask | None, viewer: str | None) -> Scene:
    players = list(state.players.values())
    seat = (ask and ask.seat) or state.seat
    rolls = odds.by_option(kit, state, ask)
    choosing = ask and ask.topic in ("species", "revolution")
    attempts = rolls if ask and ask.topic == "domesticate" else {}
    return Scene(
        era=_era(state),
        headline=_HEADLINES.get(state.phase, f"{state.seat}'s turn"),
        phases=tuple(
            Text(capital(name), rule=rule, look="current" if name == state.phase else "")
            for name, rule in zip(TURN, _PHASE_RULES, strict=True)
        ),
        seats=tuple(standings.standing(kit, state, player) for player in players),
        map=world(kit, state),
        panels=(
            *([brain.identities(kit, state)] if choosing else []),
            *(mat(kit, state, player) for player in players),
            boards.infrastructure(kit, state),
            standings.repertoires(kit, state),
            boards.decks(kit, state),
            dice.panel(kit, state, state.players[seat], attempts),
            dice.tables(kit),
            standings.score_sheet(kit, state),
        ),
        glyphs=GLYPHS,
        focus="scores" if state.phase == "over" else f"mat:{seat}",
        spotlight=tuple(_spotlight(kit, state)),
        warnings=tuple(standing_warnings(kit, state, ask)) if ask else (),
        option_warnings=option_warnings(kit, state, ask) if ask else {},
        meanings=meanings(kit, state, ask, rolls) if ask else {},
    )
