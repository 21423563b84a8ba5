"""Magpie: a tiny card game with every kind of secret.

In a turn you draw a card, steal one at random, or take the top of the next seat's pile. Then
you may play a shiny card onto your pile, and if you do the next seat says whether it admires it.
"""

from copy import deepcopy
from dataclasses import asdict, dataclass, field
from itertools import chain
from pathlib import Path

from bios_notebook.core.decisions import Option, Reason, named
from bios_notebook.core.drawing.scene import Card, Ground, Group, Map, Panel, Scene, Text
from bios_notebook.core.engine import Engine
from bios_notebook.core.game import Game
from bios_notebook.core.play import rule
from bios_notebook.core.ruleset import Result, Ruleset, random_bot
from bios_notebook.core.session import Session
from bios_notebook.core.setups import new_setup
from bios_notebook.core.tutoring.tutor import Reply, Tutor

SHINY = ("amber", "beryl", "coral", "garnet", "jasper", "onyx", "pearl", "topaz")
DULL = ("acorn", "flint", "pebble", "walnut")
BACK = "back"
GROUND = Ground("Nest", 100, 40, "#335544", (), ())


@dataclass
class State:
    hands: dict
    piles: dict
    deck: list = field(default_factory=lambda: sorted(SHINY + DULL))
    seat: str = ""
    turn: int = 0
    phase: str = "setup"

    def copy(self):
        return deepcopy(self)

    @property
    def rival(self):
        seats = list(self.hands)
        return seats[(seats.index(self.seat) + 1) % len(seats)]


@rule("1")
def draw(play):
    state = play.state
    card = yield from play.draw_secretly(state.seat, "deck", "Which card?", state.deck)
    state.deck.remove(card)
    state.hands[state.seat].append(card)
    play.confide(state.seat, state.seat, "{seat} draws {card}.", "{seat} draws a card.", card=card)


@rule("2")
def steal(play):
    state = play.state
    both, hand = (state.seat, state.rival), state.hands[state.rival]
    play.say(state.seat, "{seat} reaches for a card.")
    card = yield from play.draw_secretly(both, f"theft {state.turn}", "Which card?", hand)
    hand.remove(card)
    state.hands[state.seat].append(card)
    told, cover = "{seat} steals {card} from {victim}.", "{seat} steals from {victim}."
    play.confide(both, state.seat, told, cover, card=card, victim=state.rival)
    play.say(state.seat, "{seat} flies off.")


@rule("3")
def ransack(play):
    state = play.state
    pile = state.piles[state.rival]
    state.hands[state.seat].append(pile.pop())
    play.say(state.seat, "{seat} takes {card}.", card=state.hands[state.seat][-1])
    if pile:
        play.expose()
        play.say(state.rival, "That uncovers {card}.", card=pile[-1])


@rule("4")
def show_off(play):
    state = play.state
    hand = state.hands[state.seat]

    def why_not(card):
        if card in DULL:
            yield Reason("4", "{card} does not shine.", card=card)

    options = [*named("card", hand), Option("keep", "")]
    prompt = "{seat}: play which card?"
    if card := (yield from play.choose_secretly(state.seat, "play", prompt, options, why_not)):
        hand.remove(card)
        state.piles[state.seat].append(card)
        play.say(state.seat, "{seat} plays {card}.", card=card)
        answers = [Option("yes", True), Option("no", False)]
        yield from play.choose(state.rival, "admire", "{seat}: do you admire it?", answers)


def hoarder(situation):
    """Its choice turns on every card that it is shown."""
    options = situation.ask.options
    return options[sum(repr(situation.state).encode()) % len(options)]


def recite(_kit, state, _ask, _seat):
    return Reply([Reason("1", "{state}", state=repr(state))])


class Magpie(Ruleset):
    name, title, folder = "magpie", "Magpie", Path(__file__).parent
    players, seat_names, setup_rule = (2, 3), ("Ash", "Elm", "Oak"), "0"
    component_sets, turn_cap, has_secrets = ("1",), 12, True

    def __init__(self):
        self.variants, self.bots = {}, {"random": random_bot, "hoarder": hoarder}

    def seats(self, players, seed, variants):
        return self.seat_names[:players]

    def kit(self, setup):
        return setup.seats

    def unboxed(self, kit):
        return State({seat: [] for seat in kit}, {seat: [] for seat in kit}, seat=kit[-1])

    def phase(self, play):
        state = play.state
        play.cite("0", state.seat, "Turn {turn} begins.", turn=state.turn)
        if state.turn:
            sources = {
                draw: state.deck,
                steal: state.hands[state.rival],
                ransack: state.piles[state.rival],
            }
            options = [Option(each.__name__, each) for each in sources if sources[each]]
            action = yield from play.choose(
                state.seat, "act", "{seat}: do what?", [*options, Option("rest", None)]
            )
            if action is ransack:
                ransack(play)
            elif action:
                yield from action(play)
            if state.hands[state.seat]:
                yield from show_off(play)
        state.seat, state.turn, state.phase = state.rival, state.turn + 1, "turn"

    def result(self, kit, state):
        return Result({seat: len(pile) for seat, pile in state.piles.items()}, [], False, "Dusk.")

    def describe(self, kit, state):
        return asdict(state)

    def draft(self, kit, stated, base):
        return State(**deepcopy({**asdict(base), **stated}))

    def faults(self, kit, state):
        return []

    objections = faults

    def seen_by(self, kit, state, viewer):
        seen = state.copy()
        seen.deck = [BACK] * len(state.deck)
        for seat in set(kit) - {viewer}:
            seen.hands[seat] = [BACK] * len(state.hands[seat])
            seen.piles[seat][:-1] = [BACK] * (len(state.piles[seat]) - 1)
        return seen

    def scene(self, kit, state, ask, viewer):
        def row(name, cards):
            drawn = (Card(size="back") if c == BACK else Card(c, id=f"card:{c}") for c in cards)
            return Group(name, tuple(drawn), layout="box")

        panels = tuple(
            Panel(seat, (row("Hand", state.hands[seat]), row("Pile", state.piles[seat])), seat)
            for seat in kit
        )
        seats = tuple(Group(seat) for seat in kit)
        headline, world = f"{state.seat}'s turn", Map(GROUND, (), {})
        return Scene(Text("Day"), headline, (), seats, world, panels, {}, focus=state.seat)

    def tutor(self):
        return Tutor((), {"What is there?": recite}, lambda _kit, _state: {})


RULESET = Magpie()


def magpie(players=3, seed=1, bots=None, chance="seed", **position):
    """A game from its start, or from Ash's turn with the given `hands`, `piles` or `deck`."""
    engine = Engine(RULESET, new_setup(RULESET, players, seed, bots=bots, chance=chance))
    state = RULESET.unboxed(engine.kit)
    if position:
        state.seat, state.turn, state.phase = "Ash", 1, "turn"
        state.hands |= position.get("hands", {})
        state.piles |= position.get("piles", {})
        dealt = {*chain(*state.hands.values(), *state.piles.values())}
        state.deck = position.get("deck", [card for card in state.deck if card not in dealt])
    return Game(Session(engine, engine.begin(None, state)))
