"""Taking Migrants and Cities off the map. The caller decides what Chaos follows."""

from dataclasses import dataclass, field
from functools import lru_cache

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..state import Play, Player, State
from .diaspora import diaspora
from .routes import Origin, is_home


@dataclass(slots=True)
class Losses:
    """One player's tokens destroyed together, and the figures that could become Dissidents."""

    tokens: int = 0
    fallen: int = 0
    refugees: list[str] = field(default_factory=list)


@lru_cache(maxsize=1024)
def _city_option(name: str) -> Option[Origin]:
    return _token_option(Origin(name, is_city=True))


@lru_cache(maxsize=1024)
def _migrant_option(spot: str) -> Option[Origin]:
    return _token_option(Origin(spot))


def _token_option(token: Origin) -> Option[Origin]:
    return Option(str(token), token, token.thing)


def city_options(state: State, player: Player) -> list[Option[Origin]]:
    return list(map(_city_option, state.cities_of(player)))


def migrant_options(state: State, player: Player) -> list[Option[Origin]]:
    return list(map(_migrant_option, state.migrants_of(player)))


def lift(state: State, spot: str) -> None:
    """Return a Migrant to its pool."""
    state.players[state.migrants.pop(spot)].pool += 1
    state.progress.moved.discard(spot)


def destroy_migrant(play: Play, spot: str, losses: Losses, *, replaced: bool = False) -> Flow[None]:
    state = play.state
    owner = state.players[state.migrants[spot]]
    losses.tokens += 1
    if state.tokens(owner) == 1:
        yield from diaspora(play, owner, Origin(spot), replaced=replaced)
        return
    lift(state, spot)
    losses.fallen += 1
    play.say(owner.colour, "{seat}'s Migrant on {spot} is destroyed.", spot=spot)


def raze(play: Play, name: str) -> Player:
    """Return a City's cuboid to its owner's track. The owner is then owed a Refugee."""
    state = play.state
    city = state.cities.pop(name)
    owner = state.players[city.owner]
    owner.cuboids += 1
    state.progress.founded.discard(name)
    play.say(
        owner.colour,
        "{seat}'s {resource} City in {hex} is destroyed, leaving Urbanization {left}.",
        resource=city.resource,
        hex=name,
        left=state.urbanization(owner),
    )
    return owner


def destroy_city(play: Play, name: str, losses: Losses) -> Flow[None]:
    yield from refugee(play, raze(play, name), name, losses)


@rule("glossary:refugee")
def refugee(play: Play, owner: Player, name: str, losses: Losses) -> Flow[None]:
    state, seat = play.state, owner.colour
    losses.tokens += 1
    corners = state.board.corners[name]
    free = [spot for spot in corners if spot not in state.migrants and is_home(state, owner, spot)]
    if not free or not (owner.pool or state.migrants_of(owner)):
        told = "No Habitable Spot of {hex} is empty, so {seat} gets no Refugee there."
        play.say(seat, told if not free else "{seat} has no figure left for a Refugee.", hex=name)
        if not state.tokens(owner) and owner.pool:
            yield from diaspora(play, owner, Origin(name, is_city=True))
        return
    prompt = "Where does {seat}'s Refugee from {hex} go?"
    spot = yield from play.choose(seat, "refugee", prompt, named("spot", free), hex=name)
    if not owner.pool:
        prompt = "{seat}'s pool is empty. Which Migrant's figure is used for the Refugee?"
        taken = yield from play.choose(seat, "lose token", prompt, migrant_options(state, owner))
        lift(state, taken.place)
        play.cite("B9", seat, "{seat} takes the figure from {spot}.", spot=taken.place)
    owner.pool -= 1
    state.migrants[spot] = seat
    losses.refugees.append(spot)
    play.say(seat, "{seat}'s Refugee from {hex} settles on {spot}.", hex=name, spot=spot)


def lose_cities(play: Play, player: Player, count: int, losses: Losses) -> Flow[None]:
    for left in range(count, 0, -1):
        prompt = "{seat} must still lose {left:City|Cities}. Which one?"
        cities = city_options(play.state, player)
        city = yield from play.choose(player.colour, "lose token", prompt, cities, left=left)
        yield from destroy_city(play, city.place, losses)
