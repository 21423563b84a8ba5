"""The last phase of a turn: starvation, and restoring the Market."""

from collections.abc import Collection, Iterator

from ....core.decisions import Reason, allowed
from ....core.play import Flow, rule
from ..state import Play, Player, State
from .chaos import act_of_man
from .decks import restore_market
from .departures import origin_options
from .losses import Losses, destroy_city, destroy_migrant
from .routes import Origin


def hexes_of(state: State, token: Origin) -> list[str]:
    return [token.place] if token.is_city else state.board.touching[token.place]


def starving_hexes(state: State, player: Player, spared: Collection[str] = ()) -> list[str]:
    """The Hexes over the player's Footprint. Migrants on `spared` Spots are not counted."""
    touching, footprint = state.board.touching, player.stages["footprint"]
    crowds, mine = dict.fromkeys(state.cities, 1), state.cities_of(player)
    for spot, owner in state.migrants.items():
        if spot not in spared:
            for name in touching[spot]:
                crowds[name] = crowds.get(name, 0) + 1
            if owner == player.colour:
                mine += touching[spot]
    return sorted({name for name in mine if crowds[name] > footprint})


@rule("A3")
def footprint_phase(play: Play) -> Flow[None]:
    player = play.state.active
    play.say(player.colour, "{seat}'s Footprint phase.")
    yield from starvation(play, player)
    yield from restore_market(play)


@rule("H1a")
def starvation(play: Play, player: Player) -> Flow[None]:
    state, footprint = play.state, player.stages["footprint"]
    hexes = starving_hexes(state, player)
    if not hexes:
        told = "Nobody starves: no Hex of {seat}'s holds more than {footprint:token}."
        play.say(player.colour, told, footprint=footprint)
        return
    play.say(
        player.colour,
        "{seat}'s Footprint of {footprint} is exceeded in {crowds}, counting every colour.",
        footprint=footprint,
        crowds=tuple(f"{name} ({state.population(name)} tokens)" for name in hexes),
        hex=tuple(hexes),
    )
    losses = yield from starve(play, player)
    yield from act_of_man(play, player, losses)


@rule("H1b")
def starve(play: Play, player: Player) -> Flow[Losses]:
    state, losses = play.state, Losses()
    tokens = origin_options(state, player)
    doomed = {option.value for option in tokens}
    # Refugees and emigrants made by this check wait for the next one.
    newcomers: list[str] = []

    def why_not(token: Origin) -> Iterator[Reason]:
        if token not in doomed:
            yield Reason("H1b", "A new Refugee does not starve until the next turn's check.")
        elif set(hexes).isdisjoint(hexes_of(state, token)):
            yield Reason("H1a", "This token is in no Hex that is over the Footprint.")

    while hexes := starving_hexes(state, player, newcomers):
        token = yield from play.choose(
            player.colour,
            "starve",
            "Too many live in {hex}. Which of {seat}'s tokens starves?",
            [option for option in tokens if allowed(why_not(option.value))],
            why_not,
            tokens.copy,
            hex=tuple(hexes),
        )
        yield from _starves(play, token, losses)
        tokens = origin_options(state, player)
        left = {option.value for option in tokens}
        # With an empty pool, a Refugee takes the figure of another Migrant too.
        doomed &= left - {token}
        newcomers = [each.place for each in left - doomed if not each.is_city]
    return losses


@rule("H1b")
def _starves(play: Play, token: Origin, losses: Losses) -> Flow[None]:
    play.say(play.state.seat, "{seat} lets {token} starve.", token=token.named, **token.fact)
    yield from (destroy_city if token.is_city else destroy_migrant)(play, token.place, losses)
