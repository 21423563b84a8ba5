"""The events on Challenge Cards, other than climate and dictators."""

from ....core.decisions import Option, named
from ....core.play import Flow, rule
from ..notation import Event, Icon
from ..state import Play, Player
from ..terms import OTHER_FACE, spoken
from . import climate, pawns
from .advancements import advance
from .chaos import act_of_god, chaos
from .losses import Losses, city_options, destroy_city, destroy_migrant, lose_cities
from .revolution import quell
from .routes import Origin


@rule("E1")
def resolve_events(play: Play, card: str) -> Flow[None]:
    """Resolve all but a dictator, who takes the auction's place."""
    events = play.kit.cards[card].events
    told = "The events of {card} strike everyone, from {seat} clockwise: {events}."
    play.say(play.state.seat, told, card=card, events=", then ".join(map(str, events)) or "none")
    for event in events:
        if event.kind in CLIMATIC:
            yield from CLIMATIC[event.kind](play)
        elif event.kind == "catastrophe":
            yield from catastrophe(play, event.name)
        elif event.kind == "crisis":
            yield from crisis(play)
        elif event.kind in PERSONAL:
            for player in play.state.clockwise(play.state.active):
                yield from PERSONAL[event.kind](play, player, event)


def _lose_half(play: Play, player: Player, losses: Losses) -> Flow[None]:
    cities, elders = play.state.urbanization(player), len(play.state.elders_of(player))
    play.say(
        player.colour,
        "{seat} loses half, rounded down: {lost_cities} of {cities:City|Cities} "
        "and {lost_elders} of {elders:Elder}.",
        cities=cities,
        elders=elders,
        lost_cities=cities // 2,
        lost_elders=elders // 2,
    )
    yield from lose_cities(play, player, cities // 2, losses)
    yield from pawns.expend_some(play, player, elders // 2, emissaries=False)


def _strikes(play: Play, player: Player, event: Event, have: str, limit: str, hit: bool) -> bool:
    told = "{event} strikes {seat}: {have} exceeds {limit}."
    spared = "{event} spares {seat}: {have} does not exceed {limit}."
    name = str(event)[0].upper() + str(event)[1:]
    play.say(player.colour, told if hit else spared, event=name, have=have, limit=limit)
    return hit


def _hardened(play: Play, player: Player, track: str) -> Flow[None]:
    if play.kit.solitaire:
        told = "In solitaire, this hardship also advances {seat}'s {track}."
        play.cite("C7j", player.colour, told, track=spoken(track))
        yield from advance(play, player, Icon(track))


@rule("E1a")
def disease(play: Play, player: Player, event: Event) -> Flow[None]:
    if event.kind == "crowd disease":
        measure, exposure = "Urbanization", play.state.urbanization(player)
    else:
        measure, exposure = "Footprint", player.stages["footprint"]
    immunology, losses = player.stages["immunology"], Losses()
    have, limit = f"{measure} {exposure}", f"immunology {immunology}"
    if _strikes(play, player, event, have, limit, exposure > immunology):
        yield from _lose_half(play, player, losses)
        yield from advance(play, player, Icon("immunology"))
        yield from act_of_god(play, player, losses, at_least=1)


@rule("E1h")
def famine(play: Play, player: Player, event: Event) -> Flow[None]:
    cities, footprint = play.state.urbanization(player), player.stages["footprint"]
    have, limit, losses = f"Urbanization {cities}", f"Footprint {footprint}", Losses()
    if _strikes(play, player, event, have, limit, cities > footprint):
        yield from _lose_half(play, player, losses)
        yield from _hardened(play, player, "footprint")
        yield from act_of_god(play, player, losses, at_least=1)


@rule("E1g")
def pollution(play: Play, player: Player, event: Event) -> Flow[None]:
    state = play.state
    cities, energy = state.urbanization(player), player.stages["energy"]
    have, limit = f"Urbanization {cities}", f"energy {energy}"
    if not _strikes(play, player, event, have, limit, cities > energy):
        return
    yield from chaos(play, player, 1)
    payments: list[Option[str | Origin]] = [
        *pawns.options(state, player, emissaries=False),
        *city_options(state, player),
    ]
    if not payments:
        play.say(player.colour, "{seat} has no Elder or City left to lose to pollution.")
    else:
        prompt = "Which Elder or City does {seat} lose to pollution?"
        loss = yield from play.choose(player.colour, "quell", prompt, payments)
        if isinstance(loss, str):
            pawns.expend(play, player, loss)
        else:
            yield from destroy_city(play, loss.place, Losses())
    yield from _hardened(play, player, "energy")


@rule("E1b")
def catastrophe(play: Play, name: str) -> Flow[None]:
    # Hex chits can cover a printed epicentre, or add a second of the same name.
    epicentres = [each.name for each in play.state.board.hexes.values() if each.catastrophe == name]
    if not epicentres:
        play.say(None, "The {name} catastrophe has no Hex on this map, and misses.", name=name)
    for epicentre in epicentres:
        yield from _strike(play, name, epicentre)


@rule("E1b")
def _strike(play: Play, name: str, epicentre: str) -> Flow[None]:
    state = play.state
    count = state.population(epicentre)
    told = "The {name} catastrophe strikes {count:token} in {hex}."
    empty = "The {name} catastrophe strikes {hex}, where nobody lives."
    play.say(None, told if count else empty, name=name, hex=epicentre, count=count)
    players = state.clockwise(state.active)
    losses = {player.colour: Losses() for player in players}
    for player in players:
        yield from _destroy_migrants(play, player, epicentre, losses[player.colour])
    if epicentre in state.cities:
        yield from destroy_city(play, epicentre, losses[state.cities[epicentre].owner])
    for player in players:
        yield from act_of_god(play, player, losses[player.colour])
    if face := state.climate.get(epicentre):
        if rings := climate.free_rings(state, OTHER_FACE[face]):
            yield from climate.flip(play, epicentre, rings)
        else:
            told = "No ring is free for its other face, so the {face} chit stays on {hex}."
            play.say(None, told, face=face, hex=epicentre)


def _destroy_migrants(play: Play, player: Player, epicentre: str, losses: Losses) -> Flow[None]:
    state = play.state
    struck = [s for s in state.migrants_of(player) if s in state.board.corners[epicentre]]
    if struck and len(struck) == state.tokens(player):
        prompt = "All of {seat}'s tokens are struck. Which Migrant survives?"
        last = yield from play.choose(player.colour, "survivor", prompt, named("spot", struck))
        struck.sort(key=lambda spot: spot == last)
    for spot in struck:
        yield from destroy_migrant(play, spot, losses)


@rule("E1i")
def crisis(play: Play) -> Flow[None]:
    state = play.state
    kind = play.kit.philosophy[state.philosophy].crisis
    told = "With the Philosophy on {space}, the crisis is {kind}."
    play.say(None, told, space=state.philosophy, kind=kind)
    for player in state.clockwise(state.active):
        yield from _CRISES[kind](play, player)


@rule("E1i")
def genocide(play: Play, player: Player) -> Flow[None]:
    seat, count = player.colour, len(player.dissidents)
    have, limit = f"a Dissident count of {count}", f"Mysticism {player.mysticism}"
    if not _strikes(play, player, Event("genocide"), have, limit, count > player.mysticism):
        return
    if not player.foundations:
        play.say(seat, "{seat} has no Foundation to lose.")
        return
    prompt = "Which Foundation does {seat} lose to genocide?"
    card = yield from play.choose(
        seat, "lose foundation", prompt, named("card", player.foundations)
    )
    yield from discard_foundation(play, player, card)


def discard_foundation(play: Play, player: Player, card: str) -> Flow[None]:
    if card in player.dissidents:
        yield from quell(play, player, card)
    player.columns[player.column_of(card)].remove(card)
    play.state.gone += (card,)
    play.say(player.colour, "{seat}'s Foundation {card} leaves the game.", card=card)


@rule("E1i")
def civil_war(play: Play, player: Player) -> Flow[None]:
    count, diversity = len(player.dissidents), player.diversity
    told = "Civil war strikes {seat}: Diversity {diversity} does not exceed {count:Dissident}."
    spared = "Civil war spares {seat}: Diversity {diversity} exceeds {count:Dissident}."
    play.say(
        player.colour, told if count >= diversity else spared, count=count, diversity=diversity
    )
    if count >= diversity:
        yield from chaos(play, player, play.kit.numbers["crisis_chaos"])


@rule("E1i")
def economic_crisis(play: Play, player: Player) -> Flow[None]:
    count, cities = len(player.dissidents), play.state.urbanization(player)
    have, limit = f"Dissidents {count} + Mysticism {player.mysticism}", f"Urbanization {cities}"
    hit = count + player.mysticism > cities
    if _strikes(play, player, Event("economic crisis"), have, limit, hit):
        yield from chaos(play, player, play.kit.numbers["crisis_chaos"])


CLIMATIC = {
    "cooling": climate.cooling,
    "warming": climate.warming,
    "deforestation": climate.deforestation,
    "forestation": climate.forestation,
}
PERSONAL = {
    "crowd disease": disease,
    "zoonotic disease": disease,
    "famine": famine,
    "pollution": pollution,
}
_CRISES = {"genocide": genocide, "civil war": civil_war, "economic crisis": economic_crisis}
