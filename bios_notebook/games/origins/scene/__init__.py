"""How Bios: Origins looks on the table."""

from ....core.decisions import Ask
from ....core.drawing.scene import Icon, Scene, Text
from ..kit import Kit
from ..state import State
from ..terms import EPOCHS
from ..warnings import option_warnings, standing_warnings
from . import market, progress
from .choices import meanings
from .style import GLYPHS
from .tableau import tableau
from .world import world

_PHASES = {"challenge": "A1", "activities": "A2", "footprint": "A3"}
_HEADLINES = {"setup": "Setting up", "last events": "The last events", "over": "Game over"}


def _focus(state: State, ask: Ask | None, viewer: str | None) -> str:
    if state.phase == "over":
        return "scores"
    if state.phase == "challenge":
        # Bids are paid with the Elders in the Market.
        return "market" if state.in_hand else "decks"
    return f"tableau:{(ask and ask.seat) or state.seat or viewer}"


def describe(kit: Kit, state: State, ask: Ask | None, viewer: str | None) -> Scene:
    """Only the decks are hidden in this game, and from everyone, so all seats see alike."""
    players = list(state.players.values())
    laying = state.phase == "setup" and kit.lays_hex_chits
    return Scene(
        era=Icon(
            f"Epoch {EPOCHS[state.epoch]}",
            () if state.phase in _HEADLINES else (Text(market.distance(state)),),
            glyph="comet",
            rule="glossary:epoch",
        ),
        headline=_HEADLINES.get(state.phase, f"{state.seat}'s turn"),
        phases=tuple(
            Text(name.capitalize(), rule=rule, look="current" if name == state.phase else "")
            for name, rule in _PHASES.items()
        ),
        seats=tuple(progress.standing(kit, state, player) for player in players),
        map=world(kit, state),
        panels=(
            *([market.hex_chits(kit, state)] if laying else []),
            market.market(kit, state),
            *(tableau(kit, state, player) for player in players),
            progress.tracks(kit, state),
            progress.philosophy(kit, state),
            market.decks(kit, state),
            progress.score_sheet(kit, state),
        ),
        glyphs=GLYPHS,
        focus="hex-chits" if laying else _focus(state, ask, viewer),
        spotlight=market.spotlight(kit, state, ask),
        warnings=tuple(standing_warnings(kit, state, ask)) if ask else (),
        option_warnings=option_warnings(kit, state, ask) if ask else {},
        meanings=meanings(kit, state, ask) if ask else {},
    )
