"""Drills on forming Emotions and on what they save. Few games have any, so cards are supposed."""

from itertools import pairwise
from random import Random

from .....core.decisions import Reason
from .....core.sentences import counted, listed
from .....core.tutoring.drilling import CARELESS, Cases, Why, asks, how_many, question
from ...kit import Kit
from ...rules import mutate, traits
from ...species import Mutation, Species
from ...terms import EMOTIONS
from ..words import halves
from .making import Moment, about_to_act, showing

_HANDS = 6
_MATCHING = 0.8


def _feeling(species: Species, cards: list[Mutation]) -> Species:
    """A copy that holds only these cards, in the longest Personality that they allow."""
    supposed = species.copy()
    supposed.mutations, supposed.personality = tuple(cards), ()
    for row in traits.personalities(supposed):
        candidate = supposed.copy()
        candidate.personality = tuple(each.card for each in row)
        if (len(row), traits.speaks(candidate)) > (
            len(supposed.personality),
            traits.speaks(supposed),
        ):
            supposed = candidate
    return supposed


def _hand(kit: Kit, dice: Random, size: int, row: str = "") -> list[Mutation]:
    """Promoted cards, each likely to match the last. With a `row`, they all share that Emotion."""
    sides = ((card, side) for card in kit.mutations.values() for side in card.orientations.values())
    pool = [(card.name, side) for card, side in sides if side.left or side.right]
    hand: list[Mutation] = []
    open_end = row
    while len(hand) < size:
        free = [each for each in pool if all(each[0] != held.card for held in hand)]
        goes_on = len(hand) < size - 1
        fits = [
            (card, side)
            for card, side in free
            if (not hand or side.left == open_end != "")
            and (not goes_on or (side.right == row if row else side.right))
        ]
        card, side = dice.choice(fits if fits and (row or dice.random() < _MATCHING) else free)
        hand.append(Mutation(card, side))
        open_end = side.right
    return hand


def _joins(species: Species) -> Why:
    cards = pairwise(species.mutation(card).title for card in species.personality)
    told = "{left} and {right} join, for {emotion}."
    return [
        Reason("J6b", told, left=f'"{left}"', right=f'"{right}"', emotion=emotion)
        for (left, right), emotion in zip(cards, species.emotions, strict=True)
    ]


@asks(
    "J6",
    ("0", "1", "1", "2", "2", "language"),
    "A head's half is on its right, a tail's on its left. One row, with one head and one tail.",
    ("tableau",),
    topic="action",
    bots=CARELESS,
)
def personality(moment: Moment) -> Cases:
    for species in about_to_act(moment)[:1] * _HANDS:
        hand = _hand(moment.kit, moment.dice, moment.dice.choice((3, 4)))
        moment.dice.shuffle(hand)
        supposed = _feeling(species, hand)
        count, speaks = len(supposed.emotions), traits.speaks(supposed)
        cards = listed([f'"{each.title}" ({halves(each.side)})' for each in hand if each.side])
        prompt = (
            f"Suppose that the {species.name} had just these promoted cards: {cards}. "
            "How many Emotions could it have at once?"
        )
        why = _joins(supposed) or [Reason("J6b", "No right half matches another card's left half.")]
        spare = tuple(each.title for each in hand if each.card not in supposed.personality)
        if count and spare:
            why.append(
                Reason("J6c", "There is one row only, with no place for {card}.", card=spare)
            )
        if count >= traits.LANGUAGE_EMOTIONS:
            told = (
                "That is language, which ends the game."
                if speaks
                else "Language takes two colours."
            )
            why.append(Reason("J6f", told))
        choices = (*range(traits.LANGUAGE_EMOTIONS + 1),)
        yield (
            "language" if speaks else str(count),
            question(prompt, choices, count, why, *showing(species)),
        )


@asks(
    "E1b",
    ("other colour", "one", "one", "two"),
    "Only Emotions of the card's colour count. One halves the cost, and two make it 1.",
    ("display",),
    topic="action",
    bots=CARELESS,
)
def discount(moment: Moment) -> Cases:
    kit, state, dice = moment.kit, moment.before, moment.dice
    for species in about_to_act(moment)[:1]:
        emotion = dice.choice([each for each in EMOTIONS if each != "curiosity"])
        supposed = _feeling(species, _hand(kit, dice, dice.choice((2, 3)), emotion))
        supposed.moods = supposed.emotions
        felt = listed([f"{each} ({EMOTIONS[each]})" for each in supposed.moods])
        for card in mutate.on_display(state) if supposed.moods else ():
            slot, colour = mutate.slot_of(kit, state, card), kit.mutations[card].colour
            full, half, least = (tier[slot] for tier in kit.costs)
            matching = mutate.matching_emotions(kit, supposed, card)
            if half <= least:
                continue
            prompt = (
                f"Suppose that the {species.name} began this turn with "
                f"{counted(len(supposed.moods), 'Emotion')}: {felt}. What would it pay for "
                f'"{card}", a {colour} card that costs {full}?'
            )
            price = mutate.cost(kit, state, supposed, card)
            told = "It has {count:Emotion} of the card's colour, {colour}, so it pays {price}."
            why = [
                Reason(
                    "J6e" if matching > 1 else "E1b",
                    told,
                    count=matching,
                    colour=colour,
                    price=price,
                )
            ]
            slips = {
                full: f"that is the cost with no {colour} Emotion",
                half: f"that is the cost with one {colour} Emotion",
                least: f"that is the cost with two {colour} Emotions",
            }
            case = ("other colour", "one", "two")[matching]
            yield case, how_many(moment, prompt, price, slips, why, f"card:{card}")
