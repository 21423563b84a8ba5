"""Cards drawn and dice rolled, and the Display that the Mutation decks fill."""

from collections.abc import Sequence

from ....core.play import Flow, rule
from ..state import GAP, Play
from ..terms import ROWS, SLOTS

_FACES = ("1", "2", "3", "4", "5", "6")


def draw(play: Play, stream: str, prompt: str, pool: Sequence[str]) -> Flow[str]:
    """The next card, which a position may have dictated. The caller gives it a place."""
    state = play.state
    card = yield from play.draw_card(stream, prompt, pool, state.stacked)
    state.stacked = tuple(each for each in state.stacked if each != card)
    return card


def roll(play: Play, die: str, prompt: str) -> Flow[int]:
    state = play.state
    faces = [str(face) for face in state.rolls[:1]] or _FACES
    face = yield from play.draw(f"{die} {state.turn} {state.progress.event}", prompt, faces)
    state.rolls = state.rolls[1:]
    return int(face)


def deal(play: Play, row: str, pool: Sequence[str], prompt: str) -> Flow[str]:
    card = yield from draw(play, row, prompt, pool)
    play.state.piles[row] = tuple(each for each in play.state.piles[row] if each != card)
    return card


def fill_row(play: Play, row: str) -> Flow[None]:
    state = play.state
    cards = state.display[row]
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
