"""If I end my turn, who starves? Will I revolt?"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .....core.decisions import Ask, Option, Reason
from .....core.tutoring.replying import few, ids, line
from .....core.tutoring.trials import fewest
from .....core.tutoring.tutor import Reply
from ...kit import Kit
from ...rules.activities import stranded
from ...rules.departures import origin_options
from ...rules.footprint import hexes_of, starvation, starving_hexes
from ...rules.routes import Origin, is_home
from ...state import Player, State
from ..trials import Trial
from .wording import IDLE


def _cheapest(state: State, player: Player, exposed: list[Origin]) -> tuple[Origin, ...]:
    """The fewest tokens whose loss ends the crowding, sparing Cities where that is no dearer."""

    def enough(lost: tuple[Origin, ...]) -> bool:
        migrants = {s: who for s, who in state.migrants.items() if Origin(s) not in lost}
        cities = {h: city for h, city in state.cities.items() if Origin(h, True) not in lost}
        return not starving_hexes(replace(state, migrants=migrants, cities=cities), player)

    return fewest(exposed, enough)


def _aftermath(trial: Trial, exposed: list[Origin]) -> Iterator[Reason]:
    """Let the cheapest tokens starve in the trial, and say what follows."""
    cheapest = _cheapest(trial.state, trial.player, exposed)
    who, first = trial.player.colour, len(trial.steps)

    def pick(ask: Ask) -> Option[Any]:
        cheap = (o for o in ask.options if ask.topic == "starve" and o.value in cheapest)
        return next(cheap, ask.options[0])

    trial.finish(starvation(trial.play, trial.player), pick)
    steps = trial.steps[first:]
    lost = tuple(str(step.facts["token"]) for step in steps if "token" in step.facts)
    told = "The smallest loss is {count:token}: {lost}."
    yield Reason("H1b", told, count=len(lost), lost=few(lost))
    chaos = next(step.facts for step in steps if step.rule == "D2")
    sums = "Starvation brings {amount} Chaos, and {who} has {room:empty Dissent}"
    if any(step.rule == "D3" for step in steps):
        told = ". Yes: that is a chaotic revolution, which quells {quelled:Dissident}."
        quelled = sum(step.rule == "D3a" and "where" in step.facts for step in steps)
        yield Reason("D2d", sums + told, who=who, quelled=quelled, **chaos)
    else:
        yield Reason("D2", sums + ", so there is no revolution.", who=who, **chaos)
    if any(step.rule == "D4" for step in steps):
        yield Reason("D4", "{who}'s last token does not die. It flees to another Spot.", who=who)
    if len(exposed) > len(lost):
        told = "{who} picks the loss from {tokens}. Rivals' tokens count, but never starve."
        yield Reason("H1b", told, who=who, tokens=few(token.named for token in exposed))


def _all_fed(kit: Kit, player: Player, when: str) -> Iterator[Reason]:
    told = "Nobody starves {when}: no Hex of {who}'s holds more than {footprint:token}."
    yield Reason("H1a", told, when=when, who=player.colour, footprint=player.stages["footprint"])
    room = len(player.free_dissents(kit))
    told = "So there is no revolution. With {room:empty Dissent}, it would take {over} Chaos."
    yield Reason("D2d", told, room=room, over=room + 1)


def hunger(kit: Kit, state: State, ask: Ask | None, seat: str) -> Reply:
    if reply := IDLE.get(state.phase):
        return reply
    if state.phase == "last events":
        return Reply([Reason("I0c", "No turns are left, so nobody will starve.")])
    own = seat == state.seat
    if own and state.phase == "footprint":
        told = "The turn is already ending. Each token that starves brings 1 Chaos."
        lines = [Reason("H1a", told), *([line(ask.rule, ask.prompt)] if ask else [])]
        if not ask or ask.topic != "starve":
            room = len(state.active.free_dissents(kit))
            told = "{who} has {room:empty Dissent} now, and more Chaos than that is a revolution."
            lines.append(Reason("D2d", told, who=seat, room=room))
        return Reply(lines)
    trial = Trial(kit, state, seat)
    state, player = trial.state, trial.player
    adrift = [spot for spot in state.migrants_of(player) if not is_home(state, player, spot)]
    for spot in adrift:
        trial.finish(stranded(trial.play, player, spot))
    when = (
        "at the end of this turn" if own else f"at the end of {seat}'s next turn, as things stand"
    )
    hexes = starving_hexes(state, player)
    tokens = (option.value for option in origin_options(state, player))
    exposed = [token for token in tokens if not set(hexes).isdisjoint(hexes_of(state, token))]
    if hexes:
        told = "{who} starves {when}. Footprint {footprint} is exceeded in {crowds}."
        crowds = few(f"{name} ({state.population(name)} tokens)" for name in hexes)
        footprint = player.stages["footprint"]
        lines = [Reason("H1a", told, who=seat, when=when, footprint=footprint, crowds=crowds)]
        lines += _aftermath(trial, exposed)
        lines.append(Reason("H1a", "To avoid it, move a Migrant away or raise Footprint first."))
    else:
        lines = list(_all_fed(kit, player, when))
    if adrift:
        told = "Unless it urbanizes, a Migrant on {spots:or} is lost, though without Chaos."
        lines.insert(0, Reason("C4c", told, spots=few(adrift)))
    if not own:
        lines.append(Reason("H1a", "{who}'s tokens never starve in a rival's turn.", who=seat))
    marks = [*ids("hex", hexes), *(token.thing for token in exposed), *ids("spot", adrift)]
    return Reply(lines, list(dict.fromkeys(marks)))
