"""The mutate action: what a card in the Display costs, and who may take it."""

from collections import Counter
from functools import partial

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..kit import Kit
from ..species import Mutation, Species
from ..state import GAP, Play, State, decider
from ..terms import EMOTIONS
from . import losses, tableau
from .reasons import Reasons, against


def on_display(state: State) -> list[str]:
    return [card for cards in state.display.values() for card in cards if card]


def slot_of(kit: Kit, state: State, card: str) -> int:
    return state.display[kit.mutations[card].row].index(card)


def matching_emotions(kit: Kit, species: Species, card: str) -> int:
    """Those held since the phase began. Rearranging a Personality can lose one."""
    if not species.moods:
        return 0
    kept = Counter(species.moods) & Counter(species.emotions)
    return sum(n for mood, n in kept.items() if EMOTIONS[mood] == kit.mutations[card].colour)


def cost(kit: Kit, state: State, species: Species, card: str) -> int:
    tier = min(matching_emotions(kit, species, card), len(kit.costs) - 1) if species.moods else 0
    return kit.costs[tier][slot_of(kit, state, card)]


def budget(species: Species) -> int:
    return species.unborn if species.budget is None else species.budget


def why_not_buy(kit: Kit, state: State, species: Species, card: str) -> Reasons:
    printed = kit.mutations[card]
    if printed.row == "metabolic" and not printed.horror and kit.is_horror_plant(species.colour):
        text = "Green may take a metabolic card only if it has the Horror-plant icon."
        return against("E1d", text)
    price = cost(kit, state, species, card)
    if price and state.turn == 1 and state.players[species.colour].latecomer:
        return against("C2j", "With no Macroorganism, you take only free cards on the first turn.")
    if price > (left := budget(species)):
        text = "It costs {price}, and the {name} has {left} Unborn."
        if species.budget is not None:
            text = "It costs {price}, and the {name}'s purchases have left it {left} of its Unborn."
        return against("E1a", text, price=price, name=species.name, left=left)
    return ()


def why_nobody_buys(kit: Kit, state: State, card: str) -> Reasons:
    reasons: Reasons = ()
    for species in state.species_of(state.seat):
        if not (found := why_not_buy(kit, state, species, card)):
            return ()
        reasons += found
    if not reasons:
        return against("glossary:lazarus", "A Lazarus has no Species to take a card.")
    return reasons if reasons[0].rule == "E1a" else reasons[:1]


def why_not_mutate(kit: Kit, state: State) -> Reasons:
    # The Darwin row comes first here, since Green too can take any of its cards.
    for cards in reversed(state.display.values()):
        for card in cards:
            if card and not why_nobody_buys(kit, state, card):
                return ()
    return against("E1a", "No Species of yours can afford a card in the Display.")


@rule("E1")
def buy(play: Play, card: str) -> Flow[None]:
    kit, state, colour = play.kit, play.state, play.state.seat
    state.progress.card = card
    species = yield from play.choose(
        decider(kit, state, colour),
        "buyer",
        "{seat}: which Species gains {card}?",
        [Option(each.name, each, f"species:{each.name}") for each in state.species_of(colour)],
        lambda each: why_not_buy(kit, state, each, card),
        card=card,
    )
    printed, slot = kit.mutations[card], slot_of(kit, state, card)
    price, funds = cost(kit, state, species, card), budget(species)
    state.display[printed.row][slot] = GAP
    species.mutations += (Mutation(card),)
    species.budget = funds - price
    play.say(colour, "The {species} mutates, and gains {card}.", species=species.name, card=card)
    if price < kit.costs[0][slot]:
        emotions = matching_emotions(kit, species, card)
        text = "With {count:Emotion} of the card's colour, it pays {price} instead of {full}."
        section = "E1b" if emotions == 1 else "J6e"
        play.cite(section, colour, text, count=emotions, price=price, full=kit.costs[0][slot])
    text = "The card costs {price} of the {funds} that its Unborn allow. No Creeple is spent."
    play.cite("E1a", colour, text, price=price, funds=funds)
    if cubes := (yield from losses.secure_cubes(play, species, printed.organs)):
        tableau.take_cubes(state, cubes)
        species.alter(Mutation(card, organs=cubes))
        text = "The card gets {count:Plus Organ}, in {colour}."
        play.cite("E1c", colour, text, count=len(cubes), colour=printed.colour, card=card)


@rule("E1")
def choose_card(play: Play) -> Flow[str]:
    kit, state = play.kit, play.state
    return (
        yield from play.choose(
            decider(kit, state, state.seat),
            "buy",
            "{seat}: which Mutation from the Display?",
            named("card", on_display(state)),
            partial(why_nobody_buys, kit, state),
        )
    )


def mutate(play: Play) -> Flow[None]:
    yield from buy(play, (yield from choose_card(play)))
