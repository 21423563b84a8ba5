"""Claiming a Comet, which ends an Epoch."""

from ....core.play import Flow, rule
from ..state import GAP, Play, Player, State
from ..terms import DISCIPLINES, EPOCHS, LAST_EPOCH
from .chaos import chaos
from .decks import restore_market
from .scoring import final_scoring

MEASURES = {1: "Mysticism", 2: "Urbanization", 3: "Diversity"}


def measure(state: State, player: Player, epoch: int) -> int:
    """What the Comet that ends this Epoch compares."""
    return (player.mysticism, state.urbanization(player), player.diversity)[epoch - 1]


@rule("E3")
def claim_comet(play: Play, player: Player) -> Flow[None]:
    epoch = play.state.epoch
    told = "{seat} claims Comet {epoch}, and Epoch {epoch} ends."
    play.say(player.colour, told, epoch=EPOCHS[epoch], deck="challenge")
    if epoch == LAST_EPOCH:
        final_scoring(play)
        return
    yield from future_shock(play, player)
    renovate(play)
    yield from refill(play)
    if play.kit.allied:
        told = "With no rivals in this game, a Comet gives no victory chits and no Bellwether."
        play.cite("C7h" if play.kit.solitaire else "C9c", player.colour, told)
        return
    comet_scoring(play, player, epoch)
    player.bellwethers += 1
    told = "{seat} keeps the Comet as a Bellwether, and now holds {count}."
    play.cite("E3e", player.colour, told, count=player.bellwethers)


@rule("E3a")
def future_shock(play: Play, claimant: Player) -> Flow[None]:
    play.say(claimant.colour, "Future shock gives everyone 1 Chaos, starting with {seat}.")
    for player in play.state.clockwise(claimant):
        yield from chaos(play, player, 1)


@rule("E3b")
def renovate(play: Play) -> None:
    state = play.state
    cleared = tuple(card for card in state.market_cards if card not in state.elders)
    for column in state.market.values():
        column[:] = [GAP if card in cleared else card for card in column]
    state.gone += cleared + state.glimpsed
    state.glimpsed = ()
    state.epoch += 1
    state.challenges_left = play.kit.challenges[state.epoch - 1]
    play.say(
        None,
        "Epoch {epoch} begins with new decks. The Market loses {count:Idea} with no Elder"
        + (", and keeps {card}." if state.market_cards else "."),
        epoch=EPOCHS[state.epoch],
        count=len(cleared),
        card=tuple(state.market_cards),
    )


@rule("E3c")
def refill(play: Play) -> Flow[None]:
    told = "The Market is restored at once, from the Epoch {epoch} decks."
    play.say(None, told, epoch=EPOCHS[play.state.epoch])
    yield from restore_market(play)


@rule("E3d")
def comet_scoring(play: Play, claimant: Player, epoch: int) -> None:
    state, name, discipline = play.state, MEASURES[epoch], DISCIPLINES[epoch - 1]
    told = "Comet {epoch} compares {name}: one {discipline} victory chit for each rival with less."
    play.say(None, told, epoch=EPOCHS[epoch], name=name, discipline=discipline)
    for player in state.clockwise(claimant):
        mine = measure(state, player, epoch)
        beaten = sum(measure(state, rival, epoch) < mine for rival in state.rivals(player))
        player.chits[discipline] += beaten
        told = "{seat}'s {name} of {mine} beats {beaten:rival}, for {beaten:victory chit}."
        none = "{seat}'s {name} of {mine} beats no rival, and earns no chit."
        play.say(player.colour, told if beaten else none, name=name, mine=mine, beaten=beaten)
