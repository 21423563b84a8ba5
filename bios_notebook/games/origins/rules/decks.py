"""Drawing cards, and the Market that they fill."""

from ....core.dictated import unstack
from ....core.play import Flow, rule
from ....core.steps import Fact
from ..cards import pile
from ..state import GAP, Play
from ..terms import EPOCHS, MARKET_ROWS


def draw(play: Play, deck: str, prompt: str, **facts: Fact) -> Flow[str]:
    """Expose a card of this Epoch. It stays in its pile until `take` gives it a place."""
    state = play.state
    name = pile(deck, state.epoch)
    facts |= {"pile": deck, "epoch": EPOCHS[state.epoch]}
    return (yield from play.draw_card(name, prompt, state.piles[name], state.stacked, **facts))


def take(play: Play, card: str) -> None:
    state, name = play.state, play.kit.cards[card].pile
    state.piles[name] = tuple([each for each in state.piles[name] if each != card])
    unstack(state, card)


def fill_column(play: Play, discipline: str) -> Flow[None]:
    state = play.state
    column = state.market[discipline]
    while GAP in column and state.piles.get(pile(discipline, state.epoch)):
        row = column.index(GAP)
        prompt = "Which Epoch {epoch} Idea does the {pile} deck deal to row {number}?"
        card = yield from draw(play, discipline, prompt, number=row + 1)
        take(play, card)
        column[row] = card
        play.say(
            None,
            "The {discipline} deck deals {card} to row {row} of the Market.",
            discipline=discipline,
            card=card,
            row=row + 1,
        )
    if GAP in column:
        play.cite(
            "B9b",
            None,
            "The {discipline} deck of Epoch {epoch} is empty, so its column stays short.",
            discipline=discipline,
            epoch=EPOCHS[state.epoch],
        )


@rule("H2")
def restore_market(play: Play) -> Flow[None]:
    market = play.state.market
    short = [discipline for discipline, column in market.items() if GAP in column]
    if not short:
        play.say(None, "The Market has no Gap to fill.")
        return
    play.say(None, "The Market has a Gap to fill in {short}.", short=tuple(short))
    for discipline in short:
        column = market[discipline]
        for row in range(MARKET_ROWS):
            lowest = column.index(GAP)
            if column[row] and lowest < row:
                column[lowest], column[row] = column[row], GAP
                play.say(
                    None,
                    "The Idea {card} slides to row {row}, where inventing it takes {row:Elder}.",
                    card=column[lowest],
                    row=lowest + 1,
                )
        yield from fill_column(play, discipline)
