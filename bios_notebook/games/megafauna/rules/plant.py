"""What the semi-automated plant must do before its controller has a free hand."""

from ....core.play import Flow, rule
from ..kit import Kit
from ..notation import Orientation
from ..state import Play, State
from ..terms import GREEN
from . import mutate, promote, resize
from .reasons import Reasons, against


def craved_card(kit: Kit, state: State) -> str | None:
    """The cheapest Horror-plant card that it can afford."""
    cards = (card for card in state.display["metabolic"] if card and kit.mutations[card].horror)
    return next((card for card in cards if not mutate.why_nobody_buys(kit, state, card)), None)


def _why_harmless(side: Orientation) -> Reasons:
    if not (side.venom or side.mutualism):
        return against("K8b", "The plant must promote to venom or mutualism.")
    return ()


def sinister_cards(kit: Kit, state: State) -> list[str]:
    return [
        card
        for species, card in promote.unpromoted(state)
        if any(
            not (_why_harmless(side) or promote.why_not_side(kit, state, species, side))
            for side in kit.mutations[card].orientations.values()
        )
    ]


def why_not_pass(state: State) -> Reasons:
    if any(resize.can_grow_safely(species) for species in state.species_of(GREEN)):
        return against("K8b", "The plant may pass only when none of its Species has room to grow.")
    return ()


@rule("K8b")
def compelled_action(play: Play) -> Flow[bool]:
    """Take an action that the plant cannot refuse, if there is one."""
    kit, state = play.kit, play.state
    if card := craved_card(kit, state):
        state.progress.taken += 1
        play.say(GREEN, "The plant must take {card}, the cheapest Horror-plant card.", card=card)
        yield from mutate.buy(play, card)
    elif cards := sinister_cards(kit, state):
        state.progress.taken += 1
        play.say(
            GREEN, "The plant must promote {card:or} to venom or mutualism.", card=tuple(cards)
        )
        yield from promote.promote(play, cards, _why_harmless)
    else:
        play.cite("K1b", GREEN, "Nothing compels the plant, so this action is a free choice.")
    return bool(card or cards)
