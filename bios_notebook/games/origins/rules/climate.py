"""Climate events, which flip a chit and move it to another Hex."""

from collections.abc import Iterable

from ....core.decisions import Reason, named
from ....core.play import Flow, rule
from ..cards import CHALLENGE, pile
from ..state import Play, State
from ..terms import OTHER_FACE
from . import decks, latitudes
from .chaos import act_of_god
from .losses import Losses, destroy_city

# The face of the chit that each event flips.
FLIPS = {"cooling": "sea", "warming": "ice", "deforestation": "jungle", "forestation": "desert"}


def chits(state: State, face: str) -> list[str]:
    return sorted([name for name, shown in state.climate.items() if shown == face])


@rule("C2f")
def starred_chits(play: Play, stars: int = 0) -> None:
    """Fill the rings with so many stars, or else with those that the player count asks for."""
    state, kit = play.state, play.kit
    if kit.yrr:
        play.cite("C4a", None, "The Yrr world's climate never changes, so it has no climate chits.")
        return
    if not (kit.classic or state.board.tiles):
        return
    stars, before = stars or (len(kit.seats) if len(kit.seats) > 2 else 1), len(state.climate)
    for each in sorted(state.board.hexes.values(), key=lambda each: -each.stars):
        if each.ring and each.stars >= stars and latitudes.in_box(kit, state, each.ring):
            state.climate.setdefault(each.name, each.ring)
    told = "Every ring with at least {stars:star} gets its climate chit: {count} in all."
    play.say(None, told, stars=stars, count=len(state.climate) - before)


def free_rings(state: State, face: str) -> list[str]:
    if state.strip:
        return latitudes.open_hexes(state, face)
    return [name for name in state.board.rings.get(face, ()) if name not in state.climate]


def _can_flip(state: State, face: str) -> bool:
    return face in state.climate.values() and bool(free_rings(state, OTHER_FACE[face]))


def _pick(play: Play, topic: str, prompt: str, among: list[str], face: str) -> Flow[str]:
    state = play.state
    threatened = [name for name in among if name in state.cities] if play.kit.solitaire else []
    legal = threatened or among

    def why_not(name: str) -> Iterable[Reason]:
        if name in legal:
            return ()
        if name in among:
            told = "In solitaire a moving chit must destroy a City if it can, as in {hexes:or}."
            return [Reason("C7d", told, hexes=tuple(threatened))]
        if state.strip and topic == "chit to":
            return latitudes.why_not_flip_to(state, name, face)
        lacks = "{face} chit" if topic == "chit from" else "empty {face} ring"
        return [Reason(play.section, "{hex} has no " + lacks + ".", hex=name, face=face)]

    if threatened:
        told = "In solitaire the chit must destroy a City, so {seat} has to pick {hex:or}."
        play.cite("C7d", state.seat, told, hex=tuple(threatened))
    return (
        yield from play.choose(
            state.seat,
            topic,
            prompt,
            named("hex", legal),
            why_not,
            lambda: named("hex", state.board.hexes),
            face=face,
        )
    )


def flip(play: Play, source: str, rings: list[str]) -> Flow[None]:
    """Turn over the chit on `source`, and have the challenger put it on one of the rings."""
    state = play.state
    face = state.climate[source]
    if state.strip:
        told = "Under the {strip} strip, {face} can go on {count:Hex|Hexes}."
        play.cite("C5g", None, told, strip=state.strip, face=OTHER_FACE[face], count=len(rings))
    place = "Hex" if state.strip else "ring"
    prompt = f"The chit flips to {{face}}. On which {place} does {{seat}} put it?"
    target = yield from _pick(play, "chit to", prompt, rings, OTHER_FACE[face])
    del state.climate[source]
    state.climate[target] = OTHER_FACE[face]
    play.say(
        state.seat,
        "{seat} lifts the {face} from {hex_from} and lays it as {other} on {hex_to}.",
        face=face,
        other=OTHER_FACE[face],
        hex_from=source,
        hex_to=target,
    )
    for name in (source, target):
        if name in state.cities:
            owner, losses = state.players[state.cities[name].owner], Losses()
            if name == source:
                play.cite("C3d", owner.colour, "The sea over {hex} has dried up.", hex=name)
            yield from destroy_city(play, name, losses)
            yield from act_of_god(play, owner, losses)


def _flip_one(play: Play, face: str, among: list[str]) -> Flow[None]:
    source = yield from _pick(play, "chit from", "Which {face} chit does {seat} flip?", among, face)
    play.say(play.state.seat, "{seat} picks the {face} chit on {hex}.", face=face, hex=source)
    yield from flip(play, source, free_rings(play.state, OTHER_FACE[face]))


def _flip_all(play: Play, face: str) -> Flow[None]:
    state = play.state
    while _can_flip(state, face):
        sources, rings = chits(state, face), free_rings(state, OTHER_FACE[face])
        if len(sources) > len(rings):
            prompt = "Rings are short. Which {face} chit does {seat} flip next?"
            source = yield from _pick(play, "chit from", prompt, sources, face)
        else:
            source = sources[0]
        # When every ring will be filled, the order is no choice.
        yield from flip(play, source, rings if len(rings) > len(sources) else rings[:1])


@rule("J1")
def milankovitch(play: Play, event: str) -> Flow[bool]:
    """Look at an unused Challenge Card, and say whether it repeats the event."""
    state = play.state
    if len(state.piles[pile(CHALLENGE, state.epoch)]) > state.challenges_left:
        prompt = "Milankovitch test: turn up an unused Challenge Card of Epoch {epoch}. Which?"
        card = yield from decks.draw(play, CHALLENGE, prompt)
        decks.take(play, card)
    elif state.glimpsed:
        card, state.glimpsed = state.glimpsed[0], state.glimpsed[1:]
    else:
        play.say(None, "No unused Challenge Card is left to test for a Milankovitch cycle.")
        return False
    state.glimpsed += (card,)
    repeats = any(each.kind == event for each in play.kit.cards[card].events)
    told = "The Milankovitch test shows the unused card {card}, which {has} {event} event."
    play.say(None, told, card=card, has="also has a" if repeats else "has no", event=event)
    return repeats


@rule("J1a")
def icehouse(play: Play) -> Flow[None]:
    play.say(None, "The world becomes an icehouse: every sea chit turns to ice.")
    yield from _flip_all(play, "sea")


@rule("J1b")
def ice_age(play: Play) -> Flow[None]:
    play.say(None, "The world enters an ice age, its warm state: every ice chit turns to sea.")
    yield from _flip_all(play, "ice")


def _announce(play: Play, event: str) -> bool:
    """Say what the event does, and whether this world has a climate at all."""
    face, name = FLIPS[event], event.capitalize()
    if play.kit.yrr:
        play.cite("C4a", None, "{event} does nothing in the Yrr world.", event=name)
        return False
    if play.kit.waterworld:
        play.cite("K4c", None, "{event} does nothing in a waterworld.", event=name)
        return False
    told = "{event} calls on {seat} to turn one {face} chit to {other}."
    play.say(play.state.seat, told, event=name, face=face, other=OTHER_FACE[face])
    return True


def _stalls(play: Play, event: str, section: str, instead: str) -> bool:
    face = FLIPS[event]
    if _can_flip(play.state, face):
        return False
    room = "Hex open to {}" if play.state.strip else "empty {} ring"
    lack = room.format(OTHER_FACE[face]) if chits(play.state, face) else f"{face} chit"
    if play.kit.milankovitch and event in ("cooling", "warming"):
        play.cite("J1c", None, "With no {lack} left, no Milankovitch card is drawn.", lack=lack)
    play.cite(section, None, "There is no {lack}, so {instead}.", lack=lack, instead=instead)
    return True


def _change_temperature(play: Play, event: str, section: str, instead: str) -> Flow[bool]:
    """Resolve a cooling or warming, or return False if it must become the other event."""
    face, fallback = FLIPS[event], f"the event becomes {instead}"
    latitudes.shift_strip(play, event)
    if _stalls(play, event, section, fallback):
        return False
    if play.kit.milankovitch and (yield from milankovitch(play, event)):
        if not play.state.strip:
            yield from icehouse(play) if event == "cooling" else ice_age(play)
            return True
        play.cite("C5c", None, "On a craton map, the cycle only moves the strip a second step.")
        latitudes.shift_strip(play, event)
        if not _can_flip(play.state, face):
            play.cite(section, None, "Now no chit can flip, so {instead}.", instead=fallback)
            return False
    yield from _flip_one(play, face, chits(play.state, face))
    return True


@rule("E1c")
def cooling(play: Play) -> Flow[None]:
    if not _announce(play, "cooling"):
        return
    if not (yield from _change_temperature(play, "cooling", "J1d", "deforestation")):
        yield from deforestation(play)


@rule("E1d")
def warming(play: Play) -> Flow[None]:
    if not _announce(play, "warming"):
        return
    if not (yield from _change_temperature(play, "warming", "J1e", "forestation")):
        yield from forestation(play)


@rule("E1e")
def deforestation(play: Play) -> Flow[None]:
    if _announce(play, "deforestation") and not _stalls(
        play, "deforestation", "J1d", "nothing happens"
    ):
        yield from _flip_one(play, "jungle", chits(play.state, "jungle"))


@rule("E1f")
def forestation(play: Play) -> Flow[None]:
    if _announce(play, "forestation") and not _stalls(
        play, "forestation", "J1e", "nothing happens"
    ):
        yield from _flip_one(play, "desert", chits(play.state, "desert"))
