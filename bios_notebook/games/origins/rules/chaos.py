"""Chaos turns Migrants into Dissidents, until there is no room for more."""

from ....core.decisions import Option
from ....core.play import Flow, rule
from ..state import Play, Player
from .losses import Losses, lift, migrant_options
from .revolution import chaotic_revolution, dissent_name, dissent_thing


@rule("D2")
def chaos(play: Play, player: Player, amount: int, losses: Losses | None = None) -> Flow[None]:
    room = len(player.free_dissents(play.kit))
    told = "{seat} suffers {amount} Chaos, with {room:empty Dissent} in the Ruling Class."
    full = "{seat} suffers {amount} Chaos, with no empty Dissent in the Ruling Class."
    play.say(player.colour, told if room else full, amount=amount, room=room)
    losses = losses or Losses()
    for _ in range(min(amount, room)):
        if (yield from find_figure(play, player, losses)):
            yield from place_dissident(play, player)
    if amount > room:
        told = "With no Dissent left for {extra} Chaos, {seat} must revolt."
        play.cite("D2d", player.colour, told, extra=amount - room)
        yield from chaotic_revolution(play, player)


@rule("D2b")
def find_figure(play: Play, player: Player, losses: Losses) -> Flow[bool]:
    """Bring the next Dissident's figure to the pool, if there is one to be had."""
    state, seat = play.state, player.colour
    migrants = migrant_options(state, player)
    refugees = [spot for spot in losses.refugees if state.migrants.get(spot) == seat]
    if losses.fallen and player.pool:
        losses.fallen -= 1
        play.say(seat, "{seat}'s destroyed Migrant is the figure for the Dissident.")
    elif refugees and state.tokens(player) > 1:
        lift(state, refugees[0])
        play.say(seat, "{seat}'s Refugee leaves {spot} to become a Dissident.", spot=refugees[0])
    elif len(migrants) > 1:
        prompt = "Which of {seat}'s Migrants leaves the map to become a Dissident?"
        spot = (yield from play.choose(seat, "lose token", prompt, migrants)).place
        lift(state, spot)
        play.say(seat, "{seat}'s Migrant leaves {spot} to become a Dissident.", spot=spot)
    elif not player.pool:
        play.say(seat, "{seat} has no figure to spare, so this Chaos lapses.")
        return False
    elif migrants:
        told = "{seat}'s only Migrant is sacrosanct, so the Dissident comes from the pool."
        play.cite("D4a", seat, told)
    else:
        play.say(seat, "{seat} has no Migrant on the map, so the Dissident comes from the pool.")
    return True


@rule("D2c")
def place_dissident(play: Play, player: Player) -> Flow[None]:
    dissent = yield from play.choose(
        player.colour,
        "dissent",
        "Where does {seat}'s new Dissident go? On a Foundation, it shuts that row down.",
        [Option(d, d, dissent_thing(player, d)) for d in player.free_dissents(play.kit)],
    )
    player.pool -= 1
    player.dissidents.append(dissent)
    play.say(
        player.colour,
        "A Dissident covers the Rainbow on {where}, and {seat}'s Diversity falls to {diversity}.",
        where=dissent_name(dissent),
        diversity=player.diversity,
        card=dissent,
    )


@rule("D2a")
def act_of_man(play: Play, player: Player, losses: Losses) -> Flow[None]:
    told = "An Act of Man has struck {count:token} of {seat}'s, which brings {count} Chaos."
    play.say(player.colour, told, count=losses.tokens)
    yield from chaos(play, player, losses.tokens, losses)


def act_of_god(play: Play, player: Player, losses: Losses, at_least: int = 0) -> Flow[None]:
    """Tokens lost to nature bring no Chaos, except to a player who is alone."""
    if play.kit.solitaire and (amount := max(losses.tokens, at_least)):
        play.cite("C7e", player.colour, "In solitaire, even an Act of God brings Chaos.")
        yield from chaos(play, player, amount, losses)
    elif losses.tokens:
        told = "This was an Act of God, so it brings {seat} no Chaos."
        play.cite("glossary:acts-of-god", player.colour, told)
