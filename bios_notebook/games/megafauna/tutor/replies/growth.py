"""How do I get a new Species, or an Emotion?"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .....core.decisions import Ask, Reason
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.trials import Trial
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...notation import Orientation
from ...rules import births, mutate, promote, traits
from ...species import Mutation, Species
from ...state import State
from ..words import halves
from .wording import IDLE, colour_of

_WAYS_TOLD = 3
# No change of size or of Unborn gets around these, so such cards are not worth a mention.
_DEAD_ENDS = ("E1d", "E2i", "K3d")


class Way(NamedTuple):
    """A card to flip. `price` is None if the Species holds it, and `bar` is what stops it now."""

    species: Species
    card: str
    side: Orientation
    price: int | None
    bar: Reason | None

    def told(self, rule: str, verb: str, gain: str) -> Reason:
        text = "The {name} holds {card}: {verb} it to {side}, for {gain}."
        if self.price is not None:
            text = "The {name} takes {card} (cost {price}), then {verb}s it to {side}, for {gain}."
        facts = {"name": self.species.name, "card": self.card, "side": self.side.name}
        how = Reason(rule, text, price=self.price or 0, verb=verb, gain=gain, **facts)
        return line(self.bar.rule, how.text, "Not yet:", self.bar.text) if self.bar else how


def _ways(kit: Kit, state: State) -> list[Way]:
    """The nearest first: cards in hand, and then the cheapest in the Display."""
    found = []
    for species in state.species_of(state.seat):
        held = [each.card for each in species.mutations if not each.side]
        for card in (*held, *mutate.on_display(state)):
            price = None if card in held else mutate.cost(kit, state, species, card)
            dear = [] if card in held else list(mutate.why_not_buy(kit, state, species, card))
            for side in kit.mutations[card].orientations.values():
                bars = [*promote.why_not_side(kit, state, species, side), *dear]
                if all(bar.rule not in _DEAD_ENDS for bar in bars):
                    found.append(Way(species, card, side, price, next(iter(bars), None)))
    return sorted(found, key=lambda w: (bool(w.bar), -1 if w.price is None else w.price))


def _best(ways: list[Way]) -> list[Way]:
    """One for each card. Those that are barred only show why, when none is open."""
    ways = [way for way in ways if not way.bar] or ways
    return [w for i, w in enumerate(ways) if all(w.card != e.card for e in ways[:i])][:_WAYS_TOLD]


def _feels_more(way: Way) -> bool:
    species = way.species.copy()
    species.remove(way.card)
    species.mutations += (Mutation(way.card, way.side),)
    return any(len(row) > len(species.personality) for row in traits.personalities(species))


def _emotions(own: Sequence[Species], ways: list[Way], completing: list[Way]) -> Iterator[Reason]:
    yield Reason("J6b", "An Emotion takes two promoted cards of one Species whose halves match.")
    yield from (way.told("J6b", "promote", "an Emotion") for way in completing)
    if not completing:
        held = few(
            f"{side.name} ({halves(side)})" for s in own for side in s.sides() if halves(side)
        )
        near = few(
            (f"{w.card} ({halves(w.side)})" for w in ways if halves(w.side) and not w.bar), 3
        )
        told = "No single promotion completes one now."
        told += " Promoted already: {held}." * bool(held) + " For a half, flip {near:or}." * bool(
            near
        )
        yield Reason("J6a", told, held=held, near=near)
    keenest = max(own, key=lambda each: len(each.emotions))
    if keenest.emotions:
        told = "The {name} feels {emotions}. Three, in two or more colours, are language."
        yield Reason("J6f", told, name=keenest.name, emotions=keenest.emotions)


def growth(kit: Kit, state: State, _ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    colour = colour_of(kit, state, seat)
    acting = state.phase == "actions" and state.seat == colour and state.progress.actions
    state = Trial(kit, state, colour).state
    if not (own := state.species_of(colour)):
        if not births.why_not_resurrect(kit, state):
            told = "{who} is a Lazarus. Resurrect the Archetype first, for one action."
            return Reply([Reason("E7", told, who=colour)])
        return Reply(list(births.why_not_resurrect(kit, state)))
    for species in [] if acting else own:
        # As it will be when their actions begin.
        species.moods = species.emotions
    ways = _ways(kit, state)
    shapes = _best([way for way in ways if way.side.shape])
    completing = _best([w for w in ways if halves(w.side) and _feels_more(w)])
    told = "A new Species takes two actions: mutate, then speciate that card into a new Shape."
    lines = [Reason("E3", told)]
    for way in shapes:
        kiwi = way.species.size > way.side.max_size and not way.bar
        gain = "a kiwi Archetype" if kiwi else f"the {colour} {way.side.shape}"
        lines.append(way.told("E2e" if kiwi else "E3", "speciate", gain))
    if not shapes:
        lines.append(
            Reason("E1e", "No card of yours, or in the Display, offers you a new Shape now.")
        )
    lines += _emotions(own, ways, completing)
    return Reply(lines, ids("card", (way.card for way in (*shapes, *completing))))
