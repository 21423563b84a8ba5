"""The first phase of a turn."""

from collections.abc import Iterator

from ....core.decisions import Option, Reason, allowed
from ....core.play import Flow, rule
from ..cards import CHALLENGE, pile
from ..state import Play, Player
from ..terms import EPOCHS, LAST_EPOCH
from . import decks
from .auction import auction, dictator
from .comet import claim_comet
from .events import resolve_events
from .philosophy import globalize
from .scoring import final_scoring

_OPTIONS = [
    Option("challenge the gods", "challenge", "deck:challenge", "A1a"),
    Option("claim the Comet", "comet", "deck:challenge", "A1b"),
    Option("globalize", "globalize", rule="A1c"),
    Option("skip", "skip"),
]


def _why_not_allied(play: Play, player: Player, choice: str) -> Iterator[Reason]:
    section = "C7f" if play.kit.solitaire else "C9b"
    if choice == "globalize":
        yield Reason("C7h" if play.kit.solitaire else "C9c", "This game has no Bellwethers.")
    elif player.crown != 1:
        if choice != "skip":
            yield Reason(section, "Only the holder of Crown 1 has a challenge phase.")
    elif play.state.turn == 1:
        if choice != "skip":
            yield Reason(section, "The first turn has no challenge phase.")
    elif choice == "skip":
        yield Reason(section, "After the first turn, the top card must be taken every turn.")


def why_not(play: Play, player: Player, choice: str) -> Iterator[Reason]:
    state, allied, who = play.state, play.kit.allied, player.colour
    if allied:
        yield from _why_not_allied(play, player, choice)
    if choice == "challenge":
        if not state.challenges_left:
            yield Reason("E0a", "A Comet is on top of the deck, and must be claimed first.")
        if not allied and not state.pawns_out(player):
            pawn = "Elder or Emissary" if play.kit.advanced else "Elder"
            told = "{who} has no {pawn} to bid with. The specialize Action makes Elders."
            yield Reason("E0a", told, who=who, pawn=pawn)
    elif choice == "comet" and state.challenges_left:
        told = "The Comet is still under {left:Challenge Card}."
        yield Reason("E0b", told, left=state.challenges_left)
    elif choice == "globalize" and not allied and not player.bellwethers:
        yield Reason("E0c", "{who} has no Bellwether. Claiming a Comet earns one.", who=who)


def _why_idle(play: Play, player: Player) -> Reason | None:
    """The one reason worth telling, if the player can only skip the phase."""
    top_card = "challenge" if play.state.challenges_left else "comet"
    reason = next(why_not(play, player, top_card), None)
    return None if reason and allowed(why_not(play, player, "globalize")) else reason


@rule("A1")
def challenge_phase(play: Play) -> Flow[None]:
    state, player = play.state, play.state.active
    play.say(player.colour, "Turn {turn}: {seat}'s challenge phase.", turn=state.turn)
    if reason := _why_idle(play, player):
        play.cite(reason.rule, player.colour, "{seat} must skip this phase. {why}", why=reason.text)
        return
    choice = yield from play.choose(
        player.colour,
        "challenge",
        "How does {seat} use the challenge phase?",
        _OPTIONS,
        lambda choice: why_not(play, player, choice),
    )
    passed_over = state.epoch == LAST_EPOCH and not state.challenges_left and choice != "comet"
    if choice == "challenge":
        yield from challenge_the_gods(play, player)
    elif choice == "comet":
        play.cite("A1b", player.colour, "A Comet tops the deck, and {seat} takes it unopposed.")
        yield from claim_comet(play, player)
    elif choice == "globalize":
        play.cite("A1c", player.colour, "{seat} globalizes instead of challenging.")
        yield from globalize(play, player)
    else:
        play.say(player.colour, "{seat} skips the challenge phase.")
    if passed_over and not state.countdown and not play.kit.allied:
        state.countdown = play.kit.numbers["countdown_rounds"] * len(state.players)
        told = "{seat} leaves the last Comet, so at most {turns} turns remain, counting this one."
        play.cite("I0c", player.colour, told, turns=state.countdown)


def _reveal(play: Play) -> Flow[str]:
    card = yield from decks.draw(
        play, CHALLENGE, "Which Challenge Card of Epoch {epoch} is revealed?"
    )
    decks.take(play, card)
    play.state.in_hand = card
    return card


@rule("A1a")
def challenge_the_gods(play: Play, player: Player) -> Flow[None]:
    state = play.state
    play.say(player.colour, "{seat} challenges the gods.", deck="challenge")
    card = yield from _reveal(play)
    state.challenges_left -= 1
    play.say(
        player.colour,
        "{seat} reveals {card}, leaving {left:card} above Comet {epoch}.",
        card=card,
        left=state.challenges_left,
        epoch=EPOCHS[state.epoch],
    )
    yield from resolve_events(play, card)
    yield from (dictator if play.kit.cards[card].dictator else auction)(play, card)


@rule("I0c")
def last_events(play: Play) -> Flow[None]:
    state = play.state
    play.say(state.seat, "Nobody has claimed the last Comet, so an unused card ends the game.")
    unused = pile(CHALLENGE, state.epoch)
    if not state.piles[unused]:
        state.piles[unused], state.glimpsed = state.glimpsed[:1], state.glimpsed[1:]
    if state.piles[unused]:
        card = yield from _reveal(play)
        yield from resolve_events(play, card)
        state.in_hand = ""
        state.gone += (card,)
        play.say(None, "Nobody gains {card}, by auction or as a dictator.", card=card)
    else:
        play.say(None, "No unused Challenge Card is left, so there are no last events.")
    final_scoring(play)
