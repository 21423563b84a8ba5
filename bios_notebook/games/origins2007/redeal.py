"""Shuffling all the cards that some seats cannot see, so that looking ahead learns nothing."""

from collections.abc import Container
from random import Random

from .kit import Kit
from .state import State


def redeal(kit: Kit, state: State, knowers: Container[str | None], dice: Random) -> None:
    """Each hidden card becomes another with the same back."""

    def back(card: str) -> tuple[int, bool]:
        return kit.era_of[card], kit.waits_in_pile(card)

    others = [player for player in state.players.values() if player.colour not in knowers]
    hidden = [*state.burnt, *(card for cards in state.decks.values() for card in cards)]
    hidden += [card for player in others for card in (*player.hand, *player.discards[:-1])]
    # Sorted first, so that the outcome cannot depend on where the cards really were.
    hidden.sort()
    dice.shuffle(hidden)

    def another(card: str, playable: bool = False) -> str:
        fitting = [each for each in hidden if back(each) == back(card)]
        chosen = next((each for each in fitting if not (playable and kit.cards[each].public)), None)
        hidden.remove(chosen := chosen or fitting[0])
        return chosen

    # Only Idea cards are ever discarded, so those are dealt first.
    for player in others:
        player.discards[:-1] = [another(card, playable=True) for card in player.discards[:-1]]
    for player in others:
        hand = sorted(player.hand, key=back)
        player.hand[:] = [another(card) for card in hand]
        if player.colour == state.seat:
            state.this_turn.drawn = ()
    state.burnt = tuple(another(card) for card in sorted(state.burnt, key=back))
    state.decks = {
        era: tuple(sorted(card for card in hidden if kit.era_of[card] == era))
        for era in state.decks
    }
    state.stacked, state.dice = (), ()
