"""Putting Elders and Emissaries on cards, and expending them."""

from functools import lru_cache

from ....core.decisions import Option
from ....core.play import Flow
from ..state import Play, Player, State


def add(pawns: dict[str, tuple[str, ...]], card: str, player: Player) -> None:
    pawns[card] = tuple(sorted((*pawns.get(card, ()), player.colour)))


@lru_cache(maxsize=1024)
def _option(kind: str, card: str) -> Option[str]:
    return Option(f"{kind} on {card}", card, f"card:{card}")


def options(state: State, player: Player, *, emissaries: bool) -> list[Option[str]]:
    """An option for each card that bears one of the player's pawns."""
    found = [_option("Elder", card) for card in dict.fromkeys(state.elders_of(player))]
    if emissaries and state.emissaries:
        found += [_option("Emissary", card) for card in dict.fromkeys(state.emissaries_of(player))]
    return found


def expend(play: Play, player: Player, card: str) -> None:
    state = play.state
    kind, pawns = (
        ("Elder", state.elders) if card in state.elders else ("Emissary", state.emissaries)
    )
    colours = list(pawns.pop(card))
    colours.remove(player.colour)
    if colours:
        pawns[card] = tuple(colours)
    player.free_will += 1
    play.cite(
        "glossary:expend",
        player.colour,
        "{seat}'s {kind} on {card} returns to Free Will, which now holds {pawns}.",
        kind=kind,
        card=card,
        pawns=player.free_will,
    )


def expend_some(play: Play, player: Player, count: int, *, emissaries: bool) -> Flow[None]:
    """Expend `count` pawns, which the owner picks unless all must go."""
    state = play.state
    for left in range(count, 0, -1):
        choices = options(state, player, emissaries=emissaries)
        if left >= (state.pawns_out(player) if emissaries else len(state.elders_of(player))):
            choices = choices[:1]
        prompt = "{seat} must still return {left:pawn} to Free Will. Which one?"
        card = yield from play.choose(player.colour, "expend", prompt, choices, left=left)
        expend(play, player, card)


def clear_card(play: Play, card: str) -> None:
    """Send home every pawn on a card."""
    state = play.state
    for colour in state.elders.get(card, ()) + state.emissaries.get(card, ()):
        expend(play, state.players[colour], card)
