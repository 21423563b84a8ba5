"""Cards drawn and dice rolled, and the Display that the Mutation decks fill."""

from collections.abc import Sequence

from ....core.dictated import roll_die, turn_up
from ....core.play import Flow, rule
from ..species import without
from ..state import GAP, Play
from ..terms import ROWS, SLOTS


def roll(play: Play, die: str, prompt: str) -> Flow[int]:
    state = play.state
    stream = f"{die} {state.turn} {state.progress.event}"
    face = yield from roll_die(play, stream, prompt, state.rolls)
    state.rolls = state.rolls[1:]
    return face


def deal(play: Play, row: str, pool: Sequence[str], prompt: str) -> Flow[str]:
    card = yield from turn_up(play, row, prompt, pool)
    play.state.piles[row] = without(play.state.piles[row], card)
    return card


def fill_row(play: Play, row: str) -> Flow[None]:
    state = play.state
    cards = state.display[row]
    if GAP not in cards:
        return
    if (closed := [card for card in cards if card]) != cards[: len(closed)]:
        cards[:] = closed + [GAP] * (SLOTS - len(closed))
        play.say(None, "The {row} row slides left, so its cards get cheaper.", row=row)
    while GAP in cards and state.piles[row]:
        slot = cards.index(GAP)
        prompt = f"Which Mutation is dealt as card {slot + 1} of the {row} row?"
        if slot == SLOTS - 1:
            prompt = f"Which Mutation now shows on top of the {row} deck?"
        card = yield from deal(play, row, state.piles[row], prompt)
        cards[slot] = card
        play.say(
            None,
            "{card} joins the {row} row, at a cost of {cost}.",
            card=card,
            row=row,
            cost=play.kit.costs[0][slot],
        )
    if GAP in cards:
        play.cite("B7", None, "The {row} deck is empty, so its row stays short.", row=row)


@rule("E1e")
def refresh(play: Play) -> Flow[None]:
    play.say(None, "The Display is refreshed.")
    for row in ROWS:
        yield from fill_row(play, row)
