"""Drawing from the era decks."""

from collections.abc import Iterator, Sequence
from functools import partial

from ....core.decisions import Option, Reason
from ....core.dictated import turn_up, unstack
from ....core.play import Flow, Knowers, rule
from ..state import Play, Player
from ..terms import NUMERALS

_DECKS = {era: Option(f"Era {name}", era, f"deck:{name}") for era, name in NUMERALS.items()}


def pick(play: Play, knowers: Knowers, stream: str, prompt: str, pool: Sequence[str]) -> Flow[str]:
    """A card at random from a hand, unless the position has stacked one of these."""
    state = play.state
    pool = [card for card in state.stacked if card in pool][:1] or pool
    card = yield from play.draw_secretly(knowers, stream, prompt, pool)
    unstack(state, card)
    return card


def _off_deck(play: Play, knowers: Knowers, era: int, prompt: str) -> Flow[str]:
    state = play.state
    stream = f"deck {NUMERALS[era]} {state.reshuffles}"
    deck = state.decks[era]
    # Nobody saw which cards left a real deck, so those that `burn` guessed may yet be drawn.
    guessed = [card for card in state.burnt if play.refereed and play.kit.era_of[card] == era]
    card = yield from turn_up(play, stream, prompt, (*deck, *guessed), knowers)
    taken = deck[-1] if card in guessed else card
    state.burnt = tuple(taken if each == card else each for each in state.burnt)
    at = deck.index(taken)
    state.decks[era] = deck[:at] + deck[at + 1 :]
    return card


def _discards(play: Play, era: int) -> list[str]:
    piles = (player.discards for player in play.state.players.values())
    return sorted(card for pile in piles for card in pile if play.kit.era_of[card] == era)


def why_no_draw(play: Play, player: Player, era: int) -> Iterator[Reason]:
    numeral = NUMERALS[era]
    if era not in play.state.decks:
        yield Reason("19.2", "This game has no Era {deck} deck.", deck=numeral)
    elif era > player.era:
        yield Reason("7.2.1", "{who} has not entered Era {deck}.", who=player.colour, deck=numeral)
    elif not play.state.decks[era] and play.kit.solitaire:
        told = "The Era {deck} deck is used up, and in solitaire it is never rebuilt."
        yield Reason("20.0.6", told, deck=numeral)
    elif not play.state.decks[era] and not _discards(play, era):
        told = "The Era {deck} deck is empty, and no discard pile has a card to rebuild it with."
        yield Reason("7.1A", told, deck=numeral)


def why_no_deck(play: Play, player: Player) -> list[Reason]:
    reasons: list[Reason] = []
    for era in play.kit.eras:
        if era <= player.era:
            if not (against := list(why_no_draw(play, player, era))):
                return []
            reasons += against
    return reasons


def choose_deck(play: Play, player: Player) -> Flow[int]:
    eras = [_DECKS[era] for era in play.kit.eras]
    reached = [option for option in eras if option.value <= player.era]
    prompt, why_not = "From which deck does {seat} draw?", partial(why_no_draw, play, player)
    return (
        yield from play.choose(
            player.colour, "deck", prompt, reached, why_not, lambda: eras[len(reached) :]
        )
    )


@rule("7.1A")
def _regenerate(play: Play, era: int) -> None:
    state = play.state
    play.expose()
    cards = state.decks[era] = tuple(_discards(play, era))
    for player in state.players.values():
        player.discards = [card for card in player.discards if card not in cards]
    state.reshuffles += 1
    told = "The Era {deck} deck is empty, and is rebuilt from its {count:discard}."
    play.say(None, told, deck=NUMERALS[era], count=len(cards))


def draw(play: Play, player: Player, era: int) -> Flow[str]:
    seat = player.colour
    if not play.state.decks[era]:
        _regenerate(play, era)
    prompt = f"Which card does {seat} draw from the Era {NUMERALS[era]} deck?"
    card = yield from _off_deck(play, seat, era, prompt)
    player.hand.append(card)
    told, cover = "{seat} draws {card} from Era {deck}.", "{seat} draws an Era {deck} card."
    play.confide(seat, seat, told, cover, card=card, deck=NUMERALS[era])
    return card


def burn(play: Play, era: int) -> Flow[None]:
    """Solitaire: the top card, if there is one, leaves the game unseen."""
    if deck := play.state.decks[era]:
        if play.refereed and set(deck).isdisjoint(play.state.stacked):
            card, play.state.decks[era] = deck[-1], deck[:-1]
        else:
            card = yield from _off_deck(play, (), era, "Which card leaves the game unseen?")
        play.state.burnt += (card,)
        told = "An Era {deck} card leaves the game unseen, and the deck is down to {left}."
        play.say(None, told, deck=NUMERALS[era], left=len(play.state.decks[era]))


@rule("20.0.6")
def _wear_down(play: Play, era: int) -> Flow[None]:
    yield from burn(play, era)


def draw_as_action(play: Play, player: Player, era: int) -> Flow[bool]:
    """A draw in Phase 1, which Phase 2 looks back on."""
    card = yield from draw(play, player, era)
    play.state.this_turn.drawn += (card,)
    if play.kit.solitaire:
        yield from _wear_down(play, era)
    return True
