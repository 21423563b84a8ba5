"""Phase 1: the turn's event cards, and their events in order."""

from ....core.dictated import turn_up, unstack
from ....core.play import Flow, rule
from ..cards import EventCard
from ..notation import Event
from ..state import Play
from ..terms import COLOURS, ERAS, ET, TURNS_IN_AN_ERA
from . import alien_events, atrophy, climate, readings, reservoirs, survival, tectonics

TECTONIC = ("drift", "collision", "rift")
TOOTH_AND_CLAW = ("mutagen", "crowd disease", *atrophy.RADIATION)
LAST_ERA = 3
_COMET = "the comet"


def _is_inert(play: Play, turn: int) -> bool:
    return turn == 1 and "genesis-lost" not in play.kit.variants


@rule("A6a")
def _is_it_the_comet(play: Play) -> Flow[bool]:
    """Era III holds the comet and four other cards, so its odds shorten each turn."""
    kit, state = play.kit, play.state
    left = max(LAST_ERA * TURNS_IN_AN_ERA - state.turn + 1, 1)
    play.say(None, "The comet is among this Era's last {left:card}.", left=left)
    if dictated := [card for card in state.stacked if card in kit.decks[ET]]:
        return left == 1 or dictated[0] == kit.comet
    pool = [_COMET, *(f"other card {number}" for number in range(1, left))]
    called = dict.fromkeys(pool, "another card") | {_COMET: _COMET}
    prompt = "Turn up the next ET card. Is it the comet, or another?"
    drawn = yield from play.draw_as(called, f"comet {state.turn}", prompt, pool)
    play.say(None, "The comet comes now." if drawn == _COMET else "It does not come this turn.")
    return drawn == _COMET


def _draw_et(play: Play) -> Flow[EventCard]:
    kit, state = play.kit, play.state
    pool = [card for card in kit.decks[ET] if card not in state.drawn]
    if state.era == LAST_ERA and (yield from _is_it_the_comet(play)):
        play.expose()
        name = kit.comet
        unstack(state, name)
    else:
        if state.era == LAST_ERA and kit.comet in pool:
            pool.remove(kit.comet)
        name = yield from turn_up(play, f"ET {state.era}", "Which ET event is revealed?", pool)
    state.event, state.biosphere = name, ""
    state.drawn = tuple(sorted({*state.drawn, name}))
    play.say(None, "The ET event is {card}.", card=name)
    card = kit.events[name]
    state.order = tuple(c for c in dict.fromkeys((*card.order, *COLOURS)) if c in kit.colours)
    play.cite("A5", None, "Its icons set the player order: {order}.", order=state.order)
    return card


@rule("A1c")
def _draw_biosphere(play: Play) -> Flow[EventCard]:
    kit, state = play.kit, play.state
    reading = readings.atmosphere(kit, state)
    deck = kit.decks[reading.deck]
    text = "The climate is {strip}, so the biosphere card comes from the {deck} deck."
    play.say(None, text, strip=reading.strip, deck=reading.deck)
    if set(deck) <= set(state.drawn):
        state.drawn = tuple(card for card in state.drawn if card not in deck)
        state.reshuffled = tuple(sorted((*state.reshuffled, reading.deck)))
        play.say(None, "That deck has run out, so it is reshuffled.")
    stream = f"{reading.deck} {state.reshuffled.count(reading.deck)}"
    pool = [card for card in deck if card not in state.drawn]
    prompt = f"Which biosphere card is drawn from the {reading.deck} deck?"
    state.biosphere = yield from turn_up(play, stream, prompt, pool)
    state.drawn = tuple(sorted((*state.drawn, state.biosphere)))
    play.say(None, "The biosphere event is {card}.", card=state.biosphere)
    return kit.events[state.biosphere]


def _happen(play: Play, event: Event, icon: str) -> Flow[None]:
    """`icon` is the craton that the biosphere card names, if there is one."""
    alien = play.kit.alien
    play.state.progress.placed = ()
    match event.kind:
        case "drift":
            tectonics.drift(play, event, icon)
        case "crater":
            yield from tectonics.crater(play, icon)
        case "collision":
            yield from tectonics.collision(play, event)
        case "rift":
            tectonics.rift(play)
        case "climax" if alien:
            play.cite("K5b", None, "A game with a plant ignores every climax.")
        case "climax":
            yield from climate.climax(play, event.numbers)
        case "deluge":
            yield from (alien_events.deluge if alien else climate.deluge)(play)
        case "mutagen":
            yield from atrophy.mutagen(play)
        case "crowd disease":
            yield from atrophy.crowd_disease(play)
        case "reservoir":
            yield from reservoirs.reservoir_event(play, event)
        case "windy":
            climate.windy(play)
        case _:
            yield from atrophy.radiation(play, event.kind)
    survival.recheck(play)
    if not play.kit.tooth_and_claw:
        climate.change_greenhouse(play)


@rule("A1e")
def _resolve(play: Play, card: EventCard, icon: str) -> Flow[None]:
    kit, state = play.kit, play.state
    text = "{card} has {count:event}" + (", resolved in order." if len(card.events) > 1 else ".")
    play.say(None, text, card=card.name, count=len(card.events))
    for index, event in enumerate(card.events):
        state.progress.event = (card.name, index)
        if kit.tooth_and_claw and event.kind not in TOOTH_AND_CLAW:
            section = "A8d" if event.kind in TECTONIC else "A8b"
            play.cite(section, None, "Tooth and claw ignores the {kind} event.", kind=event.kind)
        elif kit.planet != "Earth" and event.kind in TECTONIC:
            text = "The {kind} waits: it happens only if the next card's biosphere is stable."
            play.cite("K5h", None, text, kind=event.kind)
        else:
            yield from _happen(play, event, icon)
    state.progress.event = None


@rule("K5h")
def _snail_tectonics(play: Play, card: str, icon: str) -> Flow[None]:
    state = play.state
    waiting = [event for event in play.kit.events[card].events if event.kind in TECTONIC]
    if not waiting or _is_inert(play, state.turn - 1):
        return
    if state.turn % TURNS_IN_AN_ERA == 1:
        play.say(None, "An Era's first card moves no craton, so last turn's tectonics lapse.")
        return
    play.say(None, "The biosphere is stable, so the tectonics of {card} happen now.", card=card)
    for event in waiting:
        yield from _happen(play, event, icon)


def _check_greenhouse(play: Play) -> None:
    kit, state = play.kit, play.state
    text = "The events leave the climate at {strip}."
    play.cite("A1g", None, text, strip=state.strip)
    if not kit.alien:
        if readings.is_full(kit, state):
            state.ending = "runaway"
            text = "The {reservoir} is full: a runaway greenhouse makes this turn the last."
            play.cite("D10h", None, text, reservoir="Atmosphere")
    elif kit.planet != "Mars" and state.atmosphere + state.clouds == sum(kit.disks.values()):
        state.ending = "runaway"
        play.cite("K5e", None, "Every disk is aloft: a moist greenhouse ends the game.")
    elif not readings.has_water(state):
        state.ending = "dry"
        play.cite("K0c", None, "The last sea has dried up, and the planet dies.")


def _close_era(play: Play) -> None:
    kit, state = play.kit, play.state
    if state.era == LAST_ERA and state.event == kit.comet:
        state.ending = state.ending or "comet"
        play.cite("A6a", None, "The comet ends the game at once, with no further phase.")
    elif state.ends_era and state.era < kit.last_era:
        state.drawn = tuple(card for card in state.drawn if card not in kit.decks[ET])
        text = "That was the Era's fifth card. All the ET cards are reshuffled for Era {era}."
        play.cite("A1f", None, text, era=ERAS[state.era + 1])


def _icon(play: Play) -> str:
    return play.kit.events[play.state.biosphere].craton if play.state.biosphere else ""


@rule("A1a")
def events_phase(play: Play) -> Flow[None]:
    kit, state = play.kit, play.state
    play.say(
        None, "Turn {turn}, in Era {era}, opens with events.", turn=state.turn, era=ERAS[state.era]
    )
    last_card, last_icon = state.event, _icon(play)
    cards = [(yield from _draw_et(play))]
    if _is_inert(play, state.turn):
        play.cite("C1p", None, "On the first turn, the card gives only the player order.")
        return
    if state.turn == 1:
        play.cite("C3b", None, "After a lost game of Bios: Genesis, even the first card strikes.")
    if not kit.tooth_and_claw and not cards[0].stable:
        cards.append((yield from _draw_biosphere(play)))
    elif not kit.tooth_and_claw:
        play.cite("A1b", None, "The biosphere is stable, so no biosphere card is drawn.")
        if kit.planet != "Earth" and last_card:
            yield from _snail_tectonics(play, last_card, last_icon)
    for card in cards:
        yield from _resolve(play, card, _icon(play))
    if kit.alien:
        yield from alien_events.raindance(play)
    if not kit.tooth_and_claw:
        climate.change_greenhouse(play)
        _check_greenhouse(play)
    _close_era(play)
